"""The Dice phase: rolling, placing tiles in secret, and paying Citizens for them."""

from collections.abc import Sequence
from functools import cache

from rules.core.decision import Flow, subject
from rules.core.english import listed
from rules.khora.box.terms import ACTIONS
from rules.khora.play.city import tile_cost
from rules.khora.play.gains import change, decide, gain
from rules.khora.state import Play, State


@cache
def _unplaced(*placed: str) -> Sequence[str]:
    return tuple(f"assign:{action}" for action in ACTIONS if action not in placed)


def roll(play: Play) -> None:
    state, play.coming = play.state, "everyone rolls"
    for seat in state.order():
        player = state.players[seat]
        player.roll = sorted([play.chance.roll() for _ in range(player.dice)], reverse=True)
        if play.logging:
            play.move(seat, "roll", "rolls {}", listed(map(str, player.roll)), facts=tuple(player.roll))
    state.start = start_player(state)
    play.move(state.start, "start", "rolled lowest and goes first")


def start_player(state: State) -> int:
    """The lowest roll. Ties count from the seat after the last start player."""
    last, *others = state.order()
    return min([*others, last], key=lambda seat: sum(state.players[seat].roll))


def assign(play: Play, seat: int) -> Flow[None]:
    player = play.state.players[seat]
    for die in range(len(player.roll)):
        answer = yield from decide(play, seat, "assign", lambda: _unplaced(*player.tiles), (die,), secret=True)
        player.tiles.append(subject(answer))
        if play.logging:
            play.deed(seat, "assign", "puts {} on a {}", subject(answer).title(), player.roll[die], only=(seat,))


def reveal(play: Play) -> None:
    play.reveal("the tiles are revealed")
    if not play.logging:
        return
    with play.moment(None, "reveal", "The tiles are revealed"):
        for seat in play.state.order():
            player = play.state.players[seat]
            pairs = list(zip(player.tiles, player.roll, strict=True))
            said = listed(f"{tile.title()} on a {die}" for tile, die in pairs)
            play.move(seat, "tiles", "reveals {}", said, facts=tuple(part for pair in pairs for part in pair))


def pay(play: Play, seat: int) -> Flow[None]:
    player, limit = play.state.players[seat], play.box.limits["citizens"]
    owed = {tile: cost for tile, die in zip(player.tiles, player.roll, strict=True) if (cost := tile_cost(tile, die))}

    def options() -> list[str]:
        cash = ["cash"] if player.philosophy and player.citizens < limit else []
        if not owed:
            return ["pass", *cash]
        return cash + ([f"pay:{tile}" for tile, cost in owed.items() if cost <= player.citizens] or ["drop"])

    while True:
        # With Citizens for every tile there is nothing to order, and cashing afterwards wastes least.
        if sum(owed.values()) <= player.citizens:
            for tile in list(owed):
                _pay_for(play, seat, tile, owed.pop(tile))
        answer = yield from decide(play, seat, "pay" if owed else "cash", options, tuple(owed))
        if answer == "cash":
            play.deed(seat, "cash", "calls up Citizens")
            change(play, seat, "philosophy", -1, "Philosophy")
            gain(play, seat, "citizens", play.box.figures.citizens_per_philosophy, "Philosophy")
        elif answer in ("pass", "drop"):
            break
        else:
            _pay_for(play, seat, subject(answer), owed.pop(subject(answer)))
    for tile in owed:
        player.dropped.append(tile)
        play.deed(seat, "drop", "has too few Citizens for {}, and drops it", tile.title())


def _pay_for(play: Play, seat: int, tile: str, cost: int) -> None:
    if play.logging:
        play.deed(seat, "pay", "pays for {}", tile.title())
    change(play, seat, "citizens", -cost, tile.title())
