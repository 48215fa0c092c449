"""Who can hit whom, and what a hit does."""

from rules.core.decision import Flow, subject
from rules.hara import defeat, effects, passives
from rules.hara.pieces import credited, id_of, is_present, name_of, of_kind
from rules.hara.state import Body, Figure, Play, Player, Position, Source, State, Target
from rules.hara.terms import DOJO


def is_exposed(state: State, figure: Figure) -> bool:
    return f"expose:{figure.id}" in state.turn.spent


def targets(position: Position, attacker: Body, reach: int, *, friends: bool = False, origin: str = "") -> list[Target]:
    """What a champion or companion could hurt at a range: Monsters, then figures, then players."""
    state, monsters = position.state, position.box.monsters
    origin = origin or attacker.space
    near, cards, side = state.geography.within(origin, reach), state.cards, attacker.side
    found: list[Target] = [space for space in near if cards.get(space) in monsters]
    for figure in state.figures:
        fair = figure.health and (figure.side != side or friends) and figure is not attacker
        if fair and (figure.space in near or _within_exposed_range(position, figure, origin, reach)):
            found.append(figure)
    for player in state.players:
        if player.space in near and (player.side != side or friends) and player is not attacker:
            found.append(player)
    if found:
        protection = state.script.protection
        return [target for target in found if not protection(position, attacker, target)]
    return found


def _within_exposed_range(position: Position, figure: Figure, origin: str, reach: int) -> bool:
    if figure.role != "corrupted" or not is_exposed(position.state, figure):
        return False
    return position.state.geography[origin][figure.space] <= reach + position.box.corrupted[figure.kind].weakness.range


def threatens(position: Position, monster: str, space: str) -> bool:
    """Whether the Monster on one space would attack a player on another. The Dojo shelters from outside."""
    state = position.state
    if monster in state.allies or (space == DOJO and monster != DOJO):
        return False
    return state.geography[space][monster] <= position.box.monsters[state.cards[monster]].range


def attackers(position: Position, player: Player, space: str) -> list[Figure | str]:
    """Whatever attacks a player whose turn ends on a space."""
    state, box = position.state, position.box
    cards, monsters = state.cards, box.monsters
    found: list[Figure | str] = [
        near
        for near in state.geography.within(space, box.longest_range)
        if cards.get(near) in monsters and threatens(position, near, space)
    ]
    for figure in state.figures:
        piece = box.kinds[figure.kind]
        if piece.attack and figure.side != player.side and state.geography[space][figure.space] <= piece.range:
            sheltered = figure.role == "minion" and space == DOJO != figure.space
            calmed = is_exposed(state, figure) and box.corrupted[figure.kind].weakness.calms
            if not (sheltered or calmed or state.script.protection(position, figure, player)):
                found.append(figure)
    return found


def attack_strength(position: Position, attacker: Figure | str) -> int:
    state, box = position.state, position.box
    if isinstance(attacker, str):
        return box.monsters[state.cards[attacker]].attack + bool(state.foes and of_kind(state, "spore", attacker))
    return box.kinds[attacker.kind].attack + bool(attacker.item)


def danger(position: Position, player: Player, space: str) -> list[tuple[Figure | str, int]]:
    """Each attack that ending the turn on a space would bring, with its damage before any Shield."""
    extra = position.state.script.extra_damage
    return [
        (each, attack_strength(position, each) + extra(position, each, player, ""))
        for each in attackers(position, player, space)
    ]


def monster_attacks(play: Play, attacker: Figure | str, player: Player) -> Flow[None]:
    sting = play.box.monsters[play.state.cards[attacker]].sting if isinstance(attacker, str) else ()
    if not (yield from hit(play, attacker, player, attack_strength(play, attacker))) and sting:
        yield from effects.resolve(play, player, sting)


def edge(position: Position, player: Player, attacker: Body | None, target: Target) -> int:
    """What is added to the next hit of a champion, or of their companion."""
    state, box = position.state, position.box
    bonus = player.might
    if attacker is player:
        bonus += box.figures.anima_damage * (player.anima == "ready") - player.spores
        bonus += state.script.card_bonus(player, state.turn.playing)
    if isinstance(target, Figure) and is_exposed(state, target):
        bonus += box.corrupted[target.kind].weakness.damage
    return bonus


