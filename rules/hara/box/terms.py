"""The game's fixed words."""

from typing import Literal, TypeAlias, get_args

World: TypeAlias = Literal["arechi", "oakenmoor", "lunaridge", "oppenheim", "baiyu", "drear"]
Deck: TypeAlias = Literal[World, "dusk"]
Tile: TypeAlias = Literal[World, "dojo"]
Colour: TypeAlias = Literal["red", "blue", "green"]
Symbol: TypeAlias = Literal["red", "purple", "teal", "orange", "brown", "green"]
Keyword: TypeAlias = Literal["armored", "aggressive", "dangerous"]
Order: TypeAlias = Literal["roll-first", "pay-first"]
Phase: TypeAlias = Literal["muster", "setup", "spawn", "turn", "corrupted", "over"]
Role: TypeAlias = Literal["corrupted", "companion", "minion", "rival", "station", "dark-rift", "token"]
Trigger: TypeAlias = Literal["turn-start", "hurt", "monster-defeated", "rift-closed", "defeated"]
Test: TypeAlias = Literal["tidal", "life", "death", "still", "grimslinger", "companion", "wounded", "dusk", "rift"]
Tally: TypeAlias = Literal["companion", "life", "death", "heat", "card"]
"""What an effect can grow with."""
Feat: TypeAlias = Literal["defeat", "boss", "close", "trigger", "challenge", "visit", "level"]
Once: TypeAlias = Literal["power", "item", "give", "seal", "expose", "riposte", "ambush", "dropped", "direct", "pin"]
"""What can happen only once a turn."""
PassiveName: TypeAlias = Literal[
    "talons", "glob-lord", "thick-hide", "spore-trail", "shed-skin", "vengeance", "unmaking"
]

WORLDS: tuple[World, ...] = get_args(World)
DECKS: tuple[Deck, ...] = get_args(Deck)
COLOURS: tuple[Colour, ...] = get_args(Colour)
SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)
STOCKS = ("health", "spirit", *COLOURS, "gold", "dreamstone", "item", "activation", "might", "shield", "tidal")
"""What any champion can gain. Each champion's own resources are added to these."""
DOJO = "dojo"
VOID = -1
"""The side of whatever fights every player."""
MAX_SEATS = 6
LAST_ROUND = 12
