"""The table of the effects: all that is known of each without playing it.

Every other list of effects derives from this one, the schemas' too (`make schemas`).
What an effect does is the engine's to say.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Literal, NamedTuple, TypeAlias, assert_never, get_args

from rulesc.model import effects as e
from rulesc.model.scaling import Scaling

Holds: TypeAlias = Literal[
    "amount", "percent", "counted", "count", "steps", "space", "tagged", "faces", "who", "tests",
    "die", "deck", "wheel", "app_id", "effects", "options", "marker", "contest", "factor",
]  # fmt: skip
"""What a field holds. An amount is scaled, and options are lists of effects."""

ControlFlow: TypeAlias = Literal[
    "none", "move", "move_by", "move_any", "advance", "jump", "swap",
    "draw", "spin", "pick", "test", "if", "for", "again", "wait", "end",
]  # fmt: skip
"""How an effect moves the piece, or decides what runs next."""

Side: TypeAlias = Literal["bank", "player", "everyone", "from", "to"]
"""Who gives or receives. "from" and "to" are keys under which the rules name the party."""

IDS: tuple[Holds, ...] = ("die", "deck", "wheel", "app_id", "marker", "contest")


class Field(NamedTuple):
    name: str
    """Its key in the bundle."""
    holds: Holds
    key: str | None = None
    """Its key within the effect's value in a rules file. With none, it is that whole value."""
    about: str = ""
    """The description of that key."""
    choices: tuple[str, ...] = ()
    """Whom it may name, if it holds a "who"."""

    @property
    def path(self) -> tuple[str, ...]:
        return (self.key,) if self.key else ()


@dataclass(frozen=True, eq=False)
class Form:
    """One way to write an effect. Several may share a `key`, but never a `type`."""

    key: str
    """Its name in a rules file."""
    type: str
    """Its name in a bundle."""
    make: Callable[..., e.Effect]
    """Takes the values of the fields, in order."""
    fields: tuple[Field, ...]
    flow: ControlFlow
    symbol: str
    about: str
    """The description of its key, which an editor shows."""
    word: str | None = None
    """Its whole value in a rules file, if it has no fields."""
    example: str | None = None
    """Shown to a designer who gives it the wrong kind of value."""
    fits: Callable[[Any], bool] = lambda _: True
    """Whether a written value is of this form. The first form of a key that fits is taken."""
    also_requires: tuple[str, ...] = ()
    scaling: Scaling | None = None
    placeholder: str | None = None
    """The field that `{key}` stands for in a text."""
    unit: str | None = None
    """What a designer would type after its number."""
    opposite: str | None = None
    """The key to write instead of a negative number."""
    needs_coins: bool = False
    idle_without_coins: str | None = None
    """What it does in vain, in a game without coins."""
    takes_coins: bool = False
    """Whether it can leave a player with none, and so out."""
    is_cost: bool = False
    """Whether it stands only in an option, which it closes to those who cannot pay."""
    gives: bool = False
    """Whether it can add to some player's coins, or to the counter that it names."""
    sides: tuple[Side, Side] | None = None
    """The giver and the receiver, if something changes hands."""
    in_for: bool = False
    """Whether the `do` of a `for` may hold it."""

    @cached_property
    def requires(self) -> tuple[str, ...]:
        return (self.key, *self.also_requires)

    @cached_property
    def holds(self) -> frozenset[Holds]:
        return frozenset(field.holds for field in self.fields)

    @cached_property
    def party(self) -> str | None:
        """The key under which a payment names its other side."""
        return next((side for side in self.sides or () if side in ("from", "to")), None)

    @cached_property
    def nests(self) -> bool:
        return "effects" in self.holds or "options" in self.holds

    def written(self, value: Any) -> Iterator[tuple[Field, Any]]:
        """Yield each field of a written value. A list of effects that is left out is empty."""
        for field in self.fields:
            if field.key is None:
                yield field, value
            elif field.key in value or field.holds == "effects":
                yield field, value.get(field.key, [])


