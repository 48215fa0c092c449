"""Tapestry cards played from the hand on another's move: the Trap and its kin."""

from collections.abc import Collection
from typing import Literal, TypeAlias

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.terms import LAST_SPACE, Question
from rules.tapestry.play import costs, gains, notes, report, seats, tapestries, territory
from rules.tapestry.play.asking import choose, choose_card
from rules.tapestry.play.automa import decision_cards
from rules.tapestry.play.benefits import one_of, resolve
from rules.tapestry.play.powers import has_perk
from rules.tapestry.state import Play, Position

Outcome: TypeAlias = Literal["unopposed", "repelled", "yielded"]
_WHEN_ATTACKED: tuple[Question, ...] = ("defend", "surrender")


def _could_be_held(position: Position, kinds: Collection[str]) -> bool:
    """Whether such a card is out of sight somewhere, which everyone can tell."""
    state, cards = position.state, position.box.tapestry_cards
    piles = [state.tapestry.pile, *(pile for player in state.players for pile in (player.hand, player.unseen))]
    piles += [pile for player in state.players for pile in (player.submerged, player.foretold)]
    piles += [player.private.pile for player in state.players if player.private]
    return any(cards[card].reaction in kinds for pile in piles for card in pile)


def _react(play: Play, seat: int, question: Question, source: str, kinds: Collection[str], against: int) -> Flow[str]:
    """Asks whoever might hold such a card, so that the question gives nothing away."""
    player, cards = play.state.players[seat], play.box.tapestry_cards
    if player.playing_on and not (question in _WHEN_ATTACKED and has_perk(play, seat, "late-reactions")):
        return ""
    if not player.in_play or not player.hand or not _could_be_held(play, kinds):
        return ""

    def playable() -> list[str]:
        return [card for card in player.hand if cards[card].reaction in kinds]

    if card := (yield from choose_card(play, seat, question, source, "react", playable, str(against), may=True)):
        costs.discard_card(play, seat, card, ids.make("card", card), "answers with {}")
    return card


def _turn_up_reserve(play: Play, seat: int, kinds: Collection[str]) -> str:
    """The Automa discards its reserve at random until a card takes effect."""
    automa = play.state.players[seat]
    while automa.hand and not automa.finished:
        play.reveal("turn up the Automa's reserve")
        card = play.chance.pick(automa.hand)
        costs.discard_card(play, seat, card, ids.make("card", card), "turns up {}")
        if play.box.tapestry_cards[card].reaction in kinds:
            return card
    return ""


def _reward(play: Play, seat: int, card: str) -> Flow[bool]:
    return resolve(play, seat, play.box.tapestry_cards[card].reward, ids.make("card", card))


def defend(play: Play, defender: int, attacker: int, at: str) -> Flow[Outcome]:
    state, holder = play.state, play.state.players[defender]
    refuges = [near for near in territory.layout(play).around[at] if near in holder.territories]
    possible = {
        "trap": not has_perk(play, attacker, "no-traps"),
        "charm": True,
        "ambush": holder.reach("military") > state.players[attacker].reach("military"),
        "retreat": bool(refuges) and state.items[at][0].kind == "outpost",
    }
    kinds = [kind for kind, allowed in possible.items() if allowed]
    if holder.role == "automa":
        card = _turn_up_reserve(play, defender, kinds) if possible["trap"] else ""
    else:
        card = yield from _react(play, defender, "defend", ids.make("hex", at), kinds, attacker)
    if not card:
        return "unopposed"
    kind = play.box.tapestry_cards[card].reaction
    if kind == "trap" and (yield from _counter(play, attacker, defender, at)):
        return "yielded"
    if kind == "retreat":
        if holder.role == "automa":
            refuges = [decision_cards.first_hex(play, refuges)]
        refuge = subject((yield from choose(defender, "retreat", ids.make("card", card), ids.each("hex", refuges))))
        report.on_map(play, defender, "retreat", "retreats to {}", refuge)
        state.items[refuge].append(state.items[at].pop())
        territory.update_control(state, at)
    if kind == "charm":
        yield from one_of(play, defender, play.box.tapestry_cards[card].charms, ids.make("card", card))
    yield from _reward(play, defender, card)
    return "yielded" if kind == "retreat" else "repelled"


def _counter(play: Play, attacker: int, defender: int, at: str) -> Flow[bool]:
    card = yield from _react(play, attacker, "counter", ids.make("hex", at), ("counter", "counter-and-steal"), defender)
    if not card:
        return False
    yield from _reward(play, attacker, card)
    hand = play.state.players[defender].hand
    if hand and play.box.tapestry_cards[card].reaction == "counter-and-steal":
        play.reveal("steal a tapestry card")
        source = ids.make("card", card)
        stolen = gains.lose_card(play, defender, play.chance.below(len(hand)), source)
        yield from tapestries.receive(play, attacker, stolen, source)
    return True


def surrender(play: Play, defender: int, at: str) -> Flow[bool]:
    if card := (yield from _react(play, defender, "surrender", ids.make("hex", at), ("surrender",), defender)):
        yield from _reward(play, defender, card)
    return bool(card)


def offer_to_follow(play: Play, leader: int, track: str) -> Flow[None]:
    """A neighbour of whoever ends a track may advance on it once the turn is over."""
    for seat in seats.neighbours(play.state, leader):
        if card := (yield from _react(play, seat, "follow", ids.track_space(track, LAST_SPACE), ("follow",), leader)):
            play.state.notes.append(notes.put_off(seat, f"advance {track}", ids.make("card", card)))
            yield from _reward(play, seat, card)
