"""A capital city: its districts, rocks, buildings and landmarks, and the piece being placed."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from textual.geometry import Region, Size

from rules.tapestry.box import ids
from rules.tapestry.box.grid import FILLER, RUBBLE, TOKEN, UNBUILT, Grid, built_on, column_name, covering, plots_with
from rules.tapestry.box.ids import Cell
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.box.types import Box
from rules.tapestry.box.vocabulary import leaves, parse
from rules.tapestry.play import asking, blockers, city
from rules.tapestry.words import placements
from rules.tapestry.words.placements import Gap
from screens.canvas.canvas import Canvas
from screens.canvas.cells import Look
from screens.canvas.paint import (
    BAR,
    BLACK,
    GOLD,
    GREEN,
    LIT,
    MUTED,
    PAPER,
    WHITE,
    Owner,
    Paint,
    Pixel,
    as_ground,
    mix,
    owner,
)
from screens.canvas.words import Part, Words, bold, fitting, plain, say, width_of
from screens.tapestry import signs, terrain
from screens.tapestry.style import ART, LEATHER, ROWS, RUIN, TapestryScene, shaded
from screens.widgets.same import Same
from screens.widgets.track import marker

_LAWNS = (
    Paint("#3c5c34", 2, 22, light="#b5d49a", ground=True),
    Paint("#56733c", 0, 58, light="#d5e3a8", ground=True),
    Paint("#35594d", 6, 23, light="#a5d0b8", ground=True),
    Paint("#665f38", 3, 94, light="#e3d8a4", ground=True),
    Paint("#33557a", 4, 24, light="#a9c8ea", ground=True),
    Paint("#5a4475", 5, 54, light="#cdb8e6", ground=True),
    Paint("#7a5236", 1, 130, light="#eec39c", ground=True),
    Paint("#734058", 5, 89, light="#ecb9cc", ground=True),
)
"""Of the districts. No two neighbours have the same."""
_UNLIKE = (0, 4, 6, 5, 2, 7, 3, 1)
"""The lawns again, with the most unlike first."""
_DOTS = "·:',"
_WILDS = {
    "savanna": Paint("#8a7648", 3, 137, light="#f3e9c8", ground=True),
    "polar": Paint("#6c95a3", 6, 73, light="#f4f8fb", ground=True),
    "netherworld": Paint("#47304a", 0, 53, light="#d9c6d2", ground=True),
}
_WASTE = Paint("#4a463c", 0, 238, light="#ddd6c2", ground=True)
"""Of the plots that are in no district, where a city has no ground of its own for them."""
_GLASS = Paint("#a8dcf5", 14, 153, light="#5f9fc4")
_FEATURES = {"R": ("reeds", '"'), "I": ("imp", "!"), "O": ("centre", "@")}
"""By the printed mark of an open plot: its sprite, and the letter that stands for it."""
_BOG, _EMBERS = Paint("#1f5a70", 4, 24, ground=True), Paint("#1c1018", 0, 232, ground=True)
_STONE = Paint("#6b675c", 8, 241, light="#8d8a78")
_PAVING = Paint("#4b5468", 5, 60, light="#7d879e", ground=True)
_PLOT_SIZES = ((7, 3), (5, 2), (4, 1.5), (3, 1), (2, 1), (1, 0.5))
_NAMED: dict[str, str] = {name[0]: name for name in BUILDINGS}
Standing = tuple[tuple[str, int, int, int], ...]
"""Each landmark, with its row, column and turn."""
Tokens = tuple[tuple[Cell, Owner], ...]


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
def _shades(grid: Grid, distinct: bool = False) -> dict[str, int]:
    """Districts with rewards of their own are all `distinct`, since their plots may be scattered."""
    if distinct:
        return {name: _UNLIKE[at % len(_UNLIKE)] for at, name in enumerate(sorted(grid.district_letters.values()))}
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


def _mark(canvas: Canvas, at: Plan, cell: Cell, name: str, letter: str, ground: Paint, *, lettered: bool) -> None:
    """Reeds, an imp, the centre or rubble, on a ground of its own."""
    at.fill(canvas, cell, ground)
    if at.wide > 2 and not lettered:
        _stand(canvas, at, cell, name, BLACK, lettered=False)
    elif at.high >= 1:
        at.write(canvas, cell, bold(letter))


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
def _land(box: Same[Box], capital: str, size: Size, look: Look) -> Canvas:
    """The lawns, and what is in no district: water if none of it can be built on."""
    grid, printed = box.value.grids[capital], box.value.capitals[capital]
    canvas, at, shades = Canvas(*size, LEATHER), plan(grid, size, look), _shades(grid, bool(printed.rewards))
    if printed.set_aside and at.wide > 2:
        canvas.fill(at.x - 1, at.y - 0.5, grid.width * at.wide + 2, grid.height * at.high + 1, _GLASS)
    for cell in grid.cells:
        if (district := grid.district_of[cell]) != "-":
            at.fill(canvas, cell, shaded(_LAWNS[shades[district]], 0.1 * (sum(cell) % 2)))
        elif _has_water(grid):
            at.fill(canvas, cell, terrain.TERRAINS["W"])
            at.write(canvas, cell, "~" * at.wide * is_lettered(look))
        else:
            at.fill(canvas, cell, shaded(_WILDS.get(capital, _WASTE), 0.1 * (sum(cell) % 2)))
    return canvas


@lru_cache(32)
def _has_water(grid: Grid) -> bool:
    return not ~sum(grid.districts) & sum(grid.rows) & ~grid.impassable


def _open_plot(box: Box, capital: str, cell: Cell, look: Look) -> tuple[Part, ...]:
    """What is printed on it, from the fullest way to the shortest."""
    grid, printed = box.grids[capital], box.capitals[capital]
    district = grid.district_of[cell]
    if plant := {"C": GREEN("Y", True), "L": GREEN("○", True)}.get(printed.plots[cell[0] - 1][cell[1] - 1]):
        return (plant,)
    if district == "-":
        return ()
    if printed.rewards:
        letter = district.lower() if is_lettered(look) else district  # A capital would be taken for a building.
        icons = leaves(parse(printed.rewards.get(district, box.figures.district)))
        reward = say(*(signs.sign(icon.verb) for icon in icons for _ in range(icon.count)))
        return say(letter, reward), letter
    return (_DOTS[_shades(grid)[district] % len(_DOTS)] * (look.depth != "full" or is_lettered(look)),)


@lru_cache(10)
def picture(
    box: Same[Box], capital: str, built: str, standing: Standing, size: Size, look: Look, tokens: Tokens = ()
) -> Canvas:
    grid, printed = box.value.grids[capital], box.value.capitals[capital]
    canvas, at = _land(box, capital, size, look).copy(), plan(grid, size, look)
    rough, lettered = grid.impassable_now(built_on(built)), is_lettered(look)
    for cell, plot, letter in zip(grid.cells, "".join(printed.plots), built, strict=True):
        if letter in _NAMED:
            _stand(canvas, at, cell, _NAMED[letter], ROWS[_NAMED[letter]], lettered=lettered)
        elif letter == RUBBLE:
            _mark(canvas, at, cell, "rubble", "✗", _EMBERS, lettered=lettered)
        elif letter == TOKEN or (letter == UNBUILT and rough & grid.bits[cell]):
            if grid.district_of[cell] != "-" or not _has_water(grid):
                _stand(canvas, at, cell, "rock", _STONE, lettered=lettered)
        elif letter == UNBUILT and plot in _FEATURES:
            _mark(canvas, at, cell, *_FEATURES[plot], _BOG if plot == "R" else _EMBERS, lettered=lettered)
        elif letter == UNBUILT and plot == "C" and at.wide > 3 and not lettered:
            _stand(canvas, at, cell, "cactus", BLACK, lettered=False)
        elif letter == UNBUILT and at.high >= 1:
            at.write(canvas, cell, fitting(at.wide, *_open_plot(box.value, capital, cell, look)))
    for name, *where in standing:
        _build(canvas, at, name, covering(box.value.landmarks[name].shape, *where), _PAVING, lettered=lettered)
    for cell, whose in tokens:
        _put_token(canvas, at, cell, whose)
    return canvas


def _put_token(canvas: Canvas, at: Plan, cell: Cell, whose: Owner) -> None:
    if at.high < 1:
        at.fill(canvas, cell, whose.paint)
        return
    x, y, wide, high = at.line(cell)
    canvas.put(marker(whose, min(3, wide)), x + (wide - min(3, wide)) // 2, y + (high - 1) // 2)


def _tokens(scene: TapestryScene, seat: int) -> Tokens:
    """Each is its city's owner's, unless a rival's mat records it."""
    players = scene.state.players
    grid = scene.box.grids[players[seat].capital]
    givers = {mark: giver for giver, each in enumerate(players) for held in each.powers for mark in held.marks}
    cells = (cell for cell, letter in zip(grid.cells, players[seat].city, strict=True) if letter == FILLER)
    return tuple((cell, owner(givers.get(ids.city_plot(seat, cell), seat))) for cell in cells)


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
    tokens = _tokens(scene, seat) if FILLER in player.city else ()
    return picture(Same(scene.box), player.capital, player.city, standing, size, scene.look, tokens)


