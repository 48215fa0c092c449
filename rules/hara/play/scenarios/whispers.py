"""Scenario 13."""

from rules.core.decision import Flow
from rules.hara.box.named import AME
from rules.hara.play import decks, figures, movement
from rules.hara.play.pieces import find
from rules.hara.play.scenario import RollLine, Scenario, add_doom
from rules.hara.play.scenarios.common import acts_again, all_mix
from rules.hara.state import Figure, Play, Player, Source, State

ARRIVAL = 5


def _by_ame(source: Source) -> bool:
    return isinstance(source, Figure) and source.kind == AME


def _wander(play: Play) -> Flow[None]:
    if ame := find(play.state, AME):
        yield from movement.land(play, ame, decks.random_space(play), transported=True)


class Whispers(Scenario):
    title = "Whispers From The Deep"
    foes, arrival = (AME,), ARRIVAL
    story = "Ame is climbing out of the Void. The champions have two Days to get ready."
    goal = "Defeat Ame."
    loss = "Doom reaches 12."
    dooms = "Each player or Monster that Ame defeats adds 1."
    rules = (
        "Every World space starts with a card, and the World decks spawn no more.",
        "Ame arrives at Dawn of Day 3. From then on, every round spawns one Dusk card for each player.",
    )
    rolls = (
        RollLine(1, 2, "Ame acts again", acts_again(AME)),
        RollLine(3, 4, "Ame transports to a random space", _wander),
        RollLine(5, 6, "Everyone gains 3 in any mix of Health, Spirit and Gold", all_mix(3, gold=True)),
    )

    def begin(self, play: Play) -> Flow[None]:
        play.move(None, "deal", "A card is dealt to every space of every World")
        for number in range(1, 7):
            decks.spawn_worlds(play, number, quietly=True)
        yield from ()

    def spawns(self, state: State) -> bool:
        return state.round >= ARRIVAL

    def open_round(self, play: Play) -> Flow[None]:
        if play.state.round == ARRIVAL:
            figures.arrive(play, AME)
        decks.spawn_dusk(play, len(play.state.players))
        yield from ()

    def doom_limit(self, state: State) -> int:
        return 12

    def player_defeated(self, play: Play, player: Player, source: Source) -> None:
        if _by_ame(source):
            add_doom(play)

    def monster_defeated(self, play: Play, card: str, source: Source) -> None:
        if _by_ame(source):
            play.state.removed.append(play.state.discards.pop())
            add_doom(play)
