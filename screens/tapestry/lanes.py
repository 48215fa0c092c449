"""The advancement tracks, with their tiers, waiting landmarks and tokens."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from textual.geometry import Region

from rules.core.events import Event
from rules.tapestry.box import ids
from rules.tapestry.box.terms import LAST_SPACE, TIER_STARTS, TRACKS, tier
from rules.tapestry.box.types import Box
from rules.tapestry.box.vocabulary import Deal, parse
from rules.tapestry.play import blockers
from rules.tapestry.state import State
from screens.canvas.canvas import Canvas, Piece
from screens.canvas.paint import (
    BAR,
    FAINT,
    LIT,
    MUTED,
    PAPER,
    RED,
    SLATE,
    WHITE,
    Owner,
    Paint,
    Span,
    as_ground,
    mix,
    owner,
)
from screens.canvas.words import Words, bold, fitting, plain, say
from screens.tapestry import signs, style
from screens.tapestry.style import ART, TapestryScene
from screens.widgets.same import Same
from screens.widgets.track import marker

_GATE = 5
"""The room for a landmark, before the space that wins it."""
_NARROW, _AHEAD = 4, 2


class Measures(NamedTuple):
    """Of one lane. Its first row has its name and its tiers' costs."""

    wide: int
    high: int
    start: int
    gate: int
    gated: tuple[int, ...]
    """The spaces that win landmarks."""

    def space(self, number: int) -> Region:
        if not number:
            return Region(0, 1, self.start, self.high - 1)
        gates = bisect_right(self.gated, number)
        return Region(self.start + (number - 1) * self.wide + gates * self.gate, 1, self.wide, self.high - 1)


@lru_cache(8)
def _measures(width: int, high: int, gated: tuple[int, ...]) -> Measures:
    wide = (width - 4 * (_GATE - 1)) // LAST_SPACE
    wide -= wide > 5 and width - LAST_SPACE * wide < 4 * (_GATE + 1)
    gate = (width - LAST_SPACE * wide) // 4
    return Measures(wide, high, width - LAST_SPACE * wide - 3 * gate, gate, tuple(sorted(gated)))


def _draw_space(lane: Canvas, spot: Region, box: Box, track: str, number: int, ground: Paint, *, inked: bool) -> None:
    """On a bright ground the icons give up their own colours, which could not be read there."""
    space, spot = box.space(track, number), spot._replace(width=spot.width - 1)
    deal, said = parse(space.bonus), signs.signs(space.benefit, spot.width)
    bonus = say("+", signs.signs(deal.reward.text, spot.width - 1)) if isinstance(deal, Deal) else ()
    lane.fill(*spot, ground)
    for row, words in enumerate((said, say(*(MUTED(span.text) for span in bonus)))):
        bare = say(*(span._replace(paint=None) for span in words))
        lane.write(spot.x, spot.y + row, words if inked else bare, width=spot.width, align="centre")


def _sketch_space(lane: Canvas, spot: Region, box: Box, track: str, number: int, *, passed: bool) -> None:
    """With one quiet icon."""
    paint, spot = style.TRACKS[track], spot._replace(width=spot.width - 1)
    ground = style.PASSED[track] if passed else style.SPACES[track]
    lane.fill(*spot, ground)
    icon = plain(signs.signs(box.space(track, number).benefit, 1))
    lane.write(spot.x, spot.y, mix(ground, paint, 0.6)(icon), width=spot.width, align="centre")


