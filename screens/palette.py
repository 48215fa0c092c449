"""Colours and marks. They are chosen for a dark, full-colour terminal; `filters` adapts them to any other."""

from collections.abc import Sequence
from functools import cache

from rich.color import Color, blend_rgb
from rich.text import Text
from textual.theme import Theme

from rules.core.players import COLOURS, Colour

PAPER = "#12161f"
INK = "#d8dae0"
MUTED = "#8b90a0"
FAINT = "#555b6b"
CURSOR = "#34508c"
"""The background of whatever is highlighted."""
GOLD = "#f0c85a"
RED = "#f2706b"
GREEN = "#6fce7a"
BLUE = "#6f9ff8"
PURPLE = "#c792ea"
TEAL = "#5fd0d0"
ORANGE = "#f0a050"

# After Okabe and Ito's palette, which stays distinct for colour-blind players.
SEAT_COLOURS = dict(zip(COLOURS, ("#56b4e9", "#e6a800", "#e08fc0", "#2fc494", "#f0622a", "#f2f2f2"), strict=True))
PLAYER_COLOURS = list(SEAT_COLOURS.values())
"""By seat, in the game on show."""
PLAYER_MARKS = "▲●■◆◐✚"


def use_colours(chosen: Sequence[Colour]) -> None:
    """The seats' own colours, and then those that are left, for automatic rivals."""
    PLAYER_COLOURS[:] = [SEAT_COLOURS[name] for name in dict.fromkeys([*chosen, *COLOURS])]


@cache
def tint(colour: str, strength: float = 0.3) -> str:
    """A background that has only so much of a colour."""
    return blend_rgb(Color.parse(PAPER).get_truecolor(), Color.parse(colour).get_truecolor(), strength).hex


def mark(seat: int) -> Text:
    return Text(PLAYER_MARKS[seat], PLAYER_COLOURS[seat])


def badge(seat: int, name: str) -> Text:
    return Text(f"{PLAYER_MARKS[seat]} {name}", PLAYER_COLOURS[seat])


def _theme(name: str, paper: str, ink: str, surface: str, line: str, accent: str) -> Theme:
    variables = {
        "line": line,
        "cursor": CURSOR,
        "muted": MUTED,
        "block-cursor-background": CURSOR,
        "block-cursor-foreground": "#ffffff",
        "block-cursor-blurred-background": CURSOR,
        "block-cursor-blurred-foreground": "#ffffff",
        "input-selection-background": CURSOR,
    }
    return Theme(
        name, accent, accent=accent, foreground=ink, background=paper, surface=surface, panel=surface,
        dark=paper == PAPER, variables=variables,
    )  # fmt: skip


THEMES = {
    "dark": _theme("khora-dark", PAPER, INK, "#212a3a", FAINT, GOLD),
    "light": _theme("khora-light", "#fbfaf6", "#20222a", "#e9e6dc", "#9a9aa2", "#8a5a00"),
}
