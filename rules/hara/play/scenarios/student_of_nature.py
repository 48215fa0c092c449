"""Scenario 11."""

from collections.abc import Iterable

from rules.core.decision import Flow, subject
from rules.core.english import counted
from rules.hara.box import ids
from rules.hara.box.named import ENOKI, SPORE, THEL
from rules.hara.box.terms import DOJO
from rules.hara.play import challenges, decks, figures, gains, losses, report
from rules.hara.play.asking import ask
from rules.hara.play.pieces import credited, of_kind, playing_as, take_off
from rules.hara.play.scenario import Contest, Gauge, RollLine, add_doom, catch_spore
from rules.hara.play.scenarios.common import acts_again, all_gain, on_every_third_space, one_against_all, start_on
from rules.hara.state import Figure, Play, Player, Position, Source, Target

INSIGHT = 9
"""What a player's tokens must add up to before they can hurt Enoki."""


def _confound(play: Play) -> Flow[None]:
    state, thel = play.state, playing_as(play.state, THEL)
    if any(each.tokens for each in state.players) and (
        yield from challenges.challenge(play, thel, 8, report.ROLL, "pay-first")
    ):
        for player in state.in_order():
            if player.tokens:
                play.coming = "lose random tokens"
                state.token_pool.append(player.tokens.pop(play.chance.below(len(player.tokens))))
                play.deed(player.seat, "token", "loses a token worth {}", state.token_pool[-1])
        state.token_pool.sort()


class StudentOfNature(Contest):
    title = "Student of Nature"
    form = "one against all"
    seats = range(3, 7)
    hero, needs_hero, reward = THEL, True, "by-any-other-name"
    foes = (ENOKI,)
    side_names = ("Thel's side", "Hunters")
    doom_counts = "Hunters fall"
    spores_are_cargo = True
    tokens_are_items = True
    story = "Enoki takes Thel as his pupil. The other champions set out to fetch her back."
    goal = "Thel: see the Hunters defeated twice as often as there are Hunters. The Hunters: defeat Enoki."
    loss = "The other side wins first. After Day 6 it is a draw."
    rules = (
        "Thel starts beside her teammate Enoki, with 1 Gold for each Hunter. A Spore lies on space 3 of each World.",
        "A Hunter who lands by Spores, loose or carried, may take any of them for 1 Spirit each. Each one carried "
        "takes 1 off the Hunter's hits, and a defeat scatters them.",
        "On the Dojo, Spores can be exchanged for as many random tokens, worth 1 to 6. Tokens can be given away.",
        "Only a player whose tokens add up to 9 or more can hurt Enoki.",
    )
    rolls = (
        RollLine(1, 2, "Enoki acts again", acts_again(ENOKI)),
        RollLine(3, 4, "If Thel passes a pay-first challenge of 8, everyone loses a random token", _confound),
        RollLine(5, 6, "Everyone gains 1 Health, 1 Spirit and 1 Gold", all_gain(health=1, spirit=1, gold=1)),
    )

    def form_sides(self, play: Play) -> Flow[None]:
        one_against_all(play, self.hero)
        yield from ()

    def begin(self, play: Play) -> Flow[None]:
        state, thel = play.state, playing_as(play.state, self.hero)
        start_on(play, thel, decks.random_space(play))
        state.token_pool = sorted([*range(1, 7)] * 2)
        figures.arrive(play, ENOKI, thel.space, side=thel.side)
        on_every_third_space(play, SPORE)
        yield from gains.gain(play, thel, "gold", len(state.team(1)), report.SET_UP)

    def victory(self, position: Position, side: int) -> str:
        state = position.state
        if side == 1:
            return "The Hunters defeated Enoki." if state.fallen else ""
        return f"The Hunters were defeated {state.doom} times." if state.doom >= 2 * (len(state.players) - 1) else ""

    def gauges(self, position: Position) -> Iterable[Gauge]:
        state = position.state
        yield Gauge(self.doom_counts, state.doom, 2 * (len(state.players) - 1))
        yield Gauge("Best Hunter's token value", max(sum(player.tokens) for player in state.players), INSIGHT)

    def protection(self, position: Position, source: Source, target: Target) -> str:
        if isinstance(target, Figure) and target.kind == ENOKI:
            player = credited(position.state, source)
            return "" if player and sum(player.tokens) >= INSIGHT else f"it takes tokens worth {INSIGHT}"
        return ""

    def player_defeated(self, play: Play, player: Player, source: Source) -> None:
        if player.side == 1:
            add_doom(play)
        for _ in range(player.spores):
            figures.spawn(play, SPORE, decks.random_space(play))

    def token_gained(self, play: Play, player: Player) -> None:
        if player.side == 1 and sum(player.tokens[:-1]) < INSIGHT <= sum(player.tokens):
            report.turning_point(play, "insight", f"{play.names[player.seat]} can now hurt Enoki")

    def meet_spores(self, play: Play, player: Player) -> Flow[None]:
        state = play.state
        while player.side == 1 and player.spirit:
            carriers = [each for each in state.players if each.spores and each.space == player.space]
            loose = of_kind(state, SPORE, player.space)
            others = [ids.option("seat", each.seat) for each in carriers if each is not player]
            options = ["spore", *others, "skip"] if loose else ["skip", *others]
            option = yield from ask(play, player.seat, "spore", options)
            if option == "skip":
                return
            if option == "spore":
                take_off(state, loose[0])
            else:
                carrier = state.players[int(subject(option))]
                carrier.spores -= 1
                report.change(play, carrier, "spore", -1, "Spore")
            yield from losses.lose(play, player, "spirit", 1, "Spore")
            catch_spore(play, player, "Spore")

    def actions(self, position: Position, player: Player) -> list[str]:
        return ["exchange"] if player.space == DOJO and player.spores and position.state.token_pool else []

    def act(self, play: Play, player: Player, option: str) -> Flow[None]:
        pool = play.state.token_pool
        options = [ids.option("spores", count) for count in range(min(player.spores, len(pool)), 0, -1)]
        count = int(subject((yield from ask(play, player.seat, "exchange", options))))
        play.move(player.seat, "exchange", "exchanges {}", counted(count, "Spore"), places=report.at(DOJO))
        player.spores -= count
        report.change(play, player, "spore", -count, "Exchange")
        play.coming = f"draw {counted(count, 'token')}"
        for _ in range(count):
            player.tokens.append(pool.pop(play.chance.below(len(pool))))
            play.deed(player.seat, "token", "draws a token worth {}", player.tokens[-1])
            self.token_gained(play, player)
