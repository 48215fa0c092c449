"""Scenario 14."""

from rules.core.decision import Flow
from rules.hara.play import figures
from rules.hara.play.scenario import RollLine, Scenario
from rules.hara.play.scenarios import common
from rules.hara.state import Play, State

ARRIVAL = 5


class Twilight(Scenario):
    title = "Twilight On Hara"
    chosen_foes, has_heroic = 3, True
    arrival = ARRIVAL
    defeats_bring_doom = True
    story = "As the Void frays Hara's edges, three of the Corrupted agree to pull together."
    goal = "Defeat all three Corrupted."
    loss = "Doom reaches twice the number of players."
    dooms = "Each champion's defeat adds 1."
    rules = (
        "You choose three Corrupted. In a heroic game, one of them is Ame.",
        "They arrive as a team at Dawn of Day 3, each with one Resilience token fewer than usual, but at least one.",
        "No cards spawn from then on.",
    )
    rolls = (
        RollLine(1, 1, "The first Corrupted acts again", common.acts_again(0)),
        RollLine(2, 2, "The second Corrupted acts again", common.acts_again(1)),
        RollLine(3, 3, "The third Corrupted acts again", common.acts_again(2)),
        RollLine(4, 6, "Everyone gains 3 in any mix of Health, Spirit and Gold", common.all_mix(3, gold=True)),
    )

    def spawns(self, state: State) -> bool:
        return state.round <= ARRIVAL

    def open_round(self, play: Play) -> Flow[None]:
        state = play.state
        if state.round < ARRIVAL:
            yield from super().open_round(play)
        else:
            for foe in state.foes:
                figures.arrive(play, foe, resilience=max(1, len(state.players) - 1))

    def doom_limit(self, state: State) -> int:
        return 2 * len(state.players)
