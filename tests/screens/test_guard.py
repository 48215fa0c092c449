"""No key does two jobs in a row."""

from types import SimpleNamespace

import pytest

from screens import guard as module
from screens.guard import KeyGuard

PAUSES = {name: value for name, value in vars(KeyGuard).items() if name.isupper()}


@pytest.fixture
def typist(monkeypatch):
    """Presses a key after each of some gaps, and gives which presses passed."""
    clock = SimpleNamespace(now=100.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(module, "time", clock)
    guard = KeyGuard()
    vars(guard).update(PAUSES)

    def press(*gaps, key="enter", waited=0.0):
        passed = []
        for gap in gaps:
            clock.now += gap
            passed.append(guard.passes(key, waited))
        return passed

    guard.press = press
    return guard


def test_a_doubled_key_is_stopped_and_a_fresh_one_passes(typist):
    assert typist.press(1) == [True]
    typist.arm()
    assert typist.press(0.2, 0.3, 0.3, 0.8, 0.1) == [False, False, False, True, True]


@pytest.mark.parametrize("stall", [0.35, 1.5])
def test_a_held_key_is_stopped_though_the_link_stalls(typist, stall):
    typist.press(1)
    typist.arm()
    assert not any(typist.press(0.5, *[0.03] * 20, stall, *[0.001] * 10, *[0.03] * 20))
    assert typist.press(2.5) == [True]


def test_a_key_that_waited_while_the_program_was_busy_is_stopped(typist):
    typist.press(1)
    typist.arm()
    assert typist.press(3, waited=2.8) == [False]


def test_another_key_passes_at_once(typist):
    typist.press(1)
    typist.arm()
    assert typist.press(0.1, key="3") == [True]


def test_any_key_is_late_just_after_the_bots_have_finished(typist):
    typist.press(1, key="3")
    typist.press(5, key="down")
    typist.arm(unprompted=True)
    assert typist.press(0.1, 0.9) == [False, True]
