"""Whether each of a player's cards can be played now, and whether playing it would do anything."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rules.core.english import joined, listed
from rules.core.position import per_view
from rules.hara.box import ids
from rules.hara.box import vocabulary as do
from rules.hara.box.names import amount_of, amounts
from rules.hara.play import conditions, stocks, targeting
from rules.hara.play.asking import question
from rules.hara.play.pieces import can_move, id_of, name_of
from rules.hara.state import Player, PlayerView, Target
from rules.hara.words import notes, outlook, reach
from rules.hara.words.offer import Offer

_NAMED = 3


class Verdict(NamedTuple):
    kind: Literal["useful", "misses", "idle", "barred"]
    reason: str
    """Why it cannot be played, or else what it would do."""


def is_choosing(view: PlayerView, seat: int) -> bool:
    decision = view.decision
    return decision is not None and decision.seat == seat and question(decision) in ("act", "activation")


class _Part(NamedTuple):
    """A move or a hit of a card."""

    futile: bool
    """It is sure to come to nothing, wherever the card's own moves lead."""
    targets: list[Target] | None = None
    """For a hit, what it could reach."""
    attack: do.Attack | None = None


def _follow(view: PlayerView, player: Player, effects: do.Effects) -> Iterator[_Part]:
    steps, free = 0, can_move(view.state, player)
    for effect in reach.in_force(view, player, effects):
        if isinstance(effect, do.Move) and effect.who == "self":
            steps += free * (effect.steps + conditions.bonus_of(view, player, effect))
            yield _Part(not free)
        elif isinstance(effect, do.Attack):
            farthest, everything = effect.range + steps * (effect.by == "self"), effect.targets == "everything"
            dealers = conditions.dealers(view, player, effect)
            found = [each for body in dealers for each in targeting.targets(view, body, farthest, friends=everything)]
            yield _Part(not found, found, effect)
        elif not isinstance(effect, do.Gain | do.Lose | do.Hurt | do.Push):
            yield _Part(False)
            return  # It may bring a hit and a target together.


@per_view
def _parts(view: PlayerView, seat: int, name: str) -> list[_Part]:
    player = view.state.players[seat]
    return list(_follow(view, player, conditions.half(player, name, view.box.abilities[name])))


def flaw(view: PlayerView, seat: int, name: str) -> str:
    """Two words for a card that could neither move nor hit, though it is meant to. It needs no forecast."""
    parts = _parts(view, seat, name)
    if not parts or not all(part.futile for part in parts):
        return ""
    return "no move" if all(part.targets is None for part in parts) else "no target"


def _bar(view: PlayerView, player: Player, name: str) -> str:
    card = view.box.abilities[name]
    if name in player.used:
        return "already played this turn"
    if view.decision is None or not is_choosing(view, player.seat):
        return "another choice comes first" if view.state.turn.seat == player.seat else "it is not your turn"
    if ids.option("play", name) in view.decision.options:
        return ""
    if stocks.can_pay(view, player, card.cost):
        return "no Activation is left"
    held = ", ".join(amount_of(what, stocks.holding(view, player, what)) for what in card.cost)
    return f"it costs {amounts(card.cost)}, and you have {held}"


@per_view
def verdict(view: PlayerView, seat: int, name: str) -> Verdict:
    if (bar := _bar(view, view.state.players[seat], name)) or view.decision is None:
        return Verdict("barred", bar)
    forecast = view.forecast(ids.option("play", name))
    does = notes.of_card(Offer(view, view.decision, name), forecast)
    if notes.is_idle(forecast):
        return Verdict("idle", does)
    blows = [part.targets for part in _parts(view, seat, name) if part.targets is not None]
    if blows and not any(blows):
        return Verdict("misses", does)
    names = list(dict.fromkeys(name_of(view, target) for targets in blows for target in targets))
    if names and forecast.after.state.turn.playing:
        does += f". Can reach {listed(names) if len(names) <= _NAMED else 'several targets'}"
        does = joined(does, *dict.fromkeys(_ripostes(view, seat, name)), by=". ")
    return Verdict("useful", does)


def _ripostes(view: PlayerView, seat: int, name: str) -> Iterator[str]:
    """What each target would deal in return, if it were hit from where the player stands."""
    player = view.state.players[seat]
    for _, targets, attack in _parts(view, seat, name):
        if attack is not None and attack.by == "self":
            damage = conditions.damage_of(view, player, attack)
            for target in targets or ():
                struck = outlook.striking(view, seat, id_of(target), damage, pierce=attack.pierce)
                back, defeated = outlook.harm(struck.events, player)
                if back:
                    yield f"{name_of(view, target)} hits back for {back}{', which defeats you' * defeated}"
