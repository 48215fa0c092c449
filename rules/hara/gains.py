"""Gaining, losing and paying: Health, Spirit, energy and its levels, resources and the rest."""

from collections.abc import Mapping, Sequence

from rules.core.decision import Flow, subject
from rules.hara import defeat, effects, inventory, quests
from rules.hara.phrases import amount_of
from rules.hara.pieces import champion_of, total_energy
from rules.hara.state import Play, Player, Position
from rules.hara.terms import COLOURS, Colour

_COLOURS: dict[str, Colour] = {colour: colour for colour in COLOURS}
RESTORATIVES = ("health", "spirit")


def holding(position: Position, player: Player, what: str) -> int:
    if what in player.resources:
        return player.resources[what]
    if what in _COLOURS:
        return player.energy[_COLOURS[what]]
    match what:
        case "health" | "spirit" | "might" | "shield":
            return int(getattr(player, what))
        case "dreamstone":
            return player.dreamstones
        case "gold":
            return total_energy(player)
        case "item":
            return len(inventory.loose(position, player))
        case "activation" if position.state.turn.seat == player.seat:
            return position.state.turn.activations
    return 0


def room_for(position: Position, player: Player, what: str) -> int:
    """How much more of Health, Spirit or one colour a player can hold."""
    if what == "health":
        return position.state.script.health_cap(position, player) - player.health
    figures = position.box.figures
    return (
        figures.most_spirit - player.spirit if what == "spirit" else figures.most_energy - player.energy[_COLOURS[what]]
    )


def can_pay(position: Position, player: Player, cost: Mapping[str, int]) -> bool:
    """Nobody may choose to pay their last Health."""
    return all(holding(position, player, what) >= amount + (what == "health") for what, amount in cost.items())


def pay(play: Play, player: Player, cost: Mapping[str, int]) -> Flow[None]:
    for what, amount in cost.items():
        yield from lose(play, player, what, amount, "spends")


def gain_all(play: Play, player: Player, amounts: Mapping[str, int]) -> Flow[None]:
    for what, amount in amounts.items():
        yield from gain(play, player, what, amount)


def gain(play: Play, player: Player, what: str, amount: int, *, from_rift: bool = False) -> Flow[None]:
    state = play.state
    if what in _COLOURS:
        if from_rift or not state.script.only_rifts_pay:
            yield from _gain_energy(play, player, _COLOURS[what], amount)
        return
    if what in player.resources:
        yield from shift_resource(play, player, what, amount)
        return
    match what:
        case "health":
            amount = min(amount, room_for(play, player, what))
            player.health += amount
        case "spirit":
            amount = min(amount, room_for(play, player, what))
            player.spirit += amount
        case "gold" if not state.script.only_rifts_pay:
            yield from allot(play, player, amount, COLOURS)
            return
        case "item":
            for _ in range(amount):
                yield from inventory.draw_item(play, player)
            return
        case "dreamstone":
            player.dreamstones += amount
        case "might":
            player.might += amount
        case "shield":
            player.shield += amount
        case "activation" if state.turn.seat == player.seat:
            state.turn.activations += amount
        case "tidal" if state.turn.seat == player.seat:
            state.turn.tidal = True
            return
        case _:
            return
    if play.logging and amount:
        play.log(player.seat, "gains {}", amount_of(what, amount))


def shift_resource(play: Play, player: Player, what: str, change: int) -> Flow[None]:
    resource, before = champion_of(play, player).resources[what], player.resources[what]
    now = player.resources[what] = max(resource.least, min(resource.most, before + change))
    if play.logging and now != before:
        play.log(player.seat, "is at {}", amount_of(what, now))
    if resource.full and now == resource.most:
        player.resources[what] = 0
        yield from effects.resolve(play, player, resource.full)


def _gain_energy(play: Play, player: Player, colour: Colour, amount: int) -> Flow[None]:
    figures = play.box.figures
    amount = min(amount, figures.most_energy - player.energy[colour])
    if not amount:
        return
    now = player.energy[colour] = player.energy[colour] + amount
    if play.logging:
        play.log(player.seat, "gains {}", amount_of(colour, amount))
    play.state.script.energy_gained(play, player)
    if now >= figures.level_up and colour not in player.levels:
        player.levels.append(colour)
        yield from _level_up(play, player, (colour, "gold"))
        yield from quests.record(play, player, "level", "")
    first_full = now == figures.most_energy and "ultimate" not in player.levels
    if first_full and champion_of(play, player).primary in (colour, "gold"):
        player.levels.append("ultimate")
        yield from _level_up(play, player, ("ultimate",))


