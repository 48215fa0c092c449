"""Khôra's prompts, and its position in prose."""

from collections.abc import Iterator

from rules.core.decision import Decision
from rules.core.english import counted, listed
from rules.core.secrets import HIDDEN
from rules.core.wording import Wording
from rules.khora.box import names
from rules.khora.box.terms import COLOURS, TRACKS
from rules.khora.box.types import Box
from rules.khora.play import city
from rules.khora.play.events import current_event
from rules.khora.state import PlayerView, State
from rules.khora.words import choices, moments, phrases, places

PHASE_NAMES = {
    "announce": "Tax",
    "assign": "Dice",
    "pay": "Dice",
    "actions": "Actions",
    "progress": "Progress",
    "event": "Event",
    "achievements": "Achievements",
}
# For each kind of decision: its prompt, and its chapter of the manual.
_KINDS = {
    "draft": ("keep one card and pass the rest", "Set-up and the draft"),
    "assign": ("", "Dice and tiles"),
    "pay": ("you are short of Citizens", "Dice and tiles"),
    "cash": ("turn Philosophy into Citizens?", "Philosophy"),
    "accept": ("", "The seven actions"),
    "keep": ("keep one of these cards", "The seven actions"),
    "trade": ("buy a minor token?", "Knowledge and exploring"),
    "explore": ("", "Knowledge and exploring"),
    "politics": ("play a card", "Cards and developments"),
    "development": ("unlock your next development?", "Cards and developments"),
    "progress": ("buy a level", "Progress"),
    "event-level": ("the event offers a cheaper level", "Events"),
    "free-level": ("take a free level", "Progress"),
    "discard": ("discard a card", "Events"),
    "take-back": ("take a card back into your hand", "Cards and developments"),
    "minor": ("take a minor token", "Knowledge and exploring"),
    "give-token": ("give up a token", "Events"),
    "any-action": ("take one more action", "The seven actions"),
    "reward": ("choose a reward", "Cards and developments"),
    "achievement": ("choose your achievement's reward", "Achievements"),
    "last-swap": ("swap Glory before final scoring?", "Final scoring"),
}
_GAINS = {
    "legislation": "the Citizens",
    "politics": "the cards",
    "culture": "the VP",
    "trade": "the drachmas",
    "military": "the Troops",
}


class KhoraWording(Wording[State, Box]):
    scorings = ("final",)

    amount = staticmethod(names.amount)
    moment = staticmethod(moments.card)
    choice = staticmethod(choices.choice)
    blocked = staticmethod(choices.blocked)
    explain = staticmethod(places.explain)
    index = staticmethod(places.index)

    def status(self, view: PlayerView) -> str:
        state = view.state
        if state.phase in PHASE_NAMES:
            return f"round {state.round} of {len(state.events)} · {PHASE_NAMES[state.phase]}"
        return {"scoring": "final scoring", "over": "finished"}.get(state.phase, "the draft")

    def prompt(self, view: PlayerView, decision: Decision) -> str:
        player = view.state.players[decision.seat]
        match decision.kind:
            case "assign":
                die = int(decision.about[0])
                return f"put a tile on your {player.roll[die]}"
            case "explore":
                return f"explore with {names.amount(player.troops, 'troops')}"
            case "accept":
                return f"take {_GAINS.get(str(decision.about[0]), 'the Philosophy')}?"
            case "progress" if decision.about[0]:
                return "buy a further level?"
        return _KINDS[decision.kind][0]

    def topic(self, decision: Decision) -> str:
        return _KINDS[decision.kind][1]

    def cues(self, view: PlayerView, decision: Decision) -> Iterator[str]:
        yield decision.kind
        if view.state.round:
            if current_event(view).most:
                yield "troops-event"
            if view.state.round == len(view.state.events) - 1:
                yield "end-near"
        if view.state.achieved:
            yield "achievement"

    def board(self, view: PlayerView) -> Iterator[str]:
        state, box = view.state, view.box
        if state.round:
            event = current_event(view)
            yield f"Event: {event.name}. {phrases.event_text(box, event)}"
        unclaimed = (
            names.achievement_name(goal) for name, goal in box.achievements.items() if name not in state.achieved
        )
        yield f"Achievements still open: {listed(unclaimed) or 'none'}."
        yield "Left to explore:"
        for name in state.board:
            yield f"  {box.spaces[name].name or name}: {phrases.space_text(box.spaces[name])}"
        for seat in state.order():
            yield from _city(view, seat)


def _city(view: PlayerView, seat: int) -> Iterator[str]:
    box, player = view.box, view.state.players[seat]
    yield f"{view.names[seat]}, of {box.cities[player.city].name}{' (first)' if seat == view.state.start else ''}:"
    stocks = ("vp", "drachmas", "philosophy", "citizens", "troops", "tax", "glory")
    yield "  " + ", ".join(names.amount(getattr(player, what), what) for what in stocks)
    prices = ((track, city.level_price(box, player, track)) for track in TRACKS)
    yield "  " + ", ".join(
        f"{track.title()} {getattr(player, track)}"
        + ("" if price is None else f" (next {names.amount(price, 'drachmas')})")
        for track, price in prices
    )
    yield "  Knowledge: " + ", ".join(f"{city.tokens(player, c)} {c} ({player.majors[c]} major)" for c in COLOURS)
    if player.roll:
        tiles = [
            ("a hidden tile" if tile == HIDDEN else tile.title()) + (" (dropped)" if tile in player.dropped else "")
            for tile in player.tiles
        ]
        yield "  Dice: " + ", ".join(
            f"{die} with {tiles[at]}" if at < len(tiles) else str(die) for at, die in enumerate(player.roll)
        )
    for number, power in enumerate(box.cities[player.city].developments, 1):
        cost = "Unlocked." if number <= player.developments else phrases.cost_text(power)
        yield f"  Development {number}: {phrases.power_text(box, power)} {cost}"
    for name in player.played:
        yield f"  In play: {box.cards[name].name}. {phrases.power_text(box, box.cards[name])}"
    if HIDDEN in player.hand:
        yield f"  In hand: {counted(len(player.hand), 'card')}"
    for where, cards in (("In hand", player.hand), ("On offer", player.offered)):
        for card in (box.cards[name] for name in cards if name != HIDDEN):
            yield f"  {where}: {card.name}. {phrases.power_text(box, card)} {phrases.cost_text(card)}"
