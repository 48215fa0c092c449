"""The full-screen program: which screen comes when, and how it ends."""

import gc
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from rich.text import Text
from textual.driver import Driver
from textual.screen import Screen

from khora_tui.crash import report
from rules.registry import AnyGame
from saves import library
from saves.disk import SaveError, shown
from saves.savefile import DamagedSave, SaveFile, read_game
from screens.dialogs import Confirm
from screens.registry import screen_for
from screens.shell import InputFailed, OpenSave, OpenSetup, Shell, StartGame
from screens.table.live_game import LiveGame
from screens.table.screen import TableScreen

_LEAVING = "leaving"


def _driver() -> type[Driver]:
    if sys.platform == "win32":
        from khora_tui.windows_driver import ConsoleDriver

        return ConsoleDriver
    from khora_tui.terminal import TerminalDriver

    return TerminalDriver


def _settle_memory(*, collect: bool) -> None:
    """What is loaded by now stays, and walking it again would cost a key up to 8 ms."""
    if collect:
        gc.collect()
    gc.freeze()
    gc.set_threshold(50_000)


class KhoraApp(Shell):
    def __init__(
        self,
        first: LiveGame | OpenSetup | OpenSave | None = None,
        new_file: Callable[[], SaveFile] | None = None,
    ) -> None:
        """Opens on `first`, or else the menu. `new_file` is where the first game set up here is saved."""
        super().__init__(_driver())
        self._first, self._new_file = first, new_file
        self.live: LiveGame | None = None
        self.table: TableScreen[Any, Any] | None = None

    async def on_mount(self) -> None:
        if isinstance(self._first, LiveGame):
            await self._take_seats(self._first)
        else:
            await self._show_menu()
            if self._first is not None:
                self.post_message(self._first)

    @property
    def _playing(self) -> LiveGame | None:
        return self.live if self.table is not None and self.table.is_attached else None

    @property
    def unsaved(self) -> bool:
        return self._playing is not None and bool(self._playing.autosave.problem)

    def on_hung_up(self) -> None:
        if self._playing is not None:
            self._playing.autosave.rescue()
        self.exit()

    def leave(self) -> None:
        self._if_saved(self.exit)

    def _if_saved(self, leave: Callable[[], object]) -> None:
        """Every way out of a game comes through here."""
        live = self._playing
        if live is not None and live.autosave.problem:
            live.save()
        if live is None or not live.autosave.problem:
            leave()
            return
        if self.screen.id == _LEAVING:
            return

        def answered(agreed: bool | None) -> None:
            if agreed:
                leave()

        text = f"{live.autosave.problem} The latest moves will be lost unless you save elsewhere first (press m)."
        question = Confirm("This game is not saved", text, "Leave anyway", "Stay", careful=True)
        question.id = _LEAVING
        self.push_screen(question, answered)

    async def _replace_all(self, screen: Screen[None]) -> None:
        closing = len(self.screen_stack) > 1
        with self.batch_update():  # Or each screen beneath would flash by.
            while len(self.screen_stack) > 1:
                await self.pop_screen()
            await self.push_screen(screen)
        if closing:  # A closed table is a web of cycles, which the collector would come to only after many games.
            gc.unfreeze()
        self.set_timer(0.3, partial(_settle_memory, collect=closing))

    def on_to_menu(self) -> None:
        self._if_saved(lambda: self.call_later(self._show_menu))

    async def _show_menu(self) -> None:
        from screens.menu import MenuScreen

        await self._replace_all(MenuScreen())

    def on_open_setup(self, request: OpenSetup) -> None:
        from screens.setup.screen import SetupScreen

        self.push_screen(SetupScreen(request))

    def on_start_game(self, message: StartGame) -> None:
        self._if_saved(lambda: self.call_later(self._start, message))

    async def _start(self, message: StartGame) -> None:
        if message.asked_on not in (None, *self.screen_stack):
            return
        try:
            file = self._new_file() if self._new_file else SaveFile(library.fresh_path(message.game.rules.id))
        except SaveError as error:
            self.tell(str(error), trouble=True)
        else:
            await self._sit_down(message.game, file)
        self._new_file = None

    async def on_open_save(self, message: OpenSave) -> None:
        if message.replay:
            from screens.replay.replay import open_replay

            try:
                open_replay(self, read_game(message.path))
            except SaveError as error:
                self.tell(str(error), trouble=True)
        elif self._playing is None:  # A doubled Enter asks twice.
            await self._open(message.path, None)

    async def _open(self, path: Path, backup: Path | None) -> None:
        file = None
        try:
            file = SaveFile(path)
            game = file.read() if backup is None else file.restore()
        except SaveError as error:
            if file is not None:
                file.close()
            if isinstance(error, DamagedSave):
                self._offer_backup(path, error)
            else:
                self.tell(str(error), trouble=True)
        else:
            await self._sit_down(game, file)

    def _offer_backup(self, path: Path, error: DamagedSave) -> None:
        async def answered(agreed: bool | None) -> None:
            if agreed:
                self.call_later(self._open, path, error.backup)

        text = (
            f"{error.cause}\n\nThe save from one decision earlier is intact. The damaged file will be kept beside it."
        )
        self.push_screen(Confirm("This save is damaged", text, "Open the earlier save"), answered)

    async def _sit_down(self, game: AnyGame, file: SaveFile) -> None:
        live = LiveGame(game, file)
        await self._take_seats(live)
        self.guard.arm()  # The key that opened the game must not make its first move too.
        live.save()

    async def _take_seats(self, live: LiveGame) -> None:
        self.live, self.table = live, screen_for(live)
        await self._replace_all(self.table)

    def farewell(self) -> str:
        if self.live is None:
            return ""
        if problem := self.live.autosave.problem:
            return f"The latest moves are not saved. {problem}"
        return f"Saved to {shown(self.live.autosave.file.path)}"

    def on_input_failed(self, message: InputFailed) -> None:
        raise message.error

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own report prints local variables, which could show a hidden hand.
        message = Text(report(getattr(error, "error", error)))
        super()._handle_exception(error)
        self._exit_renderables[:] = [message]
