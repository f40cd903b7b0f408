"""What the picture of a wheel shows. The template wheel.html draws it, around (0, 0)."""

import math
import unicodedata
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from rulesc.model.game import Tile, Wheel
from rulesc.model.language import ENGLISH, Language
from rulesc.publish.fallback import has_marks
from rulesc.publish.symbols import tile_kind
from rulesc.text import as_english, unmarked
from rulesc.words.chances import chances, percent
from rulesc.words.phrases import page as ph

_RIM, _HUB = 150, 24
_CHANCE_AT, _NUMBER_AT = 133, 163
_NAME_ENDS, _NAME_ALONE_ENDS = 116, 143
# The room that text takes, at the sizes that rules.css gives it.
_LINE, _LETTER, _DIGIT, _NUMBER = 14, 8, 8, 24
_FEWEST_LETTERS = 4


class Label(NamedTuple):
    role: str
    """`name`, `chance` or `number`."""
    text: str
    transform: str
    anchor: str = "middle"


class Slice(NamedTuple):
    kind: str
    title: str
    path: str
    labels: tuple[Label, ...]


class WheelPicture(NamedTuple):
    name: str
    slices: tuple[Slice, ...]
    is_numbered: bool
    """Whether some name does not fit, so that numbers lead from the picture to the entries."""
    language: Language


def wheel_picture(wheel: Wheel, language: Language = ENGLISH) -> WheelPicture:
    """The wedges run clockwise from the top."""
    shares = list(chances(wheel).values())
    edges = [float(sum(shares[:index])) * math.tau for index in range(len(shares) + 1)]
    names = [language.written("wedge-name", str(wedge.name)) for wedge in wheel.wedges]
    wedges = zip(wheel.wedges, names, shares, edges, edges[1:], strict=False)
    slices = [_slice(language, *wedge) for wedge in wedges]
    is_numbered = any(
        not any(label.text == name for label in each.labels)
        for name, each in zip(names, slices, strict=True)
    )
    numbers = _numbers(language, edges) if is_numbered else {}
    for index, label in numbers.items():
        slices[index] = slices[index]._replace(labels=(*slices[index].labels, label))
    return WheelPicture(
        language.written("wheel-name", wheel.name), tuple(slices), is_numbered, language
    )


def _slice(
    language: Language, wedge: Tile, name: str, share: Fraction, start: float, end: float
) -> Slice:
    middle, angle, chance = (start + end) / 2, end - start, percent(share, language)
    # One arc cannot draw a whole circle.
    arcs = "".join(f"A{_RIM} {_RIM} 0 0 1 {_point(to, _RIM)}" for to in (middle, end))
    path = ("M" if share == 1 else "M0 0L") + f"{_point(start, _RIM)}{arcs}Z"
    labels, ends = [], _NAME_ALONE_ENDS
    if angle * _CHANCE_AT >= len(chance) * _DIGIT + 6:
        turn = math.degrees(middle) - (180 if math.cos(middle) < 0 else 0)
        labels.append(Label("chance", chance, _placed(middle, _CHANCE_AT, turn)))
        ends = _NAME_ENDS
    if fitted := _fitted(name, (ends - max(_HUB, _LINE / angle)) / _LETTER):
        turn, anchor = (-90, "end") if middle <= math.pi else (90, "start")
        labels.append(
            Label("name", fitted, _placed(middle, ends, math.degrees(middle) + turn), anchor)
        )
    title = language.say(ph.LABELLED, label=name, value=chance)
    return Slice(tile_kind(wedge), title, path, tuple(labels))


def _numbers(language: Language, edges: list[float]) -> dict[int, Label]:
    """Number as many wedges as leave the numbers apart."""
    middles = [(start + end) / 2 for start, end in pairwise(edges)]
    labels, gap, last = {}, _NUMBER / _NUMBER_AT, -math.inf
    for index, middle in enumerate(middles):
        if last + gap <= middle <= middles[0] + math.tau - gap:
            labels[index] = Label(
                "number", language.number(index + 1), _placed(middle, _NUMBER_AT, 0)
            )
            last = middle
    return labels


def _fitted(name: str, room: float) -> str:
    """Return as much of a name as fits in `room` ordinary letters, or nothing if that is little."""
    if has_marks(name):
        return as_english(_fitted(unmarked(name), room))
    if sum(map(_width, name)) <= room:
        return name
    kept = ""
    for letter in name:
        if sum(map(_width, kept + letter)) > room - 1.5:
            break
        kept += letter
    return f"{kept.rstrip()}\u2026" if room >= _FEWEST_LETTERS else ""


def _width(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw":
        return 1.8
    return 0.6 if letter in " fijlrt.,'" else 1.3 if letter.isupper() else 1.1


def _placed(angle: float, radius: float, turn: float) -> str:
    return f"translate({_point(angle, radius)}) rotate({turn:z.1f})"


def _point(angle: float, radius: float) -> str:
    return f"{radius * math.sin(angle):z.2f} {-radius * math.cos(angle):z.2f}"
