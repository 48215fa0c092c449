"""Anima, and the Grimslingers who hold it."""

from rules.core.decision import Flow, subject
from rules.hara import actions, attacks, combat, effects, gains
from rules.hara.pieces import id_of, name_of, target_called
from rules.hara.state import Play, Player, Position, State, Target
from rules.hara.vocabulary import Revoke, Sire, Spur


def grimslingers(state: State) -> list[Player]:
    return [player for player in state.in_order() if player.anima]


def spare(position: Position) -> int:
    return position.box.figures.anima - len(grimslingers(position.state)) - len(position.state.allies)


def sire(play: Play, player: Player, effect: Sire) -> Flow[None]:
    state = play.state
    near = state.geography.within(player.space, effect.range)
    others = [each for each in state.in_order() if each is not player]
    hosts: list[Target] = [each for each in (player, *others) if each.space in near and not each.anima]
    if state.script.monsters_take_anima:
        hosts += [space for space in near if state.cards.get(space) in play.box.monsters and space not in state.allies]
    if not spare(play) or not hosts:
        return
    options = [f"host:{id_of(host)}" for host in hosts]
    option = yield from play.ask(
        player.seat, "sire", options if options == [f"host:{player.id}"] else [*options, "skip"]
    )
    if option == "skip":
        return
    host = target_called(state, subject(option))
    if isinstance(host, str):
        state.allies.append(host)
        play.log(player.seat, "makes an Ally of {}", name_of(play, host))
    elif isinstance(host, Player):
        if host is player or (yield from play.ask(host.seat, "accept-anima", ("yes", "no"), (player.seat,))) == "yes":
            host.anima = "ready"
            play.log(host.seat, "becomes a Grimslinger")
        else:
            play.log(host.seat, "refuses the anima")


def ally_targets(position: Position, player: Player, ally: str) -> list[Target]:
    reach = position.box.monsters[position.state.cards[ally]].range
    return [target for target in combat.targets(position, player, reach, origin=ally) if target != ally]


def direct(play: Play, player: Player, ally: str) -> Flow[None]:
    """An Ally attacks, and what it defeats counts as the player's."""
    damage = combat.attack_strength(play, ally)
    target = yield from attacks.pick_target(play, player.seat, "ally-aim", ally_targets(play, player, ally), damage)
    play.log(player.seat, "sets {} on {}", name_of(play, ally), name_of(play, target))
    yield from combat.hit(play, player, target, damage)


def spur(play: Play, player: Player, effect: Spur) -> Flow[None]:
    """Grants an Activation, to be used at once."""
    state = play.state
    if effect.who == "teammate":
        takers = [each for each in state.team(player.side) if each is not player]
    else:
        takers = grimslingers(state)
    if takers and effect.who != "grimslingers":
        takers = [(yield from gains.pick_player(play, player.seat, "spur", takers))]
    for taker in takers:
        yield from actions.granted_activation(play, taker)


def revoke(play: Play, player: Player, effect: Revoke) -> Flow[None]:
    """Takes an anima back from anywhere, hurting its holder unless that is a teammate."""
    state = play.state
    holders: list[Target] = [*grimslingers(state), *state.allies]
    option = yield from play.ask(player.seat, "revoke", [*(f"host:{id_of(each)}" for each in holders), "skip"])
    if option == "skip":
        return
    holder = target_called(state, subject(option))
    play.log(player.seat, "takes the anima back from {}", name_of(play, holder))
    if isinstance(holder, str):
        state.allies.remove(holder)
    elif isinstance(holder, Player):
        holder.anima = None
    if effect.damage and (isinstance(holder, str) or holder.side != player.side):
        yield from combat.hit(play, player, holder, effect.damage)
    yield from effects.resolve(play, player, effect.then)
