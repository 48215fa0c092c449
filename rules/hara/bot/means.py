"""What a champion has to play on with, and what is in reach next turn. Both valuations count these."""

from typing import NamedTuple

from rules.hara.bot import kit
from rules.hara.bot.goals import Goal, goals, pursue
from rules.hara.box.named import AYAKO, GHUUS, ICARUS, SOFF, THEL
from rules.hara.box.terms import COLOURS, DOJO
from rules.hara.play.pieces import companions
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Player, Position, State

CHAMPIONS = (AYAKO, GHUUS, ICARUS, THEL, SOFF, "leaf")
GUESSES = {
    "health": 0.1,
    "frailty": -0.05,
    "spirit": 0.08,
    "cards learned": 1.2,
    "towards a level": 0.1,
    "ultimate": 1.0,
    "item uses": 0.3,
    "dreamstones": 0.4,
    "hydro": 0.3,
    "bullets": 0.35,
    "mana": 0.15,
    "growth": 0.15,
    "heat": 0.0,
    "leaning to life": 0.05,
    "leaning to death": 0.05,
    "anima": 0.8,
    "companions near": 0.4,
    "best prospect": 0.5,
    "next prospect": 0.2,
    "third prospect": 0.1,
    "contested prospect": -0.1,
    "prospect after a shift": 0.0,
    "wealth near": 0.05,
    "from the dojo": 0.0,
    "steps": 0.05,
    "damage at hand": 0.05,
    "damage": 0.1,
    "damage far off": 0.05,
}
THEMES = {
    "Health": "health|frailty",
    "Spirit and Dreamstones": "spirit|dreamstones",
    "levels and their cards": "learned|level|ultimate|imbalance|full tracks",
    "the items that you hold": "item",
    "your champion's own resources": "hydro|bullets|mana|growth|heat|leaning|anima|companions",
    "targets within reach next turn": "prospect|way home|wealth|from the dojo",
    "the card halves that are up next turn": "steps|damage",
}


class NextTurn(NamedTuple):
    cards: kit.Outlook
    goals: list[Goal]
    prospects: list[float]
    """What the cards could get from each goal."""
    at_dawn: bool


def turns_left(state: State, seat: int) -> int:
    waiting = state.phase == "turn" and state.order.index(seat) >= state.place
    return scenario_of(state).last_round - state.round + waiting


def next_turn(position: Position, player: Player) -> NextTurn:
    state, figures = position.state, position.box.figures
    row, wanted = state.geography[player.space], goals(position, player)[:6]
    wary = any(goal.closest for goal in wanted)
    cards = kit.outlook(kit.kit_of(kit.profiles(position, player)), figures.activations, wary)
    edge, reserve = figures.anima_damage * bool(player.anima) - player.spores, kit.reserve(position, player)
    prospects = [pursue(goal, row[goal.space], kit.Blow(), cards, edge, reserve) for goal in wanted]
    played = scenario_of(state).last_round - turns_left(state, player.seat)
    return NextTurn(cards, wanted, prospects, played % 2 == 0)


def features(position: Position, player: Player, coming: NextTurn) -> tuple[float, ...]:
    """In the order of `GUESSES`."""
    state, resources, (cards, wanted, prospects, at_dawn) = position.state, player.resources, coming
    row, helpers = state.geography[player.space], companions(state, player)
    best, second, third, *_ = sorted([*prospects, 0.0, 0.0, 0.0], reverse=True)
    contested = best > 0 and _is_near_a_rival(state, player, wanted[prospects.index(best)])
    ultimate = any(position.box.abilities[name].tier == "ultimate" for name in player.hand)
    return (
        player.health,
        max(0, 6 - player.health) ** 2,
        player.spirit,
        len(player.levels) - ("ultimate" in player.levels),
        sum(player.energy[colour] ** 2 / 5 for colour in COLOURS if colour not in player.levels),
        ultimate + 1.5 * any(each.card for each in helpers),
        sum(each.charges or 3 for each in player.items),
        min(player.dreamstones, 3),
        resources.get("hydro", 0),
        resources.get("bullet", 0),
        resources.get("mana", 0),
        resources.get("growth", 0),
        resources.get("heat", 0),
        max(0, resources.get("life", 0)),
        max(0, -resources.get("life", 0)),
        player.anima is not None,
        sum(1 / max(1, row[each.space]) for each in helpers),
        min(best, 8.0),
        min(second, 6.0),
        min(third, 5.0),
        min(best, 8.0) * contested,
        min(best, 8.0) * at_dawn,
        sum([min(goal.worth, 6.0) / (2 + row[goal.space]) for goal in wanted]),
        min(row[DOJO], 6),
        cards.steps[-1],
        *cards.damage[-1][0:5:2],
    )


def _is_near_a_rival(state: State, player: Player, goal: Goal) -> bool:
    row = state.geography[goal.space]
    return any(row[other.space] <= 3 for other in state.players if other.side != player.side)
