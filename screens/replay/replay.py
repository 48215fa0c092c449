"""Steps through a game on its own board."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from rules.core import story
from rules.core.events import Event
from rules.core.history import Record
from rules.core.hot_seat import HotSeat
from rules.registry import AnyGame
from screens.canvas.paint import MUTED
from screens.canvas.words import bold, say
from screens.dialogs import Confirm, Item, Pick
from screens.palette import badge
from screens.registry import screen_for
from screens.replay.graph import ScoreGraph
from screens.shell import Shell, StartGame
from screens.table import actions
from screens.table.actions import Handler, Handlers
from screens.table.menu import keyed_items
from screens.table.pacing import FLOW
from screens.table.screen import TableScreen
from screens.widgets.scene import Prompt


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
        self.table.reel.clear()

    def handlers(self) -> Handlers:
        rounds, made = self.record.rounds, self.made
        starts = [at for at in range(len(rounds)) if at == 0 or rounds[at] != rounds[at - 1]]
        goals = {
            actions.LEFT: made - 1,
            actions.DOWN: next((at for at in starts if at > made), len(rounds)),
            actions.UP: next((at for at in reversed(starts) if at < made), 0),
            actions.FIRST: 0,
            actions.LAST: len(rounds),
        }
        return {
            **{action: Handler(partial(self.go_to, goal), "") for action, goal in goals.items()},
            **dict.fromkeys((actions.RIGHT, actions.CHOOSE, actions.NEXT), Handler(self._step, "")),
            actions.UP: Handler(partial(self.go_to, goals[actions.UP]), "by move, ↑↓ by round"),
            actions.BRANCH: self._later(self._branch),
            actions.GRAPH: Handler(self._graph),
            actions.REVIEW: self._later(self._review),
            actions.MENU: self._later(self._menu)._replace(brief=""),
            actions.BACK: Handler(self._close, "close"),
            actions.QUIT: Handler(self._close, ""),
        }

    def _later(self, work: Callable[[], Awaitable[None]]) -> Handler:
        return Handler(lambda: self.table.run_worker(work(), exclusive=True))

    def _viewer(self, made: int) -> int | None:
        """A finished game has nothing left to hide; an unfinished one shows only what the table could see."""
        mark = self.record.marks.get(made)
        return mark.seat if self.finished and mark else self.sole_viewer

    def _events(self, made: int, viewer: int | None) -> list[Event]:
        return [event for event in self.game.events(viewer) if event.at <= made]

    def _step(self) -> None:
        made, record, table = self.made, self.record, self.table
        if not table.app.pace or made not in record.marks or record.nearest_known(made + 1) != made + 1:
            self.go_to(made + 1)
            return
        viewer, self.made = self._viewer(made), made + 1
        events = self._events(made + 1, viewer)
        new = sum(event.at > made for event in events)
        table.reel.add(record.sight(made, viewer), record.sight(made + 1, viewer), events, new)
        table.reel.play()

        async def watch() -> None:
            await table.reel.finished()
            self.go_to(self.made)

        table.run_worker(watch(), group=FLOW, exclusive=True)

    def interrupt(self) -> bool:
        """No key makes a move here, so it does its own job too."""
        self.table.workers.cancel_group(self.table, FLOW)
        self.go_to(self.made)
        return False

    def go_to(self, made: int, advice: str = "") -> None:
        record, history, wording = self.record, self.game.history, self.game.rules.wording
        self.made = made = max(0, min(made, len(history)))
        self.table.reel.clear()
        viewer = self._viewer(made)
        view, events = record.sight(made, viewer), self._events(made, viewer)
        seat, remark = None, say("The game is over." if self.finished else "This is as far as the game has gone.")
        if made not in record.marks and made < len(history):
            lines = (wording.line(view, move) for move in story.moves(e for e in events if e.at == made))
            remark = say(MUTED(f"{record.why_unknown} Its log: "), "; ".join(lines))
        elif (decision := view.decision) is not None and made < len(history):
            chosen = wording.choice(view, decision, history[made]).label if decision.options else "(a secret)"
            seat, remark = decision.seat, say(MUTED("Asked: "), wording.prompt(view, decision), MUTED("  Chose: "))
            remark = say(remark, bold(chosen))
        prompt = Prompt(seat, f"{'– ' * (seat is not None)}Replay: choice {made} of {len(history)}", remark)
        self.table.show(
            view, events, prompt=prompt._replace(remark=say(remark, advice)), news_after=made - 1, seat=seat
        )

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
        self.go_to(point.made, f"\nBetter: {point.better.best.move}. Press b to play on from here.")
        self.table.mark(point.better.places)
        if picked.play_on:
            await self._branch()
