"""What the fitted valuation counts, with a first guess at each weight."""

from collections.abc import Iterator
from typing import TypeAlias

from rules.tapestry.bot.prices import NEARNESS, Prices
from rules.tapestry.box import ids
from rules.tapestry.box.grid import UNBUILT
from rules.tapestry.box.terms import (
    BOTTOM,
    BUILDINGS,
    BUILDINGS_A_ROW,
    FACE_DOWN,
    LAST_INCOME,
    LAST_SPACE,
    MIDDLE,
    RESOURCES,
    TOP,
    TRACKS,
    Resource,
    tier,
)
from rules.tapestry.box.types import Power
from rules.tapestry.play import (
    achievements,
    city,
    costs,
    income,
    masterpieces,
    measures,
    powers,
    seats,
    tech,
    territory,
    tracks,
    turns,
)
from rules.tapestry.play.civilizations import FANTASIES, ORIGINALS
from rules.tapestry.play.civilizations.urban_planners import UrbanPlanners
from rules.tapestry.play.measures import measure
from rules.tapestry.state import Position

_OWN: dict[str, Resource] = {"exploration": "food", "science": "worker", "technology": "coin", "military": "culture"}
_CIVILIZATIONS = sorted(script.name() for script in (*ORIGINALS, *FANTASIES))
_URBAN_PLANNERS = UrbanPlanners.name()
GUESSES = {
    "any player": 60.0,
    "resources × price": 1.0,
    "resources over 5": 0.0,
    "resources over 11": -0.5,
    "unusable resources": -1.0,
    "own resource short": -0.7,
    "own income × tier": 0.3,
    "best advance": 0.35,
    "second advance": 0.2,
    "best run": 0.25,
    "resource income × price": 1.0,
    "income VP × scorings": 1.0,
    "city icons": 2.0,
    "tech icons": 1.0,
    "territory icons": 1.0,
    "districts near × price": 0.8,
    "lines near": 0.7,
    "plots filled": 0.1,
    "city score": 0.5,
    "tech cards": 1.0,
    "best upgrade": 0.7,
    "second upgrade": 0.3,
    "later upgrades": 0.15,
    "hand": 1.0,
    "any card": 2.0,
    "best card": 0.3,
    "lasting cards": 0.5,
    "tiles": 0.5,
    "any tile": 1.0,
    "space tiles": 2.0,
    "territories": 1.0,
    "territories to take": 0.4,
    "hexes to explore": 0.3,
    "island in reach": 3.0,
    "one toppled": 2.0,
    "masterpieces × scorings": 0.9,
    "masterpieces": 1.0,
    "inspired rows": 1.0,
    "landmark cards": 0.5,
    "landmarks in reach": 0.5,
    "landmarks waiting": 3.0,
    "track achievement near": 0.5,
    "era bonus open": 2.0,
    "civilizations": 8.0,
    "civilization tokens": 0.0,
    "reserved things": 0.8,
    "charmed cards played": 0.8,
    "cards for the last turns": 0.9,
    "resources for the last turns": 1.0,
    "with arts": 0.0,
    "solo": 0.0,
    "further rivals": 0.0,
    "further rivals × spaces": 0.0,
    "capital's open plots": -0.1,
    "furthest track": 0.3,
    **{f"{track} spaces": 1.0 for track in TRACKS},
    **{f"{name}s built": 1.5 for name in BUILDINGS},
    **{f"{track} {space}": 0.0 for track in TRACKS for space in range(1, LAST_SPACE + 1)},
    **{f"{name} {count}": 0.0 for name in BUILDINGS for count in range(1, BUILDINGS_A_ROW + 1)},
    **dict.fromkeys(_CIVILIZATIONS, 0.0),
}
AT = {name: at for at, name in enumerate(GUESSES)}
_RESERVED = {"building": 2.0, "masterpiece": 8.0, "outpost": 6.0, "space": 18.0, "tech": 12.0, "tile": 5.0}
_LATE_CARD, _LATE_CARDS = 6.0, 5
_Features: TypeAlias = Iterator[tuple[str, float]]


def features(position: Position, seat: int) -> list[float]:
    """In the order of `GUESSES`."""
    found = [0.0] * len(AT)
    if (player := position.state.players[seat]).playing_on:
        for name, value in _last_turns(Prices(position, seat)):
            found[AT[name]] += value
    elif not player.finished:
        prices = Prices(position, seat)
        for part in (_tracks, _income, _city, _cards, _map, _put_by):
            for name, value in part(prices):
                found[AT[name]] += value
    return found


