"""A player's civilizations and cards, each with what it does."""

from collections.abc import Iterator, Sequence

from rich.text import Text
from textual.strip import Strip

from rules.core.decision import subject
from rules.core.english import counted, joined
from rules.core.secrets import HIDDEN
from rules.tapestry.box import ids, names
from rules.tapestry.box.terms import FACE_DOWN
from rules.tapestry.box.types import Box
from rules.tapestry.play.measures import measure
from rules.tapestry.state import Held, State
from rules.tapestry.words import mats, texts
from rules.tapestry.words.mat_rows import Cell
from screens.palette import CURSOR, FAINT, GREEN, MUTED, PURPLE, TEAL
from screens.tapestry import capital, inventions, styles, world
from screens.tapestry.styles import TapestryPanel, TapestryScene
from screens.widgets.card_text import Card, Hand, card_backs
from screens.widgets.text import flow, side_by_side, wrap

_STANDING = {"here": ("▸", f"bold {GREEN}"), "paying": ("✓", GREEN), "used": ("✗", FAINT), "covered": ("■", MUTED)}


def _cell(scene: TapestryScene, cell: Cell, power: str) -> Text:
    sign, style = _STANDING.get(cell.state, ("", ""))
    words = joined(sign, cell.label and f"{cell.label}:", cell.text, by=" ")
    lit = scene.lit is not None and scene.lit.option == cell.option and scene.place == power
    return Text(words, f"bold on {CURSOR}") if lit else Text(words, style) if style else scene.tint(words)


def mat_lines(scene: TapestryScene, name: str, width: int) -> list[Text | Strip]:
    mat, place = mats.mat(scene.view, name), ids.make("civilization", name)
    lines: list[Text | Strip] = [
        *wrap(Text.assemble(styles.chip(scene, place, f"bold {TEAL}"), " ", scene.tint(mat.text)), width, indent=2)
    ]
    for row in mat.rows:
        cells = [part for cell in row.cells for part in wrap(_cell(scene, cell, place), width - 2)]
        lines += [Text("  ") + line for line in flow([styles.label(row.label), *cells], width - 2, " │ ")]
    for note in filter(None, (*mat.notes, mat.start)):
        lines += [Text("  ") + line for line in wrap(scene.tint(note, "bold"), width - 2)]
    return lines + ([*world.small_island(scene, mat.owner)] if mat.island and mat.owner is not None else [])


def _lasting(scene: TapestryScene, held: Held, width: int, *, lapsed: bool) -> list[Text]:
    box, player, power = scene.box, scene.state.players[scene.seat], scene.box.powers[held.power]
    said = "is over." if lapsed else f"{texts.timing(power).lower()}: {texts.power_text(box, power)}"
    lines = wrap(Text.assemble(styles.chip(scene, held.power, f"bold {GREEN}"), " ", scene.tint(said)), width, indent=2)
    extras = (*mats.card_lines(box, held), *mats.notes(scene.view, player, held))
    return lines + [line for extra in extras for line in wrap(Text(f"  {extra}", MUTED), width, indent=2)]


def _titled(title: str, items: Sequence[Text], width: int) -> list[Text]:
    return wrap(Text.assemble((f"{title}: ", MUTED), Text(", ").join(items)), width, indent=2) if items else []