@lru_cache(12)
def _plots(grid: Grid, seat: int, size: Size, look: Look) -> Canvas:
    """The places, with those of the rim, on which a landmark may overhang. With no margin it shares the edge."""
    canvas, at = Canvas(size.width, 0), plan(grid, size, look)
    for row in (0, grid.height + 1, *range(1, grid.height + 1)):
        _, y, _, high = at.line((row, 1))
        top = max(0, min(y, size.height - 1))
        for column in (0, grid.width + 1, *range(1, grid.width + 1)):
            x = at.x + (column - 1) * at.wide
            left = max(0, min(x, size.width - 1))
            spot = Region(left, top, max(1, min(size.width, x + at.wide) - left), min(high, size.height - top))
            canvas.place(ids.city_plot(seat, (row, column)), spot)
    return canvas


def draw(canvas: Canvas, area: Region, scene: TapestryScene, seat: int, *, ruled: bool = True) -> None:
    grid, town = scene.box.grids[scene.state.players[seat].capital], city_picture(scene, seat, area.size)
    at = plan(grid, area.size, scene.look)
    if scene.state.kaiju and scene.state.kaiju.district and seat == blockers.SOLO_SEAT:
        town = town.copy()
        _draw_kaiju(town, at, scene, grid.districts[scene.state.kaiju.district - 1])
    if any(ids.kind(place) == "plot" for place in scene.legal) and seat == scene.prompt.seat:
        town = town.copy()
        _draw_choice(town, at, scene, seat)
    canvas.put(town, area.x, area.y)
    if ruled:
        _draw_rulers(canvas, area, at, grid)
    canvas.put(_plots(grid, seat, area.size, scene.look), area.x, area.y)
    canvas.place("zone:city", area)


