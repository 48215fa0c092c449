"""Everyone's character cards, supply and tiles, what they could harvest, and where they are kept out."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from rules.core.secrets import HIDDEN
from rules.kreta.box import names
from rules.kreta.box.ids import Place
from rules.kreta.box.types import CHARACTERS
from rules.kreta.words import harvests, phrases, places
from screens.kreta import preview
from screens.kreta.sheets.heads import KretaPanel, aligned, heads
from screens.kreta.style import KretaScene, crop_sign
from screens.palette import FAINT, MUTED, PLAYER_COLOURS, badge, mark
from screens.widgets.text import placed, side_by_side, wrap

_TITLE = 13
"""A table's first column, and the gap before the next table."""


class Players(KretaPanel):
    TITLE = "Players"
    KEY = "c"

    def legend(self, scene: KretaScene) -> str:
        return "A mark: the player holds that card.  · played, or none"

    def draw(self, scene: KretaScene, width: int, height: int) -> list[Text]:
        seats, tables = len(scene.view.names), {"In hand": _cards, "In supply": _supply, "Tiles": _tiles}
        marks = heads(scene, 0)
        named = heads(scene, (width - 2 * (_TITLE + 3 * seats) - _TITLE) // seats - 1)
        blocks = [
            aligned([[Text(title, "bold"), *columns], *rows(scene)])
            for (title, rows), columns in zip(tables.items(), (named, marks, marks), strict=True)
        ]
        lines = (
            side_by_side(blocks, gap=4)
            if sum(block[0].cell_len + 4 for block in blocks) <= width + 4
            else [line for block in blocks for line in block]
        )
        for seat in sorted(range(seats), key=lambda seat: seat != scene.seat):
            lines += [Text()] if height > 20 else []
            lines += _outlook(scene, seat, width)
        return lines


def _cards(scene: KretaScene) -> Iterator[list[Text]]:
    players = scene.state.players
    for card in CHARACTERS:
        held = [Text("·", FAINT) if card in player.played else mark(seat) for seat, player in enumerate(players)]
        yield [placed(card.title(), Place.CHARACTER.of(card)), *held]


def _supply(scene: KretaScene) -> Iterator[list[Text]]:
    supplies = [phrases.supply(scene.box, player) for player in scene.state.players]
    for piece in supplies[0]:
        yield [Text("Abbot" if piece == "abbot" else f"{piece.title()}s"), *_counts([each[piece] for each in supplies])]


def _tiles(scene: KretaScene) -> Iterator[list[Text]]:
    for name, crop in scene.box.crops.items():
        sign = crop_sign(name)
        title = Text.assemble((sign.text, sign.paint.dark.hex if sign.paint else ""), f" {crop.name.capitalize()}")
        yield [title, *_counts([player.harvested.count(name) for player in scene.state.players])]


def _counts(amounts: Sequence[int]) -> list[Text]:
    return [Text(str(each), PLAYER_COLOURS[seat]) if each else Text("·", FAINT) for seat, each in enumerate(amounts)]


def _outlook(scene: KretaScene, seat: int, width: int) -> Iterator[Text]:
    view, box = preview.shown(scene), scene.box
    name = placed(badge(seat, view.names[seat]), Place.SUPPLY.of(seat))
    indent = max(badge(0, each).cell_len for each in view.names) + 2
    notes = {"Harvest": scene.tint(harvests.outlook(view, seat)), "Kept out of": Text(places.closed_to(view, seat))}
    for card in view.state.players[seat].private[:1]:
        notes["Private card"] = Text(
            "face down" if card == HIDDEN else f"{card} ({names.provinces(box, box.forts[card])})"
        )
    lines = [
        line
        for what, note in notes.items()
        for line in wrap(Text.assemble((f"{what}: ", MUTED), note), width - indent, 2)
    ]
    for row, line in enumerate(lines):
        yield Text.assemble(" " * indent if row else Text.assemble(name, " " * (indent - name.cell_len)), line)
