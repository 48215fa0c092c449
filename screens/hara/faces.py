"""Ability cards. The half that is up lies on top, and the other beneath it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.hara.box import vocabulary as do
from rules.hara.box.names import amounts, title
from rules.hara.box.types import Ability
from rules.hara.play.conditions import bonus_of
from rules.hara.play.pieces import can_move, carrier_of
from rules.hara.play.stocks import boosts_at_hand
from rules.hara.state import Player, PlayerView
from rules.hara.words import reach
from screens.canvas.canvas import Canvas
from screens.canvas.paint import BLACK, GOLD, GREYED, MUTED, PAPER, PURPLE, Paint, as_ground, mix
from screens.canvas.words import GLUE, Words, bold, fitting, say, width_of, wrap
from screens.hara.style import ART, MAT
from screens.widgets.same import Same

_FLIP = "↻"
_UNDERSIDE = Paint("#c3b9a3", 7, 144, light="#e4ddcb", ground=True)
_DEEDS: dict[type, str] = {
    do.Transport: "jump",
    do.Deploy: "summon",
    do.Summon: "make Rift",
    do.Sire: "give anima",
    do.Revoke: "take anima",
    do.Spur: "ally acts",
    do.Steal: "steal",
    do.Shove: "shove",
    do.Scout: "scout",
    do.Choose: "choose",
    do.Challenge: "challenge",
    do.Reset: "reset",
}


_COLUMNS = "move hit"


class Half(NamedTuple):
    gists: tuple[str, ...]
    """Each effect in a word or two."""
    steps: int
    damage: int
    gains: tuple[str, ...]
    """The gists of what it gives, which need no target."""


class Face(NamedTuple):
    card: Same[Ability]
    on_board: bool
    band: Paint
    up: Half
    down: Half
    digit: str = ""
    remark: str = ""
    """Why it cannot be played, or would do little."""
    dimmed: bool = False


def _effects(view: PlayerView, player: Player, effects: do.Effects) -> Iterator[do.Effect]:
    for effect in reach.in_force(view, player, effects):
        yield from _effects(view, player, effect.then) if isinstance(effect, do.Pay) else (effect,)


def _gist(effect: do.Effect, bonus: int, boosts: int) -> Iterator[str]:
    match effect:
        case do.Move():
            yield f"{'ally ' * (effect.who != 'self')}move {effect.steps + bonus}"
        case do.Attack():
            verb = {"self": "hit" if effect.targets == "one" else "hit all"}.get(effect.by, "ally hit")
            most = f"-{effect.damage + bonus + boosts}" if boosts else ""
            yield f"{verb} {effect.damage + bonus}{most}"
            if effect.range:
                yield f"range {effect.range}"
        case do.Gain():
            yield f"+{effect.amount + bonus} {title(effect.what)}"
        case do.Lose():
            yield f"-{effect.amount} {title(effect.what)}"
        case do.Hurt():
            yield f"take {effect.damage}"
        case do.Push():
            yield f"+{effect.amount} {title(effect.towards)}"
        case _:
            yield _DEEDS[type(effect)]


def half(view: PlayerView, player: Player, effects: do.Effects, *, up: bool = False) -> Half:
    """The half that is `up` counts the bonuses and boosts now at hand, and leaves out moves that cannot be made."""
    gists, steps, damage, stuck = list[str](), 0, 0, up and not can_move(view.state, player)
    gains, gained = list[str](), Counter[str]()
    for effect in _effects(view, player, effects):
        walks = isinstance(effect, do.Move) and effect.who == "self"
        if stuck and (walks or (isinstance(effect, do.Transport) and carrier_of(view.state, player))):
            continue
        bonus = bonus_of(view, player, effect) if up and isinstance(effect, do.Move | do.Attack | do.Gain) else 0
        boosts = effect.boosts if isinstance(effect, do.Attack) and effect.boost else 0
        if up and isinstance(effect, do.Attack):
            boosts = min(boosts, boosts_at_hand(view, player, effect) + gained[effect.boost or ""])
        gists += _gist(effect, bonus, boosts)
        if isinstance(effect, do.Gain):
            gains.append(gists[-1])
            gained[effect.what] += effect.amount + bonus
        steps += effect.steps + bonus if isinstance(effect, do.Move) and walks else 0
        damage += effect.damage + bonus if isinstance(effect, do.Attack) else 0
    return Half(tuple(gists), steps, damage, tuple(gains))


def unlearned(view: PlayerView, seat: int, card: Ability, band: Paint) -> Face:
    player = view.state.players[seat]
    return Face(Same(card), False, band, half(view, player, card.hand), half(view, player, card.board))


def _line(gists: Sequence[str], width: int) -> Words:
    """Effects in one line, or else the key of the sheet that has them."""
    return fitting(width, ", ".join(gists), *(("see key c",) if gists else ()))


def _picture(effects: do.Effects) -> Canvas:
    hits = [each for each in do.nested(effects) if isinstance(each, do.Attack)]
    if hits:
        return ART("card-shot" if hits[0].range else "card-hit")
    return ART("card-move" if any(isinstance(each, do.Move | do.Transport) for each in effects) else "card-other")


def _halves(face: Face) -> tuple[do.Effects, do.Effects]:
    card = face.card.value
    return (card.board, card.hand) if face.on_board else (card.hand, card.board)


def _band(face: Face) -> Paint:
    band = PURPLE if face.card.value.tier == "ultimate" else face.band
    return as_ground(mix(GREYED, band, 0.3)) if face.dimmed else band


def _underside(face: Face) -> Paint:
    return mix(GREYED, BLACK, 0.15) if face.dimmed else _UNDERSIDE


def _draw_title(picture: Canvas, face: Face) -> int:
    """Gives the row after it."""
    name, width = face.card.value.name, picture.width
    whole = all(width_of(word) <= width for word in name.split())
    lines = wrap(say(bold(f"{face.digit} {name * whole}".strip())), width)[:3] or [()]
    picture.fill(0, 0, width, len(lines), _band(face))
    for row, line in enumerate(lines):
        after = picture.write(int(width_of(line) < width), row, line)
    zone = fitting(width - after - 2, "board" if face.on_board else "hand")
    picture.write(0, len(lines) - 1, zone, width=width - 1, align="right")
    return len(lines)


@lru_cache(160)
def card(face: Face, width: int, height: int) -> Canvas:
    ability, up, down = face.card.value, face.up.gists, face.down.gists
    picture = Canvas(width, height, GREYED if face.dimmed else PAPER)
    top, foot = _draw_title(picture, face), height - 1
    under = say(f"{_FLIP} ", _line(down, width - 2) or "turns over") if _halves(face)[1] else say("one use")
    later = wrap(say(f"{_FLIP} ", ", ".join(gist.replace(" ", GLUE) for gist in down)), width)
    free = ability.free == ("board" if face.on_board else "hand")
    asides = [face.remark] if face.remark else ["free"] * free + [f"pay {amounts(ability.cost)}"] * bool(ability.cost)
    if face.dimmed and len(up) + len(asides) + len(later) > height - top:
        up = ()  # What it will do next matters more than what it cannot do now.
    whole = all(width_of(gist) <= width - 2 for gist in down)
    unders = later if down and whole and len(later) <= height - top - len(up) - len(asides) else [under]
    foot -= len(unders) - 1
    picture.fill(0, foot, width, height - foot, _underside(face))
    for row, line in enumerate(unders, foot):
        picture.write(int(width_of(line) < width), row, line)
    room, art, left = foot - top, _picture(_halves(face)[0]), 1
    if room >= art.height and width >= art.width + 12:
        left = art.width + 2
    if any(width_of(gist) > width - left for gist in up):
        left = 1
    elif left > 1:
        picture.put(art, 1, top + (room - art.height) / 2)
    body = [_line([gist], width - left) for gist in up]
    if (rows := max(1, room - len(asides))) < len(up):
        body[rows - 1 :] = [_line(up[rows - 1 :], width - left)]
    body = [say(*(bold(span.text) for span in line)) for line in body]
    body += [fitting(width - left, each, each.partition(" ")[2]) for each in asides]
    for row, line in enumerate(body[:room], top + max(0, room - len(body)) // 2):
        picture.write(left, row, line)
    picture.outline(picture.region)
    return picture


@lru_cache(4)
def columns(width: int, hint: str) -> Canvas:
    """The row above the strips."""
    picture = Canvas(width, 1, MAT)
    picture.write(0, 0, say(GOLD("a", True), MUTED(f" {hint}")) if hint else ())
    picture.write(0, 0, _COLUMNS, width=width, align="right")
    return picture


def _write_half(picture: Canvas, row: int, left: int, half: Half) -> None:
    """Its steps and its damage, each in its column. A half with neither says what it does, if there is room."""
    width = picture.width
    if not (half.steps or half.damage):
        picture.write(0, row, fitting(width - left - 1, *half.gists), width=width, align="right")
        return
    for figure, x in ((half.steps, width - 6), (half.damage, width - 2)):
        if (x := max(x, left + 1)) + len(str(figure)) <= width:
            left = picture.write(x, row, bold(figure) if figure else "·")


def _label(face: Face) -> str:
    return f"{face.digit or ' '} {face.card.value.name}"


def strip_rows(face: Face, width: int) -> int:
    """A long name leaves no room beside it."""
    return 1 + (width_of(_label(face)) + 1 + max(len(face.remark), 4) > width)


@lru_cache(160)
def strip(face: Face, width: int, height: int, lit: Paint | None, headed: bool) -> Canvas:
    """For a small window: its name, and its figures if their columns are `headed`. A spare row has the other half."""
    picture = Canvas(width, height, lit or (GREYED if face.dimmed else PAPER))
    picture.fill(0, 0, 2, height, lit or _band(face))
    name = fitting(width - 2, bold(face.card.value.name))
    left = picture.write(0, 0, bold(face.digit or " "), "▸" if lit else " ", name)
    row = min(height, strip_rows(face, width)) - 1
    left = 2 if row else left
    gains = () if face.dimmed or not face.remark else face.up.gains
    if remark := fitting(width - left - 1, *(f"only {gain}" for gain in gains[:1]), *gains[:1], face.remark):
        picture.write(0, row, remark, width=width, align="right")
    elif headed:
        _write_half(picture, row, left, face.up)
    if row + 1 < height:
        picture.fill(2, row + 1, width - 2, 1, _underside(face))
        left = picture.write(2, row + 1, f"{_FLIP} next time" if _halves(face)[1] else "one use")
        _write_half(picture, row + 1, left, face.down)
    return picture
