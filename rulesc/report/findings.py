"""The few things in an analysis that a designer should act on.

A figure counts only if the whole of its margin lies past the threshold.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulesc.model.figures import (
    SELDOM_DECIDES,
    TURN_PATHS,
    Asked,
    Decision,
    Figure,
    Finding,
    Report,
    Result,
)
from rulesc.model.game import Game
from rulesc.report import figures_words as words
from rulesc.text import listing, sentence_case
from rulesc.words.effects import Speaker
from rulesc.words.nouns import noun_of

RANKED = (
    *("unfair-chance", "people-differ"),
    *("never-ends", "too-long", "cut-off", "missed-target", "runaway-leader", "never-taken"),
    *(
        "dead-weight",
        "never-met",
        "never-open",
        "no-skill",
        "seat-edge",
        "goal-seldom-reached",
        "always-taken",
    ),
)

_SELDOM_TAKEN = 0.05
_SELDOM_MET = 0.01
_ENOUGH_GAMES = 400
"""What none of so many games shows is rarer than `_SELDOM_MET`, margin and all."""
_SELDOM_CAUGHT = 0.2
"""Of how often a leader would lose if a lead meant nothing."""
_SLIGHT_SKILL = 1.05
"""Times an even share of the wins."""
_SEAT_EDGE = 0.05
_SELDOM_REACHED = 0.1
_NEARLY_ALL = 0.99


class _Sign(NamedTuple):
    """A finding at one number of players. Its figure stands between `before` and `after`."""

    id: str
    before: str
    figure: Figure | None = None
    after: str = ""
    where: str | None = None
    subject: str = ""
    metric: str = words.SHARE

    @property
    def is_of_turn(self) -> bool:
        return (self.where or "").startswith(TURN_PATHS)


def findings(report: Report, game: Game, choices: Sequence[Asked] = ()) -> list[Finding]:
    """Numbers of players with the same finding share its sentence.

    `choices` are those that are left to the players.
    """
    alike: dict[_Sign, dict[int, Figure | None]] = {}
    for result in report.results:
        for sign in _signs(report, game, result, choices):
            alike.setdefault(sign._replace(figure=None), {})[result.players] = sign.figure
    found = []
    for sign, by_count in alike.items():
        figures = [figure for figure in by_count.values() if figure]
        # Rounded, a figure that misses its target might seem to meet it.
        say = words.bare if sign.id == "missed-target" else words.rounded
        before = sign.before
        if sign.id == "dead-weight":
            before += "the result " if list(by_count) == [1] else "who wins "
        text = before + (words.span(figures, sign.metric, say) if figures else "") + sign.after
        if len(by_count) < len(game.players):
            text = f"{words.with_players(list(by_count))}, {text}"
        elif sign.is_of_turn or not (sign.subject and text.startswith(sign.subject)):
            text = sentence_case(text)
        found.append(Finding(sign.id, text, list(by_count), sign.where, sign.subject))
    return sorted(found, key=lambda finding: RANKED.index(finding.id))


def is_below(figure: Figure | None, limit: float) -> bool:
    return figure is not None and figure.value is not None and figure.value + figure.margin < limit


def is_above(figure: Figure | None, limit: float) -> bool:
    return figure is not None and figure.value is not None and figure.value - figure.margin > limit


def runaway_share(players: int) -> float:
    """Return the share of wins above which a half-time leader is said to run away."""
    return 1 - _SELDOM_CAUGHT * (1 - 1 / players)


def lacks_skill(result: Result) -> bool:
    return is_below(result.metrics.get("skill_wins"), _SLIGHT_SKILL / result.players)


def _signs(report: Report, game: Game, result: Result, choices: Sequence[Asked]) -> Iterator[_Sign]:
    for id, sentence in words.troubles(result):
        spaces = result.stuck.because_of if result.stuck and id == "never-ends" else ()
        yield _Sign(id, sentence, where=f"board.spaces.{spaces[0]}" if spaces else None)
    yield from _missed_targets(report, result)
    # A designer's own bound on a metric takes the place of ours.
    targeted = {verdict.metric for verdict in report.targets if verdict.players == result.players}
    yield from (sign for sign in _balance(game, result) if sign.metric not in targeted)
    nothing = sentence_case(Speaker(game, [result.players]).option(()))
    options = [sign for decision in result.decisions for sign in _options(decision, nothing)]
    yield from options
    # A tile whose offer everyone refuses changes nothing, but the offer is what to mend.
    refused = [sign.where or "" for sign in options if sign.id == "never-taken"]
    idlers = [s for s in _idlers(game, result) if not any(_is_in(path, s) for path in refused)]
    yield from idlers
    for sign in _closed(result, choices):
        if not any(_is_in(sign.where or "", idler) for idler in idlers):
            yield sign


def _is_in(path: str, holder: _Sign) -> bool:
    return path.startswith(f"{holder.where}.")


def _missed_targets(report: Report, result: Result) -> Iterator[_Sign]:
    for verdict in report.targets:
        if verdict.players == result.players and not verdict.met and not words.is_close(verdict):
            metric = verdict.metric
            label = report.metric(metric).label if metric in result.metrics else metric
            yield _Sign(
                "missed-target",
                f'a target is missed: "{label}" is ',
                verdict.figure,
                f", and should be {words.bound_of(verdict)}.",
                ".".join(map(str, verdict.path)),
                metric=metric,
            )


def _balance(game: Game, result: Result) -> Iterator[_Sign]:
    def sign(id: str, metric: str, before: str, after: str, where: str | None = None) -> _Sign:
        return _Sign(id, before, result.metrics[metric], after, where, metric=metric)

    if is_above(result.metrics.get("leader_wins"), runaway_share(result.players)):
        lead = "the leader runs away: whoever leads at half-time wins "
        yield sign("runaway-leader", "leader_wins", lead, " of games.")
    if lacks_skill(result):
        lead = "skill counts for next to nothing: a good player among random ones wins "
        yield sign("no-skill", "skill_wins", lead, " of games, about an even share.")
    if is_above(result.metrics.get("seat_gap"), _SEAT_EDGE):
        seats = range(1, result.players + 1)
        best = max(seats, key=lambda seat: result.metrics[f"wins_seat_{seat}"].value or 0)
        lead = f"seat {best} has an edge: the gap to the worst seat is "
        yield sign("seat-edge", "seat_gap", lead, " of all wins.")
    if (goal := game.play.goal) and is_below(result.metrics.get("goal_reached"), _SELDOM_REACHED):
        lead = f"the goal of {goal.amount:,} {noun_of(game, goal.of)[goal.amount != 1]} "
        lead += "is seldom reached: it ends "
        yield sign(
            "goal-seldom-reached", "goal_reached", lead, " of games.", f"play.goal.{goal.of}"
        )


def _options(decision: Decision, nothing: str) -> Iterator[_Sign]:
    """An option that does nothing is no trap. If nobody takes it, the other is what stands out."""
    asked, shares = decision.asked, decision.shares
    if asked.is_of_player:
        return

    def sign(id: str, option: int, verdict: str) -> _Sign:
        lead = f'{asked.name} has {verdict}: good players take "{asked.sentences[option]}" '
        where = f"{asked.paths[0]}.choice.{option}"
        return _Sign(id, lead, shares[option], " of the times that they can.", where, asked.label)

    real = [option for option, said in enumerate(asked.sentences) if said != nothing]
    traps = [option for option in real if is_below(shares[option], _SELDOM_TAKEN)]
    yield from (sign("never-taken", option, "a trap") for option in traps)
    for option in () if traps else real:
        if is_above(shares[option], 1 - _SELDOM_TAKEN):
            yield sign("always-taken", option, "no real choice")


def _closed(result: Result, choices: Sequence[Asked]) -> Iterator[_Sign]:
    """Only good players' decisions are counted, and only those with two open options."""
    if result.skill == "random" or result.cut_off or result.matches < _ENOUGH_GAMES:
        return
    made = {decision.asked.paths[0]: decision.shares for decision in result.decisions}
    for asked in choices:
        path, label = asked.paths[0], asked.name
        if path not in made and asked.sentences[1:]:
            said = f"{label} never offers a choice: in no game were two of its options open."
            yield _Sign("never-open", said, where=path, subject=label)
        for option, share in enumerate(made.get(path, ())):
            if share.value is None:
                said = f'{label} offers "{asked.sentences[option]}", which nobody could ever pay.'
                yield _Sign("never-open", said, where=f"{path}.choice.{option}", subject=label)


