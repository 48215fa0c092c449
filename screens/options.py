"""The preferences that a player can change, with a sample of each way of drawing."""

from functools import cache
from typing import Any, NamedTuple

from textual.geometry import Region

from screens import scenery
from screens.canvas import cells
from screens.canvas.canvas import Canvas
from screens.canvas.cells import Look
from screens.canvas.paint import BAR, GOLD, LIT, SLATE, SLOT, TEAL, mix
from screens.canvas.words import bold
from screens.canvas_screen import CanvasScreen


class _Option(NamedTuple):
    title: str
    values: dict[str, str]
    help: str


_OPTIONS = {
    "glyphs": _Option(
        "Glyphs",
        {"quadrants": "quadrants", "unicode": "half blocks", "ascii": "ASCII"},
        "Pick the first sample that has no gaps or broken symbols.",
    ),
    "colours": _Option(
        "Colours",
        {"auto": "automatic", "full": "full", "256": "256", "16": "16", "none": "none"},
        "Automatic follows what the terminal says that it has. Pick another if its sample looks better.",
    ),
    "theme": _Option("Theme", {"dark": "dark", "light": "light"}, "For a dark room or a bright one."),
    "pace": _Option(
        "Motion",
        {"slow": "slow", "normal": "normal", "fast": "fast", "instant": "off"},
        "How quickly moves are shown. Any key skips ahead.",
    ),
    "moments": _Option(
        "Moments",
        {"all": "all", "scorings": "scorings", "none": "none"},
        "Which events get a card over the board. The log can reopen any of them.",
    ),
    "table": _Option(
        "Hands",
        {"covered": "covered", "open": "open"},
        "Covered keeps each human's cards from the others. On an open table, each hand shows on its owner's turn.",
    ),
}
_WIDE = 13


@cache
def _sample(look: Look) -> Canvas:
    picture = Canvas(_WIDE, 3, SLATE)
    for x in range(_WIDE):
        picture.fill(x, 0, 1, 3, mix(SLATE, TEAL, round(x / _WIDE / 2, 2)))
    picture.put(scenery.ART("sample"), 0, 0)
    picture.write(10, 1, GOLD("★4", True))
    return cells.sample(picture, look)


class OptionsScreen(CanvasScreen[None]):
    def __init__(self) -> None:
        super().__init__("glyphs:unicode")

    def on_mount(self) -> None:
        self.lit = f"glyphs:{self.app.preferences.glyphs}"

    def _look(self, name: str, value: Any) -> Look | None:
        if name == "glyphs":
            return self.app.look._replace(glyphs=value)
        if name == "colours":
            return self.app.look._replace(depth=self.app.own_depth if value == "auto" else value)
        return None

    def draw(self, canvas: Canvas) -> None:
        left, y = (canvas.width - 80) // 2 + 1, (canvas.height - 24) // 3
        canvas.write(left, y, GOLD("Options", True))
        y += 2
        for name, option in _OPTIONS.items():
            samples = [self._look(name, value) for value in option.values]
            y += 3 * any(samples)
            canvas.write(left, y, bold(option.title))
            for at, (value, label) in enumerate(option.values.items()):
                place, spot = f"{name}:{value}", Region(left + 9 + at * (_WIDE + 1), y, _WIDE, 1)
                chosen = getattr(self.app.preferences, name) == value
                ground = SLOT if chosen else SLATE
                canvas.fill(*spot, LIT if place == self.lit else ground)
                canvas.write(spot.x, y, bold(f"✓ {label}") if chosen else label, width=_WIDE, align="centre")
                if look := samples[at]:
                    spot = spot.union(canvas.put(_sample(look), spot.x, y - 3))
                canvas.place(place, spot)
            y += 2
        canvas.fill(0, canvas.height - 3, canvas.width, 2, BAR)
        canvas.paragraph(1, canvas.height - 3, canvas.width - 2, _OPTIONS[self.lit.partition(":")[0]].help)

    def take(self, place: str) -> None:
        name, _, value = place.partition(":")
        self.app.change_preferences(**{name: value})
