"""Scenario 6."""

from collections.abc import Iterable

from rules.core.decision import Flow
from rules.hara.box.geography import SPACES
from rules.hara.box.named import DAWNSPEAR, GHUUS, SOFF
from rules.hara.box.terms import DOJO
from rules.hara.play import corrupted, endings, report, rival
from rules.hara.play.pieces import find, is_full, put
from rules.hara.play.scenario import Gauge, RollLine, Scenario
from rules.hara.play.scenarios.common import all_mix, all_move, energy_gauge
from rules.hara.state import Figure, Play, Player, Position, Source, State, Target


def _soff_acts(play: Play) -> Flow[None]:
    if soff := find(play.state, SOFF):
        yield from rival.activate(play, soff, play.state.players[0])
        yield from corrupted.scenario_roll(play)


class RiftGuardian(Scenario):
    title = "Rift Guardian"
    form = "solo"
    seats = (1,)
    hero, needs_hero = GHUUS, True
    last_round = 10
    defeats_bring_doom = True
    worlds_shift = False
    only_rifts_pay = True
    story = "To Ghuus the Rifts are holy; to Soff they are points on the way to a wish."
    goal = "Fill all three energy tracks, and then defeat Soff."
    loss = "Doom reaches 3."
    dooms = "Each champion's defeat adds 1."
    triumph = "Ghuus filled every track and defeated Soff."
    rules = (
        "The whole Dusk deck starts face up on the map. Nothing else spawns, and the Worlds do not shift.",
        "Only Rifts give energy. Soff cannot be hurt until all your tracks have been full.",
        "After each of your turns Soff plays the top card of her deck (her red Abilities and Dawnspear) at full "
        "strength, against you or else the nearest Monster in range. It turns over and goes to the bottom.",
        "The table is rolled after each of her cards.",
    )
    rolls = (
        RollLine(1, 2, "Soff plays another card", _soff_acts),
        RollLine(3, 4, "You may move 2", all_move(2)),
        RollLine(5, 6, "Gain 3 in any mix of Health and Spirit", all_mix(3)),
    )

    def begin(self, play: Play) -> Flow[None]:
        state, cards = play.state, play.box.abilities.items()
        play.move(None, "deal", "The Dusk deck is dealt onto the map")
        for space, card in zip(
            SPACES[1:], play.draw(state.decks["dusk"], len(SPACES) - 1, "deal the Dusk deck"), strict=False
        ):
            state.cards[space] = card
        put(play, SOFF, DOJO)
        red = [name for name, card in cards if card.champion == SOFF and card.tier == "red"]
        state.rival_deck = play.chance.shuffle([*red, DAWNSPEAR])
        yield from ()

    def flaw(self, position: Position) -> str:
        state = position.state
        return "" if state.rival_deck or state.rival_queue or state.phase == "setup" else "Soff has no cards."

    def spawns(self, state: State) -> bool:
        return False

    def turn_ended(self, play: Play, player: Player) -> Flow[None]:
        endings.clean_up(play)  # Soff shares this step with Ghuus, but not his turn.
        return _soff_acts(play)

    def doom_limit(self, state: State) -> int:
        return 3

    def is_won(self, position: Position) -> bool:
        return position.state.unsealed and find(position.state, SOFF) is None

    def gauges(self, position: Position) -> Iterable[Gauge]:
        return () if position.state.unsealed else (energy_gauge(position, position.state.players),)

    def energy_gained(self, play: Play, player: Player) -> None:
        if is_full(play, player) and not play.state.unsealed:
            play.state.unsealed = True
            report.turning_point(play, "exposed", "Soff can now be hurt")

    def protection(self, position: Position, source: Source, target: Target) -> str:
        immune = isinstance(target, Figure) and target.kind == SOFF and not position.state.unsealed
        return "your tracks are not yet full" if immune else ""
