"""A rules folder: its settings and its games."""

import re
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from rulesc.diagnostics import CannotRunError, Diagnostic, Place
from rulesc.model.language import Language
from rulesc.model.settings import Settings
from rulesc.project.files import listed, locked
from rulesc.project.game_folder import GameFolder, looks_like_rules
from rulesc.project.settings import SETTINGS_FILE, read_settings
from rulesc.source.finding import suggest
from rulesc.text import listing, quoted

if TYPE_CHECKING:
    from rulesc.project.translations import TranslationFile

_ID = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_RESERVED = "schemas"


def is_game_id(name: str) -> bool:
    return _ID.fullmatch(name) is not None and name != _RESERVED


class Project:
    def __init__(self, rules: Path) -> None:
        self.rules = rules
        self.root = rules.parent if rules.name not in ("", "..") else rules / ".."
        self.site = self.root / "site"
        self.templates = self.root / "templates"
        self._games: dict[str, GameFolder] = {}
        self._translations: dict[Path, Mapping[str, TranslationFile]] = {}

    @cached_property
    def settings(self) -> Settings:
        return read_settings(self.rules, self.game_ids if self.rules.is_dir() else [])

    @cached_property
    def game_ids(self) -> list[str]:
        return list(filter(is_game_id, self._folders))

    @cached_property
    def _folders(self) -> list[str]:
        """The folders that hold rules, whether or not their names will do."""
        self.require_folder()
        return [name for name in listed(self.rules) if _contains_rules(self.rules / name)]

    def game(self, id: str | None = None) -> GameFolder:
        """Return the game of that id, or else the default game."""
        if id is None:
            id = self.settings.default_game or self._only_game()
        if id not in self.game_ids:
            hint = suggest(id, self.game_ids, "games")
            raise CannotRunError(f"There is no game {quoted(id)} in {self.rules.as_posix()}.", hint)
        if id not in self._games:
            self._games[id] = GameFolder(self.rules / id, id)
        return self._games[id]

    def games(self) -> list[GameFolder]:
        return [self.game(id) for id in self.game_ids]

    def game_of(self, file: Path) -> GameFolder | None:
        """Return the game in whose folder a file lies, in this or another `rules` folder."""
        folder = file.absolute().parent.resolve()
        if not is_game_id(folder.name):
            return None
        if folder.parent == self.rules.resolve() and folder.name in self.game_ids:
            return self.game(folder.name)
        return GameFolder(file.parent, folder.name) if folder.parent.name == "rules" else None

    def translations(self, game: GameFolder) -> Mapping[str, "TranslationFile"]:
        """Return the game's file for each of the project's languages."""
        if not self.settings.languages:
            return {}
        # Babel is loaded only by a project that needs it.
        from rulesc.project.translations import translation_files

        if game.path not in self._translations:
            folder = game.path / "translations"
            self._translations[game.path] = translation_files(folder, self.settings.languages)
        return self._translations[game.path]

    def languages(self, game: GameFolder) -> list[Language]:
        """Return the game's languages besides English."""
        return [file.language for file in self.translations(game).values()]

    def translation_faults(self, game: GameFolder) -> Iterator[Diagnostic]:
        files, folder = self.translations(game).values(), game.path / "translations"
        for file in files:
            yield from file.checked.diagnostics
        used = {file.path.name.lower().replace("_", "-"): file.path.name for file in files}
        for name in listed(folder):
            place, twin = (
                Place((folder / name).as_posix()),
                used.get(name.lower().replace("_", "-")),
            )
            if twin and twin != name:
                message = f"{quoted(name)} and {quoted(twin)} are for the same language."
                yield place.error("file-name", message, "Merge them into one, as msgcat does.")
            elif not twin and name.lower().endswith(".po"):
                from rulesc.project.translations import unlisted

                yield unlisted(folder / name)

    def strays(self) -> Iterator[Diagnostic]:
        """Report rules that lie where no build would find them."""
        for name in self._folders:
            if not is_game_id(name):
                message = f"The folder {quoted(name)} cannot name a game."
                hint = (
                    f'Use a to z and digits, with hyphens. The site keeps "{_RESERVED}" for itself.'
                )
                yield Place((self.rules / name).as_posix()).error("file-name", message, hint)
        for name in filter(looks_like_rules, listed(self.rules)):
            if name != SETTINGS_FILE and (self.rules / name).is_file():
                message = (
                    f"{quoted(name)} is not in a game's folder, so it would never be published."
                )
                hint = f"Rules go in <game>/<version>.yaml, and settings in {SETTINGS_FILE}."
                yield Place((self.rules / name).as_posix()).error("file-name", message, hint)

    def no_games(self) -> CannotRunError:
        hint = "Rules go in <game>/<version>.yaml there. For an example: rulesc init"
        return CannotRunError(f"There is no game in {self.rules.as_posix()}.", hint)

    def locked(self) -> AbstractContextManager[None]:
        """Keep other writers out. Take this before reading anything that a write relies on."""
        self.require_folder()
        return locked(self.rules)

    def require_folder(self) -> None:
        if not self.rules.is_dir():
            message = f"There is no folder {quoted(self.rules.as_posix())} here."
            hint = "Go to the project's folder, pass --rules DIR, or start one with: rulesc init"
            raise CannotRunError(message, hint)

    def _only_game(self) -> str:
        if not self.game_ids:
            raise self.no_games()
        if len(self.game_ids) > 1:
            message = f"Which game? There are {listing(self.game_ids, most=25)}."
            raise CannotRunError(message, f"Pass --game, or set default_game in {SETTINGS_FILE}.")
        return self.game_ids[0]


def _contains_rules(folder: Path) -> bool:
    return (folder / "released").is_dir() or any(map(looks_like_rules, listed(folder)))
