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


class Sketch(NamedTuple):
    cards: tuple[Card, ...]
    cost: int
    damage: int
    left: int
    """Steps that would still lie between the player and the goal."""


def activations_of(view: PlayerView, player: Player) -> int:
    turn = view.state.turn
    return turn.activations if turn.seat == player.seat else view.box.figures.activations


def _in_force(view: PlayerView, player: Player, effects: do.Effects) -> Iterator[do.Effect]:
    for effect in effects:
        if isinstance(effect, do.If):
            holds = conditions.holds(view, player, effect.test)
            yield from _in_force(view, player, effect.then if holds else effect.otherwise)
        else:
            yield effect


def _card(view: PlayerView, player: Player, option: str, cost: int, effects: do.Effects) -> Card:
    steps, damage, reach, might, cast, jump = [0, 0], 0, 0, 0, 0, ("", 0)
    for effect in _in_force(view, player, effects):
        match effect:
            case do.Move(who="self") if can_move(view.state, player):
                steps[damage > 0] += effect.steps + conditions.bonus_of(view, player, effect)
            case do.Transport():
                jump = effect.to, effect.range
            case do.Deploy() | do.Move(who="companion" | "companions"):
                cast += effect.range if isinstance(effect, do.Deploy) else effect.steps
            case do.Attack():
                damage += (
                    effect.damage + effect.bonus + (stocks.boosts_at_hand(view, player, effect) if effect.boost else 0)
                )
                damage += conditions.tally(view, player, effect.per) + 1 if effect.per else 0
                reach = max(reach, effect.range + cast * (effect.by != "self"))
            case do.Gain(what="might"):
                might += effect.amount + effect.bonus
    return Card(option, cost, steps[0], damage, reach, steps[1], might, jump)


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
                damage = card.might + card.damage * (left <= card.range)
                left = max(0, left - card.after)
                if damage or left < so_far.left:
                    found.append(Sketch((*so_far.cards, card), so_far.cost + card.cost, so_far.damage + damage, left))
    return sorted(found, key=lambda sketch: sketch.cost)


def may_hit(view: PlayerView, seat: int, space: str, extra_range: int = 0) -> bool:
    """Whether anything that a player has left might land a hit on a space this turn. It errs towards yes."""
    state, player = view.state, view.state.players[seat]
    items = (_card(view, player, "", 0, view.box.items[each.item].effects) for each in player.items)
    free = [*shots(view, seat), *items]
    away = min(state.geography[body.space][space] for body in (player, *companions(state, player))) - extra_range
    away -= sum(card.before + card.after + card.jump[1] for card in free)
    ways = sketches(cards(view, seat), state.turn.activations, max(0, away), "none")
    return any(way.damage or any(card.damage and way.left <= card.range for card in free) for way in ways)
