"""A game's rules for one number of players, as tables of whole numbers."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated, Literal, NamedTuple, TypeAlias

from rulesc.model.effects import Effect
from rulesc.model.movement import Routes
from rulesc.model.play import Collision
from rulesc.model.things import COINS, MOST_THINGS, Thing

Index: TypeAlias = Annotated[int, "never negative"]
"""A place in a list. Compiled code is quicker for knowing that it does not count from the end."""

MOST_MARKERS = 16
END = 0
"""Where the last instruction of a list leads. Instruction 0 never runs."""
WALK = 1
"""Instruction 1 is always `Op.WALK`."""


class Holder(NamedTuple):
    """What holds effects. A space is a tile that is written in place."""

    kind: Literal["turn", "tile", "space", "card", "wedge", "junction", "contest", "round_end"]
    id: str = ""
    """A space's or a junction's is its number."""
    pile: str = ""
    """A card's deck, or a wedge's wheel."""

    @property
    def path(self) -> str:
        """Its place in a rules file, as `--set` names it."""
        return {
            "turn": "play.turn",
            "tile": f"tiles.{self.id}",
            "space": f"board.spaces.{self.id}",
            "card": f"decks.{self.pile}.cards.{self.id}",
            "wedge": f"wheels.{self.pile}.wedges.{self.id}",
            "junction": f"board.paths.{self.id}",
            "contest": f"contests.{self.id}",
            "round_end": "play.round_end",
        }[self.kind]


class Rule(NamedTuple):
    """An effect, and where in the rules it stands. A junction is a choice of jumps to its exits."""

    holder: Holder
    effect: Effect
    path: str = ""
    """The effect's place in a rules file, such as tiles.fork.effects.0."""


class Op(IntEnum):
    MOVE_BY = 0
    MOVE = 1
    MOVE_ROLLED = 2
    MOVE_AGAIN = 3
    ADVANCE = 4
    GO_TO = 5
    WALK = 6
    """Goes on along a move's path, after a space's `on_pass`."""
    SWAP = 7
    ROLL = 8
    TRANSFER = 9
    DRAW = 10
    SPIN = 11
    CHOICE = 12
    FOR = 13
    GO_AGAIN = 14
    SKIP_TURNS = 15
    WAIT = 16
    APP_EFFECT = 17
    IF = 18
    CLAIM = 19
    UPGRADE = 20
    FREE = 21
    RELOCATE = 22
    WIN = 23
    RETIRE = 24


class Test(IntEnum):
    HAS = 0
    AT = 1
    ROLLED = 2
    SHOWS = 3
    DOUBLES = 4
    FROM_ROUND = 5
    RICHEST = 6
    POOREST = 7
    OWNER = 8
    LEVEL = 9
    MARKER = 10


class Who(IntEnum):
    OTHERS = 0
    EVERYONE = 1
    NEXT = 2
    RICHEST = 3
    POOREST = 4
    LEADER = 5
    CHOSEN = 6
    POT = 7
    BANK = 8
    PLAYER = 9
    OWNER = 10


class Times(IntEnum):
    """What an amount is multiplied by."""

    ONCE = 0
    HELD = 1
    ROLLED = 2
    ROUND = 3
    LEVEL = 4


class Ask(IntEnum):
    """What a match waits for."""

    NOTHING = 0
    TURN = 1
    """Only the word to start the next turn."""
    FACE = 2
    """Of one die. A roll of several asks once for each."""
    CARD = 3
    WEDGE = 4
    OPTION = 5
    PLAYER = 6
    ENDED = 7
    EXIT = 8
    SPOT = 9
    """Where a marker goes, among the spaces with its tag."""
    PLACE = 10
    """Who takes the next place in a contest."""


def is_decision(asks: Ask) -> bool:
    return asks == Ask.OPTION or asks == Ask.PLAYER or asks == Ask.EXIT


@dataclass(slots=True)
class Instruction:
    op: Op
    next: Index
    n: int = 0
    """An amount, a count, a distance, a space, or how many dice are rolled."""
    of: Index = COINS
    """The thing that it moves or tests, or a marker."""
    times: Times = Times.ONCE
    per: Index = COINS
    """The thing that `Times.HELD` counts."""
    is_percent: bool = False
    is_penalty: bool = False
    """Whether a shield stops it."""
    giver: Who = Who.BANK
    who: Who = Who.PLAYER
    """Who receives, swaps or runs a `for`."""
    test: Test = Test.HAS
    number: int = 0
    """Which of its effect's tests that is, or of its contest's prizes."""
    otherwise: Index = END
    """Where a test leads that does not hold; or the list that a `for` runs."""
    asks: Ask = Ask.NOTHING
    first: Index = 0
    count: int = 0
    """It has `count` of the program's entries or numbers, from `first`."""
    is_even: bool = False
    """Whether every answer to its question is always as likely as any other."""
    runs_down: bool = False
    """Whether its deck sets drawn cards aside."""
    begins_effect: bool = False
    """Whether it is the first instruction of an effect in the rules."""


@dataclass(slots=True)
class Entry:
    """A card, a wedge, an option or one of its costs."""

    cost: int = 0
    of: Index = COINS
    times: Times = Times.ONCE
    per: Index = COINS
    weight: int = 1
    effects: Index = END
    chains: bool = False
    """Whether the space where a card's move ends takes effect."""
    first: Index = 0
    count: int = 0
    """An option's costs are `count` other entries, from `first`."""
    holder: Index = 0


@dataclass(slots=True)
class Space:
    effects: Index = END
    chains: bool = False
    on_pass: Index = END
    holder: Index = 0
    to_next: int = 1
    """The steps from here to the next space that does something to those who pass it."""
    junction: Index = END
    """The instruction that asks for an exit."""
    lead: int = 0
    """Higher is nearer to the finish."""
    distances: Index = 0
    """If a marker can lie here, where the steps to here from each space start in the numbers."""


@dataclass(slots=True)
class Program:
    players: int
    start_bonus: int
    pot: int
    turn: Index
    round_end: Index
    rounds: int
    """0 for no limit."""
    collision: Collision
    out_at_zero: bool
    has_passing: bool
    has_waiting: bool
    has_paths: bool
    has_retiring: bool
    retires_at_finish: bool
    size: int
    """Every space's number is below this."""
    lots: int
    """The same, or 0 if the rules know nothing of owners and levels."""
    owned: Index
    """With lots, the thing that counts a player's spaces."""
    marks: int
    markers: Annotated[list[int], MOST_MARKERS]
    """Where each starts."""
    cards: int
    """The first entries are the cards of the decks that run down."""
    dice: int
    """The most in one roll."""
    kinds: int
    things: Annotated[list[Thing], MOST_THINGS]
    ranks: int
    ranking: Annotated[list[Index], MOST_THINGS]
    decisive: Index
    """The first thing in the ranking, or without rounds, the goal's."""
    spaces: list[Space]
    code: list[Instruction]
    entries: list[Entry]
    numbers: list[int]
    """Faces, exits, what a test or an advance looks for, and tables of distances."""
    routes: Routes
    rules: tuple[Rule, ...]
    """Where each instruction comes from. Compiled code has no use for them."""
    holders: tuple[Holder, ...]
    """The turn, and then every card and wedge, and all that has effects on the board."""

    @property
    def decisions(self) -> list[Rule]:
        """The effects that may leave a player more than one answer."""
        fewest = {Ask.OPTION: 2, Ask.EXIT: 2, Ask.PLAYER: 3}
        asked = zip(self.rules, self.code, strict=True)
        return [rule for rule, step in asked if step.count >= fewest.get(step.asks, step.count + 1)]
