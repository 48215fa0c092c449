"""The script that measures the bots."""

from contextlib import closing
from pathlib import Path

from rules.bots import clock
from scripts import matches
from scripts.released_bot import ReleasedBot
from tests.support import play_randomly
from tests.table import Table


def test_a_match_carries_on_from_its_results(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(clock, "_source", clock._source)  # The script changes it.
    results = tmp_path / "results.jsonl"
    for games in ("1", "2"):
        named = ["khora:easy:random", "tapestry:random:automa-6"]
        monkeypatch.setattr("sys.argv", ["matches", str(results), *named, "--games", games])
        matches.main()
    assert [(each.number, each.win) for each in matches.read(results)] == [(0, 1), (0, 0), (1, 1), (1, 0)]
    assert "khora:easy:random, 1.0 s, seed 8100000: 100.0% of 2" in capsys.readouterr().out


def test_another_release_answers_from_a_process_of_its_own():
    game = play_randomly(Table("khora", 2).deal(), choices=15)
    with closing(ReleasedBot(Path(__file__).parents[1])) as released:
        assert released.choose(game, 0.01, 0) in game.decision.options and not released.misses
