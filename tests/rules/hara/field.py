"""Positions for Hara's tests."""

from msgspec.structs import replace

from rules.core.chance import Chance
from rules.core.components import load_box
from rules.core.game import Game
from rules.core.play import Play, StepEnded
from rules.core.setup import Setup, encode
from rules.hara.box.terms import SYMBOLS, WORLDS
from rules.hara.box.types import Monster
from rules.hara.play import actions, combat, corrupted, effects, endings, figures, rounds, setup
from rules.hara.play.pieces import find, put
from rules.hara.play.scenario import scenario_of
from rules.hara.ruleset import RULES
from rules.hara.state import Turn
from tests.support import run
from tests.table import NAMES, Table

BOXES = {str(edition): load_box(RULES, {}, edition) for edition in range(1, len(RULES.editions) + 1)}
BOX = BOXES[str(len(RULES.editions))]
"""The newest edition, before any scenario's own figures."""
HERE, ONE, TWO, THREE, FAR = "arechi-3", "arechi-4", "drear-2", "drear-3", "oppenheim-4"
"""A space, and others so many steps from it in the starting layout."""


class Loaded(Chance):
    """Dice that fall as they are told, and at random once that runs out."""

    def __init__(self):
        super().__init__(0, 0)
        self.rolls = []

    def roll(self, sides=6):
        return self.rolls.pop(0) if self.rolls else super().roll(sides)


def dice(play, *rolls):
    """Each is a number, a symbol, a World, or a space (which takes both dice)."""
    play.chance.rolls = []
    for roll in rolls:
        name, _, number = str(roll).partition("-")
        face = SYMBOLS.index(name) + 1 if name in SYMBOLS else WORLDS.index(name) + 1 if name in WORLDS else int(name)
        play.chance.rolls += [face, *([int(number)] if number else [])]


def auto(flow, *wanted):
    """Runs a rule, taking each wanted option as it comes up and otherwise the first. Gives what was asked."""
    wanted, asked = list(wanted), []
    try:
        decision = next(flow)
        while len(asked) < 500:
            asked.append(decision)
            decision = flow.send(wanted.pop(0) if wanted and wanted[0] in decision.options else decision.options[0])
    except (StopIteration, StepEnded):
        assert not wanted, f"never offered {wanted}"
        return asked
    raise AssertionError("it never ends")


def field(*champions, scenario="arena", foes=(), start=(), **settings):
    """The first player's first turn, with seats in turn order and no card yet spawned by a round."""
    table = Setup(RULES, NAMES[: len(champions)], {"scenario": str(scenario), **settings})
    state = setup.set_up(table.box, len(champions), table.settings, Chance(1, -1), ())
    play = Play(table, state, Loaded())
    play.logging, state.order = True, list(range(len(champions)))
    picks = [f"champion:{name}" for name in champions]
    forced = (scenario_of(state).needs_hero and scenario_of(state).hero == champions[-1]) or len(champions) == 6
    auto(setup.choose_champions(play), *(picks[:-1] if forced else picks), *(f"foe:{foe}" for foe in foes))
    dice(play, *start)
    auto(scenario_of(state).begin(play))
    endings.clean_up(play)
    dice(play)
    state.phase, state.round, state.turn = "turn", 1, Turn(0, 3)
    return play


def stand(play, *spaces):
    """Puts the players on these spaces, and gives them."""
    for player, space in zip(play.state.players, spaces, strict=False):
        player.space = space
    return play.state.players


def monster(play, space, health=20, attack=0, range=0, **more):
    """A test piece with just these figures."""
    name = f"dummy-{space}"
    card = Monster(name=name, deck=more.pop("deck", "dusk"), health=health, attack=attack, range=range, **more)
    play.box = replace(play.box, monsters={**play.box.monsters, name: card})
    play.state.cards[space] = name
    return space


def piece(play, kind, space, owner=None):
    return put(play, kind, space, -1 if owner is None else owner.side, owner and owner.seat)


def foe(play, kind, space, **how):
    play.state.foes.append(kind)
    figures.arrive(play, kind, space, **how)
    return find(play.state, kind)


def at(play, id, space):
    figure = find(play.state, id)
    figure.space = space
    return figure


def spaces_of(play, kind):
    return sorted(figure.space for figure in play.state.figures if figure.kind == kind)


def clear(play, *kinds):
    play.state.figures[:] = [figure for figure in play.state.figures if figure.kind not in kinds]


def take(play, option, *answers, seat=0):
    assert option in menu(play, seat)
    return run(actions.take(play, play.state.players[seat], option), *answers)


def menu(play, seat=0):
    return actions.menu(play, play.state.players[seat])


def do(play, *listed, answers=(), seat=0):
    return run(effects.resolve(play, play.state.players[seat], listed, "Test"), *answers)


def hit(play, source, target, damage, *wanted):
    return auto(combat.hit(play, source, target, damage), *wanted)


def fell(play, target, source=None, *wanted):
    return auto(combat.hit(play, source, target, 99, pierce=True), *wanted)


def roll(play, number, *then, wanted=()):
    """The scenario roll, with the dice that follow it."""
    dice(play, number, *then)
    return auto(corrupted.scenario_roll(play), *wanted)


def activate(play, kind, symbol, *then, wanted=()):
    dice(play, symbol, *then)
    return auto(corrupted.activate(play, kind), *wanted)


def acted(play, name):
    """How many Activations a Corrupted has had."""
    return sum(entry.text.startswith(f"{name} rolls ") for entry in play.entries)


def end_turn(play, *wanted, seat=0):
    auto(rounds.take_turn(play, play.state.players[seat]), "end", *wanted)
    endings.clean_up(play)


def open_round(play, number, *rolls, wanted=()):
    state = play.state
    state.phase, state.round = "spawn", number - 1
    dice(play, *rolls)
    return auto(rounds.step(play), *wanted)


def winners(play):
    """None while the game goes on."""
    ending = play.state.ending or scenario_of(play.state).ending(play)
    return ending and ending.winners


def after_round(play, number):
    """The winners once a round is over, without its Corrupted turn."""
    state = play.state
    state.phase, state.round, state.rolling, state.ending = "corrupted", number, False, None
    auto(rounds.step(play))
    return winners(play)


def energy(player):
    return tuple(player.energy[colour] for colour in ("red", "blue", "green"))


def charge(player, red=10, blue=10, green=10):
    player.energy, player.levels = {"red": red, "blue": blue, "green": green}, ["red", "blue", "green", "ultimate"]


def game_at(play):
    """A game that resumes at the first player's turn in a test's position."""
    game = Table("hara", len(play.names), dict(play.settings)).deal()
    play.state.turn = Turn()
    return Game(game.setup, game.checkpoint._replace(state=encode(play.state)), recording=True)
