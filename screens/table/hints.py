"""Shows a hint at the table: the move at once, and its reasons on request."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from rich.text import Text

from screens import palette
from screens.canvas.paint import GOLD, MUTED
from screens.canvas.words import say
from screens.table.live import Live
from screens.table.overlay import Card
from screens.widgets.scene import Scene
from screens.widgets.text import wrap

if TYPE_CHECKING:
    from rules.bots.advice import Advice, Course

BEST = "✓ Hint"


async def show_hint(live: Live) -> None:
    from rules.bots.advice import advise, margin, whole_move  # The search is slow to import.
    from screens.table.bots import best_lines, detached

    table, game = live.table, live.hot_seat.asking
    table.app.clear_notifications()
    table.app.tell("Thinking…")
    best, *others = live.coach.lines(game) if live.coach.guiding else await best_lines(table.app, game)
    advice = await asyncio.to_thread(advise, detached(game), best, next(iter(others), None))
    table.app.clear_notifications()
    live.game.aid(live.hot_seat.to_act or 0, "hint")
    live.save()
    table.hints = {line.choices[0]: f"({margin(game, best, line)})" for line in others}
    move = table.board.ICONS.spelt(" ".join(advice.best.move.split()))
    table.advice = say(GOLD(f"{BEST}  ", True), move, MUTED("  h again says why."))
    table.cursor.point_at(*whole_move(game, best))
    table.hints = {**table.hints, table.cursor.offers[table.cursor.index].option or "": BEST}
    live.reasons = Card(table, "Why this move?", lambda width: _reasons(table.scene, advice, width), brief="close")
    live.reasons.places = advice.places
    table.mark(advice.places)


def _reasons(scene: Scene[Any, Any], advice: Advice, width: int) -> Sequence[Text]:
    width, lines = min(width, 72), []
    for title, course in (("✓ Best", advice.best), ("  Next best", advice.other)):
        if course is not None:
            lines += [*_course(scene, title, course, width), Text()]
    return [*lines, *wrap(Text(advice.verdict, f"bold {palette.GOLD}"), width)]


def _course(scene: Scene[Any, Any], title: str, course: Course, width: int) -> list[Text]:
    rows = [(title, scene.tint(course.move, "bold"))]
    rows += [("  Your line then", scene.tint(course.opens))] if course.opens else []
    return [
        Text.assemble((f"{'' if at else head:<18}", palette.MUTED), line)
        for head, text in rows
        for at, line in enumerate(wrap(text, width - 18))
    ]
