"""Real files of each released format. They are never made again: a change that breaks one needs a migration."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from rules import new_game
from rules.core import history
from rules.core.events import BROUGHT_FORWARD, total
from rules.core.past import HistoryBroken
from rules.registry import GAMES
from saves import load, progress
from saves.format import from_json, to_json
from saves.older import holds
from tests.support import play_randomly
from tests.table import NAMES

FIXTURES = Path(__file__).parent / "fixtures"
RECORDED = {
    f"format-{record.stem.split('-')[1]}/{name}.json": values
    for record in sorted(FIXTURES.glob("recorded-*.json"))
    for name, values in json.loads(record.read_bytes()).items()
}


def replays_undoes_and_ends(game):
    """The promise made of every save."""
    record = history.Record(game)
    assert record.state(len(game.history)) == game.state
    assert all(record.sight(made, None).state for made in range(0, len(game.history), 7))
    made = len(game.history)
    try:
        if plan := history.plan_undo(game, None):
            history.undo(game, plan)
        assert len(game.history) < made or not made
    except HistoryBroken:
        assert made - len(game.since) - 1 not in record.marks
    assert play_randomly(game).result is not None
    if game.rules.keeps_vp:
        assert [total(game.log, seat) for seat in range(len(game.players))] == list(game.result.scores)


def test_every_game_has_each_kind_of_fixture_and_all_are_recorded():
    kinds = ("opening", "interrupt", "finished", "custom", "custom-folder")
    assert {f"format-1/{game}-{kind}.json" for game in GAMES for kind in kinds} <= set(RECORDED)
    assert {path.relative_to(FIXTURES).as_posix() for path in FIXTURES.glob("format-*/*")} == set(RECORDED)


@pytest.mark.parametrize("name", GAMES)
def test_a_released_folder_of_components_deals_the_game_that_it_dealt(name):
    saved = load(FIXTURES / "format-1" / f"{name}-custom-folder.json")
    game = new_game(name, NAMES[:3], 40, components=FIXTURES / "components-1" / name)
    assert (game.setup.components, game.setup.edition) == (saved.setup.components, 1)
    assert game.state == history.Record(saved).at(0).state


def test_the_second_releases_folder_of_components_deals_the_game_that_it_dealt():
    saved = load(FIXTURES / "format-2" / "hara-custom-folder.json")
    game = new_game("hara", NAMES[:3], 40, components=FIXTURES / "components-2" / "hara")
    assert (game.setup.components, game.setup.edition) == (saved.setup.components, 2)
    assert game.state == history.Record(saved).state(0)


@pytest.mark.parametrize("name", RECORDED)
def test_a_frozen_save_opens_whole_replays_undoes_and_plays_to_the_end(name):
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
    assert game.history == saved["history"]
    assert bool(game.setup.components) == ("custom" in name)
    assert game.setup.settings.items() >= saved["settings"].items()
    assert msgspec.to_builtins(game.players) == saved["players"]
    again = from_json(to_json(game).decode())
    assert (again.state, again.history, again.log) == (game.state, game.history, game.log)
    written = [line for line in json.loads(to_json(again))["log"] if line.get("kind") != BROUGHT_FORWARD]
    assert written == [line for line in saved["log"] if line.get("kind") != BROUGHT_FORWARD]
    replays_undoes_and_ends(again)


def test_the_frozen_progress_file_opens(home):
    shutil.copy(FIXTURES / "progress-1.json", home / "progress.json")
    assert progress.carried("hara") == ["cyclonus", "scenario-4"]
