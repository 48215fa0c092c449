"""Playing an Ability."""

from rules.core.decision import Flow, subject
from rules.hara.box import ids
from rules.hara.play import effects, gains, stocks
from rules.hara.play.asking import ask
from rules.hara.play.conditions import half, is_free
from rules.hara.state import Play, Player, Position


def playable(position: Position, player: Player, *, activation: bool) -> list[str]:
    abilities, used, options = position.box.abilities, player.used, []
    for name in player.hand + player.board:
        if name not in used:
            card = abilities[name]
            if (activation or (card.free and is_free(player, name, card))) and (
                not card.cost or stocks.can_pay(position, player, card.cost)
            ):
                options.append(name)
    return ids.each("play", options)


def activate(play: Play, player: Player, name: str) -> Flow[None]:
    card = play.box.abilities[name]
    player.used.append(name)
    play.log(player.seat, "plays {} from the {}", card, "board" if name in player.board else "hand")
    if card.cost:
        yield from gains.pay(play, player, card.cost)
    yield from effects.perform(play, player, ids.place("ability", name), half(player, name, card))


def granted_activation(play: Play, player: Player) -> Flow[None]:
    option = yield from ask(play, player.seat, "activation", [*playable(play, player, activation=True), "skip"])
    if option != "skip":
        yield from activate(play, player, subject(option))
