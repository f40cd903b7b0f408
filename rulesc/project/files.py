"""Reading, writing and locking, so that no file is ever seen half written."""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from rulesc.diagnostics import CannotRunError
from rulesc.source.decode import MAX_BYTES, characters
from rulesc.source.document import Document

# What editors, archivers and network drives leave beside a user's files.
_HIDDEN = (".", "#", "~", "@", "__MACOSX", "$RECYCLE.BIN")

ADDED_TO_A_COPY = r"[ _(]|\.sync-conflict|-[A-Z][\w-]{3,}"
"""How the text starts that a sync tool or a file manager adds to the name of a second copy."""


def read_document(path: Path) -> Document:
    return Document(path.as_posix(), _read_source(path))


def read_text(path: Path) -> str:
    return characters(path.as_posix(), _read_source(path))


def source_sha256(path: Path) -> str:
    return sha256_of_lines(_read_source(path))


def sha256_of_lines(content: bytes) -> str:
    """Hash a file in a way that survives git's changes to line ends."""
    lines = content.replace(b"\r\n", b"\n") if b"\r" in content else content
    return hashlib.sha256(lines).hexdigest()


def _read_source(path: Path) -> bytes:
    """Read no more than it takes to see that a file is too large."""
    with path.open("rb") as file:
        # Most files are tiny, and asking for the whole limit at once would allocate it.
        content = file.read(65536)
        return content + file.read(MAX_BYTES) if len(content) == 65536 else content


def read_if_there(path: Path | str) -> bytes | None:
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read()
    except (FileNotFoundError, NotADirectoryError, IsADirectoryError):
        return None


def listed(folder: Path) -> list[str]:
    """Return the names in a folder, sorted, without hidden ones. A missing folder has none."""
    try:
        return sorted(name for name in os.listdir(folder) if not name.startswith(_HIDDEN))
    except (FileNotFoundError, NotADirectoryError):
        return []


def write_durably(path: Path, content: bytes) -> None:
    with writing(path), path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file whole or not at all. The caller holds the lock."""
    partial = path.with_name(f".{path.name}.partial")
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            write_durably(partial, content)
            os.replace(partial, path)
        finally:
            partial.unlink(missing_ok=True)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a refusal of the file system into a message that names the file."""
    try:
        yield
    except OSError as error:
        message = f"Cannot write {path.as_posix()}: {error.strerror or error}."
        raise CannotRunError(message, "Nothing is lost. Fix that, and run it again.") from error


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait for any other rulesc that works on this folder. The lock ends with the process."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        os.close(descriptor)
