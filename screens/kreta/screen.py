"""Kreta's screen: its panels and where they go."""

from collections.abc import Iterator, Sequence

from rich.text import Text
from textual.geometry import Region

from rules.kreta.box.ids import Place, split
from rules.kreta.box.types import Box
from rules.kreta.state import State
from rules.kreta.words import phrases
from screens.kreta import players, scorings, styles
from screens.kreta.island import Island
from screens.kreta.outlook import Outlook
from screens.kreta.styles import KretaScene
from screens.palette import MUTED
from screens.table.screen import TableScreen
from screens.widgets.layout import REST, Page, Pages, abreast, columns, dock, rows, stack
from screens.widgets.panel import Panel
from screens.widgets.text import wrap

_DOCK = 8
"""Rows: enough for six options, which is as many cards as can ever be played."""
_SMALLEST_MAP, _TABS = 14, 26
_SCORINGS = scorings.ROWS + 2


class KretaScreen(TableScreen[State, Box]):
    WORDS = styles.WORDS
    AREA = "outlook"
    SECRETS = "players"

    def compose_board(self) -> Iterator[Panel[State, Box]]:
        yield Island("island", framed=False)
        yield scorings.Scorings("scorings")
        yield players.Players("players")
        yield Outlook("outlook", framed=False)

    def arrange_board(self, area: Region, scene: KretaScene) -> Pages:
        return {"": _at_once(area, scene)} if scene.roomy else _in_tabs(area, scene)

    def front(self, scene: KretaScene) -> str:
        return "island"

    def picture(self, scene: KretaScene) -> Sequence[Text]:
        """Beneath a card's gist, its whole rule."""
        kind, name = split(scene.place)
        if kind != Place.CHARACTER or not scene.roomy or scene.place not in scene.legal:
            return ()
        return wrap(Text(phrases.character_text(scene.box, name), MUTED), self.detail.area.width - 2)


def _at_once(area: Region, scene: KretaScene) -> Page:
    seats, spare = len(scene.view.names), area.height - 38
    everyone = spare >= 8 and area.width >= 160
    island, middle, strip = rows(area, REST, _SCORINGS + (seats + 2 if everyone else 3), _DOCK + 1 + spare // 6)
    tables = max(1, min(3, (area.width - 2 - 3 * scorings.narrowest(seats)) // players.narrowest(seats)))
    left, right = columns(middle, REST, tables * players.narrowest(seats) + 2)
    return {
        "island": island,
        **stack(left, scorings=_SCORINGS, outlook=REST),
        "players": right,
        **abreast(strip, choices=9 * REST, detail=7 * REST, log=8 * REST),
    }


def _in_tabs(area: Region, scene: KretaScene) -> Pages:
    # Where the coach has taken rows, they come from the map while a card is picked, and else from the options.
    pointing = any(offer.choice.on_map for offer in scene.offers)
    board, strip = rows(area, REST, min(_DOCK, area.height - _SMALLEST_MAP) if pointing else _DOCK)
    # The map needs every row of the smallest screen, so the tabs lie on the last frame.
    shared = dock(strip) | {"tabs": Region(strip.right - _TABS - 2, strip.bottom - 1, _TABS, 1)}
    both = board.height >= _SMALLEST_MAP + _SCORINGS and board.width >= 2 * scorings.narrowest(len(scene.view.names))
    return {
        "Map": stack(board, island=REST, scorings=_SCORINGS if both else 0) | shared,
        "Scorings": {"scorings": board} | shared,
        "Players": stack(board, players=players.ROWS + 2, outlook=REST) | shared,
    }
