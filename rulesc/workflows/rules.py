"""One set of rules, draft or released, as every command loads it."""

import json
import re
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from rulesc.compile import compile_bundle
from rulesc.diagnostics import CannotRunError, Diagnostic, RulesError
from rulesc.model.bundle import canonical, read_game
from rulesc.model.game import Game, Json
from rulesc.model.release import Release
from rulesc.model.versions import bumped, is_version
from rulesc.project import resources
from rulesc.project.files import source_sha256
from rulesc.project.game_folder import GameFolder, misnamed
from rulesc.project.loader import SUFFIXES, Loaded, Loader
from rulesc.project.project import Project
from rulesc.source.digest import digest
from rulesc.source.validate import Checked, combined, located, schema_faults, validate
from rulesc.text import quoted


class Draft:
    """Rules that are compiled from their file. `folder` is None outside a game's folder."""

    def __init__(self, path: Path, folder: GameFolder | None, game_id: str | None = None) -> None:
        self.path = path
        self.folder = folder
        self._game_id = folder.id if folder else game_id

    @cached_property
    def loaded(self) -> Loaded:
        return (self.folder.loader if self.folder else Loader()).load(self.path)

    @cached_property
    def checked(self) -> Checked:
        return validate(self.loaded.source, resources.schema("rules"))

    @cached_property
    def diagnostics(self) -> list[Diagnostic]:
        try:
            as_typed = self.loaded.diagnostics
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
        if self.errors:
            raise RulesError(self.diagnostics)
        variants = {id: source.data for id, source in self.checked.variants.items()}
        return compile_bundle(self.game_id, self.checked.source.data, variants, english)

    def bundle(self) -> bytes:
        return canonical(self.compile())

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
        hint = f"Write version: {stem}, or rename the file."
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
        free = {k: v for k, v in loaded.source.data.items() if k in ("assume", "targets")}
        partial = {"format": 1, "version": "0.0.1", "extends": "0.0.0", **free}
        return located(
            loaded.source, schema_faults(partial, resources.schema("rules")) if free else []
        )

    def bundle(self) -> bytes:
        return self.folder.releases.bundle(self.release)

    def game(self, english: bool = True) -> Game:
        return read_game(json.loads(self.bundle()))

    def _changed(self, loaded: Loaded) -> Diagnostic:
        version, folder = self.release.version, self.folder
        where = f", here or in {loaded.extends}, which it extends" if loaded.extends else ""
        message = (
            f"Version {version} is released, and its rules have been edited{where}. "
            "A release never changes, because matches are running on it."
        )
        hint = (
            "Undo the edit (git restore does that), and make it in a new version: "
            f"rulesc new {bumped(folder.versions()[-1], 'minor')} --game {folder.id}"
        )
        return loaded.document.place(("version",)).error("release-changed", message, hint)


Rules = Draft | Released


def rules_of(folder: GameFolder, version: str) -> Rules:
    release = folder.releases.get(version)
    return Released(folder, release) if release else Draft(folder.file(version), folder)


def rules_in(project: Project, path: Path, game_id: str | None = None) -> Rules:
    if path.is_dir():
        message = f"{quoted(path.as_posix())} is a folder, not a rules file."
        raise CannotRunError(
            message, "For a folder of games, pass --rules DIR. For one game, --game ID."
        )
    if not path.exists():
        raise CannotRunError(f"There is no file {quoted(path.as_posix())}.")
    folder = project.game_of(path)
    if folder and is_version(path.stem) and path.suffix.lower() in SUFFIXES:
        return rules_of(folder, path.stem)
    return Draft(path, folder, game_id)


def find_rules(project: Project, name: str | None, game_id: str | None) -> Rules:
    """Return the rules of a version, of "latest" or of a path; by default, the highest."""
    if name and is_path(name):
        return rules_in(project, Path(name), game_id)
    folder = project.game(game_id)
    return rules_of(folder, folder.resolve(name))


def is_path(name: str) -> bool:
    if name.lower().endswith(SUFFIXES):
        return True
    return (
        not is_version(name)
        and name != "latest"
        and (Path(name).name != name or Path(name).is_file())
    )


def warnings_of(rules: Rules) -> list[Diagnostic]:
    """Return what to mention when rules are only read. An edited release still has its bundle."""
    return [replace(found, severity="warning") for found in rules.diagnostics]
