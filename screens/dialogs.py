"""Small modal questions. Their text is never read as markup."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from rich.text import Text
from textual import events, getters, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Button, Input, OptionList, Static
from textual.widgets.option_list import Option

from rules.core.errors import GameError
from screens.shell import Shell
from screens.widgets.text import wrap

T = TypeVar("T")


def titled(widget: Widget, title: str, subtitle: str = "") -> Widget:
    widget.border_title, widget.border_subtitle = Content(title), Content(subtitle)
    return widget


def button(label: str, id: str) -> Button:
    return Button(Content(label), id=id, compact=True)


class Dialog(ModalScreen[T | None], Generic[T]):
    """Esc, or a click outside it, answers None."""

    app = getters.app(Shell)
    DEFAULT_CSS = """
    Dialog { align: center middle; background: $background 0%; }
    Dialog .dialog { width: 70; height: auto; }
    """
    BINDINGS = [("escape", "cancel"), ("left", "app.focus_previous"), ("right", "app.focus_next")]

    def action_cancel(self) -> None:
        self.answer(None)

    def answer(self, result: T | None) -> None:
        if self.is_active:  # A second key may arrive before the first has closed it.
            self.app.guard.arm()
            self.dismiss(result)

    def on_click(self, event: events.Click) -> None:
        if self.get_widget_at(*event.screen_offset)[0] is self:
            self.answer(None)


class Confirm(Dialog[bool]):
    BINDINGS = [("y", "say(True)"), ("n", "say(False)")]

    def __init__(self, title: str, text: str, yes: str, no: str = "Cancel", *, careful: bool = False) -> None:
        super().__init__()
        self.careful = careful
        self.words = title, text, yes, no

    def compose(self) -> ComposeResult:
        title, text, yes, no = self.words
        with titled(Vertical(classes="dialog"), title):
            yield Static(Content(text))
            yield Horizontal(button(yes, "yes"), button(no, "no"), classes="buttons")

    def on_mount(self) -> None:
        self.query_one("#no" if self.careful else "#yes").focus()

    def action_say(self, answer: bool) -> None:
        self.answer(answer)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.answer(event.button.id == "yes")


class Ask(Dialog[bool]):
    """Asks for a line of text, and stays open for as long as `use` raises a `GameError` about it."""

    def __init__(self, title: str, value: str, use: Callable[[str], object]) -> None:
        super().__init__()
        self.heading, self.value, self.use = title, value, use

    def compose(self) -> ComposeResult:
        with titled(Vertical(classes="dialog"), self.heading):
            yield Input(self.value, compact=True, max_length=500)
            yield Static(classes="problem")
            yield Horizontal(button("OK", "ok"), button("Cancel", "cancel"), classes="buttons")

    @on(Input.Submitted)
    @on(Button.Pressed, "#ok")
    def submit(self) -> None:
        try:
            self.use(self.query_one(Input).value.strip())
        except GameError as error:
            self.query_one(".problem", Static).update(Content(str(error)))
        else:
            self.answer(True)

    @on(Button.Pressed, "#cancel")
    def cancel(self) -> None:
        self.answer(None)


class Item(NamedTuple):
    id: str
    label: Text | str
    detail: str = ""


class Pick(Dialog[str]):
    DEFAULT_CSS = """
    Pick OptionList { height: auto; max-height: 90vh; }
    Pick .dialog > #detail { margin-top: 1; }
    """

    def __init__(self, title: str, items: Sequence[Item], current: str = "") -> None:
        super().__init__()
        self.heading, self.items, self.current = title, items, current

    def compose(self) -> ComposeResult:
        with titled(Vertical(classes="dialog"), self.heading, "Enter picks, Esc closes"):
            options = OptionList(*(Option(Text.assemble(" ", item.label)) for item in self.items))
            options.highlighted = next((at for at, item in enumerate(self.items) if item.id == self.current), 0)
            yield options
            if any(item.detail for item in self.items):
                detail = VerticalScroll(Static(), id="detail", can_focus=False)
                # As tall as the longest needs, so that the list stays still.
                room, longest = self.app.size.height - 3, max(len(wrap(item.detail, 65)) for item in self.items)
                rows = max(1, min(longest, room - min(len(self.items), 8)))
                detail.styles.height, options.styles.max_height = rows, max(1, room - rows)
                yield detail

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        for detail in self.query("#detail Static").results(Static):
            detail.update(Content(self.items[event.option_index].detail))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(self.items[event.option_index].id)
