"""A designer's Markdown as HTML, as plain lines, or as Markdown that is safe to pass on."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import quote

from rulesc.publish.fallback import IN_ENGLISH, is_all_english
from rulesc.text import ENGLISH_ENDS, ENGLISH_STARTS, inert_markdown, one_line, unmarked, visible

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_TOP_HEADING = 3
_RULERS = {
    None: "---",
    "text-align:left": ":--",
    "text-align:center": ":-:",
    "text-align:right": "--:",
}


class Link(NamedTuple):
    address: str
    is_image: bool


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Raw HTML stays text.
    parser = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False})
    # A wide table scrolls by itself, and a keyboard must be able to do that.
    parser.add_render_rule("table_open", lambda *_: '<div class="table" tabindex="0"><table>\n')
    parser.add_render_rule("table_close", lambda *_: "</table></div>\n")
    return parser.enable(["table", "strikethrough"])


def _tokens(markdown: str) -> list["Token"]:
    """Parse, fit the headings under the section's own, and turn images into links."""
    tokens = _parser().parse(visible(markdown))
    headings = [token for token in tokens if token.type in ("heading_open", "heading_close")]
    levels = sorted({token.tag for token in headings})
    for token in headings:
        token.tag = f"h{min(6, _TOP_HEADING + levels.index(token.tag))}"
    for token in tokens:
        if token.children:
            token.children = list(_without_images(token.children))
    return tokens


def _without_images(tokens: list["Token"]) -> Iterator["Token"]:
    """A page makes no outside requests, so an image becomes its description, as a link."""
    from markdown_it.token import Token

    depth = 0
    for token in tokens:
        if token.type in ("link_open", "link_close"):
            depth += token.nesting
        if token.type != "image":
            yield token
            continue
        address = str(token.attrs["src"])
        described = "".join(child.content for child in token.children or ())
        label = Token("text", "", 0, content=described or address, meta={"image": address})
        if depth:
            yield label
        else:
            opening = Token("link_open", "a", 1, attrs={"href": address}, meta={"stand_in": True})
            yield from (opening, label, Token("link_close", "a", -1))


def _spans(tokens: list["Token"]) -> Iterator["Token"]:
    return (child for token in tokens for child in token.children or ())


def links(markdown: str) -> Iterator[Link]:
    for token in _spans(_tokens(markdown)):
        if "image" in token.meta:
            yield Link(token.meta["image"], is_image=True)
        elif token.type == "link_open" and "stand_in" not in token.meta:
            yield Link(str(token.attrs["href"]), is_image=False)


@lru_cache(maxsize=64)
def to_html(markdown: str, relink: Callable[[str], str] = str) -> str:
    """`relink` gives the address to write for each one that the designer wrote."""
    if is_all_english(markdown):
        # A mark at the start of a line would hide a heading, a table or a numbered list.
        return f"<div {IN_ENGLISH}>{to_html(unmarked(markdown), relink)}</div>"
    tokens = _tokens(markdown)
    for token in _spans(tokens):
        if token.type == "link_open":
            address = str(token.attrs["href"]).replace(quote(ENGLISH_STARTS), "")
            token.attrs["href"] = relink(address.replace(quote(ENGLISH_ENDS), ""))
    html: str = _parser().renderer.render(tokens, _parser().options, {})
    return visible(html)


def to_lines(markdown: str, marked_up: bool) -> Iterator[str]:
    """Yield one line for each heading, paragraph or bullet, and each table whole."""
    indents: list[int] = []
    prefix = ""
    tokens = iter(_tokens(unmarked(markdown)))
    for token in tokens:
        if token.type == "list_item_open":
            marker = f"{token.info}. " if token.info else "- "
            prefix = (prefix or " " * sum(indents)) + marker
            indents.append(len(marker))
        elif token.type == "list_item_close":
            indents.pop()
            prefix = ""
        elif token.type == "heading_open" and marked_up:
            prefix += "#" * int(token.tag[1]) + " "
        elif token.type == "inline":
            yield (prefix or " " * sum(indents)) + _inline(token.children or [], marked_up)
            prefix = ""
        elif token.type == "table_open":
            margin = " " * sum(indents)
            yield (prefix or margin) + f"\n{margin}".join(_table(tokens, marked_up))
            prefix = ""
        elif token.type in ("fence", "code_block"):
            yield from map(inert_markdown if marked_up else one_line, token.content.splitlines())


def _table(tokens: Iterator["Token"], marked_up: bool) -> list[str]:
    """Take the rest of a table from `tokens`, and return its lines."""
    rows: list[list[str]] = []
    rulers = []
    for token in tokens:
        if token.type == "table_close":
            break
        if token.type == "tr_open":
            rows.append([])
        elif token.type == "th_open":
            rulers.append(_RULERS[str(token.attrs["style"]) if token.attrs else None])
        elif token.type == "inline":
            rows[-1].append(_inline(token.children or [], marked_up))
    if marked_up:
        return [f"| {' | '.join(row)} |" for row in (rows[0], rulers, *rows[1:])]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["   ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def _inline(tokens: list["Token"], marked_up: bool) -> str:
    parts: list[str] = []
    address = ""
    for token in tokens:
        if token.type in ("text", "code_inline"):
            parts.append(_escaped(token.content) if marked_up else token.content)
        elif token.type in ("softbreak", "hardbreak"):
            parts.append(" ")
        elif not marked_up:
            # Without its marks, what is struck out would read as a rule that holds.
            parts.append(token.markup if token.type in ("s_open", "s_close") else "")
        elif token.type == "link_open":
            address = str(token.attrs["href"])
            # Straight after "!", a link would be an image.
            if parts and parts[-1].endswith("!"):
                parts[-1] = parts[-1].removesuffix("!") + "\\!"
            parts.append("[")
        elif token.type == "link_close":
            parts.append(f"](<{address}>)")
        else:
            parts.append(token.markup)
    return one_line("".join(parts))


def _escaped(text: str) -> str:
    """Escape a piece of a line, and keep the spaces around it."""
    return text.replace(text.strip(), inert_markdown(text), 1)
