"""A forecast's events in a few words, as the player who chooses would put them."""

from collections.abc import Sequence

from rules.core import story
from rules.core.decision import Decision, subject
from rules.core.english import counted, joined, listed
from rules.core.events import Event
from rules.hara.box.names import amount, amount_of
from rules.hara.play import report
from rules.hara.play.asking import question
from rules.hara.play.pieces import name_of, target_called
from rules.hara.state import Forecast, Player, PlayerView
from rules.hara.words import outlook


def outcome(view: PlayerView, player: Player, events: Sequence[Event], it: str = "") -> str:
    """The deeds, the damage taken and the changes. `it` is the id of a target that needs no naming."""
    damage, defeated = outlook.harm(events, player)
    events = [
        event
        for event in events
        if (event.moment, event.seat) != (report.DEFEAT, player.seat) and event.kind != report.RESPAWN
    ]
    own = f"{view.names[player.seat]} "
    deeds = (_deed(event, events[at + 1 :], player, it).removeprefix(own) for at, event in enumerate(events))
    counted_once = [event for event in events if event.kind not in (report.WOUND, report.LAPSE, report.LEAN)]
    changes = story.changes(amount, counted_once, player.seat)
    fate = "you start again elsewhere" if outlook.is_price_of_goal(events, player) else "you are defeated"
    return joined(*deeds, damage and f"take {damage}", fate if defeated else changes)


def _deed(event: Event, later: Sequence[Event], player: Player, it: str) -> str:
    if event.kind == report.HIT:
        return "" if event.facts[0] == player.id else _hit(event, later, it)
    if event.kind == report.IDLE and event.seat == player.seat:
        return str(event.facts[0])
    if event.kind in (report.SLAIN, report.RESILIENCE) and event.facts[0] == it:
        return "takes a Resilience token" if event.kind == report.RESILIENCE and event.facts[1] else "defeats it"
    if event.kind == report.CHALLENGE and event.seat == player.seat:
        rating, die, paid = map(int, event.facts)
        return "pass" if die + paid >= rating else "fail"
    if event.kind == report.ENDING or (event.kind in (report.DEFEAT, report.RESTS) and event.seat == player.seat):
        return ""
    return event.text if event.level == "deed" or (event.moment and event.level != "detail") else ""


def _hit(event: Event, later: Sequence[Event], it: str) -> str:
    """A hit that defeats is left to the defeat to tell."""
    target, damage, blocked, *_ = event.facts
    result = next((each for each in later if each.kind != report.ABSORB), None)
    if result and result.kind in (report.SLAIN, report.RESILIENCE):
        return ""
    left = result and result.kind == report.WOUND and f"leaving {result.facts[1]}"
    told = joined(f"deals {damage}", blocked and f"({blocked} blocked)", by=" ") if target == it else event.text
    return joined(told, left)


def open_end(view: PlayerView, player: Player, forecast: Forecast) -> str:
    """What a forecast stops at: a question that is worth telling of, a roll or a draw, or the end of the game."""
    asked = forecast.decision
    if forecast.coming:
        same_step = len(forecast.own) == len(forecast.events)
        worth_telling = same_step or (forecast.after.state.phase == "corrupted" and view.state.rolling)
        return f"then {forecast.coming}" if worth_telling else ""
    if asked is None:
        ending = forecast.after.state.ending
        return "wins the game" if ending and player.seat in ending.winners else "the game ends"
    if question(asked) == "absorb":
        return "a companion may absorb it"
    return _next_question(forecast.after, asked) if asked.seat == player.seat else ""


def _next_question(after_move: PlayerView, asked: Decision) -> str:
    match question(asked):
        case "level-up":
            return "a new Ability"
        case "share":
            return f"+{amount_of(str(asked.about[0]), int(asked.about[1]))} to keep or share"
        case "boost":
            return "may boost the hit"
        case "aim":
            targets = [target_called(after_move.state, subject(each)) for each in asked.options if each != "skip"]
            names = list(dict.fromkeys(name_of(after_move, target) for target in targets))
            return f"in reach: {listed(names) if len(names) <= 3 else counted(len(targets), 'target')}"
    return ""
