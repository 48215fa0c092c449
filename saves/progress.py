"""What has been earned in finished games and is carried into new ones."""

from rules.registry import AnyGame
from saves import lasting
from saves.disk import home
from saves.locks import updating

FORMAT = 1


class Progress(lasting.Versioned):
    earned: dict[str, list[str]]
    """By game."""


def _read() -> Progress:
    advice = "Mend it, or delete it: opening a won game earns its reward again."
    return lasting.read(home() / "progress.json", Progress(FORMAT, {}), advice)


def carried(game: str) -> list[str]:
    return _read().earned.get(game, [])


def record(game: AnyGame) -> None:
    """Keeps what a finished game earned, provided that a human is among its winners."""
    result = game.result
    if result is None or not result.earned or all(game.players[seat].bot for seat in result.winners):
        return
    with updating(path := home() / "progress.json"):
        progress = _read()
        known = progress.earned.get(game.rules.id, [])
        if not {*result.earned} <= {*known}:
            progress.earned[game.rules.id] = sorted({*known, *result.earned})
            lasting.write(path, progress)
