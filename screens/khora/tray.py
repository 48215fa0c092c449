"""The near edge of the table: whatever is being chosen among, or else everyone's dice and tiles."""

from collections.abc import Sequence

from textual.geometry import Region

from rules.core import story
from rules.core.decision import subject
from rules.khora.box.names import read_reward, read_token
from rules.khora.box.terms import ACTIONS, TILE_NUMBER, Action
from rules.khora.play import city
from rules.khora.words import choices, outlook
from screens.canvas.canvas import Canvas
from screens.canvas.paint import GREYED, LIT, MUTED, PAPER, SLATE, SLOT, WHITE, as_figure, mix, owner
from screens.canvas.words import Words, bold, fitting, say, spaced
from screens.khora import faces
from screens.khora.polis import skyline
from screens.khora.style import ART, CLAY, GLAZE, ICONS, KNOWLEDGE, LEVELS, MAJOR, SLIP, SUITS, KhoraScene
from screens.widgets import dice, hand
from screens.widgets.hand import Card
from screens.widgets.layout import REST, columns
from screens.widgets.scene import Offer

_LEVEL_ART = {"economy": "drachmas", "culture": "vp", "military": "troops"}
_WITHOUT_A_YIELD = {"politics": "play ▯", "development": "unlock"}


def option_card(scene: KhoraScene, offer: Offer) -> Card | None:
    """An option that is a thing to pick up."""
    box, choice, player = scene.box, offer.choice, scene.state.players[scene.deciding]
    kind, _, name = choice.place.partition(":")
    verb = (offer.option or "").partition(":")[0]
    if kind == "card":
        card = faces.politics_card(box, name, player if verb in ("play", "") else None)
    elif kind == "development" and (power := city.next_development(box, player)):
        card = faces.power_card(box, power, choice.place, f"Development {player.developments + 1}")
    elif kind == "city":
        first = faces.gist(box, box.cities[name].developments[0])
        card = Card(choice.place, choice.label, CLAY, (skyline(name, 20, 6), skyline(name, 16, 5)), body=first)
        if not scene.roomy:  # The picture has the room, and the detail line tells the rest.
            return card._replace(title=f"{scene.digit(offer)} {choice.label}", body=())
    elif kind == "track":
        card = _level_card(scene, offer, name)
    elif kind == "token":
        colour, size = read_token(name)
        sign = say(KNOWLEDGE[colour](SUITS[colour] + MAJOR * (size == "major"), True))
        card = Card(
            choice.place,
            choice.label,
            KNOWLEDGE[colour],
            tuple(ART("token", KNOWLEDGE[colour], scale=scale) for scale in (2, 1)),
            _paid(scene, offer),
            sign,
        )
    elif kind == "reward":
        count, what = read_reward(name)
        pictures, gives = faces.pictures_of(what), say(ICONS.change(count, what))
        card = Card(choice.place, choice.label, ICONS.by_name[what].paint, pictures, body=gives)
    else:
        return None
    return card._replace(digit=scene.digit(offer), dimmed=offer.option is None)


def _sums(scene: KhoraScene, offer: Offer) -> list[tuple[str, int]]:
    if offer.option is None or scene.view.decision is None:
        return []
    found = story.sums(scene.view.forecast(offer.option).own, scene.view.decision.seat)
    return [(what, count) for what, count in found if what in ICONS.by_name]


def _paid(scene: KhoraScene, offer: Offer) -> Words:
    return spaced(ICONS.amount(-count, what) for what, count in _sums(scene, offer) if count < 0) or say("free")


def _level_card(scene: KhoraScene, offer: Offer, name: str) -> Card:
    pictures = faces.pictures_of(_LEVEL_ART[name])
    if offer.option is None:
        return Card(offer.choice.place, offer.choice.label, LEVELS[name], pictures, ICONS.brief(offer.choice.note))
    gives = spaced(ICONS.change(count, what) for what, count in _sums(scene, offer) if count > 0)
    return Card(offer.choice.place, offer.choice.label, LEVELS[name], pictures, _paid(scene, offer), gives)


def draw_cards(canvas: Canvas, area: Region, scene: KhoraScene, cards: Sequence[Card]) -> None:
    in_order = sorted(cards, key=lambda card: card.digit or "z")
    hand.draw_hand(canvas, area.shrink((1, 1, 0, 1)), in_order, scene.lit_place, widest=22, rise=int(area.height > 7))


def offers_tiles(scene: KhoraScene) -> bool:
    return scene.staged is not None or any(offer.choice.place.startswith("action:") for offer in scene.offers)


def draw_tiles(canvas: Canvas, area: Region, scene: KhoraScene) -> None:
    """The seven tiles, beside the dice that they go on."""
    player, decision = scene.state.players[scene.deciding], scene.view.decision
    placing = decision is not None and decision.kind == "assign"
    if scene.staged is not None:
        _draw_last_look(canvas, area, scene, [*player.tiles, subject(scene.staged.option or "")])
        return
    left, right = columns(area, 22 if area.width >= 120 else 11, REST)
    _draw_own_dice(canvas, left.shrink((1, 0, 0, 0)), scene, placing=placing)
    offers = {subject(offer.choice.place): offer for offer in scene.offers if offer.choice.place.startswith("action:")}
    spots = _tile_slots(right.shrink((1, 1, 0, 0)))
    for action, spot in sorted(
        zip(ACTIONS, spots, strict=True), key=lambda pair: scene.lit_place == f"action:{pair[0]}"
    ):
        if action not in offers:
            canvas.fill(*spot, mix(SLATE, GLAZE, 0.3))
            continue
        lit, gives = scene.lit_place == f"action:{action}", _yield(scene, action)
        die = player.roll[len(player.tiles)] if placing else None
        price = city.tile_cost(action, die) if die else 0
        state = "" if gives else "idle"
        if lit:
            state = "lit"
        done = action == "development" and player.developments == len(scene.box.cities[player.city].developments)
        gives = gives or say(MUTED("complete" if done else "not yet"))
        face = faces.tile(action, *spot.size, gives, say(WHITE(f"-{price}♟", True)) if price else (), state)
        hand.lay(canvas, face, spot, f"action:{action}", lit=lit, rise=int(scene.roomy))


