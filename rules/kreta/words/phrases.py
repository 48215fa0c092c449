"""The words that several parts of Kreta's text share."""

from collections import Counter
from collections.abc import Sequence

from rules.core.english import counted
from rules.kreta.box.types import Box
from rules.kreta.state import Player, PlayerView


def character_text(box: Box, card: str) -> str:
    figures = box.figures
    return {
        "admiral": "Place a ship in any harbour with a free berth, or sail any of your ships to other harbours. Two of "
        "your own never share one.",
        "commander": "Place a villager in any province that is neither full nor closed, or move your villagers up to "
        f"{counted(figures.villager_steps, 'step')} in all.",
        "abbot": "Place your abbot in any province that is not full; once it is out, move it up to "
        f"{counted(figures.abbot_steps, 'step')}. Its province is closed to rivals whose own abbot is elsewhere.",
        "farmer": "Harvest one tile. It needs an unbroken chain of your villagers, from a province where you have a "
        "ship to the tile's own. Your first tile of a crop scores 1, your second 2, and so on.",
        "architect": "Build a fort on any empty fort space, or a village in a province that is neither full nor "
        "closed. Each of your villages needs one more harvested tile. Neither ever moves.",
        "king": "Repeat the action of one of your own cards on the table.",
        "castellan": "Score the provinces of the first fort card. Everyone takes back their cards. Then turn up the "
        "next fort card, and keep or swap it.",
    }[card]


def character_gist(box: Box, card: str) -> str:
    """Why one would play it, in few enough words to leave room for the log."""
    return {
        "admiral": "A ship adds 1 influence, and starts a harvest chain.",
        "commander": "A villager adds 1 influence, and links a harvest chain.",
        "abbot": "1 influence. Rivals can add no villagers or villages there.",
        "farmer": "A tile scores at once, and allows one more village.",
        "architect": f"A village adds {box.figures.village_influence} influence, a fort 1 wherever it touches.",
        "king": "One more use of a card that you have played.",
        "castellan": "After the scoring, everyone takes back their cards.",
    }[card]


def by_player(view: PlayerView, amounts: Sequence[int], sign: str = "") -> str:
    """Those who have any, most first."""
    seats = sorted((seat for seat, amount in enumerate(amounts) if amount), key=lambda seat: -amounts[seat])
    return ", ".join(f"{view.names[seat]} {sign}{amounts[seat]}" for seat in seats)


def pieces(counts: dict[str, int]) -> str:
    return ", ".join(what if count == 1 else counted(count, what) for what, count in counts.items() if count)


def supply(box: Box, player: Player) -> dict[str, int]:
    figures = box.figures
    return {
        "villager": figures.villagers - len(player.villagers),
        "village": figures.villages - len(player.villages),
        "abbot": int(player.abbot is None),
        "ship": figures.ships - len(player.ships),
        "fort": figures.forts - len(player.forts),
    }


def stock(box: Box, player: Player) -> str:
    return ", ".join(counted(count, what) for what, count in supply(box, player).items() if count) or "empty"


def figures_in(player: Player, province: str) -> dict[str, int]:
    return {
        "abbot": int(player.abbot == province),
        "village": player.villages.count(province),
        "villager": player.villagers.count(province),
    }


def tiles(box: Box, player: Player) -> list[str]:
    held = Counter(player.harvested)
    return [f"{held[name]} {crop}" for name, crop in box.crops.items() if held[name]]


def scoring_rule(seats: int) -> str:
    if seats == 2:
        return "Most influence takes the points. A tie pays both in full."
    ties = "A tie pays each in full, and a tie for first leaves no second place."
    return f"Most influence takes the points, and second place half. {ties}"


def turn_of_card(row: Sequence[str], when: int) -> str:
    """The word for a face-up fort card's place in the row."""
    if when == len(row) - 1:
        return "Final"
    return "Then" if when else "Next"
