"""Versus Arena."""

from rules.core.decision import Flow
from rules.core.english import listed
from rules.hara.box.terms import DOJO
from rules.hara.play import report
from rules.hara.play.pieces import is_full, total_energy
from rules.hara.play.scenario import Scenario
from rules.hara.state import Ending, Play, Player, Position


class Arena(Scenario):
    title = "Versus Arena"
    form = "all against all"
    story = "The champions race to gather Hara's loose energy, and the winner is granted a wish."
    goal = "Be first to stand on the Dojo with all three energy tracks full."
    loss = "After Day 6 the most energy wins, unless you play alone."

    def form_sides(self, play: Play) -> Flow[None]:
        for player in play.state.players:
            player.side = player.seat
        yield from ()

    def energy_gained(self, play: Play, player: Player) -> None:
        if play.logging and player.space != DOJO and is_full(play, player):
            report.turning_point(play, "full", f"{play.names[player.seat]} has every track full, and needs the Dojo")

    def ending(self, position: Position) -> Ending | None:
        home = [each.seat for each in position.state.players if each.space == DOJO and is_full(position, each)]
        if not home:
            return None
        return Ending(home, f"{listed(position.names[seat] for seat in home)} reached the Dojo with every track full.")

    def at_deadline(self, position: Position) -> Ending:
        players, most = position.state.players, position.box.figures.most_energy
        if len(players) == 1:
            return super().at_deadline(position)

        def standing(player: Player) -> tuple[int, int, int]:
            return total_energy(player), sum(energy == most for energy in player.energy.values()), player.health

        best, second = sorted(map(standing, players), reverse=True)[:2]
        tie = "" if best[0] > second[0] else " A tie goes to more full tracks, then to more Health."
        winners = [player.seat for player in players if standing(player) == best]
        return Ending(winners, f"Day 6 ended, so the most energy wins.{tie}")
