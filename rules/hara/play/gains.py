"""Gaining Health, Spirit, energy and its levels, resources and the rest."""

from collections.abc import Mapping, Sequence

from rules.core.decision import Flow, subject
from rules.core.events import Change
from rules.hara.box import ids
from rules.hara.box.ids import Question
from rules.hara.box.names import amount_of, title
from rules.hara.box.terms import COLOURS, Colour, Feat
from rules.hara.play import effects, inventory, quests, report
from rules.hara.play.asking import ask
from rules.hara.play.pieces import champion_of
from rules.hara.play.scenario import scenario_of
from rules.hara.play.stocks import ENERGY_TRACKS, RESTORATIVES, room_for
from rules.hara.state import Play, Player


def gain_all(play: Play, player: Player, amounts: Mapping[str, int], cause: str) -> Flow[None]:
    for what, amount in amounts.items():
        yield from gain(play, player, what, amount, cause)


def gain(play: Play, player: Player, what: str, amount: int, cause: str, *, from_rift: bool = False) -> Flow[None]:
    """Gains what there is room for. The `cause` names the card or rule, for the events."""
    state = play.state
    if what in ENERGY_TRACKS:
        if from_rift or not scenario_of(state).only_rifts_pay:
            yield from _gain_energy(play, player, ENERGY_TRACKS[what], amount, cause)
        return
    if what in player.resources:
        yield from shift_resource(play, player, what, amount, cause)
        return
    match what:
        case "health":
            amount = min(amount, room_for(play, player, what))
            player.health += amount
        case "spirit":
            amount = min(amount, room_for(play, player, what))
            player.spirit += amount
        case "gold" if not scenario_of(state).only_rifts_pay:
            if amount:
                play.deed(player.seat, "gold", "earns {} Gold", amount, source=cause)
            yield from allot(play, player, amount, COLOURS, cause)
            return
        case "item":
            for _ in range(amount):
                yield from inventory.draw_item(play, player, cause)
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
            play.deed(player.seat, "tidal", "enters Tidal Form", source=cause)
            return
        case _ if what in play.box.stocks:  # Not for this champion, or not out of turn.
            return
        case _:
            raise KeyError(what)
    report.change(play, player, what, amount, cause)


def shift_resource(play: Play, player: Player, what: str, change: int, cause: str) -> Flow[None]:
    resource, before = champion_of(play, player).resources[what], player.resources[what]
    now = player.resources[what] = max(resource.least, min(resource.most, before + change))
    if play.logging and resource.least and now != before:
        changes = (Change(player.seat, what, now - before),)
        play.deed(player.seat, report.LEAN, "leans to {}", amount_of(what, now), source=cause, changes=changes)
    else:
        report.change(play, player, what, now - before, cause)
    if resource.full and now == resource.most:
        player.resources[what] = 0
        play.deed(player.seat, "boil", "boils over")
        report.change(play, player, what, -now, title(what))
        yield from effects.resolve(play, player, resource.full, title(what))


def _gain_energy(play: Play, player: Player, colour: Colour, amount: int, cause: str) -> Flow[None]:
    figures = play.box.figures
    amount = min(amount, figures.most_energy - player.energy[colour])
    if not amount:
        return
    now = player.energy[colour] = player.energy[colour] + amount
    report.change(play, player, colour, amount, cause)
    scenario_of(play.state).energy_gained(play, player)
    if now >= figures.level_up and colour not in player.levels:
        player.levels.append(colour)
        yield from _level_up(play, player, (colour, "gold"), colour)
        yield from record_feat(play, player, "level", "")
    first_full = now == figures.most_energy and "ultimate" not in player.levels
    if first_full and champion_of(play, player).primary in (colour, "gold"):
        player.levels.append("ultimate")
        yield from _level_up(play, player, ("ultimate",), colour)


def _level_up(play: Play, player: Player, tiers: Sequence[str], colour: Colour) -> Flow[None]:
    abilities = play.box.abilities
    if options := [ids.option("learn", name) for name in player.pile if abilities[name].tier in tiers]:
        name = subject((yield from ask(play, player.seat, "level-up", options)))
        player.pile.remove(name)
        player.hand.append(name)
        reached, places = amount_of(colour, player.energy[colour]), (ids.place("ability", name),)
        with play.moment(
            player.seat, report.LEVEL, "reaches {} and learns {}", reached, abilities[name], places=places
        ):
            pass


def allot(play: Play, player: Player, amount: int, kinds: Sequence[str], cause: str) -> Flow[None]:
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
        yield from gain(play, player, what, taken, cause)


def divide(play: Play, team: Sequence[Player], what: str, amount: int) -> Flow[None]:
    """The team's first player shares out a scenario roll's gift."""
    while amount:
        rooms = [(each, room_for(play, each, what) if what in RESTORATIVES else amount) for each in team]
        if not (share := (yield from ask_portion(play, "divide", rooms, what, amount))):
            return
        amount -= share[1]
        yield from gain(play, share[0], what, share[1], report.ROLL)


def ask_portion(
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


def record_feat(play: Play, player: Player, feat: Feat, where: str) -> Flow[None]:
    """Counts a feat. A Quest pays the moment that it is done."""
    for quest in quests.completed_by(play, player, feat, where):
        yield from gain_all(play, player, quest.reward, quest.name)
        scenario_of(play.state).quest_done(play)
