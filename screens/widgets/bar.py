"""The strip of keys at the bottom of a screen."""

from collections.abc import Callable, Iterable, Sequence

from rich.text import Text
from textual import events
from textual.strip import Strip
from textual.widget import Widget

from screens.palette import GOLD, MUTED
from screens.widgets.text import place_of, placed, to_strip


class Bar(Widget):
    def __init__(self, line: Callable[[int], Text]) -> None:
        super().__init__()
        self._line = line

    def render_line(self, y: int) -> Strip:
        return to_strip(self._line(self.size.width)).crop_extend(0, self.size.width, None).apply_style(self.rich_style)

    def on_click(self, event: events.Click) -> None:
        if key := place_of(event.style).partition(":")[2]:
            self.app.simulate_key(key)


def key_line(keys: Iterable[tuple[str, str, str]], spare: Sequence[str] = ()) -> Callable[[int], Text]:
    """From each key's name, cap and meaning. A click presses it. The `spare` keys give way, in order, for room."""
    items = {key: placed(Text.assemble((cap, GOLD), (f" {does}", MUTED)), f"press:{key}") for key, cap, does in keys}

    def line(width: int) -> Text:
        kept = dict(items)
        for key in spare:
            if sum(item.cell_len + 2 for item in kept.values()) > width + 1:
                kept.pop(key, None)
        return Text.assemble(" ", Text("  ").join(kept.values()))

    return line
