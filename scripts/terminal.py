"""A program running in a pseudo-terminal. Unix only."""

import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

KHORA_TUI = (sys.executable, "-m", "khora_tui")
ENTER, DOWN, RIGHT = b"\r", b"\x1b[B", b"\x1b[C"


class Terminal:
    def __init__(
        self, command: Sequence[str], size: tuple[int, int], env: Mapping[str, str], *, controlling: bool = False
    ) -> None:
        """Only a `controlling` terminal sends signals: for Ctrl+Z, and when it closes."""
        self._end, far_end = pty.openpty()
        fcntl.ioctl(far_end, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        self.output = b""
        self.hung_up = False
        """The program and all its children have let go of the terminal."""
        self.began = time.perf_counter()
        usual = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
        self.process = subprocess.Popen(
            command,
            stdin=far_end,
            stdout=far_end,
            stderr=far_end,
            env={**os.environ, **usual, "COLUMNS": str(size[0]), "LINES": str(size[1]), **env},
            start_new_session=True,
            preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if controlling else None,
        )
        os.close(far_end)

    @property
    def echoes(self) -> bool:
        return bool(termios.tcgetattr(self._end)[3] & termios.ECHO)

    def processes(self) -> dict[int, str]:
        """The command line of each live process that was started on this terminal. Linux only."""
        found = {}
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                state, _, _, session = (folder / "stat").read_text().rpartition(")")[2].split()[:4]
                if int(session) == self.process.pid and state != "Z":
                    found[int(folder.name)] = (folder / "cmdline").read_text()
        return found

    def close(self) -> None:
        """Closes the window."""
        os.close(self._end)

    def press(self, key: bytes) -> None:
        os.write(self._end, key)

    def read(self, seconds: float) -> bool:
        """Takes in whatever is written within so long, and says whether anything was."""
        if not select.select([self._end], [], [], seconds)[0]:
            return False
        try:
            more = os.read(self._end, 1 << 16)
        except OSError:  # Linux's way of saying that the program has gone.
            more = b""
        self.output += more
        self.hung_up = not more
        return bool(more)

    def wait_for(self, text: str) -> float:
        """The moment at which the text has been written."""
        deadline = time.monotonic() + 60  # A blinking cursor never falls silent.
        while text.encode() not in self.output:
            if time.monotonic() > deadline or not self.read(60):
                raise TimeoutError(f"{text!r} never appeared. The output ends: {self.output[-600:]!r}")
        return time.perf_counter()

    def settle(self, quiet: float) -> float | None:
        """The moment of the last output before a silence, if there was any."""
        last = None
        while self.read(quiet):
            last = time.perf_counter()
        return last

    def stop(self, how: int = signal.SIGKILL) -> None:
        self.process.send_signal(how)
        self.settle(15)
        self.process.wait()
        self.close()
