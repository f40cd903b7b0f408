"""What a replay can cover: each mark's id for `covers`, and its name for people."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from rulesc.engine import Ending, Holder, Program, Rule
from rulesc.model.conditions import Level, MarkerHere, Owned, Owner
from rulesc.model.effects import Choice, If, Per, Relocate, Roll, Wait
from rulesc.model.game import Game
from rulesc.model.language import ENGLISH
from rulesc.model.play import AtFinish, AtZero
from rulesc.model.things import COINS, OWNED, ranking_of, things_of
from rulesc.text import sentence_case
from rulesc.words.names import place, space_name


class Kind(Enum):
    """The patterns of an id and of a name."""

    SPACE = "space:{n}", "{space}"
    PASS = "pass:{n}", "passing {space}"
    CARD = "card:{pile}.{id}", "the card {holder}"
    WEDGE = "wedge:{pile}.{id}", "the wedge {holder}"
    OPTION = "option:{path}.{n}", "{holder}, option {nth}"
    THEN = "branch:{path}.then", "{holder}, when its test holds"
    ELSE = "branch:{path}.else", "{holder}, when its test fails"
    EXIT = "exit:{id}.{n}", "from {holder} to {space}"
    SPOT = "marker:{word}.{n}", "the marker {word} moves to {space}"
    PRIZE = "prize:{word}.{n}", "prize {nth} of the contest {word}"

    PRICE = "price:{path}.{n}", "{holder}, with the exact price of option {nth}"
    SHORT = "short:{path}.{n}.{thing}", "{holder}, one short of the {thing} for option {nth}"
    UNSHIELDED = "unshielded:{path}", "{holder}, without a shield"
    SHIELDED = "shielded:{path}", "{holder}, with a shield"
    AMPLE = "ample:{path}", "{holder}, with more {thing} than it takes"
    ALL = "all:{path}", "{holder}, with exactly the {thing} that it takes"
    TOO_FEW = "too-few:{path}", "{holder}, with fewer {thing} than it takes"
    HALF = "half:{path}", "{holder}, where a half rounds up"
    POT = "pot:{path}", "{holder}, with coins in the pot"
    CAP = "cap:{path}", "{holder}, at the cap on {thing}"
    ONE_OUT = "one-out:{path}", "{holder}, with a player who is out and does not count"
    ONE_RETIRED = "one-retired:{path}", "{holder}, with a player who has retired and does not count"
    LEVEL = "level:{path}", "{holder}, with the others level"
    LAST_RICHER = "richer:{path}", "{holder}, with the last in order the richest"
    LAST_POORER = "poorer:{path}", "{holder}, with the last in order the poorest"
    LAST_AHEAD = "ahead:{path}", "{holder}, with the last in order furthest along"
    JUST_HOLDS = "just:{path}.{thing}", "{holder}, with just enough {thing} for its test"
    JUST_FAILS = "not-quite:{path}.{thing}", "{holder}, one short of the {thing} for its test"
    FIRST_ROUND = "from-round:{path}", "{holder}, in the first round that its test allows"
    TOO_EARLY = "too-early:{path}", "{holder}, one round too early"
    CHAINED = "chained:{path}", "{holder}, whose move ends on a space that takes effect"
    UNCHAINED = "unchained:{path}", "{holder}, whose move ends on a space that does not take effect"
    UNASKED = "unasked:{path}", "{holder}, whose move takes an exit without asking"
    TIMES_SEVERAL = "times-several:{path}", "{holder}, with an amount that counts several times"
    TIMES_NONE = "times-none:{path}", "{holder}, with an amount that counts 0 times"
    HOLDS = "holds:{path}.{word}", '{holder}, where its test "{word}" just holds'
    FAILS = "fails:{path}.{word}", '{holder}, where its test "{word}" just fails'
    OWNER = "owner:{path}.{word}", '{holder}, where the owner is "{word}"'
    RETIRED_OWNER = "owner:{path}.retired", "{holder}, where the owner has retired"
    BUILT = "built:{path}", "{holder}, on a space that has a level"
    RELOCATE = "relocate:{path}", "{holder}, which moves a marker"
    FOUND = "found:{word}.{n}", "finding the marker {word} on {space}"
    RETIRE = "retire:{path}", "{holder}, where the player retires"

    SKIPS_ADD = "turn:skips-add-up", "skips add up"
    SKIPPED = "turn:skipped", "a skipped turn uses up one skip"
    MISSED = "turn:missed", "a waiting player misses a turn"
    FREED = "turn:freed", "a waiting player is freed"
    OUT = "turn:out", "a player goes out"
    FORFEIT = "turn:out-frees-spaces", "the spaces of a player who goes out are freed"
    RETIRE_AT_FINISH = "turn:retired-at-finish", "retiring at the finish"
    PLAYS_ON = "turn:last-plays-on", "the last who has not retired plays on"
    ROUND_END = "turn:round-end", "the end of a round"
    SHUFFLE = "shuffle:{pile}", "the deck {pile} runs out, and is put back"
    OVER_START = "move:past-start", "passing Start"
    ONTO_START = "move:onto-start", "landing on Start"
    BEHIND_START = "move:behind-start", "moving back further than Start"
    BACK = "move:back-along-paths", "moving back, where the numbers do not just count down"
    OVERSHOOT = "move:overshoot", "a move that would pass the finish"
    MEET = "collision:elsewhere", "arriving where another piece stands"
    MEET_ON_START = "collision:start", "arriving on Start, where another piece stands"

    FINISH = "ending:finish", "winning at the finish"
    GOAL = "ending:goal", "winning with exactly the goal"
    NEAR_GOAL = "ending:short-of-goal", "playing on, one short of the goal"
    LAST_LEFT = "ending:last-left", "the last player left wins"
    NONE_LEFT = "ending:none-left", "the only player goes out, and nobody wins"
    RANKED = "ending:rounds.{thing}", "the last round ends, and {thing} decide"
    TIE = "ending:tie", "the last round ends in a tie"
    UNRANKED = "ending:rounds", "the last round ends, and the only player wins"
    STALLED = "ending:all-waiting", "all who are left are waiting, and nobody wins"
    WIN = "ending:win.{path}", "{holder}, where the player wins"
    RETIRED_WINS = "ending:retired-wins", "the last round ends, and a retired player wins"
    RETIRED_RANKED = "ending:all-retired.{thing}", "all have retired, and {thing} decide"
    RETIRED_TIE = "ending:all-retired-tie", "all have retired, in a tie"
    RETIRED_UNRANKED = "ending:all-retired", "the only player retires, and wins"


PLAIN = (
    Kind.SPACE, Kind.PASS, Kind.CARD, Kind.WEDGE, Kind.OPTION, Kind.THEN, Kind.ELSE,
    Kind.EXIT, Kind.SPOT, Kind.PRIZE,
)  # fmt: skip
"""The parts of a game. Every other kind is an edge."""
_ONCE_EACH = {"relocate": Kind.RELOCATE, "win": Kind.WIN, "retire": Kind.RETIRE}
_RANKED = {
    Ending.ROUNDS: (Kind.RANKED, Kind.TIE, Kind.UNRANKED),
    Ending.ALL_RETIRED: (Kind.RETIRED_RANKED, Kind.RETIRED_TIE, Kind.RETIRED_UNRANKED),
}


class Mark(NamedTuple):
    kind: Kind
    holder: Holder = Holder("turn")
    path: str = ""
    """The effect that it is about."""
    n: int = 0
    """A space, an option or a prize."""
    of: int = 0
    """The thing that is held."""
    word: str = ""
    """A marker, a contest, a test's key, or an owner."""


