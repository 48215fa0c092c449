"""The castellan: a scoring, the return of all cards, and the next fort card."""

from rules.core.decision import Flow, subject
from rules.kreta.box import names
from rules.kreta.box.ids import KEEP, PRIVATE, SWAP, Place, Verb
from rules.kreta.box.types import FACE_UP
from rules.kreta.play.scoring import score_card
from rules.kreta.state import Play, has_private_cards

NEWEST = FACE_UP - 1
"""Where in the row a card is turned up."""


def castellan(play: Play, seat: int) -> Flow[None]:
    state = play.state
    score_card(play, state.row[0])
    state.scored.append(state.row.pop(0))
    for player in state.players:
        player.played.clear()
    if len(state.row) >= FACE_UP:
        yield from _turn_up(play, seat)


def _turn_up(play: Play, seat: int) -> Flow[None]:
    state, private = play.state, has_private_cards(play)
    play.reveal("turn up the next fort card")
    card = state.row[NEWEST]
    if private:
        option = yield from play.ask_in_secret(seat, "new-card", lambda: (KEEP, SWAP, PRIVATE))
    else:
        option = yield from play.ask(seat, "new-card", (KEEP, SWAP))
    if option == KEEP:
        _report_new_card(play, seat, "and keeps it", card)
        if private:
            yield from _choose_private_card(play, seat)
        return
    state.rejected.append(card)
    if option == SWAP:
        state.row[NEWEST] = play.draw(state.pile, coming="draw its replacement")[0]
        _report_new_card(play, seat, "and swaps it for {}", card)
    else:
        state.row[NEWEST] = state.players[seat].private.pop()
        _report_new_card(play, seat, "and replaces it with their private card {}", card)
        drawn = _draw_private_card(play, seat)
        play.show_drawn(seat, f"fort card {drawn}", Place.CARD.of(drawn))


def _report_new_card(play: Play, seat: int, outcome: str, turned_up: str) -> None:
    if play.logging:
        card = play.state.row[NEWEST]
        said = (
            f"turns up fort card {turned_up} {outcome.format(card)}: {names.provinces(play.box, play.box.forts[card])}"
        )
        play.move(seat, "new-card", said, places=(Place.CARD.of(card),))


def _draw_private_card(play: Play, seat: int) -> str:
    held = play.state.players[seat].private
    held += play.draw(play.state.pile, coming="draw a private fort card")
    return held[-1]


def _choose_private_card(play: Play, seat: int) -> Flow[None]:
    player = play.state.players[seat]
    play.detail(seat, "draw", "draws fort card {}", _draw_private_card(play, seat), only=(seat,))
    option = yield from play.ask_in_secret(seat, "private-card", lambda: Verb.HOLD.each(player.private))
    player.private.remove(subject(option))
    player.returned += player.private
    player.private = [subject(option)]
    play.detail(seat, "return", "puts fort card {} under the pile", player.returned[-1], only=(seat,))
