"""A game that has come to each question of Fantasies & Futures."""

from rules.tapestry.state import Item, Reserved
from tests.rules.tapestry.fantasy import Fantasy, dealt, play_to
from tests.rules.tapestry.games import game_at, play

HAND = ["ghost-ship", "muses", "hive-mind", "secret-societies"]
RESERVE = [
    Reserved("microbial-magic", "building:farm"),
    Reserved("quest-culture", "tile:t05"),
    Reserved("ghost-towns", "reminder"),
    Reserved("generation-ships", "space:vp"),
    Reserved("zombie-army", "outpost"),
]


def charmed(civilization="", *marks, city="mountain", **fields):
    """In era 2, with a card there whose right charm is waiting."""
    world = Fantasy(3, "all").capital(city).stock("coin=3 food=2 worker=1").at("E2 S3 T5").at("E4 S1", 1)
    world.ada.mat[1] = ["wizards-guild"]
    if civilization:
        world.power(civilization, *marks)
    return world.have(**{"hand": HAND[:], "tiles": ["t05", "t09"], **fields})


def income(world, kind, *wanted):
    return play_to(play(game_at(world), "income"), kind, *wanted)


def playing(card, kind):
    return income(charmed(hand=[card, "trap", "gremlins"]), kind, f"play:{card}", f"card:{card}")


def floating():
    world = charmed("celestials")
    world.state.items[world.ada.home] = [Item(0), Item(0, "floating")]
    return world


def against(civilization, kind):
    return play_to(dealt(fantasies="yes", automa_civilization="choose"), kind, f"automa:{civilization}", "income")


def two_rolls():
    world = charmed("psionics")
    return play_to(play(game_at(world.stock("coin=8 culture=8")), "advance:military:1"), "which-roll")


QUESTIONS = {
    "tapestry": lambda: income(charmed(), "tapestry"),
    "charm": lambda: playing("secret-societies", "charm"),
    "release": lambda: income(charmed(era=4, reserve=RESERVE[:]), "release"),
    "keep": lambda: income(charmed("merfolk", submerged=["trap"]), "keep"),
    "token": lambda: playing("dream-monitors", "token"),
    "weefolk": lambda: income(charmed("weefolk"), "token"),
    "which-roll": two_rolls,
    "wish": lambda: income(charmed("genies"), "wish"),
    "council": lambda: playing("high-council", "council"),
    "late-turn": lambda: game_at(charmed("merfolk", era=5, playing_on=True)),
    "join": lambda: playing("doppelgangers", "power"),
    "rearrange": lambda: income(charmed("artificers"), "power"),
    "pack": lambda: income(charmed("artificers", era=4), "power"),
    "ring": lambda: income(charmed("faefolk", "cell:ring:3"), "power"),
    "float": lambda: income(floating(), "power"),
    "automa-civilization": lambda: against("erratics", "automa-civilization"),
    "gift": lambda: against("time-travelers", "gift"),
    "swap": lambda: against("charmers", "swap"),
}
