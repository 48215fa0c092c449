"""What has been earned in finished games and is carried into new ones."""

from rules.registry import AnyGame
from saves.stored import StoredFile

_FILE = StoredFile("progress.json", lambda game: list[str], "earned")


def carried(game: str) -> list[str]:
    earned: list[str] = _FILE.read().get(game, [])
    return earned


def record(game: AnyGame) -> None:
    """Keeps what a finished game earned, provided that a human is among its winners."""
    result, name = game.result, game.rules.id
    if result is not None and result.earned and not all(game.players[seat].bot for seat in result.winners):
        _FILE.update(lambda known: {name: sorted({*known.get(name, ()), *result.earned})})
