"""What is secret: hands, cards on offer, unrevealed tiles, and the order of both decks."""

from collections.abc import Sequence

from rules.core import secrets
from rules.core.chance import Chance
from rules.khora.box.terms import ACTIONS
from rules.khora.state import Position, State


def hide(state: State, seat: int | None) -> None:
    secrets.mask(state.deck)
    state.events[state.round :] = [secrets.HIDDEN] * (len(state.events) - state.round)
    for other, player in enumerate(state.players):
        if other != seat:
            secrets.mask(player.hand, player.offered)
            if state.phase == "assign":
                secrets.mask(player.tiles)


def show_as_chosen(view: State, real: State, asked: int | None, early: Sequence[int]) -> None:
    for seat, (shown, player) in enumerate(zip(view.players, real.players, strict=True)):
        if seat != asked:
            shown.tiles, shown.hand, shown.offered = player.tiles, player.hand, player.offered
        if seat in early and real.phase == "assign":
            shown.tiles = [secrets.HIDDEN] * len(player.roll)


def redeal(position: Position, seat: int | None, chance: Chance) -> None:
    state, box = position.state, position.box
    rivals = [player for other, player in enumerate(state.players) if other != seat]
    secrets.redeal([state.deck, *(pile for rival in rivals for pile in (rival.hand, rival.offered))], chance)
    seen = state.events[: state.round]
    unseen = chance.shuffle([event for event in box.random_events if event not in seen])
    for number in range(state.round + 1, len(state.events) + 1):
        state.events[number - 1] = box.fixed_events.get(number) or unseen.pop()
    if state.phase == "assign":
        for rival in rivals:
            if rival.tiles:
                rival.tiles[:] = chance.shuffle(list(ACTIONS))[: len(rival.tiles)]
