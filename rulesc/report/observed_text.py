"""Real matches beside the prediction, and where the two part."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from statistics import NormalDist

from rulesc.model.figures import Finding, Report, Result
from rulesc.model.game import Game
from rulesc.model.observed import Habit, Logs, Outcome
from rulesc.report import figures_words as words
from rulesc.report.blocks import Block
from rulesc.text import counted, listing

_FALSE_ALARMS = 0.001
"""The chance that fair logs get any die, deck or wheel named. It is a grave thing to say."""
_WORTH_SAYING = 0.1
_UNFAIR, _DIFFER = "unfair-chance", "people-differ"
_LEFT_OUT = {
    "broken": "Broken files and lines",
    "against_rules": "Matches that break the rules",
    "other_version": "Matches of another game or version",
    "other_rules": "Matches under this number with another sha256, or other assumptions",
    "other_variant": "Matches of another variant",
    "other_players": "Matches with another number of players",
    "unfinished": "Matches that do not run from the start to the end",
}


def left_out_lines(logs: Logs) -> list[str]:
    counts = logs.left_out
    return [f"{said}: {counts[reason]:,}" for reason, said in _LEFT_OUT.items() if reason in counts]


def observed_blocks(report: Report) -> Iterator[Block]:
    for result in report.results:
        if seen := result.observed:
            rows = [
                [
                    report.metric(name).label,
                    *(words.shown(figure, name) for figure in (shift.old, shift.new)),
                    words.shown(shift.difference, name) + (" DIFFERS" if shift.is_clear else ""),
                ]
                for name, shift in seen.metrics.items()
                if report.metric(name).is_compared and (shift.old.value or shift.new.value)
            ]
            marked = [(n, 3) for n, row in enumerate(rows, 1) if row[3].endswith("DIFFERS")]
            lead = f"{words.with_players([result.players])}, {counted(seen.matches, 'real game')}:"
            yield Block(lead, table=[["", "Predicted", "Real", "Difference"], *rows], missed=marked)
    if report.logs and report.logs.left_out:
        yield Block("Left out of the logs:", left_out_lines(report.logs))
    if report.logs and report.logs.faults:
        yield Block("The first of those at fault:", report.logs.faults)


def observed_findings(results: Sequence[Result], game: Game) -> Iterator[Finding]:
    seen = {result.players: result.observed for result in results if result.observed}
    outcomes = sorted((o for each in seen.values() for o in each.outcomes), key=_identity)
    pooled = [_pooled(list(alike)) for _, alike in groupby(outcomes, _identity)]
    limit = NormalDist().inv_cdf(1 - _FALSE_ALARMS / 2 / max(1, len(pooled)))
    for _, own in groupby(pooled, lambda outcome: outcome[:2]):
        if odd := sorted((o for o in own if _oddity(o) > limit), key=_oddity, reverse=True):
            yield _unfair(game, odd[0], list(seen))
    habits: dict[str, dict[int, Habit]] = {}
    for players, each in seen.items():
        for habit in sorted(each.habits, key=lambda habit: (round(_gap(habit), 9), -habit.option)):
            if _gap(habit) > _WORTH_SAYING:
                habits.setdefault(habit.asked.paths[0], {})[players] = habit
    for by_count in habits.values():
        most = max(by_count.values(), key=lambda habit: habit.times)
        alike = {players: h for players, h in by_count.items() if h.option == most.option}
        people, good = (
            words.span(figures, words.SHARE, words.rounded)
            for figures in zip(*((h.people, h.good) for h in alike.values()), strict=True)
        )
        asked, where = most.asked, most.asked.paths[0]
        said = f'At {asked.label}, people take "{asked.sentences[most.option]}" {people} of the '
        said += f"times that they can. In their place, good players would take it {good}."
        yield Finding(_DIFFER, said, list(alike), where, asked.label)


def _identity(outcome: Outcome) -> tuple[str, str, str]:
    return outcome.key, outcome.id, str(outcome.name)


def _pooled(alike: Sequence[Outcome]) -> Outcome:
    return Outcome._make(
        [*alike[0][:3], *map(sum, zip(*(each[3:] for each in alike), strict=True))]
    )


def _oddity(outcome: Outcome) -> float:
    """In standard deviations, by the likelihood ratio, which also holds for what is rare."""
    *_, tries, seen, expected, variance = outcome
    sides = (seen, expected), (tries - seen, tries - expected)
    if not variance or min(expected, tries - expected) <= 0:
        return 0
    return math.sqrt(max(0, 2 * sum(n * math.log(n / usual) for n, usual in sides if n)))


def _gap(habit: Habit) -> float:
    """Return how far apart the two shares surely are."""
    gap = abs((habit.people.value or 0) - (habit.good.value or 0))
    return gap - math.hypot(habit.people.margin, habit.good.margin)


def _unfair(game: Game, odd: Outcome, players: list[int]) -> Finding:
    if odd.key == "roll":
        where, subject, what = f"dice.{odd.id}", f'The die "{odd.id}"', f"a {odd.name}"
    elif odd.key == "draw":
        deck = game.decks[odd.id]
        where, subject = f"decks.{odd.id}", f'The deck "{deck.name}"'
        what = next(str(card.name) for card in deck.cards if card.id == odd.name)
    else:
        wheel = game.wheels[odd.id]
        where, subject = f"wheels.{odd.id}", f'The wheel "{wheel.name}"'
        what = next(str(wedge.name) for wedge in wheel.wedges if wedge.id == odd.name)
    shares = listing([f"{100 * n / odd.tries:.3g}%" for n in (odd.seen, odd.expected)], "and not")
    said = f"{subject} does not fit its chances: {what} came {odd.seen:,} times in {odd.tries:,}"
    return Finding(_UNFAIR, f"{said}, which is {shares}.", players, where, subject)