@lru_cache(15)
def _lane(
    box: Same[Box], track: str, size: Measures, gates: tuple[Owner | str, ...], own: tuple[int, ...], painted: bool
) -> Canvas:
    """Each gate has the landmark that waits there, or who took it, or nothing.

    A narrow lane prints in full only the spaces just ahead of the reader's `own` tokens.
    """
    paint = style.TRACKS[track]
    ahead = {number + step for number in own for step in range(1, _AHEAD + 1)}
    in_full = ahead if size.wide <= _NARROW and painted else range(1, LAST_SPACE + 1)
    lane = Canvas(size.space(LAST_SPACE).right, size.high, SLATE)
    lane.place(ids.track_space(track, 0), size.space(0))
    for number in range(1, LAST_SPACE + 1):
        spot = size.space(number)
        if number in in_full:
            _draw_space(lane, spot, box.value, track, number, style.SPACES[track], inked=True)
        else:
            _sketch_space(lane, spot, box.value, track, number, passed=number <= max(own, default=0))
        lane.place(ids.track_space(track, number), spot)
        if not painted and not any(lane.text[spot.y + 1][spot.x : spot.right]):
            lane.write(spot.x, spot.y + 1, paint("_" * (spot.width - 1)))
    for number in range(1, box.value.tracks[track].start + 1):  # Nobody gains these.
        lane.fade(size.space(number), SLATE)
    for first in TIER_STARTS:
        spot, cost = size.space(first), signs.cost(box.value.costs[track][first - 1])
        numeral = MUTED(f"{('I', 'II', 'III', 'IV')[tier(first)]} ") if size.wide > 5 and first > 1 else None
        if any(number in in_full for number in range(first, first + 3)):
            lane.write(spot.x, 0, numeral, cost, width=3 * size.wide - 1, align="centre" if first > 1 else "right")
    for number, gate in zip(box.value.tracks[track].landmark_spaces, gates, strict=True):
        x = size.space(number).x - size.gate + (size.gate - _GATE - 1) // 2
        if isinstance(gate, Owner):
            lane.write(x, size.high - 1, FAINT("♜"), gate.paint(gate.mark), width=_GATE, align="centre")
        elif gate:
            lane.put(ART(gate), x, size.high - 2.5)
            lane.place(ids.make("landmark", gate), Region(x, size.high - 2, _GATE, 2))
    return lane


@lru_cache(64)
def _open_space(box: Same[Box], track: str, number: int, size: Measures, ground: Paint) -> Canvas:
    picture = Canvas(size.wide, size.high - 1)
    _draw_space(picture, picture.region, box.value, track, number, ground, inked=False)
    return picture


@lru_cache(16)
def _spots(size: Measures, x: int, y: int) -> tuple[Region, ...]:
    return tuple(size.space(number).translate((x, y)) for number in range(LAST_SPACE + 1))


def _gates(state: State) -> dict[str, Owner | str]:
    """By landmark."""
    takers = {name: owner(seat) for seat, player in enumerate(state.players) for name in player.landmarks}
    return takers | {name: name for name in state.landmarks}


def draw(canvas: Canvas, area: Region, scene: TapestryScene, tracks: Sequence[str] = ()) -> None:
    """Each lane takes three rows or four, and any that are left over part them."""
    tracks = tracks or scene.state.tracks
    step = area.height // len(tracks)
    canvas.fill(*area, SLATE)
    box, gates = Same(scene.box), _gates(scene.state)
    choosing = any(ids.kind(place) == "track" for place in (*scene.legal, scene.lit_place))
    moves = [event for event in scene.news if event.kind == "advance" and event.seat != scene.reader]
    for at, track in enumerate(tracks):
        printed = scene.box.tracks[track]
        size = _measures(area.width, 3 if step < 5 else 4, printed.landmark_spaces)
        y, own_gates = area.y + at * step, tuple(gates.get(name, "") for name in printed.landmarks)
        own = tuple(scene.state.players[scene.seat].tokens[track])
        canvas.put(_lane(box, track, size, own_gates, own, scene.look.painted), area.x, y)
        spots = _spots(size, area.x, y)
        _draw_name(canvas, scene, track, area.x, y, size.start + 3 * size.wide - 2)
        _draw_moves(canvas, scene, track, spots, moves)
        if scene.state.focus or scene.state.kaiju:
            _draw_blockers(canvas, scene, track, spots)
        if choosing:
            _draw_options(canvas, scene, track, size, spots)
        _stand_tokens(canvas, scene, track, spots)
    canvas.place("zone:tracks", area)


@lru_cache(2)
def _barrier(high: int) -> Canvas:
    barrier = Canvas(1, high, RED)
    for row in range(high):
        barrier.fill(0, row, 1, 0.5, WHITE)
    return barrier


def _draw_blockers(canvas: Canvas, scene: TapestryScene, track: str, spots: Sequence[Region]) -> None:
    """A barrier after the last space that can be reached, with those beyond it in shadow; or a toll."""
    if (last := blockers.spaces(scene.view).get(track)) is not None:
        canvas.piece(f"blocker:{track}", _barrier(spots[last].height), spots[last].right - 1, spots[last].y)
        for spot in spots[last + 1 :]:
            canvas.recolour(spot._replace(width=spot.width - 1), lambda paint: mix(paint, SLATE, 0.75))
    elif track == scene.state.focus:
        canvas.chip(spots[0].x, spots[0].y, owner(blockers.SOLO_SEAT).paint, bold("♥"))
    if toll := blockers.toll(scene.view, track):
        canvas.chip(spots[0].x, spots[0].y, RED, bold(f"+{toll}◊"), pad=0)


