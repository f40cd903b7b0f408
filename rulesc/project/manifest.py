"""The lists of files that rulesc wrote into a site. Only those are ever replaced or removed.

Each folder of drafts has its own list, so that a preview changes nothing outside it.
"""

import re
from collections import defaultdict
from pathlib import Path

from rulesc.project.files import sha256_of_lines

NAME = ".rulesc-files"

_HEADER = "# The files that rulesc wrote here. It replaces and removes no others.\n"
# Lines that do not fit are passed over, so a list with git's conflict markers still works.
_ENTRY = re.compile(r"^([0-9a-f]{16}) ([^\r\n\\:\0]+)\r?$", re.MULTILINE)


def fingerprint(content: bytes) -> str:
    return sha256_of_lines(content)[:16]


def read(site: Path) -> dict[str, set[str]]:
    """Return each listed path, with the fingerprints that rulesc's own copy of it may have."""
    listed: dict[str, set[str]] = defaultdict(set)
    for file in existing(site):
        folder = file.removesuffix(NAME)
        for mark, name in _ENTRY.findall((site / file).read_text("utf-8", "replace")):
            if not {"", ".", ".."} & set(name.split("/")):
                listed[folder + name].add(mark)
    return dict(listed)


def existing(site: Path) -> list[str]:
    files = [site / NAME, *sorted(site.glob(f"*/drafts/{NAME}"))]
    return [file.relative_to(site).as_posix() for file in files if file.is_file()]


def previews(site: Path) -> list[str]:
    """Return the folders of drafts that `build --drafts` has left in a site."""
    return list(filter(None, map(drafts_folder, existing(site))))


def drafts_folder(path: str) -> str:
    """Return `<game>/drafts/` for a file of a preview, and else nothing."""
    parts = path.split("/")
    is_preview = parts[1:2] == ["drafts"] and len(parts) > 2 and parts[0] != "_assets"
    return f"{parts[0]}/drafts/" if is_preview else ""


def render(listed: dict[str, set[str]]) -> dict[str, bytes]:
    """Return the content of each list, by its path."""
    lines: dict[str, list[str]] = defaultdict(lambda: [_HEADER])
    for path, marks in sorted(listed.items()):
        folder = drafts_folder(path)
        lines[folder + NAME] += [f"{mark} {path.removeprefix(folder)}\n" for mark in sorted(marks)]
    return {file: "".join(entries).encode() for file, entries in lines.items()}
