"""The box as one table plays with it: an edition of the civilizations, and the cards that are left out."""

from collections.abc import Collection, Mapping
from typing import Literal, TypeVar

from msgspec.structs import replace

from rules.core.english import joined
from rules.core.errors import SetupError, quoted
from rules.tapestry.box import ids, scenarios
from rules.tapestry.box.terms import BASE_TRACKS, SMALL_MAP_SEATS, TRACKS
from rules.tapestry.box.types import (
    Adjustment,
    AutomaCivilization,
    Box,
    Capital,
    Civilization,
    Scenario,
    TapestryCard,
    TechCard,
)

T = TypeVar("T")
Boxed = TypeVar("Boxed", AutomaCivilization, Capital, Civilization, TapestryCard, TechCard)

EXPANSIONS = {"all": ("base", "plans", "arts"), "none": ("base",), "plans": ("base", "plans"), "arts": ("base", "arts")}
REMOVE = "remove"
"""The value of a setting that is named for a tapestry card."""
_NO_SCENARIO = Scenario("None")


def has_arts_track(settings: Mapping[str, str]) -> bool:
    return "arts" in EXPANSIONS[settings["expansions"]] and settings["arts-track"] == "yes"


def has_fantasies(settings: Mapping[str, str]) -> bool:
    return settings["fantasies"] == "yes"


def chooses_from_two(settings: Mapping[str, str], what: Literal["card", "civilizations"]) -> bool:
    return has_fantasies(settings) and settings["choice-of-two"] in (what, "both")


def civilization_boxes(settings: Mapping[str, str]) -> tuple[str, ...]:
    only = settings["civilization-box"]
    return (only,) if has_fantasies(settings) and only != "any" else boxes(settings)


def boxes(settings: Mapping[str, str]) -> tuple[str, ...]:
    return EXPANSIONS[settings["expansions"]] + ("fantasies",) * has_fantasies(settings)


def scenario(box: Box, settings: Mapping[str, str]) -> Scenario:
    """With none, one that changes nothing."""
    return box.scenarios.get(settings["scenario"], _NO_SCENARIO)


def tracks(box: Box, settings: Mapping[str, str]) -> list[str]:
    closed = scenario(box, settings).closed
    return [track for track in (TRACKS if has_arts_track(settings) else BASE_TRACKS) if track != closed]


def adjusted(mat: Civilization, entry: Adjustment, seats: int) -> Civilization:
    return replace(
        mat,
        adjustment=(seats > SMALL_MAP_SEATS and entry.from_four) or entry.adjustment,
        adjusted_from=0,
        adjusted_with_arts=False,
        script=entry.script or mat.script,
        barred=entry.barred,
        text=joined(mat.text, entry.text, by=" "),
    )


def civilizations(box: Box, edition: str, seats: int, originals: Collection[str] = ()) -> dict[str, Civilization]:
    mats = {}
    for name, mat in box.civilizations.items():
        if edition == "revised" and name not in originals:
            mat = box.revised_civilizations.get(name, mat)
        if edition != "2021":
            mat = (
                adjusted(mat, box.adjustments_2023.get(name, Adjustment()), seats)
                if edition == "2023"
                else replace(mat, adjustment="")
            )
        mats[name] = replace(mat, uses=mat.uses_from_four) if mat.uses_from_four and seats > SMALL_MAP_SEATS else mat
    return mats


def starting_change(box: Box, settings: Mapping[str, str], name: str) -> Adjustment:
    """The 2023 list's entry, if that is in use. Its `now` and `barred` are only for a starting civilization."""
    return box.adjustments_2023.get(name, Adjustment()) if settings["civilizations"] == "2023" else Adjustment()


def _without(things: Mapping[str, T], names: Collection[str]) -> dict[str, T]:
    return {name: thing for name, thing in things.items() if name not in names}


def _joined(things: dict[str, Boxed], more: Mapping[str, Boxed]) -> dict[str, Boxed]:
    return things | {name: replace(thing, box="fantasies") for name, thing in more.items()}


def with_fantasies(box: Box) -> Box:
    """The expansion's files shuffled in with the others."""
    automa, rest = box.automa, box.fantasies
    return replace(
        box,
        capitals=_joined(box.capitals, box.fantasies_capitals),
        civilizations=_joined(box.civilizations, box.fantasies_civilizations),
        tapestry_cards=_joined(box.tapestry_cards, box.fantasies_tapestry_cards),
        tech_cards=_joined(box.tech_cards, box.fantasies_tech_cards),
        automa=replace(
            automa,
            civilizations=_joined(automa.civilizations, rest.automa_civilizations),
            removed_cards=automa.removed_cards + rest.removed_cards,
            removed_civilizations=automa.removed_civilizations + rest.removed_civilizations,
        ),
    )


def _for_scenario(box: Box, played: Scenario) -> Box:
    def kept(kind: ids.Kind, things: Mapping[str, T]) -> dict[str, T]:
        return {name: thing for name, thing in things.items() if ids.make(kind, name) not in played.removed}

    if played.civilization and (
        played.civilization not in box.civilizations or ids.make("civilization", played.civilization) in played.removed
    ):
        raise SetupError(
            f"{played.name} needs the civilization {quoted(played.civilization)}, which is not in the box."
        )
    if played.automa not in ("", "none", *kept("automa", box.automa.civilizations)):
        raise SetupError(f"{played.name} needs the Automa's {quoted(played.automa)}, which are not in the box.")
    box = replace(
        box,
        civilizations=kept("civilization", box.civilizations),
        landmark_cards=kept("goal", box.landmark_cards),
        space_tiles=kept("space", box.space_tiles),
        tapestry_cards=kept("card", box.tapestry_cards),
        tech_cards=kept("tech", box.tech_cards),
        automa=replace(box.automa, civilizations=kept("automa", box.automa.civilizations)),
    )
    if played.swaps:
        box = scenarios.with_swaps(box, played.swaps)
    return scenarios.turned_round(box, played.backwards) if played.backwards else box


def in_play(box: Box, seats: int, settings: Mapping[str, str]) -> Box:
    played = scenario(box, settings)
    if (mats := civilizations(box, settings["civilizations"], seats, played.originals)) != box.civilizations:
        box = replace(box, civilizations=mats)
    if has_fantasies(settings):
        box = with_fantasies(box)
    if played is not _NO_SCENARIO:
        box = _for_scenario(box, played)
    if removed := [card for card, value in settings.items() if value == REMOVE]:
        box = replace(box, tapestry_cards=_without(box.tapestry_cards, removed))
    if settings["arts-track"] == "no":
        out = box.without_arts
        box = replace(
            box,
            tapestry_cards=_without(box.tapestry_cards, out.tapestry_cards),
            tech_cards=_without(box.tech_cards, out.tech_cards),
            automa=replace(box.automa, civilizations=_without(box.automa.civilizations, out.automa_civilizations)),
        )
    return box
