"""Where the player is looking: the tab, the panel in focus, the zoom, a rival's area or a place being inspected."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from screens.table import actions
from screens.table.actions import Handler, Handlers
from screens.table.cursor import nearest

if TYPE_CHECKING:
    from screens.table.screen import TableScreen

_DIRECTIONS = {actions.UP: (0, -1), actions.DOWN: (0, 1), actions.LEFT: (-1, 0), actions.RIGHT: (1, 0)}


class Looking:
    def __init__(self, table: TableScreen[Any, Any]) -> None:
        self.table = table
        self.zoomed = ""
        """The one thing that outlasts a move, so that play can go on from there."""
        self.reset()

    def reset(self) -> None:
        self.focus = self.tab = ""
        """Chosen by the player. While empty, they follow the decision."""
        self.seat: int | None = None
        self.inspected = ""
        """A place being looked at instead of the lit option's."""
        self.inspecting = self.by_mouse = False

    @property
    def astray(self) -> bool:
        return bool(self.focus or self.tab or self.seat is not None)

    def handlers(self) -> Handlers:
        found = {
            **{action: Handler(partial(self.move, *way)) for action, way in _DIRECTIONS.items()},
            actions.ZOOM: Handler(self.zoom),
            actions.TAB: Handler(partial(self.next_panel, 1)),
            actions.TAB_BACK: Handler(partial(self.next_panel, -1)),
            actions.INSPECT: Handler(self.inspect),
            actions.PLAYER: Handler(
                lambda: self.show_seat((self.table.scene.seat + 1) % len(self.table.scene.view.names))
            ),
            actions.PAGE_DOWN: Handler(partial(self.scroll, 1)),
            actions.PAGE_UP: Handler(partial(self.scroll, -1)),
        }
        if self.inspecting:
            found[actions.UP] = found[actions.UP]._replace(brief="look around")
            found[actions.CHOOSE] = Handler(self.inspect, "")
        if self.inspecting or self.zoomed or self.astray:
            found[actions.BACK] = Handler(self.back, "back to the game")
        return found

    def back(self) -> None:
        self.zoomed = self.zoomed if self.inspecting else ""
        self.reset()
        self.table.repaint()

    def move(self, dx: int, dy: int) -> None:
        table = self.table
        if self.inspecting:
            regions = table.regions()
            known = self.inspected in regions
            found = nearest(regions, self.inspected, regions, dx, dy) if known else next(iter(regions), "")
            self.inspected = found or self.inspected
        else:
            self.inspected = ""
            table.cursor.move(dx, dy, table.regions() if table.cursor.on_map else {})
        table.repaint()

    def inspect(self) -> None:
        table, self.inspecting = self.table, not self.inspecting
        table.app.guard.arm()
        regions = table.panels[table.in_focus].regions() or table.regions()
        first = min(regions, key=lambda place: regions[place][1::-1], default="")
        self.inspected = (table.scene.place if table.scene.place in regions else first) if self.inspecting else ""
        self.tab = table.tab if self.inspecting else ""
        table.repaint()

    def zoom(self, panel: str = "") -> None:
        wanted = panel or self.zoomed or self.table.in_focus
        self.zoomed = "" if wanted == self.zoomed else wanted
        self.table.repaint()

    def next_panel(self, step: int) -> None:
        table = self.table
        if self.zoomed:
            ring = [name for name, panel in table.panels.items() if panel.KEY or name == self.zoomed]
            self.zoomed = _after(ring, self.zoomed, step)
        elif len(table.pages) > 1:
            self.tab, self.focus = _after(list(table.pages), table.tab, step), ""
        else:
            self.focus = _after([panel.id or "" for panel in table.board], table.in_focus, step)
        table.repaint()

    def open_tab(self, title: str) -> None:
        self.tab, self.focus = title, ""
        self.table.repaint()

    def bring_forward(self, panel: str) -> None:
        if panel:
            table = self.table
            self.focus, self.tab = panel, table.tab if panel in table.pages[table.tab] else ""
            self.zoomed = panel if self.zoomed else ""

    def show_seat(self, seat: int) -> None:
        self.seat = seat
        if not self.zoomed:
            self.bring_forward(self.table.AREA)
        self.table.repaint()

    def scroll(self, pages: int) -> None:
        for panel in self.table.placed:
            if panel.overflows:
                panel.scroll_by(pages * max(1, panel.area.height - 3))


def _after(ring: list[str], here: str, step: int) -> str:
    return ring[(ring.index(here) + step) % len(ring)] if here in ring else ring[0]
