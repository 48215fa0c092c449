"""The preferences that a player can change."""

from screens.dialogs import Item, Pick
from screens.shell import Shell

_OPTIONS = {
    "theme": ("Theme", ("dark", "light")),
    "glyphs": ("Glyphs", ("unicode", "ascii")),
    "pace": ("Bots' pace", ("slow", "normal", "fast", "instant")),
}


async def change_options(app: Shell) -> None:
    """Each pick moves an option on to its next value."""
    name: str | None = ""
    while True:
        items = [Item(key, f"{title:<12}{getattr(app.preferences, key)}") for key, (title, _) in _OPTIONS.items()]
        name = await app.push_screen_wait(Pick("Options", [*items, Item("", "Done")], name or "theme"))
        if not name:
            return
        values = _OPTIONS[name][1]
        app.change_preferences(**{name: values[(values.index(getattr(app.preferences, name)) + 1) % len(values)]})
