"""The map: where a player can go and what would hit them there, the objective, and the route under the cursor."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from textual.geometry import Region

from rules.core.decision import subject
from rules.hara.box.geography import TILE_OF, Geography
from rules.hara.box.terms import DOJO
from rules.hara.play.pieces import space_name
from rules.hara.words import objective, outlook, plans, reach
from screens.canvas.canvas import Canvas, Piece
from screens.canvas.paint import GOLD, INK, LIT, MUTED, WHITE, Paint, Span, mix, owner
from screens.canvas.words import Words, bold, fitting, width_of
from screens.hara import foes, offers, terrain, tokens
from screens.hara.layout import Layout
from screens.hara.style import ART, BLOOD, FLAG, GOAL, MENACE, SHADOW, STAIN, WARNING, HaraScene, is_crowded
from screens.widgets.same import Same

Spots = Mapping[str, tuple[Region, tuple[int, float]]]
"""Each space's whole cells, and the corner of its hex."""
_TEMPLE = Paint("#8f7a4e", 7, 137, ground=True)


class Marks(NamedTuple):
    """Which marks the map bears, for its key."""

    reach: bool
    threats: bool
    sure: bool
    unnamed: tokens.Token | None
    """A thing on a shared space that has no room for its whole label."""


@lru_cache(16)
def _spots(layout: Layout, geography: Same[Geography]) -> Spots:
    return {space: (layout.core(at), layout.grid.corner(at)) for at, space in geography.value.hexes.items()}


def spots(layout: Layout, geography: Geography) -> Spots:
    return _spots(layout, Same(geography))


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


@lru_cache(512)
def _tile(across: int, down: float, space: str, dusk: bool, lit: bool, bare: bool, shades: bool) -> Canvas:
    """One that is `bare` has no texture, which would show through what stands on it."""
    tile = TILE_OF.get(space, space)
    if space not in TILE_OF:
        return terrain.landmark(across, down, tile, dusk)
    if space == DOJO:
        return terrain.hexagon(across, down, _TEMPLE, "")
    ground, textured = terrain.ground_of(tile, dusk, "lit" if lit else "dim", shades), shades and down > 2 and not bare
    return terrain.hexagon(across, down, ground, f"{tile}-ground" * textured)


def is_dusk(scene: HaraScene) -> bool:
    return scene.state.round > 0 and not scene.state.round % 2


def tiles(scene: HaraScene, layout: Layout) -> Iterator[tuple[str, Piece]]:
    state, (across, down, *_), shades = scene.state, layout.grid, scene.look.depth == "full"
    dusk, taken = is_dusk(scene), tokens.by_space(scene)
    for space, (_, corner) in spots(layout, state.geography).items():
        if TILE_OF.get(space, space) != state.layout.missing:
            yield space, Piece(_tile(across, down, space, dusk, True, space in taken, shades), *corner)


@lru_cache(6)
def _ground(
    layout: Layout, geography: Same[Geography], missing: str | None, dusk: bool, lit: bool, shades: bool
) -> tuple[Canvas, Mapping[str, Canvas]]:
    """The sky with every space empty and equally lit, and each one's tile."""
    (left, top), (across, down, *_) = layout.field.offset, layout.grid
    picture, laid = terrain.sky(*layout.field.size, dusk).copy(), {}
    for space, (core, (x, y)) in _spots(layout, geography).items():
        if TILE_OF.get(space, space) != missing:
            laid[space] = _tile(across, down, space, dusk, lit, False, shades)
            picture.put(laid[space], x - left, y - top)
            picture.place(place_of(space), core.translate((-left, -top)))
    return picture, laid


def _draw_ground(canvas: Canvas, layout: Layout, scene: HaraScene, near: frozenset[str] | None) -> None:
    """Only the tiles that differ from the kept picture are laid again."""
    state, (across, down, *_), shades = scene.state, layout.grid, scene.look.depth == "full"
    dusk, taken, where = is_dusk(scene), tokens.by_space(scene), spots(layout, state.geography)
    picture, laid = _ground(layout, Same(state.geography), state.layout.missing, dusk, near is None, shades)
    canvas.put(picture, *layout.field.offset)
    for space in laid.keys() & {*taken, *(near or ())}:
        tile = _tile(across, down, space, dusk, near is None or space in near, space in taken, shades)
        if tile is not laid[space]:
            canvas.put(tile, *where[space][1])


