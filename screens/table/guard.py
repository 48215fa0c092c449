"""Keeps one human's key from making the next one's move."""

import time


class KeyGuard:
    """Once armed, it stops a key that is held down or pressed twice, until a fresh press comes."""

    SETTLE = 0.7
    """Seconds; longer than the pause before a held key starts to repeat."""
    REPEAT = 0.25

    def __init__(self) -> None:
        self._armed: float | None = None
        self._last = ("", 0.0)

    def arm(self) -> None:
        self._armed = time.monotonic()

    def passes(self, key: str) -> bool:
        now, (last_key, last_time) = time.monotonic(), self._last
        self._last = key, now
        hasty = self._armed is not None and (now - self._armed < self.SETTLE or now - last_time < self.REPEAT)
        if hasty and key == last_key:
            return False
        self._armed = None
        return True
