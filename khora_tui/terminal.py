"""Textual's Unix driver, mended where it meets real terminals. Each override names what it mends."""

import os
import select
import signal
import sys
import time
from contextlib import suppress
from io import TextIOWrapper
from typing import Any

from textual import constants
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver

from khora_tui.keyboard import Input
from screens.shell import HungUp, InputFailed

_SIGNAL_DELAY = 0.1
"""Seconds for a signal that came with SIGCONT to be handled, since any thread may have taken it."""


class _Output(TextIOWrapper):
    """An error would end the driver's writing thread, and then the app would wait for it for ever."""

    def write(self, text: str) -> int:
        with suppress(OSError):
            super().write(text)
        return len(text)

    def flush(self) -> None:
        with suppress(OSError):
            super().flush()


class TerminalDriver(LinuxDriver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        # Textual draws on stderr, which may be a file.
        terminal = open(1, "wb", closefd=False)  # noqa: SIM115
        self._file = _Output(terminal, sys.__stdout__.encoding if sys.__stdout__ else None, "replace")
        self._drawing = self._ending = False
        for number in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT, signal.SIGQUIT):
            self._loop.add_signal_handler(number, app.post_message, HungUp())
            signal.signal(number, self._note_ending)  # The loop still hears of it, but a stopped job's loop is idle.

    def _note_ending(self, *_: object) -> None:
        self._ending = True
        for stop in (signal.SIGTTIN, signal.SIGTTOU):
            signal.signal(stop, signal.SIG_IGN)

    def start_application_mode(self) -> None:
        """In the background Textual stops again at once, even when `kill %1` has woken the job to end it."""
        while self._in_background() and not self._ending:
            time.sleep(_SIGNAL_DELAY)
            if self._in_background() and not self._ending:
                os.killpg(0, signal.SIGTTOU)
        if not self._ending:
            if self._drawing:  # After SIGSTOP. Textual would start a second reader, and the first would never end.
                self.suspend_application_mode()
            self._drawing = True
            super().start_application_mode()  # type: ignore[no-untyped-call]

    def _in_background(self) -> bool:
        with suppress(OSError):  # The terminal has gone, or does not control this process.
            return os.tcgetpgrp(self.fileno) != os.getpgrp()
        return False

    def write(self, data: str) -> None:
        """Textual would queue it for a thread that has ended, and wait for ever."""
        if self._drawing:
            super().write(data)

    def disable_input(self) -> None:
        """Textual would discard what is being typed at the shell."""
        if self._drawing:
            super().disable_input()

    def run_input_thread(self) -> None:
        """Textual's own spins at the end of input, and crashes on a byte that is not UTF-8."""
        try:
            self._read_keys()
        except Exception as error:  # Textual would end with a status of 0, and keep no log.
            self.send_message(InputFailed(error))

    def _read_keys(self) -> None:
        keys = Input()
        while not self.exit_event.is_set():
            if not select.select([self.fileno], [], [], constants.ESCAPE_DELAY)[0]:
                found = keys.pause()
            elif data := self._read():
                found = keys.feed(data)
            else:
                self.send_message(HungUp())
                return
            for event in found:
                self.process_message(event)

    def _read(self) -> bytes:
        with suppress(OSError):
            return os.read(self.fileno, 4096)
        return b""

    def stop_application_mode(self) -> None:
        """With no alternate screen, the last hand would stay. Clearing it all at once would move it to scrollback."""
        if self._drawing:
            self.write("".join(f"\x1b[{row};1H\x1b[0m\x1b[2K" for row in range(self._app.size.height, 0, -1)))
            super().stop_application_mode()
            self._drawing = False
