"""Gaining, losing and paying: Health, Spirit, energy and its levels, resources and the rest."""

from collections.abc import Mapping, Sequence

from rules.core.decision import Flow, subject
from rules.hara.box import ids
from rules.hara.box.ids import Question
from rules.hara.box.names import amount_of
from rules.hara.box.terms import COLOURS, Colour, Feat
from rules.hara.play import defeat, effects, inventory, quests
from rules.hara.play.asking import ask
from rules.hara.play.pieces import champion_of
from rules.hara.play.scenario import scenario_of
from rules.hara.play.stocks import ENERGY_TRACKS, RESTORATIVES, holding, room_for
from rules.hara.state import Play, Player


def pay(play: Play, player: Player, cost: Mapping[str, int]) -> Flow[None]:
    for what, amount in cost.items():
        yield from lose(play, player, what, amount, "spends")


def gain_all(play: Play, player: Player, amounts: Mapping[str, int]) -> Flow[None]:
    for what, amount in amounts.items():
        yield from gain(play, player, what, amount)


def gain(play: Play, player: Player, what: str, amount: int, *, from_rift: bool = False) -> Flow[None]:
    state = play.state
    if what in ENERGY_TRACKS:
        if from_rift or not scenario_of(state).only_rifts_pay:
            yield from _gain_energy(play, player, ENERGY_TRACKS[what], amount)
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
        case "gold" if not scenario_of(state).only_rifts_pay:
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
        case _ if what in play.box.stocks:  # Not for this champion, or not out of turn.
            return
        case _:
            raise KeyError(what)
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
    scenario_of(play.state).energy_gained(play, player)
    if now >= figures.level_up and colour not in player.levels:
        player.levels.append(colour)
        yield from _level_up(play, player, (colour, "gold"))
        yield from record_feat(play, player, "level", "")
    first_full = now == figures.most_energy and "ultimate" not in player.levels
    if first_full and champion_of(play, player).primary in (colour, "gold"):
        player.levels.append("ultimate")
        yield from _level_up(play, player, ("ultimate",))


def _level_up(play: Play, player: Player, tiers: Sequence[str]) -> Flow[None]:
    abilities = play.box.abilities
    if options := [ids.option("learn", name) for name in player.pile if abilities[name].tier in tiers]:
        name = subject((yield from ask(play, player.seat, "level-up", options)))
        player.pile.remove(name)
        player.hand.append(name)
        play.log(player.seat, "learns {}", abilities[name])


def allot(play: Play, player: Player, amount: int, kinds: Sequence[str]) -> Flow[None]:
    """Gains so many points in any mix of some tracks: all that fit on one, or one at a time."""
    while amount:
        rooms = [(what, min(room, amount)) for what in kinds if (room := room_for(play, player, what))]
        if not rooms:
            return
        options = [ids.portion("take", what, most) for what, most in rooms]
        if len(rooms) > 1:
            options += [ids.portion("take", what, 1) for what, most in rooms if most > 1]
        what, taken = ids.read_portion((yield from ask(play, player.seat, "allot", options, (amount,))))
        amount -= taken
        yield from gain(play, player, what, taken)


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
        held = [(each, holding(play, each, what)) for each in team]
        if not (share := (yield from _portion(play, "collect", held, what, amount))):
            return
        amount -= share[1]
        yield from lose(play, share[0], what, share[1], "pays")


def _portion(
    play: Play, kind: Question, limits: Sequence[tuple[Player, int]], what: str, amount: int
) -> Flow[tuple[Player, int] | None]:
    """Asks who takes or bears the next part: all that they can, or a single point."""
    able = [(each.seat, min(limit, amount)) for each, limit in sorted(limits, key=lambda pair: -pair[1]) if limit > 0]
    if not able:
        return None
    options = [ids.portion("seat", seat, most) for seat, most in able]
    options += [ids.portion("seat", seat, 1) for seat, most in able if most > 1 and len(able) > 1]
    seat, part = ids.read_portion((yield from ask(play, limits[0][0].seat, kind, options, (what, amount))))
    return play.state.players[int(seat)], part


def lose(play: Play, player: Player, what: str, amount: int, verb: str = "loses") -> Flow[None]:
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
            yield from lose(play, player, subject((yield from ask(play, player.seat, "give-up", options))), 1, verb)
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


def use_dreamstone(play: Play, player: Player, what: str) -> Flow[None]:
    yield from lose(play, player, "dreamstone", 1, "discards")
    yield from gain(play, player, what, play.box.figures.dreamstone)


def record_feat(play: Play, player: Player, feat: Feat, where: str) -> Flow[None]:
    """Counts a feat. A Quest pays the moment that it is done."""
    for quest in quests.completed_by(play, player, feat, where):
        yield from gain_all(play, player, quest.reward)
