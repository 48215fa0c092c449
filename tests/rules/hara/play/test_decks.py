"""Every Event, Item, Monster, Rift and Quest, on the practice ground. Gold is taken as Red."""

from collections import Counter

import pytest

from rules.hara.box.terms import WORLDS
from rules.hara.box.vocabulary import Move, Transport
from rules.hara.play import combat, effects, encounters, gains, inventory, items, quests, targeting
from tests.rules.hara.field import BOX, BOXES, FAR, HERE, charge, dice, menu
from tests.rules.hara.practice import RANGE, holdings, outcome, practice
from tests.support import run

EVENTS = {
    "hidden-oasis": "health+3 red+1",
    "glass-dunes": "red+2",
    "lost-caravan": "item+1",
    "tailwind": "move2 red+1",
    "sandstorm": "away+1 health-1",
    "scorching-noon": "health-2 red+1",
    "druid-circle": "green+2",
    "healing-spring": "green+1 health+4",
    "woodcutters-hut": "health+1 item+1",
    "acorn-hoard": "green+1",
    "bramble-snare": "health-2",
    "drowsy-glade": "activation-1 green+1 health+2",
    "moonwell": "blue+1 spirit+3",
    "falling-star": "blue+1 dreamstone+1",
    "silver-stair": "jump",
    "eclipse": "blue+1",
    "avalanche": "move1 health-2",
    "still-tarn": "blue+2 spirit-2",
    "scrap-heap": "item+1",
    "night-market": "item+1 red+1 spirit-2",
    "overcharged-coil": "might+1 red+1",
    "pneumatic-tube": "jump red+2",
    "toxic-runoff": "health-2 spirit-1",
    "tinkers-bench": "red+1 shield+2",
    "spirit-orchid": "green+2 spirit+1",
    "overgrown-temple": "item+1",
    "swinging-vines": "move2 green+1",
    "strange-fruit": "green+2 health-2",
    "stinging-swarm": "green+1 health-2",
    "monsoon": "green+1 health+2",
    "will-o-the-wisp": "away+1 blue+1",
    "sunken-chest": "item+1",
    "ferrymans-toll": "blue+2 health-2",
    "grave-candles": "blue+2",
    "sucking-mire": "spirit-2",
    "drowned-bell": "blue+1 dreamstone+1 health-1",
    "call-of-the-void": "health-2 item+1",
    "kenseis-blessing": "red+1 spirit+2",
}
# The rating, then what passing and failing bring.
TRIALS = {
    "sun-trial": (6, "red+2", "health-2"),
    "buried-vault": (7, "item+1 red+2", "red+1"),
    "the-tallest-oak": (5, "green+2", "health-1"),
    "riddle-of-the-rings": (7, "green+3", "green+1"),
    "elders-vigil": (6, "blue+2", "spirit+1"),
    "frozen-shrine": (8, "blue+3 item+1", "health-1"),
    "goonfolk-wager": (6, "item+1 red+2", "spirit-1"),
    "runaway-engine": (5, "red+2", "health-2"),
    "rope-bridge": (5, "green+2", "health-2"),
    "jade-idol": (8, "green+3 item+1", "health-1"),
    "voices-in-the-fog": (6, "blue+2", "spirit-2"),
    "bog-witchs-bargain": (7, "blue+2 red+1", "health-1"),
    "twin-sunset": (7, "red+3", "red+1"),
    **{f"minor-{colour}-rift": (6, f"{colour}+2", f"{colour}+1") for colour in ("red", "blue", "green")},
    **{f"major-{colour}-rift": (8, f"{colour}+4", f"{colour}+2") for colour in ("red", "blue", "green")},
}
# The charges, and what the first does beside a rival who holds an Item and energy.
ITEMS = {
    "spring-boots": (3, "move1"),
    "sand-skiff": (1, "move4 item-1"),
    "homing-lantern": (1, "jump item-1"),
    "rift-compass": (1, "jump item-1"),
    "grappling-vine": (2, "jump"),
    "blink-powder": (2, "jump"),
    "throwing-stars": (3, "1@1"),
    "goon-bomb": (1, "2@0 2@1 item-1"),
    "moonbow": (2, "1@3"),
    "armor-spike": (2, "2@0"),
    "whetstone": (2, "might+1"),
    "weighted-net": (1, "2@1 item-1"),
    "healing-salve": (2, "health+3"),
    "incense-stick": (2, "spirit+2"),
    "tortoise-shell": (2, "shield+3"),
    "strong-tea": (1, "activation+1 item-1"),
    "bottled-sunrise": (1, "item-1 red+2"),
    "mirror-of-beginnings": (1, "growth-2 health+2 item-1 spirit+2"),
    "pickpockets-glove": (1, "move1"),
    "siphon-stone": (2, "blue+1"),
    "gale-fan": (2, "move2 move1"),
    "seers-lens": (2, "spirit+1 unseen-1"),
}
CHARMS = {
    "hunters-charm": ("monster-defeated", "health+1"),
    "prayer-beads": ("turn-start", "spirit+1"),
    "flu": ("turn-start", "might+1"),
}
# The feat, each place where it is done, and the reward.
QUESTS = {
    "monster-rancher": ("defeat", "arechi arechi dusk drear baiyu lunaridge oppenheim oakenmoor", "item+1 red+2"),
    "pest-control": ("defeat", "dusk dusk", "item+1"),
    "giant-slayer": ("boss", "drear", "item+2"),
    "night-watch": ("defeat", "drear dusk", "item+1"),
    "desert-bounty": ("defeat", "drear arechi", "item+1"),
    "foresters-plea": ("defeat", "drear oakenmoor", "item+1"),
    "marsh-warden": ("defeat", "dusk drear", "item+1"),
    "mend-the-sky": ("close", "dojo", "item+1"),
    "sightseer": ("trigger", "drear drear", "item+1"),
    "proof-of-nerve": ("challenge", "drear baiyu", "item+1"),
    "grand-tour": ("visit", "drear dojo baiyu drear arechi lunaridge", "item+1"),
    "moon-pilgrim": ("visit", "drear lunaridge", "dreamstone+1 spirit+2"),
    "jungle-survey": ("visit", "drear baiyu", "red+2"),
    "apprentice-no-more": ("level", "dojo", "item+1"),
}