def _idlers(game: Game, result: Result) -> Iterator[_Sign]:
    excused, has_stakes = _excused(game), _has_stakes(result)
    for meeting in result.meetings:
        id, label = meeting.id, meeting.label
        if meeting.decides is None and is_below(meeting.times, _SELDOM_MET):
            lead = (
                f"{label} hardly ever comes up: less than once in {round(1 / _SELDOM_MET)} games."
            )
            never = f"{label} never came up in any game."
            yield _Sign("never-met", lead if meeting.times.value else never, None, "", id, label)
        elif has_stakes and id not in excused and is_below(meeting.decides, SELDOM_DECIDES):
            lead = f"{label} is dead weight: it changes "
            after = " of the times that it comes up."
            yield _Sign("dead-weight", lead, meeting.decides, after, id, label)


def _has_stakes(result: Result) -> bool:
    """Where everyone always wins, no one tile is at fault for changing nothing."""
    if result.players == 1:
        return any(is_above(meeting.decides, SELDOM_DECIDES) for meeting in result.meetings)
    ties = result.metrics.get("ties")
    return ties is None or (ties.value or 0) < _NEARLY_ALL


def _excused(game: Game) -> set[str]:
    """Return the paths of what has a rule that no analysis can play, and of a wheel's blanks."""
    tiles = {f"tiles.{id}": tile for id, tile in game.tiles.items()}
    tiles |= {f"board.spaces.{n}": tile for n, tile, _ in game.spaces.values() if tile}
    tiles |= {f"decks.{d.id}.cards.{c.id}": c for d in game.decks.values() for c in d.cards}
    wedges = {f"wheels.{w.id}.wedges.{x.id}": x for w in game.wheels.values() for x in w.wedges}
    unplayed = {path for path, tile in (tiles | wedges).items() if tile.is_unplayed}
    return unplayed | {path for path, wedge in wedges.items() if not wedge.effects}


def finding_lines(found: Sequence[Finding], most: int) -> Iterator[str]:
    """Past `most` of one kind, the rest are only named."""
    for id in RANKED:
        kind = [finding for finding in found if finding.id == id]
        shown = len(kind) if len(kind) <= most + 1 or not kind[0].subject else most
        yield from (finding.message for finding in kind[:shown])
        if rest := list(dict.fromkeys(finding.subject for finding in kind[shown:])):
            yield f"More of the same at {listing(rest, most=8)}."
