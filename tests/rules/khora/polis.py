"""Positions for Khôra's tests."""

from rules import new_game
from rules.khora.box.terms import COLOURS
from rules.khora.play import actions, rounds
from rules.khora.state import Player
from tests.support import bench, run
from tests.table import NAMES

STOCKS = (
    "drachmas",
    "vp",
    "philosophy",
    "citizens",
    "troops",
    "tax",
    "glory",
    "dice",
    "economy",
    "culture",
    "military",
)


def tokens(letters):
    return {colour: letters.count(colour[0].upper()) for colour in COLOURS}


def polis(minors="", majors="", city="argos", **given):
    """A player with nothing but what is given. Argos has no lasting effect."""
    return Player(city, tokens(minors), tokens(majors), **{"dice": 2, **given})


def table(*players, chance=None, settings=None, **state):
    players = [*players, polis(), polis()][: max(2, len(players))]
    play = bench(new_game("khora", NAMES[: len(players)], 1, settings), chance)
    play.state.players = players
    held = {card for player in players for card in player.hand + player.played}
    play.state.deck = [card for card in play.box.cards if card not in held]
    for name, value in {"round": 2, "start": 0, **state}.items():
        setattr(play.state, name, value)
    return play


def stocks(player):
    return {name: getattr(player, name) for name in STOCKS}


def changes(play, flow, *answers, seat=0):
    """What a rule changed of one player's numbers."""
    player = play.state.players[seat]
    before = stocks(player)
    run(flow, *answers)
    return {name: now - before[name] for name, now in stocks(player).items() if now != before[name]}


def act(play, action, *answers):
    return changes(play, actions.take(play, 0, action), *answers)


def whole_phase(play, phase):
    play.state.phase, play.state.turn = phase, 0
    while play.state.phase == phase:
        yield from rounds.step(play)


def phase(play, name, *answers):
    return changes(play, whole_phase(play, name), *answers)


def with_event(event, *players, **state):
    play = table(*players, **state)
    play.state.events[play.state.round - 1] = event
    return play


def tax_phase(play):
    play.state.events[play.state.round] = "drought"
    return phase(play, "announce")
