"""Nothing that a terminal says of itself is taken for keys."""

import sys

import pytest
from textual.events import Key

if sys.platform == "win32":
    pytest.skip("Windows has Textual's own driver", allow_module_level=True)

from khora_tui import terminal

REPLIES = {
    "background": b"\x1b]11;rgb:1414/1919/1f1f\x1b\\",
    "palette": b"\x1b]4;1;rgb:cc/00/00\x07",
    "clipboard": b"\x1b]52;c;" + b"MTIz" * 40 + b"\x07",
    "version": b"\x1bP>|XTerm(388)\x1b\\",
    "capability": b"\x1bP1+r544e=787465726d\x1b\\",
    "graphics": b"\x1b_Gi=31;OK\x1b\\",
    "attributes": b"\x1b[?62;1;2c",
    "cell size": b"\x1b[6;18;9t",
    "no pixels": b"\x1b[?2048;2$y\x1b[48;40;120;0;0t\x1b[<35;10;10M",
}


def keys(*parts):
    reader, found = terminal.Input(), []
    for part in parts:
        found += [*reader.feed(part), *reader.pause()]
    return [event.key for event in found if isinstance(event, Key)]


@pytest.mark.parametrize("reply", REPLIES.values(), ids=REPLIES)
def test_a_reply_is_no_key_wherever_it_is_cut(reply):
    assert keys(b"1" + reply + b"2") == ["1", "2"]
    for cut in range(1, len(reply)):
        assert [key for key in keys(reply[:cut], reply[cut:], b"2") if key != "escape"] == ["2"], cut


def test_alt_and_a_bracket_holds_up_the_keys_only_for_a_while(monkeypatch):
    monkeypatch.setattr(terminal, "_PATIENCE", -1)
    assert keys(b"\x1b]", b"q") == ["q"]
