"""The general rules hold for each champion in each scenario."""

from copy import deepcopy
from random import Random

import pytest

from rules.hara import invariants
from rules.hara.box.terms import COLOURS
from rules.hara.play import activations, combat, gains, rounds
from rules.hara.state import Turn
from tests.rules.hara.field import auto
from tests.rules.hara.pairs import PAIRS, SEEDS, drive, position
from tests.rules.hara.referee import Referee

pytestmark = pytest.mark.parametrize(("champion", "scenario"), PAIRS)


def test_random_play_breaks_no_general_rule(champion, scenario, monkeypatch):
    positions = [position(champion, scenario, seed) for seed in SEEDS]
    referee = Referee(monkeypatch)
    for play, random in positions:

        def choose(decision, play=play, random=random):
            referee.decision(play, decision)
            eager = [option for option in decision.options if option not in ("end", "skip", "give", "discard")]
            return random.choice(eager if eager and random.random() < 0.9 else decision.options)

        referee.begin(play)
        last = play.state.round + 2
        while play.state.phase != "over" and play.state.round <= last:
            invariants.check(play)
            referee.wounded.clear()
            drive(rounds.step(play), choose)
        invariants.check(play)
    assert referee.seen["activate"]


def test_a_spore_and_might_change_the_first_blow_of_every_card(champion, scenario, monkeypatch):
    play, _ = position(champion, scenario, 0)
    start, hit, blows = play.state, combat.hit, []

    def noted(play, source, target, damage, **how):
        if source is play.state.players[0]:
            blows.append(damage)
        return hit(play, source, target, damage, **how)

    def first_blow(card, zone, **held):
        play.state, random = deepcopy(start), Random(card)
        play.chance.roll = lambda sides=6: random.randint(1, sides)
        player, play.state.turn = play.state.players[0], Turn(0, 3)
        player.hand, player.board, player.spores, player.might = [], [], held.get("spores", 0), held["might"]
        getattr(player, zone).append(card)
        blows.clear()
        drive(activations.activate(play, player, card), plainly)
        return blows[:1]

    def plainly(decision):
        holders = [option for option in decision.options if decision.kind == "revoke" and option != "skip"]
        return "boost:0" if decision.kind == "boost" else (holders[-1:] or decision.options)[0]

    own = start.players[0]
    near = [space for space, card in start.cards.items() if card in play.box.monsters and space not in start.allies]
    own.space, own.health, start.figures = near[0], 10, []  # No companion spends the Might, and no Spore is met.
    start.cards = {space: start.cards[space] for space in (near[0], *start.allies)}
    monkeypatch.setattr(combat, "hit", noted)
    halves = [(card, zone) for card in own.hand + own.board for zone in ("hand", "board")]
    own.resources |= {what: 0 for what in own.resources if what == "heat"}
    plain = {half: first_blow(*half, might=1) for half in halves}
    assert any(plain.values())
    for half, blow in plain.items():
        assert first_blow(*half, might=1, spores=1) == [damage - 1 for damage in blow], half
        assert first_blow(*half, might=2) == [damage + 1 for damage in blow], half


def test_energy_pays_the_same_by_every_road(champion, scenario):
    play, _ = position(champion, scenario, 0)
    start = play.state
    roads = {
        "at once": lambda player, colour: auto(gains.gain(play, player, colour, 10, "Test")),
        "by points": lambda player, colour: [auto(gains.gain(play, player, colour, 1, "Test")) for _ in range(10)],
        "as Gold": lambda player, colour: auto(gains.gain(play, player, "gold", 10, "Test"), *take(colour)),
        "shared out": lambda player, colour: auto(gains.divide(play, [player], colour, 10)),
    }

    def take(colour):
        return [] if scenario == "6" else [f"take:{colour}:10"]

    primary = {"ayako": "red", "ghuus": "blue", "thel": "green", "soff": "red", "leaf": "green"}.get(champion)
    for colour in COLOURS:
        levels = [colour, "ultimate"] if primary in (colour, None) else [colour]
        for name, road in roads.items():
            play.state = deepcopy(start)
            player = play.state.players[0]
            player.pile, player.hand, player.board = player.pile + player.hand + player.board, [], []
            player.energy, player.levels, player.quests = dict.fromkeys(COLOURS, 0), [], []
            road(player, colour)
            expected = (0, [], 0) if scenario == "6" else (10, levels, len(levels))  # In 6 only Rifts pay.
            assert (player.energy[colour], player.levels, len(player.hand)) == expected, name
