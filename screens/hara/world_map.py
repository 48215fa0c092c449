"""The map: where a player can go and what would hit them there, the objective, and the route under the cursor."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from textual.geometry import Region

from rules.core.decision import subject
from rules.core.hexes import Hex
from rules.hara.box.geography import TILE_OF, Geography
from rules.hara.box.terms import DOJO
from rules.hara.words import objective, outlook, plans, reach
from screens.canvas.canvas import Canvas, Piece
from screens.canvas.paint import BLACK, GOLD, LIT, MUTED, WHITE, Paint, Span, mix, owner
from screens.canvas.words import bold, fitting, width_of
from screens.hara import foes, offers, terrain, tokens
from screens.hara.layout import Layout
from screens.hara.style import ART, BLOOD, CORRUPTION, FLAG, GOAL, SHADOW, STEEL, HaraScene

Spots = Mapping[str, tuple[Region, tuple[int, float]]]
"""Each space's whole cells, and the corner of its hex."""
_TEMPLE = Paint("#8f7a4e", 7, 137, ground=True)


@lru_cache(16)
def _spots(layout: Layout, hexes: tuple[tuple[Hex, str], ...]) -> Spots:
    return {space: (layout.core(at), layout.grid.corner(at)) for at, space in hexes}


def spots(layout: Layout, geography: Geography) -> Spots:
    return _spots(layout, tuple(geography.hexes.items()))


def place_of(space: str) -> str:
    return f"space:{space}" if space in TILE_OF else f"deck:{space}"


def _in_reach(scene: HaraScene) -> frozenset[str] | None:
    """None while nobody is choosing, when the whole map is bright."""
    view, state = scene.view, scene.state
    if scene.offers and plans.is_planning(view, scene.seat):
        return frozenset(state.geography.within(state.players[scene.seat].space, reach.stride(view, scene.seat)))
    return frozenset(subject(place) for place in scene.legal if place.startswith("space:")) or None


def _threats(scene: HaraScene, near: frozenset[str] | None) -> dict[str, outlook.Harm]:
    """Only where the player could stop this turn, and only what would get through."""
    decision, player = scene.view.decision, scene.state.players[scene.seat]
    if near is None or decision is None or scene.state.turn.seat != scene.seat:
        return {}
    if decision.kind != "act" and decision.about[:1] != (player.id,):
        return {}
    harms = ((space, outlook.threat_on(scene.view, scene.seat, space)) for space in near)
    return {space: harm for space, harm in harms if any(harm)}


def tiles(
    scene: HaraScene, layout: Layout, near: frozenset[str] | None = None, threats: Sequence[str] = ()
) -> Iterator[tuple[str, Piece]]:
    state, (across, down, *_), shades = scene.state, layout.grid, scene.look.depth == "full"
    dusk = state.round > 0 and not state.round % 2
    taken = {*state.cards, *(body.space for body in state.bodies())}
    for space, (_, corner) in spots(layout, state.geography).items():
        tile = TILE_OF.get(space, space)
        if tile == state.layout.missing:
            continue
        ground = terrain.ground_of(tile, dusk, "lit" if near is None or space in near else "dim", shades)
        if space not in TILE_OF:
            picture = terrain.landmark(across, down, tile, terrain.ground_of(tile, dusk, "lit", shades))
        elif space == DOJO:
            picture = terrain.hexagon(across, down, _TEMPLE, "", space in threats)
        else:
            decal = "" if space in taken or space in threats else f"{tile}-ground"
            picture = terrain.hexagon(across, down, ground, decal, space in threats)
        yield space, Piece(picture, *corner)


