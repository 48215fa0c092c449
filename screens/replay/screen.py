"""Steps through a game on its own board."""

from typing import Any

from rich.text import Text
from textual import work

from rules.core.history import HistoryBroken, Record
from rules.core.seating import Seating
from rules.registry import AnyGame
from screens.dialogs import Confirm, Item, Pick, Reader
from screens.palette import MUTED, badge
from screens.shell import Shell, StartGame
from screens.table.frame import Frame, Keys


def open_replay(app: Shell, game: AnyGame) -> None:
    try:
        app.push_screen(ReplayScreen(game, Record(game)))
    except HistoryBroken as error:
        viewer = Seating(game).viewer
        lines = [entry.text for entry in game.log if game.decision is None or entry.is_for(viewer)]
        why = Text(f"\n\nThis game cannot be replayed, so here is its log. {error}", "bold")
        app.push_screen(Reader("Log", Text("\n".join(lines)).append_text(why)))


class ReplayScreen(Frame):
    BINDINGS = [
        ("enter,space", "step(1)"),
        ("home", "step(-1000000)"),
        ("end", "step(1000000)"),
        ("b", "branch"),
        ("g", "graph"),
        ("w", "review"),
        ("escape,q", "close"),
    ]

    def __init__(self, game: AnyGame, record: Record[Any, Any]) -> None:
        super().__init__(game)
        self.record, self.made = record, 0
        self.finished = game.decision is None
        self.sole_viewer = Seating(game).viewer

    def on_mount(self) -> None:
        self.go_to(0)

    def keys(self) -> Keys:
        return [
            ("i", "i", "inspect"),
            ("tab", "Tab", "panels"),
            ("right", "←→", "move"),
            ("down", "↑↓", "round"),
            ("b", "b", "branch"),
            ("g", "g", "graph"),
            ("w", "w", "review"),
            ("l", "l", "log"),
            ("escape", "Esc", "close"),
        ]

    def go_to(self, made: int, remark: str = "") -> None:
        history, wording = self.record.whole.history, self.game.rules.wording
        self.made = made = max(0, min(made, len(history)))
        game = self.record.at(made)
        # A finished game has nothing left to hide; an unfinished one shows only what the table could see.
        viewer = game.decision.seat if self.finished and game.decision else self.sole_viewer
        view = game.sight(viewer)
        message = Text("The game is over." if game.decision is None else "This is as far as the game has gone.", MUTED)
        if (decision := view.decision) is not None and made < len(history):
            chosen = str(wording.choice(view, decision, history[made])) if decision.options else "(a secret)"
            asked = Text.assemble(
                badge(decision.seat, view.names[decision.seat]), f", {wording.prompt(view, decision)}"
            )
            message = Text.assemble(asked, ("\nChose ", MUTED), (chosen, "bold"))
        self.choices.prompt = Text(f"Replay: choice {made} of {len(history)}")
        self.choices.message = message.append(f"\n{remark}" if remark else "")
        before = self.record.at(made - 1).view(None) if made else None
        self.show(view, game.log, before=before, news_after=made - 1)

    def action_step(self, choices: int) -> None:
        self.go_to(self.made + choices)

    def action_move(self, dx: int, dy: int) -> None:
        rounds = self.record.rounds
        starts = [made for made in range(len(rounds)) if made == 0 or rounds[made] != rounds[made - 1]]
        if self.inspecting:
            super().action_move(dx, dy)
        elif dy > 0:
            self.go_to(next((made for made in starts if made > self.made), len(rounds)))
        elif dy < 0:
            self.go_to(next((made for made in reversed(starts) if made < self.made), 0))
        else:
            self.action_step(dx)

    def action_close(self) -> None:
        if self.inspecting:
            self.action_inspect()
        elif self.is_active:
            self.dismiss()

    @work(exclusive=True)
    async def action_branch(self) -> None:
        text = "Play on from this moment in a new save. The original stays as it is."
        if await self.app.push_screen_wait(Confirm("Branch off here?", text, "Branch")):
            game = self.record.at(self.made)
            game.note("This game branches off from another here.")
            self.post_message(StartGame(game))

    def action_graph(self) -> None:
        from screens.replay.graph import ScoreGraph  # The plotting library is slow to import.

        view = self.game.sight(None)
        rivals = [name for name, _ in self.game.rules.wording.automatic_rivals(view)]
        self.app.push_screen(ScoreGraph(self.record, [*view.names, *rivals]))

    @work(exclusive=True)
    async def action_review(self) -> None:
        from screens.replay.review import ReviewProgress

        names, wording = self.game.setup.names, self.game.rules.wording
        seats = [Item(str(seat), badge(seat, name)) for seat, name in enumerate(names)]
        if not self.finished:  # Advice rests on a seat's secrets, so only the one human's may be given.
            seats = [item for item in seats if item.id == str(self.sole_viewer)]
        if not seats:
            self.app.tell("A review could give away secrets, so it waits until the game is over.")
            return
        picked = await self.app.push_screen_wait(Pick("Review whose play?", seats))
        if (
            picked is None
            or (regrets := await self.app.push_screen_wait(ReviewProgress(self.record, int(picked)))) is None
        ):
            return
        items = []
        for regret in regrets:
            view = self.record.at(regret.made).sight(int(picked))
            if view.decision is not None:
                taken, better = (wording.choice(view, view.decision, each) for each in (regret.taken, regret.better))
                label = f"{wording.status(view)}: about {regret.points:.1f} points"
                items.append(Item(str(regret.made), label, f"Chose {taken}\nThe hard bot prefers {better}"))
        if not items:
            self.app.tell("The hard bot found nothing that it would clearly have done better.")
        elif made := await self.app.push_screen_wait(Pick(f"Where {names[int(picked)]} lost most", items)):
            self.go_to(int(made), next(item.detail.partition("\n")[2] for item in items if item.id == made))
