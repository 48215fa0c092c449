"""Worked positions, from the rulebook's examples and rules."""

import pytest

from rules.khora.play import actions, dice, draft, scoring
from tests.rules.khora.polis import act, changes, phase, polis, table, tax_phase, tokens, with_event
from tests.support import offered, run


def test_paying_for_a_tile():
    play = table(ada := polis(citizens=3, roll=[2, 4], tiles=["culture", "development"]))
    run(dice.pay(play, 0))
    assert (ada.citizens, ada.dropped) == (1, [])


@pytest.mark.parametrize(
    ("philosophy", "answer", "citizens", "dropped"),
    [(0, "pay:trade", 1, ["military"]), (0, "pay:military", 0, ["trade"]), (1, "cash", 1, [])],
)
def test_too_few_citizens(philosophy, answer, citizens, dropped):
    play = table(ada := polis(citizens=3, philosophy=philosophy, roll=[1, 1]))
    run(dice.assign(play, 0), "assign:trade", "assign:military")
    run(dice.pay(play, 0), answer)
    assert (ada.citizens, ada.philosophy, ada.dropped) == (citizens, 0, dropped)


def test_start_player():
    state = table(*(polis(roll=roll) for roll in ([4, 4], [3, 3], [3, 2], [4, 1]))).state
    state.start = dice.start_player(state)
    assert state.order() == (2, 3, 0, 1)


def test_order_of_tiles():
    tiles = (["philosophy", "military"], ["military", "politics"], ["philosophy", "trade"])
    play = table(*(polis(tiles=each) for each in tiles), start=1)
    phase(play, "actions")
    assert [event.text for event in play.entries if event.kind == "action"] == [
        "Cleo takes Philosophy",
        "Ada takes Philosophy",
        "Cleo takes Trade",
        "Ben takes Military",
        "Ada takes Military",
        "Ben takes Politics",
    ]


def test_exploring():
    assert "explore:G9" not in offered(actions.military(table(polis(troops=2, military=4)), 0))
    play = table(ada := polis(troops=2, military=4))
    assert act(play, "military", "explore:G8") == {"troops": 1, "vp": 2}
    assert ada.majors == tokens("G")
    phase(play, "achievements")
    assert play.state.achieved == {}


@pytest.mark.parametrize(
    ("answer", "troops", "drachmas", "majors"),
    [("pass", 15, 0, ""), ("explore:R8", 14, 2, "R"), ("explore:persepolis", 2, 0, "RBG")],
)
def test_above_fifteen(answer, troops, drachmas, majors):
    act(table(ada := polis(troops=13, military=4)), "military", answer)
    assert (ada.troops, ada.drachmas, ada.majors) == (troops, drachmas, tokens(majors))


def test_a_card_at_the_cap():
    ada = polis("R", economy=5, troops=13, hand=["mercenary-recruitment"])
    act(table(ada), "politics", "play:mercenary-recruitment")
    assert (ada.troops, ada.minors, ada.played) == (15, tokens("R"), ["mercenary-recruitment"])


@pytest.mark.parametrize(("played", "drachmas", "vp"), [([], 0, 0), (["corinthian-columns", "lighthouse"], 2, 3)])
def test_trade(played, drachmas, vp):
    act(table(ada := polis(economy=3, drachmas=1, played=played)), "trade", "buy:blue")
    assert (ada.drachmas, ada.vp, ada.minors) == (drachmas, vp, tokens("B"))


def test_philosophy_in_place_of_tokens():
    ada = polis("R", philosophy=4, drachmas=6, hand=["colossus-of-rhodes"])
    assert act(table(ada), "politics", "play:colossus-of-rhodes") == {"philosophy": -4, "drachmas": -6, "vp": 10}
    assert ada.minors == tokens("R")
    short = table(polis("R", philosophy=3, drachmas=6, hand=["colossus-of-rhodes"]))
    assert offered(actions.politics(short, 0)) == ["pass"]


def test_a_card_does_not_trigger_itself():
    play = table(polis("R", hand=["extraordinary-collection", "gifts-from-the-west", "archives"]))
    assert act(play, "politics", "play:extraordinary-collection") == {}
    assert "play:archives" not in offered(actions.politics(play, 0))
    assert act(play, "politics", "play:gifts-from-the-west") == {"drachmas": 5}


