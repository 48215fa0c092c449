"""Turns the bytes from a terminal into keys, and keeps its replies from being taken for any."""

import re
import time
from codecs import getincrementaldecoder
from collections.abc import Iterator

from textual import events
from textual._xterm_parser import BRACKETED_PASTE_START, FOCUSIN, XTermParser
from textual.message import Message

_ESCAPE = "\x1b"
_STRING = r"\x1b[\]PX^_][^\x07\x1b\x9c]*"
"""A terminal's longer replies, such as a colour or its version, up to their terminator."""
_TERMINATOR = r"(\x07|\x1b\\|\x9c)"
_STRINGS = re.compile(f"{_STRING}{_TERMINATOR}?")
_SEQUENCE = re.compile(
    r"""(
      \x1b\[M...                # An old mouse report
    | \x1b\[\[[A-E]             # F1 to F5 on the Linux console
    | \x1b\[\d+\$               # A shifted key in rxvt
    | \x1b\[[0-?]*[ -/]*[@-~]?
    | \x1bO[\d;]*[@-~]?         # F1 to F4, and the keypad
    )""",
    re.DOTALL | re.VERBOSE,
)
_UNFINISHED = re.compile(rf"({_STRING}\x1b?|\x1b(\[M.{{0,2}}|\[\[|\[(?!\d+\$)[0-?]*[ -/]*|O[\d;]*)?)\Z", re.DOTALL)
_OPENER = re.compile(r"\x1b[\[\]OPX^_]?")
"""Esc, or Alt with one of these keys, sends the very bytes that begin a sequence."""
_NOT_TYPED = re.compile(
    rf"\x1b(\[([<?>=]\d|\d+[;:~$^n]|\[[A-E]|M...)|O\d+[;A-Z]|\]\d+;|P([>!]\||\d*[+$!][r~])|_G.=)|{_STRING}{_TERMINATOR}",
    re.DOTALL,
)
"""An opener, and then a burst that nobody types between two pauses."""
_SHORT_KEY = re.compile(r"\x1b(\[[A-DFHIOZ]|O[A-DFHP-S])(\x1b|\Z)")
"""An arrow or the like, whose last letter could as well be typed."""
_SIZE_REPORT = re.compile(r"\x1b\[(48;[0-9;:]*t|\?2048;\d\$y)")
"""Textual would turn to mouse positions in pixels, and divide by a size that may be 0. SIGWINCH tells us the size."""
_STALL = 0.5
"""Seconds within which a capital after an opener ends a short key."""
_PATIENCE = 2.0
"""Seconds after which a longer reply that has no end is dropped."""
_LONGEST = 32
"""Characters in a sequence that the parser can know."""
_TELLING = 6
"""Characters after an opener that are enough to tell a sequence from typing."""


class Input:
    """Textual's parser types out, key by key, any sequence that is slow to arrive or unknown to it.

    Digits make moves, so here a sequence is held until it is whole, and dropped unless it is understood.
    """

    def __init__(self) -> None:
        self._parser = XTermParser()
        self._decode = getincrementaldecoder("utf-8")("ignore").decode
        self._held, self._heard = "", 0.0
        self._opener, self._opened = "", 0.0
        """An opener that a pause followed. It was a key, unless the rest of a sequence comes next."""

    def feed(self, data: bytes) -> Iterator[Message]:
        text, self._heard = self._held + self._decode(data), time.monotonic()
        if self._opener:
            whole = self._opener + text
            if _NOT_TYPED.match(whole) or (_SHORT_KEY.match(whole) and self._heard - self._opened < _STALL):
                text = whole
            elif len(text) < _TELLING and _UNFINISHED.match(whole):
                self._held = text
                return
        yield from self._take(text)

    def pause(self) -> Iterator[Message]:
        if self._opener and self._held:
            whole = self._opener + self._held
            yield from self._take(self._held)
            if _OPENER.fullmatch(whole):
                self._opener = whole
        if _OPENER.fullmatch(self._held):
            self._opener, self._opened, self._held = self._held, self._heard, ""
            if self._opener == _ESCAPE:
                yield events.Key("escape", _ESCAPE)
        elif _STRINGS.match(self._held) and time.monotonic() - self._heard > _PATIENCE:
            self._held = ""
        yield from self._parser.tick()

    def _take(self, text: str) -> Iterator[Message]:
        cut = found.start() if (found := _UNFINISHED.search(text)) else len(text)
        text, self._held, self._opener = _SIZE_REPORT.sub("", _STRINGS.sub("", text[:cut])), text[cut:], ""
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
