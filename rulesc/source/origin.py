"""The comment by which a whole file names the version that it was copied from."""

import re

from rulesc.diagnostics import Place
from rulesc.model.versions import is_version
from rulesc.source.document import Document

_COMMENT = re.compile(r"^# Copied from version (\S{1,64})\.\r?$\n?", re.MULTILINE)


def with_origin(text: str, version: str) -> str:
    return f"# Copied from version {version}.\n{_COMMENT.sub('', text)}"


def origin_of(document: Document) -> str | None:
    found = _COMMENT.search(document.text)
    return found[1] if found and is_version(found[1]) else None


def place_of_base(document: Document) -> Place:
    """Return the place of `extends`, or else of the comment."""
    found = _COMMENT.search(document.text)
    if not found or document.data.get("extends"):
        return document.place(("extends",))
    line, comment = document.text.count("\n", 0, found.start()) + 1, found[0].rstrip()
    return Place(document.file, line, 1, len(comment), comment)