_ANYONE: tuple[str, ...] = get_args(e.Who)
_PARTIES = (*(who for who in _ANYONE if who != "everyone"), "pot")
_ONE_OTHER = tuple(who for who in _ANYONE if who not in ("others", "everyone"))
_ANY: tuple[Holds, ...] = ("percent", "counted")


_PER = (
    "The amount is for each of these: a counter that the player holds, rolled (the last roll's "
    "total), round, level (of the space) or owned (the player's spaces)."
)


def _per(make: Callable[..., e.Transfer | e.CounterTransfer], *values: Any) -> e.Per:
    return e.Per(make(*values[:-1]), values[-1])


def _transfers(
    key: str, sides: tuple[Side, Side], scaling: Scaling, *others: Holds, **facts: Any
) -> Iterator[Form]:
    """Yield the forms of one way for things to change hands: `others`, then a listed amount."""
    asked = {"from": "Who gives it.", "to": "Who gets it."}
    party = [Field(side, "who", side, asked[side], _PARTIES) for side in sides if side in asked]
    inner = "amount" if party else None
    about = "A listed amount of coins, a percentage such as 10%, or a counter such as {stars: 1}."
    facts |= {"sides": sides, "gives": sides[1] != "bank", "flow": "none"}
    of_coins = {"needs_coins": True, "takes_coins": sides[0] != "bank"}

    def form(type: str, make: Any, name: str, holds: Holds, **own: Any) -> Form:
        fields = (Field(name, holds, inner, about), *party)
        return Form(key, type, partial(make, key), fields, placeholder=name, **facts, **own)

    def is_a(kind: type) -> Callable[[Any], bool]:
        return lambda v: isinstance(v.get(inner) if inner and isinstance(v, dict) else v, kind)

    def multiplied(type: str, make: Any, name: str, holds: Holds, kind: Any, **own: Any) -> Form:
        def fits(v: Any) -> bool:
            # Alone, either key is a counter's id.
            is_per = isinstance(v, dict) and {"amount", "per"} <= v.keys()
            return is_per and isinstance(v["amount"], kind)

        fields = (Field(name, holds, "amount", about), *party, Field("per", "factor", "per", _PER))
        per = partial(_per, partial(make, key))
        return Form(key, f"{type}_per", per, fields, placeholder=name, fits=fits, **facts, **own)

    if "counted" in others:
        needs = {"also_requires": ("per", "counters")}
        yield multiplied(f"{key}_counter", e.CounterTransfer, "counter", "counted", dict, **needs)
        own: dict[str, Any] = of_coins | {
            "also_requires": ("per",),
            "scaling": scaling,
            "unit": "coin",
        }
        yield multiplied(key, e.Transfer, "amount", "amount", int, **own)
    if "percent" in others:
        own = of_coins | {"fits": is_a(str), "also_requires": ("percent",)}
        yield form(f"{key}_percent", e.PercentTransfer, "percent", "percent", **own)
    if "counted" in others:
        own = {"fits": is_a(dict), "also_requires": ("counters",)}
        yield form(f"{key}_counter", e.CounterTransfer, "counter", "counted", **own)
    yield form(key, e.Transfer, "amount", "amount", scaling=scaling, unit="coin", **of_coins)


def _move_word(word: str, make: Callable[[], e.Effect]) -> Form:
    return Form(
        "move", f"move_{word}", make, (), "move_any", "forward", _MOVE, word,
        fits=lambda value: value == word, also_requires=(f"move:{word}",),
    )  # fmt: skip


def _count(key: Literal["shield", "go_again", "skip_turns"], *row: Any, **facts: Any) -> Form:
    facts["placeholder"] = "count"
    return Form(key, key, partial(e.Count, key), (Field("count", "count"),), *row, **facts)


def _branch(key: str, about: str) -> Field:
    return Field(key, "effects", key, about)


_MOVE = (
    "Move this many spaces; negative is backward. "
    "rolled moves the last roll's total, and again repeats the last move."
)
_ADVANCE = (
    "Move forward to the next such place: "
    "a space's number, start, a tag, or {tag: red, count: 2} for the second."
)
_ROLL = "Roll a die, and act on its total. With only a die's id, roll it and remember the result."
ROLL_FIELDS = (
    Field("die", "die", "die", "The id of the die."),
    Field("needs", "faces", "needs", "The faces that succeed; with several dice, their totals."),
)

