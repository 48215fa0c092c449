"""One player's city: stocks, progress tracks, developments and dice."""

from collections.abc import Hashable, Iterator

from rich.text import Text

from rules.khora.box import names
from rules.khora.box.terms import COLOURS, TRACKS
from rules.khora.play import city
from rules.khora.state import Player
from rules.khora.words import phrases
from screens.khora import styles
from screens.khora.styles import KhoraPanel, KhoraScene
from screens.palette import FAINT, GOLD, GREEN, MUTED, badge
from screens.widgets.dice import die, small_die
from screens.widgets.text import fit, flow, placed, side_by_side
from screens.widgets.track import figure


class CityBoard(KhoraPanel):
    def heading(self, scene: KhoraScene) -> Text:
        name = scene.box.cities[scene.state.players[scene.seat].city].name
        return Text.assemble(badge(scene.seat, scene.view.names[scene.seat]), f" of {name}")

    def depends_on(self, scene: KhoraScene) -> Hashable:
        return scene.lit

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        player, preview = scene.state.players[scene.seat], scene.preview()
        acting = scene.view.decision is not None and scene.view.decision.seat == scene.seat
        after = preview.state.players[scene.seat] if preview is not None and acting else player
        tracks = list(_tracks(scene, player, after))
        lines = [*_stocks(scene, player, after, width), *side_by_side([tracks, _dice(scene, player)])]
        if max(line.cell_len for line in lines) > width:
            lines = [*_stocks(scene, player, after, width), *tracks]
        return [*lines, *_developments(scene, player, width)]


def _stocks(scene: KhoraScene, player: Player, after: Player, width: int) -> list[Text]:
    before = scene.before.players[scene.seat]
    items = []
    for what, label in (
        ("drachmas", "Drachmas"),
        ("philosophy", "Philosophy"),
        ("citizens", "Citizens"),
        ("troops", "Troops"),
    ):
        number = figure(getattr(player, what), getattr(before, what), getattr(after, what))
        items.append(
            placed(Text.assemble((f"{label} ", GOLD if what == "drachmas" else MUTED), number), f"stock:{what}")
        )
    tokens = []
    for colour in COLOURS:
        minors, majors = player.minors[colour], player.majors[colour]
        signs = (
            styles.MINOR * minors + styles.MAJOR * majors
            if minors + majors < 5
            else f"{minors}{styles.MINOR}{majors}{styles.MAJOR}"
        )
        tokens.append(Text(f"{colour[0].upper()} {signs or '-'}", styles.KNOWLEDGE[colour]))
    return flow([*items, placed(Text(" ").join(tokens), "stock:tokens")], width)


def _tracks(scene: KhoraScene, player: Player, after: Player) -> Iterator[Text]:
    for track in TRACKS:
        level, colour = getattr(player, track), styles.TRACKS[track]
        row = Text.assemble((f"{track.title():<9}", colour))
        for number in range(1, len(scene.box.tracks[track]) + 2):
            gained = level < number <= getattr(after, track)
            row.append(
                str(number) if number == level else "■" if number < level else "□" if gained else "·",
                f"bold reverse {colour}"
                if number == level
                else colour
                if number < level
                else GREEN
                if gained
                else FAINT,
            )
        price, upcoming = city.level_price(scene.box, player, track), scene.box.next_level(track, level)
        if upcoming is not None:
            row.append(" next ", MUTED).append_text(scene.tint(f"{price} D {names.gains(upcoming.reward)}"))
        yield placed(fit(row, 38), f"track:{track}")


def _dice(scene: KhoraScene, player: Player) -> list[Text]:
    """The dice, and beside them the tile on each."""
    decision, tiles = scene.view.decision, []
    placing = decision is not None and decision.kind == "assign" and decision.seat == scene.seat
    for at, face in enumerate(player.roll):
        label = styles.tile_label(player, at)
        if placing and at == len(player.tiles):
            label = Text(f"{scene.lit.choice.label if scene.lit and scene.lit.choice.key else ''}?", f"bold {GOLD}")
        tiles.append(Text.assemble(small_die(face, colour=False), label))
    return side_by_side([*(die(face, colour=scene.look.colour) for face in player.roll), tiles])


def _developments(scene: KhoraScene, player: Player, width: int) -> Iterator[Text]:
    for number, power in enumerate(scene.box.cities[player.city].developments, 1):
        text, unlocked = phrases.power_text(scene.box, power), number <= player.developments
        upcoming = number == player.developments + 1
        cost = Text("unlocked", GREEN) if unlocked else styles.cost(power)
        body = scene.tint(text) if unlocked or upcoming else Text(text, MUTED)
        row = Text.assemble(
            ("✓" if unlocked else "▸" if upcoming else " ", GREEN if unlocked else GOLD),
            (f"{number} ", MUTED),
            fit(cost, 11),
            body,
        )
        yield placed(fit(row, width), f"development:{player.city}:{number}")
