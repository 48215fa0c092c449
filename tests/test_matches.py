"""The script that measures the bots."""

from rules.bots import clock
from scripts import matches


def test_a_match_carries_on_from_its_results(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(clock, "_source", clock._source)  # The script changes it.
    results = tmp_path / "results.jsonl"
    for games in ("1", "2"):
        named = ["khora:easy:random", "tapestry:random:automa-6"]
        monkeypatch.setattr("sys.argv", ["matches", str(results), *named, "--games", games])
        matches.main()
    assert [(each.number, each.win) for each in matches.read(results)] == [(0, 1), (0, 0), (1, 1), (1, 0)]
    assert "khora:easy:random, 1.0 s, seed 8100000: 100.0% of 2" in capsys.readouterr().out
