"""The options that are picked on the map or in the city."""

from collections import Counter
from typing import NamedTuple

from rules.core.decision import subject
from rules.core.english import counted, joined, listed, sentence
from rules.core.position import per_view
from rules.core.wording import Choice
from rules.tapestry.box import ids, names, phrases
from rules.tapestry.box.geography import aligned, turned
from rules.tapestry.box.grid import built_on, column_name, plot_name
from rules.tapestry.box.terms import TERRAINS
from rules.tapestry.play import achievements, city, explore, seats, territory
from rules.tapestry.state import PlayerView
from rules.tapestry.words import places
from rules.tapestry.words.offer import Offer

_TURNS = ("", *(f"turned {times} clockwise" for times in ("once", "twice", "3 times", "4 times", "5 times")))


def hex_choice(offer: Offer) -> Choice:
    view, at = offer.view, offer.name
    owners, benefit = territory.controllers(view.state, at), territory.benefit(view, at)
    held = f"held by {listed(seats.name(view, owner) for owner in owners)}" if owners else "nobody holds it"
    prize, conquest = 0, offer.question == "conquer"
    if conquest and at == territory.centre(view):
        prize = achievements.on_offer(view, offer.seat, "island") or 0
    if conquest and owners:
        loser, name = view.state.players[owners[0]], seats.name(view, owners[0])
        cards = len(loser.hand) if not loser.finished else 0
        held = f"{name} loses it, and is left with {counted(len(loser.territories) - 1, 'territory', 'territories')}"
        held = joined(held, cards and f"{name} has {counted(cards, 'card')}, so beware a Trap", by="; ")
        if achievements.toppled_by(view.state, offer.seat) + 1 == achievements.TOPPLES_NEEDED:
            prize += achievements.on_offer(view, offer.seat, "topple") or 0
    gives = benefit and f"its tile gives {phrases.benefit(offer.box, benefit)}"
    note = joined(held, prize and f"+{prize} VP in achievements", gives, by="; ")
    title = places.hex_title(view, at)
    detail = (
        f"{title}\nThen you roll two dice, and usually take one: VP, or a resource or the tile's benefit." * conquest
    )
    return Choice(title, note, detail, offer.option, on_map=True, worth=prize + bool(benefit))


def item_choice(offer: Offer) -> Choice:
    label = f"Put the {offer.kind} on {territory.hex_name(offer.view, offer.name)}"
    return Choice(label, place=ids.make("hex", offer.name))


def _terrains(offer: Offer, tile: str) -> str:
    halves = Counter(offer.box.territory_tiles[tile].sides.replace(" ", ""))
    return listed(TERRAINS[letter] for letter, _ in halves.most_common())


def tile_choice(offer: Offer) -> Choice:
    def gist(option: str) -> tuple[str, str]:
        return names.title(offer.box, option), _terrains(offer, subject(option))

    (label, note), best = gist(offer.option), 0
    alike = [each for each in offer.decision.options if ids.kind(each) == "tile" and gist(each) == (label, note)]
    if offer.question == "tile":
        land = territory.land(offer.view)
        best = max((vp for at in offer.detail.split() for vp in explore.fits(land, at, offer.name).values()), default=0)
        note = f"up to {best} VP; {note}"
    label = joined(
        sentence(label)[:-1], len(alike) > 1 and f"({alike.index(offer.option) + 1} of {len(alike)})", by=" "
    )
    benefit = phrases.benefit(offer.box, offer.box.territory_tiles[offer.name].benefit)
    return Choice(
        label, note, f"{label}\nExploring with it gives {benefit or 'nothing more'}.", offer.option, worth=best
    )


def matched(land: territory.Land, at: str, tile: str, turn: int) -> list[str]:
    """The hexes whose sides a tile would match."""
    sides, facing = turned(land.box.territory_tiles[tile].sides, turn), dict(land.box.layouts[land.name].facing[at])
    return [facing[side] for side, theirs in land.surroundings(at) if aligned(sides, [(side, theirs)])]


