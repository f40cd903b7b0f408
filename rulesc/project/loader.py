"""Reads rules files, and follows `extends`."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import Diagnostic, RulesError
from rulesc.model.versions import is_version, order
from rulesc.project import resources
from rulesc.project.files import listed, read_document
from rulesc.source.document import Document
from rulesc.source.lints import lint
from rulesc.source.patch import Source, extend
from rulesc.source.schema_faults import schema_faults
from rulesc.source.validate import located
from rulesc.text import listing

SUFFIXES = (".yaml", ".yml", ".json")


class Loaded(NamedTuple):
    """A file's rules after `extends`, not yet validated."""

    source: Source
    document: Document
    extends: str | None
    unread: list[Diagnostic]
    """The errors of the files that this one extends, and the parser's faults in this one."""

    def as_typed(self) -> list[Diagnostic]:
        """Return those faults, and what the lints find in this file before it is patched."""
        findings = lint("typed", self.document, self.source, resources.schema("rules"))
        return [*self.unread, *located(self.document, findings)]


def files_of(folder: Path, version: str) -> list[Path]:
    """Return the files that claim a version. The folder is listed only as a last resort."""
    found = [path for suffix in SUFFIXES if (path := folder / (version + suffix)).is_file()]
    others = () if found else (folder / name for name in listed(folder))
    return found or [p for p in others if p.stem == version and p.suffix.lower() in SUFFIXES]


class Loader:
    """Remembers only the files that others extend, so that memory stays small."""

    def __init__(self, is_released: Callable[[str], object] = lambda _: False) -> None:
        self._is_released = is_released
        self._bases: dict[Path, Loaded | RulesError] = {}
        self._last: dict[Path, Loaded | RulesError] = {}

    def load(self, path: Path, unsaved: bytes | None = None) -> Loaded:
        """Raise RulesError if the file, or one that it extends, cannot be read.

        `unsaved` stands in for the file's content, and is not remembered.
        """
        if unsaved is not None:
            document = Document(path.as_posix(), unsaved)
            base = _base_of(path, document, is_top=True)
            return self._extended(self.load(base) if base else None, document)
        chain: list[tuple[Path, Document]] = []
        current: Path | None = path
        result: Loaded | RulesError | None = None
        while current and not (result := self._bases.get(current) or self._last.get(current)):
            try:
                document = read_document(current)
                base = _base_of(current, document, is_top=not chain)
            except RulesError as error:
                result = error.with_traceback(None)
                break
            chain.append((current, document))
            current = base
        for file, document in reversed(chain):
            if current and result:
                self._bases[current] = result
            if not isinstance(result, RulesError):
                result = self._extended(result, document)
            current = file
        assert result is not None
        self._last = {path: result}
        if isinstance(result, RulesError):
            raise RulesError(result.diagnostics)
        return result

    def _extended(self, base: Loaded | None, document: Document) -> Loaded:
        extends, inherited = document.data.get("extends"), []
        if base:
            faults = base.unread if self._is_released(str(extends)) else base.as_typed()
            inherited = [found for found in faults if found.severity == "error"][:100]
        source = extend(base.source if base else None, document)
        return Loaded(source, document, extends, [*inherited, *document.diagnostics])


def _base_of(path: Path, document: Document, is_top: bool) -> Path | None:
    base = document.data.get("extends")
    if base is None:
        return None
    if not is_version(base):
        head = {"format": 1, "version": "0.0.0", "extends": base}
        faults = located(document, schema_faults(head, resources.schema("rules")))
        raise RulesError([*document.diagnostics, *faults])
    # Files further down are known by their names, which only fall, so a chain cannot loop.
    stated = document.data.get("version") if is_top else None
    own = next((str(v) for v in (stated, path.stem) if is_version(v)), None)
    if own and order(base) >= order(own):
        message = f"Version {own} can only extend a lower version, not {base}."
        raise RulesError([document.place(("extends",)).error("wrong-extends", message)])
    if found := files_of(path.parent, base):
        return found[0]
    stems = {Path(name).stem for name in listed(path.parent) if name.endswith(SUFFIXES)}
    there = sorted(filter(is_version, stems), key=order, reverse=True)
    message = f"This file extends {base}, but its folder has no {base}.yaml."
    hint = f"The versions there are: {listing(there, most=20)}." if there else None
    raise RulesError([document.place(("extends",)).error("wrong-extends", message, hint)])