def of_fantasies(position: Position, seat: int) -> _Features:
    """What that expansion lets a player store up, and its cards in force."""
    prices = Prices(position, seat)
    yield from _put_by(prices)
    for power in (position.box.powers[held.power] for held in prices.player.powers):
        if power.lasts and power.box == "fantasies":
            yield "lasting cards", _lasting(prices, power)


def _tracks(prices: Prices) -> _Features:
    position, state, box, player = prices.position, prices.state, prices.box, prices.player
    stock, held = player.stock, sum(player.stock.values())
    yield from (("any player", 1), ("with arts", "arts" in state.tracks), ("solo", len(position.names) == 1))
    if (further := len(position.names) - 2) > 0:
        spaces = sum(map(player.reach, state.tracks))
        yield from (("further rivals", further), ("further rivals × spaces", further * spaces / 10))
    yield from (("resources × price", held * prices.resource), ("resources over 5", max(0, held - 5)))
    yield "resources over 11", max(0, held - 11)
    yield "furthest track", max(map(player.reach, state.tracks)) ** 2 / LAST_SPACE
    gains, best_run = [], 0.0
    for track in state.tracks:
        reach = player.reach(track)
        yield f"{track} spaces", reach
        if reach:
            yield f"{track} {reach}", 1
        if not player.tokens[track] or (at := player.tokens[track][-1]) == LAST_SPACE:
            continue
        if at >= 3 and track in _OWN:
            wanted = min(LAST_SPACE - at, 3) * (2 if at >= 9 else 1)
            yield "own resource short", max(0, min(wanted, held / 2) - stock[_OWN[track]])
            row = BUILDINGS[RESOURCES.index(_OWN[track])]
            yield "own income × tier", (player.built[row] + 1) // 2 * tier(at + 1)
        surpluses = _run(prices, track, at, held)
        gains += surpluses[:1]
        best_run = max([best_run, *surpluses])
        space = next((each for each in box.tracks[track].landmark_spaces if each > at), 0)
        if space and (landmark := prices.landmark(box.track_landmarks[track, space])):
            lead = at - max(
                (state.players[other].reach(track) for other in seats.opponents(state, prices.seat)), default=0
            )
            unless_ahead = 0.6 if lead == 0 else 0.25
            yield "landmarks in reach", landmark * (0.9 if lead > 0 else unless_ahead) / (space - at)
        if at >= 9:
            yield (
                "track achievement near",
                (achievements.on_offer(position, prices.seat, "track") or 0) / (LAST_SPACE - at),
            )
    gains.sort(reverse=True)
    yield from zip(("best advance", "second advance"), (max(0.0, gain) for gain in gains), strict=False)
    yield from (("best run", best_run), ("unusable resources", held * (not gains)))


def _run(prices: Prices, track: str, start: int, held: int) -> list[float]:
    """What going 1, 2 and 3 spaces along a track would bring beyond its cost, as far as it can be paid for."""
    stock, total, named_spent, surpluses = prices.player.stock, 0.0, 0, []
    for at in range(start, min(start + 3, LAST_SPACE)):
        cost = prices.box.costs[track][at]
        held -= cost.total
        for name, amount in cost.named:
            named_spent += amount
            held = held if stock[name] >= named_spent else -1
        if held < 0 or (cost.pattern and not costs.affords(stock, cost)):
            break
        total += prices.move(tracks.Move(track, at, at + 1)) - prices.resource * cost.total
        surpluses.append(total)
    return surpluses


def _income(prices: Prices) -> _Features:
    position, seat, player = prices.position, prices.seat, prices.player
    for row in BUILDINGS:
        if count := player.built[row]:
            yield from ((f"{row}s built", count), (f"{row} {count}", 1))
    resources = 0
    for icon in measures.uncovered(prices.box, player):
        resources += icon.count * (icon.verb in RESOURCES)
        if icon.verb == "score-city":
            yield "city icons", 1
        elif icon.per in ("tech", "territory"):
            yield f"{icon.per} icons", 1
    yield "resource income × price", resources * prices.collected
    yield "income VP × scorings", income.income_vp(position, seat) * prices.scorings
    yield "era bonus open", bool(income.era_bonus(position, seat, player.era + 1))
    yield "inspired rows", len(player.inspired)
    for name in masterpieces.ready(player):
        card = prices.box.masterpieces[name]
        yield from (
            ("masterpieces", 1),
            ("masterpieces × scorings", prices.of(card.benefit) * (card.once or prices.scorings)),
        )


