"""Khôra's colours and small signs."""

from typing import TypeAlias

from rich.text import Text

from rules.core.english import joined
from rules.khora.box import names
from rules.khora.box.types import Box, Power
from rules.khora.play.city import can_afford
from rules.khora.state import Player, State
from rules.khora.words import outlook, phrases
from screens import palette
from screens.widgets.card_text import Card
from screens.widgets.panel import Panel
from screens.widgets.scene import Scene

KhoraScene: TypeAlias = Scene[State, Box]
KhoraPanel = Panel[State, Box]

KNOWLEDGE = {"red": palette.RED, "blue": palette.BLUE, "green": palette.GREEN}
TRACKS = {"economy": palette.GOLD, "culture": palette.PURPLE, "military": palette.RED}
KINDS = {"immediate": palette.GOLD, "ongoing": palette.PURPLE, "end-game": palette.RED}
WORDS = {
    **{rf"(?i)([+-]?\d+ )?\b{colour}\b( m..ors?)?": ink for colour, ink in KNOWLEDGE.items()},
    r"[+-]?\d+ drachmas?\b": palette.GOLD,
    r"[+-]?\d+ VP\b": palette.PURPLE,
    r"\(too few!\)": f"bold {palette.RED}",
}
COLOURS = {"drachmas": palette.GOLD, "vp": palette.PURPLE}


def cost(scene: KhoraScene, power: Power) -> Text:
    """The price, and the Knowledge tokens to show."""
    said = joined(power.price and names.amount(power.price, "drachmas"), phrases.needs_text(power))
    return scene.tint(said or "free", palette.MUTED)


def readiness(scene: KhoraScene, player: Player, power: Power) -> Text:
    said = outlook.readiness(scene.box, player, power)
    return Text(f"✓ {said}", palette.GREEN) if can_afford(scene.box, player, power) else Text(said, palette.ORANGE)


def card(scene: KhoraScene, name: str, holder: Player | None = None) -> Card:
    """With a holder, it says what they still lack."""
    power = scene.box.cards[name]
    body = scene.tint(phrases.power_text(scene.box, power))
    remark = readiness(scene, holder, power) if holder else ""
    return Card(f"card:{name}", power.name, KINDS[power.kind], cost(scene, power), body, remark=remark)


def previewed(scene: KhoraScene) -> Player | None:
    """The deciding player as the lit option would leave them."""
    decision, after = scene.view.decision, scene.preview()
    return after.state.players[decision.seat] if decision and after else None
