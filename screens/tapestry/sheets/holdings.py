"""A player's civilizations and cards, each with what it does."""

from collections.abc import Iterator, Sequence

from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip

from rules.core.decision import subject
from rules.core.english import counted, joined
from rules.core.secrets import HIDDEN
from rules.tapestry.box import ids, names
from rules.tapestry.box.terms import FACE_DOWN
from rules.tapestry.play.measures import measure
from rules.tapestry.state import Held, Reserved
from rules.tapestry.words import mats, texts
from screens.canvas.canvas import Canvas
from screens.canvas.paint import PURPLE as CARD_BACK
from screens.palette import GREEN, MUTED, PURPLE
from screens.tapestry import civilization, eras, faces, figures, world
from screens.tapestry.sheets import drawn, inventions, styles
from screens.tapestry.sheets.styles import Sheet
from screens.tapestry.style import TapestryScene
from screens.widgets import hand
from screens.widgets.text import placed, wrap

_CARD_WIDTH = 25


class Holdings(Sheet):
    TITLE = "In play"
    KEY = "d"
    LIGHTS = False

    def heading(self, scene: TapestryScene) -> Text:
        return styles.whose(scene, "civilization and cards (p: the next player's)")

    def legend(self, scene: TapestryScene) -> str:
        return inventions.KEY if scene.state.players[scene.seat].tech else ""

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text | Strip]:
        offered = [
            subject(offer.choice.place) for offer in scene.offers if ids.kind(offer.choice.place) == "civilization"
        ]
        if scene.state.phase == "choose" and offered:
            shown = offered if len(offered) <= 3 else [subject(scene.lit_place)]
            return [line for name in shown for line in _mat(scene, name, width)]
        return list(in_play(scene, scene.seat, width))


def _mat(scene: TapestryScene, name: str, width: int) -> Iterator[Strip]:
    mat = mats.mat(scene.view, name)
    figure = figures.picture(scene, name, mat.owner)
    yield from drawn.lines(civilization.picture(ids.make("civilization", name), mat, width, figure), scene)
    if mat.island and mat.owner is not None:
        canvas = Canvas(19, 9)
        world.draw_land(canvas, canvas.region, scene, *world.island_of(scene, mat.owner))
        yield from drawn.lines(canvas, scene)


def in_play(scene: TapestryScene, seat: int, width: int) -> Iterator[Text | Strip]:
    player = scene.state.players[seat]
    for held in player.powers + player.lapsed:
        if ids.kind(held.power) == "civilization":
            yield from _mat(scene, subject(held.power), width)
        elif ids.kind(held.power) != "scenario":
            yield from _lasting(scene, seat, held, width)
    if player.era > 1 and not any(ids.kind(held.power) == "card" for held in player.powers):
        yield styles.label("No tapestry card is in force.")
    yield from _titled("Charm for the next era's card", waiting_charms(scene, seat), width)
    yield from _titled("Reserved for the last income", reserved(scene, seat), width)
    for card in sorted(player.tech, key=lambda card: card.row):
        yield from inventions.owned_tech(scene, seat, card, width)
    for name in player.masterpieces:
        yield from inventions.masterpiece(scene, name, width, spent=name in player.spent_masterpieces)
    yield from _the_rest(scene, seat, width)


def _lasting(scene: TapestryScene, seat: int, held: Held, width: int) -> list[Text]:
    box, player, power = scene.box, scene.state.players[seat], scene.box.powers[held.power]
    said = f"{texts.timing(power).lower()}: {texts.power_text(box, power)}" if held in player.powers else "is over."
    lines = wrap(Text.assemble(styles.chip(scene, held.power, f"bold {GREEN}"), " ", scene.tint(said)), width, indent=2)
    extras = (*mats.card_lines(box, held), *mats.notes(scene.view, player, held))
    return lines + [line for extra in extras for line in wrap(Text(f"  {extra}", MUTED), width, indent=2)]


def _titled(title: str, items: Sequence[Text], width: int) -> list[Text]:
    return wrap(Text.assemble((f"{title}: ", MUTED), Text(", ").join(items)), width, indent=2) if items else []


