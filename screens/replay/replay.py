"""Steps through a game on its own board."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from rich.text import Text

from rules.core import story
from rules.core.history import Record
from rules.core.hot_seat import HotSeat
from rules.registry import AnyGame
from screens.dialogs import Confirm, Item, Pick
from screens.palette import MUTED, badge
from screens.registry import screen_for
from screens.shell import Shell, StartGame
from screens.table import actions
from screens.table.actions import Handler, Handlers
from screens.table.menu import keyed_items
from screens.table.screen import TableScreen


def open_replay(app: Shell, game: AnyGame, *, review: bool = False) -> None:
    app.push_screen(screen_for(Replay(game, Record(game), review=review)))


class Replay:
    table: TableScreen[Any, Any]

    def __init__(self, game: AnyGame, record: Record[Any, Any], *, review: bool = False) -> None:
        self.game, self.record, self.made = game, record, 0
        self.opens_on_review = review
        self.finished = game.decision is None
        self.sole_viewer = HotSeat(game).viewer

    def begin(self, table: TableScreen[Any, Any]) -> None:
        self.table = table
        self.go_to(0)
        if self.opens_on_review:
            table.call_later(table.act, actions.REVIEW)

    def end(self) -> None:
        pass

    def handlers(self) -> Handlers:
        rounds, made = self.record.rounds, self.made
        starts = [at for at in range(len(rounds)) if at == 0 or rounds[at] != rounds[at - 1]]
        goals = {
            **dict.fromkeys((actions.RIGHT, actions.CHOOSE, actions.NEXT), made + 1),
            actions.LEFT: made - 1,
            actions.DOWN: next((at for at in starts if at > made), len(rounds)),
            actions.UP: next((at for at in reversed(starts) if at < made), 0),
            actions.FIRST: 0,
            actions.LAST: len(rounds),
        }
        return {
            **{action: Handler(partial(self.go_to, goal), "") for action, goal in goals.items()},
            actions.UP: Handler(partial(self.go_to, goals[actions.UP]), "←→ move ↑↓ round"),
            actions.BRANCH: self._later(self._branch),
            actions.GRAPH: Handler(self._graph),
            actions.REVIEW: self._later(self._review),
            actions.MENU: self._later(self._menu)._replace(brief=""),
            actions.BACK: Handler(self._close, "close"),
            actions.QUIT: Handler(self._close, ""),
        }

    def _later(self, work: Callable[[], Awaitable[None]]) -> Handler:
        return Handler(lambda: self.table.run_worker(work(), exclusive=True))

    def go_to(self, made: int, remark: str = "") -> None:
        game, record, choices = self.game, self.record, self.table.choices
        history, wording = game.history, game.rules.wording
        self.made = made = max(0, min(made, len(history)))
        mark = record.marks.get(made)
        # A finished game has nothing left to hide; an unfinished one shows only what the table could see.
        viewer = mark.seat if self.finished and mark else self.sole_viewer
        view, events = record.sight(made, viewer), [event for event in game.events(viewer) if event.at <= made]
        message = Text("The game is over." if self.finished else "This is as far as the game has gone.", MUTED)
        if mark is None and made < len(history):
            lines = (wording.line(view, move) for move in story.moves(e for e in events if e.at == made))
            message = Text.assemble((f"{record.why_unknown} Its log:\n", MUTED), "\n".join(lines))
        elif (decision := view.decision) is not None and made < len(history):
            chosen = wording.choice(view, decision, history[made]).label if decision.options else "(a secret)"
            name = badge(decision.seat, view.names[decision.seat])
            message = Text.assemble(name, f", {wording.prompt(view, decision)}", ("\nChose ", MUTED), (chosen, "bold"))
        choices.prompt = Text(f"Replay: choice {made} of {len(history)}")
        choices.message = message.append(f"\n{remark}" if remark else "")
        self.table.show(view, events, news_after=made - 1)

    def _close(self) -> None:
        if self.table.is_active:
            self.table.dismiss()

    async def _menu(self) -> None:
        keyed = keyed_items(self.table)
        if label := await self.table.app.push_screen_wait(Pick("Replay", [Item(label, label) for label in keyed])):
            self.table.call_later(keyed[label])

    async def _branch(self) -> None:
        if self.record.nearest_known(self.made) != self.made:
            self.table.app.tell(self.record.why_unknown)
            return
        text = "Play on from this moment in a new save. The original stays as it is."
        if await self.table.app.push_screen_wait(Confirm("Branch off here?", text, "Branch")):
            self.table.post_message(StartGame(self.record.branch(self.made)))

    def _graph(self) -> None:
        from screens.replay.graph import ScoreGraph  # The plotting library is slow to import.

        self.table.app.push_screen(ScoreGraph(self.record))

    async def _review(self) -> None:
        from screens.replay.review import Review

        app, seats = self.table.app, HotSeat(self.game).reviewable
        if not seats:
            app.tell("A review could give away secrets, so it waits until the game is over.")
            return
        items = [Item(str(seat), badge(seat, self.game.setup.names[seat])) for seat in seats]
        seat = await app.push_screen_wait(Pick("Review whose play?", items)) if items[1:] else items[0].id
        if seat is None or (picked := await app.push_screen_wait(Review(self.record, int(seat)))) is None:
            return
        point = picked.point
        self.go_to(point.made, f"Better: {point.better}\nPress b to play on from here.")
        self.table.mark(point.better.places)
        if picked.play_on:
            await self._branch()
