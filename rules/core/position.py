"""A state together with what is needed to read it."""

import sys
from collections.abc import Mapping, Sequence
from typing import Generic, TypeVar

from rules.core.decision import Decision

S = TypeVar("S")
"""A game's state."""
B = TypeVar("B")
"""A game's box of components."""


class Position(Generic[S, B]):
    """What a rule that only reads needs. Both `Play` and `PlayerView` are one."""

    __slots__ = ("box", "corrections", "names", "settings", "state")

    def __init__(self, state: S, box: B, names: Sequence[str], settings: Mapping[str, str]) -> None:
        self.state = state
        self.box = box
        self.names = names
        self.settings = settings
        self.corrections = sys.maxsize

    def corrected(self, release: int) -> bool:
        """False only while replaying steps that were played before that release's corrections to the rules."""
        return release <= self.corrections


class PlayerView(Position[S, B]):
    """The position as one seat, or an onlooker, may see it. All wording and drawing starts from this."""

    __slots__ = ("decision", "viewer")

    def __init__(self, position: Position[S, B], state: S, viewer: int | None, decision: Decision | None) -> None:
        super().__init__(state, position.box, position.names, position.settings)
        self.corrections = position.corrections
        self.viewer = viewer
        self.decision = decision
        """Without its options when they are another seat's secret."""
