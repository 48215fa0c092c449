"""One-line strips: the header, the tabs and the keys."""

from collections.abc import Callable, Iterable

from rich.text import Text
from textual import events
from textual.strip import Strip
from textual.widget import Widget

from screens.palette import GOLD, MUTED
from screens.widgets.panel import Pointed
from screens.widgets.text import place_of, placed, to_strip

_SPARE = ("p", "l", "q", "i", "h", "u", "tab")
"""The keys that give way, in this order, where room is short. The table's menu offers them too."""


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
    """From each key's name, cap and meaning. A click presses it."""
    items = {key: placed(Text.assemble((cap, GOLD), (f" {does}", MUTED)), f"press:{key}") for key, cap, does in keys}

    def line(width: int) -> Text:
        kept = dict(items)
        for key in _SPARE:
            if sum(item.cell_len + 2 for item in kept.values()) > width + 1:
                kept.pop(key, None)
        return Text.assemble(" ", Text("  ").join(kept.values()))

    return line
