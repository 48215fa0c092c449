"""The manual and the index of components, with a search."""

from typing import Any

from rich.text import Text
from textual.app import App, ComposeResult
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
from screens.table.actions import IN_PLAY, key_table
from screens.widgets.bar import Bar, key_line

_NAME = "reference"


def _label(article: Article, screen_width: int) -> Text:
    if article.group == manual.MANUAL:
        return Text(article.name, GOLD)
    label = Text.assemble(article.name, (f"  {article.group}", MUTED))
    return label if label.cell_len <= min(44, max(28, screen_width * 3 // 10)) - 5 else Text(article.name)


def open_reference(app: App[Any], rules: AnyRules, box: Any, topic: str = "") -> None:
    """Keeps one screen and uses it again, since Textual's style cache holds on to every screen that is closed."""
    if not app.is_screen_installed(_NAME):
        app.install_screen(ReferenceScreen(), _NAME)
    screen = app.get_screen(_NAME, ReferenceScreen)
    screen.wanted = rules, box, topic
    app.push_screen(screen)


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

    wanted: tuple[AnyRules, Any, str]
    """The game, its box and the chapter to open at."""

    def __init__(self) -> None:
        super().__init__()
        self._box: Any = None
        self.articles: list[Article] = []
        self.listed: list[Article] = []

    def compose(self) -> ComposeResult:
        with Horizontal():
            with titled(Vertical(id="shelf", classes="page"), ""):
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

    def on_screen_resume(self) -> None:
        rules, box, topic = self.wanted
        if box is not self._box:
            keys = Article(manual.MANUAL, "Keys", key_table(IN_PLAY))
            self._box, self.articles = box, [*manual.chapters(rules), keys, *rules.wording.index(box)]
            titled(self.query_one("#shelf"), rules.title)
        with self.prevent(Input.Changed):
            self.query_one(Input).value = ""
        self._list(self.articles, topic)

    def _list(self, articles: list[Article], wanted: str = "") -> None:
        options = self.query_one(OptionList)
        if articles is not self.listed:
            self.listed = articles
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
