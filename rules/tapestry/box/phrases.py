"""Benefits and costs in words."""

import re
from functools import lru_cache

from rules.core.english import counted, joined, listed
from rules.tapestry.box import names
from rules.tapestry.box.terms import BUILDINGS, RESOURCES, TRACKS
from rules.tapestry.box.types import Box
from rules.tapestry.box.vocabulary import Cost, Deal, Effect, Icon, parse

_MEASURES: dict[str, str] = {
    "building": "income building",
    "building-type": "type of income building in your city",
    "charm": "charm showing on your mat",
    "cloud": "territory of yours with clouds",
    "coin-income": "coin of income",
    "column": "full column",
    "district": "complete district",
    "finished-track": "finished track",
    "first-line": "full row or column (one at most)",
    "hand-card": "card in hand",
    "home-territory": "territory next to your capital",
    "led-track": "track where nobody is ahead of you",
    "line": "full row or column",
    "market-row": "row of your city with a market",
    "matching-building": "income building of one type in your city",
    "missed-landmark": "tier entered after its landmark has gone",
    "row": "full row",
    "second-tier": "track at tier II or beyond",
    "tapestry": "tapestry card",
    "tech": "tech card",
    "tile": "tile in supply",
    "top-tech": "top-row tech card",
    "trailed-track": "track where every opponent is ahead",
    "unbuilt": "building left on your income rows",
    **{track: f"{track} space" for track in TRACKS},
}
_THINGS = {"tile": "tile", "space-tile": "space tile", "tapestry": "tapestry card", "tech": "tech card"}
_ACTIONS = {
    "building": "any income building",
    "civilization": "another civilization",
    "score-city": "score your city",
    "tile-benefit": "the tile's benefit",
    "tile-benefit controlled": "the benefit of a tile that you control",
    "explore-new": "draw a tile and explore with it",
    "explore-space": "explore a space tile",
    "overplay": "play a tapestry card over this era's",
    "research-bare": "research (no benefit)",
    "repeat": "repeat a space that you are on",
    "restart": "restart this token on any track",
    "inspire": "inspire an income row",
    "broadcast": "use one of your masterpieces",
    "create": "create a masterpiece",
    "create refresh": "create a masterpiece (may refresh)",
    "invent refresh": "invent (may refresh)",
    "upgrade once": "upgrade (that card only once this turn)",
    "upgrade freely": "upgrade, ignoring prerequisites",
    "circle": "reuse a middle-row circle",
    "circle any-row": "use any tech card's circle",
    "square": "reuse a top-row square",
    "explore anywhere": "explore anywhere",
    "conquer anywhere": "conquer anywhere",
    "conquer empty": "conquer an empty territory",
    "conquer home": "conquer next to your capital",
    "conquer both-dice": "conquer with both dice",
    "conquer both-dice-on-rival": "conquer (both dice against an opponent)",
}
_MOVE_ENDINGS = {"bare": " (no benefit)", "free-bonus": " (bonus free)", "no-bonus": " (no bonus)", "": ""}


def measured(what: str) -> str:
    return _MEASURES.get(what, what)


def _thing(what: str, count: int) -> str:
    if what == "any":
        return f"any {counted(count, 'resource')}"
    if what == "vp":
        return f"{count} VP"
    return names.resources(what, count) if what in RESOURCES else counted(count, _THINGS[what])


def _action(box: Box, icon: Icon) -> str:
    verb, count = icon.verb, icon.count
    if verb in ("vp", "any", *RESOURCES, *_THINGS):
        return _thing(verb, count)
    if verb == "lose":
        return f"lose {_thing(icon.how, count)}"
    if verb == "explore-new-space":
        return f"draw {counted(count, 'space tile')} and explore one"
    if verb == "stream":
        return f"use up to {counted(count, 'masterpiece')}, yours or neighbours'"
    if verb in BUILDINGS or verb == "landmark":
        words = names.piece(box, icon.how or verb)
    elif verb == "research-beyond":
        words = f"research (no benefit; {icon.how} VP if past the end)"
    elif verb.startswith(("advance", "regress")):
        direction, _, ending = verb.partition("-")
        among = listed(icon.how.split("/"), "or") or "any track"
        words = f"{'advance' if direction == 'advance' else 'go back 1'} on {among}{_MOVE_ENDINGS[ending]}"
    else:
        words = _ACTIONS.get(f"{verb} {icon.how}".strip(), verb)
    return words + {1: "", 2: ", twice"}.get(count, f", {count} times")


def price(deal: Deal) -> str:
    return listed(_thing(*part) for part in deal.price)


def effect(box: Box, what: Effect) -> str:
    if isinstance(what, Icon):
        return _action(box, what) + (f" per {measured(what.per)}" if what.per else "")
    if isinstance(what, Deal):
        return f"pay {price(what)} for: {effect(box, what.reward)}"
    # "VP per armory + a market" would read as one count, so what is counted comes last.
    in_order = sorted(what.parts, key=lambda part: what.joint == "+" and isinstance(part, Icon) and bool(part.per))
    parts = [effect(box, part) for part in in_order]
    if what.joint in ("everyone", "neighbours"):
        return f"{'everyone' if what.joint == 'everyone' else 'each neighbour'} gets {parts[0]}"
    return {",": ", ", "+": " + ", "or": " or "}[what.joint].join(parts)


def benefit(box: Box, text: str) -> str:
    return effect(box, parse(text))


_BRIEFLY = {
    "tapestry cards": "tapestries",
    "tapestry card": "tapestry",
    "tech card": "tech",
    " in supply": "",
    "create a masterpiece": "masterpiece",
    "any income building": "any building",
    "income building": "building",
    "play a tapestry over this era's": "new era card",
    "exploration, science, technology or military": "a base track",
    "exploration, technology or military": "exploration, tech or military",
    "technology or military": "tech or military",
    "repeat a space that you are on": "repeat your space",
    "restart this token on any track": "restart on any track",
    "use one of your masterpieces": "use a masterpiece",
    "(both dice against an opponent)": "(both dice on a rival)",
    "1 coin + 1 worker + 1 food + 1 culture": "1 of each resource",
    "any 1 resource": "any 1",
    "inspire an income row": "inspire a row",
    "research (no benefit; ": "research (no benefit, ",
    " if past the end": " past 12",
    "go back 1 on": "back 1 on",
    "exploration space": "exploration",
    "technology space": "technology",
    "military space": "military",
    "science space": "science",
    " for: ": ": ",
}


def brief(box: Box, text: str) -> str:
    """A benefit where room is short."""
    return _shortened(benefit(box, text))


@lru_cache(1024)
def _shortened(words: str) -> str:
    for long, short in _BRIEFLY.items():
        words = words.replace(long, short)
    return re.sub(r"\ban? (?=market|house|farm|armory)|\b1 (?=tapestry|tile)", "", words)


def cost(of: Cost) -> str:
    if of.pattern:
        return f"{of.free} {'of a kind' if of.pattern == 'same' else 'different'}"
    return joined(*(names.resources(*item) for item in of.named), of.free and f"any {of.free}", by=" + ")
