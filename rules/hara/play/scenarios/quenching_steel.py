"""Scenario 1."""

from collections.abc import Iterable

from rules.core.decision import Flow, subject
from rules.hara.box import ids
from rules.hara.box.named import AYAKO, CALL_OF_THE_VOID, ERES, FLU, FORGELING, GUBRIOUS
from rules.hara.box.terms import DOJO
from rules.hara.play import corrupted, decks, defeat, figures, gains, inventory, movement, report
from rules.hara.play.asking import ask, pick_figure
from rules.hara.play.pieces import companions, find, is_home_and_full, playing_as, spare_ids
from rules.hara.play.scenario import Contest, Gauge, RollLine, add_doom
from rules.hara.play.scenarios.common import energy_gauge, one_against_all, start_on
from rules.hara.state import Body, Figure, Play, Player, Position, Source

BLOWS = 3


def _call(play: Play, space: str) -> None:
    state = play.state
    if space in state.cards:
        state.removed.append(decks.lift(state, space))
    state.removed.remove(CALL_OF_THE_VOID)
    decks.lay(play, CALL_OF_THE_VOID, space)


def _stir(play: Play) -> Flow[None]:
    state, ayako = play.state, playing_as(play.state, AYAKO)
    if foe := find(state, GUBRIOUS) or find(state, ERES):
        yield from corrupted.activate(play, foe.kind)
    else:
        movers: list[Body] = [ayako, *companions(state, ayako)]
        mover = yield from pick_figure(play, ayako.seat, "mover", movers)
        yield from movement.move(play, ayako.seat, mover, 1)


def _armour(play: Play) -> Flow[None]:
    state, ayako = play.state, playing_as(play.state, AYAKO)
    forgelings = [each.id for each in companions(state, ayako)] + spare_ids(play, FORGELING)
    if bare := [ids.option("figure", each) for each in forgelings if each not in state.armour]:
        option = yield from ask(play, ayako.seat, "armour", [*bare, "skip"])
        if option != "skip":
            state.armour.append(subject(option))
            play.deed(ayako.seat, "armour", "armors a Forgeling")


def _rally(play: Play) -> Flow[None]:
    yield from gains.divide(play, play.state.team(1), "health", 3)
    yield from gains.divide(play, play.state.team(1), "gold", 2)


class QuenchingSteel(Contest):
    title = "Quenching Steel"
    form = "one against all"
    seats = range(3, 7)
    hero, needs_hero, reward = AYAKO, True, "river-of-fire"
    foes = (GUBRIOUS, ERES)
    doom_counts = "Flu to Dojo"
    side_names = ("Ayako's side", "Defenders")
    resilience_gold = 3
    victors_take_swords = False
    story = "Denied her way home once too often, Ayako joins Eres in a plot to break the Sacred Well."
    goal = "Ayako: carry the sword Flu to the Dojo three times. The rest: all stand on the Dojo with every track full."
    loss = "The other side wins first. After Day 6 it is a draw."
    rules = (
        "Ayako starts on a random space, with 1 Gold for each opponent. Eres is her teammate.",
        "Gubrious fights everyone, and has one Resilience token. Any token removed pays 3 Gold.",
        "Call of the Void appears where Gubrious falls, or where Flu's holder is defeated, and replaces any card "
        "there. Whoever triggers it takes Flu.",
        "On the Dojo with Flu, Ayako scores 1 and is defeated, but keeps her energy. She and Call of the Void "
        "reappear on random spaces.",
    )
    event_texts = {CALL_OF_THE_VOID: "take the sword Flu"}
    rolls = (
        RollLine(1, 2, "Gubrious acts again; without him, Eres; without both, Ayako or a Forgeling may move 1", _stir),
        RollLine(3, 4, "Ayako may armor a Forgeling against its next hit", _armour),
        RollLine(5, 6, "The Defenders share out 3 Health and 2 Gold", _rally),
    )

    def form_sides(self, play: Play) -> Flow[None]:
        one_against_all(play, self.hero)
        yield from ()

    def begin(self, play: Play) -> Flow[None]:
        state, ayako = play.state, playing_as(play.state, self.hero)
        state.removed.append(decks.search(play, "dusk", [CALL_OF_THE_VOID]) or CALL_OF_THE_VOID)
        figures.arrive(play, GUBRIOUS, resilience=1)
        figures.arrive(play, ERES, side=ayako.side)
        start_on(play, ayako, decks.random_space(play))
        yield from gains.gain(play, ayako, "gold", len(state.team(1)), report.SET_UP)

    def flaw(self, position: Position) -> str:
        state = position.state
        holders = [find(state, GUBRIOUS), inventory.holder_of(state, FLU)]
        sound = (
            sum(map(bool, holders)) == (CALL_OF_THE_VOID in state.removed) and CALL_OF_THE_VOID not in state.discards
        )
        return "" if sound or state.phase == "setup" else "Flu and Call of the Void do not match."

    def victory(self, position: Position, side: int) -> str:
        state = position.state
        if side == 0:
            return "Ayako struck the Sacred Well three times." if state.doom >= BLOWS else ""
        home = all(is_home_and_full(position, each) for each in state.players if each.side == 1)
        return "Every Defender stood on the Dojo with every track full." if home else ""

    def gauges(self, position: Position) -> Iterable[Gauge]:
        state = position.state
        return Gauge(self.doom_counts, state.doom, BLOWS), energy_gauge(position, state.team(1), "Defenders")

    def figure_defeated(self, play: Play, figure: Figure, source: Source) -> None:
        if figure.kind == GUBRIOUS:
            _call(play, figure.space)
            report.turning_point(play, "call", "Gubrious falls, and leaves Flu to whoever answers Call of the Void")

    def player_defeated(self, play: Play, player: Player, source: Source) -> None:
        if inventory.held(player, FLU):
            inventory.remove(player, FLU)
            _call(play, player.space)

    def instead_of_event(self, play: Play, player: Player, card: str) -> Flow[None] | None:
        if card != CALL_OF_THE_VOID:
            return None
        play.state.discards.remove(CALL_OF_THE_VOID)
        play.state.removed.append(CALL_OF_THE_VOID)
        return inventory.receive(play, player, FLU, play.box.events[card].name)

    def item_gained(self, play: Play, player: Player, item: str) -> Flow[None]:
        return self.landed(play, player)

    def landed(self, play: Play, body: Body) -> Flow[None]:
        if isinstance(body, Player) and body.side == 0 and body.space == DOJO and inventory.held(body, FLU):
            inventory.remove(body, FLU)
            play.deed(body.seat, "well", "strikes the Sacred Well with Flu", places=report.at(DOJO))
            add_doom(play)
            report.turning_point(play, "well", f"The Sacred Well has taken {play.state.doom} of {BLOWS} blows")
            yield from defeat.defeat_player(play, body, None, spared=True)
            _call(play, decks.random_space(play))