# A row starts with its key, type, class, fields, flow and symbol.
FORMS = (
    _move_word("rolled", e.MoveRolled),
    _move_word("again", e.MoveAgain),
    Form(
        "move", "move", e.Move, (Field("spaces", "steps"),), "move", "forward", _MOVE,
        placeholder="spaces", unit="space", in_for=True,
    ),
    Form(
        "move_by", "move_by", e.MoveBy, (Field("die", "die"),), "move_by", "roll",
        "Roll the die with this id, and move what it shows.",
    ),
    Form(
        "go_to", "go_to", e.GoTo, (Field("space", "space"),), "jump", "jump-forward",
        "Jump to the space with this number or tag, or to start, with no start bonus.",
        placeholder="space", in_for=True,
    ),
    Form(
        "draw", "draw", e.Draw, (Field("deck", "deck"),), "draw", "draw",
        "Draw a card from the deck with this id, and run its effects.",
    ),
    _count(
        "go_again", "again", "again", "Take this many more goes within the same turn.", unit="turn"
    ),
    _count("skip_turns", "none", "skip", "Skip this many turns.", unit="turn", in_for=True),
    Form(
        "choice", "choice", e.Choice, (Field("options", "options"),), "pick", "choice",
        "The player picks one option that they can pay for. Each option is a list of effects.",
    ),
    Form(
        "advance_to", "advance_to", e.AdvanceTo, (Field("space", "space"),), "advance", "forward",
        _ADVANCE, fits=lambda value: isinstance(value, int) or value == "start",
    ),
    Form(
        "advance_to", "advance_to_tag", e.AdvanceToTag, (Field("place", "tagged"),), "advance",
        "forward", _ADVANCE,
    ),
    Form(
        "swap", "swap", e.Swap, (Field("who", "who", choices=_ONE_OTHER),), "swap", "swap",
        "The player's piece changes places with another. Neither arrives.",
    ),
    Form(
        "spin", "spin", e.Spin, (Field("wheel", "wheel"),), "spin", "spin",
        "Spin the wheel with this id, and run the effects of one wedge.",
    ),
    Form(
        "wait", "wait", e.Wait, (), "wait", "wait",
        "The turn ends, and the player misses every turn until another piece arrives on this "
        "space.",
        word="for_rescue",
    ),
    Form(
        "app_effect", "app_effect", e.AppEffect, (Field("id", "app_id"),), "none", "app",
        "The id of something that only the app does. Its tile, card or wedge needs a text.",
    ),
    Form(
        "for", "for", e.For,
        (
            Field("who", "who", "who", "Which players.", _ANYONE),
            _branch("do", "Only gain, lose, shield, skip_turns, go_to, if and move with a number."),
        ),
        "for", "others", "Each of some players in turn runs these effects.",
        example="{who: others, do: [lose: 5]}",
    ),
    Form(
        "if", "if", e.If,
        (
            Field("tests", "tests"),
            _branch("then", "What happens if every test holds."),
            _branch("else", "What happens otherwise."),
        ),
        "if", "if", "Run then if every test holds, and otherwise else.",
        example="{has: {coins: 50}, then: [move: 2]}", in_for=True,
    ),
    Form(
        "roll", "roll_remember", e.RollOnly, (Field("die", "die"),), "none", "roll", _ROLL,
        fits=lambda value: not isinstance(value, dict), also_requires=("roll:remember",),
    ),
    Form(
        "roll", "roll", e.Roll,
        (
            *ROLL_FIELDS,
            _branch("then", "What happens on one of those faces."),
            _branch("else", "What happens on any other face."),
        ),
        "test", "roll", _ROLL,
    ),
    *_transfers(
        "gain", ("bank", "player"), "reward", *_ANY, symbol="gain", opposite="lose", in_for=True,
        about="The player gets this listed reward, a percentage of their coins such as 10%, or a "
        "counter such as {stars: 1}.",
    ),
    *_transfers(
        "everyone_gains", ("bank", "everyone"), "reward", symbol="gain",
        about="Every player still in the game gets this listed reward.",
    ),
    *_transfers(
        "lose", ("player", "bank"), "penalty", *_ANY, symbol="lose", opposite="gain", in_for=True,
        about="The player pays this listed penalty or a percentage of their coins, or gives up a "
        "shield instead. Or they lose a counter, such as {stars: 1}.",
    ),
    *_transfers(
        "spend", ("player", "bank"), "cost", "counted", symbol="lose", opposite="gain",
        is_cost=True,
        about="The player pays this listed cost, or a counter such as {keys: 1}. Only directly "
        "inside an option of a choice.",
    ),
    *_transfers(
        "take", ("from", "player"), "reward", *_ANY, symbol="take",
        about="The player takes from other players, or from the pot.",
        example="{amount: 10, from: richest}. For coins from the bank, write gain.",
    ),
    *_transfers(
        "pay", ("player", "to"), "penalty", *_ANY, symbol="pay",
        about="The player pays other players, or the pot. One shield goes instead.",
        example="{amount: 10, to: others}. For coins to the bank, write lose.",
    ),
    _count(
        "shield", "none", "shield", "The player gains this many shields. Each stops one penalty.",
        unit="shield", sides=("bank", "player"), in_for=True,
        idle_without_coins="gives a shield against penalties",
    ),
    Form(
        "claim", "claim", e.Claim, (), "none", "claim",
        "The player becomes the owner of this space, whoever was. Its level stays.", word="here",
    ),
    Form(
        "upgrade", "upgrade", e.Upgrade, (Field("levels", "count"),), "none", "upgrade",
        "The level of this space rises by this many.", placeholder="levels", unit="level",
    ),
    Form(
        "free", "free", e.Free, (), "none", "free",
        "This space has no owner any more, and level 0.", word="here",
    ),
    Form(
        "relocate", "relocate", e.Relocate, (Field("marker", "marker"),), "none", "marker",
        "The marker with this id moves, by even chance, to another of its spaces.",
    ),
    Form(
        "contest", "contest", e.Compete, (Field("contest", "contest"),), "none", "contest",
        "The app runs the contest with this id among all who are still in, for its prizes.",
    ),
    Form("win", "win", e.Win, (), "end", "win", "The player wins at once.", word="now"),
    Form(
        "retire", "retire", e.Retire, (), "end", "retire",
        "The player leaves the board, keeps all that they have, and is ranked at the end.",
        word="now",
    ),
)  # fmt: skip