@pytest.mark.parametrize(("culture", "reward"), [(2, {"tax": 1}), (3, {"dice": 1})])
def test_a_free_level_pays_its_reward(culture, reward):
    ada = polis("GG", culture=culture, drachmas=1, hand=["peripteros"], roll=[5, 1], tiles=["politics", "philosophy"])
    play = table(ada)
    assert phase(play, "actions", "play:peripteros") == {"culture": 1, "drachmas": -1, "philosophy": 1, **reward}
    tax_phase(play)
    assert len(ada.roll) == 2 + reward.get("dice", 0)


@pytest.mark.parametrize(
    ("city", "gains"),
    [
        ("miletus", {"economy": 1, "citizens": 3}),
        ("thebes", {"military": 1, "glory": 1}),
        ("corinth", {"drachmas": 4}),
        ("athens", {"philosophy": 3}),
        ("argos", {"troops": 2}),
        ("olympia", {"tax": 1}),
        ("sparta", {}),
    ],
)
def test_setup(city, gains):
    play = table(polis(city=city, drachmas=4, citizens=3))
    assert changes(play, draft.found_cities(play)) == gains
    assert tax_phase(play) == ({"drachmas": 1} if city == "olympia" else {})


def test_argos_2():
    ada = polis("BB", citizens=12)
    assert act(table(ada), "development", "unlock", "gain:5-citizens") == {"citizens": 3}
    assert ada.minors == tokens("BB")


def test_sparta_3():
    def sparta():
        return polis("RBBBG", city="sparta", developments=2, military=4, troops=3, tax=2, drachmas=2)

    assert "explore:R10" not in offered(actions.development(table(sparta()), 0), "unlock")
    act(table(ada := sparta()), "development", "unlock", "explore:R9", "explore:G9")
    assert (ada.troops, ada.tax, ada.drachmas, ada.vp, ada.majors) == (3, 4, 3, 3, tokens("RG"))


def test_two_levels_with_philosophy():
    ada = polis(economy=2, citizens=4, drachmas=5, philosophy=1)
    phase(table(ada), "progress", "level:economy", "level:economy")
    assert (ada.economy, ada.citizens, ada.vp, ada.drachmas, ada.philosophy) == (4, 7, 5, 0, 0)


def test_old_guard():
    assert phase(table(polis(played=["old-guard"], drachmas=1)), "progress", "pass") == {"vp": 4}
    assert "vp" not in phase(table(polis(played=["old-guard"], drachmas=1)), "progress", "level:culture")
    play = table(polis("GG", played=["old-guard"], hand=["peripteros"], drachmas=1))
    act(play, "politics", "play:peripteros")
    assert phase(play, "progress") == {"vp": 4}


def test_ties_in_an_event():
    players = [polis(troops=5, vp=8), polis(troops=5), polis(troops=2, vp=6, military=7), polis(troops=1, vp=3)]
    phase(with_event("eleusinian-mysteries", *players), "event")
    assert [player.vp for player in players] == [12, 4, 6, 0]


def test_an_action_granted_by_an_event():
    play = with_event("prosperity", polis(city="athens", developments=3, troops=5, hand=["gifts-from-the-west"]))
    assert phase(play, "event", "play:gifts-from-the-west") == {"drachmas": 5, "vp": 3, "troops": 2}
    phase(play, "achievements", "gain:1-tax")
    assert play.state.achieved == {"troops": [0]}


def test_shared_achievement():
    play = table(*(players := [polis(citizens=12), polis(citizens=14), polis()]))
    phase(play, "achievements")
    players[2].citizens = 12
    phase(play, "achievements")
    assert [(player.tax, player.glory) for player in players] == [(1, 0), (1, 0), (0, 0)]


@pytest.mark.parametrize(("rival_drachmas", "winners"), [(5, [0]), (7, [0, 1])])
def test_final_scoring(rival_drachmas, winners):
    played = ["central-government", "hall-of-statues", "bank", "quarry"]
    play = table(polis("RRBG", "RBG", vp=41, glory=4, drachmas=7, played=played), polis(vp=71, drachmas=rival_drachmas))
    phase(play, "scoring")
    result = scoring.result(play.state)
    assert (result.scores, result.winners) == ([71, 71], winners)
    assert result.sources[0] == {"Central Government": 8, "Hall of Statues": 7, "Bank": 3, "Glory × majors": 12}
