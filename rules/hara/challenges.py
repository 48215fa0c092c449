"""Challenges, and the Rifts, Dark Rifts and Events that bring them."""

from rules.core.decision import Flow, subject
from rules.hara import combat, decks, effects, gains, inventory, quests
from rules.hara.geography import TILE_OF
from rules.hara.pieces import take_off
from rules.hara.state import Figure, Play, Player
from rules.hara.terms import Order

DARK_RIFT_DAMAGE = 2


def challenge(play: Play, player: Player, rating: int, order: Order = "roll-first") -> Flow[bool]:
    """Passed if the die and the Spirit paid reach the rating."""
    die = decks.roll_number(play) if order == "roll-first" else 0
    paid = 0 if die >= rating else (yield from _commit_spirit(play, player, rating, die))
    player.spirit -= paid
    die = die or decks.roll_number(play)
    passed = die + paid >= rating
    if play.logging:
        spirit = f" + {paid} Spirit" if paid else ""
        play.log(player.seat, "{} a challenge of {} with a {}{}", "passes" if passed else "fails", rating, die, spirit)
    if passed and player.quests:
        yield from quests.record(play, player, "challenge", TILE_OF[player.space])
    return passed


def _commit_spirit(play: Play, player: Player, rating: int, die: int) -> Flow[int]:
    """With no `die` rolled yet, any amount that could matter may be committed."""
    needed = rating - (die or 1)
    while True:
        if die:
            amounts = [needed, 0] if needed <= player.spirit else [0]
        else:
            amounts = list(range(min(needed, player.spirit), -1, -1))
        options = [f"spirit:{amount}" for amount in amounts]
        if player.dreamstones and player.spirit < needed and gains.room_for(play, player, "spirit"):
            options.append("dreamstone:spirit")
        option = yield from play.ask(player.seat, "challenge", options, (rating, die))
        if option != "dreamstone:spirit":
            return int(subject(option))
        yield from inventory.use_dreamstone(play, player, "spirit")


def close_rift(play: Play, player: Player) -> Flow[None]:
    """A Rift closes whether or not its challenge is passed."""
    state, space = play.state, player.space
    card = state.cards[space]
    rift, state.turn.playing = play.box.rifts[card], f"card:{card}"
    play.log(player.seat, "closes a {}", rift)
    passed = yield from challenge(play, player, rift.rating)
    state.turn.playing = ""
    if state.cards.get(space) == card:
        state.discards.append(decks.lift(state, space))
    state.script.rift_closed(play, player, passed)
    yield from gains.gain(play, player, rift.colour, rift.passed if passed else rift.failed, from_rift=True)
    yield from effects.fire(play, player, "rift-closed")
    yield from quests.record(play, player, "close", TILE_OF[space])


def close_dark_rift(play: Play, player: Player, rift: Figure) -> Flow[None]:
    state = play.state
    state.turn.spent.append(f"seal:{rift.id}")
    play.log(player.seat, "tries to close a Dark Rift")
    if (yield from challenge(play, player, state.script.dark_rift_rating)):
        take_off(state, rift)
        play.log(None, "The Dark Rift closes")
        yield from effects.fire(play, player, "rift-closed")
        yield from state.script.dark_rift_closed(play, player)
    else:
        yield from combat.hit(play, rift, player, DARK_RIFT_DAMAGE)


def trigger_event(play: Play, player: Player) -> Flow[None]:
    state, space = play.state, player.space
    if space in state.face_down:
        play.reveal()
    card = decks.lift(state, space)
    event = play.box.events[card]
    state.discards.append(card)
    play.log(player.seat, "triggers {}", event)
    yield from state.script.resolve_event(play, player, card)
    yield from quests.record(play, player, "trigger", event.deck)
