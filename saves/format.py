"""A game as JSON, and back."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from copy import deepcopy
from itertools import chain
from typing import Annotated, Any, TypeAlias

import msgspec

from rules.core import schema
from rules.core.errors import DataError, require
from rules.core.events import BROUGHT_FORWARD, VP, Change, Event, by_source
from rules.core.game import REDEAL, Checkpoint, Game
from rules.core.history import HistoryBroken, replayed
from rules.core.players import Colour, Player, has_controls
from rules.core.position import Position
from rules.core.settings import EDITION
from rules.core.setup import Setup, encode
from rules.registry import AnyGame, AnyRules, ruleset

FORMAT = 2
LARGEST_IN_STATE = 10**6
Step: TypeAlias = Annotated[int, msgspec.Meta(ge=0, le=10**9)]
Version: TypeAlias = Annotated[int, msgspec.Meta(ge=1, le=10**9)]
_ENCODER = msgspec.json.Encoder()
_ADDED_IN_FORMAT_2 = {"edition": 1, "state_version": 1, "corrected_from": [], "actors": "", "early": {}}


class NewerFormat(DataError):
    """Not damaged, so no backup should take its place."""


class Summary(msgspec.Struct):
    """Lets the list of saved games be drawn without loading any rules."""

    status: str = ""
    turn: str | None = None
    """Who is to act; None once the game is over."""


class Head(msgspec.Struct):
    format: int
    game: str
    players: list[Player]
    summary: Summary


class Document(Head):
    settings: dict[str, str]
    seed: Annotated[int, msgspec.Meta(ge=-(2**63), le=2**63 - 1)]
    carried: list[str]
    lessons: list[str] | None
    step: Step
    state: Any
    choices: list[str]
    """Made since `state`, the checkpoint."""
    history: list[str]
    log: list[Event]
    components: dict[str, dict[str, Any]]
    edition: Version
    state_version: Version
    corrected_from: list[Step]
    """For each release that corrected the game's rules, oldest first: the first step that was played by them."""
    actors: Annotated[str, msgspec.Meta(pattern="^[0-9]*\\Z")]
    """A digit for the seat that made each of the latest choices."""
    early: dict[int, list[str]]
    aids: dict[int, list[str]] = {}
    colours: list[Colour] = []


def to_json(game: AnyGame) -> bytes:
    return _with_log(_without_log(game), game.log)


def _without_log(game: AnyGame) -> bytes:
    setup, checkpoint = game.setup, game.checkpoint
    turn = None if game.decision is None else setup.names[game.decision.seat]
    document = Document(
        format=FORMAT,
        game=game.rules.id,
        players=setup.players,
        summary=Summary(game.rules.wording.status(game.sight(None)), turn),
        settings=setup.settings,
        seed=checkpoint.seed,
        carried=list(setup.carried),
        lessons=game.lessons,
        step=checkpoint.step,
        state=setup.decode(checkpoint.state),
        choices=game.since,
        history=game.history,
        log=[],
        actors="".join(map(str, game.actors)),
        early=game.early,
        aids=game.aids,
        colours=game.colours,
        components=setup.components,
        edition=setup.edition,
        state_version=game.rules.state_version,
        corrected_from=[*checkpoint.corrected_from, *[0] * game.rules.corrections][: game.rules.corrections][::-1],
    )
    return msgspec.json.format(_ENCODER.encode(document), indent=1)


def _with_log(text: bytes, log: Sequence[Event]) -> bytes:
    """An event to a line: indented like the rest, a long game's would fill megabytes."""
    events = _ENCODER.encode_lines(log)[:-1].replace(b"\n", b",\n  ")
    return text.replace(b'\n "log": []', b'\n "log": [\n  ' + events + b"\n ]", 1) + b"\n"


