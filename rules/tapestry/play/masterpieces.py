"""Masterpieces and inspiration tiles."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BUILDINGS, RESOURCES, Verb
from rules.tapestry.box.vocabulary import Icon, leaves, parse
from rules.tapestry.play import decks, report, seats
from rules.tapestry.play.asking import choose
from rules.tapestry.play.benefits import Borrowed, Rule, resolve, worth_offering
from rules.tapestry.state import Play, Player

_QUIET: tuple[Verb, ...] = ("vp", "any", "tile", "tapestry", *RESOURCES)


def _create(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    right = decks.Refresh(unused=bool(icon.how))
    if name := (yield from decks.pick_from_display(play, seat, "masterpiece", source, right)):
        play.state.players[seat].masterpieces.append(name)
        report.deed(play, seat, "create", "creates {}", ids.make("masterpiece", name))
    yield from right.offer(play, seat, "masterpiece", source)


def _borrowed(play: Play, names: Iterable[str]) -> dict[str, Borrowed]:
    return {
        option: Borrowed(option, play.box.masterpieces[subject(option)].benefit)
        for option in ids.each("masterpiece", names)
    }


def ready(player: Player) -> list[str]:
    return [name for name in player.masterpieces if name not in player.spent_masterpieces]


def perform(play: Play, seat: int, name: str) -> Flow[None]:
    masterpiece, spent = play.box.masterpieces[name], play.state.players[seat].spent_masterpieces
    if masterpiece.once:
        spent.append(name)
    if not (yield from resolve(play, seat, masterpiece.benefit, ids.make("masterpiece", name))) and masterpiece.once:
        spent.remove(name)


def performances(play: Play, seat: int) -> Iterator[Flow[None]]:
    """Uses each masterpiece. The order is asked only while one acts on the board; otherwise scores go last."""
    player, done = play.state.players[seat], list[str]()

    def perform_one(among: Sequence[str]) -> Flow[None]:
        done.append(name := subject((yield from choose(seat, "perform", ids.INCOME, ids.each("masterpiece", among)))))
        yield from perform(play, seat, name)

    def icons(name: str) -> list[Icon]:
        return list(leaves(parse(play.box.masterpieces[name].benefit)))

    while waiting := [name for name in ready(player) if name not in done]:
        waiting.sort(key=lambda name: any(icon.per for icon in icons(name)))
        waiting = [*map(subject, worth_offering(play, seat, _borrowed(play, waiting), ids.INCOME))] or waiting[:1]
        if all(icon.verb in _QUIET for name in waiting for icon in icons(name)):
            del waiting[1:]
        yield perform_one(waiting)


def _own(play: Play, seat: int, icon: Icon, source: str) -> dict[str, Borrowed]:
    return _borrowed(play, ready(play.state.players[seat]))


def _broadcast(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    options = worth_offering(play, seat, _own(play, seat, icon, source), source)
    if option := (yield from choose(seat, "broadcast", source, options)):
        yield from perform(play, seat, subject(option))


def _streamable(play: Play, seat: int, icon: Icon, source: str) -> dict[str, Borrowed]:
    state = play.state
    theirs = [name for other in seats.neighbours(state, seat) for name in state.players[other].masterpieces]
    return _borrowed(
        play, ready(state.players[seat]) + [name for name in theirs if not play.box.masterpieces[name].once]
    )


def _stream(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    done: list[str] = []
    for _ in range(icon.count):
        useful = worth_offering(play, seat, _streamable(play, seat, icon, source), source)
        if not (
            option := (yield from choose(seat, "broadcast", source, [o for o in useful if o not in done], may=True))
        ):
            return
        done.append(option)
        yield from perform(play, seat, subject(option))


def _uninspired(play: Play, seat: int, icon: Icon) -> list[str]:
    rows = BUILDINGS if "arts" in play.state.tracks else ()
    return [row for row in rows if row not in play.state.players[seat].inspired]


def _inspire(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    if row := subject((yield from choose(seat, "inspire", source, ids.each("inspire", _uninspired(play, seat, icon))))):
        play.state.players[seat].inspired.append(row)
        play.deed(seat, "inspire", "inspires the {} row", row, places=(ids.income_space(row, 0),))


VERBS: dict[Verb, Rule] = {
    "create": Rule(_create, useful=lambda play, seat, icon: decks.has_cards(play.state.masterpieces)),
    "broadcast": Rule(_broadcast, borrows=_own),
    "stream": Rule(_stream, counts=True, borrows=_streamable),
    "inspire": Rule(_inspire, useful=_uninspired),
}
