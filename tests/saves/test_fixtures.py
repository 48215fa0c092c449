"""Real files of each released format. They are never made again: a change that breaks one needs a migration."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from rules.registry import GAMES
from saves import load, progress
from saves.format import FORMAT
from tests.support import play_randomly

FIXTURES = Path(__file__).parent / "fixtures"
RECORDED = {
    f"format-{number}/{name}.json": values
    for number in range(1, FORMAT + 1)
    for name, values in json.loads((FIXTURES / f"recorded-{number}.json").read_bytes()).items()
}


def holds(now, then):
    """Everything that was saved is still there. A later release may add fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_every_game_has_each_kind_of_fixture_and_all_are_recorded():
    kinds = ("opening", "interrupt", "finished", "custom")
    assert {f"format-{FORMAT}/{game}-{kind}.json" for game in GAMES for kind in kinds} <= set(RECORDED)
    assert {path.relative_to(FIXTURES).as_posix() for path in FIXTURES.glob("format-*/*")} == set(RECORDED)


@pytest.mark.parametrize("name", RECORDED)
def test_a_frozen_save_opens_whole_and_plays_to_the_end(name):
    game, saved = load(FIXTURES / name), json.loads((FIXTURES / name).read_bytes())
    decision = game.decision
    assert not game.notice
    assert RECORDED[name] == {
        "players": list(game.setup.names),
        "status": game.rules.wording.status(game.sight(None)),
        "scores": list(game.rules.result(game.play).scores),
        "decision": decision and [decision.seat, decision.kind, list(decision.options)],
        "winners": game.result and list(game.result.winners),
        "history": len(game.history),
    }
    checkpoint = msgspec.json.encode(game.setup.decode(game.checkpoint.state))
    assert holds(json.loads(checkpoint), saved["state"])
    assert (game.history, len(game.log)) == (saved["history"], len(saved["log"]))
    assert bool(game.setup.components) == ("custom" in name)
    assert play_randomly(game).result is not None


def test_the_frozen_progress_file_opens(home):
    shutil.copy(FIXTURES / "progress-1.json", home / "progress.json")
    assert progress.carried("hara") == ["cyclonus", "scenario-4"]
