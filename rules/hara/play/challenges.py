"""Challenges: a die, and Spirit paid to help it."""

from rules.core.decision import Flow
from rules.hara.box import ids
from rules.hara.box.geography import TILE_OF
from rules.hara.box.terms import Order
from rules.hara.play import decks, gains, losses, report, stocks
from rules.hara.play.asking import ask
from rules.hara.state import Play, Player


def challenge(play: Play, player: Player, rating: int, cause: str, order: Order = "roll-first") -> Flow[bool]:
    """Takes a challenge, and says whether the die and the Spirit paid reach the rating."""
    die = _roll(play, rating) if order == "roll-first" else 0
    paid = 0 if die >= rating else (yield from _commit_spirit(play, player, rating, die))
    yield from losses.lose(play, player, "spirit", paid, cause)
    die = die or _roll(play, rating)
    passed = die + paid >= rating
    if play.logging:
        spirit = f" + {paid} Spirit" if paid else ""
        text = f"{'passes' if passed else 'fails'} a challenge of {rating} with a {die}{spirit}"
        play.deed(player.seat, report.CHALLENGE, text, source=cause, facts=(rating, die, paid))
    if passed and player.quests:
        yield from gains.record_feat(play, player, "challenge", TILE_OF[player.space])
    return passed


def _roll(play: Play, rating: int) -> int:
    play.coming = f"roll for a challenge of {rating}"
    return decks.roll_number(play)


def _commit_spirit(play: Play, player: Player, rating: int, die: int) -> Flow[int]:
    """Asks how much Spirit to pay. With no `die` rolled yet, any amount that could matter is offered."""
    needed = rating - (die or 1)
    while True:
        if die:
            amounts = [needed, 0] if needed <= player.spirit else [0]
        else:
            amounts = list(range(min(needed, player.spirit), -1, -1))
        options = ids.each("spirit", amounts) + stocks.dreamstone_options(play, player)
        option = yield from ask(play, player.seat, "challenge", options, (rating, die))
        verb, name = ids.read_option(option)
        if verb == "spirit":
            return int(name)
        yield from losses.use_dreamstone(play, player, name)
