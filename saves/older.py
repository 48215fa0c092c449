"""Formats 1 and 2, which hold choices and no positions. Opening one rebuilds what positions it can."""

import hashlib
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

import msgspec

from rules.core.errors import EndlessEffect
from rules.core.events import BROUGHT_FORWARD, VP, Event
from rules.core.game import Game
from rules.core.ledger import points_brought
from rules.core.past import Checkpoint, Past
from rules.core.settings import EDITION
from rules.core.setup import Setup
from rules.registry import AnyGame
from saves.document import Document

_FIGURE = re.compile(r"\d+")


def upgrade(setup: Setup[Any, Any], document: Document, checkpoint: Checkpoint) -> tuple[Checkpoint, Past]:
    """Gives the document an identity, and its history a past. No choice or log line is changed."""
    document.id = f"{_deal_key(setup, document)}-{_digest(document.history)}"
    closed = document.history[: max(0, len(document.history) - len(document.choices))]
    again = _played(setup, document.seed, closed)
    if again.history == closed and not again.since and holds(again.past.plain(again.checkpoint), document.state):
        if document.format == 1:
            document.log = sorted([*document.log, *_points(again)], key=lambda event: event.at)
            document.actors = "".join(map(str, again.actors)) + "0" * len(document.choices)
        # Playing it through also knows what a migration must guess.
        return again.checkpoint._replace(step=checkpoint.step), again.past
    agreed = _agreed(again, document)
    if agreed < len(again.history):
        again = _played(setup, document.seed, closed[:agreed])
    again.past.add(agreed - len(again.marks), again.checkpoint, again.marks, checkpoint)
    return checkpoint, again.past


def holds(now: Any, then: Any) -> bool:
    """Whether plain JSON has everything that an older version's had. It may have more fields."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(holds, now, then))
    return bool(now == then)


def _digest(data: object) -> str:
    return hashlib.sha256(msgspec.json.encode(data, order="sorted")).hexdigest()[:16]


def _deal_key(setup: Setup[Any, Any], document: Document) -> str:
    """The key under which a format 2 program kept this game's record."""
    known = {setting.key for setting in setup.rules.all_settings if setting.since_format <= 2}
    settings = {key: value for key, value in setup.settings.items() if key in known and (key, value) != (EDITION, "1")}
    return _digest([setup.rules.id, document.seed, setup.names, settings])


def _played(setup: Setup[Any, Any], seed: int, choices: Sequence[str]) -> AnyGame:
    """A new deal, played for as long as today's rules allow the choices."""
    game = Game.deal(setup, seed)
    for option in choices:
        if game.decision is None or option not in game.decision.options:
            break
        try:
            game.choose(option)
        except EndlessEffect:
            break
    return game


def _points(game: AnyGame) -> list[Event]:
    """Format 1 logged text alone, so the ledger is brought forward beside it."""
    names, row = game.setup.everyone, game.rules.wording.points_row
    gains = ((event, change) for event in game.log for change in event.changes if change.what == VP)
    return [points_brought(event.at, names[each.seat], each.seat, row(event), each.amount) for event, each in gains]


def _agreed(again: AnyGame, document: Document) -> int:
    """How many choices were made by the same seats, in positions that the stored log bears out."""
    stored, today = _by_choice(document.log), _by_choice(again.log)
    actors = document.actors.rjust(len(document.history), "?")
    for made, seat in enumerate(again.actors):
        steps = {event.step for event in today[made]}
        so_far = [event for event in again.log if event.step in steps and event.at <= made]
        if actors[made] not in ("?", str(seat)) or not _bears_out(stored[made], today[made], so_far):
            return made
    return len(again.actors)


def _by_choice(log: Sequence[Event]) -> defaultdict[int, list[Event]]:
    found = defaultdict(list)
    for event in log:
        if not event.lasting and event.kind != BROUGHT_FORWARD:
            found[event.at].append(event)
    return found


def _bears_out(stored: Sequence[Event], today: Sequence[Event], whole_step: Sequence[Event]) -> bool:
    if any(event.kind != "note" for event in stored):
        return _sums(stored) == _sums(today)
    # Format 1's lines are text alone, and told a payment in one sum. All that each can attest is its first figure.
    figures = {figure for event in today for figure in _FIGURE.findall(event.text)}
    figures |= {"0", "1", *(str(abs(total)) for events in (today, whole_step) for total in _sums(events).values())}
    return all(found[0] in figures for event in stored if (found := _FIGURE.search(event.text)))


def _sums(events: Sequence[Event]) -> Counter[tuple[int, str]]:
    sums: Counter[tuple[int, str]] = Counter()
    for event in events:
        for change in event.changes:
            sums[change.seat, change.what] += change.amount
    return sums
