"""Going back: undo, and visiting a game's earlier positions."""

from bisect import bisect_right
from collections.abc import Callable
from typing import Generic, NamedTuple

import msgspec

from rules.core.chance import Chance
from rules.core.forecast import Forecaster
from rules.core.game import Game
from rules.core.ledger import bring_forward
from rules.core.past import HistoryBroken, Mark, Past, as_json
from rules.core.play import Play
from rules.core.position import B, PlayerView, S

OLDER_RULES = "This part was saved without its positions, and today's rules play it differently."


class Undo(NamedTuple):
    """A take-back that has not been made yet."""

    choices: int
    seat: int
    """Whose move it is."""
    warning: str
    """Why the table should agree first, if it should."""


def _stored(game: Game[S, B], mark: Mark) -> Play[S, B]:
    state = msgspec.json.decode(mark.position, type=game.rules.state_type)
    return Play(game.setup, state, Chance(mark.checkpoint.seed, mark.checkpoint.step))


def stored_view(game: Game[S, B], mark: Mark, viewer: int | None) -> PlayerView[S, B]:
    """A past position, whose decision has the one option that was taken."""
    decision = msgspec.structs.replace(mark.decision, options=(game.history[mark.made],))
    return Forecaster(game.setup, _stored(game, mark), viewer, began=mark.checkpoint.state).view(decision)


class Record(Generic[S, B]):
    """A game's positions as they were played. A moment is named by how many choices had been made."""

    def __init__(self, game: Game[S, B]) -> None:
        self.game = game
        self.marks = {mark.made: mark for mark in game.marks}
        """For each moment before the last whose position is known."""
        self.why_unknown = OLDER_RULES
        try:
            for mark in game.past.marks(game.checkpoint):
                if mark.made < len(game.history):
                    self.marks.setdefault(mark.made, mark)
        except HistoryBroken as error:
            self.why_unknown = str(error)
        self._known = sorted([*self.marks, len(game.history)])
        self.rounds: list[int] = []
        self.scores: list[list[int]] = []
        """At each moment, in a game whose events do not count its score."""
        for made in range(len(game.history) + 1):
            play = self._play(self.nearest_known(made))
            self.rounds.append(game.rules.round(play.state))
            if not game.rules.keeps_vp:
                self.scores.append(list(game.rules.scores(play)))

    def nearest_known(self, made: int) -> int:
        """The last moment up to this one whose position is known, or else the first of all that is."""
        return self._known[max(0, bisect_right(self._known, made) - 1)]

    def _play(self, made: int) -> Play[S, B]:
        return _stored(self.game, self.marks[made]) if made in self.marks else self.game.play

    def state(self, made: int) -> S:
        return self._play(self.nearest_known(made)).state

    def sight(self, made: int, viewer: int | None) -> PlayerView[S, B]:
        mark = self.marks.get(self.nearest_known(made))
        return self.game.sight(viewer) if mark is None else stored_view(self.game, mark, viewer)

    def at(self, made: int) -> Game[S, B]:
        """A game of its own, played by today's rules from the start of that moment's step. Raises `HistoryBroken`."""
        whole = self.game
        if made == len(whole.history):
            checkpoint, since, depth = whole.checkpoint, len(whole.since), len(whole.past.lines)
        elif mark := self.marks.get(made):
            checkpoint, since, depth = mark.checkpoint, mark.since, mark.depth
        else:
            raise HistoryBroken(self.why_unknown)
        game = Game(whole.setup, whole.checkpoint, recording=True)
        game.history, game.colours = whole.history[: made - since], whole.colours
        game.actors = whole.actors[: max(0, len(whole.actors) - (len(whole.history) - len(game.history)))]
        game.past, game.log[:] = Past(whole.setup, whole.past.lines[:depth]), whole.log
        game.resume(checkpoint, whole.history[made - since : made])
        game.log[:] = [event for event in game.log if event.at <= len(game.history)]
        bring_forward(game)
        return game

    def stands_today(self, made: int) -> bool:
        """Whether today's rules reach this moment's position, and allow the choice that was made in it."""
        if made not in self.marks or (game := self.at(made)).decision is None:
            return False
        same = msgspec.json.decode(as_json(game.state)) == msgspec.json.decode(self.marks[made].position)
        return same and self.game.history[made] in game.decision.options

    def branch(self, made: int) -> Game[S, B]:
        """The same as `at`, to be played on."""
        game = self.at(made)
        game.note("This game branches off from another here.")
        for seat in range(len(game.players)):
            game.aid(seat, "undo")
        return game


def can_step_back(game: Game[S, B]) -> bool:
    """True inside a compound move, when its last part revealed nothing."""
    if game.decision is None or not game.marks:
        return False
    last = game.marks[-1]
    return last.seat == game.decision.seat and not last.revealed


def plan_undo(game: Game[S, B], asker: int | None, *, unasked: Callable[[Mark], bool] | None = None) -> Undo | None:
    """Finds the last move made by a human, which goes with all that the bots did after it.

    `unasked` tells the questions that the table answers by itself, and would only answer again.
    Raises `HistoryBroken` if the known positions end before such a move.
    """
    undone: list[Mark] = []
    earlier = game.earlier()
    for mark in earlier:
        undone.append(mark)
        if game.players[mark.seat].bot is None and not (unasked and unasked(mark)):
            break
    else:
        if len(undone) < len(game.history):
            raise HistoryBroken(f"Undo can go no further back. {OLDER_RULES}")
        return None
    seat = undone[-1].seat
    while undone[-1].since and (before := next(earlier, None)) and before.seat == seat and not before.revealed:
        undone.append(before)
    warning = ""
    if any(mark.revealed for mark in undone):
        warning = game.rules.wording.revealed_since
    elif asker is not None and asker != seat:
        warning = not_yours(game, seat)
    return Undo(len(undone), seat, warning)


def not_yours(game: Game[S, B], seat: int) -> str:
    return f"The last move was {game.setup.names[seat]}'s."


def undo(game: Game[S, B], plan: Undo) -> None:
    game.rewind(plan.choices)
    bring_forward(game)
    if plan.warning:
        why = "" if plan.warning == not_yours(game, plan.seat) else f" {plan.warning}"
        game.note(f"Undo: {game.setup.names[plan.seat]}'s move was taken back.{why}")
