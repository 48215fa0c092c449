"""Carrying out the vocabulary's effects."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, assert_never, cast

from rules.core.decision import Flow, subject
from rules.core.english import counted
from rules.khora.box import vocabulary as words
from rules.khora.box.names import read_token, token
from rules.khora.box.terms import COLOURS, TRACKS, Colour, Track, Trigger
from rules.khora.play.city import amount_of, holds, in_force
from rules.khora.play.gains import change_token, decide, gain, lose, rise
from rules.khora.state import Play

Grant = Callable[[Play, int, Any], Flow[None]]
GRANTS: dict[type, Grant] = {}
"""The effects that grant an action or a purchase. Those have effects in turn, so `rounds` fills this from `grants`."""


def fire(play: Play, seat: int, trigger: Trigger, *, sparing: object = None) -> Flow[None]:
    """Resolves everything of the player's that waits for this moment."""
    player = play.state.players[seat]
    for power in in_force(play.box, player).waiting.get(trigger, ()):
        if power is not sparing:
            yield from resolve(play, seat, power.on[trigger], power.name or play.box.cities[player.city].name)


def resolve(play: Play, seat: int, effects: Iterable[words.Effect], source: str) -> Flow[None]:
    player = play.state.players[seat]
    for effect in effects:
        play.count_effect()
        match effect:
            case words.Gain():
                gain(play, seat, effect.what, amount_of(player, effect), source)
            case words.Lose():
                lose(play, seat, effect.what, effect.amount, source)
            case words.If():
                if holds(play, player, effect.test):
                    yield from resolve(play, seat, effect.then, source)
            case words.FreeLevel():
                for _ in range(effect.times):
                    rise(play, seat, effect.track)
            case words.AnyLevels():
                yield from _any_levels(play, seat, effect.count)
            case words.Draw():
                _draw(play, seat, effect.count)
            case words.Discard():
                yield from _discard(play, seat, effect.count)
            case words.TakeBack():
                yield from _take_back(play, seat, source)
            case words.Minor():
                answer = yield from decide(play, seat, "minor", lambda: [f"minor:{colour}" for colour in COLOURS])
                change_token(play, seat, cast(Colour, subject(answer)), "minor", 1, source)
            case words.GiveToken():
                if (yield from _give_token(play, seat, source)):
                    yield from resolve(play, seat, effect.then, source)
            case words.BuyLevel() | words.TakeAction() | words.AnyAction():
                yield from GRANTS[type(effect)](play, seat, effect)
            case words.Choose():
                yield from _choose(play, seat, effect.options, source)
            case _:
                assert_never(effect)


def _any_levels(play: Play, seat: int, count: int) -> Flow[None]:
    player = play.state.players[seat]
    tracks = [track for track in TRACKS if play.box.next_level(track, getattr(player, track))]
    for left in range(min(count, len(tracks)), 0, -1):
        answer = yield from decide(play, seat, "free-level", lambda: [f"level:{each}" for each in tracks], (left,))
        track = cast(Track, subject(answer))
        tracks.remove(track)
        rise(play, seat, track)


def _draw(play: Play, seat: int, count: int) -> None:
    drawn = play.draw(play.state.deck, count, "draw cards")
    play.state.players[seat].hand += drawn
    play.deed(seat, "draw", "draws {}", counted(len(drawn), "card"))
    for card in drawn:
        play.show_drawn(seat, play.box.cards[card], f"card:{card}")


def _discard(play: Play, seat: int, count: int) -> Flow[None]:
    hand = play.state.players[seat].hand
    for left in range(min(count, len(hand)), 0, -1):
        card = hand[0]
        if len(hand) > left:
            answer = yield from decide(
                play, seat, "discard", lambda: [f"discard:{c}" for c in hand], (left,), secret=True
            )
            card = subject(answer)
        hand.remove(card)
        play.state.deck.append(card)
        play.deed(seat, "discard", "discards a card")
        play.detail(seat, "discard", "puts {} under the deck", play.box.cards[card], only=(seat,))


def _take_back(play: Play, seat: int, source: str) -> Flow[None]:
    player = play.state.players[seat]
    own = [card for card in player.played if play.box.cards[card].name == source][-1:]  # Two may share a name.
    if others := [f"return:{card}" for card in player.played if card not in own]:
        card = subject((yield from decide(play, seat, "take-back", lambda: others)))
        player.played.remove(card)
        player.hand.append(card)
        play.deed(seat, "take-back", "takes {} back into hand", play.box.cards[card], source=source)


def _give_token(play: Play, seat: int, source: str) -> Flow[bool]:
    player = play.state.players[seat]
    piles = {"minor": player.minors, "major": player.majors}
    held = [f"give:{token(colour, size)}" for size, pile in piles.items() for colour in COLOURS if pile[colour]]
    if not held:
        return False
    colour, size = read_token(subject((yield from decide(play, seat, "give-token", lambda: held))))
    change_token(play, seat, colour, size, -1, source)
    return True


def _choose(play: Play, seat: int, gains: Sequence[words.Gain], source: str) -> Flow[None]:
    player = play.state.players[seat]
    rewards = {f"gain:{amount_of(player, each)}-{each.what}": each for each in gains}
    reward = rewards[(yield from decide(play, seat, "reward", lambda: list(rewards), (source,)))]
    gain(play, seat, reward.what, amount_of(player, reward), source)
