"""Runs an income turn or an advance ahead of time, on a fork, with its choices and rolls left open."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from typing import NamedTuple, TypeVar

from rules.core.chance import Chance, ChanceReached
from rules.core.decision import Decision, Flow
from rules.tapestry.box import ids
from rules.tapestry.box.ids import PASS
from rules.tapestry.box.terms import LAST_INCOME, Question
from rules.tapestry.play import decks, income, notes, reserve, science, tapestries, tracks, turns
from rules.tapestry.play.asking import question
from rules.tapestry.play.automa import automa_turn
from rules.tapestry.state import Play

T = TypeVar("T")
_ORDERS: tuple[Question, ...] = ("ability", "charm", "order", "perform", "release")
_SELF_CONTAINED: tuple[Question, ...] = ("benefit", "conquer", "gain", "move", "tapestry", "upgrade")
"""Left unanswered, these give nothing, and the rule that asked goes on."""


class Open(NamedTuple):
    """A question, or else a roll or draw, on which more depends."""

    decision: Decision | None
    coming: str = ""


class _PastBlindDraws(Chance):
    """Halts at dice and at cards turned up, but not at a draw that counts the same whatever is drawn."""

    __slots__ = ("play",)

    def __init__(self, play: Play) -> None:
        super().__init__(play.chance.seed, play.chance.step)
        self.play = play

    def use(self) -> None:
        coming = self.play.coming
        if coming not in (decks.DRAWS["tile"], decks.DRAWS["card"], tapestries.LAY_FACE_DOWN):
            raise ChanceReached
        if coming == decks.DRAWS["card"]:
            self.play.viewer = None  # The hand now holds a card that the fork made up.


class Loaded(_PastBlindDraws):
    """Its first die shows a chosen face, so that each can be tried in turn."""

    __slots__ = ("face", "rolled")

    def __init__(self, play: Play, face: int) -> None:
        super().__init__(play)
        self.face, self.rolled = face, False

    def use(self) -> None:
        if self.play.coming != science.ROLL or self.rolled:
            super().use()

    def pick(self, items: Sequence[T]) -> T:
        if self.play.coming != science.ROLL or self.rolled:
            raise ChanceReached
        self.rolled = True
        return items[self.face % len(items)]


def _leaving_open(play: Play, rules: Iterable[Flow[object]]) -> list[Open]:
    """Runs each rule as far as it is sure to go."""
    play.chance, found = _PastBlindDraws(play), []
    for rule in rules:
        play.coming = ""
        try:
            with closing(rule), suppress(StopIteration):
                decision = next(rule)
                while True:
                    if question(decision) in _ORDERS:
                        decision = rule.send(decision.options[0])
                        continue
                    found.append(Open(decision))
                    if PASS not in decision.options and question(decision) not in _SELF_CONTAINED:
                        break
                    decision = rule.send(PASS)
        except ChanceReached:
            found.append(Open(None, play.coming or "a roll or a draw"))
    return found


def moving(play: Play, seat: int, move: tracks.Move, *, paid: bool, bare: bool) -> Flow[None]:
    if paid:
        yield from turns.advance(play, seat, move)
    else:
        yield from tracks.move_token(play, seat, move) if bare else tracks.advance(play, seat, move)


def routine(decision: Decision) -> str | None:
    """An answer that changes no score: what to pay or gain, a plain place to build, and no to what is optional."""
    if question(decision) in ("pay", "gain", "building", "landmark"):
        return [option for option in decision.options if ids.kind(option) != "onto"][-1]
    return PASS if PASS in decision.options and not decision.secret else None


def next_income(play: Play, seat: int) -> list[Open]:
    play.state.active, play.state.notes = seat, []
    return _leaving_open(play, turns.income_steps(play, seat))


def _rest_of_last_income(play: Play, seat: int) -> Iterator[Flow[object]]:
    if notes.SCORED not in play.state.notes:
        yield from reserve.releases(play, seat)
        income.score(play, seat)
    yield from turns.last_steps(play, seat)


def final_scoring(play: Play) -> Flow[None]:
    """A player's game ends with income turn 5, so everyone who has not finished takes that now."""
    state = play.state
    if state.phase != "play":
        return
    for seat in sorted(range(len(state.players)), key=lambda seat: seat != state.active):
        player = state.players[seat]
        if player.playing_on:
            continue
        if player.in_play and player.era == LAST_INCOME:
            _leaving_open(play, _rest_of_last_income(play, seat))
        elif player.in_play:
            player.era = LAST_INCOME - 1
            next_income(play, seat)
        elif player.role == "automa" and not player.finished:
            automa_turn.score(play, LAST_INCOME)
    turns.score_the_table(play)
    yield from ()
