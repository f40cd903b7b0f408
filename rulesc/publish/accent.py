"""The page's colours, from one accent. Each keeps its hue, and moves until it can be read."""

import colorsys

Colour = tuple[float, float, float]

_BLACK, _WHITE = "#000000", "#ffffff"
# In rules.css, --glow is the ground on which text has the least contrast, in either scheme.
_LIGHT_GROUND, _DARK_GROUND = "#fbe7ac", "#453d1e"
_READABLE = 4.6
_DARK_COVER = 10


def accent_css(accent: str) -> str:
    """`accent` is written as #rrggbb."""
    on_light = _moved(accent, 0, _LIGHT_GROUND, _READABLE)
    on_dark = _moved(accent, 1, _DARK_GROUND, _READABLE)
    on_cover = ink_on(accent)
    edge = _moved(accent, 1 if on_cover == _WHITE else 0, accent, 2)
    dark_cover = _moved(accent, 0, _WHITE, _DARK_COVER)
    return f"""
/* The accent in rulesc.yaml */
:root {{ --accent: {on_light}; --link: {on_light}; --title: {on_light}; --gold: {on_light}; }}
@media screen {{
  :root {{ --cover: {accent}; --on-cover: {on_cover}; --title: {on_cover}; --gold: {edge}; }}
}}
@media screen and (prefers-color-scheme: dark) {{
  :root {{
    --cover: {dark_cover}; --on-cover: {_WHITE}; --title: {_WHITE};
    --gold: {on_dark}; --accent: {on_dark}; --link: {on_dark};
  }}
}}
"""


def ink_on(ground: str) -> str:
    """Return black or white, whichever reads better. That is at least 4.5 to 1."""
    return max(_WHITE, _BLACK, key=lambda ink: _contrast(ink, ground))


def _moved(colour: str, toward: int, ground: str, contrast: float) -> str:
    """Darken (toward 0) or lighten (toward 1) just enough to stand out from `ground`."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    steps = (
        _written(colorsys.hls_to_rgb(hue, lightness + (toward - lightness) * n / 100, saturation))
        for n in range(101)
    )
    return next(step for step in steps if _contrast(step, ground) >= contrast)


def _contrast(one: str, other: str) -> float:
    """The ratio that WCAG 2 defines."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else float(((c + 0.055) / 1.055) ** 2.4)
        for c in _channels(colour)
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _channels(colour: str) -> Colour:
    digits = colour[1:]
    red, green, blue = bytes.fromhex(digits if len(digits) == 6 else "".join(2 * d for d in digits))
    return red / 255, green / 255, blue / 255


def _written(colour: Colour) -> str:
    return "#" + bytes(round(channel * 255) for channel in colour).hex()
