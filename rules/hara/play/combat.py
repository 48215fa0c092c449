"""What a hit does."""

from rules.core.decision import Flow, subject
from rules.core.english import joined
from rules.core.events import Change
from rules.hara.box import ids
from rules.hara.play import defeat, effects, passives, report, targeting
from rules.hara.play.asking import ask
from rules.hara.play.pieces import credited, id_of, is_present, name_of, space_of
from rules.hara.play.scenario import scenario_of
from rules.hara.play.targeting import attack_strength, health_left, hits_back, is_armored
from rules.hara.state import Body, Figure, Play, Player, Position, Source, Target


def monster_attacks(play: Play, attacker: Figure | str, player: Player) -> Flow[None]:
    name = name_of(play, attacker)
    sting = play.box.monsters[play.state.cards[attacker]].sting if isinstance(attacker, str) else ()
    if not (yield from hit(play, attacker, player, attack_strength(play, attacker))) and sting:
        yield from effects.resolve(play, player, sting, name)


def strike(
    play: Play, player: Player, attacker: Body, target: Target, damage: int, cause: str, *, pierce: bool = False
) -> Flow[bool]:
    """A hit by a champion or their companion. True if it defeats the target, or takes a Resilience token."""
    damage = max(0, damage + targeting.damage_bonus(play, player, attacker, target))
    if player.might:
        report.lapse(play, player, "might", player.might, cause)
        player.might = 0
    if player.anima and attacker is player:
        player.anima = "spent"
    if (yield from hit(play, attacker, target, damage, pierce=pierce, cause=cause)):
        return True
    if attacker is player and isinstance(target, str) and hits_back(play, target, player):
        play.state.turn.spend("riposte", target)
        yield from monster_attacks(play, target, player)
    return False


def blocked(position: Position, target: Target, damage: int, pierce: bool) -> int:
    """How much of a hit Armored, a Shield or a passive would stop."""
    if pierce:
        return 0
    if isinstance(target, Player):
        return min(damage, target.shield)
    if is_armored(position, target):
        return damage
    if isinstance(target, Figure) and target.role == "corrupted":
        return min(damage, passives.of(position, target).blocks(position, target))
    return 0


def hit(
    play: Play, source: Source, target: Target, damage: int, *, pierce: bool = False, cause: str = ""
) -> Flow[bool]:
    """One hit from anything. True if it defeats the target, or takes a Resilience token.

    The `cause` names the card or rule behind it, where that is not simply whatever hits.
    """
    state = play.state
    scenario = scenario_of(state)
    if scenario.protection(play, source, target):
        return False
    play.beat()
    if play.logging and source is not None:
        cause = cause or name_of(play, source)
    damage += scenario.extra_damage(play, source, target, state.turn.playing)
    if stopped := blocked(play, target, damage, pierce):
        damage -= stopped
        if isinstance(target, Player):
            target.shield -= stopped
        elif isinstance(target, Figure) and target.id in state.armour:
            state.armour.remove(target.id)
    if play.logging:
        _report(play, source, target, damage, stopped, cause)
    if isinstance(target, Player):
        return (yield from _wound_player(play, source, target, damage, cause))
    hitters = state.turn.hitters.setdefault(id_of(target), [])
    if (hitter := credited(state, source)) and (damage or isinstance(target, str)):
        hitters.append(hitter.seat)
    if isinstance(target, Figure):
        return (yield from _wound_figure(play, source, target, damage))
    if damage < health_left(play, target):
        state.turn.wounds[target] = state.turn.wounds.get(target, 0) + damage
        _report_wound(play, target)
        return False
    yield from defeat.defeat_monster(play, target, source)
    return True


def _report(play: Play, source: Source, target: Target, damage: int, stopped: int, cause: str) -> None:
    victim, amount = name_of(play, target), joined(str(damage), stopped and f"({stopped} blocked)", by=" ")
    if source is None:
        seat, text = report.seat_and_text(play, target, f"takes {amount} from {cause}")
    else:
        seat, text = report.seat_and_text(play, source, f"hits {victim} for {amount}")
    changes = (Change(target.seat, "shield", -stopped),) if stopped and isinstance(target, Player) else ()
    facts = (id_of(target), damage, stopped, "" if source is None else space_of(source))
    places = report.at(space_of(target))
    play.deed(seat, report.HIT, text, source=cause, places=places, changes=changes, facts=facts)


def _report_wound(play: Play, target: Target) -> None:
    if play.logging:
        left = health_left(play, target)
        play.detail(
            None, report.WOUND, "{} has {} Health left", name_of(play, target), left, facts=(id_of(target), left)
        )


def _wound_player(play: Play, source: Source, player: Player, damage: int, cause: str) -> Flow[bool]:
    if damage and play.state.figures:
        damage = yield from _absorb(play, player, damage)
    if not damage:
        return False
    lost = min(damage, player.health)
    player.health -= lost
    if play.logging:
        changes, facts = (Change(player.seat, "health", -lost),), (player.id, player.health)
        play.detail(
            player.seat, report.WOUND, "has {} Health left", player.health, source=cause, changes=changes, facts=facts
        )
    if not player.health:
        yield from defeat.defeat_player(play, player, source)
        return True
    yield from effects.fire(play, player, "hurt")
    return False


def _wound_figure(play: Play, source: Source, figure: Figure, damage: int) -> Flow[bool]:
    damage = yield from _absorb(play, figure, damage)
    figure.health = max(figure.health - damage, scenario_of(play.state).health_floor(play, source, figure))
    if not figure.health:
        yield from defeat.defeat_figure(play, figure, source)
        return True
    _report_wound(play, figure)
    if figure.role == "corrupted" and damage:
        yield from passives.of(play, figure).wounded(play, figure, source)
    return False


def _absorb(play: Play, victim: Body, damage: int) -> Flow[int]:
    """Lets a companion take damage in a teammate's place, and gives what is left."""
    state = play.state
    if isinstance(victim, Figure) and victim.role not in ("corrupted", "companion"):
        return damage
    for guard in state.figures[:]:
        piece = play.box.kinds[guard.kind]
        if not piece.absorbs or guard.side != victim.side or guard is victim or guard.owner is None:
            continue
        if damage and state.geography[guard.space][victim.space] <= piece.range and is_present(play, guard):
            options = ids.each("absorb", range(min(damage, guard.health), -1, -1))
            about = (guard.id, victim.id, damage)
            if taken := int(subject((yield from ask(play, guard.owner, "absorb", options, about)))):
                play.deed(None, report.ABSORB, "{} absorbs {}", piece, taken, places=report.at(guard.space))
                damage -= taken
                guard.health -= taken
                if not guard.health:
                    yield from defeat.defeat_figure(play, guard, None)
    return damage


def pin(play: Play, player: Player, cause: str) -> None:
    """Stops a player moving in their next turn. In their own turn it waits for that turn to end."""
    if play.state.turn.seat == player.seat:
        play.state.turn.spend("pin")
    else:
        player.pinned = True
    play.deed(player.seat, "pin", "cannot move next turn", source=cause, places=report.at(player.space))
