"""Asks the bots without holding up the screen."""

import asyncio
import threading

from rules.bots import levels
from rules.bots.turn import Line
from rules.registry import AnyGame
from screens.shell import Shell


def detached(game: AnyGame) -> AnyGame:
    """A copy that an undo cannot change under a thinking bot."""
    copy = game.copy()
    copy.history = game.history[:]
    return copy


async def best_lines(app: Shell, game: AnyGame) -> list[Line]:
    cancelled = threading.Event()
    try:
        return await asyncio.to_thread(app.search_pool.think, detached(game), levels.THINK_SECONDS, cancelled.is_set)
    finally:
        cancelled.set()


async def bot_choice(app: Shell, game: AnyGame, level: str) -> str:
    if level == "hard" and game.decision is not None and len(game.decision.options) > 1:
        return (await best_lines(app, game))[0].choices[0]
    return await asyncio.to_thread(levels.choose, detached(game), level)
