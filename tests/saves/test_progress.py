"""What wins earn for later games."""

from types import SimpleNamespace

import pytest

from rules import Player
from rules.core.result import Result
from saves import SaveError, progress


def finished(*earned, winner=0):
    players = [Player("Ada"), Player("Ben", "easy")]
    return SimpleNamespace(
        rules=SimpleNamespace(id="hara"), players=players, result=Result([1, 0], [winner], earned=earned)
    )


def test_rewards_add_up_and_belong_to_one_game():
    for reward in ("b", "a", "b"):
        progress.record(finished(reward))
    assert (progress.carried("hara"), progress.carried("khora")) == (["a", "b"], [])


def test_a_bots_win_earns_nothing(home):
    progress.record(finished("a", winner=1))
    assert not (home / "progress.json").exists()


def test_a_damaged_file_is_read_from_its_backup_and_mended(home):
    progress.record(finished("a"))
    (home / "progress.json").write_text('{"format": 1, "ear')
    progress.record(finished("b"))
    (home / "progress.json.bak").unlink()
    assert progress.carried("hara") == ["a", "b"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [('{"format": 2, "earned": {}}', "newer"), ('{"format": 2, "earned": 7}', "newer")],
)
def test_a_newer_file_is_named_and_left_alone(home, content, cause):
    (path := home / "progress.json").write_text(content)
    with pytest.raises(SaveError, match=cause):
        progress.record(finished("a"))
    assert path.read_text() == content


def test_a_byte_order_mark_and_crlf_make_no_difference(home):
    (home / "progress.json").write_text('{"earned": {"hara": ["a"]},\n"format": 1}\n', "utf-8-sig", newline="\r\n")
    assert progress.carried("hara") == ["a"]