class Holdings(TapestryPanel):
    TITLE = "Civilization and cards in play"
    KEY = "d"

    def heading(self, scene: TapestryScene) -> Text:
        return styles.whose(scene, "civilization and cards")

    def legend(self, scene: TapestryScene) -> str:
        return inventions.KEY if scene.state.players[scene.seat].tech else ""

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text | Strip]:
        player, lines = scene.state.players[scene.seat], list[Text | Strip]()
        for held in player.powers + player.lapsed:
            if ids.kind(held.power) == "civilization":
                lines += mat_lines(scene, subject(held.power), width)
            else:
                lines += _lasting(scene, held, width, lapsed=held not in player.powers)
        if player.era > 1 and not any(ids.kind(held.power) == "card" for held in player.powers):
            lines.append(styles.label("No tapestry card is in force."))
        for card in sorted(player.tech, key=lambda card: card.row):
            lines += inventions.owned_tech(scene, card, width)
        for name in player.masterpieces:
            lines += inventions.masterpiece(scene, name, width, spent=name in player.spent_masterpieces)
        return [*lines, *self._the_rest(scene, width)]

    def _the_rest(self, scene: TapestryScene, width: int) -> Iterator[Text]:
        box, player = scene.box, scene.state.players[scene.seat]
        for name in player.landmark_cards:
            card, title = (
                box.landmark_cards[name],
                styles.chip(scene, ids.make("goal", name), f"bold {styles.LANDMARK_INK}"),
            )
            so_far = measure(scene.view, scene.seat, card.goal)
            goal = styles.label(f" landmark card: {texts.goal(card)}; {so_far} so far")
            yield from wrap(Text.assemble(title, goal), width, indent=2)
        eras = [
            styles.label("face down") if stack[-1] == FACE_DOWN else styles.chip(scene, ids.make("card", stack[-1]))
            for stack in player.mat
            if stack
        ]
        yield from _titled("Tapestry cards played", eras, width)
        things = [styles.chip(scene, place) for place in ids.each("tile", player.tiles)]
        things += [styles.chip(scene, place, PURPLE) for place in ids.each("space", player.space_tiles)]
        things += [Text(names.amount(len(player.hand), "tapestry")), Text(counted(player.outposts, "outpost"))]
        yield from _titled("Holds", things, width)


def card(scene: TapestryScene, name: str) -> Card:
    printed = scene.box.tapestry_cards[name]
    text = joined(texts.power_text(scene.box, printed), texts.reaction(scene.box, printed), by=" ")
    timing = Text(texts.timing(printed), MUTED)
    return Card(ids.make("card", name), printed.name, styles.TIMING_INKS[printed.lasts], timing, scene.tint(text))


class TapestryHand(Hand[State, Box]):
    TITLE = "Hand"
    KEY = "y"

    def heading(self, scene: TapestryScene) -> Text:
        return styles.whose(scene, "hand")

    def cards(self, scene: TapestryScene) -> list[Card]:
        turned_up = [card(scene, name)._replace(remark="on the table") for name in scene.state.tapestry.shown]
        return turned_up + [card(scene, name) for name in scene.state.players[scene.seat].hand if name != HIDDEN]

    def beneath(self, scene: TapestryScene, width: int) -> list[Text]:
        hand = scene.state.players[scene.seat].hand
        if hand and HIDDEN not in hand:
            return []
        return [
            styles.label(f"{counted(len(hand), 'card')} face down ") + card_backs(len(hand))
            if hand
            else styles.label("Empty")
        ]


def on_offer(scene: TapestryScene) -> list[str]:
    """The civilizations or capitals that are being chosen among."""
    decision = scene.view.decision
    choosing = decision is not None and decision.kind in ("civilization", "capital")
    return [each for each in decision.options if ids.kind(each) == decision.kind] if decision and choosing else []


class MatsOnOffer(TapestryPanel):
    """All of a few, or the highlighted one of many."""

    TITLE = "On offer"
    MOST = 3

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text | Strip]:
        offered, lines = on_offer(scene), list[Text | Strip]()
        if offered and ids.kind(offered[0]) == "capital":
            each = (width + 1) // len(offered) - 1
            return [*side_by_side([self._capital(scene, place, each) for place in offered])]
        for place in offered if len(offered) <= self.MOST else [each for each in offered if each == scene.place]:
            lines += [*mat_lines(scene, subject(place), width), Text()]
        return lines

    def _capital(self, scene: TapestryScene, place: str, width: int) -> list[Text]:
        text = wrap(styles.label(texts.capital_text(scene.box.capitals[subject(place)])), width)
        picture = capital.mat_picture(scene, subject(place), narrow=width < 18)
        return [styles.chip(scene, place, f"bold {TEAL}"), *picture, *text]
