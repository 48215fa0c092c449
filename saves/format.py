"""A game as JSON, and back."""

from collections.abc import Collection
from typing import Annotated, Any

import msgspec

from rules.core import schema
from rules.core.errors import DataError, require
from rules.core.game import REDEAL, Checkpoint, Game, encode
from rules.core.log import Entry
from rules.core.players import Player, has_controls
from rules.core.position import Position
from rules.core.setup import Setup
from rules.registry import AnyGame, ruleset

FORMAT = 1
LARGEST_IN_STATE = 10**6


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
    step: Annotated[int, msgspec.Meta(ge=0, le=10**9)]
    state: Any
    choices: list[str]
    """Made since `state`, the checkpoint."""
    history: list[str]
    log: list[Entry]
    components: dict[str, dict[str, Any]]


def to_json(game: AnyGame) -> bytes:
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
        log=game.log,
        components=setup.components,
    )
    return msgspec.json.format(msgspec.json.encode(document), indent=1) + b"\n"


def from_json(text: str) -> AnyGame:
    """Raises a `GameError` that names the cause."""
    document = _read_document(text)
    rules = ruleset(document.game)
    setup = Setup(rules, document.players, document.settings, document.components, document.carried)
    schema.check_plain(document.state, ("state",), LARGEST_IN_STATE)
    state = schema.read(document.state, rules.state_type, ("state",))
    schema.check_complete(document.state, rules.state_type, ("state",))

    def known(group: str) -> Collection[object]:
        return range(len(setup.names)) if group == "seats" else getattr(setup.box, group)

    schema.check_refs(document.state, rules.state_type, ("state",), known)
    require(all(entry.seat is None or entry.seat in known("seats") for entry in document.log), "log: no such seat.")
    try:
        rules.check(Position(state, setup.box, setup.names, setup.settings))
        game = Game(setup, Checkpoint(document.step, document.seed, encode(state)), recording=True)
        _resume(game, document)
    except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, RuntimeError) as error:
        if isinstance(error, DataError):
            raise
        raise DataError(f"play cannot go on from its position ({type(error).__name__}).") from error
    return game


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
    require(raw["format"] == FORMAT, f"there is no format {raw['format']}.")
    document = schema.read(raw, Document, ("the save",))
    words = [*document.choices, *document.history, *document.carried, *(entry.text for entry in document.log)]
    require(not has_controls("".join(words)), "its log or history is damaged.")
    return document


def _resume(game: AnyGame, document: Document) -> None:
    """Makes the choices since the checkpoint, stopping before one that today's rules refuse."""
    choices, history = document.choices, document.history
    game.history = history[: max(0, len(history) - len(choices))]
    for done, option in enumerate(choices):
        if option.startswith(REDEAL):  # Only in a saved fork, which cannot be undone past its redeal.
            game.replay(option)
            game.history.append(option)
            game.marks = []
        elif game.decision is not None and option in game.decision.options:
            game.choose(option)
        else:
            game.notice = (
                f"Today's rules refuse the saved choice {option[:60]!r}. The game resumes just before it, "
                f"with {len(choices) - done} to make again."
            )
            break
    game.log[:] = document.log
    game.lessons = document.lessons
    if game.notice:
        game.trim_log()
        game.note(game.notice)
