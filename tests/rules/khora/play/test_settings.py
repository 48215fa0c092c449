"""Chosen cities and the quick start."""

from rules import new_game
from tests.table import NAMES


def test_cities_are_chosen_in_turn_order_and_none_twice():
    game, chosen = new_game("khora", NAMES[:4], 3, {"cities": "choose"}), {}
    for seat, city in zip(game.state.order(), ("argos", "thebes", "corinth", "olympia"), strict=True):
        assert (game.decision.seat, len(game.decision.options)) == (seat, 7 - len(chosen))
        game.choose(f"city:{city}")
        chosen[city] = game.state.players[seat]
    assert [player.city for player in chosen.values()] == list(chosen) and game.decision.kind == "draft"
    first = chosen["argos"].troops, chosen["thebes"].military, chosen["corinth"].drachmas, chosen["olympia"].tax
    assert first == (2, 2, 8, 1)


def test_a_quick_start_deals_five_cards_each_and_goes_straight_to_the_dice():
    game = new_game("khora", NAMES[:3], 3, {"start": "quick"})
    hands = [player.hand for player in game.state.players]
    assert (game.decision.kind, game.state.round) == ("assign", 1)
    assert [len(hand) for hand in hands] == [5] * 3 and len({card for hand in hands for card in hand}) == 15


def test_both_are_off_by_default():
    assert new_game("khora", NAMES[:2], 3).decision.kind == "draft"
