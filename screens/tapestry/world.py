"""The map, and the Islanders' own: terrain, outposts, and what the decision would do there."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from rules.core.hexes import hex_at
from rules.tapestry.box import ids, variants
from rules.tapestry.box.geography import Sides, turned
from rules.tapestry.box.terms import FLOATING
from rules.tapestry.box.types import Box
from rules.tapestry.play import achievements, asking, explore, measures, territory
from rules.tapestry.play.territory import Land
from rules.tapestry.state import Laid
from rules.tapestry.words import placements
from screens.canvas.canvas import Canvas
from screens.canvas.paint import BAR, FAINT, GOLD, GREEN, LIT, MUTED, PAPER, RED, WHITE, Paint, Split, mix, owner
from screens.canvas.words import Part, bold, fitting, plain, say, width_of
from screens.tapestry import capital, terrain
from screens.tapestry.style import ART, OCEAN, RUIN, TapestryScene
from screens.widgets.hexgrid import HexGrid, fitted
from screens.widgets.same import Same

_SIZES = ((12, 7), (11, 6), (9, 5), (8, 4), (7, 4), (6, 3), (5, 2), (4, 2), (3, 2))
_Tiles = tuple[tuple[str, str, int], ...]
"""Each hex, with its tile and its turn."""
_IN_SHADOW = 5
_CLOUD = Paint("#a3bcd6", 7, 152, light="#f4f8fb", ground=True)
_ROLLS = ("die", "which-roll")
_TURN_TITLES = ("turns ", "scores")
_GOALS = {"track": "finish a track", "topple": f"topple {achievements.TOPPLES_NEEDED} outposts"}


def shown_land(scene: TapestryScene) -> tuple[Land, str]:
    """The land, and what the names of its places begin with."""
    decision, first = scene.view.decision, next((place for event in scene.take for place in event.places), "")
    if ids.kind(first) == "isle":
        return island_of(scene, ids.read_island_hex(first)[0])
    if decision is not None and decision.kind == "island" and not scene.take:
        return island_of(scene, decision.seat)
    return territory.land(scene.view), "hex:"


def island_of(scene: TapestryScene, seat: int) -> tuple[Land, str]:
    return territory.island(scene.view, seat), ids.island_hex(seat, "")


@lru_cache(16)
def _grid(box: Same[Box], name: str, size: Size) -> HexGrid:
    return fitted(size.region, [hex_at(at) for at in box.value.layouts[name].hexes], _SIZES, flat=True)


def _shade(at: str) -> int:
    q, r = hex_at(at)
    return (q - r) % 3


def _put(canvas: Canvas, grid: HexGrid, at: str, sides: Sides, inland: str, shade: int) -> None:
    x, y = grid.corner(hex_at(at))
    canvas.put(terrain.tile(grid._replace(x=0, y=0), sides, inland, shade, bool(y % 1)), x, y // 1)


def _put_fog(canvas: Canvas, grid: HexGrid, at: str, paint: Paint) -> None:
    x, y = grid.corner(hex_at(at))
    canvas.put(terrain.fog(grid._replace(x=0, y=0), paint, bool(y % 1)), x, y // 1)


@lru_cache(6)
def _printed(box: Same[Box], name: str, prefix: str, size: Size) -> Canvas:
    """The map before any tile is laid."""
    canvas, grid = Canvas(*size, OCEAN), _grid(box, name, size)
    layout, printed = box.value.layouts[name], box.value.maps[name].printed
    for at in layout.hexes:
        if tile := printed.get(at):
            _put(canvas, grid, at, turned(tile.sides), tile.inland, _shade(at))
        else:
            _put_fog(canvas, grid, at, terrain.FOGS[_shade(at)])
        grid.place(canvas, hex_at(at), prefix + at)
    return canvas


@lru_cache(3)
def _explored(box: Same[Box], name: str, prefix: str, size: Size, laid: _Tiles) -> Canvas:
    canvas, grid = _printed(box, name, prefix, size).copy(), _grid(box, name, size)
    for at, name_of_tile, turn in laid:
        tile = box.value.territory_tiles[name_of_tile]
        _put(canvas, grid, at, turned(tile.sides, turn), tile.inland, _shade(at))
    return canvas


@lru_cache(256)
def _middle(grid: HexGrid, at: str) -> tuple[int, int]:
    """The cell on which things stand."""
    x, y = grid.centre(hex_at(at))
    return int(x), int(y)


def _write_name(canvas: Canvas, grid: HexGrid, at: str, name: Part, down: int = 0) -> None:
    """On one ground, though the terrain changes under it."""
    x, y = _middle(grid, at)
    if canvas.region.contains(x, y + down):
        under = canvas.pixels[2 * (y + down)][x]
        canvas.chip(x - 1, y + down, (under.whole if isinstance(under, Split) else under) or OCEAN, name, pad=0)


def label(canvas: Canvas, grid: HexGrid, at: str, ground: Paint, words: Part, down: int = 0) -> None:
    x, y = _middle(grid, at)
    canvas.chip(x - width_of(words) // 2, y + down, ground, words, pad=0)


class _Marks(NamedTuple):
    """The hexes that have pieces, clouds and kaiju."""

    held: tuple[str, ...] = ()
    cloudy: tuple[str, ...] = ()
    ruined: tuple[str, ...] = ()
    named: bool = True


@lru_cache(4)
def _settled(box: Same[Box], name: str, prefix: str, size: Size, laid: _Tiles, marks: _Marks) -> Canvas:
    """Where there is room, a hex's name goes beneath the pieces that would hide it."""
    canvas, grid = _explored(box, name, prefix, size, laid).copy(), _grid(box, name, size)
    for at in marks.cloudy:
        _put_cloud(canvas, grid, at)
    for at in marks.ruined:
        _put_fog(canvas, grid, at, RUIN)
    seen = {*box.value.maps[name].printed, *(at for at, _, _ in laid)}
    for at, said in box.value.layouts[name].names.items() if marks.named else ():
        _write_name(canvas, grid, at, said if at in seen else FAINT(said), at in marks.held and grid.down > 2)
    return canvas


