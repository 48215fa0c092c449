"""What the things in the box are called."""

from collections.abc import Iterable

from rules.core.english import listed
from rules.kreta.box.types import Box


def provinces(box: Box, names: Iterable[str]) -> str:
    return listed(box.provinces[name].name for name in names)


def path(box: Box, names: Iterable[str]) -> str:
    return " → ".join(box.provinces[name].name for name in names)