class Checker:
    """Gives a game as JSON, or raises the `GameError` with which it would be refused. It checks only what is new."""

    def __init__(self) -> None:
        self._checkpoint: Checkpoint | None = None
        self._log: list[Event] = []

    def to_json(self, game: AnyGame) -> bytes:
        text, limit = _without_log(game), schema.MAX_FILE_BYTES
        data = _with_log(text, game.log)
        require(len(data) <= limit, f"it is larger than the limit of {limit // 10**6} MB.")
        known = len(self._log) if game.log[: len(self._log)] == self._log else 0
        document = _read_document(_with_log(text, game.log[known:]).decode())
        if game.checkpoint != self._checkpoint:
            _read_state(game.setup, document)
        self._checkpoint, self._log = game.checkpoint, game.log[:]
        return data


def from_json(text: str) -> AnyGame:
    """Raises a `GameError` that names the cause."""
    document = _read_document(text)
    rules = ruleset(document.game)
    _refuse_newer(rules, document)
    settings = document.settings | {EDITION: str(document.edition)} if len(rules.editions) > 1 else document.settings
    setup = Setup(rules, document.players, settings, document.components, document.carried)
    named = {event.seat for event in document.log} | {each.seat for event in document.log for each in event.changes}
    require(named <= {None, *range(len(setup.everyone))}, "log: no such seat.")
    require({*map(int, document.actors), *document.early} <= {*range(len(setup.names))}, "there is no such seat.")
    try:
        game = _resume(setup, _read_state(setup, document), document)
        if document.format < FORMAT or document.state_version < rules.state_version:
            game = _rebuilt(game, document)
    except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, RuntimeError) as error:
        if isinstance(error, DataError):
            raise
        raise DataError(f"play cannot go on from its position ({type(error).__name__}).") from error
    game.lessons, game.aids, game.colours = document.lessons, document.aids, document.colours
    return game


def _refuse_newer(rules: AnyRules, document: Document) -> None:
    for what, saved, known in (
        ("edition", document.edition, len(rules.editions)),
        ("state version", document.state_version, rules.state_version),
        ("rules version", len(document.corrected_from) + 1, rules.corrections + 1),
    ):
        if saved > known:
            raise NewerFormat(
                f"it has {what} {saved} of {rules.title}, and this khora-tui knows only up to {known}. Please upgrade."
            )


def _read_state(setup: Setup[Any, Any], document: Document) -> Any:
    rules, raw = setup.rules, document.state
    schema.check_plain(raw, ("state",), LARGEST_IN_STATE)
    for migrate in rules.migrations[document.state_version - 1 :]:
        migrate(raw := deepcopy(raw))
    state = schema.read(raw, rules.state_type, ("state",))
    schema.check_complete(raw, rules.state_type, ("state",))

    def known(group: str) -> Collection[object]:
        return range(len(setup.names)) if group == "seats" else getattr(setup.box, group)

    schema.check_refs(raw, rules.state_type, ("state",), known)
    rules.check(Position(state, setup.box, setup.names, setup.settings))
    return state


def _rebuilt(game: AnyGame, document: Document) -> AnyGame:
    """The same game from its history, if that leads to the saved position: it knows what a migration must guess."""
    again = game
    with suppress(HistoryBroken):
        for again in replayed(game):  # noqa: B007
            pass
    reached = msgspec.json.decode(msgspec.json.encode(game.setup.decode(again.checkpoint.state)))
    if (again.history, again.since) != (game.history, game.since) or not holds(reached, document.state):
        return game
    notes = [event for event in game.log if event.lasting]
    again.log[:] = sorted([*again.log, *notes], key=lambda event: event.at) if document.format == 1 else game.log
    again.notice, again.early = game.notice, game.early
    return again


