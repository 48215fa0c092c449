"""What a player holds and chooses among: Abilities, Items, the end of the turn, and champions or cards to pick."""

from collections.abc import Sequence
from functools import lru_cache

from textual.geometry import Region

from rules.core.decision import subject
from rules.hara.box import ids
from rules.hara.words import digits, outlook, phrases, plans
from screens.canvas.canvas import Canvas
from screens.canvas.paint import FAINT, GREEN, LIT, PURPLE, SLOT, TEAL, WHITE, Paint, as_ground, mix, owner
from screens.canvas.words import Words, bold, say, width_of
from screens.hara import faces, offers
from screens.hara.style import ART, BLOOD, BLOW, CORRUPTION, ENERGY, ICONS, MAT, PORTRAITS, HaraScene
from screens.widgets import hand
from screens.widgets.same import Same
from screens.widgets.scene import Offer

END = offers.OWN_PLACE + "end"
_PICKED = ("champion", "foe", "learn")
_LEATHER = Paint("#6b4a26", 3, 94, ground=True)


def _faces(scene: HaraScene) -> dict[str, faces.Face]:
    """In the order of their digits, wherever they lie."""
    player, found = scene.state.players[scene.seat], []
    choosing = bool(scene.offers) and scene.deciding == scene.seat and scene.view.decision is not None
    choosing = choosing and scene.view.decision is not None and scene.view.decision.kind in ("act", "activation")
    blocked = {offer.choice.place: offer.choice.note for offer in scene.offers if offer.option is None}
    for name in player.hand + player.board:
        place, digit = f"ability:{name}", digits.of_ability(scene.view, player, name)
        playing = scene.state.turn.playing == place and scene.state.turn.seat == player.seat
        dimmed = (name in player.used and not playing) or (choosing and place not in scene.legal)
        remark = "played" if name in player.used and not playing else blocked.get(place, "")
        paint = owner(player.seat).paint
        band = mix(paint, WHITE, 0.5) if name in player.board else paint
        face = faces.Face(Same(scene.box.abilities[name]), name in player.board, band, digit * choosing, remark, dimmed)
        found.append((digit or "z", name, face))
    return {name: face for _, name, face in sorted(found, key=lambda each: each[:2])}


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
    canvas.place("zone:cards", room)
    for (name, face), slot in zip(held.items(), hand.slots(room, len(held), 1, 24) if held else (), strict=True):
        place = f"ability:{name}"
        lit = scene.lit_place == place and is_card(scene.lit)
        if lit:
            canvas.piece("ring", _ring(*slot.size), slot.x - 1, slot.y - 1)
        elif name in planned:
            canvas.chip(slot.x, slot.y - 1, TEAL, bold(f"{'•' * (planned.index(name) + 1)}"), pad=1)
            canvas.fill(slot.x + planned.index(name) + 3, slot.y - 0.5, slot.width - planned.index(name) - 3, 0.5, TEAL)
        canvas.piece(piece_name(name, face.on_board), faces.card(face, *slot.size), slot.x, slot.y)
        canvas.place(place, slot)
    if END in scene.legal:
        if scene.lit_place == END:
            canvas.piece("ring", _ring(*end.size), end.x - 1, end.y - 1)
        harm = outlook.threat_on(scene.view, scene.deciding, scene.state.players[scene.deciding].space)
        canvas.piece("end", _end(harm, *end.size), end.x, end.y)
        canvas.place(END, end)


