"""The table at which a game is played."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rich.text import Text
from textual import events, work

from rules.core import history, manual
from rules.core.errors import EndlessEffect
from rules.core.forecast import Forecaster
from rules.core.position import PlayerView, Position
from rules.core.seating import Seating
from rules.registry import AnyGame
from saves.autosave import Autosave
from saves.preferences import PACES
from saves.savefile import SaveFile
from screens.dialogs import Confirm
from screens.palette import MUTED, badge
from screens.table.frame import Frame, Keys
from screens.table.handover import Handover, KeyGuard
from screens.widgets.choices import digits
from screens.widgets.log import entry_text
from screens.widgets.scene import Offer

FLOW = "flow"
"""The worker group for whatever happens between one human decision and the next."""


class TableScreen(Frame):
    BINDINGS = [
        ("enter", "choose"),
        ("space", "cycle"),
        ("r", "turn(1)"),
        ("R", "turn(-1)"),
        ("escape,backspace", "back"),
        ("u", "undo"),
        ("h", "hint"),
        ("v", "view_secrets"),
        ("m", "menu"),
        ("q", "leave"),
    ]

    def __init__(self, game: AnyGame, file: SaveFile) -> None:
        super().__init__(game)
        self.autosave = Autosave(game, file)
        self.seating = Seating(game)
        self.guard: KeyGuard | None = None
        self._before: Any = None
        self._beats: list[tuple[PlayerView[Any, Any], int]] = []
        self._hurry = asyncio.Event()

    def on_mount(self) -> None:
        self.display_position()
        if self.game.notice:
            self.app.tell(self.game.notice, trouble=True)
        self.carry_on()

    def on_unmount(self) -> None:
        self.autosave.file.close()

    def keys(self) -> Keys:
        if self.inspecting:
            return [
                ("right", "Arrows", "look around"),
                ("p", "p", "next player"),
                ("escape", "Esc", "back to the game"),
            ]
        waiting = self.game.decision is not None and not self.cursor.offers
        keys: list[tuple[bool, tuple[str, str, str]]] = [
            (
                True,
                ("enter", "Enter", "results" if self.game.decision is None else "skip ahead" if waiting else "choose"),
            ),
            (self.cursor.can_turn, ("r", "r", "turn")),
            (not waiting and history.can_step_back(self.game), ("escape", "Esc", "back")),
            (self._has_covered_secrets(), ("v", "v", "my cards")),
            (True, ("u", "u", "undo")),
            (bool(self.cursor.offers), ("h", "h", "hint")),
            (self.board.has_tabs, ("tab", "Tab", "panels")),
            (True, ("i", "i", "inspect")),
            (True, ("p", "p", "players")),
            (True, ("l", "l", "log")),
            (True, ("question_mark", "?", "rules")),
            (True, ("m", "m", "menu")),
            (True, ("q", "q", "quit")),
        ]
        return [key for offered, key in keys if offered]

    def preview(self, option: str) -> Position[Any, Any] | None:
        with suppress(EndlessEffect):
            return self.game.preview(option, self.scene.view.viewer)
        return None

    def display_position(self, *, asking: bool = False, message: str = "") -> None:
        game, viewer = self.game, self.seating.viewer
        view, wording = game.sight(viewer), game.rules.wording
        offers: list[Offer] = []
        self.choices.prompt, self.choices.message, self.choices.hints = (
            Text("The game is over"),
            Text(message, MUTED),
            {},
        )
        if (decision := view.decision) is not None:
            name = badge(decision.seat, view.names[decision.seat])
            self.choices.prompt = Text.assemble(name, f", {wording.prompt(view, decision)}")
            if asking:
                offers = [Offer(option, wording.choice(view, decision, option)) for option in decision.options]
                offers += [Offer(None, choice) for choice in wording.blocked(view, decision)]
        reader = viewer if viewer is not None else self.seating.human_to_act
        self.show(view, game.log, before=self._before, news_after=self.seating.last_acted(reader), offers=offers)

    def carry_on(self) -> None:
        """Moves on from a change to the game, at once if a human is simply to choose again."""
        self.workers.cancel_group(self, FLOW)
        seating = self.seating
        direct = not self._beats and seating.human_to_act is not None and seating.next_handover() is None
        if direct and not manual.due_lessons(self.game):
            self.display_position(asking=True)
        else:
            self.display_position()
            self._flow()

    @work(group=FLOW, exclusive=True)
    async def _flow(self) -> None:
        game = self.game
        self._hurry.clear()
        await self._show_beats()
        while game.decision is not None and (level := game.players[game.decision.seat].bot) is not None:
            await self._let_bot_move(level)
        await self._until_active()
        if game.decision is None:
            self.display_position(message="Enter shows the results.")
            self.show_results()
        elif (seat := self.seating.next_handover()) is None or await self._hand_over(seat):
            self.display_position(asking=True)
            if manual.due_lessons(game):
                from screens.table.coach import teach

                await teach(self)
                self.save()

    async def _let_bot_move(self, level: str) -> None:
        from screens.table.bots import bot_choice

        game, began, logged = self.game, time.monotonic(), len(self.game.log)
        if not self._hurried or level == "hard":
            self.display_position(message="Thinking…")
        if not self._make(await bot_choice(self.app, game, level)):
            raise asyncio.CancelledError
        await self._show_beats()
        seen = any(entry.is_for(self.seating.viewer) for entry in game.log[logged:])
        if seen and not self._hurried and self.seating.human_to_act is None:
            self.display_position(message="Enter skips ahead.")
            await self._pause(time.monotonic() - began)

    @property
    def _hurried(self) -> bool:
        return self._hurry.is_set() or not PACES[self.app.preferences.pace]

    async def _pause(self, spent: float = 0) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._hurry.wait(), max(PACES[self.app.preferences.pace] - spent, 0.05))
        await self._until_active()

    async def _until_active(self) -> None:
        while not self.is_active:  # Play waits while the rules, the log or a question is open.
            await asyncio.sleep(0.05)

    async def _show_beats(self) -> None:
        beats, self._beats = self._beats, []
        before, seat = self._before, self.scene.seat
        for view, logged in beats:
            if self._hurried:
                return
            self.choices.prompt, self.choices.message = Text("The game moves"), Text("Enter skips ahead.", MUTED)
            self.show(view, self.game.log[:logged], before=before, news_after=len(self.game.history) - 1, seat=seat)
            before = view.state
            await self._pause()

    async def _hand_over(self, seat: int) -> bool:
        game, scene = self.game, self.scene
        news = [entry_text(scene, entry) for entry in self.seating.news(seat, None)]
        status = f"{game.rules.title} · {game.rules.wording.status(scene.view)}"
        if await self.app.push_screen_wait(Handover(seat, game.setup.names[seat], status, news)) == "undo":
            self.call_later(self.action_undo)
            return False
        self.seating.holder, self.guard = seat, KeyGuard()
        return True

    def _make(self, option: str) -> bool:
        game, seating = self.game, self.seating
        viewer = seating.humans[0] if len(seating.humans) == 1 else None
        if game.decision is not None and (game.decision.seat in seating.humans or not seating.humans):
            self._before = game.view(None)

        def beat() -> None:
            self._beats.append((Forecaster(game.setup, game.play, viewer).view(), len(game.log)))

        game.play.watcher = beat if PACES[self.app.preferences.pace] else None
        try:
            game.choose(option)
        except EndlessEffect as error:
            self._beats = []
            self.app.tell(f"{error} The move was not made.", trouble=True)
            return False
        finally:
            game.play.watcher = None
        self.save()
        return True

    def save(self) -> None:
        if problem := self.autosave.save():
            self.app.tell(f"{problem} You can play on; press m to save elsewhere.", trouble=True)
        self.warning = "NOT SAVED" if self.autosave.problem else ""

    def action_choose(self) -> None:
        if self.guard is not None and not self.guard.passes():
            return
        self.guard, lit = None, self.cursor.lit
        if self.inspecting:
            self.action_inspect()
        elif self.game.decision is None:
            self._hurry.set()
            self.carry_on()
        elif lit is None:
            self._hurry.set()
        elif lit.option is None:
            self.app.tell(f"{lit.choice.label}: {lit.choice.note}.")
        elif self._make(lit.option):
            self.carry_on()

    def on_key(self, event: events.Key) -> None:
        if event.key != "enter":
            self.guard = None
        if (index := digits(self.cursor.offers).get(event.key)) is not None and not self.inspecting:
            self.cursor.go(index)
            self.action_choose()

    def picked(self, button: int) -> None:
        if button == 1:
            self.inspecting = False
            self.action_choose()
        else:
            self.action_turn(1 if button else 0)

    def action_cycle(self) -> None:
        self.inspected = ""
        self.cursor.cycle()
        self.repaint()

    def action_turn(self, step: int) -> None:
        self.cursor.turn(step)
        self.repaint()

    def action_back(self) -> None:
        if self.inspecting:
            self.action_inspect()
        elif self.cursor.offers and history.can_step_back(self.game):
            option = self.game.history[-1]
            self.game.rewind(1)
            self._after_rewind()
            self._point_at(option)

    def action_undo(self) -> None:
        self.workers.cancel_group(self, FLOW)
        self._beats = []
        plan = history.plan_undo(self.game, self.seating.human_to_act)

        def answered(agreed: bool | None) -> None:
            if plan is not None and agreed:
                history.undo(self.game, plan)
            self._after_rewind()

        if plan is None:
            self.app.tell("There is nothing to take back.")
        if plan is None or not plan.warning:
            answered(True)
        else:
            text = f"{plan.warning} If everyone agrees, the move is taken back and the log says so."
            self.app.push_screen(
                Confirm(f"Take back {self.game.setup.names[plan.seat]}'s last move?", text, "Take it back"), answered
            )

    def _after_rewind(self) -> None:
        self._before = None
        self.save()
        self.carry_on()

    def _point_at(self, option: str) -> None:
        if found := [at for at, offer in enumerate(self.cursor.offers) if offer.option == option]:
            self.cursor.go(found[0])
            self.repaint()

    def _has_covered_secrets(self) -> bool:
        seat = self.seating.human_to_act
        return seat is not None and self.seating.viewer is None and self.game.view(seat) != self.scene.view.state

    @work(group=FLOW, exclusive=True)
    async def _view_secrets(self, seat: int) -> None:
        if await self._hand_over(seat):
            self.display_position(asking=True)
            self.board.bring_forward(self.board.SECRETS)

    def action_view_secrets(self) -> None:
        if self.cursor.offers and self._has_covered_secrets() and (seat := self.seating.human_to_act) is not None:
            self._view_secrets(seat)

    def action_hint(self) -> None:
        if self.cursor.offers:
            self._hint()

    @work(group=FLOW, exclusive=True)
    async def _hint(self) -> None:
        from screens.table.bots import best_lines

        self.app.tell("Thinking…")
        best, *others = await best_lines(self.app, self.game)
        self.app.clear_notifications()
        gaps = {line.choices[0]: f"({line.value - best.value:+.1f} points)" for line in others[:3]}
        self.choices.hints = {best.choices[0]: "★ hint", **gaps}
        self._point_at(best.choices[0])

    def show_results(self) -> None:
        from screens.results import ResultsScreen

        self.app.push_screen(ResultsScreen(self.game))

    def action_menu(self) -> None:
        from screens.table.menu import table_menu

        self.run_worker(table_menu(self), group="menu", exclusive=True)

    def action_leave(self) -> None:
        self.if_saved(self.app.exit)

    def if_saved(self, leave: Callable[[], object]) -> None:
        if self.autosave.problem:
            self.save()
        if not self.autosave.problem:
            leave()
            return
        text = f"{self.autosave.problem} The latest moves will be lost unless you save elsewhere first (press m)."

        def answered(agreed: bool | None) -> None:
            if agreed:
                leave()

        self.app.push_screen(Confirm("This game is not saved", text, "Leave anyway", "Stay", careful=True), answered)
