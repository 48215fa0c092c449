"""Scenario 4."""

from rules.core.decision import Flow
from rules.hara.box.geography import RINGS
from rules.hara.box.named import FLU, GHUUS, GLOBLIN, GUBRIOUS, WITCH_KING
from rules.hara.box.terms import DOJO, WORLDS
from rules.hara.play import corrupted, decks, figures, inventory
from rules.hara.play.asking import pick_space
from rules.hara.play.pieces import credited, find, of_kind
from rules.hara.play.scenario import RollLine, Scenario, add_doom
from rules.hara.play.scenarios.common import acts_again, start_on
from rules.hara.state import Figure, Play, Player, Position, Source, State, Target


def _splatter(play: Play) -> Flow[None]:
    if gubrious := find(play.state, GUBRIOUS):
        yield from corrupted.minions_strike(play, [gubrious, *of_kind(play.state, GLOBLIN)], 1, 1)


class UnlikelyAllies(Scenario):
    title = "Unlikely Allies"
    seats = range(2, 7)
    hero, needs_hero, reward = GHUUS, True, "cyclonus"
    foes = (GUBRIOUS, WITCH_KING)
    last_round = 9
    defeats_bring_doom = True
    story = "Only the Witch King understands what Ghuus is asking for: Gubrious, out of the Dojo."
    goal = "Defeat Gubrious."
    loss = "Doom reaches the number of players + 3."
    dooms = "A champion's defeat adds 1, as does a token the Witch King loses."
    triumph = "Gubrious is driven out of the Dojo."
    rules = (
        "The Witch King is on your team. Gubrious starts on the Dojo.",
        "After the first spawn, each player starts on space 3 of a different World.",
        "Only Ghuus and the Witch King can take the last point of a bar of Gubrious's Health.",
        "Globlins deal 1 more to whoever holds Flu.",
    )
    rolls = (
        RollLine(1, 2, "Gubrious acts again", acts_again(GUBRIOUS)),
        RollLine(3, 4, "Gubrious and each Globlin deal 1 to every enemy within range 1", _splatter),
        RollLine(5, 6, "The Witch King acts again", acts_again(WITCH_KING)),
    )

    def open_round(self, play: Play) -> Flow[None]:
        state = play.state
        yield from super().open_round(play)
        if state.round == 1:
            spaces = [RINGS[world][2] for world in WORLDS]
            for player in state.in_order():
                start_on(play, player, (yield from pick_space(play, player.seat, "start", spaces[:])))
                spaces.remove(player.space)
            figures.arrive(play, GUBRIOUS, DOJO)
            figures.arrive(play, WITCH_KING, decks.random_space(play), side=0, resilience=len(state.players))

    def doom_limit(self, state: State) -> int:
        return len(state.players) + 3

    def is_won(self, position: Position) -> bool:
        return GUBRIOUS in position.state.fallen

    def resilience_lost(self, play: Play, figure: Figure, source: Source) -> None:
        if figure.kind == WITCH_KING:
            add_doom(play)

    def health_floor(self, position: Position, source: Source, figure: Figure) -> int:
        player = credited(position.state, source)
        chosen = player.champion == self.hero if player else isinstance(source, Figure) and source.kind == WITCH_KING
        return int(figure.kind == GUBRIOUS and not chosen)

    def extra_damage(self, position: Position, source: Source, target: Target, playing: str) -> int:
        by_globlin = isinstance(source, Figure) and source.kind == GLOBLIN
        return int(by_globlin and isinstance(target, Player) and inventory.held(target, FLU) is not None)
