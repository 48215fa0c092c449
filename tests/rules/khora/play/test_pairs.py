"""The general rules hold for each city with each card. Every figure here is restated apart from the box."""

from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from rules.khora import invariants
from rules.khora.box import vocabulary as words
from rules.khora.box.terms import ACTIONS, TRACKS
from rules.khora.play import actions, effects, progress, rounds, scoring
from tests.rules.khora.pairs import PAIRS, drive, positions
from tests.rules.khora.polis import stocks, whole_phase

pytestmark = pytest.mark.parametrize(("city", "card"), PAIRS)

LIMITS = {"citizens": 15, "troops": 15, "tax": 10, "glory": 10, "dice": 3, "economy": 7, "culture": 7, "military": 7}
OPTIONAL = ("trade", "explore", "politics", "development", "progress", "event-level", "any-action", "cash")
PRICES = {"economy": (2, 2, 3, 3, 4, 4), "culture": (1, 4, 6, 6, 7, 7), "military": (2, 3, 4, 5, 7, 9)}
REWARDS = {
    "economy": {2: {"citizens": 3}, 3: {"citizens": 3}, 4: {"vp": 5}, 7: {"vp": 10}},
    "culture": {3: {"tax": 1}, 4: {"dice": 1}, 5: {"tax": 1}, 6: {"tax": 1}, 7: {"tax": 2}},
    "military": {2: {"glory": 1}, 4: {"glory": 1}, 6: {"glory": 1}, 7: {"glory": 2}},
}
PER_ACTION = {
    "philosophy": {"founding-the-lyceum": {"philosophy": 1}},
    "legislation": {"amnesty-for-socrates": {"philosophy": 1}},
    "culture": {
        "olympia 2": {"troops": 1, "philosophy": 1},
        "persians": {"troops": 2},
        "stoa-poikile": {"drachmas": 2},
    },
    "trade": {
        "miletus 3": {"vp": 3},
        "diolkos": {"drachmas": 1, "troops": 1, "vp": 1},
        "foreign-supplies": {"troops": 2},
        "lighthouse": {"vp": 3},
    },
    "military": {"sparta 2": {"tax": 1}},
}
PER_CARD = {
    "athens 2": {"drachmas": 2, "vp": 3},
    "athens 3": {"troops": 2},
    "extraordinary-collection": {"drachmas": 2},
}


def powers(player):
    return {*player.played, *(f"{player.city} {number + 1}" for number in range(player.developments))}


def plus(player, *gains):
    """The player's figures after these gains, each lost beyond its limit."""
    total = Counter(stocks(player))
    for each in gains:
        total.update(each)
    return {what: min(count, LIMITS.get(what, count)) for what, count in total.items()}


def triggered(player, table):
    return [gains for power, gains in table.items() if power in powers(player)]


def outcome(play, rule, *wanted):
    """The first player after a rule is run on a copy, taking what is wanted once and declining all else."""
    start, play.state, wanted = play.state, deepcopy(play.state), list(wanted)

    def choose(decision):
        if decision.seat == 0 and wanted and wanted[0] in decision.options:
            return wanted.pop(0)
        return "pass" if "pass" in decision.options else decision.options[0]

    drive(rule(), choose)
    after, play.state = play.state.players[0], start
    return after


def granted(play, *listed):
    return lambda: effects.resolve(play, 0, listed, "Test")


def through_event(play, event):
    def rule():
        play.state.events[play.state.round - 1] = event
        return whole_phase(play, "event")

    return rule


def on_a_tile(play, action):
    def rule():
        play.state.players[0].tiles = [action]
        return whole_phase(play, "actions")

    return rule


def test_an_action_fires_the_same_effects_by_every_road(city, card):
    for play, _ in positions(city, card):
        player = play.state.players[0]
        play.state.board.remove("persepolis")
        own = {
            "philosophy": {"philosophy": 1},
            "legislation": {"citizens": 3},
            "culture": {"vp": player.culture},
            "trade": {"drachmas": player.economy + 1},
            "military": {"troops": player.military},
        }
        for action, gains in own.items():
            once = [gains, *triggered(player, PER_ACTION[action])]
            assert stocks(outcome(play, on_a_tile(play, action))) == plus(player, *once)
            assert stocks(outcome(play, granted(play, words.TakeAction(action, 2)))) == plus(player, *once, *once)
            conquest = outcome(play, through_event(play, "conquest-of-the-persians"), f"action:{action}")
            assert stocks(conquest) == (stocks(player) if action == "military" else plus(player, *once))


