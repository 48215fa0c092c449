"""What each card, tile and mat says."""

import re
from collections.abc import Mapping

from rules.core.english import counted, joined, listed, sentence
from rules.tapestry.box.phrases import benefit, measured
from rules.tapestry.box.terms import BUILDINGS, TRACKS, Goal, Perk, Reaction, on_gaining, on_track
from rules.tapestry.box.types import (
    AutomaCivilization,
    Box,
    Capital,
    LandmarkCard,
    Power,
    Scenario,
    TapestryCard,
    TechCard,
)

_TRIGGERS: dict[str, str] = {
    "collect": "As you collect income",
    "cover-impassable": "For each building on impassable plots",
    "enter-tier": "When you enter a tier",
    "gain-landmark": "When you gain a landmark",
    "gain-tapestry": "When you gain a tapestry card",
    "gain-track-landmark": "When you gain a track's landmark",
    "invent": "When you invent",
    "miss-landmark": "When you reach a landmark that has gone",
    "place-building": "When you put an income building in your city",
    "recycle": "When you recycle",
    "upgrade": "When you upgrade",
    **{on_gaining(name): f"For each new {name}" for name in BUILDINGS},
    **{on_track("advance", track): f"When you advance on {track}" for track in TRACKS},
    **{on_track("neighbour-advance", track): f"When a neighbour advances on {track}" for track in TRACKS},
    **{on_track("rival-advance", track): f"When an opponent advances on {track}" for track in TRACKS},
    **{on_track("enter-tier", track): f"When you enter a tier of {track}" for track in TRACKS},
}
_PERKS: dict[Perk, str] = {
    "both-dice-on-rival": "Take both dice when you conquer an opponent.",
    "build-on-impassable": "You may build on impassable plots.",
    "era-card-stays": "The card of era 4 stays in force after it.",
    "late-advances": "After your last income you advance for as long as you can.",
    "late-reactions": "You may answer with cards after your last income.",
    "second-sight": "Roll each die twice, and draw one more card or tile to choose from.",
    "free-bonuses": "Bonuses that cost any 1 resource are free.",
    "invent-from-discards": "You may invent from the discards.",
    "invent-from-top-discard": "You may invent the top discard.",
    "uniform-bonus": "A full row or column of one type of income building scores 1 VP more.",
    "no-prerequisites": "Your upgrades need no prerequisites.",
    "no-traps": "Nobody can play a Trap on you.",
    "recycle": "An upgrade may return a top-row card to the bottom.",
    "roll-as-arts": "You may read the science die as arts.",
    "three-civilizations": "You draw 3 civilizations to keep 1.",
    "tiles-for-arts": "2 tiles can pay for one resource of an arts advance.",
    "two-science-dice": "Roll the science die twice, and use either result.",
    "uniform-lines": "A full row or column of one type of income building scores double.",
}
_REACTIONS: dict[Reaction, str] = {
    "trap": "Discard it when attacked to topple the attacker instead",
    "charm": "Discard it when attacked to topple the attacker instead, and take one of its charms",
    "ambush": "Discard it when attacked by someone behind you on military to topple them instead",
    "retreat": "Discard it when attacked to move your outpost to a territory of yours next door",
    "surrender": "Discard it after being conquered to roll both dice and take both",
    "counter": "Discard it to cancel a Trap played on you",
    "counter-and-steal": "Discard it to cancel a Trap played on you and take a random card from that hand",
    "follow": "Discard it when a neighbour reaches space 12 to advance on that track as the turn ends",
}


def prerequisite(box: Box, card: TechCard) -> str:
    def one(what: str, amount: int) -> str:
        if what in BUILDINGS:
            return f"{counted(amount, what, 'armories' if what == 'armory' else '')} built"
        if what == "charm":
            return "a charmed card played, or your last income"
        return "a landmark on this card" if what == "landmark" else f"{what} {amount}"

    return listed(one(*item) for item in sorted(card.needs.items())) or "nothing"


