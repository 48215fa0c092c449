"""What is true between any two turns."""

from collections import Counter

from rules.core.errors import require
from rules.kreta.box.ids import CASTELLAN
from rules.kreta.box.types import FACE_UP
from rules.kreta.play.sites import berths, figures_on_board
from rules.kreta.state import Player, Position, has_private_cards


def check(position: Position) -> None:
    state = position.state
    require(len(state.players) == len(position.names), "the number of colours is not the number of players.")
    require(state.counting is None, "a scoring is half done.")
    for player, name in zip(state.players, position.names, strict=True):
        _check_player(position, player, name)
    _check_board(position)
    _check_fort_cards(position)


def _check_player(position: Position, player: Player, name: str) -> None:
    figures = position.box.figures
    for pieces in ("villagers", "villages", "ships", "forts"):
        owned = getattr(figures, pieces)
        require(len(getattr(player, pieces)) <= owned, f"{name} has more than {owned} {pieces}.")
    require(len(player.villages) <= len(player.harvested), f"{name} has more villages than harvested tiles.")
    require(len(set(player.ships)) == len(player.ships), f"{name} has two ships in one harbour.")
    require(len(set(player.played)) == len(player.played), f"{name} has played a card twice.")
    require(CASTELLAN not in player.played, f"{name}'s castellan has not been taken back.")
    require(sum(player.scored.values()) == player.score, f"{name}'s score is not the sum of its sources.")
    require(len(player.private) == has_private_cards(position), f"{name} has the wrong number of private cards.")


def _check_board(position: Position) -> None:
    state, box = position.state, position.box
    for name, count in Counter(figures_on_board(state)).items():
        require(count <= box.figures.figure_limit, f"{box.provinces[name]} holds too many figures.")
    for name, count in Counter(ship for player in state.players for ship in player.ships).items():
        require(box.provinces[name].harbour, f"{box.provinces[name]} has a ship but no harbour.")
        require(count <= berths(position), f"the harbour of {box.provinces[name]} holds too many ships.")
    forts = [fort for player in state.players for fort in player.forts]
    require(len(set(forts)) == len(forts), "two forts stand on one space.")
    for name, crop in state.tiles.items():
        require(box.crops[crop].terrain == box.provinces[name].terrain, f"{box.provinces[name]} has the wrong tile.")
    tiles = [*state.tiles.values(), *(crop for player in state.players for crop in player.harvested)]
    require(len(tiles) == len(box.provinces), "there is not one tile for each province.")
    for crop, count in Counter(tiles).items():
        require(count <= box.crops[crop].tiles, f"there are too many {box.crops[crop]} tiles.")


def _check_fort_cards(position: Position) -> None:
    state, box = position.state, position.box
    held = [card for player in state.players for card in player.private + player.returned]
    cards = state.row + state.pile + state.scored + state.rejected + held
    require(sorted(cards) == sorted(box.forts), "a fort card is missing, or is in two places.")
    require(len(state.row) + len(state.scored) == box.figures.scorings, "the row of fort cards is the wrong length.")
    require(len(state.pile) >= len(state.row) - FACE_UP, "the pile has too few fort cards left.")
