"""The seven actions."""

from collections.abc import Callable
from typing import cast

from rules.core.decision import Flow, subject
from rules.khora.box.names import development_place, space_name
from rules.khora.box.terms import COLOURS, Action, Colour
from rules.khora.box.types import Power
from rules.khora.play import effects
from rules.khora.play.city import allowance, can_afford, minor_price, next_development, troops_lost, waiver
from rules.khora.play.gains import change, change_token, decide, gain
from rules.khora.state import Play

_BUY_MINOR = ["pass", *(f"buy:{colour}" for colour in COLOURS)]


def take(play: Play, seat: int, action: Action) -> Flow[None]:
    if play.logging:
        play.deed(seat, "action", "takes {}", action.title(), places=(f"action:{action}",))
    return _ACTIONS[action](play, seat)


def _wants(play: Play, seat: int, action: Action) -> Flow[bool]:
    """Any effect may be declined. A plain gain is only asked about under the `ask-gains` setting."""
    if play.settings["ask-gains"] == "no":
        return True
    return (yield from decide(play, seat, "accept", lambda: ["accept", "decline"], (action,))) == "accept"


def philosophy(play: Play, seat: int) -> Flow[None]:
    if (yield from _wants(play, seat, "philosophy")):
        gain(play, seat, "philosophy", 1, "Philosophy action")
    yield from effects.fire(play, seat, "philosophy")


def legislation(play: Play, seat: int) -> Flow[None]:
    player, figures = play.state.players[seat], play.box.figures
    if (yield from _wants(play, seat, "legislation")):
        gain(play, seat, "citizens", figures.legislation_citizens, "Legislation action")
    if play.state.deck and (yield from _wants(play, seat, "politics")):
        player.offered = play.draw(play.state.deck, figures.legislation_cards, "draw cards and keep one")
        drawn = player.offered[:]
        kept = drawn[0]
        if len(player.offered) > 1:
            answer = yield from decide(play, seat, "keep", lambda: [f"keep:{c}" for c in player.offered], secret=True)
            kept = subject(answer)
        player.offered.remove(kept)
        player.hand.append(kept)
        play.state.deck += player.offered
        player.offered = []
        play.deed(seat, "draw", "keeps a card from the deck")
        if len(drawn) == 1:
            play.show_drawn(seat, play.box.cards[kept], f"card:{kept}")
        else:
            play.detail(seat, "keep", "keeps {}", play.box.cards[kept], only=(seat,))
    yield from effects.fire(play, seat, "legislation")


def culture(play: Play, seat: int) -> Flow[None]:
    if (yield from _wants(play, seat, "culture")):
        gain(play, seat, "vp", play.state.players[seat].culture, "Culture action")
    yield from effects.fire(play, seat, "culture")


def trade(play: Play, seat: int) -> Flow[None]:
    player = play.state.players[seat]
    if (yield from _wants(play, seat, "trade")):
        gain(play, seat, "drachmas", player.economy + play.box.figures.trade_bonus, "Trade action")
    yield from effects.fire(play, seat, "trade")
    price = minor_price(play.box, player)
    answer = yield from decide(play, seat, "trade", lambda: _BUY_MINOR[: None if player.drachmas >= price else 1])
    if answer != "pass":
        play.deed(seat, "buy", "buys a token")
        change(play, seat, "drachmas", -price, "Trade action")
        change_token(play, seat, cast(Colour, subject(answer)), "minor", 1, "Trade action")


def military(play: Play, seat: int) -> Flow[None]:
    player, spaces, limit = play.state.players[seat], play.box.spaces, play.box.limits["troops"]
    if (yield from _wants(play, seat, "military")):
        change(play, seat, "troops", player.military, "Military action")  # May pass the limit until the action ends.
    yield from effects.fire(play, seat, "military")

    def options() -> list[str]:
        troops = player.troops
        return [f"explore:{name}" for name in play.state.board if spaces[name].need <= troops] + ["pass"]

    for _ in range(allowance(play.box, player, "explores")):
        answer = yield from decide(play, seat, "explore", options)
        if answer == "pass":
            break
        explore(play, seat, subject(answer))
    if player.troops > limit:
        change(play, seat, "troops", limit - player.troops, "the limit on Troops")


def explore(play: Play, seat: int, name: str) -> None:
    player, space = play.state.players[seat], play.box.spaces[name]
    lost = min(player.troops, troops_lost(play.box, player, space))
    play.state.board.remove(name)
    if play.logging:
        play.deed(seat, "explore", "explores {}", space.name or f"for a {space_name(space)}", places=(f"space:{name}",))
    change(play, seat, "troops", -lost, "Exploring")
    for colour in space.minors:
        change_token(play, seat, colour, "minor", 1, "Exploring")
    for colour in space.majors:
        change_token(play, seat, colour, "major", 1, "Exploring")
    gain(play, seat, "drachmas", space.drachmas, "Exploring")
    gain(play, seat, "vp", space.vp, "Exploring")


def politics(play: Play, seat: int) -> Flow[None]:
    player, cards = play.state.players[seat], play.box.cards
    if not player.hand:
        play.deed(seat, "pass", "has no card to play")
        return

    def options() -> list[str]:
        return [f"play:{card}" for card in player.hand if can_afford(play.box, player, cards[card])] + ["pass"]

    answer = yield from decide(play, seat, "politics", options, secret=True)
    if answer == "pass":
        play.deed(seat, "pass", "plays no card")
        return
    card = cards[subject(answer)]
    player.hand.remove(subject(answer))
    player.played.append(subject(answer))
    play.deed(seat, "play", "plays {}", card, places=(f"card:{subject(answer)}",))
    _pay(play, seat, card, card.name)
    yield from effects.resolve(play, seat, card.now, card.name)
    yield from effects.fire(play, seat, "card", sparing=card)
    yield from effects.resolve(play, seat, card.afterwards, card.name)


def development(play: Play, seat: int) -> Flow[None]:
    player = play.state.players[seat]
    power, city = next_development(play.box, player), play.box.cities[player.city].name
    if power is None:
        play.deed(seat, "pass", "has no development left to unlock")
        return
    answer = yield from decide(
        play, seat, "development", lambda: ["unlock", "pass"] if can_afford(play.box, player, power) else ["pass"]
    )
    if answer == "pass":
        play.deed(
            seat,
            "pass",
            "unlocks no development" if can_afford(play.box, player, power) else "cannot afford to develop",
        )
        return
    player.developments += 1
    if play.logging:
        place = development_place(player.city, player.developments)
        play.deed(seat, "unlock", "unlocks {}'s development {}", city, player.developments, places=(place,))
    _pay(play, seat, power, city)
    yield from effects.resolve(play, seat, power.now + power.afterwards, city)
    yield from effects.fire(play, seat, "development")


def _pay(play: Play, seat: int, power: Power, source: str) -> None:
    change(play, seat, "philosophy", -waiver(play.box, play.state.players[seat], power), source)
    change(play, seat, "drachmas", -power.price, source)


_ACTIONS: dict[Action, Callable[[Play, int], Flow[None]]] = {
    "philosophy": philosophy,
    "legislation": legislation,
    "culture": culture,
    "trade": trade,
    "military": military,
    "politics": politics,
    "development": development,
}
