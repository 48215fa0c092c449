"""The list of saved games."""

import os
import re
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from rules.core.errors import GameError
from rules.core.players import has_controls
from rules.registry import GAMES
from saves.disk import SaveError, backup_of, home, read_text, refuse_device, replace, shown, sync_folder
from saves.document import FORMAT, Head, read_head
from saves.preferences import Preferences
from saves.savefile import SaveFile

REMEMBERED = 30


class SavedGame(NamedTuple):
    path: Path
    changed: datetime
    head: Head | None
    """None if the file cannot be read."""

    @property
    def unfinished(self) -> bool:
        return self.head is not None and self.head.summary.turn is not None

    def columns(self) -> tuple[str, ...]:
        """Name, game, players, round, whose turn and date."""
        name, date, head = shown(self.path.stem), f"{self.changed:%Y-%m-%d %H:%M}", self.head
        if head is None:
            return name, "?", "", "cannot be read", "", date
        players = ", ".join(player.name for player in head.players)
        return name, GAMES[head.game].title, players, head.summary.status, head.summary.turn or "", date


COLUMNS = ("Name", "Game", "Players", "Round", "Turn", "Saved")


def folder() -> Path:
    return home() / "saves"


def fresh_path(game: str) -> Path:
    stem = f"{game}-{datetime.now():%Y-%m-%d}"
    paths = (folder() / f"{stem}{'' if number == 1 else f'-{number}'}.json" for number in count(1))
    return next(path for path in paths if not os.path.exists(path))


def remember(path: Path) -> None:
    if path.parent != Path(os.path.realpath(folder())) and not has_controls(str(path)):
        Preferences.changed(elsewhere=list(dict.fromkeys([str(path), *Preferences.read().elsewhere]))[:REMEMBERED])


def _dated() -> list[tuple[float, Path]]:
    found = []
    for path in {*folder().glob("*.[jJ][sS][oO][nN]"), *map(Path, Preferences.read().elsewhere)}:
        try:
            found.append((path.stat().st_mtime, path))
        except OSError:
            continue
    return sorted(found, reverse=True)


def _glance(changed: float, path: Path) -> SavedGame:
    try:
        head = read_head(read_text(path))
        words = "".join([head.summary.status, head.summary.turn or "", *(player.name for player in head.players)])
        readable = head.format <= FORMAT and head.game in GAMES and len(words) < 500 and not has_controls(words)
    except GameError:
        readable = False
    return SavedGame(path, datetime.fromtimestamp(changed), head if readable else None)


def saved_games() -> list[SavedGame]:
    """Newest first."""
    return [_glance(*each) for each in _dated()]


def last_unfinished() -> SavedGame | None:
    """A damaged file counts, so that continuing it offers its backup instead of quietly opening an older game."""
    games = (_glance(*each) for each in _dated())
    return next(
        (game for game in games if game.unfinished or (game.head is None and backup_of(game.path).exists())), None
    )


def rename(path: Path, name: str) -> Path:
    name = re.sub(r"\.json$", "", name.strip(), flags=re.IGNORECASE)
    if not name or len(name) > 80 or name.startswith(".") or has_controls(name) or re.search(r'[<>:"/\\|?*]', name):
        raise SaveError('A name needs 1 to 80 characters, no leading dot, and none of < > : " / \\ | ? *')
    target = path.with_name(f"{name}.json")
    refuse_device(target)
    with SaveFile(path):
        try:
            if target.exists() and not target.samefile(path):
                raise SaveError(f"There is already a save called {name}.")
            replace(path, target)
            if backup_of(path).exists():
                replace(backup_of(path), backup_of(target))
            else:
                backup_of(target).unlink(missing_ok=True)
            sync_folder(path.parent)
        except OSError as error:
            raise SaveError(f"Cannot rename {shown(path)}: {error.strerror}.") from None
    remember(Path(os.path.realpath(target)))
    return target


def delete(path: Path) -> None:
    with SaveFile(path):
        try:
            path.unlink(missing_ok=True)
            backup_of(path).unlink(missing_ok=True)
        except OSError as error:
            raise SaveError(f"Cannot delete {shown(path)}: {error.strerror}.") from None
