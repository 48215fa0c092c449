"""What each scenario asks of the table, and how it rewrites the box."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from rules.tapestry.box.terms import LAST_SPACE
from rules.tapestry.box.types import BENEFIT_FIELDS, AdvancementTrack, Backwards, Box
from rules.tapestry.box.vocabulary import parse_cost

NONE = "none"
_ATLANTIS = {"expansions": "plans", "fantasies": "no", "civilization-choice": "dealt"}
_KAIJU = {"fantasies": "yes"}
_ON_THE_MAP = re.compile(r"\b(explore|conquer)(?![a-z-])(?:( anywhere)|(?: (?:empty|home|both-dice[a-z-]*)))?")


class Billing(NamedTuple):
    title: str
    settings: Mapping[str, str] = {}
    """Those that it fixes."""
    seats: range = range(1, 2)
    rivals: tuple[str, ...] = ("automa", "shadow")
    """The roles of a solo player's automatic rivals."""
    free_automa: bool = True
    """Whether the Automa has a civilization that the scenario leaves open."""
    number: int = 0
    """Its place in the campaign, if it has one."""

    @property
    def table(self) -> str:
        return "one player" if len(self.seats) == 1 else "one or two players"


SCENARIOS = {
    "atlantis-1": Billing("Atlantis 1: Focus", _ATLANTIS, number=1),
    "atlantis-2": Billing("Atlantis 2: World War", _ATLANTIS, free_automa=False, number=2),
    "atlantis-3": Billing("Atlantis 3: Utopia", _ATLANTIS, free_automa=False, number=3),
    "atlantis-4": Billing("Atlantis 4: The Fall of Atlantis", _ATLANTIS, free_automa=False, number=4),
    "atlantis-5": Billing("Atlantis 5: Foreshadow", _ATLANTIS, free_automa=False, number=5),
    "kaiju-1": Billing("Kaiju 1: The Kaiju Masters", _KAIJU, free_automa=False),
    "kaiju-2": Billing("Kaiju 2: Inevitable", _KAIJU, rivals=(), free_automa=False),
    "twin-impact": Billing("Twin Impact", {"shadow-empire": "yes"}, range(1, 3), ("automa", "shadow", "twin")),
}
_PLAIN = Billing("None")


def billing(settings: Mapping[str, str]) -> Billing:
    return SCENARIOS.get(settings.get("scenario", NONE), _PLAIN)


def settled(settings: Mapping[str, str]) -> dict[str, str]:
    """The settings with the expansions that the scenario needs."""
    found = {**settings, **billing(settings).settings}
    if "twin" in billing(settings).rivals:
        found["expansions"] = "arts" if found["expansions"] in ("none", "arts") else "all"
    return found


def automatic_roles(seats: int, settings: Mapping[str, str]) -> tuple[str, ...]:
    rivals = billing(settings).rivals
    if seats == 1:
        return rivals
    return rivals[1:] if seats == 2 and settings["shadow-empire"] == "yes" else ()


def with_swaps(box: Box, swaps: Mapping[str, str]) -> Box:
    """Every explore as a conquest, or the reverse, so that the board prints what a space really gives."""

    def swap(text: str) -> str:
        return _ON_THE_MAP.sub(lambda found: swaps.get(found[1] + "-anywhere" * bool(found[2]), found[0]), text)

    def rewritten(value: Any, inside: bool) -> Any:
        if isinstance(value, Struct):
            fields = (name for name in value.__struct_fields__ if name != "swaps")
            return replace(value, **{name: rewritten(getattr(value, name), name in BENEFIT_FIELDS) for name in fields})
        if isinstance(value, dict):
            return {key: rewritten(item, inside) for key, item in value.items()}
        if isinstance(value, tuple):
            return tuple(rewritten(item, inside) for item in value)
        return swap(value) if inside and isinstance(value, str) else value

    actions: Any = {
        track: tuple(tuple(swaps.get(action, action).replace(" ", "-") for action in space) for space in spaces)
        for track, spaces in box.automa.actions.items()
    }
    swapped: Box = rewritten(box, False)
    return replace(swapped, automa=replace(box.automa, actions=actions))


def turned_round(box: Box, backwards: Backwards) -> Box:
    """Each track end for end, so that its printed space 12 is the first and tokens still move up."""

    def mirrored(space: int) -> int:
        return LAST_SPACE + 1 - space

    def turned(track: AdvancementTrack, start: int) -> AdvancementTrack:
        own = next((name for cost in track.costs for name, _ in parse_cost(cost).named), "any")
        costs: Any = tuple(cost.replace("own", own) for cost in backwards.costs)
        spaces: Any = tuple(map(mirrored, track.landmark_spaces[::-1]))
        return AdvancementTrack(costs, track.landmarks[::-1], track.spaces[::-1], mirrored(start), spaces)

    tracks = box.tracks | {str(name): turned(box.tracks[name], start) for name, start in backwards.starts.items()}
    actions = box.automa.actions | {str(name): box.automa.actions[name][::-1] for name in backwards.starts}
    return replace(box, tracks=tracks, automa=replace(box.automa, actions=actions))
