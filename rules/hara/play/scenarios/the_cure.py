"""Scenario 5."""

from rules.core.decision import Flow
from rules.hara.box.named import GHUUS
from rules.hara.box.terms import COLOURS, VOID
from rules.hara.play import decks, figures, gains, report, setup
from rules.hara.play.scenario import RollLine, choose_foe
from rules.hara.play.scenarios.common import TeamFight, acts_again
from rules.hara.state import Figure, Play, Player, Source, State

LAST_SPAWN = 6


def _boss(play: Play) -> None:
    play.coming = "roll for a World"
    world = decks.roll_world(play)
    decks.spawn_boss(play, world, decks.lowest_free(play.state, world))


def _rifts(play: Play) -> None:
    for colour in COLOURS:
        minor = [name for name, rift in play.box.rifts.items() if rift.colour == colour and not rift.major]
        if (space := decks.random_free_space(play)) and (card := decks.search(play, "dusk", minor)):
            decks.lay(play, card, space)


class TheCure(TeamFight):
    title = "The Cure"
    seats = (2, 4, 6)
    hero, reward = GHUUS, "child-of-the-lost-sea"
    side_names = ("Tokens", "Dooms")
    chosen_foes = 2
    points_to_win = 12
    story = "Ghuus blames everyone for the state of Hara. The quarrel is settled by a brawl in two teams."
    goal = "Be the first team to 12 points."
    loss = "The other team gets there first. After Day 6 the team that is ahead wins."
    rules = (
        "Everyone starts with 2 Gold. Each team picks a Corrupted, other than Ame, as a teammate.",
        "Score 1 for passing a Rift's challenge, 1 for a boss, 1 whenever an enemy player is defeated, and 3 for "
        "each Resilience token that the enemy Corrupted loses.",
        "Nothing spawns at Dawn or Dusk after Day 3.",
    )
    rolls = (
        RollLine(1, 2, "The Tokens' Corrupted acts again", acts_again(0)),
        RollLine(3, 4, "The Dooms' Corrupted acts again", acts_again(1)),
        RollLine(5, 5, "The boss of a random World appears", _boss),
        RollLine(6, 6, "A Minor Rift of each colour appears", _rifts),
    )

    def form_sides(self, play: Play) -> Flow[None]:
        return setup.form_teams(play)

    def choose_foes(self, play: Play) -> Flow[None]:
        state = play.state
        for seat in state.order[:2]:
            yield from choose_foe(play, seat)
        if state.players[state.order[0]].side:
            state.foes.reverse()

    def begin(self, play: Play) -> Flow[None]:
        for side, foe in enumerate(play.state.foes):
            figures.arrive(play, foe, side=side)
        for player in play.state.in_order():
            yield from gains.gain(play, player, "gold", 2, report.SET_UP)

    def spawns(self, state: State) -> bool:
        return state.round <= LAST_SPAWN

    def rift_closed(self, play: Play, player: Player, passed: bool) -> None:
        if passed:
            self.award(play, player.side)

    def player_defeated(self, play: Play, player: Player, source: Source) -> None:
        self.award(play, 1 - player.side)

    def monster_defeated(self, play: Play, card: str, source: Source) -> None:
        if play.box.monsters[card].boss and isinstance(source, Player | Figure) and source.side != VOID:
            self.award(play, source.side)

    def resilience_lost(self, play: Play, figure: Figure, source: Source) -> None:
        self.award(play, 1 - figure.side, 3)
