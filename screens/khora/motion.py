"""How Khôra's events are watched: each is applied to a copy of the view, so that the board moves with it."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import groupby

from textual.geometry import Region

from rules.core.decision import subject
from rules.core.events import Event
from rules.core.secrets import HIDDEN
from rules.khora.box.names import read_token
from rules.khora.box.terms import COLOURS, TILE_NUMBER, Phase
from rules.khora.box.types import Box
from rules.khora.state import PlayerView, State
from rules.khora.words.moments import placed_tiles
from screens.canvas.canvas import Canvas
from screens.canvas.motion import Effect, Shot, flash, fly, reveal, turned
from screens.canvas.paint import SLATE, WHITE
from screens.khora import commons, faces
from screens.khora.style import ART, CLAY, ICONS, KNOWLEDGE, WINE, KhoraScene
from screens.table import flourishes
from screens.table.board import Take
from screens.widgets import dice
from screens.widgets.hand import card_back, card_face

_PHASES: dict[str, Phase] = {"round": "announce", "roll": "assign", "reveal": "pay", "event": "event"}
_PHASES |= {"action": "actions", "achievement": "achievements", "final": "scoring"}


def _scene_of(event: Event) -> tuple[object, ...]:
    """Events that are alike in this are watched together."""
    if event.moment == "round":
        if event.level == "title":
            return event.step, "title"
        return event.step, "roll" if event.kind in ("roll", "start") else "gains"
    return event.step, event.moment, None if event.moment in ("reveal", "event", "final") else event.seat


def unfold(before: PlayerView, after: PlayerView, events: Sequence[Event]) -> Iterator[Take[State, Box]]:
    *earlier, last = [list(group) for _, group in groupby(events, _scene_of)]
    state = before.state
    for group in earlier:
        state = deepcopy(state)
        for event in group:
            _apply(state, event)
        yield Take(before.showing(state), group)
    yield Take(after, last)


def _apply(state: State, event: Event) -> None:
    state.phase, name = _PHASES.get(event.kind, state.phase), subject(next(iter(event.places), ""))
    for change in event.changes:
        player = state.players[change.seat]
        colour, size = read_token(change.what)
        if colour in COLOURS:
            (player.majors if size == "major" else player.minors)[colour] += change.amount
        else:
            setattr(player, change.what, getattr(player, change.what) + change.amount)
    player = state.players[event.seat or 0]
    match event.kind:
        case "round":
            state.events[state.round], state.round = name, state.round + 1
        case "roll":
            player.roll, player.tiles, player.dropped = [*map(int, event.facts)], [], []
        case "start":
            state.start = event.seat or 0
        case "tiles":
            player.tiles = [tile for tile, _ in placed_tiles(event.facts)]
        case "action":
            state.turn = TILE_NUMBER[name]
        case "level":
            setattr(player, name, getattr(player, name) + 1)
        case "explore":
            state.board.remove(name)
        case "play":
            player.played.append(name)
            if (held := name if name in player.hand else HIDDEN) in player.hand:
                player.hand.remove(held)
        case "unlock":
            player.developments += 1
        case "achievement" if event.seat is not None:
            state.achieved.setdefault(name, []).append(event.seat)


def animate(shot: Shot, scene: KhoraScene, events: Sequence[Event]) -> None:
    places, whole = shot.before.regions() | shot.after.regions(), shot.after.region
    middle = Region(whole.width // 2, whole.height // 2 - 2, 1, 1)
    size = (24, 12) if scene.roomy else (22, 10)
    for event in events:
        plate, place = places.get(f"seat:{event.seat}", middle), next(iter(event.places), "")
        match event.kind:
            case "round":
                face = commons.event_face(scene, 46, 7)
                shot.effects.append(reveal(card_back(46, 7, WINE), face, places[place], middle, places[place]))
                shot.seconds, shot.cut = 1.7, 0.95
            case "roll":
                spots = ((face, places.get(f"spot:die:{event.seat}:{at}")) for at, face in enumerate(event.facts))
                shot.effects += [dice.rolling(range(1, 7), int(face), spot) for face, spot in spots if spot]
                shot.seconds, shot.cut = 1.0, 0
            case "tiles":
                for at, (action, _) in enumerate(placed_tiles(event.facts)):
                    if spot := places.get(f"spot:laid:{event.seat}:{at}"):
                        shot.effects.append(_turning(action, spot))
                shot.seconds, shot.cut = 1.3, 0
            case "play" | "unlock":
                shot.effects.append(reveal(card_back(*size, CLAY), _shown(scene, event, size), plate, middle, plate))
                shot.seconds = 1.8
            case "draw":
                shot.effects.append(fly(card_back(7, 4, CLAY), middle, plate))
            case "explore":
                space = scene.box.spaces[subject(place)]
                token = ART("token", KNOWLEDGE[(space.minors + space.majors or COLOURS)[0]])
                shot.effects.append(fly(token, places.get(place, middle), plate))
            case "event" | "achievement" | "level" if place in places:
                shot.effects.append(flash(places[place] if event.kind != "level" else plate, WHITE))
    acting = (
        places.get(f"spot:laid:{event.seat}:{at}")
        for event in events
        for at, action in enumerate(scene.state.players[event.seat or 0].tiles)
        if event.kind == "action" and event.places == (f"action:{action}",)
    )
    source = next(filter(None, acting), None)
    if source is not None:
        shot.effects.insert(0, flash(source))
    flourishes.gains_and_losses(shot, ICONS, scene.view.viewer, events, source)


def _shown(scene: KhoraScene, event: Event, size: tuple[int, int]) -> Canvas:
    box, (kind, _, name) = scene.box, event.places[0].partition(":")
    if kind == "card":
        return card_face(faces.politics_card(box, name), *size)
    city, _, number = name.rpartition(":")
    power = box.cities[city].developments[int(number) - 1]
    card = faces.power_card(box, power, "", f"{box.cities[city].name} grows")
    return card_face(card._replace(pictures=(ART(city),)), *size)


def _turning(action: str, spot: Region) -> Effect:
    back, face = faces.laid_tile(HIDDEN, *spot.size), faces.laid_tile(action, *spot.size)

    def turn(canvas: Canvas, time: float) -> None:
        canvas.fill(*spot, SLATE)
        canvas.put(turned(back, face, (time - 0.15) / 0.35), spot.x, spot.y)

    return turn
