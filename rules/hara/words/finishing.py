"""When a move may end the turn by itself, because nothing that is left to do could matter."""

from collections.abc import Sequence

from rules.hara.box import ids
from rules.hara.box import vocabulary as do
from rules.hara.play import items
from rules.hara.play.asking import question
from rules.hara.play.pieces import champion_of
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Forecast, Player, PlayerView
from rules.hara.words import outlook

_KEEPS = ("health", "spirit", "might")
"""Gains that do as much good on a later turn."""


def _can_wait(view: PlayerView, player: Player, option: str) -> bool:
    verb, name = ids.read_option(option)
    match verb:
        case "end" | "discard":
            return True
        case "dreamstone":
            return not any(name in power.cost for power in champion_of(view, player).powers.values())
        case "give":
            return all(each.side != player.side for each in items.neighbours(view.state, player))
        case "expose":
            weakness = view.box.corrupted[name].weakness
            return not (weakness.escape or weakness.range)
        case "use":
            return all(isinstance(each, do.Gain) and each.what in _KEEPS for each in view.box.items[name].effects)
    return False


def would_be_asked(view: PlayerView, seat: int) -> bool:
    """Whether a seat is at its last card, with something that could hold up the end of the turn."""
    state, player = view.state, view.state.players[seat]
    at_last_card = state.turn.seat == seat and not state.turn.over and state.turn.activations <= 1
    return at_last_card and bool(player.items or player.dreamstones or player.tokens or state.foes)


def is_at_ease(view: PlayerView, player: Player, space: str) -> bool:
    """A player who is in any danger is always asked, and so is one whose last turn this is."""
    healthy, more_turns = (
        2 * player.health > view.box.figures.health,
        view.state.round < scenario_of(view.state).last_round,
    )
    return healthy and more_turns and not any(outlook.threat_on(view, player.seat, space))


def _is_spent(forecast: Forecast, seat: int) -> bool:
    asked = forecast.decision
    if asked is None or (asked.seat, question(asked)) != (seat, "act") or len(forecast.own) < len(forecast.events):
        return False
    view, turn = forecast.after, forecast.after.state.turn
    player = view.state.players[seat]
    if turn.seat != seat or turn.activations:
        return False
    return all(_can_wait(view, player, option) for option in asked.options) and is_at_ease(view, player, player.space)


def finished(view: PlayerView, seat: int, options: Sequence[str]) -> tuple[str, ...]:
    """Some choices in a row, and then the end of the turn if they leave it spent."""
    return (*options, "end") if options and _is_spent(view.forecast(*options), seat) else tuple(options)
