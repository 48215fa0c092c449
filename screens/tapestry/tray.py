"""The options that are things to pick up: cards, tiles, resources and dice."""

import re
from collections.abc import Sequence

from textual.geometry import Region

from rules.core.decision import Decision
from rules.tapestry.box import ids, names, phrases, scenarios
from rules.tapestry.box.terms import BUILDINGS, LAST_INCOME, MIDDLE, TOP
from rules.tapestry.play import asking, charms, reserve
from screens.canvas.canvas import Canvas
from screens.canvas.paint import GOLD, GREYED, MUTED, ORANGE, RED, SLATE, TEAL, Paint
from screens.canvas.words import Words, bold, plain, say, width_of, wrap
from screens.tapestry import eras, faces, signs
from screens.tapestry.style import CHARM, ICONS, RESOURCES, ROWS, TapestryScene
from screens.widgets import dice, hand
from screens.widgets.hand import Card, Edge
from screens.widgets.scene import Offer

DICE = {"red": Paint("#b8352e", 1, 124), "black": Paint("#3a3a44", 8, 237), "science": Paint("#2f7d43", 2, 28)}
SMALL_THINGS = ("pay", "gain", "die", "take", "cell", "do", "buy", "inspire")
"""Kinds of option that need only a low tray."""
_WORDS = (44, 90)
"""On all the cards together, on a small screen and on a large. The longest texts are left to the detail line."""
_CHARM_WORDS, _GOAL_WORDS = 22, 16
"""What charms add to the detail line, and a scenario to the board."""
_WORD = re.compile(r"[^\W\d_]{2,}")
_MOST_SPELT = 5
_LOWEST = 5
_OF_A_CARD = ("card", "play", "discard", "react")


def die_face(benefit: str) -> Words:
    return say(*(span._replace(paint=None) for span in signs.signs(benefit, dice.DIE.width)))


def _option_card(scene: TapestryScene, offer: Offer) -> Card | None:
    choice, decision, (kind, name) = offer.choice, scene.view.decision, ids.read(offer.option or "")
    if decision is None or choice.on_map or offer.line is not None or kind in ("pass", "onto", "use"):
        return None
    gives = asking.listed_gains(decision).get(offer.option or "", "")
    if kind in ("pay", "gain") and name in RESOURCES:
        held = say(choice.note) if not gives else signs.signs(gives)
        return Card(choice.place, name.title(), RESOURCES[name], signs.pictures(name), cost=held)
    if kind == "die":
        return Card(
            choice.place, choice.label, RED if name == "red" else SLATE, (dice.die(die_face(gives), DICE[name]),)
        )
    if decision.kind == "which-roll":
        die = dice.die(die_face(gives), DICE[asking.detail_of(decision)])
        return Card(choice.place, phrases.brief(scene.box, gives), TEAL, (die,))
    if kind == "cell" and (squares := scene.box.powers[asking.source_of(decision)].rows.get("squares")):
        return _wish(scene, choice.place, gives, squares[(ids.read_cell(offer.option or "")[1] - 1) % len(squares)])
    if kind in ("charm", "reserved"):
        return _part_of_card(scene, offer, gives)
    if kind in _OF_A_CARD:
        return _tapestry_card(scene, decision, offer)
    if kind == "inspire":
        return Card(choice.place, choice.label, ROWS[name], signs.pictures(name))
    gives = ids.read_take(offer.option or "") if kind == "take" else gives
    if kind in SMALL_THINGS and not gives:
        return None
    if kind in SMALL_THINGS:
        band = ROWS[gives] if gives in BUILDINGS else TEAL
        return Card(choice.place, choice.label, band, signs.pictures(gives), cost=signs.signs(gives))
    if kind == "deck":
        return Card(choice.place, choice.label, GOLD, (hand.card_back(11, 6, GOLD), hand.card_back(7, 3, GOLD)))
    card = faces.card(scene.box, choice.place)
    if card is not None and kind == "upgrade":
        row = next(each.row for player in scene.state.players for each in player.tech if each.card == name)
        return card._replace(foot=say(bold({MIDDLE: "gives ○", TOP: "gives □"}.get(row + 1, ""))))
    if card is not None and kind == "tile" and decision.kind == "tile":
        return card._replace(cost=say(GOLD(f"{choice.worth:.0f}★", True)))
    return card


def _wish(scene: TapestryScene, place: str, circle: str, squares: str) -> Card:
    """The squares are only for the Genies, and not in their last income turn."""
    own = scene.view.decision is not None and scene.view.decision.kind != "wish"
    takes = own and scene.state.players[scene.deciding].era < LAST_INCOME
    cost = say("○ ", signs.signs(circle), say("  □ ", signs.signs(squares)) if takes else None)
    return Card(place, phrases.brief(scene.box, circle), GOLD, signs.pictures(circle), cost=cost)


def _part_of_card(scene: TapestryScene, offer: Offer, gives: str) -> Card:
    """One of a card's charms, or what it has reserved."""
    option, place = offer.option or "", offer.choice.place
    if ids.kind(option) == "charm":
        name, side = ids.read_charm(option)
        title, body = f"{side.title()} charm", ICONS.spelt(phrases.brief(scene.box, gives))
        edge = faces.charm("left" if side == "left" else "right", gives)
        source = say(MUTED(scene.box.tapestry_cards[name].name))
        return Card(place, title, CHARM, signs.drawings("charm"), body=body, foot=source, edges=(edge,))
    entry = reserve.read_option(option)
    printed = scene.box.tapestry_cards[entry.card]
    said = phrases.brief(scene.box, printed.gives.get("later", "")) or names.reserved(scene.box, entry.thing)
    return Card(place, printed.name, ORANGE, eras.pictures(scene, entry), body=ICONS.spelt(said))


