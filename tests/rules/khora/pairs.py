"""Positions that pair a city with a card. `ALL_PAIRS=1` takes every pair in place of a seeded slice."""

import os
from random import Random

from rules.core.components import load_box
from rules.khora.ruleset import RULES
from tests.rules.khora.polis import polis, table

BOX = load_box(RULES, {}, len(RULES.editions))
EVERY_PAIR = os.environ.get("ALL_PAIRS") == "1"
PAIRS = [
    (city, card)
    for card in BOX.cards
    for city in (BOX.cities if EVERY_PAIR else [Random(card).choice(list(BOX.cities))])
]


def positions(city, card):
    """One for each number of developments, with the card in play and figures that are often at their limits."""
    for developments in range(1, 5):
        random = Random(f"{city} {card} {developments}")
        hand = random.sample([each for each in BOX.cards if each != card], 3)
        players = [_player(random, city, developments, played=[card], hand=hand), _player(random, "argos", 1)]
        yield table(*players, round=8), random


def _player(random, city, developments, **cards):
    levels = {track: random.randint(1, 7) for track in ("economy", "culture", "military")}
    return polis(
        "".join(random.choices("RBG", k=random.randint(0, 9))),
        "".join(random.choices("RBG", k=random.randint(0, 3))),
        city,
        developments=developments,
        drachmas=random.randint(0, 20),
        philosophy=random.randint(0, 6),
        dice=2 + (levels["culture"] >= 4),
        **{what: random.choice((0, 5, 14, 15)) for what in ("citizens", "troops")},
        **{what: random.choice((0, 3, 9, 10)) for what in ("tax", "glory")},
        **levels,
        **cards,
    )


def drive(flow, choose):
    """Runs a rule to its end."""
    try:
        decision = next(flow)
        for _ in range(500):
            decision = flow.send(choose(decision))
    except StopIteration:
        return
    raise AssertionError("it never ends")
