"""Finds what a user names: rules, a variant, a number of players or a language."""

import re
from dataclasses import replace
from pathlib import Path

from rulesc.diagnostics import CannotRunError, Diagnostic
from rulesc.drafts.rules import Draft, Released, Rules, rules_of
from rulesc.model.game import Game, Variant
from rulesc.model.language import ENGLISH, Language
from rulesc.model.versions import is_version
from rulesc.project import resources
from rulesc.project.loader import SUFFIXES
from rulesc.project.project import Project
from rulesc.project.settings import SETTINGS_FILE
from rulesc.source.finding import suggest
from rulesc.text import counted, listing, quoted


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
        rules = rules_in(project, Path(name), game_id)
        # A path means the file as it stands, even where that should not have been edited.
        is_edited = isinstance(rules, Released) and any(
            found.id == "release-changed" for found in rules.diagnostics
        )
        return Draft(Path(name), rules.folder) if is_edited else rules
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
    found = rules.diagnostics
    if isinstance(rules, Draft) and rules.folder and rules.folder.releases.get(rules.path.stem):
        found = [*rules_of(rules.folder, rules.path.stem).diagnostics, *found]
    return [replace(each, severity="warning") for each in found]


def find_variant(game: Game, id: str | None) -> Variant | None:
    variants = {variant.id: variant for variant in game.variants}
    if id is None or id in variants:
        return variants.get(id or "")
    hint = suggest(id, variants, "variants") or "It has no variants."
    raise CannotRunError(f"{game.id} {game.version} has no variant {quoted(id)}.", hint)


def player_counts(game: Game, players: int | None) -> range:
    """Return the count that was asked for, or all of the game's."""
    if players is None:
        return game.players
    if players not in game.players:
        raise CannotRunError(f"This game is for {player_range(game)}, not {players}.")
    return range(players, players + 1)


def player_range(game: Game) -> str:
    fewest, most = game.players[0], counted(game.players[-1], "player")
    return most if len(game.players) == 1 else f"{fewest} to {most}"


def language_of(project: Project, rules: Rules, tag: str | None) -> Language:
    """A language that the project does not list has only rulesc's own phrases, if it ships them."""
    if tag is None or tag == ENGLISH.tag:
        return ENGLISH
    files = project.translations(rules.folder) if rules.folder else {}
    for listed, file in files.items():
        if listed.lower() == tag.replace("_", "-").lower():
            return file.language
    if re.fullmatch("[a-z]{2,3}", tag) and resources.catalogue(tag):
        from rulesc.project.translations import shipped_language

        return shipped_language(tag)
    known = listing(list(dict.fromkeys([ENGLISH.tag, *files, *resources.catalogue_languages()])))
    hint = f"There are {known}. To add one, list it under languages in {SETTINGS_FILE}."
    raise CannotRunError(f"There is no language {quoted(tag)} for these rules.", hint)
