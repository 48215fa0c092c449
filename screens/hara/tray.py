"""What a player holds and chooses among: Abilities, Items, the end of the turn, and champions or cards to pick."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from rules.core.decision import subject
from rules.core.position import per_view
from rules.hara.box import ids
from rules.hara.box.names import amounts
from rules.hara.play import stocks
from rules.hara.state import PlayerView
from rules.hara.words import digits, plans, readiness
from screens.canvas.canvas import Canvas
from screens.canvas.paint import FAINT, LIT, PURPLE, SLOT, TEAL, WHITE, Paint, mix, owner
from screens.canvas.words import GLUE, bold, say, width_of, wrap
from screens.hara import faces, offers
from screens.hara.style import ART, BLOOD, BLOW, CORRUPTION, ENERGY, ICONS, MAT, PORTRAITS, HaraScene, is_crowded
from screens.widgets import hand
from screens.widgets.same import Same
from screens.widgets.scene import Offer

END = offers.OWN_PLACE + "end"
_ORDINALS = ("1st", "2nd", "3rd")
_PICKED = ("champion", "foe", "learn")
_LEATHER = Paint("#6b4a26", 3, 94, ground=True)


@per_view
def _held(view: PlayerView, seat: int, asked: bool) -> dict[str, faces.Face]:
    player, found, paint = view.state.players[seat], {}, owner(seat).paint
    options = view.decision.options if view.decision and asked and readiness.is_choosing(view, seat) else None
    for name, digit in digits.of_abilities(view, seat).items():
        card, on_board = view.box.abilities[name], name in player.board
        playing = view.state.turn.playing == f"ability:{name}" and view.state.turn.seat == seat
        played = name in player.used and not playing
        barred = options is not None and ids.option("play", name) not in options
        remark = ""
        if played:
            remark = "played"
        elif barred and not stocks.can_pay(view, player, card.cost):
            remark = f"needs {amounts(card.cost)}"
        elif options is not None and not barred:
            remark = readiness.flaw(view, seat, name)
        up, down = (card.board, card.hand) if on_board else (card.hand, card.board)
        halves = faces.half(view, player, up, up=True), faces.half(view, player, down)
        band = mix(paint, WHITE, 0.5) if on_board else paint
        found[name] = faces.Face(Same(card), on_board, band, *halves, digit * bool(options), remark, played or barred)
    return found


def _faces(scene: HaraScene) -> dict[str, faces.Face]:
    """In the order of their digits, wherever they lie."""
    return _held(scene.view, scene.seat, bool(scene.offers))


def _in_plan(scene: HaraScene) -> list[str]:
    plan = offers.lit_plan(scene) if scene.deciding == scene.seat else None
    return [subject(option) for option in plan.options if option.startswith("play:")] if plan else []


def piece_name(name: str, on_board: bool) -> str:
    return f"ability:{name}:{'board' if on_board else 'hand'}"


def draw_hand(canvas: Canvas, area: Region, scene: HaraScene) -> None:
    held, planned = _faces(scene), _in_plan(scene)
    row = area.shrink((1, 1, 0, 1))
    end = Region(row.right - (wide := 12 if len(held) > 6 else 18), row.y, wide, row.height)
    room = Region(row.x, row.y, row.width - wide - 1, row.height)
    canvas.place("spot:cards", room)
    for (name, face), slot in zip(held.items(), hand.slots(room, len(held), 1, 24) if held else (), strict=True):
        place = f"ability:{name}"
        lit = scene.lit_place == place and is_card(scene.lit)
        if lit:
            canvas.piece("ring", _ring(*slot.size), slot.x - 1, slot.y - 1)
        elif name in planned:
            canvas.fill(slot.x, slot.y - 0.5, slot.width, 0.5, TEAL)
            canvas.chip(slot.x, slot.y - 1, TEAL, bold(_ORDINALS[planned.index(name)]))
        canvas.piece(piece_name(name, face.on_board), faces.card(face, *slot.size), slot.x, slot.y)
        canvas.place(place, slot)
    if END in scene.legal:
        if scene.lit_place == END:
            canvas.piece("ring", _ring(*end.size), end.x - 1, end.y - 1)
        canvas.piece("end", _end(offers.price_of_ending(scene.view, scene.deciding), *end.size), end.x, end.y)
        canvas.place(END, end)


@lru_cache(8)
def _ring(width: int, height: int) -> Canvas:
    picture = Canvas(width + 2, height + 1)
    picture.fill(0, 0.5, width + 2, height + 0.5, LIT)
    picture.chip(width // 2, 0, LIT, bold("▼"))
    return picture


@lru_cache(16)
def _end(price: str, width: int, height: int) -> Canvas:
    picture = Canvas(width, height, BLOOD if price else mix(MAT, SLOT, 0.6))
    picture.write(0, 0, bold("0 End turn"), width=width, align="centre")
    picture.put(ART("card-end"), (width - 6) // 2, (height - 3) / 2)
    lines = wrap(say(WHITE(price.replace(" in ", f"{GLUE}in{GLUE}"), True)), width)
    for row, line in enumerate(lines, height - len(lines)):
        picture.fill(0, row, width, 1, BLOOD)
        picture.write(0, row, line, width=width, align="centre")
    picture.outline(picture.region)
    return picture


def draw_strips(canvas: Canvas, area: Region, scene: HaraScene) -> Region:
    """Gives the room that is left above them."""
    held, planned = _faces(scene), _in_plan(scene)
    needed = [faces.strip_rows(face, area.width) for face in held.values()]
    ways = ([rows + 1 for rows in needed], needed)
    highs = next((each for each in ways if sum(each) < area.height), [1] * len(held))
    y = max(area.y, area.bottom - sum(highs))
    headed = bool(held) and y > area.y
    if headed:
        hint = "why?" * any(face.remark or face.dimmed for face in held.values())
        canvas.put(faces.columns(area.width, hint), area.x, y - 1)
    top = y - headed
    canvas.place("spot:cards", Region(area.x, top, area.width, area.bottom - top))
    for (name, face), high in zip(held.items(), highs[: area.height], strict=False):
        place = f"ability:{name}"
        lit = LIT if scene.lit_place == place and is_card(scene.lit) else None
        face = face._replace(band=TEAL) if name in planned else face
        canvas.piece(piece_name(name, face.on_board), faces.strip(face, area.width, high, lit, headed), area.x, y)
        canvas.place(place, Region(area.x, y, area.width, high))
        y += high
    return area._replace(height=top - area.y)


def is_card(offer: Offer | None) -> bool:
    """Whether an option is the playing or picking of a card, and not a question that a card asks."""
    if offer is None or offer.option is None:
        return offer is not None
    return ids.read_option(offer.option)[0] in ("play", *_PICKED)


def is_on_belt(offer: Offer) -> bool:
    return offer.choice.place.startswith(("item:", "power:", offers.OWN_PLACE))


def _chip_label(scene: HaraScene, offer: Offer) -> str:
    verb, name = ids.read_option(offer.option or "")
    if verb == "dreamstone" and not scene.roomy:
        gain = min(scene.box.figures.dreamstone, stocks.room_for(scene.view, scene.state.players[scene.deciding], name))
        first = next(each for each in scene.offers if ids.read_option(each.option or "")[0] == verb)
        return f"1{ICONS[verb].text}{' Dreamstone' * (offer is first)} → {gain}{ICONS[name].text}"
    lone_foe = verb == "expose" and is_crowded(scene) and len(scene.state.foes) == 1
    return verb.title() if verb in ("give", "discard") or lone_foe else offer.choice.label


class Belt(NamedTuple):
    """Items and the other things that cost no Activation, in a corner of the map and then in rows at the side."""

    chips: list[tuple[Offer, str, Region]]
    rows: int
    """Those taken at the side."""
    buttons: int
    """Those that fit nowhere, and so go to the dock."""


def lay_belt(corner: Region, spare: Region, scene: HaraScene) -> Belt:
    planning, chips, rows, buttons = plans.is_planning(scene.view, scene.seat), [], 0, 0
    worn = [offer for offer in scene.offers if planning and is_on_belt(offer) and offer.choice.place != END]
    lines = [Region(area.x, y, area.width, 1) for area in (corner, spare) for y in area.line_range]
    for offer in sorted(worn, key=lambda offer: (not offer.choice.key, offer.option is None)):
        label = f"{offer.choice.key} {_chip_label(scene, offer)} ".lstrip()
        wide = width_of(label) + 1
        if (at := next((at for at, line in enumerate(lines) if line.width >= wide), None)) is not None:
            chips.append((offer, label, lines[at]._replace(width=wide)))
            lines[at], rows = lines[at].shrink((0, 0, 0, wide + 1)), max(rows, at + 1 - corner.height)
        elif offer.option or offer.choice.key:
            buttons += 1
    return Belt(chips, rows, buttons)


def draw_belt(canvas: Canvas, belt: Belt, scene: HaraScene) -> None:
    for offer, label, spot in belt.chips:
        lit, ground = offer is scene.lit, _LEATHER if offer.choice.place.startswith("item:") else SLOT
        said = ("▸" if lit else " ") + label
        canvas.chip(spot.x, spot.y, LIT if lit else ground, FAINT(said) if offer.option is None else said, pad=0)
        canvas.place(offer.choice.place, spot)


def _portrait_card(scene: HaraScene, offer: Offer) -> hand.Card:
    (verb, name), choice = ids.read_option(offer.option or ""), offer.choice
    pictures = (PORTRAITS(name, scale=2), PORTRAITS(name))
    card = hand.Card(choice.place, choice.label, CORRUPTION, pictures, digit=scene.digit(offer))
    if verb == "champion":
        return card._replace(band=ENERGY[scene.box.champions[name].primary], body=say(choice.note))
    foe = scene.box.corrupted[name]
    return card._replace(body=say(bold(f"♥{foe.health} {BLOW}{foe.attack}")))


def picks(scene: HaraScene) -> list[Offer]:
    """Champions, Corrupted or new Abilities, which are laid out in place of the map."""
    if plans.is_planning(scene.view, scene.deciding):
        return []
    return sorted((each for each in scene.offers if ids.read_option(each.option or "")[0] in _PICKED), key=scene.digit)


def draw_picks(canvas: Canvas, area: Region, scene: HaraScene, picks: Sequence[Offer]) -> None:
    learning, room = picks[0].choice.place.startswith("ability:"), area.shrink((2, 1, 0, 1))
    narrowest = 17 if learning or scene.roomy else 10
    slots = hand.slots(room, len(picks), narrowest + 5 * scene.roomy, 28)
    high = min(slots[0].height, 10 if learning else 12 + 3 * scene.roomy)
    for offer, slot in sorted(zip(picks, slots, strict=True), key=lambda pair: pair[0] is scene.lit):
        if learning:
            ability = scene.box.abilities[subject(offer.choice.place)]
            face = faces.unlearned(scene.view, scene.seat, ability, ENERGY.get(ability.tier, PURPLE))
            face = face._replace(digit=scene.digit(offer))
            picture = faces.card(face, slot.width, high)
        else:
            picture = hand.card_face(_portrait_card(scene, offer), slot.width, high)
        spot = Region(slot.x, slot.y + (slot.height - high) // 2, slot.width, high)
        hand.lay(canvas, picture, spot, offer.choice.place, lit=offer is scene.lit)
