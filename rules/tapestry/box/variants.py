"""The box as one table plays with it: an edition of the civilizations, and the cards that are left out."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from msgspec.structs import replace

from rules.core.english import joined
from rules.tapestry.box.terms import SMALL_MAP_SEATS
from rules.tapestry.box.types import Adjustment, Box, Civilization

T = TypeVar("T")

EXPANSIONS = {"all": ("base", "plans", "arts"), "none": ("base",), "plans": ("base", "plans"), "arts": ("base", "arts")}
REMOVE = "remove"
"""The value of a setting that is named for a tapestry card."""


def has_arts_track(settings: Mapping[str, str]) -> bool:
    return "arts" in EXPANSIONS[settings["expansions"]] and settings["arts-track"] == "yes"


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


def civilizations(box: Box, edition: str, seats: int) -> dict[str, Civilization]:
    mats = {}
    for name, mat in box.civilizations.items():
        if edition == "revised":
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


def in_play(box: Box, seats: int, settings: Mapping[str, str]) -> Box:
    if (mats := civilizations(box, settings["civilizations"], seats)) != box.civilizations:
        box = replace(box, civilizations=mats)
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
