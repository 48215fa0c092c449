"""Scenario 10."""

from collections.abc import Iterable

from rules.core.decision import Flow
from rules.hara.box.named import DARK_RIFT, FLU, GLOBLIN, GUBRIOUS, THEL
from rules.hara.play import corrupted, figures, inventory, report
from rules.hara.play.pieces import of_kind, take_off
from rules.hara.play.scenario import Gauge, RollLine, Scenario, dark_rifts
from rules.hara.play.scenarios.common import acts_again, all_gain, on_every_third_space, scatter_dark_rifts
from rules.hara.state import Figure, Play, Player, Position, Source, State

RIFTS = 6
ARRIVAL = 4


def _swarm(play: Play) -> Flow[None]:
    yield from corrupted.advance_minions(play, of_kind(play.state, GLOBLIN), 1, players_only=True)
    yield from corrupted.minions_strike(play, of_kind(play.state, GLOBLIN), 1, 0)


class MorbidCuriosity(Scenario):
    title = "Morbid Curiosity"
    seats = range(2, 7)
    hero, reward = THEL, "the-kiss-of-death"
    foes, arrival = (GUBRIOUS,), ARRIVAL
    last_round = 11
    defeats_bring_doom = True
    dark_rift_rating = 8
    story = "Thel wishes to know all about death, and the answer comes carrying a sword."
    goal = "Take Flu from Gubrious, close six Dark Rifts with it, and then defeat him."
    loss = "Doom reaches the number of players + 1."
    dooms = "Each champion's defeat adds 1."
    rules = (
        "Gubrious arrives at Dusk of Day 2. When Flu is first taken, a Dark Rift opens on space 3 of each World.",
        "Only Flu's holder can close one: a roll-first challenge of 8, whose failure deals 2.",
        "If he gets Flu back the open Dark Rifts vanish, to return on random spaces when it is taken again.",
        "Defeated before all six are closed, he returns on a random space with one Resilience token.",
    )
    rolls = (
        RollLine(1, 2, "Gubrious acts again", acts_again(GUBRIOUS)),
        RollLine(3, 4, "Each Globlin moves 1 towards the nearest player, then deals 1 on its space", _swarm),
        RollLine(5, 6, "Everyone gains 1 Health, 1 Spirit and 1 Gold", all_gain(health=1, spirit=1, gold=1)),
    )

    def open_round(self, play: Play) -> Flow[None]:
        if play.state.round == ARRIVAL:
            figures.arrive(play, GUBRIOUS)
        return super().open_round(play)

    def doom_limit(self, state: State) -> int:
        return len(state.players) + 1

    def gauges(self, position: Position) -> Iterable[Gauge]:
        yield Gauge("Closed", position.state.tally, RIFTS)

    def item_gained(self, play: Play, player: Player, item: str) -> Flow[None]:
        state = play.state
        if item == FLU and not state.unsealed:
            state.unsealed = True
            report.turning_point(play, "flu", "Flu is taken, and six Dark Rifts open")
            on_every_third_space(play, DARK_RIFT)
        elif item == FLU and not dark_rifts(state):
            scatter_dark_rifts(play, RIFTS - state.tally)
        yield from ()

    def item_reclaimed(self, play: Play) -> None:
        report.turning_point(play, "reclaimed", "Gubrious has Flu again")
        for rift in dark_rifts(play.state):
            take_off(play.state, rift)
            play.deed(None, "vanish", "A Dark Rift vanishes", places=report.at(rift.space))

    def may_close_dark_rifts(self, position: Position, player: Player) -> bool:
        return inventory.held(player, FLU) is not None

    def count_dark_rift(self, play: Play) -> None:
        play.state.tally += 1
        if play.state.tally == RIFTS:
            report.turning_point(play, "sealed", "All six Dark Rifts are closed: Gubrious can be defeated for good")

    def figure_defeated(self, play: Play, figure: Figure, source: Source) -> None:
        if figure.kind == GUBRIOUS and play.state.tally < RIFTS:
            play.state.fallen.clear()
            report.turning_point(play, "returns", "Gubrious returns, as not all six Dark Rifts are closed")
            figures.arrive(play, GUBRIOUS, resilience=1)
