"""Reads a game's own words in a component file whatever their letter case or spacing. Names and prose stay as typed."""

from collections.abc import Iterator
from typing import Any

from rules.core.errors import DataError, quoted
from rules.core.schema import Trail, where


def _plain(text: str) -> str:
    return " ".join(text.lower().split())


def _texts(data: object, field: str = "") -> Iterator[tuple[str | None, str]]:
    """Every string with the field that holds it, which is None for a key."""
    if isinstance(data, str):
        yield field, data
    elif isinstance(data, list):
        for item in data:
            yield from _texts(item, field)
    elif isinstance(data, dict):
        for key, value in data.items():
            yield None, key
            yield from _texts(value, key)


class Spelling:
    def __init__(self, shipped: object) -> None:
        texts = list(_texts(shipped))
        self._as_shipped = {text for field, text in texts if field is None}
        prose = {field for field, text in texts if field is not None and text != _plain(text)}
        self._fields = {field for field, _ in texts} - prose
        self._words = {word for field, text in texts if field in self._fields for word in text.split()}

    def _word(self, text: str) -> str:
        plain = _plain(text)
        known = plain and all(word in self._words or word.isdigit() for word in plain.split())
        return plain if known and text not in self._as_shipped else text

    def mend(self, data: Any, trail: Trail, field: str = "") -> Any:
        if isinstance(data, str):
            return self._word(data) if field in self._fields else data
        if isinstance(data, list):
            return [self.mend(item, (*trail, at), field) for at, item in enumerate(data)]
        if not isinstance(data, dict):
            return data
        mended = {}
        for typed, value in data.items():
            if (key := self._word(typed)) in mended:
                raise DataError(f"{where(trail)}: {quoted(key)} is there twice, in different letter case or spacing.")
            mended[key] = self.mend(value, (*trail, key), key)
        return mended
