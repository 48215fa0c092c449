"""What an option or a rule would do, found by running the rules on a fork that knows only what the viewer knows."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Generic, TypeAlias

import msgspec

from rules.core.chance import Chance, ChanceReached
from rules.core.decision import Decision, Flow, decline
from rules.core.errors import EndlessEffect
from rules.core.events import Event
from rules.core.outlook import expected_scores
from rules.core.play import Play, StepEnded
from rules.core.position import B, PlayerView, Position, S
from rules.core.setup import Setup, encode

if TYPE_CHECKING:
    from rules.core.game import Game

Rule: TypeAlias = Callable[[Play[S, B]], Flow[object] | None]
Answer: TypeAlias = Callable[[Decision], str | None]
MAX_OPEN_CHOICES = 500


@dataclass
class Forecast(Generic[S, B]):
    _after: Callable[[], PlayerView[S, B]]
    events: Sequence[Event] = ()
    own: Sequence[Event] = ()
    """The first of those events, up to the end of the step: the move itself, without what the game does next."""
    coming: str = ""
    """The roll or draw at which it ends, if it does: "roll both dice"."""
    decision: Decision | None = None
    """The question at which it ends, if it does."""
    open: list[Decision] = field(default_factory=list)
    """Questions that a trial answered for itself."""

    @cached_property
    def after(self) -> PlayerView[S, B]:
        """The position after `own`."""
        return self._after()


class Forecaster(Generic[S, B]):
    """Belongs to one view, and keeps its forecasts for as long as that lives."""

    def __init__(
        self,
        setup: Setup[S, B],
        play: Play[S, B],
        viewer: int | None,
        resume: Callable[[], Game[S, B]] | None = None,
        *,
        began: bytes = b"",
    ) -> None:
        """`resume` gives a copy of the game, waiting at its decision. Without it only trials can be run.

        `began` is the state as its step began, where that is known.
        """
        self._setup, self._viewer, self._resume = setup, viewer, resume
        self._state, self._step = encode(play.state), play.chance.step
        self._began = began or self._state
        self._over = play.ended_early or setup.rules.is_over(play.state)
        self._options: dict[tuple[str, ...], Forecast[S, B]] = {}

    def view(self, decision: Decision | None = None) -> PlayerView[S, B]:
        setup, state = self._setup, self._setup.decode(self._state)
        setup.rules.hide(state, self._viewer)
        if decision is not None and decision.secret and decision.seat != self._viewer:
            decision = msgspec.structs.replace(decision, options=())
        position = Position(state, setup.box, setup.names, setup.settings)
        return PlayerView(position, self._viewer, decision, setup.everyone, self)

    def options(self, options: tuple[str, ...]) -> Forecast[S, B]:
        if options not in self._options:
            self._options[options] = self._run(self._resume(), options) if self._resume else Forecast(self.view)
        return self._options[options]

    def _run(self, fork: Game[S, B], options: Sequence[str]) -> Forecast[S, B]:
        play = fork.play
        ends: list[Forecaster[S, B]] = []

        def note_end_of_step(_: S) -> bool:
            if not ends:
                ends.append(Forecaster(self._setup, play, self._viewer))
            return False

        fork.redeal(self._viewer, 0)
        play.viewer = self._viewer
        play.logging, play.chance.halts, play.coming, fork.until = True, True, "", note_end_of_step
        coming, decision = "", None
        try:
            for option in options:
                fork.choose(option)
            decision = fork.decision
        except ChanceReached:
            coming = play.coming or "a roll or a draw"
        except EndlessEffect:
            play.entries.clear()
            return Forecast(self.view, coming="an effect that never ends")
        events = [event for event in play.entries if event.is_for(self._viewer)]
        own = [event for event in events if event.step == self._step]
        after = ends[0].view if ends else lambda: Forecaster(self._setup, play, self._viewer).view()
        return Forecast(after, events, own, coming, decision)

    def _play(self, state: bytes) -> Play[S, B]:
        return Play(self._setup, self._setup.decode(state), Chance(0, self._step))

    @cached_property
    def _redealt(self) -> bytes:
        """The state with all that the viewer cannot know dealt afresh."""
        self._setup.rules.redeal(play := self._play(self._state), self._viewer, Chance(0, -1))
        return encode(play.state)

    def trial(self, rule: Rule[S, B], answer: Answer, *, past_chance: bool = False) -> Forecast[S, B]:
        setup = self._setup
        play = self._play(self._redealt)
        play.logging, play.chance.halts, play.viewer = True, not past_chance, self._viewer
        found: Forecast[S, B] = Forecast(lambda: Forecaster(setup, play, self._viewer).view())
        with suppress(StopIteration, StepEnded, EndlessEffect, RecursionError):
            try:
                if (flow := rule(play)) is not None:
                    decision = next(flow)
                    while len(found.open) < MAX_OPEN_CHOICES and (option := answer(decision)) is not None:
                        found.open.append(decision)
                        decision = flow.send(option)
                    found.decision = decision
            except ChanceReached:
                found.coming = play.coming or "a roll or a draw"
        # Past chance, the private events are of cards that the fork made up.
        found.events = found.own = [e for e in play.entries if e.is_for(None if past_chance else self._viewer)]
        return found

    @cached_property
    def ending(self) -> Forecast[S, B]:
        return self.trial(lambda play: None if self._over else self._setup.rules.final_scoring(play), decline)

    @property
    def outlook(self) -> Sequence[int] | None:
        """It is made between steps, where the valuation holds, so half a turn does not make it swing."""
        rules, position = self._setup.rules, self._play(self._state)
        if not rules.has_outlook(position):
            return None
        now = rules.scores(position)
        return now if self._over else [*map(max, now, expected_scores(self._setup, self._began, self._viewer))]
