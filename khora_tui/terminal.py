"""Textual's Unix driver, mended where it meets real terminals. Each override names what it mends."""

import os
import re
import select
import sys
import time
from codecs import getincrementaldecoder
from collections.abc import Iterator
from contextlib import suppress
from io import TextIOWrapper
from typing import Any

from textual import constants, events
from textual._xterm_parser import BRACKETED_PASTE_START, FOCUSIN, XTermParser
from textual.app import App
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from screens.shell import HungUp, InputFailed

_ESCAPE = "\x1b"
_STRING = r"\x1b[\]PX^_][^\x07\x1b\x9c]*"
"""A terminal's longer replies, such as a colour or its version, up to their terminator."""
_STRINGS = re.compile(_STRING + r"(\x07|\x1b\\|\x9c)?")
_SEQUENCE = re.compile(r"(\x1b\[M...|\x1b\[[0-?]*[ -/]*[@-~]?)", re.DOTALL)
_UNFINISHED = re.compile(rf"({_STRING}\x1b?|\x1b(\[M.{{0,2}}|\[[0-?]*[ -/]*)?)\Z", re.DOTALL)
_FOLLOWS_AN_ESCAPE = re.compile(r"[\[\]]|P[>!+$0-9]|_G")
_SIZE_REPORT = re.compile(r"\x1b\[(48;[0-9;:]*t|\?2048;\d\$y)")
"""Textual would turn to mouse positions in pixels, and divide by a size that may be 0. SIGWINCH tells us the size."""
_PATIENCE = 2.0
"""Seconds after which a reply that has no end is dropped: it was Alt and a bracket."""
_LONGEST = 32
"""Characters in a sequence that the parser can know."""


class Input:
    """Textual's parser types out, key by key, any sequence that is slow to arrive or unknown to it.

    Digits make moves, so here a sequence is held until it is whole, and dropped unless it is understood.
    """

    def __init__(self) -> None:
        self._parser = XTermParser()
        self._decode = getincrementaldecoder("utf-8")("ignore").decode
        self._held, self._heard = "", 0.0
        self._escaped = False
        """The last thing taken was an Esc, which may yet turn out to have begun a sequence."""

    def feed(self, data: bytes) -> Iterator[Message]:
        text, self._heard = self._held + self._decode(data), time.monotonic()
        if self._escaped and _FOLLOWS_AN_ESCAPE.match(text):
            text = _ESCAPE + text
        cut = found.start() if (found := _UNFINISHED.search(text)) else len(text)
        text, self._held, self._escaped = _SIZE_REPORT.sub("", _STRINGS.sub("", text[:cut])), text[cut:], False
        for at, part in enumerate(_SEQUENCE.split(text)):
            if at % 2:
                yield from self._sequence(part)
            elif part:
                yield from self._parser.feed(part)

    def _sequence(self, sequence: str) -> list[Message]:
        found = list(self._parser.feed(sequence)) if len(sequence) <= _LONGEST else []
        if not found and sequence != BRACKETED_PASTE_START:
            list(self._parser.feed(FOCUSIN))  # A known sequence makes the parser let go of the other.
        return found

    def pause(self) -> Iterator[Message]:
        if self._held == _ESCAPE:
            self._held, self._escaped = "", True
            yield events.Key("escape", _ESCAPE)
        elif _STRINGS.match(self._held) and time.monotonic() - self._heard > _PATIENCE:
            self._held = ""
        yield from self._parser.tick()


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
        self.write("".join(f"\x1b[{row};1H\x1b[0m\x1b[2K" for row in range(self._app.size.height, 0, -1)))
        super().stop_application_mode()
