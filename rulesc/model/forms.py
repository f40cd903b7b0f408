"""The table of the effects: all that is known of each without playing it.

Every other list of effects derives from this one. What an effect does is the engine's to say.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, Literal, NamedTuple, TypeAlias, assert_never

from rulesc.model import effects as e
from rulesc.model.scaling import Scaling

Holds: TypeAlias = Literal[
    "amount", "percent", "counted", "count", "steps", "space", "tagged", "faces", "who", "tests",
    "die", "deck", "wheel", "app_id", "effects", "options",
]  # fmt: skip
"""What a field holds. An amount is scaled, and options are lists of effects."""

Flow: TypeAlias = Literal[
    "none", "move", "move_by", "move_any", "advance", "jump", "swap",
    "draw", "spin", "pick", "test", "if", "for", "again", "wait",
]  # fmt: skip
"""How an effect moves the piece, or decides what runs next."""

Side: TypeAlias = Literal["bank", "player", "everyone", "from", "to"]
"""Who gives or receives. "from" and "to" are keys under which the rules name the party."""

IDS: tuple[Holds, ...] = ("die", "deck", "wheel", "app_id")


class Field(NamedTuple):
    name: str
    """Its key in the bundle."""
    holds: Holds
    key: str | None = None
    """Its key within the effect's value in a rules file. With none, it is that whole value."""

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
    flow: Flow
    symbol: str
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
    def nests(self) -> bool:
        return "effects" in self.holds or "options" in self.holds

    def written(self, value: Any) -> Iterator[tuple[Field, Any]]:
        """Yield each field of a written value. A list of effects that is left out is empty."""
        for field in self.fields:
            if field.key is None:
                yield field, value
            elif field.key in value or field.holds == "effects":
                yield field, value.get(field.key, [])

    def held(self, holds: Holds, value: Any) -> list[Any]:
        """Return what a written value has in its fields of one kind."""
        if holds not in self.holds:
            return []
        if len(self.fields) == 1 and self.fields[0].key is None:
            return [value]
        return [held for field, held in self.written(value) if field.holds == holds]


def _transfers(
    key: Any, sides: tuple[Side, Side], scaling: Scaling, *others: Holds, **facts: Any
) -> Iterator[Form]:
    """Yield the forms of one way for things to change hands: `others`, then a listed amount."""
    party = tuple(Field(side, "who", side) for side in sides if side in ("from", "to"))
    inner = "amount" if party else None

    def amount_of(value: Any) -> Any:
        return value.get(inner) if inner and isinstance(value, dict) else value

    facts |= {"sides": sides, "gives": sides[1] != "bank", "takes_coins": sides[0] != "bank"}
    facts |= {"flow": "none", "placeholder": "amount", "unit": "coin", "needs_coins": True}
    of_percent: dict[str, Any] = facts | {"placeholder": "percent", "unit": None}
    of_counter: dict[str, Any] = facts | {"placeholder": "counter", "unit": None}
    of_counter |= {"needs_coins": False, "takes_coins": False}
    if "percent" in others:
        yield Form(
            key,
            f"{key}_percent",
            partial(e.PercentTransfer, key),
            (Field("percent", "percent", inner), *party),
            fits=lambda value: isinstance(amount_of(value), str),
            also_requires=("percent",),
            **of_percent,
        )
    if "counted" in others:
        yield Form(
            key,
            f"{key}_counter",
            partial(e.CounterTransfer, key),
            (Field("counter", "counted", inner), *party),
            fits=lambda value: isinstance(amount_of(value), dict),
            also_requires=("counters",),
            **of_counter,
        )
    fields = (Field("amount", "amount", inner), *party)
    yield Form(key, key, partial(e.Transfer, key), fields, scaling=scaling, **facts)


def _move_word(word: str, make: Callable[[], e.Effect]) -> Form:
    return Form(
        "move",
        f"move_{word}",
        make,
        (),
        flow="move_any",
        symbol="forward",
        fits=lambda value: value == word,
        also_requires=(f"move:{word}",),
    )


def _count(type: Literal["shield", "go_again", "skip_turns"], flow: Flow, **facts: Any) -> Form:
    fields = (Field("count", "count"),)
    return Form(type, type, partial(e.Count, type), fields, flow, placeholder="count", **facts)


