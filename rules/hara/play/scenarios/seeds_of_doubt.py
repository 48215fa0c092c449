"""Scenario 15."""

from rules.core.decision import Flow
from rules.hara.box.named import DARK_RIFT
from rules.hara.box.terms import DOJO
from rules.hara.play import corrupted, figures, gains, losses, report
from rules.hara.play.asking import ask, pick_figure
from rules.hara.play.pieces import find, space_name, take_off
from rules.hara.play.scenario import RollLine, Scenario, dark_rifts
from rules.hara.play.scenarios import common
from rules.hara.state import Figure, Play, State


def _spread(play: Play) -> Flow[None]:
    yield from corrupted.activate(play, play.state.foes[0])
    common.scatter_dark_rifts(play)


def _dreams(play: Play) -> Flow[None]:
    return gains.divide(play, play.state.in_order(), "dreamstone", 2)


def _purge(play: Play) -> Flow[None]:
    state = play.state
    rifts = sorted(dark_rifts(state), key=lambda rift: state.geography[DOJO][rift.space])
    if not rifts or not all(player.dreamstones for player in state.players):
        return
    for player in state.in_order():
        if (yield from ask(play, player.seat, "offering", ("yes", "no"))) == "no":
            return
    for player in state.in_order():
        yield from losses.lose(play, player, "dreamstone", 1, report.ROLL)
    rift = yield from pick_figure(play, state.order[0], "purge", rifts)
    take_off(state, rift)
    play.deed(None, "sealed", "The Dark Rift on {} closes", space_name(play, rift.space), places=report.at(rift.space))


class SeedsOfDoubt(Scenario):
    title = "Seeds of Doubt"
    chosen_foes, has_heroic = 1, True
    last_round = 10
    dark_rift_rating = 10
    story = "A sickness follows in the Corrupted's footsteps, and creeps towards the heart of Hara."
    goal = "Defeat the Corrupted."
    loss = "Doom reaches 6."
    dooms = "Each Dark Rift that reaches the Dojo adds 1."
    rules = (
        "You choose the Corrupted. Everyone starts with 2 Dreamstones and 3 Gold.",
        "Each Corrupted turn ends with a Dark Rift on its space; then every Dark Rift moves 1 towards the Dojo.",
        "Closing one is a roll-first challenge of 10, whose failure deals 2.",
        "In a heroic game the foe is Ame, who instead leaves a Dark Rift on each space that she transports from.",
    )
    rolls = (
        RollLine(1, 1, "The Corrupted acts again, and a Dark Rift appears on a random space", _spread),
        RollLine(2, 3, "Every Dark Rift moves 1 towards the Dojo", common.creep),
        RollLine(4, 5, "The players share out 2 Dreamstones", _dreams),
        RollLine(6, 6, "If every player discards a Dreamstone, remove a Dark Rift", _purge),
    )

    def begin(self, play: Play) -> Flow[None]:
        figures.arrive(play, play.state.foes[0])
        for player in play.state.in_order():
            yield from gains.gain_all(play, player, {"dreamstone": 2, "gold": 3}, report.SET_UP)

    def doom_limit(self, state: State) -> int:
        return 6

    def transported(self, play: Play, figure: Figure, origin: str) -> None:
        if play.state.heroic and figure.role == "corrupted":
            common.swallow(play, figures.spawn(play, DARK_RIFT, origin))

    def corrupted_turn_ended(self, play: Play) -> Flow[None]:
        if not play.state.heroic and (foe := find(play.state, play.state.foes[0])):
            figures.spawn(play, DARK_RIFT, foe.space)
        play.move(None, "creep", "Every Dark Rift moves 1 towards the Dojo")
        common.creep(play)
        yield from ()