@lru_cache(8)
def _ring(width: int, height: int) -> Canvas:
    picture = Canvas(width + 2, height + 1)
    picture.fill(0, 0.5, width + 2, height + 0.5, LIT)
    picture.chip(width // 2, 0, LIT, bold("▼"))
    return picture


@lru_cache(16)
def _end(harm: outlook.Harm, width: int, height: int) -> Canvas:
    picture = Canvas(width, height, BLOOD if any(harm) else mix(MAT, SLOT, 0.6))
    picture.write(0, 0, bold("0 End turn"), width=width, align="centre")
    picture.put(ART("card-end"), (width - 6) // 2, (height - 3) / 2)
    said = WHITE("defeat" if harm.defeated else f"take {harm.damage}♥", True) if any(harm) else None
    picture.write(0, height - 1, said, width=width, align="centre")
    picture.outline(picture.region)
    return picture


def draw_strips(canvas: Canvas, area: Region, scene: HaraScene) -> None:
    held, planned = _faces(scene), _in_plan(scene)
    high = 2 if 2 * len(held) <= area.height else 1
    step = high + (len(held) * (high + 1) <= area.height)
    top = area.bottom - min(area.height, step * len(held) - (step - high))
    canvas.place("zone:cards", Region(area.x + 1, top, area.width - 2, area.bottom - top))
    for (name, face), y in zip(held.items(), range(top, area.bottom - high + 1, step), strict=False):
        place = f"ability:{name}"
        lit = LIT if scene.lit_place == place and is_card(scene.lit) else None
        face = face._replace(band=TEAL) if name in planned else face
        canvas.piece(piece_name(name, face.on_board), faces.strip(face, area.width, high, lit), area.x, y)
        canvas.place(place, Region(area.x, y, area.width, high))


def is_card(offer: Offer | None) -> bool:
    """Whether an option is the playing or picking of a card, and not a question that a card asks."""
    if offer is None or offer.option is None:
        return offer is not None
    return ids.read_option(offer.option)[0] in ("play", *_PICKED)


def is_on_belt(offer: Offer) -> bool:
    return offer.choice.place.startswith(("item:", "power:", offers.OWN_PLACE))


def draw_belt(canvas: Canvas, areas: Sequence[Region], scene: HaraScene) -> None:
    """Items and the other things that cost no Activation. Any for which there is no room become buttons."""
    if not plans.is_planning(scene.view, scene.seat):
        return
    chips = [offer for offer in scene.offers if is_on_belt(offer) and offer.choice.place != END]
    chips.sort(key=lambda offer: (offer.option is None, not offer.choice.key))
    lines = [Region(area.x, y, area.width, 1) for area in areas for y in area.line_range]
    for offer in chips:
        lit, digit = offer is scene.lit, offer.choice.key
        label = (
            f"{'▸' if lit else ' '}{digit} {offer.choice.label} "
            if digit
            else f"{'▸' if lit else ' '}{offer.choice.label} "
        )
        if (at := next((at for at, line in enumerate(lines) if line.width >= width_of(label)), None)) is not None:
            line, ground = lines[at], as_ground(_LEATHER if offer.choice.place.startswith("item:") else SLOT)
            said = FAINT(label) if offer.option is None else say(label)
            after = canvas.chip(line.x, line.y, LIT if lit else ground, said, pad=0)
            canvas.place(offer.choice.place, Region(line.x, line.y, after - line.x, 1))
            lines[at] = Region(after + 1, line.y, line.right - after - 1, 1)


def _pick(scene: HaraScene, offer: Offer) -> hand.Card | None:
    (verb, name), box, choice = ids.read_option(offer.option or ""), scene.box, offer.choice
    pictures = (PORTRAITS(name, scale=2), PORTRAITS(name)) if verb in ("champion", "foe") else ()
    if verb == "champion":
        champion = box.champions[name]
        body = say(choice.note) if scene.roomy else ()
        card = hand.Card(choice.place, choice.label, ENERGY[champion.primary], pictures, body=body)
    elif verb == "foe":
        foe = box.corrupted[name]
        card = hand.Card(
            choice.place, choice.label, CORRUPTION, pictures, say(bold(f"♥{foe.health} {BLOW}{foe.attack}"))
        )
    elif verb == "learn":
        ability = box.abilities[name]
        halves: list[Words] = [say(ICONS.brief(phrases.brief(ability.hand)))]
        halves += [say("\n", GREEN("↻ ", True), ICONS.brief(phrases.brief(ability.board)))] * bool(ability.board)
        card = hand.Card(choice.place, choice.label, ENERGY.get(ability.tier, PURPLE), body=say(*halves))
    else:
        return None
    return card._replace(digit=scene.digit(offer))


def draw_picks(canvas: Canvas, area: Region, scene: HaraScene) -> bool:
    """Champions, Corrupted or new Abilities, laid out in place of the map. False if there are none."""
    cards = sorted(filter(None, (_pick(scene, offer) for offer in scene.offers)), key=lambda card: card.digit)
    if cards:
        wide = 24 if scene.roomy else 13
        high = (15 if scene.roomy else 8) if cards[0].pictures else 8
        rows = -(-len(cards) // max(1, (area.width - 1) // (wide + 1)))
        height = min(area.height - 2, rows * (high + 1) - 1)
        spot = Region(area.x + 1, area.y + max(2, (area.height - height) // 2), area.width - 2, height)
        hand.draw_hand(canvas, spot, cards, scene.lit_place, narrowest=wide - 2, widest=wide + 6)
        canvas.place("zone:picks", spot)
    return bool(cards)
