"""Tracks: a row of spaces with markers on them."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import ClassVar, NamedTuple

from rich.text import Span, Text

from rules.core.position import B, S
from screens.palette import FAINT, GREEN, RED, mark
from screens.widgets.panel import Panel
from screens.widgets.scene import Scene
from screens.widgets.text import fit, placed, side_by_side, spread, wrap


def gauge(value: int, top: int, colour: str, *, marker: str = "■", filled: str = "━", ghost: int | None = None) -> Text:
    """One marker on a track from 0 to `top`. A `ghost` shows where it would move."""
    at = max(0, min(value, top))
    spaces = [*filled * at, marker, *"·" * (top - at)]
    spans = [Span(0, at + 1, colour), Span(at + 1, top + 1, FAINT)]
    if ghost is not None and (to := max(0, min(ghost, top))) != at:
        spaces[to] = "□"
        spans.append(Span(to, to + 1, GREEN if to > at else RED))
    return Text("".join(spaces), spans=spans)


def figure(value: int, before: int, after: int | None = None) -> Text:
    """A number, with what it would become, or else coloured by how it has just changed."""
    if after is not None and after != value:
        return Text.assemble((str(value), "bold"), (f"→{after}", GREEN if after > value else RED))
    changed = f"bold underline {GREEN if value > before else RED}"
    return Text(str(value), "bold" if value == before else changed)


class Space(NamedTuple):
    place: str
    label: Text | str
    """Its number."""
    lines: Sequence[Text | str] = ()
    """What it costs and gives."""
    seats: Sequence[int] = ()
    """Whose markers are on it."""
    ground: str = ""
    """A style for the whole space."""


class Lane(NamedTuple):
    title: Text
    spaces: Sequence[Space]


_LENDINGS = 6


def _markers(space: Space) -> Text:
    return Text.assemble(*map(mark, space.seats))


def _finished(lines: Sequence[Text], space: Space, width: int) -> list[Text]:
    return [placed(Text.assemble(fit(line, width), style=space.ground), space.place) for line in lines]


def lanes_across(lanes: Sequence[Lane], width: int) -> list[Text]:
    """Each track from left to right, with a column for each space."""
    margin = max((lane.title.cell_len for lane in lanes), default=0)
    lines = []
    for lane in lanes:
        wide = (width - margin) // max(1, len(lane.spaces)) - 1
        blocks = [
            [
                Text.assemble(space.label, " ", _markers(space)),
                *(row for line in space.lines for row in wrap(line, wide)),
            ]
            for space in lane.spaces
        ]
        high = max(map(len, blocks), default=1)
        cells = [
            _finished(block + [Text()] * (high - len(block)), space, wide)
            for block, space in zip(blocks, lane.spaces, strict=True)
        ]
        lines += side_by_side([[fit(lane.title, margin)], *cells])
    return lines


def _rung(space: Space, wide: int) -> list[Text]:
    first, *rest = space.lines or [""]
    markers = _markers(space)
    block = wrap(Text.assemble(space.label, " ", first), wide, indent=2)
    block += [Text.assemble("  ", row) for line in rest for row in wrap(line, wide - 2)]
    roomy = [at for at, row in enumerate(block) if len(row.plain.rstrip()) + markers.cell_len < wide]
    if markers and roomy:
        block[roomy[0]] = spread(block[roomy[0]][: wide - markers.cell_len], markers, wide)
    elif markers:
        block.append(spread("", markers, wide))
    return block


def _fitted_widths(lanes: Sequence[Lane], wide: int, height: int) -> list[int]:
    """The shortest lane lends width to the longest, if that lets them all fit."""
    widths = [wide] * len(lanes)
    for _ in range(_LENDINGS):
        rows = [1 + sum(len(_rung(space, widths[at])) for space in lane.spaces) for at, lane in enumerate(lanes)]
        if max(rows) <= height:
            return widths
        widths[rows.index(max(rows))] += 2
        widths[rows.index(min(rows))] -= 2
    return [wide] * len(lanes)


def lanes_down(lanes: Sequence[Lane], width: int, squeezed_into: int = 0) -> list[Text]:
    """The tracks side by side from top to bottom. Their spaces are level, unless they are squeezed into some rows."""
    even = (width + 1) // len(lanes) - 1
    widths = _fitted_widths(lanes, even, squeezed_into) if squeezed_into and even > 20 else [even] * len(lanes)
    rungs = [[_rung(space, wide) for space in lane.spaces] for lane, wide in zip(lanes, widths, strict=True)]
    heights = [0 if squeezed_into else max(map(len, each)) for each in zip_longest(*rungs, fillvalue=[])]
    columns = []
    for lane, blocks, wide in zip(lanes, rungs, widths, strict=True):
        padded = (block + [Text()] * (high - len(block)) for block, high in zip(blocks, heights, strict=False))
        rows = (row for block, space in zip(padded, lane.spaces, strict=True) for row in _finished(block, space, wide))
        columns.append([fit(lane.title, wide), *rows])
    return side_by_side(columns)


class Track(Panel[S, B]):
    UPRIGHT: ClassVar[bool] = False

    def lanes(self, scene: Scene[S, B], width: int, height: int) -> Sequence[Lane]:
        """With as much on each space as suits a panel of this size."""
        raise NotImplementedError

    def draw(self, scene: Scene[S, B], width: int, height: int) -> list[Text]:
        lanes = self.lanes(scene, width, height)
        if not self.UPRIGHT:
            return lanes_across(lanes, width)
        return lines if len(lines := lanes_down(lanes, width)) <= height else lanes_down(lanes, width, height)
