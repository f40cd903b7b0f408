"""A designer's Markdown as HTML, as plain lines, or as Markdown that is safe to pass on."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from rulesc.text import inert_markdown, one_line, visible

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_TOP_HEADING = 3


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Raw HTML stays text, and images are off because a page makes no outside requests.
    return MarkdownIt("commonmark", {"html": False, "xhtmlOut": False}).disable("image")


def _tokens(markdown: str) -> list["Token"]:
    """Parse, and fit the headings under the section's own."""
    tokens = _parser().parse(visible(markdown))
    headings = [token for token in tokens if token.type in ("heading_open", "heading_close")]
    levels = sorted({token.tag for token in headings})
    for token in headings:
        token.tag = f"h{min(6, _TOP_HEADING + levels.index(token.tag))}"
    return tokens


@lru_cache(maxsize=64)
def to_html(markdown: str) -> str:
    html: str = _parser().renderer.render(_tokens(markdown), _parser().options, {})
    return visible(html)


def to_lines(markdown: str, marked_up: bool) -> Iterator[str]:
    """Yield one line for each heading, paragraph or bullet."""
    indents: list[int] = []
    prefix = ""
    for token in _tokens(markdown):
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
        elif token.type in ("fence", "code_block"):
            yield from map(inert_markdown if marked_up else one_line, token.content.splitlines())


def _inline(tokens: list["Token"], marked_up: bool) -> str:
    parts, address = [], ""
    for token in tokens:
        if token.type in ("text", "code_inline"):
            parts.append(_escaped(token.content) if marked_up else token.content)
        elif token.type in ("softbreak", "hardbreak"):
            parts.append(" ")
        elif token.type == "link_open":
            address = str(token.attrs["href"])
            parts.append("[" if marked_up else "")
        elif token.type == "link_close" and marked_up:
            parts.append(f"](<{address}>)")
        elif marked_up:
            parts.append(token.markup)
    return one_line("".join(parts))


def _escaped(text: str) -> str:
    """Escape a piece of a line, and keep the spaces around it."""
    return text.replace(text.strip(), inert_markdown(text), 1)
