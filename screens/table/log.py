"""The whole log, a line a move. Only the lines in sight are worded, so a long one opens as quickly as a short."""

from __future__ import annotations

from functools import partial

from rich.text import Text
from textual.geometry import Region

from rules.core import story
from screens.palette import CURSOR, GOLD
from screens.table import actions
from screens.table.actions import Handler, Handlers
from screens.table.overlay import Host, Overlay, moment_card
from screens.widgets.telling import event_text, move_text
from screens.widgets.text import fit, placed, wrap


class LogReader(Overlay):
    title = "Log"
    legend = "Enter opens a move, or a moment marked ★"

    def __init__(self, table: Host) -> None:
        super().__init__(table)
        self.moves = story.moves(table.scene.events)
        self.at = len(self.moves) - 1
        self.opened: set[int] = set()

    def region(self, area: Region) -> Region:
        width = min(area.width, 110)
        return Region(area.x + (area.width - width) // 2, area.y, width, area.height)

    def _lines(self, at: int, width: int) -> list[Text]:
        move, scene = self.moves[at], self.table.scene
        text = move_text(scene, move)
        if move[0].level == "title":
            text = Text.assemble(text, (" ★", GOLD))
        lines = wrap(text, width - 2, indent=2)
        for event in move if at in self.opened else ():
            lines += [Text.assemble("    ", line) for line in wrap(event_text(scene, event), width - 6, indent=2)]
        lines = [placed(fit(Text.assemble(" ", line), width), f"move:{at}") for line in lines]
        for line in lines if at == self.at else ():
            line.stylize(f"on {CURSOR}")
        return [Text(), *lines] if at and self._begins_turn(at) else lines

    def _begins_turn(self, at: int) -> bool:
        first, before = self.moves[at][0], self.moves[at - 1][0]
        if first.heading or first.level == "title" or before.heading:
            return not before.heading
        return not first.moment and first.seat != before.seat and first.step != before.step

    def draw(self, width: int, height: int) -> list[Text]:
        if not self.moves:
            return [Text(" Nothing has happened yet.")]
        lines, above, below = self._lines(self.at, width), self.at - 1, self.at + 1
        own = len(lines)
        while below < len(self.moves) and len(lines) < own + height // 3:
            lines, below = lines + self._lines(below, width), below + 1
        lines = lines[: max(own, height)]
        while above >= 0 and len(lines) < height:
            lines, above = self._lines(above, width)[len(lines) - height :] + lines, above - 1
        while below < len(self.moves) and len(lines) < height:
            lines, below = lines + self._lines(below, width)[: height - len(lines)], below + 1
        return lines

    def handlers(self) -> Handlers:
        steps = {actions.UP: -1, actions.DOWN: 1, actions.PAGE_UP: -12, actions.PAGE_DOWN: 12}
        steps |= {actions.FIRST: -len(self.moves), actions.LAST: len(self.moves)}
        return {
            **{action: Handler(partial(self.go_to, self.at + step)) for action, step in steps.items()},
            actions.UP: Handler(partial(self.go_to, self.at - 1), "move"),
            actions.CHOOSE: Handler(self._open, "open"),
            actions.BACK: Handler(self._close, "close"),
            actions.LOG: Handler(self._close, ""),
        }

    def go_to(self, at: int) -> None:
        self.at = max(0, min(at, len(self.moves) - 1))
        self.table.repaint()

    def clicked(self, place: str) -> None:
        if place:
            self.go_to(int(place.partition(":")[2]))
            self._open()

    def _open(self) -> None:
        if self.moves and (title := self.moves[self.at][0]).level == "title":
            later = (event for move in self.moves[self.at :] for event in move if event.step == title.step)
            self.table.overlays.append(moment_card(self.table, story.moments(later)[:1]))
        else:
            self.opened ^= {self.at}
        self.go_to(self.at)

    def _close(self) -> None:
        self.table.overlays.remove(self)
        self.table.app.guard.arm()
        self.table.repaint()
