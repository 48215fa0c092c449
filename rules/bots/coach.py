"""The guide of a first game: where it starts, what it says next, and the move that it suggests."""

from typing import TYPE_CHECKING, Any, NamedTuple

from rules.core import manual
from rules.core.game import Game
from rules.core.manual import Lesson

if TYPE_CHECKING:  # The search is slow to import, and only a guided game needs it.
    from rules.bots.turn import Line

TAKE_BACK = "take-back"
"""Kept among a game's lessons once the guide has offered to take a move back, which it does once."""
OPENING = 8
"""How many lessons are given before every part of the board is lit."""


def begin_guided(game: Game[Any, Any]) -> None:
    """Makes the set-up's choices for everyone, and plays on to the first seat's first real move."""
    from rules.bots.levels import choose

    while (decision := game.decision) is not None and (decision.seat or not game.rules.is_set_up(game.state)):
        game.choose(choose(game, "easy"))
    game.lessons = []


class Suggestion(NamedTuple):
    options: tuple[str, ...]
    """Those of a whole move."""
    reason: str
    """To follow the word "suggested"."""


class Coach:
    def __init__(self, game: Game[Any, Any]) -> None:
        self.game = game
        self._saying = ""
        self._offer: tuple[int, str] = (-1, "")
        """How many choices came before a costly one, and the words about it."""

    @property
    def guiding(self) -> bool:
        return self.game.lessons is not None

    def lines(self, asking: Game[Any, Any], also: str = "") -> "list[Line]":
        """Best first. The suggestion, the hint and the second thoughts of a guided game all come from this search."""
        from rules.bots.levels import bot_seed, think_briefly
        from rules.bots.moves import spelt_out
        from rules.bots.root import SearchRoot

        # Not the expert, whose network gives no reasons.
        root = SearchRoot(asking, asking.rules.evaluator.for_hard(asking.state))
        lines = think_briefly(root, asking.rules.evaluator.normal, bot_seed(asking), also)
        return [spelt_out(root, line) for line in lines]

    def suggestion(self, asking: Game[Any, Any]) -> Suggestion | None:
        if not self.guiding:
            return None
        from rules.bots.advice import brief_reason, whole_move

        lines = self.lines(asking)
        return Suggestion(whole_move(asking, lines[0]), brief_reason(asking, lines))

    def lesson(self) -> Lesson | None:
        """For the decision at hand."""
        made, words = self._offer
        if self.guiding and 0 <= made < len(self.game.history):
            self._saying = TAKE_BACK
            return Lesson(text=words)
        self._saying, lesson = next(iter(manual.due_lessons(self.game).items()), ("", None))
        return lesson

    def unlit(self) -> frozenset[str]:
        """The zones of the board that no lesson has yet come to."""
        if self.game.lessons is None or len(self.game.lessons) >= OPENING:
            return frozenset()
        lessons, heard = manual.lessons(self.game.rules), {*self.game.lessons, self._saying}
        lit = {lesson.panel for name, lesson in lessons.items() if name in heard}
        return frozenset(lesson.panel for lesson in lessons.values()) - lit - {""}

    def before_choosing(self, asking: Game[Any, Any], option: str) -> None:
        """What it said has now been read. If it had nothing to say, it weighs the choice."""
        game = self.game
        if game.lessons is None:
            return
        game.lessons, self._offer = [*game.lessons, *filter(None, [self._saying])], (-1, "")
        if TAKE_BACK not in game.lessons and not self._saying and (words := self._second_thoughts(asking, option)):
            self._offer = len(game.history), words
        self._saying = ""

    def _second_thoughts(self, asking: Game[Any, Any], taken: str) -> str:
        from rules.bots.advice import label
        from rules.bots.turn import ENDLESS

        if (suggested := self.lines(asking)[0].choices[0]) == taken:
            return ""
        values = {line.choices[0]: line.value for line in self.lines(asking, taken)}
        if not asking.rules.evaluator.costly <= values.get(suggested, ENDLESS) - values[taken] < -ENDLESS / 2:
            return ""
        played, better = label(asking, taken), label(asking, suggested)
        return f'"{played}" looks costly beside "{better}". You may undo it and try again.'

    def after_undo(self) -> None:
        if self._saying == TAKE_BACK and self.game.lessons is not None:
            self.game.lessons = [*self.game.lessons, TAKE_BACK]
        self._offer, self._saying = (-1, ""), ""
