"""Both halves of every Ability, on the practice ground, and how they set each other up."""

import pytest

from rules.bots.levels import choose
from rules.hara.box import vocabulary as do
from rules.hara.play import activations
from tests.rules.hara.field import BOX, BOXES, FAR, HERE, ONE, THREE, TWO, field, game_at, monster, piece, stand
from tests.rules.hara.practice import ground, outcome, played

OUTCOMES = {
    "dash": ("move3", "move1 1@0"),
    # Ayako, with one Forgeling
    "sculpt": ("2@0 forgeling+1", "move1 move2 1@0"),
    "hammer-blow": ("move1 3@0", "move1 3@0"),
    "lava-walk": ("move3 forgeling+1", "move2 1@1"),
    "magma-fist": ("move1 3@0", "move1 2@0 forgeling+1"),
    "kiln-fire": ("3@0", "move1 1@1"),
    "quench": ("move2 might+2 shield+2", "move3 forgeling+1"),
    "molten-road": ("2@0", "move2 1@0 forgeling+1"),
    "mothers-watch": ("move2 2@0", "move3 health+2"),
    "overtime": ("activation+1 health-2", "move2 2@0"),
    "eruption": ("6@0 6@1 forgeling-1",),
    "family-reunion": ("9@0 forgeling+2",),
    "river-of-fire": ("move3 2@0 forgeling+1", "move1 2@0"),
    "unbreakable-bonds": ("2@0 forgeling+1 shield+3", "move2 3@0"),
    # Ghuus
    "riptide": ("move2 hydro+1", "move2 2@0"),
    "water-whip": ("3@0", "1@1 hydro+1"),
    "wellspring": ("move2 hydro-2 rift+1", "move2 hydro+1"),
    "scalding-geyser": ("3@0", "move1 3@2 hydro-2"),
    "breaker": ("move1 2@0", "move1 1@0 1@1"),
    "rift-door": ("spirit+1", "move2 hydro-2"),
    "undertow": ("move2 might+1", "move1 4@0 hydro-2"),
    "cleansing-rain": ("move2 health+2 hydro+1", "2@1"),
    "tide-pool": ("hydro+1", "move2 1@0"),
    "tsunami": ("move2 4@0",),
    "the-deep-opens": ("move1 hydro+2",),
    "cyclonus": ("move1 2@0 2@1", "move2 2@0 hydro+1"),
    "child-of-the-lost-sea": ("move1 hydro-1 rift+1", "move1 2@0 hydro+1"),
    # Icarus, who holds an anima already
    "sire": ("move1", "spur"),
    "arc-bolt": ("2@1", "move1 anima-1 might+1"),
    "spurs": ("move2", "2@0"),
    "overclock": ("move1 might+2", "move1 spur"),
    "dead-eye": ("2@2", "1@1 might+1"),
    "double-cross": ("3@1 anima-1 spirit+1", "move2"),
    "posse-up": ("move2 2@0", "move2 shield+2"),
    "iron-hide": ("3@0 shield+2", "move2 health+1 spirit+2"),
    "soul-siphon": ("move1 2@0", "move3"),
    "high-noon": ("5@2",),
    "ghost-riders": ("move3 spur might+3",),
    "magic-and-metal": ("bullet+4",),
    "silver-tongue": ("move1 spur", "move1 3@1"),
    # Thel, who begins at neutral
    "bone-spur": ("1@1 life-1", "2@0 life+2"),
    "creeping-vine": ("move2 life-2", "move2 1@0 life+1"),
    "graft": ("move2 2@0", "move3 life+2"),
    "marrow-lance": ("2@1 life+2", "move2 1@0 life-1"),
    "wither": ("2@0 2@1 life-2", "move1 1@0"),
    "seance": ("move2 life-2 spirit+2", "2@0"),
    "compost": ("move1 2@0 life-2", "move3 life+2"),
    "verdant-surge": ("move3 1@0 life+1", "2@1 health+1"),
    "thorn-and-petal": ("move2 2@0", "move2 health+2 life+1"),
    "emotos-theory": ("decay-elemental+1",),
    "full-circle": ("move2 4@0 health+4",),
    "the-kiss-of-death": ("4@0 life+1", "move2 1@0 life-1"),
    "by-any-other-name": ("move4 1@0 life+2", "move1 2@0 health+2"),
    # Soff, with no Heat, on her first card
    "ember-step": ("move2 heat+1", "move2 2@0 heat+1"),
    "spark": ("3@1 mana-2", "1@0"),
    "pirouette": ("move1 1@0", "move2 mana+1"),
    "flame-waltz": ("move2 3@0 heat+1 mana-1", "move1 3@0 3@1 heat+2 mana-1"),
    "cinder-lash": ("move2 2@1 mana-2", "move2 4@0 mana-3"),
    "sunflare": ("move1 3@2 heat+1 mana-1", "3@1 heat+1 mana-1"),
    "cool-down": ("move2 might+1", "4@0 mana-2"),
    "mirage": ("jump heat+1", "move1 1@0 shield+1"),
    "second-wind": ("move1", "move1 1@0 health+1"),
    "duet": ("move1 1@0", "move3 mana+2"),
    "dawnspear": ("move1 5@2 mana-1",),
    "grand-finale": ("move3 2@0 2@1",),
    # Leaf, who has not moved
    "long-bough": ("2@2", "move2 4@0 growth-2"),
    "root-strike": ("3@1 growth-2", "move2 2@1"),
    "great-stride": ("move2 growth+2", "move3 might+1"),
    "timber": ("5@0", "move2 2@0 growth-1"),
    "hail-of-acorns": ("2@0 2@1 2@2", "move2 2@2"),
    "deep-drink": ("growth+2", "move2 3@0 growth-2"),
    "root-tunnel": ("jump 2@0 growth-1", "move2 2@2"),
    "strangling-roots": ("3@2 growth-2", "move3 growth+1"),
    "sheltering-canopy": ("move1 2@0 shield+1", "3@1 health+2"),
    "wrath-of-the-wood": ("5@0 5@1 5@2",),
    "ancient-might": ("move2 5@0 growth-2",),
}
# Where edition 1 differs.
IN_EDITION_1 = {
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
    "rift-door": ("spirit+1", "move1 hydro-2"),
    "undertow": ("move1 4@0 hydro-2", "move3"),
    "the-deep-opens": ("hydro+2",),
    # Icarus, who holds an anima already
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
    "silver-tongue": ("move1 spur", "move1 2@1"),
    # Thel, who begins at neutral
    "bone-spur": ("2@1 life-1", "3@0 life-1"),
    "creeping-vine": ("move3 life+1", "move1 1@0"),
    "graft": ("move1 2@0", "move3 life+2"),
    "marrow-lance": ("2@2 life-1", "move1 1@0"),
    "wither": ("2@0 2@1 life-2", "move2 1@0"),
    "seance": ("move2 life-1 spirit+2", "3@0"),
    "compost": ("move1 1@0", "move3 life+2"),
    "thorn-and-petal": ("2@0 health+2", "move2 health+2 life+1"),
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
    "grand-finale": ("move3 4@0 4@1 heat+2",),
    # Leaf, who has not moved
    "long-bough": ("2@2", "move1 3@0 growth-2"),
    "root-strike": ("3@1 growth-2", "move1 2@1"),
    "great-stride": ("move2 growth+1", "move2 health+1"),
    "timber": ("4@0", "move2 1@0"),
    "hail-of-acorns": ("2@0 2@1 2@2", "move1 1@2"),
    "deep-drink": ("growth+1", "move2 3@0 growth-2"),
    "root-tunnel": ("jump 1@0", "move2 1@2"),
    "sheltering-canopy": ("move1 2@0 shield+1", "2@1 health+2"),
    "wrath-of-the-wood": ("4@0 4@1 4@2",),
}
BY_EDITION = dict.fromkeys(BOXES, OUTCOMES) | {"1": OUTCOMES | IN_EDITION_1}
CONDITIONS = {
    "alone": lambda play, player: play.state.figures.clear(),
    "three Forgelings": lambda play, player: [piece(play, "forgeling", each, player) for each in (ONE, TWO)],
    "tidal": lambda play, player: setattr(play.state.turn, "tidal", True),
    "by a Rift": lambda play, player: play.state.cards.update({"arechi-2": "minor-red-rift"}),
    "on a free space": lambda play, player: play.state.cards.pop(HERE),
    "a kill": lambda play, player: monster(play, HERE, 1),
    "no anima": lambda play, player: setattr(player, "anima", None),
    "2 Death": lambda play, player: player.resources.update(life=-2),
    "2 Life": lambda play, player: player.resources.update(life=2),
    "2 Heat": lambda play, player: player.resources.update(heat=2),
    "third card": lambda play, player: player.used.extend(["spark", "ember-step"]),
    "moved": lambda play, player: setattr(play.state.turn, "moved", True),
}
# The card, its half, and what it does under a condition.
OTHERWISE = {
    "alone": [
        ("hammer-blow", 0, "move1 2@0"),
        ("hammer-blow", 1, "move1 2@0"),
        ("lava-walk", 1, "move2"),
        ("overtime", 1, "move2 1@0"),
        ("eruption", 0, "3@0 3@1"),
    ],
    "three Forgelings": [  # The third is 2 away, too far to count as near.
        ("hammer-blow", 1, "move1 4@0"),
        ("magma-fist", 0, "move1 4@0"),
        ("quench", 0, "move2 might+3 shield+2"),
        ("mothers-watch", 1, "move3 health+3"),
        ("unbreakable-bonds", 1, "move2 4@0"),
    ],
    "tidal": [
        ("riptide", 0, "move2 2@0"),
        ("riptide", 1, "move2 3@0"),
        ("water-whip", 0, "4@0"),
        ("water-whip", 1, "2@1 hydro+1"),
        ("scalding-geyser", 0, "5@0"),
        ("breaker", 0, "move1 3@0"),
        ("breaker", 1, "move1 3@0 3@1"),
        ("undertow", 0, "move2 might+3"),
        ("tide-pool", 1, "move2 2@0"),
        ("tsunami", 0, "move2 6@0"),
        ("cyclonus", 0, "move1 3@0 3@1"),
        ("child-of-the-lost-sea", 1, "move1 4@0 hydro+1"),
    ],
    "by a Rift": [("wellspring", 1, "move2 hydro+2"), ("cleansing-rain", 1, "4@1")],
    "on a free space": [("rift-door", 1, "move2 hydro-2 rift+1"), ("the-deep-opens", 0, "move1 hydro+2 rift+1")],
    "a kill": [("breaker", 0, "move1 hydro+1"), ("soul-siphon", 0, "move1 spirit+2"), ("seance", 1, "spirit+2")],
    "no anima": [
        ("sire", 0, "move1 anima+1"),
        ("sire", 1, ""),
        ("arc-bolt", 0, "1@1"),
        ("arc-bolt", 1, "move1"),
        ("spurs", 0, "move1"),
        ("spurs", 1, "1@0"),
        ("overclock", 0, "move1"),
        ("dead-eye", 0, "1@2"),
        ("double-cross", 0, "1@1"),
        ("double-cross", 1, "move2 anima+1"),
        ("posse-up", 0, "1@0"),
        ("posse-up", 1, "move2 anima+1 shield+2"),
        ("iron-hide", 0, "2@0 shield+2"),
        ("iron-hide", 1, "move2 health+1 spirit+1"),
        ("soul-siphon", 1, "move2"),
        ("high-noon", 0, "3@2"),
        ("silver-tongue", 0, "move1 spur anima+1"),
        ("silver-tongue", 1, "move1 2@1"),
    ],
    "2 Death": [
        ("bone-spur", 0, "2@1 life-1"),
        ("bone-spur", 1, "4@0 life+2"),
        ("creeping-vine", 1, "move2 2@0 life+1"),
        ("marrow-lance", 0, "4@1 life+2"),
        ("wither", 1, "move1 3@0"),
        ("seance", 1, "4@0"),
        ("thorn-and-petal", 0, "4@0"),
        ("full-circle", 0, "move2 6@0 health+4"),
        ("the-kiss-of-death", 0, "6@0 life+1"),
        ("the-kiss-of-death", 1, "move2 2@0 life-1"),
    ],
    "2 Life": [
        ("creeping-vine", 0, "move4 life-2"),
        ("graft", 0, "move2 2@0 health+2"),
        ("compost", 0, "move1 4@0 life-2"),
        ("verdant-surge", 0, "move5 1@0 life+1"),
        ("verdant-surge", 1, "2@1 health+3"),
        ("full-circle", 0, "move4 4@0 health+4"),
        ("by-any-other-name", 1, "move1 4@0 health+2"),
    ],
    "2 Heat": [
        ("spark", 1, "3@0 heat-2"),
        ("cool-down", 0, "move2 heat-2 might+3"),
        ("second-wind", 1, "move1 3@0 health+1"),
        ("ember-step", 0, "move2 1@0 1@1 health-1 heat-2"),
    ],
    "third card": [
        ("pirouette", 0, "move1 3@0"),
        ("mirage", 1, "move1 3@0 shield+1"),
        ("duet", 0, "move1 3@0"),
        ("grand-finale", 0, "move3 4@0 4@1"),
    ],
    "moved": [
        ("long-bough", 0, "1@2"),
        ("root-strike", 1, "move2 1@1"),
        ("great-stride", 0, "move2 growth+1"),
        ("great-stride", 1, "move3"),
        ("timber", 0, "3@0"),
        ("hail-of-acorns", 0, "1@0 1@1 1@2"),
        ("hail-of-acorns", 1, "move2 1@2"),
        ("deep-drink", 0, "growth+1"),
        ("root-tunnel", 1, "move2 1@2"),
        ("sheltering-canopy", 1, "2@1 health+2"),
        ("wrath-of-the-wood", 0, "3@0 3@1 3@2"),
    ],
}
MECHANISMS = {
    "ayako": {"companion", "companions", do.Deploy},
    "ghuus": {"hydro", "tidal", "rift", do.Summon},
    "icarus": {"grimslinger", "grimslingers", "bullet", do.Sire, do.Spur, do.Revoke},
    "thel": {"life", "death", do.Push},
    "soff": {"heat", "mana", "card"},
    "leaf": {"growth", "still"},
}
# Two cards, with the one that is on the board, and the damage in this order and in the other.
PAIRS = {
    "ayako": ("lava-walk", "hammer-blow", None, 3, 2),
    "ghuus": ("tide-pool", "undertow", "undertow", 3, 2),
    "icarus": ("sire", "spurs", "spurs", 3, 1),
    "thel": ("creeping-vine", "bone-spur", "bone-spur", 4, 2),
    "soff": ("ember-step", "spark", "spark", 2, 1),
    "leaf": ("deep-drink", "long-bough", "long-bough", 4, 2),
}


