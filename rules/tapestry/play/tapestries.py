"""Gaining, playing and copying tapestry cards."""

from __future__ import annotations

from collections.abc import Iterable

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids, variants
from rules.tapestry.box.terms import FACE_DOWN, LAST_INCOME, Verb
from rules.tapestry.box.types import Box
from rules.tapestry.box.vocabulary import Icon
from rules.tapestry.play import charms, costs, decks, gains, powers, report
from rules.tapestry.play.asking import choose, choose_card
from rules.tapestry.play.benefits import Rule
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.powers import fire, rival_scripts, scripts
from rules.tapestry.state import Held, Play, Player, Position

LAY_FACE_DOWN = "lay the top tapestry card face down"
_NOTHING_LASTING = "nothing-lasting"
"""The mark of a when-played copy, which is never kept in the state."""


def _draw(play: Play, seat: int, icon: Icon, source: str) -> Flow[bool]:
    return draw(play, seat, source)


def draw(play: Play, seat: int, source: str) -> Flow[bool]:
    """Gives a seat a tapestry card. True if a new card is now the last in the hand."""
    hand = play.state.players[seat].hand
    before = len(hand)
    for script in rival_scripts(play, seat, Hooks.replace_rival_draw):
        if (yield from script.replace_rival_draw(seat)):
            break
    else:
        if card := (yield from decks.draw_for(play, seat, play.state.cards_of(seat), "card", source)):
            yield from receive(play, seat, card, source)
    return len(hand) > before


def draw_one_of(play: Play, seat: int, count: int, source: str) -> Flow[None]:
    """Draws so many, keeps one and discards the rest."""
    for card in (
        yield from decks.draw_and_keep(play, seat, play.state.cards_of(seat), "card", source, count, discard=True)
    ):
        yield from receive(play, seat, card, source)


def receive(play: Play, seat: int, card: str, source: str) -> Flow[None]:
    gains.gain_card(play, seat, card, source)
    if (automa := play.state.automa) and automa.charmed and (play.state.phase, play.state.active) == ("play", seat):
        yield from _swap(play, seat, automa.charmed.shown, source)
    triggers = fire(play, seat, "gain-tapestry")
    for script in scripts(play, seat, Hooks.gained_card):
        if (yield from script.gained_card()):
            break
    yield from triggers


def _swap(play: Play, seat: int, face_up: list[str], source: str) -> Flow[None]:
    """The card just gained may be exchanged for one of the Automa's."""
    if card := subject((yield from choose(seat, "swap", source, ids.each("card", face_up), may=True))):
        costs.discard_card(play, seat, play.state.players[seat].hand[-1], source)
        face_up.remove(card)
        gains.gain_card(play, seat, card, source)


def has_era_card(position: Position, seat: int) -> bool:
    """Whether there is a card to play over. Fantasies & Futures keeps era 4 open in the last income turn."""
    player = position.state.players[seat]
    is_open = 0 < player.era < LAST_INCOME + variants.has_fantasies(position.settings)
    return is_open and bool(player.mat[player.era_space - 1])


def _can_overplay(play: Play, seat: int, icon: Icon) -> bool:
    return has_era_card(play, seat) and bool(play.state.players[seat].hand)


def _overplay(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    if _can_overplay(play, seat, icon):
        yield from play_from_hand(play, seat, source)


def play_from_hand(play: Play, seat: int, source: str, *, may: bool = False) -> Flow[None]:
    player = play.state.players[seat]
    if card := (yield from choose_card(play, seat, "tapestry", source, "play", lambda: player.hand, may=may)):
        yield from play_held(play, seat, player.hand.index(card), source)


def play_held(play: Play, seat: int, at: int, source: str) -> Flow[None]:
    """Plays the card at an index of the hand."""
    play.reveal_own(seat, "play a tapestry card")
    report.use(play, seat, "tapestry", source)
    card = play.state.players[seat].hand.pop(at)
    for script in rival_scripts(play, seat, Hooks.rival_shows_card):
        if (yield from script.rival_shows_card(seat, card)):
            return
    yield from play_card(play, seat, card)


def cover(player: Player, card: str) -> None:
    covered = [held for held in player.powers if held.era == player.era_space]
    for held in covered:
        powers.discard_pieces(player, held)
    player.powers = [held for held in player.powers if held.era != player.era_space]
    player.mat[player.era_space - 1].append(card)


def play_face_down(play: Play, seat: int) -> Flow[None]:
    player = play.state.players[seat]
    if card := decks.draw(play, play.state.tapestry, coming=LAY_FACE_DOWN):
        player.unseen.append(card)
        due = charms.due(play.box, player, FACE_DOWN)
        cover(player, FACE_DOWN)
        play.deed(seat, "play", "lays the top tapestry card face down", places=(ids.make("player", seat),))
        yield from charms.pay(play, seat, due)


def play_card(play: Play, seat: int, card: str) -> Flow[None]:
    player = play.state.players[seat]
    due, stack = charms.due(play.box, player, card), player.mat[player.era_space - 1]
    cover(player, card)
    report.deed(play, seat, "play", "plays {}", ids.make("card", card))

    def take_effect() -> Flow[None]:
        if stack[-1] == card or not play.box.tapestry_cards[card].lasts:  # A charm may have led to its being covered.
            yield from powers.take_effect(play, seat, Held(ids.make("card", card), player.era_space))

    yield from charms.pay(play, seat, due, card, take_effect) if due else take_effect()


def can_copy(box: Box, card: str, by: Held) -> bool:
    """Any copier reaches a when-played card. Only a card reaches one for the era, and nothing a continuous one."""
    printed = box.tapestry_cards[card]
    if printed.lasts:
        return printed.lasts == "era" and ids.kind(by.power) == "card" and _NOTHING_LASTING not in by.marks
    return not printed.script or printed.script != box.powers[by.power].script


def copyable(position: Position, owners: Iterable[int], by: Held) -> dict[str, str]:
    """The cards showing on these seats' mats that a power could copy, each under the mark that tells it apart."""
    return {
        ids.copied(stack[-1], owner, era, stack.count(stack[-1])): stack[-1]
        for owner in owners
        for era, stack in enumerate(position.state.players[owner].mat, 1)
        if stack and stack[-1] != FACE_DOWN and can_copy(position.box, stack[-1], by)
    }


def copy(play: Play, seat: int, card: str, by: Held, *, lasting: bool = True) -> Flow[None]:
    """Every copy of a tapestry card. Unless `lasting`, it cannot lead on to a copy of a card for the era."""
    if can_copy(play.box, card, by):
        report.deed(play, seat, "copy", "copies {}", ids.make("card", card))
        held = Held(ids.make("card", card), by.era, [] if lasting else [_NOTHING_LASTING])
        yield from powers.take_effect(play, seat, held)


def end_era(box: Box, player: Player) -> None:
    ended = [held for held in player.powers if box.powers[held.power].lasts == "era"]
    player.lapsed += [held for held in ended if held.pieces]
    player.powers = [held for held in player.powers if box.powers[held.power].lasts != "era"]


VERBS: dict[Verb, Rule] = {
    "tapestry": Rule(_draw, useful=lambda play, seat, icon: decks.has_cards(play.state.cards_of(seat))),
    "overplay": Rule(_overplay, useful=_can_overplay),
}
