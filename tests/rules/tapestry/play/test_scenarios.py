"""Twin Impact, and setting up any scenario."""

from unittest.mock import patch

import pytest

from khora_tui.cli import main
from rules.core.errors import SetupError
from rules.tapestry.box.scenarios import SCENARIOS
from rules.tapestry.play import seats, tech
from rules.tapestry.play.automa import automa_moves
from rules.tapestry.state import Tech
from saves.format import from_json
from tests.rules.tapestry.fantasy import Fantasy, dealt, solo


def command(line, path):
    with patch("sys.argv", ["khora-tui", *line.split(), str(path)]), pytest.raises(SystemExit) as stop:
        main()
    return stop.value.code or 0


@pytest.mark.parametrize(
    ("arts", "ring"),
    [("no", "military science exploration technology"), ("yes", "military science exploration technology arts")],
)
def test_the_twin_advances_on_the_next_track_clockwise(arts, ring):
    ring = ring.split()
    for track, following in zip(ring, ring[1:] + ring[:1], strict=True):
        world = solo(scenario="twin-impact", arts_track=arts)
        world.run(automa_moves.advance(world.play, 2, track))
        assert world.changes[3] == {following[0].upper(): 1}


@pytest.mark.parametrize("players", [1, 2])
def test_the_twin_takes_landmarks_and_nothing_else(players):
    world = Fantasy(players, scenario="twin-impact").power("historians", "player:2", "cell:rewards:1")
    world.at("S3", 3).run(automa_moves.advance(world.play, 2, "military"))
    assert "apothecary" not in world.state.landmarks and ("apothecary" in world.ben.landmarks) == (players == 1)
    assert world.changes[0] == {}
    world.have(hand=["spymaster"]).at("S11", 3)
    for _ in range(2):
        world.run(automa_moves.advance(world.play, 2, "military"))
        assert world.dev.reach("science") == 12 and not world.state.achieved["track"] and not world.asked
    assert not any(3 in seats.neighbours(world.state, seat) for seat in range(3))
    assert not tech.meets_prerequisite(world.play, 0, Tech("radio", 1))
    world.have(tiles=["t01"]).moment("income")
    assert world.offered("power") == ["player:1", "player:2", "pass"]
    assert world.power("the-chosen").at("E1").at("T1 A1", 1).moment("income") == {"vp": 3}


@pytest.mark.parametrize(
    ("scenario", "asked", "settled"),
    [
        ("atlantis-3", {}, {"expansions": "plans", "fantasies": "no"}),
        ("kaiju-1", {"expansions": "none"}, {"expansions": "none", "fantasies": "yes"}),
        ("kaiju-2", {}, {"expansions": "all", "fantasies": "yes"}),
        ("twin-impact", {"expansions": "none"}, {"expansions": "arts", "shadow-empire": "yes"}),
        ("twin-impact", {"expansions": "plans"}, {"expansions": "all"}),
    ],
)
def test_a_scenario_brings_in_its_expansions(scenario, asked, settled):
    assert dealt(scenario=scenario, **asked).setup.settings.items() >= settled.items()


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_refuses_too_many_players(name):
    table, count = ("one or two players", 3) if name == "twin-impact" else ("one player", 2)
    with pytest.raises(SetupError, match=f"is for {table}, not for {count}"):
        dealt(count, scenario=name)


@pytest.mark.parametrize(("scenario", "offered"), [("none", 11), ("atlantis-1", 5)])
def test_the_player_may_choose_the_automas_civilization(scenario, offered):
    game = dealt(scenario=scenario, automa_civilization="choose")
    assert game.decision.kind == "automa-civilization" and len(game.decision.options) == offered
    game.choose("automa:engineers")
    assert (game.state.automa.civilizations, game.state.automa.favourites["automa"]) == (["engineers"], "technology")


@pytest.mark.parametrize("name", SCENARIOS)
def test_a_scenario_from_the_command_line(tmp_path, name):
    assert command(f"new tapestry --player Ada --set scenario={name} --save", tmp_path / "game.json") == 0
    saved = from_json((tmp_path / "game.json").read_text("utf-8"))
    assert saved.setup.settings == dealt(scenario=name).setup.settings


def test_the_command_line_explains_a_wrong_number_of_players(tmp_path, capsys):
    assert command("new tapestry --player Ada --player Ben --set scenario=kaiju-1 --save", tmp_path / "game.json")
    assert "is for one player, not for 2" in capsys.readouterr().err
