"""Finds a win in one move, which a narrow search could pass over."""

from contextlib import suppress

from rules.bots.root import SearchRoot
from rules.core.errors import EndlessEffect
from rules.core.position import B, S

MAX_PARTS = 4
"""The decisions that one move may take: a card, a way to go, a target."""


def winning_option(root: SearchRoot[S, B]) -> str | None:
    """One that begins a sure win: the one that scores most, and then the quickest."""
    if not root.evaluator.may_end(root.fork(0).play, root.seat):
        return None
    wins = {option: win for option in root.decision.options if (win := _win(root, option))}
    return max(wins, key=wins.__getitem__, default=None)


def _win(root: SearchRoot[S, B], option: str) -> tuple[int, int] | None:
    """The score and the parts to spare, if rules of thumb finish the move with a win that owes nothing to chance."""
    fork, evaluator = root.fork(0, 2), root.evaluator
    with suppress(EndlessEffect):
        for spare in reversed(range(MAX_PARTS)):
            fork.choose(option)
            if fork.play.chance.used:
                break
            if (result := fork.result) is not None:
                return (result.scores[root.seat], spare) if result.share(root.seat) == 1 else None
            decision = fork.decision
            if not spare or decision is None or decision.seat != root.seat or evaluator.turn(fork.state) > root.turn:
                break
            option = evaluator.rank(fork.play, decision)[0]
    return None
