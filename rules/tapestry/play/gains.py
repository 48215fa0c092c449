"""Every gain and loss of VP, resources, tiles and tapestry cards."""

from collections.abc import Iterable, Sequence

from rules.core.decision import Flow, subject
from rules.core.events import VP, Facts
from rules.tapestry.box import ids, names
from rules.tapestry.box.terms import RESOURCES
from rules.tapestry.play import report
from rules.tapestry.play.asking import choose
from rules.tapestry.state import Play

_GAIN = ids.each("gain", RESOURCES)


def gain_vp(play: Play, seat: int, amount: int, source: str, reckoning: Facts = (), places: Iterable[str] = ()) -> None:
    """A `reckoning` is how many things were counted, and what each paid."""
    player = play.state.players[seat]
    if not amount or player.never_scores:
        return
    if player.finished and player.role == "player" and ids.kind(source) not in ("civilization", "scenario"):
        return  # After their last income turn, only a civilization or the scenario can score for a player.
    heading = names.heading(source)
    player.vp += amount
    player.scored[heading] = player.scored.get(heading, 0) + amount
    if play.logging:
        report.change(play, seat, VP, amount, source, places=places, facts=reckoning)


def gain(play: Play, seat: int, resource: str, amount: int, source: str) -> None:
    stock = play.state.players[seat].stock
    kept = min(amount, play.box.figures.resource_cap - stock[resource])
    stock[resource] += kept
    if play.logging:
        report.change(play, seat, resource, kept, source)
        report.waste(play, seat, resource, amount - kept, source)


def spend(play: Play, seat: int, resource: str, amount: int, source: str) -> None:
    play.state.players[seat].stock[resource] -= amount
    if play.logging:
        report.change(play, seat, resource, -amount, source)


def gain_tiles(play: Play, seat: int, tiles: Sequence[str], source: str) -> None:
    play.state.players[seat].tiles += tiles
    if play.logging:
        report.change(play, seat, "tile", len(tiles), source, places=ids.each("tile", tiles))


def lose_tile(play: Play, seat: int, tile: str, source: str) -> None:
    play.state.players[seat].tiles.remove(tile)
    report.change(play, seat, "tile", -1, source)


def gain_card(play: Play, seat: int, card: str, source: str) -> None:
    """Only puts it in the hand. `tapestries.receive` also lets powers act on it."""
    play.state.players[seat].hand.append(card)
    if play.logging:
        report.change(play, seat, "tapestry", 1, source)
        if seat < len(play.names):
            play.show_drawn(seat, play.box.tapestry_cards[card].name, ids.make("card", card))


def lose_card(play: Play, seat: int, at: int, source: str) -> str:
    """Takes the card at an index from a hand, unseen."""
    report.change(play, seat, "tapestry", -1, source)
    return play.state.players[seat].hand.pop(at)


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
