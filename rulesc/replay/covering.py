"""The replays that cover a game, for each variant and number of players."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from rulesc.engine import assemble
from rulesc.model.bundle import with_variant
from rulesc.model.game import Game, Json, Variant
from rulesc.replay.marks import PLAIN, Kind, Mark, MarkNames, parts
from rulesc.replay.search import Sample, Search
from rulesc.replay.states import written_start
from rulesc.replay.turns import played
from rulesc.replay.written import MAX_BYTES, compact, written_turn
from rulesc.text import counted

# An edge of another kind may well be impossible, and then its absence is no news.
_PROMISED = (
    Kind.PRICE, Kind.SHORT, Kind.SHIELDED, Kind.UNSHIELDED, Kind.CAP,
    Kind.ONE_OUT, Kind.ONE_RETIRED,
)  # fmt: skip
_MOST_NAMED = 4
_ORDER = {kind: place for place, kind in enumerate(Kind)}


class Covering(NamedTuple):
    not_covered: list[str]
    replays: list[Json]


def cover(game: Game, room: int = MAX_BYTES) -> Covering:
    """The replays take at most `room` bytes."""
    replays: list[Json] = []
    missed: dict[str, list[str]] = defaultdict(list)
    setups = 0
    for variant in (None, *game.variants):
        varied = with_variant(game, variant) if variant else game
        if not varied.play.turn:
            missed["turn"].append(f"variant {variant.id}" if variant else "no variant")
            continue
        for players in _fewest_to_most(varied.players) if variant else varied.players:
            setup = _Setup(varied, variant, players)
            for replay in setup.replays():
                if (room := room - len(compact(replay)) - 2) < 0:
                    rest = f"for want of room, some of {setup.label} and all that would follow"
                    return Covering([*_not_covered(missed, setups), rest], replays)
                replays.append(replay)
            setups += setup.has_own_rules
            for id in setup.not_covered():
                missed[id].append(setup.label)
    return Covering(_not_covered(missed, setups), replays)


def _fewest_to_most(counts: range) -> list[int]:
    return sorted({counts[0], counts[len(counts) // 2], counts[-1]})


def _not_covered(missed: Mapping[str, list[str]], setups: int) -> list[str]:
    return [
        id if len(labels) == setups and id != "turn" else f"{id} ({'; '.join(labels)})"
        for id, labels in missed.items()
    ]


class _Setup:
    def __init__(self, game: Game, variant: Variant | None, players: int) -> None:
        self._game, self._variant, self._players = game, variant, players
        self._program = assemble(game, players)
        self._names, self._search = MarkNames(game), Search(game, self._program)
        self.label = counted(players, "player") + (f", variant {variant.id}" if variant else "")
        self.has_own_rules = variant is None or bool(variant.overrides)
        self._best = self._search.shortest() if self.has_own_rules else {}
        self._match = self._search.whole_match()

    def replays(self) -> Iterator[Json]:
        shown: dict[int, list[Mark]] = defaultdict(list)
        for mark in sorted(self._best, key=lambda mark: (_ORDER[mark.kind], mark.n, mark.path)):
            shown[id(self._best[mark])].append(mark)
        used: Counter[str] = Counter()
        for marks in shown.values():
            named = [mark for mark in marks if mark.kind not in PLAIN] or marks
            names = list(dict.fromkeys(map(self._names.name, named)))
            name = ". ".join(names[:_MOST_NAMED])
            used[name] += 1
            yield self._replay(
                name if used[name] == 1 else f"{name}, no. {used[name]}", self._best[marks[0]]
            )
        if self._match.turns:
            yield self._replay("A match from the start", self._match)

    def not_covered(self) -> list[str]:
        if not self.has_own_rules:
            return []
        tried = (mark for mark in self._search.edges.tries if mark.kind in _PROMISED)
        covered = set(self._ids([*self._best, *self._match.marks]))
        wanted = self._ids([*parts(self._game, self._program), *tried])
        return [id for id in wanted if id not in covered]

    def _ids(self, marks: Sequence[Mark]) -> list[str]:
        return list(dict.fromkeys(map(self._names.id, marks)))

    def _replay(self, name: str, found: Sample) -> Json:
        is_own = found.start == self._search.own_start
        answers = chain.from_iterable(found.turns)
        turns = [
            *islice(played(self._program, found.start, lambda _: next(answers)), len(found.turns))
        ]
        return {
            "name": f"{name} [{self.label}]",
            "covers": self._ids(found.marks),
            "variant": self._variant.id if self._variant else None,
            "players": self._players,
            "start": None if is_own else written_start(self._game, found.start),
            "turns": [written_turn(self._game, turn) for turn in turns],
            "winners": turns[-1].winners,
        }
