"""What is fixed when a game is dealt."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Generic

import msgspec

from rules.core.components import Components, load_box
from rules.core.players import Player, read_players
from rules.core.position import B, S
from rules.core.ruleset import Ruleset
from rules.core.settings import read_settings


class Setup(Generic[S, B]):
    def __init__(
        self,
        rules: Ruleset[S, B],
        players: Iterable[str | Player],
        settings: Mapping[str, str] | None = None,
        components: Components | None = None,
        carried: Sequence[str] = (),
    ) -> None:
        self.rules = rules
        self.players = read_players(players)
        """The one part that may change: a seat can pass between a human and a bot."""
        self.names = tuple(player.name for player in self.players)
        self.settings = read_settings(rules.title, rules.settings, settings or {})
        rules.check_seats(len(self.players), self.settings)
        self.components = dict(components or {})
        self.box = load_box(rules, self.components)
        self.carried = tuple(sorted(carried))
        """What earlier games had earned when this one began."""
        self.decode = msgspec.msgpack.Decoder(rules.state_type).decode
