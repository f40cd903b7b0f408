"""The chance of each wedge of a wheel, as a player reads it."""

from decimal import Decimal
from fractions import Fraction

from rulesc.model.game import Wheel
from rulesc.model.language import ENGLISH, Language
from rulesc.words.phrases import rules as ph


def chances(wheel: Wheel) -> dict[str, Fraction]:
    total = sum(wedge.weight for wedge in wheel.wedges)
    return {str(wedge.id): Fraction(wedge.weight, total) for wedge in wheel.wedges}


def percent(chance: Fraction, language: Language = ENGLISH) -> str:
    """Give three figures, or as many as keep what is not certain from reading as 100%."""
    roundings = (Decimal(f"{float(chance * 100):.{figures}g}") for figures in range(3, 16))
    shown = next(rounded for rounded in roundings if rounded < 100 or chance == 1)
    return language.say(ph.PERCENT, percent=language.number(shown))


def odds(chance: Fraction, language: Language = ENGLISH) -> str:
    ways, total = map(language.number, chance.as_integer_ratio())
    return language.say(ph.ODDS, ways=ways, total=total)
