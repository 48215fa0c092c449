from rules.core.game import Game, encode
from tests.table import Table


def game_at(world, humans=1):
    """A game that resumes from a test's position."""
    game = Table("tapestry", len(world.play.names), dict(world.play.settings)).deal(humans=humans)
    world.state.turn_kind = ""
    return Game(game.setup, game.checkpoint._replace(state=encode(world.state)), recording=True)


def play(game, *options):
    for option in options:
        game.choose(option)
    return game
