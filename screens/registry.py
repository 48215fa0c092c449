"""Each game's board, imported only when it is wanted."""

from pkgutil import resolve_name
from typing import Any

from screens.table.screen import Driver, TableScreen

BOARDS = {
    "khora": "screens.khora.board:KhoraBoard",
    "kreta": "screens.kreta.board:KretaBoard",
    "tapestry": "screens.tapestry.board:TapestryBoard",
    "hara": "screens.hara.board:HaraBoard",
}


def screen_for(driver: Driver) -> TableScreen[Any, Any]:
    return TableScreen(driver, resolve_name(BOARDS[driver.game.rules.id])())
