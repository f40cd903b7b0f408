"""What players hold: coins, shields, and then each counter."""

from dataclasses import dataclass

from rulesc.model.game import Game

COINS, SHIELDS = 0, 1
MOST_THINGS = 34
MOST_HELD = 10**15


@dataclass(slots=True)
class Thing:
    starting: int
    most: int
    goal: int
    """Whoever holds this many wins. Without a goal it is out of reach."""


def things_of(game: Game) -> list[str]:
    return ["coins", "shields", *game.counters]


def bounds_of(game: Game) -> list[Thing]:
    bounds = [(game.coins.starting if game.coins else 0, None), (0, game.play.max_shields)]
    bounds += [(counter.starting, counter.max) for counter in game.counters.values()]
    goals = dict([game.play.goal]) if game.play.goal else {}
    return [
        Thing(starting, MOST_HELD if most is None else most, goals.get(name, MOST_HELD + 1))
        for name, (starting, most) in zip(things_of(game), bounds, strict=True)
    ]
