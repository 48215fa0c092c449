"""Faults of the first release, by kind. The saves are of that release; the other cases are their siblings."""

from pathlib import Path
from random import Random

import pytest

from rules.core import history
from rules.core.decision import subject
from rules.core.hot_seat import HotSeat
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BOTTOM, MIDDLE, TOP
from rules.tapestry.box.vocabulary import Deal, parse
from rules.tapestry.play import asking, benefits, masterpieces, tech, tracks
from rules.tapestry.state import Item, Tech
from saves import load
from tests.rules.tapestry.tables import TABLES
from tests.rules.tapestry.world import World, amounts, in_turn
from tests.support import bench, play_randomly

SAVES = Path(__file__).parents[1] / "saves"
FULL = "coin=8 worker=8 food=8 culture=8"


def after(name, moves):
    """The game, and the VP that Ada has gained."""
    game = load(SAVES / f"tapestry-{name}.json")
    before = game.state.players[0].vp
    for move in moves.split():
        game.choose(move)
    return game, game.state.players[0].vp - before


@pytest.mark.parametrize(
    ("name", "moves", "vp"),
    [
        ("golden-age-covered", "advance:technology:5 take:farm plot:1,1 pay:coin", 3),
        ("tyranny-academia", "advance:military:2 play:academia", 5),
        ("monarchy-craftsmen", "advance:exploration:3 onto:civilization:craftsmen cell:left:1", 3),
    ],
)
def test_the_powers_in_force_when_it_happens_pay(name, moves, vp):
    assert after(name, moves)[1] == vp


def test_a_battery_used_this_turn_is_not_offered_again():
    game, _ = after("used-battery", "advance:technology:11 take:upgrade benefit:science:2")
    while game.state.active == 0:
        assert "square:lithium-ion-battery" not in game.decision.options
        game.choose("pass" if "pass" in game.decision.options else game.decision.options[0])
    assert [change.amount for e in game.events(0) if e.source == "Calendar" for change in e.changes] == [7]


def test_a_finished_player_gains_nothing_from_a_marriage():
    game, _ = after("finished-marriage", "income copy:espionage copy:marriage-of-state track:technology")
    final = game.state.players[0].vp
    game.choose("advance:technology:10")
    assert (game.state.players[0].finished, game.state.players[0].vp) == (True, final)


def test_revolution_does_not_raise_a_token():
    game, _ = after("revolution-token", "income pass gain:coin gain:coin")
    assert "hex:-2,1" not in game.decision.options and "-2,1" not in game.state.players[0].territories


def test_urban_planners_without_a_card_may_redraw_at_set_up():
    game, _ = after("urban-planners", "goal:bridge goal:castle goal:windmill goal:villa")
    assert (game.decision.seat, list(game.decision.options)) == (0, ["civilization:urban-planners", "redraw"])
    game.choose("redraw")
    assert [held.power for held in game.state.players[0].powers] not in ([], ["civilization:urban-planners"])
    assert play_randomly(game).result is not None


def test_socialism_compares_the_further_token():
    game, _ = after("socialism-rear", "income gain:coin gain:coin")
    assert "move:science:1-9" in game.decision.options and "move:science:2" not in game.decision.options


def test_art_deco_may_cover_a_lily_pad_before_they_are_counted():
    game, _ = after("swamp", "income take:house plot:1,3")
    play_randomly(game, until=lambda game: game.state.players[0].finished)
    assert [change.amount for e in game.events(0) if e.source == "Swamp" for change in e.changes] == [-10]


def test_the_masterpieces_may_be_refreshed_after_creating():
    game, _ = after("arts-7", "advance:arts:7 masterpiece:animation")
    shown = game.state.masterpieces.shown[:]
    assert (game.decision.seat, list(game.decision.options)) == (0, ["pass", "refresh"])
    game.choose("refresh")
    assert set(shown).isdisjoint(game.state.masterpieces.shown)


def test_alone_a_defence_without_a_card_is_answered_by_the_table():
    game, _ = after("solo-defend", "")
    assert (game.decision.kind, list(game.decision.options)) == ("defend", ["pass"])
    assert HotSeat(game).settle() and game.decision.kind != "defend"


@pytest.mark.parametrize("name", sorted(path.stem for path in SAVES.glob("*.json")))
def test_each_save_plays_to_the_end_and_can_be_undone(name):
    game = play_randomly(load(SAVES / f"{name}.json"), choices=6)
    made = len(game.history)
    history.undo(game, history.plan_undo(game, None))
    assert len(game.history) < made and play_randomly(game).result is not None


# Kind 1: idle options.


@pytest.mark.parametrize(
    ("benefit", "given"),
    [
        ("3 vp per landmark or tile", "tile"),
        ("coin or tile", "tile"),
        ("any or 5 vp", "vp=5"),
        ("score-city or tile", "tile"),
        ("broadcast or tile", "tile"),
        ("circle or tile", "tile"),
        ("repeat or tile", "tile"),
        ("pay tile: any", ""),
    ],
)
def test_a_benefit_that_would_do_nothing_is_not_offered(benefit, given):
    world = World(expansions="all").stock(FULL).at("E10")
    world.have(masterpieces=["krav-maga"], tiles=["t05"], tech=[Tech("canned-food", MIDDLE)])
    assert (world.gain(benefit), world.asked) == (amounts(given), [])


def test_research_is_not_offered_with_every_track_ended():
    world = World().at("E12 S12 T12 M12")
    assert (world.gain("research or tile"), world.asked) == (amounts("tile"), [])


def test_collectors_who_have_an_outpost_are_not_offered_a_conquest_without_a_target():
    world = World(expansions="all").power("collectors").have(collected=["outpost"], outposts=0)
    assert (world.gain("conquer or 2 vp"), world.asked) == (amounts("vp=2"), [])


