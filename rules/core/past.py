"""A game's earlier positions, each kept as its difference from the next, so that going back runs no rule."""

from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Any, NamedTuple
from zlib import crc32

import msgspec

from rules.core import schema
from rules.core.decision import About, Decision
from rules.core.difference import difference, patched
from rules.core.errors import GameError
from rules.core.setup import Setup, encode

as_json = msgspec.json.Encoder().encode
_canonical = msgspec.json.Encoder(order="sorted").encode
_SECRET, _FORCED, _REVEALED = 1, 2, 4


class HistoryBroken(GameError):
    """An earlier position is not known."""


class Checkpoint(NamedTuple):
    step: int
    seed: int
    state: bytes


class Mark(NamedTuple):
    """The moment before one choice."""

    made: int
    """How many choices came before it."""
    checkpoint: Checkpoint
    since: int
    depth: int
    """How many of the past's steps came before its own."""
    position: bytes
    """The state, as JSON."""
    decision: Decision
    """Without its options."""
    revealed: bool
    """The choice led to a roll, a draw or a secret shown."""
    forced: bool
    """It had one option."""

    @property
    def seat(self) -> int:
        return self.decision.seat


class _Asked(msgspec.Struct, array_like=True):
    seat: schema.Count
    kind: str
    about: About
    flags: Annotated[int, msgspec.Meta(ge=0, le=7)]
    change: Any
    """From the position after it."""


class _Step(msgspec.Struct, array_like=True):
    number: schema.Count
    made: schema.Count
    asked: list[_Asked]
    change: Any
    """From its first question back to its checkpoint."""
    check: int = 0

    def checksum(self, positions: Sequence[Any]) -> int:
        questions = [(each.seat, each.kind, each.about, each.flags) for each in self.asked]
        return crc32(_canonical([self.number, self.made, questions, positions]))

    def to_line(self, positions: Sequence[Any], later: Any) -> bytes:
        """`positions` are its checkpoint and then each question's; `later` is the next step's checkpoint."""
        changes = [difference(*pair) for pair in zip([*positions[1:], later], positions, strict=True)]
        self.change, self.check = changes[0], self.checksum(positions)
        for asked, change in zip(self.asked, changes[1:], strict=True):
            asked.change = change
        return as_json(self)

    def positions(self, later: Any) -> list[Any]:
        found = []
        for change in reversed([self.change, *(each.change for each in self.asked)]):
            found.append(later := patched(later, change))
        return found[::-1]


class Past:
    """The finished steps. The newest is told from the game's checkpoint, and each other from the one after it."""

    def __init__(self, setup: Setup[Any, Any], lines: Sequence[bytes] = ()) -> None:
        self._setup = setup
        self.lines = list(lines)
        """One step each, as JSON, oldest first. They are read only when someone goes back."""

    def plain(self, checkpoint: Checkpoint) -> Any:
        return msgspec.json.decode(as_json(self._setup.decode(checkpoint.state)))

    def add(self, made: int, start: Checkpoint, marks: Sequence[Mark], end: Checkpoint) -> None:
        """Keeps the step that began at `start`, after `made` choices."""
        asked = []
        for mark in marks:
            flags = _SECRET * mark.decision.secret + _FORCED * mark.forced + _REVEALED * mark.revealed
            asked.append(_Asked(mark.seat, mark.decision.kind, mark.decision.about, flags, None))
        positions = [self.plain(start), *(msgspec.json.decode(mark.position) for mark in marks)]
        self.lines.append(_Step(start.step, made, asked, None).to_line(positions, self.plain(end)))

    def marks(self, now: Checkpoint) -> Iterator[Mark]:
        """Newest first. Raises `HistoryBroken` on coming to a damaged step."""
        rules, seats = self._setup.rules, len(self._setup.names)
        for depth, step, (start, *positions) in self._steps(self.plain(now)):
            try:
                state = msgspec.convert(start, rules.state_type, str_keys=True)
            except msgspec.ValidationError:
                raise _damaged() from None
            checkpoint = Checkpoint(step.number, now.seed, encode(state))
            for since, asked in reversed(list(enumerate(step.asked))):
                if asked.seat >= seats:
                    raise _damaged()
                decision = Decision(asked.seat, asked.kind, (), asked.about, bool(asked.flags & _SECRET))
                revealed, forced = bool(asked.flags & _REVEALED), bool(asked.flags & _FORCED)
                position = as_json(positions[since])
                yield Mark(step.made + since, checkpoint, since, depth, position, decision, revealed, forced)

    def migrate(self, saved: Any, now: Checkpoint, migrated: Callable[[Any], Any]) -> None:
        """Brings each position to today's state version. `saved` is the checkpoint as it was stored."""
        later = self.plain(now)
        try:
            for depth, step, positions in self._steps(saved):
                positions = [migrated(position) for position in positions]
                self.lines[depth], later = step.to_line(positions, later), positions[0]
        except HistoryBroken:
            return  # What is damaged stays as it is, and is reported when someone goes back to it.

    def _steps(self, later: Any) -> Iterator[tuple[int, _Step, list[Any]]]:
        for depth in reversed(range(len(self.lines))):
            try:
                schema.check_plain(raw := msgspec.json.decode(self.lines[depth]), (), 2**32)
                step = msgspec.convert(raw, _Step)
                positions = step.positions(later)
            except (msgspec.MsgspecError, LookupError, TypeError, ValueError, AttributeError, RecursionError):
                raise _damaged() from None
            if step.checksum(positions) != step.check:
                raise _damaged()
            yield depth, step, positions
            later = positions[0]


def _damaged() -> HistoryBroken:
    return HistoryBroken("The save's earlier positions are damaged. The game itself is whole.")
