"""Everything that rulesc itself tells a player. Each module's docstring guides its translators.

A placeholder that is named in `NOUNS` stands for one of the game's own nouns. Gender and case
cannot be glued on, so the noun is put in first, and the phrase is then translated whole.
"""

from collections.abc import Mapping
from typing import Any

from rulesc.model.language import Phrase

NOUNS: dict[str, tuple[Mapping[str, str], ...]] = {
    "one": ({"one": "coin", "many": "coins"},),
    "many": ({"one": "coin", "many": "coins"},),
    "card": ({"card": "card"},),
    "take_turn": ({"take_turn": "roll"},),
    "die": ({"die": "the die"}, {"die": "the dice"}, {"die": "the two dice"}),
    "shape": ({"shape": "ring"}, {"shape": "track"}),
    "wheel": (),
    "tag": (),
    "old_noun": (),
    "new_noun": (),
}
"""Each with the nouns of a game that names nothing itself, which rulesc's catalogues hold."""

RANKED = (*NOUNS["many"], {"one": "owned space", "many": "owned spaces"})
"""What such a game can rank its players by."""


def counted(text: str, **more: Any) -> Phrase:
    """Return a phrase in whose plural only the {noun} changes."""
    return Phrase(text.replace("{noun}", "{one}"), text.replace("{noun}", "{many}"), **more)
