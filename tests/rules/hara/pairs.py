"""Crowded positions that pair a champion with a scenario. `ALL_PAIRS=1` takes every pair in place of a seeded slice."""

import os
from random import Random

from rules.core.play import StepEnded
from rules.hara.box.terms import COLOURS, DOJO
from rules.hara.play import decks, figures, inventory
from rules.hara.play.pieces import companions, find, put, with_role
from rules.hara.play.scenarios import SCENARIOS
from rules.hara.state import Turn
from tests.rules.hara.field import BOX, auto, field, open_round

EVERY_PAIR = os.environ.get("ALL_PAIRS") == "1"
_ALLOWED = {
    name: [each.hero] if each.needs_hero and max(each.seats) == 1 else list(BOX.champions)
    for name, each in SCENARIOS.items()
}
PAIRS = [
    (champion, name)
    for name, champions in _ALLOWED.items()
    for champion in (champions if EVERY_PAIR else Random(name).sample(champions, min(2, len(champions))))
]
SEEDS = range(24 if EVERY_PAIR else 2)


def position(champion, name, seed):
    """The champion's turn in mid-game: all are near each other, hurt, and hold most of their cards."""
    random, scenario = Random(f"{champion} {name} {seed}"), SCENARIOS[name]
    others = random.sample(list(BOX.champions), len(BOX.champions))
    others.sort(key=lambda each: not (scenario.needs_hero and each == scenario.hero))
    seats = random.choice([count for count in scenario.seats if count > 1] or [1])
    heroic = scenario.has_heroic and random.random() < 0.3
    ordinary = [foe for foe, card in BOX.corrupted.items() if not card.heroic]
    play = field(
        *list(dict.fromkeys([champion, *others]))[:seats],
        scenario=name,
        foes=random.sample(ordinary, scenario.chosen_foes - heroic),
        heroic="yes" if heroic else "no",
        unlocks="all",
    )
    state = play.state
    play.chance.roll = lambda sides=6: random.randint(1, sides)
    for number in range(1, max(scenario.arrival, random.randint(1, 4)) + 1):
        open_round(play, number)
    if name in ("2", "16"):  # Their Corrupted come when the players bring them.
        state.unsealed = name == "16"
        state.figures[:] = [each for each in state.figures if each.role != "dark-rift"]
        figures.arrive(play, state.foes[0])
    near = state.geography.within(random.choice([DOJO, *state.cards]), 1)
    for body in state.bodies():
        body.space = random.choice(near) if body.health and random.random() < 0.8 else body.space
    for player in state.players:
        _equip(play, player, random, near)
    for foe in with_role(state, "corrupted"):
        foe.health = random.randint(1, 6)
    if (eres := find(state, "eres")) and random.random() < 0.5:
        prey = companions(state, state.players[0]) if name == "3" else state.players
        if prey := [each for each in prey if each.side != eres.side]:
            victim = random.choice(prey)
            victim.space, eres.carrying = eres.space, victim.id
    if state.scenario != "6":
        _crowd(play, near)
    state.place, state.turn = state.order.index(0), Turn()
    return play, random


def _equip(play, player, random, near):
    state, abilities = play.state, play.box.abilities
    cards = player.hand + player.board + [card for card in player.pile if abilities[card].tier != "ultimate"]
    player.pile = [card for card in player.pile if card not in cards]
    player.board = [card for card in cards if random.random() < 0.5]
    player.hand = [card for card in cards if card not in player.board]
    player.health, player.spirit, player.dreamstones = random.randint(1, 6), random.randint(0, 10), random.randint(0, 1)
    player.energy = {colour: random.choice((0, 4, 9)) for colour in COLOURS}
    player.levels = [colour for colour in COLOURS if player.energy[colour] >= 5]
    player.pinned = random.random() < 0.2
    for what, resource in play.box.champions[player.champion].resources.items():
        player.resources[what] = random.randint(resource.least, resource.most - bool(resource.full))
    if any(each.champion == "icarus" for each in state.players) and player.seat < 3:
        player.anima = random.choice((None, "ready", "ready"))
    if player.champion == "ayako":
        put(play, "forgeling", random.choice(near), player.side, player.seat)
    if state.scenario == "11" and player.side:
        player.tokens, player.spores = [state.token_pool.pop() for _ in range(random.randint(0, 2))], 1
    random.shuffle(state.item_deck)
    for _ in range(2):
        auto(inventory.draw_item(play, player, "Test"))


def _crowd(play, near):
    """Monsters on the free World spaces nearby, one of them an Ally where the scenario has those."""
    state, deck = play.state, play.state.decks["dusk"]
    free = [space for space in near if space not in state.cards and not space.startswith(DOJO)]
    for space, card in zip(free, [card for card in deck if card in play.box.monsters], strict=False):
        deck.remove(card)
        decks.lay(play, card, space)
        if state.scenario == "9" and not state.allies:
            state.allies.append(space)


def drive(flow, choose):
    """Runs a rule to its end, or the game's."""
    try:
        decision = next(flow)
        for _ in range(2000):
            decision = flow.send(choose(decision))
    except (StopIteration, StepEnded):
        return
    raise AssertionError("it never ends")
