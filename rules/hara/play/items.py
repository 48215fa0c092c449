"""Using Items and giving them away."""

from rules.core.decision import Flow, subject
from rules.hara.box import ids
from rules.hara.play import effects, gains, inventory, losses, report
from rules.hara.play.asking import ask, pick_player
from rules.hara.play.inventory import discard, hand_over, held
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Play, Player, State

GIVING_RANGE = 1


def use(play: Play, player: Player, item: str) -> Flow[None]:
    """Spends a charge and resolves the Item. One without charges works once a turn."""
    card, each = play.box.items[item], held(player, item)
    place = ids.place("item", item)
    play.move(player.seat, "use", "uses {}", card, source=card.name, places=(place,))
    if each is None or not each.charges:
        play.state.turn.spend("item", item)
    else:
        each.charges -= 1
        if not each.charges and not card.bound:
            discard(play, player, item)
    yield from effects.perform(play, player, place, card.effects, card.name)


def neighbours(state: State, player: Player) -> list[Player]:
    near = state.geography.within(player.space, GIVING_RANGE)
    return [other for other in state.players if other.space in near and other is not player]


def gifts(state: State, player: Player) -> list[str]:
    options = [ids.option("item", each.item) for each in player.items]
    if player.dreamstones:
        options.append(ids.option("item", "dreamstone"))
    if scenario_of(state).tokens_are_items:
        options += ids.each("token", sorted(set(player.tokens)))
    return options


def give(play: Play, player: Player) -> Flow[None]:
    state = play.state
    gift = yield from ask(play, player.seat, "gift", gifts(state, player))
    taker = yield from pick_player(play, player.seat, "give-to", neighbours(state, player), (gift,))
    verb, name = ids.read_option(gift)
    doubtful = taker.side != player.side or (name in play.box.items and play.box.items[name].bound)
    if doubtful and (yield from ask(play, taker.seat, "accept-gift", ("yes", "no"), (gift, player.seat))) == "no":
        play.move(taker.seat, "refusal", "refuses a gift from {}", play.names[player.seat])
        state.turn.spend("give")
        return
    play.move(player.seat, "give", "makes a gift to {}", play.names[taker.seat], places=report.at(taker.space))
    if verb == "token":
        player.tokens.remove(int(name))
        taker.tokens.append(int(name))
        play.deed(taker.seat, "token", "takes a token worth {}", name)
        scenario_of(state).token_gained(play, taker)
    elif name == "dreamstone":
        yield from losses.lose(play, player, name, 1, "Gift")
        yield from gains.gain(play, taker, name, 1, "Gift")
    else:
        yield from hand_over(play, player, taker, name, "Gift")


def throw_away(play: Play, player: Player) -> Flow[None]:
    item = subject((yield from ask(play, player.seat, "discard", ids.each("item", inventory.loose(play, player)))))
    play.state.item_discards.append(inventory.remove(player, item).item)
    play.move(player.seat, report.DISCARD, "discards {}", play.box.items[item], places=(ids.place("item", item),))
