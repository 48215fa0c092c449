"""Real files of each released format. They are never made again: a change that breaks one needs a migration."""

import hashlib
import json
import os
import shutil
from pathlib import Path
from random import Random

import msgspec
import pytest

from rules import new_game
from rules.core import history
from rules.core.game import Game
from rules.registry import GAMES
from saves import load, progress
from saves.format import holds
from tests.support import play_randomly
from tests.table import NAMES, Table

FIXTURES = Path(__file__).parent / "fixtures"
RECORDED = {
    f"format-{record.stem.split('-')[1]}/{name}.json": values
    for record in sorted(FIXTURES.glob("recorded-*.json"))
    for name, values in json.loads(record.read_bytes()).items()
}
SEEDS = json.loads((FIXTURES / "seeds-1.json").read_bytes())


def replays_undoes_and_ends(game):
    """The promise made of every save."""
    assert history.Record(game).whole.state == game.state
    made = len(game.history)
    if plan := history.plan_undo(game, None):
        history.undo(game, plan)
    assert len(game.history) < made or not made
    assert history.Record(game).whole.state == game.state
    assert play_randomly(game).result is not None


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


@pytest.mark.parametrize("name", GAMES)
def test_a_seed_plays_as_released_but_for_corrected_rules(name):
    """The same questions, options and scores. ALL_SEEDS=1 checks all 200 of each game."""
    rows = [row for row in SEEDS if row[0] == name][: None if os.environ.get("ALL_SEEDS") else 40]
    for _, seats, settings, seed, digest, scores in rows:
        setup, random, asked = Table(name, seats, settings).deal(seed).setup, Random(seed), hashlib.sha256()
        game = Game.deal(setup, seed, recording=False, corrected_from=(10**9,) * setup.rules.corrections)
        while decision := game.decision:
            asked.update(repr((decision.seat, decision.kind, list(decision.options))).encode())
            game.choose(random.choice(decision.options))
        assert (seed, asked.hexdigest()[:12], list(game.result.scores)) == (seed, digest, scores)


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
    replays_undoes_and_ends(game)


def test_the_frozen_progress_file_opens(home):
    shutil.copy(FIXTURES / "progress-1.json", home / "progress.json")
    assert progress.carried("hara") == ["cyclonus", "scenario-4"]
