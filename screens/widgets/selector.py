"""One of a few values, on a single line."""

from collections.abc import Sequence
from dataclasses import dataclass

from rich.text import Text
from textual.message import Message
from textual.widget import Widget

from screens.dialogs import Item, Pick


class Selector(Widget, can_focus=True):
    """Left and right step through the values; Enter or a click lists them."""

    DEFAULT_CSS = """
    Selector { height: 1; width: 1fr; background: $surface; text-wrap: nowrap; text-overflow: ellipsis; }
    Selector:focus { background: $cursor; color: white; }
    """
    BINDINGS = [("left", "step(-1)"), ("right", "step(1)"), ("enter,space", "list")]

    @dataclass
    class Changed(Message):
        pass

    def __init__(self, title: str, items: Sequence[Item], value: str, id: str) -> None:
        super().__init__(id=id)
        self.heading, self.items, self.value = title, items, value

    @property
    def item(self) -> Item:
        return next(item for item in self.items if item.id == self.value)

    def render(self) -> Text:
        return Text.assemble(" ◂ ", self.item.label, " ▸")

    def set(self, value: str | None) -> None:
        if value is not None:
            self.value = value
            self.refresh()
            self.post_message(self.Changed())

    def action_step(self, step: int) -> None:
        self.set(self.items[(self.items.index(self.item) + step) % len(self.items)].id)

    def action_list(self) -> None:
        self.app.push_screen(Pick(self.heading, self.items, self.value), self.set)

    def on_click(self) -> None:
        self.action_list()
