"""Scenario 8."""

from rules.core.decision import Flow
from rules.hara.box import ids
from rules.hara.box.named import ICARUS, TRAP
from rules.hara.box.terms import COLOURS
from rules.hara.play import combat, decks, figures, gains, losses, movement, report, setup, stocks
from rules.hara.play.asking import ask
from rules.hara.play.pieces import champion_of, credited, of_kind, playing_as, take_off
from rules.hara.play.scenario import RollLine
from rules.hara.play.scenarios.common import TeamFight
from rules.hara.state import Body, Play, Player, Position, Source, Target

TRAP_DAMAGE = 2


def _toll(play: Play) -> Flow[None]:
    for side in (0, 1):
        for what in stocks.RESTORATIVES:
            yield from losses.collect(play, play.state.team(side), what, 3)


def _trap(play: Play) -> None:
    figures.spawn(play, TRAP, decks.random_space(play))


def _bounty(play: Play) -> Flow[None]:
    for side in (0, 1):
        yield from gains.divide(play, play.state.team(side), "gold", 3)


class ValleyOfDeath(TeamFight):
    title = "The Valley of Death"
    seats = (6,)
    hero, needs_hero, reward = ICARUS, True, "silver-tongue"
    side_names = ("'Slingers", "Bandits")
    points_to_win = 4
    story = "Half of Hara admires Icarus and half wants him gone. They meet, three against three."
    goal = "Be the first team to 4 points. Icarus's team scores for any Bandit's defeat; the Bandits only for his."
    loss = "The other team gets there first. After Day 6 the team that is ahead wins."
    rules = (
        "Everyone starts with 3 energy of their primary colour, and 2 of another.",
        "Players cannot hurt players on Day 1.",
        "The table is rolled at the end of every round.",
    )
    rolls = (
        RollLine(1, 1, "Each team pays 3 Health and 3 Spirit between them", _toll),
        RollLine(2, 4, "A trap appears: the first player to land on it takes 2, and may move 1", _trap),
        RollLine(5, 6, "Each team shares out 3 Gold", _bounty),
    )

    def form_sides(self, play: Play) -> Flow[None]:
        return setup.form_teams(play, playing_as(play.state, self.hero))

    def begin(self, play: Play) -> Flow[None]:
        play.state.rolling = True
        for player in play.state.in_order():
            primary = champion_of(play, player).primary
            yield from gains.gain(play, player, primary, 3, report.SET_UP)
            options = [ids.portion("take", colour, 2) for colour in COLOURS if colour != primary]
            colour = ids.read_portion((yield from ask(play, player.seat, "allot", options, (2,))))[0]
            yield from gains.gain(play, player, colour, 2, report.SET_UP)

    def protection(self, position: Position, source: Source, target: Target) -> str:
        truce = position.state.day <= 1 and isinstance(target, Player) and credited(position.state, source)
        return "there is a truce on Day 1" if truce else ""

    def player_defeated(self, play: Play, player: Player, source: Source) -> None:
        if player.side == 1 or player.champion == self.hero:
            self.award(play, 1 - player.side)

    def landed(self, play: Play, body: Body) -> Flow[None]:
        if isinstance(body, Player) and (traps := of_kind(play.state, TRAP, body.space)):
            for trap in traps:
                take_off(play.state, trap)
            for trap in traps:
                if (yield from combat.hit(play, trap, body, TRAP_DAMAGE)):
                    return
            yield from movement.move(play, body.seat, body, len(traps))
