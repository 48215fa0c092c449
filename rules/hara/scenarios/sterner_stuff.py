"""Scenario 9."""

from collections.abc import Iterable

from rules.core.decision import Flow, subject
from rules.hara import anima, corrupted, gains, summoning
from rules.hara.pieces import is_home_and_full
from rules.hara.scenario import Gauge, Line, Scenario, dark_rifts
from rules.hara.scenarios.common import acts_again, all_mix, creep, energy_gauge, on_every_third_space
from rules.hara.state import Play, Player, Position, State
from rules.hara.terms import DOJO, WORLDS


def _lunge(play: Play) -> Flow[None]:
    if rifts := dark_rifts(play.state):
        row = play.state.geography[DOJO]
        farthest = [rift for rift in rifts if row[rift.space] == max(row[each.space] for each in rifts)]
        creep(play, 2, [(yield from summoning.pick_figure(play, 0, "lunge", farthest))])


def _respite(play: Play) -> Flow[None]:
    state = play.state
    yield from all_mix(3)(play)
    worlds = {f"swap:{world}": world for world in WORLDS if world != state.layout.missing}
    if world := worlds.get((yield from play.ask(0, "swap", ["skip", *worlds]))):
        state.lay_out(state.layout.swapped(world))
        play.log(None, "{} changes places with the Dojo", play.box.worlds[world])


class SternerStuff(Scenario):
    title = "Sterner Stuff"
    form = "solo"
    seats = (1,)
    hero, needs_hero = "icarus", True
    chosen_foes = 1
    defeats_bring_doom = True
    dark_rift_rating = 7
    monsters_take_anima = True
    story = "Every twisted soul on Hara would like to be the one who scrapped the Iron Witch."
    goal = "Defeat the Corrupted, fill all three energy tracks, and stand on the Dojo."
    loss = "Doom reaches 3. Each defeat adds 1, as does each Dark Rift that reaches the Dojo."
    triumph = "Icarus beat the Corrupted and came home with every track full."
    rules = (
        "You choose the Corrupted. A Dark Rift starts on space 3 of each World.",
        "Closing a Dark Rift is a roll-first challenge of 7. A pass pays 2 Gold; a failure deals you 2.",
        "Sire can give anima to a Monster. This Ally leaves you alone, and once a turn attacks a target for you.",
    )
    rolls = (
        Line(1, 1, "The Corrupted acts again", acts_again(0)),
        Line(2, 2, "The farthest Dark Rift moves 2 towards the Dojo", _lunge),
        Line(3, 4, "Every Dark Rift moves 1 towards the Dojo", creep),
        Line(5, 6, "Gain 3 in any mix of Health and Spirit; you may swap the Dojo with a World", _respite),
    )

    def begin(self, play: Play) -> Flow[None]:
        on_every_third_space(play, "dark-rift")
        corrupted.arrive(play, play.state.foes[0])
        yield from ()

    def doom_limit(self, state: State) -> int:
        return 3

    def is_won(self, position: Position) -> bool:
        return bool(position.state.fallen) and is_home_and_full(position, position.state.players[0])

    def gauges(self, position: Position) -> Iterable[Gauge]:
        yield energy_gauge(position, position.state.players)

    def dark_rift_closed(self, play: Play, player: Player) -> Flow[None]:
        return gains.gain(play, player, "gold", 2)

    def actions(self, position: Position, player: Player) -> list[str]:
        state = position.state
        ready = (ally for ally in state.allies if f"direct:{ally}" not in state.turn.spent)
        return [f"direct:{ally}" for ally in ready if anima.ally_targets(position, player, ally)]

    def act(self, play: Play, player: Player, option: str) -> Flow[None]:
        play.state.turn.spent.append(option)
        return anima.direct(play, player, subject(option))
