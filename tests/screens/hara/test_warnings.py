"""The board tells of all that the round's end is sure to bring, and of nothing that is untrue."""

import re

import pytest

from rules.hara.box.geography import RINGS
from rules.hara.box.named import CALL_OF_THE_VOID
from rules.hara.box.terms import DOJO
from rules.hara.words import changes, difficulty, nearby, outlook, plans, readiness
from screens.canvas.paint import owner
from screens.canvas.words import plain
from screens.hara.style import ICONS
from tests.rules.hara.field import (
    BOX,
    BOXES,
    FAR,
    HERE,
    ONE,
    THREE,
    TWO,
    at,
    clear,
    fell,
    field,
    foe,
    game_at,
    piece,
    stand,
)
from tests.screens.driver import LARGE, SMALL, Easel
from tests.screens.hara.test_board import both_sizes, shown_at
from tests.screens.hara.test_plain_speaking import board_text, sheet_text


def words(text):
    return " ".join(text.split())


def carried(space=HERE, seat=0):
    play = field("leaf", "thel", "soff", scenario=2)
    stand(play, FAR, FAR, FAR)[seat].space = space
    clear(play, "eres"), play.state.foes.clear()
    foe(play, "eres", space).carrying, play.state.rolling = play.state.players[seat].id, True
    return play


def hunted(health):
    play = field("icarus", scenario=9, foes=("ashura",))
    clear(play, "dark-rift"), at(play, "ashura", TWO)
    [icarus] = stand(play, HERE)
    icarus.health, icarus.hand = health, ["dash", "dead-eye"]
    return play


@both_sizes
def test_a_drop_is_foretold_with_its_doom_and_the_way_out(size):
    text = board_text(carried(), size)
    assert "drops you 3-6♥" in text and re.search(r"Doom 0/3, \+1", text)
    assert re.search(r"To get free:(.|\n)*hit Eres(.|\n)*Expose", text)
    near = words(sheet_text(carried(), "near"))
    assert "Whatever the roll, Eres drops Ada for 3, which adds 1 Doom" in near and "hits nobody" not in near


def test_the_foretold_drop_is_the_one_that_happens():
    game = game_at(carried(seat=1))
    assert outlook.doom_to_come(game.sight(0)) == 1
    for _ in game.players:
        game.choose("end")
    assert next(event.text for event in game.log if event.kind == "drop") == "Eres drops Ben"


def test_one_seized_after_their_turn_is_not_yet_to_be_dropped():
    play = carried()
    play.state.place = 1
    assert outlook.doom_to_come(game_at(play).sight(1)) == 0


def test_a_dark_rift_beside_the_dojo_is_doom_to_come():
    play = field("leaf", scenario=15, foes=("enoki",))
    stand(play, HERE), at(play, "enoki", FAR)
    assert "+1" not in board_text(play).splitlines()[1]
    piece(play, "dark-rift", RINGS[DOJO][0])
    assert "Doom 0/6, +1" in board_text(play)
    assert "1 Dark Rift will reach the Dojo" in words(sheet_text(play, "near"))


def test_soffs_next_card_is_foretold_once_it_has_been_seen():
    play = field("ghuus", scenario=6)
    play.state.cards.clear(), stand(play, HERE), at(play, "soff", HERE)
    assert "plays an unseen card" in board_text(play, LARGE)
    play.state.rival_deck, play.state.rival_queue = [], [("dawnspear", "hand")]
    said = re.search(r"Soff will hit you -(\d)♥", board_text(play, LARGE))
    (game := game_at(play)).choose("end")
    assert next(event.facts[1] for event in game.log if event.kind == "hit") == int(said[1])


def test_a_passive_that_heals_is_in_the_forecast():
    play = field("icarus", scenario=9, foes=("ophion",))
    stand(play, HERE)
    at(play, "ophion", FAR).health = 5
    assert "heals 2" in nearby.menaces(game_at(play).sight(0), "ophion")[0]


@both_sizes
def test_a_likely_defeat_is_told_with_its_odds(size):
    text = board_text(hunted(2), size)
    assert "defeats you, 4 in 6" in text and re.search(r"you fall\s(.|\n)*4 in 6", text.partition("End turn")[2])
    assert sheet_text(hunted(2), "near").startswith("Ending here: A'Shura defeats you (4 in 6)")
    assert "will hit you 1-3♥" in board_text(hunted(9), size)


def test_the_odds_of_defeat_count_what_the_end_of_the_turn_takes_and_gives():
    play = hunted(4)
    assert outlook.deadliest(game_at(play).sight(0), 0)[1] == 0
    play.state.cards[HERE] = "ember-jackal"
    assert outlook.deadliest(game_at(play).sight(0), 0)[1] == 4
    play = hunted(1)
    stand(play, DOJO), at(play, "ashura", RINGS[DOJO][0])
    assert outlook.deadliest(game_at(play).sight(0), 0)[1] < 6


def test_a_target_that_hits_back_says_so():
    assert "A'Shura hits back for 2, which defeats you" in words(sheet_text(hunted(2), "playable"))
    assert words(sheet_text(hunted(3), "playable")).count("hits back for 2") == 1
    assert "defeats you" not in words(sheet_text(hunted(3), "playable"))


def test_the_hunters_goal_counts_tokens_and_each_counter_has_one_name():
    play = field("leaf", "soff", "thel", scenario=11)
    stand(play, HERE, FAR, FAR), at(play, "enoki", THREE)
    play.state.players[1].tokens = [play.state.token_pool.pop(), play.state.token_pool.pop()]
    play.entries.clear(), fell(play, play.state.players[1])
    text, briefing = board_text(play, LARGE), words(sheet_text(play, "scenario"))
    assert (
        "token value 0/9" in text and re.search("immune to you(.|\n)*Ben can hurt", text) and "Hunters fall 1/4" in text
    )
    assert "token value 12 (9 needed)" in briefing and "Hunters fall 1 of 4" in briefing
    assert "Doom" not in briefing + text + " ".join(event.text for event in play.entries)


