"""A game as lines of plain text."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules.core import story
from rules.core.decision import Decision
from rules.core.english import joined
from rules.core.events import DRAWN, Event, by_source
from rules.core.players import plain_word
from rules.core.position import PlayerView
from rules.core.result import verdict
from rules.core.tally import results_table
from rules.core.wording import Choice, Wording
from rules.registry import AnyGame


def position(game: AnyGame, viewer: int | None) -> Iterator[str]:
    view, wording = game.sight(viewer), game.rules.wording
    yield f"{game.rules.title}, {wording.status(view).replace(' · ', ', ')}"
    yield scores(game, view)
    yield from outlook(view)
    for seat, name in enumerate(view.everyone):
        if added := ", ".join(f"{source} {points}" for source, points in by_source(view.ending.events, seat).items()):
            yield f"Final scoring would add for {name}: {added}"
    yield from wording.board(view)


def scores(game: AnyGame, view: PlayerView[Any, Any], *, brief: bool = False) -> str:
    rules = game.rules
    now, ending = (
        [*zip(each.names, rules.scores(each), strict=True), *rules.wording.automatic_rivals(each)]
        for each in (view, view if brief else view.ending.after)
    )
    return "Scores: " + ", ".join(
        joined(f"{name} {score}", last != score and f"({last} if it ended now)", by=" ")
        for (name, score), (_, last) in zip(now, ending, strict=True)
    )


def outlook(view: PlayerView[Any, Any]) -> Iterator[str]:
    if view.outlook is not None and view.decision is not None:
        yield "Estimated final scores: " + ", ".join(f"{a} {b}" for a, b in zip(view.names, view.outlook, strict=True))


def prompt(game: AnyGame, viewer: int | None) -> str:
    view = game.sight(viewer)
    if view.decision is None:
        return ""
    return f"{view.names[view.decision.seat]}, {game.rules.wording.prompt(view, view.decision)}"


def option_called(wording: Wording[Any, Any], view: PlayerView[Any, Any], decision: Decision, typed: str) -> str | None:
    """By its number, its id, or a name that no other has."""
    by_number = {str(number): option for number, option in enumerate(decision.options, 1)}
    if option := by_number.get(typed) or {each.casefold(): each for each in decision.options}.get(typed.casefold()):
        return option
    labels = {each: plain_word(wording.choice(view, decision, each).label) for each in decision.options}
    named = [each for each, label in labels.items() if label == plain_word(typed)]
    return named[0] if len(named) == 1 else None


def choices(wording: Wording[Any, Any], view: PlayerView[Any, Any]) -> dict[str, Choice]:
    """Each option by its id, with those on a map best first."""
    found = {option: wording.offer(view, option) for option in view.decision.options} if view.decision else {}
    on_map = iter(sorted((option for option in found if found[option].on_map), key=lambda option: -found[option].worth))
    order = (next(on_map) if choice.on_map else option for option, choice in found.items())
    return {option: found[option] for option in order}


def labels(game: AnyGame, viewer: int | None) -> dict[str, str]:
    return {option: str(choice) for option, choice in choices(game.rules.wording, game.sight(viewer)).items()}


def narrate(game: AnyGame, viewer: int | None, start: int, wanted: str = "all") -> Iterator[str]:
    """The log from an index on, a line a move. A moment that has ended is told as its card, whole."""
    view, wording = game.sight(viewer), game.rules.wording
    events = [event for event in game.log[start:] if event.is_for(viewer)]
    earlier = [event for event in game.log[:start] if event.is_for(viewer) and events and event.step == events[0].step]
    ended = story.moments([*earlier, *events])[: -1 if game.decision is not None and game.play.open_moment else None]
    carded = [each for each in ended if wanted == "all" or (wanted != "none" and each.kind in wording.scorings)]
    cards = {id(event): moment for moment in carded for event in (moment.title, *moment.events)}
    told = None
    for move in story.moves(events):
        if (moment := cards.get(id(move[0]))) is None:
            yield f"\n{move[0].text}" if move[0].heading else wording.line(view, move)
        elif moment is not told:
            told = moment
            yield f"\n{moment.title.text}"
            for part in wording.moment(view, moment):
                lines = story.spoken(view.everyone, part) if isinstance(part, story.Table) else [part]
                yield from (f"  {line}" for line in lines)


def drawn(game: AnyGame, viewer: int | None, events: Sequence[Event]) -> Iterator[str]:
    view = game.sight(viewer)
    for event in events:
        if event.kind == DRAWN and event.seat is not None:
            about = game.rules.wording.explain(view, event.places[0]).replace("\n", ". ", 1).replace("\n", " ")
            yield f"{view.everyone[event.seat]} draws: {about}"


def results(game: AnyGame) -> Iterator[str]:
    if (result := game.result) is None:
        return
    yield f"{verdict(result, game.setup.names)} {result.reason}".strip()
    table = results_table(game)
    for column, (name, score) in enumerate(zip(game.setup.everyone, table.foot[1:], strict=False), 1):
        parts = ", ".join(f"{row[0]} {row[column]}" for row in table.rows if row[column])
        yield joined(f"{name}: {score}", parts and f"({parts})", by=" ")
