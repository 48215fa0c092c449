"""Gaining and losing things, within the tracks' limits."""

from collections.abc import Callable, Mapping, Sequence

from rules.core.decision import About, Flow
from rules.khora.box.names import amount
from rules.khora.box.terms import Colour, Stock, Track
from rules.khora.play.city import glory_swap
from rules.khora.state import Play

SWAP = "swap-glory"


def gain(play: Play, seat: int, what: Stock, count: int, source: str) -> None:
    if not count:
        return
    player = play.state.players[seat]
    before = getattr(player, what)
    limit = play.box.limits.get(what)
    gained = count if limit is None else max(0, min(count, limit - before))
    setattr(player, what, before + gained)
    if what == "vp" and gained:
        player.scored[source] = player.scored.get(source, 0) + gained
    if play.logging:
        lost = f"; {count - gained} lost at the limit" if gained < count else ""
        play.log(seat, "gains {} ({}{})", amount(gained, what), source, lost)


def gain_all(play: Play, seat: int, gains: Mapping[Stock, int], source: str) -> None:
    for what, count in gains.items():
        gain(play, seat, what, count, source)


def lose(play: Play, seat: int, what: Stock, count: int | None, source: str) -> None:
    """A forced loss, which stops at zero."""
    player = play.state.players[seat]
    before = getattr(player, what)
    lost = before if count is None else min(before, count)
    setattr(player, what, before - lost)
    if what == "vp" and lost:
        player.scored[source] = player.scored.get(source, 0) - lost
    if play.logging and lost:
        play.log(seat, "loses {} ({})", amount(lost, what), source)


def take_minor(play: Play, seat: int, colour: Colour, price: int = 0) -> None:
    player = play.state.players[seat]
    player.drachmas -= price
    player.minors[colour] += 1
    play.log(seat, "buys a {} minor for {} D" if price else "takes a {} minor", colour, price)


def rise(play: Play, seat: int, track: Track, price: int | None = None) -> None:
    """One level, with its reward. With no price it is free, and lost at the top."""
    player = play.state.players[seat]
    reached = getattr(player, track) + 1
    level = play.box.next_level(track, reached - 1)
    if level is None:
        play.log(seat, "is already at the top of {}", track.title())
        return
    player.drachmas -= price or 0
    setattr(player, track, reached)
    play.log(seat, "rises to {} {} for free" if price is None else "buys {} {} for {} D", track.title(), reached, price)
    gain_all(play, seat, level.reward, f"{track.title()} track")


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
    play.state.players[seat].glory -= 1
    play.log(seat, "gives up 1 Glory")
    gain_all(play, seat, gains, "Glory swap")
    return (yield from decide(play, seat, kind, options, about, secret=secret))
