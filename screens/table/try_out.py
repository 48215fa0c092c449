"""Trying it out: a second table over the real one, on which nothing counts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from rules.core.english import joined, listed
from rules.core.errors import EndlessEffect
from rules.core.scratch import Scratch
from rules.registry import AnyGame
from screens.canvas.words import Words, plain, say
from screens.table import actions
from screens.table.actions import Handler, Handlers
from screens.table.overlay import Card, text_body
from screens.table.screen import TableScreen
from screens.widgets.scene import Prompt


class TryOut:
    table: TableScreen[Any, Any]

    def __init__(self, game: AnyGame, seat: int, leave: Callable[[str], object]) -> None:
        """`leave` is given the plan to keep, if there is one."""
        self.game, self.scratch, self._leave = game, Scratch(game, seat), leave

    def begin(self, table: TableScreen[Any, Any]) -> None:
        self.table = table
        self._show()

    def interrupt(self) -> bool:
        return False

    def end(self) -> None:
        return

    def handlers(self) -> Handlers:
        table = self.table
        back = Handler(self._step_back) if self.scratch.tried else Handler(self._ask_to_leave, "")
        found = {
            actions.CHOOSE: Handler(self._choose) if table.cursor.offers else Handler(self._ask_to_leave, "done"),
            actions.NEXT: Handler(partial(table.move_cursor, table.cursor.cycle)),
            actions.BACK: back,
            actions.TRY: Handler(self._ask_to_leave, "back to the game"),
        }
        if not table.overlays:
            found[actions.UNDO], found[actions.QUIT] = back._replace(brief=""), Handler(self._ask_to_leave, "")
        if table.cursor.can_turn:
            turn = partial(table.move_cursor, table.cursor.turn)
            found[actions.TURN] = Handler(turn, table.board.turn_word(table.scene))
        return found

    def _totals(self, *, brief: bool = False) -> Words:
        scratch, table = self.scratch, self.table
        return table.board.outcome(replace(table.scene, view=scratch.began), scratch.seat, scratch.events, brief=brief)

    def _show(self) -> None:
        scratch, table, seat = self.scratch, self.table, self.scratch.seat
        view = scratch.view()
        table.frame.trying = self._totals(brief=True) or say("Nothing here counts, and rivals stand still.")
        table.frame.assumed = scratch.assumptions
        if view.decision is None:
            offers, prompt = [], Prompt(seat, "– this is where your plan leads", self._totals())
        else:
            offers, prompt = table.offers(view), Prompt(seat, f"– {table.scene.wording.prompt(view, view.decision)}")
        known = [*self.game.events(seat), *scratch.events]
        table.show(view, known, prompt=prompt, news_after=len(self.game.history), reader=seat, offers=offers)

    def _choose(self) -> None:
        if (lit := self.table.cursor.lit) is not None and lit.options:
            try:
                self.scratch.choose(lit.choice.label, *lit.options)
            except EndlessEffect as error:
                self.table.app.tell(str(error), trouble=True)
            self._show()

    def _step_back(self) -> None:
        option = self.scratch.step_back().options[0]
        self._show()
        self.table.move_cursor(partial(self.table.cursor.point_at, option))

    def _ask_to_leave(self) -> None:
        table, scratch = self.table, self.scratch
        if not scratch.tried:
            self._close("")
            return
        assumed = (
            scratch.assumptions
            and f"What you cannot know yet was made up: {listed(dict.fromkeys(scratch.assumptions))}."
        )
        body = text_body(table, joined(scratch.plan, plain(self._totals()), assumed, by="\n\n"))
        legend = "Enter: keep it as a note   Esc: forget it"
        table.overlays.append(
            Card(table, "Your plan", body, lambda keep: self._close(scratch.plan * keep), legend, "keep")
        )
        table.app.guard.arm()
        table.repaint()

    def _close(self, plan: str) -> None:
        if self.table.is_active:
            self.table.app.guard.arm()
            self.table.dismiss()
            self._leave(plan)
