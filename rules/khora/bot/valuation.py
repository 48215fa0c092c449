"""What a city is worth at the end of a round."""

from pathlib import Path
from typing import get_args

from rules.core.evaluator import Effort
from rules.core.fitted import FittedEvaluator, Recipe
from rules.khora.bot import move_order
from rules.khora.bot.move_order import MoveOrder
from rules.khora.box.terms import COLOURS, TRACKS, Perk, Trigger
from rules.khora.box.types import Box
from rules.khora.play import city
from rules.khora.state import Player, Position, State

_LEVELS = range(2, 8)
_TRIGGERS: tuple[Trigger, ...] = get_args(Trigger)
_PERKS: tuple[Perk, ...] = get_args(Perk)
_STOCK = {
    "any city": 0.0,
    "drachmas": 0.5,
    "drachmas over 6": -0.1,
    "philosophy": 1.5,
    "philosophy over 3": -0.3,
    "citizens": 0.5,
    "citizens over 4": -0.3,
    "troops": 0.7,
    "troops over 6": -0.1,
    "tax": 2.0,
    "tax over 3": -0.3,
    "glory": 2.0,
    "third die": 12.0,
    "minors": 1.0,
    "majors": 2.5,
    "colours held": 0.5,
    "end-game points": 0.3,
    "glory × troops": 0.05,
    "glory × military": 0.1,
    "majors × military": 0.1,
    "majors × money": 0.0,
    "military × majors left": 0.0,
    "persepolis within reach": 2.0,
    "achievements within reach": 1.0,
}
_PLANS = {
    "card triggers × hand": 0.2,
    "culture triggers × culture": 0.0,
    "glory swap": 1.0,
    **{f"developments lacking {count}": 0.6 - 0.14 * count for count in range(4)},
    **{f"development {later} ahead": 0.1 for later in (1, 2, 3)},
    "developments unlocked": 2.0,
    **{f"cards lacking {count}": 0.3 - 0.1 * count for count in range(3)},
    "best card": 0.2,
}


class KhoraEvaluator(FittedEvaluator[State, Box]):
    easy = Effort(width=4)
    normal = Effort(width=7, lines=44)
    hard = Effort(width=7, lines=1000)
    shared_turns = True
    # The gain is in the round's many lines. Rollouts only check the best few against other deals of that round.
    turn_share, horizon, prior = 0.8, 1, 2.0
    stages = 9
    recipe = Recipe(generations=7, games=400, stray=0.04, foresight=0.5, caution=30, smoothing=400)
    guesses = {
        **_STOCK,
        **{f"{track} {level}": 2.5 for track in TRACKS for level in _LEVELS},
        **{f"on {trigger}": 1.5 for trigger in _TRIGGERS},
        **dict.fromkeys(_PERKS, 2.0),
        **_PLANS,
    }
    banked_words = "VP, with Glory times major tokens"
    themes = {
        "your cards and developments in play": f"^on |triggers|swap|unlocked|end-game|^({'|'.join(_PERKS)})$",
        "progress towards your developments": "^development",
        "the cards in your hand": "^cards|best card",
        "an achievement within reach": "^achievements",
        "your Economy level": "^economy",
        "your Culture level": "^culture|third die",
        "your Military level": "military",
        "Troops for exploring": "troops|persepolis",
        "drachmas to spend": "^drachmas|money",
        "Philosophy to spend": "^philosophy",
        "Citizens for later dice": "^citizens",
        "Tax in later rounds": "^tax",
        "Glory": "^glory",
        "Knowledge tokens": "minors|majors|colours",
        "the rounds still to come": "^any city",
    }
    rank = staticmethod(move_order.rank)

    def __init__(self) -> None:
        super().__init__(Path(__file__).parents[1])

    def turn(self, state: State) -> int:
        """A round is one turn: a tile's worth only shows once it has been resolved."""
        return state.round + (state.phase in ("announce", "over"))

    def stage(self, position: Position, seat: int) -> int:
        state = position.state
        return max(0, self.stages - max(1, len(state.events) - state.round))

    def banked(self, position: Position, seat: int) -> float:
        player = position.state.players[seat]
        return player.vp + player.glory * sum(player.majors.values())

    def features(self, position: Position, seat: int) -> list[float]:
        player = position.state.players[seat]
        guess = MoveOrder(position, player)
        triggers, perks = dict.fromkeys(_TRIGGERS, 0.0), dict.fromkeys(_PERKS, 0.0)
        ending = swap = 0.0
        for power in city.powers(position.box, player):
            for trigger, effects in power.on.items():
                triggers[trigger] += guess.effects(effects)
            for perk in power.perks:
                perks[perk] += 1
            if power.end:
                ending += guess.effects(power.end)
            if power.glory_swap:
                swap = player.glory
        return [
            *_stock(position, player, ending),
            *[height >= level for height in (player.economy, player.culture, player.military) for level in _LEVELS],
            *triggers.values(),
            *perks.values(),
            triggers["card"] * min(len(player.hand), guess.left) / 4,
            triggers["culture"] * player.culture / 4,
            swap,
            *_developments(position.box, player, guess),
            *_hand(position.box, player, guess),
        ]


def _stock(position: Position, player: Player, ending: float) -> list[float]:
    state, box = position.state, position.box
    majors, glory, troops, military = sum(player.majors.values()), player.glory, player.troops, player.military
    left = [box.spaces[name] for name in state.board if box.spaces[name].majors]
    goals = (goal for name, goal in box.achievements.items() if name not in state.achieved)
    return [
        1,
        player.drachmas,
        max(0, player.drachmas - 6),
        player.philosophy,
        max(0, player.philosophy - 3),
        player.citizens,
        max(0, player.citizens - 4),
        troops,
        max(0, troops - 6),
        player.tax,
        max(0, player.tax - 3),
        glory,
        player.dice > 2,
        sum(player.minors.values()),
        majors,
        sum([city.tokens(player, colour) > 0 for colour in COLOURS]),
        ending,
        glory * troops,
        glory * military,
        majors * military,
        majors * min(20, player.drachmas + player.tax + player.economy) / 10,
        military * len(left) / 20,
        any(len(space.majors) > 1 and space.need <= troops + military for space in left),
        sum([min(1.0, city.measure(player, goal.what) / max(1, goal.amount)) ** 3 for goal in goals]),
    ]


def _developments(box: Box, player: Player, guess: MoveOrder) -> list[float]:
    """What the locked developments would bring, by the tokens they lack and by how far off they are."""
    by_lack, by_distance, lack = [0.0] * 4, [0.0] * 3, 0
    for distance, power in enumerate(box.cities[player.city].developments[player.developments :][:3]):
        lack = max(lack, city.missing_tokens(player, power))
        by_distance[distance] = worth = max(0.0, guess.promise(power))
        if lack < len(by_lack):
            by_lack[lack] += worth
    return [*by_lack, *by_distance, player.developments]


def _hand(box: Box, player: Player, guess: MoveOrder) -> list[float]:
    by_lack, best = [0.0] * 3, 0.0
    for name in player.hand:
        card = box.cards[name]
        worth, lack = max(0.0, guess.promise(card)), city.missing_tokens(player, card)
        by_lack[min(2, lack)] += worth
        best = max(best, worth - 2 * lack)
    return [*by_lack, best]
