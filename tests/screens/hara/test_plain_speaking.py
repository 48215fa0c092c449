"""What the board says must be the whole truth, at either size."""

import re
from dataclasses import replace

import pytest

from rules.hara.box.named import FLU
from rules.hara.play.scenarios import SCENARIOS
from rules.hara.state import HeldItem
from rules.hara.words import story
from screens.canvas.paint import owner
from screens.canvas.words import plain, say
from screens.hara import foes, offers
from tests.rules.hara.field import BOX, FAR, HERE, ONE, THREE, TWO, at, field, foe, game_at, piece, stand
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
    assert "3" not in shown_at(easel, scene, "ability:dash") and "no move" in shown_at(easel, scene, "ability:dash")
    you = easel.frame.ground(easel.size, scene)[0].pieces[play.state.players[0].id].picture
    assert owner(0).paint in {pixel for row in you.pixels for pixel in row}
    assert "you" in shown_at(easel, scene, f"space:{HERE}")
    assert all("Eres is carrying you" in sheet_text(play, name) for name in ("near", "playable"))


def test_one_sheet_says_of_every_card_and_power_whether_it_would_do_anything():
    play = field("icarus")
    stand(play, HERE)
    play.state.players[0].board, play.state.players[0].hand = ["spurs"], ["dash", "arc-bolt", "dead-eye"]
    play.state.cards[TWO] = "bog-leech"
    text = " ".join(sheet_text(play, "playable").split())
    assert "1 Dash hand Playable: move 3" in text and "Spurs board Playable, but does nothing: no target" in text
    assert "5 Dead Eye hand Playable: defeats Bog Leech" in text
    assert "8 Fire a Bullet power Cannot be played: no target" in text
    assert "5 Dead Eye" in sheet_text(play, "abilities")


@pytest.mark.parametrize("champion", BOX.champions)
def test_in_a_small_window_every_card_has_its_whole_name_and_its_figures(champion):
    names = list(BOX.abilities_of(champion, list(BOX.abilities)))
    for held in (names[first : first + 4] for first in range(0, len(names), 4)):
        play = field(champion, *[each for each in BOX.champions if each != champion][:4])
        play.state.players[0].hand = held
        easel = Easel(game_at(play), SMALL)
        scene = easel.scene(0)
        assert "move hit" in easel.text(scene)
        for name in held:
            _, whole, rest = shown_at(easel, scene, f"ability:{name}").partition(BOX.abilities[name].name)
            assert whole and rest.strip() and not re.search(r"[+↻] *$", rest), (name, rest)


@pytest.mark.parametrize("items", [0, 3, 6])
@pytest.mark.parametrize("cards", [5, 7])
def test_no_belt_is_so_full_that_it_hides_a_card(cards, items):
    play = field(*BOX.champions, scenario=15, foes=("enoki",))
    player = stand(play, HERE, HERE)[0]
    player.hand, player.health = list(BOX.abilities_of(player.champion, ()))[:cards], 5
    player.dreamstones = 1
    player.items = [HeldItem(name, 1) for name, item in BOX.items.items() if item.effects][:items]
    text = board_text(play)
    assert [name for name in player.hand if BOX.abilities[name].name not in text] == []
    assert all(re.search(way, text) for way in (r"Dreamstone (for Health|→ \d♥)", r"Dreamstone for Spirit|1◇ → \d✦"))


@both_sizes
def test_rifts_and_spores_are_labelled(size):
    play = field("leaf")
    stand(play, FAR), piece(play, "spore", HERE), piece(play, "dark-rift", ONE)
    play.state.cards[THREE] = "minor-red-rift"
    easel = Easel(game_at(play), size)
    for space, label in ((HERE, "Spore"), (ONE, "Dark.*Rift"), (THREE, "Rift")):
        assert re.search(label, shown_at(easel, easel.scene(0), f"space:{space}"))


@both_sizes
def test_one_against_all_marks_the_foe_and_says_which_side_leads(size):
    play = field("leaf", "soff", "thel", scenario=11)
    stand(play, HERE, HERE, FAR), at(play, "enoki", THREE)
    assert "Sides level" in board_text(play, size)
    play.state.doom = 1
    easel = Easel(game_at(play), size)
    text = easel.text(scene := easel.scene(0))
    assert "You trail" in text and "Hunters fall 1/4" in text and "foe" in shown_at(easel, scene, f"space:{FAR}")
    play.state.players[1].tokens = [play.state.token_pool.pop()]
    assert "You lead" in board_text(play, size)


@both_sizes
@pytest.mark.parametrize(("space", "name"), [(TWO, "The Drear 2"), (ONE, "Arechi Wastes 4")])
def test_a_space_bears_its_name_while_a_hint_names_it(size, space, name):
    play = field("leaf")
    stand(play, HERE), play.state.cards.update({ONE: "bog-leech"})
    easel = Easel(game_at(play), size)
    scene = easel.scene(0)
    assert name not in easel.text(scene) and name in easel.text(replace(scene, marked=frozenset({f"space:{space}"})))


def test_a_blow_that_ended_your_turn_says_when_it_fell():
    play = field("leaf", "thel")
    stand(play, ONE, FAR), play.state.cards.update({ONE: "honey-bear"})
    game = game_at(play)
    game.choose("end"), game.choose("end")
    easel = Easel(game, LARGE)
    assert re.search(r"hit(.|\n)*last(.|\n)*turn", "\n".join(easel.text(easel.scene(0)).splitlines()[2:6]))


@pytest.mark.parametrize(
    ("health", "card", "ends"),
    [
        (9, None, True),
        (5, None, False),
        (9, "honey-bear", True),
        (6, "honey-bear", False),
        (9, "minor-red-rift", False),
    ],
)
@piloted
async def test_the_last_card_ends_the_turn_unless_something_is_at_stake(health, card, ends):
    play = field("thel", "leaf")
    thel = stand(play, HERE, FAR)[0]
    thel.health, thel.dreamstones, thel.hand = health, 1, ["bone-spur", "marrow-lance", "dash"]
    play.state.cards.update({THREE: card} if card else {})
    game = game_at(play)
    for option in ("play:bone-spur", "play:marrow-lance", "play:dash"):
        game.choose(option)
    async with at_table(game, LARGE) as pilot:
        table = pilot.app.table
        table.move_cursor(lambda: table.cursor.point_at(f"to:{THREE}"))
        assert ("turn ends" in screen_text(pilot.app)) == ends
        await press(pilot, "enter")
        assert (game.state.players[0].space, game.decision.seat) == (THREE, int(ends))


def test_the_briefing_gives_both_sides_their_reward():
    assert story.prize(field("leaf").box, SCENARIOS["1"]).startswith("Either side opens the next chapter. Only Ayako's")