def draw(canvas: Canvas, layout: Layout, scene: HaraScene) -> Marks:
    state, where = scene.state, spots(layout, scene.state.geography)
    near, standing = _in_reach(scene), tokens.by_space(scene)
    threats, goal = _threats(scene, near), objective.task(scene.view, scene.seat)
    _draw_ground(canvas, layout, scene, near)
    lit, player = offers.focus(scene), state.players[scene.seat]
    canvas.place("spot:dojo", where[DOJO][0])
    canvas.place("spot:you", where.get(player.space, where[DOJO])[0])
    route = _route(scene)
    # On a small map many rims would run together, so flags stand for them wherever one is sure to find room.
    pipped = {
        space
        for space in goal.spaces
        if any(token.pip is GOAL for _, _, token in tokens.pips(standing.get(space, ()), where[space][0]))
    }
    few = scene.roomy or len(goal.spaces) < 3
    rimmed = [space for space in goal.spaces if few or (len(standing.get(space, ())) > 1 and space not in pipped)]
    rims = dict.fromkeys(rimmed, GOAL) | ({player.space: WHITE} if player.champion else {}) | {lit: LIT}
    for space, paint in sorted(rims.items(), key=lambda pair: pair[0] == lit):
        if space in where and scene.look.colour:
            x, y = where[space][1]
            canvas.put(terrain.rim(layout.grid.across, layout.grid.down, paint), x - 1, y - 0.5)
    # In full colour most empty spaces are bare.
    bare = scene.look.depth == "full" and not state.layout.missing
    marked = {DOJO, *threats, *goal.spaces}
    fading = scene.look.depth == "full" and near is not None and len(near) > 1
    for space, (core, _) in where.items():
        if space in standing:
            far = fading and space != lit and space not in (near or ())
            canvas.pieces.update(tokens.pieces(standing[space], core, scene.look, lit=space == lit, far=far))
        elif space not in route and not (bare and space in TILE_OF and space not in marked):
            _draw_empty(canvas, scene, space, core, threats.get(space), near is not None and space in near)
    for offer in scene.offers:
        if digit := not offer.choice.on_map and offers.is_on_a_space(scene, offer) and scene.digit(offer):
            _pin(canvas, f"digit:{digit}", where[subject(offer.choice.place)][0], bold(digit), GOLD)
    for space in goal.spaces:
        if not (scene.look.colour and space in pipped):
            _pin(canvas, f"flag:{space}", where[space][0], bold(FLAG), GOAL, inside=space not in rimmed)
    if DOJO in standing:
        _pin(canvas, "dojo", where[DOJO][0], GOLD("⌂", True), BLOOD)
    _draw_route(canvas, scene, where, route, standing.keys())
    _draw_menaces(canvas, scene, where, {*standing, *route, DOJO})
    for space in _hinted(scene):
        _name(canvas, layout.field, space_name(scene.view, space), where[space][0], above=space in standing)
    if lit in where and not scene.look.painted:
        core = where[lit][0]
        for side, x, glyph in (("left", core.x - 1, "▸"), ("right", core.right, "◂")):
            canvas.piece(f"cursor:{side}", _badge(bold(glyph), LIT), max(0, x), core.y + (core.height - 1) // 2)
    sure = any(token.sure for each in standing.values() for _, _, token in each)
    shared = [token for each in standing.values() if each[1:] for _, _, token in each]
    markers = (token for token in shared if token.pip and layout.grid.down < 4)
    cramped = (token for token in shared if len(token.label) > len("Rift") and not (scene.look.ascii or scene.roomy))
    unnamed = next(markers, None) or next(cramped, None)
    return Marks(near is not None and len(near) > 1, not threats.keys() <= standing.keys(), sure, unnamed)


def _hinted(scene: HaraScene) -> list[str]:
    """The spaces that a hint names. Without one, the marks are those of the news."""
    if not scene.offers or scene.marked == {
        at for each in scene.news if each.seat != scene.reader for at in each.places
    }:
        return []
    return sorted(subject(place) for place in scene.marked if place.startswith("space:") and place != place_of(DOJO))


def _name(canvas: Canvas, field: Region, name: str, core: Region, *, above: bool) -> None:
    """Labels a space, from just outside it if something stands there."""
    y, arrow = core.bottom - 1, "▲"
    if above:
        y, arrow = (core.y - 1, "▼") if core.y > field.y else (core.bottom, "▲")
    label = _badge(bold(f"{arrow} {name} "), GOLD)
    x = core.x + core.width // 2
    if x + label.width > field.right:
        label = _badge(bold(f" {name} {arrow}"), GOLD)
        x -= label.width - 1
    canvas.piece(f"name:{name}", label, max(field.x, min(x, field.right - label.width)), y)


@lru_cache(16)
def _world_name(world: str, name: str, width: int) -> Words:
    ink = mix(terrain.ground_of(world, False, "lit", True), INK, 0.45)
    return fitting(width, ink(name), ink(name.split()[0]))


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
        if name := core.height > 2 and _world_name(space, world.name, core.width):
            canvas.write(core.x + (core.width - width_of(name)) // 2, core.bottom - 1 - (core.height < 4), name)
        return
    goal = objective.task(scene.view, scene.seat)
    if space == DOJO or (goal.token and space in goal.spaces):
        sprite = ART((DOJO if space == DOJO else goal.token) + "-small" * (core.height < 3))
        canvas.put(sprite, core.x + (core.width - sprite.width) // 2, core.y + (core.height - sprite.height) // 2)
        if space == DOJO:
            canvas.chip(core.x + (core.width - 4) // 2, core.bottom - 1, SHADOW, GOLD("Dojo", True), pad=0)
    if harm is not None:
        fatal = "→0♥" if is_crowded(scene) else "defeat"
        said = WHITE(fatal, True) if harm.defeated else WARNING(f"-{harm.damage}♥")
        canvas.chip(core.x + (core.width - width_of(said)) // 2, middle, BLOOD if harm.defeated else STAIN, said, pad=0)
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


def _pin(
    canvas: Canvas, name: str, core: Region, sign: Span, ground: Paint, *, tagged: bool = False, inside: bool = False
) -> None:
    """Sticks a sign in the first corner of a hex where it hides no text."""
    near = [each for each in canvas.pieces.values() if each.y in core.line_range and abs(each.x - core.x) <= core.width]
    # In the seam a digit would run on from the neighbour's figures.
    seam = core.x > 0 and not inside and not sign.text.isdigit()
    # In the smallest hexes the left corners are all figure, but a tag may have a blank, and the seam is often free.
    spare = [core.right - 3] * tagged + [core.x - 1] * seam if core.height < 3 else []
    for x in (*spare, core.x, core.right - 1, core.x + 1):
        for y in (core.y, core.bottom - 1):
            cells = ((picture, x - left, y - int(top)) for picture, left, top in near)
            glyphs = (
                picture.text[down][across] for picture, across, down in cells if picture.region.contains(across, down)
            )
            if all(glyph is None or glyph[0] == " " for glyph in glyphs):
                canvas.piece(name, _badge(sign, ground), x, y)
                return


def _centre(canvas: Canvas, name: str, core: Region, row: int, picture: Canvas) -> None:
    canvas.piece(name, picture, core.x + (core.width - picture.width) // 2, row)


def _draw_route(canvas: Canvas, scene: HaraScene, where: Spots, route: Sequence[str], taken: Collection[str]) -> None:
    """Numbered steps lead to where the champion would stand."""
    paint, mark = owner(scene.seat)
    for step, space in enumerate(route, 1):
        core, last = where[space][0], step == len(route)
        if space in taken:
            number = step % 10 if scene.roomy else "•"  # There a digit would run on from a creature's figures.
            _pin(canvas, f"route:{step}", core, bold(mark if last else number), paint)
        else:
            picture = _badge(bold(f"({mark})" if last else f" {step} "), paint)
            _centre(canvas, f"route:{step}", core, core.y + (core.height - 1) // 2, picture)


def _draw_menaces(canvas: Canvas, scene: HaraScene, where: Spots, taken: Collection[str]) -> None:
    """Names the space where each Corrupted is likeliest to stop, and marks everyone whom it may hit."""
    for intent in foes.intents(scene):
        if scene.roomy and intent.goes_to and intent.goes_to not in taken:
            core, name = where[intent.goes_to][0], scene.box.kinds[intent.foe].name
            for said in fitting(core.width - 1, bold(f"{name} next"), bold(f"{name}?")):
                _centre(canvas, f"trail:{intent.foe}", core, core.bottom - 1, _badge(said, MENACE))
        for seat in intent.victims:
            if f"warning:{seat}" not in canvas.pieces and (scene.roomy or seat == scene.seat):
                _pin(
                    canvas, f"warning:{seat}", where[scene.state.players[seat].space][0], bold("!"), MENACE, tagged=True
                )
