"""Each game's screen, imported only when it is wanted."""

from pkgutil import resolve_name
from typing import Any

from screens.table.screen import Driver, TableScreen

SCREENS = {
    "khora": "screens.khora.screen:KhoraScreen",
    "kreta": "screens.kreta.screen:KretaScreen",
    "tapestry": "screens.tapestry.screen:TapestryScreen",
    "hara": "screens.hara.screen:HaraScreen",
}


def screen_for(driver: Driver) -> TableScreen[Any, Any]:
    screen: TableScreen[Any, Any] = resolve_name(SCREENS[driver.game.rules.id])(driver)
    return screen