def _put_cloud(canvas: Canvas, grid: HexGrid, at: str) -> None:
    x, y = _middle(grid, at)
    if grid.down > 3:
        canvas.put(ART("cloud", _CLOUD), x - 2, grid.corner(hex_at(at))[1] + 0.5 * (grid.down > 4))
    else:
        canvas.fill(x - 1, y - 0.5, 2, 0.5, _CLOUD)


def _cloudy(scene: TapestryScene, hexes: Iterable[str]) -> tuple[str, ...]:
    """Clouds count for nothing without the expansion."""
    if not variants.has_fantasies(scene.view.settings):
        return ()
    return tuple(at for at in hexes if measures.shows_clouds(scene.view, at))


def _ruined(scene: TapestryScene) -> tuple[str, ...]:
    return tuple(scene.state.kaiju.hexes) if scene.state.kaiju else ()


def draw_land(
    canvas: Canvas, area: Region, scene: TapestryScene, land: Land, prefix: str, *, named: bool = True
) -> HexGrid:
    box, laid = Same(scene.box), tuple((at, each.tile, each.turn) for at, each in sorted(land.laid.items()))
    marks = _Marks()
    if land.name != "island":
        held = tuple(at for at, items in scene.state.items.items() if items)
        marks = _Marks(held, _cloudy(scene, scene.box.layouts[land.name].hexes), _ruined(scene), named)
    canvas.put(_settled(box, land.name, prefix, area.size, laid, marks), area.x, area.y)
    grid = _grid(box, land.name, area.size)
    return grid._replace(x=grid.x + area.x, y=grid.y + area.y)


def draw(canvas: Canvas, area: Region, scene: TapestryScene, *, named: bool = True) -> HexGrid:
    """Unless every hex is `named`, only those in the news are."""
    land, prefix = shown_land(scene)
    grid = draw_land(canvas, area, scene, land, prefix, named=named)
    canvas.place("zone:map", area)
    if land.name != "island" and scene.state.phase != "choose":
        _draw_goals(canvas, area, scene, grid)
    _draw_choice(canvas, grid, scene, land, prefix)
    for name, picture, x, y in _items(grid, scene, scene.state.items if land.name != "island" else ()):
        if name:
            canvas.piece(name, picture, x, y)
        else:
            canvas.put(picture, x, y)
    for at in _ruined(scene) if land.name != "island" else ():
        canvas.piece(f"kaiju:{at}", *_kaiju(grid, scene, at))
    return grid


def _kaiju(grid: HexGrid, scene: TapestryScene, at: str) -> tuple[Canvas, int, float]:
    monster = terrain.kaiju(max(4, grid.across - 2), lettered=capital.is_lettered(scene.look))
    (x, y), top = _middle(grid, at), grid.centre(hex_at(at))[1] - monster.height / 2
    return monster, x - monster.width // 2, y if monster.height == 1 else top


def _prize(scene: TapestryScene, name: str) -> tuple[Part, Part]:
    """What the next to earn an achievement gets, and who has it."""
    goal = next(each for each in scene.state.achieved if each == name)
    holders, values = scene.state.achieved[goal], achievements.places(scene.view, goal)
    marks = say(*(owner(seat).paint(owner(seat).mark) for seat in holders))
    return GOLD(f"{values[len(holders)]}★", True) if len(holders) < len(values) else None, marks