def test_an_idle_part_waits_for_the_other_without_a_question():
    world = World().have(tech=[Tech("calendar", BOTTOM)])
    world.gain("upgrade + circle")
    assert world.offered("order") is None and [e.kind for e in world.play.entries].count("reuse") == 1


def test_a_die_or_a_territory_whose_resource_is_full_is_not_offered():
    world = World().stock(FULL).hold("-2,1", tile="t21")
    assert (world.conquer("0,0").get("vp"), world.offered("die")) == (4 + 10, None)
    world.card("manifest-destiny")
    assert world.offered("power") is None


def _offered_benefits(play, decision):
    """Each option that is a benefit and nothing else, as a rule to run."""
    seat, source = decision.seat, asking.source_of(decision)
    match decision.kind:
        case "benefit" | "order" | "die":
            return [benefits.resolve(play, seat, text, source) for text in asking.listed_gains(decision).values()]
        case "bonus":
            deal = parse(asking.detail_of(decision))
            return [benefits.carry_out(play, seat, deal.reward, source)] if isinstance(deal, Deal) else []
    options = [option for option in decision.options if option != "pass"]
    match decision.kind:
        case "reuse":
            row = MIDDLE if asking.detail_of(decision) == "circle" else TOP
            return [tech.take_benefit(play, seat, subject(option), row) for option in options]
        case "broadcast" | "perform":
            sources = [(play.box.masterpieces[subject(option)].benefit, option) for option in options]
            return [benefits.resolve(play, seat, *each) for each in sources]
        case "repeat":
            return [tracks.activate(play, seat, *ids.read_track_space(option)) for option in options]
    return []


def _does_something(game, at):
    """Rolling a die counts, as its result may be of no use."""
    play = bench(game)
    flow, before = _offered_benefits(play, game.decision)[at], game.copy().state
    try:
        decision = next(flow)
        for _ in range(50):
            decision = flow.send(decision.options[0])
    except StopIteration:
        pass
    play.state.notes = before.notes
    return play.state != before or play.chance.used


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_in_random_play_no_benefit_on_offer_leaves_the_state_unchanged(table):
    checked = 0
    for seed in range(20):
        if seed >= 3 and checked > 20:  # A scenario's game may be short.
            break
        game, random = table.deal(seed), Random(seed)
        while decision := game.decision:
            for at in range(len(_offered_benefits(game.play, decision))):
                assert _does_something(game, at), (seed, decision, at)
                checked += 1
            game.choose(random.choice(decision.options))
    assert checked > 20


# Kind 2: listeners.


def test_a_card_in_force_as_a_building_is_gained_pays_though_it_is_covered_meanwhile():
    world = World().power("capitalism")
    flow = benefits.resolve(world.play, 0, "market", "era")
    decision = next(flow)
    world.ada.powers.clear()
    with pytest.raises(StopIteration):
        flow.send(decision.options[0])
    assert world.ada.stock["coin"] == 1


def test_an_advance_is_heard_by_the_cards_in_force_as_the_token_moves():
    world = World().power("theocracy").at("E3")
    flow = tracks.move_token(world.play, 0, tracks.Move("exploration", 3, 7))
    decision = next(flow)  # Placing the Lighthouse.
    world.ada.powers.clear()
    with pytest.raises(StopIteration):
        while True:
            decision = flow.send(decision.options[0])
    assert world.ada.vp == 8


# Kind 3: finished players.


def test_only_a_civilization_scores_for_a_finished_player():
    world = World().have(finished=True, era=5)
    for source, vp in (("card:broker-of-peace", 0), ("tech:radio", 0), ("civilization:historians", 3)):
        assert world.run(benefits.resolve(world.play, 0, "3 vp", source)).get("vp", 0) == vp


def test_an_era_card_copied_in_the_last_income_turn_ends_with_the_game():
    game, _ = after("finished-marriage", "income copy:espionage copy:marriage-of-state track:technology")
    assert [held.power for held in game.state.players[0].powers] == ["civilization:heralds"]


# Kinds 4 to 6.


def test_revolution_does_not_raise_a_building():
    world = World().hold("-2,1", 1)
    world.state.items["-2,1"].insert(0, Item(0, "farm", toppled_by=1))
    assert world.card("revolution") == amounts("coin") and world.offered("power") is None


def test_tinkerers_catch_up_with_the_further_token():
    world = World(expansions="plans").power("tinkerers").at("S1").no_landmarks()
    world.ben.tokens["science"] = [2, 9]
    assert world.moment("income", "do:catch-up")["S"] == 8


@pytest.mark.parametrize(
    ("answers", "asked"),
    [
        ("refresh tech:treasury", ["invent"] * 3),
        ("tech:bakery refresh", ["invent"] * 3),
        ("", ["invent", "invent", "refresh"]),
    ],
)
def test_rubber_refreshes_once_before_between_or_after(answers, asked):
    world = World()
    world.gain("2 invent refresh", answers)
    assert [decision.kind for decision in world.asked] == asked and len(world.ada.tech) == 2


def test_under_tyranny_a_card_may_be_drawn_after_the_other_part():
    world = World().power("tyranny")
    world.gain("tapestry + invent")
    assert world.offered("order") == ["take:tapestry", "take:invent"]


def test_an_idle_masterpiece_is_not_among_those_to_order():
    world = World(expansions="all").have(masterpieces=["ceramics", "art-deco", "painting"])
    world.run(in_turn(masterpieces.performances(world.play, 0)))
    assert world.offered("perform") == ["masterpiece:art-deco", "masterpiece:painting"]
