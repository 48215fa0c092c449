"""What each effect of `vocabulary` does."""

from rules.core.decision import Flow, subject
from rules.hara.box import ids
from rules.hara.box import vocabulary as do
from rules.hara.box.names import amounts, title
from rules.hara.box.terms import COLOURS
from rules.hara.play import (
    anima,
    attacks,
    challenges,
    combat,
    decks,
    gains,
    inventory,
    losses,
    movement,
    report,
    stocks,
    summoning,
)
from rules.hara.play.asking import ask, pick_figure, pick_player
from rules.hara.play.conditions import bonus_of, destinations, holds
from rules.hara.play.effects import Resolver, resolve
from rules.hara.play.pieces import can_move, carrier_of, companions, grimslingers, is_present, space_name
from rules.hara.play.targeting import rivals_within
from rules.hara.state import Play, Player


def _move(play: Play, player: Player, effect: do.Move, cause: str) -> Flow[None]:
    steps = effect.steps + bonus_of(play, player, effect)
    if effect.who == "self":
        return movement.move(play, player.seat, player, steps)
    return _move_others(play, player, effect.who, steps)


def _move_others(play: Play, player: Player, who: str, steps: int) -> Flow[None]:
    state = play.state
    if who == "grimslingers":
        if not grimslingers(state):
            report.lacks(play, player, "no Grimslinger")
        for each in grimslingers(state):
            yield from movement.move(play, each.seat, each, steps)
        return
    movers = [each for each in companions(state, player) if can_move(state, each)]
    if not movers:
        report.lacks(play, player, "no companion to move")
    elif who == "companion":
        movers = [(yield from pick_figure(play, player.seat, "companion", movers))]
    for mover in movers:
        if is_present(play, mover):
            yield from movement.move(play, player.seat, mover, steps)


def _transport(play: Play, player: Player, effect: do.Transport, cause: str) -> Flow[None]:
    if carrier_of(play.state, player):
        report.cannot(play, player, "transport (carried)")
    elif effect.to == "random":
        yield from movement.land(play, player, decks.random_space(play), transported=True)
    else:
        yield from movement.transport(play, player, destinations(play, player, effect))


def _gain(play: Play, player: Player, effect: do.Gain, cause: str) -> Flow[None]:
    state, what, amount = play.state, effect.what, effect.amount + bonus_of(play, player, effect)
    takers = [player]
    if effect.who != "self":
        takers = state.team(player.side) if effect.who == "team" else grimslingers(state)
    if not takers:
        report.lacks(play, player, "no Grimslinger")
    elif play.logging and all(stocks.is_at_most(play, each, what) for each in takers):
        report.lacks(play, player, f"full {title(what)}")
    for each in takers:
        yield from gains.gain(play, each, what, amount, cause)


def _hurt(play: Play, player: Player, effect: do.Hurt, cause: str) -> Flow[None]:
    yield from combat.hit(play, None, player, effect.damage, cause=cause)


def _push(play: Play, player: Player, effect: do.Push, cause: str) -> Flow[None]:
    if "life" in player.resources:
        yield from gains.shift_resource(
            play, player, "life", effect.amount * (1 if effect.towards == "life" else -1), cause
        )


def _pay(play: Play, player: Player, effect: do.Pay, cause: str) -> Flow[None]:
    cost = {effect.what: effect.amount}
    if stocks.can_pay(play, player, cost):
        about = (effect.what, effect.amount, do.pack(effect.then))
        if (yield from ask(play, player.seat, "pay", ("yes", "no"), about)) == "yes":
            yield from losses.pay(play, player, cost, cause)
            yield from resolve(play, player, effect.then, cause)
    else:
        report.cannot(play, player, f"pay {amounts(cost)}")


def _if(play: Play, player: Player, effect: do.If, cause: str) -> Flow[None]:
    return resolve(play, player, effect.then if holds(play, player, effect.test) else effect.otherwise, cause)


def _choose(play: Play, player: Player, effect: do.Choose, cause: str) -> Flow[None]:
    options = ids.each("option", range(len(effect.options)))
    option = yield from ask(play, player.seat, "choose", options, tuple(map(do.pack, effect.options)))
    yield from resolve(play, player, effect.options[int(subject(option))], cause)


def _challenge(play: Play, player: Player, effect: do.Challenge, cause: str) -> Flow[None]:
    passed = yield from challenges.challenge(play, player, effect.rating, cause, effect.order)
    yield from resolve(play, player, effect.passed if passed else effect.failed, cause)


def _steal(play: Play, player: Player, effect: do.Steal, cause: str) -> Flow[None]:
    stock: str = "gold" if effect.what == "energy" else effect.what
    victims = [each for each in rivals_within(play, player, effect.range) if stocks.holding(play, each, stock)]
    if not victims:
        report.lacks(play, player, "nobody to steal from")
        return
    victim = yield from pick_player(play, player.seat, "steal-from", victims, (effect.what,))
    play.deed(player.seat, "steal", "steals from {}", play.names[victim.seat], places=report.at(victim.space))
    if effect.what == "item":
        options = ids.each("item", inventory.loose(play, victim))
        item = subject((yield from ask(play, player.seat, "steal", options)))
        yield from inventory.hand_over(play, victim, player, item, cause)
        return
    if effect.what == "energy":
        options = [ids.portion("take", colour, 1) for colour in COLOURS if victim.energy[colour]]
        stock = ids.read_portion((yield from ask(play, player.seat, "steal", options)))[0]
    yield from losses.lose(play, victim, stock, 1, cause)
    yield from gains.gain(play, player, stock, 1, cause)


def _shove(play: Play, player: Player, effect: do.Shove, cause: str) -> Flow[None]:
    if victims := rivals_within(play, player, effect.range):
        victim = yield from pick_player(play, player.seat, "shove", victims)
        yield from movement.move(play, player.seat, victim, effect.steps)
    else:
        report.lacks(play, player, "nobody to shove")


def _scout(play: Play, player: Player, effect: do.Scout, cause: str) -> Flow[None]:
    state = play.state
    spaces = [space for space in state.geography.within(player.space, effect.range) if space in state.face_down]
    if not spaces:
        report.lacks(play, player, "no Event to turn up")
    for space in spaces:
        play.reveal("turn up Events")
        state.face_down.remove(space)
        if play.logging:
            card, where = play.box.cards[state.cards[space]], space_name(play, space)
            play.deed(player.seat, "scout", "sees {} on {}", card, where, source=cause, places=report.at(space))
    yield from ()


BY_EFFECT: dict[type, Resolver] = {
    do.Move: _move,
    do.Transport: _transport,
    do.Attack: attacks.attack,
    do.Gain: _gain,
    do.Lose: lambda play, player, effect, cause: losses.lose(play, player, effect.what, effect.amount, cause),
    do.Hurt: _hurt,
    do.Push: _push,
    do.Pay: _pay,
    do.If: _if,
    do.Choose: _choose,
    do.Challenge: _challenge,
    do.Deploy: lambda play, player, effect, _: summoning.deploy(play, player, effect),
    do.Reset: lambda play, player, _, cause: summoning.reset(play, player, cause),
    do.Summon: lambda play, player, effect, _: summoning.summon_rift(play, player, effect),
    do.Sire: lambda play, player, effect, _: anima.sire(play, player, effect),
    do.Spur: lambda play, player, effect, _: anima.spur(play, player, effect),
    do.Revoke: anima.revoke,
    do.Steal: _steal,
    do.Shove: _shove,
    do.Scout: _scout,
}
