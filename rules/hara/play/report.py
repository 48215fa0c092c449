"""The events that many rules report, and the kinds of event that the wording picks out."""

from typing import Unpack

from rules.core.decision import Flow
from rules.core.events import Change
from rules.core.play import Particulars
from rules.hara.box import ids
from rules.hara.play.pieces import name_of
from rules.hara.state import Play, Player, Target

ROUND, CORRUPTED, ARRIVAL, LEVEL = "round", "corrupted", "arrival", "level"
DEFEAT, RESILIENCE = "defeat", "resilience"
BRIEFING, ENDING = "briefing", "ending"
TURNING = "turning"
"""Its fact is a key, such as "exposed". It and the eight above are moments."""
AIM = "aim"
"""Its fact is the id of whatever a Corrupted goes for."""
HIT = "hit"
"""Its facts: the target's id, the damage, how much more was blocked, and the space that it came from, if any."""
WOUND = "wound"
"""Its facts: the target's id, and the Health that it has left."""
SLAIN = "slain"
"""A Monster or a figure leaves the map. Its fact is its id."""
IDLE = "idle"
"""An effect does nothing. Its fact is the reason."""
SPAWN = "spawn"
"""A card comes onto the map. Its fact is the card, unless it lies face down."""
LAND, END_TURN, LAPSE, LEAN, RESPAWN = "land", "end-turn", "lapse", "lean", "respawn"
ABSORB, DISCARD, RESTS, SEIZE = "absorb", "discard", "rest", "seize"
DOOM, DROP, MEND = "doom", "drop", "mend"
CHALLENGE = "challenge"
"""Its facts: the rating, the die and the Spirit paid."""

SET_UP, ROLL, REST = "Set-up", "Scenario roll", "Rest on the Dojo"
"""The sources of changes that no card makes."""


def at(*spaces: str) -> tuple[str, ...]:
    """Spaces as an event's places."""
    return tuple(ids.place("space", space) for space in dict.fromkeys(spaces))


def change(play: Play, player: Player, what: str, amount: int, cause: str) -> None:
    if play.logging:
        play.change(player.seat, what, amount, cause, places=(ids.place("player", player.seat),))


def lapse(play: Play, player: Player, what: str, amount: int, cause: str) -> None:
    """Might or a Shield is used up or runs out, which a move's line does not mention."""
    if play.logging:
        changes = (Change(player.seat, what, -amount),)
        play.detail(player.seat, LAPSE, "has no {} left", what.title(), source=cause, changes=changes)


def lacks(play: Play, player: Player, reason: str) -> None:
    """An effect does nothing, for a reason such as "no target"."""
    if play.logging:
        play.deed(player.seat, IDLE, f"has {reason}", facts=(reason,))


def cannot(play: Play, player: Player, deed: str) -> None:
    """An effect does nothing, as the player cannot do something: "move (pinned)"."""
    if play.logging:
        play.deed(player.seat, IDLE, f"cannot {deed}", facts=(f"cannot {deed}",))


def turning_point(play: Play, key: str, text: str) -> None:
    with play.moment(None, TURNING, text, places=(ids.place("goal"),), facts=(key,)):
        pass


def until_asked(play: Play, kind: str, title: str, flow: Flow[None], **rest: Unpack[Particulars]) -> Flow[None]:
    """Runs a rule in a moment that ends at its first question, so that whoever is asked has seen why."""
    if not play.logging:
        return (yield from flow)
    with play.moment(None, kind, title, **rest):
        decision = next(flow, None)
    while decision is not None:
        answer = yield decision
        try:
            decision = flow.send(answer)
        except StopIteration:
            break
    return None


def seat_and_text(play: Play, doer: Target, deed: str) -> tuple[int | None, str]:
    """A deed as a player's own, or as a sentence about a Monster or a figure."""
    return (doer.seat, deed) if isinstance(doer, Player) else (None, f"{name_of(play, doer)} {deed}")
