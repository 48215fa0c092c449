"""The levels."""

from math import inf
from random import Random

from rules.bots.beginner import ShortSighted
from rules.bots.clock import timer
from rules.bots.moves import contenders
from rules.bots.planner import planner_of
from rules.bots.rollouts import ENOUGH, race, settle
from rules.bots.root import SearchRoot
from rules.bots.turn import Line, best_by_option, search_turn
from rules.bots.wins import winning_option
from rules.core.errors import EndlessEffect
from rules.core.evaluator import Effort
from rules.core.game import Game
from rules.core.position import B, S

THINK_SECONDS = 1.0


def bot_seed(game: Game[S, B], nonce: int | None = None) -> int:
    """The same at the same point of the same game, so that undo and reloading do not change a bot's mind."""
    chance = game.play.chance
    return Random(f"bot/{chance.seed}/{chance.step}/{len(game.history) if nonce is None else nonce}").getrandbits(48)


def think_hard(
    root: SearchRoot[S, B],
    seed: int,
    seconds: float = THINK_SECONDS,
    deals: int | None = None,
    also: str = "",
    plan: tuple[str, ...] = (),
) -> list[Line]:
    """The best few options, best first. A number of `deals` replaces the clock, and makes it repeatable."""
    seconds = seconds if deals is None else float("inf")
    effort, out_of_time = root.evaluator.hard, timer(seconds)
    lines = contenders(root, seed, timer(seconds * root.evaluator.turn_share), also, plan)
    if len(lines) == 1:
        return lines
    outcomes = race(root, lines, effort, range(seed + 100, seed + 100 + (deals or ENOUGH)), out_of_time, also)
    return best_by_option(settle(lines, [outcomes], effort.prior, seed + 100))


def choose(
    game: Game[S, B], level: str, seconds: float = THINK_SECONDS, nonce: int | None = None, *, longest: float = inf
) -> str:
    """What a bot takes at the game's decision. A game without a history passes its count of choices as `nonce`.

    `hard` keeps to `seconds` on average, and never searches beyond `longest`.
    """
    if game.decision is None:
        raise ValueError("The game is over.")
    options, seed = game.decision.options, bot_seed(game, nonce)
    if len(options) == 1:
        return options[0]
    if level == "random":
        first = seed % len(options)
        rotated = (*options[first:], *options[:first])
        return next((each for each in rotated if not (game.setup.components and _loops(game, each))), rotated[0])
    root = SearchRoot(game)
    if level == "hard":
        planner = planner_of(game, root.seat)
        return planner.choose(root, seconds, lambda limit, plan: think_hard(root, seed, min(limit, longest), plan=plan))
    return winning_option(root) or _without_a_clock(game, level, seed)[0].choices[0]


def _without_a_clock(game: Game[S, B], level: str, seed: int) -> list[Line]:
    evaluator = game.rules.evaluator
    if level == "beginner":
        return search_turn(SearchRoot(game, ShortSighted(game.rules)), evaluator.beginner, seed)
    if level == "easy":
        plain = evaluator.plain or evaluator
        return search_turn(SearchRoot(game, plain), plain.easy, seed)
    evaluator = evaluator.for_normal(game.state)
    crowded = evaluator.crowded if len(game.players) > 2 else None
    return think_briefly(SearchRoot(game, evaluator), crowded or evaluator.normal, seed)


def _loops(game: Game[S, B], option: str) -> bool:
    """Only an owner's own components can."""
    fork = SearchRoot(game).fork(0)
    try:
        fork.choose(option)
    except EndlessEffect:
        return True
    return False


def finalists(root: SearchRoot[S, B], effort: Effort, seed: int, also: str = "") -> list[Line]:
    lines = search_turn(root, effort, seed, also=also)
    # A shared turn's choices can be made in several orders that come to the same thing.
    alike = root.evaluator.shared_turns
    best = [line for at, line in enumerate(lines) if not (alike and at and line.value == lines[at - 1].value)]
    return [line for line in lines if line in best[: root.evaluator.finalists] or line.choices[0] == also]


def think_briefly(root: SearchRoot[S, B], effort: Effort, seed: int, also: str = "") -> list[Line]:
    """As `normal` does. It has no clock, so it always gives the same answer."""
    lines = finalists(root, effort, seed, also)
    if not effort.horizon or len(lines) == 1:
        return lines
    outcomes = race(root, lines, effort, range(seed, seed + effort.deals), lambda: False, also)
    return settle(lines, [outcomes], effort.prior, seed)


def let_bots_play(game: Game[S, B], seconds: float = THINK_SECONDS) -> None:
    """Plays until a human must decide or the game ends."""
    while game.decision is not None and (level := game.players[game.decision.seat].bot) is not None:
        game.choose(choose(game, level, seconds))