def strike(
    play: Play, player: Player, attacker: Body, target: Target, damage: int, *, pierce: bool = False
) -> Flow[bool]:
    """A hit by a champion or their companion. True if it defeats the target, or takes a Resilience token."""
    damage = max(0, damage + edge(play, player, attacker, target))
    player.might = 0
    if player.anima and attacker is player:
        player.anima = "spent"
    if (yield from hit(play, attacker, target, damage, pierce=pierce)):
        return True
    if attacker is player and isinstance(target, str) and hits_back(play, target, player):
        play.state.turn.spent.append(f"riposte:{target}")
        yield from monster_attacks(play, target, player)
    return False


def hits_back(position: Position, monster: str, player: Player) -> bool:
    state = position.state
    return (
        "dangerous" in position.box.monsters[state.cards[monster]].keywords
        and threatens(position, monster, player.space)
        and f"riposte:{monster}" not in state.turn.spent
    )


def is_armored(position: Position, target: Target) -> bool:
    """Whether the next hit on it would deal nothing."""
    state = position.state
    if isinstance(target, str):
        return "armored" in position.box.monsters[state.cards[target]].keywords and target not in state.turn.hitters
    return isinstance(target, Figure) and target.id in state.armour


def health_left(position: Position, target: Target) -> int:
    if isinstance(target, str):
        state = position.state
        return position.box.monsters[state.cards[target]].health - state.turn.wounds.get(target, 0)
    return target.health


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


def hit(play: Play, source: Source, target: Target, damage: int, *, pierce: bool = False) -> Flow[bool]:
    """One hit from anything. True if it defeats the target, or takes a Resilience token."""
    state = play.state
    if state.script.protection(play, source, target):
        return False
    damage += state.script.extra_damage(play, source, target, state.turn.playing)
    if stopped := blocked(play, target, damage, pierce):
        damage -= stopped
        if isinstance(target, Player):
            target.shield -= stopped
        elif isinstance(target, Figure) and target.id in state.armour:
            state.armour.remove(target.id)
    if play.logging:
        _report(play, source, target, damage, stopped)
    if isinstance(target, Player):
        return (yield from _wound_player(play, source, target, damage))
    hitters = state.turn.hitters.setdefault(id_of(target), [])
    if (hitter := credited(state, source)) and (damage or isinstance(target, str)):
        hitters.append(hitter.seat)
    if isinstance(target, Figure):
        return (yield from _wound_figure(play, source, target, damage))
    if damage < health_left(play, target):
        state.turn.wounds[target] = state.turn.wounds.get(target, 0) + damage
        return False
    yield from defeat.defeat_monster(play, target, source)
    return True


def _report(play: Play, source: Source, target: Target, damage: int, stopped: int) -> None:
    victim, amount = name_of(play, target), f"{damage}" + (f" ({stopped} blocked)" if stopped else "")
    if isinstance(source, Player):
        play.log(source.seat, "hits {} for {}", victim, amount)
    elif source is None:
        play.log(None, "{} takes damage: {}", victim, amount)
    else:
        play.log(None, "{} hits {} for {}", name_of(play, source), victim, amount)


def _wound_player(play: Play, source: Source, player: Player, damage: int) -> Flow[bool]:
    if damage and play.state.figures:
        damage = yield from _absorb(play, player, damage)
    if damage >= player.health:
        yield from defeat.defeat_player(play, player, source)
        return True
    if damage:
        player.health -= damage
        yield from effects.fire(play, player, "hurt")
    return False


def _wound_figure(play: Play, source: Source, figure: Figure, damage: int) -> Flow[bool]:
    damage = yield from _absorb(play, figure, damage)
    figure.health = max(figure.health - damage, play.state.script.health_floor(play, source, figure))
    if not figure.health:
        yield from defeat.defeat_figure(play, figure, source)
        return True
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
            options = [f"absorb:{amount}" for amount in range(min(damage, guard.health), -1, -1)]
            about = (guard.id, victim.id, damage)
            if taken := int(subject((yield from play.ask(guard.owner, "absorb", options, about)))):
                play.log(None, "{} absorbs {}", piece, taken)
                damage -= taken
                guard.health -= taken
                if not guard.health:
                    yield from defeat.defeat_figure(play, guard, None)
    return damage
