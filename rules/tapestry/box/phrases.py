"""Benefits, costs and components in words."""

import re
from collections.abc import Mapping

from rules.core.english import counted, listed, sentence
from rules.tapestry.box import names
from rules.tapestry.box.terms import BUILDINGS, RESOURCES, TRACKS
from rules.tapestry.box.types import AutomaCivilization, Box, Capital, LandmarkCard, Power, TapestryCard, TechCard
from rules.tapestry.box.vocabulary import Cost, Deal, Do, Effect, parse

_MEASURES = {
    "building": "income building",
    "building-type": "type of income building in your city",
    "coin-income": "coin of income",
    "column": "full column",
    "district": "complete district",
    "finished-track": "finished track",
    "first-line": "full row or column (one at most)",
    "hand-card": "card in hand",
    "home-territory": "territory next to your capital",
    "led-track": "track where nobody is ahead of you",
    "line": "full row or column",
    "matching-building": "income building of one type in your city",
    "missed-landmark": "tier entered after its landmark has gone",
    "row": "full row",
    "second-tier": "track at tier II or beyond",
    "tapestry": "tapestry card",
    "tech": "tech card",
    "tile": "tile in supply",
    "top-tech": "top-row tech card",
    "trailed-track": "track where every opponent is ahead",
    **{track: f"{track} space" for track in TRACKS},
}
_THINGS = {"tile": "tile", "space-tile": "space tile", "tapestry": "tapestry card", "tech": "tech card"}
_ACTIONS = {
    "building": "any income building",
    "civilization": "another civilization",
    "score-city": "score your city",
    "tile-benefit": "the tile's benefit",
    "explore-new": "draw a tile and explore with it",
    "explore-space": "explore a space tile",
    "overplay": "play a tapestry card over this era's",
    "research-bare": "research (no benefit)",
    "repeat": "repeat a space that you are on",
    "restart": "restart this token on any track",
    "inspire": "inspire an income row",
    "broadcast": "use one of your masterpieces",
    "create": "create a masterpiece",
    "create refresh": "create a masterpiece (may refresh first)",
    "invent refresh": "invent (may refresh first)",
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
_TRIGGERS = {
    "collect": "As you collect income",
    "cover-impassable": "For each building on impassable plots",
    "enter-tier": "When you enter a tier",
    "gain-tapestry": "When you gain a tapestry card",
    "gain-track-landmark": "When you gain a track's landmark",
    "invent": "When you invent",
    "miss-landmark": "When you reach a landmark that has gone",
    "place-building": "When you put an income building in your city",
    "recycle": "When you recycle",
    "upgrade": "When you upgrade",
    **{f"gain-{name}": f"For each new {name}" for name in BUILDINGS},
    **{f"advance-{track}": f"When you advance on {track}" for track in TRACKS},
    **{f"rival-advance-{track}": f"When an opponent advances on {track}" for track in TRACKS},
    **{f"enter-tier-{track}": f"When you enter a tier of {track}" for track in TRACKS},
}
_PERKS = {
    "both-dice-on-rival": "Take both dice when you conquer an opponent.",
    "build-on-impassable": "You may build on impassable plots.",
    "free-bonuses": "Bonuses that cost any 1 resource are free.",
    "invent-from-discards": "You may invent from the discards.",
    "no-prerequisites": "Your upgrades need no prerequisites.",
    "no-traps": "Nobody can play a Trap on you.",
    "recycle": "An upgrade may return a top-row card to the bottom.",
    "roll-as-arts": "You may read the science die as arts.",
    "three-civilizations": "You draw 3 civilizations to keep 1.",
    "tiles-for-arts": "2 tiles can pay for one resource of an arts advance.",
    "two-science-dice": "Roll the science die twice, and use either result.",
    "uniform-lines": "A full row or column of one type of income building scores double.",
}
_REACTIONS = {
    "trap": "Discard it when attacked to topple the attacker instead",
    "ambush": "Discard it when attacked by someone behind you on military to topple them instead",
    "retreat": "Discard it when attacked to move your outpost to a territory of yours next door",
    "surrender": "Discard it after being conquered to roll both dice and take both",
    "counter": "Discard it to cancel a Trap played on you",
    "counter-and-steal": "Discard it to cancel a Trap played on you and take a random card from that hand",
    "follow": "Discard it when a neighbour reaches space 12 to advance on that track as the turn ends",
}


def measured(what: str) -> str:
    return _MEASURES.get(what, what)


def _thing(what: str, count: int) -> str:
    if what == "any":
        return f"any {counted(count, 'resource')}"
    if what == "vp":
        return f"{count} VP"
    return names.resources(what, count) if what in RESOURCES else counted(count, _THINGS[what])


def _action(box: Box, do: Do) -> str:
    verb, count = do.verb, do.count
    if verb in ("vp", "any", *RESOURCES, *_THINGS):
        return _thing(verb, count)
    if verb == "lose":
        return f"lose {_thing(do.how, count)}"
    if verb == "explore-new-space":
        return f"draw {counted(count, 'space tile')} and explore one"
    if verb == "stream":
        return f"use up to {counted(count, 'masterpiece')}, yours or neighbours'"
    if verb in BUILDINGS or verb == "landmark":
        words = names.piece(box, do.how or verb)
    elif verb == "research-beyond":
        words = f"research (no benefit; {do.how} VP if past the end)"
    elif verb.startswith(("advance", "regress")):
        direction, _, ending = verb.partition("-")
        among = listed(do.how.split("/"), "or") or "any track"
        words = f"{'advance' if direction == 'advance' else 'go back 1'} on {among}{_MOVE_ENDINGS[ending]}"
    else:
        words = _ACTIONS.get(f"{verb} {do.how}".strip(), verb)
    return words + ("" if count == 1 else ", twice" if count == 2 else f", {count} times")


def price(deal: Deal) -> str:
    return listed(_thing(part.verb, part.count) for part in deal.price)


def effect(box: Box, what: Effect) -> str:
    if isinstance(what, Do):
        return _action(box, what) + (f" per {measured(what.per)}" if what.per else "")
    if isinstance(what, Deal):
        return f"pay {price(what)} for: {effect(box, what.reward)}"
    parts = [effect(box, part) for part in what.parts]
    if what.joint in ("everyone", "neighbours"):
        return f"{'everyone' if what.joint == 'everyone' else 'each neighbour'} gets {parts[0]}"
    return {",": ", ", "+": " + ", "or": " or "}[what.joint].join(parts)


def benefit(box: Box, text: str) -> str:
    return effect(box, parse(text))


def cost(of: Cost) -> str:
    if of.pattern:
        return f"{of.free} {'of a kind' if of.pattern == 'same' else 'different'}"
    return " + ".join([names.resources(*item) for item in of.named] + [f"any {of.free}"] * bool(of.free))


def prerequisite(box: Box, card: TechCard) -> str:
    def one(what: str, amount: int) -> str:
        if what in BUILDINGS:
            return f"{counted(amount, what, 'armories' if what == 'armory' else '')} built"
        return "a landmark on this card" if what == "landmark" else f"{what} {amount}"

    return listed(one(*item) for item in sorted(card.needs.items())) or "nothing"


def tech_text(box: Box, card: TechCard) -> str:
    return (
        f"Middle row (circle): {benefit(box, card.circle)}.\nTop row (square): {benefit(box, card.square)}.\n"
        f"The top row needs {prerequisite(box, card)}."
    )


def goal(card: LandmarkCard) -> str:
    return f"end a turn with {card.amount}× {measured(card.goal)}"


def _fill(text: str, figures: Mapping[str, str]) -> str:
    return re.sub(r"\{([a-z-]+)\}", lambda found: figures.get(found[1], found[0]), text)


def power_text(box: Box, power: Power) -> str:
    """What it does, without its timing."""
    if power.text:
        figures = {key: benefit(box, text) for key, text in (*power.on.items(), *power.gives.items())}
        return sentence(_fill(power.text, {**figures, "uses": str(power.uses)}))
    parts = [sentence(benefit(box, power.now))] * bool(power.now)
    parts += [f"You cannot advance on {track}." for track in power.bans] + [_PERKS[perk] for perk in power.perks]
    parts += [f"{_TRIGGERS[trigger]}: {benefit(box, text)}." for trigger, text in power.on.items()]
    return " ".join(parts) or "It does nothing."


def timing(power: Power) -> str:
    return {"": "When played", "era": "This era", "game": "From now on"}[power.lasts]


def reaction(box: Box, card: TapestryCard) -> str:
    if card.reaction is None:
        return ""
    return _REACTIONS[card.reaction] + (f", and gain {benefit(box, card.reward)}." if card.reward else ".")


def card_text(box: Box, card: TapestryCard) -> str:
    return f"{timing(card)}: {power_text(box, card)} {reaction(box, card)}".strip()


def automa_text(mat: AutomaCivilization) -> str:
    return _fill(mat.text, {"vp": ", ".join(map(str, mat.vp))}) or mat.name


def capital_text(capital: Capital) -> str:
    plots = "".join(capital.plots)
    rules = [
        f"{len(capital.plots)} rows of {len(capital.plots[0])} plots, {plots.count('#')} of them impassable.",
        "Its districts are irregular." * bool(capital.districts),
        "A cactus counts as filled once the 8 plots round it are." * ("C" in plots),
        "Lily pads count as filled, yet can be built on." * ("L" in plots),
        f"Each still showing at your last income scores {capital.lily_vp} VP." * bool(capital.lily_vp),
        "A district opens once the one above it is complete." * capital.top_down,
        f"Full rows score {', '.join(map(str, capital.row_vp))} from the top." * bool(capital.row_vp),
        f"Full columns score {capital.column_vp}." * (capital.column_vp != 1),
        f"Each income turn you may move {capital.moves} income buildings out of incomplete districts."
        * bool(capital.moves),
        "Landmarks cannot overhang." * (not capital.overhang),
    ]
    return " ".join(filter(None, rules))
