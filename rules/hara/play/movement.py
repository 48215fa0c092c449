"""Moving, transporting and landing."""

from collections.abc import Sequence

from rules.core.decision import Flow, subject
from rules.hara.box import ids
from rules.hara.box.geography import TILE_OF
from rules.hara.box.named import SPORE
from rules.hara.play import combat, gains, passives, report
from rules.hara.play.asking import ask
from rules.hara.play.pieces import body_called, can_move, carrier_of, is_present, name_of, of_kind, space_name
from rules.hara.play.scenario import scenario_of
from rules.hara.play.targeting import ambushers
from rules.hara.state import Body, Figure, Play, Player, State


def move(play: Play, seat: int, body: Body, steps: int) -> Flow[None]:
    """Has a seat move a piece up to so many steps."""
    if can_move(play.state, body):
        options = play.state.geography.moves(body.space, steps)
        space = subject((yield from ask(play, seat, "move", options, (body.id, steps))))
        if space != body.space:
            yield from land(play, body, space)
    elif isinstance(body, Player):
        report.cannot(play, body, "move (carried)" if carrier_of(play.state, body) else "move (pinned)")


def transport(play: Play, player: Player, spaces: Sequence[str]) -> Flow[None]:
    if all(space == player.space for space in spaces):
        report.lacks(play, player, "nowhere to transport to")
    else:
        options = ids.each("to", dict.fromkeys((player.space, *spaces)))
        space = subject((yield from ask(play, player.seat, "transport", options, (player.id,))))
        if space != player.space:
            yield from land(play, player, space, transported=True)


def advance(play: Play, body: Body, goal: str, steps: int) -> Flow[None]:
    """A forced move along a shortest path."""
    state = play.state
    space = state.geography.towards(body.space, goal, steps)
    if space != body.space and carrier_of(state, body) is None:
        yield from land(play, body, space)


def place(state: State, body: Body, space: str) -> None:
    """Puts a piece down, with whomever it carries. This is not a landing."""
    body.space = space
    if isinstance(body, Figure) and body.carrying is not None:
        body_called(state, body.carrying).space = space


def land(play: Play, body: Body, space: str, *, transported: bool = False) -> Flow[None]:
    state, origin = play.state, body.space
    play.beat()
    place(state, body, space)
    if play.logging:
        deed = f"{'transports' if transported else 'moves'} to {space_name(play, space)}"
        seat, text = report.seat_and_text(play, body, deed)
        play.deed(
            seat, report.LAND, text, source=name_of(play, body), places=report.at(space), facts=(body.id, origin, space)
        )
    if isinstance(body, Player):
        yield from _player_lands(play, body, origin)
        return
    if transported and space != origin:
        scenario_of(state).transported(play, body, origin)
    yield from passives.landed(play, body)
    if is_present(play, body):
        yield from scenario_of(state).landed(play, body)


def _player_lands(play: Play, player: Player, origin: str) -> Flow[None]:
    state, space, defeats = play.state, player.space, player.defeats
    if state.foes:
        yield from passives.landed(play, player)
        if player.defeats != defeats:
            return
        if of_kind(state, SPORE, space) or any(other.spores for other in state.players):
            yield from scenario_of(state).meet_spores(play, player)
    if player.quests:
        yield from gains.record_feat(play, player, "visit", TILE_OF[space])
    if state.turn.seat == player.seat:
        state.turn.moved = True
        for monster in ambushers(play, origin, space):
            if player.defeats == defeats:
                state.turn.spend("ambush", monster)
                yield from combat.monster_attacks(play, monster, player)
    if player.defeats == defeats:
        yield from scenario_of(state).landed(play, player)