def halves(champion):
    cards = [card for card in BOX.abilities.values() if card.champion == champion]
    return [half for card in cards for half in (card.hand, card.board) if half]


def mentions(half):
    fields = ("who", "by", "when", "per", "test", "boost", "what", "to")
    return {each for effect in do.nested(half) for each in (type(effect), *(getattr(effect, f, "") for f in fields))}


@pytest.mark.parametrize("edition", BOXES)
def test_every_ability_is_listed_and_none_was_withdrawn(edition):
    assert {name: len(each) for name, each in BY_EDITION[edition].items()} == {
        name: 1 + bool(card.board) for name, card in BOXES[edition].abilities.items()
    }
    assert list(BOX.abilities) == list(BOXES[edition].abilities)


@pytest.mark.parametrize(
    ("edition", "name", "half"),
    [
        (edition, name, half)
        for edition, cards in BY_EDITION.items()
        for name in cards
        for half in range(len(cards[name]))
    ],
)
def test_each_half(edition, name, half):
    assert played(*ground(name, edition=edition), name, half) == BY_EDITION[edition][name][half]


@pytest.mark.parametrize(
    ("condition", "name", "half", "expected"), [(key, *case) for key, cases in OTHERWISE.items() for case in cases]
)
def test_each_half_that_depends_on_something(condition, name, half, expected):
    play, player = ground(name)
    CONDITIONS[condition](play, player)
    assert played(play, player, name, half) == expected


