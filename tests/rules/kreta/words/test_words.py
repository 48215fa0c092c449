"""What Kreta tells a player, and what it says of an impossible save."""

import pytest

from rules import GameError, new_game
from rules.core import manual
from tests.rules.kreta.crete import RED, play, table
from tests.support import play_randomly

CONTESTED = ({"villagers": ["messara"], "ships": ["messara"]}, {"villages": ["messara"], "abbot": "ida"}, {})


def note(game, option):
    return game.rules.wording.offer(game.sight(RED), option).note


def reasons(game):
    return {each.label: each.note for each in game.rules.wording.blocked(game.sight(RED), game.decision)}


def test_an_option_says_what_it_changes_in_both_scorings():
    game = table(*CONTESTED, row=[14, 18])
    assert note(game, "castellan") == "score: you +6, best rival +6"
    play(game, "commander")
    assert note(game, "place:messara") == "next scoring: Blue -3"
    assert note(game, "place:asterousia") == (
        "next scoring: you +4; scoring after next: you +4; opens a harvest: thyme in Asterousia +1"
    )
    assert note(game, "place:sitia") == "no points change yet"
    assert reasons(game) == {"Ida": "a rival's abbot closes it"}


def test_the_last_castellan_says_who_would_win():
    game = table({"score": 10, "forts": ["26"]}, {"score": 24}, row=[26], scored=10)
    assert note(game, "castellan") == "end the game: you lose by 3"


def test_a_harvest_names_its_points_and_chain():
    red = {"ships": ["chania"], "villagers": ["chania", "lefka-ori", "ida"], "harvested": ["thyme"]}
    game = play(table(red, tiles={"ida": "thyme"}), "farmer")
    assert note(game, "harvest:ida") == "thyme, +2; chain from your ship: Chania → Lefka Ori → Ida"


def test_cards_that_cannot_be_played_say_why():
    assert reasons(table(private=[1, 2])) == {
        "King": "no card to repeat yet",
        "Farmer": "needs a ship, and a villager in its province",
        "Castellan": "play 3 more cards first",
    }


def test_the_text_board_is_enough_to_play_from():
    game = table(*CONTESTED, row=[14, 18])
    text = "\n".join(game.rules.wording.board(game.sight(RED)))
    for fact in (
        "Next: fort card 14. Scores Messara (6) and Asterousia (4). As things stand: Red +6, Blue +6.",
        "Messara, plains, 6 points. Harbour with 2 berths. Borders Ida and Asterousia. Fort spaces 10, 13 and 14.",
        "Red 2 → +6: villager, ship. Blue 2 → +6: village. In the next scoring. Tile: wheat. 2 of 7 figures.",
        "Messara, 6 points: Red +6 for 2 influence, Blue +6 for 2 influence; tied for first.",
        "Kept out of: Ida (Blue's abbot).",
        "Harvest: wheat in Messara +1, ready.",
        "Supply: 4 villagers, 4 villages, 1 abbot, 1 ship, 3 forts.",
        "stand-in map",
    ):
        assert fact in text


def test_the_coach_teaches_every_way_to_score_to_one_who_only_calls_scorings():
    game = new_game("kreta", ["Ada", "Ben"], 1)
    game.lessons = []
    while decision := game.decision:
        game.lessons += list(manual.due_lessons(game))[: decision.seat == 0]
        game.choose("castellan" if decision.kind == "card" else "keep")
    assert game.lessons[0] == "welcome"
    assert {"leaders", "scored", "harvest", "village", "forts", "end"} <= set(game.lessons)


def test_every_lesson_comes_up():
    heard = set()
    for seed in range(3):
        game = new_game("kreta", ["Ada", "Ben"], seed)
        game.lessons = []
        play_randomly(game, seed, until=lambda game: heard.update(manual.due_lessons(game)))
    full = table({"villagers": ["ida"] * 4}, {"villagers": ["ida"] * 3, "harvested": ["wine"]}, turn=1)
    harvest = table({"villagers": ["sitia"], "ships": ["sitia"]})
    for game in (full, harvest):
        game.lessons = []
        heard.update(manual.due_lessons(game))
    assert heard == set(manual.lessons(game.rules))


@pytest.mark.parametrize(
    ("red", "blue", "message"),
    [
        ({"villagers": ["ida"] * 6}, {}, "Red has more than 5 villagers"),
        ({"villagers": ["ida"] * 4}, {"villagers": ["ida"] * 4}, "Ida holds too many figures"),
        ({"ships": ["ida"]}, {}, "Ida has a ship but no harbour"),
        ({"ships": ["sitia"]}, {"ships": ["sitia"]}, "Sitia holds too many ships"),
        ({"forts": ["1"]}, {"forts": ["1"]}, "two forts stand on one space"),
        ({"villages": ["ida"]}, {}, "more villages than harvested tiles"),
        ({"harvested": ["wine"]}, {}, "not one tile for each province"),
        ({"private": ["1"]}, {}, "wrong number of private cards"),
    ],
)
def test_an_impossible_position_is_refused(red, blue, message):
    game = table(red, blue)
    with pytest.raises(GameError, match=message):
        game.rules.check(game.play)


def test_the_position_in_prose_says_how_the_game_is_won():
    game = new_game("kreta", ["Ada", "Ben"], 1)
    assert "The most points after 11 scorings wins." in next(game.rules.wording.board(game.sight(0)))
