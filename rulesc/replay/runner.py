"""Plays a replay on the engine, and finds the first place where the two differ."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, NamedTuple, TypeAlias

from rulesc import engine
from rulesc.engine import Question
from rulesc.model.bundle import same_json
from rulesc.model.effects import Compete, Draw, MoveBy, Relocate, Roll, RollOnly, Spin
from rulesc.model.game import Game, Json
from rulesc.replay.states import read_start, start_of, written_state
from rulesc.replay.written import DECISIONS
from rulesc.text import listing, sentence_case

Aspect: TypeAlias = Literal["seat", "question", "of", "answer", "state", "winners"]


class Difference(NamedTuple):
    turn: int
    """Counted from 1, as are the seats and options in the message."""
    kind: Aspect
    message: str


class _Topic(NamedTuple):
    """What a question is about: the key of its input, and the id of what it names."""

    key: str
    id: str = ""

    def __str__(self) -> str:
        return _TOPICS[self.key].format(self.id)

    def named(self, answers: list[int | str]) -> str:
        if self.key in ("exit", "relocate"):
            names = [f"space {space}" for space in answers]
        else:
            names = [str(n + 1) if isinstance(n, int) else f'"{n}"' for n in answers]
        return listing(names or ["none"], most=20)


_TOPICS = {
    "roll": 'a roll of "{}"',
    "draw": 'a card from "{}"',
    "spin": 'a spin of "{}"',
    "option": "a choice",
    "player": "a pick of a player",
    "exit": "a junction",
    "relocate": 'a new space for "{}"',
    "contest": 'a place in "{}"',
}


class _DiffersError(Exception):
    def __init__(self, kind: Aspect, message: str) -> None:
        self.kind, self.message = kind, message


class Runner:
    """Plays any number of replays of one game and number of players."""

    def __init__(self, game: Game, players: int) -> None:
        self._game = game
        self._program = engine.assemble(game, players)
        piles = {_Topic("draw", id): deck.cards for id, deck in game.decks.items()}
        piles |= {_Topic("spin", id): wheel.wedges for id, wheel in game.wheels.items()}
        self._numbers: dict[_Topic, dict[int | str, int]] = {
            topic: {str(tile.id): n for n, tile in enumerate(pile)} for topic, pile in piles.items()
        }

    def first_difference(self, replay: Json) -> Difference | None:
        """`replay` is one of a file's `replays`, with the shape that the format gives it."""
        number = 0
        start = replay["start"] and read_start(self._game, replay["start"])
        self._match = engine.start(self._program, start)
        try:
            for turn in replay["turns"]:
                number += 1
                self.play(turn)
            self.check_winners(replay["winners"])
        except _DiffersError as differs:
            return Difference(number, differs.kind, differs.message)
        return None

    def play(self, turn: Json) -> None:
        table, round = self._match.table, self._match.table.round
        if not engine.question(self._match):
            raise _DiffersError("seat", "There is no such turn, because the game is over.")
        if table.seat != turn["seat"]:
            raise _differs("seat", "The seat to move", turn["seat"] + 1, table.seat + 1)
        engine.answer(self._match, 0)
        for given in turn["inputs"]:
            self._answer(given)
        if table.ending.is_cut_off:
            if turn["after"] is None:
                return
            raise _DiffersError("state", "By the rules this turn runs away, and is cut off.")
        if asked := self._topic():
            raise _differs("question", "The next input", "none", asked)
        if turn["after"] is None:
            raise _DiffersError("state", "By the rules this turn is not cut off.")
        state = written_state(self._game, round, start_of(table))
        if same_json(turn["after"], state):
            return
        lots = {lot["space"] for each in (turn["after"], state) for lot in each.get("spaces", ())}
        written, played = dict(_values(turn["after"], lots)), dict(_values(state, lots))
        for name in played | written:
            if written.get(name) != played.get(name):
                raise _differs("state", name, written.get(name, "none"), played.get(name, "none"))

    def check_winners(self, written: list[int] | None) -> None:
        shares = engine.result(self._match)
        played = [seat for seat, share in enumerate(shares) if share] if shares else None
        if played != (written and sorted(written)):
            raise _differs("winners", "The winners", _winners(written), _winners(played))

    def _topic(self) -> _Topic | None:
        asked = engine.question(self._match)
        if not (asked and asked.rule):
            return None
        match asked.rule.effect:
            case MoveBy(die) | Roll(die) | RollOnly(die):
                return _Topic("roll", die)
            case Draw(deck):
                return _Topic("draw", deck)
            case Spin(wheel):
                return _Topic("spin", wheel)
            case Relocate(marker):
                return _Topic("relocate", marker)
            case Compete(contest):
                return _Topic("contest", contest)
        return _Topic(DECISIONS[asked.asks])

    @property
    def _question(self) -> Question:
        asked = engine.question(self._match)
        assert asked
        return asked

    def _answer(self, given: Json) -> None:
        [key] = given.keys() & _TOPICS
        topic = _Topic(key) if key in DECISIONS.values() else _Topic(key, given[key])
        if topic != (asked := self._topic()):
            raise _differs("question", "The next input", topic, asked or "none")
        if key == "roll":
            self._roll(topic, given["faces"])
        elif key in ("draw", "spin"):
            picked = given["card" if key == "draw" else "wedge"]
            self._pick(topic, self._numbers[topic], picked, given.get("of"))
        elif key == "exit":
            exits = self._game.board.exits(int(self._match.rule.holder.id))
            self._pick(topic, _numbered(exits), given["exit"], given.get("of"))
        elif key == "relocate":
            self._pick(topic, _numbered(self._game.spots_of(topic.id)), given["space"], None)
        else:
            numbers, picked = self._question.answers, given["seat" if key == "contest" else key]
            self._pick(topic, {n: n for n in numbers}, picked, given.get("of"))

    def _roll(self, topic: _Topic, faces: list[int]) -> None:
        die = self._game.dice[topic.id]
        if len(faces) != die.dice:
            raise _differs("answer", f"The dice in {topic}", len(faces), die.dice)
        for face in faces:
            if face not in die.faces:
                raise _DiffersError("answer", f"No die shows {face} in {topic}.")
            engine.answer(self._match, die.faces.index(face))

    def _pick(
        self,
        topic: _Topic,
        numbers: Mapping[Any, int],
        picked: int | str,
        of: list[Any] | None,
    ) -> None:
        def open() -> list[int | str]:
            return [name for name, n in numbers.items() if self._question.weight(n)]

        named = topic.named
        if of is not None and of != open():
            raise _differs("of", f"The open answers to {topic}", named(of), named(open()))
        if picked not in numbers or not self._question.weight(numbers[picked]):
            message = f"{named([picked])} is no open answer to {topic}: only {named(open())}."
            raise _DiffersError("answer", sentence_case(message))
        engine.answer(self._match, numbers[picked])


