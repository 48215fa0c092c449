"""Set-up: the civilizations and capital mats on offer, beside the hex on which the player starts."""

from textual.geometry import Region

from rules.core.decision import subject
from rules.tapestry.box import ids
from rules.tapestry.play import founding, territory
from rules.tapestry.words import mats
from screens.canvas.canvas import Canvas
from screens.canvas.paint import LIT, MUTED, PAPER, as_ground, owner
from screens.canvas.words import bold, fitting, say, wrap
from screens.tapestry import capital, faces, tray, world
from screens.tapestry.style import ICONS, LEATHER, TapestryScene
from screens.widgets import hand
from screens.widgets.layout import REST, columns, rows

_SURE_TO_FIT = 270
"""Characters on one of two cards, at a large table."""


def prints_whole(scene: TapestryScene, name: str) -> bool:
    """Whether a civilization on offer has all its text on its card, so that the detail line need not repeat it."""
    mat = mats.mat(scene.view, name)
    few = scene.state.phase == "choose" and len(scene.offers) <= 2
    return scene.roomy and few and len(mat.text + mat.start) <= _SURE_TO_FIT


def draw(canvas: Canvas, area: Region, scene: TapestryScene, seat: int) -> None:
    player = scene.state.players[seat]
    narrow = {"small": 22, "large": 27}[scene.state.map] + (area.width - 80) // 2
    left, right = columns(area, 56 + (area.width - 120) // 3 if scene.roomy else narrow, REST)
    grid = world.draw(canvas, left, scene)
    world.label(
        canvas, grid, player.home, owner(seat).paint, bold(f" {territory.hex_name(scene.view, player.home)} "), 1
    )
    choosing_capital = any(ids.kind(place) == "capital" for place in scene.legal) or not player.capital_offers
    if scene.roomy:
        people, cities = rows(right, REST, 13 + (area.height - 33) // 2)
    elif choosing_capital:
        people, cities = rows(right, 5, REST)
    else:
        cities, people = rows(right, 7, REST)
    _draw_capitals(canvas, cities.shrink((0, 0, 0, 1)), scene, player.capital_offers or [player.capital])
    kept = [subject(held.power) for held in founding.held(player)]
    _draw_civilizations(canvas, people.shrink((2, 1, 1 * scene.roomy, 2)), scene, kept or player.civilization_offers)


def _draw_capitals(canvas: Canvas, area: Region, scene: TapestryScene, capitals: list[str]) -> None:
    offers = {offer.choice.place: offer for offer in scene.offers}
    for name, spot in zip(capitals, hand.slots(area, len(capitals), 1, 40), strict=True):
        place, title = ids.make("capital", name), scene.box.capitals[name].name
        canvas.put(capital.mat_picture(scene, name, spot.shrink((1, 0, 0, 0)).size), spot.x, spot.y + 1)
        if place in offers:
            lit = place == scene.lit_place
            canvas.fill(spot.x, spot.y, spot.width, 1, LIT if lit else as_ground(PAPER))
            said = fitting(spot.width, bold(f"{'▸' * lit}{scene.digit(offers[place])} {title}"), bold(title))
        else:
            canvas.fill(spot.x, spot.y, spot.width, 1, LEATHER)
            said = fitting(spot.width, MUTED(title))
        canvas.write(spot.x, spot.y, said, width=spot.width, align="centre")
        canvas.place(place, spot)
    canvas.place("zone:city", area)


def _draw_civilizations(canvas: Canvas, area: Region, scene: TapestryScene, names: list[str]) -> None:
    digits = {card.place: card.digit for card in tray.cards(scene)}
    listed = not names and ids.kind(scene.lit_place) == "civilization"
    names = [subject(scene.lit_place)] if listed else names
    canvas.place("zone:choice", area.grow((2, 1, 1, 1)).intersection(canvas.region))
    for name, spot in zip(names, hand.slots(area, len(names), 1, 64) if names else (), strict=True):
        place, mat = ids.make("civilization", name), mats.mat(scene.view, name)
        if card := faces.card(scene.box, place):
            cells = (f"{row.label}: {' › '.join(cell.text for cell in row.cells)}" for row in mat.rows)
            text = say(ICONS.spelt(mat.text), mat.start and "\n", ICONS.brief(mat.start))
            bodies = (say(text, *(ICONS.brief(f"\n{row}") for row in cells)), text, ICONS.brief(mat.start))
            body = next((each for each in bodies if len(wrap(each, spot.width - 2)) <= spot.height - 2), ())
            face = hand.card_face(card._replace(digit=digits.get(place, ""), body=body), *spot.size)
            hand.lay(canvas, face, spot, "spot:civilization" if listed else place, lit=place == scene.lit_place)