BY_TYPE = {form.type: form for form in FORMS}
BY_KEY = {form.key: tuple(other for other in FORMS if other.key == form.key) for form in FORMS}


def written_form(key: str, value: Any) -> Form:
    """Return the form of an effect that fits the schema."""
    for form in BY_KEY.get(key, ()):
        if form.fits(value):
            return form
    raise LookupError(f"rulesc/model/forms.py has no form for {key}: {value!r}")


def form_of(effect: e.Effect) -> Form:
    return BY_TYPE[effect.type]


def sides_of(effect: e.Effect) -> tuple[str, str]:
    """Return who gives and who receives: the bank, the pot, the player, or a word for others."""
    sides, party = form_of(effect).sides, getattr(effect, "party", None)
    assert sides
    giver, receiver = (str(party) if side in ("from", "to") else side for side in sides)
    return giver, receiver


def can_chain(effect: e.Effect) -> bool:
    """Say whether an effect is, or holds, a move after which `chain` decides."""
    match flow := form_of(effect).flow:
        case "move" | "move_by" | "move_any" | "advance" | "jump":
            return effect != e.Move(0)
        case "pick" | "test" | "if":
            return any(can_chain(inner) for held in e.lists_in(effect) for inner in held)
        case "none" | "swap" | "for" | "draw" | "spin" | "again" | "wait" | "end":
            return False
    assert_never(flow)


def keys_holding(*holds: Holds) -> frozenset[str]:
    """Return the keys of a rules file whose value is one of these."""
    return frozenset(
        field.key or form.key for form in FORMS for field in form.fields if field.holds in holds
    )
