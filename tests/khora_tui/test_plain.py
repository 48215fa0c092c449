import pytest

from saves import load
from tests.support import BY_GAME

every_game = pytest.mark.parametrize("game", BY_GAME)


@every_game
def test_a_whole_game_through_a_pipe(cli, game):
    run = cli(f"play {game} --plain --player Ada --bot random --seed 2 --save g.json", typed="1\n" * 3000)
    assert run.status == 0 and "\x1b" not in run.out
    assert f"Ada: {load('g.json').result.scores[0]}" in run.out


@every_game
def test_each_command_answers_and_the_end_of_input_saves(cli, game):
    typed = "help\nBOARD\nabout 1\nrules\nrules game\nlog\n99999\nhint\n 1 \r\n1\n1\nundo\ny\n"
    run = cli(f"play {game} --plain --player Ada --player Ben --seed 2 --save g.json", typed=typed)
    for words in ("the whole position", "Scores: Ada", "'99999' is not an option", "Hint: ", "Taken back", "Saved to"):
        assert words in run.out
    assert run.status == 0 and "Pass the keyboard" not in run.out
    assert len(load("g.json").history) < 3


def test_a_loaded_game_goes_on_and_can_be_saved_elsewhere(cli):
    cli("new khora --player Ada --player Ben --seed 1 --save g.json")
    cli("play --plain --load g.json --save copy.json", typed="1\nquit\n1\n")
    assert (len(load("g.json").history), len(load("copy.json").history)) == (0, 1)
