"""Who can hit whom, and how hard."""

from collections.abc import Sequence

from rules.hara.box.named import SPORE
from rules.hara.box.terms import DOJO
from rules.hara.play.pieces import FIGHTERS, of_kind
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Body, Figure, Player, Position, State, Target


def is_exposed(state: State, figure: Figure) -> bool:
    return state.turn.has_spent("expose", figure.id)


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
        protection = scenario_of(state).protection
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
            if not (sheltered or calmed or scenario_of(state).protection(position, figure, player)):
                found.append(figure)
    return found


def attack_strength(position: Position, attacker: Figure | str) -> int:
    state, box = position.state, position.box
    if isinstance(attacker, str):
        return box.monsters[state.cards[attacker]].attack + bool(state.foes and of_kind(state, SPORE, attacker))
    return box.kinds[attacker.kind].attack + bool(attacker.item)


def danger(position: Position, player: Player, space: str) -> list[tuple[Figure | str, int]]:
    """Each attack that ending the turn on a space would bring, with its damage before any Shield."""
    extra = scenario_of(position.state).extra_damage
    return [
        (each, attack_strength(position, each) + extra(position, each, player, ""))
        for each in attackers(position, player, space)
    ]


def damage_bonus(position: Position, player: Player, attacker: Body | None, target: Target) -> int:
    """What is added to the next hit of a champion, or of their companion."""
    state, box = position.state, position.box
    bonus = player.might
    if attacker is player:
        bonus += box.figures.anima_damage * (player.anima == "ready") - player.spores
        bonus += scenario_of(state).card_bonus(player, state.turn.playing)
    if isinstance(target, Figure) and is_exposed(state, target):
        bonus += box.corrupted[target.kind].weakness.damage
    return bonus


def hits_back(position: Position, monster: str, player: Player) -> bool:
    state = position.state
    return (
        "dangerous" in position.box.monsters[state.cards[monster]].keywords
        and threatens(position, monster, player.space)
        and not state.turn.has_spent("riposte", monster)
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


def ambushers(position: Position, origin: str, space: str) -> list[str]:
    """The Aggressive Monsters that attack the active player for landing here from there."""
    state, box = position.state, position.box
    cards, aggressive = state.cards, box.aggressive
    return [
        near
        for near in state.geography.within(space, box.longest_range)
        if cards.get(near) in aggressive
        and threatens(position, near, space)
        and not threatens(position, near, origin)
        and not state.turn.has_spent("ambush", near)
    ]


def ally_targets(position: Position, player: Player, ally: str) -> list[Target]:
    reach = position.box.monsters[position.state.cards[ally]].range
    return [target for target in targets(position, player, reach, origin=ally) if target != ally]


def rivals_within(position: Position, player: Player, reach: int) -> list[Player]:
    near = position.state.geography.within(player.space, reach)
    return [other for other in position.state.players if other.side != player.side and other.space in near]


def enemies(position: Position, figure: Figure) -> list[Body]:
    """Players in turn order, then figures."""
    state = position.state
    bodies: list[Body] = [*state.in_order(), *(each for each in state.figures if each.role in FIGHTERS)]
    return [
        each
        for each in bodies
        if each.side != figure.side and not scenario_of(state).protection(position, figure, each)
    ]


def nearest(position: Position, figure: Body, among: Sequence[Body]) -> Body | None:
    row = position.state.geography[figure.space]
    return min(among, key=lambda body: row[body.space], default=None)


def enemies_within(position: Position, figure: Figure, reach: int, origin: str = "") -> list[Body]:
    row = position.state.geography[origin or figure.space]
    return [body for body in enemies(position, figure) if row[body.space] <= reach]
