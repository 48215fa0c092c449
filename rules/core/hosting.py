"""What the host of an evening can do to a game that is under way."""

from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from rules.core.decision import decline
from rules.core.errors import GameError
from rules.core.events import Event
from rules.core.game import Game
from rules.core.play import StepEnded
from rules.core.players import tidy

ENDED_EARLY = "ended early"
"""The kind of the event that begins an early end, and the mark that the records give the game."""


def rename(game: Game[Any, Any], seat: int, name: str) -> None:
    """The seat's own lines in the log take the new name too. Raises `SetupError` for a name that cannot be used."""
    old = game.setup.names[seat]
    game.setup.rename(seat, tidy(name))
    game.play.names, new = game.setup.names, game.setup.names[seat]
    if new != old:
        game.log[:] = [
            replace(event, text=new + event.text[len(old) :])
            if event.seat == seat and event.text.startswith(f"{old} ")
            else event
            for event in game.log
        ]
        game.note(f"{old} is now called {new}.")


def end_early(game: Game[Any, Any]) -> None:
    """Scores the game as it stands. `play_on` takes that back."""
    if game.decision is None:
        raise GameError("The game is over.")
    game.log.append(Event(len(game.history), "The game is ended early, and scored as it stands.", kind=ENDED_EARLY))
    score_as_it_stands(game)


def score_as_it_stands(game: Game[Any, Any]) -> None:
    play = game.play
    play.at, play.open_moment = len(game.history), ""
    with suppress(StopIteration, StepEnded):
        flow = game.rules.final_scoring(play)
        decision = next(flow)
        while True:
            decision = flow.send(decline(decision) or decision.options[0])
    play.ended_early, game.decision = True, None


def play_on(game: Game[Any, Any]) -> None:
    """Takes back an early end."""
    ending = max((at for at, event in enumerate(game.log) if event.kind == ENDED_EARLY), default=len(game.log))
    game.log[ending:] = [event for event in game.log[ending:] if event.lasting]
    since, early = game.since[:], dict(game.early)
    if since:
        del game.history[-len(since) :], game.actors[-len(since) :]
    game.resume(game.checkpoint, since)
    game.early = early
