"""Gaining and losing things, within the tracks' limits."""

from collections.abc import Callable, Mapping, Sequence

from rules.core.decision import About, Flow
from rules.khora.box.names import amount, token
from rules.khora.box.terms import TRACKS, Colour, Stock, Track
from rules.khora.play.city import glory_swap
from rules.khora.state import Play

SWAP = "swap-glory"
_TRACK_NAMES = {track: f"{track.title()} track" for track in TRACKS}


def change(play: Play, seat: int, what: Stock, count: int, source: str) -> None:
    """The one way in which a player's figures move, so that none goes unreported."""
    player = play.state.players[seat]
    setattr(player, what, getattr(player, what) + count)
    if what == "vp" and count:
        player.scored[source] = player.scored.get(source, 0) + count
    if play.logging:
        play.change(seat, what, count, source)


def gain(play: Play, seat: int, what: Stock, count: int, source: str) -> None:
    if not count:
        return
    limit = play.box.limits.get(what)
    gained = count if limit is None else max(0, min(count, limit - getattr(play.state.players[seat], what)))
    change(play, seat, what, gained, source)
    if gained < count and play.logging:
        play.deed(seat, "limit", "has no room for {}", amount(count - gained, what), source=source)


def gain_all(play: Play, seat: int, gains: Mapping[Stock, int], source: str) -> None:
    for what, count in gains.items():
        gain(play, seat, what, count, source)


def lose(play: Play, seat: int, what: Stock, count: int | None, source: str) -> None:
    """A forced loss, which stops at zero."""
    held = getattr(play.state.players[seat], what)
    change(play, seat, what, -(held if count is None else min(held, count)), source)


def change_token(play: Play, seat: int, colour: Colour, size: str, count: int, source: str) -> None:
    player = play.state.players[seat]
    (player.minors if size == "minor" else player.majors)[colour] += count
    if play.logging:
        play.change(seat, token(colour, size), count, source)


def rise(play: Play, seat: int, track: Track, price: int | None = None) -> None:
    """One level, with its reward. With no price it is free, and lost at the top."""
    player, name = play.state.players[seat], _TRACK_NAMES[track]
    reached = getattr(player, track) + 1
    level = play.box.next_level(track, reached - 1)
    if level is None:
        play.deed(seat, "limit", "is already at the top of the {}", name)
        return
    setattr(player, track, reached)
    if play.logging:
        text = "rises to {} {} for free" if price is None else "buys {} {}"
        play.deed(seat, "level", text, track.title(), reached, places=(f"track:{track}",))
    if price:
        change(play, seat, "drachmas", -price, name)
    gain_all(play, seat, level.reward, name)


def decide(
    play: Play, seat: int, kind: str, options: Callable[[], Sequence[str]], about: About = (), *, secret: bool = False
) -> Flow[str]:
    """Asks a player, who may first swap Glory any number of times if a power allows it."""
    player = play.state.players[seat]
    if player.glory and (swap := glory_swap(play.box, player)):
        return _decide_or_swap(play, seat, kind, options, about, secret, swap.glory_swap)
    return play.ask_in_secret(seat, kind, options, about) if secret else play.ask(seat, kind, options(), about)


def _decide_or_swap(
    play: Play,
    seat: int,
    kind: str,
    options: Callable[[], Sequence[str]],
    about: About,
    secret: bool,
    gains: Mapping[Stock, int],
) -> Flow[str]:
    if secret:
        answer = yield from play.ask_in_secret(seat, kind, lambda: [*options(), SWAP], about)
    else:
        answer = yield from play.ask(seat, kind, [*options(), SWAP], about)
    if answer != SWAP:
        return answer
    play.deed(seat, "swap", "swaps Glory")
    change(play, seat, "glory", -1, "Glory swap")
    gain_all(play, seat, gains, "Glory swap")
    return (yield from decide(play, seat, kind, options, about, secret=secret))
