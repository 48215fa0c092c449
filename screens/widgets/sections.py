"""The sections of a long sheet, each of which a function key brings to the top."""

from collections.abc import Iterable

from rich.text import Text

from screens.palette import GOLD
from screens.widgets.text import placed


def _key(number: int) -> str:
    """F1 is help."""
    return f"f{number + 2}"


def title(number: int, words: Text) -> Text:
    """The first line of a section."""
    return placed(words, f"press:{_key(number)}")


def contents(titles: Iterable[Text]) -> Text:
    """For the sheet's heading."""
    keyed = (title(at, Text.assemble((_key(at).upper(), GOLD), " ", words)) for at, words in enumerate(titles))
    return Text("  ").join(keyed)
