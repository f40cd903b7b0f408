"""Plays logged matches of one number of players, and sets them beside the prediction."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from rulesc.analysis.arrays import Array
from rulesc.analysis.impact import apart
from rulesc.analysis.margins import Z, widening, with_unseen
from rulesc.analysis.simulation.batches import Batch, Batches
from rulesc.analysis.simulation.following import Script
from rulesc.analysis.simulation.games import CUT, WINS
from rulesc.analysis.simulation.ledger import SITUATIONS
from rulesc.analysis.simulation.results import result_of
from rulesc.analysis.simulation.rows import Rows, options_of
from rulesc.analysis.simulation.scripts import Encoded, Scripts
from rulesc.analysis.simulation.tally import Tally
from rulesc.analysis.strategy import Plan, Takes
from rulesc.engine import assemble
from rulesc.model.figures import Figure, Result
from rulesc.model.game import Game
from rulesc.model.observed import Habit, Observed, Outcome

_NO_LIMIT = 1 << 62


class Observer:
    def __init__(self, game: Game, predicted: Result, takes: Takes) -> None:
        self._rows, self.predicted = Rows(game, assemble(game, predicted.players)), predicted
        self.scripts = Scripts(game, self._rows.program)
        plan = Plan(None, 0, 0, most_turns=_NO_LIMIT, takes=takes)
        self._minds = predicted.minds.minds if predicted.minds else ()
        self._batches = Batches(self._rows, plan._replace(follower=self._minds, others=self._minds))
        self._people, self._tally = Batches(self._rows, plan).mind(0), Tally(self._rows, plan)
        self._chances = np.zeros((self.scripts.size, 3))
        self._advised, self._chunks = np.zeros(self._rows.cells), 0

    @property
    def matches(self) -> int:
        return self._tally.count

    def add(self, matches: Sequence[Encoded]) -> list[int]:
        """Return the places of those that break the rules, which count for nothing."""
        batch, script = self._play(matches, self._people)
        wins = batch.games[:, WINS : WINS + self.predicted.players]
        broken = [
            index
            for index, (match, cut, won) in enumerate(
                zip(matches, batch.games[:, CUT], wins.tolist(), strict=True)
            )
            if cut or match.winners != [seat for seat, share in enumerate(won) if share]
        ]
        if broken:
            if sound := [match for index, match in enumerate(matches) if index not in broken]:
                self.add(sound)
            return broken
        self._tally.add(batch)
        self._chances += script.chances
        if self._minds:
            mind = self._batches.mind(self._chunks % len(self._minds))
            self._advised += self._play(matches, mind)[0].ledger["taken"][: self._rows.cells]
            self._chunks += 1
        return []

    def _play(self, matches: Sequence[Encoded], mind: Array) -> tuple[Batch, Script]:
        script, stop = self.scripts.script(matches), np.zeros(1, int)
        return self._batches.batch(0, mind, range(len(matches)), _NO_LIMIT, stop, script), script

    def observed(self, counts: int) -> Observed:
        """The margins hold together over all figures, at all `counts` of players."""
        seen = result_of(self._rows, self._tally)
        names = [name for name in self.predicted.metrics if name in seen.metrics]
        shifts = {name: apart(self.predicted, seen, name, counts * len(names)) for name in names}
        return Observed(self.matches, shifts, list(self._outcomes()), list(self._habits()))

    def _outcomes(self) -> Iterator[Outcome]:
        for (key, id), (first, names) in self.scripts.topics.items():
            sums: dict[object, Array] = defaultdict(lambda: np.zeros(3))
            for name, cell in zip(names, self._chances[first:], strict=False):
                sums[name] += cell
            total = sum(cell[0] for cell in sums.values())
            for name, (seen, expected, variance) in (
                sums.items() if key in ("roll", "draw", "spin") and total else ()
            ):
                yield Outcome(key, id, name, int(total), int(seen), expected, variance)

    def _habits(self) -> Iterator[Habit]:
        rows, sums = self._rows, self._tally.sums
        for rules in rows.decisions if self._minds else ():
            first, options = rows.first_cells[rules[0].path], options_of(rules[0])
            offered, taken, advised = (
                each[first : first + SITUATIONS * options].reshape(options, -1).sum(1)
                for each in (sums["offered"][0], sums["taken"][0], self._advised)
            )
            for option in np.flatnonzero(offered):
                times = float(offered[option])
                people, good = (
                    _share(each[option], times, rows.cells // SITUATIONS)
                    for each in (taken, advised)
                )
                yield Habit(rows.names.choice(rules), int(option), int(times), people, good)


def _share(taken: float, times: float, looks: int) -> Figure:
    share = float(taken / times)
    margin = Z * widening(looks) * math.sqrt(share * (1 - share) / times)
    return with_unseen(Figure(share, margin), times)
