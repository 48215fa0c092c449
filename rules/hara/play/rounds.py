"""The order of play, one step at a time: a round's spawn, a player's turn or the Corrupted turn.

The number of steps never depends on a choice, so an undo cannot change a later roll.
"""

from msgspec.structs import replace

from rules.core.decision import Decision, Flow
from rules.hara.box import ids
from rules.hara.box.terms import DOJO
from rules.hara.play import (
    actions,
    combat,
    corrupted,
    corrupted_passives,
    decks,
    effects,
    gains,
    passives,
    report,
    resolvers,
    setup,
    summoning,
    targeting,
)
from rules.hara.play.endings import clean_up, end_if_decided, finish
from rules.hara.play.pieces import body_called, credited, is_present, space_name, with_role
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Play, Player, State, Turn

effects.RESOLVERS.update(resolvers.BY_EFFECT)
passives.PASSIVES.update(corrupted_passives.BY_NAME)


def step(play: Play) -> Flow[None]:
    state = play.state
    match state.phase:
        case "turn":
            yield from take_turn(play, state.players[state.order[state.place]])
            state.place += 1
            if state.place == len(state.order):
                state.place, state.phase = 0, "corrupted"
        case "spawn":
            yield from _open_round(play)
            state.phase = "turn"
        case "corrupted":
            yield from corrupted.take_turn(play)
            if state.round >= scenario_of(state).last_round:
                finish(play, scenario_of(state).at_deadline(play))
            state.phase = "spawn"
        case "muster":
            yield from setup.choose_champions(play)
            state.phase = "setup"
        case "setup":
            yield from scenario_of(state).begin(play)
            state.phase = "spawn"
    clean_up(play)
    if state.round:
        end_if_decided(play)


def _open_round(play: Play) -> Flow[None]:
    state, scenario = play.state, scenario_of(play.state)
    play.beat()
    state.round += 1
    title = f"Day {state.day}: {'Dawn' if state.round % 2 else 'Dusk'}"
    # The first round's cards are simply the table as it is first seen.
    if state.round > 1 and (scenario.spawns(state) or (state.round % 2 and scenario.worlds_shift)):
        return report.until_asked(play, report.ROUND, title, _shift_and_spawn(play), heading=True)
    play.heading(title)
    return _shift_and_spawn(play)


def take_turn(play: Play, player: Player) -> Flow[None]:
    state, defeats = play.state, player.defeats
    turn = state.turn = Turn(player.seat, play.box.figures.activations)
    if player.shield:
        report.lapse(play, player, "shield", player.shield, "A new turn")
        player.shield = 0
    yield from effects.fire(play, player, "turn-start")
    if state.figures:
        yield from summoning.follow(play, player)
    while not turn.over:
        options = actions.menu(play, player)
        option = (yield Decision(player.seat, "act", options)) if len(options) > 1 else "end"
        if option == "end":
            break
        yield from actions.take(play, player, option)
        end_if_decided(play)
    yield from close_turn(play, player, defeats)
    yield from scenario_of(state).turn_ended(play, player)


def close_turn(play: Play, player: Player, defeats: int) -> Flow[None]:
    """Monsters attack and the player rests, unless defeated more often than the `defeats` that the turn began with."""
    state, turn = play.state, play.state.turn
    turn.activations, turn.over = 0, True
    if player.defeats == defeats:
        if play.logging:
            where = space_name(play, player.space)
            play.move(player.seat, report.END_TURN, "ends the turn on {}", where, places=report.at(player.space))
        yield from monster_attack_phase(play, player)
        end_if_decided(play)
    if player.defeats == defeats:
        yield from _wind_down(play, player)
        end_if_decided(play)
    if player.might:
        report.lapse(play, player, "might", player.might, "The end of the turn")
    player.might, player.pinned = 0, turn.has_spent("pin")
    miss_escape(state, player)
    turn.seat = None


def miss_escape(state: State, player: Player) -> None:
    """Whatever of a player's is still carried after their turn will be dropped."""
    for figure in with_role(state, "corrupted") if state.foes else ():
        if figure.carrying is not None and credited(state, body_called(state, figure.carrying)) is player:
            figure.dropping = True


def monster_attack_phase(play: Play, player: Player) -> Flow[None]:
    """Whatever has the player in range attacks, until the player is defeated."""
    defeats = player.defeats
    for attacker in targeting.attackers(play, player, player.space):
        if player.defeats == defeats and is_present(play, attacker):
            yield from combat.monster_attacks(play, attacker, player)


def _wind_down(play: Play, player: Player) -> Flow[None]:
    if player.space == DOJO:
        play.deed(player.seat, report.RESTS, "rests")
        yield from gains.gain_all(play, player, play.box.figures.rest, report.REST)
        if player.spores and not scenario_of(play.state).spores_are_cargo:
            report.change(play, player, "spore", -player.spores, report.REST)
            player.spores = 0
    if play.state.figures:
        yield from summoning.lash_out(play, player)


def _shift_and_spawn(play: Play) -> Flow[None]:
    state, scenario = play.state, scenario_of(play.state)
    if state.round % 2 and state.round > 1:
        if missing := state.layout.missing:
            play.move(
                None, "return", "{} returns to the map", play.box.worlds[missing], places=(ids.place("deck", missing),)
            )
            state.lay_out(replace(state.layout, missing=None))
        if scenario.worlds_shift:
            decks.shift_worlds(play)
            play.beat()
        state.order.insert(0, state.order.pop())
        if len(state.order) > 1:
            play.move(state.order[0], "first", "goes first today", places=(ids.place("day"),))
        for player in state.players:
            if player.anima:
                player.anima = "ready"
    if scenario.spawns(state):
        yield from scenario.open_round(play)
