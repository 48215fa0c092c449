"""Ability cards. The half that is up lies on top, and the other beneath it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.hara.box import vocabulary as do
from rules.hara.box.names import amounts, title
from rules.hara.box.types import Ability
from screens.canvas.canvas import Canvas
from screens.canvas.paint import BLACK, GREYED, PAPER, PURPLE, Paint, as_ground, mix
from screens.canvas.words import GLUE, Words, bold, fitting, say, width_of, wrap
from screens.hara.style import ART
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
    carried: bool = False


def _gist(effects: do.Effects, holding: frozenset[str]) -> Iterator[str]:
    """Each effect in a word or two. A + stands for a bonus that may apply."""
    for effect in effects:
        match effect:
            case do.Move(who="self"):
                yield f"move {effect.steps}{'+' * bool(effect.bonus or effect.per)}"
            case do.Move():
                yield f"ally move {effect.steps}"
            case do.Attack():
                verb = {"self": "hit" if effect.targets == "one" else "hit all"}.get(effect.by, "ally hit")
                yield f"{verb} {effect.damage}{'+' * bool(effect.bonus or effect.per or effect.boost)}"
                if effect.range:
                    yield f"range {effect.range}"
            case do.Gain() | do.Lose():
                yield f"{'+' if isinstance(effect, do.Gain) else '-'}{effect.amount} {title(effect.what)}"
            case do.Hurt():
                yield f"take {effect.damage}"
            case do.Push():
                yield f"+{effect.amount} {title(effect.towards)}"
            case do.If():
                yield from _gist(effect.then if effect.test in holding else effect.otherwise, holding)
            case do.Pay():
                yield from _gist(effect.then, holding)
            case _:
                yield _DEEDS[type(effect)]


def _line(gists: Sequence[str], width: int, *, more: str = ", more") -> Words:
    """A half in one line: as many whole effects as fit, a hit before all, and a sign if there are more."""
    ranked = sorted(range(len(gists)), key=lambda at: not gists[at].startswith("hit"))
    kept = (", ".join(gists[at] for at in sorted(ranked[:count])) for count in range(len(gists) - 1, 0, -1))
    return fitting(
        width, ", ".join(gists), *(way for each in kept for way in (more and each + more, each.rstrip("+") + " +"))
    )


def _gists(face: Face) -> tuple[list[str], list[str]]:
    """Of the half that is up, less any move that cannot be made now, and of the other."""
    up, down = (list(_gist(half, face.holding)) for half in _halves(face))
    if face.carried:
        up = [each for each in up if not each.startswith(("move", _DEEDS[do.Transport]))] or ["cannot move"]
    return up, down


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
    ability, (up, down) = face.card.value, _gists(face)
    picture = Canvas(width, height, GREYED if face.dimmed else PAPER)
    top, foot = _draw_title(picture, face), height - 1
    under = say(f"{_FLIP} ", _line(down, width - 3)) if _halves(face)[1] else say("one use")
    later = wrap(say(f"{_FLIP} ", ", ".join(gist.replace(" ", GLUE) for gist in down)), width - 2)
    unders = later if down and width > 16 and len(later) <= min(3, height - top - max(3, len(up))) else [under]
    foot -= len(unders) - 1
    picture.fill(0, foot, width, height - foot, _underside(face))
    for row, line in enumerate(unders, foot):
        picture.write(int(width_of(line) < width), row, line)
    free = ability.free == ("board" if face.on_board else "hand")
    asides = [face.remark] if face.remark else ["free"] * free + [f"pay {amounts(ability.cost)}"] * bool(ability.cost)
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


@lru_cache(160)
def strip(face: Face, width: int, height: int, lit: Paint | None) -> Canvas:
    """For a small window: its name over both halves, or beside the one that is up."""
    (up, down), name = _gists(face), face.card.value.name
    picture = Canvas(width, height, lit or (GREYED if face.dimmed else PAPER))
    picture.fill(0, 0, width if height > 1 else 2, 1, lit or _band(face))
    picture.write(0, 0, bold(face.digit or " "), "▸" if lit else " ", fitting(width - 2, bold(name)))
    if height == 1:
        said = fitting(width - width_of(name) - 3, face.remark) or _line(up, width - width_of(name) - 3, more="")
        picture.write(0, 0, said, width=width, align="right")
        return picture
    picture.write(0, 0, fitting(width - width_of(name) - 3, face.remark), width=width, align="right")
    said = _line(up, width - 2, more="")
    under = say(f"{_FLIP} ", _line(down, width - width_of(said) - 3, more="")) if _halves(face)[1] else say("one use")
    under = fitting(width - width_of(said) - 1, under, _FLIP * bool(down))
    left = width - width_of(under)
    picture.write(0, 1, said)
    picture.fill(left, 1, width - left, 1, _underside(face))
    picture.write(left, 1, under)
    return picture
