"""The things on the map that are worth going for, and how far a turn gets with one."""

from typing import NamedTuple

from rules.hara.bot.aims import aims_of
from rules.hara.bot.kit import ACTIVATION, FARTHEST, Blow, Outlook
from rules.hara.box.geography import TILE_OF
from rules.hara.box.terms import DOJO
from rules.hara.play import targeting
from rules.hara.play.pieces import carrier_of, is_deadly
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Player, Position

ARMOR = 2
"""What the hit lost to Armored counts for."""
_RESERVE = 0.35
_LATER = 0.3
"""The share of a goal's worth that coming near it has."""
_STEP = 0.13


class Goal(NamedTuple):
    worth: float
    space: str
    id: str = ""
    """Of a target; empty for a space to stand on."""
    health: int = 0
    rate: float = 0.0
    """The worth of each point of damage that does not finish it."""
    closest: int = 0
    armored: bool = False


def goals(position: Position, player: Player) -> list[Goal]:
    """The most promising first."""
    state, box, aims = position.state, position.box, aims_of(position.state)
    row, found = state.geography[player.space], []
    prices = aims.energy_prices(position, player)
    loot = prices if not scenario_of(state).only_rifts_pay else dict.fromkeys(prices, (0.0,) * 11)
    for space, card in state.cards.items():
        if row[space] > FARTHEST:
            continue
        if monster := box.monsters.get(card):
            worth = aims.bounty(position, player, monster)
            for what, amount in monster.reward.items():
                if what in loot:
                    worth += loot[what][min(amount, 10)]
                else:
                    worth += aims.item if what == "item" else 0.5
            armored = "armored" in monster.keywords and space not in state.turn.hitters
            health = monster.health - state.turn.wounds.get(space, 0) + ARMOR * armored
            found.append(Goal(worth, space, space, health, 0.0, 0, armored))
        elif rift := box.rifts.get(card):
            energy = rift.passed if player.spirit + 3 >= rift.rating else rift.failed
            found.append(Goal(prices[rift.colour][min(energy, 10)] + aims.rift - 0.3, space))
        elif (tile := TILE_OF[space]) != "dojo":
            world = box.worlds[tile]
            found.append(Goal(0.55 * loot[world.colour if space in state.face_down else "gold"][2] + 0.2, space))
    carrier = carrier_of(state, player)
    for figure in state.figures:
        if figure.health and figure.side != player.side and not scenario_of(state).protection(position, player, figure):
            rate, prize = aims.quarry(position, player, figure)
            health = figure.health - scenario_of(state).health_floor(position, player, figure)
            if figure is carrier and figure.id not in state.turn.hitters:
                found.append(Goal(aims.defeat * 0.7, figure.space, figure.id, 1))
            elif health > 0:
                closest = int(is_deadly(position, figure))
                found.append(Goal(rate * health + prize, figure.space, figure.id, health, rate, closest))
    for other in state.players:
        if other.side != player.side and not scenario_of(state).protection(position, player, other):
            rate, prize = aims.enemy(position, player, other)
            found.append(Goal(rate * other.health + prize, other.space, other.id, other.health + other.shield, rate))
    found += [Goal(worth, space) for space, worth in aims.lures(position, player) if row[space] <= FARTHEST]
    found.sort(key=lambda goal: (0.45 * row[goal.space] + 0.3 * min(goal.health, 8) - goal.worth, goal.space, goal.id))
    return found


def pursue(goal: Goal, distance: int, blow: Blow, rest: Outlook, edge: int = 0, reserve: int = 0) -> float:
    """What is got from a goal by one blow and then the best of the rest, less the Activations that the rest take."""
    worth, _, id, health, rate, closest, armored = goal
    near = max(min(distance, FARTHEST) - blow.before, closest)
    dealt = 0
    if blow.damage and near <= blow.range:
        dealt = ARMOR if armored else blow.damage
    near = max(near - blow.after, closest)
    if not id:
        for count, steps in enumerate(rest.steps):
            if steps >= near:
                return worth - ACTIVATION * count
        return (_LATER + _STEP / 4 * (4 - near)) * worth - _STEP * near
    best = 0.0
    for count, table in enumerate(rest.from_afar if closest else rest.damage):
        total = dealt + table[near]
        total += edge if total else 0
        if total >= health:
            return max(best, worth - ACTIVATION * count)
        spare = reserve if total or near - rest.steps[count] <= 1 else 0
        if total + spare >= health:
            best = max(best, worth - ACTIVATION * count - _RESERVE * (health - total) - 0.1)
        elif total and rate:
            best = max(best, rate * total - ACTIVATION * count)
    if best:
        return best
    if rate:
        return _LATER * min(worth, 5 * rate) - _STEP * near
    return _LATER * (worth if health <= 5 else 0.4 * worth) - _STEP * near


def threats(position: Position, player: Player) -> dict[str, int]:
    """The damage that ending a turn on each space would bring."""
    state, box = position.state, position.box
    within, found = state.geography.within, dict[str, int]()
    for space, card in state.cards.items():
        if (monster := box.monsters.get(card)) and space not in state.allies:
            for near in within(space, monster.range):
                if near != DOJO or space == DOJO:
                    found[near] = found.get(near, 0) + monster.attack
    for figure in state.figures:
        piece = box.kinds[figure.kind]
        if piece.attack and figure.side != player.side and not scenario_of(state).protection(position, figure, player):
            for near in within(figure.space, piece.range):
                found[near] = found.get(near, 0) + targeting.attack_strength(position, figure)
    return found