def holds(now: Any, then: Any) -> bool:
    """Whether plain JSON has everything that an older version's had. It may have more fields."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(holds, now, then))
    return bool(now == then)


def _read_document(text: str) -> Document:
    try:
        raw = msgspec.json.decode(text)
    except msgspec.DecodeError as error:
        raise DataError("it is empty." if not text.strip() else f"it is damaged or not JSON ({error}).") from None
    except RecursionError:
        raise DataError(f"it is nested more than {schema.MAX_DEPTH} levels deep.") from None
    require(
        isinstance(raw, dict) and type(raw.get("format")) is int,
        "it is not a khora-tui save: its format is missing or not a whole number.",
    )
    if raw["format"] > FORMAT:
        raise NewerFormat(
            f"it has the newer format {raw['format']}, and this khora-tui reads {FORMAT}. Please upgrade."
        )
    require(raw["format"] >= 1, f"there is no format {raw['format']}.")
    document = schema.read(raw | _ADDED_IN_FORMAT_2 if raw["format"] == 1 else raw, Document, ("the save",))
    words = [*document.choices, *document.history, *document.carried, *chain(*document.early.values())]
    words += chain(*document.aids.values())
    for event in document.log:
        words += [event.text, event.source, *event.places, *map(str, event.facts), *(e.what for e in event.changes)]
    require(not has_controls("".join(words)), "its log or history is damaged.")
    return document


def _resume(setup: Setup[Any, Any], state: Any, document: Document) -> AnyGame:
    """Corrections that the save lacks begin with its current step, or with the next if they refuse its choices."""
    missed = setup.rules.corrections - len(document.corrected_from)
    for first in (document.step, document.step + 1)[: 2 if missed else 1]:
        firsts = (*[first] * missed, *reversed(document.corrected_from))
        firsts = firsts if any(firsts) else ()
        game = Game(setup, Checkpoint(document.step, document.seed, encode(state), firsts), recording=True)
        _make_choices(game, document)
        if not game.notice:
            break
    return game


def _make_choices(game: AnyGame, document: Document) -> None:
    """Makes the choices since the checkpoint, stopping before one that today's rules refuse."""
    choices, history = document.choices, document.history
    game.history = history[: max(0, len(history) - len(choices))]
    earlier = [int(seat) for seat in document.actors[: max(0, len(document.actors) - len(choices))]]
    game.actors = earlier[max(0, len(earlier) - len(game.history)) :]
    points = _brought_forward(game, []) if document.format == 1 else []
    for done, option in enumerate(choices):
        if option.startswith(REDEAL):  # Only in a saved fork, which cannot be undone past its redeal.
            game.replay(option)
            game.history.append(option)
            game.marks, game.actors = [], []
        elif game.decision is not None and option in game.decision.options:
            game.choose(option)
            points += _brought_forward(game, points) if document.format == 1 else []
        else:
            game.notice = (
                f"Today's rules refuse the saved choice {option[:60]!r}. The game resumes just before it, "
                f"with {len(choices) - done} to make again."
            )
            break
    game.log[:] = sorted([*document.log, *points], key=lambda event: event.at) if points else document.log
    game.early = {seat: early for seat, early in document.early.items() if early}
    if game.notice:
        game.trim_log()
        game.note(game.notice)


def _brought_forward(game: AnyGame, counted: list[Event]) -> list[Event]:
    """Events for the points that a log of text alone leaves out, so that the ledger still balances."""
    if not game.rules.keeps_vp:
        return []
    sources = [dict(each) for each in game.rules.result(game.play).sources]
    sources += [{"Earlier play": score} for _, score in game.rules.wording.automatic_rivals(game.sight(None))]
    events = []
    for seat, (name, now) in enumerate(zip(game.setup.everyone, sources, strict=False)):
        known = by_source(counted, seat)
        for source in now | known:
            if points := now.get(source, 0) - known.get(source, 0):
                text, changes = f"{name} scored {points} VP ({source})", (Change(seat, VP, points),)
                events.append(
                    Event(len(game.history), text, seat, kind=BROUGHT_FORWARD, source=source, changes=changes)
                )
    return events
