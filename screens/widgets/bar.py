"""One-line strips: the header, the tabs and the keys."""

from collections.abc import Callable, Iterable

from rich.text import Text
from textual import events
from textual.strip import Strip
from textual.widget import Widget

from screens.palette import GOLD, MUTED
from screens.widgets.panel import Pointed
from screens.widgets.text import place_of, placed, to_strip


class Bar(Widget):
    def __init__(self, line: Callable[[int], Text] = lambda _: Text(), id: str | None = None) -> None:
        super().__init__(id=id)
        self._line = line

    def show(self, line: Callable[[int], Text]) -> None:
        """`line` is given the width."""
        self._line = line
        self.refresh()

    def render_line(self, y: int) -> Strip:
        return to_strip(self._line(self.size.width)).crop_extend(0, self.size.width, None).apply_style(self.rich_style)

    def on_click(self, event: events.Click) -> None:
        kind, _, name = (place := place_of(event.style)).partition(":")
        if kind == "press":
            self.app.simulate_key(name)
        elif place:
            self.post_message(Pointed(place, 1))


def key_line(keys: Iterable[tuple[str, str, str]]) -> Callable[[int], Text]:
    """From each key's name, cap and meaning. A click presses it. Where room is short, the later keys stay."""
    items = [placed(Text.assemble((cap, GOLD), (f" {does}", MUTED)), f"press:{key}") for key, cap, does in keys]

    def line(width: int) -> Text:
        kept = items[:]
        while sum(item.cell_len + 1 for item in kept) > width:
            del kept[0]
        gap = 2 if sum(item.cell_len + 2 for item in kept) <= width else 1
        return Text.assemble(" ", Text(" " * gap).join(kept))

    return line