def waiting_charms(scene: TapestryScene, seat: int) -> list[Text]:
    cards = eras.waiting(scene.box, scene.state.players[seat])
    return [placed(styles.brief(scene, scene.box.tapestry_cards[name].right), ids.make("card", name)) for name in cards]


def reserved(scene: TapestryScene, seat: int) -> list[Text]:
    def one(entry: Reserved) -> Text:
        later = scene.box.tapestry_cards[entry.card].gives.get("later")
        said = styles.brief(scene, later) if later else Text(names.reserved(scene.box, entry.thing))
        return placed(said, ids.make("card", entry.card))

    return list(map(one, scene.state.players[seat].reserve))


def _the_rest(scene: TapestryScene, seat: int, width: int) -> Iterator[Text]:
    box, player = scene.box, scene.state.players[seat]
    for name in player.landmark_cards:
        card, title = (
            box.landmark_cards[name],
            styles.chip(scene, ids.make("goal", name), f"bold {styles.LANDMARK_INK}"),
        )
        goal = f" landmark card: {texts.goal(card)}; {measure(scene.view, seat, card.goal)} so far"
        yield from wrap(Text.assemble(title, styles.label(goal)), width, indent=2)
    played = [
        styles.label("face down") if stack[-1] == FACE_DOWN else styles.chip(scene, ids.make("card", stack[-1]))
        for stack in player.mat
        if stack
    ]
    yield from _titled("Tapestry cards played", played, width)
    foretold = [styles.chip(scene, ids.make("card", name)) for name in player.foretold if name != HIDDEN]
    yield from _titled("Foretold", foretold, width)
    things = [styles.chip(scene, place, PURPLE) for place in ids.each("space", player.space_tiles)]
    counts = (names.amount(len(player.tiles), "tile"), names.amount(len(player.hand), "tapestry"))
    yield from _titled("Holds", [*things, Text(joined(*counts, counted(player.outposts, "outpost")))], width)


class Hand(Sheet):
    TITLE = "Hand"
    KEY = "y"
    LIGHTS = False

    def heading(self, scene: TapestryScene) -> Text:
        return styles.whose(scene, "hand and tiles")

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text | Strip]:
        player = scene.state.players[scene.seat]
        seen = (*scene.state.tapestry.shown, *player.hand)
        places = [ids.make("card", name) for name in seen if name != HIDDEN]
        lines = shelves(scene, places + ids.each("space", player.space_tiles), width)
        small = [("", hand.card_back(9, 5, CARD_BACK))] * player.hand.count(HIDDEN)
        tiles = filter(None, (faces.card(scene.box, place) for place in ids.each("tile", player.tiles)))
        small += [(card.place, hand.card_face(card, 11, 6)) for card in tiles]
        for start in range(0, len(small), width // 12):
            lines += _shelf(scene, width, small[start : start + width // 12])
        for title, put_by in (("Foretold, in order", player.foretold), ("Submerged", player.submerged)):
            if put_by and HIDDEN not in put_by:
                lines += [styles.label(title), *shelves(scene, [ids.make("card", name) for name in put_by], width)]
        return lines or [styles.label("No cards, and no tiles.")]


def shelves(scene: TapestryScene, places: Sequence[str], width: int) -> list[Text | Strip]:
    """Cards with all their text, as many to a row as fit."""
    cards = [card for place in places if (card := faces.card(scene.box, place, whole=True))]
    across = max(1, (width + 1) // (_CARD_WIDTH + 1))
    wide, lines = (width + 1) // across - 1, list[Text | Strip]()
    for start in range(0, len(cards), across):
        shelf = cards[start : start + across]
        lines += _shelf(scene, width, [(card.place, faces.in_full(card, wide, 2 + 2 * scene.roomy)) for card in shelf])
    return lines


def _shelf(scene: TapestryScene, width: int, things: Sequence[tuple[str, Canvas]]) -> Sequence[Strip]:
    shelf, x = Canvas(width, max(picture.height for _, picture in things) + 1), 0
    for place, picture in things:
        if place and place == scene.place:
            shelf.ring(Region(x, 0, picture.width, picture.height))
        x = shelf.put(picture, x, 0, place).right + 1
    return drawn.lines(shelf, scene)
