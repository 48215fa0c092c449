"""Reading a capital city: where things fit, and what is complete."""

from functools import lru_cache

from rules.tapestry.box import ids
from rules.tapestry.box.grid import (
    FILLER,
    LANDMARK,
    RUBBLE,
    TOKEN,
    UNBUILT,
    Grid,
    Placement,
    built_on,
    complete,
    covering,
    plots_with,
)
from rules.tapestry.box.ids import Cell
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.box.types import Box
from rules.tapestry.state import Footing, Player

_NOT_INCOME = {UNBUILT, LANDMARK, TOKEN, FILLER, RUBBLE}
_BUILT = LANDMARK + "".join(name[0] for name in BUILDINGS)


def filled(box: Box, player: Player) -> int:
    return box.grids[player.capital].filled(built_on(player.city))


def _tokens(player: Player) -> int:
    """The plots that the Architects' tokens have made impassable."""
    return plots_with(player.city, TOKEN) if TOKEN in player.city else 0


def impassable(box: Box, player: Player) -> int:
    """The impassable plots that still show."""
    built = built_on(player.city)
    return box.grids[player.capital].impassable_now(built) & ~built | _tokens(player)


@lru_cache(256)
def _lines(grid: Grid, city: str) -> tuple[list[int], list[int]]:
    full = grid.filled(built_on(city))
    return complete(grid.rows, full), complete(grid.columns, full)


@lru_cache(256)
def _districts(grid: Grid, city: str) -> list[int]:
    found = complete(grid.districts, grid.filled(built_on(city)))
    return found + grid.joined_imps(plots_with(city, _BUILT)) if grid.imps else found


def districts(box: Box, player: Player) -> list[int]:
    """The complete ones. In the Netherworld each is an imp's plot."""
    return _districts(box.grids[player.capital], player.city)


def rows(box: Box, player: Player) -> list[int]:
    return _lines(box.grids[player.capital], player.city)[0]


def columns(box: Box, player: Player) -> list[int]:
    return _lines(box.grids[player.capital], player.city)[1]


def is_uniform(box: Box, player: Player, area: int) -> bool:
    grid = box.grids[player.capital]
    return area not in grid.imps and len(grid.letters(player.city, area) - _NOT_INCOME) == 1


def reward(box: Box, player: Player, district: int) -> str:
    """What completing a district gives."""
    capital, letter = box.capitals[player.capital], box.grids[player.capital].district_letters.get(district, "")
    return capital.rewards.get(letter, box.figures.district if capital.district is None else capital.district)


def score(box: Box, player: Player) -> int:
    capital, grid = box.capitals[player.capital], box.grids[player.capital]
    across, lines = _lines(grid, player.city)
    vp = len(lines) * capital.column_vp
    if capital.row_vp:
        vp += sum(worth for row, worth in zip(grid.rows, capital.row_vp, strict=True) if row in across)
    else:
        vp += len(across)
    if lines or across:
        perks = [perk for held in player.powers for perk in box.powers[held.power].perks]
        if "uniform-bonus" in perks or ("uniform-lines" in perks and not capital.row_vp):
            vp += sum(is_uniform(box, player, line) for line in lines + across)
    return vp


def _closed(box: Box, player: Player, built: int) -> int:
    rubble = plots_with(player.city, RUBBLE) if RUBBLE in player.city else 0
    if any("build-on-impassable" in box.powers[held.power].perks for held in player.powers):
        return built & ~_tokens(player) | rubble
    return built | box.grids[player.capital].impassable_now(built) | rubble


def _is_supported(grid: Grid, built: int, plots: int) -> bool:
    """In the Cavern, a district opens once the one above it is complete."""
    full = grid.filled(built | plots)
    return all(full & upper == upper for lower, upper in grid.stacked if lower & plots)


def open_plots(box: Box, player: Player) -> list[str]:
    grid, built = box.grids[player.capital], built_on(player.city)
    closed = _closed(box, player, built)
    if box.capitals[player.capital].top_down:
        full = grid.filled(built)
        for lower, upper in grid.stacked:
            closed |= 0 if full & upper == upper else lower
    return grid.plots_outside(closed)


def empty_plots(box: Box, player: Player) -> list[str]:
    """The open plots, without any impassable ones that a power lets buildings cover."""
    plots, rough = box.grids[player.capital].plots, impassable(box, player)
    return [option for option in open_plots(box, player) if not plots[option] & rough]


def footing_option(footing: Footing) -> str:
    return ids.site(footing.row, footing.column, footing.turn)


def read_footing(landmark: str, option: str) -> Footing:
    return Footing(landmark, *ids.read_site(option))


def cells_under(box: Box, footing: Footing) -> list[Cell]:
    return covering(box.landmarks[footing.landmark].shape, footing.row, footing.column, footing.turn)


def placement(box: Box, player: Player, footing: Footing) -> Placement:
    return box.grids[player.capital].placements(box.landmarks[footing.landmark].shape)[footing_option(footing)]


def open_sites(box: Box, player: Player, landmark: str) -> list[str]:
    capital, grid, built = box.capitals[player.capital], box.grids[player.capital], built_on(player.city)
    if capital.set_aside:
        return []
    closed, taken = _closed(box, player, built), 0 if capital.overhang else -1
    for footing in player.footings:
        taken |= placement(box, player, footing).outside
    placements = grid.placements(box.landmarks[landmark].shape)
    found = [option for option, inside, outside in placements.values() if not inside & closed and not outside & taken]
    if capital.top_down:
        return [option for option in found if _is_supported(grid, built, placements[option].inside)]
    return found


def plots_of(box: Box, player: Player, piece: str, option: str) -> int:
    grid = box.grids[player.capital]
    return grid.plots[option] if piece in BUILDINGS else grid.placements(box.landmarks[piece].shape)[option].inside


def buildings_at(box: Box, player: Player) -> dict[str, str]:
    """The letter of each income building, by its plot's option."""
    plots = zip(box.grids[player.capital].plots, player.city, strict=True)
    return {option: letter for option, letter in plots if letter not in _NOT_INCOME}