def meet(name, *rolls, wanted=()):
    play, player = practice()
    play.state.cards[HERE] = name
    dice(play, *rolls)
    flow = (encounters.close_rift if name in BOX.rifts else encounters.trigger_event)(play, player)
    return outcome(play, flow, *wanted).replace(" rift-1", "")


def test_every_card_is_listed():
    assert {*EVENTS, *TRIALS} == {*BOX.events, *BOX.rifts}
    assert ({*ITEMS, *CHARMS}, set(QUESTS)) == (set(BOX.items), set(BOX.quests))


@pytest.mark.parametrize("name", EVENTS)
def test_each_event(name):
    assert meet(name, FAR) == EVENTS[name]


@pytest.mark.parametrize("name", TRIALS)
def test_each_challenge_is_passed_at_its_rating_and_failed_below_it(name):
    rating, passed, failed = TRIALS[name]
    assert meet(name, rating - 2, wanted=["spirit:2"]) == f"{passed} spirit-2"
    assert meet(name, min(6, rating - 1), wanted=["spirit:0"]) == failed


@pytest.mark.parametrize("name", ITEMS)
def test_each_item(name):
    play, player = practice(rival=True)
    state, (charges, expected) = play.state, ITEMS[name]
    charge(state.players[1], 0, 3, 0), run(inventory.receive(play, state.players[1], "prayer-beads"))
    state.cards |= {"dojo": "minor-red-rift", "dojo-1": "glass-dunes"}
    state.face_down.append("dojo-1")
    run(inventory.receive(play, player, name))
    assert player.items[0].charges == charges and f"use:{name}" in menu(play)
    assert outcome(play, items.use(play, player, name)) == expected
    assert bool(inventory.held(player, "prayer-beads")) == (name == "pickpockets-glove")