def _level_up(play: Play, player: Player, tiers: Sequence[str]) -> Flow[None]:
    abilities = play.box.abilities
    if options := [f"learn:{name}" for name in player.pile if abilities[name].tier in tiers]:
        name = subject((yield from play.ask(player.seat, "level-up", options)))
        player.pile.remove(name)
        player.hand.append(name)
        play.log(player.seat, "learns {}", abilities[name])


def allot(play: Play, player: Player, amount: int, kinds: Sequence[str]) -> Flow[None]:
    """Gains so many points in any mix of some tracks: all that fit on one, or one at a time."""
    while amount:
        rooms = [(what, min(room, amount)) for what in kinds if (room := room_for(play, player, what))]
        if not rooms:
            return
        options = [f"take:{what}:{most}" for what, most in rooms]
        if len(rooms) > 1:
            options += [f"take:{what}:1" for what, most in rooms if most > 1]
        _, what, taken = (yield from play.ask(player.seat, "allot", options, (amount,))).split(":")
        amount -= int(taken)
        yield from gain(play, player, what, int(taken))


def divide(play: Play, team: Sequence[Player], what: str, amount: int) -> Flow[None]:
    """The team's first player shares out a gift."""
    while amount:
        rooms = [(each, room_for(play, each, what) if what in RESTORATIVES else amount) for each in team]
        if not (share := (yield from _portion(play, "divide", rooms, what, amount))):
            return
        amount -= share[1]
        yield from gain(play, share[0], what, share[1])


def collect(play: Play, team: Sequence[Player], what: str, amount: int) -> Flow[None]:
    """The team's first player shares out a cost, as far as the team can bear it."""
    while amount:
        stocks = [(each, holding(play, each, what)) for each in team]
        if not (share := (yield from _portion(play, "collect", stocks, what, amount))):
            return
        amount -= share[1]
        yield from lose(play, share[0], what, share[1], "pays")


def _portion(
    play: Play, kind: str, limits: Sequence[tuple[Player, int]], what: str, amount: int
) -> Flow[tuple[Player, int] | None]:
    """Asks who takes or bears the next part: all that they can, or a single point."""
    able = [(each.seat, min(limit, amount)) for each, limit in sorted(limits, key=lambda pair: -pair[1]) if limit > 0]
    if not able:
        return None
    options = [f"seat:{seat}:{most}" for seat, most in able]
    options += [f"seat:{seat}:1" for seat, most in able if most > 1 and len(able) > 1]
    _, seat, part = (yield from play.ask(limits[0][0].seat, kind, options, (what, amount))).split(":")
    return play.state.players[int(seat)], int(part)


def pick_player(
    play: Play, seat: int, kind: str, players: Sequence[Player], about: tuple[str | int, ...] = ()
) -> Flow[Player]:
    option = yield from play.ask(seat, kind, [f"seat:{player.seat}" for player in players], about)
    return play.state.players[int(subject(option))]


def lose(play: Play, player: Player, what: str, amount: int, verb: str = "loses") -> Flow[None]:
    amount = min(amount, holding(play, player, what))
    if amount <= 0:
        return
    if what in player.resources:
        player.resources[what] -= amount
    elif what in _COLOURS:
        player.energy[_COLOURS[what]] -= amount
    elif what == "gold":
        for _ in range(amount):
            options = [f"give-up:{colour}" for colour in COLOURS if player.energy[colour]]
            yield from lose(play, player, subject((yield from play.ask(player.seat, "give-up", options))), 1, verb)
        return
    elif what == "item":
        for _ in range(amount):
            yield from inventory.discard_one(play, player)
        return
    elif what == "dreamstone":
        player.dreamstones -= amount
    elif what == "activation":
        play.state.turn.activations -= amount
    else:
        setattr(player, what, getattr(player, what) - amount)
    if play.logging:
        play.log(player.seat, "{} {}", verb, amount_of(what, amount))
    if not player.health:
        yield from defeat.defeat_player(play, player, None)
