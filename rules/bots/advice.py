"""Puts a search's verdict in words: two moves, what each gives for certain, and what each makes possible."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

from rules.bots.levels import bot_seed
from rules.bots.root import SearchRoot
from rules.bots.sequels import Sequel, sequel, within_turn
from rules.bots.turn import ENDLESS, Line
from rules.core.english import counted, joined, listed, sentence
from rules.core.errors import EndlessEffect
from rules.core.events import Event, total
from rules.core.game import Game
from rules.core.wording import Choice

MAX_PARTS = 5
NAMED_DEEDS = 2
COMPARED = 3
"""How many other lines the reason for a suggestion is measured against."""
SLIGHT = 1.0
"""A difference of fewer points is not worth naming."""


class Part(NamedTuple):
    """One decision of a compound move."""

    kind: str
    option: str
    choice: Choice
    events: Sequence[Event]
    """What it does for certain."""


class Course(NamedTuple):
    move: str
    """With what it gives for certain."""
    opens: str = ""
    """What the search went on to do after this move and not after the other."""

    def __str__(self) -> str:
        return joined(self.move, self.opens and f"after which your line {self.opens}")


class Advice(NamedTuple):
    best: Course
    other: Course | None
    verdict: str
    places: tuple[str, ...]

    def __str__(self) -> str:
        return joined(f"{self.best}.", self.other and f"Compare: {self.other}.", self.verdict, by=" ")


def clear_lead(game: Game[Any, Any], best: Line, other: Line) -> float:
    """How far the search's best line is ahead of another, or 0 where that is within its noise."""
    noise = game.rules.evaluator.costly / 4 if other.noise is None else other.noise
    lead = best.value - other.value
    return lead if lead >= max(SLIGHT, 2 * noise) else 0.0


def margin(game: Game[Any, Any], best: Line, other: Line) -> str:
    """The same in a few words, to stand beside the other option."""
    if not (lead := clear_lead(game, best, other)):
        return "about as good"
    return f"about {points(lead)} worse" if game.rules.keeps_vp and other.value > ENDLESS / 2 else "worse"


def advise(game: Game[Any, Any], best: Line, other: Line | None) -> Advice:
    """Why to play `best` rather than `other`. It rests on forks alone, so it tells no secret."""
    move = list(_parts(game, best.choices))
    places = tuple(dict.fromkeys(part.choice.place for part in move if part.choice.place))
    if other is None:
        return Advice(Course(_told(move)), None, "No other option is worth a look.", places)
    if other.value < ENDLESS / 2:
        verdict = f'"{label(game, other.choices[0])}" leads to an effect that never ends.'
        return Advice(Course(_told(move)), None, verdict, places)
    other_move = list(_parts(game, other.choices))
    ours, theirs = (sequel(game, line, bot_seed(game)) for line in (best, other))
    told = [*_said_by(game, move), *_said_by(game, other_move)]
    certain = _certain(game, move) - _certain(game, other_move)
    return Advice(
        Course(_told(move), _only_after(ours, theirs, told)),
        Course(_told(other_move), _only_after(theirs, ours, told)),
        _verdict(game, round(clear_lead(game, best, other)), certain, _theme(ours, theirs)),
        places,
    )


def brief_reason(game: Game[Any, Any], lines: Sequence[Line]) -> str:
    """Why the first line is suggested: what it leads to in this turn, and what it does most for beside the next few."""
    best, *rest = lines
    if not (worse := [line for line in rest if best.value - line.value >= SLIGHT / 2]):
        return "though the others are as good" if rest else ""
    ours, *others = (within_turn(game, line, bot_seed(game)) for line in (best, *worse[:COMPARED]))
    if not ours.parts:
        return ""
    # Ahead of every one of them, or the credit may belong to a later choice that they share.
    gaps = {
        theme: min(worth - each.parts.get(theme, worth) for each in others)
        for theme, worth in ours.parts.items()
        if theme
    }
    # What a move builds teaches more than what it denies.
    denial = game.rules.evaluator.beyond_own
    theme = max(gaps, key=lambda each: (gaps[each] >= SLIGHT / 2 and each != denial, gaps[each]))
    told = [event.text for part in _parts(game, best.choices) for event in part.events]
    fresh = (deed for deed in ours.deeds[1:] if not any(text.endswith(deed) for text in told))
    plan = [deed for deed in fresh if deed not in others[0].deeds][-NAMED_DEEDS:]
    aim = f"for {theme}" if gaps[theme] >= SLIGHT / 2 else ""
    if not plan:
        return aim
    # Only one way on, since the search at the next decision may find a better.
    way_on = f"one way on: {game.setup.names[SearchRoot(game).seat]} {listed(plan)}"
    return f"{aim} ({way_on})" if aim else f"with {way_on}"


