"""The games' rules. What this module exports is public; everything beneath it is internal."""

import math
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from rules.core.components import read_folder
from rules.core.errors import GameError, IllegalMove, SetupError
from rules.core.game import Game
from rules.core.players import Player, as_typed, read_level
from rules.core.setup import Setup, with_edition
from rules.core.trial import deal_checked
from rules.registry import ruleset

__all__ = ["Game", "GameError", "IllegalMove", "Player", "SetupError", "bot_move", "new_game"]


def new_game(
    game: str,
    players: Iterable[str | Player],
    seed: int | None = None,
    settings: Mapping[str, str] | None = None,
    *,
    components: str | PathLike[str] | None = None,
    carried: Sequence[str] = (),
    head_starts: Mapping[int, int] | None = None,
) -> Game[Any, Any]:
    """Deals a game. `components` is a folder of your own files; `carried` is what earlier games have earned.

    `head_starts` gives seats points to begin with.
    """
    rules = ruleset(game)
    folder = None if components is None else read_folder(rules, Path(components))
    settings = with_edition(rules, settings or {}, folder)
    return deal_checked(
        Setup(rules, as_typed(players), settings, folder.files if folder else None, carried, head_starts), seed
    )


def bot_move(game: Game[Any, Any], level: str, seconds: float = 1.0) -> str:
    """The option that a bot of this level would take now. The game is unchanged. Only `hard` heeds `seconds`."""
    from rules.bots import levels  # The search is slow to import.

    if not 0 < seconds < math.inf:
        raise SetupError("A bot's time to think must be a positive number of seconds.")
    if game.decision is None:
        raise IllegalMove("The game is over.")
    return levels.choose(game, read_level(level), seconds, longest=seconds)
