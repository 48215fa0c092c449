"""What `rules` and `saves` export."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import rules
import saves
from rules import IllegalMove, Player, SetupError, new_game
from rules.registry import GAMES
from screens.registry import BOARDS
from tests.support import BY_GAME, play_randomly

FINGERPRINT = """
import msgspec, random, sys
from rules import new_game
from rules.bots.levels import choose
game, chance = new_game(sys.argv[1], "ABC", 7), random.Random(7)
while game.decision:
    game.choose(choose(game, "easy") if len(game.history) % 9 == 0 else chance.choice(game.decision.options))
sys.stdout.buffer.write(msgspec.json.encode([game.history, game.state, game.log]))
"""


def test_the_exports_are_the_documented_ones():
    assert set(rules.__all__) == {"Game", "GameError", "IllegalMove", "Player", "SetupError", "bot_move", "new_game"}
    assert set(saves.__all__) == {"SaveError", "load", "save"}


def test_every_game_has_a_board_and_is_in_the_shared_suites():
    assert set(GAMES) == set(BOARDS) == set(BY_GAME)


@pytest.mark.parametrize("game", BY_GAME)
def test_a_seed_gives_the_same_game_in_every_process(game):
    def played(hash_seed):
        env = {**os.environ, "PYTHONHASHSEED": hash_seed}
        return subprocess.run(
            [sys.executable, "-c", FINGERPRINT, game], env=env, capture_output=True, check=True
        ).stdout

    assert played("1") == played("2")


def test_words_are_read_in_any_case():
    game = new_game(" KHÔRA ", [" Ada ", Player("Ben", "EASY ")], settings={"Ask-Gains": " Yes"})
    assert list(game.players) == [Player("Ada"), Player("Ben", "easy")]
    assert game.setup.settings == {"ask-gains": "yes", "cities": "random", "start": "draft"}


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["Ada"], "2 to 4 players, not 1"),
        (["Ada", " ADA"], "Two players are called"),
        (["Zoë", "Zoe\u0308"], "Two players are called"),
        (["Ada", "x" * 21], "20 cells"),
        (["Ada", "小" * 11], "20 cells"),
        (["Ada", "B\x1b[0m"], "control character"),
        (["Ada", "B\u202eC"], "control character"),
        (["Ada", "  "], "empty"),
    ],
)
def test_bad_players_are_refused(names, cause):
    with pytest.raises(SetupError, match=cause):
        new_game("khora", names)


def test_nothing_can_be_chosen_after_the_end():
    with pytest.raises(IllegalMove, match="over"):
        play_randomly(new_game("khora", ["Ada", "Ben"])).choose("pass")


def test_the_example_in_the_docs_runs(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    exec(page.partition("```python\n")[2].partition("```")[0], {})
    assert saves.load("game.json").result.winners
