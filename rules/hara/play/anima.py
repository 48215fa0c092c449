"""Anima, and the Grimslingers who hold it."""

from rules.core.decision import Flow, subject
from rules.hara.box import ids
from rules.hara.box.vocabulary import Revoke, Sire, Spur
from rules.hara.play import activations, combat, effects, report, targeting
from rules.hara.play.asking import ask, pick_player, pick_target
from rules.hara.play.pieces import grimslingers, id_of, name_of, space_of, spare_anima, target_called
from rules.hara.play.scenario import scenario_of
from rules.hara.play.targeting import ally_targets
from rules.hara.state import Play, Player, Target


def sire(play: Play, player: Player, effect: Sire) -> Flow[None]:
    state = play.state
    near = state.geography.within(player.space, effect.range)
    others = [each for each in state.in_order() if each is not player]
    hosts: list[Target] = [each for each in (player, *others) if each.space in near and not each.anima]
    if scenario_of(state).monsters_take_anima:
        hosts += [space for space in near if state.cards.get(space) in play.box.monsters and space not in state.allies]
    if not spare_anima(play) or not hosts:
        report.lacks(play, player, "nobody to give anima to" if spare_anima(play) else "no anima left")
        return
    options = [ids.option("host", id_of(host)) for host in hosts]
    option = yield from ask(
        play, player.seat, "sire", options if options == [ids.option("host", player.id)] else [*options, "skip"]
    )
    if option == "skip":
        return
    host = target_called(state, subject(option))
    if isinstance(host, str):
        state.allies.append(host)
        play.deed(player.seat, "anima", "makes an Ally of {}", name_of(play, host), places=report.at(host))
    elif isinstance(host, Player):
        if host is player or (yield from ask(play, host.seat, "accept-anima", ("yes", "no"), (player.seat,))) == "yes":
            host.anima = "ready"
            play.deed(host.seat, "anima", "becomes a Grimslinger", places=report.at(host.space))
        else:
            play.deed(host.seat, "refusal", "refuses the anima")


def direct(play: Play, player: Player, ally: str) -> Flow[None]:
    """An Ally attacks, and what it defeats counts as the player's."""
    damage = targeting.attack_strength(play, ally)
    target = yield from pick_target(play, player.seat, "ally-aim", ally_targets(play, player, ally), damage)
    name = name_of(play, ally)
    play.move(player.seat, "direct", "sets {} on {}", name, name_of(play, target), places=report.at(ally))
    yield from combat.hit(play, player, target, damage, cause=name)


def spur(play: Play, player: Player, effect: Spur) -> Flow[None]:
    """Grants an Activation, to be used at once."""
    state = play.state
    if effect.who == "teammate":
        takers = [each for each in state.team(player.side) if each is not player]
    else:
        takers = grimslingers(state)
    if not takers:
        report.lacks(play, player, "no teammate" if effect.who == "teammate" else "no Grimslinger")
    elif effect.who != "grimslingers":
        takers = [(yield from pick_player(play, player.seat, "spur", takers))]
    own = player.defeats
    for taker, defeats in [(each, each.defeats) for each in takers]:
        if player.defeats == own and taker.defeats == defeats:
            yield from activations.granted_activation(play, taker)


def revoke(play: Play, player: Player, effect: Revoke, cause: str) -> Flow[None]:
    """Takes an anima back from anywhere, hurting its holder unless that is a teammate."""
    state = play.state
    holders: list[Target] = [*grimslingers(state), *state.allies]
    if not holders:
        report.lacks(play, player, "no anima to take back")
    option = yield from ask(
        play, player.seat, "revoke", [*(ids.option("host", id_of(each)) for each in holders), "skip"]
    )
    if option == "skip":
        return
    holder = target_called(state, subject(option))
    places = report.at(space_of(holder))
    if holder is player:
        play.deed(player.seat, "anima", "stops being a Grimslinger", places=places)
    else:
        play.deed(player.seat, "anima", "takes the anima back from {}", name_of(play, holder), places=places)
    if isinstance(holder, str):
        state.allies.remove(holder)
    elif isinstance(holder, Player):
        holder.anima = None
    defeats, hostile = player.defeats, isinstance(holder, str) or holder.side != player.side
    if effect.damage and hostile and not scenario_of(state).protection(play, player, holder):
        yield from combat.strike(play, player, player, holder, effect.damage, cause)
    if player.defeats == defeats:
        yield from effects.resolve(play, player, effect.then, cause)
