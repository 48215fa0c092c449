"""Arguments that several commands share."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from rules import new_game
from rules.core.errors import GameError, quoted
from rules.core.players import LEVELS, Player, person, plain_word, with_bots
from rules.core.settings import read_settings
from rules.registry import GAMES, AnyGame, AnyRules, ruleset
from saves import progress


def _whole_settings(pairs: list[str] | None) -> list[str] | None:
    """Runs before Typer complains of the extra arguments that spaces around an = make."""
    SetUp([], [], None, pairs or [], None).settings()
    return pairs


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
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="A setting; may be repeated.", callback=_whole_settings),
]
ComponentsDir = Annotated[Path | None, typer.Option("--components", metavar="DIR", help="Your own component files.")]
HeadStarts = Annotated[
    list[str] | None, typer.Option("--head-start", metavar="NAME=POINTS", help="Points that a player begins with.")
]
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
    head_starts: Sequence[str] = ()

    @property
    def given(self) -> bool:
        return (
            bool(self.names or self.levels or self.pairs or self.components or self.head_starts)
            or self.seed is not None
        )

    def settings(self) -> dict[str, str]:
        settings: dict[str, str] = {}
        for pair in self.pairs:
            key, equals, value = map(plain_word, pair.partition("="))
            if not equals or not key or not value:
                raise UsageError(f"--set takes KEY=VALUE, with no spaces around the =, not {quoted(pair)}.")
            if settings.setdefault(key, value) != value:
                raise UsageError(f"The setting {quoted(key)} is given twice, with different values.")
        return settings

    def deal(self, game: str, *, earned: bool = True) -> AnyGame:
        rules = ruleset(game)
        settings, players = self.settings(), with_bots(self.names, self.levels)
        read = read_settings(rules.title, rules.all_settings, settings)
        rules.check_seats(len(players), read)
        _refuse_idle_settings(rules, len(players), read)
        carried = progress.carried(rules.id) if earned and rules.draws_on_campaign(read) else ()
        return new_game(
            game,
            players,
            self.seed,
            settings,
            components=self.components,
            carried=carried,
            head_starts=self._head_starts(players),
        )

    def _head_starts(self, players: Sequence[Player]) -> dict[int, int]:
        seats, found = {person(player.name): seat for seat, player in enumerate(players)}, {}
        for pair in self.head_starts:
            name, _, points = pair.rpartition("=")
            if not re.fullmatch(r"\+?[0-9]{1,4}", points.strip()) or person(name) not in seats:
                raise UsageError(
                    f"--head-start takes a player's name and some points, as in Ada=10, not {quoted(pair)}."
                )
            found[seats[person(name)]] = int(points)
        return found


def _refuse_idle_settings(rules: AnyRules, seats: int, settings: Mapping[str, str]) -> None:
    for setting in rules.all_settings:
        unasked = rules.settled({**settings, setting.key: next(iter(setting.values))})[setting.key]
        changed = settings[setting.key] not in (unasked, next(iter(setting.values)))
        if changed and (why := rules.wording.why_idle(setting, seats, settings)):
            raise UsageError(f"--set {setting.key}={settings[setting.key]} would change nothing here: {why}.")
