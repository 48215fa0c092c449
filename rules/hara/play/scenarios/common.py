"""What several scenarios do alike."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from rules.core.decision import Flow
from rules.hara.box import ids
from rules.hara.box.geography import RINGS
from rules.hara.box.named import DARK_RIFT
from rules.hara.box.terms import COLOURS, DOJO, WORLDS
from rules.hara.play import corrupted, figures, gains, movement, report, stocks
from rules.hara.play.pieces import playing_as, space_name, spare_ids, take_off, total_energy
from rules.hara.play.scenario import Contest, Gauge, add_doom, dark_rifts, won_by
from rules.hara.state import Ending, Figure, Play, Player, Position, State

Roll = Callable[[Play], Flow[None]]


def acts_again(foe: str | int) -> Roll:
    """An extra Activation for a Corrupted, named by its id or by its place among the scenario's."""
    return lambda play: corrupted.activate(play, foe if isinstance(foe, str) else play.state.foes[foe])


def all_gain(**amounts: int) -> Roll:
    def roll(play: Play) -> Flow[None]:
        for player in play.state.in_order():
            yield from gains.gain_all(play, player, amounts, report.ROLL)

    return roll


def all_mix(amount: int, *, gold: bool = False) -> Roll:
    def roll(play: Play) -> Flow[None]:
        for player in play.state.in_order():
            yield from gains.allot(play, player, amount, stocks.RESTORATIVES + (COLOURS if gold else ()), report.ROLL)

    return roll


def all_move(steps: int) -> Roll:
    def roll(play: Play) -> Flow[None]:
        for player in play.state.in_order():
            yield from movement.move(play, player.seat, player, steps)

    return roll


def start_on(play: Play, player: Player, space: str) -> None:
    player.space = space
    play.move(player.seat, "start", "starts on {}", space_name(play, space), places=report.at(space))


def one_against_all(play: Play, champion: str) -> None:
    """The lone champion is side 0."""
    lone = playing_as(play.state, champion)
    for player in play.state.players:
        player.side = int(player is not lone)


def scatter_dark_rifts(play: Play, count: int = 1) -> Figure | None:
    """Each on a random space that has none, while the supply lasts. Gives the last one."""
    rift = None
    for _ in range(min(count, len(spare_ids(play, DARK_RIFT)))):
        rift = figures.spawn(play, DARK_RIFT, figures.random_space_for(play, DARK_RIFT))
    return rift


def on_every_third_space(play: Play, kind: str) -> None:
    for world in WORLDS:
        figures.spawn(play, kind, RINGS[world][2])


def creep(play: Play, steps: int = 1, rifts: Sequence[Figure] = ()) -> None:
    """Dark Rifts move towards the Dojo, and each that is then on it becomes Doom."""
    state = play.state
    for rift in rifts or dark_rifts(state):
        rift.space = state.geography.towards(rift.space, DOJO, steps)
        if play.logging:
            where = space_name(play, rift.space)
            play.detail(None, "creep", "A Dark Rift moves to {}", where, places=report.at(rift.space))
        swallow(play, rift)


def swallow(play: Play, rift: Figure | None) -> None:
    if rift is not None and rift.space == DOJO:
        take_off(play.state, rift)
        play.deed(None, "swallow", "A Dark Rift reaches the Dojo", places=report.at(DOJO))
        add_doom(play)


def energy_gauge(position: Position, players: Sequence[Player], label: str = "Energy") -> Gauge:
    return Gauge(label, sum(map(total_energy, players)), 3 * position.box.figures.most_energy * len(players))


class TeamFight(Contest, adds_hooks=True):
    """Equal teams race for points. Side 0 counts with Scenario tokens, and side 1 with Doom counters."""

    form = "teams"
    unit = "team's points"
    points_to_win: int

    def points(self, state: State, side: int) -> int:
        return state.doom if side else state.tally

    def award(self, play: Play, side: int, points: int = 1) -> None:
        state = play.state
        state.tally, state.doom = state.tally + points * (1 - side), state.doom + points * side
        total = self.points(state, side)
        text = f"The {self.side_names[side]} score {points}, and have {total}"
        play.deed(None, "points", text, places=(ids.place("goal"),), facts=(side, points, total))

    def victory(self, position: Position, side: int) -> str:
        reached = self.points(position.state, side) >= self.points_to_win
        return f"The {self.side_names[side]} were first to {self.points_to_win} points." if reached else ""

    def at_deadline(self, position: Position) -> Ending:
        state = position.state
        if state.tally == state.doom:
            return Ending([], f"The teams were level at {self.deadline}, so the game is drawn.")
        side = int(state.doom > state.tally)
        return won_by(state, side, f"The {self.side_names[side]} were ahead at {self.deadline}.")

    def gauges(self, position: Position) -> Iterable[Gauge]:
        names = enumerate(self.side_names)
        return [Gauge(name, self.points(position.state, side), self.points_to_win) for side, name in names]

    def score(self, player: Player, state: State) -> dict[str, int]:
        return {"Team's points": self.points(state, player.side)}
