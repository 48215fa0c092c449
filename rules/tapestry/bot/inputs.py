"""What `hard`'s network sees of a civilization between turns."""

from collections import Counter
from collections.abc import Sequence

from rules.core.hexes import hex_at
from rules.core.network import Inputs
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BOTTOM, BUILDINGS, LAST_INCOME, LAST_SPACE, TOP
from rules.tapestry.box.vocabulary import Cost
from rules.tapestry.play import achievements, city, costs, income, masterpieces, seats, tapestries, tech, territory
from rules.tapestry.play.measures import measure
from rules.tapestry.state import Player, Position

_CLOSE = 2
"""A longer lead on a track counts as this."""
_MOST_HEXES = 3
_FAR_OFF = 5
_FORETOLD = 6
"""A prediction that is further off counts as this."""
_HELD_AS = {"civilization": "civilization", "card": "in force", "space": "explored"}


def inputs(position: Position, seat: int) -> Inputs:
    player = position.state.players[seat]
    for part in (_table, _tracks, _income_mat, _city, _room, _tech, _cards, _powers, _map):
        yield from part(position, seat, player)


def _amount(name: str, amount: int, most: int) -> Inputs:
    """Up to `most`, each amount also has an input of its own."""
    return (name, amount), (f"{name} {min(amount, most)}", 1)


def _table(position: Position, seat: int, player: Player) -> Inputs:
    state = position.state
    rivals = [state.players[other] for other in seats.opponents(state, seat)]
    yield from (("any player", 1), (f"era {player.era}", 1), (f"seats {len(position.names)}", 1))
    yield from (("automa level", state.automa.level if state.automa else 0), ("no arts", "arts" not in state.tracks))
    if state.automa:
        mats = position.box.automa.civilizations
        yield from ((f"automa shuns {mats[name].shuns}", 1) for name in state.automa.civilizations if mats[name].shuns)
        yield from ((f"automa's {name}", 1) for name in state.automa.civilizations)
    yield from ((f"{name} on show", 1) for name in state.tech.shown + state.masterpieces.shown)
    yield "rivals' era", max([rival.era for rival in rivals])
    yield "rivals' resources", max([sum(rival.stock.values()) for rival in rivals])
    if income.era_bonus(position, seat, player.era + 1):
        yield from (("era bonus open", 1), (_race_for_the_era(position, seat, player), 1))
    for name in state.achieved:
        yield f"{name} on offer", achievements.on_offer(position, seat, name) or 0


def _race_for_the_era(position: Position, seat: int, player: Player) -> str:
    """How soon a neighbour will take income."""
    state = position.state
    level = [each for other in seats.neighbours(state, seat) if (each := state.players[other]).era == player.era]
    if state.automa and state.automa.level:
        return f"automa turns {min(_FAR_OFF, len(state.automa.deck) // 2) if level else _FAR_OFF}"
    return f"rival's resources {min([_FAR_OFF, *(sum(rival.stock.values()) for rival in level)])}"


def _tracks(position: Position, seat: int, player: Player) -> Inputs:
    state, box = position.state, position.box
    racing = [rival for rival in state.players if rival is not player and not rival.finished]
    for track in state.tracks:
        at, theirs = player.reach(track), max([rival.reach(track) for rival in racing], default=0)
        yield from ((track, at), (f"{track} {at}", 1), (f"rivals' {track}", theirs))
        if at < LAST_SPACE and costs.affords(player.stock, box.costs[track][at]):
            yield from ((f"{track} paid for", 1), (f"{track} paid from {at}", 1))
            yield f"{track} paid twice", at + 1 < LAST_SPACE and _covers(player, box.costs[track][at : at + 2])
        ahead = [box.track_landmarks[track, space] for space in box.tracks[track].landmark_spaces if space > at]
        for landmark in ahead:
            yield f"{landmark} free", landmark in state.landmarks
        if ahead and ahead[0] in state.landmarks:
            yield f"{track} lead {_CLOSE + max(-_CLOSE, min(_CLOSE, at - theirs))}", 1
        if player.singularity and len(player.tokens[track]) > (track != "technology"):
            yield from (("singularity", 1), (f"second token on {track}", 1 + player.tokens[track][0]))


def _covers(player: Player, prices: Sequence[Cost]) -> bool:
    """Whether the stock would pay them all, leaving aside which must be alike or different."""
    left = dict(player.stock)
    for price in prices:
        for resource, amount in price.named:
            left[resource] -= amount
    return min(left.values()) >= 0 and sum(player.stock.values()) >= sum([price.total for price in prices])


