"""What the things in the box are called."""

from collections.abc import Mapping

from rules.core.english import counted, listed

_COUNTABLE = ("dreamstone", "item", "activation", "bullet", "spore")


def title(id: str) -> str:
    return id.replace("-", " ").title()


def amount_of(what: str, amount: int) -> str:
    if what == "life":
        side = "Life" if amount > 0 else "Death"
        return f"{abs(amount)} {side}" if amount else "neutral"
    return counted(amount, title(what)) if what in _COUNTABLE else f"{amount} {title(what)}"


def amounts(stocks: Mapping[str, int]) -> str:
    return listed(amount_of(what, amount) for what, amount in stocks.items())


def amount(count: int, what: str) -> str:
    """So much of a change, whose sign is given elsewhere."""
    return amount_of(what, count)