def parts(game: Game, program: Program) -> Iterator[Mark]:
    """Yield what the rules hold, whether or not any match reaches it."""
    for number in game.board.positions:
        if number != game.board.start or game.board.finish is None:
            yield Mark(Kind.SPACE, n=number)
        if (space := game.spaces.get(number)) and space.tile and space.tile.on_pass:
            yield Mark(Kind.PASS, n=number)
    for deck in game.decks.values():
        yield from (Mark(Kind.CARD, Holder("card", str(card.id), deck.id)) for card in deck.cards)
        if deck.shuffle == "when_empty":
            yield Mark(Kind.SHUFFLE, Holder("card", "", deck.id))
    for wheel in game.wheels.values():
        yield from (Mark(Kind.WEDGE, Holder("wedge", str(w.id), wheel.id)) for w in wheel.wedges)
    for contest in game.contests.values():
        yield from (Mark(Kind.PRIZE, n=n, word=contest.id) for n in range(len(contest.prizes)))
    for id in game.markers:
        if Relocate(id) in game.every_effect:
            yield from (Mark(Kind.SPOT, n=space, word=id) for space in game.spots_of(id))
    for rule in program.rules:
        yield from _parts_of(game, rule)
    if game.play.round_end:
        yield Mark(Kind.ROUND_END)
    if game.board.finish is not None:
        yield at_the_finish(game)
    if game.play.goal:
        yield Mark(Kind.GOAL)
    if game.play.at_zero == AtZero.OUT:
        yield Mark(Kind.LAST_LEFT if program.players > 1 else Kind.NONE_LEFT)
    if game.play.rounds:
        yield from ranked_endings(game, program.players, Ending.ROUNDS)
    elif any(isinstance(rule.effect, Wait) for rule in program.rules):
        yield Mark(Kind.STALLED)
    if game.has_retiring:
        yield from ranked_endings(game, program.players, Ending.ALL_RETIRED)


