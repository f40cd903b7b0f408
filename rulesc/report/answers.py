"""What designers ask of a game, answered in sentences."""

from collections.abc import Iterator, Sequence

from rulesc.model.figures import Decision, Figure, Meeting, Result
from rulesc.report import figures_words as words
from rulesc.report.findings import is_above, is_below, lacks_skill, runaway_share
from rulesc.text import listing

SITUATIONS = {
    "early": "early in the game",
    "middle": "midway",
    "late": "late in the game",
    "behind": "when behind",
    "leading": "when leading",
}

_MUCH_SKILL = 1.4
"""Times an even share of the wins."""
_TELLING_GAP = 0.1
_WHO = {
    "good": "Good players played these games. They learned from the rules alone, and try to win.",
    "random": "Random players played these games: at each decision they pick evenly.",
    None: "Players have nothing to decide, so skill plays no part.",
}


def who_played(results: Sequence[Result]) -> str:
    """A number of players with nothing to decide goes unsaid beside others that have."""
    skills = list(dict.fromkeys(result.skill for result in results if result.skill))
    if len(skills) > 1:
        return "Good players played some of these games, and random players the others."
    text = _WHO[skills[0] if skills else None]
    learned = {result.players for result in results if result.learning}
    if unsettled := sorted(
        {r.players for r in results if r.learning and not r.learning.is_settled}
    ):
        who = "They" if set(unsettled) == learned else f"{words.with_players(unsettled)}, they"
        text += (
            f" {who} were still improving when the work budget ran out, "
            "so better players may get other figures."
        )
    return text


def answers(result: Result) -> Iterator[str]:
    even = words.rounded(Figure(1 / result.players))
    if wins := _known(result, "skill_wins"):
        verdict = "Some of each"
        if lacks_skill(result):
            verdict = "Luck"
        elif is_above(result.metrics["skill_wins"], _MUCH_SKILL / result.players):
            verdict = "Skill counts"
        elif not is_above(result.metrics["skill_wins"], 1 / result.players):
            verdict = "Too close to call"
        yield (
            f"Skill or luck? {verdict}: a good player among random ones wins {wins} of games, "
            f"where an even share is {even}."
        )
    changes = _known(result, "lead_changes")
    often = "once" if changes == "1" else f"{changes} times"
    swaps = f"The lead changes hands {often} in a game." if changes else ""
    if wins := _known(result, "leader_wins"):
        figure, limit = result.metrics["leader_wins"], runaway_share(result.players)
        verdict = "Yes" if is_above(figure, limit) else "No" if is_below(figure, limit) else "Maybe"
        yield (
            f"Does the leader run away? {verdict}: whoever leads at half-time wins {wins} of "
            f"games, and whoever is last {_known(result, 'comeback')}. {swaps}"
        ).rstrip()
    elif swaps:
        yield f"How close is the race? {swaps}"


def decision_sentence(decision: Decision) -> str:
    """Name the options that are taken, and the situations in which that differs most."""
    shares, said = decision.shares, decision.asked.sentences
    ranked = sorted(range(len(said)), key=lambda option: -(shares[option].value or 0))
    if decision.asked.is_of_player:
        ranked.sort()
    taken = ranked[:1] if len(said) == 2 else [n for n in ranked if (shares[n].value or 0) >= 0.05]
    parts = [f'"{said[n]}" {words.rounded(shares[n])}' for n in taken or ranked[:1]]
    text = f"{decision.asked.label}: {listing(parts, most=3)} of the times that they can"
    for pair in (("early", "late"), ("behind", "leading")):
        one, other = (decision.when[situation][ranked[0]] for situation in pair)
        if _differ(one, other):
            first, second = (
                f"{words.rounded(share)} {SITUATIONS[situation]}"
                for share, situation in zip((one, other), pair, strict=True)
            )
            text += f"; {'the first ' if parts[1:] else ''}{first}, but {second}"
    return f"{text}."


def by_worth(meetings: Sequence[Meeting]) -> list[Meeting]:
    """The most helpful first, and last those whose worth is unknown."""
    return sorted(meetings, key=lambda m: (not m.worth, -((m.worth and m.worth.value) or 0)))


def points(worth: Figure, with_margin: bool = True) -> str:
    """Return a change in the chance of winning, in percentage points: "+3.2 ± 0.4"."""
    text = words.shown(Figure(100 * (worth.value or 0), 100 * worth.margin), "", with_margin)
    return text if text.startswith("-") or not text.split()[0].strip("0.") else f"+{text}"


def _known(result: Result, metric: str) -> str | None:
    figure = result.metrics.get(metric)
    if figure is None or figure.value is None:
        return None
    return words.rounded(figure, metric)


def _differ(one: Figure, other: Figure) -> bool:
    if one.value is None or other.value is None:
        return False
    return abs(one.value - other.value) > max(_TELLING_GAP, one.margin + other.margin)
