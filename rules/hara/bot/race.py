"""The valuation of Versus Arena as a race: how many turns a champion needs to fill the tracks and get home."""

from collections.abc import Mapping, Sequence
from math import fsum

from rules.core.evaluator import Effort
from rules.core.fitted import Recipe
from rules.hara.bot import kit, means
from rules.hara.bot.common import TABLES, HaraBase
from rules.hara.box.geography import RINGS
from rules.hara.box.terms import COLOURS, DOJO
from rules.hara.play.pieces import is_full, total_energy
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Player, Position

TURN = 3.0
"""The points that a turn counts for, which is about the energy that it brings."""
_SHORT = (1, 3, 6, 10, 16, 30)
_LAST_STRETCH = 9
"""More energy than one move brings."""
_LEGS = ("early", "midway", "late")
_GUESSES = {
    "constant": -TURN,
    **{f"short by up to {most}": -0.8 * (most == 30) for most in _SHORT},
    "short × rivals": 0.0,
    **{f"short as {champion}": 0.0 for champion in means.CHAMPIONS},
    "emptiest track": 0.0,
    "emptiest track, up to 3": 0.0,
    "emptiest track beyond the next": 0.0,
    "tracks not full": 0.0,
    "full, with cards to the dojo": 0.0,
    "full, and no cards to the dojo": -TURN,
    "full, and steps from the dojo": 0.0,
    "full, and near defeat": 0.0,
    "last energy in reach": 0.0,
    "last energy in reach, with the dojo": 0.0,
    "last energy in reach, by the dojo": 0.0,
    **{
        f"{name}, {leg}": guess
        for leg in _LEGS
        for name, guess in {
            "dawn comes next": 0.0,
            "rivals play first": 0.0,
            "prospect in the emptiest colour": 0.0,
            "wealth in the emptiest colour": 0.0,
            "far from the wealth of the worlds": 0.0,
            "from the dojo at dusk": 0.0,
            "damage at dusk": 0.0,
            **means.GUESSES,
        }.items()
    },
}


class RaceEvaluator(HaraBase):
    weights_file = "race.json"
    guesses = _GUESSES
    # The horizon reaches the seat's next turn at any table.
    hard = Effort(10, 900, thorough=True, samples=3, slack=0.7, horizon=12, sequel=Effort(width=5, lines=8), prior=3.0)
    turn_share, contenders, hopeless = 0.4, 7, 2.0
    doubt = 2.5
    banked_words = ""
    themes = {
        "energy gained": "^short",
        "filling your emptiest track": "^emptiest|^tracks",
        "finishing and getting home": "^full|^last energy",
        "the turn order": "^constant|^dawn|^rivals",
        **means.THEMES,
    }
    recipe = Recipe(tables=TABLES, generations=1, games=250, sweeps=12, exploration=0.02, td_lambda=0.4, ridge=2500.0)

    def may_end(self, position: Position, seat: int) -> bool:
        return 3 * position.box.figures.most_energy - total_energy(position.state.players[seat]) <= _LAST_STRETCH

    def banked(self, position: Position, seat: int) -> float:
        state = position.state
        return -TURN * (scenario_of(state).last_round - means.turns_left(state, seat))

    def outcome(self, position: Position, scores: Sequence[int], seat: int) -> float | None:
        player = position.state.players[seat]
        return -TURN * position.state.round if is_full(position, player) and player.space == DOJO else None

    def parts(self, position: Position, seat: int) -> dict[str, float]:
        """Once the tracks are full, Health and the rest count for nothing. A hint must not say that they were lost."""
        found, player = super().parts(position, seat), position.state.players[seat]
        if is_full(position, player):
            amounts = means.features(position, player, means.next_turn(position, player)._replace(prospects=[]))
            late = slice(-len(amounts), None)
            for theme, weight, amount in zip(self.theme_of[late], self.weights[0][late], amounts, strict=True):
                found[theme] += weight * amount
                found["energy gained"] -= weight * amount
        return found

    def features(self, position: Position, seat: int) -> Sequence[float]:
        state, most = position.state, position.box.figures.most_energy
        player = state.players[seat]
        if player.champion is None:
            return [0.0] * len(self.guesses)
        coming = means.next_turn(position, player)
        lacking: dict[str, int] = {colour: most - player.energy[colour] for colour in COLOURS}
        _, second, first = sorted(lacking.values())
        short = sum(lacking.values())
        steps = state.geography[player.space][DOJO]
        cards = next((count for count, reach in enumerate(coming.cards.steps) if reach >= steps), None)
        getting_home = (cards or 0, cards is None, steps, max(0, 6 - player.health))
        each_leg = (*_outlook(position, player, coming, lacking), *means.features(position, player, coming))
        return [
            1.0,
            *[min(short, most) for most in _SHORT],
            short * min(3, len(state.players) - 1) / 10,
            *[short / 10 * (player.champion == champion) for champion in means.CHAMPIONS],
            first,
            min(first, 3),
            first - second,
            sum(map(bool, lacking.values())),
            *[0 if short else each for each in getting_home],
            *_last_energy(position, player, coming, lacking),
            *[share * each for share in _legs(short) for each in each_leg],
        ]


