"""What is seen to happen in a take, beyond the sliding of tokens."""

from collections.abc import Mapping, Sequence

from textual.geometry import Region

from rules.core.decision import subject
from rules.core.events import Event
from rules.tapestry.box import ids
from rules.tapestry.box.geography import turned
from rules.tapestry.box.terms import BUILDINGS, LAST_INCOME
from rules.tapestry.play import powers, report, territory
from rules.tapestry.play.civilizations.werefolk import Werefolk
from screens.canvas.canvas import Canvas
from screens.canvas.motion import Effect, Shot, during, eased, flash, fly, put_centred, reveal, rise
from screens.canvas.motion import turned as turning
from screens.canvas.paint import GOLD, PAPER, PURPLE, RED, WHITE, Paint, owner
from screens.canvas.words import bold, say, wrap
from screens.table import flourishes
from screens.tapestry import capital, decisions, faces, signs, terrain, tray
from screens.tapestry.style import ART, CHARM, ICONS, TapestryScene
from screens.widgets import dice
from screens.widgets.hand import card_back
from screens.widgets.hexgrid import HexGrid

_BANNER = 50
_SHOWN = ("play", "copy", "discard", "invent", "create", "upgrade", "explore", "goal", "civilization", "show")
"""Kinds of event whose card is held up for everyone."""


def animate(shot: Shot, scene: TapestryScene, events: Sequence[Event]) -> None:
    places = shot.before.regions() | shot.after.regions()
    middle = Region(0, 3, shot.after.width, shot.after.height - 7)
    paying = list[Region]()
    for event in events:
        place, plate = next(iter(event.places), ""), places.get(f"seat:{event.seat}", middle)
        if event.kind == "roll":
            _roll(shot, scene, event, places.get("zone:map" if "red" in event.facts else "zone:tracks", middle))
        elif event.kind == "explore" and ids.kind(place) in ("hex", "isle") and place in places:
            shot.effects.append(during(0, 0.7, _laying(scene, place, plate, places[place])))
            shot.seconds, shot.cut = 0.8, 0.7
        elif event.kind in (report.CONQUEST, "conquer", "hold") and place in places:
            _fight(shot, scene, event, places[place], plate)
        elif event.kind == "build" and place in places:
            _build(shot, events, event, places, plate)
        elif event.kind == report.LANDMARK:
            shot.effects.append(fly(ART(subject(place), scale=2), places.get(place, middle), middle, middle, plate))
            shot.seconds, shot.cut = max(0.9, shot.seconds), 0.1
        elif event.kind == report.ACHIEVEMENT:
            shot.effects.append(fly(_banner(f"★ {event.text}", GOLD), middle, middle))
            shot.seconds = max(1.5, shot.seconds)
        elif event.kind == report.REASON and ids.kind(place) == "decision":
            moved = [
                places[each]
                for other in events
                for each in other.places
                if ids.kind(each) == "track" and each in places
            ]
            shot.effects.append(_pair(scene, event, places.get("zone:map", middle), moved))
            shot.seconds = 1.2
        elif event.kind in _SHOWN and ids.kind(place) != "tile":
            _hold_up(shot, scene, event, places.get(place, plate), middle, plate)
        elif event.kind in ("kaiju", "rubble"):
            _rampage(shot, event, [places[each] for each in event.places if each in places], middle)
        elif event.kind in ("token", "blocker") and place in places:
            shot.effects.append(flash(places[place], WHITE if event.kind == "token" else RED, 2))
        elif event.kind == "power" and event.places[-1] in scene.box.powers:
            _use_power(shot, scene, event, places.get("zone:holdings", plate), middle)
        elif event.changes and ids.kind(place) == "card" and scene.box.tapestry_cards[subject(place)].charms:
            _glitter(shot, places.get(place))
        elif event.kind == "district" and place in places:
            shot.effects.append(flash(places[place].grow((2, 5, 2, 5)), GOLD))
        elif event.moment == report.INCOME and event.changes:
            paying += [places[each] for each in event.places[1:] if ids.kind(each) == "income" and each in places]
            shot.seconds = max(shot.seconds, 0.9 * (event.seat == scene.view.viewer))
    shot.effects += [flash(spot, GOLD) for spot in paying]
    flourishes.gains_and_losses(shot, ICONS, scene.view.viewer, events, next(iter(paying), None))


