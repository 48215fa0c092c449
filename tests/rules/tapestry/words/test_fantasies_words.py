"""What a player reads at the decisions of Fantasies & Futures and of the scenarios."""

import pytest

from rules.tapestry.play import benefits, opening, powers, tapestries, tracks, turns
from rules.tapestry.words import choices, prompts
from tests.rules.tapestry.fantasy import Fantasy, solo
from tests.support import view_of


def ability(world):
    return powers.script_of(world.play, 0, world.ada.powers[0]).income()


def turn(world):
    world.state.turn_kind = ""
    return turns.take_turn(world.play, 0)


def read(world, rule, *answers):
    """The prompt, and each option's label, note and caution."""
    flow = rule(world)
    decision = next(flow)
    for answer in answers:
        decision = flow.send(answer)
    view = view_of(world.play, decision.seat, decision)
    options = (choices.choice(view, decision, option) for option in decision.options)
    return " | ".join([prompts.prompt(view, decision), *(f"{c.label}: {c.note} {c.caution}" for c in options)])


@pytest.mark.parametrize(("name", "ends"), [("leaders", True), ("elder-ones", False), ("merfolk", False)])
def test_the_last_income_is_said_to_end_the_game_only_if_it_does(name, ends):
    assert ("it ends your game" in read(Fantasy().power(name).have(era=4).stock("coin"), turn)) == ends


def test_astral_expeditions_are_named_with_the_bonus():
    world = Fantasy().power("astral-expeditions").stock("coin")
    said = read(world, lambda world: tracks.offer_bonus(world.play, 0, "military", 2, free=False))
    assert "armory" in said and "space tile" in said


def test_setting_a_landmark_beside_the_bottle_is_said_to_score():
    world = Fantasy(expansions="all").capital("city-in-a-bottle").power("monuments")
    assert "Beside the city: 6 VP" in read(world, lambda world: benefits.resolve(world.play, 0, "landmark barn", "era"))


def test_a_wish_tells_what_the_genies_get_besides():
    said = read(Fantasy().power("genies"), ability)
    assert "Circle 2: 1 VP per tile in supply (0 VP now); Ada also gets invent or 1 culture" in said
    assert "culture" not in read(Fantasy().power("genies").have(era=5, tiles=["t01"]), ability)


def test_a_token_in_a_full_city_is_said_to_replace_a_building():
    world = Fantasy().power("weefolk").fill(1, letter="h")
    assert "in place of a building" in read(world, ability, "player:1")


def test_the_order_of_charms_tells_a_charm_from_the_effect():
    world = Fantasy().have(mat=[["trap"], [], [], []])
    said = read(world, lambda world: tapestries.play_card(world.play, 0, "phantasmal-paladins"))
    assert "Left charm of Phantasmal Paladins: 1 culture + 5 VP" in said and "its own effect" in said


def test_a_redraw_names_what_it_discards():
    world = solo(scenario="atlantis-1").have(civilization_offers=["leaders", "nomads", "militants"])
    world.state.phase = "choose"
    assert "Draw another: and discard Nomads " in read(world, lambda world: opening.step(world.play))