def _draw_goals(canvas: Canvas, area: Region, scene: TapestryScene, grid: HexGrid) -> None:
    rivalled = len(scene.state.players) > 1 and "military" in scene.state.tracks
    for name, words in list(_GOALS.items())[: 1 + rivalled]:
        x = area.x + 1 if name == "track" else area.right - len(words) - 1
        prize, marks = _prize(scene, name)
        canvas.write(x, area.y, MUTED(words) if prize else FAINT(words))
        said = say(prize and MUTED("wins "), prize, marks)
        canvas.write(x, area.y + 1, said, width=len(words), align="left" if name == "track" else "right")
        canvas.place(ids.make("achievement", name), Region(x, area.y, len(words), 1))
    centre, (prize, _) = territory.centre(scene.view), _prize(scene, "island")
    if prize and not territory.items(scene.state, centre) and centre not in _ruined(scene):
        label(canvas, grid, centre, BAR, prize)


def _items(grid: HexGrid, scene: TapestryScene, hexes: Iterable[str]) -> Iterator[tuple[str, Canvas, int, int]]:
    """Each piece's name and picture, and where it stands. What is toppled moves no more, and has no name."""
    for at in hexes:
        items = territory.items(scene.state, at)
        (x, y), wide = _middle(grid, at), max(1, min(3, grid.size[0] // max(1, len(items))))
        if len(items) == 2 and items[0] == items[1] and items[0].kind == "outpost" and items[0].toppled_by is None:
            items, wide = items[:1], 5 if grid.across > 3 else 3
        for number, each in enumerate(items):
            picture = terrain.item(
                owner(each.owner), each.kind, wide, toppled=each.toppled_by is not None, flat=scene.look.ascii
            )
            name = "" if each.toppled_by is not None else f"item:{at}:{each.owner}:{number}"
            name = f"{FLOATING}:{each.owner}" if each.kind == FLOATING else name
            yield name, picture, x - wide * len(items) // 2 + number * wide, y - 1


def laying(scene: TapestryScene, land: Land) -> tuple[str, Laid, dict[str, int]] | None:
    """Where the lit option would put which tile, and the most that the tile scores on each hex open to it."""
    decision, option = scene.view.decision, (scene.lit and scene.lit.option) or ""
    if (
        decision is None
        or ids.kind(option) not in ("lay", "tile")
        or decision.kind not in ("tile", "explore", "island")
    ):
        return None
    detail, name = asking.detail_of(decision), ids.read(option)[1]
    if ids.kind(option) == "tile":
        fits = {at: explore.fits(land, at, name) for at in detail.split()}
        best = {at: max(each.values()) for at, each in fits.items()}
        at = max(best, key=best.__getitem__, default="")
        return (at, Laid(name, max(fits[at], key=fits[at].__getitem__)), best) if at else None
    hexes = {ids.read_way(each)[0] for each in decision.options if ids.kind(each) == "lay"}
    at, turn = ids.read_way(option)
    return at, Laid(detail, turn), {each: max(explore.fits(land, each, detail).values()) for each in hexes}


def _draw_rim(canvas: Canvas, grid: HexGrid, at: str, paint: Paint) -> None:
    x, y = grid.corner(hex_at(at))
    canvas.put(terrain.rim(grid._replace(x=0, y=0), paint), x - 1, y - 0.5)


def _draw_ghost(canvas: Canvas, grid: HexGrid, land: Land, at: str, laid: Laid) -> None:
    tile = land.box.territory_tiles[laid.tile]
    _put(canvas, grid, at, turned(tile.sides, laid.turn), tile.inland, 0)
    label(canvas, grid, at, LIT, bold(f"{land.side_vp(at, laid.tile, laid.turn)}★"))


def _draw_choice(canvas: Canvas, grid: HexGrid, scene: TapestryScene, land: Land, prefix: str) -> None:
    def hexes(places: Iterable[str]) -> list[str]:
        return sorted(place.removeprefix(prefix) for place in places if place.startswith(prefix))

    for at in hexes(scene.marked) if not any(place.startswith(prefix) for place in scene.legal) else ():
        _draw_rim(canvas, grid, at, RED if at in lost(scene) else MUTED)
        _write_name(canvas, grid, at, land.hex_name(at), grid.down > 2 and bool(territory.items(scene.state, at)))
    if ghost := laying(scene, land):
        here, laid, best = ghost
        for at in best:
            _put_fog(canvas, grid, at, mix(terrain.FOGS[2], GOLD, 0.3))
        _draw_rim(canvas, grid, here, LIT)
        _draw_ghost(canvas, grid, land, here, laid)
        for at, vp in best.items():
            score = GOLD(f"{vp}★", True)
            if at != here:
                label(canvas, grid, at, BAR, fitting(grid.across, say(land.hex_name(at), " ", score), score))
        return
    decision = scene.view.decision
    if decision is not None and decision.kind in ("defend", "counter", "surrender", *_ROLLS) and not scene.take:
        for at in hexes([asking.source_of(decision)]):
            _draw_rim(canvas, grid, at, WHITE if decision.kind in _ROLLS else RED)
    held = [at for at in hexes(scene.legal) if territory.items(scene.state, at)]
    for at in held:
        _draw_rim(canvas, grid, at, WHITE)
    for at in hexes([scene.lit_place]):
        _draw_rim(canvas, grid, at, LIT)
    glyph = "†" if decision is not None and decision.kind == "conquer" else "+"
    for at in hexes(scene.legal):
        lit = prefix + at == scene.lit_place
        if at not in held or grid.down > 2:
            said = f"{'▸' * lit}{land.hex_name(at)}{glyph}"
            label(canvas, grid, at, LIT if lit else PAPER, bold(said), at in held)


def lost(scene: TapestryScene) -> dict[str, int]:
    """The hexes that the reader has lost in the news, each with its conqueror."""
    conquests = ((event.seat, event.places[0].removeprefix("hex:")) for event in scene.news if event.kind == "conquer")
    return {
        at: seat
        for seat, at in conquests
        if seat is not None
        and any((each.owner, each.toppled_by) == (scene.reader, seat) for each in territory.items(scene.state, at))
    }


def is_laying(scene: TapestryScene) -> bool:
    return ids.kind((scene.lit and scene.lit.option) or "") == "lay"


def _draw_turns(canvas: Canvas, area: Region, fits: Mapping[int, int], lit: int) -> None:
    """What the tile scores on the lit hex, for each way that it can be turned."""
    left = area.x + (area.width - len(_TURN_TITLES[0]) - 3 * len(fits)) // 2
    for y, title in enumerate(_TURN_TITLES, area.y):
        x = canvas.write(left, y, MUTED(title))
    for at, (turn, vp) in enumerate(sorted(fits.items())):
        for y, said in enumerate((say(f"{'▸' if turn == lit else ' '}{turn} "), say(" ", GOLD(f"{vp}★"))), area.y):
            canvas.chip(x + 3 * at, y, LIT if turn == lit else OCEAN, bold(plain(said)) if turn == lit else said, pad=0)


def draw_close_up(canvas: Canvas, area: Region, scene: TapestryScene) -> bool:
    """The lit hex among its neighbours, with a tick on each that a tile would match. False if no hex is lit."""
    land, prefix = shown_land(scene)
    if not scene.lit_place.startswith(prefix):
        return False
    here = scene.lit_place.removeprefix(prefix)
    near = [here, *scene.box.layouts[land.name].around[here]]
    ghost, (above, foot) = laying(scene, land), area.split_horizontal(-3)
    grid = fitted(above if ghost else area, [hex_at(at) for at in near], _SIZES[2:], flat=True)
    canvas.fill(*area, OCEAN)
    for at in near:
        if land.name != "island" and at in _ruined(scene):
            _put_fog(canvas, grid, at, RUIN)
            canvas.put(*_kaiju(grid, scene, at))
            continue
        if (tile := land.tile(at)) and (sides := land.sides(at)):
            _put(canvas, grid, at, sides, tile.inland, _IN_SHADOW * (at != here))
        else:
            _put_fog(canvas, grid, at, terrain.FOGS[_shade(at)])
        if land.name != "island" and _cloudy(scene, [at]):
            _put_cloud(canvas, grid, at)
        _write_name(canvas, grid, at, land.hex_name(at))
    if ghost:
        for at in placements.matched(land, here, ghost[1].tile, ghost[1].turn):
            label(canvas, grid, at, GREEN, bold(f"{land.hex_name(at)} ✓"))
        _draw_rim(canvas, grid, here, LIT)
        _draw_ghost(canvas, grid, land, here, ghost[1])
        _write_name(canvas, grid, here, bold(land.hex_name(here)), -1)
        _draw_turns(canvas, foot, explore.fits(land, here, ghost[1].tile), ghost[1].turn)
    else:
        _draw_rim(canvas, grid, here, LIT)
        for _, picture, x, y in _items(grid, scene, near):
            canvas.put(picture, x, y)
    return True
