"""What players hold: coins, shields, each counter, and last, where rules ask, their spaces."""

from dataclasses import dataclass

from rulesc.model.game import Game

COINS, SHIELDS = 0, 1
MOST_THINGS = 35
OWNED = "owned spaces"
"""No counter can have this id."""
_ABOUT_OWNERS = frozenset(
    {"claim", "upgrade", "free", "who:owner", "ranking:owned"}
    | {"if:owner", "if:level", "if:owned", "per:level", "per:owned"}
)
MOST_HELD = 10**15


@dataclass(slots=True)
class Thing:
    starting: int
    most: int
    goal: int
    """Whoever holds this many wins. Without a goal it is out of reach."""


def things_of(game: Game) -> list[str]:
    return ["coins", "shields", *game.counters, *[OWNED] * speaks_of_owners(game)]


def speaks_of_owners(game: Game) -> bool:
    return not _ABOUT_OWNERS.isdisjoint(game.requires)


def ranking_of(game: Game) -> list[str]:
    """Return the things of `play.ranking`. A counter hides the word `owned`."""
    named = dict.fromkeys(game.play.ranking)
    return [OWNED if name == "owned" and name not in game.counters else name for name in named]


def decisive_of(game: Game) -> str:
    """Return the first thing in the ranking, or where nobody is ever ranked, the goal's."""
    is_ranked = game.play.rounds or game.has_retiring
    return game.play.goal.of if game.play.goal and not is_ranked else ranking_of(game)[0]


def bounds_of(game: Game) -> list[Thing]:
    bounds = [(game.coins.starting if game.coins else 0, None), (0, game.play.max_shields)]
    bounds += [(counter.starting, counter.max) for counter in game.counters.values()]
    bounds += [(0, None)] * speaks_of_owners(game)
    goals = dict([game.play.goal]) if game.play.goal else {}
    return [
        Thing(starting, MOST_HELD if most is None else most, goals.get(name, MOST_HELD + 1))
        for name, (starting, most) in zip(things_of(game), bounds, strict=True)
    ]
