"""Rules of thumb for where the cursor starts."""

from collections.abc import Iterator, Mapping

from rules.core.position import per_view
from rules.hara.box import vocabulary as do
from rules.hara.box.terms import COLOURS, DOJO
from rules.hara.play import combat, conditions, inventory, stocks, targeting
from rules.hara.play.encounters import DARK_RIFT_DAMAGE
from rules.hara.play.pieces import is_deadly, is_full, space_of
from rules.hara.play.scenario import dark_rifts, scenario_of
from rules.hara.state import Figure, Player, PlayerView, Target
from rules.hara.words import objective, outlook, plans, reach

_WINNING = 100
_LOW_HEALTH = 3
_GOOD_ROLL = 5


def _useful(view: PlayerView, player: Player, reward: Mapping[str, int]) -> float:
    most = view.box.figures.most_energy
    room: dict[str, int] = {colour: most - player.energy[colour] for colour in COLOURS}
    rooms = {**room, "gold": sum(room.values())}
    return sum(min(amount, rooms.get(what, 1)) for what, amount in reward.items())


def can_seal(view: PlayerView, player: Player) -> bool:
    """Whether trying to close a Dark Rift has a fair chance, and a failure could be borne."""
    spirit = player.spirit + view.box.figures.dreamstone * player.dreamstones
    return spirit + _GOOD_ROLL >= scenario_of(view.state).dark_rift_rating and player.health > DARK_RIFT_DAMAGE


def _is_due(view: PlayerView, player: Player, space: str) -> bool:
    """Whether standing on a space would serve the objective now."""
    now = objective.task(view, player.seat)
    if space not in now.spaces or any(each.space == space and each.resilience for each in view.state.figures):
        return False
    if any(rift.space == space for rift in dark_rifts(view.state)):
        return scenario_of(view.state).may_close_dark_rifts(view, player) and can_seal(view, player)
    if now.token == "present":
        return bool(inventory.loose(view, player))
    if space == DOJO:
        return (
            is_full(view, player)
            or bool(player.spores)
            or (player.side == 0 and bool(scenario_of(view.state).side_names))
        )
    return view.state.cards.get(space) not in view.box.monsters


def of_hit(view: PlayerView, player: Player, target: Target, damage: int, *, pierce: bool = False) -> float:
    """A defeat comes first, and a hit that does nothing comes after holding back."""
    damage = max(0, damage + targeting.damage_bonus(view, player, player, target))
    damage -= combat.blocked(view, target, damage, pierce)
    wanted = space_of(target) in objective.task(view, player.seat).spaces
    if damage >= targeting.health_left(view, target):
        prize = (
            _useful(view, player, view.box.monsters[view.state.cards[target]].reward) if isinstance(target, str) else 1
        )
        return 20 + prize + 20 * (isinstance(target, Figure) and target.resilience > 0) + 10 * wanted
    if targeting.is_armored(view, target):
        return 0.5
    return damage / targeting.health_left(view, target) + 2 * wanted if damage else -1


def of_destination(view: PlayerView, player: Player, space: str) -> float:
    """The objective, a target for the rest of the card, a Rift or an Event, least danger, and nearness to more."""
    state = view.state
    if space != player.space and any(each.space == space and is_deadly(view, each) for each in state.figures):
        return -_WINNING
    attacks = (each for each in conditions.after_moving(view, player) if isinstance(each, do.Attack))
    hits = (
        of_hit(view, player, target, conditions.damage_of(view, player, attack), pierce=attack.pierce)
        for attack in attacks
        if attack.by == "self"
        for target in targeting.targets(view, player, attack.range, origin=space)
    )
    best = max(hits, default=-1)
    usable = space in state.cards and state.cards[space] not in view.box.monsters
    danger = sum(damage for _, damage in targeting.danger(view, player, space))
    row = state.geography[space]
    lures = (*state.cards, *(each for each in objective.task(view, player.seat).spaces if each != DOJO))
    remoteness = min((row[each] for each in lures), default=0)
    return (
        _WINNING * _is_due(view, player, space)
        + (4 + best if best > 0 else 0)
        + 3 * usable
        - danger / 2
        - remoteness / 10
    )


def of_portion(view: PlayerView, player: Player, what: str, amount: int) -> float:
    """Whatever reaches a level, and else the emptiest track."""
    held = stocks.holding(view, player, what)
    levels = what in COLOURS and what not in player.levels and held + amount >= view.box.figures.level_up
    return 20 * levels + amount - held / 10


def _pain(player: Player, plan: plans.Plan) -> float:
    return plan.hurt * (2 if player.health - plan.hurt <= _LOW_HEALTH else 0.4)


def _prospects(view: PlayerView, player: Player) -> Iterator[tuple[float, str]]:
    state, box, seat = view.state, view.box, player.seat
    row, stride, goals = state.geography[player.space], reach.stride(view, seat), objective.task(view, seat).spaces
    pays = not scenario_of(state).only_rifts_pay
    for space, card in state.cards.items():
        if monster := box.monsters.get(card):
            if (plan := plans.to_defeat(view, seat, space)).done:
                prize = pays * _useful(view, player, monster.reward) + 2 * (space in goals)
                yield 2 + prize - 0.6 * plan.cost - _pain(player, plan), space
        elif 0 < row[space] <= stride:
            rift = box.rifts.get(card)
            yield 2 + (_useful(view, player, {rift.colour: rift.passed}) if rift else 0.8) - 0.3 * row[space], space
    for space in goals:
        if _is_due(view, player, space):
            yield _WINNING - row[space] if row[space] <= stride or space == DOJO else 1 - row[space] / 20, space
        elif any(each.space == space and each.side != player.side for each in state.bodies()):
            plan = plans.plan_for(view, seat, space)
            decisive = plan.wins + (plan.done and plan.dealt > 0)
            yield _WINNING * decisive + plan.dealt - 0.2 - _pain(player, plan), space
    if player.health <= _LOW_HEALTH and 0 < row[DOJO] <= stride:
        yield 8, DOJO
    if outlook.threat_on(view, seat, player.space).damage:
        safe = (each for each in state.geography.within(player.space, stride) if each not in state.cards)
        yield from [(0.5, each) for each in safe if not any(outlook.threat_on(view, seat, each))][:1]


@per_view
def best_space(view: PlayerView, seat: int) -> str:
    """The space most worth pointing at, if any is."""
    ranked = sorted(_prospects(view, view.state.players[seat]), key=lambda pair: -pair[0])
    return next((space for worth, space in ranked if worth > 0 and plans.plan_for(view, seat, space).options), "")
