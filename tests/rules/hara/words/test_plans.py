"""Plans, the objective, where the cursor starts, and the warnings that come with an option."""

from random import Random

import pytest

from rules.core.decision import subject
from rules.hara.bot import tactics
from rules.hara.box.geography import SPACES
from rules.hara.box.named import CALL_OF_THE_VOID, FLU
from rules.hara.box.terms import DOJO
from rules.hara.play import inventory
from rules.hara.play.pieces import find
from rules.hara.play.scenarios import SCENARIOS
from rules.hara.ruleset import RULES
from rules.hara.words import objective, outlook, plans, worth
from tests.rules.hara.field import FAR, HERE, ONE, TWO, at, charge, fell, field, foe, game_at, stand
from tests.support import play_randomly, run
from tests.table import Table

WORDING = RULES.wording


def positions(scenario, edition, every=15):
    seats = SCENARIOS[scenario].seats
    game = Table("hara", 3 if 3 in seats else seats[0], {"scenario": scenario, "edition": edition}).deal()
    while play_randomly(game, len(game.history), choices=every).decision and len(game.history) < 4 * every:
        if play_randomly(game, until=lambda game: game.decision.kind == "act").decision:
            yield game, game.decision.seat


def first_choice(game):
    view = game.sight(game.decision.seat)
    return max(view.decision.options, key=lambda option: WORDING.choice(view, view.decision, option).worth)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_plan_is_ordinary_choices_that_do_what_it_says(scenario):
    checked = 0
    for game, seat in positions(scenario, "1" if scenario in "2468" else "2"):
        view = game.sight(seat)
        for space in Random(1).sample(SPACES, 4) + list(view.state.cards)[:4]:
            if not (plan := plans.plan_for(view, seat, space)).options:
                continue
            forecast, checked = view.forecast(*plan.options), checked + 1  # An illegal choice would raise.
            landed = [
                each.facts[2] for each in forecast.own if each.kind == "land" and each.facts[0] == f"player-{seat}"
            ]
            assert landed[: len(plan.stops)] == list(plan.stops)
            if plan.done and plan.target == space:
                assert any(each.kind == "slain" and each.facts[0] == space for each in forecast.own)
    assert checked


@pytest.mark.parametrize("scenario", ["arena", "3", "8", "13"])
def test_the_quick_threat_agrees_with_running_the_rules(scenario):
    for game, seat in positions(scenario, "2"):
        view = game.sight(seat)
        for space in view.state.geography.within(view.state.players[seat].space, 9):
            quick, slow = outlook.threat_on(view, seat, space), outlook.harm_on(view, seat, space)
            assert quick.defeated == slow.defeated and (quick.defeated or quick.damage == slow.damage)


def test_a_plan_takes_the_fewest_activations_and_closes_the_rift_that_it_reaches():
    play = field("ayako")
    stand(play, HERE), play.state.cards.update({ONE: "bog-leech", TWO: next(iter(play.box.rifts))})
    view = game_at(play).sight(0)
    assert plans.plan_for(view, 0, ONE).cost == 1
    assert plans.plan_for(view, 0, TWO).options == ("play:dash", f"to:{TWO}", "close")


def test_no_plan_leaves_its_player_to_be_defeated():
    play = field("leaf")
    [leaf] = stand(play, HERE)
    leaf.health, play.state.cards[ONE] = 1, "pharaoh-of-ash"
    play.state.cards[TWO] = "sunbleached-giant"
    assert plans.plan_for(game_at(play).sight(0), 0, TWO).options == ()


def test_the_cursor_starts_on_the_step_that_wins():
    play = field("thel", "leaf")
    charge(stand(play, "dojo-1")[0])
    play.state.cards["dojo-2"] = "bog-leech"
    game = game_at(play)
    assert worth.best_space(game.sight(0), 0) == DOJO
    game.choose("play:dash")
    assert first_choice(game) == "to:dojo"


