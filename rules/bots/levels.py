"""The levels."""

import time
from collections.abc import Callable
from random import Random

from rules.bots.beginner import ShortSighted
from rules.bots.rollouts import ENOUGH, race, settle
from rules.bots.root import SearchRoot
from rules.bots.turn import Line, search_turn
from rules.core.errors import EndlessEffect
from rules.core.evaluator import Effort
from rules.core.game import Game
from rules.core.position import B, S

THINK_SECONDS = 1.0


def bot_seed(game: Game[S, B], nonce: int | None = None) -> int:
    """The same at the same point of the same game, so that undo and reloading do not change a bot's mind."""
    chance = game.play.chance
    return Random(f"bot/{chance.seed}/{chance.step}/{len(game.history) if nonce is None else nonce}").getrandbits(48)


def timer(seconds: float) -> Callable[[], bool]:
    deadline = time.monotonic() + seconds
    return lambda: time.monotonic() >= deadline


def finalists(
    root: SearchRoot[S, B], effort: Effort, seed: int, out_of_time: Callable[[], bool], also: str = ""
) -> list[Line]:
    lines = search_turn(root, effort, seed, out_of_time, also)
    # A shared turn's choices can be made in several orders that come to the same thing.
    alike = root.evaluator.shared_turns
    best = [line for at, line in enumerate(lines) if not (alike and at and line.value == lines[at - 1].value)]
    return [line for line in lines if line in best[: root.evaluator.finalists] or line.choices[0] == also]


def think_hard(
    root: SearchRoot[S, B], seed: int, seconds: float = THINK_SECONDS, deals: int | None = None, also: str = ""
) -> list[Line]:
    """The best few options, best first. A number of `deals` replaces the clock, and makes it repeatable."""
    seconds = seconds if deals is None else float("inf")
    effort, out_of_time = root.evaluator.hard, timer(seconds)
    lines = finalists(root, effort, seed, timer(seconds * root.evaluator.turn_share), also)
    if len(lines) == 1:
        return lines
    outcomes = race(root, lines, effort, range(seed + 100, seed + 100 + (deals or ENOUGH)), out_of_time)
    return settle(lines, [outcomes], effort.prior, seed + 100)


def choose(game: Game[S, B], level: str, seconds: float = THINK_SECONDS, nonce: int | None = None) -> str:
    """What a bot takes at the game's decision. A game without a history passes its count of choices as `nonce`."""
    if game.decision is None:
        raise ValueError("The game is over.")
    options, seed = game.decision.options, bot_seed(game, nonce)
    if len(options) == 1:
        return options[0]
    if level == "random":
        first = seed % len(options)
        rotated = (*options[first:], *options[:first])
        return next((each for each in rotated if not (game.setup.components and _loops(game, each))), rotated[0])
    if level == "beginner":
        root = SearchRoot(game, ShortSighted(game.rules))
        return search_turn(root, game.rules.evaluator.beginner, seed)[0].choices[0]
    if level == "easy":
        root = SearchRoot(game, game.rules.evaluator.plain or game.rules.evaluator)
        return search_turn(root, root.evaluator.easy, seed)[0].choices[0]
    root = SearchRoot(game)
    if level == "hard":
        return think_hard(root, seed, seconds)[0].choices[0]
    crowded = root.evaluator.crowded if len(game.players) > 2 else None
    return think_briefly(root, crowded or root.evaluator.normal, seed)[0].choices[0]


def _loops(game: Game[S, B], option: str) -> bool:
    """Only an owner's own components can."""
    fork = SearchRoot(game).fork(0)
    try:
        fork.choose(option)
    except EndlessEffect:
        return True
    return False


def think_briefly(root: SearchRoot[S, B], effort: Effort, seed: int, also: str = "") -> list[Line]:
    """As `normal` does. It has no clock, so it always gives the same answer."""
    lines = finalists(root, effort, seed, lambda: False, also)
    if not effort.horizon or len(lines) == 1:
        return lines
    outcomes = race(root, lines, effort, range(seed, seed + effort.deals), lambda: False)
    return settle(lines, [outcomes], effort.prior, seed)


def let_bots_play(game: Game[S, B], seconds: float = THINK_SECONDS) -> None:
    """Plays until a human must decide or the game ends."""
    while game.decision is not None and (level := game.players[game.decision.seat].bot) is not None:
        game.choose(choose(game, level, seconds))
