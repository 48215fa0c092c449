"""Windows sends no signal as a console closes. It calls a handler on a new thread, and then ends the process."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_CTRL_C_EVENT = 0


@contextmanager
def before_console_closes(rescue: Callable[[], object]) -> Iterator[None]:
    """`rescue` has five seconds, and must have finished when it returns. Ctrl+Break calls it too."""
    if sys.platform == "win32":
        import ctypes

        def handle(event: int) -> bool:
            if event != _CTRL_C_EVENT:
                rescue()
            return False  # The next handler answers Ctrl+C, or ends the process.

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(handle)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
    else:
        yield
