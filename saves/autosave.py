"""Saves after every decision, and keeps the game going when that fails."""

from pathlib import Path

from rules.registry import AnyGame
from saves import library, progress
from saves.disk import SaveError
from saves.savefile import SaveFile


class Autosave:
    def __init__(self, game: AnyGame, file: SaveFile) -> None:
        self.game, self.file = game, file
        self.problem = ""
        library.remember(file.path)

    def save(self) -> str:
        """Gives the problem the first time that it occurs, else nothing."""
        known, self.problem = self.problem, ""
        try:
            self.file.write(self.game)
        except SaveError as error:
            self.problem = str(error)
        return self.record() or (self.problem if self.problem != known else "")

    def record(self) -> str:
        """Keeps what a finished game has earned, and gives the problem if there is one."""
        try:
            progress.record(self.game)
        except SaveError as error:
            return f"The reward could not be kept. {error}"
        return ""

    def move_to(self, path: str) -> None:
        if not path:
            raise SaveError("Type a file name.")
        file = SaveFile.create(Path(path), advice="Choose another name.")
        try:
            file.write(self.game)
        except SaveError:
            file.close()
            raise
        self.file.close()
        self.file, self.problem = file, ""
        library.remember(file.path)
