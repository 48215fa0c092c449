"""A game being played at the table: what is shown after each move, and what the keys do to the game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from rich.text import Text

from rules.bots.coach import Coach
from rules.core.errors import EndlessEffect
from rules.core.hot_seat import HotSeat
from rules.core.past import HistoryBroken
from rules.registry import AnyGame
from saves.autosave import Autosave
from saves.savefile import SaveFile
from screens.dialogs import Confirm
from screens.palette import MUTED, badge
from screens.table import actions, covers
from screens.table.actions import Handler, Handlers
from screens.table.overlay import Card, drawn_body, moments_body, text_body
from screens.table.pacing import FLOW, Pacing
from screens.widgets.scene import Offer

if TYPE_CHECKING:
    from screens.table.screen import TableScreen


class LiveGame:
    table: TableScreen[Any, Any]

    def __init__(self, game: AnyGame, file: SaveFile) -> None:
        self.game, self.autosave = game, Autosave(game, file)
        self.hot_seat, self.pacing = HotSeat(game), Pacing(self)
        self.coach = Coach(game)
        self._with_secrets: list[int] = []

    @property
    def cover(self) -> int | None:
        """Who must lift the cover that is up."""
        return None if self.pacing.busy else self.hot_seat.cover

    def begin(self, table: TableScreen[Any, Any]) -> None:
        self.table = table
        if self.game.notice:
            table.app.tell(self.game.notice, trouble=True)
        if problem := self.autosave.record():
            table.app.tell(problem, trouble=True)
        self.carry_on()

    def end(self) -> None:
        self.autosave.file.close()

    def handlers(self) -> Handlers:
        table, hot_seat = self.table, self.hot_seat
        found = {
            actions.UNDO: Handler(self.undo),
            actions.MENU: Handler(self._open_menu),
            actions.QUIT: Handler(table.app.leave),
        }
        if self.cover is not None:
            found[actions.CHOOSE] = Handler(partial(covers.lift, self), "ready")
        elif table.cursor.offers:
            found[actions.CHOOSE] = Handler(self._choose)
            found[actions.NEXT] = Handler(partial(self._move_cursor, table.cursor.cycle))
            found[actions.HINT] = Handler(self._hint)
            if table.cursor.can_turn:
                found[actions.TURN] = Handler(partial(self._move_cursor, table.cursor.turn))
            if hot_seat.can_step_back:
                found[actions.BACK] = Handler(self._step_back)
        elif self.game.decision is None and not self.pacing.busy:
            found[actions.CHOOSE] = Handler(self._show_results, "results")
        else:
            found[actions.CHOOSE] = Handler(self.pacing.hurry, "skip ahead")
        if hot_seat.looking is not None:
            found[actions.BACK] = Handler(partial(covers.put_away, self), "cover" if self.cover is None else "leave")
            found[actions.SECRETS] = found[actions.BACK]._replace(brief="")
            if self.cover is None and not table.cursor.offers:
                found[actions.CHOOSE] = found[actions.SECRETS]
        elif self._with_secrets and not self.pacing.busy:
            new = any(map(hot_seat.unseen_cards, self._with_secrets))
            found[actions.SECRETS] = Handler(
                partial(covers.ask, self, self._with_secrets), "see new card" if new else None
            )
        return found

    def carry_on(self) -> None:
        """Moves on from any change to the game."""
        table, hot_seat = self.table, self.hot_seat
        self.pacing.stop()
        table.overlays.clear()
        hot_seat.open_table = table.app.preferences.table == "open"
        if self.attempt(hot_seat.settle) and self.pacing.has_work:
            self.pacing.start()
        else:
            self.present()

    def attempt(self, change: Callable[[], object]) -> bool:
        """Changes the game and saves it. False if the rules went round in circles, and nothing was changed."""
        made, early = len(self.game.history), repr(self.game.early)
        try:
            with self.pacing.watching():
                change()
        except EndlessEffect as error:
            self.table.app.tell(f"{error} The move was not made; u takes back the one before.", trouble=True)
            return False
        finally:
            if (made, early) != (len(self.game.history), repr(self.game.early)):
                self.save()
        return True

    def present(self) -> None:
        """Shows, in turn, whichever of these there is: the moments, a cover, drawn cards, the decision."""
        table, hot_seat, wanted = self.table, self.hot_seat, self.table.app.preferences.moments
        moments = hot_seat.moments(wanted if hot_seat.humans else "none")
        viewer = hot_seat.show(to_all=bool(moments))
        if len(hot_seat.humans) > 1 and (self.cover is not None or hot_seat.to_act != hot_seat.keyboard):
            table.app.guard.arm()
        drawn = hot_seat.drawn(viewer) if self.cover is None and (not moments or viewer is not None) else []
        drawn = drawn if wanted == "all" else []
        if not moments and not drawn:
            self.show_position(asking=self.cover is None)
            if self.game.decision is None:
                self._show_results()
            return
        told, shown = moments_body(table, moments), drawn_body(table, drawn)
        title = "What has happened" if moments else "A new card"
        card = Card(
            table,
            moments[0].title.text if len(moments) == 1 else title,
            lambda width: [*told(width), *([Text()] if moments and drawn else []), *shown(width)],
            lambda _: self.present(),
        )
        table.overlays.append(card)
        table.app.guard.arm()
        self.show_position(to_all=bool(moments))

    def show_position(self, *, asking: bool = False, to_all: bool = False, message: str = "") -> None:
        table, hot_seat, game = self.table, self.hot_seat, self.game
        viewer = hot_seat.show(to_all=to_all or self.pacing.busy)
        view, wording = hot_seat.asking.sight(viewer), game.rules.wording
        offers: list[Offer] = []
        table.choices.prompt, table.choices.message = Text("The game is over"), Text(message, MUTED)
        if (decision := view.decision) is not None:
            name = badge(decision.seat, view.names[decision.seat])
            table.choices.prompt = Text.assemble(name, f", {wording.prompt(view, decision)}")
            if asking and hot_seat.to_act is not None and hot_seat.looking in (None, decision.seat):
                offers = [Offer(option, wording.choice(view, decision, option)) for option in decision.options]
                offers += [Offer(None, choice) for choice in wording.blocked(view, decision)]
        covers.word(self)
        hidden = viewer is None and not hot_seat.keeps_no_secrets and not self.pacing.busy
        self._with_secrets = [seat for seat in hot_seat.humans if hot_seat.has_secrets(seat)] if hidden else []
        self._teach(asking=bool(offers))
        reader = viewer if viewer is not None else hot_seat.to_act
        news_after = hot_seat.news_after(reader) if reader is not None else len(game.history) - 1
        table.show(
            view, game.events(viewer), news_after=news_after, reader=reader, offers=offers, seat=hot_seat.looking
        )

    def _teach(self, *, asking: bool) -> None:
        coach = self.table.coach
        coach.present = self.game.lessons is not None
        if asking:
            lesson = self.coach.lesson()
            coach.text, coach.points_at = (lesson.text, lesson.panel) if lesson else ("", "")

    def _move_cursor(self, move: Callable[[], None]) -> None:
        self.table.looking.inspected = ""
        move()
        self.table.repaint()

    def _choose(self) -> None:
        table = self.table
        if (lit := table.cursor.lit) is None:
            return
        option, choice = lit
        if option is None:
            table.app.tell(f"{choice.label}: {choice.note}.")
        elif not choice.caution:
            self._make(option)
            return
        else:
            body, legend = text_body(table, choice.caution), "Enter: yes   Esc: no"
            table.overlays.append(
                Card(table, f"{choice.label}?", body, lambda yes: yes and self._make(option), legend, "yes")
            )
            table.app.guard.arm()
        table.repaint()

    def _make(self, option: str) -> bool:
        self.coach.before_choosing(self.hot_seat.asking, option)
        if made := self.attempt(partial(self.hot_seat.choose, option)):
            self.carry_on()
        return made

    def save(self) -> None:
        if problem := self.autosave.save():
            self.table.app.tell(f"{problem} You can play on; press m to save elsewhere.", trouble=True)
        self.table.warning = "NOT SAVED" if self.autosave.problem else ""

    def _step_back(self) -> None:
        option = self.hot_seat.step_back()
        self.coach.after_undo()
        self.save()
        self.carry_on()
        self._move_cursor(partial(self.table.cursor.point_at, option))

    def undo(self) -> None:
        self.pacing.stop()
        app, plan, why_not = self.table.app, None, "There is nothing to take back."
        try:
            plan = self.hot_seat.plan_undo()
        except HistoryBroken as error:
            why_not = str(error)

        def answered(agreed: bool | None) -> None:
            if plan is not None and agreed:
                self.hot_seat.undo(plan)
                self.coach.after_undo()
                self.save()
            self.carry_on()

        if plan is None:
            app.tell(why_not)
        if plan is None or not plan.warning:
            answered(True)
        else:
            self.table.overlays.clear()
            self.show_position(to_all=True)
            text = f"{plan.warning} If everyone agrees, the move is taken back and the log says so."
            title = f"Take back {self.game.setup.names[plan.seat]}'s last move?"
            app.push_screen(Confirm(title, text, "Take it back"), answered)

    def _hint(self) -> None:
        from screens.table.hints import show_hint

        self.table.run_worker(show_hint(self), group=FLOW, exclusive=True)

    def _show_results(self) -> None:
        from screens.results import ResultsScreen

        self.table.app.guard.arm()
        self.table.app.push_screen(ResultsScreen(self.game))

    def _open_menu(self) -> None:
        from screens.table.menu import table_menu

        self.table.run_worker(table_menu(self), group="menu", exclusive=True)
