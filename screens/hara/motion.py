"""How Hara's events are watched: pieces walk their route, blows land with their number, and the Worlds slide."""

import cmath
import math
from collections.abc import Mapping, Sequence

from textual.geometry import Region

from rules.core.events import Event
from rules.hara.box import ids
from rules.hara.play import report
from screens.canvas.canvas import Canvas, Piece
from screens.canvas.motion import Effect, Shot, during, flash, fly, put_centred, rise, turned
from screens.canvas.paint import GOLD, WHITE, Paint, owner
from screens.canvas.words import bold, say, width_of
from screens.hara import notices, terrain, world_map
from screens.hara.layout import Layout
from screens.hara.style import ART, BLOOD, CORRUPTION, ICONS, NIGHT, PORTRAITS, VOID, HaraScene
from screens.table import flourishes
from screens.widgets import dice

_HIT_SECONDS = 0.75


def animate(shot: Shot, layout: Layout, scene: HaraScene, events: Sequence[Event]) -> None:
    places = shot.before.regions() | shot.after.regions()
    _flip_cards(shot)
    if any(event.kind == "shift" for event in events):
        _shift(shot, layout, scene, events)
    hits = [event for event in events if event.kind == report.HIT]
    for at, event in enumerate(hits):
        shot.effects += [
            during(at / len(hits), (at + 1) / len(hits), each) for each in _blow(scene, event, places, layout)
        ]
    if hits:
        shot.seconds, shot.cut = max(shot.seconds, _HIT_SECONDS * min(2, len(hits))), 0.45
    for event in events:
        _follow(shot, layout, scene, event, places)
    source = places.get(
        next((place for event in reversed(events) for place in event.places if place.startswith("space:")), "")
    )
    unhurt = [event for event in events if event.kind not in (report.WOUND, report.LAPSE, report.HIT)]
    if unhurt:
        flourishes.gains_and_losses(shot, ICONS, scene.view.viewer, unhurt, source)


def _follow(shot: Shot, layout: Layout, scene: HaraScene, event: Event, places: Mapping[str, Region]) -> None:
    place = next(iter(event.places), "")
    match event.kind:
        case report.LAND:
            id, origin, space = map(str, event.facts)
            way = (places.get(f"space:{each}") for each in world_map.path(scene.state.geography, (origin, space))[:-1])
            shot.routes[id] = [region.center for region in way if region]
        case report.CHALLENGE:
            spot = dice.DIE.translate(layout.north_east.offset)
            shot.effects.append(dice.rolling(range(1, 7), int(event.facts[1]), spot))
            shot.seconds = max(shot.seconds, 0.9)
        case report.CORRUPTED if place.startswith(("menace:", "roll:", "ability:")):
            foe = ids.read_menace(ids.read_place(place)[1])[0] if place.startswith("menace:") else "void"
            shot.effects.append(_announcing(foe, event.text, layout))
            shot.seconds = max(shot.seconds, 1.0)
        case report.ROUND:
            banner = flourishes.tag(say(GOLD(f"  {event.text}  ", True)))
            shot.effects.append(fly(banner, layout.north_west, layout.north_west))
            shot.seconds, shot.cut = max(shot.seconds, 0.9), 0.3
        case "play" if place in places and event.seat == scene.seat:
            shot.effects.append(flash(places[place]))
            shot.seconds = min(shot.seconds, 0.25) if len(shot.effects) == 1 else shot.seconds
        case "play" if event.seat is not None and (at := places.get(f"space:{scene.state.players[event.seat].space}")):
            shot.effects.append(rise(flourishes.tag(say(bold(event.source)), event.seat), at.translate((0, -1))))
        case report.LEVEL if event.seat is not None and (at := places.get(f"seat:{event.seat}")):
            shot.effects += [flash(at, GOLD, 2), rise(flourishes.tag(say(GOLD("New card", True)), event.seat), at)]
        case report.SLAIN | report.RESILIENCE | report.DEFEAT if place in places:
            shot.effects.append(during(0.45, 0.75, _burst(places[place], WHITE)))


def _burst(at: Region, paint: Paint) -> Effect:
    return lambda canvas, _: put_centred(canvas, ART("burst", paint), *at.center)


