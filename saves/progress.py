"""What has been earned in finished games and is carried into new ones."""

import os

import msgspec

from rules.registry import AnyGame
from saves.disk import SaveError, home, read_text, shown, write_atomically
from saves.locks import lock
from saves.savefile import backup_of

FORMAT = 1


class Versioned(msgspec.Struct):
    format: int


class Progress(Versioned):
    earned: dict[str, list[str]]
    """By game."""


def _read() -> Progress:
    path = home() / "progress.json"
    if not os.path.exists(path):
        return Progress(FORMAT, {})
    for candidate in (path, backup_of(path)):
        try:
            text = read_text(candidate)
            if (found := msgspec.json.decode(text, type=Versioned).format) <= FORMAT:
                return msgspec.json.decode(text, type=Progress)
        except (SaveError, msgspec.DecodeError, RecursionError):
            continue
        raise SaveError(f"{shown(path)} has the newer format {found}. Please upgrade khora-tui.")
    raise SaveError(f"{shown(path)} is damaged. Mend it, or delete it to start earning afresh.")


def carried(game: str) -> list[str]:
    return _read().earned.get(game, [])


def record(game: AnyGame) -> None:
    """Keeps what a finished game earned, provided that a human is among its winners."""
    result = game.result
    if result is None or not result.earned or all(game.players[seat].bot for seat in result.winners):
        return
    path = home() / "progress.json"
    held = lock(path, wait=5)
    try:
        progress = _read()
        progress.earned[game.rules.id] = sorted({*progress.earned.get(game.rules.id, ()), *result.earned})
        data = msgspec.json.format(msgspec.json.encode(progress)) + b"\n"
        write_atomically(path, data)
        write_atomically(backup_of(path), data)
    finally:
        held.release()
