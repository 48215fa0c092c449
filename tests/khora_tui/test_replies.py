"""Nothing that a terminal says of itself is taken for keys."""

import pytest
from textual.events import Key

from khora_tui import keyboard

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
    reader, found = keyboard.Input(), []
    for part in parts:
        found += [*reader.feed(part), *reader.pause()]
    return [event.key for event in found if isinstance(event, Key)]


@pytest.mark.parametrize("reply", REPLIES.values(), ids=REPLIES)
def test_a_reply_is_no_key_wherever_it_is_cut(reply):
    assert keys(b"1" + reply + b"2") == ["1", "2"]
    for cut in range(1, len(reply)):
        assert [key for key in keys(reply[:cut], reply[cut:], b"2") if key != "escape"] == ["2"], cut


@pytest.mark.parametrize("reply", REPLIES.values(), ids=REPLIES)
def test_a_reply_is_no_key_when_it_comes_byte_by_byte_after_a_pause(reply):
    reader = keyboard.Input()
    found = [*reader.feed(reply[:2]), *reader.pause()]
    found += [event for byte in reply[2:] + b"2" for event in reader.feed(bytes([byte]))]
    assert [event.key for event in found if isinstance(event, Key)] == ["2"]


def test_a_report_that_stalls_twice_makes_no_move():
    assert keys(b"\x1b", b"[", b"<35;12;13M", b"2") == ["escape", "left_square_bracket", "2"]


def test_a_reply_with_no_end_holds_up_the_keys_only_for_a_while(monkeypatch):
    monkeypatch.setattr(keyboard, "_PATIENCE", -1)
    assert keys(b"\x1b]11;rgb", b"q") == ["q"]


@pytest.mark.parametrize("opener", "[]OPX^_")
@pytest.mark.parametrize("typed", [[b"1", b"2", b"q"], [b"12q"], [b"?"], [b"A", b"d"], [b"\r"], [b"\x1b[B"], [b"\x1b"]])
def test_the_keys_after_alt_and_a_sequences_first_character_arrive(opener, typed, monkeypatch):
    monkeypatch.setattr(keyboard, "_STALL", -1)
    assert keys(f"\x1b{opener}".encode(), *typed) == keys(*typed) != []


def test_a_bracket_that_is_typed_after_esc_arrives_with_what_follows():
    assert keys(b"\x1b", b"[", b"a", b"1") == ["escape", "left_square_bracket", "a", "1"]


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        (b"\x1b[[A", ["f1"]),
        (b"\x1b[[E", ["f5"]),
        (b"\x1bOP", ["f1"]),
        (b"\x1b[11~", ["f1"]),
        (b"\x1b[21~", ["f10"]),
        (b"\x1b[A", ["up"]),
        (b"\x1bOA", ["up"]),
        (b"\x1bO2P", []),  # Shift+F1 in Konsole.
        (b"\x1b[25$", []),  # A shifted function key in rxvt.
    ],
)
def test_a_function_key_is_itself_or_nothing_wherever_it_is_cut(sent, meant, monkeypatch):
    monkeypatch.setattr(keyboard, "_STALL", 60)
    assert keys(sent + b"2") == [*meant, "2"]
    for cut in range(1, len(sent)):
        assert [key for key in keys(sent[:cut], sent[cut:], b"2") if key != "escape"] == [*meant, "2"], cut
