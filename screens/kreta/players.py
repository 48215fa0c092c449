"""Everyone's character cards, supply and tiles, as tables with a column for each player."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from rich.text import Text

from rules.core.secrets import HIDDEN
from rules.kreta.box.ids import Place
from rules.kreta.box.types import CHARACTERS
from rules.kreta.words import phrases
from screens.kreta.outlook import everyone
from screens.kreta.styles import KretaPanel, KretaScene, heads
from screens.palette import FAINT, MUTED, PLAYER_COLOURS, mark
from screens.widgets.text import fit, placed, side_by_side

Row: TypeAlias = tuple[Text, Sequence[Text]]

ROWS = 1 + len(CHARACTERS)
_PRIVATE = "Fort card"
_TITLE, _NARROWEST, _WIDEST = 10, 3, 10


def narrowest(seats: int) -> int:
    """Of one table."""
    return _TITLE + seats * _NARROWEST


class Players(KretaPanel):
    TITLE = "Players"
    KEY = "c"

    def legend(self, scene: KretaScene) -> str:
        return "· played" if self.area.width < 40 else "A mark: the player holds that card.  · played, or none"

    def draw(self, scene: KretaScene, width: int, height: int) -> list[Text]:
        seats = len(scene.view.names)
        tables = [("In hand", _cards(scene)), ("In supply", _supply(scene)), ("Tiles", _tiles(scene))]
        across = max(1, min(len(tables), width // narrowest(seats)))
        column = min(_WIDEST, (width // across - _TITLE) // seats)
        blocks = [
            [
                Text.assemble(fit(name, _TITLE), *(fit(cell, column) for cell in cells))
                for name, cells in [(Text(title, "bold"), heads(scene, column)), *table]
            ]
            for title, table in tables[:across]
        ]
        if across == 1 and any(player.private for player in scene.state.players):
            blocks[0].append(Text.assemble(fit(_PRIVATE, _TITLE), *(fit(cell, column) for cell in _private(scene))))
        lines = side_by_side(blocks, gap=0)
        return [*lines, Text(), *everyone(scene, width)] if self.zoomed(scene) else lines


def _cards(scene: KretaScene) -> Iterator[Row]:
    players = scene.state.players
    for card in CHARACTERS:
        held = [Text("·", FAINT) if card in player.played else mark(seat) for seat, player in enumerate(players)]
        yield placed(card.title(), Place.CHARACTER.of(card)), held


def _supply(scene: KretaScene) -> Iterator[Row]:
    supplies = [phrases.supply(scene.box, player) for player in scene.state.players]
    for piece in supplies[0]:
        yield Text(piece.title() if piece == "abbot" else f"{piece.title()}s"), _counts([*(s[piece] for s in supplies)])
    if any(player.private for player in scene.state.players):
        yield Text(_PRIVATE), _private(scene)


def _private(scene: KretaScene) -> list[Text]:
    cards = [player.private[0] if player.private else "" for player in scene.state.players]
    return [Text("▒▒", MUTED) if card == HIDDEN else placed(card, Place.CARD.of(card)) for card in cards]


def _tiles(scene: KretaScene) -> Iterator[Row]:
    for name, crop in scene.box.crops.items():
        yield Text(crop.name.capitalize()), _counts([player.harvested.count(name) for player in scene.state.players])


def _counts(amounts: Sequence[int]) -> list[Text]:
    return [Text(str(each), PLAYER_COLOURS[seat]) if each else Text("·", FAINT) for seat, each in enumerate(amounts)]
