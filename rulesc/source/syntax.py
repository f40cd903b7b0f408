"""Messages for text that cannot be read, in a designer's words rather than a parser's."""

import re
from typing import TYPE_CHECKING

from rulesc.diagnostics import Diagnostic, Place
from rulesc.model.written import KeyPath
from rulesc.source.decode import character_name
from rulesc.source.lookalikes import false_punctuation
from rulesc.source.scalars import TEXT_KEYS, is_id_map
from rulesc.text import quoted

if TYPE_CHECKING:
    from yaml import MarkedYAMLError

MAX_DEPTH = 32
MAX_VALUES = 200_000
OVER_LIMIT = "With any aliases expanded, this file is over the limit of {}."

_ODD_INDENT = re.compile(r" *([^\S ])")
_HASH_VALUE = re.compile(r"(?<![\w-])([\w-]+): +(#\w+)")
_PASTED = re.compile(r"\s*(```|//|/\*)")
_TEXT_VALUE = re.compile(rf"\b({'|'.join(sorted(TEXT_KEYS))}): +(?! |\{{[\w-]+: )")
_TROUBLE = re.compile(r"^[{\[*&!@`%>|,?-]|^\"[^\"]*\" *\w|^'[^']*' *\w|: |:$")
_NO_COLON = re.compile(r" *\w(?!.*:( |$)).*")
_QUOTE_IT = "If it is part of a text, put the whole text in quotes."


def explain(error: "MarkedYAMLError", file: str, lines: list[str]) -> Diagnostic:
    """Name the likeliest cause of a parser's error."""
    context, problem = error.context or "", error.problem or ""
    found_at = error.problem_mark or error.context_mark
    began_at = error.context_mark or found_at
    assert found_at is not None and began_at is not None

    def at(line: int, column: int) -> Place:
        line = min(line, max(0, len(lines) - 2))
        return Place(file, line + 1, min(column, len(lines[line])) + 1, 1, lines[line])

    place, opening = at(found_at.line, found_at.column), at(began_at.line, began_at.column)
    if "nesting" in problem:
        return place.error("limit", OVER_LIMIT.format(f"{MAX_DEPTH} levels of nesting"))
    if (odd := _ODD_INDENT.match(place.source_line)) and "flow" not in context:
        message = f"This line is indented with a {character_name(odd[1])}."
        place = place._replace(column=odd.end())
        return place.error("character", message, "Indent with ordinary spaces.")
    if stray := _stray_nearby(place, opening, lines):
        return stray
    if "escape" in problem or "hexdecimal" in problem:
        message = "Inside double quotes, a backslash starts a code, and this one is not valid."
        return place.error("syntax", message, "Write \\\\ for a backslash, or use single quotes.")
    if "quoted scalar" in context:
        return opening.error("syntax", "This quote is never closed.", "Add the closing quote.")
    if needs_quotes := _unquoted_text(place, "flow" in context):
        return needs_quotes
    if "flow" in context:
        return _hidden_by_a_comment(opening, lines) or _unclosed(opening, place)
    if (
        "mapping values" in problem
        and place.line > 1
        and _NO_COLON.fullmatch(lines[place.line - 2])
    ):
        above = lines[place.line - 2]
        context, opening = "simple key", at(place.line - 2, len(above) - len(above.lstrip()))
    if "simple key" in context:
        hint = "Write a colon and a space after the key, as in name: Prize."
        return opening.error("syntax", "This line lacks a colon, or the space after one.", hint)
    if "cannot start any token" in problem:
        character = place.source_line[place.column - 1 : place.column]
        shown = f"a {character_name(character)}" if character.isspace() else quoted(character)
        return place.error("syntax", f"A value cannot start with {shown}.", _QUOTE_IT)
    if "document" in problem or "directive" in context + problem:
        message = "This does not belong to the keys above it."
        return place.error("syntax", message, "Check the indentation and brackets before it.")
    hint = "Keys of one group start in the same column, and each has a colon and a space after it."
    return place.error("syntax", "This line does not fit with the lines above it.", hint)


