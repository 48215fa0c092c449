"""Set-up and the card draft."""

from rules.core.chance import Chance
from rules.core.decision import Flow, subject
from rules.core.english import counted
from rules.khora.box.terms import COLOURS
from rules.khora.box.types import Box
from rules.khora.play import effects
from rules.khora.state import Play, Player, State


def set_up(box: Box, seats: int, chance: Chance) -> State:
    deck, size = chance.shuffle(list(box.cards)), box.figures.draft
    players = []
    for city in chance.shuffle(list(box.cities))[:seats]:
        player = Player(city, dict.fromkeys(COLOURS, 0), dict.fromkeys(COLOURS, 0), offered=deck[:size])
        del deck[:size]
        for what, count in box.figures.start.items():
            setattr(player, what, min(count, box.limits.get(what, count)))
        player.scored = {"Start": player.vp} if player.vp else {}
        players.append(player)
    shuffled = chance.shuffle(box.random_events[:])
    events = [box.fixed_events.get(number) or shuffled.pop() for number in range(1, box.figures.rounds + 1)]
    return State(players, deck, events, list(box.spaces), start=chance.below(seats))


def found_cities(play: Play) -> Flow[None]:
    state, choosing = play.state, play.settings["cities"] == "choose"
    play.heading("Set-up")
    seats = state.order() if choosing else range(len(state.players))
    for place, seat in enumerate(seats):
        player = state.players[seat]
        if choosing:
            taken = [state.players[earlier].city for earlier in seats[:place]]
            free = [f"city:{name}" for name in play.box.cities if name not in taken]
            player.city = subject((yield from play.ask(seat, "city", free)))
        city = play.box.cities[player.city]
        play.move(seat, "city", "leads {}", city.name)
        play.change(seat, "vp", player.scored.get("Start", 0), "Start")
        yield from effects.resolve(play, seat, city.developments[0].now + city.developments[0].afterwards, city.name)


def deal_hands(play: Play) -> None:
    """The quick start: everyone keeps the packet that they would have drafted from."""
    for seat, player in enumerate(play.state.players):
        play.move(seat, "deal", "is dealt {}", counted(len(player.offered), "card"))
        player.hand, player.offered = player.hand + player.offered, []


def pick(play: Play, seat: int) -> Flow[None]:
    player = play.state.players[seat]
    answer = yield from play.ask_in_secret(seat, "draft", lambda: [f"keep:{c}" for c in player.offered], always=False)
    player.offered.remove(subject(answer))
    player.hand.append(subject(answer))
    play.move(seat, "draft", "drafts {}", play.box.cards[subject(answer)], only=(seat,))


def pass_left(play: Play) -> None:
    play.reveal("the packets are passed on")
    players = play.state.players
    packets = [player.offered for player in players]
    for seat, player in enumerate(players):
        player.offered = packets[seat - 1]
