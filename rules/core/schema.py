"""Reads untrusted data into typed structs, and says exactly where it is wrong."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, TypeVar, Union, get_args, get_origin

import msgspec

from rules.core.errors import DataError, did_you_mean, quoted
from rules.core.players import has_controls

T = TypeVar("T")
Trail: TypeAlias = tuple[object, ...]
MAX_DEPTH = 40
MAX_FILE_BYTES = 20_000_000


class Ref(NamedTuple):
    """Marks an id: `Annotated[str, Ref("cards")]` must be in `box.cards`, which may be any collection."""

    to: str


Seat: TypeAlias = Annotated[int, Ref("seats")]
Count: TypeAlias = Annotated[int, msgspec.Meta(ge=0)]


def where(trail: Trail) -> str:
    """`cards.toml > bank > price`. Lists count from 1, as a reader would."""
    parts = (f"item {part + 1}" if isinstance(part, int) else quoted(part)[1:-1] for part in trail)
    return " > ".join(parts)


def read(raw: object, hint: type[T], trail: Trail) -> T:
    try:
        return msgspec.convert(raw, hint, str_keys=True)
    except msgspec.ValidationError as error:
        raise DataError(next(_explain(raw, hint, trail, error))) from None


def misfits(raw: object, hint: Any, trail: Trail) -> Iterator[str]:
    """Every reason for which `read` would refuse."""
    try:
        msgspec.convert(raw, hint, str_keys=True)
    except msgspec.ValidationError as error:
        yield from _explain(raw, hint, trail, error)


def check_plain(raw: object, trail: Trail, largest: int, depth: int = 0) -> None:
    """Refuses deep nesting, absurd numbers and text that a terminal would obey."""
    if depth > MAX_DEPTH:
        raise DataError(f"{where(trail[:3])}: nested more than {MAX_DEPTH} levels deep.")
    if isinstance(raw, str):
        if has_controls(raw.replace("\n", "")):
            raise DataError(f"{where(trail)}: the text has a control character in it.")
    elif isinstance(raw, int | float):
        if not abs(raw) <= largest:
            raise DataError(f"{where(trail)}: the number is beyond the limit of {largest:,}.")
    elif isinstance(raw, dict):
        for key, value in raw.items():
            check_plain(key, trail, largest, depth + 1)
            check_plain(value, (*trail, key), largest, depth + 1)
    elif isinstance(raw, list):
        for index, value in enumerate(raw):
            check_plain(value, (*trail, index), largest, depth + 1)


def check_refs(raw: object, hint: Any, trail: Trail, known: Callable[[str], Collection[object]]) -> None:
    """Checks every `Ref` in data that `read` has accepted."""
    for mistake in bad_refs(raw, hint, trail, known):
        raise DataError(mistake)


def bad_refs(raw: object, hint: Any, trail: Trail, known: Callable[[str], Collection[object]]) -> Iterator[str]:
    hint, refs = _narrow(raw, hint)
    for ref in refs:
        ids = known(ref.to)
        if raw not in ids and str(raw) not in map(str, ids):  # Keys arrive as text, whatever their type.
            group = ref.to.replace("_", " ")
            yield f"{where(trail)}: {quoted(raw)} is not one of the {group}. {did_you_mean(raw, ids)}"
    for key, value, inner in _children(raw, hint):
        yield from bad_refs(value, inner, trail if key is None else (*trail, key), known)


def check_complete(raw: object, hint: Any, trail: Trail) -> None:
    """Refuses a missing field even where it has a default, which would silently change a stored game."""
    hint, _ = _narrow(raw, hint)
    if _is_struct(hint) and isinstance(raw, dict) and not hint.__struct_config__.omit_defaults:
        for name in _fields(hint).keys() - raw.keys():
            raise DataError(f"{where(trail)}: the field {name!r} is missing.")
    for key, value, inner in _children(raw, hint):
        if isinstance(value, dict | list):
            check_complete(value, inner, (*trail, key))


def _is_struct(hint: Any) -> bool:
    return isinstance(hint, type) and issubclass(hint, msgspec.Struct)


@cache
def _fields(struct: type[msgspec.Struct]) -> Mapping[str, Any]:
    return {field.encode_name: field.type for field in msgspec.structs.fields(struct)}


def _members(hint: Any) -> tuple[Any, ...]:
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else ()


def _narrow(raw: object, hint: Any) -> tuple[Any, list[Ref]]:
    """Strips annotations, and picks the member of a union that this value is meant to be."""
    if get_origin(hint) is Annotated:
        inner, *notes = get_args(hint)
        inner, refs = _narrow(raw, inner)
        return inner, refs + [note for note in notes if isinstance(note, Ref)]
    for member in _members(hint):
        if _has_shape(raw, _narrow(raw, member)[0]):
            return _narrow(raw, member)
    return hint, []


def _has_shape(raw: object, hint: Any) -> bool:
    if _is_struct(hint):
        config = hint.__struct_config__
        if config.array_like:
            return isinstance(raw, list)
        return isinstance(raw, dict) and (config.tag is None or raw.get(config.tag_field) == config.tag)
    origin = get_origin(hint) or hint
    if origin is Literal:
        return type(raw) in map(type, get_args(hint))
    if isinstance(raw, list) and origin in (tuple, set, frozenset):
        return True
    return raw is None if origin is NoneType else isinstance(origin, type) and isinstance(raw, origin)


def _children(raw: object, hint: Any) -> Iterator[tuple[object, object, Any]]:
    """Each part's key, value and type. A table's keys are parts too, with None as their key."""
    args = get_args(hint)
    if _is_struct(hint):
        fields = _fields(hint)
        if isinstance(raw, dict):
            yield from ((name, value, fields[name]) for name, value in raw.items() if name in fields)
        elif isinstance(raw, list) and hint.__struct_config__.array_like:
            yield from zip(fields, raw, fields.values(), strict=False)
    elif isinstance(raw, dict) and len(args) == 2 and not _members(hint):
        for key, value in raw.items():
            yield None, key, args[0]
            yield key, value, args[1]
    elif isinstance(raw, list) and args and get_origin(hint) is not Literal and not _members(hint):
        fixed = get_origin(hint) is tuple and args[-1] is not Ellipsis
        yield from zip(range(len(raw)), raw, args if fixed else [args[0]] * len(raw), strict=False)


def _explain(raw: object, hint: Any, trail: Trail, error: msgspec.ValidationError) -> Iterator[str]:
    """Descends to each part at fault, since msgspec's own path leaves out the names of entries."""
    hint, _ = _narrow(raw, hint)
    faulty = set()
    for key, value, inner in _children(raw, hint):
        try:
            if key is None:
                msgspec.convert({value: 0}, dict[inner, int], str_keys=True)  # type: ignore[valid-type]
            else:
                msgspec.convert(value, inner, str_keys=True)
        except msgspec.ValidationError as deeper:
            faulty.add(key)
            yield from _explain(value, inner, trail if key is None else (*trail, key), deeper)
    strays = list(_strays(raw, hint))
    yield from (f"{where(trail)}: {stray}" for stray in strays)
    if not faulty and not strays:
        yield f"{where(trail)}: {_problem(raw, hint, error)}"


