"""What a tile, a card or a wedge does to whoever meets it.

A game is played twice with the same luck. The second time, one meeting with it does nothing.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np

from rulesc.analysis import part_of
from rulesc.analysis.arrays import Array
from rulesc.analysis.margins import ratio_of, with_unseen
from rulesc.analysis.simulation import simulate
from rulesc.analysis.simulation.games import CUT, FOLLOWER, MEETINGS
from rulesc.analysis.simulation.rows import Rows
from rulesc.analysis.strategy import LEARNERS, Plan
from rulesc.model.figures import SELDOM_DECIDES, Meeting

_FEWEST_TRIALS = 40
_MOST_EFFORT = 8


def with_worth(
    rows: Rows, plan: Plan, meetings: Sequence[Meeting], progress: Callable[[float], None]
) -> list[Meeting]:
    """Those that may change nothing get a second round of trials, to make sure."""
    sums = np.zeros((len(meetings), 4, LEARNERS))
    found, wanted = list(meetings), [n for n, each in enumerate(meetings) if each.times.value]
    for attempt, games in enumerate((plan.usual, plan.usual // 2)):
        if wanted:
            watches = [n + 1 for n in wanted for _ in range(_effort(meetings[n]))]
            trials = plan._replace(seed=plan.seed + (attempt + 1 << 71), usual=games)
            _try(rows, trials._replace(watches=watches), sums, part_of(progress, attempt, 2))
        found = [_judged(each, *own) for each, own in zip(meetings, sums, strict=True)]
        wanted = [n for n in wanted if _is_in_doubt(found[n])]
    return found


def _effort(meeting: Meeting) -> int:
    """A rare one takes more games to come up."""
    return min(_MOST_EFFORT, round(-1 / math.expm1(-(meeting.times.value or 1))))


def _try(rows: Rows, plan: Plan, sums: Array, progress: Callable[[float], None]) -> None:
    for batch in simulate(rows, plan, progress):
        muted = batch.games[1::2]
        met = batch.games[::2][: len(muted)]
        holders = np.take(plan.watches, batch.first // 2 + np.arange(len(met)), mode="wrap") - 1
        # One meeting stands for all that its game had, or games with few would count for more.
        weights = met[:, MEETINGS] * (met[:, CUT] == 0) * (muted[:, CUT] == 0)
        gains = met[:, FOLLOWER] - muted[:, FOLLOWER]
        added = (weights > 0, weights, weights * gains, weights * (gains != 0))
        np.add.at(sums[:, :, batch.group], holders, np.transpose(added))


def _judged(
    meeting: Meeting, trials: Array, weights: Array, gains: Array, turned: Array
) -> Meeting:
    if trials.sum() < _FEWEST_TRIALS:
        return meeting
    worth, decides = (with_unseen(ratio_of(x, weights), trials.sum()) for x in (gains, turned))
    return meeting._replace(worth=worth, decides=decides)


def _is_in_doubt(meeting: Meeting) -> bool:
    share, margin, *_ = meeting.decides or (0, 1)
    return (share or 0) < SELDOM_DECIDES <= (share or 0) + margin
