"""Asks Tapestry's questions, and reads them back.

A decision's `about` is the source, one detail, and then what each option gives, if that is listed.
A source is the thing on the board that caused it, such as `tech:radio` or `track:science:4`.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import cast

from rules.core.decision import Decision, Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.ids import PASS, Kind
from rules.tapestry.box.terms import Question
from rules.tapestry.state import Play


def choose(
    seat: int,
    kind: Question,
    source: str,
    options: Sequence[str] | dict[str, str],
    detail: str = "",
    *,
    may: bool = False,
) -> Flow[str]:
    """Has a seat choose. Returns the option taken, or nothing if there was none or the player passed."""
    if not options:
        return ""
    offered = [*options, PASS] if may else [*options]
    if len(offered) == 1:
        return offered[0]
    about = (source, detail, *options.values()) if isinstance(options, dict) else (source, detail)
    option = yield Decision(seat, kind, offered, about)
    return "" if option == PASS else option


def choose_card(
    play: Play,
    seat: int,
    kind: Question,
    source: str,
    verb: Kind,
    cards: Callable[[], Iterable[str]],
    detail: str = "",
    *,
    may: bool = False,
) -> Flow[str]:
    """Has a seat pick among some of its hidden hand. Only a hand of one card that must go is not asked about."""
    hand = play.state.players[seat].hand
    if not hand:
        return ""
    option = yield from play.ask_in_secret(
        seat,
        kind,
        lambda: ids.each(verb, cards()) + ([PASS] if may else []),
        (source, detail),
        always=may or len(hand) > 1,
    )
    return subject(option)


def choose_payment(seat: int, source: str, held: Iterable[str], owed: int, each: int) -> Flow[str]:
    """Has a seat pick the resource of which it pays `each`, towards the `owed`."""
    return subject((yield Decision(seat, "pay", [ids.make("pay", name) for name in held], (source, str(owed), each))))


def question(decision: Decision) -> Question:
    return cast(Question, decision.kind)


def source_of(decision: Decision) -> str:
    return str(decision.about[0])


def detail_of(decision: Decision) -> str:
    return str(decision.about[1])


def payment_size(decision: Decision) -> int:
    return int(decision.about[2]) if question(decision) == "pay" else 1


def listed_gains(decision: Decision) -> dict[str, str]:
    """By option, the benefit that it brings, where the question lists that."""
    gains = () if question(decision) == "pay" else decision.about[2:]
    return dict(zip(decision.options, map(str, gains), strict=False))