def _blow(scene: HaraScene, event: Event, places: Mapping[str, Region], layout: Layout) -> list[Effect]:
    """A hit on a player flashes their panel too, and one on the viewer the whole map."""
    if (at := places.get(event.places[0])) is None:
        return []
    target, damage, _, *origin = event.facts
    said = WHITE(f" -{damage}♥ " if damage else " blocked ", True)
    number = Canvas(width_of(said), 1, BLOOD)
    number.write(0, 0, said)
    paint = CORRUPTION if event.seat is None else owner(event.seat).paint
    effects = [during(0.2, 0.45, _burst(at, paint)), during(0.25, 1, rise(number, at))]
    if (start := places.get(f"space:{origin[0]}") if origin else None) and start != at:
        effects.append(during(0, 0.2, fly(Canvas(2, 1, paint), start, at)))
    if damage and (seat := ids.seat_of(str(target))) is not None:
        loud = [places.get(f"seat:{seat}"), layout.field if seat == scene.view.viewer else None]
        effects[:0] = [during(0.2, 0.6, flash(region, BLOOD)) for region in loud if region]
    return effects


def _announcing(foe: str, text: str, layout: Layout) -> Effect:
    """A Corrupted's portrait, with what it has rolled, in the corner of the map."""
    portrait, corner = PORTRAITS(foe), layout.field
    card = Canvas(min(corner.width, portrait.width + 32), portrait.height, VOID)
    card.put(portrait, 0, 0)
    card.paragraph(portrait.width + 1, int(len(text) < 90), card.width - portrait.width - 2, WHITE(text, True))

    def announce(canvas: Canvas, time: float) -> None:
        canvas.put(card, corner.x - round(card.width * max(0.0, 1 - 8 * time)), corner.y)

    return announce


def _flip_cards(shot: Shot) -> None:
    for name, piece in shot.after.pieces.items():
        stem, _, zone = name.rpartition(":")
        other = f"{stem}:{'hand' if zone == 'board' else 'board'}"
        if name.startswith("ability:") and (old := shot.before.pieces.pop(other, None)):
            shot.before.pieces[name] = piece
            shot.effects.append(_turning(old, piece))


def _turning(old: Piece, new: Piece) -> Effect:
    def turn(canvas: Canvas, time: float) -> None:
        canvas.fill(new.x, new.y, new.picture.width, new.picture.height, NIGHT)
        canvas.put(turned(old.picture, new.picture, (time - 0.1) / 0.8), new.x, new.y)

    return turn


def _shift(shot: Shot, layout: Layout, scene: HaraScene, events: Sequence[Event]) -> None:
    """The hexes become pieces, so that they slide beneath all that stands on them."""
    before, after, old, new = shot.before.regions(), shot.after.regions(), {}, {}
    for space, piece in world_map.tiles(scene, layout):
        place = world_map.place_of(space)
        dx, dy = before.get(place, after[place]).offset - after[place].offset
        old[place], new[place] = piece._replace(x=piece.x + dx, y=piece.y + dy), piece
    for canvas, tiles in ((shot.before, old), (shot.after, new)):
        canvas.put(terrain.sky(*layout.field.size, False), *layout.field.offset)
        canvas.pieces = tiles | canvas.pieces
    for event in events:
        if event.kind == "shift" and len(event.places) == 1 and before[event.places[0]] == after[event.places[0]]:
            _wheel(shot, after[event.places[0]], layout)
    shot.effects.append(lambda canvas, _: notices.draw_objective(canvas, layout.objective, scene))
    shot.seconds = 1.6


def _wheel(shot: Shot, hub: Region, layout: Layout) -> None:
    """Whatever is on a turning World goes clockwise round its middle, and not across it."""
    (x, y), wide, high = hub.center, layout.grid.across, layout.grid.down / math.sin(math.tau / 6)

    def bearing(piece: Piece) -> tuple[float, float]:
        return cmath.polar(
            complex((piece.x + piece.picture.width / 2 - x) / wide, (piece.y + piece.picture.height / 2 - y) / high)
        )

    for name, piece in shot.after.pieces.items():
        (far, start), (reach, end) = bearing(shot.before.pieces.get(name, piece)), bearing(piece)
        if max(far, reach) < 1.6 and start != end:
            angles = (start + (end - start) % math.tau * step / 6 for step in range(1, 6))
            shot.routes[name] = [(x + wide * reach * math.cos(at), y + high * reach * math.sin(at)) for at in angles]
