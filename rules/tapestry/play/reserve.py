"""Things put by for the last income turn."""

from __future__ import annotations

from collections.abc import Iterator

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids, names
from rules.tapestry.box.terms import LAST_INCOME
from rules.tapestry.play import powers
from rules.tapestry.play.asking import choose
from rules.tapestry.play.script import Script
from rules.tapestry.state import Held, Play, Reserved


def put(script: Script, *things: str) -> Flow[None]:
    """Reserves things for a card. From the last income turn on, they are used at once."""
    entries = [Reserved(subject(script.source), thing) for thing in things]
    script.player.reserve += entries
    for thing in things if script.play.logging else ():
        script.say("reserves {}", names.reserved(script.box, thing))
    for entry in entries if script.player.era == LAST_INCOME else ():
        yield from _release(script.play, script.seat, entry)


def option(entry: Reserved) -> str:
    return ids.make("reserved", f"{entry.card}/{entry.thing}")


def read_option(of: str) -> Reserved:
    card, _, thing = subject(of).partition("/")
    return Reserved(card, thing)


def releases(play: Play, seat: int) -> Iterator[Flow[None]]:
    """Each thing in turn, in the player's order. Nothing can join them, since it would be used at once."""

    def release_one() -> Flow[None]:
        options = [*dict.fromkeys(map(option, play.state.players[seat].reserve))]
        if chosen := (yield from choose(seat, "release", ids.INCOME, options)):
            yield from _release(play, seat, read_option(chosen))

    for _ in play.state.players[seat].reserve[:]:
        yield release_one()


def _release(play: Play, seat: int, entry: Reserved) -> Flow[None]:
    play.state.players[seat].reserve.remove(entry)
    script = powers.script_of(play, seat, Held(ids.make("card", entry.card)))
    if play.logging:
        script.say("takes {} from the reserve", names.reserved(play.box, entry.thing))
    return script.release(entry.thing)
