"""The difference between two pieces of plain JSON, itself as plain JSON.

A table holds the differences of the keys, or the list items, that changed; the key `a/b` is short for a table
within a table. `[]` removes a key, `[value]` puts a list or a table in place, `[start, stop, items]` replaces a slice
of a list or a string, and any other value stands for itself.
"""

from collections.abc import Sequence
from typing import Any

_SHORT_TEXT = 24


def difference(source: Any, target: Any) -> Any:
    """What `patched` needs to turn `source` into `target`."""
    if isinstance(source, dict) and isinstance(target, dict):
        return _of_tables(source, target)
    if isinstance(source, list) and isinstance(target, list):
        return _of_lists(source, target)
    if isinstance(source, str) and isinstance(target, str) and len(target) > _SHORT_TEXT:
        return _slice(source, target)
    return _whole(target)


def _whole(value: Any) -> Any:
    return [value] if isinstance(value, dict | list) else value


def _of_tables(source: dict[str, Any], target: dict[str, Any]) -> Any:
    if list(source) != list(target) and [key for key in source | target if key in target] != list(target):
        return [target]  # Patching key by key would change their order.
    if "/" in "".join([*source, *target]):
        return [target]
    changed: dict[str, Any] = {key: [] for key in source if key not in target}
    for key, value in target.items():
        if key not in source:
            changed[key] = _whole(value)
        elif source[key] != value:
            changed[key] = difference(source[key], value)
    return _shortened(changed)


def _shortened(changed: dict[str, Any]) -> dict[str, Any]:
    short = {}
    for key, inner in changed.items():
        if isinstance(inner, dict) and len(inner) == 1:
            short.update({f"{key}/{rest}": deeper for rest, deeper in inner.items()})
        else:
            short[key] = inner
    return short


def _of_lists(source: list[Any], target: list[Any]) -> Any:
    if len(source) == len(target):
        changed = [at for at, item in enumerate(target) if source[at] != item]
        if len(changed) < 3 or isinstance(target[0], dict | list):
            return _shortened({str(at): difference(source[at], target[at]) for at in changed})
    return _slice(source, target)


def _slice(source: Sequence[Any], target: Sequence[Any]) -> Any:
    start, tail, shorter = 0, 0, min(len(source), len(target))
    while start < shorter and source[start] == target[start]:
        start += 1
    while start + tail < shorter and source[-1 - tail] == target[-1 - tail]:
        tail += 1
    return [start, len(source) - tail, target[start : len(target) - tail]]


def patched(source: Any, change: Any) -> Any:
    """A new value, which shares the unchanged parts of `source`."""
    if isinstance(change, list):
        return change[0] if len(change) == 1 else source[: change[0]] + change[2] + source[change[1] :]
    if not isinstance(change, dict):
        return change
    result = source.copy()
    for path, deepest in change.items():
        key, _, rest = path.partition("/")
        inner = {rest: deepest} if "/" in path else deepest
        if isinstance(source, list):
            result[int(key)] = patched(source[int(key)], inner)
        elif inner == []:
            del result[key]
        else:
            result[key] = patched(source.get(key), inner)
    return result
