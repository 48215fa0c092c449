"""The Corrupted turn: each Corrupted's ability, then the scenario roll."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.decision import Flow
from rules.hara.box import deeds as do
from rules.hara.box import ids
from rules.hara.box.geography import FAR, TILE_OF
from rules.hara.box.named import SPORE
from rules.hara.box.terms import DOJO, SYMBOLS
from rules.hara.play import challenges, combat, decks, endings, inventory, losses, movement, passives, report
from rules.hara.play.corrupted_passives import reclaim
from rules.hara.play.figures import mend, random_space_for, spawn
from rules.hara.play.pieces import (
    find,
    is_present,
    minions,
    name_of,
    of_kind,
    release,
    space_name,
    total_energy,
    with_role,
)
from rules.hara.play.scenario import RollLine, catch_spore, scenario_of
from rules.hara.play.targeting import enemies, enemies_within, nearest
from rules.hara.state import Body, Figure, Play, Player, Position


def take_turn(play: Play) -> Flow[None]:
    if play.state.rolling:
        title = "Corrupted turn" if with_role(play.state, "corrupted") else "End of the round"
        yield from report.until_asked(play, report.CORRUPTED, title, _act_and_roll(play), heading=True)


def _act_and_roll(play: Play) -> Flow[None]:
    state = play.state
    play.beat()
    for kind in state.foes:
        yield from activate(play, kind)
    yield from scenario_roll(play)
    yield from scenario_of(state).corrupted_turn_ended(play)
    endings.end_if_decided(play)


def scenario_roll(play: Play) -> Flow[None]:
    play.coming = "the scenario roll"
    number = decks.roll_number(play)
    line = next(line for line in scenario_of(play.state).table(play.state) if line.first <= number <= line.last)
    title, places = f"Scenario roll {number}: {line.text}", (ids.place("roll", line.first),)
    yield from report.until_asked(play, report.CORRUPTED, title, _rolled(play, line), places=places, facts=(number,))


def _rolled(play: Play, line: RollLine) -> Flow[None]:
    play.beat()
    if (flow := line.effect(play)) is not None:
        yield from flow
    endings.end_if_decided(play)
    play.beat()


def activate(play: Play, kind: str) -> Flow[None]:
    """Gives a Corrupted one Activation, if it is in play."""
    if figure := find(play.state, kind):
        card = play.box.corrupted[kind]
        play.coming = f"{card} acts"
        symbol = play.state.symbol = SYMBOLS[play.chance.roll() - 1]
        name = next(name for name, ability in card.abilities.items() if symbol in ability.symbols)
        title, places = f"{card} rolls {symbol}: {card.abilities[name].name}", (ids.menace(kind, name),)
        flow = use_ability(play, figure, name)
        yield from report.until_asked(
            play, report.CORRUPTED, title, flow, source=card.name, places=places, facts=(symbol,)
        )


def use_ability(play: Play, figure: Figure, name: str) -> Flow[None]:
    state, passive = play.state, passives.of(play, figure)
    ability = play.box.corrupted[figure.kind].abilities[name]
    yield from passive.before_acting(play, figure)
    state.turn.playing = ids.menace(figure.kind, name)
    quarry = scenario_of(state).quarry(play, figure, name) or _quarry(play, figure, ability.aim)
    if play.logging and quarry and ability.has_target:
        names = name_of(play, figure), name_of(play, quarry)
        play.detail(None, report.AIM, "{} goes for {}", *names, facts=(quarry.id,))
    for deed in ability.deeds:
        if is_present(play, figure):
            play.beat()
            yield from do_deed(play, figure, deed, quarry)
    state.turn.playing = ""
    if is_present(play, figure):
        yield from passive.after_acting(play, figure)
    scenario_of(state).corrupted_acted(play, figure)
    endings.end_if_decided(play)
    play.beat()


def _quarry(position: Position, figure: Figure, aim: str) -> Body | None:
    found = enemies(position, figure)
    players, row = [each for each in found if isinstance(each, Player)], position.state.geography[figure.space]
    if players and aim == "weakest":
        return min(players, key=lambda player: player.health)
    if players and aim == "worthiest":
        return max(players, key=total_energy)
    if players and aim == "farthest":
        return max(players, key=lambda player: row[player.space])
    if aim == "thief":
        wields = position.box.corrupted[figure.kind].wields
        found = [player for player in players if inventory.held(player, wields)] or found
    return nearest(position, figure, found)


def do_deed(play: Play, figure: Figure, deed: do.Deed, quarry: Body | None) -> Flow[None]:
    state, cause = play.state, name_of(play, figure)
    match deed:
        case do.Advance(by="minions"):
            yield from advance_minions(play, minions(play, figure), deed.steps)
        case do.Advance() if quarry:
            yield from movement.advance(play, figure, quarry.space, deed.steps)
        case do.Warp() if quarry or deed.to == "random":
            space = quarry.space if quarry and deed.to == "target" else decks.random_space(play)
            yield from movement.land(play, figure, space, transported=True)
        case do.Strike():
            yield from _strike(play, figure, deed, quarry)
        case do.Pull():
            for body in enemies(play, figure):
                if is_present(play, body) and (isinstance(body, Player) or body.role != "station"):
                    yield from movement.advance(play, body, figure.space, deed.steps)
        case do.Pin():
            for body in enemies_within(play, figure, deed.range):
                if isinstance(body, Player):
                    combat.pin(play, body, cause)
                elif deed.damage and is_present(play, body):
                    yield from combat.hit(play, figure, body, deed.damage)
        case do.Dread():
            for player in state.in_order():
                if player.side != figure.side and not (
                    yield from challenges.challenge(play, player, deed.rating, cause)
                ):
                    yield from movement.land(play, figure, player.space, transported=True)
        case do.Spawn():
            for _ in range(deed.count):
                space = figure.space if deed.where == "here" else random_space_for(play, deed.piece)
                spawn(play, deed.piece, space, figure.side)
        case do.Reclaim():
            for body in enemies_within(play, figure, deed.range):
                if isinstance(body, Player):
                    reclaim(play, figure, body)
        case do.Sunder():
            yield from _sunder(play, figure, deed.damage)
        case do.Infect():
            _infect(play, figure, deed.range)
        case do.Mend():
            mend(play, figure, deed.amount)
        case do.Drain():
            for body in enemies_within(play, figure, deed.range):
                if isinstance(body, Player):
                    yield from losses.lose(play, body, deed.what, deed.amount, cause)


def advance_minions(play: Play, movers: Sequence[Figure], steps: int, *, players_only: bool = False) -> Flow[None]:
    for minion in movers:
        prey = [each for each in enemies(play, minion) if isinstance(each, Player) or not players_only]
        if is_present(play, minion) and (goal := nearest(play, minion, prey)):
            yield from movement.advance(play, minion, goal.space, steps)


def _strike(play: Play, figure: Figure, deed: do.Strike, quarry: Body | None) -> Flow[None]:
    state = play.state
    strikers = [(figure, figure.space)]
    if deed.echo == "minions":
        strikers += [(minion, minion.space) for minion in minions(play, figure)]
    elif deed.echo == "rifts":
        rifts = [space for space in state.geography.within(DOJO, FAR - 1) if state.cards.get(space) in play.box.rifts]
        strikers += [(figure, space) for space in rifts + [each.space for each in with_role(state, "dark-rift")]]
    hits = []
    for striker, origin in strikers:
        reached = enemies_within(play, striker, deed.range, origin)
        if not deed.all and reached:
            aimed = [body for body in reached if body is quarry]
            victim = scenario_of(state).victim(play, striker, reached, nearest(play, striker, aimed or reached))
            reached = [] if victim is None else [victim]
        hits += [(striker, body) for body in reached]
    yield from volley(play, hits, deed.damage)


def volley(play: Play, hits: Sequence[tuple[Figure, Body]], damage: int) -> Flow[None]:
    """Hits that fall together: whoever one of them defeats is spared the rest."""
    beaten: set[str] = set()
    for striker, body in hits:
        standing = body.id not in beaten and is_present(play, body)
        if standing and (yield from combat.hit(play, striker, body, damage)) and isinstance(body, Player):
            beaten.add(body.id)


def minions_strike(play: Play, strikers: Sequence[Figure], damage: int, reach: int) -> Flow[None]:
    hits = [(striker, body) for striker in strikers for body in enemies_within(play, striker, reach)]
    return volley(play, hits, damage)


def _infect(play: Play, figure: Figure, reach: int) -> None:
    state = play.state
    for body in enemies_within(play, figure, reach):
        if isinstance(body, Player) and (not body.spores or scenario_of(state).spores_are_cargo):
            catch_spore(play, body, name_of(play, figure))
    for space in state.geography.within(figure.space, reach):
        if state.cards.get(space) in play.box.monsters and not of_kind(state, SPORE, space):
            spawn(play, SPORE, space, figure.side)


def _sunder(play: Play, figure: Figure, damage: int) -> Flow[None]:
    """Takes the World underfoot off the map until the next Day. Only one is ever missing."""
    state, tile = play.state, TILE_OF[figure.space]
    if tile == "dojo" or state.layout.missing:
        play.deed(None, "sunder", "The ground holds", places=report.at(figure.space))
        return
    text = f"{play.box.worlds[tile]} is torn from the map until the next Day"
    play.deed(None, "sunder", text, places=(ids.place("deck", tile),))
    refuges = scenario_of(state).tile_falling(play, tile)
    foes = enemies(play, figure)
    stranded = [body for body in state.bodies() if TILE_OF[body.space] == tile]
    state.lay_out(replace(state.layout, missing=tile))
    for body in stranded:
        release(state, body)
    for body in stranded:
        if isinstance(body, Player) or body in foes:
            movement.place(state, body, refuges.get(body.id, DOJO))
        else:
            movement.place(state, body, random_space_for(play, body.kind))
        seat, text = report.seat_and_text(play, body, f"is thrown to {space_name(play, body.space)}")
        play.deed(seat, "thrown", text, places=report.at(body.space))
    yield from volley(play, [(figure, body) for body in stranded if body in foes and body.id not in refuges], damage)
