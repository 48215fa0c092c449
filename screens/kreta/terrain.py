"""The sea, the coast and each province's ground."""

from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from textual.geometry import Region

from rules.kreta.box.ids import Place
from rules.kreta.box.island.land import Area, Land, union
from screens.canvas.canvas import Canvas
from screens.canvas.cells import Look
from screens.canvas.paint import FAINT, LIT, Paint, Split, as_ground, mix
from screens.kreta.plan import Plan
from screens.kreta.style import ART, BEACH, BORDER, CHALK, CLIFF, DARK_LAND, DEEP, DUE, LAND, SHALLOW, SHELF, WAVE

Light: TypeAlias = Literal["plain", "next", "then", "dim", "touched", "lit"]
_SHADES: dict[Light, tuple[Paint, float]] = {
    "next": (DUE[0], 0.52),
    "then": (DUE[1], 0.52),
    "dim": (BORDER, 0.32),
    "touched": (CHALK, 0.1),
    "lit": (CHALK, 0.14),
}
EDGES: dict[Light, Paint] = {"touched": as_ground(CHALK), "lit": as_ground(LIT)}
_GRAINS: dict[Light, str] = {"touched": "·", "lit": "░"}


class Relief(NamedTuple):
    pixels: Land
    """Two rows for each of the chart's."""
    shades: dict[str, Paint]


def in_lines(look: Look) -> bool:
    """Whether borders are characters, there being no pixels or no colours to draw them in."""
    return look.ascii or not look.colour


@lru_cache(3)
def _relief(plan: Plan) -> Relief:
    shades: dict[str, Paint] = {}
    for name, province in plan.box.provinces.items():
        around = [shades.get(other) for other in plan.box.neighbours[name]]
        shades[name] = min((LAND if plan.roomy else DARK_LAND)[province.terrain], key=around.count)
    return Relief(Land([row for row in plan.land.rows for _ in range(2)]), shades)


def _paint(canvas: Canvas, pixels: Land, area: Area, paint: Paint, at: Region) -> None:
    for y, x, length in pixels.runs(area):
        canvas.pixels[y - 2 * at.y][x - at.x : x - at.x + length] = [paint] * length


@lru_cache(3)
def sea(plan: Plan, lines: bool) -> Canvas:
    """All that lies under the provinces. Beaches face north, and the south coast shows its cliffs."""
    land, pixels, random = plan.land, _relief(plan).pixels, Random(1)
    canvas = Canvas(land.width, land.height, DEEP)
    island = pixels.whole & ~pixels.sea
    if not lines:
        coast = island | pixels.beside(island)
        shallows = coast | pixels.beside(coast)
        shallows |= pixels.beside(shallows) & (shallows << 1 | shallows >> 1)
        shelf = shallows
        for _ in range(3):
            shelf |= pixels.beside(shelf)
        cliffs = island << pixels.stride & pixels.whole
        for area, paint in ((shelf, SHELF), (shallows, SHALLOW), (coast, BEACH), (cliffs, CLIFF)):
            _paint(canvas, pixels, area & pixels.sea, paint, canvas.region)
        _round_off(canvas, pixels, coast)
    for y, x, length in land.runs(land.sea & ~land.beside(land.beside(land.whole & ~land.sea))):
        for column in range(x + 1, x + length - 2):
            if random.random() < (0.06 if lines else 0.02):
                canvas.write(column, y, WAVE("~"))
    if lines:
        _write_lines(canvas, land, land.sea, canvas.region)
    return canvas


def _round_off(canvas: Canvas, pixels: Land, coast: Area) -> None:
    """Fills half of each crook in the coast, for terminals that have quadrants."""
    crooks = (coast << pixels.stride | coast >> pixels.stride) & ~coast & pixels.whole
    for beside, step in ((coast << 1, -1), (coast >> 1, 1)):
        for y, x, _ in pixels.runs(crooks & beside):
            shore = canvas.pixels[y][x + step]
            if isinstance(shore, Paint):
                canvas.pixels[y][x] = Split(shore, SHALLOW, SHALLOW) if step < 0 else Split(SHALLOW, SHALLOW, shore)


def _write_lines(canvas: Canvas, land: Land, area: Area, at: Region) -> None:
    above, right_of = area & ~(area >> land.stride), area & ~(area << 1)
    if area == land.sea:  # The frame is no coast.
        above, right_of = above & land.whole >> land.stride, right_of & land.whole << 1
    for edge, glyph in ((above, "_"), (right_of, "│")):
        for y, x, length in land.runs(edge):
            canvas.write(x - at.x, y - at.y, glyph * length)


