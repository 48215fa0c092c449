"""Tech cards and masterpieces, each with what it does."""

from collections.abc import Sequence

from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip

from rules.tapestry.box import ids
from rules.tapestry.box.terms import TOP
from rules.tapestry.play import tech
from rules.tapestry.state import Tech
from rules.tapestry.words import places, texts
from screens.canvas.canvas import Canvas
from screens.canvas.paint import MUTED as GREY
from screens.canvas.words import say
from screens.palette import GOLD, GREEN, MUTED, PURPLE, RED
from screens.tapestry import faces
from screens.tapestry.sheets import drawn, styles
from screens.tapestry.sheets.styles import Sheet
from screens.tapestry.style import TapestryScene
from screens.widgets import hand
from screens.widgets.text import placed, wrap

KEY = "○ on reaching the middle row  □ the top row"


def owned_tech(scene: TapestryScene, seat: int, card: Tech, width: int) -> list[Text]:
    printed = scene.box.tech_cards[card.card]
    state = Text(", can upgrade", GREEN) if tech.can_rise(scene.view, seat, card) else Text(", blocked", RED)
    holds = f", holds the {scene.box.landmarks[card.landmark].name}" if card.landmark else ""
    met = card.row == TOP or tech.meets_prerequisite(scene.view, seat, card)
    line = Text.assemble(
        (printed.name, f"bold {GOLD}"),
        (f" {places.ROW_NAMES[card.row]} row{holds}", MUTED),
        "" if card.row == TOP else state,
        (", turned over" * card.turned, RED),
        (" ○ ", MUTED),
        styles.brief(scene, printed.circle),
        (" □ ", MUTED),
        styles.brief(scene, printed.square),
        (", once" * printed.once, MUTED),
        "" if met else (f" (□ needs {texts.prerequisite(scene.box, printed)})", MUTED),
    )
    return [placed(each, ids.make("tech", card.card)) for each in wrap(line, width, indent=2)]


def masterpiece(scene: TapestryScene, name: str, width: int, *, spent: bool) -> list[Text]:
    card = scene.box.masterpieces[name]
    when = "once:" if card.once else "each income:"
    line = Text.assemble(
        (card.name, MUTED if spent else f"bold {PURPLE}"),
        (f" {'used up:' if spent else when} ", MUTED),
        styles.brief(scene, card.benefit),
    )
    return [placed(each, ids.make("masterpiece", name)) for each in wrap(line, width, indent=2)]


class Offers(Sheet):
    TITLE = "Display"
    KEY = "e"
    LIGHTS = False

    def heading(self, scene: TapestryScene) -> str:
        return "Face-up tech cards" + " and masterpieces" * ("arts" in scene.state.tracks)

    def legend(self, scene: TapestryScene) -> str:
        return KEY

    def draw(self, scene: TapestryScene, width: int, height: int) -> Sequence[Strip]:
        state, canvas = scene.state, Canvas(width, height)
        shelves = [
            each
            for each in (ids.each("tech", state.tech.shown), ids.each("masterpiece", state.masterpieces.shown))
            if each
        ]
        for at, shelf in enumerate(shelves):
            high = (height + 1) // len(shelves)
            for place, spot in zip(
                shelf, hand.slots(Region(0, at * high, width, min(14, high - 1)), len(shelf), 1, 30), strict=True
            ):
                if card := faces.card(scene.box, place, whole=True):
                    if printed := ids.kind(place) == "tech" and scene.box.tech_cards[ids.read(place)[1]]:
                        card = card._replace(
                            body=say(card.body, GREY(f"\n□ needs {texts.prerequisite(scene.box, printed)}"))
                        )
                    canvas.put(hand.card_face(card, *spot.size), spot.x, spot.y, place)
        return drawn.lines(canvas, scene)