def tech_text(box: Box, card: TechCard) -> str:
    return (
        f"Middle row (circle): {benefit(box, card.circle)}.\nTop row (square): {benefit(box, card.square)}.\n"
        f"The top row needs {prerequisite(box, card)}.{' It is then turned over.' * card.once}"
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
    parts = [sentence(benefit(box, power.now))] if power.now else []
    parts += [f"You cannot advance on {track}." for track in power.bans] + [_PERKS[perk] for perk in power.perks]
    parts += [f"{_TRIGGERS[trigger]}: {benefit(box, text)}." for trigger, text in power.on.items()]
    return " ".join(parts) or "It does nothing."


def told_of(name: str, text: str) -> str:
    """A card's text for someone other than its player: "Ben gains" for "you gain"."""
    verbs = {"have": "has", "are": "is", "do": "does", "may": "may", "must": "must", "can": "can", "cannot": "cannot"}
    text = re.sub(r"\b[Yy]our\b", lambda _: f"{name}'s", text)
    text = re.sub(r"\b(of|to|than|on|from|with|behind) you\b", lambda found: f"{found[1]} {name}", text)
    return re.sub(r"\b[Yy]ou (\w+)", lambda found: f"{name} {verbs.get(found[1], f'{found[1]}s')}", text)


def timing(power: Power) -> str:
    return {"": "When played", "era": "This era", "game": "From now on"}[power.lasts]


def reaction(box: Box, card: TapestryCard) -> str:
    if card.reaction is None:
        return ""
    return _REACTIONS[card.reaction] + (f", and gain {benefit(box, card.reward)}." if card.reward else ".")


def card_text(box: Box, card: TapestryCard) -> str:
    return joined(f"{timing(card)}: {power_text(box, card)}", reaction(box, card), charms(box, card), by=" ")


def charms(box: Box, card: TapestryCard) -> str:
    return joined(
        card.left and f"Charm on its left, if the era before has a card: {benefit(box, card.left)}.",
        card.right and f"Charm on its right, when the next era gets a card: {benefit(box, card.right)}.",
        by=" ",
    )


def scenario_goal(scenario: Scenario) -> str:
    goals: dict[Goal | None, str] = {
        None: "Score the most VP.",
        "territories": "Beat the Automa on VP, and hold more territories.",
        "full-rows": f"Beat the Automa on VP, and gain every building of {scenario.amount} income rows.",
        "predictions": f"Beat the Automa on VP, with {scenario.amount} predictions exactly right.",
        "target": "Reach your level's target in VP.",
    }
    return goals[scenario.goal]


def scenario_text(box: Box, scenario: Scenario) -> str:
    return f"{power_text(box, scenario)} {scenario_goal(scenario)}"


def automa_text(mat: AutomaCivilization) -> str:
    return _fill(mat.text, {"vp": ", ".join(map(str, mat.vp))}) or mat.name


def capital_text(capital: Capital) -> str:
    plots = "".join(capital.plots)
    return joined(
        f"{len(capital.plots)} rows of {len(capital.plots[0])} plots, {plots.count('#')} of them impassable.",
        "I" in plots and "An imp counts as a district once buildings join it to the centre, side to side.",
        capital.districts and "I" not in plots and "Its districts are not the usual nine.",
        "C" in plots and "A cactus counts as filled once the 8 plots round it are.",
        "L" in plots and "Lily pads count as filled, yet can be built on.",
        capital.lily_vp and f"Each still showing at your last income scores {capital.lily_vp} VP.",
        capital.top_down and "A district opens once the one above it is complete.",
        capital.row_vp and f"Full rows score {', '.join(map(str, capital.row_vp))} from the top.",
        capital.column_vp != 1 and f"Full columns score {capital.column_vp}.",
        capital.moves
        and f"Each income turn you may move {capital.moves} income buildings out of incomplete districts.",
        not capital.overhang and "Landmarks cannot overhang.",
        by=" ",
    )


def capital_rewards(box: Box, capital: Capital) -> str:
    """Where they are not the usual ones."""
    return joined(
        capital.district and f"Each district gives {benefit(box, capital.district)}.",
        *(f"District {letter} gives {benefit(box, reward)}." for letter, reward in capital.rewards.items()),
        capital.district == "" and "A district gives nothing at once.",
        capital.income and f"In income turns 2 to 4 you also collect {benefit(box, capital.income)}.",
        capital.set_aside and f"No landmark may enter: each gives {benefit(box, capital.set_aside)} instead.",
        capital.reeds_vp and f"At your last income each landmark on reeds scores {capital.reeds_vp} VP.",
        capital.landmark_vp and f"Any other in the city scores {capital.landmark_vp}.",
        by=" ",
    )
