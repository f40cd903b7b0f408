"""From bytes to text, whichever editor saved them."""

import re
import unicodedata

from rulesc.diagnostics import Place, RulesError
from rulesc.text import decoded

MAX_BYTES = 2 * 1024 * 1024

# What YAML forbids, and what its parser would take for a line end.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_ODD_INDENT = re.compile("^ *([\xa0\u2000-\u200b\u202f\ufeff])", re.MULTILINE)
_CONFLICT = re.compile(r"^(<{7}|>{7})( |$)", re.MULTILINE)
# JSON allows these in a string; the YAML parser needs them written its own way.
_JSON_ONLY = re.compile(
    r"\\\\|\\u([dD][89abAB][0-9a-fA-F]{2})\\u([dD][c-fC-F][0-9a-fA-F]{2})"
    "|([\x7f-\x9f\u2028\u2029\ufffe\uffff])"
)
_SAVE_AS_UTF8 = 'Save the file again, choosing the encoding "UTF-8".'


def decode(file: str, content: bytes) -> str:
    """Return the text with plain line ends and no trailing blanks, or raise RulesError."""
    if len(content) > MAX_BYTES:
        raise RulesError([Place(file).error("limit", "This file is over the limit of 2 MB.")])
    text = characters(file, content).replace("\r\n", "\n").replace("\r", "\n")
    if not text.endswith("\n"):
        text += "\n"
    if " \n" in text or "\t" in text:
        text = "\n".join(_tidy(line) for line in text.split("\n"))
    if file.lower().endswith(".json"):
        text = _JSON_ONLY.sub(_yaml_escape, text)
    _refuse_strays(file, text)
    return text


def character_name(character: str) -> str:
    name = unicodedata.name(character, "control character").lower()
    name = {"\t": "tab", "\xa0": "non-breaking space"}.get(character, name)
    return f"{name} (U+{ord(character):04X})"


def place_at(file: str, text: str, index: int) -> Place:
    start = text.rfind("\n", 0, index) + 1
    line = text[start:].partition("\n")[0]
    return Place(file, text.count("\n", 0, index) + 1, index - start + 1, 1, line)


def characters(file: str, content: bytes) -> str:
    try:
        return decoded(content)
    except UnicodeDecodeError as error:
        before, whole = (
            re.sub("\r\n?", "\n", part.decode(error.encoding, "replace").lstrip("\ufeff"))
            for part in (error.object[: error.start], error.object)
        )
        message = f"This line is not valid {error.encoding.upper()}."
        if error.encoding == "utf-8":
            message += " It was probably saved in an older encoding, such as Windows-1252."
        place = place_at(file, whole, len(before))
        raise RulesError([place.error("encoding", message, _SAVE_AS_UTF8)]) from None


def _tidy(line: str) -> str:
    comment = line.lstrip(" \t")
    return (comment if line[:1] == "\t" and comment[:1] == "#" else line).rstrip(" \t")


def _yaml_escape(found: re.Match[str]) -> str:
    if found[3]:
        return f"\\u{ord(found[3]):04x}"
    if found[1]:
        return f"\\U{ord(bytes.fromhex(found[1] + found[2]).decode('utf-16-be')):08x}"
    return found[0]


def _refuse_strays(file: str, text: str) -> None:
    if ("<<<<" in text or ">>>>" in text) and (found := _CONFLICT.search(text)):
        message = "This file still has git's conflict markers."
        hint = "Keep the lines that you want, and delete the <<<<<<<, ======= and >>>>>>> lines."
        raise RulesError([place_at(file, text, found.start()).error("conflict", message, hint)])
    if found := _CONTROL.search(text):
        message = f"This line holds an invisible {character_name(found[0])}."
        place = place_at(file, text, found.start())
        raise RulesError([place.error("character", message, "Delete it, or type the line again.")])
    if not text.isascii() and (found := _ODD_INDENT.search(text)):
        message = f"This line is indented with a {character_name(found[1])}."
        hint = "Text pasted from a web page often is. Indent with ordinary spaces."
        raise RulesError([place_at(file, text, found.start(1)).error("character", message, hint)])
