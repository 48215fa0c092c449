"""The end of a step, and of the game."""

from rules.hara.play import report
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Ending, Play, Turn


def end_if_decided(play: Play) -> None:
    """Ends the game if it is won or lost. Called after each complete effect."""
    if (ending := scenario_of(play.state).ending(play)) is not None:
        finish(play, ending)


def finish(play: Play, ending: Ending) -> None:
    clean_up(play)
    play.state.phase, play.state.ending = "over", ending
    play.open_moment = ""
    with play.moment(None, report.ENDING, ending.reason, heading=True):
        pass
    play.end_step()


def clean_up(play: Play) -> None:
    """Cards that were played change zone, and Monsters' wounds close."""
    for player in play.state.players:
        for name in player.used:
            if name in player.board:
                player.board.remove(name)
                player.hand.append(name)
            elif name in player.hand:
                player.hand.remove(name)
                (player.pile if play.box.abilities[name].tier == "ultimate" else player.board).append(name)
        player.used.clear()
    play.state.turn = Turn()
