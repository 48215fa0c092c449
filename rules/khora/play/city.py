"""What a player has, can count and can afford. Nothing here changes the state."""

from collections.abc import Sequence

from rules.core.events import HEAD_START
from rules.khora.box.terms import COLOURS, PERSEPOLIS, TILE_NUMBER, Colour, Measure, Perk, Test, Track
from rules.khora.box.types import Box, InForce, Power, Space
from rules.khora.box.vocabulary import Gain
from rules.khora.state import Player, Position


def in_force(box: Box, player: Player) -> InForce:
    return box.in_force(player.city, player.developments, *player.played)


def powers(box: Box, player: Player) -> Sequence[Power]:
    return in_force(box, player).powers


def next_development(box: Box, player: Player) -> Power | None:
    developments = box.cities[player.city].developments
    return developments[player.developments] if player.developments < len(developments) else None


def discount(box: Box, player: Player, perk: Perk) -> int:
    return in_force(box, player).discounts.get(perk, 0)


def allowance(box: Box, player: Player, perk: Perk) -> int:
    return in_force(box, player).allowances.get(perk, 1)


def glory_swap(box: Box, player: Player) -> Power | None:
    return in_force(box, player).glory_swap if player.glory else None


def tokens(player: Player, colour: Colour) -> int:
    return player.minors[colour] + player.majors[colour]


def missing_tokens(player: Player, power: Power) -> int:
    missing = 0
    for colour, count in power.needs.items():
        held = player.minors[colour] + player.majors[colour]
        if held < count:
            missing += count - held
    return missing


def waiver(box: Box, player: Player, power: Power) -> int:
    """The Philosophy tokens that would stand in for missing Knowledge."""
    return missing_tokens(player, power) * box.figures.philosophy_per_token


def can_afford(box: Box, player: Player, power: Power) -> bool:
    return power.price <= player.drachmas and (not power.needs or waiver(box, player, power) <= player.philosophy)


def tile_cost(action: str, die: int) -> int:
    number = TILE_NUMBER[action]
    return number - die if number > die else 0


def minor_price(box: Box, player: Player) -> int:
    return max(0, box.figures.minor_price - discount(box, player, "minor-discount"))


def troops_lost(box: Box, player: Player, space: Space) -> int:
    return max(0, space.lose - discount(box, player, "explore-discount"))


def level_price(box: Box, player: Player, track: Track, event_discount: int | None = None) -> int | None:
    """In the Progress phase, or through an event with its discount. None at the top of the track."""
    level = box.next_level(track, getattr(player, track))
    if level is None:
        return None
    price = level.price - (event_discount or 0)
    if discounts := in_force(box, player).discounts:
        price -= discounts.get("level-discount", 0)
        if event_discount is None:
            price -= level.price if track == "economy" and discounts.get("free-economy") else 0
            price -= discounts.get("progress-discount", 0)
    return price if price > 0 else 0


def measure(player: Player, what: Measure) -> int:
    match what:
        case "minors":
            return sum(player.minors.values())
        case "majors":
            return sum(player.majors.values())
        case "tokens":
            return sum(tokens(player, colour) for colour in COLOURS)
        case "red" | "blue" | "green":
            return tokens(player, what)
        case "cards":
            return len(player.played)
        case "hand":
            return len(player.hand)
        case "lowest-level":
            return min(player.economy, player.culture, player.military)
    amount: int = getattr(player, what)
    return amount


def towards(player: Player, what: Measure) -> int:
    """The measure as an achievement counts it: without any head start."""
    return measure(player, what) - (player.scored.get(HEAD_START, 0) if what == "vp" else 0)


def amount_of(player: Player, gain: Gain) -> int:
    return gain.amount if gain.per is None else gain.amount * (measure(player, gain.per) // gain.every)


def holds(position: Position, player: Player, test: Test) -> bool:
    players = position.state.players
    match test:
        case "highest-economy":
            return player.economy >= max([other.economy for other in players])
        case "lowest-culture":
            return player.culture <= min([other.culture for other in players])
        case "weakest-military":
            return all(player.military < other.military for other in players if other is not player)
        case "low-roll":
            return sum(player.roll) <= position.box.figures.low_roll
        case "persepolis-explored":
            return PERSEPOLIS not in position.state.board
