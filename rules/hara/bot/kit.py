"""Cards boiled down to steps and damage, and what a few of them can do together."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from rules.hara.box import vocabulary as do
from rules.hara.play import conditions, stocks
from rules.hara.play.pieces import companions, spare_anima, spare_ids
from rules.hara.state import Player, Position

FARTHEST = 9
ACTIVATION = 0.55
"""What one is worth, in points of energy, like every other figure here."""
_WORTH = {"item": 1.0, "dreamstone": 0.5, "shield": 0.05, "tidal": 0.5, "bullet": 0.5, "gold": 1.1, "heat": 0.0}
_RESOURCE = 0.25


class Blow(NamedTuple):
    before: int = 0
    """Steps before the attack."""
    damage: int = 0
    range: int = 0
    after: int = 0


class Profile(NamedTuple):
    blow: Blow
    extra: float
    """The worth of all else that it does."""
    activations: int
    """How many it gives back."""
    might: int = 0
    """What it leaves for the next hit."""


Kit: TypeAlias = tuple[Blow, ...]


def stock_worth(position: Position, player: Player, what: str, amount: int) -> float:
    if what == "health":
        return min(amount, stocks.room_for(position, player, what)) * (0.45 if player.health <= 4 else 0.15)
    if what == "spirit":
        return min(amount, stocks.room_for(position, player, what)) * 0.15
    return amount * _WORTH.get(what, _RESOURCE)


def profile(position: Position, player: Player, listed: Iterable[do.Effect]) -> Profile:
    before = damage = reach = after = activations = might = 0
    extra, cast = 0.0, -1
    queue = list(listed)
    for at, effect in enumerate(queue, 1):
        steps = 0
        if type(effect) is do.Move:
            if effect.who == "self" or (effect.who == "grimslingers" and player.anima):
                steps = effect.steps + conditions.bonus_of(position, player, effect)
            elif effect.who != "grimslingers":
                cast = max(cast, effect.steps) if _helpers(position, player, effect.steps) else cast
        elif type(effect) is do.Attack:
            dealt, might = conditions.damage_of(position, player, effect) + might, 0
            extra -= 0.3 * effect.melts
            if effect.boost:
                dealt += stocks.boosts_at_hand(position, player, effect)
            if effect.by == "self":
                damage, reach = damage + dealt, effect.range
            else:
                near = _helpers(position, player, max(0, cast) + effect.range)
                near += any(type(each) is do.Deploy for each in queue) and effect.range + near < 3
                count = near if effect.by == "companions" else min(1, near)
                damage, reach = damage + dealt * count, effect.range + max(0, cast)
        elif type(effect) is do.Gain:
            if effect.what == "activation":
                activations += effect.amount
            elif effect.who != "grimslingers" or player.anima:
                amount = effect.amount + conditions.bonus_of(position, player, effect)
                might += amount * (effect.what == "might")
                extra += stock_worth(position, player, effect.what, amount) * (effect.what != "might")
        elif type(effect) is do.Transport:
            steps = min(effect.range, 4) if effect.to == "space" else _leap(position, player, effect)
        elif type(effect) is do.Deploy:
            cast = effect.range
            if spare_ids(position, effect.pieces[0]):
                extra += 0.35 + position.box.pieces[effect.pieces[0]].attack
        elif type(effect) is do.Pay:
            if stocks.can_pay(position, player, {effect.what: effect.amount}):
                queue[at:at] = effect.then
                extra -= _RESOURCE * effect.amount
        elif type(effect) is do.If:
            queue[at:at] = effect.then if conditions.holds(position, player, effect.test) else effect.otherwise
        elif type(effect) is do.Revoke and player.anima and effect.then:
            queue[at:at] = effect.then
            extra -= 0.4
        elif type(effect) is do.Summon:
            extra += 2.5 - 0.5 * effect.range * effect.minor
        elif type(effect) is do.Sire:
            extra += 0.9 * (not player.anima and spare_anima(position) > 0)
        elif type(effect) is do.Spur:
            activations += effect.who != "teammate" and player.anima is not None
        elif type(effect) is do.Hurt:
            extra -= 9 if effect.damage >= player.health else 0.25 * effect.damage
        if damage:
            after += steps
        else:
            before += steps
    if player.pinned:
        before = after = 0
    return Profile(Blow(before, damage, reach, after), extra, activations, might)


def _helpers(position: Position, player: Player, reach: int) -> int:
    """The companions near enough to join a fight beside their owner."""
    row = position.state.geography[player.space]
    return sum(row[each.space] <= reach + 1 for each in companions(position.state, player))


def _leap(position: Position, player: Player, effect: do.Transport) -> int:
    """A transport to particular places counts as a short move, if there is such a place."""
    row = position.state.geography[player.space]
    return min(3, max((row[space] for space in conditions.destinations(position, player, effect)), default=0))


@lru_cache(30_000)
def damage_table(kit: Kit, activations: int, closest: int = 0) -> tuple[int, ...]:
    """The most damage that so many of the cards can do to one target, by its distance."""
    best = [0] * (FARTHEST + 1)
    if activations > 0:
        for at, (before, damage, reach, after) in enumerate(kit):
            rest = damage_table(kit[:at] + kit[at + 1 :], activations - 1, closest)
            for distance in range(FARTHEST + 1):
                near = max(distance - before, closest)
                dealt = (damage if near <= reach else 0) + rest[max(near - after, closest)]
                if dealt > best[distance]:
                    best[distance] = dealt
    return tuple(best)


class Outlook(NamedTuple):
    """What a kit can do with 0, 1, 2... Activations."""

    steps: tuple[int, ...]
    damage: tuple[tuple[int, ...], ...]
    from_afar: tuple[tuple[int, ...], ...]
    """The same, for a target that must not be landed on."""


@lru_cache(10_000)
def outlook(kit: Kit, activations: int, wary: bool) -> Outlook:
    counts = range(max(0, min(activations, len(kit), 4)) + 1)
    moves = sorted((blow.before + blow.after for blow in kit), reverse=True)
    damage = tuple(damage_table(kit, count) for count in counts)
    from_afar = tuple(damage_table(kit, count, 1) for count in counts) if wary else damage
    return Outlook(tuple(sum(moves[:count]) for count in counts), damage, from_afar)


def profiles(position: Position, player: Player) -> dict[str, Profile]:
    """Of each Ability that the player could still play."""
    found, abilities = {}, position.box.abilities
    for name in player.hand + player.board:
        card = abilities[name]
        if name not in player.used and (not card.cost or stocks.can_pay(position, player, card.cost)):
            found[name] = profile(position, player, card.board if name in player.board else card.hand)
    return found


def kit_of(cards: dict[str, Profile], without: str = "") -> Kit:
    return tuple(
        sorted([_as_blow(each) if each.might else each.blow for name, each in cards.items() if name != without])
    )


def _as_blow(card: Profile) -> Blow:
    """Among cards still to come, Might counts as damage at close quarters."""
    return card.blow._replace(damage=card.blow.damage + card.might)


def reserve(position: Position, player: Player) -> int:
    """Damage at hand without an Activation, from a power that can be used again and again."""
    for power in position.box.champions[player.champion or ""].powers.values():
        if not power.once and power.cost and power.effects and type(shot := power.effects[0]) is do.Attack:
            times = min(stocks.holding(position, player, what) // max(1, cost) for what, cost in power.cost.items())
            return shot.damage * min(3, times)
    return 0
