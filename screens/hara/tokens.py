"""What stands or lies on the spaces, each as large as the others on its space allow."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from textual.geometry import Region

from rules.core.position import per_view
from rules.hara.box.terms import Role
from rules.hara.box.types import Monster, Rift
from rules.hara.play import targeting
from rules.hara.play.scenario import INDESTRUCTIBLE, scenario_of
from rules.hara.state import Figure, Player, PlayerView
from rules.hara.words import objective, plans
from screens.canvas.canvas import BOLD, Canvas, Piece
from screens.canvas.cells import Look
from screens.canvas.paint import GOLD, LIT, TEAL, WHITE, Paint, Span, mix, owner
from screens.canvas.sprites import PLAIN
from screens.canvas.words import bold, fitting, width_of
from screens.hara.style import (
    ART,
    BLOOD,
    BLOW,
    CORRUPTION,
    GOAL,
    HEART,
    MENACE,
    SHADOW,
    STEEL,
    SURE,
    VOID,
    HaraScene,
    figure_of,
    glow,
    hide_of,
    is_crowded,
    tick,
)
from screens.widgets.same import Same

_FRIEND = Paint("#0f4a4a", 6, 23, ground=True)
_YOURS = Paint("#fbf7ec", 15, 231)
_FAR = Paint("#a9a2ba", 7, 248)
_RANKS: dict[Role, int] = {
    "corrupted": 1,
    "rival": 1,
    "dark-rift": 3,
    "minion": 5,
    "companion": 6,
    "station": 7,
    "token": 8,
}
_OWN, _CARD, _OTHER_CHAMPION = 0, 2, 4


class Token(NamedTuple):
    sprite: str
    paint: Paint
    sign: Span
    """Stands for it in a cell or two."""
    figures: tuple[Span, ...] = ()
    """Beside it, from the top."""
    plate: Paint | None = None
    sure: str = ""
    """A tick, if the cards in hand can defeat it."""
    name: str = ""
    plain: str = "piece"
    """The sprite that stands in, for a component that has none."""
    tag: Paint | None = None
    """The ground of its figures."""
    label: str = ""
    """Written beside a thing that its picture would not explain."""
    pip: Paint | None = None
    """The ground of its sign, for a mere marker, which is no more than that on a shared space."""


Standing = tuple[int, str, Token]
"""Its rank on a crowded space, and its name as a piece."""


def _champion(scene: HaraScene, player: Player) -> Standing:
    """The one on show alone has a dark plate and a white tag, so that it is found at once."""
    (paint, mark), name, champion = owner(player.seat), scene.view.names[player.seat], player.champion or ""
    # Against the figure, a square mark would pass for one of its pixels.
    figures: tuple[Span, ...] = (paint(f" {mark}", True), WHITE(f"♥{player.health}", True))
    token = Token(champion, paint, paint(mark, True), figures, name=name, plain="champion")
    if player.seat != scene.seat:
        if scenario_of(scene.state).side_names and player.side != scene.state.players[scene.seat].side:
            alone = len(scene.state.team(player.side)) == 1
            figures = (bold("foe"), figures[1], bold(mark)) if alone else figures
            token = token._replace(figures=figures, tag=BLOOD)
        return _OTHER_CHAMPION, player.id, token
    figures = (bold("you"), figures[1], bold(mark)) if scene.seat in (scene.view.viewer, scene.reader) else figures
    return _OWN, player.id, token._replace(sign=bold(mark), figures=figures, plate=SHADOW, tag=_YOURS)


@lru_cache(256)
def _monster(name: str, card: Same[Monster], health: int, blow: int, ally: bool, sure: str) -> Token:
    figures = (WHITE(f"♥{health}", True), STEEL(f"{BLOW}{blow}"), GOLD("♛" * card.value.boss))
    hide = hide_of(card.value)
    return Token(figure_of(name), hide, hide("M"), figures, _FRIEND if ally else None, sure, card.value.name, PLAIN)


def card_token(scene: HaraScene, space: str) -> Token:
    view, name = scene.view, scene.state.cards[space]
    card = scene.box.cards.get(name)
    if isinstance(card, Monster):
        health, blow = targeting.health_left(view, space), targeting.attack_strength(view, space)
        sure = tick(scene.look) * plans.to_defeat(view, scene.seat, space).done
        return _monster(name, Same(card), health, blow, space in scene.state.allies, sure)
    if isinstance(card, Rift):
        paint = glow(card.colour)
        return Token("rift", paint, paint("◉"), (paint(f"+{card.passed}"),), name="Rift", label="Rift")
    now = objective.task(view, scene.seat)
    if now.token and space in now.spaces and name in scenario_of(scene.state).event_texts:
        return Token(now.token, GOLD, GOLD("!", True))
    return Token("event", GOLD, GOLD("?", True), (GOLD("?", True),), name="Event")


def figure_token(scene: HaraScene, figure: Figure) -> Token:
    view, piece = scene.view, scene.box.kinds[figure.kind]
    unhurt = scenario_of(scene.state).protection(view, None, figure) == INDESTRUCTIBLE
    health = HEART(f"♥{figure.health}" if figure.health and not unhurt else "", True)
    blow = STEEL(f"{BLOW}{targeting.attack_strength(view, figure)}" if piece.attack else "")
    if figure.owner is not None:
        paint, mark = owner(figure.owner)
        return Token(figure.kind, paint, paint(piece.sign, True), (health, paint(mark), blow), name=piece.name)
    if figure.role not in ("corrupted", "rival"):
        paint = TEAL if figure.role == "station" else CORRUPTION
        label = piece.name if figure.role in ("dark-rift", "token") else ""
        token = Token(figure.kind, paint, paint(piece.sign, True), (health, blow), name=piece.name, label=label)
        if figure.role != "token":
            return token
        return token._replace(pip=GOAL if figure.space in objective.task(view, scene.seat).spaces else CORRUPTION)
    friend = figure.side == scene.state.players[scene.seat].side
    figures = (bold(health.text), bold(blow.text), bold(f"×{figure.resilience}" if figure.resilience > 1 else ""))
    plate, tag = (_FRIEND, _FRIEND) if friend else (VOID, MENACE)
    paint = CORRUPTION if figure.role == "rival" else WHITE
    return Token(figure.kind, paint, bold(piece.sign), figures, plate, name=piece.name, plain="corrupted", tag=tag)


@per_view
def _kept(view: PlayerView, *shown_as: object) -> dict[str, list[Standing]]:
    return {}


def by_space(scene: HaraScene) -> Mapping[str, Sequence[Standing]]:
    """Kept while only the cursor moves."""
    kept = _kept(scene.view, scene.seat, scene.reader, scene.look)
    if not kept:
        kept |= _gather(scene)
    return kept


def _gather(scene: HaraScene) -> dict[str, list[Standing]]:
    state, found = scene.state, dict[str, list[Standing]]()
    for space in state.cards:
        found[space] = [(_CARD, f"card:{space}", card_token(scene, space))]
    for player in (each for each in state.players if each.champion):
        found.setdefault(player.space, []).append(_champion(scene, player))
    for figure in state.figures:
        found.setdefault(figure.space, []).append((_RANKS[figure.role], figure.id, figure_token(scene, figure)))
    if is_crowded(scene):
        _label_once(found, state.geography[state.players[scene.seat].space])
    return found


def _label_once(found: dict[str, list[Standing]], away: Mapping[str, int]) -> None:
    """The nearest of a kind that has a space to itself keeps its label, and so explains the others' picture."""
    seen = set()
    for space in sorted(found, key=lambda space: (len(found[space]) > 1, away[space], space)):
        for at, (rank, name, token) in enumerate(found[space]):
            if token.label in seen:
                found[space][at] = rank, name, token._replace(label="")
            elif token.label:
                seen.add(token.label)


