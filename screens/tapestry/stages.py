"""Where each part of the board lies. A large table has them all; on a small one, the part in play fills the screen."""

from typing import Literal, NamedTuple, TypeAlias

from textual.geometry import Region

from rules.core.events import Event
from rules.tapestry.box import ids, scenarios
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.play import asking, blockers, report
from screens.canvas.canvas import Canvas
from screens.canvas.paint import MUTED, TABLE
from screens.canvas.words import say
from screens.tapestry import belongings, capital, faces, founding, goal, income_mat, lanes, tray, world
from screens.tapestry.style import LEATHER, OCEAN, TapestryScene
from screens.widgets import hand
from screens.widgets.layout import REST, columns, rows

Part: TypeAlias = Literal["founding", "tracks", "map", "city", "income"]
_PARTS: dict[str, Part] = {
    **dict.fromkeys(("hex", "isle", "tile"), "map"),
    **dict.fromkeys(("plot", "district"), "city"),
    **dict.fromkeys(("income", "era"), "income"),
    "track": "tracks",
}
"""By the kind of a place or a source."""


class Stage(NamedTuple):
    part: Part
    seat: int
    """Whose mats are on show."""


def _part_of(event: Event) -> Part | None:
    if event.kind == "roll" and event.facts[:1] != ("science",):
        return "map"
    kinds = [ids.kind(place) for place in event.places[:1]]
    if event.changes and kinds == ["tile"]:
        return "map"
    return next((_PARTS[kind] for kind in kinds if kind in _PARTS), None)


def stage(scene: TapestryScene) -> Stage:
    state, decision = scene.state, scene.view.decision
    if scene.take:
        first = scene.take[0]
        if (kaiju := state.kaiju) and any(event.kind in ("kaiju", "rubble") for event in scene.take):
            return Stage("city" if kaiju.district else "map", blockers.SOLO_SEAT)
        found = [part for event in scene.take if event.kind != "building" and (part := _part_of(event))]
        idle: Part = "income" if first.moment == report.INCOME else "tracks"
        part, is_seat = next(iter(found), idle), first.seat is not None and first.seat < len(scene.view.names)
        if state.phase == "choose" or first.kind == "capital":
            return Stage("founding", first.seat or 0 if is_seat else scene.seat)
        if part in ("city", "income"):
            return Stage(part, first.seat or 0) if is_seat else Stage("tracks", scene.seat)
        return Stage(part, scene.seat)
    if decision is None:
        return Stage("map", scene.seat)
    if state.phase == "choose":
        return Stage("founding", scene.seat)
    if decision.kind == "turn":
        return Stage("tracks" if scene.seat == decision.seat or not scene.offers else "city", scene.seat)
    places = [offer.choice.place for offer in scene.offers if offer.option != ids.PASS]
    kinds = (ids.kind(place) for place in (*places, asking.source_of(decision)))
    idle = "income" if state.turn_kind == "income" else "tracks"
    return Stage(next((_PARTS[kind] for kind in kinds if kind in _PARTS), idle), scene.seat)


def draw(canvas: Canvas, area: Region, scene: TapestryScene) -> None:
    part, seat = stage(scene)
    if part == "founding":
        founding.draw(canvas, area, scene, seat)
    elif scene.roomy:
        _draw_whole(canvas, area, scene, Stage(part, seat))
    else:
        area = _under_goal(canvas, area, scene)
        {"tracks": _draw_tracks, "map": _draw_map, "city": _draw_city, "income": _draw_income}[part](
            canvas, area, scene, seat
        )


def _has_goal(scene: TapestryScene) -> bool:
    return scene.view.settings["scenario"] != scenarios.NONE


def _under_goal(canvas: Canvas, area: Region, scene: TapestryScene) -> Region:
    """Draws a scenario's line in the first row, and gives the rest."""
    if not _has_goal(scene):
        return area
    line, rest = rows(area, 1, REST)
    goal.draw(canvas, line, scene)
    return rest


class Whole(NamedTuple):
    land: Region
    display: Region
    goal: Region
    tracks: Region
    mats: Region


