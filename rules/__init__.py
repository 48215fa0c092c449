"""The games' rules. What this module exports is public; everything beneath it is internal."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from rules.core.components import read_folder
from rules.core.errors import GameError, IllegalMove, SetupError
from rules.core.game import Game
from rules.core.players import Player
from rules.core.setup import Setup, with_edition
from rules.core.trial import deal_checked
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
    folder = None if components is None else read_folder(rules, Path(components))
    settings = with_edition(rules, settings or {}, seed, folder)
    return deal_checked(Setup(rules, players, settings, folder.files if folder else None, carried), seed)
