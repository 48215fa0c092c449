"""The map, and the Islanders' island."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from rich.text import Text
from textual.strip import Strip

from rules.core.decision import subject
from rules.core.english import counted
from rules.core.hexes import Hex, hex_at, hex_id
from rules.tapestry.box import ids
from rules.tapestry.box.geography import Sides, turned
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.box.types import Box
from rules.tapestry.play import territory
from rules.tapestry.play.territory import Land
from rules.tapestry.state import Item, State
from screens.palette import GOLD, PAPER, PLAYER_COLOURS, PLAYER_MARKS
from screens.tapestry import styles
from screens.tapestry.styles import TapestryScene
from screens.widgets.hexes import HexCell, Scale
from screens.widgets.hexmap import HexMap, close_up, draw_hexes

_OPEN = "#5d6678"
_NEIGHBOURHOOD = Scale(9, 4)


def terrain_cell(place: str, sides: Sides | None, inland: str = "", lines: Sequence[Text] = ()) -> HexCell:
    if sides is None:
        return HexCell(place, lines)
    halves = "".join(sides)
    core = styles.TERRAIN_INKS[inland[-1]] if inland else ""
    return HexCell(
        place,
        lines,
        core,
        terrain=tuple(styles.TERRAIN_INKS[each] for each in halves),
        letters=halves.lower().replace("w", "~"),
    )


def land_cell(scene: TapestryScene, land: Land, at: str, place: str) -> HexCell:
    """With the ghost of the tile being laid, if the cursor is here."""
    if (option := styles.lit_option(scene, "lay")) and scene.lit and scene.lit.choice.place == place:
        name, turn = styles.asked_about(scene), ids.read_way(option)[1]
        ghost = scene.box.territory_tiles[name]
        vp = Text(f"+{land.side_vp(at, name, turn)}", f"bold {PAPER} on {GOLD}")
        return terrain_cell(place, turned(ghost.sides, turn), ghost.inland, [vp])
    tile = land.tile(at)
    pieces = _items(territory.items(scene.state, at)) if land.name != "island" else Text()
    cell = terrain_cell(place, land.sides(at), tile.inland if tile else "", [pieces] * bool(pieces))
    if place not in scene.legal:
        return cell
    target = Text("◎", f"bold {GOLD} on {PAPER}" if tile else f"bold {GOLD}")
    return cell._replace(lines=[target + pieces], ground=cell.ground if tile else _OPEN)


def _items(items: Sequence[Item]) -> Text:
    """An outpost is its owner's mark. A cross goes before what is toppled, and a letter after any other piece."""
    line = Text()
    for item in items:
        sign = PLAYER_MARKS[item.owner]
        if item.toppled_by is not None:
            sign = f"✗{sign}"
        elif item.kind != "outpost":
            sign += item.kind[0] if item.kind in (*BUILDINGS, "token", "trader") else "L"
        line.append(sign, f"{PLAYER_COLOURS[item.owner]} on {PAPER}")
    return line


def _shown(scene: TapestryScene) -> tuple[Land, str]:
    decision = scene.view.decision
    if decision is not None and decision.kind == "island":
        return territory.island(scene.view, decision.seat), f"isle:{decision.seat}:"
    return territory.land(scene.view), "hex:"


def small_island(scene: TapestryScene) -> list[Strip]:
    land = territory.island(scene.view, scene.seat)
    hexes = scene.box.layouts["island"].hexes
    return draw_hexes(
        {hex_at(at): land_cell(scene, land, at, f"isle:{scene.seat}:{at}") for at in hexes}, Scale(5, 2), scene.look
    )


def hex_picture(scene: TapestryScene, *, roomy: bool) -> list[Strip]:
    """The highlighted hex, among its neighbours if there is room."""
    prefix, _, at = scene.place.rpartition(":")
    land = territory.land(scene.view) if prefix == "hex" else territory.island(scene.view, int(subject(prefix)))
    if not roomy:
        return close_up(land_cell(scene, land, at, scene.place), scene.look)
    near = [at, *scene.box.layouts[land.name].around[at]]
    cells = {hex_at(each): land_cell(scene, land, each, f"{prefix}:{each}")._replace(place="") for each in near}
    return draw_hexes(cells, _NEIGHBOURHOOD, scene.look)


def tile_picture(scene: TapestryScene, name: str) -> list[Strip]:
    tile = scene.box.territory_tiles[name]
    return close_up(terrain_cell("", turned(tile.sides), tile.inland), scene.look)


class World(HexMap[State, Box]):
    LEGAL_EDGE = ""

    def heading(self, scene: TapestryScene) -> Text:
        if _shown(scene)[0].name == "island":
            return Text("Your island")
        decision, dice = scene.view.decision, scene.state.dice
        if decision is not None and decision.kind == "die":
            red, black = (styles.brief(scene, dice[die]).plain for die in ("red", "black"))
            return Text.assemble(
                "Dice ", (f" {red} ", "bold #ffffff on #b03030"), " ", (f" {black} ", "bold #ffffff on #3a3a44")
            )
        left = scene.state.players[scene.seat].outposts
        return Text.assemble("Map", styles.aside(f"  ✗ toppled · {counted(left, 'outpost')} in supply"))

    def hexes(self, scene: TapestryScene) -> Iterable[Hex]:
        return map(hex_at, scene.box.layouts[_shown(scene)[0].name].hexes)

    def cell(self, scene: TapestryScene, at: Hex, scale: Scale) -> HexCell:
        land, prefix = _shown(scene)
        return land_cell(scene, land, hex_id(at), prefix + hex_id(at))

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Strip]:
        """The cursor's outline would hide the very sides that a ghost is there to show."""
        ghost = (
            scene.look.painted
            and styles.lit_option(scene, "lay")
            and scene.lit
            and scene.lit.choice.place == scene.place
        )
        return super().draw(replace(scene, place="") if ghost else scene, width, height)

    def depends_on(self, scene: TapestryScene) -> Hashable:
        return (scene.place, scene.lit) if scene.place.startswith(("hex:", "isle:")) else None
