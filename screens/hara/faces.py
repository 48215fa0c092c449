"""Ability cards. The half that is up lies on top, in words, and the other beneath it, in icons."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rules.hara.box import vocabulary as do
from rules.hara.box.names import amounts, title
from rules.hara.box.types import Ability
from screens.canvas.canvas import Canvas
from screens.canvas.paint import BLACK, GREYED, PAPER, PURPLE, Paint, as_ground, mix
from screens.canvas.words import GLUE, Words, bold, fitting, say, spaced, width_of, wrap
from screens.hara.style import ART, BLOW, ICONS, RANGE, STEP
from screens.widgets.same import Same

_FLIP, _MORE = "↻", "✧"
_UNDERSIDE = Paint("#c3b9a3", 7, 144, light="#e4ddcb", ground=True)
_DEEDS: dict[type, str] = {
    do.Transport: "jump",
    do.Deploy: "summon",
    do.Summon: "make Rift",
    do.Sire: "anima",
    do.Revoke: "recall",
    do.Spur: "spur",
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


def _gist(effects: do.Effects) -> Iterator[tuple[str, str]]:
    """Each effect in a word or two, and as an icon. A + stands for a bonus that may apply."""
    for effect in effects:
        match effect:
            case do.Move():
                steps = f"{effect.steps}{'+' * bool(effect.bonus or effect.per)}"
                yield (
                    f"{STEP} {'move' if effect.who == 'self' else 'lead'} {steps}",
                    f"{STEP}{steps}" if effect.who == "self" else _MORE,
                )
            case do.Attack():
                blow = f"{effect.damage}{'+' * bool(effect.bonus or effect.per or effect.boost)}"
                verb = {"self": "hit" if effect.targets == "one" else "hit all"}.get(effect.by, "ally hit")
                reach = f"{RANGE}{effect.range}" if effect.range else ""
                yield f"{BLOW} {verb} {blow}" + f"\n{RANGE} range {effect.range}" * bool(reach), f"{BLOW}{blow}{reach}"
            case do.Gain() | do.Lose():
                sign = f"{'+' if isinstance(effect, do.Gain) else '-'}{effect.amount}"
                icon = sign + ICONS[effect.what].text if effect.what in ICONS.by_name else _MORE
                yield f"{sign} {title(effect.what)}", icon
            case do.Hurt():
                yield f"-{effect.damage} Health", f"-{effect.damage}♥"
            case do.Push():
                yield f"+{effect.amount} {title(effect.towards)}", _MORE
            case do.If() | do.Pay():
                branches = effect.then + getattr(effect, "otherwise", ())
                yield from ((f"{words}?", icon if icon == _MORE else f"{icon}?") for words, icon in _gist(branches))
            case _:
                yield f"{_MORE} {_DEEDS[type(effect)]}", _MORE


def _icons(effects: do.Effects, width: int) -> Words:
    icons = list(dict.fromkeys(icon for _, icon in _gist(effects)))
    return fitting(width, " ".join(icons), "".join(icons), *(" ".join(icons[:count]) + _MORE for count in (2, 1)))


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


@lru_cache(96)
def card(face: Face, width: int, height: int) -> Canvas:
    """From the hand its paper is on top, and from the board beneath, as when the real card is turned about."""
    ability, (up, down) = face.card.value, _halves(face)
    paper = GREYED if face.dimmed else PAPER
    picture, name = Canvas(width, height, paper), say(bold(f"{face.digit} {ability.name}".strip()))
    lines = (
        wrap(name, width)[:3]
        if all(width_of(word) <= width for word in ability.name.split())
        else [say(bold(face.digit))]
    )
    picture.fill(0, 0, width, len(lines), _band(face))
    for row, line in enumerate(lines):
        picture.write(int(width_of(line) < width), row, line)
    foot = height - 1 - (height > 7)
    picture.fill(0, foot, width, height - foot, mix(GREYED, BLACK, 0.15) if face.dimmed else _UNDERSIDE)
    zone, free = ("board", "hand") if face.on_board else ("hand", "board"), ability.free
    under = say(f"{_FLIP} ", _icons(down, width - 2 - (width > 14))) if down else say("one use")
    picture.write(int(width_of(under) < width), height - 1, under)
    if height > 7 and down:
        picture.write(1, foot, fitting(width - 1, f"then, from the {zone[1]}", "then"))
    said = [face.remark] if face.remark else ["free"] * (free == zone[0]) + [amounts(ability.cost)] * bool(ability.cost)
    words = [line for words, _ in _gist(up) for line in words.split("\n")]
    room, art = foot - len(lines), _picture(up)
    longest = max(map(width_of, words + said), default=0)
    left = int(longest < width)
    if room >= art.height and width >= art.width + 2 + longest:
        left = picture.put(art, 1, len(lines) + (room - art.height) // 2).right + (width > art.width + 2 + longest)
    body = [say(each.replace(" ", GLUE)) for each in words]
    if len(body) + len(said) > room or longest > width:
        body = [say(*(span._replace(bold=True) for span in _icons(up, width - left)))]
    body += [fitting(width - left, each) for each in said]
    for row, line in enumerate(body[:room], len(lines) + max(0, room - len(body)) // 2):
        picture.write(left, row, line)
    picture.outline(picture.region)
    return picture


@lru_cache(96)
def strip(face: Face, width: int, height: int, lit: Paint | None) -> Canvas:
    """For a small window: its name over both halves, or beside the one that is up."""
    (up, down), paper = _halves(face), lit or (GREYED if face.dimmed else PAPER)
    picture = Canvas(width, height, paper)
    name = face.card.value.name
    picture.fill(0, 0, width if height > 1 else 1, 1, lit or _band(face))
    picture.write(0, 0, bold(face.digit or "★"))
    picture.write(1, 0, "▸" if lit else " ", fitting(width - 2, bold(name) if height > 1 else name))
    if height == 1:
        picture.write(0, 0, _icons(up, width - width_of(name) - 3), width=width, align="right")
        return picture
    half = width // 2 + 1
    picture.write(1, 1, *(span._replace(bold=True) for span in _icons(up, half - 1)))
    picture.fill(half, 1, width - half, 1, mix(GREYED, BLACK, 0.15) if face.dimmed else _UNDERSIDE)
    picture.write(half, 1, spaced((_FLIP, _icons(down, width - half - 2))) if down else "one use")
    return picture
