"""The name of each thing on the board, and the heading under which its VP are counted."""

import re
from functools import lru_cache

from rules.core.english import counted
from rules.tapestry.box import ids
from rules.tapestry.box.ids import Kind
from rules.tapestry.box.terms import BUILDINGS, RESOURCES
from rules.tapestry.box.types import Box

_HEADINGS: dict[Kind, str] = {
    "track": "Tracks",
    "income": "Income",
    "era": "Income",
    "tile": "Exploring",
    "space": "Space tiles",
    "hex": "Conquering",
    "tech": "Tech cards",
    "card": "Tapestry cards",
    "civilization": "Civilization",
    "automa": "Civilization",
    "masterpiece": "Masterpieces",
    "achievement": "Achievements",
    "scenario": "Scenario",
}
_TILES = {"invent": "invention", "research-bare": "research", "tapestry": "tapestry", "upgrade": "upgrade"}
"""By its benefit."""
_PLAIN: dict[Kind, str] = {"hex": "conquest", "era": "new era", "district": "district", "reserve": "reserve"}


@lru_cache(1024)
def heading(source: str) -> str:
    return _HEADINGS.get(ids.kind(source), "Capital city")


def title(box: Box, source: str) -> str:
    kind, name = ids.read(source)
    match kind:
        case "card" | "civilization" | "space" | "scenario":
            return box.powers[source].name
        case "track":
            track, number = ids.read_track_space(source)
            return box.space(track, number).name if number else track.title()
        case "tile":
            benefit = box.territory_tiles[name].benefit
            return f"{benefit if benefit in (*RESOURCES, *BUILDINGS) else _TILES.get(benefit, 'territory')} tile"
        case "tech":
            return box.tech_cards[name].name
        case "masterpiece":
            return box.masterpieces[name].name
        case "landmark" | "goal":
            return box.landmarks[name].name
        case "capital":
            return box.capitals[name].name
        case "achievement":
            return box.figures.achievements[name].name
        case "automa" if name in box.automa.civilizations:
            return box.automa.civilizations[name].name
        case "income":
            return name or "income"
    return _PLAIN.get(kind, name)


def tile_number(tile: str) -> str:
    """What tells one territory tile from another: 7 for `t07`."""
    return str(int(tile[1:])) if re.fullmatch(r"t[0-9]+", tile) else tile


def piece(box: Box, name: str) -> str:
    """An income building or landmark, with its article."""
    if name in BUILDINGS:
        return f"{'an' if name == 'armory' else 'a'} {name}"
    return f"the {box.landmarks[name].name}"


def pieces(box: Box, name: str, count: int) -> str:
    plural = "armories" if name == "armory" else ""
    return piece(box, name) if count == 1 else counted(count, name, plural)


def reserved(box: Box, thing: str) -> str:
    kind, name = ids.read(thing)
    if kind == "building":
        return piece(box, name)
    if kind == "tile":
        return f"the {title(box, thing)}"
    return title(box, thing) if name else {"outpost": "an outpost"}.get(kind, "a reminder")


def resources(name: str, amount: int) -> str:
    return counted(amount, name, name if name in ("food", "culture") else "")


def amount(count: int, what: str) -> str:
    """So much of what an event's change names."""
    if what == "vp":
        return f"{count} VP"
    return resources("tapestry card" if what == "tapestry" else what, count)


def track_space(track: str, number: int) -> str:
    return f"{track.title()} {number}" if number else f"the start of {track.title()}"
