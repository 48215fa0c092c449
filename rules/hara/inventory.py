"""Items: drawing, using, giving and discarding them."""

from rules.core.decision import Flow, subject
from rules.hara import effects, gains
from rules.hara.state import Held, Play, Player, Position, State

GIVING_RANGE = 1


def held(player: Player, item: str | None) -> Held | None:
    for each in player.items:
        if each.item == item:
            return each
    return None


def holder_of(state: State, item: str | None) -> Player | None:
    return next((player for player in state.players if held(player, item)), None)


def loose(position: Position, player: Player) -> list[str]:
    """The Items that can be discarded."""
    return [each.item for each in player.items if not position.box.items[each.item].bound]


def remove(player: Player, item: str) -> Held:
    return player.items.pop([each.item for each in player.items].index(item))


def receive(play: Play, player: Player, item: str, charges: int | None = None) -> Flow[None]:
    card = play.box.items[item]
    player.items.append(Held(item, card.charges if charges is None else charges))
    play.log(player.seat, "gains {}", card)
    yield from play.state.script.item_gained(play, player, item)


def hand_over(play: Play, giver: Player, taker: Player, item: str) -> Flow[None]:
    yield from receive(play, taker, item, remove(giver, item).charges)


def draw_item(play: Play, player: Player) -> Flow[None]:
    state = play.state
    if not state.item_deck:
        state.item_deck, state.item_discards = play.chance.shuffle(state.item_discards), []
    for item in play.draw(state.item_deck):
        yield from receive(play, player, item)


def discard(play: Play, player: Player, item: str) -> None:
    play.state.item_discards.append(remove(player, item).item)
    play.log(player.seat, "discards {}", play.box.items[item])


def discard_one(play: Play, player: Player, *, or_dreamstone: bool = False) -> Flow[None]:
    options = ["item:dreamstone"] * (or_dreamstone and player.dreamstones > 0)
    if options := options + [f"item:{item}" for item in loose(play, player)]:
        item = subject((yield from play.ask(player.seat, "discard", options)))
        if item == "dreamstone":
            yield from gains.lose(play, player, item, 1, "discards")
        else:
            discard(play, player, item)


def use(play: Play, player: Player, item: str) -> Flow[None]:
    """An Item without charges works once a turn."""
    card, each = play.box.items[item], held(player, item)
    play.log(player.seat, "uses {}", card)
    if each is None or not each.charges:
        play.state.turn.spent.append(f"item:{item}")
    else:
        each.charges -= 1
        if not each.charges and not card.bound:
            discard(play, player, item)
    yield from effects.perform(play, player, f"item:{item}", card.effects)


def use_dreamstone(play: Play, player: Player, what: str) -> Flow[None]:
    yield from gains.lose(play, player, "dreamstone", 1, "discards")
    yield from gains.gain(play, player, what, play.box.figures.dreamstone)


def neighbours(state: State, player: Player) -> list[Player]:
    near = state.geography.within(player.space, GIVING_RANGE)
    return [other for other in state.players if other.space in near and other is not player]


def gifts(state: State, player: Player) -> list[str]:
    options = [f"item:{each.item}" for each in player.items] + ["item:dreamstone"] * (player.dreamstones > 0)
    if state.script.tokens_are_items:
        options += [f"token:{value}" for value in sorted(set(player.tokens))]
    return options


def give(play: Play, player: Player) -> Flow[None]:
    state = play.state
    gift = yield from play.ask(player.seat, "gift", gifts(state, player))
    taker = yield from gains.pick_player(play, player.seat, "give-to", neighbours(state, player), (gift,))
    verb, _, name = gift.partition(":")
    doubtful = taker.side != player.side or (name in play.box.items and play.box.items[name].bound)
    if doubtful and (yield from play.ask(taker.seat, "accept-gift", ("yes", "no"), (gift, player.seat))) == "no":
        play.log(taker.seat, "refuses a gift from {}", play.names[player.seat])
        state.turn.spent.append("give")
        return
    play.log(player.seat, "makes a gift to {}", play.names[taker.seat])
    if verb == "token":
        player.tokens.remove(int(name))
        taker.tokens.append(int(name))
        play.log(taker.seat, "gains a token worth {}", name)
    elif name == "dreamstone":
        player.dreamstones -= 1
        yield from gains.gain(play, taker, name, 1)
    else:
        yield from hand_over(play, player, taker, name)