def _glitter(shot: Shot, card: Region | None) -> None:
    """A charmed card pays."""
    if card is not None:
        shot.effects += [flash(card, CHARM, 2), rise(ART("charm"), card)]


def _use_power(shot: Shot, scene: TapestryScene, event: Event, holdings: Region, middle: Region) -> None:
    """Something goes into the reserve or comes out, or the Werefolk toss their tile."""
    script = powers.script_type(scene.box, event.places[-1])
    if script.RESERVES:
        released = scene.state.players[event.seat or 0].era == LAST_INCOME
        stops = (holdings, middle, middle) if released else (middle, middle, holdings)
        shot.effects.append(fly(ART("chest", scale=2), *stops))
        shot.seconds = 0.8
    elif issubclass(script, Werefolk):
        shot.effects.append(_tossing(middle))
        shot.seconds = 1.0


def _tossing(over: Region) -> Effect:
    """It is edge on as it lands: the caption says which way up."""
    face, back = ART("space-tile", scale=2), ART("moon", scale=2)

    def toss(canvas: Canvas, time: float) -> None:
        spin = 3.5 * time
        tile = turning(*((face, back) if int(spin) % 2 else (back, face)), spin % 1)
        put_centred(canvas, tile, over.center[0], over.center[1] + 3 - 24 * time * (1 - time))

    return toss


