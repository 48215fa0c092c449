"""The scores over time."""

from typing import Any

from rich.color import Color
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static
from textual_plotext import PlotextPlot

from rules.core.history import Record
from rules.core.tally import running_scores
from screens.dialogs import Dialog, button, titled
from screens.palette import PLAYER_COLOURS, PLAYER_MARKS, badge


class ScoreGraph(Dialog[None]):
    DEFAULT_CSS = "ScoreGraph .dialog { width: 100%; height: 100%; }"
    BINDINGS = [("g,q", "cancel")]

    def __init__(self, record: Record[Any, Any]) -> None:
        super().__init__()
        self.record, self.series = record, running_scores(record)
        self.names = record.game.setup.everyone[: len(self.series)]

    def compose(self) -> ComposeResult:
        with titled(Vertical(classes="dialog"), "Scores by round"):
            last = [series[-1] for series in self.series]
            yield Static(Text("   ").join(badge(at, f"{name} {last[at]}") for at, name in enumerate(self.names)))
            yield PlotextPlot()
            yield Horizontal(button("Close", "close"), classes="buttons")

    def on_mount(self) -> None:
        plot, scores, rounds = self.query_one(PlotextPlot).plt, self.series, self.record.rounds
        for at, series in enumerate(scores):
            red, green, blue = Color.parse(PLAYER_COLOURS[at]).get_truecolor()
            plot.plot(list(range(len(series))), series, marker=PLAYER_MARKS[at], color=(red, green, blue))
        game = self.record.game
        for event in game.events(None):
            if event.seat is not None and event.seat < len(scores) and (sign := game.rules.wording.milestone(event)):
                red, green, blue = Color.parse(PLAYER_COLOURS[event.seat]).get_truecolor()
                plot.text(sign, event.at, scores[event.seat][event.at], color="black", background=(red, green, blue))
        starts = [made for made in range(1, len(rounds)) if rounds[made] != rounds[made - 1]]
        starts = starts[:: len(starts) // 14 + 1]
        plot.xticks([*starts], [str(rounds[made]) for made in starts])
        low, high = min(map(min, scores)), max(1, *map(max, scores))
        ticks = list(range(low, high + 1, max(1, (high - low) // 30 * 5 or (high - low) // 6)))
        plot.ylim(low, high)
        plot.yticks([*ticks], list(map(str, ticks)))

    def on_button_pressed(self) -> None:
        self.answer(None)
