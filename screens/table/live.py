"""What the pacing, the hint and the menu need of the game that is being played."""

from collections.abc import Callable
from typing import Any, Protocol

from rules.bots.coach import Coach
from rules.core.hot_seat import HotSeat
from rules.registry import AnyGame
from saves.autosave import Autosave
from screens.table.overlay import Card
from screens.table.screen import TableScreen


class Live(Protocol):
    game: AnyGame
    hot_seat: HotSeat
    coach: Coach
    autosave: Autosave
    reasons: Card | None
    table: TableScreen[Any, Any]

    def attempt(self, change: Callable[[], object]) -> bool: ...

    def save(self) -> None: ...

    def carry_on(self) -> None: ...

    def end_early(self) -> None: ...

    def present(self) -> None: ...

    def show_position(self) -> None: ...
