"""The schemas, templates and SDK that ship with rulesc."""

import json
from functools import cache
from pathlib import Path

from rulesc.diagnostics import CannotRunError
from rulesc.source.schema import Schema

_PACKAGE = Path(__file__).parent.parent
# A wheel carries them inside the package. A checkout has them at its top.
_HOME = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
_CATALOGUES = _PACKAGE / "words" / "catalogues"


@cache
def schema(name: str) -> Schema:
    return Schema(json.loads((_HOME / "schemas" / f"{name}.schema.json").read_bytes()))


def schema_files() -> dict[str, bytes]:
    return _files_under(_HOME / "schemas")


def engine_source() -> str:
    return (_HOME / "sdk" / "rules-engine.mjs").read_text(encoding="utf-8")


def sdk_files() -> dict[str, bytes]:
    return _files_under(_HOME / "sdk")


def starter_files() -> dict[str, bytes]:
    return _files_under(_PACKAGE / "project" / "starter")


def templates(overrides: Path) -> dict[str, bytes]:
    """Return every template and asset by name. The project's own replace ours, file by file."""
    if overrides.exists() and not overrides.is_dir():
        raise CannotRunError(f"{overrides.as_posix()} must be a folder of templates.")
    return _files_under(_HOME / "templates") | _files_under(overrides)


def _files_under(folder: Path) -> dict[str, bytes]:
    files = {}
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.is_file() and "/." not in f"/{name}" and not name.endswith("~"):
            content = path.read_bytes()
            # A checkout may have changed a text's line ends, and builds must agree everywhere.
            files[name] = content if b"\0" in content else content.replace(b"\r\n", b"\n")
    return files


def catalogue(language: str) -> bytes | None:
    """Return rulesc's own phrases in a language, if it ships them."""
    path = _CATALOGUES / f"{language}.po"
    return path.read_bytes() if path.is_file() else None


def catalogue_languages() -> list[str]:
    return sorted(path.stem for path in _CATALOGUES.glob("*.po"))
