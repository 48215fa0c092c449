"""Everyone's finished games. They outlast the saves that they came from."""

import time
from collections import Counter
from collections.abc import Iterable
from datetime import date
from itertools import combinations
from typing import NamedTuple

import msgspec

from rules.core.hosting import ENDED_EARLY
from rules.core.players import LEVELS, person
from rules.registry import GAMES, AnyGame
from saves.stored import StoredFile

RECENT = 12
EVENING_HOURS = 10
_AUTOMA_LEVELS = 6


class Play(msgspec.Struct):
    """One human's part in one game."""

    name: str
    score: int
    won: bool
    aids: list[str]
    """Hints, undos, changes of seat, a head start and an early end."""
    bot_beaten: str = ""
    """The strongest bot among the rivals, in a win."""
    automa_beaten: int = 0


class Finished(msgspec.Struct):
    game: str
    date: str
    plays: list[Play]
    time: int = 0
    """When it was first finished, in seconds since 1970, if that is known."""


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
        first = known.get(game.identity) or Finished(game.rules.id, date.today().isoformat(), [], int(time.time()))
        return {game.identity: msgspec.structs.replace(first, plays=plays)}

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
            play.aids = [*play.aids, ENDED_EARLY] if game.play.ended_early else play.aids
            if play.won:
                play.bot_beaten, play.automa_beaten = bot, int(game.setup.settings[ladder]) if ladder else 0
            plays.append(play)
    return plays


def _strongest(levels: Iterable[str | None]) -> str:
    return max((level for level in levels if level and level in LEVELS), key=LEVELS.index, default="")


def standings() -> list[Standing]:
    """By name, and then by game. A win with hints or undos counts, but climbs no level."""
    found: dict[tuple[str, str], list[Play]] = {}
    for finished in _finished():
        for play in finished.plays:
            found.setdefault((person(play.name), finished.game), []).append(play)
    return [_standing(game, plays) for (_, game), plays in sorted(found.items())]


class Tally(NamedTuple):
    name: str
    wins: int
    plays: int


def tonight() -> list[Tally]:
    """Everyone's wins in the last few hours, over all four games, the most first."""
    since, found = time.time() - 3600 * EVENING_HOURS, dict[str, list[Play]]()
    for play in (play for finished in _finished() if finished.time >= since for play in finished.plays):
        found.setdefault(person(play.name), []).append(play)
    tallies = (Tally(plays[-1].name, sum(play.won for play in plays), len(plays)) for plays in found.values())
    return sorted(tallies, key=lambda tally: (-tally.wins, tally.plays))


class Rivalry(NamedTuple):
    names: tuple[str, str]
    ahead: tuple[int, int]
    """How often each finished ahead of the other."""
    games: int


def head_to_head() -> list[Rivalry]:
    """Each pair who have played together, those with most games first. Two who won together were level."""
    names, games, ahead = dict[str, str](), Counter[tuple[str, str]](), Counter[tuple[str, str]]()
    for finished in _finished():
        names |= {person(play.name): play.name for play in finished.plays}
        ranks = {person(play.name): (play.won, 0 if play.won else play.score) for play in finished.plays}
        for one, other in combinations(sorted(ranks), 2):
            games[one, other] += 1
            ahead[one, other] += ranks[one] > ranks[other]
            ahead[other, one] += ranks[other] > ranks[one]
    return [Rivalry((names[a], names[b]), (ahead[a, b], ahead[b, a]), count) for (a, b), count in games.most_common()]


def _finished() -> list[Finished]:
    """Oldest first."""
    games = (each for each in _FILE.read().values() if each.game in GAMES)
    sound = (each for each in games if all("\n" not in "".join([play.name, *play.aids]) for play in each.plays))
    return sorted(sound, key=lambda finished: (finished.date, finished.time))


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
