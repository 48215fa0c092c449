"""Scenario 16."""

from collections.abc import Iterable

from rules.core.decision import Flow
from rules.hara.box import ids
from rules.hara.box.named import DASH
from rules.hara.play import combat, figures, gains, report
from rules.hara.play.asking import pick_player
from rules.hara.play.scenario import Gauge, RollLine, Scenario, dark_rifts, scenario_of
from rules.hara.play.scenarios import common
from rules.hara.state import Play, Player, Position, State

MOST_TOKENS = 9


def _darken(play: Play, player: Player, cause: str) -> None:
    if len(player.tokens) < MOST_TOKENS:
        player.tokens.append(1)
        play.deed(player.seat, "token", "takes a token, and has {}", len(player.tokens), source=cause)
        lost = max(0, player.health - scenario_of(play.state).health_cap(play, player))
        player.health -= lost
        report.change(play, player, "health", -lost, cause)


def _reopen(play: Play) -> None:
    common.scatter_dark_rifts(play)


def _backlash(play: Play) -> Flow[None]:
    for player in play.state.in_order():
        if player.tokens:
            yield from combat.hit(play, None, player, len(player.tokens), cause=report.ROLL)


def _tempt(play: Play) -> Flow[None]:
    players = play.state.in_order()
    fewest = [player for player in players if len(player.tokens) == min(len(each.tokens) for each in players)]
    _darken(play, (yield from pick_player(play, players[0].seat, "darken", fewest)), report.ROLL)


class HelloDarkness(Scenario):
    title = "Hello Darkness, My Old Friend"
    chosen_foes, has_heroic = 1, True
    defeats_bring_doom = True
    dark_rift_rating = 10
    story = "Doubt says that darkness was never the enemy. Taking a little of it in may be the only way to win."
    goal = "Close every Dark Rift, and defeat the Corrupted that then appears."
    loss = "Doom reaches the number of players + 2."
    dooms = "Each champion's defeat adds 1."
    rules = (
        "You choose the Corrupted; in a heroic game it is Ame. Six Dark Rifts start on random spaces.",
        "Closing one is a roll-first challenge of 10. A pass pays 1 Gold and a token; a failure deals 2.",
        "Each token (9 at most) adds 1 damage to your Dash from the board, and takes 1 off your highest Health.",
        "The table is rolled from the first round, and changes when the Corrupted arrives.",
    )
    rolls = (
        RollLine(1, 1, "A closed Dark Rift opens again on a random space", _reopen),
        RollLine(2, 4, "Everyone may move 2", common.all_move(2)),
        RollLine(5, 6, "Everyone gains 2 Spirit", common.all_gain(spirit=2)),
    )
    later_rolls = (
        RollLine(1, 2, "The Corrupted acts again", common.acts_again(0)),
        RollLine(3, 4, "Everyone takes 1 damage for each of their tokens", _backlash),
        RollLine(5, 6, "A player with the fewest tokens takes one", _tempt),
    )

    def begin(self, play: Play) -> Flow[None]:
        play.state.rolling = True
        common.scatter_dark_rifts(play, 6)
        yield from ()

    def doom_limit(self, state: State) -> int:
        return len(state.players) + 2

    def gauges(self, position: Position) -> Iterable[Gauge]:
        if not position.state.unsealed:
            yield Gauge("Dark Rifts", len(dark_rifts(position.state)), 6)

    def health_cap(self, position: Position, player: Player) -> int:
        return max(1, position.box.figures.health - len(player.tokens))

    def card_bonus(self, player: Player, playing: str) -> int:
        return len(player.tokens) if playing == ids.place("ability", DASH) and DASH in player.board else 0

    def dark_rift_closed(self, play: Play, player: Player) -> Flow[None]:
        state = play.state
        yield from gains.gain(play, player, "gold", 1, "Dark Rift")
        _darken(play, player, "Dark Rift")
        if not dark_rifts(state) and not state.unsealed:
            state.unsealed = True
            report.turning_point(play, "sealed", "The last Dark Rift is closed")
            figures.arrive(play, state.foes[0])
