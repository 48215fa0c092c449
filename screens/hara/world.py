"""The seven tiles, and all that stands or lies on them."""

from collections import Counter
from collections.abc import Hashable, Iterable
from functools import cache

from rich.text import Text

from rules.core.hexes import Hex
from rules.hara.box.geography import TILE_OF
from rules.hara.box.terms import DOJO
from rules.hara.box.types import Box, Monster, Rift, WorldTile
from rules.hara.play import targeting
from rules.hara.state import Player, State
from rules.hara.words import outlook
from screens.hara.styles import ENERGY, GROUND, SYMBOLS, HaraScene, sign
from screens.palette import FAINT, GOLD, MUTED, PLAYER_COLOURS, PLAYER_MARKS
from screens.widgets.hexes import HexCell, Scale
from screens.widgets.hexmap import HexMap

_RING, _DOJO, _DECK = "#3a3e4a", "#6a5a38", "#1b1d24"
_HARM = "bold #ffffff on #b3261e"
_KEYWORD_SIGNS = {"armored": "a", "aggressive": "!", "dangerous": "d"}
_PIECES_FIRST = ("corrupted", "rival", "dark-rift", "companion", "minion", "station", "token")


def _mover(scene: HaraScene) -> Player | None:
    """The player whose own move is being chosen, on their own turn."""
    decision, state = scene.view.decision, scene.state
    if decision is None or decision.kind not in ("move", "transport") or decision.seat != state.turn.seat:
        return None
    player = state.players[decision.seat]
    return player if decision.about[0] == player.id and scene.legal else None


def _card(scene: HaraScene, space: str, width: int) -> Text:
    state = scene.state
    card = scene.box.cards.get(state.cards[space])
    if isinstance(card, Rift):
        letter = card.colour[0].upper() * (1 + card.major)
        return Text(f"({letter})", f"bold {ENERGY[card.colour]}")
    if not isinstance(card, Monster):
        return Text("?" if card is None else "Ev", f"bold {GOLD}")
    figures = f"{targeting.health_left(scene.view, space)}/{targeting.attack_strength(scene.view, space)}"
    extras = (
        ("+" if space in state.allies else "")
        + "›" * card.range
        + "".join(map(_KEYWORD_SIGNS.__getitem__, card.keywords))
    )
    ink = ENERGY.get(next(iter(card.reward), ""), "") if card.deck == "dusk" else "#ffffff"
    text = Text(figures, f"bold {ink}" + " underline" * card.boss)
    return text.append(extras[: max(0, width - len(figures))], "not bold not underline #ffd0a0")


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
    LEGAL_EDGE = ""

    def hexes(self, scene: HaraScene) -> Iterable[Hex]:
        return scene.state.geography.hexes

    def depends_on(self, scene: HaraScene) -> Hashable:
        return _lit_space(scene)

    def lit_place(self, scene: HaraScene) -> str:
        return f"space:{_lit_space(scene)}"

    def cell(self, scene: HaraScene, at: Hex, scale: Scale) -> HexCell:
        state, space = scene.state, scene.state.geography.hexes[at]
        tile, lit = TILE_OF.get(space, space), space == _lit_space(scene)
        world = next((each for name, each in scene.box.worlds.items() if name == tile), None)
        if tile == state.layout.missing:
            return HexCell(f"deck:{tile}", [Text("gone", FAINT)] * (space == tile), _DECK)
        if world is not None and space == tile:
            return HexCell(f"deck:{tile}", _deck(world, scale.text_width), _DECK, lit=lit)
        place, picking = f"space:{space}", _is_picking(scene)
        offered = picking and place in scene.legal
        lines = _lines(scene, space, scale, offered)
        ground = GROUND[world.symbol] if world else _DOJO if space == DOJO else _RING
        shade = _shaded(ground, 1.35 if offered else 0.5 if picking else 1.0)
        return HexCell(place, lines, shade, GOLD if offered else "", lit=lit)


def _is_picking(scene: HaraScene) -> bool:
    """Whether the decision is about places on the map."""
    decision = scene.view.decision
    return decision is not None and decision.kind != "act" and any(each.startswith("space:") for each in scene.legal)


def _deck(world: WorldTile, width: int) -> list[Text]:
    name = world.name.removeprefix("The ")[:width].strip()
    colour = world.colour if len(world.colour) <= width else "grn"
    return [Text(name, f"bold {SYMBOLS[world.symbol]}"), Text(colour, ENERGY[world.colour])]


def _lines(scene: HaraScene, space: str, scale: Scale, offered: bool) -> list[Text]:
    state, width, pieces = scene.state, scale.text_width, _pieces(scene, space)
    if offered and (mover := _mover(scene)):
        damage, defeated = outlook.harm_on(scene.view, mover.seat, space)
        if damage or defeated:
            pieces.insert(len(pieces) * (len(pieces) < 3), Text("KO" if defeated else f"-{damage}", _HARM))
    lines = []
    if space in state.cards:
        card = scene.box.cards.get(state.cards[space])
        lines += [Text(card.name.split()[-1][:width], "#d8dae0")] if card and scale.rows > 2 else []
        lines.append(_card(scene, space, width))
    elif sum(piece.cell_len for piece in pieces) <= width * (scale.rows - 1):
        number = space[-1] if TILE_OF[space] != DOJO else ""
        lines.append(Text("Dojo", f"bold {GOLD}") if space == DOJO else Text(number, MUTED))
    return lines + _rows(pieces, width, scale.rows - len(lines))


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
