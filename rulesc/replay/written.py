"""Recorded turns, as a replay file writes them."""

import json
from collections.abc import Iterator

from rulesc.engine.program import Ask
from rulesc.model.effects import Draw, MoveBy, Roll, RollOnly, Spin
from rulesc.model.game import Game, Json
from rulesc.replay.record import Question, Turn
from rulesc.replay.states import written_state

MAX_BYTES = 100_000_000


def written_turn(game: Game, turn: Turn) -> Json:
    after = written_state(game, turn.round, turn.pot, turn.after)
    return {"seat": turn.seat, "inputs": list(_inputs(game, turn)), "after": after}


def winners_after(turn: Turn) -> list[int] | None:
    return turn.winners if turn.then == Ask.OVER else None


def file_text(file: Json) -> str:
    """Return compact JSON, with a line for each key and for each replay or case."""
    lines = []
    for key, value in file.items():
        is_long = key in ("replays", "cases")
        text = "[\n" + ",\n".join(map(compact, value)) + "\n]" if is_long else compact(value)
        lines.append(f"{compact(key)}:{text}")
    return "{" + ",\n".join(lines) + "}\n"


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def _inputs(game: Game, turn: Turn) -> Iterator[Json]:
    faces: list[int] = []
    for step in turn.steps:
        if not isinstance(step, Question):
            continue
        effect, answer = step.origin.effect, step.answer
        if isinstance(effect, MoveBy | Roll | RollOnly):
            faces.append(game.dice[effect.die].faces[answer])
            if len(faces) == game.dice[effect.die].dice:
                yield {"roll": effect.die, "faces": faces}
                faces = []
        elif isinstance(effect, Draw):
            yield {"draw": effect.deck, "card": game.decks[effect.deck].cards[answer].id}
        elif isinstance(effect, Spin):
            yield {"spin": effect.wheel, "wedge": game.wheels[effect.wheel].wedges[answer].id}
        else:
            key = {Ask.OPTION: "option", Ask.PLAYER: "player"}[step.asks]
            yield {key: answer, "of": list(step.open)}
