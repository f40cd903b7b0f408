"""The colour and the icon that a designer gives a tile, as a page draws them."""

from typing import NamedTuple
from unicodedata import category, east_asian_width

from rulesc.model.game import Tile
from rulesc.publish.accent import ink_on

_JOINER = "\u200d"
_ROOM, _LARGEST, _SMALLEST = 26, 18, 10


class Look(NamedTuple):
    colour: str | None
    icon: str | None

    @property
    def ink(self) -> str | None:
        return self.colour and ink_on(self.colour)

    @property
    def size(self) -> int:
        return max(_SMALLEST, min(_LARGEST, int(_ROOM / self._ems)))

    @property
    def is_squeezed(self) -> bool:
        return self._ems * self.size > _ROOM

    @property
    def _ems(self) -> float:
        """About how wide the icon is. A joined emoji is as wide as its first part."""
        icon = self.icon or ""
        drawn = (
            letter
            for before, letter in zip(f" {icon}", icon, strict=False)
            if before != _JOINER and category(letter) not in ("Mn", "Me", "Cf", "Sk")
        )
        return sum(1.15 if east_asian_width(letter) == "W" else 0.7 for letter in drawn) or 1


def look_of(tile: Tile | None) -> Look | None:
    if tile is None or not (tile.colour or tile.icon):
        return None
    return Look(tile.colour and tile.colour.strip(), tile.icon)