def _city(prices: Prices) -> _Features:
    box, player = prices.box, prices.player
    grid, empty = box.grids[player.capital], ~city.filled(box, player)
    districts = [(area & empty).bit_count() for area in grid.districts]
    lines = [(area & empty).bit_count() for area in grid.rows + grid.columns]
    yield "districts near × price", prices.resource * sum([NEARNESS[lacking] for lacking in districts if lacking])
    yield "lines near", prices.line * sum([NEARNESS[lacking] for lacking in lines if lacking])
    yield "plots filled", len(player.city) - player.city.count(UNBUILT)
    yield from (("capital's open plots", sum(districts) - 40), ("city score", lines.count(0)))
    for name in player.landmark_cards:
        goal = box.landmark_cards[name]
        progress = measure(prices.position, prices.seat, goal.goal) / max(1, goal.amount)
        yield "landmark cards", prices.landmark(name) * (0.6 + 0.8 * min(1.0, progress))


def _cards(prices: Prices) -> _Features:
    position, box, player = prices.position, prices.box, prices.player
    now, later = [], 0.0
    for card in (each for each in player.tech if not each.turned):
        square = prices.tech_benefit(card.card, TOP) if card.row < TOP else 0.0
        open_to_top = card.row < TOP and tech.meets_prerequisite(position, prices.seat, card)
        if card.row == BOTTOM:
            now.append(prices.tech_benefit(card.card, MIDDLE))
            later += square * (1.0 if open_to_top else 0.5)
        elif open_to_top:
            now.append(square)
        else:
            later += 0.7 * square
    now.sort(reverse=True)
    yield from zip(("best upgrade", "second upgrade"), now, strict=False)
    yield from (("later upgrades", later + sum(now[2:])), ("tech cards", len(player.tech)))
    yield from (("hand", len(player.hand)), ("any card", bool(player.hand)))
    if prices.collections:
        yield "best card", max((prices.card(card) for card in player.hand), default=0.0)
    for held in player.powers:
        power = box.powers[held.power]
        if power.lasts:
            yield "lasting cards", _lasting(prices, power)
        elif (original := power.script.removeprefix("revised-").removeprefix("adjusted-")) in AT:
            yield from (("civilizations", 1), (original, 1), ("civilization tokens", len(held.marks)))
            yield "landmarks waiting", len(held.pieces) * (original == _URBAN_PLANNERS)


def _lasting(prices: Prices, power: Power) -> float:
    return prices.power(power) * min(10, sum(prices.player.stock.values()) + 1) / 7


def _put_by(prices: Prices) -> _Features:
    """What Fantasies & Futures lets a player store up."""
    box, player = prices.box, prices.player
    for each in player.reserve:
        later = box.tapestry_cards[each.card].gives.get("later")
        yield "reserved things", 0.7 * prices.of(later) if later else _RESERVED.get(ids.kind(each.thing), 0.0)
    if 0 < player.era < LAST_INCOME - 1:
        for card in player.mat[player.era - 1]:
            if card != FACE_DOWN and (right := box.tapestry_cards[card].right):
                yield "charmed cards played", prices.of(right)
    if player.era > 1 and powers.has_perk(prices.position, prices.seat, "era-card-stays"):
        cards = len(player.hand) + len(player.submerged)
        yield "cards for the last turns", _LATE_CARD * min(cards, _LATE_CARDS) * player.era / (LAST_INCOME - 1)
        if prices.plays_on:  # Nothing is lost by keeping resources through the last income.
            yield "resources for the last turns", 2.0 * sum(player.stock.values())


def _last_turns(prices: Prices) -> _Features:
    position, seat, player = prices.position, prices.seat, prices.player
    if powers.has_perk(position, seat, "late-reactions"):
        yield "cards for the last turns", sum(max(5.0, 0.8 * prices.card(card)) for card in player.hand)
    if prices.plays_on and turns.advances(position, seat):
        held = sum(player.stock.values())
        runs = (
            gain
            for track in prices.state.tracks
            for at in player.tokens[track][-1:]
            for gain in _run(prices, track, at, held)
        )
        yield "resources for the last turns", held * prices.resource + 0.6 * max([0.0, *runs])


def _map(prices: Prices) -> _Features:
    position, seat, player = prices.position, prices.seat, prices.player
    yield from (
        ("tiles", len(player.tiles)),
        ("any tile", bool(player.tiles)),
        ("space tiles", len(player.space_tiles)),
    )
    targets = territory.conquerable(position, seat) if player.outposts else []
    yield from (("territories", len(player.territories)), ("territories to take", min(3, len(targets))))
    yield "hexes to explore", min(3, len(territory.explorable(position, seat)))
    if territory.centre(position) in targets:
        yield "island in reach", (achievements.on_offer(position, seat, "island") or 0) / 10
    if achievements.on_offer(position, seat, "topple"):
        yield "one toppled", min(1, achievements.toppled_by(prices.state, seat))
