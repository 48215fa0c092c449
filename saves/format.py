"""A game as JSON, and back."""

from collections.abc import Collection, Sequence
from copy import deepcopy
from functools import partial
from typing import Any

import msgspec

from rules.core import hosting, schema
from rules.core.errors import DataError, require
from rules.core.events import Event
from rules.core.game import Game, Refused
from rules.core.ledger import bring_forward
from rules.core.past import Checkpoint, Past
from rules.core.position import Position
from rules.core.settings import EDITION
from rules.core.setup import Setup, encode
from rules.registry import AnyGame, AnyRules, ruleset
from saves import older
from saves.document import FORMAT, PAST_BEGINS, Document, NewerFormat, Summary, read_document

LARGEST_IN_STATE = 10**6
_ENCODER = msgspec.json.Encoder()
_FIELDS = Document.__struct_fields__
_NEXT_LINE = b",\n"


def to_json(game: AnyGame) -> bytes:
    return _joined(_short_fields(game, _state_json(game)), _lines(game.log), game.past.lines)


def _state_json(game: AnyGame) -> bytes:
    return _ENCODER.encode(game.setup.decode(game.checkpoint.state))


def _short_fields(game: AnyGame, state: bytes) -> dict[str, bytes]:
    setup, checkpoint = game.setup, game.checkpoint
    turn = None if game.decision is None else setup.names[game.decision.seat]
    document = Document(
        format=FORMAT,
        game=game.rules.id,
        players=setup.players,
        summary=Summary(
            hosting.ENDED_EARLY if game.play.ended_early else game.rules.wording.status(game.sight(None)), turn
        ),
        id=game.identity,
        settings=setup.settings,
        seed=checkpoint.seed,
        carried=list(setup.carried),
        lessons=game.lessons,
        step=checkpoint.step,
        state={},
        choices=game.since,
        history=game.history,
        log=[],
        refused=game.refused,
        actors="".join(map(str, game.actors)),
        early=game.early,
        aids=game.aids,
        colours=game.colours,
        head_starts=setup.head_starts,
        plans=game.plans,
        ended_early=game.play.ended_early,
        components=setup.components,
        edition=setup.edition,
        state_version=game.rules.state_version,
    )
    return {name: _ENCODER.encode(getattr(document, name)) for name in _FIELDS} | {"state": state}


def _lines(log: Sequence[Event]) -> bytes:
    return _ENCODER.encode_lines(log)[:-1].replace(b"\n", _NEXT_LINE)


def _joined(fields: dict[str, bytes], log: bytes, past: Sequence[bytes]) -> bytes:
    """A field, an event or a step to a line: fully indented, a long game would fill megabytes."""
    lines = b",\n ".join(b'"%b": %b' % (name.encode(), value) for name, value in fields.items())
    before, _, after = lines.partition(b'\n "log": []')
    parts = (b"{\n ", before, b'\n "log": [\n', log, b"\n ]", after, PAST_BEGINS.encode(), b"\n", _NEXT_LINE.join(past))
    return b"".join([*parts, b"\n ]\n}\n"])


class Checker:
    """Gives a game as JSON, or raises the `GameError` with which it would be refused. It checks only what is new."""

    def __init__(self) -> None:
        self._state: Any = None
        self._checkpoint = self._state_json = b""
        self._log: list[Event] = []
        self._log_lines = b""

    def to_json(self, game: AnyGame) -> bytes:
        same_step, limit = game.checkpoint.state == self._checkpoint, schema.MAX_FILE_BYTES
        fields = _short_fields(game, self._state_json if same_step else _state_json(game))
        known = len(self._log) if game.log[: len(self._log)] == self._log else 0
        fresh = _lines(game.log[known:])
        log_lines = _NEXT_LINE.join(filter(None, (self._log_lines if known else b"", fresh)))
        data = _joined(fields, log_lines, game.past.lines)
        require(len(data) <= limit, f"it is larger than the limit of {limit // 10**6} MB.")
        document, _ = read_document(_joined(fields | {"state": b"{}"} if same_step else fields, fresh, ()).decode())
        if not same_step:
            schema.check_plain(news := _news(document.state, self._state), ("state",), LARGEST_IN_STATE)
            _check_state(game.setup, schema.read(document.state, game.rules.state_type, ("state",)), news)
            self._state, self._checkpoint, self._state_json = document.state, game.checkpoint.state, fields["state"]
        self._log, self._log_lines = game.log[:], log_lines
        return data


