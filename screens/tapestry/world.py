"""The map, the Islanders' island, and territory tiles."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rich.cells import cell_len
from rich.text import Text
from textual.strip import Strip

from rules.core.hexes import Hex, hex_at, hex_id
from rules.tapestry.box import ids, phrases
from rules.tapestry.box.geography import Sides, turned
from rules.tapestry.box.terms import BUILDINGS, TERRAINS
from rules.tapestry.box.types import Box
from rules.tapestry.play import territory
from rules.tapestry.play.territory import Land
from rules.tapestry.state import Item, State
from rules.tapestry.words import placements, places
from screens.palette import FAINT, GOLD, GREEN, INK, MUTED, PAPER, PLAYER_COLOURS, PLAYER_MARKS, PURPLE, tint
from screens.tapestry import styles
from screens.tapestry.styles import TapestryPanel, TapestryScene
from screens.widgets.hexes import HexCell, Scale
from screens.widgets.hexmap import CLOSE_UP, HexMap, draw_hexes
from screens.widgets.text import flow, placed, wrap

_EXPLORED, _CORE = "#394052", "#1e222b"
_PLACING = ("explore", "island")


def _with_terrain(cell: HexCell, sides: Sides) -> HexCell:
    halves = "".join(sides)
    inks = tuple(styles.TERRAIN_INKS[each] for each in halves)
    return cell._replace(
        terrain=inks,
        letters=halves.lower().replace("w", "~"),
        ground=_CORE if cell.ground in ("", _EXPLORED) else cell.ground,
    )


def _items(items: Sequence[Item]) -> Text:
    """An outpost is its owner's mark. A cross goes before what is toppled, and a letter after any other piece."""
    line = Text()
    for item in sorted(items, key=lambda item: item.toppled_by is not None):
        sign = PLAYER_MARKS[item.owner]
        if item.toppled_by is not None:
            sign = f"✗{sign}"
        elif item.kind != "outpost":
            sign += "b" if item.kind in BUILDINGS or item.kind not in ("token", "trader", "treasure") else "t"
        line.append(sign, f"bold {PLAYER_COLOURS[item.owner]}")
    return line


def _laying(scene: TapestryScene) -> tuple[str, str, int] | None:
    """The hex, the tile and its turn."""
    option = styles.lit_option(scene, "lay")
    return (ids.read_way(option)[0], styles.asked_about(scene), ids.read_way(option)[1]) if option else None


def land_cell(scene: TapestryScene, land: Land, at: str, place: str, *, terrain: bool) -> HexCell:
    """With the ghost of the tile being laid, and a tick on each neighbour that it matches."""
    laying, name = _laying(scene) if _shown(scene)[0].name == land.name else None, land.hex_name(at)
    if laying and laying[0] == at:
        vp = Text(f"{land.side_vp(*laying)} VP", f"bold {PAPER} on {GOLD}")
        ghost = HexCell(place, [vp, Text(name, f"bold {INK}")], edge="#ffffff", rank=9)
        return _with_terrain(ghost, turned(scene.box.territory_tiles[laying[1]].sides, laying[2]))
    if (sides := land.sides(at)) is None:
        label = Text(name, f"bold {GOLD}" if place in scene.legal else FAINT)
        return HexCell(place, [Text(), label] if terrain else [label])
    on_map = land.name != "island"
    pieces, holders = (
        (_items(territory.items(scene.state, at)), territory.controllers(scene.state, at)) if on_map else (Text(), [])
    )
    label = Text(name, f"bold {GOLD}" if place in scene.marked else INK)
    if laying and at in placements.matched(land, *laying):
        label = Text(f"✓{name}", f"bold {GREEN}")
    if not pieces and on_map and at == territory.centre(scene.view):
        pieces = Text("isle", MUTED)
    ink = PLAYER_COLOURS[holders[0]] if holders else ""
    cell = HexCell(place, [pieces, label] if pieces or terrain else [label], tint(ink) if ink else _EXPLORED, ink)
    return _with_terrain(cell, sides) if terrain else cell


def _shown(scene: TapestryScene) -> tuple[Land, str]:
    decision = scene.view.decision
    if decision is not None and decision.kind == "island":
        return territory.island(scene.view, decision.seat), f"isle:{decision.seat}:"
    return territory.land(scene.view), "hex:"


def small_island(scene: TapestryScene, seat: int) -> list[Strip]:
    land = territory.island(scene.view, seat)
    cells = {
        hex_at(at): land_cell(scene, land, at, ids.island_hex(seat, at), terrain=True)
        for at in scene.box.layouts["island"].hexes
    }
    return draw_hexes(cells, Scale(7, 2), scene.look)


