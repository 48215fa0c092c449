"""Motion that every game has: gains fly to their player's plate, and a loss at another's hands cannot be missed."""

from collections.abc import Sequence

from textual.geometry import Region

from rules.core import story
from rules.core.events import Event
from screens.canvas.canvas import Canvas
from screens.canvas.motion import Shot, during, flash, fly
from screens.canvas.paint import BAR, RED, owner
from screens.canvas.words import Words, spaced, width_of
from screens.widgets.icons import Icons


def tag(words: Words, seat: int | None = None) -> Canvas:
    """A few figures that can be read over any ground, edged in their owner's colour."""
    picture = Canvas(width_of(words) + 4, 1, RED if seat is None else owner(seat).paint)
    picture.chip(1, 0, BAR, words)
    return picture


def gains_and_losses(
    shot: Shot, icons: Icons, viewer: int | None, events: Sequence[Event], source: Region | None = None
) -> None:
    """Gains come from `source`, or else from the first of the events' places that is drawn."""
    before, after = shot.before.regions(), shot.after.regions()
    places = [after.get(place) or before.get(place) for event in events for place in event.places]
    source = source or next(filter(None, places), None)
    actor = events[0].seat
    for seat in dict.fromkeys(change.seat for event in events for change in event.changes):
        if (plate := after.get(f"seat:{seat}")) is None:
            continue
        sums = [(what, count) for what, count in story.sums(events, seat) if what in icons.by_name]
        if gains := spaced(icons.change(count, what) for what, count in sums if count > 0):
            start = source or Region(plate.x, shot.after.height // 2, plate.width, 1)
            shot.effects.append(fly(tag(gains, seat), start, plate, plate))
        if losses := spaced(icons.change(count, what) for what, count in sums if count < 0):
            below = plate.translate((0, plate.height + 1))
            if seat != actor:
                shot.effects.append(flash(plate, RED, 3 if seat == viewer else 1))
            shot.effects.append(during(0, 0.9, fly(tag(losses), plate, below, below)))
