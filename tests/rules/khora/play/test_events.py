import pytest

from rules import new_game
from rules.core.chance import Chance
from rules.khora.play import events
from tests.rules.khora.polis import changes, phase, polis, stocks, table, tokens, with_event
from tests.support import example_folder, offered


class LoadedDice(Chance):
    def __init__(self, *faces):
        super().__init__(0, 0)
        self.roll = iter(faces).__next__


@pytest.mark.parametrize(
    ("event", "what", "after"),
    [
        ("conscripting-troops", "citizens", [8, 5, 2]),
        ("drought", "drachmas", [3, 3, 3]),
        ("eleusinian-mysteries", "vp", [9, 5, 1]),
        ("invention-of-the-trireme", "troops", [15, 7, 4]),
        ("origin-of-the-academy", "philosophy", [6, 5, 0]),
        ("outbreak-of-war", "troops", [11, 2, 0]),
        ("plague-of-athens", "citizens", [3, 3, 3]),
        ("supplies-from-lydia", "drachmas", [8, 8, 8]),
        ("the-savior-of-greece", "drachmas", [7, 5, 3]),
    ],
)
def test_gains_and_losses(event, what, after):
    players = [polis(troops=troops, citizens=5, drachmas=5, vp=5, philosophy=5) for troops in (13, 4, 1)]
    expected = [stocks(player) | {what: amount} for player, amount in zip(players, after, strict=True)]
    phase(with_event(event, *players), "event")
    assert list(map(stocks, players)) == expected


def test_with_equal_troops_the_gain_comes_before_the_loss():
    assert phase(with_event("eleusinian-mysteries", polis(vp=1), polis()), "event") == {}


def test_growing_populations_pays_a_low_roll_at_once():
    play = table(polis(), polis(), chance=LoadedDice(1, 3, 2, 3), round=0)
    phase(play, "announce")
    phase(play, "event")
    assert [player.philosophy for player in play.state.players] == [1, 0]


def test_conquest_of_the_persians():
    play = table(polis(culture=3), polis(), round=9)
    assert phase(play, "event") == {}
    play.state.board.remove("persepolis")
    assert "action:military" not in offered(events.resolve_event(play))
    assert phase(play, "event", "action:culture", "action:trade") == {"vp": 3}
    assert play.state.players[1].drachmas == 2


def test_military_victory():
    play = with_event("military-victory", polis(troops=1, culture=2, drachmas=9, philosophy=2), polis(drachmas=9))
    assert phase(play, "event", "level:culture") == {"culture": 1, "tax": 1, "drachmas": -2}


def test_the_rise_of_persia_is_for_everyone_and_only_military():
    play = with_event("the-rise-of-persia", polis(military=2, drachmas=9), polis())
    assert offered(events.resolve_event(play)) == ["level:military", "pass"]
    assert phase(play, "event", "level:military", "level:military") == {"military": 1, "drachmas": -1}
    assert play.state.players[1].glory == 1


def test_only_gradualism_discounts_an_events_level():
    played = ["gradualism", "constructing-the-mint"]
    ada = polis(city="corinth", developments=3, played=played, troops=1, economy=5, drachmas=9)
    assert phase(with_event("military-victory", ada), "event", "level:economy") == {"economy": 1, "drachmas": -1}


def test_oracle_of_delphi():
    play = with_event("oracle-of-delphi", ada := polis("R", "G"), ben := polis())
    assert offered(events.resolve_event(play)) == ["give:red-minor", "give:green-major"]
    assert phase(play, "event", "give:green-major") == {"philosophy": 2}
    assert (ada.majors, ben.philosophy, len(play.state.board)) == (tokens(""), 0, 34)


def test_prosperity():
    play = with_event("prosperity", polis(troops=1, drachmas=2, hand=["archives"]), polis(hand=["council"]))
    assert phase(play, "event", "play:archives") == {"drachmas": -2, "philosophy": 3}


@pytest.mark.parametrize(
    ("hand", "answers", "kept"),
    [(["bank", "power", "oracle"], ["discard:oracle", "discard:bank"], ["power"]), (["bank"], [], [])],
)
def test_the_thirty_tyrants(hand, answers, kept):
    play = with_event("the-thirty-tyrants", ada := polis(troops=1), ben := polis(hand=hand))
    top = play.state.deck[:2]
    phase(play, "event", *answers)
    assert (ada.hand, ben.hand, play.state.deck[-1]) == (top, kept, "bank")


@pytest.mark.parametrize(
    ("name", "short", "enough"),
    [
        ("vp", {"vp": 9, "glory": 3, "majors": "R"}, {"vp": 10}),
        ("citizens", {"citizens": 11}, {"citizens": 12}),
        ("troops", {"troops": 5, "military": 6}, {"troops": 6}),
        ("economy", {"economy": 3}, {"economy": 4}),
        ("cards", {"played": ["bank", "power"]}, {"played": ["quarry", "council", "rivalry"]}),
    ],
)
@pytest.mark.parametrize("reward", ["tax", "glory"])
def test_achievements(name, short, enough, reward):
    play = table(polis(**enough), polis(**short))
    assert changes(play, events.award_achievements(play), f"gain:1-{reward}") == {reward: 1}
    assert play.state.achieved == {name: [0]}


def test_the_worked_example_in_the_docs(tmp_path):
    play = with_event("military-victory", polis(troops=1, culture=2, drachmas=9))
    play.box = new_game("khora", ["Ada", "Ben"], components=example_folder("khora", tmp_path)).setup.box
    assert phase(play, "event", "level:culture")["drachmas"] == -1
