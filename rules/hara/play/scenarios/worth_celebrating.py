"""Scenario 2."""

from collections.abc import Iterable

from rules.core.decision import Flow
from rules.hara.box import ids
from rules.hara.box.named import AYAKO, ERES
from rules.hara.box.terms import WORLDS
from rules.hara.play import (
    actions,
    activations,
    challenges,
    decks,
    figures,
    gains,
    inventory,
    movement,
    quests,
    report,
)
from rules.hara.play.asking import ask
from rules.hara.play.pieces import carrier_of
from rules.hara.play.scenario import Gauge, RollLine, Scenario, add_doom
from rules.hara.play.scenarios.common import acts_again
from rules.hara.state import Body, Play, Player, Position, State

GOONFOLK = "oppenheim-3"
DELIVERY = 6


def _struggle(play: Play) -> Flow[None]:
    for player in play.state.in_order():
        if eres := carrier_of(play.state, player):
            yield from activations.granted_activation(play, player)
            if actions.can_expose(play, player, eres):
                yield from actions.expose(play, player, eres)
            if carrier_of(play.state, player):
                yield from inventory.discard_one(play, player, report.ROLL, or_dreamstone=True)


def _cheer(play: Play) -> Flow[None]:
    for player in play.state.in_order():
        yield from movement.move(play, player.seat, player, 1)
        yield from gains.gain(play, player, "gold", 1, report.ROLL)


def _peek(play: Play) -> Flow[None]:
    state = play.state
    for world in WORLDS:
        for card in play.draw(state.decks[world], 1, "look at the next World's top card"):
            state.turn.playing, space = ids.place("card", card), decks.lowest_free(state, world)
            options = ["spawn", "top", "bottom"] if space else ["top", "bottom"]
            option = yield from ask(play, state.order[0], "peek", options, (card, space or ""))
            if option == "spawn" and space:
                decks.lay(play, card, space)
            else:
                state.decks[world].insert(0 if option == "top" else len(state.decks[world]), card)
                play.deed(None, "peek", "{} goes to the {} of its deck", play.box.cards[card], option)
    state.turn.playing = ""


class WorthCelebrating(Scenario):
    title = "Worth Celebrating"
    seats = range(2, 7)
    hero, reward = AYAKO, "unbreakable-bonds"
    foes = (ERES,)
    last_round = 10
    defeats_bring_doom = True
    story = "It is midwinter on Ayako's home world, and she means the Goonfolk to have presents. Eres objects."
    goal = "Deliver two Items for each player to Oppenheim 3."
    loss = "Doom reaches the number of players."
    dooms = "Each champion's defeat adds 1, and so does each player whom Eres drops."
    triumph = "The Goonfolk have all their presents."
    rules = (
        "Each player gets two Quests. The first Dawn spawns two cards in each World.",
        "Eres appears on the first player to gain an Item.",
        "To deliver, stand on Oppenheim 3 and pass a pay-first challenge of 6. Failure ends your Adventure phase. "
        "Dreamstones are not presents.",
    )
    rolls = (
        RollLine(1, 1, "A carried player gets one Activation, and discards an Item if still carried", _struggle),
        RollLine(2, 3, "Eres acts again", acts_again(ERES)),
        RollLine(4, 5, "Everyone may move 1, and gains 1 Gold", _cheer),
        RollLine(6, 6, "Look at each World's top card: spawn it, leave it or bury it", _peek),
    )

    def begin(self, play: Play) -> Flow[None]:
        for player in play.state.in_order() * 2:
            if play.state.quest_deck:
                play.reveal("deal Quests")
                quests.deal(play, player, play.state.quest_deck[0])
        yield from ()

    def open_round(self, play: Play) -> Flow[None]:
        yield from super().open_round(play)
        if play.state.round == 1:
            decks.spawn_worlds(play, 2)

    def doom_limit(self, state: State) -> int:
        return len(state.players)

    def is_won(self, position: Position) -> bool:
        return position.state.tally >= 2 * len(position.state.players)

    def gauges(self, position: Position) -> Iterable[Gauge]:
        yield Gauge("Presents", position.state.tally, 2 * len(position.state.players))

    def item_gained(self, play: Play, player: Player, item: str) -> Flow[None]:
        if not play.state.rolling:
            figures.arrive(play, ERES, player.space)
        yield from ()

    def dropped(self, play: Play, body: Body) -> None:
        add_doom(play)

    def actions(self, position: Position, player: Player) -> list[str]:
        return ["deliver"] if player.space == GOONFOLK and inventory.loose(position, player) else []

    def act(self, play: Play, player: Player, option: str) -> Flow[None]:
        play.move(player.seat, "deliver", "tries to deliver a present", places=report.at(GOONFOLK))
        if (yield from challenges.challenge(play, player, DELIVERY, "Delivery", "pay-first")):
            yield from inventory.discard_one(play, player, "Delivery")
            play.state.tally += 1
            play.deed(
                player.seat, "present", "delivers present number {}", play.state.tally, places=(ids.place("goal"),)
            )
            if play.state.tally == 1:
                report.turning_point(play, "present", "The first present is delivered")
        else:
            play.state.turn.over = True