def _is_narrow(standing: Standing) -> bool:
    """Whether it could spare a column for its neighbour's label."""
    token = standing[2]
    return not (token.sure or token.label) and all(len(figure.text) < 3 for figure in token.figures[:2])


def pips(standing: Sequence[Standing], core: Region) -> list[Standing]:
    """The markers that shrink to a corner, so that the one thing that they lie on keeps the whole hex."""
    if len(standing) == 1 or core.height > 3:
        return []
    rest = sorted(standing, key=itemgetter(0, 1))[1:]
    return rest if all(token.pip for _, _, token in rest) else []


def pieces(
    standing: Sequence[Standing], core: Region, look: Look, *, lit: bool, far: bool
) -> Iterator[tuple[str, Piece]]:
    """All on one space. Where that is `far` out of reach, the cards and markers fade as the ground does."""
    if len(standing) == 1 and not (lit or look.ascii):  # Most spaces, so it is kept short.
        (rank, name, token), inset = standing[0], core.width > 11
        picture = whole(token, core.width - 2 * inset, core.height, look.depth == "full")
        yield name, Piece(_faded(picture) if far and _is_scenery(rank, token) else picture, core.x + inset, core.y)
        return
    standing = sorted(standing, key=itemgetter(0, 1))
    markers = pips(standing, core)
    scenery = {name for rank, name, token in standing if far and _is_scenery(rank, token)}
    for name, piece in _shared([each for each in standing if each not in markers], core, look, lit=lit):
        yield name, piece._replace(picture=_faded(piece.picture)) if name in scenery else piece
    for _, name, token in markers:
        yield name, Piece(pip(token), core.x, core.bottom - 1)