_ANY: tuple[Holds, ...] = ("percent", "counted")

FORMS = (
    _move_word("rolled", e.MoveRolled),
    _move_word("again", e.MoveAgain),
    Form(
        "move",
        "move",
        e.Move,
        (Field("spaces", "steps"),),
        flow="move",
        symbol="forward",
        placeholder="spaces",
        unit="space",
        in_for=True,
    ),
    Form("move_by", "move_by", e.MoveBy, (Field("die", "die"),), flow="move_by", symbol="roll"),
    Form(
        "go_to",
        "go_to",
        e.GoTo,
        (Field("space", "space"),),
        flow="jump",
        symbol="jump-forward",
        placeholder="space",
        in_for=True,
    ),
    Form("draw", "draw", e.Draw, (Field("deck", "deck"),), flow="draw", symbol="draw"),
    _count("go_again", flow="again", symbol="again", unit="turn"),
    _count("skip_turns", flow="none", symbol="skip", unit="turn", in_for=True),
    Form(
        "choice", "choice", e.Choice, (Field("options", "options"),), flow="pick", symbol="choice"
    ),
    Form(
        "advance_to",
        "advance_to",
        e.AdvanceTo,
        (Field("space", "space"),),
        flow="advance",
        symbol="forward",
        fits=lambda value: isinstance(value, int) or value == "start",
    ),
    Form(
        "advance_to",
        "advance_to_tag",
        e.AdvanceToTag,
        (Field("place", "tagged"),),
        flow="advance",
        symbol="forward",
    ),
    Form("swap", "swap", e.Swap, (Field("who", "who"),), flow="swap", symbol="swap"),
    Form("spin", "spin", e.Spin, (Field("wheel", "wheel"),), flow="spin", symbol="spin"),
    Form("wait", "wait", e.Wait, (), flow="wait", symbol="wait"),
    Form("app_effect", "app_effect", e.AppEffect, (Field("id", "app_id"),), "none", symbol="app"),
    Form(
        "for",
        "for",
        e.For,
        (Field("who", "who", key="who"), Field("do", "effects", key="do")),
        flow="for",
        symbol="others",
    ),
    Form(
        "if",
        "if",
        e.If,
        (
            Field("tests", "tests"),
            Field("then", "effects", key="then"),
            Field("else", "effects", key="else"),
        ),
        flow="if",
        symbol="if",
    ),
    Form(
        "roll",
        "roll_remember",
        e.RollOnly,
        (Field("die", "die"),),
        flow="none",
        symbol="roll",
        fits=lambda value: not isinstance(value, dict),
        also_requires=("roll:remember",),
    ),
    Form(
        "roll",
        "roll",
        e.Roll,
        (
            Field("die", "die", key="die"),
            Field("needs", "faces", key="needs"),
            Field("then", "effects", key="then"),
            Field("else", "effects", key="else"),
        ),
        flow="test",
        symbol="roll",
    ),
    *_transfers(
        "gain", ("bank", "player"), "reward", *_ANY, symbol="gain", opposite="lose", in_for=True
    ),
    *_transfers("everyone_gains", ("bank", "everyone"), "reward", symbol="gain"),
    *_transfers(
        "lose", ("player", "bank"), "penalty", *_ANY, symbol="lose", opposite="gain", in_for=True
    ),
    *_transfers(
        "spend", ("player", "bank"), "cost", "counted", symbol="lose", opposite="gain", is_cost=True
    ),
    *_transfers("take", ("from", "player"), "reward", *_ANY, symbol="take"),
    *_transfers("pay", ("player", "to"), "penalty", *_ANY, symbol="pay"),
    _count(
        "shield",
        flow="none",
        symbol="shield",
        unit="shield",
        sides=("bank", "player"),
        in_for=True,
        idle_without_coins="gives a shield against penalties",
    ),
)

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
        case "none" | "swap" | "for" | "draw" | "spin" | "again" | "wait":
            return False
    assert_never(flow)


def keys_holding(*holds: Holds) -> frozenset[str]:
    """Return the keys of a rules file whose value is one of these."""
    return frozenset(
        field.key or form.key for form in FORMS for field in form.fields if field.holds in holds
    )
