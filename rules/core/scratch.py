"""A scratch copy of a game, in which one seat plays its own next turns while the rivals stand still."""

from typing import Generic, NamedTuple

from rules.core.decision import Decision, decline
from rules.core.errors import EndlessEffect
from rules.core.events import Event
from rules.core.game import Game
from rules.core.position import B, PlayerView, S

SHORT_PLAN = 8
"""A plan of more choices is noted by the first of each step."""
THEN = " → "


class Tried(NamedTuple):
    options: tuple[str, ...]
    label: str
    step: int
    assumes: str
    """The roll or draw that was made up after it, if one was."""


class Scratch(Generic[S, B]):
    """It runs on a fork, so every card and roll that the seat cannot know is made up."""

    def __init__(self, game: Game[S, B], seat: int) -> None:
        self._game, self.seat, self.rules = game, seat, game.rules
        self.tried: list[Tried] = []
        self._fork = self._fresh()
        self.began = self.view()

    def _fresh(self) -> Game[S, B]:
        fork, rules, began = self._game.fork(self.seat), self.rules, self._game.view(self.seat)
        fork.between = lambda play: rules.stand_still(play, self.seat)
        fork.until = lambda state: rules.trial_is_over(began, state, self.seat)
        fork.keep_log(len(self._game.history) + 1)
        return fork

    def view(self) -> PlayerView[S, B]:
        return self._fork.sight(self.seat)

    @property
    def events(self) -> list[Event]:
        return self._fork.events(self.seat)

    @property
    def assumptions(self) -> list[str]:
        return [each.assumes for each in self.tried if each.assumes]

    def choose(self, label: str, *options: str) -> None:
        """Raises `EndlessEffect`, and is then as it was."""
        play = self._fork.play
        step, play.chance.used, play.coming = play.chance.step, False, ""
        try:
            self._make(options)
        except EndlessEffect:
            self._play_again()
            raise
        assumes = (play.coming or "what is hidden") if play.chance.used else ""
        self.tried.append(Tried(options, label, step, assumes))

    def step_back(self) -> Tried:
        last = self.tried.pop()
        self._play_again()
        return last

    def _play_again(self) -> None:
        self._fork = self._fresh()
        for each in self.tried:
            self._make(each.options)

    def _make(self, options: tuple[str, ...]) -> None:
        fork = self._fork
        for option in options:
            if fork.decision is None or fork.decision.seat != self.seat or option not in fork.decision.options:
                break
            fork.choose(option)
        while fork.decision is not None and (answer := self._unasked(fork.decision)) is not None:
            fork.choose(answer)

    def _unasked(self, decision: Decision) -> str | None:
        if decision.seat != self.seat:
            return decline(decision) or self.rules.evaluator.rank(self._fork.play, decision)[0]
        lone = decision.options[0] if len(decision.options) == 1 else None
        return lone or self.rules.wording.foregone(self._fork.play, decision)

    @property
    def plan(self) -> str:
        steps = {each.step: each for each in reversed(self.tried)}
        noted = self.tried if len(self.tried) <= SHORT_PLAN or len(steps) == 1 else reversed(steps.values())
        return THEN.join(each.label for each in noted)


def tick_off(plans: dict[int, str], seat: int, label: str, *, opens_turn: bool) -> None:
    """Strikes the first step from the seat's plan once it is made, or once a turn has been spent on something else."""
    first, _, rest = plans.get(seat, "").partition(THEN)
    if first == label or opens_turn:
        plans.pop(seat, None)
        plans.update({seat: rest} if rest else {})
