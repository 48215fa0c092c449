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


def _keeps(effect: do.Effect) -> bool:
    """Whether it would do as much good on a later turn."""
    return isinstance(effect, do.Scout) or (
        isinstance(effect, do.Gain) and effect.what in ("health", "spirit", "might")
    )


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
            return not (weakness.escape or weakness.range or weakness.calms)
        case "use":
            return all(map(_keeps, view.box.items[name].effects))
    return False


def would_be_asked(view: PlayerView, seat: int) -> bool:
    """Whether a seat is at its last card, with something that could hold up the end of the turn."""
    state, player = view.state, view.state.players[seat]
    at_last_card = state.turn.seat == seat and not state.turn.over and state.turn.activations <= 1
    return at_last_card and bool(player.items or player.dreamstones or player.tokens or state.foes)


def is_at_ease(view: PlayerView, player: Player, space: str) -> bool:
    """A player who would be left on half Health or less is always asked, and so is one whose last turn this is."""
    harm = outlook.threat_on(view, player.seat, space)
    healthy = not harm.defeated and 2 * (player.health - harm.damage) > view.box.figures.health
    return healthy and view.state.round < scenario_of(view.state).last_round


def _is_spent(forecast: Forecast, seat: int) -> bool:
    asked = forecast.decision
    if asked is None or (asked.seat, question(asked)) != (seat, "act") or len(forecast.own) < len(forecast.events):
        return False
    view, turn = forecast.after, forecast.after.state.turn
    player = view.state.players[seat]
    if turn.seat != seat or turn.activations:
        return False
    spent = all(_can_wait(view, player, option) for option in asked.options)
    return spent and is_at_ease(view, player, player.space) and not outlook.deadliest(view, seat)[1]


def finished(view: PlayerView, seat: int, options: Sequence[str]) -> tuple[str, ...]:
    """Some choices in a row, and then the end of the turn if they leave it spent."""
    return (*options, "end") if options and _is_spent(view.forecast(*options), seat) else tuple(options)
