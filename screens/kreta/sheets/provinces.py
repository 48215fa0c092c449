"""Every province in one table: who leads it, by how much, and whom an abbot keeps out."""

from rich.text import Text

from rules.kreta.box.ids import Place
from rules.kreta.box.types import FACE_UP
from rules.kreta.play.scoring import margin
from rules.kreta.play.sites import Sites
from rules.kreta.words import scorings
from screens.kreta import preview
from screens.kreta.sheets.heads import KretaPanel, aligned, heads
from screens.kreta.style import KretaScene
from screens.palette import FAINT, MUTED, PLAYER_COLOURS, PURPLE, RED, mark
from screens.widgets.text import placed


class Provinces(KretaPanel):
    TITLE = "Provinces"
    KEY = "k"

    def legend(self, scene: KretaScene) -> str:
        return "Influence, as the lit move would leave it" if scene.lit else "Influence"

    def draw(self, scene: KretaScene, width: int, height: int) -> list[Text]:
        titles = [Text(title, MUTED) for title in ("", "Points", "Scores", "Tile", "Lead", "Closed to")]
        head = [*titles[:4], *heads(scene, (width - 62) // len(scene.view.names)), *titles[4:]]
        rows = [head, *(_row(scene, name) for name in scene.box.provinces)]
        lines = aligned(rows)
        return lines if lines[0].cell_len <= width else aligned([[*row[:3], *row[4:]] for row in rows], 1)


def _row(scene: KretaScene, name: str) -> list[Text]:
    view, box = preview.shown(scene), scene.box
    count, tile = scorings.standing(view, name), view.state.tiles.get(name)
    due = [when for when, card in enumerate(scene.state.row[:FACE_UP]) if name in box.forts[card]]
    scores = {(): Text(), (0,): Text("next", RED), (1,): Text("then", PURPLE), (0, 1): Text("both", RED)}[*due,]
    influence = [
        Text(str(own), PLAYER_COLOURS[seat]) if own else Text("·", FAINT) for seat, own in enumerate(count.influence)
    ]
    lead = Text()
    if count.ranking and (by := margin(count.influence, count.ranking[0])):
        lead = Text.assemble(mark(count.ranking[0]), f" by {by}")
    elif count.ranking:
        lead = Text.assemble(
            *(mark(seat) for seat, own in enumerate(count.influence) if own == max(count.influence)), " tie"
        )
    outside = [seat for seat, player in enumerate(view.state.players) if player.abbot != name]
    closed = Text(" ").join(map(mark, outside)) if len(outside) < len(view.names) else Text()
    closed = Text("all: full") if name in Sites(view, scene.seat).full else closed
    crop = Text(box.crops[tile].name) if tile else Text("·", FAINT)
    return [
        placed(box.provinces[name].name, Place.PROVINCE.of(name)),
        Text(str(count.points)),
        scores,
        crop,
        *influence,
        lead,
        closed,
    ]
