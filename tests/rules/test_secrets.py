"""Each secret that a game's rules name, changed directly: nothing that another seat is given may differ.

`tests/rules/GAME/secrets.py` declares every state field. `PUBLIC` names the open ones. `SECRETS` gives each of the
others a function `(position, seat, random)` that changes it as far as it is hidden from that seat.
"""

from importlib import import_module
from random import Random

import msgspec
import pytest

from khora_tui import prose
from rules.core.game import Game
from rules.core.position import Position
from rules.core.setup import encode
from rules.registry import GAMES, ruleset
from tests.screens.driver import drawn, piloted
from tests.support import BY_GAME


def declared(game):
    return import_module(f"tests.rules.{game}.secrets")


def fields(info, seen):
    if isinstance(info, msgspec.inspect.StructType):
        if info.cls not in seen:
            seen.add(info.cls)
            for field in info.fields:
                yield f"{info.cls.__name__}.{field.name}"
                yield from fields(field.type, seen)
        return
    parts = (getattr(info, name, None) for name in ("type", "item_type", "value_type"))
    for part in (*filter(None, parts), *getattr(info, "types", ()), *getattr(info, "item_types", ())):
        yield from fields(part, seen)


@pytest.mark.parametrize("game", GAMES)
def test_every_state_field_is_declared_public_or_secret(game):
    public = [f"{struct}.{name}" for struct, names in declared(game).PUBLIC.items() for name in names.split()]
    found = fields(msgspec.inspect.type_info(ruleset(game).state_type), set())
    secret = [*declared(game).SECRETS, *getattr(declared(game), "PASSING_SECRETS", ())]
    assert sorted([*public, *secret]) == sorted(found)


def twins(game, field, wanted):
    """Pairs of games, at the start of a step, that differ only in this secret, and a seat that may not know it."""
    change, found = declared(game).SECRETS[field], 0
    wished = getattr(declared(game), "BRING_SECRETS", ())
    for seed, table in enumerate(reversed(BY_GAME[game])):
        real, random = table.deal(seed), Random(seed)
        while real.decision is not None and found < wanted:
            setup, checkpoint, seat = real.setup, real.checkpoint, random.randrange(table.seats)
            if not real.since and random.random() < 0.3:
                state = setup.decode(checkpoint.state)
                change(Position(state, setup.box, setup.names, setup.settings), seat, random)
                altered = checkpoint._replace(state=encode(state))
                pair = [Game(setup, each, recording=True) for each in (checkpoint, altered)]
                # A step that opens with a draw may rightly have shown the secret.
                if pair[0].state != pair[1].state and not pair[0].play.chance.used:
                    found += 1
                    yield *pair, seat
            options = real.decision.options
            real.choose(random.choice([each for each in options if each in wished] or options))
    assert found, f"no game had {field} to change"


def given(game, seat):
    fork = game.fork(seat, seed=5)
    text = [*prose.position(game, seat), prose.prompt(game, seat), prose.labels(game, seat)]
    return game.view(seat), game.view(None), text, fork.state, fork.decision


every_secret = pytest.mark.parametrize(
    ("game", "field"), [(game, field) for game in GAMES for field in declared(game).SECRETS]
)


@every_secret
def test_a_secret_changes_nothing_in_a_rivals_view_text_or_fork(game, field):
    for one, other, seat in twins(game, field, 12):
        assert given(one, seat) == given(other, seat)


@every_secret
@piloted
async def test_a_secret_changes_nothing_on_a_rivals_screen(game, field):
    *_, (one, other, seat) = twins(game, field, 4)
    assert await drawn(one, seat) == await drawn(other, seat)


@pytest.mark.parametrize("game", ["khora", "tapestry", "hara"])
def test_a_fork_given_the_games_own_seed_does_not_roll_the_games_dice(game):
    real = BY_GAME[game][0].deal(7)
    rolls = [[each.play.chance.roll() for _ in range(20)] for each in (real.fork(0, seed=7), real.copy())]
    assert rolls[0] != rolls[1]