def _is_scenery(rank: int, token: Token) -> bool:
    return rank in (_CARD, _RANKS["dark-rift"], _RANKS["token"]) and not token.sure


@lru_cache(256)
def _faded(picture: Canvas) -> Canvas:
    faded = picture.copy()
    faded.recolour(faded.region, lambda paint: mix(paint, SHADOW, 0.55))
    faded.text = [[each and (each[0], _FAR, each[2] & ~BOLD) for each in row] for row in faded.text]
    return faded


@lru_cache(8)
def pip(token: Token) -> Canvas:
    picture = Canvas(1, 1, token.pip)
    picture.write(0, 0, bold(token.sign.text[:1]))
    return picture


def _shared(standing: Sequence[Standing], core: Region, look: Look, *, lit: bool) -> Iterator[tuple[str, Piece]]:
    """One has the whole hex, two or three share it, and any more are only signs, or a count."""
    if look.ascii:
        standing = [(rank, name, token._replace(sprite="")) for rank, name, token in standing]
    tall = core.height > 2
    room = core.shrink((0, 1, 0, 1)) if core.width > 11 and len(standing) == 1 else core
    if lit and not tall:  # So small a hex leaves little of the cursor's rim in sight.
        glowing = (
            (rank, name, token._replace(paint=SHADOW, plate=LIT, tag=LIT) if rank else token)
            for rank, name, token in standing
        )
        standing = list(glowing)
    if len(standing) == 1:
        yield standing[0][1], Piece(whole(standing[0][2], *room.size, look.depth == "full"), room.x, room.y)
        return
    narrowest = 4 if tall else 3
    if len(standing) > 3 and not tall:  # So many signs would run together.
        chief = standing[: 2 if standing[1][0] == _RANKS["corrupted"] else 1]
        for at, (_, name, token) in enumerate(chief):
            yield name, Piece(_half(token, narrowest, 2, look.depth == "full"), room.x + at * narrowest, room.y)
        left = room.x + len(chief) * narrowest
        yield f"more:{core}", Piece(_count(len(standing) - len(chief), room.right - left), left, room.y)
        return
    shown = len(standing) if len(standing) * narrowest <= room.width else (room.width - 1 - tall) // narrowest
    while shown > 1 and (room.width - shown * narrowest) * room.height < len(standing) - shown:
        shown -= 1
    wide = min(8, room.width // shown) if shown == len(standing) else narrowest
    widths = [wide] * shown
    if shown == len(standing) and not tall:  # The spare column goes to whichever has a picture to show.
        needy = (at for at, (rank, _, token) in enumerate(standing) if token.label or rank == _OWN)
        widths[max(needy, default=-1)] += room.width - wide * shown
        if shown == 2 and len(standing[1][2].label) == widths[1] + 1 and _is_narrow(standing[0]):
            widths = [widths[0] - 1, widths[1] + 1]
    left = room.x + (room.width - sum(widths)) // 2 * (shown == len(standing))
    for (_, name, token), width in zip(standing, widths, strict=False):
        yield name, Piece(_half(token, width, room.height, look.depth == "full"), left, room.y)
        left += width
    cells = [(column, row) for column in range(left, room.right) for row in room.line_range]
    rest = standing[shown:]
    if len(rest) > len(cells):
        rest = [*rest[: len(cells) - 1], (0, f"more:{core}", Token("", WHITE, bold("+")))]
    for (_, name, token), cell in zip(rest, cells, strict=False):
        yield name, Piece(pip(token) if token.pip else _sign(token), *cell)


def _lettered(token: Token, width: int, height: int) -> Canvas:
    """Without half blocks a figure would be a blot, so it is a counter with a word on it."""
    picture = Canvas(width, height, token.tag or token.paint)
    kind = token.name.rpartition(" ")[2] * (token.plain == PLAIN)
    word = fitting(width, token.name, kind, token.sign.text)
    picture.write(0, (height - 1) // 2, word, width=width, align="centre")
    return picture


def sprite_of(token: Token, *, small: bool = False, tiny: bool = False, scale: int = 1) -> Canvas:
    if not token.sprite:
        return _lettered(token, *((4, 2) if small else (7, 3)))
    suffix = "-small" * small
    if tiny and f"{token.sprite}-tiny" in ART:
        return ART(f"{token.sprite}-tiny", token.paint)
    return ART(token.sprite + suffix, token.paint, scale=scale, plain=token.plain + suffix)


def _label(token: Token, figure: Span) -> tuple[Paint, Span]:
    """A figure's ground, and the figure as it is written there."""
    if token.sure and figure is token.figures[0]:
        return SURE, WHITE(figure.text + token.sure * (len(figure.text) < 3), True)
    return (token.tag, bold(figure.text)) if token.tag else (token.plate or SHADOW, figure)


def _labelled(token: Token, width: int, height: int) -> Canvas:
    """Its name beside its picture, or over the picture's foot if there is no room beside it."""
    picture = Canvas(width, height, token.plate)
    sprite = sprite_of(token, small=True, tiny=height < 3) if token.sprite else Canvas(0, 0)
    ink = bold if token.tag else token.paint
    lines = [ink(word) for word in token.label.split()[-2:]] + [ink(each.text) for each in token.figures if each.text]
    lines = lines[-height:]
    wide = max(map(width_of, lines))
    x = max(0, (width - sprite.width - wide) // 2)
    picture.put(sprite, x, (height - sprite.height) / 2)
    left = min(x + sprite.width, width - wide)
    for row, line in enumerate(lines, (height - len(lines) + (height < 3)) // 2):
        picture.chip(max(0, left), row, token.tag or SHADOW, fitting(width, line), pad=0)
    return picture


@lru_cache(256)
def whole(token: Token, width: int, height: int, shaded: bool) -> Canvas:
    """Unless the ground is finely `shaded`, its figures need a ground of their own."""
    # Only champions and the Corrupted may fill a hex from top to bottom, so that the rest keep clear of each other.
    small = height < (3 if token.plain in ("champion", "corrupted") or not token.sprite else 4)
    if token.label and height < 4:
        return _labelled(token, width, height)
    picture, sprite = Canvas(width, height, token.plate), sprite_of(token, small=small, tiny=height < 3)
    figures = [each for each in token.figures if each.text][: min(3, height)]
    beside = 3 if len(figures) > 1 else sum(map(width_of, figures))
    name = fitting(width, token.name, token.name.rpartition(" ")[2]) if height > 3 else ()
    inset = small and height == 3
    x = max(0, (width - sprite.width - beside - inset) // 2)
    y = (height - sprite.height - (height > 3)) // 2
    picture.put(sprite, x, y + inset / 2)
    x += inset
    for row, figure in enumerate(figures, y + (len(figures) == 1 and height > 2)):
        ground, said = _label(token, figure)
        text = said.text[:3].center(3 * bool(token.tag))
        if ground is SHADOW and shaded:
            picture.write(x + sprite.width, row, said)
        else:
            picture.chip(x + sprite.width, row, ground, said._replace(text=text), pad=0)
    picture.write(0, y + sprite.height, name, width=width, align="centre")
    return picture


@lru_cache(128)
def _half(token: Token, width: int, height: int, shaded: bool) -> Canvas:
    """A small figure over its Health and blow. In the smallest hexes, only those."""
    picture, figures = Canvas(width, height, token.plate), [each for each in token.figures[:2] if each.text]
    if token.tag is _YOURS and width < sum(map(width_of, figures)):
        # Its Health comes before its picture, or a neighbour's would be taken for it.
        picture.fill(0, 0, width, height, token.paint)
        picture.write(0, 1, token.sign, width=width, align="centre")
        picture.write(0, 0, figures[0], width=width, align="centre")
        picture.chip(0, height - 1, _YOURS, bold(figures[1].text.center(width)), pad=0)
        return picture
    if height < 3 and token.sprite and token.label:
        picture.put(sprite_of(token, small=True, tiny=True), 0, 0)
        for said in fitting(width, token.label.split()[-1]):
            ink = bold if token.tag else token.paint
            picture.chip(0, 1, token.tag or SHADOW, ink(said.text.center(width)), pad=0)
        return picture
    if height < 3 and (width < 4 or figures[1:]):
        shown = (
            figures if figures[1:] and token.plain != "corrupted" else list(dict.fromkeys((token.sign, *figures[:1])))
        )
        if token.tag or token.plate or not shaded:
            picture.fill(0, 0, width, height, token.tag or token.plate or SHADOW)
        for row, (ground, said) in enumerate(_label(token, figure) for figure in shown):
            if ground is SHADOW and shaded:
                picture.write(0, row, said, width=width, align="centre")
            else:
                picture.chip(0, row, ground, said._replace(text=said.text.center(width)), pad=0)
        return picture
    sprite, top = sprite_of(token, small=width < 7 or height < 4), max(0, height - 3) // 2
    picture.put(sprite, (width - sprite.width) // 2, top)
    labels = [_label(token, figure) for figure in figures]
    labels = [(SHADOW, token.paint(name)) for name in token.label.split()[-1:] if len(name) <= width] or labels
    labels = labels if sum(width_of(said) for _, said in labels) <= width else labels[:1]
    x = (width - sum(width_of(said) for _, said in labels)) // 2
    for ground, said in labels:
        x = picture.chip(x, top + sprite.height, ground, said, pad=0)
    return picture


@lru_cache(16)
def _count(others: int, width: int) -> Canvas:
    picture = Canvas(width, 2, SHADOW)
    # A bare digit would run on from the Health beside it.
    lines = (f"+{others}", "more") if width >= len("more") else ("+",)
    for row, line in enumerate(lines):
        picture.write(0, row, fitting(width, WHITE(line, not row)), width=width, align="centre")
    return picture


@lru_cache(64)
def _sign(token: Token) -> Canvas:
    picture = Canvas(1, 1, SURE if token.sure else token.tag or token.plate or SHADOW)
    sign = token.sign._replace(text=token.sign.text[:1])
    picture.write(0, 0, bold(sign.text) if token.tag else sign)
    return picture
