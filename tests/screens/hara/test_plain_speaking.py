"""What the board says must be the whole truth, at either size."""

import re

import pytest

from rules.hara.box.named import FLU
from rules.hara.play.scenarios import SCENARIOS
from rules.hara.state import HeldItem
from rules.hara.words import story
from screens.canvas.words import plain, say
from screens.hara import foes, offers
from tests.rules.hara.field import FAR, HERE, ONE, THREE, at, field, foe, game_at, stand
from tests.screens.driver import LARGE, SMALL, Easel, at_table, piloted, press, screen_text
from tests.screens.hara.test_board import both_sizes, shown_at


def board_text(play, size=SMALL):
    easel = Easel(game_at(play), size)
    return easel.text(easel.scene(0))


def sheet_text(play, name):
    easel = Easel(game_at(play), SMALL)
    sheet = next(each for each in easel.board.sheets() if each.id == name)
    return " ".join(line.text.strip() for line in easel.sheet(sheet, easel.scene(0)))


@both_sizes
def test_a_goal_in_stages_says_which_stage_this_is(size):
    play = field("thel", "leaf", scenario=10)
    foe(play, "gubrious", FAR)
    assert "step 1 of 3: Beat Flu" in board_text(play, size).replace("Step", "step")
    assert "step" not in board_text(field("thel", "leaf"), size).splitlines()[1]


def test_a_deadline_at_dawn_is_not_told_as_the_end_of_the_day():
    assert "or Dawn of Day 6 ends" in board_text(field("thel", "leaf", scenario=10), LARGE)
    assert "or Day 6 ends" in board_text(field("icarus", scenario=9, foes=("enoki",)), LARGE)


def test_the_odds_of_a_blow_are_not_given_for_its_worst_damage_alone():
    play = field("icarus", scenario=9, foes=("enoki",))
    stand(play, HERE), at(play, "enoki", ONE)
    scene = Easel(game_at(play), LARGE).scene(0)
    (intent,) = foes.intents(scene)
    assert plain(foes.told(scene, intent, 60)) == "Enoki may hit you 1-3♥, 4 in 6"


@pytest.mark.parametrize(
    ("name", "loot"), [("hollow-stag", "+2 ♥ Health"), ("mirage-moth", "move 2"), ("honey-bear", "♥ Health")]
)
def test_the_preview_of_a_defeat_names_the_loot_once(name, loot):
    play = field("leaf", "thel")
    stand(play, HERE, FAR), play.state.cards.update({HERE: name})
    play.state.players[0].health, play.state.players[0].might = 4, 9
    easel = Easel(game_at(play), LARGE)
    scene = easel.scene(0)
    said = " ".join(plain(easel.board.describe(scene, scene.lit)[0]).split())
    assert said.startswith("Defeat") and said.count(loot) == 1, said


def crowded():
    play = field("ayako", "leaf")
    stand(play, HERE, FAR)
    near = [each for each in play.state.geography.within(HERE, 3) if each not in (HERE, THREE)]
    play.state.cards.update({**dict.fromkeys(near, "sunbleached-giant"), THREE: "bog-leech"})
    play.state.players[0].shield = 20
    return play


@piloted
async def test_the_list_of_what_is_near_opens_on_its_summary():
    async with at_table(game_at(crowded()), SMALL) as pilot:
        assert "Defeat Bog Leech" in screen_text(pilot.app)
        await press(pilot, "n")
        assert "Bog Leech  " not in "\n".join(screen_text(pilot.app).splitlines()[:-4])
        assert re.search("Your cards can still move(.|\n)*Away +Health(.|\n)*more: PgDn", screen_text(pilot.app))


def test_a_long_preview_is_shortened_to_keep_to_two_rows():
    scene = Easel(game_at(field("leaf")), SMALL).scene(0)
    long, short = say("word " * 40), say("word " * 20)
    assert offers.within_dock(scene, [long, short]) == short and offers.within_dock(scene, [short, ()]) == short


@both_sizes
def test_a_monster_on_a_shared_space_keeps_its_tick(size):
    play = field("leaf", "thel")
    stand(play, HERE, ONE), play.state.cards.update({ONE: "bog-leech"})
    easel = Easel(game_at(play), size)
    assert re.search(r"♥\d✓", shown_at(easel, easel.scene(0), f"space:{ONE}"))


@both_sizes
def test_the_board_says_who_has_flu_what_ending_the_turn_costs_and_what_is_in_reach(size):
    play = field("thel", "leaf", scenario=10)
    stand(play, HERE, FAR), play.state.cards.update({HERE: "ember-jackal"})
    play.state.players[1].items.append(HeldItem(FLU, 0))
    text = board_text(play, size)
    assert re.search("Ben.*has Flu", text) and "take 2♥" in text and "bright: in reach" in text


@both_sizes
def test_a_carried_champions_cards_offer_no_moves(size):
    play = field("leaf", "thel")
    stand(play, HERE, FAR)
    foe(play, "eres", HERE).carrying = play.state.players[0].id
    easel = Easel(game_at(play), size)
    scene = easel.scene(0)
    assert "no moves" in easel.text(scene).replace("\xa0", " ")
    assert "move 3" not in shown_at(easel, scene, "ability:dash")
    assert all("Eres is carrying you" in sheet_text(play, name) for name in ("near", "abilities"))


def test_the_cards_sheet_says_why_a_power_is_grey_and_a_card_idle():
    play = field("icarus")
    play.state.players[0].board, play.state.players[0].hand = ["spurs"], ["dash"]
    text = sheet_text(play, "abilities")
    assert "Fire a Bullet cannot be used: " in text and "now: no target" in text


def test_the_briefing_gives_both_sides_their_reward():
    assert story.prize(field("leaf").box, SCENARIOS["1"]).startswith("Either side opens the next chapter. Only Ayako's")
