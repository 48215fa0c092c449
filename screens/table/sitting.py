"""A game being played at the table: what is shown after each move, and what the keys do to the game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from rich.text import Text

from rules.bots.coach import Coach
from rules.core.errors import EndlessEffect
from rules.core.seating import Seating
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


class Sitting:
    table: TableScreen[Any, Any]

    def __init__(self, game: AnyGame, file: SaveFile) -> None:
        self.game, self.autosave = game, Autosave(game, file)
        self.seating, self.pacing = Seating(game), Pacing(self)
        self.cover: int | None = None
        """Who must lift the cover that is up."""
        self.cover_asked = False
        """It is up for a look at one's own cards, not for a decision."""
        self.coach = Coach(game)
        self._with_secrets: list[int] = []

    def begin(self, table: TableScreen[Any, Any]) -> None:
        self.table = table
        if self.game.notice:
            table.app.tell(self.game.notice, trouble=True)
        elif note := self.game.setup.newer_edition:
            table.app.tell(note)
        if problem := self.autosave.record():
            table.app.tell(problem, trouble=True)
        self.carry_on()

    def end(self) -> None:
        self.autosave.file.close()

    def handlers(self) -> Handlers:
        table, seating = self.table, self.seating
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
            if seating.can_step_back:
                found[actions.BACK] = Handler(self._step_back)
        elif self.game.decision is None and not self.pacing.busy:
            found[actions.CHOOSE] = Handler(self._show_results, "results")
        else:
            found[actions.CHOOSE] = Handler(self.pacing.hurry, "skip ahead")
        if seating.looking is not None or self.cover_asked:
            found[actions.BACK] = Handler(partial(covers.put_away, self), "cover" if self.cover is None else "leave")
            found[actions.SECRETS] = found[actions.BACK]._replace(brief="")
            if self.cover is None and not table.cursor.offers:
                found[actions.CHOOSE] = found[actions.SECRETS]
        elif self._with_secrets and not self.pacing.busy:
            new = any(map(seating.unseen_cards, self._with_secrets))
            found[actions.SECRETS] = Handler(
                partial(covers.ask, self, self._with_secrets), "see new card" if new else None
            )
        return found

    def carry_on(self) -> None:
        """Moves on from any change to the game."""
        table, seating = self.table, self.seating
        self.pacing.stop()
        table.overlays.clear()
        self.cover, self.cover_asked = None, False
        seating.open_table = table.app.preferences.table == "open"
        if self.attempt(seating.settle) and self.pacing.has_work:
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
        table, seating, wanted = self.table, self.seating, self.table.app.preferences.moments
        moments = seating.moments(wanted if seating.humans else "none")
        self.cover = seating.cover if seating.looking is None else None
        if len(seating.humans) > 1 and (moments or self.cover is not None or seating.to_act != seating.keyboard):
            table.guard.arm()
        drawn = seating.drawn() if self.cover is None and (not moments or seating.alone is not None) else []
        drawn = drawn if wanted == "all" else []
        if not moments and not drawn:
            self.show_position(asking=self.cover is None)
            if self.game.decision is None:
                self._show_results()
            return
        # The holder's cover can be part of the card, since the keyboard stays where it is.
        lifts = self.cover is not None and self.cover == seating.keyboard
        told, shown = moments_body(table, moments), drawn_body(table, drawn)
        card = Card(
            table,
            moments[0].title.text if len(moments) == 1 else "What has happened" if moments else "A new card",
            lambda width: [*told(width), *([Text()] if moments and drawn else []), *shown(width)],
            lambda agreed: covers.lift(self) if lifts and agreed else self._after_card(),
        )
        if lifts:
            card.legend, card.brief = covers.warning(self), "show my cards"
        table.overlays.append(card)
        self.show_position(asking=False)

    def _after_card(self) -> None:
        if len(self.seating.humans) > 1:
            self.table.guard.arm()
        self.present()

    def show_position(self, *, asking: bool = False, message: str = "") -> None:
        table, seating, game = self.table, self.seating, self.game
        viewer = None if table.overlays and self.cover is not None else seating.viewer
        view, wording = seating.asking.sight(viewer), game.rules.wording
        offers: list[Offer] = []
        table.choices.prompt, table.choices.message = Text("The game is over"), Text(message, MUTED)
        if (decision := view.decision) is not None:
            name = badge(decision.seat, view.names[decision.seat])
            table.choices.prompt = Text.assemble(name, f", {wording.prompt(view, decision)}")
            if asking and seating.to_act is not None and seating.looking in (None, decision.seat):
                offers = [Offer(option, wording.choice(view, decision, option)) for option in decision.options]
                offers += [Offer(None, choice) for choice in wording.blocked(view, decision)]
        covers.word(self)
        hidden = viewer is None and not seating.keeps_no_secrets and not self.pacing.busy
        self._with_secrets = [seat for seat in seating.humans if seating.has_secrets(seat)] if hidden else []
        self._teach(asking=bool(offers))
        reader = viewer if viewer is not None else seating.to_act
        news_after = seating.news_after(reader) if reader is not None else len(game.history) - 1
        table.show(view, game.events(viewer), news_after=news_after, reader=reader, offers=offers, seat=seating.looking)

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
            table.guard.arm()
        table.repaint()

    def _make(self, option: str) -> bool:
        self.coach.before_choosing(self.seating.asking, option)
        if made := self.attempt(partial(self.seating.choose, option)):
            self.carry_on()
        return made

    def save(self) -> None:
        if problem := self.autosave.save():
            self.table.app.tell(f"{problem} You can play on; press m to save elsewhere.", trouble=True)
        self.table.warning = "NOT SAVED" if self.autosave.problem else ""

    def _step_back(self) -> None:
        option = self.seating.step_back()
        self.coach.after_undo()
        self.save()
        self.carry_on()
        self._move_cursor(partial(self.table.cursor.point_at, option))

    def undo(self) -> None:
        self.pacing.stop()
        plan, app = self.seating.plan_undo(), self.table.app

        def answered(agreed: bool | None) -> None:
            if plan is not None and agreed:
                self.seating.undo(plan)
                self.coach.after_undo()
                self.save()
            self.carry_on()

        if plan is None:
            app.tell("There is nothing to take back.")
        if plan is None or not plan.warning:
            answered(True)
        else:
            text = f"{plan.warning} If everyone agrees, the move is taken back and the log says so."
            title = f"Take back {self.game.setup.names[plan.seat]}'s last move?"
            app.push_screen(Confirm(title, text, "Take it back"), answered)

    def _hint(self) -> None:
        from screens.table.hints import show_hint

        self.table.run_worker(show_hint(self), group=FLOW, exclusive=True)

    def _show_results(self) -> None:
        from screens.results import ResultsScreen

        self.table.app.push_screen(ResultsScreen(self.game))

    def _open_menu(self) -> None:
        from screens.table.menu import table_menu

        self.table.run_worker(table_menu(self), group="menu", exclusive=True)
