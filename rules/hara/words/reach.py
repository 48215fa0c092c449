"""A player's cards added up roughly. This only suggests plans, which are then run."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.core.decision import subject
from rules.core.position import per_view
from rules.hara.box import ids
from rules.hara.box import vocabulary as do
from rules.hara.play import activations, conditions, stocks
from rules.hara.play.pieces import can_move, champion_of, companions
from rules.hara.state import Player, PlayerView

_LONGEST = 3
_WITHIN_A_TURN = ("life", "death", "grimslinger", "companion", "rift")


class Card(NamedTuple):
    """The half that is up."""

    option: str
    cost: int
    """In Activations."""
    before: int = 0
    """Steps before its hit."""
    damage: int = 0
    range: int = 0
    after: int = 0
    might: int = 0
    jump: tuple[str, int] = ("", 0)
    """To what it transports, and how far."""
    still: int = 0
    """The part of its damage that is lost by moving first."""
    boost: int = 0
    """The part that is paid for out of a `stock`, which other cards draw on too."""
    stock: int = 0


class Sketch(NamedTuple):
    cards: tuple[Card, ...]
    cost: int
    damage: int
    left: int
    """Steps that would still lie between the player and the goal."""


def activations_of(view: PlayerView, player: Player) -> int:
    turn = view.state.turn
    return turn.activations if turn.seat == player.seat else view.box.figures.activations


def in_force(view: PlayerView, player: Player, effects: do.Effects) -> Iterator[do.Effect]:
    for effect in effects:
        if isinstance(effect, do.If):
            holds = conditions.holds(view, player, effect.test)
            yield from in_force(view, player, effect.then if holds else effect.otherwise)
        else:
            yield effect


def _hoped_for(view: PlayerView, player: Player, effect: do.Attack | do.Gain) -> int:
    """A bonus is counted on if an earlier card could bring it about."""
    likely = effect.when is not None and (effect.when in _WITHIN_A_TURN or conditions.holds(view, player, effect.when))
    return effect.bonus * likely + (conditions.tally(view, player, effect.per) + 1 if effect.per else 0)


def _card(view: PlayerView, player: Player, option: str, cost: int, effects: do.Effects) -> Card:
    card, cast = Card(option, cost), 0
    for effect in in_force(view, player, effects):
        match effect:
            case do.Move(who="self") if can_move(view.state, player):
                steps = effect.steps + conditions.bonus_of(view, player, effect)
                card = (
                    card._replace(after=card.after + steps)
                    if card.damage
                    else card._replace(before=card.before + steps)
                )
            case do.Transport():
                card = card._replace(jump=(effect.to, effect.range))
            case do.Deploy() | do.Move(who="companion" | "companions"):
                cast += effect.range if isinstance(effect, do.Deploy) else effect.steps
            case do.Attack():
                bonus, boost = _hoped_for(view, player, effect), stocks.boosts_at_hand(view, player, effect)
                spends = effect.boost is not None and not stocks.is_strain(view, player, effect.boost)
                card = card._replace(
                    damage=card.damage + effect.damage + bonus + boost,
                    range=max(card.range, effect.range + cast * (effect.by != "self")),
                    still=bonus * (effect.when == "still"),
                    boost=boost * spends,
                    stock=stocks.holding(view, player, effect.boost or "") if spends else 0,
                )
            case do.Gain(what="might"):
                card = card._replace(might=effect.amount + _hoped_for(view, player, effect))
    return card


@per_view
def cards(view: PlayerView, seat: int) -> tuple[Card, ...]:
    player, found = view.state.players[seat], []
    for option in activations.playable(view, player, activation=activations_of(view, player) > 0):
        name, ability = subject(option), view.box.abilities[subject(option)]
        cost = int(not conditions.is_free(player, name, ability))
        found.append(_card(view, player, option, cost, conditions.half(player, name, ability)))
    return tuple(sorted(found))


@per_view
def shots(view: PlayerView, seat: int) -> tuple[Card, ...]:
    """A power that hits, once for each time that it can be paid for."""
    player, found = view.state.players[seat], []
    for name, power in champion_of(view, player).powers.items():
        if (card := _card(view, player, ids.option("power", name), 0, power.effects)).damage:
            paid = (stocks.holding(view, player, what) // amount for what, amount in power.cost.items() if amount)
            found += [card] * min(1 if power.once else _LONGEST, min(paid, default=1))
    return tuple(found)


@per_view
def stride(view: PlayerView, seat: int) -> int:
    """The most steps that a seat's Activations give, of this turn or else of its next."""
    free, paid = ([card.before + card.after for card in cards(view, seat) if card.cost == cost] for cost in (0, 1))
    return sum(free) + sum(sorted(paid, reverse=True)[: activations_of(view, view.state.players[seat])])


@lru_cache(64)
def sketches(held: tuple[Card, ...], most: int, away: int, goal: str) -> list[Sketch]:
    """Each order of cards in which every one does some good, cheapest first. `goal` is what a card may transport to."""
    found = [Sketch((), 0, 0, away)]
    for so_far in found:
        for card in held if len(so_far.cards) < _LONGEST else ():
            if so_far.cost + card.cost <= most and card not in so_far.cards:
                jumps = card.jump[0] == "space" or (card.jump[0] == goal and so_far.left <= card.jump[1])
                left = max(0, so_far.left - card.before - jumps * card.jump[1])
                unpaid = max(0, card.boost + sum(each.boost for each in so_far.cards) - card.stock)
                blow = card.damage - card.still * (left < away) - min(card.boost, unpaid)
                damage = card.might + blow * (left <= card.range)
                left = max(0, left - card.after)
                if damage or left < so_far.left:
                    found.append(Sketch((*so_far.cards, card), so_far.cost + card.cost, so_far.damage + damage, left))
    return sorted(found, key=lambda sketch: sketch.cost)


def may_hit(view: PlayerView, seat: int, space: str, extra_range: int = 0) -> bool:
    """Whether anything that a player has left might land a hit on a space this turn. It errs towards yes."""
    state, player = view.state, view.state.players[seat]
    items = (_card(view, player, "", 0, view.box.items[each.item].effects) for each in player.items)
    free = [*shots(view, seat), *items]
    away = (
        min(
            state.geography[each][space] for each in (player.space, *(ally.space for ally in companions(state, player)))
        )
        - extra_range
    )
    away -= sum(card.before + card.after + card.jump[1] for card in free)
    ways = sketches(cards(view, seat), state.turn.activations, max(0, away), "none")
    return any(way.damage or any(card.damage and way.left <= card.range for card in free) for way in ways)
