"""What lies ahead of a player, found by running the rules on a fork. The options and the board both use it."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from rules.core.decision import Decision, Flow
from rules.core.events import Event
from rules.core.position import per_view
from rules.hara.play import combat, corrupted, encounters, movement, report, rival, rounds, targeting
from rules.hara.play.asking import question
from rules.hara.play.pieces import find, take_off, target_called, with_role
from rules.hara.play.scenario import dark_rifts, scenario_of
from rules.hara.state import Forecast, Play, Player, PlayerView, Turn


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


def _after_the_turns(view: PlayerView, rule: Callable[[Play], Flow[None]]) -> Forecast:
    """What a rule would do if this turn ended now, and those still to come this round changed nothing."""
    reached = False

    def run(ending: bool, play: Play) -> Flow[None]:
        nonlocal reached
        state, play.logging = play.state, False
        if ending and state.turn.seat is not None and not state.turn.over:
            player = state.players[state.turn.seat]
            yield from rounds.close_turn(play, player, player.defeats)
        for seat in state.order[state.place :] if state.phase != "corrupted" else ():
            rounds.miss_escape(state, state.players[seat])
        state.turn, play.logging, reached = Turn(), True, True
        yield from rule(play)

    forecast = view.trial(partial(run, True), _unhelped)
    # The end of the turn may itself stop at a roll or a question, or end the game.
    return forecast if reached else view.trial(partial(run, False), _unhelped)


@per_view
def threats(view: PlayerView) -> list[Threat]:
    """Each ability of each Corrupted on the map, in the order in which they act."""

    def use(foe: str, name: str, play: Play) -> Flow[None]:
        if figure := find(play.state, foe):
            yield from corrupted.use_ability(play, figure, name)

    return [
        Threat(foe, name, len(ability.symbols), _after_the_turns(view, partial(use, foe, name)))
        for foe in view.state.foes
        if find(view.state, foe)
        for name, ability in view.box.corrupted[foe].abilities.items()
    ]


@per_view
def rival_threats(view: PlayerView) -> list[Threat]:
    """The next card of a champion whom the rules play. Its forecast stops at once if that card is face down."""

    def use(id: str, play: Play) -> Flow[None]:
        if figure := find(play.state, id):
            yield from rival.activate(play, figure, play.state.players[0])

    rivals = with_role(view.state, "rival") if view.state.turn.seat is not None else ()
    return [Threat(each.id, "", 6, _after_the_turns(view, partial(use, each.id))) for each in rivals]


@per_view
def deadliest(view: PlayerView, seat: int) -> tuple[str, int]:
    """The foe likeliest to defeat a player as the round ends, and its chances in 6 of doing so alone."""
    odds, player = Counter[str](), view.state.players[seat]
    for threat in (*threats(view), *rival_threats(view)):
        odds[threat.foe] += threat.chances * harm(threat.forecast.events, player).defeated
    return max(odds.items(), key=itemgetter(1), default=("", 0))


def doom_in(events: Iterable[Event]) -> int:
    return sum(event.kind == report.DOOM for event in events)


@per_view
def creeping_doom(view: PlayerView) -> int:
    """The Doom that the Dark Rifts now on the map bring as the round ends."""

    def creep(play: Play) -> Flow[None]:
        for figure in with_role(play.state, "corrupted"):  # A Rift that it leaves depends on its roll.
            take_off(play.state, figure)
        return scenario_of(play.state).corrupted_turn_ended(play)

    return doom_in(view.trial(creep).events) if view.state.rolling and dark_rifts(view.state) else 0


@per_view
def doom_to_come(view: PlayerView) -> int:
    """What this round adds as things stand, whichever ability each Corrupted rolls."""
    least: dict[str, int] = {}
    for threat in (*threats(view), *rival_threats(view)):
        doom = doom_in(threat.forecast.events)
        least[threat.foe] = min(doom, least.get(threat.foe, doom))
    return max(least.values(), default=0) + creeping_doom(view)  # Two foes' forecasts may hold the same defeat.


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
