"""Puts a search's verdict in words: the whole move, what it gives, and why it is ahead of another."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

from rules.bots.levels import bot_seed
from rules.bots.root import SearchRoot
from rules.bots.turn import ENDLESS, Line, begin, play_on, search_turn
from rules.core.english import counted, joined, listed, sentence
from rules.core.errors import EndlessEffect
from rules.core.game import Game
from rules.core.wording import Choice

MAX_PARTS = 5
DEALS = 4
"""Over which the parts of the valuation are averaged."""
SLIGHT = 0.5
"""A difference of fewer points is not worth naming."""


class Part(NamedTuple):
    """One decision of a compound move."""

    kind: str
    choice: Choice
    changes_something: bool


class Advice(NamedTuple):
    move: str
    why: str
    places: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.move}. {self.why}"


def advise(game: Game[Any, Any], best: Line, other: Line | None) -> Advice:
    """Why to play `best` rather than `other`. It rests on forks alone, so it tells no secret."""
    parts = list(_parts(game, best.choices))
    places = tuple(dict.fromkeys(part.choice.place for part in parts if part.choice.place))
    return Advice(_told(parts), _why(game, best, other, compound=len(parts) > 1), places)


def move_in_words(game: Game[Any, Any], choices: Sequence[str]) -> str:
    """The move that was made by these choices, which may run on past it."""
    return _told(list(_parts(game, choices, finish=False)))


def second_thoughts(game: Game[Any, Any], taken: str) -> str:
    """What the coach says once an option has been taken, if `normal` finds it costly."""
    if game.decision is None or len(game.decision.options) == 1:
        return ""
    lines = search_turn(SearchRoot(game), game.rules.evaluator.normal, bot_seed(game), also=taken)
    loss = lines[0].value - next(line.value for line in lines if line.choices[0] == taken)
    if not game.rules.evaluator.costly <= loss < -ENDLESS / 2:
        return ""
    played, better = (_label(game, option) for option in (taken, lines[0].choices[0]))
    return f'"{played}" looks costly: "{better}" was about {points(loss)} better. You may undo it and try again.'


def _label(game: Game[Any, Any], option: str) -> str:
    return next(_parts(game, (option,))).choice.label


def _parts(game: Game[Any, Any], choices: Sequence[str], *, finish: bool = True) -> Iterator[Part]:
    """Follows a line, and then the rules of thumb that finish it, to the move's end or to a roll or a draw."""
    root, wording = SearchRoot(game), game.rules.wording
    fork, planned = root.fork(0), list(choices)
    step = fork.play.chance.step
    for _ in range(MAX_PARTS):
        decision, chance = fork.decision, fork.play.chance
        if decision is None or (decision.seat, chance.step, chance.used) != (root.seat, step, False):
            return
        if not planned and not finish:
            return
        option = planned.pop(0) if planned else root.evaluator.rank(fork.play, decision)[0]
        if option not in decision.options:
            return
        view = fork.sight(root.seat)
        changes = any(event.changes for event in view.forecast(option).own)
        yield Part(decision.kind, wording.offer(view, option), changes)
        try:
            fork.choose(option)
        except EndlessEffect:
            return


def _told(parts: Sequence[Part]) -> str:
    """A part that only leads to the next needs no note."""
    noted = [part.changes_something or part.kind == following.kind for part, following in pairwise(parts)]
    said = (
        joined(part.choice.label, wanted and part.choice.note and f"({part.choice.note})", by=" ")
        for part, wanted in zip(parts, [*noted, True], strict=True)
    )
    return "; then ".join(said)


def _why(game: Game[Any, Any], best: Line, other: Line | None, *, compound: bool) -> str:
    if other is None:
        return "No other option is worth a look."
    rival = joined(compound and "starting with", f'"{_label(game, other.choices[0])}"', by=" ")
    if other.value < ENDLESS / 2:
        return sentence(f"{rival} leads to an effect that never ends")
    if (lead := best.value - other.value) < SLIGHT:
        return sentence(f"{rival} is about as good")
    every_gap, ahead = gaps_between(game, best, other), f"About {points(lead)} ahead of {rival}"
    gaps = separating(every_gap)
    better, worse = (listed(f"{theme} ({gap:+.0f})" for theme, gap in gaps if gap * sign > 0) for sign in (1, -1))
    if not better:
        return f"{ahead} when the game is played on from each."
    later = SearchRoot(game).evaluator.hard.horizon > 1 and sum(every_gap.values()) < lead / 2
    reasons = joined(f"{ahead}: better for {better}", worse and f"if worse for {worse}")
    return f"{reasons}. Most of its lead comes later." if later else f"{reasons}."


def gaps_between(game: Game[Any, Any], best: Line, other: Line) -> dict[str, float]:
    """How far one line ends the turn ahead of another in each part of the valuation, furthest first."""
    root, sums = SearchRoot(game), Counter[str]()
    for deal in range(DEALS):
        with suppress(EndlessEffect):
            ours, theirs = (_valued(root, line, bot_seed(game) + deal) for line in (best, other))
            sums.update(ours)
            sums.subtract(theirs)
    return {theme: points / DEALS for theme, points in sums.most_common()}


def separating(every_gap: dict[str, float]) -> list[tuple[str, float]]:
    """The gaps worth naming: two ahead, one behind."""
    gaps = [(theme, gap) for theme, gap in every_gap.items() if theme]
    least = max([SLIGHT, *(gap / 3 for _, gap in gaps)])
    return [each for each in gaps[:2] if each[1] > least] + [each for each in gaps[-1:] if each[1] < -least]


def _valued(root: SearchRoot[Any, Any], line: Line, seed: int) -> dict[str, float]:
    fork, evaluator = root.fork(seed), root.evaluator
    begin(root, fork, line.choices)
    play_on(fork, evaluator)
    if fork.result is not None:
        return {"how the game ends": root.value(fork)}
    parts = dict(evaluator.parts(fork.play, root.seat))
    return parts | {evaluator.beyond_own: root.value(fork) - sum(parts.values())}


def points(gap: float) -> str:
    return counted(max(1, round(gap)), "point")