def _tapestry_card(scene: TapestryScene, decision: Decision, offer: Offer) -> Card | None:
    kind, name = ids.read(offer.option or "")
    if (card := faces.card(scene.box, ids.make("card", name))) is None:
        return None
    card = card._replace(place=offer.choice.place)
    if decision.kind == "late-turn" and kind == "discard":
        price = ICONS.brief(asking.detail_of(decision))
        return card._replace(band=GREYED, body=say(bold("Discard"), "\n", price), foot=(), edges=())
    if decision.kind == "charm" and (whole := faces.card(scene.box, ids.make("card", name), whole=True)):
        return card._replace(body=whole.body, foot=say(MUTED("its own effect")), edges=())
    if kind == "react":
        return card._replace(foot=())
    if kind == "play" and card.edges:
        due = ids.charm(name, "left") in charms.due(scene.box, scene.state.players[decision.seat], name)
        card = card._replace(edges=tuple(each if due or each.side == "right" else _idle(each) for each in card.edges))
    return card._replace(foot=say(bold("Play"))) if decision.kind == "late-turn" else card


def _idle(edge: Edge) -> Edge:
    """A left charm that would not be paid."""
    return edge._replace(ground=GREYED, ways=(say("✗ unpaid"), say("✗")))


def _spelt_out(scene: TapestryScene, held: Sequence[Card]) -> list[Card]:
    full = {card.place: whole.body for card in held if (whole := faces.card(scene.box, card.place, whole=True))}
    lengths, left = {place: len(_WORD.findall(plain(body))) for place, body in full.items()}, _WORDS[scene.roomy]
    left -= _CHARM_WORDS * any(card.edges for card in held)
    left -= _GOAL_WORDS * (scene.view.settings["scenario"] != scenarios.NONE)
    for place in sorted(full, key=lengths.__getitem__):
        if (left := left - lengths[place]) < 0 or len(held) > _MOST_SPELT:
            del full[place]
    return [card._replace(body=full.get(card.place, card.body)) for card in held]


def cards(scene: TapestryScene) -> list[Card]:
    """In the order of their digits."""
    if not scene.offers or scene.view.decision is None or scene.view.decision.kind == "turn":
        return []
    if scene.view.decision.kind == "look":
        seen = scene.state.players[int(asking.detail_of(scene.view.decision))].hand
        return _spelt_out(scene, [card for place in ids.each("card", seen) if (card := faces.card(scene.box, place))])
    if (key := ("option cards", scene.roomy)) not in scene.view.memo:
        found = ((offer, _option_card(scene, offer)) for offer in scene.offers)
        held = [card._replace(digit=scene.digit(offer), dimmed=not offer.option) for offer, card in found if card]
        scene.view.memo[key] = sorted(_spelt_out(scene, held), key=lambda card: card.digit or "z")
    kept: list[Card] = scene.view.memo[key]
    return kept


def are_small(scene: TapestryScene) -> bool:
    kinds = {offer.choice.place: ids.kind(offer.option or "") for offer in scene.offers}
    return all(kinds.get(card.place) in SMALL_THINGS for card in cards(scene))


def _slots(area: Region, held: Sequence[Card]) -> list[Region]:
    """Empty if the cards could not be read so."""
    longest = max((width_of(word) for card in held for word in card.title.split()), default=0)
    spots = hand.slots(area, len(held), max(9, longest), 22, _LOWEST)
    width, height = spots[0].size
    fits = width >= max(7, longest) and all(len(wrap(say(card.title), width)) < height - 1 for card in held)
    return spots if fits else []


def fit(area: Region, held: Sequence[Card]) -> bool:
    return bool(_slots(area, held))


def draw(canvas: Canvas, area: Region, scene: TapestryScene, held: Sequence[Card]) -> None:
    """Leave a row and a half clear above. Of too many cards only the lit one is drawn, and the dock lists them all."""
    spots, lit = _slots(area, held), scene.lit_place
    canvas.place("zone:choice", area.grow((2, 1, 1, 1)).intersection(canvas.region))
    if not spots:
        for card in (card for card in held if card.place == lit):
            width = min(area.width, 26)
            canvas.put(hand.card_face(card, width, min(area.height, 9)), area.x + (area.width - width) // 2, area.y - 1)
        return
    for card, spot in sorted(zip(held, spots, strict=True), key=lambda pair: pair[0].place == lit):
        face = hand.card_face(card, *spot.size)
        hand.lay(canvas, face, spot, card.place, lit=card.place == lit)


def draw_display(canvas: Canvas, area: Region, scene: TapestryScene) -> None:
    """The face-up tech cards, and the masterpieces if there is room. Those being chosen among lie elsewhere."""
    state = scene.state
    shelves = (ids.each("tech", state.tech.shown), ids.each("masterpiece", state.masterpieces.shown))
    spare = [shelf for shelf in shelves if scene.legal.isdisjoint(shelf)]
    places = [place for shelf in spare[: 1 + (area.width >= 84)] for place in shelf]
    canvas.place("zone:offers", area)
    for place, spot in zip(places, hand.slots(area, len(places), 1, 24) if places else (), strict=True):
        if card := faces.card(scene.box, place):
            canvas.put(_display_face(card, spot), spot.x, spot.y, place)


def _display_face(card: Card, spot: Region) -> Canvas:
    return hand.card_face(card, *spot.size) if spot.height > 7 else faces.lying(card, *spot.size)
