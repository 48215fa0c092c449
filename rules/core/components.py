"""Loads a game's box from its TOML files, with an owner's own files laid over them."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, cast

import msgspec

from rules.core import schema
from rules.core.errors import DataError, did_you_mean, quoted
from rules.core.position import B, S
from rules.core.ruleset import Ruleset
from rules.core.spelling import Spelling

Components: TypeAlias = Mapping[str, Any]
"""Parsed component files, by file name."""
LARGEST_FIGURE = 10_000
EDITION_FILE = "edition.toml"


class Component(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    """Base for everything read from a component file."""


class _Edition(Component, frozen=True):
    edition: int


class Folder(NamedTuple):
    """An owner's own components."""

    edition: int
    """The edition that they were written from."""
    files: Components


def shipped_files(rules: Ruleset[S, B], edition: int | None = None) -> list[Path]:
    """An edition's files, by default the newest's. An older one keeps only those that the next edition changed."""
    box = rules.folder / "box"
    older = reversed(range(edition or len(rules.editions), len(rules.editions)))
    folders = [box / "components", *(box / "editions" / str(number) for number in older)]
    paths = {path.name: path for folder in folders for path in folder.glob("*.toml") if path.name != EDITION_FILE}
    return [paths[name] for name in sorted(paths)]


@cache
def shipped(rules: Ruleset[S, B], edition: int) -> Components:
    return {path.name: tomllib.loads(path.read_text("utf-8")) for path in shipped_files(rules, edition)}


@cache
def _shipped_box(rules: Ruleset[S, B], edition: int) -> B:
    return build_box(rules, shipped(rules, edition))


def load_box(rules: Ruleset[S, B], custom: Components, edition: int | None = None) -> B:
    return checked_box(rules, custom, edition) if custom else _shipped_box(rules, edition or len(rules.editions))


def checked_box(rules: Ruleset[S, B], custom: Components, edition: int | None = None) -> B:
    files = dict(shipped(rules, edition or len(rules.editions)))
    for name, data in custom.items():
        _require_known(rules, name, files)
        schema.check_plain(data, (name,), LARGEST_FIGURE)
        files[name] = ordered_like(data, files[name])
    files |= outdated(rules, custom)
    box = build_box(rules, files)
    for name, field in file_fields(rules).items():
        schema.check_refs(files[name], field.type, (name,), lambda group: getattr(box, group))
    rules.check_box(box)
    return box


def outdated(rules: Ruleset[S, B], custom: Components) -> Components:
    """An empty file in place of each shipped one that pictures what the owner has changed."""
    pictures = rules.illustrations.items()
    return {name: {} for name, subjects in pictures if name not in custom and not custom.keys().isdisjoint(subjects)}


def read_folder(rules: Ruleset[S, B], folder: Path, mistakes: list[str] | None = None) -> Folder:
    """The files in a folder that differ from the shipped ones. Its `edition.toml` names the edition.

    Given a list of `mistakes`, it notes there each file that cannot be read, and goes on without it.
    """
    paths = _component_files(rules, folder)
    marker = paths.pop(EDITION_FILE, None)
    edition = _edition_named(rules, _read_file(marker)) if marker else _edition_fitted(rules, paths)
    return _read_as(rules, edition, paths, mistakes)


def _edition_fitted(rules: Ruleset[S, B], paths: Mapping[str, Path]) -> int:
    """The edition whose entries the files repeat most, and of those the newest that can be played with them."""
    if len(rules.editions) == 1:
        return 1

    def fit(edition: int) -> tuple[int, int, bool, int]:
        unread: list[str] = []
        files, originals = _read_as(rules, edition, paths, unread).files, shipped(rules, edition)
        strays = sum(data.get(key) != originals[name].get(key) for name, data in files.items() for key in data)
        try:
            checked_box(rules, files, edition)
        except (DataError, LookupError):
            return -len(unread), -strays, False, edition
        return -len(unread), -strays, True, edition

    return max(range(1, len(rules.editions) + 1), key=fit)


def _read_as(rules: Ruleset[S, B], edition: int, paths: Mapping[str, Path], mistakes: list[str] | None) -> Folder:
    originals, files = shipped(rules, edition), {}
    spelling = Spelling(originals)
    for name, path in paths.items():
        try:
            schema.check_plain(data := _read_file(path), (name,), LARGEST_FIGURE)
            _require_known(rules, name, originals)
            if not data and originals[name]:
                raise DataError(f"{name} has no entries. To play with the shipped ones, delete the file.")
            files[name] = spelling.mend(data, (name,))
        except DataError as error:
            if mistakes is None:
                raise
            mistakes.append(str(error))
    return Folder(edition, {name: data for name, data in files.items() if data != originals[name]})


def _require_known(rules: Ruleset[S, B], name: str, files: Components) -> None:
    if name not in files:
        raise DataError(f"{rules.title} has no component file {quoted(name)}. {did_you_mean(name, files)}")


def _component_files(rules: Ruleset[S, B], folder: Path) -> dict[str, Path]:
    try:
        entries = sorted(path for path in folder.expanduser().iterdir() if not path.name.startswith("."))
        paths = [path for path in entries if path.suffix.casefold() == ".toml" and path.is_file()]
    except OSError as error:
        raise DataError(f"Cannot read the folder {quoted(folder)}: {error.strerror}.") from None
    known = {EDITION_FILE, *file_fields(rules)}
    for path in entries:
        if path not in paths and (meant := _meant_name(path.name)) in known:
            raise DataError(f"{quoted(path.name)} would not be read. Call it {meant}, or move it out of the folder.")
    if not paths:
        raise DataError(f"The folder {quoted(folder)} has no .toml files in it.")
    named = {path.name.casefold(): path for path in paths}
    if len(named) < len(paths):
        raise DataError(f"The folder {quoted(folder)} has two files whose names differ only in letter case.")
    return named


def _edition_named(rules: Ruleset[S, B], data: dict[str, Any]) -> int:
    named = schema.read(Spelling({"edition": 1}).mend(data, (EDITION_FILE,)), _Edition, (EDITION_FILE,)).edition
    if not 1 <= named <= len(rules.editions):
        raise DataError(f"{EDITION_FILE}: this khora-tui has no edition {named} of {rules.title}.")
    return named


def _meant_name(name: str) -> str:
    """What a file was meant to be called, where an editor has added an ending of its own or left ours off."""
    return re.sub(r"(\.toml)?(\.(txt|text|rtf|tml))? *$", "", name.casefold(), count=1) + ".toml"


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


def file_fields(rules: Ruleset[S, B]) -> dict[str, msgspec.structs.FieldInfo]:
    fields = msgspec.structs.fields(cast(type[msgspec.Struct], rules.box_type))
    return {f"{field.name.replace('_', '-')}.toml": field for field in fields}


def build_box(rules: Ruleset[S, B], files: Components) -> B:
    fields = file_fields(rules).items()
    return rules.box_type(**{field.name: schema.read(files[name], field.type, (name,)) for name, field in fields})


def ordered_like(data: Any, model: Any) -> Any:
    """Puts keys in the shipped order, new ones last and sorted, so that a file's own order changes no deal."""
    if isinstance(data, list):
        models = model if isinstance(model, list) else []
        return [ordered_like(item, models[at] if at < len(models) else None) for at, item in enumerate(data)]
    if not isinstance(data, dict):
        return data
    known = model if isinstance(model, dict) else {}
    keys = [key for key in known if key in data] + sorted(data.keys() - known.keys())
    return {key: ordered_like(data[key], known.get(key)) for key in keys}
