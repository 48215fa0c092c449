"""Positions set out by hand."""

from rules import new_game
from rules.core.game import Checkpoint, Game, encode
from rules.kreta.state import Player

NAMES = ("Red", "Blue", "Green", "Yellow")
RED, BLUE, GREEN, YELLOW = range(4)


def table(*pieces, seats=None, row=(), pile=(), tiles=None, gone=(), turn=0, private=(), scored=0):
    """A game about to take a turn. Each of `pieces` is one seat's fields; `row` and `pile` give their first cards."""
    seats = seats or max(2, len(pieces))
    dealt = new_game("kreta", NAMES[:seats], 1, {"private-cards": "yes" if private else "no"})
    state = dealt.setup.decode(dealt.checkpoint.state)
    state.players = [Player(**fields) for fields in (*pieces, *[{}] * (seats - len(pieces)))]
    for player, card in zip(state.players, private, strict=False):
        player.private = [str(card)]
    row, pile, named = [*map(str, row)], [*map(str, pile)], {*map(str, (*row, *pile, *private))}
    rest = [card for card in dealt.setup.box.forts if card not in named]
    state.scored = [rest.pop() for _ in range(scored)]
    state.row = row + [rest.pop() for _ in range(11 - scored - len(row))]
    state.pile = pile + rest
    state.tiles = {name: crop for name, crop in (state.tiles | (tiles or {})).items() if name not in gone}
    state.turn = turn
    return Game(dealt.setup, Checkpoint(0, 1, encode(state)), recording=True, fresh=True)


def play(game, *options):
    for option in options:
        game.choose(option)
    return game


def options(game, *before):
    """What is offered after these choices, which are made on a copy."""
    return set(play(game.copy(), *before).decision.options)


def sites(game, verb, *before):
    return {option.partition(":")[2] for option in options(game, *before) if option.startswith(f"{verb}:")}


def scores(game):
    return [player.score for player in game.state.players]


def outcomes(game, card):
    """Every state of the acting player that a card can end the turn in."""
    seat, turn, found = game.decision.seat, game.state.turn, []

    def follow(copy):
        if copy.state.turn > turn:
            found.append(copy.state.players[seat])
            return
        for option in copy.decision.options:
            follow(play(copy.copy(), option))

    follow(play(game.copy(), card))
    return found