def _strays(raw: object, hint: Any) -> Iterator[str]:
    if isinstance(raw, dict) and _is_struct(hint) and (config := hint.__struct_config__).forbid_unknown_fields:
        for name in raw if config.tag in (None, raw.get(config.tag_field)) else ():
            if name not in _fields(hint) and name != config.tag_field:
                yield f"there is no field {quoted(name)}. {did_you_mean(name, _fields(hint))}"


def _problem(raw: object, hint: Any, error: msgspec.ValidationError) -> str:
    if get_origin(hint) is Literal:
        return f"{quoted(raw)} is not known. {did_you_mean(raw, get_args(hint))}"
    if isinstance(raw, dict):
        configs = [each.__struct_config__ for each in _members(hint) or (hint,) if _is_struct(each)]
        tags = [config.tag for config in configs if config.tag is not None]
        if tags and (tag := raw.get(configs[0].tag_field)) not in tags:
            if tag is None:
                return f"the field {configs[0].tag_field!r} is missing."
            return f"{configs[0].tag_field} = {quoted(tag)} is not known. {did_you_mean(tag, tags)}"
    text = re.sub(r" - at `.*", "", str(error), flags=re.DOTALL)
    text = re.sub(r"Object missing required field `(.*)`", r"the field '\1' is missing", text)
    for theirs, ours in (("int", "a whole number"), ("str", "text"), ("array", "a list"), ("object", "a table")):
        text = text.replace(f"`{theirs}`", ours)
    return f"{text[:1].lower()}{repr(text)[2:-1][:200]}." if has_controls(text) else f"{text[:1].lower()}{text[1:200]}."
