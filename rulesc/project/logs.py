"""Finds the replay files in logs, one at a time: whole files, JSON Lines, and folders of those."""

import gzip
import re
import zlib
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import BinaryIO, NamedTuple

from rulesc.diagnostics import CannotRunError
from rulesc.replay.written import MAX_BYTES

_LINES = (".jsonl", ".ndjson")
_IN_FOLDERS = (".json", *_LINES)
_TOO_LARGE = "It is over the limit of 100 MB for a replay file."
_LOOKED_AT = 10_000_000
_UTF_16 = (b"\xff\xfe", b"\xfe\xff")
_OPENS_A_LIST = re.compile(rb"(\xef\xbb\xbf)?\s*\[\s*(\{|$)")


class Entry(NamedTuple):
    file: str
    line: int | None
    """None if it is the whole file."""
    content: bytes = b""
    fault: str | None = None
    """Why it could not be read."""

    @property
    def place(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


def entries(paths: Sequence[Path], progress: Callable[[float], None]) -> Iterator[Entry]:
    """A file that is named twice, as by a folder and by itself, is read once."""
    files = {file.resolve(): file for path in paths for file in _files(path)}.values()
    total, done = sum(file.stat().st_size for file in files), 0
    for path in files:
        with path.open("rb", buffering=1 << 20) as raw:
            try:
                for entry in _in(path, gzip.GzipFile(fileobj=raw) if path.suffix == ".gz" else raw):
                    yield entry
                    if total and raw.seekable():
                        progress((done + raw.tell()) / total)
            except (gzip.BadGzipFile, EOFError, zlib.error) as error:
                yield Entry(path.as_posix(), None, fault=f"It cannot be unpacked: {error}.")
        done += path.stat().st_size


def _kind(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    named = (file for file in sorted(path.rglob("*")) if _kind(file) in _IN_FOLDERS)
    shown = [f for f in named if not any(n.startswith(".") for n in f.relative_to(path).parts)]
    if files := [file for file in shown if not file.is_dir()]:
        return files
    raise CannotRunError(f"{path.as_posix()} holds no .json, .jsonl or .ndjson file.")


def _in(path: Path, file: BinaryIO | gzip.GzipFile) -> Iterator[Entry]:
    name, start = path.as_posix(), [file.readline(_LOOKED_AT), file.readline(_LOOKED_AT)]
    has_lines = start[1].strip() and any(map(_is_a_file, start))
    if _kind(path) not in _LINES and (not has_lines or _OPENS_A_LIST.match(start[0])):
        # A pipe has no size.
        rest = file.read(MAX_BYTES + 1) if path.stat().st_size <= MAX_BYTES else None
        if rest is None or sum(map(len, [*start, rest])) > MAX_BYTES:
            yield Entry(name, None, fault=_TOO_LARGE)
        else:
            yield Entry(name, None, b"".join([*start, rest]))
    elif start[0].startswith(_UTF_16):
        yield Entry(name, None, fault="It is saved as UTF-16, and JSON Lines are UTF-8.")
    else:
        pieces = chain(filter(None, start), iter(lambda: file.readline(MAX_BYTES + 1), b""))
        yield from _lines(name, pieces)


def _is_a_file(line: bytes) -> bool:
    return line.rstrip().endswith(b"}") and b'"replays"' in line and b'"game"' in line


def _lines(name: str, pieces: Iterator[bytes]) -> Iterator[Entry]:
    for number, line in enumerate(pieces, 1):
        while not line.endswith(b"\n") and (more := next(pieces, b"")):
            line = line + more if len(line) <= MAX_BYTES else line[:MAX_BYTES] + b" " + more[-1:]
        if len(line) > MAX_BYTES:
            yield Entry(name, number, fault=_TOO_LARGE)
        elif not line.isspace():
            yield Entry(name, number, line)
