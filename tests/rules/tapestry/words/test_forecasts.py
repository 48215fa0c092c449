"""What an option says that it will do."""

import re
from collections import Counter
from itertools import product
from random import Random

import pytest

from khora_tui import prose
from rules.tapestry.box import names, phrases
from rules.tapestry.box.terms import RESOURCES
from rules.tapestry.box.vocabulary import parse_cost
from rules.tapestry.play import costs, tracks
from rules.tapestry.play.automa import decision_cards
from rules.tapestry.state import Tech
from rules.tapestry.words import automa, purse
from tests.rules.tapestry.games import game_at, play
from tests.rules.tapestry.tables import TABLES
from tests.rules.tapestry.world import World
from tests.support import play_randomly
from tests.table import Table


def offered(game, option):
    return game.rules.wording.offer(game.sight(game.decision.seat), option)


def at_the_upgrade():
    world = World().at("E6").have(tech=[Tech("zeppelins"), Tech("calendar")], era=4).stock("coin")
    return play(game_at(world), "income")


def test_an_upgrade_names_the_landmark_that_it_would_win():
    assert "wins the Train Station" in offered(at_the_upgrade(), "upgrade:zeppelins").note


def test_every_answer_in_an_income_turn_shows_the_points_that_follow():
    for option in at_the_upgrade().decision.options:
        game = at_the_upgrade()
        promised = int(re.search(r"([+-]\d+) VP with your income", offered(game, option).note)[1])
        game.choose(option)
        while game.decision.seat == 0:
            game.choose(game.decision.options[-1])
        assert game.state.players[0].vp == promised


def test_points_that_come_after_a_blind_draw_are_counted():
    world = (
        World().no_landmarks().at("S3").stock("worker coin").have(tech=[Tech("calendar"), Tech("radio"), Tech("paper")])
    )
    assert "+3 VP for certain" in offered(game_at(world), "advance:science:4").note


def test_points_that_come_whatever_the_die_shows_are_counted():
    world = World().no_landmarks().at("S11 E12 T12 M12").stock("worker=2").have(singularity=False)
    world.state.achieved["track"] = [1, 2]
    assert "+5 VP for certain" in offered(game_at(world), "advance:science:12").note
    assert "for certain" not in offered(game_at(world.at("E3")), "advance:science:12").note


def test_an_income_turn_names_the_era_bonus_only_while_it_is_to_be_had():
    assert "any 2 resources for being first into the era" in offered(game_at(World().stock("coin")), "income").note
    assert "first" not in offered(game_at(World().stock("coin").have(1, era=3)), "income").note


def test_an_advance_that_would_do_nothing_says_so_and_is_worth_least():
    game = game_at(World().at("E1").stock("coin"))
    idle, useful = offered(game, "advance:exploration:2"), offered(game, "advance:technology:1")
    assert "would do nothing now" in idle.note and idle.worth < useful.worth


def test_a_rivals_card_names_its_player_and_not_you():
    world = World().have(hand=["olympic-host"]).stock("coin").stock("worker", 1)
    game = play(game_at(world), "income")
    while game.decision.seat == 0:
        game.choose(game.decision.options[0])
    for option in game.decision.options:
        assert "Ada gains any income building" in (detail := offered(game, option).detail) and "you" not in detail


def test_no_name_or_benefit_reads_as_an_id_or_as_one_count():
    box = World().box
    titles = {names.title(box, f"tile:{name}") for name in box.territory_tiles}
    assert "research tile" in titles and all(re.fullmatch(r"(?!tile )[a-z]+ tile", title) for title in titles)
    assert phrases.brief(box, "vp per armory + market") == "market + 1 VP per armory"


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_no_two_options_read_alike_and_placements_come_best_first(table):
    game, random = table.deal(4), Random(4)
    while decision := game.decision:
        if decision.kind not in ("pay", "gain", "turn") and random.random() < 0.4:
            choices = list(prose.choices(game.rules.wording, game.sight(decision.seat)).values())
            assert len({str(choice) for choice in choices}) == len(choices), decision
            worths = [choice.worth for choice in choices if choice.on_map]
            assert worths == sorted(worths, reverse=True)
        game.choose(random.choice(decision.options))


@pytest.mark.parametrize("price", ["any", "food + any", "food + 2 any", "2 food", "2 same", "2 different", "3 any"])
def test_each_way_to_pay_answers_just_the_questions_that_the_rules_ask(price):
    cost, world = parse_cost(price), World()
    for amounts in product(range(3), repeat=4):
        stock = dict(zip(RESOURCES, amounts, strict=True))
        for way in costs.ways_to_pay(stock, cost) if costs.affords(stock, cost) else ():
            world.ada.stock = dict(stock)
            paid = world.run(costs.pay(world.play, 0, cost, "era"), " ".join(way.answers))
            assert len(world.asked) == len(way.answers)
            assert {name: -amount for name, amount in paid.items()} == Counter(way.paid)


def test_the_suggested_payment_spares_the_last_of_a_kind():
    world = World().at("T6").stock("coin=3 food")
    assert purse.payments(world.play, 0, tracks.Move("military", 0, 1))[0].paid == ("coin",)


def test_the_suggested_payment_keeps_what_the_next_spaces_call_for():
    world = World().at("T4").stock("coin worker")
    assert purse.payments(world.play, 0, tracks.Move("military", 0, 1))[0].paid == ("worker",)


@pytest.mark.parametrize("table", [Table("tapestry", 1), Table("tapestry", 2, {"shadow-empire": "yes"})], ids=str)
def test_the_chances_of_the_next_automatic_turn_are_those_of_decks_dealt_afresh(table):
    def shuffled_since(game):
        return game.decision.kind == "turn" and game.state.automa.pair and game.state.players[0].era > 1

    game = play_randomly(table.deal(2), until=shuffled_since)
    seat, counts = len(game.players), Counter()
    chances = automa.next_chances(game.sight(0), seat)
    for deal in range(300):
        fork = game.copy()
        fork.redeal(0, deal)
        assert deal > 2 or automa.next_chances(fork.sight(0), seat) == chances
        counts[_next_track(fork.play, seat)] += 1
    assert sum(chances.values()) == 1 and len(chances) > 1
    assert all(abs(counts[track] / 300 - chances.get(track, 0)) < 0.08 for track in {*counts, *chances})


def _next_track(play, seat):
    decision_cards.draw_pair(play)
    if play.state.automa.level and not play.state.automa.deck and decision_cards.track_card(play).income:
        return "income"
    return decision_cards.first_track(
        play, seat, decision_cards.fitting(play, seat, decision_cards.rule_for(play, seat))
    )


def test_an_advance_says_that_a_building_which_it_shows_has_run_out():
    world = World().at("S7").stock("worker=3")
    world.ada.built["house"] = 5
    game = game_at(world)
    assert "but you have no house left" in game.rules.wording.offer(game.sight(0), "advance:science:8").note
