"""The scores over time, beside the outlook for the final scores. Every row of the axis is the same number of points."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

from textual.geometry import Region

from rules.core.history import Record
from rules.core.tally import outlooks, running_scores
from screens.canvas.canvas import Canvas
from screens.canvas.paint import MUTED, SLATE, SLOT, mix, owner
from screens.canvas.words import badge, bold, spaced
from screens.canvas_screen import CanvasScreen
from screens.table.dock import Key
from screens.widgets.layout import REST, columns

_AXIS = 5
_STEPS = (0.5, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 7.5, 10, 12.5, 15, 20, 25, 30, 40, 50, 100, 250, 1000)
"""Points that a row may stand for. Every second row has a label, so twice each is a whole number."""


def points_a_row(span: int, rows: int) -> float:
    return next((step for step in _STEPS if step * (rows - 1) >= span), span)


class ScoreGraph(CanvasScreen[None]):
    KEYS = (Key("escape", "Esc", "close"),)

    def __init__(self, record: Record[Any, Any]) -> None:
        super().__init__()
        self.record, self.series = record, running_scores(record)
        self.estimates = outlooks(record)

    def take(self, place: str) -> None:
        self.back()

    def press(self, key: str) -> None:
        super().press("escape" if key in ("g", "q") else key)

    def draw(self, canvas: Canvas) -> None:
        names = self.record.game.setup.everyone
        canvas.write(1, 0, spaced((badge(at, f"{names[at]} {each[-1]}") for at, each in enumerate(self.series)), "   "))
        charts = {"Scores by round": [dict(enumerate(each)) for each in self.series]}
        if self.estimates:
            charts["Final scores, as estimated then"] = self.estimates
        values = [value for chart in charts.values() for line in chart for value in line.values()]
        area = Region(_AXIS, 3, canvas.width - _AXIS, canvas.height - 5)
        step = points_a_row(max(values) - min(0, *values), area.height - 2)
        floor = min(0, *values) // (2 * step) * 2 * step
        for row in range(0, area.height, 2):
            canvas.write(0, area.bottom - 1 - row, MUTED(f"{floor + row * step:g}"), width=_AXIS - 1, align="right")
        for (title, lines), spot in zip(charts.items(), columns(area, *[REST] * len(charts)), strict=True):
            canvas.write(spot.x, spot.y - 1, bold(title))
            self._chart(canvas, spot.shrink((0, 1, 0, 0)), lines, floor, step, marks=spot.x == area.x)

    def _chart(
        self,
        canvas: Canvas,
        area: Region,
        lines: Sequence[Mapping[int, int]],
        floor: float,
        step: float,
        *,
        marks: bool,
    ) -> None:
        game, rounds = self.record.game, self.record.rounds

        def column(made: float) -> int:
            return area.x + round(made * (area.width - 1) / max(1, len(game.history)))

        def height(points: float) -> float:
            """A label's value lies in the lower half of its row."""
            return area.bottom - 0.5 - round(2 * (points - floor) / step) / 2

        canvas.fill(*area, SLATE)
        for row in range(0, area.height, 2):
            canvas.fill(area.x, area.bottom - 0.5 - row, area.width, 0.5, mix(SLATE, SLOT, 0.5))
        free = area.x
        for made in (made for made in range(1, len(rounds)) if rounds[made] != rounds[made - 1]):
            if free <= column(made) < area.right - 1:
                free = canvas.write(column(made), area.bottom, MUTED(rounds[made])) + 1
        for seat, line in enumerate(lines):
            spots = sorted({column(made): height(points) for made, points in line.items()}.items())
            for (x, y), (next_x, next_y) in pairwise(spots):
                canvas.fill(x, y, next_x - x, 0.5, owner(seat).paint)
                canvas.fill(next_x, min(y, next_y), 1, abs(next_y - y) + 0.5, owner(seat).paint)
        for seat, line in enumerate(lines):
            made = min(line, key=lambda made: abs(made - (0.95 - 0.1 * seat) * len(game.history)))
            canvas.chip(column(made), int(height(line[made])), owner(seat).paint, owner(seat).mark, pad=0)
        for event in game.events(None) if marks else ():
            if event.seat is not None and event.seat < len(lines) and (sign := game.rules.wording.milestone(event)):
                y = int(height(lines[event.seat][event.at]))
                canvas.chip(min(column(event.at), area.right - len(sign)), y, owner(event.seat).paint, sign, pad=0)
