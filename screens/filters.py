"""Adapts sheets and dialogs to the terminal at hand. A canvas does that for itself, with the same measures."""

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
_CUBE = (0, 95, 135, 175, 215, 255)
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
        paper = style.bgcolor.get_truecolor()
        wanted = _CONTRAST_ON_LIGHT if luminance(paper) > 0.2 else _CONTRAST_ON_DARK
        return style + Style(color=Color.from_triplet(legible(style.color.get_truecolor(), paper, wanted)))


class ColoursOf256(Restyle):
    def restyle(self, style: Style, pixels: bool) -> Style:
        colours = (
            Color.from_ansi(nearest_of_256(each.triplet)) if each and each.triplet else each
            for each in (style.color, style.bgcolor)
        )
        return style + Style.from_color(*colours)


class SixteenColours(Restyle):
    """Maps by hue, since the nearest colour would merge players and lose text in its background."""

    def restyle(self, style: Style, pixels: bool) -> Style:
        paper = by_hue(style.bgcolor, 0.95) if style.bgcolor else None
        brightest = 0.95 if pixels else 0.7
        ink = by_hue(style.color, brightest) if style.color else None
        if not pixels and ink is not None and paper is not None:
            ink = legible_of_16(ink, paper)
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


def legible(ink: ColorTriplet, paper: ColorTriplet, contrast: float) -> ColorTriplet:
    """The ink, darkened or lightened until it has this contrast with the paper."""
    ground = luminance(paper)
    goal = 0 if ground > 0.2 else 255
    for _ in range(16):
        low, high = sorted((luminance(ink), ground))
        if (high + 0.05) / (low + 0.05) >= contrast:
            break
        ink = ColorTriplet(*(round(part + (goal - part) * 0.15) for part in ink))
    return ink


def legible_of_16(ink: int | None, paper: int) -> int:
    """The ink if it can be read on this paper, and else black or white."""
    if paper == 0:
        return 15 if ink is None else ink or 8
    if paper in (7, 15):
        return 0 if ink in (None, 7, 15, 11, 3) or (ink == 8 and paper == 7) else (ink or 0) % 8
    if paper == 8:
        return 15 if ink in (None, 0, 7, 8) else (ink or 0) | 8
    pale = paper in (2, 3, 6, 9, 10, 11, 13, 14)
    if pale:
        return 0
    return 11 if ink == 11 else 15


@lru_cache(4096)
def nearest_of_256(colour: ColorTriplet) -> int:
    """The nearer of the colour cube's entry and the grey ramp's. Rich's own choice is poor for dark colours."""
    steps = [min(range(6), key=lambda step: abs(_CUBE[step] - part)) for part in colour]
    grey = max(0, min(23, round((sum(colour) / 3 - 8) / 10)))
    from_cube = sum((_CUBE[step] - part) ** 2 for step, part in zip(steps, colour, strict=True))
    from_grey = sum((8 + 10 * grey - part) ** 2 for part in colour)
    return 232 + grey if from_grey < from_cube else 16 + 36 * steps[0] + 6 * steps[1] + steps[2]


def luminance(colour: ColorTriplet) -> float:
    return float(
        sum(share * part**2.2 for share, part in zip((0.2126, 0.7152, 0.0722), colour.normalized, strict=True))
    )


def by_hue(colour: Color, bright_from: float) -> int:
    if colour.type == ColorType.STANDARD:
        return colour.number or 0
    hue, saturation, value = colorsys.rgb_to_hsv(*colour.get_truecolor().normalized)
    if value < 0.24:
        return 0
    if saturation < 0.25:
        if value < 0.5:
            return 8
        return 7 if value < 0.9 else 15
    return next(number for end, number in _HUES if hue * 360 < end) + 8 * (value >= bright_from)