def test_the_cursor_starts_on_the_boss_that_can_be_killed_and_not_on_a_hit_for_nothing():
    play = field("ghuus", "leaf", scenario=4)
    play.state.foes.remove("gubrious")
    stand(play, HERE, FAR), play.state.cards.update({HERE: "cog-rat"})
    boss = foe(play, "gubrious", HERE)
    boss.health, boss.resilience = 2, 1
    game = game_at(play)
    plan = plans.plan_for(game.sight(0), 0, worth.best_space(game.sight(0), 0))
    assert plan.done and plan.target == "gubrious"
    game.choose("play:water-whip")
    assert game.decision.options[0] == f"hit:{HERE}" and first_choice(game) == "hit:gubrious"


def ayako_after_gubrious():
    play = field("ayako", "leaf", "thel", scenario=1)
    at(play, "gubrious", HERE), at(play, "eres", FAR), stand(play, HERE)
    fell(play, find(play.state, "gubrious"))
    return play


def test_the_sword_is_the_objective_and_is_not_told_as_the_event_that_it_stands_in_for():
    view = game_at(ayako_after_gubrious()).sight(0)
    assert view.state.cards[HERE] == CALL_OF_THE_VOID
    assert objective.task(view, 0) == ("Pick up the sword Flu", "0/3", (HERE,), "sword", "1 of 2")
    for told in (WORDING.offer(view, "trigger").note, WORDING.explain(view, f"space:{HERE}"), *WORDING.board(view)):
        assert "2 damage" not in told.lower()
    assert "take the sword Flu" in WORDING.explain(view, f"space:{HERE}")


def test_the_blow_that_wins_is_not_told_as_a_defeat():
    play = ayako_after_gubrious()
    ayako, *_ = stand(play, "dojo-1")
    play.state.cards.clear(), play.state.removed.append(CALL_OF_THE_VOID)
    run(inventory.receive(play, ayako, FLU))
    play.state.doom = 2
    game = game_at(play)
    assert worth.best_space(game.sight(0), 0) == DOJO
    game.choose("play:dash")
    choice = WORDING.offer(game.sight(0), first_choice(game))
    assert "Sacred Well" in choice.note and "defeated" not in choice.note and not choice.caution


def test_a_corrupted_is_no_threat_to_its_teammate():
    play = field("ayako", "leaf", "thel", scenario=1)
    stand(play, HERE, ONE, ONE), at(play, "eres", HERE), at(play, "gubrious", FAR)
    game = game_at(play)
    assert "Eres" not in WORDING.offer(game.sight(0), "end").note
    game.choose("end")
    assert "Eres may reach you" in WORDING.offer(game.sight(1), "end").note


@pytest.mark.parametrize(("space", "health", "futile"), [(HERE, 9, False), (FAR, 9, True), (HERE, 1, True)])
def test_an_exposure_that_would_achieve_nothing_warns_and_bots_pass_it_by(space, health, futile):
    play = field("leaf", "ghuus", scenario=4)
    play.state.foes.remove("gubrious")
    leaf, _ = stand(play, HERE)
    leaf.hand, leaf.board = ["root-strike", "long-bough"], []
    foe(play, "gubrious", space).health = health
    view = game_at(play).sight(0)
    assert bool(WORDING.offer(view, "expose:gubrious").caution) == futile
    assert ("expose:gubrious" in tactics.act(view, view.state.players[0], view.decision)) != futile


def test_a_destination_is_read_out_with_what_is_on_it():
    play = field("leaf")
    stand(play, HERE), play.state.cards.update({ONE: "ember-jackal"})
    game = game_at(play)
    game.choose("play:dash")
    labels = {subject(each): WORDING.choice(game.sight(0), game.decision, each).label for each in game.decision.options}
    assert labels[ONE] == "Arechi Wastes 4 (Ember Jackal)" and labels[TWO] == "The Drear 2"


def test_a_won_scenario_leads_on_to_the_next():
    play = field("ghuus", "leaf", scenario=4)
    play.state.fallen, play.state.figures = play.state.foes[:], []
    game = game_at(play)
    game.choose("end")
    assert [settings["scenario"] for _, settings in RULES.sequels(game.play)] == ["5"]
