"""The preferences that a player can change."""

from screens.dialogs import Item, Pick
from screens.shell import Shell

_OPTIONS = {
    "theme": ("Theme", ("dark", "light")),
    "glyphs": ("Glyphs", ("unicode", "ascii")),
    "pace": ("Bots' pace", ("slow", "normal", "fast", "instant")),
    "moments": ("Moments", ("all", "scorings", "none")),
    "table": ("Hands", ("covered", "open")),
}
_HELP = {
    "theme": "For a dark terminal or a light one.",
    "glyphs": "Choose ascii if the lines and symbols look broken.",
    "pace": "How long each move of a bot stays on show.",
    "moments": "Which events get a card over the board. The log can reopen any of them.",
    "table": "Covered keeps each human's cards from the others. On an open table, each hand shows on its owner's turn.",
}


async def change_options(app: Shell) -> None:
    """Each pick moves an option on to its next value."""
    name: str | None = ""
    while True:
        items = [
            Item(key, f"{title:<12}{getattr(app.preferences, key)}", _HELP[key]) for key, (title, _) in _OPTIONS.items()
        ]
        name = await app.push_screen_wait(Pick("Options", [*items, Item("", "Done")], name or "theme"))
        if not name:
            return
        values = _OPTIONS[name][1]
        app.change_preferences(**{name: values[(values.index(getattr(app.preferences, name)) + 1) % len(values)]})
