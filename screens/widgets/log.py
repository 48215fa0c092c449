"""The highlighted thing in full, and the latest of the log."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from rich.text import Text
from textual.strip import Strip

from rules.core.events import Event
from screens.palette import FAINT, GOLD, MUTED, PLAYER_COLOURS, mark
from screens.widgets.panel import Panel
from screens.widgets.scene import Scene
from screens.widgets.text import wrap


def entry_text(scene: Scene[Any, Any], entry: Event, *, fresh: bool = True) -> Text:
    if entry.heading:
        return Text(entry.text, f"bold {GOLD}")
    text = scene.tint(entry.text) if fresh else Text(entry.text, MUTED)
    if entry.only is not None:
        text.append(" (secret)", MUTED)
    if entry.seat is None:
        return text
    text.stylize(PLAYER_COLOURS[entry.seat], 0, len(scene.view.names[entry.seat]))
    return Text.assemble(mark(entry.seat), " ", text)


class Aside(Panel[Any, Any]):
    """The log takes whatever room the detail leaves."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.detail = ""
        self.picture: Callable[[], Sequence[Text | Strip]] = tuple
        self.with_log = True
        self._tail: tuple[Hashable, list[Text]] = (None, [])

    def depends_on(self, scene: Scene[Any, Any]) -> Hashable:
        return self.detail, scene.lit, self.with_log, len(scene.log)

    def heading(self, scene: Scene[Any, Any]) -> Text | str:
        title = self.detail.partition("\n")[0]
        return ("Log" if self.with_log else "") if not title else title if len(title) <= self.size.width - 4 else ""

    def draw(self, scene: Scene[Any, Any], width: int, height: int) -> list[Text | Strip]:
        title, _, body = self.detail.partition("\n")
        lines: list[Text | Strip] = [*wrap(Text(title, "bold"), width)] if len(title) > width - 4 else []
        lines += wrap(scene.tint(body), width) if body else []
        if self.detail and height - len(lines) >= 6 and len(picture := self.picture()) <= height - len(lines):
            lines += picture
        if not self.with_log or height - len(lines) < 2:
            return lines
        if self.detail:
            lines += [Text()] * ((7 if height > 16 else 0) - len(lines))  # So that the log does not jump about.
            lines.append(Text.assemble(("─ ", FAINT), ("Log", MUTED), (" " + "─" * (width - 6), FAINT)))
        return [*lines, *self._latest(scene, width, height)[len(lines) - height :]][:height]

    def _latest(self, scene: Scene[Any, Any], width: int, height: int) -> list[Text]:
        key = (scene.view, len(scene.log), width, height)
        if key != self._tail[0]:
            lines: list[Text] = []
            for entry in reversed(scene.log):
                lines[:0] = wrap(entry_text(scene, entry, fresh=entry.at > scene.news_after), width, indent=2)
                if len(lines) >= height:
                    break
            self._tail = key, lines
        return self._tail[1]
