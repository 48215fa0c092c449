"""Everyone's finished games. They outlast the saves that they came from."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

import msgspec

from rules.core.players import LEVELS, person
from rules.registry import GAMES, AnyGame
from saves.stored import StoredFile

RECENT = 12
_AUTOMA_LEVELS = 6


class Play(msgspec.Struct):
    """One human's part in one game."""

    name: str
    score: int
    won: bool
    aids: list[str]
    """Hints, undos and changes of seat."""
    bot_beaten: str = ""
    """The strongest bot among the rivals, in a win."""
    automa_beaten: int = 0


class Finished(msgspec.Struct):
    game: str
    date: str
    plays: list[Play]


_FILE = StoredFile("records.json", lambda identity: Finished, "games")
"""By each game's identity, so that one counts once however often it is finished."""


class Standing(NamedTuple):
    """One name's record in one game."""

    name: str
    game: str
    plays: int
    wins: int
    aided: int
    best: int
    recent: list[Play]
    bot_beaten: str
    automa_beaten: int

    @property
    def beaten(self) -> str:
        bot, automa = self.bot_beaten and f"the {self.bot_beaten} bot", self.automa_beaten
        return " and ".join(filter(None, (bot, f"Automa level {automa}" if automa else "")))

    @property
    def next_level(self) -> str:
        """Empty once the strongest have been beaten."""
        stronger = LEVELS[LEVELS.index(self.bot_beaten or "random") + 1 :]
        automa = f"Automa level {self.automa_beaten + 1}" if 0 < self.automa_beaten < _AUTOMA_LEVELS else ""
        bot = f"the {stronger[0]} bot" if stronger and (self.bot_beaten or not automa) else ""
        return " or ".join(filter(None, (bot, automa)))


def record(game: AnyGame) -> None:
    if not (plays := _plays(game)):
        return

    def entered(known: dict[str, Finished]) -> dict[str, Finished | None]:
        # A game from a format 2 save was recorded under its deal, which begins its identity.
        deal = game.identity.partition("-")[0]
        if game.identity not in known and deal in known and known[deal].plays == plays:
            return {deal: None, game.identity: known[deal]}
        day = known[game.identity].date if game.identity in known else date.today().isoformat()
        return {game.identity: Finished(game.rules.id, day, plays)}

    _FILE.update(entered)


def _plays(game: AnyGame) -> list[Play]:
    if (result := game.result) is None:
        return []
    ladder = game.rules.ladder(len(game.players), game.setup.settings)
    losers = [player.bot for seat, player in enumerate(game.players) if seat not in result.winners]
    sides = result.sides or range(len(game.players))
    bot = _strongest(losers if len(set(sides)) > 1 else ())
    plays = []
    for seat, player in enumerate(game.players):
        if player.bot is None:
            play = Play(player.name, result.scores[seat], seat in result.winners, game.aids.get(seat, []))
            if play.won:
                play.bot_beaten, play.automa_beaten = bot, int(game.setup.settings[ladder]) if ladder else 0
            plays.append(play)
    return plays


def _strongest(levels: Iterable[str | None]) -> str:
    return max((level for level in levels if level and level in LEVELS), key=LEVELS.index, default="")


def standings() -> list[Standing]:
    """By name, and then by game. A win with hints or undos counts, but climbs no level."""
    found: dict[tuple[str, str], list[Play]] = {}
    for finished in sorted(_FILE.read().values(), key=lambda finished: finished.date):
        for play in finished.plays:
            if finished.game in GAMES and "\n" not in "".join([play.name, *play.aids]):
                found.setdefault((person(play.name), finished.game), []).append(play)
    return [_standing(game, plays) for (_, game), plays in sorted(found.items())]


def _standing(game: str, plays: list[Play]) -> Standing:
    unaided = [play for play in plays if not play.aids]
    return Standing(
        name=plays[-1].name,
        game=game,
        plays=len(plays),
        wins=sum(play.won for play in plays),
        aided=len(plays) - len(unaided),
        best=max(play.score for play in plays),
        recent=plays[-RECENT:],
        bot_beaten=_strongest(play.bot_beaten for play in unaided),
        automa_beaten=max((play.automa_beaten for play in unaided), default=0),
    )
