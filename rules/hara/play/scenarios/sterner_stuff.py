"""Scenario 9."""

from collections.abc import Iterable

from rules.core.decision import Flow, subject
from rules.hara.box import ids
from rules.hara.box.named import DARK_RIFT, ICARUS
from rules.hara.box.terms import DOJO, WORLDS
from rules.hara.play import anima, figures, gains, targeting
from rules.hara.play.asking import ask, pick_figure
from rules.hara.play.pieces import is_home_and_full
from rules.hara.play.scenario import Gauge, RollLine, Scenario, dark_rifts
from rules.hara.play.scenarios.common import acts_again, all_mix, creep, energy_gauge, on_every_third_space
from rules.hara.state import Play, Player, Position, State


def _lunge(play: Play) -> Flow[None]:
    if rifts := dark_rifts(play.state):
        row = play.state.geography[DOJO]
        farthest = [rift for rift in rifts if row[rift.space] == max(row[each.space] for each in rifts)]
        creep(play, 2, [(yield from pick_figure(play, 0, "lunge", farthest))])


def _respite(play: Play) -> Flow[None]:
    state = play.state
    yield from all_mix(3)(play)
    worlds = {ids.option("swap", world): world for world in WORLDS if world != state.layout.missing}
    if world := worlds.get((yield from ask(play, 0, "swap", ["skip", *worlds]))):
        state.lay_out(state.layout.swapped(world))
        play.move(0, "shift", "swaps {} with the Dojo", play.box.worlds[world], places=(ids.place("deck", world),))


class SternerStuff(Scenario):
    title = "Sterner Stuff"
    form = "solo"
    seats = (1,)
    hero, needs_hero = ICARUS, True
    chosen_foes = 1
    defeats_bring_doom = True
    dark_rift_rating = 7
    monsters_take_anima = True
    story = "Every twisted soul on Hara would like to be the one who scrapped the Iron Witch."
    goal = "Defeat the Corrupted, fill all three energy tracks, and stand on the Dojo."
    loss = "Doom reaches 3."
    dooms = "Each champion's defeat adds 1, as does each Dark Rift that reaches the Dojo."
    triumph = "Icarus beat the Corrupted and came home with every track full."
    rules = (
        "You choose the Corrupted. A Dark Rift starts on space 3 of each World.",
        "Closing a Dark Rift is a roll-first challenge of 7. A pass pays 2 Gold; a failure deals you 2.",
        "Sire can give anima to a Monster. This Ally leaves you alone, and once a turn attacks a target for you.",
    )
    rolls = (
        RollLine(1, 1, "The Corrupted acts again", acts_again(0)),
        RollLine(2, 2, "The farthest Dark Rift moves 2 towards the Dojo", _lunge),
        RollLine(3, 4, "Every Dark Rift moves 1 towards the Dojo", creep),
        RollLine(5, 6, "Gain 3 in any mix of Health and Spirit; you may swap the Dojo with a World", _respite),
    )

    def begin(self, play: Play) -> Flow[None]:
        on_every_third_space(play, DARK_RIFT)
        figures.arrive(play, play.state.foes[0])
        yield from ()

    def doom_limit(self, state: State) -> int:
        return 3

    def is_won(self, position: Position) -> bool:
        return bool(position.state.fallen) and is_home_and_full(position, position.state.players[0])

    def gauges(self, position: Position) -> Iterable[Gauge]:
        yield energy_gauge(position, position.state.players)

    def dark_rift_closed(self, play: Play, player: Player) -> Flow[None]:
        return gains.gain(play, player, "gold", 2, "Dark Rift")

    def actions(self, position: Position, player: Player) -> list[str]:
        state = position.state
        ready = (ally for ally in state.allies if not state.turn.has_spent("direct", ally))
        return [ids.option("direct", ally) for ally in ready if targeting.ally_targets(position, player, ally)]

    def act(self, play: Play, player: Player, option: str) -> Flow[None]:
        play.state.turn.spend("direct", subject(option))
        return anima.direct(play, player, subject(option))
