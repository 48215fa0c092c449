"""The options that are picked on the map or in the city."""

from collections import Counter
from heapq import heappop, heappush
from typing import NamedTuple

from rules.core.decision import subject
from rules.core.english import counted, joined, listed, sentence
from rules.core.position import per_view
from rules.core.wording import Choice
from rules.tapestry.box import ids, names, phrases
from rules.tapestry.box.geography import aligned, turned
from rules.tapestry.box.grid import LANDMARK, RUBBLE, Grid, built_on, column_name, plot_name, plots_with
from rules.tapestry.box.terms import BUILDINGS, TERRAINS
from rules.tapestry.play import achievements, city, explore, seats, territory
from rules.tapestry.play.civilizations.weefolk import buildings_in_line
from rules.tapestry.state import PlayerView
from rules.tapestry.words import places, texts
from rules.tapestry.words.offer import Offer

_TURNS = ("", *(f"turned {times} clockwise" for times in ("once", "twice", "3 times", "4 times", "5 times")))
PLACING = ("building", "landmark", "token")
"""The questions that put a piece in a city. A token's has no detail, so its piece has no name."""
_LINKS = LANDMARK + "".join(name[0] for name in BUILDINGS)
_FOR_A_POINT = 5
"""What a VP adds to the worth of a site, beside the 10 of a full row."""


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
    if offer.question not in PLACING:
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
    """An unfinished district, row or column, or an imp that is not yet joined."""

    word: str
    name: str
    area: int
    empty: int
    """For an imp, the open plots on one of the shortest ways to it."""
    worth: int
    reward: str = ""


def _ways_from_centre(grid: Grid, links: int, free: int) -> dict[int, int]:
    """By plot, the fewest free plots that would join it to the centre."""
    found: dict[int, int] = {}
    queue = [(0, cell, 0) for cell, bit in grid.bits.items() if bit & grid.centre]
    while queue:
        _, (row, column), way = heappop(queue)
        bit = grid.bits.get((row, column), 0)
        if bit & (links | free) and bit not in found:
            found[bit] = way = way | (bit & free)
            for near in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
                heappush(queue, (way.bit_count(), near, way))
    return found


def _imps(view: PlayerView, seat: int) -> list[Gap]:
    box, player = view.box, view.state.players[seat]
    grid = box.grids[player.capital]
    free = sum(grid.plots[plot] for plot in city.open_plots(box, player))
    ways = _ways_from_centre(grid, plots_with(player.city, _LINKS), free)
    return [
        Gap("imp", f"the imp on {grid.span(imp)}", imp, ways.get(imp, 0), 5, city.reward(box, player, imp))
        for imp in grid.imps
    ]


@per_view
def gaps(view: PlayerView, seat: int) -> list[Gap]:
    """Those that can still be finished, which any with rubble cannot."""
    box, player = view.box, view.state.players[seat]
    grid, empty, rubble = box.grids[player.capital], ~city.filled(box, player), plots_with(player.city, RUBBLE)
    lettered = bool(box.capitals[player.capital].rewards)
    found = [
        Gap("district", f"district {letter}" if lettered else "a district", area, area & empty, 3, reward)
        for area, letter in grid.district_letters.items()
        for reward in [city.reward(box, player, area)]
    ]
    found += _imps(view, seat) if grid.imps else []
    found += [Gap("row", f"row {at}", area, area & empty, 1) for at, area in enumerate(grid.rows, 1)]
    found += [
        Gap("column", f"column {column_name(at)}", area, area & empty, 1) for at, area in enumerate(grid.columns, 1)
    ]
    return [gap for gap in found if gap.empty and not gap.area & rubble]


def _covered(view: PlayerView, seat: int, piece: str, option: str) -> int:
    player = view.state.players[seat]
    return city.plots_of(view.box, player, piece, option) if piece else view.box.grids[player.capital].plots[option]


def newly_filled(view: PlayerView, seat: int, piece: str, option: str) -> int:
    player = view.state.players[seat]
    grid, built = view.box.grids[player.capital], built_on(player.city)
    return grid.filled(built | _covered(view, seat, piece, option)) & ~grid.filled(built)


def completed(view: PlayerView, seat: int, piece: str, option: str) -> list[Gap]:
    """A token joins no imp."""
    player, plots = view.state.players[seat], newly_filled(view, seat, piece, option)
    grid, imps = view.box.grids[player.capital], list[int]()
    if grid.imps and piece:
        imps = grid.joined_imps(plots_with(player.city, _LINKS) | _covered(view, seat, piece, option))
    return [gap for gap in gaps(view, seat) if (gap.area in imps if gap.word == "imp" else not gap.empty & ~plots)]


