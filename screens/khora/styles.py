"""Khôra's colours and small signs."""

from typing import TypeAlias

from rich.text import Text

from rules.core.secrets import HIDDEN
from rules.khora.box.terms import COLOURS
from rules.khora.box.types import Box, Power
from rules.khora.state import Player, State
from rules.khora.words import phrases
from screens import palette
from screens.widgets.hand import Card
from screens.widgets.panel import Panel
from screens.widgets.scene import Scene

KhoraScene: TypeAlias = Scene[State, Box]
KhoraPanel = Panel[State, Box]

KNOWLEDGE = {"red": palette.RED, "blue": palette.BLUE, "green": palette.GREEN}
TRACKS = {"economy": palette.GOLD, "culture": palette.TEAL, "military": palette.ORANGE}
KINDS = {"immediate": palette.GOLD, "ongoing": palette.PURPLE, "end-game": palette.RED}
MINOR, MAJOR = "○", "◉"
WORDS = {
    **{rf"(?i)\b{colour}\b( m..or)?": ink for colour, ink in KNOWLEDGE.items()},
    r"[+-]?\d+ drachmas?\b": palette.GOLD,
    r"[+-]?\d+ VP\b": palette.PURPLE,
    r"\(too few!\)": f"bold {palette.RED}",
}


def cost(power: Power) -> Text:
    """The price, and a letter for each Knowledge token needed."""
    needs = Text.assemble(*((colour[0].upper() * power.needs.get(colour, 0), KNOWLEDGE[colour]) for colour in COLOURS))
    parts = [part for part in (Text(f"{power.price} D" if power.price else "", palette.GOLD), needs) if part]
    return Text(" ").join(parts) or Text("free", palette.MUTED)


def tile_label(player: Player, die: int) -> Text:
    tile = player.tiles[die] if die < len(player.tiles) else ""
    if tile in ("", HIDDEN):
        return Text("▒▒▒▒" if tile else "", palette.FAINT)
    return Text(f"✗{tile.title()}", palette.RED) if tile in player.dropped else Text(tile.title())


def card(scene: KhoraScene, name: str, *, dimmed: bool = False, priced: bool = True) -> Card:
    power = scene.box.cards[name]
    body = scene.tint(phrases.power_text(scene.box, power))
    return Card(f"card:{name}", power.name, KINDS[power.kind], cost(power) if priced else Text(), body, dimmed)
