"""Trying it out in plain mode: the player's own next turns, on a copy where nothing counts."""

from typing import Any

from khora_tui import prose
from rules.core import story
from rules.core.english import joined
from rules.core.errors import EndlessEffect, quoted
from rules.core.scratch import Scratch
from rules.registry import AnyGame

_KEYS = "Type an option, back, status or done."
_MOST_LISTED = 12


def try_out(game: AnyGame, seat: int) -> None:
    scratch = Scratch(game, seat)
    print(f"Trying it out. Nothing here counts, and rivals stand still. {_KEYS}")
    _ask(scratch)
    while (typed := input("trying> ").strip()).casefold() not in ("done", "quit", "q", "try"):
        try:
            _obey(scratch, typed)
        except EndlessEffect as error:
            print(error)
    print(joined(scratch.plan and f"Your plan: {scratch.plan}.", "Back to the game, which has not changed.", by=" "))


def _obey(scratch: Scratch[Any, Any], typed: str) -> None:
    view, wording, word = scratch.view(), scratch.rules.wording, typed.casefold()
    if view.decision is not None and (option := prose.option_called(wording, view, view.decision, typed)):
        told = len(scratch.events)
        scratch.choose(wording.choice(view, view.decision, option).label, option)
        for move in story.moves(scratch.events[told:]):
            print(wording.line(scratch.view(), move))
        if assumed := scratch.tried[-1].assumes:
            print(f"Made up, since you cannot know it yet: {assumed}.")
        print(f"So far: {story.changes(wording.amount, scratch.events, scratch.seat) or 'no change'}.")
        _ask(scratch)
    elif word in ("back", "undo", "u"):
        print(f"Taken back: {scratch.step_back().label}." if scratch.tried else "There is nothing to take back.")
        _ask(scratch)
    elif word in ("status", "s"):
        print(*wording.own(view, scratch.seat), sep="\n")
    elif word in ("options", "o", ""):
        _ask(scratch, every=True)
    else:
        print(f"{quoted(typed)} is not an option. {_KEYS}")


def _ask(scratch: Scratch[Any, Any], *, every: bool = False) -> None:
    view, wording = scratch.view(), scratch.rules.wording
    if view.decision is None:
        print("This is where your plan leads. Type back or done.")
        return
    print(f"\nTrying: {wording.prompt(view, view.decision)}")
    choices = list(prose.choices(wording, view).items())
    listed = choices if every else choices[:_MOST_LISTED]
    for option, choice in listed:
        print(f"  {view.decision.options.index(option) + 1}. {choice}")
    if len(listed) < len(choices):
        print(f"  {len(choices) - len(listed)} more: options")
