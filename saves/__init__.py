"""Saved games. What this module exports is public; everything beneath it is internal."""

from os import PathLike
from pathlib import Path
from typing import Any

from rules import Game
from saves.disk import SaveError
from saves.savefile import SaveFile, read_game

__all__ = ["SaveError", "load", "save"]


def save(game: Game[Any, Any], path: str | PathLike[str]) -> None:
    """Writes the game atomically, replacing any file at the path."""
    with SaveFile(Path(path)) as file:
        file.write(game)


def load(path: str | PathLike[str]) -> Game[Any, Any]:
    return read_game(Path(path))