def test_a_spore_hides_none_of_a_monsters_figures_and_a_crowd_is_counted():
    play = field("leaf", "soff", "ghuus", "thel", scenario=11)
    stand(play, HERE, DOJO, DOJO, DOJO), at(play, "enoki", DOJO), piece(play, "spore", TWO)
    play.state.cards[TWO] = "sunbleached-giant"
    easel = Easel(game_at(play), SMALL)
    scene = easel.scene(0)
    assert re.search(r"♥\d.*s.*†\d", shown_at(easel, scene, f"space:{TWO}")) and "s Spore" in easel.text(scene)
    assert re.search(r"En +\+3.*♥\d+ ?more", shown_at(easel, scene, f"space:{DOJO}"))
    stand(play, DOJO)
    easel = Easel(game_at(play), SMALL)
    assert re.search(r"you En\+.*♥10♥\d\d $", shown_at(easel, easel.scene(0), f"space:{DOJO}"))


def test_a_monster_out_of_reach_is_faded():
    play = field("leaf")
    stand(play, HERE), play.state.cards.update(dict.fromkeys((ONE, TWO, FAR), "sunbleached-giant"))
    play.state.players[0].hand = ["dash"]
    easel = Easel(game_at(play), SMALL)
    pieces = easel.frame.ground(easel.size, easel.scene(0, lit=0))[0].pieces
    one, two, far = (pieces[f"card:{space}"].picture.pixels for space in (ONE, TWO, FAR))
    assert one == two != far


@both_sizes
def test_a_carried_champion_shows_their_own_health(size):
    easel = Easel(game_at(carried()), size)
    assert re.search("you.*♥10.*♥20", shown_at(easel, easel.scene(0), f"space:{HERE}"))


def test_no_seats_mark_is_an_icon():
    assert not {owner(seat).mark for seat in range(6)} & {icon.glyph for icon in ICONS.by_name.values()}


def test_damage_that_cannot_be_walked_away_from_comes_last_and_is_no_condition():
    play = carried()
    play.state.cards[ONE], play.state.players[0].might = "bog-leech", 5
    easel = Easel(game_at(play), LARGE)
    scene = easel.scene(0)
    said = words(plain(easel.board.describe(scene, scene.lit)[0]))
    assert said.startswith("Defeat Bog Leech") and said.endswith("; take 2 as your turn ends")


def test_the_dojos_shelter_is_given_as_a_reason():
    play = field("leaf")
    stand(play, DOJO), play.state.cards.update({RINGS[DOJO][0]: "arc-tower"})
    assert "The Dojo shelters you from Arc Tower" in words(sheet_text(play, "near"))


@pytest.mark.parametrize(("growth", "card", "sheet"), [(0, "hit 1 ", "hit 1 at"), (1, "hit 1-2", "hit 1 to 2 with")])
def test_a_boost_counts_only_what_is_at_hand(growth, card, sheet):
    play = field("leaf")
    stand(play, HERE)[0].resources["growth"] = growth + 1
    play.state.cards.update(dict.fromkeys((HERE, ONE), "sunbleached-giant"))
    (game := game_at(play)).choose("power:bark")
    assert game.state.players[0].resources["growth"] == growth
    easel = Easel(game, LARGE)
    assert card in shown_at(easel, easel.scene(0), "ability:root-strike").partition("↻")[0]
    assert readiness.verdict(game.sight(0), 0, "root-strike").reason.startswith(sheet)
    assert ", more" not in easel.text(easel.scene(0))


def test_a_small_window_names_a_gain_spirit_a_price_and_a_grimslinger():
    play = field("icarus")
    [icarus] = stand(play, HERE)
    icarus.hand, icarus.board, icarus.anima, icarus.dreamstones = ["dash", "iron-hide"], [], "ready", 1
    text = board_text(play)
    assert re.search(r"Iron Hide.*\+2 Shield", text) and "Grimslinger" in text
    assert f"{icarus.spirit}✦ Spirit" in text and "1◇ Dreamstone → 3✦" in text


def test_a_dark_rift_has_health_only_where_it_can_be_hit():
    closed = words(sheet_text(field("icarus", scenario=9, foes=("enoki",)), "near"))
    assert re.search(r"Dark Rift \d+ challenge 7", closed)
    assert re.search(r"Dark Rift \d+ 2\b", words(sheet_text(field("icarus", "leaf", scenario=7), "near")))


def test_the_figures_of_an_absent_champion_are_not_told():
    assert "Soff" in changes.at_table(BOX, "arena", ["soff", "leaf"])
    assert changes.at_table(BOX, "arena", ["thel", "leaf"]) == ""


def test_a_difficulty_is_told_only_for_the_figures_that_were_measured():
    assert difficulty.verdict(BOXES["3"], "10") and not difficulty.verdict(BOXES["2"], "10")
    assert difficulty.verdict(BOXES["2"], "8") == difficulty.verdict(BOXES["3"], "8") != ""


def test_a_plan_survives_another_card_taking_its_monsters_space():
    play = field("leaf", "thel", "ayako", scenario=1)
    stand(play, HERE, FAR, FAR)
    run = plans._Run(0, ONE, ONE, ())
    run.play, play.state.cards[ONE] = play, CALL_OF_THE_VOID
    assert run.standing() == (0, 0)
