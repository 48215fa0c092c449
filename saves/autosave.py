"""Saves after every decision, and keeps the game going when that fails."""

from contextlib import suppress
from operator import call
from pathlib import Path
from threading import RLock

from rules.core.english import joined
from rules.registry import AnyGame
from saves import library, progress, records
from saves.disk import SaveError, refuse_device
from saves.savefile import Later, SaveFile


def record_ending(game: AnyGame) -> str:
    """Keeps a finished game's record and rewards, and gives any problem. Doing it twice changes nothing."""
    problems = []
    for what, keep in (("reward", progress.record), ("record", records.record)):
        try:
            keep(game)
        except SaveError as error:
            problems.append(f"The {what} could not be kept. {error}")
    return " ".join(problems)


class Autosave:
    def __init__(self, game: AnyGame, file: SaveFile) -> None:
        self.game, self.file = game, file
        self.problem = ""
        self._writing = RLock()
        """On Windows a rescue may come from another thread."""
        library.remember(file.path)

    def save(self, later: Later = call) -> str:
        """Gives the problem the first time that it occurs, else nothing."""
        with self._writing:
            known, self.problem = self.problem, ""
            try:
                self.file.write(self.game, later)
            except SaveError as error:
                self.problem = str(error)
        return joined(self.problem if self.problem != known else "", self.record(), by=" ")

    def record(self) -> str:
        return record_ending(self.game)

    def rescue(self) -> None:
        """For when nobody can be asked: tries the file once more, and then a new one in the data folder."""
        with self._writing:
            if self.problem:
                self.save()
            if self.problem:
                with suppress(SaveError):
                    self.move_to(str(library.fresh_path(self.game.rules.id)))

    def move_to(self, path: str) -> None:
        if not path:
            raise SaveError("Type a file name.")
        refuse_device(Path(path))
        file = SaveFile.create(Path(path), advice="Choose another name.")
        try:
            file.write(self.game)
        except SaveError:
            file.close()
            raise
        self.file.close()
        self.file, self.problem = file, ""
        library.remember(file.path)
