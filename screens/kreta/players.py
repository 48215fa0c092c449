"""Everyone's character cards, supply and tiles."""

from rich.text import Text
from textual.geometry import Size

from rules.core.secrets import HIDDEN
from rules.kreta.box.ids import Place
from rules.kreta.box.types import CHARACTERS
from rules.kreta.state import Player
from rules.kreta.words import phrases
from screens.kreta import styles
from screens.kreta.styles import KretaPanel, KretaScene
from screens.palette import FAINT, MUTED, PLAYER_COLOURS, badge
from screens.widgets.text import fit, placed

_ONE_LINE = 116
"""The width from which a player needs only one line."""
_NAME, _WITH_LABEL = 12, 47


def rows_needed(scene: KretaScene, width: int) -> int:
    return len(scene.state.players) * (1 if width >= _ONE_LINE else 2)


class Players(KretaPanel):
    def heading(self, scene: KretaScene) -> Text:
        return Text.assemble("Players", ("  played cards are struck out; Tab shows the map", f"not bold {MUTED}"))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return rows_needed(self.scene, width) if self.scene else 0

    def draw(self, scene: KretaScene, width: int, height: int) -> list[Text]:
        lines: list[Text] = []
        for seat, player in enumerate(scene.state.players):
            name = placed(fit(badge(seat, scene.view.names[seat]), _NAME), f"seat:{seat}")
            name.stylize("bold" if seat == scene.seat else "")
            cards = Text.assemble(" ", name, " ", _cards(scene, seat, player))
            if width >= _ONE_LINE:
                lines.append(Text.assemble(cards, "  ", _stock(scene, seat, width - cards.cell_len - 2)))
            else:
                lines += [cards, Text.assemble(" " * (_NAME + 2), _stock(scene, seat, width - _NAME - 2))]
                lines += [Text()] * (height >= 3 * len(scene.state.players))
        return lines


def _cards(scene: KretaScene, seat: int, player: Player) -> Text:
    cards = [
        Text(card if scene.look.painted else "─" * len(card), f"strike {MUTED}")
        if card in player.played
        else Text(card.title())
        for card in CHARACTERS
    ]
    if seat == scene.seat:
        cards = [placed(text, Place.CHARACTER.of(card)) for text, card in zip(cards, CHARACTERS, strict=True)]
    return Text(" ").join(cards)


def _stock(scene: KretaScene, seat: int, width: int) -> Text:
    box, player, signs = scene.box, scene.state.players[seat], styles.signs(scene.look)
    stock, place = Text(), Place.SUPPLY.of(seat)
    for card in player.private:
        stock += placed(Text("[▒▒]", MUTED), place) if card == HIDDEN else placed(f"[{card:>2}]", Place.CARD.of(card))
        stock.append(" ")
    owned = phrases.supply(box, Player())
    supply = Text(" ").join(
        Text.assemble((signs[what] * left, PLAYER_COLOURS[seat]), ("·" * (owned[what] - left), FAINT))
        for what, left in phrases.supply(box, player).items()
    )
    if width - stock.cell_len >= _WITH_LABEL:
        supply = Text.assemble(("supply ", MUTED), supply)
    tiles, room = phrases.tiles(box, player), width - stock.cell_len - supply.cell_len - 2
    # Shorter and shorter, down to the first two letters of each crop.
    spellings = (", ".join(tiles), *(" ".join(each.replace(" ", "")[:size] for each in tiles) for size in (4, 3)))
    held = next((each for each in spellings if len(each) <= room), spellings[-1])
    return fit(stock + placed(Text.assemble(supply, "  ", held), place), width)
