"""The chance of each wedge of a wheel, as a player reads it."""

from decimal import Decimal
from fractions import Fraction

from rulesc.model.game import Wheel
from rulesc.words.english import number

PERCENT = "{percent}%"
ODDS = "{ways} in {total}"


def chances(wheel: Wheel) -> dict[str, Fraction]:
    total = sum(wedge.weight for wedge in wheel.wedges)
    return {str(wedge.id): Fraction(wedge.weight, total) for wedge in wheel.wedges}


def percent(chance: Fraction) -> str:
    """Give three figures, or as many as keep what is not certain from reading as 100%."""
    roundings = (Decimal(f"{float(chance * 100):.{figures}g}") for figures in range(3, 16))
    shown = next(rounded for rounded in roundings if rounded < 100 or chance == 1)
    return PERCENT.format(percent=f"{shown:f}")


def odds(chance: Fraction) -> str:
    return ODDS.format(ways=number(chance.numerator), total=number(chance.denominator))
