"""What the coach of a guided game says next, at the screen or in plain text."""

from typing import Any

from rules.core import manual
from rules.core.game import Game
from rules.core.manual import Lesson

TAKE_BACK = "take-back"
"""Kept among a game's lessons once the coach has offered to take a move back, which it does once."""


class Coach:
    def __init__(self, game: Game[Any, Any]) -> None:
        self.game = game
        self._saying = ""
        self._offer: tuple[int, str] = (-1, "")
        """How many choices came before a costly one, and the words about it."""

    def lesson(self) -> Lesson | None:
        """For the decision at hand."""
        made, words = self._offer
        if self.game.lessons is not None and 0 <= made < len(self.game.history):
            self._saying = TAKE_BACK
            return Lesson(text=words)
        self._saying, lesson = next(iter(manual.due_lessons(self.game).items()), ("", None))
        return lesson

    def before_choosing(self, asking: Game[Any, Any], option: str) -> None:
        """What it said has now been read. If it had nothing to say, it weighs the choice."""
        game = self.game
        if game.lessons is None:
            return
        game.lessons, self._offer = [*game.lessons, *filter(None, [self._saying])], (-1, "")
        if TAKE_BACK not in game.lessons and not self._saying:
            from rules.bots.advice import second_thoughts  # The search is slow to import.

            if words := second_thoughts(asking, option):
                self._offer = len(game.history), words
        self._saying = ""

    def after_undo(self) -> None:
        if self._saying == TAKE_BACK and self.game.lessons is not None:
            self.game.lessons = [*self.game.lessons, TAKE_BACK]
        self._offer, self._saying = (-1, ""), ""
