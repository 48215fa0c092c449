"""Going back: undo, and playing a game's history again."""

from collections.abc import Iterator
from typing import Generic, NamedTuple

from rules.core.errors import GameError
from rules.core.game import Game
from rules.core.position import B, S


class HistoryBroken(GameError):
    """The history no longer leads to the saved position."""


class Undo(NamedTuple):
    """A take-back that has not been made yet."""

    choices: int
    seat: int
    """Whose move it is."""
    warning: str
    """Why the table should agree first, if it should."""


def replayed(game: Game[S, B]) -> Iterator[Game[S, B]]:
    """One new game, yielded as it is dealt and again after each choice in the history."""
    again = Game.deal(game.setup, game.checkpoint.seed, corrected_from=game.checkpoint.corrected_from)
    yield again
    for number, option in enumerate(game.history, 1):
        if again.decision is None or option not in again.decision.options:
            raise HistoryBroken(f"Choice {number} of this game is not legal under today's rules.")
        again.choose(option)
        yield again
    if again.state != game.state:
        raise HistoryBroken("Under today's rules, this game's choices lead to a different position.")


class Record(Generic[S, B]):
    """A game played through again, so that any of its moments can be visited. Raises `HistoryBroken`."""

    def __init__(self, game: Game[S, B]) -> None:
        self.rounds: list[int] = []
        self.scores: list[list[int]] = []
        """After each number of choices, in a game whose events do not count its score."""
        rules = game.rules
        for again in replayed(game):
            self.rounds.append(rules.round(again.state))
            if not rules.keeps_vp:
                self.scores.append(list(rules.scores(again.play)))
        self.whole = again

    def at(self, made: int) -> Game[S, B]:
        """A game of its own, after so many choices."""
        whole = self.whole
        checkpoint, since = whole.marks[made][:2] if made < len(whole.marks) else (whole.checkpoint, len(whole.since))
        firsts = tuple(min(first, checkpoint.step + 1) for first in checkpoint.corrected_from)
        game = Game(whole.setup, checkpoint._replace(corrected_from=firsts), recording=True)
        for option in whole.history[made - since : made]:
            game.choose(option)
        game.history, game.marks = whole.history[:made], whole.marks[:made]
        game.actors, game.colours = whole.actors[:made], whole.colours
        game.log[:] = [entry for entry in whole.log if entry.at <= made]
        return game

    def branch(self, made: int) -> Game[S, B]:
        """The same, to be played on."""
        game = self.at(made)
        game.note("This game branches off from another here.")
        for seat in range(len(game.players)):
            game.aid(seat, "undo")
        return game


def _recall(game: Game[S, B]) -> None:
    """Recovers the marks that a loaded game lacks. Where that fails, undo stops at the checkpoint."""
    if len(game.marks) < len(game.history):
        try:
            *_, again = replayed(game)
        except HistoryBroken:
            return
        game.marks, game.actors = again.marks, again.actors


def can_step_back(game: Game[S, B]) -> bool:
    """True inside a compound move, when its last part revealed nothing."""
    if game.decision is None or not game.marks or not game.since:
        return False
    last = game.marks[-1]
    return last.seat == game.decision.seat and not last.revealed


def plan_undo(game: Game[S, B], asker: int | None, *, past_forced: bool = False) -> Undo | None:
    """Finds the last move made by a human, which goes with all that the bots did after it.

    `past_forced` is for a table that answers one-answer questions itself, and would only answer them again.
    """
    _recall(game)
    marks = game.marks
    humans = (at for at in reversed(range(len(marks))) if game.players[marks[at].seat].bot is None)
    start = next((at for at in humans if not (past_forced and marks[at].forced)), None)
    if start is None:
        return None
    seat = marks[start].seat
    while start and marks[start].since and marks[start - 1].seat == seat and not marks[start - 1].revealed:
        start -= 1
    warning = ""
    if any(mark.revealed for mark in marks[start:]):
        warning = "Dice have been rolled or hidden things seen since then."
    elif asker is not None and asker != seat:
        warning = not_yours(game, seat)
    return Undo(len(marks) - start, seat, warning)


def not_yours(game: Game[S, B], seat: int) -> str:
    return f"That move is {game.setup.names[seat]}'s."


def undo(game: Game[S, B], plan: Undo) -> None:
    game.rewind(plan.choices)
    if plan.warning:
        game.note(f"Undo: {game.setup.names[plan.seat]}'s move was taken back. {plan.warning}")
