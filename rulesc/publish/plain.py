"""The rules page as plain text or as Markdown."""

from collections.abc import Iterator

from rulesc.publish import lists, prose
from rulesc.publish.outline import Outline, Part, reads_at
from rulesc.text import inert_markdown, one_line, unmarked


def page_text(page: Outline, players: int, markdown: bool) -> str:
    """Return one line for each heading, paragraph or bullet."""
    writer = _LineWriter(players, markdown)
    lines = [*writer.heading(1, page.title), *writer.paragraph(page.promise)]
    lines += writer.paragraph(page.facts[players])
    if page.contents:
        lines += writer.heading(2, page.contents)
        lines += (writer.bullet(part.heading) for part in page.parts)
    for part in page.parts:
        lines += writer.part(part, 2)
    return "\n".join(lines).strip("\n") + "\n"


class _LineWriter:
    def __init__(self, players: int, markdown: bool) -> None:
        self._players = players
        self._markdown = markdown
        self._gap = [""] if markdown else []

    def _escape(self, text: str) -> str:
        return (inert_markdown if self._markdown else one_line)(unmarked(text))

    def heading(self, level: int, text: str) -> list[str]:
        return ["", ("#" * level + " " if self._markdown else "") + self._escape(text)]

    def paragraph(self, text: str) -> list[str]:
        return [*self._gap, self._escape(text)]

    def bullet(self, text: str) -> str:
        return f"- {self._escape(text)}"

    def rule(self, text: str) -> Iterator[str]:
        for block in lists.blocks(text):
            yield from self.paragraph(block.text)
            if block.items:
                yield from (*self._gap, *self.items(block.items))

    def items(self, items: list[lists.ListNode]) -> Iterator[str]:
        for item in items:
            yield self.bullet(item.text)
            yield from (f"  {line}" for line in self.items(item.items))

    def long_bullet(self, text: str) -> Iterator[str]:
        first, *others = lists.blocks(text)
        yield from self.items([first])
        for block in others:
            yield from (*self._gap, f"  {self._escape(block.text)}")
            yield from (f"  {line}" for line in self.items(block.items))

    def part(self, part: Part, level: int) -> Iterator[str]:
        players = self._players
        yield from self.heading(level, part.heading)
        for line in prose.to_lines(part.prose[players], self._markdown) if part.prose else ():
            yield from (*self._gap, line)
        if part.lead:
            yield from self.paragraph(part.lead[players])
        if part.bullets:
            yield from self._gap
        for reads in part.bullets:
            yield from self.long_bullet(reads[players])
        for entry in part.entries:
            yield from self.heading(level + 1, entry.heading)
            if entry.reads:
                yield from self.rule(reads_at(entry.reads, players))
            if entry.detail:
                yield from self.paragraph(entry.detail)
        for inner in part.parts:
            yield from self.part(inner, level + 1)
