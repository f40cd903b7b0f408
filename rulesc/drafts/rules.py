"""One set of rules, draft or released, as every command loads it."""

import re
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from rulesc.compile import compile_bundle
from rulesc.compile.size import MAX_BYTES, size_faults, too_large
from rulesc.diagnostics import Diagnostic, RulesError, fails, raise_errors
from rulesc.model.bundle import canonical, read_game
from rulesc.model.game import Game, Json
from rulesc.model.names import filled
from rulesc.model.release import Release
from rulesc.model.versions import is_version
from rulesc.project import resources
from rulesc.project.files import source_sha256
from rulesc.project.game_folder import GameFolder, copy_hint, misnamed
from rulesc.project.loader import Loaded, Loader
from rulesc.source.digest import digest
from rulesc.source.schema_faults import schema_faults
from rulesc.source.validate import Checked, combined, located, validate


class Draft:
    """Rules that are compiled from their file, or from `unsaved` content in its place.

    `folder` is None outside a game's folder.
    """

    def __init__(
        self,
        path: Path,
        folder: GameFolder | None,
        game_id: str | None = None,
        unsaved: bytes | None = None,
    ) -> None:
        self.path = path
        self.folder = folder
        self.unsaved = unsaved
        self._game_id = folder.id if folder else game_id

    @cached_property
    def loaded(self) -> Loaded:
        return (self.folder.loader if self.folder else Loader()).load(self.path, self.unsaved)

    @cached_property
    def checked(self) -> Checked:
        checked = validate(self.loaded.source, resources.schema("rules"))
        if not fails(checked.diagnostics):
            variants = {id: source.data for id, source in checked.variants.items()}
            checked.diagnostics.extend(
                size_faults(checked.source.data, variants, checked.source.place)
            )
        return checked

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        try:
            as_typed = self.loaded.as_typed()
        except RulesError as error:
            return list(error.diagnostics)
        found = [self._traced(diagnostic) for diagnostic in self.checked.diagnostics]
        return combined([*as_typed, *self._name_faults()], found)

    @property
    def errors(self) -> list[Diagnostic]:
        return [found for found in self.diagnostics if found.severity == "error"]

    @cached_property
    def game_id(self) -> str:
        words = re.findall(r"[a-z0-9]+", self.loaded.source.data["name"].lower())
        return self._game_id or "-".join(words) or "game"

    def compile(self, english: bool = True) -> Json:
        raise_errors(self.diagnostics)
        variants = {id: source.data for id, source in self.checked.variants.items()}
        return compile_bundle(self.game_id, self.checked.source.data, variants, english)

    def bundle(self) -> bytes:
        content = canonical(self.compile())
        if len(content) > MAX_BYTES:
            raise RulesError([too_large(self.loaded.source.place(("version",)))])
        return content

    def game(self, english: bool = True) -> Game:
        return read_game(self.compile(english))

    def _traced(self, found: Diagnostic) -> Diagnostic:
        """A sound line of an earlier version may be at fault only in this one, so name this one."""
        own = self.path.as_posix()
        if found.file == own:
            return found
        if self.folder and self.folder.releases.get(Path(found.file).stem):
            advice = f"This file is released, so make the fix in {own}, where null removes a key."
        else:
            advice = f"This was found in {own}, which builds on this file."
        return replace(found, hint=f"{found.hint} {advice}" if found.hint else advice)

    def _name_faults(self) -> list[Diagnostic]:
        stated, stem = self.loaded.document.data.get("version"), self.path.stem
        if self.folder is None or stated == stem:
            return []
        if not is_version(stem):
            return [misnamed(self.path)]
        if not is_version(stated):
            return []
        message = f"This file is named {self.path.name}, but its version is {stated}."
        hint = copy_hint(self.path) or f"Write version: {stem}, or rename the file."
        return [self.loaded.document.place(("version",)).error("version-mismatch", message, hint)]


class Released:
    """Rules that are published from their stored bundle, and never compiled again."""

    def __init__(self, folder: GameFolder, release: Release) -> None:
        self.folder = folder
        self.release = release
        self.game_id = folder.id

    @cached_property
    def loaded(self) -> Loaded:
        return self.folder.loader.load(self.folder.file(self.release.version))

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        """Compare the source with its record. No lint runs, so none can fail an old release."""
        try:
            if source_sha256(self.folder.file(self.release.version)) == self.release.file_sha256:
                return []
            loaded = self.loaded
        except RulesError as error:
            return list(error.diagnostics)
        unread = [d for d in loaded.document.diagnostics if d.severity == "error"]
        if unread or digest(loaded.source.data) != self.release.digest:
            return [*unread, self._changed(loaded)]
        free = {k: v for k, v in filled(loaded.source.data).items() if k in ("assume", "targets")}
        partial = {"format": 1, "version": "0.0.1", "extends": "0.0.0", **free}
        return located(
            loaded.source, schema_faults(partial, resources.schema("rules")) if free else []
        )

    def bundle(self) -> bytes:
        return self.folder.releases.bundle(self.release)

    def game(self, english: bool = True) -> Game:
        return self.folder.released_game(self.release)

    def _changed(self, loaded: Loaded) -> Diagnostic:
        from rulesc.drafts.edited import edited_release

        now = Draft(self.folder.file(self.release.version), self.folder)
        edited = now.errors[0] if now.errors else now.game(english=False)
        return edited_release(self.folder, self.release, edited, loaded)


Rules = Draft | Released


def rules_of(folder: GameFolder, version: str) -> Rules:
    release = folder.releases.get(version)
    return Released(folder, release) if release else Draft(folder.file(version), folder)
