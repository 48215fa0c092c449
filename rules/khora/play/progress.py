"""The Progress phase, and levels bought through events."""

from collections.abc import Sequence
from typing import cast

from rules.core.decision import Flow, subject
from rules.khora.box.terms import TRACKS, Track
from rules.khora.play import effects
from rules.khora.play.city import allowance, level_price
from rules.khora.play.gains import change, decide, rise
from rules.khora.state import Play


def progress(play: Play, seat: int) -> Flow[None]:
    player = play.state.players[seat]
    allowed, bought = allowance(play.box, player, "advances"), 0
    while bought < allowed or player.philosophy:
        extra = int(bought >= allowed)
        answer = yield from decide(play, seat, "progress", lambda: _options(play, seat, TRACKS, None), (bought, extra))
        if answer == "pass":
            break
        if extra:
            change(play, seat, "philosophy", -1, "a further level")
        _buy(play, seat, answer, None)
        bought += 1
    if not bought:
        play.deed(seat, "pass", "buys no level")
        yield from effects.fire(play, seat, "no-progress")


def buy_through_event(play: Play, seat: int, tracks: Sequence[Track], discount: int) -> Flow[None]:
    about = (discount, *tracks)
    answer = yield from decide(play, seat, "event-level", lambda: _options(play, seat, tracks, discount), about)
    if answer != "pass":
        _buy(play, seat, answer, discount)


def _options(play: Play, seat: int, tracks: Sequence[Track], discount: int | None) -> list[str]:
    player, options = play.state.players[seat], []
    for track in tracks:
        price = level_price(play.box, player, track, discount)
        if price is not None and price <= player.drachmas:
            options.append(f"level:{track}")
    options.append("pass")
    return options


def _buy(play: Play, seat: int, option: str, discount: int | None) -> None:
    track = cast(Track, subject(option))
    rise(play, seat, track, level_price(play.box, play.state.players[seat], track, discount))