def _differs(kind: Aspect, what: str, written: object, played: object) -> _DiffersError:
    return _DiffersError(kind, f"{what}: the replay has {written}, but the rules give {played}.")


def _values(state: Json, lots: set[int]) -> Iterator[tuple[str, str]]:
    """Yield each value's name and its JSON, in which 1 is not true."""
    yield "The round", json.dumps(state["round"])
    yield "The pot", json.dumps(state["pot"])
    for id, space in state.get("markers", {}).items():
        yield f'The marker "{id}"', json.dumps(space)
    if "spaces" in state:
        listed = {lot["space"]: (lot["owner"], lot["level"]) for lot in state["spaces"]}
        for space in sorted(lots):
            owner, level = listed.get(space, (None, 0))
            yield f"The owner of space {space}", "nobody" if owner is None else f"seat {owner + 1}"
            yield f"The level of space {space}", json.dumps(level)
        numbers = [lot["space"] for lot in state["spaces"]]
        yield 'The list of "spaces"', listing(numbers or ["no entries"], most=20)
    for seat, player in enumerate(state["players"], 1):
        for key, value in player.items():
            if key != "counters":
                yield f'Seat {seat}, "{key}"', json.dumps(value)
        for id, count in player["counters"].items():
            yield f'Seat {seat}, counter "{id}"', json.dumps(count)


def _numbered(spaces: Iterable[int]) -> dict[int, int]:
    return {space: n for n, space in enumerate(spaces)}


def _winners(seats: list[int] | None) -> str:
    if seats is None:
        return "a game that is not over"
    return listing([f"seat {seat + 1}" for seat in seats] or ["nobody"])
