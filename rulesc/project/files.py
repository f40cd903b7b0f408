"""Reading, writing and locking, so that no file is ever seen half written."""

import errno
import hashlib
import os
import stat
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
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


def write_atomically(path: Path, content: bytes) -> None:
    """Replace a file whole or not at all. A pipe or a device has nothing to replace."""
    with writing(path):
        if _is_standard_output(path):
            with open(1, "wb", closefd=False) as stream:
                stream.write(content)
        elif path.exists() and not path.is_file():
            path.write_bytes(content)
        else:
            write_together({path: content})


def write_together(files: Mapping[Path, bytes]) -> None:
    """Write every file in full before any takes its name. A link stays a link."""
    targets = {path: Path(os.path.realpath(path)) for path in files}
    # The name is fixed, so that the next run clears away what a killed one left.
    partials = {path: to.parent / f".{_key(str(to))}.partial" for path, to in targets.items()}
    with ExitStack() as stack:
        for folder in sorted({target.parent for target in targets.values()}):
            stack.enter_context(locked(folder))
        for path, partial in partials.items():
            stack.callback(_discard, partial)
            with writing(path):
                partial.parent.mkdir(parents=True, exist_ok=True)
                partial.unlink(missing_ok=True)
                with partial.open("xb") as file:
                    copy_permissions(targets[path], partial)
                    file.write(files[path])
                    file.flush()
                    os.fsync(file.fileno())
        for path, partial in partials.items():
            with writing(path):
                os.replace(partial, targets[path])


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _is_standard_output(path: Path) -> bool:
    """Behind /dev/stdout there may be a log that is being appended to."""
    with suppress(OSError):
        return path.stat().st_ino != 0 and os.path.samestat(path.stat(), os.fstat(1))
    return False


def copy_permissions(old: Path, new: Path) -> None:
    try:
        found = old.stat()
    except FileNotFoundError:
        return
    if not found.st_mode & 0o222 or not os.access(old, os.W_OK):
        raise PermissionError(errno.EACCES, "It is read-only")
    if sys.platform != "win32":
        # Only root may give a file away, but anyone in its group may keep the group.
        with suppress(OSError):
            os.chown(new, found.st_uid if os.geteuid() == 0 else -1, found.st_gid)
    # Some drives have no modes.
    with suppress(OSError):
        new.chmod(stat.S_IMODE(found.st_mode))


def _key(name: str) -> str:
    return hashlib.sha256(os.fsencode(name)).hexdigest()[:16]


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
    """Wait for any other rulesc on this computer that works on this folder.

    The lock may be taken again by its holder, and ends with the process. Its file is among the
    temporary ones, where nobody commits or publishes it and a read-only project is no obstacle.
    """
    from filelock import FileLock

    with writing(folder):
        name = f"rulesc-{_key(os.path.realpath(folder).casefold())}.lock"
        path = Path(tempfile.gettempdir(), name)
    with writing(path):
        held = FileLock(path, mode=0o666, is_singleton=True).acquire()
    with held:
        yield
