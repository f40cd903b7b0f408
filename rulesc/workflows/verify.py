"""Check logged matches against the project's own rules."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rulesc.diagnostics import CannotRunError
from rulesc.drafts.find import find_rules, find_variant, player_counts
from rulesc.drafts.rules import Rules, rules_of
from rulesc.model.bundle import read_game, with_variant
from rulesc.model.game import Game, Json
from rulesc.project.logs import Entry
from rulesc.project.project import Project
from rulesc.replay import log
from rulesc.replay.runner import Runner
from rulesc.text import quoted
from rulesc.workflows.logged import MOST_NAMED, check_shape, other_rules, parsed
from rulesc.workflows.replays import replay_head

_LARGEST_RULES = 10_000_000


class Mismatch(NamedTuple):
    file: str
    line: int | None
    message: str
    replay: int | None = None
    turn: int | None = None


@dataclass
class Verification:
    rules: dict[str, None] = field(default_factory=dict)
    entries: int = 0
    replays: int = 0
    turns: int = 0
    starts: int = 0
    """The replays that have a `start`, which is taken on trust."""
    differing: int = 0
    broken: int = 0
    differences: list[Mismatch] = field(default_factory=list)
    """The first ones: other rules than ours, or the first difference in a replay."""
    faults: list[tuple[Entry, CannotRunError]] = field(default_factory=list)
    """The first of the files and lines that are broken."""

    def sentences(self) -> list[str]:
        """A lone file needs no naming."""
        return [
            f"{Entry(file, line).place}: {message}" if self.entries > 1 else message
            for file, line, message, *_ in self.differences
        ]

    def as_json(self) -> Json:
        counts = ("replays", "turns", "starts", "differing", "broken")
        faults = [{"file": at.file, "line": at.line, "message": str(e)} for at, e in self.faults]
        named = {"differences": [each._asdict() for each in self.differences], "faults": faults}
        return {"rules": list(self.rules)} | {key: getattr(self, key) for key in counts} | named


def logs_and_rules(given: Sequence[str]) -> tuple[list[Path], str | None]:
    """The last of several arguments may name the rules: a version, or a rules file."""
    last = Path(given[-1])
    is_rules = last.suffix in (".yaml", ".yml") or not last.exists()
    with suppress(OSError, ValueError, RecursionError, AttributeError):
        if last.suffix == ".json" and last.stat().st_size < _LARGEST_RULES:
            keys = json.loads(last.read_bytes()).keys()
            is_rules = bool(keys & {"board", "extends"})
    if given[1:] and is_rules:
        return list(map(Path, given[:-1])), given[-1]
    return list(map(Path, given)), None


def as_entry(data: Json) -> Entry:
    try:
        return Entry("The replays", None, json.dumps(data).encode())
    except (TypeError, ValueError, RecursionError) as error:
        raise CannotRunError(f"The replays: This is not JSON: {error}.", log.HINT) from error


def verify(project: Project, entries: Iterable[Entry], rules_name: str | None) -> Verification:
    """What is broken is counted and passed over, unless it is one whole file and all there is."""

    @cache
    def judge_of(game_id: str, version: str) -> _Judge:
        if rules_name:
            return _Judge(find_rules(project, rules_name, game_id))
        folder = project.game(game_id)
        return _Judge(rules_of(folder, folder.resolve(version)))

    done = Verification()
    for entry in entries:
        done.entries += 1
        try:
            check_shape(entry.place, file := parsed(entry))
            if not file["replays"]:
                raise CannotRunError("replays is empty, so there is nothing to verify.")
            if not (rules_name or (project.rules.is_dir() and file["game"] in project.game_ids)):
                message = f"It is a match of {quoted(file['game'])}, which is not in this project."
                raise CannotRunError(message, "Name its rules file too: rulesc verify FILE RULES")
            judge = judge_of(file["game"], "" if rules_name else file["version"])
            found = list(judge.differences(entry, file))
        except CannotRunError as error:
            if not str(error).startswith(entry.place):
                error = CannotRunError(f"{entry.place}: {error}", error.hint)
            done.broken += 1
            done.faults += [(entry._replace(content=b""), error)][: MOST_NAMED - len(done.faults)]
            continue
        done.rules[judge.label] = None
        done.replays += len(file["replays"])
        done.turns += sum(len(replay["turns"]) for replay in file["replays"])
        done.starts += sum(replay["start"] is not None for replay in file["replays"])
        done.differing += sum(1 if each.replay else len(file["replays"]) for each in found)
        done.differences += found[: MOST_NAMED - len(done.differences)]
    if not done.entries:
        raise CannotRunError("The logs are empty, so there is nothing to verify.")
    if done.entries == done.broken == 1 and done.faults[0][0].line is None:
        raise done.faults[0][1]
    return done


class _Judge:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._head = rules, replay_head(rules)
        self._own = read_game(self._head["bundle"])
        self.label = f"{self._head['game']} {self._head['version']}"
        self._table: Callable[[str | None, int], tuple[Game, Runner]] = cache(self._set_up)

    def _set_up(self, variant_id: str | None, players: int) -> tuple[Game, Runner]:
        variant = find_variant(self._own, variant_id)
        game = with_variant(self._own, variant) if variant else self._own
        if not game.play.turn:
            raise CannotRunError("Neither the rules nor what is assumed say what a turn is.")
        return game, Runner(game, player_counts(game, players)[0])

    def differences(self, entry: Entry, file: Json) -> Iterator[Mismatch]:
        if other := other_rules(self._rules, self._head, file):
            yield Mismatch(entry.file, entry.line, other)
            return
        for number, replay in enumerate(file["replays"], 1):
            place, players, start = f"replays[{number - 1}]", replay["players"], replay["start"]
            try:
                game, runner = self._table(replay["variant"], players)
            except CannotRunError as error:
                raise CannotRunError(f"{place}: {error}", error.hint) from error
            if start and (fault := next(log.start_faults(game, players, start), None)):
                raise CannotRunError(f"{place}.start.{fault}.")
            if difference := runner.first_difference(replay):
                title = f" ({quoted(replay['name'])})" if replay.get("name") else ""
                said = f"Replay {number}{title}, turn {difference.turn}: {difference.message}"
                yield Mismatch(entry.file, entry.line, said, number, difference.turn)
