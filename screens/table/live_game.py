"""A game being played at the table: what is shown after each move, and what the keys do to the game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from rules.bots.coach import Coach
from rules.core import hosting
from rules.core.errors import EndlessEffect
from rules.core.hot_seat import HotSeat
from rules.core.past import HistoryBroken
from rules.core.position import PlayerView
from rules.core.scratch import tick_off
from rules.core.wording import Choice
from rules.registry import AnyGame
from saves.autosave import Autosave
from saves.savefile import SaveFile
from screens.canvas.paint import GOLD
from screens.canvas.words import say
from screens.dialogs import Confirm, Item, Pick
from screens.palette import badge
from screens.table import actions
from screens.table.actions import Handler, Handlers
from screens.table.hints import show_hint
from screens.table.menu import table_menu
from screens.table.overlay import Card, moment_card, text_body
from screens.table.pacing import FLOW, Pacing
from screens.table.screen import TableScreen
from screens.table.try_out import TryOut
from screens.widgets.scene import Offer, Prompt

_COMMIT, _CHANGE = Offer("commit", Choice("Commit")), Offer("change", Choice("Change"))


class LiveGame:
    table: TableScreen[Any, Any]

    def __init__(self, game: AnyGame, file: SaveFile) -> None:
        self.game, self.autosave = game, Autosave(game, file)
        self.hot_seat, self.coach = HotSeat(game, spares_questions=True), Coach(game)
        self.pacing = Pacing(self)
        self.reasons: Card | None = None
        """Those of the hint for this decision, once one has been asked for."""
        self._with_secrets: list[int] = []
        self._will_try = self._can_step_back = self._briefed = False

    @property
    def cover(self) -> int | None:
        """Who must lift the cover that is up."""
        return None if self.pacing.busy else self.hot_seat.cover

    def begin(self, table: TableScreen[Any, Any]) -> None:
        self.table = table
        for problem in filter(None, (self.game.notice, self.autosave.record())):
            table.app.tell(problem, trouble=True)
        self.carry_on()

    def interrupt(self) -> bool:
        self.pacing.hurry()
        return True

    def end(self) -> None:
        self.table.reel.clear()
        self.autosave.file.close()

    def handlers(self) -> Handlers:
        table, hot_seat, busy = self.table, self.hot_seat, self.pacing.busy
        found = {
            actions.UNDO: Handler(self.undo),
            actions.MENU: Handler(lambda: table.run_worker(table_menu(self), group="menu", exclusive=True)),
            actions.QUIT: Handler(table.app.leave),
        }
        if self.cover is not None:
            found[actions.CHOOSE] = Handler(self._lift_cover, "ready")
        elif table.scene.staged is not None:
            found[actions.CHOOSE], found[actions.BACK] = Handler(self._choose), Handler(self._unstage, "change")
            found[actions.UNDO] = Handler(self._unstage, "")
        elif table.cursor.offers:
            found[actions.CHOOSE] = Handler(self._choose)
            found[actions.NEXT] = Handler(partial(table.move_cursor, table.cursor.cycle))
            found[actions.HINT] = Handler(self._hint, "why" if self.reasons else None)
            found[actions.TRY] = Handler(self._try_out)
            if self.coach.guiding:
                found[actions.ALONE] = Handler(self._end_guide)
            if table.cursor.can_turn:
                found[actions.TURN] = Handler(
                    partial(table.move_cursor, table.cursor.turn), table.board.turn_word(table.scene)
                )
            if self._can_step_back:
                found[actions.BACK] = Handler(self._step_back)
        elif self.game.decision is None and not busy:
            found[actions.CHOOSE] = Handler(self._show_results, "results")
        else:
            found[actions.CHOOSE] = Handler(self.pacing.hurry, "skip ahead" if busy else "")
        if not busy and self.game.history:
            found[actions.AGAIN] = Handler(self._watch_again)
        if hot_seat.looking is not None:
            found[actions.BACK] = Handler(self._put_away, "cover" if self.cover is None else "leave")
            found[actions.SECRETS] = Handler(self._put_away, "")
            if self.cover is None and not table.cursor.offers:
                found[actions.CHOOSE] = found[actions.SECRETS]
        elif self._with_secrets and not busy:
            new = any(map(hot_seat.unseen_cards, self._with_secrets))
            found[actions.SECRETS] = Handler(self._ask_whose_cards, "see new card" if new else None)
        return found

    def carry_on(self) -> None:
        """Moves on from any change to the game."""
        table, hot_seat = self.table, self.hot_seat
        self.pacing.stop()
        table.overlays.clear()
        self._will_try = False
        hot_seat.open_table = table.app.preferences.table == "open"
        if self.attempt(hot_seat.settle) and self.pacing.has_work:
            self.pacing.start()
        else:
            table.reel.clear()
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

    def save(self) -> None:
        if problem := self.autosave.save(self.table.call_later):
            self.table.app.tell(f"{problem} You can play on; press m to save elsewhere.", trouble=True)
        self.table.frame.warning = "NOT SAVED" if self.autosave.problem else ""

    def present(self) -> None:
        """Shows, in turn, whichever of these there is: a briefing, the moments, a cover, drawn cards, the decision."""
        if not self._briefed and self._brief():
            return
        table, hot_seat, moments = self.table, self.hot_seat, self.pacing.moments()
        viewer = hot_seat.show(to_all=bool(moments))
        if len(hot_seat.humans) > 1 and (self.cover is not None or hot_seat.to_act != hot_seat.keyboard):
            table.app.guard.arm()
        drawn = hot_seat.drawn(viewer) if self.cover is None and (not moments or viewer is not None) else []
        drawn = drawn if table.app.preferences.moments == "all" else []
        if moments or drawn:
            table.overlays.append(moment_card(table, moments, drawn, lambda _: self.present()))
            table.app.guard.arm()
            self.show_position(to_all=bool(moments))
            return
        self.show_position(asking=self.cover is None)
        if self.game.decision is None:
            self._show_results()

    def _brief(self) -> bool:
        """Opens the board's briefing, if it has one and no human has moved yet. True if it did."""
        self._briefed, table, humans = True, self.table, self.hot_seat.humans
        if not humans or not set(humans).isdisjoint(self.game.actors):
            return False
        if not (title := table.board.briefing_title(self.game.sight(None))):
            return False
        card = Card(
            table, title, lambda width: table.board.briefing_lines(table.scene, width), lambda _: self.present()
        )
        table.overlays.append(card)
        table.app.guard.arm()
        self.show_position(to_all=True)
        return True

    def show_position(self, *, asking: bool = False, to_all: bool = False, staged: Offer | None = None) -> None:
        hot_seat, game = self.hot_seat, self.game
        viewer = hot_seat.show(to_all=to_all or self.pacing.busy)
        view, frame, self.reasons = hot_seat.sight(viewer), self.table.frame, None
        offers = [_COMMIT, _CHANGE] if staged else []
        if asking and hot_seat.to_act is not None and hot_seat.looking in (None, hot_seat.to_act):
            offers = self.table.offers(view)
        self._can_step_back = bool(offers) and hot_seat.can_step_back
        hidden = viewer is None and not hot_seat.keeps_no_secrets and not self.pacing.busy
        self._with_secrets = [seat for seat in hot_seat.humans if hot_seat.has_secrets(seat)] if hidden else []
        lesson = self.coach.lesson() if asking and offers else None
        frame.unlit, frame.plan = self.coach.unlit(), self._plan(viewer) if asking and offers else ""
        reader = viewer if viewer is not None else hot_seat.to_act
        self.table.show(
            view,
            game.events(viewer),
            prompt=self._prompt(view, staged, to_all=to_all),
            news_after=hot_seat.news_after(reader) if reader is not None else len(game.history) - 1,
            reader=reader,
            offers=offers,
            seat=hot_seat.looking,
            staged=staged,
            lesson=lesson,
            suggested=self.coach.suggestion(hot_seat.asking) if asking and offers else None,
        )

    def _plan(self, viewer: int | None) -> str:
        """A plan may name its maker's cards."""
        seat = self.hot_seat.to_act
        if seat is None or seat not in self.game.plans or (seat != viewer and self.hot_seat.has_secrets(seat)):
            return ""
        return self.game.plans[seat]

    def _prompt(self, view: PlayerView[Any, Any], staged: Offer | None, *, to_all: bool) -> Prompt:
        hot_seat, decision, seat = self.hot_seat, view.decision, self.cover
        asked = self.game.rules.wording.prompt(view, decision) if decision else ""
        if seat is not None and not to_all:
            call = "Pass the keyboard to" if seat != hot_seat.keyboard else "The next cards are for"
            remark = say("When only you are looking, press ", GOLD("Enter", True), ".")
            return Prompt(seat, f"will {asked}" if hot_seat.looking is None else "wants a look", remark, call)
        if hot_seat.looking not in (None, hot_seat.to_act):
            return Prompt(hot_seat.looking, "is looking", say("Enter covers the cards again."))
        if decision is None:
            return Prompt(None, "The game is over")
        if staged is not None:
            return Prompt(
                decision.seat, "– is that your choice?", self.table.board.ICONS.spelt(staged.choice.last_look)
            )
        return Prompt(decision.seat, "is thinking" if hot_seat.to_act is None else f"– {asked}")

    def _choose(self) -> None:
        table = self.table
        if (lit := table.cursor.lit) is None:
            return
        if (staged := table.scene.staged) is not None:
            self._make(staged) if lit is _COMMIT else self._unstage()
            return
        choice = table.scene.noted(lit)
        if not lit.options:
            table.move_cursor(lambda: None)  # Its detail line says why not.
        elif choice.last_look:
            table.app.guard.arm()
            self.show_position(staged=lit)
        elif choice.caution:
            body, legend = text_body(table, choice.caution), "Enter: yes   Esc: no"
            table.overlays.append(
                Card(table, f"{choice.label}?", body, lambda yes: yes and self._make(lit), legend, "yes")
            )
            table.app.guard.arm()
            table.repaint()
        else:
            self._make(lit)

    def _unstage(self) -> None:
        staged = self.table.scene.staged
        self.table.app.guard.arm()
        self.show_position(asking=True)
        self.table.move_cursor(partial(self.table.cursor.point_at, (staged and staged.option) or ""))

    def _make(self, offer: Offer) -> bool:
        first, *rest = offer.options
        self.coach.before_choosing(self.hot_seat.asking, first)
        tick_off(self.game.plans, self.hot_seat.to_act or 0, offer.choice.label, opens_turn=not self.game.since)
        if made := self.attempt(partial(self.hot_seat.choose, first, *rest)):
            self.carry_on()
        return made

    def _step_back(self) -> None:
        option = self.hot_seat.step_back()
        self.coach.after_undo()
        self.save()
        self.carry_on()
        self.table.move_cursor(partial(self.table.cursor.point_at, option))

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
            agreed = "If everyone agrees, the" if self.hot_seat.alone is None else "The"
            text = f"{plan.warning} {agreed} move is taken back, and the log says so."
            title = f"Take back {self.game.setup.names[plan.seat]}'s last move?"
            app.push_screen(Confirm(title, text, "Take it back"), answered)

    def end_early(self) -> None:
        self.pacing.stop()
        if self.game.decision is not None:
            hosting.end_early(self.game)
            self.save()
        self.carry_on()

    def _hint(self) -> None:
        if self.reasons is None:
            self.table.run_worker(show_hint(self), group=FLOW, exclusive=True)
        else:
            self.table.overlays.append(self.reasons)
            self.table.repaint()

    def _end_guide(self) -> None:
        self.game.lessons = None
        self.save()
        self.carry_on()

    def _try_out(self) -> None:
        """A player's own cards are on the scratch table, so any cover comes first."""
        hot_seat, seat = self.hot_seat, self.hot_seat.to_act or 0

        def leave(plan: str) -> None:
            if plan:
                self.game.plans[seat] = plan
                self.save()
            self.carry_on()

        self._will_try = hot_seat.viewer != seat and hot_seat.has_secrets(seat)
        if self._will_try:
            hot_seat.look(seat)
            self.present()
        else:
            self.pacing.stop()
            self.table.app.push_screen(TableScreen(TryOut(hot_seat.asking, seat, leave), type(self.table.board)()))

    def _watch_again(self) -> None:
        if not self.table.app.pace:
            self.table.app.tell("Motion is off. l opens the log.")
            return
        try:
            self.pacing.watch_again(max(0, self.hot_seat.news_after(self.hot_seat.to_act)))
        except HistoryBroken as error:
            self.table.app.tell(str(error))
        self.carry_on()

    def _lift_cover(self) -> None:
        self.hot_seat.lift()
        self.present()
        self.table.app.guard.arm()
        if self._will_try:
            self._try_out()

    def _ask_whose_cards(self) -> None:
        hot_seat, names = self.hot_seat, self.game.setup.names

        def picked(seat: str | None) -> None:
            if seat is not None:
                hot_seat.look(int(seat))
                self.present()

        new = [seat for seat in self._with_secrets if hot_seat.unseen_cards(seat)]
        items = [
            Item(str(seat), badge(seat, names[seat]).append("  (a new card)" if seat in new else ""))
            for seat in self._with_secrets
        ]
        self.table.app.push_screen(Pick("Whose cards?", items, str(next(iter(new), hot_seat.to_act))), picked)

    def _put_away(self) -> None:
        self.hot_seat.look(None)
        self.carry_on()
        self.table.app.guard.arm()

    def _show_results(self) -> None:
        from screens.results import ResultsScreen

        self.table.app.guard.arm()
        self.table.app.push_screen(ResultsScreen(self.game, self.table.board))
