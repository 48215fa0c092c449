"""The fields of a save, and reading them from untrusted text."""

from itertools import chain
from typing import Annotated, Any, TypeAlias

import msgspec

from rules.core import schema
from rules.core.errors import DataError, require
from rules.core.events import Event
from rules.core.game import Refused
from rules.core.players import Colour, Player, has_controls

FORMAT = 3
PAST_BEGINS = ',\n "past": ['
Step: TypeAlias = Annotated[int, msgspec.Meta(ge=0, le=10**9)]
Version: TypeAlias = Annotated[int, msgspec.Meta(ge=1, le=10**9)]
_ADDED_IN: dict[int, dict[str, Any]] = {
    2: {"edition": 1, "state_version": 1, "actors": "", "early": {}},
    3: {"id": "", "refused": []},
}
"""By format: the fields that it brought, as an older file would have had them."""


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
    """All but `past`, which is kept apart so that damage to it costs nothing else."""

    id: Annotated[str, msgspec.Meta(pattern="^[0-9a-f-]{0,64}\\Z")]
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
    refused: list[Refused]
    components: dict[str, dict[str, Any]]
    edition: Version
    state_version: Version
    actors: Annotated[str, msgspec.Meta(pattern="^[0-9]*\\Z")]
    """A digit for the seat that made each of the latest choices."""
    early: dict[int, list[str]]
    aids: dict[int, list[str]] = {}
    colours: list[Colour] = []
    head_starts: dict[int, int] = {}
    plans: dict[int, str] = {}
    ended_early: bool = False


def read_head(text: str) -> Head:
    return schema.read(_fields(text)[0], Head, ("the save",))


def read_document(text: str) -> tuple[Document, list[bytes]]:
    """The document, and the lines of its past."""
    raw, past = _fields(text)
    require(
        isinstance(raw, dict) and type(raw.get("format")) is int,
        "it is not a khora-tui save: its format is missing or not a whole number.",
    )
    if raw["format"] > FORMAT:
        raise NewerFormat(
            f"it has the newer format {raw['format']}, and this khora-tui reads {FORMAT}. Please upgrade."
        )
    require(raw["format"] >= 1, f"there is no format {raw['format']}.")
    for later in range(raw["format"] + 1, FORMAT + 1):
        raw |= _ADDED_IN[later]
    document = schema.read(raw, Document, ("the save",))
    words = [*document.choices, *document.history, *document.carried, *chain(*document.early.values())]
    words += [*chain(*document.aids.values()), *document.plans.values()]
    words += [event.text + event.source for event in document.log]
    words += [place for event in document.log for place in event.places]
    words += [str(fact) for event in document.log for fact in event.facts]
    words += [change.what for event in document.log for change in event.changes]
    require(not has_controls("".join(words)), "its log or history is damaged.")
    return document, past


def _fields(text: str) -> tuple[Any, list[bytes]]:
    try:
        return _decoded(text)
    except DataError:
        before, found, after = text.partition(PAST_BEGINS)
        if not found:
            raise
    # The past comes last, a step to a line, so what is sound in it can still be told from what is not.
    lines = (line.strip().removesuffix(",") for line in after.splitlines())
    return _decoded(before + "}")[0], [_salvaged(line) for line in lines if line not in ("", "]", "}")]


def _decoded(text: str) -> tuple[Any, list[bytes]]:
    try:
        fields = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
        past = bytes(fields.pop("past", msgspec.Raw(b"[]")))
        steps = msgspec.json.decode(past, type=list[msgspec.Raw]) if past.startswith(b"[") else [msgspec.Raw(past)]
        return {name: msgspec.json.decode(value) for name, value in fields.items()}, [*map(bytes, steps)]
    except msgspec.ValidationError:
        return None, []
    except msgspec.DecodeError as error:
        raise DataError("it is empty." if not text.strip() else f"it is damaged or not JSON ({error}).") from None
    except RecursionError:
        raise DataError(f"it is nested more than {schema.MAX_DEPTH} levels deep.") from None


def _salvaged(line: str) -> bytes:
    """A line that is not JSON is kept as a string."""
    try:
        return msgspec.json.encode(msgspec.json.decode(line))
    except (msgspec.DecodeError, RecursionError):
        return msgspec.json.encode(line)
