"""What is fixed when a game is dealt."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic

import msgspec

from rules.core.components import Components, Folder, load_box
from rules.core.errors import SetupError
from rules.core.players import Player, plain_word, read_players
from rules.core.position import B, S
from rules.core.ruleset import Ruleset
from rules.core.settings import EDITION, read_settings

MAX_HEAD_START = 200
encode = msgspec.msgpack.Encoder().encode


class Setup(Generic[S, B]):
    def __init__(
        self,
        rules: Ruleset[S, B],
        players: Iterable[str | Player],
        settings: Mapping[str, str] | None = None,
        components: Components | None = None,
        carried: Sequence[str] = (),
        head_starts: Mapping[int, int] | None = None,
    ) -> None:
        self.rules = rules
        self.players = read_players(players)
        """The one part that may change: a seat can be renamed, or pass between a human and a bot."""
        self.names = tuple(player.name for player in self.players)
        self.settings = rules.settled(read_settings(rules.title, rules.all_settings, settings or {}))
        self.edition = int(self.settings.get(EDITION, 1))
        rules.check_seats(len(self.players), self.settings)
        self.everyone = (*self.names, *rules.automatic_rivals(len(self.names), self.settings))
        """The seats' names, and then those of the rivals that the rules play."""
        self.components = dict(components or {})
        self.box = rules.box_in_play(load_box(rules, self.components, self.edition), len(self.names), self.settings)
        self.carried = tuple(sorted(carried))
        """What earlier games had earned when this one began."""
        self.head_starts = {seat: points for seat, points in (head_starts or {}).items() if points}
        """Points that weaker players begin with, by seat."""
        if self.head_starts and not rules.keeps_vp:
            raise SetupError(f"{rules.title} is not won on points, so it has no head start.")
        if not all(0 <= seat < len(self.names) and 0 < n <= MAX_HEAD_START for seat, n in self.head_starts.items()):
            raise SetupError(f"A head start is 1 to {MAX_HEAD_START} points, for a seat at the table.")
        self.decode = msgspec.msgpack.Decoder(rules.state_type).decode

    def rename(self, seat: int, name: str) -> None:
        renamed = [Player(name, each.bot) if at == seat else each for at, each in enumerate(self.players)]
        self.players[:] = read_players(renamed)
        self.names = tuple(player.name for player in self.players)
        self.everyone = (*self.names, *self.everyone[len(self.names) :])


def with_edition(rules: Ruleset[S, B], settings: Mapping[str, str], folder: Folder | None) -> dict[str, str]:
    """The settings with a folder's own edition, unless they name one. With neither, a game has the newest."""
    if folder is None or len(rules.editions) == 1 or EDITION in map(plain_word, settings):
        return dict(settings)
    return {**settings, EDITION: str(folder.edition)}
