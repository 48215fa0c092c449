"""The log's lines, a scoring's table, and forecasts against what is then paid."""

from random import Random

import pytest

from rules.core import story
from rules.kreta.words import harvests, previews, scorings
from tests.rules.kreta.crete import RED, play, scores, table
from tests.table import Table


def last_line(game):
    moves = [move for move in story.moves(game.events(None)) if not move[0].heading]
    return game.rules.wording.line(game.sight(None), moves[-1])


@pytest.mark.parametrize(
    ("choices", "line"),
    [
        ("commander place:ida", "Red places a villager in Ida"),
        ("commander move from:ida to:messara done", "Red moves a villager Ida → Messara"),
        (
            "commander move from:ida to:messara from:sitia to:viannos",
            "Red moves villagers Ida → Messara, Sitia → Viannos",
        ),
        ("admiral move to:chania", "Red sails Sitia → Chania"),
        ("king to:sfakia", "Red moves the abbot Selino → Sfakia (king)"),
        ("architect fort:14", "Red builds a fort on space 14, by Messara and Asterousia"),
        ("farmer", "Red harvests wine in Sitia: +2 points"),
        ("castellan", "Fort card 26 scores Ierapetra and Sitia: Red +5"),
        ("castellan swap", "Red turns up fort card 3 and swaps it for 1: Kissamos and Selino"),
    ],
)
def test_a_turn_is_one_line_that_says_where(choices, line):
    red = {"villagers": ["ida", "sitia"], "ships": ["sitia"], "abbot": "selino", "played": ["abbot"]}
    game = table(red | {"harvested": ["wine"]}, row=[26, 2, 3], pile=[1], tiles={"sitia": "wine"})
    assert last_line(play(game, *choices.split())) == line


def test_a_scoring_is_the_same_table_before_and_when_it_is_paid():
    game = table(
        {"score": 23, "villagers": ["viannos", *["ierapetra"] * 3]},
        {"score": 17, "villagers": ["viannos", *["ierapetra"] * 2]},
        {"score": 23, "ships": ["ierapetra"]},
        {"score": 19, "forts": ["22"]},
        row=[22],
    )
    foreseen = scorings.table(game.setup.box, scorings.coming(game.sight(None))[0])
    assert foreseen.rows == [
        ["Viannos", "2 points", "1 → +2", "1 → +2", "", "1 → +2", "tied for first"],
        ["Ierapetra", "6 points", "3 → +6", "2 → +3", "1", "1", ""],
    ]
    assert foreseen.foot[2:6] == ["+8 = 31", "+5 = 22", "+0 = 23", "+2 = 21"]
    (moment,) = story.moments(play(game, "castellan").events(None))
    assert game.rules.wording.moment(game.sight(None), moment)[0] == foreseen


@pytest.mark.parametrize("seats", [2, 4])
def test_every_scoring_and_harvest_pays_what_was_foreseen(seats):
    game, random, harvested = Table("kreta", seats).deal(seats), Random(seats), 0
    while (decision := game.decision) is not None:
        view, before = game.sight(None), scores(game)
        wanted = [each for each in decision.options if each in ("farmer", "admiral", "commander")]
        option = random.choice(wanted or decision.options)
        game.choose(option)
        if option == "castellan" and len(game.state.scored) == len(view.state.scored) + 1:
            assert scorings.latest(game.log) == scorings.coming(view)[0]
            assert scores(game) == scorings.coming(view)[0].after
        for harvest in harvests.ready(view, decision.seat):
            if harvest.province not in game.state.tiles and game.state.scored == view.state.scored:
                assert scores(game)[decision.seat] == before[decision.seat] + harvest.points
                harvested += 1
    assert harvested


@pytest.mark.parametrize(
    ("red", "blue", "outlook"),
    [
        ({}, {}, "needs a ship, and a villager in its province"),
        ({"ships": ["chania"]}, {}, "wine in Chania +1 needs a villager there"),
        (
            {"ships": ["sitia"], "villagers": ["mirabello"]},
            {},
            "thyme in Mirabello +1 needs a villager in Sitia, to link it to a ship",
        ),
        ({"ships": ["chania"]}, {"abbot": "chania"}, "needs a ship at an open province"),
        ({"ships": ["chania"], "villagers": ["chania"], "harvested": ["wine"]}, {}, "wine in Chania +2, ready"),
        (
            {"ships": ["chania"], "villagers": ["chania"], "played": ["farmer", "king"]},
            {},
            "wine in Chania +1, once the farmer is back",
        ),
    ],
)
def test_a_harvest_says_what_it_pays_and_what_it_lacks(red, blue, outlook):
    game = table(red, blue, tiles={"chania": "wine", "mirabello": "thyme"}, gone=["sitia"])
    assert harvests.outlook(game.sight(RED), RED) == outlook


def test_a_march_is_previewed_whole_from_where_the_turn_began():
    red = {"villagers": ["ida", "sitia"], "ships": ["messara"]}
    game = play(table(red, {"villages": ["messara"]}, row=[14, 22]), "commander", "move", "from:ida", "to:messara")
    view = play(game, "from:sitia").sight(RED)
    assert previews.effect(previews.as_turn_began(view, game.log), view.forecast("to:viannos").after, RED) == (
        "next scoring: you +6; scoring after next: you +2; opens a harvest: wheat in Messara +1"
    )
