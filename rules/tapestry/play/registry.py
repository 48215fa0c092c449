"""The tables that join the components' words to the rules: every verb and every script. Checked on loading."""

from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from rules.core.errors import did_you_mean, quoted
from rules.tapestry.box import variants
from rules.tapestry.box.terms import Verb
from rules.tapestry.box.types import Box, Civilization, Power
from rules.tapestry.play import (
    benefits,
    buildings,
    conquer,
    explore,
    founding,
    masterpieces,
    science,
    tables,
    tapestries,
    tech,
    territory,
    tracks,
)
from rules.tapestry.play.benefits import Rule
from rules.tapestry.play.cards import CARDS
from rules.tapestry.play.civilizations import CIVILIZATIONS
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.scenarios import SCENARIOS
from rules.tapestry.play.script import Script


def merged(*parts: Mapping[Verb, Rule]) -> dict[Verb, Rule]:
    """One table of verbs from several. Raises `TypeError` unless each verb has exactly one rule."""
    given = [*benefits.IMMEDIATE, *(verb for table in parts for verb in table)]
    if wrong := [verb for verb in (*get_args(Verb), *given) if given.count(verb) != 1 or verb not in get_args(Verb)]:
        raise TypeError(f"Each verb needs one rule: {sorted(set(wrong))}")
    return {verb: rule for table in parts for verb, rule in table.items()}


VERBS = merged(
    benefits.VERBS,
    buildings.VERBS,
    conquer.VERBS,
    explore.VERBS,
    founding.VERBS,
    masterpieces.VERBS,
    science.VERBS,
    tapestries.VERBS,
    tech.VERBS,
    territory.VERBS,
    tracks.VERBS,
)
SCRIPTS = {script.name(): script for script in (*CARDS, *CIVILIZATIONS, *SCENARIOS)}

tables.RULES.update(VERBS)
tables.SCRIPT_TYPES.update({"": Script, **SCRIPTS})
tables.LISTENERS.update(
    (hook, {name: script for name, script in SCRIPTS.items() if getattr(script, hook_name) is not hook})
    for hook_name, hook in vars(Hooks).items()
    if not hook_name.startswith("_")
)


def mistakes(box: Box) -> Iterator[str]:
    """Each power that names no script of its kind, or lacks a figure that its script needs."""
    files: dict[str, tuple[Mapping[str, Power], tuple[type[Script], ...]]] = {
        "civilizations.toml": (box.civilizations, CIVILIZATIONS),
        "revised-civilizations.toml": (box.revised_civilizations, CIVILIZATIONS),
        "adjustments-2023.toml": (_adjusted(box), CIVILIZATIONS),
        "tapestry-cards.toml": (box.tapestry_cards, CARDS),
        "fantasies-civilizations.toml": (box.fantasies_civilizations, CIVILIZATIONS),
        "fantasies-tapestry-cards.toml": (box.fantasies_tapestry_cards, CARDS),
        "scenarios.toml": (box.scenarios, SCENARIOS),
        "space-tiles.toml": (box.space_tiles, ()),
    }
    for file, (components, scripts) in files.items():
        for name, power in components.items():
            always = scripts in (CIVILIZATIONS, SCENARIOS)
            if always and power.lasts:
                yield f"{file} > {name} > lasts: a civilization or scenario always does."
            if not always and not power.lasts and (power.on or power.perks or power.bans):
                yield f"{file} > {name}: `on`, `perks` and `bans` need `lasts`."
            if power.script:
                yield from (f"{file} > {name} > {mistake}" for mistake in _script_mistakes(power, scripts))


def _adjusted(box: Box) -> dict[str, Civilization]:
    """The mats to which the 2023 list gives another script."""
    entries = ((name, entry) for name, entry in box.adjustments_2023.items() if entry.script)
    return {
        name: variants.adjusted(box.civilizations[name], entry, 0)
        for name, entry in entries
        if name in box.civilizations
    }


def _script_mistakes(power: Power, allowed: Sequence[type[Script]]) -> Iterator[str]:
    script = SCRIPTS.get(power.script)
    if script is None or script not in allowed:
        advice = did_you_mean(power.script, [each.name() for each in allowed]) if allowed else "Space tiles have none."
        yield f"script: {quoted(power.script)} is not known. {advice}"
        return
    for field, needed, given in (("gives", script.GIVES, power.gives), ("rows", script.ROWS, power.rows)):
        yield from (f"{field}: the entry {key!r} is missing." for key in needed if key not in given)
    if not all(power.gives.values()):
        yield "gives: an entry is empty."
