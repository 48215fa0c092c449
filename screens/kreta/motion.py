"""How Kreta's events are watched: cards are shown, pieces walk, and a scoring is counted one province at a time."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import groupby
from typing import cast

from textual.geometry import Region

from rules.core.events import Event
from rules.core.secrets import HIDDEN
from rules.kreta.box.ids import CASTELLAN, Place
from rules.kreta.box.types import FACE_UP, Box, Character
from rules.kreta.play.scoring import SCORING
from rules.kreta.state import PlayerView, State
from rules.kreta.words import scorings
from screens.canvas.canvas import Canvas
from screens.canvas.motion import Point, Shot, during, flash, fly, reveal
from screens.canvas.paint import GOLD, PAPER, owner
from screens.canvas.words import bold, say
from screens.kreta import cards
from screens.kreta.plan import Plan
from screens.kreta.style import ICONS, KretaScene, crop_sign
from screens.table import flourishes
from screens.table.board import Take
from screens.widgets.hand import card_back, card_face

_WALKERS = {"march": "villager", "abbot": "abbot", "sail": "ship"}
_NEW = ("villager", "village", "abbot", "ship", "fort")
_SECONDS_A_STEP = 0.18


def _apart(numbered: tuple[int, Event]) -> int:
    """Each of these is a take of its own. Whatever else lies between them is watched together."""
    number, event = numbered
    return number if event.kind in ("card", SCORING, "province") or event.heading else -1


def unfold(before: PlayerView, after: PlayerView, events: Sequence[Event]) -> Iterator[Take[State, Box]]:
    *earlier, last = [[event for _, event in group] for _, group in groupby(enumerate(events), _apart)]
    state = before.state
    for number, group in enumerate(earlier):
        later = [event for each in (*earlier[number + 1 :], last) for event in each]
        if group[0].kind in ("card", SCORING, "province"):
            state = deepcopy(state)
            _apply(state, group[0])
        elif not group[0].heading:
            state = _before_any_scoring(after.state, state, later)
        yield Take(before.showing(state), group)
    yield Take(after, last)


def _apply(state: State, event: Event) -> None:
    for change in event.changes:
        state.players[change.seat].score += change.amount
    if event.kind == "card" and event.seat is not None:
        state.players[event.seat].played.append(cast(Character, event.facts[0]))


def _before_any_scoring(after: State, before: State, later: Sequence[Event]) -> State:
    """A move may be followed at once by a castellan that had to be played."""
    state = deepcopy(after)
    for change in (change for event in later for change in event.changes):
        state.players[change.seat].score -= change.amount
    if any(event.kind == SCORING for event in later):
        count = len(before.scored)
        state.row, state.scored = [*after.scored[count:], *after.row], after.scored[:count]
        state.row[FACE_UP:] = [HIDDEN] * len(state.row[FACE_UP:])
        for player, was in zip(state.players, before.players, strict=True):
            player.played = was.played[:]
    return state


def animate(shot: Shot, plan: Plan, corner: Point, scene: KretaScene, events: Sequence[Event]) -> None:
    """`corner` is where the chart's own corner lies on the screen."""
    places = shot.before.regions() | shot.after.regions()
    for event in events:
        plate = places.get(f"seat:{event.seat}", shot.after.region)
        if event.kind == "card" and event.seat not in (None, scene.view.viewer):
            _show_card(shot, event, plate, places, scene)
        elif event.kind == SCORING:
            shot.effects.append(flash(places[Place.CARD.of(event.facts[0])], GOLD))
        elif event.kind == "province":
            _count(shot, plan.yards[str(event.facts[0])].translate((int(corner[0]), int(corner[1]))), event, places)
        elif event.kind == "harvest" and event.seat is not None:
            tile = Canvas(5, 1, PAPER)
            tile.write(2, 0, crop_sign(scene.state.players[event.seat].harvested[-1]))
            shot.effects.append(fly(tile, places[event.places[0]], plate))
            shot.seconds = 0.9
        elif event.kind == "new-card" and event.places[0] in places:
            shot.effects.append(flash(places[event.places[0]]))
        elif event.kind in _WALKERS and event.facts[1:]:
            _walk(shot, plan, corner, scene, event)
        elif event.kind in _NEW:
            shot.arrivals |= dict.fromkeys(shot.after.pieces.keys() - shot.before.pieces.keys(), plate)
    if events[0].kind != "province":
        flourishes.gains_and_losses(shot, ICONS, scene.view.viewer, events)


def _show_card(shot: Shot, event: Event, plate: Region, places: dict[str, Region], scene: KretaScene) -> None:
    whose = owner(event.seat or 0)
    face, below = (
        card_face(cards.character(str(event.facts[0]), whose.paint), 13, 6),
        plate.translate((0, plate.height + 3)),
    )
    shot.effects.append(reveal(card_back(13, 6, whose.paint), face, plate, below))
    shot.seconds = 1.0 if event.facts[0] == CASTELLAN else 0.7


def _count(shot: Shot, yard: Region, event: Event, places: dict[str, Region]) -> None:
    """Each player's points stand over the province for a while, and then fly to their plate."""
    count = scorings.read_count(event)
    paid = [seat for seat in count.ranking if count.paid[seat]]
    top = yard.y - 1 - len(paid) if yard.y - 1 - len(paid) > 2 else yard.bottom
    for row, seat in enumerate(paid, top):
        said = say(owner(seat).paint(owner(seat).mark), " ", ICONS.change(count.paid[seat], "vp"))
        tag, spot = flourishes.tag(said, seat), Region(yard.x, row, yard.width, 1)
        shot.effects += [during(0, 0.6, fly(tag, spot)), during(0.6, 0.95, fly(tag, spot, places[f"seat:{seat}"]))]
    if not paid:
        shot.effects.append(fly(flourishes.tag(say(bold("nobody"))), yard))
    shot.seconds, shot.cut = 1.3 if paid else 0.6, 0.95


def _walk(shot: Shot, plan: Plan, corner: Point, scene: KretaScene, event: Event) -> None:
    start, end = map(str, event.facts)
    way = plan.voyage(start, end) if event.kind == "sail" else [*map(plan.middle, scene.box.routes[start][end][1:-1])]
    old, new = shot.before.pieces, shot.after.pieces

    def distance(name: str) -> float:
        return abs(complex(new[name].x - old[name].x, 2 * (new[name].y - old[name].y)))

    if own := [name for name in new if name in old and name.startswith(f"{_WALKERS[event.kind]}:{event.seat}:")]:
        shot.routes[max(own, key=distance)] = [(x + corner[0], y + corner[1]) for x, y in way]
    shot.seconds += _SECONDS_A_STEP * min(3, len(way))
