"""The one table of actions. It feeds the keys, the footer, the menu, the help and docs/playing.md."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias


class Action(NamedTuple):
    keys: tuple[str, ...]
    cap: str
    """The keys as a player would name them."""
    brief: str
    """Its word in the footer; empty keeps it out."""
    help: str
    """Empty for one that another's help covers."""
    in_menu: bool = False


class Handler(NamedTuple):
    run: Callable[[], object]
    brief: str | None = None
    """In place of the action's own."""


Handlers: TypeAlias = dict[Action, Handler]
"""What can be done now."""

UP = Action(("up",), "Arrows", "pick", "Move between the options")
DOWN, LEFT, RIGHT = (Action((key,), "Arrows", "", "") for key in ("down", "left", "right"))
CHOOSE = Action(
    ("enter",), "Enter", "take", "Take the option, close a card or lift a cover; alone, it finishes any game"
)
NEXT = Action(("space",), "Space", "", "The next option; on a map, the next best")
TURN = Action(("r",), "r", "turn", "Turn a piece before placing it, or pay in another way", in_menu=True)
BACK = Action(("escape", "backspace"), "Esc", "back", "Step back inside a move, or leave what you are looking at")
SECRETS = Action(("v",), "v", "my cards", "Look at your own hidden cards, even out of turn", in_menu=True)
UNDO = Action(("u",), "u", "undo", "Take back the last move, with the bots' replies", in_menu=True)
HINT = Action(("h",), "h", "hint", "Ask for a hint; a second press gives its reasons", in_menu=True)
TRY = Action(("f",), "f", "try it", "Try out your next turns on a scratch copy; nothing there counts", in_menu=True)
ALONE = Action(("x",), "x", "end guide", "In a guided game, send the guide away and play on", in_menu=True)
AGAIN = Action(("full_stop",), ".", "", "Watch again all that happened since your last move", in_menu=True)
ZOOM = Action(("z",), "z", "", "Open or close the sheet that says most about this decision", in_menu=True)
TAB = Action(("tab",), "Tab", "sheets", "The next sheet; each also has a letter, shown on its tab")
TAB_BACK = Action(("shift+tab",), "Shift+Tab", "", "")
INSPECT = Action(("i",), "i", "look", "Look at anything on the board, with the arrows", in_menu=True)
PLAYER = Action(("p",), "p", "", "Look at the next player's area", in_menu=True)
PAGE_DOWN = Action(("pagedown",), "PgDn, PgUp", "", 'Scroll a sheet marked "more"')
PAGE_UP = Action(("pageup",), "PgUp", "", "")
LOG = Action(("l",), "l", "", "The whole log; Enter there opens a move or a moment", in_menu=True)
RULES = Action(
    ("question_mark", "f1"), "?", "help", "The rules at this decision, and every card (also F1)", in_menu=True
)
MENU = Action(("m", "f10"), "m", "menu", "Every action, seats, options, saving elsewhere (also F10)")
QUIT = Action(("q",), "q", "", "Quit; the game has saved itself", in_menu=True)

FIRST = Action(("home",), "Home, End", "", "The first or the last move")
LAST = Action(("end",), "End", "", "")
GRAPH = Action(("g",), "g", "graph", "A graph of the scores", in_menu=True)
REVIEW = Action(("w",), "w", "review", "Review: three turning points, with what was better and why", in_menu=True)
BRANCH = Action(("b",), "b", "branch", "Play on from here in a new save", in_menu=True)

IN_PLAY = (
    *(UP, DOWN, LEFT, RIGHT, CHOOSE, NEXT, TURN, BACK, SECRETS, UNDO, HINT, ALONE, AGAIN),
    *(ZOOM, TAB, TAB_BACK, PLAYER, PAGE_DOWN, PAGE_UP, LOG, RULES, MENU, INSPECT, TRY, QUIT),
)
IN_REPLAY = (FIRST, LAST, GRAPH, REVIEW, BRANCH)
ALL = (*IN_PLAY[:-6], *IN_REPLAY, *IN_PLAY[-6:])
BY_KEY = {key: action for action in ALL for key in action.keys}


def key_table(actions: Iterable[Action]) -> str:
    """In Markdown."""
    rows = (f"| {action.cap} | {action.help} |\n" for action in actions if action.help)
    return "| Key | What it does |\n| --- | --- |\n" + "".join(rows)
