"""The deal, and a turn: one card and its action."""

from typing import cast

from rules.core.chance import Chance
from rules.core.decision import Flow
from rules.kreta.box.ids import CASTELLAN, KING
from rules.kreta.box.types import TERRAINS, Box, Character
from rules.kreta.play.castellan import castellan
from rules.kreta.play.characters import ACTIONS
from rules.kreta.play.sites import Sites
from rules.kreta.state import Play, Player, State, has_private_cards


def set_up(box: Box, seats: int, chance: Chance, *, private_cards: bool, random_first: bool) -> State:
    stacks = {terrain: chance.shuffle(_tiles(box, terrain)) for terrain in TERRAINS}
    tiles = {name: stacks[province.terrain].pop() for name, province in box.provinces.items()}
    cards = chance.shuffle(list(box.forts))
    row, pile = cards[: box.figures.scorings], cards[box.figures.scorings :]
    players = [Player(private=[pile.pop(0)] if private_cards else []) for _ in range(seats)]
    return State(players, tiles, row, pile, first=chance.below(seats) if random_first else 0)


def _tiles(box: Box, terrain: str) -> list[str]:
    return [name for name, crop in box.crops.items() if crop.terrain == terrain for _ in range(crop.tiles)]


def playable(sites: Sites) -> tuple[list[str], list[str]]:
    """The cards that can be played, and the cards on the table that the king could repeat."""
    played = sites.player.played
    cards: list[str] = []
    repeats: list[str] = []
    for card, action in ACTIONS.items():
        if card not in played:
            if action.possible(sites):
                cards.append(card)
        elif KING not in played and action.possible(sites):
            repeats.append(card)
    if repeats:
        cards.append(KING)
    must_wait = has_private_cards(sites.position) and len(played) < sites.box.figures.cards_before_castellan
    if not (must_wait and cards):
        cards.append(CASTELLAN)
    return cards, repeats


def take_turn(play: Play) -> Flow[None]:
    state = play.state
    seat = state.seat
    if play.logging and not any(player.played for player in state.players):
        play.heading("Round {}", len(state.scored) + 1)
    sites = Sites(play, seat)
    cards, repeats = playable(sites)
    card = yield from play.ask(seat, "card", cards)
    sites.player.played.append(cast(Character, card))
    play.move(seat, "card", "plays the {}" if len(cards) > 1 else "can play only the {}", card, facts=(card,))
    if card == CASTELLAN:
        yield from castellan(play, seat)
    else:
        if card == KING:
            card = yield from play.ask(seat, "king", repeats)
            play.detail(seat, "king", "repeats the {}", card)
        yield from ACTIONS[card].take(play, seat, sites)
    state.turn += 1
