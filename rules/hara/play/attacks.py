"""The `attack` effect: aiming it, boosting it and dealing it."""

from collections.abc import Sequence

from rules.core.decision import Flow, subject
from rules.hara.box import ids
from rules.hara.box.vocabulary import Attack
from rules.hara.play import combat, conditions, effects, gains, losses, report, targeting
from rules.hara.play.asking import ask
from rules.hara.play.conditions import damage_of, dealers
from rules.hara.play.pieces import id_of, is_present, name_of, take_off, target_called
from rules.hara.play.stocks import boosts_at_hand, is_strain
from rules.hara.state import Body, Figure, Play, Player, Target


def attack(play: Play, player: Player, effect: Attack, cause: str) -> Flow[None]:
    damage, defeats = damage_of(play, player, effect), player.defeats
    bodies = dealers(play, player, effect)
    if play.logging and not conditions.has_target(play, player, effect):
        report.lacks(play, player, "no target" if bodies else "no companion to attack with")
    # Where one companion of several attacks, choosing the target is choice enough.
    for group in [bodies] if effect.by != "companions" else [(body,) for body in bodies]:
        reached = {
            id_of(target): (body, target)
            for body in group
            if body is player or is_present(play, body)
            for target in targeting.targets(play, body, effect.range, friends=effect.targets == "everything")
        }
        if not reached or player.defeats != defeats:
            continue
        chosen = list(reached.values())
        if effect.targets == "one":
            aimed = yield from aim(play, player, [target for _, target in chosen], damage, effect.pierce)
            chosen = [] if aimed is None else [reached[id_of(aimed)]]
        boost = (yield from _boost(play, player, effect, chosen, damage, cause)) if effect.boost and chosen else 0
        for body, target in chosen:
            if player.defeats == defeats and is_present(play, target):
                yield from _deal(play, player, effect, body, target, damage + boost, cause)
        if effect.melts:
            _melt(play, player, [body for body, _ in chosen])
        if effect.boost and boost and is_strain(play, player, effect.boost) and player.defeats == defeats:
            yield from gains.gain(play, player, effect.boost, boost, cause)


def _melt(play: Play, player: Player, bodies: Sequence[Body]) -> None:
    for body in bodies:
        if isinstance(body, Figure) and is_present(play, body):
            take_off(play.state, body)
            play.deed(player.seat, "recall", "melts a {} down", name_of(play, body), places=report.at(body.space))


def _deal(
    play: Play, player: Player, effect: Attack, body: Body, target: Target, damage: int, cause: str
) -> Flow[None]:
    defeats = player.defeats
    if (yield from combat.strike(play, player, body, target, damage, cause, pierce=effect.pierce)):
        if player.defeats == defeats:  # Loot can move its victor into harm.
            yield from effects.resolve(play, player, effect.slain, cause)
    elif effect.pin and isinstance(target, Player):
        combat.pin(play, target, cause)


def aim(
    play: Play, player: Player, targets: Sequence[Target], damage: int, pierce: bool = False, *, always: bool = False
) -> Flow[Target | None]:
    """Picks a target, or none. A lone one is taken unasked, unless there could be a reason to spare it."""
    if len(targets) == 1 and not always:
        target = targets[0]
        if (
            isinstance(target, str)
            and target not in play.state.allies
            and not targeting.hits_back(play, target, player)
        ):
            return target
    options = [*(ids.option("hit", id_of(target)) for target in targets), "skip"]
    option = yield from ask(play, player.seat, "aim", options, (damage, int(pierce)))
    return None if option == "skip" else target_called(play.state, subject(option))


def _boost(
    play: Play, player: Player, effect: Attack, chosen: list[tuple[Body, Target]], damage: int, cause: str
) -> Flow[int]:
    """Asks for a boost and gives its size. No more is offered than would be of use."""
    what = effect.boost or ""
    short = max(
        targeting.health_left(play, target)
        + (target.shield if isinstance(target, Player) else 0)
        - damage
        - targeting.damage_bonus(play, player, body, target)
        for body, target in chosen
    )
    most = min(boosts_at_hand(play, player, effect), short)
    if most <= 0:
        return 0
    options = ids.each("boost", range(most, -1, -1))
    boost = int(subject((yield from ask(play, player.seat, "boost", options, (what, short, id_of(chosen[0][1]))))))
    if not is_strain(play, player, what):
        yield from losses.lose(play, player, what, boost, cause)
    return boost
