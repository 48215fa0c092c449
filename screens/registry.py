"""Each game's board, imported only when it is wanted."""

from pkgutil import resolve_name
from typing import Any

from screens.widgets.board import Board

BOARDS = {
    "khora": "screens.khora.board:KhoraBoard",
    "kreta": "screens.kreta.board:KretaBoard",
    "tapestry": "screens.tapestry.board:TapestryBoard",
    "hara": "screens.hara.board:HaraBoard",
}


def board_for(game: str) -> Board[Any, Any]:
    board: Board[Any, Any] = resolve_name(BOARDS[game])()
    return board