def shade(plan: Plan, name: str, light: Light) -> Paint:
    plain = _relief(plan).shades[name]
    return mix(plain, *_SHADES[light]) if light in _SHADES else plain


def _border(plan: Plan, name: str) -> Paint:
    return mix(_relief(plan).shades[name], BORDER, 0.65 if plan.roomy else 0.7)


@lru_cache(128)
def province(plan: Plan, name: str, light: Light, look: Look, settled: bool) -> tuple[Canvas, Region]:
    """Its ground, and where that lies. The middle of one that is `settled` is cleared for the figures."""
    plain, at = _ground(plan, name, look, settled)
    picture, land = plain.copy(), plan.land
    if light in _SHADES:
        kept = _border(plan, name) if light in ("next", "then") else None
        picture.recolour(picture.region, lambda paint: paint if paint == kept else mix(paint, *_SHADES[light]))
    if light == "dim" and not look.painted:
        for y, x in land.cells(land.provinces[name]):
            picture.write(x - at.x, y - at.y, FAINT("╱") if (x + y) % 4 == 0 else None)
    if in_lines(look):
        for y, x, length in land.runs(land.provinces[name]) if light in _GRAINS else ():
            picture.write(x - at.x, y - at.y, LIT(_GRAINS[light] * length))
        _write_lines(picture, land, land.provinces[name], at)
    return picture, at


@lru_cache(64)
def edge(plan: Plan, name: str, light: Light) -> tuple[Canvas, Region]:
    """A line in the place of a province's borders and its shore."""
    pixels = _relief(plan).pixels
    own = pixels.provinces[name]
    others = pixels.whole & ~pixels.sea & ~own
    line = own & (others >> 1 | others >> pixels.stride) | others & (own >> 1 | own >> pixels.stride)
    line |= pixels.beside(own) & pixels.sea
    at = _bounds(plan.land, name).grow((1, 1, 1, 1))
    picture = Canvas(*at.size)
    _paint(picture, pixels, line, EDGES[light], at)
    return picture, at


def _bounds(land: Land, name: str) -> Region:
    return Region.from_union(_rows(land, name))


def _rows(land: Land, name: str) -> list[Region]:
    return [Region(x, y, length, 1) for y, x, length in land.runs(land.provinces[name])]


@lru_cache(96)
def _ground(plan: Plan, name: str, look: Look, settled: bool) -> tuple[Canvas, Region]:
    (pixels, shades), land = _relief(plan), plan.land
    at, own = _bounds(land, name), pixels.provinces[name]
    picture = Canvas(*at.size)
    _paint(picture, pixels, own, shades[name], at)
    for row in _rows(land, name):
        picture.place(Place.PROVINCE.of(name), row.translate(-at.offset))
    if not in_lines(look):
        others = pixels.whole & ~pixels.sea & ~own
        border = own & (others >> 1 | others >> pixels.stride)
        _paint(picture, pixels, border, _border(plan, name), at)
        if plan.roomy and look.painted:
            yard = plan.yards[name]
            cleared = pixels.block((2 * yard.y, yard.x), 2 * yard.height, yard.width) if settled else 0
            _plant(picture, plan, name, own & ~pixels.beside(pixels.whole & ~own) & ~cleared, at)
    return picture, at


def _plant(picture: Canvas, plan: Plan, name: str, free: Area, at: Region) -> None:
    """Scatters peaks, olive trees or furrows wherever nothing is written."""
    pixels, sprite, random = _relief(plan).pixels, ART(plan.box.provinces[name].terrain), Random(name)
    written = [*(spot for spot, _ in plan.names[name]), plan.worths[name]]
    free &= ~union(pixels.block((2 * spot.y, spot.x), 2, spot.width) for spot in written)
    high = sum(map(any, sprite.pixels))
    while spots := list(pixels.runs(pixels.corners(free, high, sprite.width))):
        y, x, length = spots[int(random.random() * len(spots))]
        x += int(random.random() * length)
        picture.put(sprite, x - at.x, y / 2 - at.y)
        free &= ~pixels.near((y + high // 2, x + sprite.width // 2), high // 2 + 3, sprite.width // 2 + 6)
