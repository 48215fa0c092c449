"""The shipped map, and the checks on an owner's own."""

from collections import Counter

import pytest

from rules import GameError, new_game
from rules.kreta.box.types import FORT_WIDTH, SEA
from rules.kreta.ruleset import RULES
from tests.rules.kreta.crete import RED, play, scores, table
from tests.support import example_folder

PAIR = ["Ada", "Ben"]
BOX = new_game("kreta", PAIR, 1).setup.box
CARD_POINTS = (8, 10, 8, 10, 10, 8, 8, 12, 7, 11, 8, 14, 12, 10, 13, 10, 8, 6, 5, 7, 10, 8, 10, 7, 13, 11)


def test_the_provinces_agree_with_what_is_known_of_the_published_board():
    assert Counter(each.terrain for each in BOX.provinces.values()) == {"plains": 2, "hills": 8, "mountains": 6}
    assert len(BOX.harbours) == 7
    assert list(BOX.points.values()) == [3, 5, 2, 5, 3, 3, 2, 6, 5, 4, 3, 2, 2, 2, 6, 5]
    assert sum(len(each.neighbours) for each in BOX.provinces.values()) == 2 * 28


@pytest.mark.parametrize(("card", "points"), enumerate(CARD_POINTS, 1))
def test_a_lone_fort_takes_all_that_its_card_scores(card, points):
    assert scores(play(table({"forts": [str(card)]}, row=[card]), "castellan"))[RED] == points


@pytest.mark.parametrize("drawing", [BOX.drawings.small, BOX.drawings.large], ids=["small", "large"])
def test_a_drawing_shows_the_borders_and_fort_spaces_that_the_rules_use(drawing):
    names = {outline.letter: name for name, outline in drawing.provinces.items()}
    land = {(y, x): names[at] for y, row in enumerate(drawing.rows) for x, at in enumerate(row) if at != SEA}
    drawn = {
        frozenset((name, land.get(cell, name))) for (y, x), name in land.items() for cell in ((y + 1, x), (y, x + 1))
    }
    borders = {frozenset((name, other)) for name, each in BOX.provinces.items() for other in each.neighbours}
    assert {pair for pair in drawn if len(pair) == 2} == borders
    for space, (top, left) in drawing.forts.items():
        around = {land.get((y, x)) for y in range(top - 1, top + 2) for x in range(left - 1, left + FORT_WIDTH + 1)}
        assert around - {None} == set(BOX.forts[space])


def test_the_example_in_the_docs_changes_what_a_card_scores(tmp_path):
    box = new_game("kreta", PAIR, 1, components=example_folder("kreta", tmp_path)).setup.box
    assert box.forts["19"] == ("pediada", "mirabello", "dikti")
    assert "19" in box.forts_around["dikti"]


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        (
            "provinces",
            '["selino", "lefka',
            '["selina", "lefka',
            "kissamos > neighbours > item 1: .*Did you mean 'selino'",
        ),
        ("provinces", '["selino", "lefka', '["kissamos", "selino", "lefka', "cannot border itself"),
        ("provinces", '"hills"', '"hill"', "kissamos > terrain: .*Did you mean 'hills'"),
        ("drawings", "harbour = [10, 6], ", "", "selino: the field 'harbour' is missing"),
        ("crops", "tiles = 2", "tiles = 1", "2 provinces are plains, but only 1"),
        ("figures", "scorings = 11", "scorings = 13", "13 scorings need at least 28 fort cards"),
        ("figures", ", plains = 4", "", "points: the field 'plains' is missing"),
        ("forts", "1 = [", 'one = ["ida"]\n1 = [', "'one' must be a number"),
        ("drawings", "26 = [10, 68]", "", "small > forts: '26' is missing"),
        ("drawings", "label = [1, 2]", "label = [0, 2]", "kissamos > label: it needs 3 rows of 8 cells"),
        ("drawings", "1 = [4, 0]", "1 = [40, 0]", "small > forts > 1: it is off the map"),
        ("drawings", "1 = [4, 0]", "1 = [1, 2]", "small > forts > 1: it overlaps"),
        ("drawings", '"..AA..', '"..ZZ..', "rows > item 1: no province has the letter 'Z'"),
    ],
)
def test_a_mistake_in_a_map_is_reported_with_its_place(tmp_path, name, old, new, message):
    text = (RULES.folder / "box" / "components" / f"{name}.toml").read_text("utf-8")
    assert old in text
    (tmp_path / f"{name}.toml").write_text(text.replace(old, new, 1), "utf-8")
    with pytest.raises(GameError, match=message):
        new_game("kreta", PAIR, 1, components=tmp_path)
