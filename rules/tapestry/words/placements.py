"""The options that are picked on the map or in the city."""

from rules.core.english import counted, joined, listed, sentence
from rules.core.wording import Choice
from rules.tapestry.box import ids, names, phrases
from rules.tapestry.box.grid import built_on, complete, plot_name
from rules.tapestry.play import city, explore, seats, territory
from rules.tapestry.words import places
from rules.tapestry.words.offer import Offer

_TURNS = ("", "turned once", "turned twice", "turned 3 times", "turned 4 times", "turned 5 times")


def hex_choice(offer: Offer) -> Choice:
    view, at = offer.view, offer.name
    owners, benefit = territory.controllers(view.state, at), territory.benefit(view, at)
    held = f"held by {listed(seats.name(view, owner) for owner in owners)}" if owners else "nobody's"
    note = joined(held, benefit and f"tile: {phrases.benefit(offer.box, benefit)}", by="; ")
    return Choice(places.hex_title(view, at), note, place=offer.option, on_map=True)


def item_choice(offer: Offer) -> Choice:
    label = f"Put the {offer.kind} on {territory.hex_name(offer.view, offer.name)}"
    return Choice(label, place=ids.make("hex", offer.name))


def tile_choice(offer: Offer) -> Choice:
    note = phrases.benefit(offer.box, offer.box.territory_tiles[offer.name].benefit)
    if offer.question == "tile":
        land = territory.land(offer.view)
        fits = (vp for at in offer.detail.split() for vp in explore.fits(land, at, offer.name).values())
        note = joined(note, f"up to {max(fits, default=0)} VP", by="; ")
    return Choice(f"Tile {names.tile_number(offer.name)}", note, place=offer.option)


def lay_choice(offer: Offer) -> Choice:
    """One way to lay a tile. Each hex's best fit counts as its first turn, so the cursor arrives on it."""
    on_island, tile, (at, turn) = offer.question == "island", offer.detail, ids.read_way(offer.option)
    land = territory.island(offer.view, offer.seat) if on_island else territory.land(offer.view)
    fits = explore.fits(land, at, tile)
    best = max(fits, key=fits.__getitem__)
    note = joined(f"{fits[turn]} VP", fits[turn] < fits[best] and f"(best here: {fits[best]})", by=" ")
    benefit = phrases.benefit(offer.box, offer.box.territory_tiles[tile].benefit)
    detail = f"Explore\n{fits[turn]} VP for matching sides, then {benefit or 'nothing'}."
    place = ids.island_hex(offer.seat, at) if on_island else ids.make("hex", at)
    return Choice(joined(land.hex_name(at), _TURNS[turn]), note, detail, place, on_map=True, turn=(turn - best) % 6)


def plot_choice(offer: Offer) -> Choice:
    cell = ids.read_plot(offer.option)
    label, place = f"Plot {plot_name(cell)}", ids.city_plot(offer.seat, cell)
    if offer.question != "building":
        return Choice(label, place=place, on_map=True)
    return Choice(label, _completes(offer), _in_full(offer), place, on_map=True)


def site_choice(offer: Offer) -> Choice:
    """One way to build a landmark, which the cursor finds at its middle."""
    grid, footing = offer.box.grids[offer.player.capital], city.read_footing(offer.detail, offer.option)
    cells = city.cells_under(offer.box, footing)
    rows, columns = ((min(axis), max(axis)) for axis in zip(*cells, strict=True))
    middle = sum(rows) // 2, sum(columns) // 2
    row, column = max(0, min(middle[0], grid.height + 1)), max(0, min(middle[1], grid.width + 1))
    # Sites whose middles lie further out share the rim's place, and are told apart as further turns.
    turn = footing.turn + 4 * (abs(row - middle[0]) + 6 * abs(column - middle[1]))
    beyond = {
        "top": 1 - rows[0],
        "bottom": rows[1] - grid.height,
        "left": 1 - columns[0],
        "right": columns[1] - grid.width,
    }
    label = joined(
        grid.span(grid.mask(cells)),
        _TURNS[footing.turn],
        *(f"{plots} off the {edge}" for edge, plots in beyond.items() if plots > 0),
    )
    place = ids.city_plot(offer.seat, (row, column))
    return Choice(label, _completes(offer), _in_full(offer), place, on_map=True, turn=turn)


def _completes(offer: Offer) -> str:
    box, player = offer.box, offer.player
    grid, plots = box.grids[player.capital], city.plots_of(box, player, offer.detail, offer.option)
    was, now = city.filled(box, player), grid.filled(built_on(player.city) | plots)
    areas = {"district": grid.districts, "row": grid.rows, "column": grid.columns}
    done = {word: len(complete(each, now)) - len(complete(each, was)) for word, each in areas.items()}
    completes = listed(counted(count, word) for word, count in done.items() if count)
    return f"completes {completes}" if completes else f"fills {counted((now & ~was).bit_count(), 'plot')}"


def _in_full(offer: Offer) -> str:
    title, reward = (
        sentence(names.piece(offer.box, offer.detail))[:-1],
        phrases.benefit(offer.box, offer.box.figures.district),
    )
    return f"{title}\nHere it {_completes(offer)}. A district gives {reward}; rows and columns score with your city."
