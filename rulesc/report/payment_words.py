"""Coins, shields and counters changing hands, in words."""

from rulesc.engine.assemble import things_of
from rulesc.engine.program import COINS, Op
from rulesc.model.game import Game
from rulesc.replay.record import Happening
from rulesc.report.match_names import amount, noun, player_name

_VERBS = {Op.LOSE: "loses", Op.SPEND: "spends"}
_INSTEAD_OF = {Op.LOSE: "losing {}", Op.TAKE: "handing over {}", Op.PAY: "paying"}


def bonus(game: Game, got: Happening) -> str:
    coins, held = amount(game, "coins", got.n), got.player.holds[COINS]
    return f"{player_name(got.seat)} gains {coins} as the start bonus, and has {held:,}."


def gain(game: Game, got: Happening) -> str:
    due = got.n if got.instruction.is_percent else got.instruction.n
    gains = f"{player_name(got.seat)} gains {_moved(game, got)}, and {_has(got)}."
    return gains + _lost(game, got, due)


def loss(game: Game, gave: Happening) -> str:
    verb = _VERBS[gave.instruction.op]
    return f"{player_name(gave.seat)} {verb} {_moved(game, gave)}, and {_has(gave)}."


def shielded(game: Game, seen: Happening) -> str:
    instead = _INSTEAD_OF[seen.instruction.op].format(_moved(game, seen))
    return f"{player_name(seen.seat)} uses up a shield instead of {instead}."


def transfer(game: Game, gave: Happening, got: Happening) -> str:
    giver, receiver, moved = player_name(gave.seat), player_name(got.seat), _moved(game, gave)
    if gave.instruction.op == Op.TAKE:
        told = f"{receiver} takes {moved} from {giver}, and {_has(got)}. {giver} {_has(gave)}."
    else:
        told = f"{giver} pays {moved} to {receiver}, and {_has(gave)}. {receiver} {_has(got)}."
    return told + _lost(game, got, gave.n)


def from_pot(game: Game, got: Happening) -> str:
    takes = f"{player_name(got.seat)} takes {_moved(game, got)} from the pot"
    return f"{takes}, and {_has(got)}. The pot holds {got.pot:,}."


def to_pot(game: Game, gave: Happening, pot: int) -> str:
    pays = f"{player_name(gave.seat)} pays {_moved(game, gave)} into the pot"
    return f"{pays}, and {_has(gave)}. The pot holds {pot:,}."


def _thing(game: Game, seen: Happening) -> str:
    return things_of(game)[seen.instruction.of]


def _moved(game: Game, seen: Happening) -> str:
    thing = _thing(game, seen)
    return amount(game, thing, seen.n) if seen.n else f"no {noun(game, thing).many}"


def _has(seen: Happening) -> str:
    return f"has {seen.player.holds[seen.instruction.of]:,}"


def _lost(game: Game, got: Happening, due: int) -> str:
    if due == got.n:
        return ""
    excess = amount(game, _thing(game, got), due - got.n)
    return f" That is the most allowed, so {excess} {'is' if due - got.n == 1 else 'are'} lost."