def whole(area: Region, scene: TapestryScene) -> Whole:
    wider, taller, count = area.width - 120, area.height - 33, len(scene.state.tracks)
    left, right = columns(area, 56 + wider * 2 // 5, REST)
    land, display = rows(left, REST, 5 + max(0, min(4, taller - 8)))
    line, tracks, mats = rows(right, int(_has_goal(scene)), count * ((15 + taller * 2 // 3) // count), REST)
    return Whole(land, display, line, tracks, mats)


def _draw_whole(canvas: Canvas, area: Region, scene: TapestryScene, shown: Stage) -> None:
    (land, display, line, tracks, mats), held = whole(area, scene), tray.cards(scene)
    _under_goal(canvas, line, scene)
    world.draw(canvas, land, scene, named=scene.inspecting or (shown.part == "map" and bool(scene.offers)))
    lanes.draw(canvas, tracks, scene)
    canvas.fill(*display, OCEAN)
    low = bool(held) and tray.are_small(scene) and tray.fit(display.shrink((0, 1, 0, 1)), held)
    if not low:
        tray.draw_display(canvas, display, scene)
    if held and not low and shown.part != "city":
        spread = mats.shrink((2, 1, 1, 1))._replace(height=min(16, mats.height - 3))
        if not tray.fit(spread, held):  # A large hand lies over the tracks too.
            mats = mats.union(tracks)
            spread = mats.shrink((2, 1, 1, 1))
        canvas.fill(*mats, TABLE)
        tray.draw(canvas, spread, scene, held)
    else:
        city, side = columns(mats, 38 + (mats.width - 64) * 2 // 5, REST)
        _draw_capital(canvas, city, scene, shown.seat, ruled=scene.inspecting or shown.part == "city")
        if not (world.is_laying(scene) and world.draw_close_up(canvas, side, scene)):
            _draw_side(canvas, side, scene, shown.seat)
    if low:
        tray.draw(canvas, display.shrink((0, 1, 0, 1)), scene, held)
    goal.draw_loss(canvas, Region(land.x, land.bottom - 1, land.width, 1), scene)


def _draw_capital(canvas: Canvas, area: Region, scene: TapestryScene, seat: int, *, ruled: bool = True) -> None:
    title, town = rows(area, 1, REST)
    belongings.draw_title(canvas, title, scene, seat)
    capital.draw(canvas, town, scene, seat, ruled=ruled)


def _draw_side(canvas: Canvas, area: Region, scene: TapestryScene, seat: int) -> None:
    """The income mat, over the cards in play."""
    tally, mat, rest = rows(area, 1, 12 if area.height > 21 else 8, REST)
    income_mat.draw(canvas, mat, scene, seat)
    if not belongings.draw_figure(canvas, rest, scene):
        belongings.draw(canvas, rest, scene, seat)
    income_mat.draw_tally(canvas, tally, scene, seat)


def _draw_tracks(canvas: Canvas, area: Region, scene: TapestryScene, seat: int) -> None:
    if held := tray.cards(scene):
        source = asking.source_of(scene.view.decision) if scene.view.decision else ""
        named = [ids.read_track_space(source)[0]] if ids.kind(source) == "track" else []
        top, below = rows(area, 3 * len(named), REST)
        if named:
            lanes.draw(canvas, top, scene, named)
        tray.draw(canvas, below.shrink((2, 1, 0, 1))._replace(height=min(below.height - 2, 14)), scene, held)
        return
    count = len(scene.state.tracks)
    tracks, foot = rows(area, count * max(3, min(5, (area.height - 2) // count)), REST)
    lanes.draw(canvas, tracks, scene)
    canvas.fill(*foot, LEATHER)
    left, _, right = columns(foot, 28, 1, REST)
    tally, mat = rows(left, 1, REST)
    if mat.height >= len(BUILDINGS):
        income_mat.draw(canvas, mat, scene, seat)
        belongings.draw(canvas, right, scene, seat)
    elif foot.height == len(BUILDINGS):
        top, chips = rows(right, 1, REST)
        tally, line = columns(top, 22, REST)
        income_mat.draw(canvas, left, scene, seat)
        belongings.draw_line(canvas, line, scene, seat)
        belongings.draw_chips(canvas, chips, scene, seat)
    else:
        if mat.height:
            belongings.draw_line(canvas, mat._replace(height=1), scene, seat)
        belongings.draw_chips(canvas, right, scene, seat)
    income_mat.draw_tally(canvas, tally, scene, seat)
    goal.draw_loss(canvas, right._replace(y=right.bottom - 1, height=1), scene)


def _draw_map(canvas: Canvas, area: Region, scene: TapestryScene, seat: int) -> None:
    land, side = columns(area, REST, 33)
    world.draw(canvas, land, scene)
    canvas.fill(*side, TABLE)
    if held := tray.cards(scene):
        tray.draw(
            canvas, side.shrink((2, 1, 0, 1))._replace(height=min(side.height - 2, 9 * -(-len(held) // 3))), scene, held
        )
    elif not world.draw_close_up(canvas, side, scene):
        _draw_side(canvas, side, scene, seat)


def _draw_city(canvas: Canvas, area: Region, scene: TapestryScene, seat: int) -> None:
    city, side = columns(area, REST, 33)
    _draw_capital(canvas, city, scene, seat)
    decision = scene.view.decision
    if held := tray.cards(scene):
        tray.draw(canvas, side.shrink((2, 1, 0, 1)), scene, held)
    elif scene.offers and decision is not None and decision.kind == "landmark":
        card = faces.card(scene.box, ids.make("landmark", asking.detail_of(decision)))
        if card is not None:
            canvas.put(hand.card_face(card._replace(foot=say(MUTED("r turns it"))), 20, 10), side.x + 7, side.y + 3)
    else:
        _draw_side(canvas, side, scene, seat)


def _draw_income(canvas: Canvas, area: Region, scene: TapestryScene, seat: int) -> None:
    held = tray.cards(scene)
    if held and not tray.are_small(scene):
        tally, below = rows(area, 1, REST)
        income_mat.draw_tally(canvas, tally, scene, seat)
        tray.draw(canvas, below.shrink((2, 1, 0, 1))._replace(height=min(below.height - 2, 14)), scene, held)
        return
    top, below = rows(area, 10 if held else 13, REST)
    left, right = columns(top, REST, 30)
    tally, mat = rows(left, 1, REST)
    income_mat.draw(canvas, mat, scene, seat)
    income_mat.draw_tally(canvas, tally, scene, seat)
    if not belongings.draw_figure(canvas, right, scene):
        _draw_capital(canvas, right, scene, seat)
    if held:
        tray.draw(canvas, below.shrink((2, 1, 0, 1))._replace(height=min(below.height - 2, 8)), scene, held)
    else:
        belongings.draw(canvas, below, scene, seat)