def _parts_of(game: Game, rule: Rule) -> Iterator[Mark]:
    holder, effect, path = rule
    if holder.kind == "junction":
        yield from (Mark(Kind.EXIT, holder, n=exit) for exit in game.board.exits(int(holder.id)))
    elif isinstance(effect, Choice):
        yield from (Mark(Kind.OPTION, holder, path, n) for n in range(len(effect.options)))
    elif isinstance(effect, If | Roll):
        yield from (Mark(kind, holder, path) for kind in (Kind.ELSE, Kind.THEN))
    elif isinstance(effect, Per):
        yield Mark(Kind.TIMES_SEVERAL, holder, path)
    elif effect.type == "skip_turns":
        yield Mark(Kind.SKIPS_ADD)
    elif effect.type in _ONCE_EACH:
        yield Mark(_ONCE_EACH[effect.type], holder, path)
    for test in effect.tests if isinstance(effect, If) else ():
        if isinstance(test, Owner | Level | Owned | MarkerHere):
            yield from (Mark(k, holder, path, word=test.key) for k in (Kind.HOLDS, Kind.FAILS))


def at_the_finish(game: Game) -> Mark:
    return Mark(Kind.RETIRE_AT_FINISH if game.play.at_finish == AtFinish.RETIRE else Kind.FINISH)


def ranked_endings(game: Game, players: int, ending: Ending) -> dict[Mark, int | None]:
    """Return each way that the ranking can come out, with the thing that decides it."""
    ranking, (ranked, tie, unranked) = map(things_of(game).index, ranking_of(game)), _RANKED[ending]
    endings: dict[Mark, int | None] = {
        Mark(ranked, of=of): of for of in ranking if of != COINS or game.coins
    }
    if players > 1:
        return endings | {Mark(tie): None}
    return dict(list(endings.items())[:1]) or {Mark(unranked): None}


class MarkNames:
    def __init__(self, game: Game) -> None:
        self._game, self._things = game, things_of(game)
        spaces: dict[str | None, list[int]] = defaultdict(list)
        for number, tile, _ in game.spaces.values():
            if tile:
                spaces[tile.id].append(number)
        self._holders = {Holder("turn"): "the turn", Holder("round_end"): "the end of a round"}
        for number in game.board.paths:
            self._holders[Holder("junction", str(number))] = self._space(number)
        for id, tile in game.tiles.items():
            self._holders[Holder("tile", id)] = place(ENGLISH, tile.name or id, spaces[id])
        for number in spaces[None]:
            self._holders[Holder("space", str(number))] = self._space(number)
        for deck in game.decks.values():
            for card in deck.cards:
                self._holders[Holder("card", str(card.id), deck.id)] = f"{card.name} ({deck.name})"
        for wheel in game.wheels.values():
            for wedge in wheel.wedges:
                holder = Holder("wedge", str(wedge.id), wheel.id)
                self._holders[holder] = f"{wedge.name} ({wheel.name})"

    def id(self, mark: Mark) -> str:
        return self._filled(mark.kind.value[0], mark).replace(OWNED, "owned")

    def name(self, mark: Mark) -> str:
        return sentence_case(self._filled(mark.kind.value[1], mark))

    def _filled(self, pattern: str, mark: Mark) -> str:
        holder = mark.holder
        return pattern.format(
            n=mark.n, nth=mark.n + 1, space=self._space(mark.n), thing=self._things[mark.of],
            path=mark.path, holder=self._holders.get(holder), pile=holder.pile, id=holder.id,
            word=mark.word,
        )  # fmt: skip

    def _space(self, number: int) -> str:
        name = space_name(self._game, number)
        return f"{name} (space {number})" if name else f"space {number}"
