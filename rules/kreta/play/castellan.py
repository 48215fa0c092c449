"""The castellan: a scoring, the return of all cards, and the next fort card."""

from rules.core.decision import Flow, subject
from rules.kreta.box.ids import KEEP, PRIVATE, SWAP, Verb
from rules.kreta.box.types import FACE_UP
from rules.kreta.play.scoring import score_province
from rules.kreta.state import Play, has_private_cards

NEWEST = FACE_UP - 1
"""Where in the row a card is turned up."""


def castellan(play: Play, seat: int) -> Flow[None]:
    state = play.state
    card = state.row[0]
    play.heading("Scoring {} of {}: fort card {}", len(state.scored) + 1, play.box.figures.scorings, card)
    for province in play.box.forts[card]:
        score_province(play, province)
    state.scored.append(state.row.pop(0))
    for player in state.players:
        player.played.clear()
    if len(state.row) >= FACE_UP:
        yield from _turn_up(play, seat)


def _turn_up(play: Play, seat: int) -> Flow[None]:
    state, private = play.state, has_private_cards(play)
    card = state.row[NEWEST]
    play.reveal()
    if private:
        option = yield from play.ask_in_secret(seat, "new-card", lambda: (KEEP, SWAP, PRIVATE))
    else:
        option = yield from play.ask(seat, "new-card", (KEEP, SWAP))
    if option == KEEP:
        play.log(seat, "turns up fort card {} and keeps it", card)
        if private:
            yield from _choose_private_card(play, seat)
        return
    state.rejected.append(card)
    if option == SWAP:
        state.row[NEWEST] = play.draw(state.pile)[0]
        play.log(seat, "turns up fort card {} and swaps it for {}", card, state.row[NEWEST])
    else:
        state.row[NEWEST] = state.players[seat].private.pop()
        play.log(seat, "turns up fort card {} and replaces it with their private card, {}", card, state.row[NEWEST])
        _draw_private_card(play, seat)


def _draw_private_card(play: Play, seat: int) -> None:
    held = play.state.players[seat].private
    held += play.draw(play.state.pile)
    play.log(seat, "draws fort card {}", held[-1], only=(seat,))


def _choose_private_card(play: Play, seat: int) -> Flow[None]:
    player = play.state.players[seat]
    _draw_private_card(play, seat)
    option = yield from play.ask_in_secret(seat, "private-card", lambda: Verb.HOLD.each(player.private))
    player.private.remove(subject(option))
    player.returned += player.private
    player.private = [subject(option)]
    play.log(seat, "puts fort card {} under the pile", player.returned[-1], only=(seat,))
