"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from rules import new_game
from rules.core.errors import GameError, quoted
from rules.core.players import LEVELS, plain_word, with_bots
from rules.registry import GAMES, AnyGame, ruleset
from saves import progress

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help=f"{', '.join(GAMES)}.", autocompletion=lambda: list(GAMES))
]
SaveArgument = Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")]
Players = Annotated[list[str] | None, typer.Option("--player", metavar="NAME", help="A human; repeat for each.")]
Bots = Annotated[
    list[str] | None,
    typer.Option(
        "--bot", metavar="LEVEL", help=f"{', '.join(LEVELS)}; repeat for each.", autocompletion=lambda: list(LEVELS)
    ),
]
Seed = Annotated[int | None, typer.Option("--seed", metavar="N", help="The same seed deals the same game.")]
Settings = Annotated[list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A setting; may be repeated.")]
ComponentsDir = Annotated[Path | None, typer.Option("--components", metavar="DIR", help="Your own component files.")]
Force = Annotated[bool, typer.Option("--force", help="Replace an existing file.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]


class UsageError(GameError):
    pass


class SetUp(NamedTuple):
    names: list[str]
    levels: list[str]
    seed: int | None
    pairs: list[str]
    components: Path | None

    @property
    def given(self) -> bool:
        return bool(self.names or self.levels or self.pairs or self.components) or self.seed is not None

    def settings(self) -> dict[str, str]:
        settings: dict[str, str] = {}
        for pair in self.pairs:
            key, equals, value = map(plain_word, pair.partition("="))
            if not equals:
                raise UsageError(f"--set takes KEY=VALUE, not {quoted(pair)}.")
            if settings.setdefault(key, value) != value:
                raise UsageError(f"The setting {quoted(key)} is given twice, with different values.")
        return settings

    def deal(self, game: str, *, earned: bool = True) -> AnyGame:
        rules = ruleset(game)
        carried = progress.carried(rules.id) if earned and rules.campaign else ()
        players = with_bots(self.names, self.levels)
        return new_game(game, players, self.seed, self.settings(), components=self.components, carried=carried)
