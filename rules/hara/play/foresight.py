"""What a player can tell will follow from a choice."""

from typing import NamedTuple

from msgspec.structs import replace

from rules.hara.box import ids
from rules.hara.box import vocabulary as do
from rules.hara.play import conditions, targeting
from rules.hara.play.pieces import champion_of, with_role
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
    ambushers = targeting.ambushers(position, player.space, space)
    deadly = [each.space for each in with_role(position.state, "corrupted") if is_deadly(position, each)]
    return Forecast(
        sum(targeting.attack_strength(position, each) for each in ambushers),
        sum(damage for _, damage in targeting.danger(position, player, space)),
        space != player.space and space in deadly,
    )


def effects_of(position: Position, player: Player, place: str) -> do.Effects:
    """What a card, Item or power would do for a player now."""
    kind, name = ids.read_place(place)
    if kind == "ability":
        return conditions.half(player, name, position.box.abilities[name])
    if kind == "item":
        return position.box.items[name].effects
    power = champion_of(position, player).powers.get(name) if kind == "power" else None
    return power.effects if power else ()


def as_things_stand(position: Position, player: Player, listed: do.Effects) -> do.Effects:
    """The effects with their conditions settled, unless one of them could change that on the way."""
    settled: list[do.Effect] = []
    for effect in listed:
        if isinstance(effect, do.Move | do.Attack | do.Gain) and effect.when and _is_settled(effect.when, settled):
            field = {do.Move: "steps", do.Attack: "damage", do.Gain: "amount"}[type(effect)]
            total = getattr(effect, field) + effect.bonus * conditions.holds(position, player, effect.when)
            effect = replace(effect, when=None, **{field: total})
        settled.append(effect)
    return tuple(settled)


def _is_settled(test: str, earlier: list[do.Effect]) -> bool:
    return not earlier or (test in ("tidal", "life", "death", "dusk") and all(type(e) is do.Move for e in earlier))


def after_moving(position: Position, player: Player) -> do.Effects:
    """What is left of the card being played, once its move is made."""
    listed = effects_of(position, player, position.state.turn.playing)
    for at, effect in enumerate(listed):
        if isinstance(effect, do.Move | do.Transport | do.Deploy):
            return listed[at + 1 :]
    return ()
