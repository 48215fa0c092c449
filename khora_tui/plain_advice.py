"""Hints and reviews as lines of text."""

from collections.abc import Sequence

from rules.bots import levels
from rules.bots import review as reviews
from rules.bots.advice import advise
from rules.bots.coach import Coach
from rules.bots.root import SearchRoot
from rules.bots.turn import Line
from rules.core.english import listed
from rules.core.errors import GameError, quoted
from rules.core.history import Record
from rules.core.hot_seat import HotSeat
from rules.core.players import plain_word
from rules.registry import AnyGame
from saves import library, save
from saves.disk import shown


def _think(game: AnyGame, seconds: float, also: str = "") -> list[Line]:
    return levels.think_hard(SearchRoot(game), levels.bot_seed(game), seconds, also=also)


def hint(game: AnyGame, coach: Coach) -> str:
    best, *others = coach.lines(game) if coach.guiding else _think(game, levels.THINK_SECONDS)
    number = SearchRoot(game).decision.options.index(best.choices[0]) + 1
    return f"Hint: {number}. {advise(game, best, next(iter(others), None))}"


def review(game: AnyGame, name: str, *, asks: bool) -> None:
    """Of the player with this name, or else of the first human. If it `asks`, one can play on from a turning point."""
    seat, record = _reviewed(game, name), Record(game)
    print(f"The hard bot is looking at {game.setup.names[seat]}'s decisions. Ctrl+C stops it early.", flush=True)
    found: Sequence[reviews.TurningPoint] = ()
    try:
        for findings in reviews.review(record, seat, _think, levels.THINK_SECONDS):
            found = findings.turning_points
    except KeyboardInterrupt:
        print("Stopped early, so there may be more.")
    for number, point in enumerate(found, 1):
        print(f"{number}. {point.title.replace(' · ', ', ')}", *point.text.splitlines(), sep="\n   ")
    if not found:
        print("Nothing would clearly have been better.")
    elif asks:
        _offer_to_play_on(record, {str(number): point.made for number, point in enumerate(found, 1)})


def _reviewed(game: AnyGame, name: str) -> int:
    allowed, names = HotSeat(game).reviewable, game.setup.names
    if not allowed:
        raise GameError("A review could give away secrets, so it waits until the game is over.")
    named = [seat for seat in allowed if not name or plain_word(names[seat]) == plain_word(name)]
    if not named:
        raise GameError(f"{quoted(name)} cannot be reviewed. Name {listed((names[seat] for seat in allowed), 'or')}.")
    return named[0]


def _offer_to_play_on(record: Record[object, object], made: dict[str, int]) -> None:
    try:
        typed = input("To play on from one in a new save, type its number; or else press Enter. ").strip()
    except EOFError:
        return
    if typed in made:
        save(record.branch(made[typed]), path := library.fresh_path(record.game.rules.id))
        print(f"Saved to {shown(path)}", "To play on, give this file to: khora-tui play --plain --load", sep="\n")
