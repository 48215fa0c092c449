"""Resolves the effects of `vocabulary`."""

from collections.abc import Callable
from typing import Any

from rules.core.decision import Flow, subject
from rules.hara.box import ids
from rules.hara.box import vocabulary as do
from rules.hara.box.terms import COLOURS, Trigger
from rules.hara.play import anima, attacks, challenges, combat, decks, gains, inventory, movement, stocks, summoning
from rules.hara.play.asking import ask, pick_figure, pick_player
from rules.hara.play.conditions import bonus_of, destinations, holds
from rules.hara.play.pieces import can_move, carrier_of, champion_of, companions, grimslingers, is_present, space_name
from rules.hara.play.targeting import rivals_within
from rules.hara.state import Play, Player


def perform(play: Play, player: Player, card: str, effects: do.Effects) -> Flow[None]:
    """Resolves a card, which is on show meanwhile."""
    turn = play.state.turn
    outer, turn.playing = turn.playing, card
    yield from resolve(play, player, effects)
    turn.playing = outer


def resolve(play: Play, player: Player, effects: do.Effects) -> Flow[None]:
    """Resolves effects in printed order, until the player is defeated."""
    defeats = player.defeats
    for effect in effects:
        play.count_effect()
        yield from _RESOLVERS[type(effect)](play, player, effect)
        if player.defeats != defeats:
            return


def fire(play: Play, player: Player, trigger: Trigger) -> Flow[None]:
    """Resolves whatever a champion and their Items do at this moment."""
    if own := champion_of(play, player).on.get(trigger):
        yield from resolve(play, player, own)
    for each in player.items[:]:
        if effects := play.box.items[each.item].on.get(trigger):
            yield from perform(play, player, ids.place("item", each.item), effects)


def _move(play: Play, player: Player, effect: do.Move) -> Flow[None]:
    steps = effect.steps + bonus_of(play, player, effect) if effect.when else effect.steps
    if effect.who == "self":
        return movement.move(play, player.seat, player, steps)
    return _move_others(play, player, effect.who, steps)


def _move_others(play: Play, player: Player, who: str, steps: int) -> Flow[None]:
    state = play.state
    if who == "grimslingers":
        for each in grimslingers(state):
            yield from movement.move(play, each.seat, each, steps)
        return
    movers = [each for each in companions(state, player) if can_move(state, each)]
    if who == "companion" and movers:
        movers = [(yield from pick_figure(play, player.seat, "companion", movers))]
    for mover in movers:
        if is_present(play, mover):
            yield from movement.move(play, player.seat, mover, steps)


def _transport(play: Play, player: Player, effect: do.Transport) -> Flow[None]:
    if effect.to != "random":
        yield from movement.transport(play, player, destinations(play, player, effect))
    elif carrier_of(play.state, player) is None:
        yield from movement.land(play, player, decks.random_space(play), transported=True)


def _gain(play: Play, player: Player, effect: do.Gain) -> Flow[None]:
    amount = effect.amount + bonus_of(play, player, effect)
    if effect.who == "self":
        yield from gains.gain(play, player, effect.what, amount)
        return
    for each in play.state.team(player.side) if effect.who == "team" else grimslingers(play.state):
        yield from gains.gain(play, each, effect.what, amount)


def _hurt(play: Play, player: Player, effect: do.Hurt) -> Flow[None]:
    yield from combat.hit(play, None, player, effect.damage)


def _push(play: Play, player: Player, effect: do.Push) -> Flow[None]:
    if "life" in player.resources:
        yield from gains.shift_resource(play, player, "life", effect.amount * (1 if effect.towards == "life" else -1))


def _pay(play: Play, player: Player, effect: do.Pay) -> Flow[None]:
    cost = {effect.what: effect.amount}
    if stocks.can_pay(play, player, cost):
        about = (effect.what, effect.amount, do.pack(effect.then))
        if (yield from ask(play, player.seat, "pay", ("yes", "no"), about)) == "yes":
            yield from gains.pay(play, player, cost)
            yield from resolve(play, player, effect.then)


def _if(play: Play, player: Player, effect: do.If) -> Flow[None]:
    return resolve(play, player, effect.then if holds(play, player, effect.test) else effect.otherwise)


def _choose(play: Play, player: Player, effect: do.Choose) -> Flow[None]:
    options = ids.each("option", range(len(effect.options)))
    option = yield from ask(play, player.seat, "choose", options, tuple(map(do.pack, effect.options)))
    yield from resolve(play, player, effect.options[int(subject(option))])


def _challenge(play: Play, player: Player, effect: do.Challenge) -> Flow[None]:
    passed = yield from challenges.challenge(play, player, effect.rating, effect.order)
    yield from resolve(play, player, effect.passed if passed else effect.failed)


def _steal(play: Play, player: Player, effect: do.Steal) -> Flow[None]:
    stock: str = "gold" if effect.what == "energy" else effect.what
    victims = [each for each in rivals_within(play, player, effect.range) if stocks.holding(play, each, stock)]
    if not victims:
        return
    victim = yield from pick_player(play, player.seat, "steal-from", victims, (effect.what,))
    play.log(player.seat, "steals from {}", play.names[victim.seat])
    if effect.what == "item":
        options = ids.each("item", inventory.loose(play, victim))
        item = subject((yield from ask(play, player.seat, "steal", options)))
        yield from inventory.hand_over(play, victim, player, item)
        return
    if effect.what == "energy":
        options = [ids.portion("take", colour, 1) for colour in COLOURS if victim.energy[colour]]
        stock = ids.read_portion((yield from ask(play, player.seat, "steal", options)))[0]
    yield from gains.lose(play, victim, stock, 1)
    yield from gains.gain(play, player, stock, 1)


def _shove(play: Play, player: Player, effect: do.Shove) -> Flow[None]:
    if victims := rivals_within(play, player, effect.range):
        victim = yield from pick_player(play, player.seat, "shove", victims)
        yield from movement.move(play, player.seat, victim, effect.steps)


def _scout(play: Play, player: Player, effect: do.Scout) -> Flow[None]:
    state = play.state
    for space in state.geography.within(player.space, effect.range):
        if space in state.face_down:
            state.face_down.remove(space)
            play.reveal()
            if play.logging:
                play.log(player.seat, "sees {} on {}", play.box.cards[state.cards[space]], space_name(play, space))
    yield from ()


# These modules and this one import each other, so their functions are looked up when they are called.
_RESOLVERS: dict[type, Callable[[Play, Player, Any], Flow[None]]] = {
    do.Move: _move,
    do.Transport: _transport,
    do.Attack: lambda play, player, effect: attacks.attack(play, player, effect),
    do.Gain: _gain,
    do.Lose: lambda play, player, effect: gains.lose(play, player, effect.what, effect.amount),
    do.Hurt: _hurt,
    do.Push: _push,
    do.Pay: _pay,
    do.If: _if,
    do.Choose: _choose,
    do.Challenge: _challenge,
    do.Deploy: lambda play, player, effect: summoning.deploy(play, player, effect),
    do.Reset: lambda play, player, _: summoning.reset(play, player),
    do.Summon: lambda play, player, effect: summoning.summon_rift(play, player, effect),
    do.Sire: lambda play, player, effect: anima.sire(play, player, effect),
    do.Spur: lambda play, player, effect: anima.spur(play, player, effect),
    do.Revoke: lambda play, player, effect: anima.revoke(play, player, effect),
    do.Steal: _steal,
    do.Shove: _shove,
    do.Scout: _scout,
}
