"""The foot of the table: one line that asks, the options that have no body, the lines that explain, and the keys."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from textual.geometry import Region

from screens.canvas.canvas import Canvas
from screens.canvas.paint import BAR, FAINT, GOLD, LIT, MUTED, SLATE, SLOT, Paint, as_ground, owner
from screens.canvas.words import Words, bold, fitting, say, spaced, width_of, wrap
from screens.widgets.scene import Offer, Scene

ROWS = 4
"""What it always takes. A long text or a long list of options makes it taller."""
_DETAIL_ROWS = 2


class Key(NamedTuple):
    name: str
    cap: str
    does: str
    spare: bool = False
    """It gives way to the legend."""


class Button(NamedTuple):
    place: str
    digit: str
    label: str
    lit: bool
    blocked: bool

    @property
    def words(self) -> Words:
        if self.lit:
            return say(bold(f"▸{self.digit} {self.label} " if self.digit else f"▸{self.label} "))
        return say(" ", self.digit and GOLD(f"{self.digit} "), FAINT(self.label) if self.blocked else self.label, " ")


def button(scene: Scene[Any, Any], at: int, offer: Offer) -> Button:
    return Button(f"offer:{at}", scene.digit(offer), offer.choice.label, offer is scene.lit, offer.option is None)


def detail_lines(parts: Sequence[Words], width: int) -> Sequence[Words]:
    """The first part, and each later one for which the usual rows have room."""
    said, *more = parts or [()]
    for part in more:
        if part and len(wrap(longer := spaced((said, part), MUTED("  ·  ")), width)) <= _DETAIL_ROWS:
            said = longer
    return wrap(said, width)


def draw(
    canvas: Canvas,
    scene: Scene[Any, Any],
    buttons: Sequence[Button],
    detail: Sequence[Words],
    keys: Sequence[Key],
    legend: Words,
) -> int:
    """Gives its first row."""
    width, lines = canvas.width, detail_lines(detail, canvas.width - 2)
    seat, text = scene.prompt.seat, scene.prompt.text
    name = "" if seat is None else f"{owner(seat).mark} {scene.view.everyone[seat]}"
    ground = SLOT if seat is None else owner(seat).paint
    # A text that is too long takes the keys' row first, and only then rows of the board.
    lines = lines[: _DETAIL_ROWS + 1] if scene.moving else lines[: canvas.height // 2]
    top = canvas.height - max(_DETAIL_ROWS + 1, len(lines))
    canvas.fill(0, top, width, canvas.height - top, BAR)
    for row, line in enumerate(lines, top):
        canvas.write(1, row, line)
    if len(lines) <= _DETAIL_ROWS:
        canvas.put(key_row(tuple(keys), legend, width), 0, canvas.height - 1)
    asking = _asking(say(bold(name), name and " ", bold(text)), ground, tuple(buttons), width, top - 4)
    return canvas.put(asking, 0, top - asking.height).y


def draw_footnote(canvas: Canvas, note: Words, detail: Sequence[Words]) -> None:
    """At the end of the last row that explains, if that leaves room."""
    row, room = canvas.height - 2, canvas.width - 2
    taken = sum(map(width_of, detail_lines(detail, room)[_DETAIL_ROWS - 1 :]))
    canvas.write(1, row, fitting(room - taken - 2, note), width=room, align="right")


@lru_cache(16)
def _asking(prompt: Words, ground: Paint, buttons: tuple[Button, ...], width: int, tallest: int) -> Canvas:
    lines, widths = wrap(prompt, width - 2) or [()], [width_of(each.words) for each in buttons]
    inline = len(lines) == 1 and width_of(prompt) + sum(widths) + len(widths) + 3 <= width
    spots = _in_a_row(widths, width) if inline else _in_columns(widths, width, len(lines))
    if (height := max([len(lines), *(spot.bottom for spot in spots)])) > tallest:
        lit = next((spot.y for spot, each in zip(spots, buttons, strict=True) if each.lit), 0)
        shift = min(max(0, lit - tallest + 2), height - tallest)
        spots, height = [spot.translate((0, -shift)) for spot in spots], tallest
    picture = Canvas(width, height, SLATE)
    picture.place("dock", picture.region)
    for each, spot in zip(buttons, spots, strict=True):
        picture.fill(*spot, LIT if each.lit else as_ground(SLATE))
        picture.write(spot.x, spot.y, each.words)
    picture.fill(0, 0, min([width, *(spot.x for spot in spots if inline)]) - bool(inline and spots), len(lines), ground)
    for row, line in enumerate(lines):
        picture.write(1, row, line)
    for each, spot in zip(buttons, spots, strict=True):
        picture.place(each.place, spot)
    return picture


def _in_a_row(widths: Sequence[int], width: int) -> list[Region]:
    x, spots = width - sum(widths) - len(widths) + 1, []
    for wide in widths:
        spots.append(Region(x, 0, wide, 1))
        x += wide + 1
    return spots


def _in_columns(widths: Sequence[int], width: int, top: int) -> list[Region]:
    """In reading order, so that the digits are too."""
    wide = min(width - 1, max(widths, default=1))
    across = max(1, (width - 1) // (wide + 1))
    return [Region(1 + at % across * (wide + 1), top + at // across, wide, 1) for at in range(len(widths))]


@lru_cache(32)
def key_row(keys: tuple[Key, ...], legend: Words, width: int) -> Canvas:
    """A click on a key presses it. The last keys give way where room is short, and before most the legend."""
    row, x = Canvas(width, 1, BAR), 1
    for key in keys:
        if key.spare and x + len(f"{key.cap} {key.does}  ") + width_of(legend) >= width:
            continue
        said = say(GOLD(key.cap, True), MUTED(f" {key.does}"))
        if x + width_of(said) <= width:
            row.place(f"press:{key.name}", Region(x, 0, width_of(said), 1))
            x = row.write(x, 0, said) + 2
    row.write(x, 0, fitting(width - x, legend, legend[-1:]), width=width - x - (width > 80), align="right")
    return row