def _rampage(shot: Shot, event: Event, spots: Sequence[Region], middle: Region) -> None:
    """The kaiju's own piece moves by itself. What it destroys cannot be missed."""
    spot, shot.seconds = Region.from_union(spots) if spots else middle, 0.7
    shot.effects.append(during(0.4, 1, flash(spot, RED, 2)))
    if event.kind == "rubble":
        where = Region(0, 3 if spot.y > shot.after.height // 2 else shot.after.height - 9, shot.after.width, 4)
        stamp = fly(ART("kaiju-large"), spot.translate((0, -4)), spot, spot.translate((0, -2)))
        shot.effects += [during(0, 0.6, stamp), fly(_banner(f"{event.text}!", RED), where, where)]
        shot.seconds, shot.cut = 1.8, 0.3


def _hold_up(shot: Shot, scene: TapestryScene, event: Event, start: Region, middle: Region, plate: Region) -> None:
    """A card from a rival's hand turns over, and stays long enough to be read. Any other only passes by."""
    if (card := faces.card(scene.box, event.places[0], whole=ids.kind(event.places[0]) != "civilization")) is None:
        return
    if ids.kind(card.place) == "card" and event.seat != scene.view.viewer:
        face = faces.in_full(card, 36, 3)
        shot.effects.append(reveal(card_back(*face.region.size, PURPLE), face, plate, middle, plate))
        shot.seconds = 1.8
    else:
        shot.effects.append(fly(faces.in_full(card, 24, 3), start, middle, middle, plate))
        shot.seconds = 0.8


def _banner(text: str, paint: Paint) -> Canvas:
    lines = wrap(say(bold(text)), _BANNER - 4)
    banner = Canvas(_BANNER, len(lines) + 2, paint)
    banner.paragraph(2, 1, _BANNER - 4, bold(text), align="centre")
    return banner


def _roll(shot: Shot, scene: TapestryScene, event: Event, over: Region) -> None:
    figures, rolled = scene.box.figures, list(zip(event.facts[::2], event.facts[1::2], strict=True))
    sides = {"red": figures.red_die, "black": figures.black_die}
    felt = Canvas(9 * len(rolled) + 3, 5, PAPER)
    under = felt.region.translate((over.x + over.width // 2 - 9 * len(rolled) // 2 - 2, over.y))
    shot.effects.append(fly(felt, under, under))
    for at, (name, result) in enumerate(rolled):
        x = over.x + over.width // 2 + 9 * at - 9 * len(rolled) // 2
        spot = dice.DIE.translate((x, over.y + 1))
        if name == "science":
            shown = [say(bold(signs.sign(track).text * 3)) for track in (*scene.state.tracks, str(result))]
        else:
            shown = [tray.die_face(face) for face in (*sides[str(name)], str(result))]
        shot.effects.append(dice.rolling(shown[:-1], shown[-1], spot, tray.DICE[str(name)]))
    shot.seconds = 1.1


def _laying(scene: TapestryScene, place: str, start: Region, end: Region) -> Effect:
    """The tile turns as it travels, and comes to rest as it was laid."""
    if ids.kind(place) == "isle":
        seat, at = ids.read_island_hex(place)
        laid = scene.state.players[seat].island[at]
    else:
        laid = scene.state.laid[subject(place)]
    tile, grid = scene.box.territory_tiles[laid.tile], HexGrid(7, 4, True)

    def travel(canvas: Canvas, time: float) -> None:
        sides = turned(tile.sides, (laid.turn + int(4 * eased(time) + 0.5) - 4) % 6)
        fly(terrain.tile(grid, sides, tile.inland), start, end)(canvas, time)

    return travel


def _fight(shot: Shot, scene: TapestryScene, event: Event, spot: Region, plate: Region) -> None:
    at, viewer = subject(event.places[0]), scene.view.viewer
    shot.arrivals |= {name: plate for name in shot.after.pieces if name.startswith(f"item:{at}:{event.seat}:")}
    if event.kind == report.CONQUEST:
        shot.effects += [flash(spot, RED, 3), fly(ART("conquer"), plate, spot, spot)]
        shot.seconds = 0.9
        return
    items = territory.items(scene.state, at)
    fallen = [each.owner for each in items if each.toppled_by == event.seat and each.owner != event.seat]
    shot.seconds, shot.cut = 1.0 if fallen else 0.6, 0.7
    for seat in fallen[:1]:
        shot.effects += [during(0.6, 1, flash(spot, RED, 2)), during(0.6, 1, _toppling(seat, spot))]
        if seat == viewer:
            said = (
                "Your outpost is toppled!"
                if event.kind == "hold"
                else f"You lose {territory.hex_name(scene.view, at)}!"
            )
            where = Region(0, 3 if spot.y > shot.after.height // 2 else shot.after.height - 9, shot.after.width, 4)
            shot.effects.append(fly(_banner(said, RED), where, where))
            shot.seconds = 2.2


def _toppling(seat: int, spot: Region) -> Effect:
    def topple(canvas: Canvas, time: float) -> None:
        tower = terrain.item(owner(seat), "outpost", 3, toppled=time > 0.5)
        put_centred(canvas, tower, spot.center[0] - 4 * time, spot.center[1] - 1 - 6 * time * (1 - time))

    return topple


def _build(shot: Shot, events: Sequence[Event], event: Event, places: Mapping[str, Region], plate: Region) -> None:
    """From the income mat, or from its owner's plate, to its plot."""
    plots = [places[place] for place in event.places if ids.kind(place) == "plot" and place in places]
    if not plots:
        return
    piece = str(event.facts[0]) if event.facts else "house"  # Logs stored by older versions do not say.
    taken = (places.get(each.places[0]) for each in events if each.kind == "building")
    sprite = capital.building(piece, 5) if piece in BUILDINGS else ART(piece, scale=2)
    site = Region.from_union(plots)
    shot.effects += [during(0, 0.7, fly(sprite, next(taken, None) or plate, site)), during(0.7, 1, flash(site, WHITE))]
    shot.seconds, shot.cut = 0.7, 0.7


def _pair(scene: TapestryScene, event: Event, over: Region, clear_of: Sequence[Region]) -> Effect:
    pair = decisions.pair(scene.box, [subject(place) for place in event.places], scene.state)
    low = Region(over.right - pair.width, over.bottom - pair.height, pair.width, pair.height)
    corner = low._replace(y=over.y) if any(spot.bottom > low.y for spot in clear_of) else low
    return fly(pair, corner, corner)
