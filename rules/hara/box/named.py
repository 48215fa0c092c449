"""The components that the rules and scenarios call by id. A box must have those in `NEEDED`."""

from rules.hara.box.terms import WORLDS, Role

DASH, DAWNSPEAR, EMOTOS_THEORY = "dash", "dawnspear", "emotos-theory"
AYAKO, GHUUS, ICARUS, THEL, SOFF = "ayako", "ghuus", "icarus", "thel", "soff"
AME, ENOKI, ERES, GUBRIOUS, OPHION, WITCH_KING = "ame", "enoki", "eres", "gubrious", "ophion", "witch-king"
CHOMP, HUNT_THE_WORTHY, RAMPAGE = "chomp", "hunt-the-worthy", "rampage"
CALL_OF_THE_VOID = "call-of-the-void"
FLU = "flu"
MONSTER_RANCHER = "monster-rancher"
DARK_RIFT, FORGELING, GLOBLIN, STATION = "dark-rift", "forgeling", "globlin", "station"
DECOY, SPORE, TRAP = "decoy", "spore", "trap"

ROLES: dict[str, Role] = {
    FORGELING: "companion",
    GLOBLIN: "minion",
    SOFF: "rival",
    DARK_RIFT: "dark-rift",
    STATION: "station",
    SPORE: "token",
    TRAP: "token",
    DECOY: "token",
}
NEEDED: dict[str, tuple[str, ...]] = {
    "abilities": (DASH, DAWNSPEAR, EMOTOS_THEORY),
    "champions": (SOFF, AYAKO, GHUUS, ICARUS, THEL),
    "corrupted": (GUBRIOUS, ERES, WITCH_KING, ENOKI, OPHION, AME),
    "events": (CALL_OF_THE_VOID,),
    "items": (FLU,),
    "pieces": tuple(ROLES),
    "quests": (MONSTER_RANCHER,),
    "worlds": WORLDS,
}
"""By file."""
