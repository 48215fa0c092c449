"""Tries custom components in a few random games, so that a mistake shows before anyone sits down."""

from random import Random

from rules.core.errors import DataError, EndlessEffect, SetupError, quoted
from rules.core.game import Game
from rules.core.position import B, S
from rules.core.setup import Setup

GAMES = 6
MAX_DECISIONS = 50_000


def deal_checked(setup: Setup[S, B], seed: int | None) -> Game[S, B]:
    if seed is None:
        seed = Random().randrange(10**9)
    elif not -(2**63) <= seed < 2**63:
        raise SetupError("The seed is too large: it must fit in 64 bits.")
    if setup.components:
        _try_out(setup)
    return Game.deal(setup, seed)


def _try_out(setup: Setup[S, B]) -> None:
    files = ", ".join(setup.components)
    for seed in range(GAMES):
        try:
            _play(setup, seed)
        except EndlessEffect:
            raise DataError(f"{files}: an effect repeats without end in a trial game.") from None
        except Exception as error:
            raise DataError(f"{files}: a trial game cannot be played with these figures ({quoted(error)}).") from error


def _play(setup: Setup[S, B], seed: int) -> None:
    game, random = Game.deal(setup, seed, recording=False), Random(seed)
    for _ in range(MAX_DECISIONS):
        if game.decision is None:
            setup.rules.check(game.play)
            return
        game.choose(random.choice(game.decision.options))
    raise EndlessEffect
