"""The name of each thing on the board, and the heading under which its VP are counted."""

from rules.core.english import counted
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.box.types import Box

_HEADINGS = {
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
}
_PLAIN = {"tile": "territory tile", "hex": "conquest", "era": "new era", "district": "district"}


def heading(source: str) -> str:
    return _HEADINGS.get(source.partition(":")[0], "Capital city")


def title(box: Box, source: str) -> str:
    kind, _, name = source.partition(":")
    match kind:
        case "card" | "civilization" | "space":
            return box.powers[source].name
        case "track":
            track, _, number = name.partition(":")
            return box.space(track, int(number)).name if number not in ("", "0") else track.title()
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


def piece(box: Box, name: str) -> str:
    """An income building or landmark, with its article."""
    if name in BUILDINGS:
        return f"{'an' if name == 'armory' else 'a'} {name}"
    return f"the {box.landmarks[name].name}"


def resources(name: str, amount: int) -> str:
    return counted(amount, name, name if name in ("food", "culture") else "")
