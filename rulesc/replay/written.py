"""Recorded turns, as a replay file writes them."""

import json
from collections.abc import Iterator

from rulesc.engine import Ask
from rulesc.model.effects import Compete, Draw, MoveBy, Relocate, Roll, RollOnly, Spin
from rulesc.model.game import Game, Json
from rulesc.replay.states import written_state
from rulesc.replay.turns import Answered, Turn

MAX_BYTES = 100_000_000
DECISIONS = {Ask.OPTION: "option", Ask.PLAYER: "player", Ask.EXIT: "exit"}
"""The key of each one's input."""


class Written(str):
    """JSON that is text already, which takes a tenth of the memory."""


def written_turn(game: Game, turn: Turn) -> Json:
    after = written_state(game, turn.before.round, turn.after)
    return {"seat": turn.before.seat, "inputs": list(_inputs(game, turn)), "after": after}


def file_text(file: Json) -> str:
    """Return compact JSON, with a line for each key and for each replay or case."""
    lines = []
    for key, value in file.items():
        is_long = key in ("replays", "cases")
        text = "[\n" + ",\n".join(map(compact, value)) + "\n]" if is_long else compact(value)
        lines.append(f"{compact(key)}:{text}")
    return "{" + ",\n".join(lines) + "}\n"


def compact(value: object) -> str:
    if isinstance(value, Written):
        return value
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def _inputs(game: Game, turn: Turn) -> Iterator[Json]:
    faces: list[int] = []
    for rule, step in turn.steps:
        if not isinstance(step, Answered):
            continue
        effect, answer = rule.effect, step.answer
        if isinstance(effect, MoveBy | Roll | RollOnly):
            faces.append(game.dice[effect.die].faces[answer])
            if len(faces) == game.dice[effect.die].dice:
                yield {"roll": effect.die, "faces": faces}
                faces = []
        elif isinstance(effect, Draw):
            yield {"draw": effect.deck, "card": game.decks[effect.deck].cards[answer].id}
        elif isinstance(effect, Spin):
            yield {"spin": effect.wheel, "wedge": game.wheels[effect.wheel].wedges[answer].id}
        elif isinstance(effect, Relocate):
            yield {"relocate": effect.marker, "space": game.spots_of(effect.marker)[answer]}
        elif isinstance(effect, Compete):
            yield {"contest": effect.contest, "seat": answer}
        elif step.asks == Ask.EXIT:
            exits = game.board.exits(int(rule.holder.id))
            yield {"exit": exits[answer], "of": list(exits)}
        else:
            yield {DECISIONS[step.asks]: answer, "of": list(step.open)}