def lay_choice(offer: Offer) -> Choice:
    """One way to lay a tile. Each hex's best fit counts as its first turn, so the cursor arrives on it."""
    on_island, tile, (at, turn) = offer.question == "island", offer.detail, ids.read_way(offer.option)
    land = territory.island(offer.view, offer.seat) if on_island else territory.land(offer.view)
    fits = explore.fits(land, at, tile)
    best = max(fits, key=fits.__getitem__)
    sides = listed(sorted(map(land.hex_name, matched(land, at, tile, turn))))
    note = joined(
        f"{fits[turn]} VP", sides and f"matching {sides}", fits[turn] < fits[best] and f"best here {fits[best]}"
    )
    benefit = phrases.benefit(offer.box, offer.box.territory_tiles[tile].benefit)
    detail = f"Explore\nEach side that matches its neighbour scores 1 VP. The tile gives {benefit or 'nothing more'}."
    place = ids.island_hex(offer.seat, at) if on_island else ids.make("hex", at)
    label = joined(land.hex_name(at), _TURNS[turn] or "not turned")
    return Choice(label, note, detail, place, on_map=True, turn=(turn - best) % 6, worth=fits[turn])


def plot_choice(offer: Offer) -> Choice:
    cell = ids.read_plot(offer.option)
    label, place = f"Plot {plot_name(cell)}", ids.city_plot(offer.seat, cell)
    if offer.question != "building":
        return Choice(label, place=place, on_map=True)
    return _placing(offer, label, place)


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
        *(f"overhanging the {edge} edge by {counted(plots, 'plot')}" for edge, plots in beyond.items() if plots > 0),
    )
    place = ids.city_plot(offer.seat, (row, column))
    return _placing(offer, label, place, turn)


class Gap(NamedTuple):
    """An unfinished district, row or column."""

    word: str
    name: str
    area: int
    empty: int
    worth: int


@per_view
def gaps(view: PlayerView, seat: int) -> list[Gap]:
    player = view.state.players[seat]
    grid, empty = view.box.grids[player.capital], ~city.filled(view.box, player)
    found = [Gap("district", "a district", area, area & empty, 3) for area in grid.districts]
    found += [Gap("row", f"row {at}", area, area & empty, 1) for at, area in enumerate(grid.rows, 1)]
    found += [
        Gap("column", f"column {column_name(at)}", area, area & empty, 1) for at, area in enumerate(grid.columns, 1)
    ]
    return [gap for gap in found if gap.empty]


def newly_filled(view: PlayerView, seat: int, piece: str, option: str) -> int:
    box, player = view.box, view.state.players[seat]
    grid, built = box.grids[player.capital], built_on(player.city)
    return grid.filled(built | city.plots_of(box, player, piece, option)) & ~grid.filled(built)


def completed(view: PlayerView, seat: int, piece: str, option: str) -> list[Gap]:
    plots = newly_filled(view, seat, piece, option)
    return [gap for gap in gaps(view, seat) if not gap.empty & ~plots]


def _placing(offer: Offer, label: str, place: str, turn: int = 0) -> Choice:
    """It is worth most for what it completes, and then for how near it brings the rest."""
    plots, done, worth = newly_filled(offer.view, offer.seat, offer.detail, offer.option), list[str](), 0.0
    nearest: tuple[int, str] = (99, "")
    for gap in gaps(offer.view, offer.seat):
        if gap.empty & plots:
            left = (gap.empty & ~plots).bit_count()
            worth += gap.worth * (10 * (not left) + 1 / (1 + left) - 1 / (1 + gap.empty.bit_count()))
            done += [] if left else [gap.name]
            nearest = min(nearest, (left, gap.name))
    districts = done.count("a district")
    done[:districts] = [counted(districts, "district")] if districts > 1 else done[:districts]
    note = (
        f"completes {listed(done)}"
        if done
        else nearest[1] and f"completes nothing; {nearest[1]} then lacks {counted(nearest[0], 'plot')}"
    )
    title, reward = (
        sentence(names.piece(offer.box, offer.detail))[:-1],
        phrases.benefit(offer.box, offer.box.figures.district),
    )
    detail = f"{title}\nA complete district gives {reward} at once. Full rows and columns score when your city does."
    return Choice(label, note or "fills no open plot", detail, place, on_map=True, turn=turn, worth=round(worth, 4))
