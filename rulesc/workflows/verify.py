"""Check a replay file against the project's own rules."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError
from rulesc.drafts.find import find_rules, find_variant, player_counts
from rulesc.drafts.rules import Rules, rules_of
from rulesc.model.bundle import read_game, same_json, with_variant
from rulesc.model.game import Game, Json
from rulesc.project import resources
from rulesc.project.project import Project
from rulesc.replay import log
from rulesc.replay.runner import Runner
from rulesc.replay.written import MAX_BYTES
from rulesc.source.patch import assumptions
from rulesc.text import listing, quoted
from rulesc.workflows.replays import replay_head

_MOST_DIFFERENCES = 20


class Verification(NamedTuple):
    rules: str
    replays: int
    turns: int
    starts: int
    """The replays that have a `start`, which is taken on trust."""
    differences: list[str]
    """A wrong `sha256` or `assumed`, or else the first difference in each replay that has one."""


def verify(project: Project, given: Path | Json, rules_name: str | None = None) -> Verification:
    name = given.as_posix() if isinstance(given, Path) else "The replays"
    file = _checked(name, _read(given) if isinstance(given, Path) else _encoded(name, given))
    if rules_name:
        rules = find_rules(project, rules_name, file["game"])
    elif file["game"] not in project.game_ids:
        message = f"{name} is a match of {quoted(file['game'])}, which is not in this project."
        raise CannotRunError(message, "Name its rules file too: rulesc verify FILE RULES")
    else:
        folder = project.game(file["game"])
        rules = rules_of(folder, folder.resolve(file["version"]))
    head = replay_head(rules)
    label = f"{head['game']} {head['version']}"
    if file["sha256"].lower() != head["sha256"] and not _is_reworded(head, file):
        differences = [
            f"The file's sha256 is {quoted(file['sha256'])}, but that of {label} is "
            f"{quoted(head['sha256'])}. It was played with other rules."
        ]
    elif other := _other_assumptions(rules, head["assumed"], file.get("assumed")):
        differences = [
            f"What the file has under assumed is not what {label} has under assume, in "
            f"{listing([*map(quoted, other)], most=_MOST_DIFFERENCES)}. "
            "It was played with other rules."
        ]
    else:
        differences = _differences(name, read_game(head["bundle"]), file["replays"])
    starts = sum(replay["start"] is not None for replay in file["replays"])
    turns = sum(len(replay["turns"]) for replay in file["replays"])
    return Verification(label, len(file["replays"]), turns, starts, differences)


def _read(path: Path) -> bytes:
    if path.stat().st_size <= MAX_BYTES:
        with path.open("rb") as file:
            # A pipe has no size.
            content = file.read(MAX_BYTES + 1)
        if len(content) <= MAX_BYTES:
            return content
    message = f"{path.as_posix()} is over the limit of 100 MB for a replay file."
    raise CannotRunError(message, "Split its replays among several files.")


def _encoded(name: str, data: Json) -> bytes:
    try:
        return json.dumps(data).encode()
    except (TypeError, ValueError, RecursionError) as error:
        raise CannotRunError(f"{name}: This is not JSON: {error}.", log.HINT) from error


def _checked(name: str, content: bytes) -> Json:
    file: Json = log.parse(name, content)
    if isinstance(file, dict) and "cases" in file and "replays" not in file:
        raise CannotRunError(f"{name} is the suite, which is for an app's own tests to play.")
    try:
        errors = resources.schema("replay").errors(file)
    except (ValueError, RecursionError) as error:
        message = f"{name}: It holds broken Unicode or a huge number, or is nested too deeply."
        raise CannotRunError(message, log.HINT) from error
    if errors:
        raise log.misshapen(name, errors[0])
    if not file["replays"]:
        raise CannotRunError(f"{name}: replays is empty, so there is nothing to verify.")
    return file


def _is_reworded(head: Json, file: Json) -> bool:
    """Each rulesc words a draft's bundle in its own way, and that changes the hash."""
    ours, theirs = head["bundle"], file.get("bundle")
    return _same_rules(ours, theirs) and ours != theirs


def _same_rules(ours: object, theirs: object) -> bool:
    if isinstance(ours, dict) and isinstance(theirs, dict):
        keys = (ours.keys() | theirs.keys()) - {"reads", "explanations"}
        return all(_same_rules(ours.get(key), theirs.get(key)) for key in keys)
    if isinstance(ours, list) and isinstance(theirs, list):
        return len(ours) == len(theirs) and all(map(_same_rules, ours, theirs))
    return same_json(ours, theirs)


def _other_assumptions(rules: Rules, own: Json, assumed: Json | None) -> list[str]:
    """Name what a file assumes otherwise. Only what fills a gap in the rules counts."""
    if assumed is None:
        return []
    stated = {key: part for key, part in rules.loaded.source.data.items() if isinstance(part, dict)}
    theirs = assumptions(stated | {"assume": assumed})
    ours, theirs = (
        {f"{part}.{key}": value for part in each for key, value in each[part].items()}
        for each in (own, theirs)
    )
    return [path for path in ours | theirs if not same_json(ours.get(path), theirs.get(path))]


def _differences(name: str, own: Game, replays: list[Json]) -> list[str]:
    @cache
    def game_of(variant_id: str | None) -> Game:
        variant = find_variant(own, variant_id)
        game = with_variant(own, variant) if variant else own
        if not game.play.turn:
            raise CannotRunError("Neither the rules nor what is assumed say what a turn is.")
        return game

    @cache
    def runner_of(variant_id: str | None, players: int) -> Runner:
        return Runner(game_of(variant_id), player_counts(game_of(variant_id), players)[0])

    found: list[str] = []
    for index, replay in enumerate(replays):
        place, variant, players = f"{name}: replays[{index}]", replay["variant"], replay["players"]
        try:
            runner = runner_of(variant, players)
        except CannotRunError as error:
            raise CannotRunError(f"{place}: {error}", error.hint) from error
        start = replay["start"]
        if start and (fault := next(log.start_faults(game_of(variant), players, start), None)):
            raise CannotRunError(f"{place}.start.{fault}.")
        if difference := runner.first_difference(replay):
            title = f" ({quoted(replay['name'])})" if replay.get("name") else ""
            found.append(f"Replay {index + 1}{title}, turn {difference.turn}: {difference.message}")
        if len(found) == _MOST_DIFFERENCES:
            break
    return found
