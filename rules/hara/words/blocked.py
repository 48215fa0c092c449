"""What a player would expect to be on offer and is not, each with the reason."""

from collections.abc import Iterator

from rules.core.decision import Decision
from rules.core.wording import Choice
from rules.hara.box import ids
from rules.hara.box.names import amounts
from rules.hara.play import stocks
from rules.hara.play.asking import question
from rules.hara.play.pieces import champion_of, name_of
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Player, PlayerView
from rules.hara.words import digits


def blocked(view: PlayerView, decision: Decision) -> Iterator[Choice]:
    player = view.state.players[decision.seat]
    if question(decision) == "aim":
        yield from _protected(view, player)
    elif question(decision) == "act":
        yield from _abilities(view, player, decision)
        yield from _powers(view, player, decision)
        yield from _items(view, player, decision)
        yield from _figures(view, player, decision)


def _protected(view: PlayerView, player: Player) -> Iterator[Choice]:
    state = view.state
    for body in state.bodies():
        near = state.geography[player.space][body.space] <= 1 and body.side != player.side and body.health
        if near and (reason := scenario_of(state).protection(view, player, body)):
            yield Choice(name_of(view, body), reason, place=ids.place("space", body.space))


def _abilities(view: PlayerView, player: Player, decision: Decision) -> Iterator[Choice]:
    for name in player.hand + player.board if view.state.turn.activations else ():
        if name not in player.used and ids.option("play", name) not in decision.options:
            card = view.box.abilities[name]
            yield Choice(
                card.name,
                f"needs {amounts(card.cost)}",
                place=ids.place("ability", name),
                key=digits.of_abilities(view, player.seat)[name],
            )


def _powers(view: PlayerView, player: Player, decision: Decision) -> Iterator[Choice]:
    for name, power in champion_of(view, player).powers.items():
        if ids.option("power", name) not in decision.options and not view.state.turn.has_spent("power", name):
            reason = "no target" if stocks.can_pay(view, player, power.cost) else f"needs {amounts(power.cost)}"
            yield Choice(power.name, reason, place=ids.place("power", name), key=digits.of_power(view, player, name))


def _items(view: PlayerView, player: Player, decision: Decision) -> Iterator[Choice]:
    for held in player.items:
        item = view.box.items[held.item]
        if item.effects and ids.option("use", held.item) not in decision.options:
            reason = "once a turn" if view.state.turn.has_spent("item", held.item) else "no target"
            yield Choice(item.name, reason, place=ids.place("item", held.item))


def _figures(view: PlayerView, player: Player, decision: Decision) -> Iterator[Choice]:
    state = view.state
    for figure in state.figures:
        near = figure.role in ("corrupted", "rival") and state.geography[player.space][figure.space] <= 1
        if near and figure.side != player.side and (reason := scenario_of(state).protection(view, player, figure)):
            yield Choice(f"Hit {name_of(view, figure)}", reason, place=ids.place("figure", figure.id))
        here = figure.role == "dark-rift" and figure.space == player.space
        if here and ids.option("seal", figure.id) not in decision.options:
            reason = "once a turn" if state.turn.has_spent("seal", figure.id) else "the scenario forbids it"
            yield Choice("Close Dark Rift", reason, place=ids.place("goal"))
