"""Playing an Ability."""

from rules.core.decision import Flow, subject
from rules.hara.box import ids
from rules.hara.play import effects, losses, report, stocks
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
    card, place = play.box.abilities[name], ids.place("ability", name)
    play.beat()
    player.used.append(name)
    if play.logging:
        zone = "board" if name in player.board else "hand"
        play.move(player.seat, "play", "plays {} from the {}", card, zone, source=card.name, places=(place,))
    if card.cost:
        yield from losses.pay(play, player, card.cost, card.name)
    yield from effects.perform(play, player, place, half(player, name, card), card.name)


def granted_activation(play: Play, player: Player) -> Flow[None]:
    options = playable(play, player, activation=True)
    if not options:
        report.lacks(play, player, "no card left to play")
    option = yield from ask(play, player.seat, "activation", [*options, "skip"])
    if option != "skip":
        yield from activate(play, player, subject(option))
