"""Finding, naming, adding and removing the champions, figures and cards on the map."""

from rules.hara.box import ids
from rules.hara.box.terms import DOJO, VOID, Role
from rules.hara.box.types import Champion
from rules.hara.state import Body, Figure, Player, Position, Source, State, Target

FIGHTERS = frozenset(("corrupted", "companion", "station"))
"""The figures that a Corrupted treats as enemies, if they are on another side."""


def champion_of(position: Position, player: Player) -> Champion:
    return position.box.champions[player.champion or ""]


def playing_as(state: State, champion: str | None) -> Player:
    return next(player for player in state.players if player.champion == champion)


def total_energy(player: Player) -> int:
    return sum(player.energy.values())


def is_full(position: Position, player: Player) -> bool:
    return total_energy(player) == 3 * position.box.figures.most_energy


def is_home_and_full(position: Position, player: Player) -> bool:
    return player.space == DOJO and is_full(position, player)


def id_of(target: Target) -> str:
    return target if isinstance(target, str) else target.id


def space_of(target: Target) -> str:
    return target if isinstance(target, str) else target.space


def find(state: State, id: str | None) -> Figure | None:
    for figure in state.figures:
        if figure.id == id:
            return figure
    return None


def body_called(state: State, id: str) -> Body:
    seat = ids.seat_of(id)
    return next(each for each in state.figures if each.id == id) if seat is None else state.players[seat]


def target_called(state: State, id: str) -> Target:
    return id if id in state.cards else body_called(state, id)


def with_role(state: State, role: Role) -> list[Figure]:
    return [figure for figure in state.figures if figure.role == role]


def of_kind(state: State, kind: str, space: str | None = None) -> list[Figure]:
    return [figure for figure in state.figures if figure.kind == kind and space in (None, figure.space)]


def companions(state: State, player: Player) -> list[Figure]:
    return [figure for figure in state.figures if figure.owner == player.seat]


def is_present(position: Position, target: Target) -> bool:
    if isinstance(target, str):
        return position.state.cards.get(target) in position.box.monsters
    return isinstance(target, Player) or find(position.state, target.id) is target


def carrier_of(state: State, body: Body) -> Figure | None:
    for figure in state.figures:
        if figure.carrying is not None and figure.carrying == body.id:
            return figure
    return None


def release(state: State, body: Body) -> None:
    if carrier := carrier_of(state, body):
        carrier.carrying, carrier.dropping = None, False


def credited(state: State, source: Source) -> Player | None:
    """The player whose deed it is: a companion's count as its owner's."""
    if isinstance(source, Figure):
        return None if source.owner is None else state.players[source.owner]
    return source if isinstance(source, Player) else None


def name_of(position: Position, target: Target) -> str:
    if isinstance(target, str):
        return position.box.cards[position.state.cards[target]].name
    if isinstance(target, Player):
        return position.names[target.seat]
    return position.box.kinds[target.kind].name


def space_name(position: Position, space: str) -> str:
    tile, _, number = space.partition("-")
    if tile == DOJO:
        return f"Dojo ring {number}" if number else "the Dojo"
    return next(f"{world.name} {number}" for name, world in position.box.worlds.items() if name == tile)


def ids_of(position: Position, kind: str) -> list[str]:
    supply = position.box.kinds[kind].supply
    return [kind] if supply == 1 else [f"{kind}-{number}" for number in range(1, supply + 1)]


def spare_ids(position: Position, kind: str) -> list[str]:
    """The pieces of a kind that are still in the supply."""
    taken = {figure.id for figure in position.state.figures}
    return [id for id in ids_of(position, kind) if id not in taken]


def put(position: Position, kind: str, space: str, side: int = VOID, owner: int | None = None) -> Figure | None:
    """Takes a piece from the supply, if one is left. This is not a landing."""
    if not (spare := spare_ids(position, kind)):
        return None
    piece = position.box.kinds[kind]
    figure = Figure(spare[0], kind, piece.role, space, piece.health, side, owner)
    position.state.figures.append(figure)
    return figure


def take_off(state: State, figure: Figure) -> None:
    release(state, figure)
    state.figures.remove(figure)
    figure.carrying = None
    if figure.card is not None and figure.owner is not None:
        state.players[figure.owner].pile.append(figure.card)


def grimslingers(state: State) -> list[Player]:
    return [player for player in state.in_order() if player.anima]


def spare_anima(position: Position) -> int:
    return position.box.figures.anima - len(grimslingers(position.state)) - len(position.state.allies)


def minions(position: Position, figure: Figure) -> list[Figure]:
    return [each for each in with_role(position.state, "minion") if each.side == figure.side]


def can_move(state: State, body: Body) -> bool:
    if isinstance(body, Player) and body.pinned and state.turn.seat == body.seat:
        return False
    return not state.figures or carrier_of(state, body) is None


def is_deadly(position: Position, figure: Figure) -> bool:
    return figure.role == "corrupted" and position.box.corrupted[figure.kind].passive == "unmaking"
