"""Tracks: a lane of spaces, with the players' markers standing on it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from screens.canvas.canvas import Canvas
from screens.canvas.paint import SLATE, Owner, Paint, mix, owner
from screens.canvas.words import Words, bold


class Space(NamedTuple):
    ground: Paint
    label: Words = ()
    place: str = ""


class Track(NamedTuple):
    """Where a lane lies, and how large each of its spaces is."""

    x: int
    y: int
    wide: int
    high: int = 1
    gap: int = 0
    headroom: int = 0
    """Rows above the lane into which markers that share a space may be stacked."""
    heads: bool = False
    """There is a clear row above the lane, so markers have heads, like pawns."""

    def space(self, number: int) -> Region:
        return Region(self.x + number * (self.wide + self.gap), self.y, self.wide, self.high)

    def draw(self, canvas: Canvas, spaces: Sequence[Space]) -> Region:
        return canvas.put(_lane(tuple(spaces), self.wide, self.high, self.gap), self.x, self.y)

    def stand(self, canvas: Canvas, name: str, spaces: Mapping[int, int]) -> None:
        """Stands each seat's marker on its space. Those that share one share its room."""
        for number in set(spaces.values()):
            seats = [seat for seat, at in spaces.items() if at == number]
            for seat, spot in zip(
                seats, _shared(self.space(number).grow((self.headroom, 0, 0, 0)), len(seats)), strict=True
            ):
                canvas.piece(f"{name}:{seat}", marker(owner(seat), spot.width, self.heads), spot.x, spot.y - self.heads)

    def ghost(self, canvas: Canvas, seat: int, number: int) -> None:
        """Where the lit option would put a seat's marker."""
        space = self.space(number)
        canvas.piece(f"ghost:{space}", _ghost(owner(seat), space.width), space.x, space.y)


def _shared(space: Region, count: int) -> list[Region]:
    """A lone marker leaves the space's label in sight, if the space has two rows."""
    across = -(-count // min(space.height, count))
    wide = max(1, space.width // across)
    spots = (divmod(at, across) for at in range(count))
    return [Region(space.x + column * wide, space.bottom - 1 - row, wide, 1) for row, column in spots]


@lru_cache(256)
def _lane(spaces: tuple[Space, ...], wide: int, high: int, gap: int) -> Canvas:
    lane = Canvas(len(spaces) * (wide + gap) - gap, high)
    for number, space in enumerate(spaces):
        region = Track(0, 0, wide, high, gap).space(number)
        lane.fill(*region, space.ground)
        lane.paragraph(region.x, 0, wide, space.label, align="centre")
        if space.place:
            lane.place(space.place, region)
    return lane


@lru_cache(128)
def marker(whose: Owner, width: int, head: bool = False) -> Canvas:
    picture, shoulder = Canvas(width, 1 + head), (width + 1) // 4
    picture.fill(shoulder, 0.5, width - 2 * shoulder, 0.5, whose.paint)
    picture.fill(0, head, width, 1, whose.paint)
    picture.write(0, head, bold(whose.mark), width=width, align="centre")
    return picture


@lru_cache(64)
def _ghost(whose: Owner, width: int) -> Canvas:
    picture = Canvas(width, 1, mix(SLATE, whose.paint, 0.35))
    picture.write(0, 0, whose.paint(f"({whose.mark})" if width > 2 else whose.mark, True), width=width, align="centre")
    return picture
