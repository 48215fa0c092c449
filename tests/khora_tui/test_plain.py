import re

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


@every_game
def test_a_whole_game_averages_at_most_forty_words_a_decision(cli, game):
    run = cli(f"play {game} --plain --player Ada --bot beginner --seed 3 --save g.json", typed="1\n" * 3000)
    decisions = len(re.findall(r"^Ada, ", run.out, re.MULTILINE))
    assert decisions > 20 and len(re.findall(r"[^\W\d_]{2,}", run.out)) / decisions <= 40


@every_game
def test_status_near_and_goal_answer_at_every_decision(cli, game):
    run = cli(
        f"play {game} --plain --player Ada --bot random --seed 2 --save g.json", typed="status\nnear\ngoal\n1\n" * 40
    )
    assert run.status == 0 and "is not an option" not in run.out
    assert ("Estimated final scores: Ada" in run.out) == (game != "hara")
    assert ("Fill 3 energies" if game == "hara" else " wins.") in run.out


def test_the_long_form_is_there_on_request_and_the_numbers_are_the_same(cli):
    play = "play kreta --plain --player Ada --bot random --seed 2 --save g.json --force"
    short, asked = cli(play, typed="architect\n").out, cli(play, typed="architect\noptions\n1\nmore\n").out
    assert len(re.findall(r"\d\. Fort on", short)) == 3 and "more: options" in short
    assert len(re.findall(r"\d\. Fort on", asked)) > 20 and "Ada builds a fort" in asked
    assert set(re.findall(r"\d+\. Fort on \d+", short)) < set(
        re.findall(r"\d+\. Fort on \d+", asked.partition("more: o")[2])
    )
    cli(play, typed="words all\n")
    assert len(re.findall(r"\d\. Fort on", cli(play, typed="architect\n").out)) > 20


def test_a_scenario_opens_on_its_goal_and_a_race_has_no_estimate(cli):
    run = cli("play tapestry --plain --player Ada --set scenario=kaiju-2 --seed 2 --save g.json", typed="status\n")
    assert "Inevitable, a reconstruction. Reach 70 VP. There are no rivals." in run.out
    assert "Estimated" not in run.out and load("g.json").outlook(0) is None


@every_game
def test_trying_it_out_keeps_totals_steps_back_and_changes_nothing(cli, game):
    start = f"play {game} --plain --player Ada --bot random --seed 2"
    cli(f"{start} --save real.json", typed="1\n" * 13)
    run = cli(f"{start} --save tried.json", typed="1\n" * 12 + "try\nback\n1\nstatus\nnonsense\nBACK\n1\n1\ndone\n1\n")
    for words in ("nothing to take back", "So far: ", "'nonsense' is not an option", "Taken back: ", "Your plan: "):
        assert words in run.out
    assert load("tried.json").state == load("real.json").state
