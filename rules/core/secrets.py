"""Hiding and redealing face-down piles."""

from collections.abc import Iterable

from rules.core.chance import Chance

HIDDEN = "?"


def mask(*piles: list[str]) -> None:
    """Turns piles face down: their size still shows."""
    for pile in piles:
        pile[:] = [HIDDEN] * len(pile)


def redeal(piles: Iterable[list[str]], chance: Chance, unseen: Iterable[str] = ()) -> None:
    """Pools the piles, with any `unseen` cards out of play, and deals them again at the same sizes."""
    piles = list(piles)
    # Sorting first removes every trace of where the cards really were.
    pool = chance.shuffle(sorted([card for pile in piles for card in pile] + list(unseen)))
    start = 0
    for pile in piles:
        end = start + len(pile)
        pile[:] = pool[start:end]
        start = end
