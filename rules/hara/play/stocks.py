"""What a player holds, has room for and can pay."""

from collections.abc import Mapping

from rules.hara.box import ids
from rules.hara.box.terms import COLOURS, Colour
from rules.hara.box.vocabulary import Attack
from rules.hara.play import inventory
from rules.hara.play.pieces import champion_of, total_energy
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Player, Position

ENERGY_TRACKS: dict[str, Colour] = {colour: colour for colour in COLOURS}


RESTORATIVES = ("health", "spirit")


def holding(position: Position, player: Player, what: str) -> int:
    if what in player.resources:
        return player.resources[what]
    if what in ENERGY_TRACKS:
        return player.energy[ENERGY_TRACKS[what]]
    match what:
        case "health" | "spirit" | "might" | "shield":
            return int(getattr(player, what))
        case "dreamstone":
            return player.dreamstones
        case "gold":
            return total_energy(player)
        case "item":
            return len(inventory.loose(position, player))
        case "activation" if position.state.turn.seat == player.seat:
            return position.state.turn.activations
    return 0


def room_for(position: Position, player: Player, what: str) -> int:
    """How much more of Health, Spirit or one colour a player can hold."""
    if what == "health":
        return scenario_of(position.state).health_cap(position, player) - player.health
    figures = position.box.figures
    return (
        figures.most_spirit - player.spirit
        if what == "spirit"
        else figures.most_energy - player.energy[ENERGY_TRACKS[what]]
    )


def dreamstone_options(position: Position, player: Player) -> list[str]:
    """The same on a player's turn and in their challenge."""
    if not player.dreamstones:
        return []
    return ids.each("dreamstone", [what for what in RESTORATIVES if room_for(position, player, what)])


def can_pay(position: Position, player: Player, cost: Mapping[str, int]) -> bool:
    """Whether a player has all of a cost. Nobody may choose to pay their last Health."""
    return all(holding(position, player, what) >= amount + (what == "health") for what, amount in cost.items())


def is_strain(position: Position, player: Player, what: str) -> bool:
    return what in player.resources and champion_of(position, player).resources[what].strain


def boosts_at_hand(position: Position, player: Player, effect: Attack) -> int:
    if effect.boost is None:
        return 0
    if is_strain(position, player, effect.boost):
        return effect.boosts
    return max(0, min(effect.boosts, holding(position, player, effect.boost) - (effect.boost == "health")))


def is_at_most(position: Position, player: Player, what: str) -> bool:
    """Whether a player has no room for any more of something."""
    if what in player.resources:
        return player.resources[what] == champion_of(position, player).resources[what].most
    return (what in RESTORATIVES or what in ENERGY_TRACKS) and not room_for(position, player, what)


def counts(player: Player) -> dict[str, int]:
    """Each figure on a player's board, by the name that a change of it has in an event."""
    return {
        "health": player.health,
        "spirit": player.spirit,
        **{colour: player.energy[colour] for colour in COLOURS},
        **player.resources,
        "dreamstone": player.dreamstones,
        "might": player.might,
        "shield": player.shield,
        "spore": player.spores,
    }