def hex_picture(scene: TapestryScene) -> list[Strip]:
    if ids.kind(scene.place) == "hex":
        land, at = territory.land(scene.view), ids.read(scene.place)[1]
    else:
        seat, at = ids.read_island_hex(scene.place)
        land = territory.island(scene.view, seat)
    return draw_hexes({(0, 0): land_cell(scene, land, at, "", terrain=True)}, CLOSE_UP, scene.look)


def tile_picture(scene: TapestryScene, name: str, place: str = "") -> list[Strip]:
    tile = scene.box.territory_tiles[name]
    words = phrases.brief(scene.box, tile.benefit).removeprefix("1 ")
    lines = [scene.tint(words)] if len(words) <= CLOSE_UP.core[0] else [scene.tint(word) for word in words.split()]
    cell = HexCell(place, lines, edge=GOLD if place and place == scene.place else "")
    return draw_hexes({(0, 0): _with_terrain(cell, turned(tile.sides))}, CLOSE_UP, scene.look)


def _terrain_key(scene: TapestryScene) -> list[Text]:
    return [
        Text.assemble(
            ("■" if scene.look.painted else letter.lower().replace("w", "~"), styles.TERRAIN_INKS[letter]),
            (f" {word.removesuffix('land')}", MUTED),
        )
        for letter, word in TERRAINS.items()
    ]


class World(HexMap[State, Box]):
    TITLE = "Map"
    KEY = "a"

    def _placing(self, scene: TapestryScene) -> bool:
        return scene.view.decision is not None and scene.view.decision.kind in _PLACING

    def scales(self, scene: TapestryScene) -> Sequence[Scale]:
        """Terrain needs four rows to a hex, even if the map must then scroll."""
        terrain = self._placing(scene) or (self.zoomed(scene) and scene.roomy)
        return [scale for scale in self.SCALES if scale.rows > 2 or not terrain]

    def heading(self, scene: TapestryScene) -> Text | str:
        if _shown(scene)[0].name == "island":
            return styles.whose(scene, "island")
        return self._frontier_heading(scene) or self.TITLE

    def _frontier_heading(self, scene: TapestryScene) -> str:
        """A zoomed map leaves no rows beneath it, so the frontier goes here if it fits."""
        if not self.zoomed(scene) or self._placing(scene) or scene.state.phase != "play":
            return ""
        said = " ".join(places.frontier_lines(scene.view, scene.seat))
        return said if cell_len(said) <= self.area.width - 6 else ""

    def legend(self, scene: TapestryScene) -> Text | str:
        if self._placing(scene):
            return Text(" ").join(_terrain_key(scene))
        if self.zoomed(scene) and scene.roomy:
            return Text(" ").join([Text("▲ outpost ✗ toppled t token b building"), *_terrain_key(scene)])
        wide = self.area.width > 70
        return f"▲ outpost ✗▲ toppled ▲t token ▲b building{'; two pieces make a hex safe' if wide else ''}"

    def hexes(self, scene: TapestryScene) -> Iterable[Hex]:
        return map(hex_at, scene.box.layouts[_shown(scene)[0].name].hexes)

    def cell(self, scene: TapestryScene, at: Hex, scale: Scale) -> HexCell:
        land, prefix = _shown(scene)
        return land_cell(scene, land, hex_id(at), prefix + hex_id(at), terrain=scale.rows > 2)

    def beneath(self, scene: TapestryScene, width: int) -> list[Text]:
        if self._placing(scene) or scene.state.phase != "play" or self._frontier_heading(scene):
            return []
        return [line for text in places.frontier_lines(scene.view, scene.seat) for line in wrap(text, width, indent=2)]

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Strip | Text]:
        """The cursor's own shade would hide the very sides that a ghost is there to show."""
        ghost = scene.lit is not None and _laying(scene) and scene.lit.choice.place == scene.place
        return super().draw(replace(scene, place="") if ghost else scene, width, height)


class Supply(TapestryPanel):
    """A player's tiles, drawn."""

    TITLE = "Tiles"
    LIGHTS = False

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Strip | Text]:
        player, across = scene.state.players[scene.seat], max(1, width // 11)
        pictures = [tile_picture(scene, name, ids.make("tile", name)) for name in player.tiles]
        bands = (pictures[at : at + across] for at in range(0, len(pictures), across))
        lines: list[Strip | Text] = [Strip.join(row) for band in bands for row in zip(*band, strict=True)]
        for name in player.space_tiles:
            lines += [
                placed(each, ids.make("space", name))
                for each in wrap(Text(scene.box.space_tiles[name].name, PURPLE), width)
            ]
        return [*(lines or [styles.label("None")]), Text(), *flow(_terrain_key(scene), width)]
