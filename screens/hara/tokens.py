"""What stands or lies on the spaces, each as large as the others on its space allow."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region

from rules.hara.box.terms import Role
from rules.hara.box.types import Monster, Rift
from rules.hara.play import targeting
from rules.hara.play.scenario import INDESTRUCTIBLE, scenario_of
from rules.hara.state import Figure, Player
from rules.hara.words import objective, plans
from screens.canvas.canvas import Canvas, Piece
from screens.canvas.paint import BLACK, GOLD, GREEN, PURPLE, TEAL, WHITE, Paint, Span, as_ground, mix, owner
from screens.canvas.words import bold, width_of
from screens.hara.style import (
    ART,
    BLOW,
    CORRUPTION,
    HEART,
    SHADOW,
    STEEL,
    SURE,
    VOID,
    HaraScene,
    figure_of,
    glow,
    hide_of,
)

_FRIEND = Paint("#0f4a4a", 6, 23, ground=True)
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
    sure: bool = False
    """The cards in hand can defeat it."""
    name: str = ""
    plain: str = "piece"


Standing = tuple[int, str, Token]
"""Its rank on a crowded space, and its name as a piece."""


def _champion(scene: HaraScene, player: Player) -> Standing:
    paint, mark = owner(player.seat)
    own = player.seat == scene.seat
    you = own and scene.seat in (scene.view.viewer, scene.reader)
    figures = (bold("you" if you else mark), bold(f"♥{player.health}"), bold(mark if you else ""))
    name = scene.view.names[player.seat]
    token = Token(player.champion or "", BLACK, bold(mark), figures, paint, name=name, plain="champion")
    return _OWN if own else _OTHER_CHAMPION, player.id, token


def card_token(scene: HaraScene, space: str) -> Token:
    view, name = scene.view, scene.state.cards[space]
    card = scene.box.cards.get(name)
    if isinstance(card, Monster):
        health, blow = targeting.health_left(view, space), targeting.attack_strength(view, space)
        figures = (HEART(f"♥{health}", True), STEEL(f"{BLOW}{blow}"), GOLD("♛" * card.boss))
        plate, sure = _FRIEND if space in scene.state.allies else None, plans.to_defeat(view, scene.seat, space).done
        return Token(figure_of(name), hide_of(card), hide_of(card)(BLOW), figures, plate, sure, card.name)
    if isinstance(card, Rift):
        return Token(
            "rift", glow(card.colour), glow(card.colour)("◉"), (glow(card.colour)(f"+{card.passed}"),), name="Rift"
        )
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
        return Token(figure.kind, paint, paint(piece.sign, True), (health, blow), name=piece.name)
    friend = figure.side == scene.state.players[scene.seat].side
    bars = (GREEN if friend else CORRUPTION)(f"×{figure.resilience}" if figure.resilience > 1 else "")
    plate = _FRIEND if friend else VOID
    plate = mix(CORRUPTION, PURPLE, 0.5) if figure.role == "rival" else plate
    return Token(figure.kind, WHITE, bold(piece.sign), (health, blow, bars), plate, name=piece.name, plain="corrupted")


def by_space(scene: HaraScene) -> dict[str, list[Standing]]:
    state, found = scene.state, dict[str, list[Standing]]()
    for space in state.cards:
        found[space] = [(_CARD, f"card:{space}", card_token(scene, space))]
    for player in (each for each in state.players if each.champion):
        found.setdefault(player.space, []).append(_champion(scene, player))
    for figure in state.figures:
        found.setdefault(figure.space, []).append((_RANKS[figure.role], figure.id, figure_token(scene, figure)))
    return found


def pieces(standing: Sequence[Standing], core: Region, *, names: bool) -> Iterator[tuple[str, Piece]]:
    """One has the whole hex, two or three share it, and any more are only signs."""
    standing = sorted(standing, key=lambda each: each[:2])
    tall = core.height > 2
    room = core.shrink((0, 1, 0, 1)) if core.width > 11 and len(standing) < 3 else core
    if len(standing) == 1:
        yield standing[0][1], Piece(whole(standing[0][2], *room.size, names), room.x, room.y)
        return
    narrowest = 4 if tall else 3
    shown = len(standing) if len(standing) * narrowest <= room.width else (room.width - 1 - tall) // narrowest
    while shown > 1 and (room.width - shown * narrowest) * room.height < len(standing) - shown:
        shown -= 1
    wide = min(8, room.width // shown) if shown == len(standing) else narrowest
    x = room.x + (room.width - wide * shown) // 2 * (shown == len(standing))
    for at, (_, name, token) in enumerate(standing[:shown]):
        yield name, Piece(_half(token, wide, room.height), x + at * wide, room.y)
    left = x + shown * wide
    cells = [(column, row) for column in range(left, room.right) for row in room.line_range]
    rest = standing[shown:]
    if len(rest) > len(cells):
        rest = [*rest[: len(cells) - 1], (0, f"more:{core}", Token("", WHITE, bold("+")))]
    for (_, name, token), cell in zip(rest, cells, strict=False):
        yield name, Piece(_sign(token), *cell)


def sprite_of(token: Token, *, small: bool = False, scale: int = 1) -> Canvas:
    suffix = "-small" * small
    paint = as_ground(token.paint) if token.paint is BLACK else token.paint
    return ART(token.sprite + suffix, paint, scale=scale, plain=token.plain + suffix)


def _plate(token: Token, width: int, height: int) -> Canvas:
    picture = Canvas(width, height, token.plate)
    if token.plate and not token.plate.ground:
        return picture
    if token.plate:
        picture.outline(picture.region, "[[]] |")
    return picture


@lru_cache(256)
def whole(token: Token, width: int, height: int, named: bool = False) -> Canvas:
    picture, sprite = _plate(token, width, height), sprite_of(token, small=height < 3)
    figures = [each for each in token.figures if each.text][: min(3, height)]
    if token.sure:
        figures[0] = WHITE(f"{figures[0].text}✓" if len(figures[0].text) < 3 else figures[0].text, True)
    beside = 3 if len(figures) > 1 or token.plate else sum(map(width_of, figures))
    name = token.name if named and height > 3 and width_of(token.name) <= width else ""
    x, y = max(0, (width - sprite.width - beside) // 2), (height - sprite.height - (named and height > 3)) // 2
    picture.put(sprite, x, y)
    for row, figure in enumerate(figures, y + (len(figures) == 1 and height > 2)):
        if token.plate is None and len(figures) > 1:
            picture.chip(x + sprite.width, row, SURE if token.sure and row == y else SHADOW, figure, pad=0)
        else:
            picture.write(x + sprite.width, row, figure)
    picture.write(0, y + sprite.height, name, width=width, align="centre")
    return picture


@lru_cache(128)
def _half(token: Token, width: int, height: int) -> Canvas:
    """A small figure over its Health and blow. In the smallest hexes, only those."""
    picture, figures = _plate(token, width, height), [each for each in token.figures[:2] if each.text]
    ground = token.plate or (SURE if token.sure else SHADOW)
    if height < 3:
        picture.fill(0, 0, width, height, ground)
        for row, figure in enumerate(
            figures if figures[1:] else [token.sign, *figures][: 1 + (token.sign.text != "?")]
        ):
            picture.write(0, row, figure, width=width, align="centre")
        return picture
    sprite, top = sprite_of(token, small=width < 7 or height < 4), (height - 3) // 2
    picture.put(sprite, (width - sprite.width) // 2, top)
    if token.plate and width_of(tuple(figures)) > width and figures[0].text == "you":
        figures = figures[:1]
    said = tuple(figures if width_of(tuple(figures)) <= width else figures[:1])
    if said:
        picture.chip((width - width_of(said)) // 2, top + sprite.height, ground, said, pad=0)
    return picture


@lru_cache(64)
def _sign(token: Token) -> Canvas:
    picture = Canvas(1, 1, token.plate or SHADOW)
    picture.write(0, 0, token.sign._replace(text=token.sign.text[:1]))
    return picture