@pytest.mark.parametrize(
    ("name", "half", "expected"), [("undertow", 1, "move1 move2 4@0 hydro-2"), ("soul-siphon", 1, "move3 spirit+1")]
)
def test_next_to_a_rival(name, half, expected):
    assert played(*ground(name, rival=True), name, half) == expected


@pytest.mark.parametrize(("name", "space"), [("molten-road", TWO), ("rift-door", THREE)])
@pytest.mark.parametrize("edition", BOXES)
def test_a_transport_to_a_forgeling_or_a_rift(edition, name, space):
    play, player = ground(name, edition=edition)
    play.state.cards[THREE] = "minor-red-rift"
    for figure in play.state.figures:
        figure.space = TWO
    assert list(next(activations.activate(play, player, name)).options) == [f"to:{HERE}", f"to:{space}"]


def test_a_forgeling_with_nothing_to_hit_does_not_melt():
    play, ayako = ground("eruption")
    play.state.figures[0].space = FAR
    assert played(play, ayako, "eruption", 0) == "3@0 3@1"
    assert [figure.space for figure in play.state.figures] == [FAR]


@pytest.mark.parametrize("champion", MECHANISMS)
def test_most_halves_use_their_champions_own_mechanism(champion):
    using = [half for half in halves(champion) if mentions(half) & MECHANISMS[champion]]
    assert len(using) >= 0.75 * len(halves(champion))


