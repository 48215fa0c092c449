"""What a player can tell will follow from a choice."""

from typing import NamedTuple

from rules.hara import actions, combat, movement
from rules.hara import vocabulary as do
from rules.hara.pieces import champion_of, with_role
from rules.hara.state import Figure, Player, Position


class Forecast(NamedTuple):
    """Of the active player's going to a space."""

    ambush: int
    """Damage from Aggressive Monsters, on landing."""
    attack: int
    """Damage in the Monster Attack phase, if the turn then ends with nothing defeated."""
    unmade: bool
    """Landing there is defeat."""


def is_deadly(position: Position, figure: Figure) -> bool:
    return figure.role == "corrupted" and position.box.corrupted[figure.kind].passive == "unmaking"


def forecast(position: Position, player: Player, space: str) -> Forecast:
    ambushers = movement.ambushers(position, player.space, space)
    deadly = [each.space for each in with_role(position.state, "corrupted") if is_deadly(position, each)]
    return Forecast(
        sum(combat.attack_strength(position, each) for each in ambushers),
        sum(damage for _, damage in combat.danger(position, player, space)),
        space != player.space and space in deadly,
    )


def effects_of(position: Position, player: Player, place: str) -> do.Effects:
    """What a card, Item or power would do for a player now."""
    kind, _, name = place.partition(":")
    if kind == "ability":
        return actions.half(player, name, position.box.abilities[name])
    if kind == "item":
        return position.box.items[name].effects
    power = champion_of(position, player).powers.get(name) if kind == "power" else None
    return power.effects if power else ()


def after_moving(position: Position, player: Player) -> do.Effects:
    """What is left of the card being played, once its move is made."""
    effects = effects_of(position, player, position.state.turn.playing)
    for at, effect in enumerate(effects):
        if isinstance(effect, do.Move | do.Transport | do.Deploy):
            return effects[at + 1 :]
    return ()
