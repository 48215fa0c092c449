"""The position in prose."""

from collections.abc import Iterator

from rules.core import story
from rules.core.english import counted, joined, sentence
from rules.core.secrets import HIDDEN
from rules.khora.box import names
from rules.khora.box.terms import COLOURS, TRACKS
from rules.khora.play import city
from rules.khora.play.events import current_event
from rules.khora.state import PlayerView
from rules.khora.words import outlook, phrases
from rules.khora.words.places import describe


def lines(view: PlayerView) -> Iterator[str]:
    state, box = view.state, view.box
    if view.decision is not None and view.decision.kind == "city":
        for option in view.decision.options:
            title, *developments = describe(box, option).split("\n")
            yield from (f"{title}:", *(f"  {line.strip()}" for line in developments))
        return
    if state.round:
        event = current_event(view)
        yield joined(f"Event: {event.name}.", phrases.event_text(box, event), outlook.event_standing(view), by=" ")
        yield outlook.leader_text(view)
        yield from (f"  {line}" for line in story.spoken(view.names, outlook.projection(view)))
    yield "Achievements:"
    for name, goal in box.achievements.items():
        yield f"  {names.achievement_name(goal)}: {outlook.achievement_standing(view, name)}"
    yield "Progress tracks:"
    for track in TRACKS:
        yield "  " + describe(box, f"track:{track}").replace(" level\n", ": ")
    yield "Left to explore:"
    for name in state.board:
        yield f"  {box.spaces[name].name or name}: {phrases.space_text(box.spaces[name])}"
    for seat in state.order():
        yield f"{view.names[seat]}, of {outlook.city_name(view, seat)}{' (first)' if seat == state.start else ''}:"
        yield from (f"  {line}" for line in (*_figures(view, seat), *_powers(view, seat)))


def _figures(view: PlayerView, seat: int) -> Iterator[str]:
    box, player = view.box, view.state.players[seat]
    stocks = ("vp", "drachmas", "philosophy", "citizens", "troops", "tax", "glory")
    yield ", ".join(names.amount(getattr(player, what), what) for what in stocks)
    prices = ((track, city.level_price(box, player, track)) for track in TRACKS)
    yield ", ".join(
        f"{track.title()} {getattr(player, track)}"
        + ("" if price is None else f" (next {names.amount(price, 'drachmas')})")
        for track, price in prices
    )
    yield "Knowledge: " + ", ".join(f"{city.tokens(player, c)} {c} ({player.majors[c]} major)" for c in COLOURS)
    yield f"{outlook.wanted_text(view, seat)} {outlook.reach_text(view, seat)}"
    if player.roll:
        tiles = [
            ("a hidden tile" if tile == HIDDEN else tile.title()) + (" (dropped)" if tile in player.dropped else "")
            for tile in player.tiles
        ]
        yield "Dice: " + ", ".join(
            f"{die} with {tiles[at]}" if at < len(tiles) else str(die) for at, die in enumerate(player.roll)
        )


def _powers(view: PlayerView, seat: int) -> Iterator[str]:
    box, player = view.box, view.state.players[seat]
    for number, power in enumerate(box.cities[player.city].developments, 1):
        cost = "Unlocked." if number <= player.developments else phrases.cost_text(power)
        ready = number == player.developments + 1 and sentence(outlook.readiness(box, player, power))
        yield joined(f"Development {number}:", phrases.power_text(box, power), cost, ready, by=" ")
    for name in player.played:
        yield f"In play: {box.cards[name].name}. {phrases.power_text(box, box.cards[name])}"
    if HIDDEN in player.hand:
        yield f"In hand: {counted(len(player.hand), 'card')}"
    for where, cards in (("In hand", player.hand), ("On offer", player.offered)):
        for card in (box.cards[name] for name in cards if name != HIDDEN):
            ready = sentence(outlook.readiness(box, player, card))
            yield f"{where}: {card.name}. {phrases.power_text(box, card)} {phrases.cost_text(card)} {ready}"


def own(view: PlayerView, seat: int) -> Iterator[str]:
    if outlook.has_city(view, seat):
        yield from _figures(view, seat)


def near(view: PlayerView, seat: int) -> Iterator[str]:
    """The event, and the cards and the development that the seat is working towards."""
    if view.state.round:
        event = current_event(view)
        yield joined(f"Event: {event.name}.", phrases.event_text(view.box, event), by=" ")
        following = f"Development {view.state.players[seat].developments + 1}:"
        yield from (line for line in _powers(view, seat) if line.startswith(("In hand", following)))
        yield outlook.reach_text(view, seat)


def goal(view: PlayerView, seat: int) -> str:
    return (
        f"The most VP after {counted(len(view.state.events), 'round')} wins. At the end, add red cards, "
        "last developments, and your Glory for each major token."
    )
