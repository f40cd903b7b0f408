"""Write the npm package that apps install."""

import json
from pathlib import Path

from rulesc.diagnostics import CannotRunError
from rulesc.project import resources
from rulesc.project.files import listed, read_if_there, write_together

_MANIFEST = "package.json"


def write_package(out: Path) -> list[str]:
    """Write it into a new folder, or over an earlier copy, and return the paths in it."""
    files = resources.sdk_files()
    is_taken = listed(out) or out.is_file()
    if is_taken and _name(read_if_there(out / _MANIFEST)) != _name(files[_MANIFEST]):
        raise CannotRunError(
            f"{out.as_posix()} holds something other than the SDK.",
            f"Nothing was written. Give the SDK a folder of its own, such as {_beside(out)}.",
        )
    # The manifest takes its name first, so that a run that is killed leaves a folder known as ours.
    write_together({out / name: files[name] for name in (_MANIFEST, *files)})
    return list(files)


def _beside(out: Path) -> str:
    return ((out if out.is_dir() else out.parent) / "rulesc-sdk").as_posix()


def _name(manifest: bytes | None) -> object:
    try:
        return json.loads(manifest or b"")["name"]
    except (ValueError, KeyError, TypeError, RecursionError):
        return None
