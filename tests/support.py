"""Helpers for tests of every game."""

import re
import tomllib
from importlib import import_module
from pathlib import Path
from random import Random

import tomli_w

from rules.core.chance import Chance
from rules.core.forecast import Forecaster
from rules.core.play import Play, StepEnded
from rules.registry import ruleset

_LISTED = sorted(path.parent.name for path in Path(__file__).parent.glob("rules/*/tables.py"))
BY_GAME = {game: import_module(f"tests.rules.{game}.tables").TABLES for game in _LISTED}
TABLES = [table for tables in BY_GAME.values() for table in tables]
PLAINEST = [tables[0] for tables in BY_GAME.values()]
FULLEST = [tables[-1] for tables in BY_GAME.values()]


def play_randomly(game, seed=0, choices=20_000, until=lambda game: False):
    random = Random(seed)
    for _ in range(choices):
        if game.decision is None or until(game):
            break
        game.choose(random.choice(game.decision.options))
    return game


def part_played(table, share, seed=1, **how):
    """A game of random choices, stopped that share of the way through."""
    length = len(play_randomly(table.deal(seed), seed).history)
    return play_randomly(table.deal(seed, **how), seed, int(length * share))


def example_folder(game, tmp_path):
    """A components folder made as the worked example in the game's docs page says."""
    page = (Path(__file__).parents[1] / "docs" / "components" / f"{game}.md").read_text("utf-8")
    name, example = re.search(r"## Example.*?`([\w-]+\.toml)`.*?```toml\n(.*?)```", page, re.DOTALL).groups()
    shipped = tomllib.loads((ruleset(game).folder / "box" / "components" / name).read_text("utf-8"))
    folder = tmp_path / "my box"
    folder.mkdir()
    (folder / name).write_text(tomli_w.dumps(shipped | tomllib.loads(example)), "utf-8")
    return folder


def bench(game, chance=None):
    """The game's position, cut loose from its flow so that a test can edit the state and run single rules."""
    setup = game.setup
    play = Play(setup, game.copy().state, chance or Chance(0, 0))
    play.logging = True
    return play


def view_of(play, viewer, decision=None):
    """What a seat sees of a position on the bench. It can run trials, but has no forecasts of options."""
    return Forecaster(play._setup, play, viewer).view(decision)


def run(flow, *answers):
    """Runs a rule to its end on exactly these answers, and gives the decisions that it asked."""
    asked = []
    try:
        decision = next(flow)
        for answer in answers:
            assert answer in decision.options, f"{answer!r} is not offered by {decision}"
            asked.append(decision)
            decision = flow.send(answer)
    except (StopIteration, StepEnded):
        assert len(asked) == len(answers), f"never asked for {answers[len(asked) :]}"
        return asked
    raise AssertionError(f"left unanswered: {decision}")


def offered(flow, *answers):
    """The options that a rule offers after these answers."""
    decision = next(flow)
    for answer in answers:
        assert answer in decision.options, f"{answer!r} is not offered by {decision}"
        decision = flow.send(answer)
    return list(decision.options)


def mix(piles, random):
    """Shuffles piles together and deals them back at the same sizes."""
    piles = list(piles)
    pool = [card for pile in piles for card in pile]
    random.shuffle(pool)
    for pile in piles:
        pile[:] = [pool.pop() for _ in pile]


def stops(table, seed, count):
    """One random game, paused at about `count` of its decisions."""
    length = len(play_randomly(table.deal(seed), seed).history)
    chosen = set(Random(seed).sample(range(length), min(count, length)))
    game, random = table.deal(seed), Random(seed)
    for made in range(length):
        if made in chosen:
            yield game
        game.choose(random.choice(game.decision.options))
