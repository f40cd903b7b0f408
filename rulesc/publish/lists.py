"""A rule that is long enough to be a list.

In a generated rule, a line that starts with "- " is an item, two spaces before that put it a level
deeper, and any other line is a paragraph.
"""

import re
from html import escape
from typing import NamedTuple

from rulesc.text import visible

_ITEM = re.compile(r"((?:  )*)- ")


class ListNode(NamedTuple):
    """A paragraph or an item, and the items beneath it."""

    text: str
    items: list["ListNode"]


def blocks(text: str) -> list[ListNode]:
    """Return the paragraphs. The first line is one, whatever it starts with."""
    first, *others = text.split("\n")
    paragraphs = [ListNode(first, [])]
    for line in filter(str.strip, others):
        siblings, item = paragraphs, _ITEM.match(line)
        for _ in range(len(item[1]) // 2 + 1 if item else 0):
            siblings = siblings[-1].items if siblings else siblings
        siblings.append(ListNode(line[item.end() :] if item else line, []))
    return paragraphs


def to_html(text: str) -> str:
    return "".join(f"<p>{escaped(block.text)}</p>{_list(block.items)}" for block in blocks(text))


def _list(items: list[ListNode]) -> str:
    inner = "".join(f"<li>{escaped(item.text)}{_list(item.items)}</li>" for item in items)
    return f"<ul>{inner}</ul>" if items else ""


def escaped(text: str) -> str:
    return escape(visible(text), False)
