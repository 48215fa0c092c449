"""What is watched: conquests, income and the automatic rivals."""

import re
from dataclasses import replace
from itertools import accumulate

import pytest

from rules.tapestry.state import Tech
from screens.canvas.cells import strips
from screens.canvas.motion import Shot
from screens.widgets.scene import Prompt
from tests.rules.tapestry.games import game_at, play
from tests.rules.tapestry.world import World
from tests.screens.driver import LARGE, SMALL, Easel, at_table, piloted, press
from tests.support import play_randomly
from tests.table import Table

both_sizes = pytest.mark.parametrize("size", [SMALL, LARGE], ids=str)


def watched(game, size, viewer, *options):
    """For each take of what some options lead to, the text of its frames."""
    easel, before, told = Easel(game, size), game.sight(viewer), len(game.events(viewer))
    events = play(game, *options).events(viewer)
    resting, takes = replace(easel.scene(viewer), offers=(), lit=None, legal=frozenset()), []
    for take in easel.board.unfold(before, game.sight(viewer), events[told:]):
        scene = replace(resting, view=before, events=events[:told], take=take.events)
        scene = replace(scene, prompt=Prompt(*easel.board.caption(scene, take.events)))
        told += len(take.events)
        after = replace(scene, view=take.view, events=events[:told])
        shot = Shot(easel.frame.for_motion(easel.size, scene), easel.frame.for_motion(easel.size, after))
        easel.board.animate(shot, after, take.events)
        frames = (strips(shot.frame(time), easel.look) for time in (0.5, 0.99))
        takes.append([" ".join(" ".join(strip.text for strip in frame).split()) for frame in frames])
        before = take.view
    return takes


def first_with(takes, words):
    return next(at for at, frames in enumerate(takes) if any(words in frame for frame in frames))


def about_to_attack(**held):
    return play(game_at(World(2).stock("coin").hold("-2,1", 1).have(1, **held).stock("coin", 1)), "advance:military:1")


@both_sizes
def test_losing_a_territory_is_shouted_as_it_happens_and_stays_on_the_board(size):
    game = about_to_attack()
    takes = watched(game, size, 1, "hex:-2,1")
    assert first_with(takes, "attacks Ben") < first_with(takes, "You lose B4!") < first_with(takes, "rolls")
    assert "✗●" in takes[-1][-1] and takes[-1][-1].count(game.state.dice["red"][0] + "★") + takes[-1][-1].count("★×⚑")
    while game.decision.seat == 0:
        game.choose(game.decision.options[0])
    easel = Easel(game, size)
    assert "Ada took B4 from you" in easel.text(easel.scene(1)) and "from you" not in easel.text(easel.scene(0))


@both_sizes
def test_a_trap_is_turned_over_for_the_attacker_before_the_outpost_topples(size):
    game = play(about_to_attack(hand=["trap"]), "hex:-2,1")
    takes = watched(game, size, 0, "react:trap", "gain:coin")
    assert first_with(takes, "Discard it") < first_with(takes, "Your outpost is toppled!")


@both_sizes
def test_an_income_turn_is_counted_line_by_line_on_the_mat(size):
    game = game_at(World().rich().have(era=4, tech=[Tech("radio", 2)]).stock("coin"))
    takes = watched(game, size, 0, "income")
    lines = [event.changes[0].amount for event in game.log if event.seat == 0 and event.changes]
    counted = [int(found[1]) for frames in takes if (found := re.search(r"Income \+(\d+)★", frames[-1]))]
    assert len(lines) > 3 and counted == list(accumulate(lines))


@piloted
async def test_the_automas_turns_and_ones_own_income_need_no_enter():
    game = play_randomly(Table("tapestry", 1).deal(), until=lambda game: game.decision.kind == "turn")
    async with at_table(game) as pilot:
        while game.state.players[1].era < 3:
            assert not [card for card in pilot.app.table.overlays if "turn" in str(card.title)]
            await press(pilot, "enter")
        assert any(event.moment == "automa-turn" for event in game.log)


def test_the_automas_cards_are_seen_with_its_advance_and_the_shadow_empires_comes_after():
    def about_to_pass(game):
        return game.decision.kind == "building" and len(game.state.automa.deck) > 2

    game = play_randomly(Table("tapestry", 1, {"expansions": "none"}).deal(), until=about_to_pass)
    takes = watched(game, LARGE, 0, game.decision.options[0])
    assert first_with(takes, "Track card") == first_with(takes, "Automa advances")
    assert first_with(takes, "Automa advances") < first_with(takes, "Shadow Empire advances")
