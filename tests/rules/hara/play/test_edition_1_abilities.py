"""Both halves of every Ability of edition 1, on the practice ground."""

import pytest

from rules.hara.play import activations
from tests.rules.hara.field import BOXES, HERE, THREE, TWO, monster
from tests.rules.hara.practice import outcome, practice

BOX = BOXES["1"]
OUTCOMES = {
    "dash": ("move3", "move1 1@0"),
    # Ayako
    "sculpt": ("2@0 forgeling+1", "move2 1@0"),
    "hammer-blow": ("move1 2@0", "3@0"),
    "lava-walk": ("move2 forgeling+1", "move2 1@1"),
    "magma-fist": ("move1 3@0", "2@0 2@1"),
    "kiln-fire": ("2@0 forgeling+1", "1@1"),
    "quench": ("move1 2@0 shield+2", "move3 health+1"),
    "molten-road": ("2@0", "move3 forgeling+1"),
    "mothers-watch": ("move2 2@0", "move2 health+2"),
    "overtime": ("activation+1 health-2", "move2 1@0"),
    "eruption": ("move1 4@0 4@1",),
    "family-reunion": ("6@0 forgeling+2",),
    "river-of-fire": ("move3 2@0", "move1 2@0"),
    "unbreakable-bonds": ("2@0 forgeling+1 shield+2", "move2 3@0"),
    # Ghuus
    "riptide": ("move2", "move1 2@0"),
    "water-whip": ("2@0", "1@1 hydro+1"),
    "wellspring": ("move1 hydro-2 rift+1", "move2 hydro+1"),
    "scalding-geyser": ("3@0", "1@2 hydro+1"),
    "breaker": ("move1 2@0", "move1 1@0 1@1"),
    "rift-door": ("spirit+1", "move1 hydro-2"),
    "undertow": ("move1 4@0 hydro-2", "move3"),
    "cleansing-rain": ("move2 health+2 hydro+1", "2@1"),
    "tide-pool": ("hydro+1", "move2 1@0"),
    "tsunami": ("move2 4@0",),
    "the-deep-opens": ("hydro+2",),
    "cyclonus": ("move1 2@0 2@1", "move2 2@0 hydro+1"),
    "child-of-the-lost-sea": ("move1 hydro-1 rift+1", "move1 2@0 hydro+1"),
    # Icarus, who holds an anima already
    "sire": ("move1", "spur"),
    "arc-bolt": ("1@1", "move2"),
    "spurs": ("move2", "1@0"),
    "overclock": ("move2 might+1", "move1 spur"),
    "dead-eye": ("2@2", "move1 1@1"),
    "double-cross": ("2@1 anima-1 spirit+2", "move2"),
    "posse-up": ("move2 1@0", "move2 shield+2"),
    "iron-hide": ("2@0 shield+2", "move2 health+1 spirit+1"),
    "soul-siphon": ("move1 2@0", "move2"),
    "high-noon": ("4@2",),
    "ghost-riders": ("move3 spur might+2",),
    "magic-and-metal": ("bullet+4",),
    "silver-tongue": ("move1 spur", "move1 2@1"),
    # Thel, who begins at neutral
    "bone-spur": ("2@1 life-1", "3@0 life-1"),
    "creeping-vine": ("move3 life+1", "move1 1@0"),
    "graft": ("move1 2@0", "move3 life+2"),
    "marrow-lance": ("2@2 life-1", "move1 1@0"),
    "wither": ("2@0 2@1 life-2", "move2 1@0"),
    "seance": ("move2 life-1 spirit+2", "3@0"),
    "compost": ("move1 1@0", "move3 life+2"),
    "verdant-surge": ("move3 1@0 life+1", "2@1 health+1"),
    "thorn-and-petal": ("2@0 health+2", "move2 health+2 life+1"),
    "emotos-theory": ("decay-elemental+1",),
    "full-circle": ("move2 5@0 health+4",),
    "the-kiss-of-death": ("4@0 life-2", "move2 1@0"),
    "by-any-other-name": ("move3 1@0 life+2", "move1 2@0 health+2"),
    # Soff
    "ember-step": ("move1 2@0 heat+1", "move2 mana+1"),
    "spark": ("2@1 mana-1", "3@0 heat+2"),
    "pirouette": ("move2 1@0", "move2"),
    "flame-waltz": ("move2 3@0 heat+1 mana-1", "move1 2@0 2@1 heat+1 mana-1"),
    "cinder-lash": ("move2 2@1 mana-2", "move2 3@0 heat+1 mana-1"),
    "sunflare": ("move1 2@2 heat+1 mana-1", "move2 3@0 mana-3"),
    "cool-down": ("move2 mana+2", "4@0 mana-2"),
    "mirage": ("jump", "move1 2@0 shield+1"),
    "second-wind": ("move1", "move1 2@0 health+1"),
    "duet": ("move1 2@0", "move3 mana+1"),
    "dawnspear": ("move1 5@2 mana-1",),
    "grand-finale": ("move3 4@0 4@1 heat+2",),
    # Leaf, who has not moved
    "long-bough": ("2@2", "move1 3@0 growth-2"),
    "root-strike": ("3@1 growth-2", "move1 2@1"),
    "great-stride": ("move2 growth+1", "move2 health+1"),
    "timber": ("4@0", "move2 1@0"),
    "hail-of-acorns": ("2@0 2@1 2@2", "move1 1@2"),
    "deep-drink": ("growth+1", "move2 3@0 growth-2"),
    "root-tunnel": ("jump 1@0", "move2 1@2"),
    "strangling-roots": ("3@2 growth-2", "move3 growth+1"),
    "sheltering-canopy": ("move1 2@0 shield+1", "2@1 health+2"),
    "wrath-of-the-wood": ("4@0 4@1 4@2",),
    "ancient-might": ("move2 5@0 growth-2",),
}


def ground(name, rival=False):
    play, player = practice(BOX.abilities[name].champion or "leaf", rival, edition="1")
    player.hand = [name, "dash" if name != "dash" else "timber"]  # The second is for a granted Activation.
    return play, player


def played(play, player, name, half):
    if half:
        player.board.append(player.hand.pop(0))
    return outcome(play, activations.activate(play, player, name))


def test_every_ability_is_listed():
    assert {name: len(halves) for name, halves in OUTCOMES.items()} == {
        name: 1 + bool(card.board) for name, card in BOX.abilities.items()
    }


@pytest.mark.parametrize(("name", "half"), [(name, half) for name in OUTCOMES for half in range(len(OUTCOMES[name]))])
def test_each_half(name, half):
    assert played(*ground(name), name, half) == OUTCOMES[name][half]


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


@pytest.mark.parametrize(("name", "space"), [("molten-road", TWO), ("rift-door", THREE)])
def test_a_transport_to_a_forgeling_or_a_rift(name, space):
    play, player = ground(name)
    play.state.cards[THREE] = "minor-red-rift"
    for figure in play.state.figures:
        figure.space = TWO
    assert list(next(activations.activate(play, player, name)).options) == [f"to:{HERE}", f"to:{space}"]
