"""Perfect play of a short game for two, by dynamic programming over the engine's five calls."""

from random import Random

from rulesc.engine import Ask, answer, assemble, copy, question, result, start


class Perfect:
    """Its values are the first seat's share of the win."""

    def __init__(self, game):
        self.program, self._known = assemble(game, 2), {}

    def value(self, match):
        if not (asked := question(match)):
            return result(match)[0]
        if asked.asks != Ask.TURN:
            return self._best(asked)
        table = match.table
        key = table.round, table.seat, *((p.space, p.skips, *p.holdings) for p in table.players)
        if key not in self._known:
            self._known[key] = self._best(asked)
        return self._known[key]

    def values(self, asked):
        return {n: self.value(_after(asked.match, n)) for n in asked.open}

    def _best(self, asked):
        values, weights = self.values(asked), asked.open
        if asked.seat is None:
            return sum(values[n] * weights[n] for n in weights) / sum(weights.values())
        return (min if asked.seat else max)(values.values())

    def share_of(self, player, games=200):
        """Return how often `player` wins against perfect play, in each seat by turns.

        Adding up what each answer gives away takes far fewer games than counting wins.
        """
        random, lost = Random(0), 0
        for game in range(games):
            match = start(self.program)
            while asked := question(match):
                [pick] = random.choices(list(asked.open), asked.open.values())
                if asked.seat is not None:
                    values = self.values(asked)
                    best = (min if asked.seat else max)(values, key=values.get)
                    pick = player(match) if asked.seat == game % 2 else best
                    lost += abs(values[best] - values[pick])
                answer(match, pick)
        return 0.5 - lost / games


def _after(match, n):
    answer(after := copy(match), n)
    return after
