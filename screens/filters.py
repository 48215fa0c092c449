"""Adapts everything drawn to the terminal at hand, so that no board needs to."""

import colorsys
from abc import abstractmethod
from functools import lru_cache

from rich.color import Color, ColorType
from rich.color_triplet import ColorTriplet
from rich.segment import Segment
from rich.style import Style
from textual.color import Color as TextualColor
from textual.filter import LineFilter

from screens.glyphs import to_ascii
from screens.palette import CURSOR, FAINT, MUTED

_PIXELS = frozenset("▀▄█▌▐")
_CURSOR, _GREYS = Color.parse(CURSOR).triplet, (Color.parse(MUTED).triplet, Color.parse(FAINT).triplet)
_CONTRAST_ON_LIGHT, _CONTRAST_ON_DARK = 4.0, 6.5
# Where each of the terminal's hues ends, in degrees, with its ANSI number.
_HUES = ((25, 1), (70, 3), (172, 2), (207, 6), (262, 4), (340, 5), (361, 1))


class AsciiGlyphs(LineFilter):
    def apply(self, segments: list[Segment], background: TextualColor) -> list[Segment]:
        return [Segment(to_ascii(text), style) for text, style, _ in segments]


class Restyle(LineFilter):
    def __init__(self) -> None:
        super().__init__()
        self._cached = lru_cache(4096)(self.restyle)

    @abstractmethod
    def restyle(self, style: Style, pixels: bool) -> Style:
        """`pixels` is true of block characters, whose two colours need no contrast."""

    def apply(self, segments: list[Segment], background: TextualColor) -> list[Segment]:
        return [Segment(text, style and self._cached(style, text[:1] in _PIXELS)) for text, style, _ in segments]


class Legible(Restyle):
    """Darkens or lightens ink until it can be read on its background."""

    def restyle(self, style: Style, pixels: bool) -> Style:
        if pixels or not style.color or not style.bgcolor:
            return style
        ink, paper = style.color.get_truecolor(), _luminance(style.bgcolor.get_truecolor())
        goal, wanted = (0, _CONTRAST_ON_LIGHT) if paper > 0.2 else (255, _CONTRAST_ON_DARK)
        for _ in range(16):
            low, high = sorted((_luminance(ink), paper))
            if (high + 0.05) / (low + 0.05) >= wanted:
                break
            ink = ColorTriplet(*(round(part + (goal - part) * 0.15) for part in ink))
        return style + Style(color=Color.from_triplet(ink))


class SixteenColours(Restyle):
    """Maps by hue, since the nearest colour would merge players and lose text in its background."""

    def restyle(self, style: Style, pixels: bool) -> Style:
        paper = _by_hue(style.bgcolor, 0.95) if style.bgcolor else None
        ink = _by_hue(style.color, 0.95 if pixels else 0.7) if style.color else None
        if not pixels and ink is not None and paper is not None:
            if paper == 0 and ink == 0:
                ink = 8
            elif paper in (7, 15) and ink in (7, 15):
                ink = 0
            elif paper not in (0, 7, 15) and (ink % 8 == paper % 8 or ink in (7, 8)):
                ink = 0 if paper % 8 in (2, 3, 6) else 15
        colours = (
            None if number is None else Color(str(number), ColorType.STANDARD, number) for number in (ink, paper)
        )
        return style + Style.from_color(*colours)


class NoColour(Restyle):
    """Keeps the cursor as reverse video and greyed text as dim."""

    def restyle(self, style: Style, pixels: bool) -> Style:
        lit = style.bgcolor is not None and style.bgcolor.triplet == _CURSOR
        grey = not lit and style.color is not None and style.color.triplet in _GREYS
        return style.without_color + Style(reverse=lit or None, dim=grey or None)


def _luminance(colour: ColorTriplet) -> float:
    return float(
        sum(share * part**2.2 for share, part in zip((0.2126, 0.7152, 0.0722), colour.normalized, strict=True))
    )


def _by_hue(colour: Color, bright_from: float) -> int:
    hue, saturation, value = colorsys.rgb_to_hsv(*colour.get_truecolor().normalized)
    if value < 0.24:
        return 0
    if saturation < 0.25:
        return 8 if value < 0.5 else 7 if value < 0.9 else 15
    return next(number for end, number in _HUES if hue * 360 < end) + 8 * (value >= bright_from)
