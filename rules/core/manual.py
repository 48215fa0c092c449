"""A game's manual, index and lessons."""

import re
from collections.abc import Iterable
from functools import cache

import msgspec

from rules.core.components import Component
from rules.core.game import Game
from rules.core.players import plain_word
from rules.core.position import B, S
from rules.core.ruleset import Ruleset
from rules.core.wording import Article

MANUAL = "Manual"


class Lesson(Component, frozen=True):
    text: str
    cues: tuple[str, ...] = ()
    """Given the first time that any of these holds; with none, at the start."""
    panel: str = ""
    """What it points at: a `zone:` of the board, which is dimmed until then, or a `spot:`, which is not."""


@cache
def chapters(rules: Ruleset[S, B]) -> list[Article]:
    """The manual, cut at its first- and second-level headings. The text is Markdown."""
    _, *parts = re.split(r"^##? (.+)\n", (rules.folder / "words" / "manual.md").read_text("utf-8"), flags=re.MULTILINE)
    return [Article(MANUAL, name, text.strip()) for name, text in zip(parts[::2], parts[1::2], strict=True)]


def search(articles: Iterable[Article], words: str) -> list[Article]:
    """The articles that have every word, those named for the words first."""
    wanted = plain_word(words).split()

    def has_all(text: str) -> bool:
        plain = plain_word(text)
        return all(word in plain for word in wanted)

    found = [article for article in articles if has_all(f"{article.group} {article.name} {article.text}")]
    return sorted(found, key=lambda article: (plain_word(article.name).split() != wanted, not has_all(article.name)))


@cache
def lessons(rules: Ruleset[S, B]) -> dict[str, Lesson]:
    return msgspec.toml.decode((rules.folder / "words" / "coach.toml").read_bytes(), type=dict[str, Lesson])


def due_lessons(game: Game[S, B]) -> dict[str, Lesson]:
    """What the coach has yet to say about the decision at hand."""
    if game.lessons is None or game.decision is None:
        return {}
    cues = set(game.rules.wording.cues(game.sight(game.decision.seat), game.decision))
    unheard = ((name, lesson) for name, lesson in lessons(game.rules).items() if name not in game.lessons)
    return {name: lesson for name, lesson in unheard if not lesson.cues or cues.intersection(lesson.cues)}
