"""Ability cards. The half that is up lies on top, in words, and the other beneath it, in icons."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.hara.box import vocabulary as do
from rules.hara.box.names import amounts, title
from rules.hara.box.types import Ability
from screens.canvas.canvas import Canvas
from screens.canvas.paint import BLACK, GREYED, PAPER, PURPLE, Paint, as_ground, mix
from screens.canvas.words import GLUE, Words, bold, fitting, say, width_of, wrap
from screens.hara.style import ART, BLOW, ICONS, RANGE, STEP
from screens.widgets.same import Same

_FLIP, _MORE = "↻", "✧"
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


class Face(NamedTuple):
    card: Same[Ability]
    on_board: bool
    band: Paint
    digit: str = ""
    remark: str = ""
    """Why it cannot be played, if it cannot."""
    dimmed: bool = False
    holding: frozenset[str] = frozenset()
    """The tests that hold now, which choose among its branches."""


class _Gist(NamedTuple):
    """An effect in a word or two. A + stands for a bonus that may apply."""

    words: str
    icon: str = ""
    short: str = _MORE


def _gist(effects: do.Effects, holding: frozenset[str]) -> Iterator[_Gist]:
    for effect in effects:
        match effect:
            case do.Move(who="self"):
                steps = f"{effect.steps}{'+' * bool(effect.bonus or effect.per)}"
                yield _Gist(f"move {steps}", STEP, STEP + steps)
            case do.Move():
                yield _Gist(f"ally move {effect.steps}")
            case do.Attack():
                blow = f"{effect.damage}{'+' * bool(effect.bonus or effect.per or effect.boost)}"
                verb = {"self": "hit" if effect.targets == "one" else "hit all"}.get(effect.by, "ally hit")
                yield _Gist(f"{verb} {blow}", BLOW * (verb == "hit"), BLOW + blow)
                if effect.range:
                    yield _Gist(f"range {effect.range}", RANGE, f"{RANGE}{effect.range}")
            case do.Gain() | do.Lose():
                sign = f"{'+' if isinstance(effect, do.Gain) else '-'}{effect.amount}"
                short = sign + ICONS[effect.what].text if effect.what in ICONS.by_name else _MORE
                yield _Gist(f"{sign} {title(effect.what)}", "", short)
            case do.Hurt():
                yield _Gist(f"take {effect.damage}", "", f"-{effect.damage}♥")
            case do.Push():
                yield _Gist(f"+{effect.amount} {title(effect.towards)}")
            case do.If():
                yield from _gist(effect.then if effect.test in holding else effect.otherwise, holding)
            case do.Pay():
                yield from _gist(effect.then, holding)
            case _:
                yield _Gist(_DEEDS[type(effect)])


def _line(face: Face, effects: do.Effects, width: int, *, words: bool = True) -> Words:
    """A half in one line: in words if they fit, and else in icons."""
    gists = list(_gist(effects, face.holding))
    icons = list(dict.fromkeys(gist.short for gist in gists))
    said = ", ".join(gist.words for gist in gists) if words or icons == [_MORE] else ""
    return fitting(width, said, " ".join(icons), *(" ".join([*icons[:count], _MORE]) for count in (2, 1)), *icons[:1])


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
    ability, (up, down) = face.card.value, _halves(face)
    picture = Canvas(width, height, GREYED if face.dimmed else PAPER)
    top, foot = _draw_title(picture, face), height - 1
    under = say(f"{_FLIP} ", _line(face, down, width - 3)) if down else say("one use")
    later = wrap(
        say(f"{_FLIP} ", ", ".join(gist.words.replace(" ", GLUE) for gist in _gist(down, face.holding))), width - 2
    )
    unders = later if down and height > 7 and width > 17 and len(later) <= 3 else [under]
    foot -= len(unders) - 1
    picture.fill(0, foot, width, height - foot, _underside(face))
    for row, line in enumerate(unders, foot):
        picture.write(int(width_of(line) < width), row, line)
    free = ability.free == ("board" if face.on_board else "hand")
    asides = [face.remark] if face.remark else ["free"] * free + [f"pay {amounts(ability.cost)}"] * bool(ability.cost)
    room, art, left = foot - top, _picture(up), 1
    if room >= art.height and width >= art.width + 12:
        left = picture.put(art, 1, top + (room - art.height) / 2).right + 1
    body = [say(bold(f"{gist.icon} {gist.words}".strip())) for gist in _gist(up, face.holding)]
    if len(body) + len(asides) > room or any(width_of(line) > width - left for line in body):
        body = [_line(face, up, width - left)]
    body += [fitting(width - left, each, each.partition(" ")[2]) for each in asides]
    for row, line in enumerate(body[:room], top + max(0, room - len(body)) // 2):
        picture.write(left, row, line)
    picture.outline(picture.region)
    return picture


@lru_cache(160)
def strip(face: Face, width: int, height: int, lit: Paint | None) -> Canvas:
    """For a small window: its name over both halves, or beside the one that is up."""
    (up, down), name = _halves(face), face.card.value.name
    picture = Canvas(width, height, lit or (GREYED if face.dimmed else PAPER))
    picture.fill(0, 0, width if height > 1 else 2, 1, lit or _band(face))
    picture.write(0, 0, bold(face.digit or " "), "▸" if lit else " ", fitting(width - 2, bold(name)))
    if height == 1:
        said = fitting(width - width_of(name) - 3, face.remark) or _line(face, up, width - width_of(name) - 3)
        picture.write(0, 0, said, width=width, align="right")
        return picture
    picture.write(0, 0, fitting(width - width_of(name) - 3, face.remark), width=width, align="right")
    under = say(f"{_FLIP} ", _line(face, down, 8, words=False)) if down else say("one use")
    left = width - max(8, width_of(under))
    picture.write(0, 1, _line(face, up, left - 1))
    picture.fill(left, 1, width - left, 1, _underside(face))
    picture.write(left, 1, under)
    return picture
