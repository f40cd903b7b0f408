"""What the analysis measures, and the bounds that a target sets on it."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from rulesc.model.game import Game, Json
from rulesc.model.written import KeyPath
from rulesc.text import sentence_case

_MOST_SEATS = 16
_HALF_TIME = "a ring with coins or counters, and two or more rounds"


class Metric(NamedTuple):
    label: str
    noun: str | None = None
    """How a sentence names it. One without a noun is left out of a change's summary."""
    is_share: bool = False
    is_swept: bool = False
    """Whether a sweep shows it even without a target."""
    is_compared: bool = True
    """Whether it has a row in the table of a change's impact."""
    is_about_seats: bool = False
    is_minor: bool = False
    """Whether a summary leaves it to the table when something else has moved."""
    needs_rivals: bool = False
    """Whether a game of one player lacks it."""
    is_in: Callable[[Game], object] = lambda game: True
    takes: str = ""
    """What `is_in` asks of a game, in words."""

    def applies(self, game: Game, players: int) -> bool:
        return bool(self.is_in(game)) and (players > 1 or not self.needs_rivals)


def _is_ranked(game: Game) -> bool:
    return bool(game.coins or game.counters) and game.board.shape == "ring"


def _has_half_time(game: Game) -> bool:
    return _is_ranked(game) and (game.play.rounds or 0) > 1


# In the order in which a summary names them.
METRICS = {
    "never_ends": Metric("Games that never end", "the chance of never ending", is_share=True),
    "broke": Metric(
        "Players who go broke",
        "going broke",
        is_share=True,
        is_swept=True,
        is_in=lambda game: game.coins,
        takes="coins",
    ),
    "final_coins": Metric("Coins at the end", "the final purse", is_swept=True),
    "turns": Metric("Turns in a game", "the number of turns", is_swept=True),
    "turns_sd": Metric("Spread of turns (sd)", is_compared=False),
    "turns_median": Metric("Median turns", is_compared=False),
    "seat_gap": Metric(
        "Gap between seats",
        "the gap between seats",
        is_share=True,
        is_swept=True,
        is_about_seats=True,
    ),
    "winner_margin": Metric(
        "Winner's margin",
        "the winner's margin",
        is_minor=True,
        needs_rivals=True,
        is_in=_is_ranked,
        takes="a ring with coins or counters",
    ),
    "comeback": Metric(
        "Last at half-time wins",
        "the chance of a comeback",
        is_share=True,
        is_minor=True,
        needs_rivals=True,
        is_in=_has_half_time,
        takes=_HALF_TIME,
    ),
    "leader_wins": Metric(
        "Leader at half-time wins",
        "the half-time leader's share of wins",
        is_share=True,
        is_minor=True,
        needs_rivals=True,
        is_in=_has_half_time,
        takes=_HALF_TIME,
    ),
    "lead_changes": Metric(
        "Changes of lead", "the number of changes of lead", is_minor=True, needs_rivals=True
    ),
    "ties": Metric(
        "Shared wins", "the share of ties", is_share=True, is_minor=True, needs_rivals=True
    ),
    "goal_reached": Metric(
        "Games that the goal ends",
        "the share of games that the goal ends",
        is_share=True,
        is_in=lambda game: game.play.goal and game.play.rounds,
        takes="a goal and rounds",
    ),
    "skill_wins": Metric(
        "A good player among random ones wins",
        "what skill is worth",
        is_share=True,
        is_minor=True,
        needs_rivals=True,
    ),
} | {
    f"wins_seat_{seat}": Metric(
        f"Seat {seat} wins", f"seat {seat}'s share of wins", is_share=True, is_about_seats=True
    )
    for seat in range(1, _MOST_SEATS + 1)
}


def metric_of(name: str, nouns: Mapping[str, str], decisive: str = "coins") -> Metric:
    """Each counter has a metric of its own, such as `final_stars`. `nouns` are by its id."""
    if name == "winner_margin":
        return METRICS[name]._replace(label=f"Winner's margin, in {nouns.get(decisive, decisive)}")
    if not name.startswith("final_"):
        return METRICS[name]
    things = nouns.get(of := name.removeprefix("final_"), of)
    noun = "the final purse" if of == "coins" else f"the final count of {things}"
    return Metric(f"{sentence_case(things)} at the end", noun, is_swept=True)


def is_share(name: str) -> bool:
    return name in METRICS and METRICS[name].is_share


def limit_of(bound: float | str) -> float:
    """Return a target's bound as a number: 0.03 for "3%"."""
    # Dividing by 100 would make 0.7% into 0.006999999999999999.
    return float(f"{bound.rstrip(' %')}e-2") if isinstance(bound, str) else bound


def bounds_in(targets: Json) -> Iterator[tuple[str, KeyPath, Json]]:
    """Yield each group of bounds, with its metric and its place. A target may list several."""
    for metric, target in targets.items():
        if isinstance(target, list):
            for index, bounds in enumerate(target):
                # A patch takes out the nulls of a map, but not those within a list.
                stated = {key: value for key, value in bounds.items() if value is not None}
                yield metric, ("targets", metric, index), stated
        else:
            yield metric, ("targets", metric), target
