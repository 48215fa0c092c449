"""Finds all the mistakes in a folder of components at once."""

from collections.abc import Collection
from pathlib import Path
from typing import Any, NamedTuple

from rules.core import schema
from rules.core.components import build_box, file_fields, ordered_like, outdated, read_folder, shipped
from rules.core.errors import DataError
from rules.core.ruleset import Ruleset
from rules.core.setup import Setup, with_edition
from rules.core.trial import deal_checked


class Audit(NamedTuple):
    mistakes: list[str]
    complete: bool
    """False if some checks must wait until these mistakes are mended."""
    box: Any = None
    """Only if there are no mistakes."""
    edition: int = 1


def audit(rules: Ruleset[Any, Any], path: Path) -> Audit:
    mistakes: list[str] = []
    folder = read_folder(rules, path, mistakes)
    complete, originals, fields = not mistakes, shipped(rules, folder.edition), file_fields(rules)
    typed = {**originals, **{name: ordered_like(data, originals[name]) for name, data in folder.files.items()}}
    typed |= outdated(rules, folder.files)
    usable = dict(typed)
    for name in folder.files:
        if found := list(schema.misfits(typed[name], fields[name].type, (name,))):
            mistakes += found
            usable[name] = _patched(typed[name], originals[name], fields[name].type)
            complete = complete and usable[name].keys() == typed[name].keys()
    box = build_box(rules, usable)

    def known(group: str) -> Collection[object]:
        """An entry with a mistake in it still exists."""
        return dict.fromkeys([*getattr(box, group), *typed.get(f"{group.replace('_', '-')}.toml", ())])

    for name, field in fields.items():
        mistakes += schema.bad_refs(typed[name], field.type, (name,), known)
    try:
        mistakes.extend(rules.mistakes(box) if complete else ())
        if not mistakes:
            names = [f"Player {seat}" for seat in range(max(2, rules.seats[0]))]
            deal_checked(Setup(rules, names, with_edition(rules, {}, folder), folder.files), 0)
    except DataError as error:
        mistakes.append(str(error))
    except LookupError:  # A check has met an id that is already listed as wrong.
        if not mistakes:
            raise
        complete = False
    return Audit(list(dict.fromkeys(mistakes)), complete, None if mistakes else box, folder.edition)


def _patched(data: dict[str, Any], original: dict[str, Any], hint: Any) -> dict[str, Any]:
    """The file with the shipped entry, or none, in place of each faulty one, so that the other checks can run."""
    sound = {key: value for key, value in data.items() if not any(schema.misfits(original | {key: value}, hint, ()))}
    patched = {key: sound.get(key, original.get(key)) for key in data if key in sound or key in original}
    return original if any(schema.misfits(patched, hint, ())) else patched