def duel(champion, prey="the-elder-oak"):
    """The champion alone with a Monster, with only a pair of cards and no resources."""
    *pair, on_board, _, _ = PAIRS[champion]
    play = field(champion)
    player = stand(play, HERE)[0]
    player.hand, player.board = [name for name in pair if name != on_board], [on_board] if on_board else []
    player.pile = [name for name in BOX.abilities_of(champion, ()) if name not in pair]
    player.resources = dict.fromkeys(player.resources, 0)
    play.state.cards[HERE] = prey
    return play, player, pair


@pytest.mark.parametrize("champion", PAIRS)
def test_the_order_of_two_cards_matters(champion):
    dealt = []
    for way in (1, -1):
        play, player, pair = duel(champion)
        for name in pair[::way]:
            outcome(play, activations.activate(play, player, name))
        dealt.append(play.state.turn.wounds[HERE])
    assert tuple(dealt) == PAIRS[champion][3:]


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize("champion", PAIRS)
def test_a_bot_plays_them_in_the_order_that_defeats_the_monster(champion, level):
    prey = {2: "moss-hare", 3: "bramble-badger", 4: "drowned-sailor"}[PAIRS[champion][3]]
    play, _, pair = duel(champion, prey)
    deck = BOX.monsters[prey].deck
    next(pile for pile in (play.state.decks[deck], play.state.out_of_play[deck]) if prey in pile).remove(prey)
    game, made = game_at(play), []
    while game.decision is not None and game.state.round == 1:
        made.append(choose(game, level))
        game.choose(made[-1])
    assert made.index(f"play:{pair[0]}") < made.index(f"play:{pair[1]}")
    assert prey in game.state.discards
