"""Where a game's points came from, and when."""

from itertools import accumulate

from msgspec.structs import replace

from rules.core import story
from rules.core.events import VP
from rules.core.game import Game
from rules.core.history import Record
from rules.core.position import B, S

_ESTIMATES = 40


def scorers(game: Game[S, B]) -> int:
    """How many have a score: the seats, and any automatic rivals that do."""
    return len(game.players) + len(game.rules.wording.automatic_rivals(game.sight(None)))


def results_table(game: Game[S, B]) -> story.Table:
    if game.rules.keeps_vp:
        row = game.rules.wording.points_row
        events = [replace(event, source=row(event)) for event in game.events(None) if event.changes]
        return story.points_table(events, scorers(game), "Score")
    return story.sources_table([dict(each) for each in game.rules.result(game.play).sources], "Score")


def running_scores(record: Record[S, B]) -> list[list[int]]:
    """Each scorer's score after every number of choices."""
    game = record.game
    if not game.rules.keeps_vp:
        return [list(series) for series in zip(*record.scores, strict=True)]
    gains = [[0] * (len(game.history) + 1) for _ in range(scorers(game))]
    for event in game.events(None):
        for change in event.changes:
            if change.what == VP and change.seat < len(gains):
                gains[change.seat][event.at] += change.amount
    return [list(accumulate(series)) for series in gains]


def outlooks(record: Record[S, B]) -> list[dict[int, int]]:
    """Each seat's estimated final score as an onlooker had it, by the number of choices, at moments spread evenly."""
    game = record.game
    if not game.rules.has_outlook(game.play):
        return []
    known = [*sorted(record.marks)[:: len(record.marks) // _ESTIMATES + 1], len(game.history)]
    found = {made: record.sight(made, None).outlook or () for made in known}
    return [{made: scores[seat] for made, scores in found.items()} for seat in range(len(game.players))]