def _income_mat(position: Position, seat: int, player: Player) -> Inputs:
    for resource, held in player.stock.items():
        yield from _amount(resource, held, 6)
    yield from _amount("resources", sum(player.stock.values()), 13)
    for row in BUILDINGS:
        yield from _amount(row, player.built[row], 5)
        yield f"{row} inspired", row in player.inspired
    for name in (ready := masterpieces.ready(player)):
        yield f"{name} masterpiece", 1
    yield from (("masterpieces", len(ready)), ("income VP", income.income_vp(position, seat)))


def _city(position: Position, seat: int, player: Player) -> Inputs:
    box = position.box
    grid, empty = box.grids[player.capital], ~city.filled(box, player)
    yield from ((f"{player.capital} capital", 1), ("landmarks", len(player.landmarks)))
    yield from (("open plots", (sum(grid.rows) & empty).bit_count()), ("city score", city.score(box, player)))
    for name, areas, most in (("districts", grid.districts, 8), ("lines", grid.rows + grid.columns, 6)):
        for lacking, count in Counter([min(most, (area & empty).bit_count()) for area in areas]).items():
            yield f"{name} lacking {lacking}", count
    for name in player.landmark_cards:
        card = box.landmark_cards[name]
        yield f"{name} lacks {max(1, min(3, card.amount - measure(position, seat, card.goal))) - 1}", 1


def _room(position: Position, seat: int, player: Player) -> Inputs:
    """For landmarks."""
    grid = position.box.grids[player.capital]
    empty = sum(grid.rows) & ~city.filled(position.box, player)
    squares = grid.squares(empty)
    wide, tall = squares & squares >> 1, squares & squares >> grid.width
    fits = {"2 by 2": squares.bit_count(), "2 by 3": wide.bit_count() + tall.bit_count()}
    fits["3 by 3"] = (wide & wide >> grid.width).bit_count()
    for size, count in fits.items():
        yield (f"room {size}", count) if count else (f"no room {size}", 1)
    in_a_square = squares | squares << 1
    yield "cramped plots", (empty & ~(in_a_square | in_a_square << grid.width)).bit_count()


def _tech(position: Position, seat: int, player: Player) -> Inputs:
    upgrades = 0
    for card in player.tech:
        met = card.row < TOP and tech.meets_prerequisite(position, seat, card)
        upgrades += card.row == BOTTOM or met
        yield from ((f"tech cards in row {card.row}", 1), (f"{card.card} steps {2 * card.row + met}", 1))
    yield from _amount("upgrades", upgrades, 3)


def _cards(position: Position, seat: int, player: Player) -> Inputs:
    for card in player.hand:
        yield f"{card} in hand", 1
    yield from _amount("hand", len(player.hand), 1)
    yield "cards played", sum(map(len, player.mat))
    yield "card to play over", player.era < LAST_INCOME and tapestries.has_era_card(position, seat)


def _powers(position: Position, seat: int, player: Player) -> Inputs:
    yield from ((f"{thing} collected", 1) for thing in player.collected)
    yield "island tiles", len(player.island)
    for held in player.powers:
        kind, name = ids.read(held.power)
        if kind in _HELD_AS:
            yield f"{name} {_HELD_AS[kind]}", 1
        if name == "mystics":
            for what, number in map(ids.read_prediction, held.marks):
                yield f"{what} foretold {1 + max(-1, min(_FORETOLD, number - measure(position, seat, what)))}", 1
        elif held.marks:
            yield from ((f"{name} mark {count}", 1) for count, _ in enumerate(held.marks, 1))
            yield from ((f"{name} {mark}", 1) for mark in dict.fromkeys(held.marks))


def _map(position: Position, seat: int, player: Player) -> Inputs:
    state, box = position.state, position.box
    for tile in player.tiles:
        yield f"{box.territory_tiles[tile].benefit} tile", 1
    for tile in player.space_tiles:
        yield f"{tile} space tile", 1
    yield from _amount("tiles", len(player.tiles), 1)
    yield from (("space tiles", len(player.space_tiles)), ("outposts", player.outposts))
    targets, centre = territory.conquerable(position, seat) if player.outposts else [], territory.centre(position)
    yield from (("territories", len(player.territories)), ("rival in reach", any(at in state.items for at in targets)))
    yield from _amount("hexes to conquer", min(_MOST_HEXES, len(targets)), 1)
    yield from _amount("hexes to explore", min(_MOST_HEXES, len(territory.explorable(position, seat))), 1)
    if achievements.on_offer(position, seat, "island") and len(territory.items(state, centre)) < 2:
        yield "steps to the island", min([_steps(at, centre) for at in player.territories], default=0)
        yield "island in reach", centre in targets
    if achievements.on_offer(position, seat, "topple"):
        yield "one toppled", achievements.toppled_by(state, seat) > 0


def _steps(one: str, other: str) -> int:
    (q, r), (to_q, to_r) = hex_at(one), hex_at(other)
    return max(abs(q - to_q), abs(r - to_r), abs(q + r - to_q - to_r))
