"""The seven tiles, and all that stands or lies on them."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from rich.text import Text

from rules.core.english import counted
from rules.core.hexes import Hex
from rules.hara.box.geography import TILE_OF
from rules.hara.box.terms import DOJO
from rules.hara.box.types import Box, Monster, Rift, WorldTile
from rules.hara.state import State
from rules.hara.words import nearby, outlook
from screens.hara.styles import ENERGY, GROUND, SYMBOLS, HaraScene, sign
from screens.palette import FAINT, GOLD, INK, MUTED, PLAYER_COLOURS, PLAYER_MARKS
from screens.widgets.hexes import HexCell, Scale
from screens.widgets.hexmap import HexMap
from screens.widgets.text import flow

_RING, _DOJO, _DECK = "#3a3e4a", "#6a5a38", "#1b1d24"
_HARM = "bold #ffffff on #b3261e"
_PIECES_FIRST = ("corrupted", "rival", "dark-rift", "companion", "minion", "station", "token")


def _cut(word: str, width: int) -> str:
    """A narrow hex has no cell to spare for the ellipsis."""
    return word[:width] if len(word) <= width or width < 6 else f"{word[: width - 1]}…"


def _card(scene: HaraScene, space: str, width: int) -> Text:
    """Its name, or as much of the last word of that as fits, in the colour of what it pays."""
    card = scene.box.cards.get(scene.state.cards[space])
    if isinstance(card, Rift):
        return Text("Rift", f"bold {ENERGY[card.colour]}")
    if not isinstance(card, Monster):
        return Text("Event" if width > 4 else "Evnt", f"bold {GOLD}")
    return Text(_cut(card.name.split()[-1], width), "bold underline #ffffff" if card.boss else "bold #ffffff")


def _pieces(scene: HaraScene, space: str) -> list[Text]:
    state = scene.state
    players = sorted(
        (each for each in state.players if each.space == space and each.champion), key=lambda p: p.seat != scene.seat
    )
    figures = sorted((each for each in state.figures if each.space == space), key=lambda f: _PIECES_FIRST.index(f.role))
    counts = Counter((each.kind, each.owner) for each in figures)
    signs = {(each.kind, each.owner): sign(scene, each) for each in figures}
    marks = [Text(PLAYER_MARKS[each.seat], f"bold {PLAYER_COLOURS[each.seat]} on {_DECK}") for each in players]
    return marks + [text.append(str(counts[key])) if counts[key] > 1 else text for key, text in signs.items()]


def _rows(pieces: list[Text], width: int, rows: int) -> list[Text]:
    """As many pieces as fit, with a + for the rest."""
    lines: list[list[Text]] = [[]]
    for piece in pieces:
        used = sum(each.cell_len for each in lines[-1])
        if used + piece.cell_len > width:
            if len(lines) == rows:
                if used == width:
                    lines[-1].pop()
                lines[-1].append(Text("+", "bold"))
                break
            lines.append([])
        lines[-1].append(piece)
    return [Text.assemble(*line) for line in lines]


class WorldMap(HexMap[State, Box]):
    TITLE = "Map"
    KEY = "a"
    LEGAL_EDGE = ""
    SCALES = (Scale(13, 6), Scale(12, 4), Scale(10, 4), Scale(9, 2), Scale(8, 2), Scale(7, 2), Scale(6, 2), Scale(5, 2))

    def hexes(self, scene: HaraScene) -> Iterable[Hex]:
        return scene.state.geography.hexes

    def lit_place(self, scene: HaraScene) -> str:
        return f"space:{_lit_space(scene)}"

    def beneath(self, scene: HaraScene, width: int) -> list[Text]:
        figures = {each.kind: each for each in scene.state.figures}.values()
        harm = [("-2", _HARM), *([(" damage, or ", MUTED), ("KO", _HARM), (" defeat,", MUTED)] if scene.roomy else [])]
        key = [
            Text.assemble(("╱╲", INK), (f" bright: {_reach(scene)}" if scene.roomy else " in reach", MUTED)),
            Text.assemble(*harm, (" if you stop", MUTED)),
            *(Text.assemble(sign(scene, each), (f" {scene.box.kinds[each.kind].name}", MUTED)) for each in figures),
        ]
        return flow(key, width)

    def cell(self, scene: HaraScene, at: Hex, scale: Scale) -> HexCell:
        state, space = scene.state, scene.state.geography.hexes[at]
        tile, lit = TILE_OF.get(space, space), space == _lit_space(scene)
        world = next((each for name, each in scene.box.worlds.items() if name == tile), None)
        if tile == state.layout.missing:
            return HexCell(f"deck:{tile}", [Text("gone" if space == tile else "", FAINT)], _DECK, FAINT)
        if world is not None and space == tile:
            return HexCell(f"deck:{tile}", _deck(world, scale.text_width), _DECK, FAINT, lit=lit)
        place, player = f"space:{space}", state.players[scene.seat]
        in_play = bool(state.round and player.champion)
        if picking := _is_picking(scene):
            near = place in scene.legal
        else:
            near = in_play and state.geography[player.space][space] <= nearby.stride(scene.view, scene.seat)
        harm = outlook.harm_on(scene.view, scene.seat, space) if in_play else outlook.Harm()
        ground = GROUND[world.symbol] if world else _DOJO if space == DOJO else _RING
        shade = _shaded(ground, 1.25 if near else 0.55 if in_play else 1.0)
        edge = (GOLD if picking else INK) if near else FAINT
        hatch = "░" if any(harm) and not scene.look.painted else " "
        return HexCell(place, _lines(scene, space, scale, harm), shade, edge, near, hatch=hatch, lit=lit)


def _reach(scene: HaraScene) -> str:
    if _is_picking(scene) or not scene.state.round or not scene.state.players[scene.seat].champion:
        return "in reach"
    steps = nearby.stride(scene.view, scene.seat)
    return f"within {counted(steps, 'step')}" if steps else "no move left"


def _is_picking(scene: HaraScene) -> bool:
    """Whether the decision is about places on the map."""
    decision = scene.view.decision
    return decision is not None and decision.kind != "act" and any(each.startswith("space:") for each in scene.legal)


def _deck(world: WorldTile, width: int) -> list[Text]:
    name = world.name.removeprefix("The ")
    name = name if len(name) <= width else _cut(name.split()[0], width)
    return [Text(name, f"bold {SYMBOLS[world.symbol]}"), Text("deck", FAINT)]


def _lines(scene: HaraScene, space: str, scale: Scale, harm: outlook.Harm) -> list[Text]:
    state, width, pieces = scene.state, scale.text_width, _pieces(scene, space)
    if any(harm):
        pieces.insert(min(len(pieces), 2), Text("KO" if harm.defeated else f"-{harm.damage}", _HARM))
    number = Text("" if TILE_OF[space] == DOJO else space[-1], MUTED)
    first = (
        _card(scene, space, width)
        if space in state.cards
        else Text("Dojo", f"bold {GOLD}")
        if space == DOJO
        else number
    )
    first.stylize("italic" if f"space:{space}" in scene.marked and first is not number else "")
    if first is number and sum(piece.cell_len for piece in pieces) > width * (scale.rows - 1):
        return _rows(pieces, width, scale.rows)
    if first is not number and number and sum(piece.cell_len for piece in pieces) + 2 <= width:
        pieces.insert(0, number + " " if pieces else number)
    return [first, *_rows(pieces, width, scale.rows - 1)]


@cache
def _shaded(colour: str, light: float) -> str:
    return "#" + "".join(f"{min(255, round(int(colour[at : at + 2], 16) * light)):02x}" for at in (1, 3, 5))


def _lit_space(scene: HaraScene) -> str:
    """The space of whatever is highlighted, if it is on the map."""
    kind, _, name = scene.place.partition(":")
    state = scene.state
    if kind in ("space", "deck"):
        return name
    if kind == "player":
        return state.players[int(name)].space
    figure = next((each for each in state.figures if kind == "figure" and each.id == name), None)
    return figure.space if figure else ""
