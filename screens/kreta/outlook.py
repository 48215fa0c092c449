"""What a player has left, could harvest and is kept out of. With room, every player's."""

from rich.text import Text

from rules.core.english import joined
from rules.core.secrets import HIDDEN
from rules.kreta.box import names
from rules.kreta.box.ids import Place
from rules.kreta.state import PlayerView
from rules.kreta.words import harvests, phrases, places
from screens.kreta import preview
from screens.kreta.styles import KretaPanel, KretaScene
from screens.palette import MUTED, badge
from screens.widgets.text import fit, placed, wrap

_LONGEST_NAME = 12


class Outlook(KretaPanel):
    def draw(self, scene: KretaScene, width: int, height: int) -> list[Text]:
        if self.zoomed(scene):
            return everyone(scene, width)
        own = _block(scene, scene.seat, width, height)
        rivals = [seat for seat in range(len(scene.view.names)) if seat != scene.seat]
        if height < len(own) + len(rivals):
            return own
        told = (Text.assemble(_name(scene, seat), _harvest(scene, preview.shown(scene), seat)) for seat in rivals)
        return own + [fit(line, width) for line in told]


def everyone(scene: KretaScene, width: int) -> list[Text]:
    return [line for seat in range(len(scene.view.names)) for line in _block(scene, seat, width, 9)]


def _name(scene: KretaScene, seat: int) -> Text:
    width = min(_LONGEST_NAME, max(badge(0, name).cell_len for name in scene.view.names))
    return Text.assemble(" ", placed(fit(badge(seat, scene.view.names[seat]), width), Place.SUPPLY.of(seat)), "  ")


def _block(scene: KretaScene, seat: int, width: int, height: int) -> list[Text]:
    """The supply goes last, being also in the players' table."""
    view, name = preview.shown(scene), _name(scene, seat)
    player, room = view.state.players[seat], width - name.cell_len
    closed = places.closed_to(view, seat)
    if len(closed) + len("Kept out of: ") > room:
        closed = places.closed_to(view, seat, briefly=True)
    stock = _noted("Supply", phrases.stock(view.box, player))
    tiles = _noted("  Tiles", joined(*phrases.tiles(view.box, player)) or "none")
    notes = [
        _noted("Private card", f"{card} ({names.provinces(view.box, view.box.forts[card])})")
        for card in player.private
        if card != HIDDEN
    ][:1]
    notes += [_harvest(scene, view, seat), _noted("Kept out of", closed)]
    lines = [line for note in notes for line in wrap(note, room, 2)]
    spellings: tuple[list[Text], ...] = (wrap(stock + tiles, room, 2), wrap(stock, room, 2), [])
    lines += next((each for each in spellings if len(lines) + len(each) <= height), [])
    return [Text.assemble(" " * name.cell_len if row else name, line) for row, line in enumerate(lines)]


def _harvest(scene: KretaScene, view: PlayerView, seat: int) -> Text:
    return _noted("Harvest", scene.tint(harvests.outlook(view, seat)))


def _noted(what: str, text: Text | str) -> Text:
    return Text.assemble((f"{what}: ", MUTED), text)
