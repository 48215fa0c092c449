"""Keeps a key that closed a card, lifted a cover or hurried a bot from making a move as well."""

import time


class KeyGuard:
    """Once armed, it stops the last key until a fresh press comes: not a doubled, a held or a delayed one."""

    SETTLE = 0.7
    """Seconds; longer than the pause before a held key starts to repeat."""
    TAPPING = 0.45
    """Presses that are closer than this are one run."""
    REPEAT = 0.12
    """Presses that are closer than this come from a key that is held."""
    STALL = 2.0
    """How long a link may stall while a key is held."""
    REACTION = 0.4
    """How long after the table has changed by itself a key is still meant for what it showed before."""

    def __init__(self) -> None:
        self._armed: float | None = None
        self._deaf_until = 0.0
        self._key, self._pressed, self._repeats = "", 0.0, 0

    def arm(self, *, unprompted: bool = False) -> None:
        """`unprompted` is for a change that no key made, after which any key may be a late one."""
        self._armed = time.monotonic()
        if unprompted:
            self._deaf_until = self._armed + self.REACTION

    def passes(self, key: str, waited: float = 0) -> bool:
        """Call it for every key. `waited` is how long ago it was read from the terminal."""
        now = time.monotonic() - waited
        same, gap = key == self._key, now - self._pressed
        held = same and self._repeats > 2 and gap < self.STALL
        self._repeats = self._repeats + 1 if held or (same and gap < self.REPEAT) else 0
        self._key, self._pressed = key, now
        if self._armed is None:
            return True
        if now < self._deaf_until or held or (same and (now - self._armed < self.SETTLE or gap < self.TAPPING)):
            return False
        self._armed = None
        return True
