"""Losing and paying, which may bring a defeat."""

from collections.abc import Mapping, Sequence

from rules.core.decision import Flow, subject
from rules.hara.box import ids
from rules.hara.box.terms import COLOURS
from rules.hara.play import defeat, gains, inventory, report
from rules.hara.play.asking import ask
from rules.hara.play.stocks import ENERGY_TRACKS, holding
from rules.hara.state import Play, Player


def pay(play: Play, player: Player, cost: Mapping[str, int], cause: str) -> Flow[None]:
    for what, amount in cost.items():
        yield from lose(play, player, what, amount, cause)


def collect(play: Play, team: Sequence[Player], what: str, amount: int) -> Flow[None]:
    """The team's first player shares out a scenario roll's cost, as far as the team can bear it."""
    while amount:
        held = [(each, holding(play, each, what)) for each in team]
        if not (share := (yield from gains.ask_portion(play, "collect", held, what, amount))):
            return
        amount -= share[1]
        yield from lose(play, share[0], what, share[1], report.ROLL)


def lose(play: Play, player: Player, what: str, amount: int, cause: str) -> Flow[None]:
    amount = min(amount, holding(play, player, what))
    if amount <= 0:
        return
    if what in player.resources:
        player.resources[what] -= amount
    elif what in ENERGY_TRACKS:
        player.energy[ENERGY_TRACKS[what]] -= amount
    elif what == "gold":
        for _ in range(amount):
            options = [ids.option("give-up", colour) for colour in COLOURS if player.energy[colour]]
            yield from lose(play, player, subject((yield from ask(play, player.seat, "give-up", options))), 1, cause)
        return
    elif what == "item":
        for _ in range(amount):
            yield from inventory.discard_one(play, player, cause)
        return
    elif what == "dreamstone":
        player.dreamstones -= amount
    elif what == "activation":
        play.state.turn.activations -= amount
    else:
        setattr(player, what, getattr(player, what) - amount)
    report.change(play, player, what, -amount, cause)
    if not player.health:
        yield from defeat.defeat_player(play, player, None)


def use_dreamstone(play: Play, player: Player, what: str) -> Flow[None]:
    play.move(player.seat, "dreamstone", "uses a Dreamstone", places=(ids.place("stock", "dreamstone"),))
    yield from lose(play, player, "dreamstone", 1, "Dreamstone")
    yield from gains.gain(play, player, what, play.box.figures.dreamstone, "Dreamstone")
