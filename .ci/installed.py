"""Plays every game from an installed copy. What it prints is the same on every Python."""

import asyncio
import hashlib
from pathlib import Path

import msgspec

from khora_tui.app import KhoraApp
from rules import Player, new_game
from rules.bots.levels import let_bots_play
from rules.bots.root import SearchRoot
from rules.core import manual
from rules.core.fitted import FittedEvaluator
from rules.core.network import NetworkEvaluator
from rules.registry import GAMES
from saves import load, save
from screens.shell import OpenSave


async def draw(path: Path) -> None:
    async with KhoraApp(OpenSave(path)).run_test() as pilot:
        await pilot.pause(0.5)
        assert pilot.app.table.view.canvas.regions()


for name in GAMES:
    game, path = new_game(name, [Player("Ada", "easy"), Player("Ben", "random")], seed=7), Path(f"{name}.json")
    assert manual.chapters(game.rules) and manual.lessons(game.rules)
    for evaluator in (game.rules.evaluator, SearchRoot(game).evaluator):
        assert not isinstance(evaluator, FittedEvaluator) or evaluator.path.exists()
        assert not isinstance(evaluator, NetworkEvaluator) or evaluator.network_path.exists()
    assert (game.outlook(None) is not None) == game.rules.keeps_vp
    let_bots_play(game)
    save(game, path)
    assert load(path).result == game.result
    asyncio.run(draw(path))
    print(name, list(game.result.scores), hashlib.sha256(msgspec.json.encode([game.history, game.state])).hexdigest())
