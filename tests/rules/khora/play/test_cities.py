import pytest

from rules.khora.play import actions, progress
from tests.rules.khora.polis import act, changes, phase, polis, table, tokens
from tests.support import offered

COSTS = {
    "argos": [(0, "BB"), (0, "RBB"), (2, "RBBBGG")],
    "athens": [(0, "RG"), (1, "BB"), (2, "RRBBGG")],
    "corinth": [(1, "R"), (2, "RRBG"), (3, "RRBBGG")],
    "miletus": [(1, "R"), (2, "RRG"), (4, "RRRGG")],
    "olympia": [(0, "G"), (2, "RGG"), (3, "RRBGGG")],
    "sparta": [(1, "BB"), (2, "RBBBG"), (4, "RRBBBGG")],
    "thebes": [(0, "BG"), (0, "RBBG"), (2, "RRBBGG")],
}


def unlock(city, number, *answers, **given):
    price, needs = COSTS[city][number - 2]
    ada = polis(needs, city=city, developments=number - 1, drachmas=price, **given)
    effect = act(table(ada), "development", "unlock", *answers)
    effect["drachmas"] = effect.get("drachmas", 0) + price
    return {what: amount for what, amount in effect.items() if amount}


@pytest.mark.parametrize("number", [2, 3, 4])
@pytest.mark.parametrize("city", COSTS)
def test_a_development_needs_its_price_and_each_token(city, number):
    def asks(drachmas, letters):
        play = table(polis(letters, city=city, developments=number - 1, drachmas=drachmas))
        return next(actions.development(play, 0), None) is not None

    price, needs = COSTS[city][number - 2]
    assert asks(price, needs)
    assert not (price and asks(price - 1, needs))
    assert not any(asks(price, needs.replace(letter, "", 1)) for letter in needs)


@pytest.mark.parametrize(
    ("city", "number", "answers", "effect"),
    [
        ("argos", 2, ["gain:2-troops"], {"troops": 2}),
        ("argos", 2, ["gain:3-drachmas"], {"drachmas": 3}),
        ("argos", 2, ["gain:4-vp"], {"vp": 4}),
        ("argos", 2, ["gain:5-citizens"], {"citizens": 5}),
        ("argos", 3, [], {"military": 1, "glory": 1}),
        ("argos", 4, [], {"glory": 2}),
        ("miletus", 2, ["level:economy", "level:culture"], {"economy": 1, "citizens": 3, "culture": 1}),
        ("miletus", 4, [], {"vp": 15}),
        ("olympia", 3, [], {"culture": 2, "tax": 1}),
        ("olympia", 4, [], {"vp": 3, "troops": 3, "philosophy": 3}),
        ("sparta", 3, ["pass"], {"troops": 2, "tax": 2}),
    ],
)
def test_developments_that_act_at_once(city, number, answers, effect):
    assert unlock(city, number, *answers) == effect


def test_corinth_2_pays_tax_for_each_token():
    assert unlock("corinth", 2, majors="BG") == {"tax": 3}


def test_miletus_2_needs_two_different_tracks():
    flow = actions.development(table(polis("R", city="miletus", drachmas=1)), 0)
    assert offered(flow, "unlock", "level:economy") == ["level:culture", "level:military"]


@pytest.mark.parametrize(
    ("city", "number", "action", "answers", "effect"),
    [
        ("athens", 2, "politics", ["play:rivalry"], {"drachmas": 2, "vp": 3}),
        ("athens", 3, "politics", ["play:rivalry"], {"drachmas": 2, "vp": 3, "troops": 2}),
        ("miletus", 3, "trade", [], {"drachmas": 2, "vp": 3}),
        ("olympia", 2, "culture", [], {"vp": 1, "troops": 1, "philosophy": 1}),
        ("sparta", 2, "military", [], {"troops": 1, "tax": 1}),
    ],
)
def test_developments_that_follow_an_action(city, number, action, answers, effect):
    assert act(table(polis(city=city, developments=number, hand=["rivalry"])), action, *answers) == effect


@pytest.mark.parametrize(("city", "vp"), [("athens", 6), ("corinth", 14), ("sparta", 12), ("thebes", 8)])
def test_developments_that_score_at_the_end(city, vp):
    ada = polis("RBBG", "RBG", city=city, developments=4, played=["quarry", "council"])
    assert phase(table(ada), "scoring") == {"vp": vp}


def test_sparta_1_spares_a_troop_but_lowers_no_need():
    assert "explore:R8" not in offered(actions.military(table(polis(city="sparta", troops=4)), 0))
    assert act(table(polis(city="sparta", troops=5)), "military", "explore:R8") == {"troops": -1, "drachmas": 2}


@pytest.mark.parametrize(("played", "price"), [([], 3), (["gradualism"], 1), (["reformists"], 3)])
def test_corinth_3_allows_two_cheaper_levels(played, price):
    ada = polis(city="corinth", developments=3, drachmas=20, played=played)
    assert phase(table(ada), "progress", "level:military", "level:military")["drachmas"] == -price


def test_thebes_2_swaps_glory_at_any_decision():
    play = table(polis(city="thebes", developments=2, glory=2, military=2))
    effect = changes(play, progress.progress(play, 0), "swap-glory", "swap-glory", "level:military")
    assert effect == {"glory": -2, "vp": 8, "drachmas": 1, "military": 1}


def test_thebes_2_is_offered_before_final_scoring():
    ada = polis("", "R", city="thebes", developments=2, glory=2)
    assert phase(table(ada), "scoring", "swap-glory", "pass") == {"glory": -1, "vp": 5, "drachmas": 2}


def test_thebes_3_explores_twice_from_what_is_left():
    def thebes():
        return polis(city="thebes", developments=3, troops=7)

    assert "explore:G8" not in offered(actions.military(table(thebes()), 0), "explore:R8")
    act(table(ada := thebes()), "military", "explore:R8", "explore:G7")
    assert (ada.troops, ada.majors) == (1, tokens("RG"))


def test_nothing_follows_the_fourth_development():
    assert act(table(polis("RBG" * 3, developments=4, drachmas=9, played=["oracle"])), "development") == {}
