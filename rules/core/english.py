"""Plurals, lists and sentences."""

from collections.abc import Iterable


def counted(amount: int, singular: str, plural: str = "") -> str:
    return f"{amount} {singular if abs(amount) == 1 else plural or singular + 's'}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = list(items) or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "!")) else ".")


def joined(*parts: object, by: str = ", ") -> str:
    """The parts that apply: `joined("2 coins", bonus and "a card")` leaves out any that is empty, 0 or False."""
    return by.join(str(part) for part in parts if part)