@pytest.mark.parametrize("name", CHARMS)
def test_each_item_that_works_by_itself(name):
    play, player = practice("ayako")
    run(inventory.receive(play, player, name))
    assert outcome(play, effects.fire(play, player, CHARMS[name][0])) == CHARMS[name][1]


def test_flu_rewards_a_closed_rift():
    play, player = practice()
    run(inventory.receive(play, player, "flu"))
    assert outcome(play, effects.fire(play, player, "rift-closed")) == "move2 4@3 spirit+3"


@pytest.mark.parametrize("name", QUESTS)
def test_each_quest_pays_once_at_its_last_feat(name):
    play, player = practice()
    feat, places, reward = QUESTS[name]
    quests.deal(play, player, name)
    paid = [outcome(play, gains.record_feat(play, player, feat, where)) for where in places.split() * 2]
    assert paid == [""] * places.count(" ") + [reward] + [""] * len(places.split())


@pytest.mark.parametrize("edition", BOXES)
@pytest.mark.parametrize("name", BOX.monsters)
def test_each_monster_attacks_falls_and_pays_as_its_card_says(name, edition):
    (play, player), card = practice(edition=edition), BOXES[edition].monsters[name]
    play.state.cards, player.health = {HERE: name}, 10
    assert [targeting.threatens(play, HERE, space) for space in RANGE] == [far <= card.range for far in range(4)]
    outcome(play, combat.monster_attacks(play, HERE, player))
    assert (player.health, player.spirit) == (10 - card.attack, 4 - sum(each.amount for each in card.sting))
    player.space, player.health = FAR, 5
    outcome(play, combat.hit(play, player, HERE, card.health - 1, pierce=True))
    assert HERE in play.state.cards
    expected = Counter(card.reward)
    for each in card.loot:
        expected.update({each.what: each.amount} if hasattr(each, "what") else {})
    expected["red"] += expected.pop("gold", 0)
    before = holdings(play)
    said = outcome(play, combat.hit(play, player, HERE, 1, pierce=True), f"to:{FAR}")
    assert HERE not in play.state.cards and holdings(play) - before == +expected
    assert said.startswith(("move", "jump")) == any(isinstance(each, Move | Transport) for each in card.loot)


@pytest.mark.parametrize("name", ["lamplighter", "eye-in-the-dark"])
def test_a_monster_whose_fall_turns_events_up(name):
    play, player = practice()
    play.state.cards, play.state.face_down = {HERE: name, RANGE[1]: "glass-dunes"}, [RANGE[1]]
    assert "unseen-1" in outcome(play, combat.hit(play, player, HERE, 30))


@pytest.mark.parametrize("box", BOXES.values(), ids=BOXES)
def test_no_two_monsters_of_a_world_are_alike_and_each_world_pays_its_colour(box):
    for world in WORLDS:
        cards = [card for card in box.monsters.values() if card.deck == world]
        assert len({(c.health, c.attack, c.range, c.keywords, c.loot, str(c.reward)) for c in cards}) == 10
        assert all(box.worlds[world].colour in card.reward or card.boss for card in cards)


def leaves(card, what):
    return any(getattr(each, "what", "") == what for each in card.loot)


CHARACTERS = {
    "arechi": lambda card: "aggressive" in card.keywords,
    "oakenmoor": lambda card: leaves(card, "health"),
    "lunaridge": lambda card: card.range > 0,
    "oppenheim": lambda card: "armored" in card.keywords or leaves(card, "shield"),
    "baiyu": lambda card: "dangerous" in card.keywords or leaves(card, "might"),
    "drear": lambda card: bool(card.sting),
}


@pytest.mark.parametrize("world", WORLDS)
def test_nine_in_ten_of_a_worlds_monsters_share_its_character(world):
    assert sum(CHARACTERS[world](card) for card in BOX.monsters.values() if card.deck == world) >= 9


def test_at_most_a_quarter_of_the_monsters_are_plain_and_none_was_withdrawn():
    monsters = BOX.monsters
    assert 4 * sum(not (card.keywords or card.loot or card.sting) for card in monsters.values()) <= len(monsters)
    assert list(monsters) == list(BOXES["1"].monsters)
