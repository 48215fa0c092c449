"""No bot above `random` wastes an option, leaves a free gain or misses a win. Forecasts and forks are the judges."""

from collections import deque
from itertools import count

import pytest

from rules.bots import clock, levels
from rules.bots.root import SearchRoot
from rules.bots.wins import winning_option
from rules.core.position import Position
from rules.hara.box.terms import DOJO
from rules.kreta.play.scoring import influence
from tests.rules.hara.bot.test_race import racer
from tests.rules.hara.field import game_at
from tests.table import Table

LEVELS = ("beginner", "easy", "normal", "hard")
ENDGAME = 12
"""The last decisions of a game, in which a win is looked for."""


def khora_slip(game, option):
    view, decision = game.sight(game.decision.seat), game.decision
    if option in ("decline", "pass") and decision.kind in ("accept", "explore", "progress", "event-level"):
        for other in decision.options:
            changes = [change.amount for event in view.forecast(other).own for change in event.changes]
            if other != option and changes and min(changes) > 0:
                return f"{other} is free"
    # Until then, any card played is a step towards the achievement.
    idle = "cards" in game.state.achieved and "would do nothing" in game.rules.wording.offer(view, option).note
    return idle and "the card does nothing"


def kreta_slip(game, option):
    setup, after = game.setup, game.copy()
    after.until = lambda _: True
    after.choose(option)
    began = Position(setup.decode(game.checkpoint.state), setup.box, setup.names, setup.settings)

    def standing(position):
        return position.state.row, position.state.tiles, [influence(position, name) for name in setup.box.provinces]

    return after.decision is None and standing(began) == standing(after.play) and "the turn changes nothing"


def tapestry_slip(game, option):
    if option == "income":
        caution = game.rules.wording.offer(game.sight(game.decision.seat), option).caution
        return "last income" in caution and "can still advance" in caution and caution
    if option == "pass" and game.decision.kind == "upgrade":
        passed, *others = (game.forecast(each)[:1] for each in (option, *game.decision.options[:-1]))
        return any(event.changes for events in others for event in events if event not in passed) and "it is free"
    return ""


def hara_slip(game, option):
    caution = game.decision.kind == "act" and game.rules.wording.offer(game.sight(game.decision.seat), option).caution
    return caution and any(words in caution for words in ("nothing", "not used any")) and caution


SLIPS = {"khora": khora_slip, "kreta": kreta_slip, "tapestry": tapestry_slip, "hara": hara_slip}


def can_win(game, seat, choices=(), depth=2):
    fork = game.fork(seat)
    for option in choices:
        fork.choose(option)
    if fork.play.chance.used or fork.decision is None:
        return not fork.play.chance.used and fork.result.share(seat) == 1
    goes_on = depth and fork.decision.seat == seat
    return goes_on and any(can_win(game, seat, (*choices, option), depth - 1) for option in fork.decision.options)


@pytest.mark.parametrize("name", SLIPS)
@pytest.mark.parametrize(("seed", "bots"), [(10, LEVELS[:2]), (12, LEVELS[1::-1]), (3, LEVELS)])
def test_a_seeded_game_has_no_slip(name, seed, bots, monkeypatch):
    # The clock moves as it is read, so `hard` plays the same game on any machine.
    monkeypatch.setattr(clock, "now", count().__next__)
    game = Table(name, 2, {"ask-gains": "yes"} if name == "khora" else {}).deal(seed)
    endgame, slips = deque(maxlen=ENDGAME), []
    while (decision := game.decision) is not None:
        pair = game.rules.evaluator.turn(game.state) // 2
        option = levels.choose(game, bots[(2 * pair + decision.seat) % len(bots)], seconds=8)
        if len(decision.options) > 1 and (slip := SLIPS[name](game, option)):
            slips.append((len(game.history), option, slip))
        endgame.append(game.copy())
        game.choose(option)
    assert slips == []
    for at, position in enumerate(endgame):
        seat = position.decision.seat
        won_at_once = game.result.share(seat) == 1 and all(each.decision.seat == seat for each in [*endgame][at:])
        assert won_at_once or not can_win(position, seat)


@pytest.mark.parametrize("level", LEVELS)
def test_a_win_is_taken_even_where_rules_of_thumb_overlook_it(level, monkeypatch):
    game = game_at(racer(10, 10, 10, space=next_to_the_dojo()))
    assert can_win(game, 0)
    evaluator = SearchRoot(game).evaluator
    rank = evaluator.rank
    overlooking = staticmethod(lambda position, asked: ["end"] if asked.kind == "act" else rank(position, asked))
    monkeypatch.setattr(type(evaluator).__base__, "rank", overlooking)
    while game.decision is not None and game.decision.seat == 0:
        game.choose(levels.choose(game, level, 0.01))
    assert list(game.result.winners) == [0]


def next_to_the_dojo():
    return next(space for space, steps in racer(0, 0, 0).state.geography[DOJO].items() if steps == 1)


def test_no_win_is_seen_where_there_is_none():
    assert winning_option(SearchRoot(game_at(racer(10, 10, 9)))) is None
