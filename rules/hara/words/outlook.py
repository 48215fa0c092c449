"""What lies ahead of a player, found by running the rules on a fork. The options and the board both use it."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from rules.core.decision import Decision, Flow
from rules.core.events import Event
from rules.core.position import per_view
from rules.hara.play import combat, corrupted, encounters, movement, report, rounds, targeting
from rules.hara.play.asking import question
from rules.hara.play.pieces import find, target_called
from rules.hara.state import Forecast, Play, Player, PlayerView


class Harm(NamedTuple):
    damage: int = 0
    """After any Shield."""
    defeated: bool = False


class Threat(NamedTuple):
    """One ability of a Corrupted, as it would go from this position."""

    foe: str
    ability: str
    chances: int
    """Of its being rolled, in 6."""
    forecast: Forecast


def harm(events: Iterable[Event], player: Player) -> Harm:
    damage, defeated = 0, False
    for event in events:
        if event.kind == report.HIT and event.facts[0] == player.id:
            damage += int(event.facts[1])
        defeated |= event.kind == report.DEFEAT and event.seat == player.seat
    return Harm(damage, defeated)


def is_price_of_goal(events: Sequence[Event], player: Player) -> bool:
    """Whether a champion is sent back, unhurt, by the very deed that brings the scenario's goal nearer."""
    return any(event.kind == report.TURNING for event in events) and not harm(events, player).damage


def _unhelped(decision: Decision) -> str | None:
    """Answers a trial's questions so that no companion steps in and nothing is picked up."""
    if question(decision) == "absorb":
        return decision.options[-1]
    return "skip" if "skip" in decision.options else None


@per_view
def stopping_on(view: PlayerView, seat: int, space: str) -> Sequence[Event]:
    """What would happen if a player went to a space, defeated nothing, and ended the turn there."""
    if not targeting.attackers(view, view.state.players[seat], space) and all(
        figure.space != space for figure in view.state.figures
    ):
        return ()  # Most spaces are quiet, and a map asks about them all.

    def go_and_stay(play: Play) -> Flow[None]:
        player = play.state.players[seat]
        defeats = player.defeats
        if space != player.space:
            yield from movement.land(play, player, space)
        if player.defeats == defeats:
            yield from rounds.monster_attack_phase(play, player)

    return view.trial(go_and_stay, _unhelped).events


def harm_on(view: PlayerView, seat: int, space: str) -> Harm:
    return harm(stopping_on(view, seat, space), view.state.players[seat])


@per_view
def threat_on(view: PlayerView, seat: int, space: str) -> Harm:
    """The same, without a trial wherever only plain attacks can happen: a map asks about every space."""
    state, player = view.state, view.state.players[seat]
    attacks = targeting.danger(view, player, space)
    stings = any(isinstance(by, str) and view.box.monsters[state.cards[by]].sting for by, _ in attacks)
    damage = sum(damage for _, damage in attacks)
    if attacks and space != player.space and state.turn.seat == seat:
        damage += sum(targeting.attack_strength(view, by) for by in targeting.ambushers(view, player.space, space))
    damage = max(0, damage - player.shield)
    if stings or any(each.space == space and each.role != "companion" for each in state.figures):
        return harm_on(view, seat, space)
    return Harm(damage, damage >= player.health)


@per_view
def threats(view: PlayerView) -> list[Threat]:
    """Each ability of each Corrupted on the map, in the order in which they act."""

    def use(foe: str, name: str, play: Play) -> Flow[None]:
        if figure := find(play.state, foe):
            yield from corrupted.use_ability(play, figure, name)

    return [
        Threat(foe, name, len(ability.symbols), view.trial(partial(use, foe, name), _unhelped))
        for foe in view.state.foes
        if find(view.state, foe)
        for name, ability in view.box.corrupted[foe].abilities.items()
    ]


def closing(view: PlayerView, seat: int, *, passed: bool) -> Forecast:
    """What the Rift under a player pays."""
    space = view.state.players[seat].space
    card = view.state.cards[space]
    return view.trial(lambda play: encounters.rift_closes(play, play.state.players[seat], space, card, passed=passed))


def striking(view: PlayerView, seat: int, target: str, damage: int, *, pierce: bool) -> Forecast:
    """What a champion's hit does without a boost."""

    def strike(play: Play) -> Flow[bool]:
        player = play.state.players[seat]
        return combat.strike(play, player, player, target_called(play.state, target), damage, "", pierce=pierce)

    return view.trial(strike)