def _stray_nearby(place: Place, opening: Place, lines: list[str]) -> Diagnostic | None:
    """Look for what a paste brings along. The parser often stumbles only on the next line."""
    for number in sorted({opening.line, max(1, place.line - 1), place.line}):
        line = lines[number - 1]
        here = place._replace(line=number, source_line=line)
        if fault := false_punctuation(here._replace(column=len(line) - len(line.lstrip(" -")) + 1)):
            return fault
        if found := _PASTED.match(line):
            what = (
                "a comment of another language" if found[1][0] == "/" else "Markdown's code fence"
            )
            here = here._replace(column=found.start(1) + 1)
            return here.error("syntax", f"This line is {what}.", "Delete it.")
    return None


def _unquoted_text(place: Place, in_brackets: bool) -> Diagnostic | None:
    line = place.source_line[:2000]
    keys = list(_TEXT_VALUE.finditer(line, 0, place.column))
    if not keys:
        return None
    key, value = keys[-1][1], line[keys[-1].end() :]
    if in_brackets:
        value = re.split(r", *[\w-]+: |\}+$", value)[0]
    if not _TROUBLE.search(value):
        return None
    place = place._replace(column=keys[-1].end() + 1, width=len(value))
    message = f"This {key} needs quotes, because some of its characters have a meaning in YAML."
    return place.error("needs-quotes", message, f"Quote it: {key}: {_in_quotes(value)}")


def _hidden_by_a_comment(opening: Place, lines: list[str]) -> Diagnostic | None:
    """If the next line cannot be the missing value, the parser stumbles only there."""
    if not opening.source_line[opening.column - 1 :].startswith(("[", "{")):
        above = (n for n in range(opening.line - 1, 0, -1) if lines[n - 1].strip())
        if not _HASH_VALUE.search(opening.source_line) and (line := next(above, 0)):
            opening = opening._replace(line=line, column=0, source_line=lines[line - 1])
    if not (found := _HASH_VALUE.search(opening.source_line, opening.column)):
        return None
    message = f"{quoted(found[2])} starts a comment, which hides the rest of this line."
    place = opening._replace(column=found.start(2) + 1, width=len(found[2]))
    return place.error("needs-quotes", message, f"Quote it: {_in_quotes(found[2])}")


def _unclosed(opening: Place, place: Place) -> Diagnostic:
    bracket = opening.source_line[opening.column - 1 : opening.column]
    if bracket not in ("[", "{"):
        hint = "Look for a stray comma, or a bracket that is never closed."
        return place.error("syntax", "A value is missing here.", hint)
    message = f'This "{bracket}" is never closed, or a comma is missing by line {place.line}.'
    return opening.error("syntax", message, "Text with a colon or brackets in it needs quotes.")


def _in_quotes(text: str) -> str:
    text = text[:200]
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def nothing_in(file: str, lines: list[str]) -> Diagnostic:
    has_comments = any(line.lstrip().startswith("#") for line in lines)
    message = "This file holds only comments." if has_comments else "This file is empty."
    hint = "A rules file needs format, version, name, players and board."
    return Place(file, source_line=lines[0]).error("empty-file", message, hint)


def not_a_map(place: Place, is_list: bool) -> Diagnostic:
    message = f"This file holds {'a list' if is_list else 'plain text'} where it needs keys."
    return place.error("wrong-type", message, "Its lines look like this: format: 1")


def second_document(place: Place) -> Diagnostic:
    message = "A second document starts here, and a file holds only one."
    return place.error("second-document", message, 'Delete the "---", or split the file.')


def tag(place: Place, name: str) -> Diagnostic:
    shown = quoted(name.replace("tag:yaml.org,2002:", "!!"))
    return place.error("tag", f"{shown} is a YAML tag, and tags are not allowed.", _QUOTE_IT)


