"""A campaign: each path of scenarios, how far it has come, and what each earns."""

from rich.text import Text
from textual import getters
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.screen import Screen
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from rules.core.components import load_box
from rules.core.wording import Chapter
from rules.registry import ruleset
from saves import SaveError, progress
from screens.dialogs import Confirm, titled
from screens.palette import FAINT, GOLD, GREEN, MUTED, PURPLE
from screens.shell import OpenSetup, Shell
from screens.widgets.card_text import Card, card_face

_STANDING = {"won": ("✓ won ", GREEN), "open": ("▸ open", GOLD), "locked": ("locked", FAINT)}
_CARD_WIDTH = 33


class CampaignScreen(Screen[None]):
    app = getters.app(Shell)
    DEFAULT_CSS = """
    CampaignScreen { align: center middle; }
    CampaignScreen .dialog { width: 80; height: 100%; max-height: 30; }
    CampaignScreen OptionList { height: 1fr; text-wrap: nowrap; text-overflow: ellipsis; }
    CampaignScreen Horizontal { height: 10; margin-top: 1; }
    CampaignScreen #story { width: 1fr; }
    CampaignScreen #reward { width: 34; padding-left: 1; }
    """
    BINDINGS = [("escape", "app.pop_screen")]

    def __init__(self, game: str) -> None:
        super().__init__()
        self.rules = ruleset(game)
        self.chapters: list[Chapter] = []

    def compose(self) -> ComposeResult:
        with titled(Vertical(classes="dialog"), f"{self.rules.title}: campaign", "Enter starts, Esc goes back"):
            yield OptionList()
            yield Horizontal(Static(id="story"), Static(id="reward"))

    def on_mount(self) -> None:
        try:
            carried = progress.carried(self.rules.id)
        except SaveError as error:
            self.app.tell(str(error), trouble=True)
            carried = []
        self.chapters = list(self.rules.wording.chapters(load_box(self.rules, {}), carried))
        options, path = self.query_one(OptionList), ""
        for chapter in self.chapters:
            lead, path = chapter.path if chapter.path != path else "", chapter.path
            title = (f" {chapter.title:<25}", MUTED if chapter.standing == "locked" else "")
            options.add_option(
                Option(Text.assemble((f"{lead:<9}", "bold"), _STANDING[chapter.standing], title, (chapter.table, "")))
            )
        options.highlighted = next((at for at, each in enumerate(self.chapters) if each.standing == "open"), 0)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        chapter, face = self.chapters[event.option_index], [Text("It earns no card.", MUTED)]
        if chapter.reward:
            name, text = chapter.reward
            remark = Text("yours" if chapter.standing == "won" else "the reward", MUTED)
            face = card_face(Card("", name, PURPLE, Text(), Text(text), remark=remark), _CARD_WIDTH)
        self.query_one("#story", Static).update(Text(chapter.text))
        self.query_one("#reward", Static).update(Text("\n").join(face))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        chapter = self.chapters[event.option_index]

        def start(agreed: bool | None = True) -> None:
            if agreed:
                self.post_message(OpenSetup(self.rules.id, settings=chapter.settings))

        if chapter.standing == "locked":
            text = "It opens when the chapter before it is won. That order is ours: the rules let you play any."
            self.app.push_screen(Confirm("This chapter is locked", text, "Play it anyway", careful=True), start)
        else:
            start()
