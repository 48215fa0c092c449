"""Benefits and costs as they are printed on the board: in icons."""

from collections.abc import Mapping
from functools import lru_cache

from rules.tapestry.box.terms import BUILDINGS, RESOURCES, TRACKS
from rules.tapestry.box.vocabulary import Cost, Deal, Effect, Icon, leaves, parse
from screens.canvas.canvas import Canvas
from screens.canvas.paint import BLACK, MUTED, TEAL, Paint, Span
from screens.canvas.words import Words, fitting, say, spaced
from screens.tapestry.style import ART, DEEDS, ICONS, ROWS

_ALIKE = {
    **dict.fromkeys(("exploration", "explore-new"), "explore"),
    **dict.fromkeys(("explore-space", "explore-new-space"), "space-tile"),
    **dict.fromkeys(("science", "research-bare", "research-beyond"), "research"),
    **dict.fromkeys(("technology", "tech", "top-tech"), "invent"),
    **dict.fromkeys(("advance-bare", "advance-free-bonus"), "advance"),
    **dict.fromkeys(("regress-bare", "regress-no-bonus"), "regress"),
    **dict.fromkeys(("row", "column", "line", "district"), "score-city"),
    **dict.fromkeys(("overplay", "hand-card"), "tapestry"),
    "military": "conquer",
    "arts": "create",
    "stream": "broadcast",
    "restart": "repeat",
    "tile-benefit": "tile",
}
"""Verbs and measures that share an icon."""
_PICTURED_AS = {"building": "house", "repeat": "advance", "regress": "advance", "broadcast": "create"}
_COUNTED_AS = {"landmark": "castle", "territory": "conquer", "tech": "invent", "tile": "tile"}
"""The pictures of what VP are scored for."""


def sign(what: str) -> Span:
    what = _ALIKE.get(what, what)
    if icon := ICONS.by_name.get(what) or DEEDS.get(what):
        return icon.paint(icon.glyph, True)
    return TEAL("♜" if what == "landmark" else "•", True)


def _full(effect: Effect) -> Words:
    if isinstance(effect, Icon):
        own = sign(effect.how if effect.verb == "lose" else effect.verb)
        count = ("-" if effect.verb == "lose" else "") + str(effect.count) * (effect.count != 1)
        tracks = [sign(track) for track in effect.how.split("/") if track in TRACKS]
        per = effect.per and say(MUTED("×"), sign(effect.per))
        return say(own._replace(text=count + own.text), *tracks[: 2 * (len(tracks) <= 2)], per)
    if isinstance(effect, Deal):
        price = (sign(what)._replace(text=str(count) * (count > 1) + sign(what).text) for what, count in effect.price)
        return say(*price, MUTED("›"), _full(effect.reward))
    return spaced(map(_full, effect.parts), MUTED("/") if effect.joint == "or" else " ")


@lru_cache(1024)
def signs(benefit: str, width: int = 99) -> Words:
    """In full if there is room, and else one icon for each thing that it gives."""
    full, bare = _full(effect := parse(benefit)), [sign(icon.verb) for icon in leaves(effect)]
    return fitting(width, full, say(*(span for span in full if span.text != " ")), say(*bare[:width]))


def cost(of: Cost) -> Words:
    named = (sign(name) for name, amount in of.named for _ in range(amount))
    free, between = [sign("any")] * of.free, MUTED("=" if of.pattern == "same" else "≠")
    return say(*named, spaced(free, between) if of.pattern else say(*free))


def purse(stock: Mapping[str, int], gap: str = " ") -> Words:
    return _purse(tuple(stock[name] for name in RESOURCES), gap)


@lru_cache(32)
def _purse(counts: tuple[int, ...], gap: str) -> Words:
    held = zip(RESOURCES, counts, strict=True)
    amounts = (ICONS.amount(count, name) if count else MUTED(f"0{ICONS[name].text}") for name, count in held)
    return spaced(amounts, gap) if gap else say(*amounts)


def pictures(benefit: str) -> tuple[Canvas, ...]:
    """Of the first thing that it gives other than VP, large and small."""
    icons = sorted(leaves(parse(benefit)), key=lambda icon: icon.verb == "vp")
    if not icons:
        return ()
    name = icons[0].how if icons[0].verb == "landmark" else _ALIKE.get(icons[0].verb, icons[0].verb)
    name = _COUNTED_AS.get(icons[0].per or "", name) if name == "vp" else _PICTURED_AS.get(name, name)
    return drawings(f"{name}-5", ROWS[name]) if name in BUILDINGS else drawings(name)


@lru_cache(48)
def drawings(name: str, paint: Paint = BLACK) -> tuple[Canvas, Canvas]:
    """A sprite for a card: doubled, with a margin, and as it is."""
    large = ART(name, paint, scale=2)
    spaced_out = Canvas(large.width + 2, large.height)
    spaced_out.put(large, 1, 0)
    return spaced_out, ART(name, paint)
