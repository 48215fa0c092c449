"""What has been earned in finished games and is carried into new ones."""

from rules.registry import AnyGame
from saves.stored import StoredFile

_FILE = StoredFile("progress.json", lambda game: list[str], "earned")


def carried(game: str) -> list[str]:
    earned: list[str] = _FILE.read().get(game, [])
    return earned


def record(game: AnyGame) -> None:
    """Keeps what a finished game earned, if a human is among its winners or, with no winner, among its players."""
    result, name = game.result, game.rules.id
    if result is None or not result.earned:
        return
    if not all(game.players[seat].bot for seat in result.winners or range(len(game.players))):
        _FILE.update(lambda known: {name: sorted({*known.get(name, ()), *result.earned})})