def draw(canvas: Canvas, layout: Layout, scene: HaraScene) -> None:
    state, where = scene.state, spots(layout, scene.state.geography)
    near, standing = _in_reach(scene), tokens.by_space(scene)
    threats, goal = _threats(scene, near), objective.task(scene.view, scene.seat)
    for space, piece in tiles(scene, layout, near, tuple(threats)):
        canvas.put(*piece)
        canvas.place(place_of(space), where[space][0])
    canvas.place("zone:map", where[DOJO][0])
    lit, player = offers.focus(scene), state.players[scene.seat]
    route = _route(scene)
    rims = dict.fromkeys(goal.spaces, GOAL) | ({player.space: WHITE} if player.champion else {}) | {lit: LIT}
    for space, paint in sorted(rims.items(), key=lambda pair: pair[0] == lit):
        if space in where:
            x, y = where[space][1]
            canvas.put(terrain.rim(layout.grid.across, layout.grid.down, paint), x - 1, y - 0.5)
    for space, (core, _) in where.items():
        if space in standing:
            canvas.pieces.update(tokens.pieces(standing[space], core, names=scene.roomy))
        elif space not in route:
            _draw_empty(canvas, scene, space, core, threats.get(space), near is not None and space in near)
    for space in goal.spaces:
        canvas.piece(f"flag:{space}", _badge(bold(FLAG), GOAL), where[space][0].x, where[space][0].y)
    _draw_route(canvas, scene, where, route, standing.keys())
    _draw_menaces(canvas, scene, where, standing.keys())
    for offer in scene.offers:
        if digit := not offer.choice.on_map and offers.is_on_a_space(scene, offer) and scene.digit(offer):
            core = where[offer.choice.place.removeprefix("space:")][0]
            canvas.piece(f"digit:{digit}", _badge(bold(digit), GOLD), core.x, core.bottom - 1)
    if lit in where and not scene.look.painted:
        core = where[lit][0]
        for side, x, glyph in (("left", core.x - 1, "▸"), ("right", core.right, "◂")):
            canvas.piece(f"cursor:{side}", _badge(bold(glyph), LIT), max(0, x), core.y + (core.height - 1) // 2)


def _draw_empty(
    canvas: Canvas, scene: HaraScene, space: str, core: Region, harm: outlook.Harm | None, near: bool
) -> None:
    state, middle = scene.state, core.y + (core.height - 1) // 2
    world = (
        next((each for name, each in scene.box.worlds.items() if name == space), None) if space not in TILE_OF else None
    )
    if TILE_OF.get(space, space) == state.layout.missing:
        canvas.write(core.x, middle, MUTED("gone" if world else ""), width=core.width, align="centre")
        return
    if world is not None:
        name = fitting(core.width, STEEL(world.name), STEEL(world.name.split()[0])) if core.height > 2 else ()
        if name:
            canvas.chip(core.x + (core.width - width_of(name)) // 2, core.bottom - 1, SHADOW, name, pad=0)
        return
    goal = objective.task(scene.view, scene.seat)
    if space == DOJO or (goal.token and space in goal.spaces):
        sprite = ART((DOJO if space == DOJO else goal.token) + "-small" * (core.height < 3))
        canvas.put(sprite, core.x + (core.width - sprite.width) // 2, core.y + (core.height - sprite.height) // 2)
        if space == DOJO:
            canvas.chip(core.x + (core.width - 4) // 2, core.bottom - 1, SHADOW, GOLD("Dojo", True), pad=0)
    if harm is not None:
        said = WHITE("defeat" if harm.defeated else f"-{harm.damage}♥", True)
        canvas.chip(core.x + (core.width - width_of(said)) // 2, middle, BLOOD, said, pad=0)
    elif space != DOJO and scene.look.depth != "full":
        canvas.write(core.x, middle, bold("○" if near else "·"), width=core.width, align="centre")
    if not scene.look.colour:
        canvas.outline(core._replace(width=core.width - 1), "/\\\\/ |")


@lru_cache(64)
def _badge(said: Span, ground: Paint) -> Canvas:
    picture = Canvas(width_of(said), 1, ground)
    picture.write(0, 0, said)
    return picture


def path(geography: Geography, stops: Sequence[str]) -> list[str]:
    """Every space on the way through some stops, without the first."""
    found = []
    for here, goal in pairwise(stops):
        while here != goal and (step := geography.towards(here, goal, 1)) != here:
            found.append(here := step)
    return found


def _route(scene: HaraScene) -> list[str]:
    stops = offers.stops(scene)
    return path(scene.state.geography, stops) if stops else []


def _draw_route(canvas: Canvas, scene: HaraScene, where: Spots, route: Sequence[str], taken: Collection[str]) -> None:
    """Footprints lead to a ghost of the champion."""
    paint, mark = owner(scene.seat)
    for at, space in enumerate(route):
        core, last = where[space][0], at == len(route) - 1
        said = bold(f"({mark})" if last else f" {at + 1} ")
        picture = _badge(said._replace(paint=BLACK), paint if last else mix(paint, WHITE, 0.4))
        if space in taken:
            canvas.piece(f"route:{at}", _badge(bold(mark if last else at + 1), paint), core.x, core.bottom - 1)
        else:
            canvas.piece(
                f"route:{at}", picture, core.x + (core.width - picture.width) // 2, core.y + (core.height - 1) // 2
            )


def _draw_menaces(canvas: Canvas, scene: HaraScene, where: Spots, taken: Collection[str]) -> None:
    """The way that each Corrupted is likeliest to come, and a mark on everyone whom it may hit."""
    for intent in foes.intents(scene):
        for at, space in enumerate(path(scene.state.geography, intent.way)):
            if space not in taken:
                core = where[space][0]
                trail = _badge(CORRUPTION("•••" if core.width > 9 else "••", True), SHADOW)
                canvas.piece(
                    f"trail:{intent.foe}:{at}", trail, core.x + (core.width - trail.width) // 2, core.bottom - 1
                )
        for seat in intent.victims:
            core = where[scene.state.players[seat].space][0]
            canvas.piece(f"warning:{seat}", _badge(bold("!"), CORRUPTION), core.right - 1, core.bottom - 1)
