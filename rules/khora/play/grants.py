"""The effects that grant an action or a purchase."""

from typing import cast

from rules.core.decision import Flow, subject
from rules.khora.box import vocabulary as words
from rules.khora.box.terms import ACTIONS, Action
from rules.khora.play import actions, progress
from rules.khora.play.effects import Grant
from rules.khora.play.gains import decide
from rules.khora.state import Play


def _buy_level(play: Play, seat: int, effect: words.BuyLevel) -> Flow[None]:
    yield from progress.buy_through_event(play, seat, effect.tracks, effect.discount)


def _take_action(play: Play, seat: int, effect: words.TakeAction) -> Flow[None]:
    for _ in range(effect.times):
        yield from actions.take(play, seat, effect.action)


def _any_action(play: Play, seat: int, effect: words.AnyAction) -> Flow[None]:
    options = [*(f"action:{action}" for action in ACTIONS if action not in effect.but), "pass"]
    answer = yield from decide(play, seat, "any-action", lambda: options)
    if answer != "pass":
        yield from actions.take(play, seat, cast(Action, subject(answer)))


BY_EFFECT: dict[type, Grant] = {
    words.BuyLevel: _buy_level,
    words.TakeAction: _take_action,
    words.AnyAction: _any_action,
}
