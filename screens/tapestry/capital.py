"""A capital city: its districts, rocks, buildings and landmarks, and the piece being placed."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from textual.geometry import Region, Size

from rules.tapestry.box import ids
from rules.tapestry.box.grid import TOKEN, UNBUILT, Grid, built_on, column_name, covering
from rules.tapestry.box.ids import Cell
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.box.types import Box
from rules.tapestry.play import asking, city
from rules.tapestry.words import placements
from rules.tapestry.words.placements import Gap
from screens.canvas.canvas import Canvas
from screens.canvas.cells import Look
from screens.canvas.paint import BAR, BLACK, GOLD, GREEN, LIT, MUTED, PAPER, WHITE, Paint, as_ground, mix
from screens.canvas.words import Part, Words, bold, fitting, plain, say, width_of
from screens.tapestry.style import ART, LEATHER, ROWS, TapestryScene, shaded
from screens.tapestry.terrain import TERRAINS
from screens.widgets.same import Same

_LAWNS = (
    Paint("#3c5c34", 2, 22, light="#b5d49a", ground=True),
    Paint("#56733c", 0, 58, light="#d5e3a8", ground=True),
    Paint("#35594d", 6, 23, light="#a5d0b8", ground=True),
    Paint("#665f38", 3, 94, light="#e3d8a4", ground=True),
)
"""Of the districts. No two neighbours have the same."""
_DOTS = "·:',"
_STONE = Paint("#6b675c", 8, 241, light="#8d8a78")
_PAVING = Paint("#4b5468", 5, 60, light="#7d879e", ground=True)
_PLOT_SIZES = ((7, 3), (5, 2), (4, 1.5), (3, 1), (2, 1), (1, 0.5))
_NAMED: dict[str, str] = {name[0]: name for name in BUILDINGS}
Standing = tuple[tuple[str, int, int, int], ...]
"""Each landmark, with its row, column and turn."""


class Plan(NamedTuple):
    """How large a plot is, and where the first lies."""

    wide: int
    high: float
    x: int
    y: float

    def corner(self, cell: Cell) -> tuple[int, float]:
        return self.x + (cell[1] - 1) * self.wide, self.y + (cell[0] - 1) * self.high

    def line(self, cell: Cell) -> Region:
        """The whole rows of a plot, on which text can stand."""
        x, y = self.corner(cell)
        return Region(x, ceil(y), self.wide, max(1, int(y + self.high) - ceil(y)))

    def fill(self, canvas: Canvas, cell: Cell, paint: Paint) -> None:
        canvas.fill(*self.corner(cell), self.wide, self.high, paint)

    def write(self, canvas: Canvas, cell: Cell, words: Part) -> None:
        x, y, wide, high = self.line(cell)
        canvas.write(x, y + (high - 1) // 2, fitting(wide, words), width=wide, align="centre")


def plan(grid: Grid, size: Size, look: Look) -> Plan:
    sizes = (each for each in _PLOT_SIZES if not (is_lettered(look) and each[1] % 1))
    fits = (each for each in sizes if grid.width * each[0] <= size[0] and grid.height * each[1] <= size[1])
    wide, high = next(fits, _PLOT_SIZES[-1])
    across, down = size.width - grid.width * wide, int(size.height - grid.height * high)
    return Plan(wide, high, max(across // 2, min(across, 2)), (down + 1) // 2)  # The rulers lie left and above.


@lru_cache(32)
def _shades(grid: Grid) -> dict[str, int]:
    shades: dict[str, int] = {}
    for name in dict.fromkeys(grid.district_of.values()):
        cells = [cell for cell in grid.cells if grid.district_of[cell] == name]
        ways = ((0, 1), (1, 0), (0, -1), (-1, 0))
        near = {grid.district_of.get((row + down, column + across)) for row, column in cells for down, across in ways}
        used = {shades[other] for other in near if other in shades and other != "-"}
        shades[name] = next((shade for shade in range(len(_LAWNS)) if shade not in used), 0)
    return shades


def building(name: str, wide: int, paint: Paint | None = None) -> Canvas:
    return ART(f"{name}-{max(3, min(5, wide))}", paint or ROWS[name])


def _stand(canvas: Canvas, at: Plan, cell: Cell, name: str, paint: Paint, *, lettered: bool) -> None:
    """A building or a rock. Where its shape cannot be told, it is a block with a letter."""
    x, y = at.corner(cell)
    if at.wide > 2 and not lettered:
        sprite = building(name, at.wide, paint)
        canvas.put(sprite, x + (at.wide - sprite.width) // 2, y + max(0, at.high - 2))
        return
    at.fill(canvas, cell, as_ground(paint) if name == "rock" else paint)
    if at.high >= 1 and (lettered or name != "rock"):
        at.write(canvas, cell, MUTED("#" * max(1, at.wide - 1)) if name == "rock" else bold(name[0].upper()))


def _build(canvas: Canvas, at: Plan, name: str, cells: Collection[Cell], paving: Paint, *, lettered: bool) -> None:
    rows, columns = (sorted({cell[axis] for cell in cells}) for axis in (0, 1))
    for cell in cells:
        x, y = at.corner(cell)
        canvas.fill(x, y, at.wide, at.high, mix(paving, BLACK, 0.25) if at.wide > 2 else mix(paving, WHITE, 0.5))
        if at.wide > 2:  # A darker edge parts it from a landmark next door.
            right, below = (cell[0], cell[1] + 1) in cells, (cell[0] + 1, cell[1]) in cells
            canvas.fill(x, y, at.wide - (not right), at.high - 0.5 * (not below), paving)
        if lettered:
            at.write(canvas, cell, "=" * at.wide)
    wide, high = len(columns) * at.wide, len(rows) * at.high
    if wide >= 5 and high >= 2.5 and not lettered:
        scale = 1 + (wide >= 10 and high >= 4.5 and len(cells) == len(rows) * len(columns))
        across, down = (sum(axis) / len(cells) for axis in zip(*map(at.corner, cells), strict=True))
        left, top = across + (at.wide - 5 * scale) / 2, down + (at.high - 2.5 * scale) / 2
        canvas.put(ART(name, scale=scale), int(left), int(2 * top) / 2)


@lru_cache(6)
def _land(grid: Grid, size: Size, look: Look) -> Canvas:
    """The lawns and the water."""
    canvas, at = Canvas(*size, LEATHER), plan(grid, size, look)
    for cell in grid.cells:
        if (district := grid.district_of[cell]) == "-":
            at.fill(canvas, cell, TERRAINS["W"])
            at.write(canvas, cell, "~" * at.wide * is_lettered(look))
        else:
            at.fill(canvas, cell, shaded(_LAWNS[_shades(grid)[district]], 0.1 * (sum(cell) % 2)))
    return canvas


@lru_cache(10)
def picture(box: Same[Box], capital: str, built: str, standing: Standing, size: Size, look: Look) -> Canvas:
    grid, printed = box.value.grids[capital], "".join(box.value.capitals[capital].plots)
    canvas, at = _land(grid, size, look).copy(), plan(grid, size, look)
    rough, lettered = grid.impassable_now(built_on(built)), is_lettered(look)
    for cell, plot, letter in zip(grid.cells, printed, built, strict=True):
        if (district := grid.district_of[cell]) != "-":
            if letter == TOKEN or (letter == UNBUILT and rough & grid.bits[cell]):
                _stand(canvas, at, cell, "rock", _STONE, lettered=lettered)
            elif letter == UNBUILT and at.high >= 1:
                plant = {"C": GREEN("Y", True), "L": GREEN("○", True)}.get(plot)
                if said := plant or _DOTS[_shades(grid)[district]] * (look.depth != "full" or lettered):
                    at.write(canvas, cell, said)
        if letter in _NAMED:
            _stand(canvas, at, cell, _NAMED[letter], ROWS[_NAMED[letter]], lettered=lettered)
    for name, *where in standing:
        _build(canvas, at, name, covering(box.value.landmarks[name].shape, *where), _PAVING, lettered=lettered)
    return canvas


def is_lettered(look: Look) -> bool:
    """Whether small pictures must give way to letters."""
    return look.ascii or not look.colour


def mat_picture(scene: TapestryScene, capital: str, size: Size) -> Canvas:
    """With nothing built."""
    empty = UNBUILT * len(scene.box.grids[capital].cells)
    return picture(Same(scene.box), capital, empty, (), size, scene.look)


def city_picture(scene: TapestryScene, seat: int, size: Size) -> Canvas:
    player = scene.state.players[seat]
    standing = tuple((each.landmark, each.row, each.column, each.turn) for each in player.footings)
    return picture(Same(scene.box), player.capital, player.city, standing, size, scene.look)


@lru_cache(12)
def _plots(grid: Grid, seat: int, size: Size, look: Look) -> Canvas:
    """The places, with those of the rim, on which a landmark may overhang."""
    canvas, at = Canvas(size.width, 0), plan(grid, size, look)
    lines = [at.line((row, 1)) for row in range(grid.height + 2)]
    for row, (_, y, _, high) in enumerate(lines):
        top = max(0, min(y, size.height - 1))
        for column in range(grid.width + 2):
            x = at.x + (column - 1) * at.wide
            if (wide := min(size.width, x + at.wide) - max(0, x)) > 0:
                canvas.place(
                    ids.city_plot(seat, (row, column)), Region(max(0, x), top, wide, min(high, size.height - top))
                )
    return canvas


def draw(canvas: Canvas, area: Region, scene: TapestryScene, seat: int) -> None:
    grid, town = scene.box.grids[scene.state.players[seat].capital], city_picture(scene, seat, area.size)
    at = plan(grid, area.size, scene.look)
    if any(ids.kind(place) == "plot" for place in scene.legal) and seat == scene.prompt.seat:
        town = town.copy()
        _draw_choice(town, at, scene, seat)
    canvas.put(town, area.x, area.y)
    _draw_rulers(canvas, area, at, grid)
    canvas.put(_plots(grid, seat, area.size, scene.look), area.x, area.y)
    canvas.place("zone:city", area)


def _draw_choice(canvas: Canvas, at: Plan, scene: TapestryScene, seat: int) -> None:
    """What each place would complete, and the piece itself on the lit one."""
    view, decision, option = scene.view, scene.view.decision, (scene.lit and scene.lit.option) or ""
    if decision is None:
        return
    grid, piece = scene.box.grids[scene.state.players[seat].capital], asking.detail_of(decision)
    placing, here = decision.kind in ("building", "landmark"), ids.kind(option) in ("plot", "build")
    if placing and here:
        for gap in placements.completed(view, seat, piece, option):
            for cell in (cell for cell, bit in grid.bits.items() if bit & gap.area):
                canvas.recolour(at.line(cell), lambda paint: mix(paint, GOLD, 0.3))
    tags = {place: _reward(gaps) for place, gaps in completions(scene).items()} if placing else {}
    _draw_tags(canvas, at, tags if placing else dict.fromkeys(scene.legal, ()))
    if not here:
        return
    if placing and piece not in BUILDINGS:
        cells = city.cells_under(scene.box, city.read_footing(piece, option))
        _build(canvas, at, piece, cells, as_ground(mix(LIT, BLACK, 0.15)), lettered=False)
    else:
        cells = [ids.read_plot(option)]
        x, top = at.corner(cells[0])
        if not is_lettered(scene.look):
            canvas.fill(x - 1, top - 0.5, at.wide + 2, at.high + 1, LIT)
        canvas.fill(x, top, at.wide, at.high, BAR)
        built = dict(zip(grid.cells, scene.state.players[seat].city, strict=True))[cells[0]]
        if (shown := piece if placing else _NAMED.get(built)) and not is_lettered(scene.look):
            _stand(canvas, at, cells[0], shown, ROWS[shown], lettered=False)
        _draw_tags(canvas, at, {place: said for place, said in tags.items() if place != scene.lit_place})
    for cell in cells if is_lettered(scene.look) else ():
        x, y, wide, _ = at.line(cell)
        canvas.chip(x, y, LIT, bold(f"[{piece[:1].upper() * placing:^{max(0, wide - 2)}}]"), pad=0)


def completions(scene: TapestryScene) -> dict[str, list[Gap]]:
    """By place, the most that the piece in hand would complete there. The best come first."""
    view, decision = scene.view, scene.view.decision
    if decision is not None and "completions" not in view.memo:
        found: dict[str, list[Gap]] = {}
        for offer in sorted(scene.offers, key=lambda offer: -offer.choice.worth):
            option, place = offer.option or "", offer.choice.place
            if ids.kind(option) in ("plot", "build") and place not in found:
                found[place] = placements.completed(view, decision.seat, asking.detail_of(decision), option)
        view.memo["completions"] = {place: gaps for place, gaps in found.items() if gaps}
    kept: dict[str, list[Gap]] = view.memo.get("completions", {})
    return kept


def _reward(gaps: Sequence[Gap]) -> Words:
    """A resource for each district, and a point for each row or column."""
    districts = sum(gap.word == "district" for gap in gaps)
    return say("◊" * districts, f"{len(gaps) - districts}★" * (len(gaps) > districts))


def _draw_tags(canvas: Canvas, at: Plan, tags: Mapping[str, Words]) -> None:
    for place, said in tags.items():
        if ids.kind(place) == "plot":
            x, y, wide, _ = at.line(ids.read_plot(place))
            tag = fitting(wide, say("+", said), said, said[:1]) if said else say("+")
            canvas.chip(x + (wide - width_of(tag)) // 2, y, PAPER, bold(plain(tag)), pad=0)


def _draw_rulers(canvas: Canvas, area: Region, at: Plan, grid: Grid) -> None:
    """The letters of the columns and the numbers of the rows. With no margin, the letters go on the first row."""
    letters = [column_name(number) for number in range(1, grid.width + 1)]
    if at.y >= 1:
        canvas.write(area.x + at.x, area.y + int(at.y) - 1, MUTED("".join(f"{each:^{at.wide}}" for each in letters)))
    elif at.wide > 3:
        for column, letter in enumerate(letters):
            canvas.write(area.x + at.x + column * at.wide, area.y, letter)
    for number in range(1, grid.height + 1) if at.high >= 1 and at.x >= len(str(grid.height)) else ():
        figure = str(number)
        canvas.write(area.x + max(0, at.x - len(figure) - 1), area.y + at.line((number, 1)).y, MUTED(figure))