def _draw_kaiju(canvas: Canvas, at: Plan, scene: TapestryScene, district: int) -> None:
    """It takes up no plot, so it stands where it hides nothing: on four bare plots if it can, and else on a rock."""
    player = scene.state.players[blockers.SOLO_SEAT]
    grid, busy = scene.box.grids[player.capital], ~plots_with(player.city, UNBUILT)
    cells = [cell for cell, bit in grid.bits.items() if bit & district]
    for x, y in map(at.corner, cells):
        for row in canvas.pixels[round(2 * y) : round(2 * (y + at.high))]:
            row[x : x + at.wide] = [RUIN if _is_lawn(pixel) else pixel for pixel in row[x : x + at.wide]]
    squares = {cell: grid.mask(covering(("XX", "XX"), *cell, 0)) for cell in cells}
    bare = [cell for cell, plots in squares.items() if (plots & district & ~busy).bit_count() == 4]
    lettered, building = is_lettered(scene.look) or at.wide < 3, any(ids.kind(each) == "plot" for each in scene.legal)
    span = 2 if bare and not building and not lettered else 1
    spot = bare[0] if span > 1 else max(cells, key=lambda cell: bool(grid.bits[cell] & grid.impassable))
    monster, (x, y) = terrain.kaiju(span * at.wide + 1, lettered=lettered), at.corner(spot)
    top = at.line(spot).y if monster.height == 1 else max(0, y + span * at.high - monster.height)
    canvas.piece("kaiju", monster, x, top)


def _is_lawn(pixel: Pixel | None) -> bool:
    return isinstance(pixel, Paint) and pixel.ground and pixel not in (_PAVING, _EMBERS)


def _draw_choice(canvas: Canvas, at: Plan, scene: TapestryScene, seat: int) -> None:
    """What each place would complete, and the piece itself on the lit one."""
    view, decision, option = scene.view, scene.view.decision, (scene.lit and scene.lit.option) or ""
    if decision is None:
        return
    grid, piece = scene.box.grids[scene.state.players[seat].capital], asking.detail_of(decision)
    placing, here = decision.kind in placements.PLACING, ids.kind(option) in ("plot", "build")
    if placing and here:
        for gap in placements.completed(view, seat, piece, option):
            for cell in (cell for cell, bit in grid.bits.items() if bit & gap.area):
                canvas.recolour(at.line(cell), lambda paint: mix(paint, GOLD, 0.3))
    tags = {place: _reward(gaps) for place, gaps in completions(scene).items()} if placing else {}
    _draw_tags(canvas, at, tags if placing else dict.fromkeys(scene.legal, ()))
    if not here:
        return
    if decision.kind == "landmark":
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
        elif decision.kind == "token":
            source = asking.source_of(decision)
            holders = (n for n, each in enumerate(scene.state.players) for held in each.powers if held.power == source)
            _put_token(canvas, at, cells[0], owner(next(holders, seat)))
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
    """What each district or imp gives, or a tick if that is nothing yet, and a point for each row or column."""
    lines = sum(gap.word in ("row", "column") for gap in gaps)
    return say(*(signs.signs(gap.reward) or "✓" for gap in gaps[: len(gaps) - lines]), f"{lines}★" * bool(lines))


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
