"""VP and resources."""

import re

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids, names
from rules.tapestry.box.terms import RESOURCES
from rules.tapestry.play import seats
from rules.tapestry.play.asking import choose
from rules.tapestry.play.seats import say
from rules.tapestry.state import Play

_GAIN = ids.each("gain", RESOURCES)


def _joined(earlier: str, later: str) -> str:
    """Adds up VP that follow each other."""
    if (old := re.fullmatch(r"(.*?)(\d+) VP", earlier)) and (new := re.fullmatch(r"(\d+) VP", later)):
        return f"{old[1]}{int(old[2]) + int(new[1])} VP"
    return f"{earlier}, {later}"


def report(play: Play, seat: int, what: str, source: str) -> None:
    """Gains from one source share a line of the log."""
    ending = f" ({names.title(play.box, source)})"
    start = f"{play.names[seat]} gains " if seat < len(play.names) else f"The {seats.name(play, seat)} gains "
    last = play.entries[-1] if play.entries else None
    if last and last.at == play.at and not last.only and last.text.startswith(start) and last.text.endswith(ending):
        what = _joined(play.entries.pop().text[len(start) : -len(ending)], what)
    say(play, seat, "gains {}{}", what, ending)


def gain_vp(play: Play, seat: int, amount: int, source: str) -> None:
    player = play.state.players[seat]
    if not amount or player.role == "shadow":
        return
    heading = names.heading(source)
    player.vp += amount
    player.scored[heading] = player.scored.get(heading, 0) + amount
    if play.logging and amount > 0:
        report(play, seat, f"{amount} VP", source)
    elif play.logging:
        say(play, seat, "loses {} VP ({})", -amount, names.title(play.box, source))


def gain(play: Play, seat: int, resource: str, amount: int, source: str) -> None:
    stock = play.state.players[seat].stock
    kept = min(amount, play.box.figures.resource_cap - stock[resource])
    stock[resource] += kept
    if play.logging and amount:
        wasted = f" [{amount - kept} over the limit]" if kept < amount else ""
        report(play, seat, names.resources(resource, kept) + wasted, source)


def gain_any(play: Play, seat: int, amount: int, source: str, pattern: str = "") -> Flow[None]:
    """Has a seat gain resources of its choice. With a `pattern`, all must be the `same`, or all `different`."""
    stock, cap = play.state.players[seat].stock, play.box.figures.resource_cap
    taken: list[str] = []
    for left in range(amount, 0, -1):
        options = [option for option, name in zip(_GAIN, RESOURCES, strict=True) if stock[name] < cap]
        if pattern and taken:
            options = [option for option in options if (option in taken) == (pattern == "same")]
        if option := (yield from choose(seat, "gain", source, options, str(left))):
            taken.append(option)
            gain(play, seat, subject(option), 1, source)
