"""What is near, the briefings and the campaign."""

import pytest

from rules.hara.play.scenarios import SCENARIOS
from rules.hara.words import nearby, story
from tests.rules.hara.field import BOX, FAR, HERE, ONE, at, field, game_at, stand
from tests.rules.hara.tables import TABLES
from tests.support import view_of


def beside_jackals(*, board):
    play = field("leaf")
    [leaf] = stand(play, HERE)
    leaf.hand, leaf.board = ([], ["dash"]) if board else (["dash"], [])
    play.state.cards.clear()
    play.state.cards.update({FAR: "ember-jackal", ONE: "ember-jackal"})
    return play


def test_what_is_near_comes_nearest_first_with_the_steps_that_the_cards_give():
    view = game_at(beside_jackals(board=False)).sight(0)
    assert [space for _, space in nearby.spaces_by_distance(view, 0)] == [ONE, FAR]
    assert nearby.stride(view, 0) == 3 and nearby.staying(view, 0).endswith("no damage.")


@pytest.mark.parametrize(("monster", "verdict"), [("bog-leech", "Dash defeats it"), ("ember-jackal", "")])
def test_a_card_is_named_only_if_it_is_sure_to_defeat_the_monster(monster, verdict):
    play = beside_jackals(board=True)
    play.state.cards.update({FAR: monster, ONE: monster})
    view = game_at(play).sight(0)
    assert (nearby.verdict(view, 0, ONE), nearby.verdict(view, 0, FAR)) == (verdict, "")


def test_a_longer_way_is_found_where_the_short_ones_count_on_standing_still():
    play = field("leaf")
    [leaf] = stand(play, HERE)
    leaf.hand, leaf.board = ["great-stride", "long-bough"], ["root-strike", "hail-of-acorns", "dash", "deep-drink"]
    leaf.resources["growth"] = 4
    space = next(space for space, away in play.state.geography[HERE].items() if away == 4 and "dojo" not in space)
    play.state.cards.clear()
    play.state.cards[space] = "ember-jackal"
    assert nearby.defeated_by(game_at(play).sight(0), 0, space)[-1] == "Deep Drink"


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_a_briefing_gives_the_goal_the_loss_and_every_special_rule(table):
    game = table.deal()
    scenario, told = SCENARIOS[game.state.scenario], " ".join(story.briefing(game.sight(None)))
    assert all(part in told for part in (scenario.story, scenario.goal, scenario.loss, scenario.dooms, *scenario.rules))


def test_a_win_opens_the_next_chapter_of_its_own_path_alone():
    def standings(carried):
        return [chapter.standing for chapter in story.chapters(BOX, carried)][:6]

    assert standings([]) == ["open", "locked", "locked"] * 2
    assert standings(["scenario-4"]) == ["open", "locked", "locked", "won", "open", "locked"]


@pytest.mark.parametrize(
    ("scenario", "foes", "told"),
    [
        (10, (), "To come at Dusk of Day 2: Gubrious."),
        (13, (), "To come at Dawn of Day 3: Ame."),
        (14, ("eres", "enoki", "ophion"), "To come at Dawn of Day 3: Eres, Enoki and Ophion."),
        (16, ("eres",), "To come: Eres."),
        (15, ("eres",), ""),
    ],
)
def test_the_corrupted_yet_to_arrive_are_named_with_their_round(scenario, foes, told):
    assert nearby.to_come(view_of(field("thel", "leaf", scenario=scenario, foes=foes), 0)) == told


@pytest.mark.parametrize(
    ("champions", "scenario", "told"),
    [
        (("thel", "leaf", "soff"), 14, "After Day 6, or if Doom reaches 6. Each champion's defeat adds 1."),
        (("thel", "leaf"), 10, "After Dawn of Day 6, or if Doom reaches 3. Each champion's defeat adds 1."),
        (("thel", "leaf"), "arena", "After Day 6, the most energy wins."),
        (("thel",), "arena", "After Day 6, you lose."),
        (("thel",), 12, "After Day 4, or if you are defeated, even once."),
    ],
)
def test_the_ways_to_lose_are_told_in_this_tables_figures(champions, scenario, told):
    assert story.ways_to_lose(field(*champions, scenario=scenario).state) == told


def test_a_corrupteds_ability_that_hits_nobody_says_what_it_does_instead():
    play = field("thel", "leaf", scenario=15, foes=("enoki",))
    play.state.rolling = True
    assert "2 in 6, Fruiting: put 2 Spores at random; heal 3" in nearby.menaces(game_at(play).sight(0), "enoki")


def test_in_short_a_corrupteds_chances_against_each_player_are_added_up():
    play = field("thel", "leaf", scenario=15, foes=("witch-king",))
    play.state.rolling = True
    stand(play, HERE, FAR)
    at(play, "witch-king", HERE)
    view = game_at(play).sight(0)
    assert nearby.victims(view, "witch-king") == "may hit Ada for 3 or 5 (4 in 6), any enemy (2 in 6)"
    assert nearby.staying(view, 1).endswith("nothing attacks before the round's end.")


def test_a_blow_that_reaches_nobody_still_gives_its_damage_and_range():
    play = field("thel", "leaf", scenario=15, foes=("witch-king",))
    play.state.rolling = True
    stand(play, FAR, FAR)
    at(play, "witch-king", HERE)
    rampage, *_ = nearby.menaces(game_at(play).sight(0), "witch-king")
    assert rampage == "2 in 6, Rampage: goes for Ada, hits nobody (deals 3 at range 1)"  # The scenario adds 1.
