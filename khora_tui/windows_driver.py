"""Textual's Windows driver, which asks for the kitty keyboard protocol even when that is turned off."""

from textual.drivers.windows_driver import WindowsDriver

_KITTY_KEYS = "\x1b[>1u"


class ConsoleDriver(WindowsDriver):
    def write(self, data: str) -> None:
        if data != _KITTY_KEYS:
            super().write(data)