def _draw_moves(canvas: Canvas, scene: TapestryScene, track: str, spots: Sequence[Region], moves: list[Event]) -> None:
    for event in moves:
        if event.seat is not None:
            moved_on, number = ids.read_track_space(event.places[0])
            if moved_on == track and number in scene.state.players[event.seat].tokens[track]:
                _point_at(canvas, spots[number], owner(event.seat).paint("▾"))


def _draw_options(canvas: Canvas, scene: TapestryScene, track: str, size: Measures, spots: Sequence[Region]) -> None:
    for number, spot in enumerate(spots[1:], 1):
        if (place := ids.track_space(track, number)) in scene.legal or place == scene.lit_place:
            ground = LIT if place == scene.lit_place else as_ground(mix(PAPER, style.TRACKS[track], 0.25))
            ground = ground if place in scene.legal else MUTED
            canvas.put(_open_space(Same(scene.box), track, number, size, ground), spot.x, spot.y)
            if place == scene.lit_place:
                _point_at(canvas, spot, LIT("▼", True))


def _point_at(canvas: Canvas, spot: Region, arrow: Span) -> None:
    """From above, unless a cost is printed there."""
    free = (x for x in (spot.x + (spot.width - 2) // 2, spot.x + spot.width - 2) if not canvas.text[spot.y - 1][x])
    for x in islice(free, 1):
        canvas.write(x, spot.y - 1, arrow)


def _draw_name(canvas: Canvas, scene: TapestryScene, track: str, x: int, y: int, room: int) -> None:
    """It stands for the track's option too, so that up and down go from one track to the next."""
    offers = [offer for offer in scene.offers if offer.choice.place.startswith(f"track:{track}:")]
    lit, paint = any(offer.choice.place == scene.lit_place for offer in offers), style.TRACKS[track]
    is_open = any(offer.option for offer in offers)
    digit = next(filter(None, map(scene.digit, offers)), "") or (str(TRACKS.index(track) + 1) if offers else "")
    said = f"{'▸' if lit else ' '}{digit}{' ' * bool(digit)}{track.title()} "
    if lit:
        after = canvas.chip(x, y, LIT, bold(said), pad=0)
    else:
        after = canvas.write(x, y, paint(said, True) if is_open or not offers else FAINT(said))
    if len({offer.choice.place for offer in offers}) == 1 and not scene.inspecting:
        canvas.place(offers[0].choice.place, Region(x, y, 2, 1))
    if scene.state.automa or scene.state.decrees:
        canvas.write(after, y, fitting(room + x - after + 1, _standing_orders(scene, track)))


def _standing_orders(scene: TapestryScene, track: str) -> Words:
    """Who favours the track, and whether a decree closes it."""
    state = scene.state
    favourites = state.automa.favourites if state.automa else {}
    fans = [owner(seat) for seat, player in enumerate(state.players) if favourites.get(player.role) == track]
    closers = [owner(decree.seat) for decree in state.decrees if decree.track == track]
    return say(*(each.paint("♥") for each in fans), *(each.paint("✗") for each in closers))


def _stand_tokens(canvas: Canvas, scene: TapestryScene, track: str, spots: tuple[Region, ...]) -> None:
    state = scene.state
    for marked, number in state.automa.markers if state.automa else ():
        if marked == track:
            canvas.chip(
                spots[number].right - 1, spots[number].y - 1, BAR, owner(len(scene.view.names)).paint("⚑"), pad=0
            )
    tokens = tuple((owner(seat), tuple(player.tokens[track])) for seat, player in enumerate(state.players))
    canvas.pieces |= _tokens(track, tokens, spots)


@lru_cache(16)
def _tokens(
    track: str, tokens: tuple[tuple[Owner, tuple[int, ...]], ...], spots: tuple[Region, ...]
) -> dict[str, Piece]:
    standing, pieces = dict[int, list[tuple[str, Owner]]](), {}
    for seat, (whose, numbers) in enumerate(tokens):
        for nth, number in enumerate(reversed(numbers)):
            standing.setdefault(number, []).append((f"token:{track}:{seat}:{nth}", whose))
    for number, here in standing.items():
        spot = spots[number]
        across = min(len(here), spot.width)
        wide = max(1, min(3, (spot.width - 1) // across))
        left = spot.x + (spot.width - across * wide) // 2
        for at, (name, whose) in enumerate(here):
            pieces[name] = Piece(marker(whose, wide), left + at % across * wide, spot.bottom - 1 - at // across)
    return pieces