def unknown_alias(place: Place, name: str, lines: list[str]) -> Diagnostic:
    anchor = re.compile(rf"&{re.escape(name)}(?![\w-])")
    for number, line in enumerate(lines[place.line - 1 :], place.line):
        if anchor.search(line, place.column if number == place.line else 0):
            message = (
                f"{quoted('*' + name)} comes before its {quoted('&' + name)}, on line {number}."
            )
            hint = "A value can only be repeated after it is written. Swap the two."
            return place.error("syntax", message, hint)
    message = f"{quoted('*' + name)} repeats something, but no {quoted('&' + name)} ends before it."
    return place.error("needs-quotes", message, _QUOTE_IT)


def lost_anchor(place: Place, name: str) -> Diagnostic:
    message = f"{quoted('&' + name)} is read as a label, so players will not see it."
    return place.warning("lost-text", message, _QUOTE_IT)


def lost_comment(place: Place, text: str, comment: str) -> Diagnostic:
    left = f"the text is only {quoted(text)}" if text else "there is no value here"
    whole = _in_quotes(f"{text} {comment}".lstrip())
    hint = f"Quote it: {whole}. For a comment, put a space after the #."
    return place.warning("lost-text", f"{quoted(comment)} is read as a comment, so {left}.", hint)


def lost_colour(place: Place, column: int, comment: str) -> Diagnostic:
    colour = re.split(r"[\s,}]", comment)[0]
    place, hint = place._replace(column=column + 1, width=len(colour)), _in_quotes(colour)
    message = f"{quoted(colour)} is read as a comment, so there is no colour here."
    return place.error("needs-quotes", message, f"Quote it: colour: {hint}")


def lost_thousands(place: Place, text: str, value: object) -> Diagnostic:
    hint = f"Write {text.replace('.', '')}, or {value}."
    return place.warning("lost-text", f"YAML reads {text} as {value}.", hint)


def lost_digits(place: Place, text: str, number: object) -> Diagnostic:
    message = f"{quoted(text)} is read as a number, so the app will get {number}."
    hint = f"To pass it on as typed, quote it: {_in_quotes(text)}"
    return place.warning("lost-text", message, hint)


def not_a_key(place: Place) -> Diagnostic:
    return place.error("needs-quotes", "This stands where a key should be.", _QUOTE_IT)


def bad_merge(place: Place) -> Diagnostic:
    message = '"<<" copies keys from elsewhere, and this value has none.'
    return place.error("wrong-type", message, "Write it like this: <<: *prize")


def thousands(place: Place) -> Diagnostic:
    message = "The comma splits this number in two."
    return place.error("syntax", message, "Write numbers without commas: 1000, not 1,000.")


def unfit_number(place: Place, text: str) -> Diagnostic:
    message = f"Apps cannot read the number {quoted(text)} exactly."
    return place.error("wrong-type", message, "Put it in quotes to pass it on as text.")


def no_colon(place: Place, key: str, path: KeyPath) -> Diagnostic:
    """Explain a key with no value inside braces, which is nearly always something else."""
    if re.fullmatch(r"\d{3}", key):
        return thousands(place)
    if path and path[-1] in TEXT_KEYS and not is_id_map(path[:-1]):
        hint = f'Quote it: {path[-1]}: "{{{key[:80]}}}"'
        return place.error("needs-quotes", "A text that starts with a brace needs quotes.", hint)
    if re.fullmatch(r"[\w-]+:\S.*", key):
        hint = f"Write {key[:80].replace(':', ': ', 1)}"
        return place.error("syntax", f"{quoted(key)} needs a space after the colon.", hint)
    message = f"{quoted(key)} stands alone here: inside braces, a comma ends a text."
    hint = 'Quote a text that has a comma, as in {name: "Rest, then run"}.'
    return place.error("needs-quotes", message, hint)


def duplicate(place: Place, key: str, first_line: int, is_space: bool) -> Diagnostic:
    what = f"Space {key[:20]}" if is_space else quoted(key)
    message = f"{what} is given twice, on line {first_line} and on line {place.line}."
    return place.error("duplicate-key", message, "Keep one of them.")
