"""Keeps a seat's "vp" changes adding up to its score, where a stored log and today's position disagree."""

from collections import Counter
from typing import Any

from rules.core.events import BROUGHT_FORWARD, VP, Change, Event
from rules.core.game import Game

EARLIER = "Earlier play"


def points_brought(at: int, name: str, seat: int, source: str, points: int) -> Event:
    text = f"{name} scored {points} VP ({source})"
    return Event(at, text, seat, kind=BROUGHT_FORWARD, source=source, changes=(Change(seat, VP, points),))


def bring_forward(game: Game[Any, Any]) -> None:
    """Adds an event, which no log shows, for any points that the log does not account for."""
    rules, names = game.rules, game.setup.everyone
    if not rules.keeps_vp:
        return
    counted: Counter[int] = Counter()
    for event in game.log:
        for change in event.changes:
            if change.what == VP:
                counted[change.seat] += change.amount
    scores = [*rules.scores(game.play), *(score for _, score in rules.wording.automatic_rivals(game.sight(None)))]
    for seat, score in enumerate(scores):
        if score != counted[seat]:
            sources = rules.result(game.play).sources
            owed = sources[seat] if seat < len(sources) and not counted[seat] else {EARLIER: score - counted[seat]}
            at = len(game.history)
            game.log += [points_brought(at, names[seat], seat, *each) for each in owed.items() if each[1]]
