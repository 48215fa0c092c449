"""What lies over the board for a while and takes the keys: a card, or the log."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol

from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip

from rules.core.events import Event
from rules.core.story import Moment
from screens.canvas.view import CanvasView
from screens.palette import GOLD, MUTED, badge
from screens.shell import Shell
from screens.table import actions
from screens.table.actions import Handler, Handlers
from screens.table.board import Board
from screens.widgets.panel import Panel
from screens.widgets.scene import Scene
from screens.widgets.telling import told_lines
from screens.widgets.text import to_strip, wrap

Body = Callable[[int], Sequence[Text | Strip]]
"""Gives lines of at most this width."""


class Host(Protocol):
    """What an overlay needs of the table."""

    board: Board[Any, Any]
    scene: Scene[Any, Any]
    view: CanvasView
    overlays: list[Overlay]
    overlay_panel: OverlayPanel

    @property
    def app(self) -> Shell: ...

    def repaint(self) -> None: ...


class Overlay:
    title: Text | str = ""
    legend: Text | str = ""

    def __init__(self, table: Host) -> None:
        self.table = table

    def region(self, area: Region) -> Region:
        return area

    def draw(self, width: int, height: int) -> Sequence[Text | Strip]:
        raise NotImplementedError

    def handlers(self) -> Handlers:
        raise NotImplementedError

    def clicked(self, place: str) -> None:
        self.handlers()[actions.CHOOSE].run()


class OverlayPanel(Panel[Any, Any]):
    LIGHTS = False
    EDGE = GOLD
    overlay: Overlay

    def lit_place(self, scene: Scene[Any, Any]) -> str:
        return ""

    def heading(self, scene: Scene[Any, Any]) -> Text:
        return Text.assemble(self.overlay.title, style=GOLD)

    def legend(self, scene: Scene[Any, Any]) -> Text | str:
        return self.overlay.legend

    def draw(self, scene: Scene[Any, Any], width: int, height: int) -> Sequence[Text | Strip]:
        return self.overlay.draw(width, height)


class Card(Overlay):
    """Closed by Enter, or by Esc, which does not go on to what Enter would."""

    WIDEST = 100

    def __init__(
        self,
        table: Host,
        title: Text | str,
        body: Body,
        then: Callable[[bool], object] = lambda _: None,
        legend: Text | str = "Enter goes on",
        brief: str = "go on",
    ) -> None:
        super().__init__(table)
        self.title, self.body, self.then, self.legend, self.brief = title, body, then, legend, brief
        self._lines: tuple[object, list[Strip]] = (None, [])
        self.places: Sequence[str] = ()
        """What it speaks of, and so leaves in sight if it can."""

    def region(self, area: Region) -> Region:
        if (key := (area.width, self.table.app.look)) != self._lines[0]:
            self._lines = key, [to_strip(line) for line in self.body(min(self.WIDEST, area.width) - 6)]
        lines, edges = self._lines[1], (Text.assemble(each).cell_len for each in (self.title, self.legend))
        width = min(area.width, max(40, *edges, *(line.cell_length for line in lines)) + 6)
        height = min(area.height, len(lines) + 4)
        spare_x, spare_y, regions = area.width - width, area.height - height, self.table.view.canvas.regions()
        spots = [(x, y) for x in (spare_x // 2, 0, spare_x) for y in (spare_y // 3, spare_y, 0)]
        spoken_of = [regions[place] for place in self.places if place in regions]
        return min(
            (Region(area.x + x, area.y + y, width, height) for x, y in spots),
            key=lambda spot: sum(spot.intersection(region).area for region in spoken_of),
        )

    def draw(self, width: int, height: int) -> list[Strip]:
        lines, margin = self._lines[1], to_strip(Text("  "))
        return [*([margin] if len(lines) < height else []), *(Strip.join([margin, line]) for line in lines)]

    def handlers(self) -> Handlers:
        panel = self.table.overlay_panel
        moves = {actions.UP: -1, actions.DOWN: 1, actions.PAGE_UP: -10, actions.PAGE_DOWN: 10}
        return {
            actions.CHOOSE: Handler(lambda: self._close(agreed=True), self.brief),
            actions.BACK: Handler(lambda: self._close(agreed=False), "close"),
            **{action: Handler(partial(panel.scroll_by, rows), "") for action, rows in moves.items()},
        }

    def _close(self, *, agreed: bool) -> None:
        self.table.overlays.remove(self)
        self.table.app.guard.arm()
        self.then(agreed)
        self.table.repaint()


def moment_card(
    table: Host,
    moments: Sequence[Moment],
    drawn: Sequence[Event] = (),
    then: Callable[[bool], object] = lambda _: None,
) -> Card:
    told, shown = _moments_body(table, moments), _drawn_body(table, drawn)
    title = "What has happened" if moments else "A new card"
    card = Card(
        table,
        moments[0].title.text if len(moments) == 1 else title,
        lambda width: [*told(width), *([Text()] if moments and drawn else []), *shown(width)],
        then,
    )
    card.places = [place for moment in moments for event in (moment.title, *moment.events) for place in event.places]
    return card


def _moments_body(table: Host, moments: Sequence[Moment]) -> Body:
    """Several on one card, each under its title, but for a lone one, whose title is the card's."""

    def body(width: int) -> list[Text | Strip]:
        lines: list[Text | Strip] = []
        for moment in moments:
            if len(moments) > 1:
                lines += [Text()] if lines else []
                lines += wrap(Text(moment.title.text, f"bold {GOLD}"), width)
            lines += table.board.moment_lines(table.scene, moment, width)
        return lines

    return body


def _drawn_body(table: Host, drawn: Sequence[Event]) -> Body:
    def body(width: int) -> list[Text | Strip]:
        lines: list[Text | Strip] = []
        for event in drawn:
            seat, scene = event.seat or 0, table.scene
            if lines:
                lines.append(Text())
            lines.append(Text.assemble(badge(seat, scene.view.everyone[seat]), (" draws", MUTED)))
            lines += table.board.drawn_lines(scene, event.places[0], width)
        return lines

    return body


def text_body(table: Host, text: str) -> Body:
    return lambda width: told_lines(table.scene, text.split("\n"), min(width, 66))
