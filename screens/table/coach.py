"""The coach of a guided game: each idea once, beside the part of the board that it is about."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Static

from rules.core import manual
from screens.dialogs import Dialog, button, titled
from screens.table.frame import Frame


class CoachNote(Dialog[bool]):
    """Answers False if the coach is sent away."""

    DEFAULT_CSS = """
    CoachNote.beside { align: right bottom; }
    CoachNote.below { align: center bottom; }
    CoachNote .dialog { margin-bottom: 1; }
    """

    def __init__(self, text: str, dock: str, width: int) -> None:
        super().__init__(classes=dock)
        self.text, self.width = text, width

    def compose(self) -> ComposeResult:
        with titled(Vertical(classes="dialog"), "Coach") as box:
            box.styles.width = self.width
            yield Static(Content(" ".join(self.text.split())))
            yield Horizontal(button("Got it", "more"), button("No more tips", "enough"), classes="buttons")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.answer(event.button.id == "more")


async def teach(table: Frame) -> None:
    game, board = table.game, table.board
    for name, lesson in manual.due_lessons(game).items():
        board.bring_forward(lesson.panel)
        pointed = table.query(f"#{lesson.panel or 'nothing'}").add_class("pointed")
        arrangement = board.arrangement(*table.app.size, table.scene)
        width = arrangement.dock_size if arrangement.dock == "beside" else table.app.size.width
        try:
            more = await table.app.push_screen_wait(CoachNote(lesson.text, arrangement.dock, width))
        finally:
            pointed.remove_class("pointed")
        game.lessons = None if more is False else [*(game.lessons or ()), name]
        if game.lessons is None:
            break
    board.bring_forward(board.front(table.scene))
