"""Plain mode's short form, for someone who has to listen to every word. `more` and `options` give the long one."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from khora_tui import prose
from rules.core import story
from rules.core.english import joined
from rules.core.events import VP, Event, total
from rules.core.position import PlayerView
from rules.core.story import Move
from rules.registry import AnyGame

BEST_PLACES = 3
MOST_LISTED = 12
CHIEF_DEEDS = 2


def options(game: AnyGame, viewer: int | None, heard: dict[str, str]) -> Iterator[str]:
    """The best few places, each with what it gives, and the other options by name.

    An option's note is read only if it differs from the last that was `heard` with it.
    """
    choices = prose.choices(game.rules.wording, game.sight(viewer))
    numbers = game.decision.options if game.decision else ()
    on_map = [option for option, choice in choices.items() if choice.on_map]
    listed = [option for option in choices if option not in on_map]
    said = {*on_map[:BEST_PLACES], *listed[: MOST_LISTED - 1], *listed[-1:]}
    notes = set()
    for option, choice in choices.items():
        if option in said:
            noted = choice.note not in notes if choice.on_map else heard.get(choice.label) != choice.note
            yield f"  {numbers.index(option) + 1}. {choice if noted else choice.label}"
            heard[choice.label] = choice.note
            notes.add(choice.note)
    if len(choices) > len(said):
        yield f"  {len(choices) - len(said)} more: options"


def news(game: AnyGame, viewer: int | None, start: int, expected: Sequence[Event]) -> Iterator[str]:
    """What the listener could not foresee: titles, their own luck and losses, and the chief deeds of the others."""
    view, wording, known = game.sight(viewer), game.rules.wording, {event.text for event in expected}
    moves = story.moves(event for event in game.log[start:] if event.is_for(viewer) and event.text not in known)
    for seat, run in groupby(moves, key=lambda move: move[0].seat):
        if seat is None:
            yield from filter(None, (_of_the_table(game, view, move) for move in run))
        elif seat == viewer:
            yield from (wording.line(view, move) for move in run if not _is_routine(game, move))
        else:
            yield from _of_a_rival(game, view, seat, list(run))


def _is_routine(game: AnyGame, move: Move) -> bool:
    return not any(event.changes or event.kind not in game.rules.wording.routine for event in move)


def _touches(view: PlayerView[Any, Any], move: Move) -> bool:
    return any(change.seat == view.viewer for event in move for change in event.changes)


def _of_the_table(game: AnyGame, view: PlayerView[Any, Any], move: Move) -> str:
    if move[0].heading or move[0].level == "title":
        return joined(move[0].text, _gains(game, view, move), by=": ")
    return game.rules.wording.line(view, move) if _touches(view, move) else ""


def _gains(game: AnyGame, view: PlayerView[Any, Any], move: Move) -> str:
    return "" if view.viewer is None else story.changes(game.rules.wording.amount, move, view.viewer)


def _of_a_rival(game: AnyGame, view: PlayerView[Any, Any], seat: int, moves: Sequence[Move]) -> Iterator[str]:
    wording, name = game.rules.wording, f"{view.everyone[seat]} "
    events = [event for move in moves if not _touches(view, move) for event in move]
    deeds = [e for e in events if e.level != "detail" and e.kind not in wording.routine and e.text.startswith(name)]
    if chief := [event for event in deeds if event.kind in wording.chief or not wording.chief][-CHIEF_DEEDS:]:
        said = ", ".join(event.text.removeprefix(name) for event in chief)
        yield joined(name + said, (points := total(events, seat)) and story.signed(wording.amount, points, VP), by=": ")
    yield from (wording.line(view, move) for move in moves if _touches(view, move))
