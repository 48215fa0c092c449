"""Scenario 12."""

from collections.abc import Iterable

from rules.core.decision import Flow
from rules.hara.box.geography import FAR, TILE_OF
from rules.hara.box.named import EMOTOS_THEORY, OPHION, THEL
from rules.hara.play import activations, decks, figures, gains, report
from rules.hara.play.scenario import Gauge, RollLine, Scenario
from rules.hara.play.scenarios.common import acts_again, all_mix
from rules.hara.state import Ending, Figure, Play, Player, Position, Source, Target


def _boss(play: Play) -> None:
    state, thel = play.state, play.state.players[0]
    if (tile := TILE_OF[thel.space]) == "dojo":
        free = (space for space in state.geography.within(thel.space, FAR - 1) if space not in state.cards)
        decks.spawn_boss(play, "dusk", next(free, None))
    else:
        decks.spawn_boss(play, tile, decks.lowest_free(state, tile))


def _insight(play: Play) -> Flow[None]:
    return gains.allot(play, play.state.players[0], 1, ("blue", "red"), report.ROLL)


class MoreOfAnArt(Scenario):
    title = "More of an Art"
    form = "solo"
    seats = (1,)
    hero, needs_hero = THEL, True
    foes = (OPHION,)
    last_round = 8
    story = "Thel is close to a potion for speaking with the dead, and Ophion has come to take it."
    goal = "Fill your Green track, and then defeat Ophion."
    loss = "You are defeated, even once."
    rules = (
        "You start by playing Emoto's Theory, for an Elemental of your choice.",
        "Ophion cannot be hurt until your Green track has been full.",
    )
    rolls = (
        RollLine(1, 1, "Ophion acts again", acts_again(OPHION)),
        RollLine(2, 3, "The boss of your World appears; on the Dojo tile, The Ancient Hydra appears on you", _boss),
        RollLine(4, 5, "Gain 1 Blue or 1 Red", _insight),
        RollLine(6, 6, "Gain 3 in any mix of Health and Spirit", all_mix(3)),
    )

    def begin(self, play: Play) -> Flow[None]:
        thel = play.state.players[0]
        figures.arrive(play, OPHION)
        thel.pile.remove(EMOTOS_THEORY)
        thel.hand.append(EMOTOS_THEORY)
        yield from activations.activate(play, thel, EMOTOS_THEORY)

    def flaw(self, position: Position) -> str:
        early = position.state.phase == "setup" and EMOTOS_THEORY not in position.state.players[0].pile
        return "Emoto's Theory is played before the set-up." if early else ""

    def ending(self, position: Position) -> Ending | None:
        lost = Ending([], "Thel was defeated.") if position.state.players[0].defeats else None
        return super().ending(position) or lost

    def gauges(self, position: Position) -> Iterable[Gauge]:
        if not position.state.unsealed:
            yield Gauge("Green", position.state.players[0].energy["green"], position.box.figures.most_energy)

    def energy_gained(self, play: Play, player: Player) -> None:
        if player.energy["green"] == play.box.figures.most_energy and not play.state.unsealed:
            play.state.unsealed = True
            report.turning_point(play, "exposed", "Ophion can now be hurt")

    def protection(self, position: Position, source: Source, target: Target) -> str:
        immune = isinstance(target, Figure) and target.kind == OPHION and not position.state.unsealed
        return "your Green track is not yet full" if immune else ""