def _legs(short: int) -> tuple[float, float, float]:
    """How far each of `_LEGS` applies. They blend, so that no step of the race is a leap in worth."""
    early, late = min(1.0, max(0.0, (short - 9) / 15)), max(0.0, (9 - short) / 8)
    return (early, 1 - early - late, late) if short else (0.0, 0.0, 0.0)


def _reward(position: Position, player: Player, space: str) -> Mapping[str, int]:
    card = position.state.cards.get(space, "")
    if rift := position.box.rifts.get(card):
        return {rift.colour: rift.passed if player.spirit + 3 >= rift.rating else rift.failed}
    monster = position.box.monsters.get(card)
    return monster.reward if monster else {}


def _in_reach(position: Position, player: Player, coming: means.NextTurn) -> list[tuple[str, Mapping[str, int], int]]:
    """Each card that next turn can take: its space, its reward and the Activations that it needs."""
    return [
        (goal.space, _reward(position, player, goal.space), round((goal.worth - got) / kit.ACTIVATION))
        for goal, got in zip(coming.goals, coming.prospects, strict=True)
        if goal.id in ("", goal.space) and got >= max(0.45 * goal.worth, goal.worth - 3.4 * kit.ACTIVATION)
    ]


def _last_energy(
    position: Position, player: Player, coming: means.NextTurn, lacking: Mapping[str, int]
) -> tuple[float, float, float]:
    """Whether one card in reach fills the tracks, whether the Dojo is then in reach too, and how near it is."""
    steps, ways = coming.cards.steps, []
    for space, reward, cards in _in_reach(position, player, coming) if 0 < sum(lacking.values()) <= 5 else ():
        if sum(max(0, lack - reward.get(colour, 0)) for colour, lack in lacking.items()) <= reward.get("gold", 0):
            home = position.state.geography[space][DOJO]
            ways.append((1.0, float(steps[max(0, len(steps) - 1 - cards)] >= home), 1 / (1 + home)))
    return max(ways, default=(0.0, 0.0, 0.0))


def _outlook(
    position: Position, player: Player, coming: means.NextTurn, lacking: Mapping[str, int]
) -> tuple[float, ...]:
    state, worlds = position.state, position.box.worlds
    row, emptiest = state.geography[player.space], max(lacking, key=lacking.__getitem__)

    def filling(reward: Mapping[str, int]) -> int:
        return min(lacking[emptiest], reward.get(emptiest, 0) + reward.get("gold", 0))

    nearest = dict.fromkeys(lacking, kit.FARTHEST)
    for tile, world in worlds.items():
        nearest[world.colour] = min(nearest[world.colour], *map(row.__getitem__, RINGS[tile]))
    return (
        coming.at_dawn,
        min(3, _turns_before(position, player.seat, coming.at_dawn)),
        max([filling(reward) for _, reward, _ in _in_reach(position, player, coming)], default=0),
        fsum([filling(_reward(position, player, space)) / (2 + row[space]) for space in state.cards]),
        sum(lack * nearest[colour] for colour, lack in lacking.items()) / max(1, sum(lacking.values())),
        min(row[DOJO], 6) * (not coming.at_dawn),
        coming.cards.damage[-1][2] * (not coming.at_dawn),
    )


def _turns_before(position: Position, seat: int, at_dawn: bool) -> int:
    """How many turns rivals take before the seat's next."""
    state = position.state
    place, seats = state.order.index(seat), len(state.order)
    if state.phase == "turn" and place >= state.place:
        return place - state.place
    return (seats - state.place) * (state.phase == "turn") + (place + at_dawn) % seats
