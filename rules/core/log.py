"""The record of what happened, as players read it."""

from msgspec import Struct


class Entry(Struct, frozen=True, omit_defaults=True):
    at: int
    """How many choices had been made."""
    text: str
    seat: int | None = None
    """Whose deed it is."""
    only: tuple[int, ...] | None = None
    """Who may read it; None is everyone."""
    heading: bool = False
    lasting: bool = False
    """An undo does not remove it."""

    def is_for(self, seat: int | None) -> bool:
        return self.only is None or seat in self.only
