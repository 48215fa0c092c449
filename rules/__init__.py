"""The games' rules. What this module exports is public; everything beneath it is internal."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from rules.core.components import read_folder
from rules.core.errors import GameError, IllegalMove, SetupError
from rules.core.game import Game
from rules.core.players import Player
from rules.core.setup import Setup
from rules.core.trial import try_out
from rules.registry import ruleset

__all__ = ["Game", "GameError", "IllegalMove", "Player", "SetupError", "new_game"]


def new_game(
    game: str,
    players: Iterable[str | Player],
    seed: int | None = None,
    settings: Mapping[str, str] | None = None,
    *,
    components: str | PathLike[str] | None = None,
    carried: Sequence[str] = (),
) -> Game[Any, Any]:
    """Deals a game. `components` is a folder of your own files; `carried` is what earlier games have earned."""
    rules = ruleset(game)
    if seed is None:
        seed = secrets.randbelow(10**9)
    elif not -(2**63) <= seed < 2**63:
        raise SetupError("The seed is too large: it must fit in 64 bits.")
    setup = Setup(
        rules, players, settings, None if components is None else read_folder(rules, Path(components)), carried
    )
    if setup.components:
        try_out(setup)
    return Game.deal(setup, seed)