def _tile_slots(area: Region) -> list[Region]:
    """All alike where their names allow it, and else each as wide as its own name."""
    alike = hand.slots(area, len(ACTIONS), 1, 19)
    if alike[0].width >= max(map(len, ACTIONS)):
        return alike
    widths = [max(7, len(action)) for action in ACTIONS]
    spare = (area.width + 1 - sum(widths)) // len(ACTIONS) - 1
    return [spot.shrink((0, 1, 0, 0)) for spot in columns(area.grow((0, 1, 0, 0)), *(w + spare + 1 for w in widths))]


def _yield(scene: KhoraScene, action: Action) -> Words:
    trial = outlook.take_on_trial(scene.view, scene.deciding, action)
    sums = (
        ICONS.change(count, what) for what, count in story.sums(trial.events, scene.deciding) if what in ICONS.by_name
    )
    card = ICONS.change(1, "hand") if action == "legislation" and scene.state.deck else None
    if action in _WITHOUT_A_YIELD:
        return say(SLIP(_WITHOUT_A_YIELD[action])) if choices.left_open(trial).get(action) else ()
    return spaced((*sums, card))


def _draw_own_dice(canvas: Canvas, area: Region, scene: KhoraScene, *, placing: bool) -> None:
    player, wide = scene.state.players[scene.deciding], area.width >= 20
    now, all_large, y = len(player.tiles) if placing else -1, 4 * len(player.roll) - 1 <= area.height, area.y
    for at, face in enumerate(player.roll):
        paint, action = WHITE if at == now else GREYED, player.tiles[at] if at < len(player.tiles) else ""
        spot = canvas.put((dice.die if all_large or at == now else dice.small_die)(face, paint), area.x + 1, y)
        if action and wide:
            canvas.put(faces.laid_tile(action, 11, spot.height), area.x + 9, y)
        elif action:
            canvas.chip(spot.right, y, CLAY, bold(f"▸{TILE_NUMBER[action]}"))
        elif at == now and wide:
            canvas.write(spot.right + 1, y + 1, LIT("◂ this die"))
        y += spot.height + (2 * len(player.roll) + 1 <= area.height)


def _draw_last_look(canvas: Canvas, area: Region, scene: KhoraScene, tiles: Sequence[str]) -> None:
    roll = scene.state.players[scene.deciding].roll
    for face, action, spot in zip(roll, tiles, hand.slots(area.shrink((1, 1, 0, 1)), len(roll), 1, 25), strict=True):
        price = city.tile_cost(action, face)
        canvas.put(dice.die(face), spot.x + 1, spot.y + (spot.height - 3) // 2)
        said = say(WHITE(f"-{price}♟", True)) if price else ()
        gives = _yield(scene, ACTIONS[TILE_NUMBER[action]])
        canvas.put(faces.tile(action, spot.width - 10, spot.height, gives, said), spot.x + 9, spot.y)


def draw_everyones_dice(canvas: Canvas, area: Region, scene: KhoraScene) -> None:
    """Beneath each player's plate, their dice and the tiles that lie by them."""
    state, seats = scene.state, len(scene.state.players)
    edges = [area.x + (area.width + 1) * seat // seats for seat in range(seats + 1)]
    most = max(len(player.roll) for player in state.players)
    large = area.height > max(8, 3 * most) and edges[1] - edges[0] >= 22
    step = min(4 if large else 2, max(1, (area.height - 1) // max(1, most)))
    for seat, player in enumerate(state.players if most else ()):
        mat = Region(edges[seat], area.y, edges[seat + 1] - edges[seat] - 1, area.height)
        whose = owner(seat)
        canvas.fill(mat.x, mat.y + 0.5, mat.width, mat.height - 0.5, mix(SLATE, whose.paint, 0.12))
        canvas.fill(mat.x, mat.y + 0.5, mat.width, 0.5, whose.paint)
        canvas.chip(
            mat.x, mat.y, whose.paint, fitting(mat.width - 2, bold(whose.mark + " first" * (seat == state.start)))
        )
        for at, face in enumerate(player.roll):
            y, paint = mat.y + 1 + at * step + (step * most - large < area.height - 1), PAPER if at % 2 else WHITE
            spot = canvas.put(
                (dice.die if large else dice.small_die)(face, as_figure(paint)), mat.x + 1, y, f"spot:die:{seat}:{at}"
            )
            slot = Region(spot.right + 1, y, min(22, mat.right - spot.right - 1), spot.height)
            if action := player.tiles[at] if at < len(player.tiles) else "":
                lit = state.phase == "actions" and TILE_NUMBER.get(action) == state.turn
                tile = faces.laid_tile(action, *slot.size, dropped=action in player.dropped, lit=lit)
                canvas.put(tile, slot.x, y, f"action:{action}" if action in TILE_NUMBER else "")
            else:
                canvas.fill(*slot, mix(SLATE, SLOT, 0.5))
            canvas.place(f"spot:laid:{seat}:{at}", slot)