def _finishing(offer: Offer, done: list[Gap]) -> str:
    """The rewards are named where they are not all the usual one."""
    said, imps = [gap.name for gap in done if gap.word != "imp"], [gap.name for gap in done if gap.word == "imp"]
    if (districts := said.count("a district")) > 1:
        said[:districts] = [counted(districts, "district")]
    rewards = [gap.reward for gap in done if gap.reward and offer.player.in_play]
    varied = offer.box.capitals[offer.player.capital].rewards
    unusual = any(varied or reward != offer.box.figures.district for reward in rewards)
    return joined(
        joined(said and f"completes {listed(said)}", imps and f"joins {listed(imps)}", by=" and "),
        unusual and f"gives {listed(phrases.benefit(offer.box, reward) for reward in rewards)}",
        by="; ",
    )


def _nearing(offer: Offer, plots: int, touched: list[Gap]) -> str:
    if not touched:
        return "completes nothing" if plots else "fills no open plot"
    left, name, word = min(((gap.empty & ~plots).bit_count(), gap.name, gap.word) for gap in touched)
    if word == "imp" and offer.question == "landmark":  # It may have opened a shorter way.
        return f"completes nothing; {name} is then nearer"
    return f"completes nothing; {name} then lacks {counted(left, 'plot')}"


def _on_reeds(offer: Offer) -> tuple[str, int]:
    """What a landmark's site scores at the end, in a city where that varies."""
    capital, reeds = offer.box.capitals[offer.player.capital], offer.box.grids[offer.player.capital].reeds
    if not reeds or offer.player.playing_on:
        return "", 0
    wet = _covered(offer.view, offer.seat, offer.detail, offer.option) & reeds
    vp = capital.reeds_vp if wet else capital.landmark_vp
    return f"{'on' if wet else 'clear of'} reeds: {vp:+} VP at your last income", vp


def _of_token(offer: Offer, place: str) -> tuple[str, int]:
    """What else a token does on this plot, and about how many VP that is worth."""
    box, player, gives = offer.box, offer.player, offer.box.powers[offer.source].gives
    if "beside-house" in gives:
        beside = box.grids[player.capital].ring(ids.read_plot(place)) & plots_with(player.city, "h")
        return (f"beside a house: {phrases.benefit(box, gives['beside-house'])}", 8) if beside else ("", 0)
    letter, lined_up = city.buildings_at(box, player).get(offer.option), buildings_in_line(offer.view, place)
    if replaced := next((name for name in BUILDINGS if name[0] == letter), ""):
        return f"it replaces {names.piece(box, replaced)}", 0
    return f"in line with {counted(lined_up, 'building')}, each of which scores for its owner", 0


def _placing(offer: Offer, label: str, place: str, turn: int = 0) -> Choice:
    """It is worth most for what it completes, and then for how near it brings the rest."""
    view, seat, box, piece = offer.view, offer.seat, offer.box, offer.detail
    plots, done = newly_filled(view, seat, piece, offer.option), completed(view, seat, piece, offer.option)
    touched = [gap for gap in gaps(view, seat) if gap in done or (gap.empty & plots and (piece or gap.word != "imp"))]
    worth = sum(
        gap.worth * (10 * (gap in done) + 1 / (1 + (gap.empty & ~plots).bit_count()) - 1 / (1 + gap.empty.bit_count()))
        for gap in touched
    )
    aside, vp = "", 0
    if offer.question == "landmark":
        aside, vp = _on_reeds(offer)
    elif offer.question == "token":
        aside, vp = _of_token(offer, place)
    note = joined(_finishing(offer, done) or _nearing(offer, plots, touched), aside, by="; ")
    capital = box.capitals[offer.player.capital]
    usual = f"A complete district gives {phrases.benefit(box, box.figures.district)} at once."
    own = texts.capital_rewards(box, capital) if capital.district is not None or capital.rewards else ""
    title = sentence(names.piece(box, piece))[:-1] if piece else "A token"
    detail = f"{title}\n{own or usual} Full rows and columns score when your city does."
    return Choice(label, note, detail, place, on_map=True, turn=turn, worth=round(worth + _FOR_A_POINT * vp, 4))
