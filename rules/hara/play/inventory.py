"""The Items that a player holds: drawing, receiving and discarding them."""

from rules.core.decision import Flow, subject
from rules.core.events import DRAWN
from rules.hara.box import ids
from rules.hara.play import report
from rules.hara.play.asking import ask
from rules.hara.play.scenario import scenario_of
from rules.hara.state import HeldItem, Play, Player, Position, State


def held(player: Player, item: str | None) -> HeldItem | None:
    for each in player.items:
        if each.item == item:
            return each
    return None


def holder_of(state: State, item: str | None) -> Player | None:
    return next((player for player in state.players if held(player, item)), None)


def loose(position: Position, player: Player) -> list[str]:
    """The Items that can be discarded."""
    return [each.item for each in player.items if not position.box.items[each.item].bound]


def remove(player: Player, item: str) -> HeldItem:
    return player.items.pop([each.item for each in player.items].index(item))


def receive(
    play: Play, player: Player, item: str, cause: str = "", charges: int | None = None, *, drawn: bool = False
) -> Flow[None]:
    card = play.box.items[item]
    player.items.append(HeldItem(item, card.charges if charges is None else charges))
    kind, text = (DRAWN, "draws {}") if drawn else ("item", "takes {}")
    play.deed(player.seat, kind, text, card, source=cause, places=(ids.place("item", item),))
    yield from scenario_of(play.state).item_gained(play, player, item)


def hand_over(play: Play, giver: Player, taker: Player, item: str, cause: str) -> Flow[None]:
    yield from receive(play, taker, item, cause, remove(giver, item).charges)


def draw_item(play: Play, player: Player, cause: str) -> Flow[None]:
    state = play.state
    play.reveal("draw an Item")
    if not state.item_deck:
        state.item_deck, state.item_discards = play.chance.shuffle(state.item_discards), []
    for item in play.draw(state.item_deck):
        yield from receive(play, player, item, cause, drawn=True)


def discard(play: Play, player: Player, item: str) -> None:
    play.state.item_discards.append(remove(player, item).item)
    play.deed(player.seat, report.DISCARD, "discards {}", play.box.items[item], places=(ids.place("item", item),))


def discard_one(play: Play, player: Player, cause: str, *, or_dreamstone: bool = False) -> Flow[None]:
    stones = ["dreamstone"] if or_dreamstone and player.dreamstones else []
    if options := ids.each("item", stones + loose(play, player)):
        item = subject((yield from ask(play, player.seat, "discard", options)))
        if item == "dreamstone":
            player.dreamstones -= 1
            report.change(play, player, "dreamstone", -1, cause)
        else:
            discard(play, player, item)
