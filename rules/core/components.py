"""Loads a game's box from its TOML files, with an owner's own files laid over them."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, cast

import msgspec

from rules.core import schema
from rules.core.errors import DataError, did_you_mean, quoted
from rules.core.position import B, S
from rules.core.ruleset import Ruleset
from rules.core.spelling import Spelling

Components: TypeAlias = Mapping[str, Any]
"""Parsed component files, by file name."""
LARGEST_FIGURE = 10_000


class Component(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    """Base for everything read from a component file."""


def shipped_files(rules: Ruleset[S, B]) -> list[Path]:
    return sorted((rules.folder / "components").glob("*.toml"))


@cache
def _shipped(rules: Ruleset[S, B]) -> Components:
    return {path.name: tomllib.loads(path.read_text("utf-8")) for path in shipped_files(rules)}


@cache
def _shipped_box(rules: Ruleset[S, B]) -> B:
    return _build(rules, _shipped(rules))


def load_box(rules: Ruleset[S, B], custom: Components) -> B:
    return checked_box(rules, custom) if custom else _shipped_box(rules)


def checked_box(rules: Ruleset[S, B], custom: Components) -> B:
    files = dict(_shipped(rules))
    for name, data in custom.items():
        if name not in files:
            raise DataError(f"{rules.title} has no component file {quoted(name)}. {did_you_mean(name, files)}")
        schema.check_plain(data, (name,), LARGEST_FIGURE)
        files[name] = _ordered_like(data, files[name])
    box = _build(rules, files)
    for name, field in _file_fields(rules).items():
        schema.check_refs(files[name], field.type, (name,), lambda group: getattr(box, group))
    rules.check_box(box)
    return box


def read_folder(rules: Ruleset[S, B], folder: Path) -> Components:
    """The files in a folder that differ from the shipped ones."""
    try:
        paths = sorted(path for path in folder.expanduser().iterdir() if _is_component_file(path))
    except OSError as error:
        raise DataError(f"Cannot read the folder {quoted(folder)}: {error.strerror}.") from None
    if not paths:
        raise DataError(f"The folder {quoted(folder)} has no .toml files in it.")
    files = {path.name.casefold(): _read_file(path) for path in paths}
    if len(files) < len(paths):
        raise DataError(f"The folder {quoted(folder)} has two files whose names differ only in letter case.")
    spelling = Spelling(_shipped(rules))
    for name, data in files.items():
        schema.check_plain(data, (name,), LARGEST_FIGURE)
        if not data and _shipped(rules).get(name):
            raise DataError(f"{name} has no entries. To play with the shipped ones, delete the file.")
        files[name] = spelling.mend(data, (name,))
    return {name: data for name, data in files.items() if data != _shipped(rules).get(name)}


def _is_component_file(path: Path) -> bool:
    return path.suffix.casefold() == ".toml" and not path.name.startswith(".") and path.is_file()


def _read_file(path: Path) -> dict[str, Any]:
    name = schema.where((path.name,))
    try:
        if path.stat().st_size > schema.MAX_FILE_BYTES:
            raise DataError(f"{name} is larger than the limit of {schema.MAX_FILE_BYTES // 10**6} MB.")
        return tomllib.loads(path.read_text("utf-8-sig"))
    except OSError as error:
        raise DataError(f"Cannot read {name}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise DataError(f"{name} is not UTF-8 text. Save it again as UTF-8.") from None
    except RecursionError:
        raise DataError(f"{name} is nested more than {schema.MAX_DEPTH} levels deep.") from None
    except DataError:
        raise
    except ValueError as error:
        raise DataError(f"{name} is not valid TOML: {error}.") from None


def _file_fields(rules: Ruleset[S, B]) -> dict[str, msgspec.structs.FieldInfo]:
    fields = msgspec.structs.fields(cast(type[msgspec.Struct], rules.box_type))
    return {f"{field.name.replace('_', '-')}.toml": field for field in fields}


def _build(rules: Ruleset[S, B], files: Components) -> B:
    fields = _file_fields(rules).items()
    return rules.box_type(**{field.name: schema.read(files[name], field.type, (name,)) for name, field in fields})


def _ordered_like(data: Any, model: Any) -> Any:
    """Puts keys in the shipped order, new ones last and sorted, so that a file's own order changes no deal."""
    if isinstance(data, list):
        models = model if isinstance(model, list) else []
        return [_ordered_like(item, models[at] if at < len(models) else None) for at, item in enumerate(data)]
    if not isinstance(data, dict):
        return data
    known = model if isinstance(model, dict) else {}
    keys = [key for key in known if key in data] + sorted(data.keys() - known.keys())
    return {key: _ordered_like(data[key], known.get(key)) for key in keys}
