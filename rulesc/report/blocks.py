"""The pieces of a report, and how each looks as plain text or as Markdown."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from rulesc.text import inert_markdown, one_line


class Block(NamedTuple):
    """A paragraph, with any of these beneath it."""

    text: str = ""
    bullets: Sequence[str] = ()
    table: Sequence[Sequence[str]] = ()
    """Its first row is the head, and its first column names the rows."""
    is_heading: bool = False
    is_ranked: bool = False
    """Whether the bullets are numbered."""
    missed: Collection[tuple[int, int]] = ()
    """The row and column of each cell that misses a target, for a page to colour."""
    depths: Sequence[int] = ()
    """How deep each bullet is nested, in text and Markdown."""


def render(blocks: Iterable[Block], markdown: bool) -> str:
    return "\n\n".join(map(_markdown if markdown else _plain, blocks))


def _bullets(block: Block) -> Iterator[tuple[int, str, str]]:
    for index, bullet in enumerate(block.bullets):
        yield index + 1, "  " * (block.depths[index] if block.depths else 0), bullet


def _plain(block: Block) -> str:
    lines = [one_line(block.text)] if block.text else []
    for rank, indent, bullet in _bullets(block):
        lines.append(indent + (f"  {rank}. " if block.is_ranked else "  ") + one_line(bullet))
    rows = [[one_line(cell) for cell in row] for row in block.table]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        lines.append(
            "   ".join(cell.ljust(n) for cell, n in zip(row, widths, strict=True)).rstrip()
        )
    return "\n".join(lines)


def _markdown(block: Block) -> str:
    rows = [f"| {' | '.join(map(inert_markdown, row))} |" for row in block.table]
    if rows:
        rows.insert(1, "|" + "---|" * len(block.table[0]))
    parts = [
        ("#### " if block.is_heading else "") + inert_markdown(block.text),
        "\n".join(
            indent + (f"{rank}. " if block.is_ranked else "- ") + inert_markdown(bullet)
            for rank, indent, bullet in _bullets(block)
        ),
        "\n".join(rows),
    ]
    return "\n\n".join(filter(None, parts))
