"""The manual and the index of components, with a search."""

from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from rules.core import manual
from rules.core.wording import Article
from rules.registry import AnyRules
from screens.articles import article_text
from screens.dialogs import Dialog, titled
from screens.palette import GOLD, MUTED
from screens.widgets.bar import Bar, key_line

_KEYS = """\
| Key | What it does |
| --- | --- |
| Arrows, Space | Move between options, in the list or on the board |
| Enter, a digit, a click | Take an option |
| r, a right click | Turn a piece before placing it |
| Esc | Step back inside a move |
| u | Take back the last move |
| h | Ask the hard bot for a hint |
| Tab | Next panel, where they do not all fit |
| p, a click on a name | Look at another player's area |
| i, the mouse | Look at anything on the board |
| v | See your own hidden cards |
| Page Up, Page Down | Scroll a panel marked "more" |
| l | The whole log |
| m | Seats, options, saving elsewhere, the main menu |
| q | Quit. The game has saved itself |
"""


def _label(article: Article, screen_width: int) -> Text:
    if article.group == manual.MANUAL:
        return Text(article.name, GOLD)
    label = Text.assemble(article.name, (f"  {article.group}", MUTED))
    return label if label.cell_len <= min(44, max(28, screen_width * 3 // 10)) - 5 else Text(article.name)


class ReferenceScreen(Dialog[None]):
    DEFAULT_CSS = """
    ReferenceScreen { background: $background; }
    ReferenceScreen #shelf { width: 30%; min-width: 28; max-width: 44; }
    ReferenceScreen OptionList { height: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
    ReferenceScreen #text { width: 1fr; }
    ReferenceScreen #text > Static { max-width: 100; }
    """
    BINDINGS = [
        Binding("up", "step(-1)", priority=True),
        Binding("down", "step(1)", priority=True),
        Binding("pageup", "page(-1)", priority=True),
        Binding("pagedown", "page(1)", priority=True),
    ]

    def __init__(self, rules: AnyRules, box: Any, topic: str = "") -> None:
        super().__init__()
        self.rules, self.topic = rules, topic
        self.articles = [*manual.chapters(rules), Article(manual.MANUAL, "Keys", _KEYS), *rules.wording.index(box)]
        self.listed: list[Article] = []

    def compose(self) -> ComposeResult:
        with Horizontal():
            with titled(Vertical(id="shelf", classes="page"), self.rules.title):
                yield Input(placeholder="Type to search", compact=True, max_length=80)
                options = OptionList()
                options.can_focus = False
                yield options
            yield VerticalScroll(Static(), id="text", classes="page", can_focus=False)
        keys = [
            ("down", "Up/Down", "topic"),
            ("pagedown", "PgDn", "read on"),
            ("pageup", "PgUp", "back"),
            ("escape", "Esc", "close"),
        ]
        yield Bar(key_line(keys))

    def on_mount(self) -> None:
        self._list(self.articles, self.topic)

    def _list(self, articles: list[Article], wanted: str = "") -> None:
        self.listed, options = articles, self.query_one(OptionList)
        options.set_options(Option(_label(each, self.app.size.width)) for each in articles)
        if articles:
            options.highlighted = next((at for at, each in enumerate(articles) if each.name == wanted), 0)
        else:
            self._read(Article("", "Nothing found", "Try fewer words."))

    def _read(self, article: Article) -> None:
        page = self.query_one("#text", VerticalScroll)
        titled(page, article.name, "" if article.group == manual.MANUAL else article.group)
        page.query_one(Static).update(article_text(article))
        page.scroll_home(animate=False)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._list(manual.search(self.articles, event.value) if event.value.strip() else self.articles)

    def on_input_submitted(self) -> None:
        self.answer(None)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_index < len(self.listed):
            self._read(self.listed[event.option_index])

    def action_step(self, step: int) -> None:
        options = self.query_one(OptionList)
        if self.listed:
            options.highlighted = ((options.highlighted or 0) + step) % len(self.listed)

    def action_page(self, step: int) -> None:
        page = self.query_one("#text", VerticalScroll)
        page.scroll_relative(y=step * (page.size.height - 2), animate=False)
