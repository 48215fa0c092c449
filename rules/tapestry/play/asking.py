"""One shape for every question: its `about` is the source, one detail, and then what each option gives, if listed.

A source is the thing on the board that caused it, such as `tech:radio` or `track:science:4`.
"""

from collections.abc import Callable, Iterable, Sequence

from rules.core.decision import Decision, Flow, subject
from rules.tapestry.box.terms import PASS
from rules.tapestry.state import Play


def choose(
    seat: int, kind: str, source: str, options: Sequence[str] | dict[str, str], detail: str = "", *, may: bool = False
) -> Flow[str]:
    """Gives the option taken, or nothing if there was none or the player passed."""
    if not options:
        return ""
    offered = [*options, PASS] if may else [*options]
    if len(offered) == 1:
        return offered[0]
    about = (source, detail, *options.values()) if isinstance(options, dict) else (source, detail)
    option = yield Decision(seat, kind, offered, about)
    return "" if option == PASS else option


def named(verb: str, names: Iterable[object]) -> list[str]:
    return [f"{verb}:{name}" for name in dict.fromkeys(names)]


def take(benefit: str) -> str:
    return f"take:{benefit.replace(' ', '_')}"


def choose_card(
    play: Play,
    seat: int,
    kind: str,
    source: str,
    verb: str,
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
        seat, kind, lambda: named(verb, cards()) + [PASS] * may, (source, detail), always=may or len(hand) > 1
    )
    return subject(option)
