"""Tech cards and masterpieces, each with what it does."""

from rich.text import Text

from rules.tapestry.box import ids
from rules.tapestry.box.terms import BOTTOM, TOP
from rules.tapestry.play import tech
from rules.tapestry.state import Tech
from rules.tapestry.words import places, texts
from screens.palette import GOLD, GREEN, MUTED, PURPLE, RED
from screens.tapestry import styles
from screens.tapestry.styles import TapestryPanel, TapestryScene
from screens.widgets.text import placed, wrap


def _tech(scene: TapestryScene, card: Tech, standing: Text, width: int) -> list[Text]:
    printed = scene.box.tech_cards[card.card]
    met = card.row == TOP or tech.meets_prerequisite(scene.view, scene.seat, card)
    line = Text.assemble(
        (printed.name, f"bold {GOLD}"),
        standing,
        (" ○ ", MUTED),
        styles.brief(scene, printed.circle),
        (" □ ", MUTED),
        styles.brief(scene, printed.square),
        "" if met else (f" (□ needs {texts.prerequisite(scene.box, printed)})", MUTED),
    )
    return [placed(each, ids.make("tech", card.card)) for each in wrap(line, width, indent=2)]


def owned_tech(scene: TapestryScene, card: Tech, width: int) -> list[Text]:
    rises = tech.can_rise(scene.view, scene.seat, card)
    state = "" if card.row == TOP else (", can upgrade", GREEN) if rises else (", blocked", RED)
    holds = f", holds the {scene.box.landmarks[card.landmark].name}" if card.landmark else ""
    return _tech(scene, card, Text.assemble((f" {places.ROW_NAMES[card.row]} row{holds}", MUTED), state), width)


def masterpiece(scene: TapestryScene, name: str, width: int, *, spent: bool = False) -> list[Text]:
    card = scene.box.masterpieces[name]
    when = "used up:" if spent else "once:" if card.once else "each income:"
    line = Text.assemble(
        (card.name, MUTED if spent else f"bold {PURPLE}"), (f" {when} ", MUTED), styles.brief(scene, card.benefit)
    )
    return [placed(each, ids.make("masterpiece", name)) for each in wrap(line, width, indent=2)]


KEY = "○ on reaching the middle row  □ the top row"


class Offers(TapestryPanel):
    TITLE = "Face-up tech cards and masterpieces"
    KEY = "e"

    def heading(self, scene: TapestryScene) -> str:
        return self.TITLE if "arts" in scene.state.tracks else "Face-up tech cards"

    def legend(self, scene: TapestryScene) -> str:
        return KEY

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        lines = [line for name in scene.state.tech.shown for line in _tech(scene, Tech(name, BOTTOM), Text(), width)]
        return lines + [line for name in scene.state.masterpieces.shown for line in masterpiece(scene, name, width)]
