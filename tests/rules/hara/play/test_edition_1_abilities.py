"""The halves of edition 1's Abilities that depend on something, on the practice ground."""

from functools import partial

import pytest

from tests.rules.hara import practice
from tests.rules.hara.field import HERE, monster
from tests.rules.hara.practice import played

ground = partial(practice.ground, edition="1")


@pytest.mark.parametrize(
    ("name", "half", "expected"),
    [
        ("riptide", 0, "move3"),
        ("riptide", 1, "move1 3@0"),
        ("water-whip", 0, "3@0"),
        ("water-whip", 1, "2@1 hydro+1"),
        ("scalding-geyser", 0, "5@0"),
        ("breaker", 0, "move1 4@0"),
        ("breaker", 1, "move1 2@0 2@1"),
        ("tide-pool", 1, "move2 2@0"),
        ("tsunami", 0, "move2 6@0"),
        ("cyclonus", 0, "move1 3@0 3@1"),
        ("child-of-the-lost-sea", 1, "move1 4@0 hydro+1"),
    ],
)
def test_in_tidal_form(name, half, expected):
    play, ghuus = ground(name)
    play.state.turn.tidal = True
    assert played(play, ghuus, name, half) == expected


@pytest.mark.parametrize(
    ("name", "half", "life", "expected"),
    [
        ("creeping-vine", 1, -1, "move1 2@0"),
        ("marrow-lance", 1, -1, "move1 3@0"),
        ("wither", 1, -1, "move2 2@0"),
        ("thorn-and-petal", 0, -1, "4@0"),
        ("the-kiss-of-death", 1, -1, "move2 2@0"),
        ("graft", 0, 1, "move1 2@0 health+2"),
        ("compost", 0, 3, "move1 4@0 life-3"),
        ("verdant-surge", 1, 1, "2@1 health+3"),
        ("bone-spur", 0, 2, "1@1 life-1"),
    ],
)
def test_as_thel_leans(name, half, life, expected):
    play, thel = ground(name)
    thel.resources["life"] = life
    assert played(play, thel, name, half) == expected


@pytest.mark.parametrize(
    ("name", "half", "expected"),
    [("rift-door", 1, "move1 hydro-2 rift+1"), ("the-deep-opens", 0, "hydro+2 rift+1")],
)
def test_on_a_free_space(name, half, expected):
    play, ghuus = ground(name)
    del play.state.cards[HERE]
    assert played(play, ghuus, name, half) == expected


@pytest.mark.parametrize(
    ("name", "half", "expected"),
    [
        ("undertow", 1, "move3 move2"),
        ("sire", 0, "move1 anima+1"),
        ("double-cross", 1, "move2 anima+1"),
        ("soul-siphon", 1, "move2 spirit+1"),
    ],
)
def test_next_to_a_rival(name, half, expected):
    assert played(*ground(name, rival=True), name, half) == expected


@pytest.mark.parametrize(("name", "half"), [("soul-siphon", 0), ("seance", 1)])
def test_a_kill_that_gives_spirit(name, half):
    play, player = ground(name)
    monster(play, HERE, 1)
    assert played(play, player, name, half).endswith("spirit+2")