def test_a_card_costs_and_fires_the_same_by_every_road(city, card):
    for play, _ in positions(city, card):
        player, rival = play.state.players
        play.state.board.remove("persepolis")
        player.played, player.hand, rival.troops = [], [card], 0
        player.troops = player.troops or 1
        play_it = f"play:{card}"
        usual = outcome(play, on_a_tile(play, "politics"), play_it)
        assert outcome(play, through_event(play, "prosperity"), play_it).played == usual.played
        for rule, wanted in (
            (through_event(play, "prosperity"), [play_it]),
            (through_event(play, "conquest-of-the-persians"), ["action:politics", play_it]),
        ):
            assert stocks(outcome(play, rule, *wanted)) == stocks(usual)
        needs, price = play.box.cards[card].needs, play.box.cards[card].price
        waiver = 2 * sum(max(0, count - player.minors[each] - player.majors[each]) for each, count in needs.items())
        assert usual.played == [card] * (price <= player.drachmas and waiver <= player.philosophy)
        if usual.played and not play.box.cards[card].now:
            paid = {"drachmas": -price, "philosophy": -waiver}
            assert stocks(usual) == plus(player, paid, *triggered(player, PER_CARD))
            assert (usual.minors, usual.majors) == (player.minors, player.majors)


def test_a_card_that_ostracism_returns_stops_working_and_is_paid_for_again(city, card):
    if card == "ostracism":
        card = "council"
    for play, _ in positions(city, card):
        player = play.state.players[0]
        player.hand, player.drachmas = ["ostracism"], player.drachmas + 3
        returned = outcome(play, on_a_tile(play, "politics"), "play:ostracism")
        again = outcome(play, on_a_tile(play, "politics"), "play:ostracism", f"play:{card}")
        player.played = []
        assert stocks(returned) == plus(player, {"drachmas": -3}, *triggered(player, PER_CARD))
        play.state.players[0] = returned
        assert outcome(play, on_a_tile(play, "politics"), f"play:{card}") == again


def test_a_level_pays_its_reward_by_every_road_and_only_its_price_differs(city, card):
    for play, _ in positions(city, card):
        player, rival = play.state.players
        player.drachmas, player.troops, rival.troops, held = 20, 1, 0, powers(player)
        for track in TRACKS:
            level, buy = getattr(player, track), f"level:{track}"
            if level == 7:
                assert stocks(outcome(play, granted(play, words.FreeLevel(track)))) == stocks(player)
                assert stocks(outcome(play, through_event(play, "military-victory"), buy)) == stocks(player)
                continue
            price = PRICES[track][level - 1] - ("gradualism" in held)
            minted = track == "economy" and "constructing-the-mint" in held
            roads = [
                (granted(play, words.FreeLevel(track)), 0),
                (granted(play, words.AnyLevels(1)), 0),
                (through_event(play, "military-victory"), price - 2),
                (lambda play=play: progress.progress(play, 0), 0 if minted else price - ("corinth 3" in held)),
            ]
            for rule, cost in roads:
                gains = {track: 1, "drachmas": -max(0, cost)}, REWARDS[track].get(level + 1, {})
                assert stocks(outcome(play, rule, buy)) == plus(player, *gains)


def test_a_token_counts_alike_whether_minor_or_major(city, card):
    for play, _ in positions(city, card):
        player = play.state.players[0]
        player.played, player.hand, player.glory = [], [card], 0
        results = []
        for _ in range(2):
            player.minors, player.majors = player.majors, player.minors
            played = outcome(play, lambda play=play: actions.take(play, 0, "politics"), f"play:{card}")
            unlocked = outcome(play, lambda play=play: actions.take(play, 0, "development"), "unlock")
            points = scoring.end_points(play.box, played)
            points.pop("Glory × majors")
            points.pop("Thebes", None)  # Thebes and Contribution count minors alone.
            results.append((played.played, card == "contribution" or stocks(played), stocks(unlocked), points))
        assert results[0] == results[1]


def test_limits_hold_and_every_may_can_be_declined_in_random_play(city, card):
    for play, random in positions(city, card):
        state = play.state
        state.phase, state.round = "announce", 6
        if random.random() < 0.5:
            state.board.remove("persepolis")

        def choose(decision, state=state, random: Random = random):
            assert decision.kind not in OPTIONAL or "pass" in decision.options
            for player in state.players:
                for what, count in stocks(player).items():
                    exploring = what == "troops" and decision.kind == "explore"
                    assert 0 <= count <= LIMITS.get(what, count) or exploring
                assert player.dice == 2 + (player.culture >= 4)
            player = state.players[decision.seat]
            assert ("swap-glory" in decision.options) == ("thebes 2" in powers(player) and player.glory > 0)
            assert decision.kind != "any-action" or len(set(decision.options) - {"swap-glory"}) == len(ACTIONS)
            return random.choice(decision.options)

        while state.phase != "over":
            drive(rounds.step(play), choose)
            invariants.check(play)
