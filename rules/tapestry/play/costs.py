"""Paying for advances and bonuses."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.terms import RESOURCES
from rules.tapestry.box.vocabulary import Cost, Deal, Price
from rules.tapestry.play import decks, gains, report
from rules.tapestry.play.asking import choose, choose_card, choose_payment
from rules.tapestry.state import Play, Player, Tech

TILES_FOR_A_RESOURCE = 2


def affords(stock: Mapping[str, int], cost: Cost) -> bool:
    named, free, pattern, total = cost
    if pattern:
        return (max(stock.values()) if pattern == "same" else sum(map(bool, stock.values()))) >= free
    for name, amount in named:
        if stock[name] < amount:
            return False
    return sum(stock.values()) >= total


def one_less(cost: Cost) -> Cost:
    return cost._replace(free=cost.free - 1, total=cost.total - 1) if cost.free else cost


def _payable(stock: Mapping[str, int], pattern: str, owed: int, paid: Sequence[str]) -> tuple[Sequence[str], int, bool]:
    """What the next payment may be made in, its size, and whether the choice makes a difference."""
    each = owed if pattern == "same" else 1
    held = [name for name in RESOURCES if stock[name] >= each and not (pattern == "different" and name in paid)]
    return held, each, len(held) > 1 and owed != (len(held) if pattern == "different" else sum(stock.values()))


class Way(NamedTuple):
    """One way to meet a cost."""

    paid: tuple[str, ...]
    answers: tuple[str, ...]
    """To the questions that `pay` would ask."""


def ways_to_pay(stock: Mapping[str, int], cost: Cost) -> list[Way]:
    """Each distinct way to meet a cost that can be afforded."""
    named, ways = [name for name, amount in cost.named for _ in range(amount)], dict[tuple[str, ...], Way]()

    def go_on(paid: list[str], answers: tuple[str, ...]) -> None:
        whole = tuple(sorted(named + paid))
        if len(paid) == cost.free:
            ways.setdefault(whole, Way(whole, answers))
            return
        left = {name: amount - whole.count(name) for name, amount in stock.items()}
        held, each, asked = _payable(left, cost.pattern, cost.free - len(paid), paid)
        for name in held if asked else held[:1]:
            go_on(paid + [name] * each, (*answers, ids.make("pay", name)) if asked else answers)

    go_on([], ())
    return list(ways.values())


def pay(play: Play, seat: int, cost: Cost, source: str) -> Flow[None]:
    """Takes a cost from a seat's stock, asking only where the choice makes a difference."""
    stock = play.state.players[seat].stock
    paid: list[str] = []
    for name, amount in cost.named:
        gains.spend(play, seat, name, amount, source)
    owed = cost.free
    while owed:
        held, each, asked = _payable(stock, cost.pattern, owed, paid)
        name = (yield from choose_payment(seat, source, held, owed, each)) if asked else held[0]
        gains.spend(play, seat, name, each, source)
        owed -= each
        paid.append(name)


def lose(play: Play, seat: int, what: str, amount: int, source: str) -> Flow[None]:
    stock = play.state.players[seat].stock
    amount = min(amount, sum(stock.values()) if what == "any" else stock[what])
    cost = Cost((), amount, "", amount) if what == "any" else Cost(((what, amount),), 0, "", amount)
    yield from pay(play, seat, cost, source)


def _supply(player: Player, kind: str) -> Sequence[object]:
    supplies: dict[str, Sequence[object]] = {"tile": player.tiles, "tapestry": player.hand}
    return supplies.get(kind, player.tech)


def _resources_in(price: Sequence[Price]) -> Cost:
    parts: dict[str, int] = {part.what: part.amount for part in price if part.what == "any" or part.what in RESOURCES}
    return Cost(tuple(item for item in parts.items() if item[0] != "any"), parts.get("any", 0), "", sum(parts.values()))


def is_one_resource(price: Sequence[Price]) -> bool:
    return len(price) == 1 and price[0].what == "any" and price[0].amount == 1


def can_pay(player: Player, price: Sequence[Price]) -> bool:
    if is_one_resource(price):
        return any(player.stock.values())
    things = (part for part in price if part.what in ("tile", "tapestry", "tech"))
    enough = all(len(_supply(player, part.what)) >= part.amount for part in things)
    return enough and affords(player.stock, _resources_in(price))


def offer(play: Play, seat: int, deal: Deal, source: str) -> Flow[bool]:
    """Lets a seat pay a price, if it can."""
    player = play.state.players[seat]
    if is_one_resource(deal.price):
        options = [ids.make("pay", name) for name in RESOURCES if player.stock[name]]
        if name := subject((yield from choose(seat, "bonus", source, options, deal.text, may=True))):
            gains.spend(play, seat, name, 1, source)
        return bool(name)
    if not can_pay(player, deal.price) or not (
        yield from choose(seat, "bonus", source, [ids.BUY], deal.text, may=True)
    ):
        return False
    yield from pay(play, seat, _resources_in(deal.price), source)
    for part in deal.price:
        if part.what in ("tile", "tapestry", "tech"):
            yield from discard(play, seat, part.what, part.amount, source)
    return True


def discard(play: Play, seat: int, kind: Literal["tile", "tapestry", "tech"], count: int, source: str) -> Flow[None]:
    state, player = play.state, play.state.players[seat]
    for left in range(count, 0, -1):
        forced = len(_supply(player, kind)) == left and not (kind == "tech" and decks.order_matters(state, play.box))
        if kind == "tapestry":
            card = (
                player.hand[0]
                if forced
                else (yield from choose_card(play, seat, "discard", source, "discard", lambda: player.hand, str(left)))
            )
            discard_card(play, seat, card, source)
            continue
        options = ids.each(kind, player.tiles if kind == "tile" else (each.card for each in player.tech))
        name = subject(options[0] if forced else (yield from choose(seat, "discard", source, options, str(left))))
        if kind == "tile":
            gains.lose_tile(play, seat, name, source)
            state.tiles.discards.append(name)
        else:
            discard_tech(play, seat, player.tech[options.index(ids.make("tech", name))])


def discard_tech(play: Play, seat: int, card: Tech) -> None:
    player = play.state.players[seat]
    player.tech.remove(card)
    player.landmarks = [each for each in player.landmarks if each != card.landmark]
    play.state.tech.discards.append(card.card)
    report.deed(play, seat, "discard", "discards {}", ids.make("tech", card.card))


def discard_card(play: Play, seat: int, card: str, source: str, deed: str = "discards {}") -> None:
    play.reveal_own(seat, "show a tapestry card")
    report.deed(play, seat, "discard", deed, ids.make("card", card))
    play.state.cards_of(seat).discards.append(
        gains.lose_card(play, seat, play.state.players[seat].hand.index(card), source)
    )
