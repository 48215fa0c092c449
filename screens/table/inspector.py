"""What the player has chosen to look at: a sheet, a rival's area, or a thing on the board."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any, Protocol

from textual.geometry import Region

from screens.table import actions
from screens.table.actions import Handler, Handlers
from screens.table.cursor import nearest
from screens.widgets.panel import Panel
from screens.widgets.scene import Scene

DIRECTIONS = {actions.UP: (0, -1), actions.DOWN: (0, 1), actions.LEFT: (-1, 0), actions.RIGHT: (1, 0)}


class Inspected(Protocol):
    scene: Scene[Any, Any]
    sheets: dict[str, Panel[Any, Any]]

    def regions(self) -> Mapping[str, Region]: ...

    def usual_sheet(self) -> str: ...

    def repaint(self) -> None: ...


class Inspector:
    def __init__(self, table: Inspected) -> None:
        self._table = table
        self.sheet = ""
        """The one thing that outlasts a move, so that play can go on from there."""
        self.reset()

    def reset(self) -> None:
        self.seat: int | None = None
        self.place = ""
        """What is explained in place of the lit option."""
        self.roaming = self.by_mouse = False
        """While `roaming`, the arrows move among all the things on show, and not among the options."""

    def handlers(self) -> Handlers:
        found = {
            actions.ZOOM: Handler(lambda: self.open(self.sheet or self._table.usual_sheet())),
            actions.TAB: Handler(partial(self._next_sheet, 1)),
            actions.TAB_BACK: Handler(partial(self._next_sheet, -1)),
            actions.INSPECT: Handler(self._roam),
            actions.PLAYER: Handler(self._next_seat),
            actions.PAGE_DOWN: Handler(partial(self._scroll, 1)),
            actions.PAGE_UP: Handler(partial(self._scroll, -1)),
        }
        if self.roaming:
            found |= {action: Handler(partial(self._move, *way)) for action, way in DIRECTIONS.items()}
            found[actions.UP] = found[actions.UP]._replace(brief="look around")
            found[actions.CHOOSE] = Handler(self._roam, "")
        if self.roaming or self.sheet or self.seat is not None:
            found[actions.BACK] = Handler(self._back, "back to the game")
        return found

    def open(self, sheet: str) -> None:
        """Or closes it, if it is open."""
        self.sheet, self.place, self.roaming = "" if sheet == self.sheet else sheet, "", False
        self._table.repaint()

    def show_seat(self, seat: int) -> None:
        self.seat = seat
        self._table.repaint()

    def _next_seat(self) -> None:
        scene = self._table.scene
        self.show_seat((scene.seat + 1) % len(scene.view.names))

    def _next_sheet(self, step: int) -> None:
        ring = ["", *self._table.sheets]
        self.open(ring[(ring.index(self.sheet) + step) % len(ring)] or self.sheet)

    def _back(self) -> None:
        self.sheet = self.sheet if self.roaming else ""
        self.reset()
        self._table.repaint()

    def _move(self, dx: int, dy: int) -> None:
        regions = self._table.regions()
        found = nearest(regions, self.place, regions, dx, dy) if self.place in regions else next(iter(regions), "")
        self.place = found or self.place
        self._table.repaint()

    def _roam(self) -> None:
        self.roaming, regions, lit = not self.roaming, self._table.regions(), self._table.scene.place
        self.place = ""
        if self.roaming:
            self.place = lit if lit in regions else min(regions, key=lambda place: regions[place][1::-1], default="")
        self._table.repaint()

    def _scroll(self, pages: int) -> None:
        if sheet := self._table.sheets.get(self.sheet):
            sheet.scroll_by(pages * max(1, sheet.area.height - 3))
