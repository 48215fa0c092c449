"""The games, each imported only when it is wanted."""

from importlib import import_module
from typing import Any, NamedTuple, TypeAlias

from rules.core.errors import SetupError, did_you_mean, quoted
from rules.core.game import Game
from rules.core.players import plain_word
from rules.core.ruleset import Ruleset

AnyGame: TypeAlias = Game[Any, Any]
AnyRules: TypeAlias = Ruleset[Any, Any]


class Listing(NamedTuple):
    title: str
    blurb: str
    campaign: str = ""
    """What the menu says of its campaign, if it has one."""


GAMES = {
    "khora": Listing("Khôra", "2-4 players. Lead a Greek city by dice and politics."),
    "kreta": Listing("Kreta", "2-4 players. Outnumber your rivals all over Crete."),
    "tapestry": Listing(
        "Tapestry",
        "1-5 players. Grow a civilization from fire to space.",
        campaign="Tapestry's solo scenarios: the Fate of Atlantis, and the Kaiju.",
    ),
    "hara": Listing(
        "Champions of Hara",
        "1-6 players. Fight across six shifting Worlds.",
        campaign="Hara's story, champion by champion, with its rewards.",
    ),
}


def ruleset(name: str) -> AnyRules:
    if (game := plain_word(name)) not in GAMES:
        raise SetupError(f"There is no game {quoted(name)}. {did_you_mean(game, GAMES)}")
    rules: AnyRules = import_module(f"rules.{game}.ruleset").RULES
    return rules