def _news(raw: Any, known: Any) -> Any:
    """Plain JSON without the fields that are as they were. Text stays, as it may be a tag that tells a type."""
    if isinstance(raw, list) and isinstance(known, list) and len(raw) == len(known):
        return list(map(_news, raw, known))
    if not isinstance(raw, dict) or not isinstance(known, dict):
        return raw
    fresh = (key for key, value in raw.items() if isinstance(value, str) or key not in known or value != known[key])
    return {key: _news(raw[key], known.get(key)) for key in fresh}


def from_json(text: str) -> AnyGame:
    """Raises a `GameError` that names the cause."""
    document, lines = read_document(text)
    rules = ruleset(document.game)
    _refuse_newer(rules, document)
    settings = document.settings | {EDITION: str(document.edition)} if len(rules.editions) > 1 else document.settings
    setup = Setup(rules, document.players, settings, document.components, document.carried, document.head_starts)
    named = {event.seat for event in document.log} | {each.seat for event in document.log for each in event.changes}
    require(named <= {None, *range(len(setup.everyone))}, "log: no such seat.")
    require({*map(int, document.actors), *document.early} <= {*range(len(setup.names))}, "there is no such seat.")
    try:
        checkpoint = Checkpoint(document.step, document.seed, encode(_read_state(setup, document)))
        past = Past(setup, lines)
        if document.format < 3:
            checkpoint, past = older.upgrade(setup, document, checkpoint)
        elif document.state_version < rules.state_version:
            past.migrate(document.state, checkpoint, partial(_migrated, rules, document.state_version))
        return _resume(setup, document, checkpoint, past)
    except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, RuntimeError) as error:
        if isinstance(error, DataError):
            raise
        raise DataError(f"play cannot go on from its position ({type(error).__name__}).") from error


def _refuse_newer(rules: AnyRules, document: Document) -> None:
    for what, saved, known in (
        ("edition", document.edition, len(rules.editions)),
        ("state version", document.state_version, rules.state_version),
    ):
        if saved > known:
            raise NewerFormat(
                f"it has {what} {saved} of {rules.title}, and this khora-tui knows only up to {known}. Please upgrade."
            )


def _migrated(rules: AnyRules, version: int, raw: Any) -> Any:
    for migrate in rules.migrations[version - 1 :]:
        migrate(raw := deepcopy(raw))
    return raw


def _read_state(setup: Setup[Any, Any], document: Document) -> Any:
    rules = setup.rules
    schema.check_plain(document.state, ("state",), LARGEST_IN_STATE)
    raw = _migrated(rules, document.state_version, document.state)
    state = schema.read(raw, rules.state_type, ("state",))
    schema.check_complete(raw, rules.state_type, ("state",))
    _check_state(setup, state, raw)
    return state


def _check_state(setup: Setup[Any, Any], state: Any, raw: Any) -> None:
    """`raw` is the state as plain JSON, or as much of it as has not been checked before."""
    rules = setup.rules

    def known(group: str) -> Collection[object]:
        return range(len(setup.names)) if group == "seats" else getattr(setup.box, group)

    schema.check_refs(raw, rules.state_type, ("state",), known)
    rules.check(Position(state, setup.box, setup.names, setup.settings))


def _resume(setup: Setup[Any, Any], document: Document, checkpoint: Checkpoint, past: Past) -> AnyGame:
    """Makes the choices since the checkpoint, stopping before one that today's rules refuse."""
    choices, history = document.choices, document.history
    game = Game(setup, checkpoint, recording=True)
    game.history, game.past = history[: max(0, len(history) - len(choices))], past
    earlier = [int(seat) for seat in document.actors[: max(0, len(document.actors) - len(choices))]]
    game.actors = earlier[max(0, len(earlier) - len(game.history)) :]
    refused = choices[game.resume(checkpoint, choices) :]
    if document.ended_early and not refused:
        hosting.score_as_it_stands(game)
    game.log[:], game.plans = document.log, document.plans
    game.early = {seat: early for seat, early in document.early.items() if early}
    game.identity, game.refused = document.id or game.identity, document.refused
    game.lessons, game.aids, game.colours = document.lessons, document.aids, document.colours
    if refused:
        made = len(game.history)
        game.refused.append(Refused(made, refused, [event for event in game.log if event.at > made]))
        game.notice = (
            f"Today's rules refuse a saved choice. The game resumes just before it, with {len(refused)} to make "
            "again. The file keeps what was chosen."
        )
        game.trim_log()
        game.note(game.notice)
    bring_forward(game)
    return game