def move_in_words(game: Game[Any, Any], choices: Sequence[str]) -> str:
    """The move that was made by these choices, which may run on past it."""
    return _told(list(_parts(game, choices, finish=False)))


def whole_move(game: Game[Any, Any], line: Line) -> tuple[str, ...]:
    """The options that `advise` puts in words."""
    return tuple(part.option for part in _parts(game, line.choices))


def label(game: Game[Any, Any], option: str) -> str:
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
        yield Part(decision.kind, option, wording.offer(view, option), wording.certain(view, option))
        try:
            fork.choose(option)
        except EndlessEffect:
            return


def _said_by(game: Game[Any, Any], move: Sequence[Part]) -> list[str]:
    """What a move forecasts and logs, which is no news once the move has been named."""
    fork = SearchRoot(game).fork(0)
    fork.play.logging, fork.until = True, lambda _: True
    with suppress(EndlessEffect):
        for part in move:
            fork.choose(part.option)
    return [event.text for event in (*fork.log, *(event for part in move for event in part.events))]


def _told(parts: Sequence[Part]) -> str:
    """A part that only leads to the next needs no note."""
    noted = [any(e.changes for e in part.events) or part.kind == following.kind for part, following in pairwise(parts)]
    said = (
        joined(part.choice.label, wanted and part.choice.note and f"({part.choice.note.rstrip('.')})", by=" ")
        for part, wanted in zip(parts, [*noted, True], strict=True)
    )
    return "; then ".join(said)


def _only_after(ours: Sequel, theirs: Sequel, told: Sequence[str]) -> str:
    fresh = (deed for deed in ours.deeds if deed not in theirs.deeds and not any(t.endswith(deed) for t in told))
    return listed([*fresh][:NAMED_DEEDS])


def _certain(game: Game[Any, Any], parts: Sequence[Part]) -> int:
    """The points that a move surely gains on the rival whom it gives most."""
    events, seat = [event for part in parts for event in part.events], SearchRoot(game).seat
    rivals = (total(events, other) for other in range(len(game.players)) if other != seat)
    return total(events, seat) - max(rivals, default=0)


def _theme(ours: Sequel, theirs: Sequel) -> str:
    """The part of the valuation, besides points scored, in which a line is furthest ahead when the turn ends."""
    gaps = {theme: worth - theirs.parts.get(theme, 0.0) for theme, worth in list(ours.parts.items())[1:] if theme}
    theme = max(gaps, key=gaps.__getitem__, default="")
    return theme if theme and gaps[theme] >= SLIGHT / 2 else ""


def _verdict(game: Game[Any, Any], lead: int, certain: int, theme: str) -> str:
    """Its figures sum to the lead. Where points do not decide the game, it has none."""
    if not lead:
        return "They are about equal."
    if not game.rules.keeps_vp:
        return sentence(joined("the first is clearly better", theme and f"for {theme}", by=" "))
    sums = {0: "all of it expected later", lead: "all of it certain"}
    split = sums.get(certain, f"{certain:+} for certain and {lead - certain:+} expected later")
    return sentence(
        joined(
            f"the first is about {points(lead)} better: {split}", lead > certain and theme and f"chiefly for {theme}"
        )
    )


def points(gap: float) -> str:
    return counted(max(1, round(gap)), "point")
