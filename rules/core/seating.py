"""Whose secrets a shared screen may show."""

from typing import Any

from rules.core.events import Event
from rules.core.game import Game


class Seating:
    def __init__(self, game: Game[Any, Any]) -> None:
        self.game = game
        self.holder: int | None = None
        """The human who last came through a handover, while nobody else has had the keyboard since."""

    @property
    def humans(self) -> list[int]:
        return [seat for seat, player in enumerate(self.game.players) if player.bot is None]

    @property
    def human_to_act(self) -> int | None:
        decision = self.game.decision
        return decision.seat if decision is not None and decision.seat in self.humans else None

    @property
    def viewer(self) -> int | None:
        if len(self.humans) == 1:
            return self.humans[0]
        return self.holder if self.holder == self.human_to_act else None

    def next_handover(self) -> int | None:
        """Call at each new decision. Gives the seat that must take the keyboard before it is shown."""
        seat = self.human_to_act
        if seat is None or seat == self.viewer:
            return None
        self.holder = None
        return seat if self.game.decision is not None and self.game.decision.secret else None

    def last_acted(self, seat: int | None) -> int:
        """How many choices had been made before a seat's latest one. What is logged later is news to it."""
        marks, made = self.game.marks, len(self.game.history)
        return next(
            (made - back for back, mark in enumerate(reversed(marks), 1) if mark.seat == seat), made - len(marks) - 1
        )

    def news(self, seat: int, viewer: int | None) -> list[Event]:
        since = self.last_acted(seat)
        return [entry for entry in self.game.log if entry.at > since and entry.is_for(viewer)]
