"""What is drawn in secret in the middle of a turn, and dice and cards that are still to come."""

from random import Random

import pytest

from khora_tui import prose
from rules import bot_move
from rules.core.game import Game
from rules.core.position import Position
from rules.core.setup import encode
from rules.tapestry.state import Held
from tests.rules.tapestry import secrets
from tests.rules.tapestry.fantasy import dealt, play_to
from tests.rules.test_properties import words
from tests.support import mix

ADA, BEN = 0, 1
# Ada's civilization, era, hand and track positions, and the choices that bring her to the secret one.
DRAWS = {
    "psionics, a tile": ("psionics", 2, "", {}, "advance:exploration:1"),
    "psionics, a card": ("psionics", 2, "", {"science": 1}, "advance:science:2"),
    "psionics, a tech card": ("psionics", 2, "", {}, "advance:technology:1 deck"),
    "psionics, a masterpiece": ("psionics", 2, "", {"arts": 2}, "advance:arts:3 deck"),
    "psionics, a space tile": ("psionics", 2, "", {"exploration": 10}, "advance:exploration:11"),
    "illuminati": ("illuminati", 0, "", {}, ""),
    "merfolk": ("merfolk", 1, "trap guilds muses", {}, "income"),
    "generation ships": ("leaders", 1, "generation-ships", {}, "income pass"),
    "foreshadow": None,
}
STAYS_SECRET = ("psionics, a card", "merfolk", "foreshadow")
"""The Illuminati's discards lie face up, as do tiles and the other cards that are kept."""


def altered(game, change, **checkpoint):
    """The same step again, from a changed position."""
    setup, state = game.setup, game.setup.decode(game.checkpoint.state)
    change(Position(state, setup.box, setup.names, setup.settings))
    return Game(setup, game.checkpoint._replace(state=encode(state), **checkpoint), recording=True)


def table(civilization, era, hand="", tokens=None):
    """Ada's turn, or in era 0 the arrival of her civilization."""

    def furnish(position):
        state = position.state
        state.phase, state.active = "play" if era else "found", ADA
        state.civilizations.pile = [name for name in state.civilizations.pile if name != civilization]
        for player in state.players:
            player.civilization_offers, player.capital_offers, player.era = [], [], era
            player.stock |= {"food": 4 * bool(era)}
        ada = state.players[ADA]
        ada.powers, ada.hand = [Held(f"civilization:{civilization}")], hand.split()
        ada.tokens |= {track: [at] for track, at in (tokens or {}).items()}
        for card in ada.hand:
            state.tapestry.pile.remove(card)

    return altered(dealt(2, fantasies="yes"), furnish)


def reshuffled(game, seed):
    return altered(game, lambda position: secrets.decks(position, None, Random(seed)))


def at_the_secret(name, seed):
    if DRAWS[name] is None:
        game = play_to(dealt(scenario="atlantis-5"), "keep")
        return play_to(altered(game, lambda position: mix([position.state.tapestry.pile], Random(seed))), "keep")
    *position, choices = DRAWS[name]
    return play_to(reshuffled(table(*position), seed), "keep", *choices.split())


def rivals(game):
    return (None, BEN)[: len(game.players)]


def seen(game, seat):
    return game.view(seat), words(game, seat), game.events(seat), game.projected(seat), game.outlook(seat)


def given(game, seat):
    if seat is None:
        return seen(game, seat)
    fork = game.fork(seat, seed=5)
    text = [*prose.position(game, seat), prose.prompt(game, seat), prose.labels(game, seat)]
    return *seen(game, seat), text, fork.state, fork.decision


@pytest.mark.parametrize("name", DRAWS)
def test_what_is_drawn_to_choose_from_is_hidden_from_the_others(name):
    one, other = at_the_secret(name, 1), at_the_secret(name, 2)
    assert one.decision.secret and one.decision.options != other.decision.options
    assert one.view(ADA) != other.view(ADA)
    for seat in rivals(one):
        assert given(one, seat) == given(other, seat)


@pytest.mark.parametrize("name", STAYS_SECRET)
def test_which_card_is_kept_stays_hidden(name):
    one, other = at_the_secret(name, 1), at_the_secret(name, 1)
    while one.decision.kind == "keep":
        one.choose(one.decision.options[0])
        other.choose(other.decision.options[-1])
        assert one.state != other.state
        for seat in rivals(one):
            assert given(one, seat) == given(other, seat)
    while len(one.players) > 1 and one.decision.seat != BEN:
        option = one.decision.options[0]
        if one.decision.secret:
            return  # She must now show a card.
        one.choose(option)
        other.choose(option)
    if len(one.players) > 1:
        assert forecasts(one) == forecasts(other) and bot_move(one, "easy") == bot_move(other, "easy")


@pytest.mark.parametrize(
    ("field", "name"),
    [*(("Player.glimpsed", name) for name in DRAWS if name != "merfolk"), ("Player.foretold", "foreshadow")],
)
def test_changing_a_passing_secret_changes_no_other_view(field, name):
    game = at_the_secret(name, 1)
    if field == "Player.foretold":
        play_to(game, "turn")
    for seat in rivals(game):
        before, own = (game.view(seat), words(game, seat)), game.view(ADA)
        secrets.PASSING_SECRETS[field](game.play, seat, Random(3))
        assert game.view(ADA) != own and (game.view(seat), words(game, seat)) == before


def forecasts(game):
    return words(game, game.decision.seat), [game.forecast(option) for option in game.decision.options]


@pytest.mark.parametrize(
    ("position", "choices"),
    [
        (("psionics", 2), ""),
        (("psionics", 2), "advance:technology:1"),
        (("psionics", 2), "advance:military:1"),
        (("psionics", 4), ""),
        (("werefolk", 1), ""),
        (("genies", 1), ""),
        (("celestials", 1), ""),
        (("faefolk", 1), "income"),
        (("merfolk", 1, "trap guilds"), ""),
        (("elder-ones", 1, "citadel-of-power seer-sight soothsaying quest-culture"), "income take:any gain:coin"),
        (("elder-ones", 1, "generation-ships alien-disclosure chimera-citizen-rights"), "income take:any gain:coin"),
    ],
)
def test_no_forecast_fork_or_bot_learns_a_card_or_die_to_come(position, choices):
    game = table(*position)
    games = [game, reshuffled(game, 1), altered(game, lambda _: None, seed=game.checkpoint.seed + 1)]
    for each in games:
        for option in choices.split():
            each.choose(option)
        while each.decision.kind == "gain":
            each.choose("gain:coin")
    first, *others = [(given(each, ADA), forecasts(each)) for each in games]
    assert others == [first, first]
    assert bot_move(games[0], "easy") == bot_move(games[1], "easy")
