"""Scenario 3."""

from collections.abc import Iterable, Sequence

from rules.core.decision import Flow
from rules.core.english import counted
from rules.hara.box import ids
from rules.hara.box.geography import SPACES, TILE_OF
from rules.hara.box.named import AYAKO, DARK_RIFT, DECOY, ERES, FORGELING, HUNT_THE_WORTHY, MONSTER_RANCHER
from rules.hara.box.terms import DOJO
from rules.hara.play import combat, figures, gains, movement, quests, report, targeting
from rules.hara.play.asking import pick_space
from rules.hara.play.pieces import companions, find, is_present, of_kind, put, take_off
from rules.hara.play.scenario import Gauge, RollLine, Scenario, add_doom, dark_rifts
from rules.hara.play.scenarios.common import scatter_dark_rifts
from rules.hara.state import Body, Ending, Figure, Play, Player, Position, Source, State, Target

MOST_CHARGES = 4
RIFT_DAMAGE = 2


def _lure(play: Play) -> Flow[None]:
    state, new = play.state, scatter_dark_rifts(play)
    for forgeling in companions(state, state.players[0]):
        if is_present(play, forgeling) and (rift := new or targeting.nearest(play, forgeling, dark_rifts(state))):
            yield from movement.advance(play, forgeling, rift.space, 1)


def _charge(play: Play) -> None:
    if eres := find(play.state, ERES):
        eres.charges = min(MOST_CHARGES, eres.charges + 1)
        play.deed(None, "charge", "Eres has {}", counted(eres.charges, "charge"), places=report.at(eres.space))


def _divert(play: Play) -> Flow[None]:
    state, ayako = play.state, play.state.players[0]
    if find(state, ERES):
        spaces = [space for space in SPACES if TILE_OF[space] == TILE_OF[ayako.space]]
        space = yield from pick_space(play, ayako.seat, "place", spaces, (DECOY,))
        if old := find(state, DECOY):
            take_off(state, old)
        figures.spawn(play, DECOY, space, ayako.side)


class Reforged(Scenario):
    title = "Reforged"
    form = "solo"
    seats = (1,)
    hero, needs_hero = AYAKO, True
    foes = (ERES,)
    last_round = 8
    defeats_bring_doom = True
    story = "Eres thinks her old ally has gone soft, and goes for the Forgelings to prove it."
    goal = "Complete the Quest Monster Rancher, and last until the end of Day 4."
    loss = "Doom reaches 6."
    dooms = "Your defeat adds 1, as does a Forgeling that Eres drops or a Dark Rift destroys."
    triumph = "Ayako finished her Quest and outlasted Eres."
    rules = (
        "You start with 3 Gold, and all three Forgelings on the Dojo.",
        "Eres seizes only Forgelings. You may use her weakness to free one.",
        "Dark Rifts cannot be closed. When you or a Forgeling land on one, it deals 2 to everything there.",
    )
    rolls = (
        RollLine(1, 2, "A Dark Rift appears, and each Forgeling moves 1 towards it", _lure),
        RollLine(3, 4, "Eres gains a charge (4 at most): +1 to her attack and Hunt The Worthy against you", _charge),
        RollLine(5, 6, "Place a decoy on your tile: Eres's next ability goes for it", _divert),
    )

    def begin(self, play: Play) -> Flow[None]:
        ayako = play.state.players[0]
        while put(play, FORGELING, DOJO, ayako.side, ayako.seat):
            pass
        quests.deal(play, ayako, MONSTER_RANCHER)
        figures.arrive(play, ERES)
        yield from gains.gain(play, ayako, "gold", 3, report.SET_UP)

    def flaw(self, position: Position) -> str:
        dealt = MONSTER_RANCHER not in position.state.quest_deck
        return "Monster Rancher is in the wrong place." if dealt == (position.state.phase == "setup") else ""

    def doom_limit(self, state: State) -> int:
        return 6

    def is_won(self, position: Position) -> bool:
        return False

    def at_deadline(self, position: Position) -> Ending:
        done = any(taken.done for taken in position.state.players[0].quests)
        return Ending([0], self.triumph) if done else super().at_deadline(position)

    def gauges(self, position: Position) -> Iterable[Gauge]:
        for taken in position.state.players[0].quests:
            yield Gauge("Quest", len(taken.feats), position.box.quests[taken.quest].count)

    def can_be_seized(self, body: Body) -> bool:
        return isinstance(body, Figure) and body.role == "companion"

    def quest_done(self, play: Play) -> None:
        report.turning_point(play, "quest", "The Quest is done: now hold out until the end of Day 4")

    def dropped(self, play: Play, body: Body) -> None:
        add_doom(play)

    def figure_defeated(self, play: Play, figure: Figure, source: Source) -> None:
        if figure.role == "companion" and isinstance(source, Figure) and source.role == "dark-rift":
            add_doom(play)

    def extra_damage(self, position: Position, source: Source, target: Target, playing: str) -> int:
        hunted = isinstance(target, Player) and playing in ("", ids.menace(ERES, HUNT_THE_WORTHY))
        return source.charges if hunted and isinstance(source, Figure) else 0

    def quarry(self, position: Position, figure: Figure, ability: str) -> Body | None:
        return find(position.state, DECOY)

    def victim(self, position: Position, striker: Figure, reached: Sequence[Body], usual: Body | None) -> Body | None:
        return None if find(position.state, DECOY) else usual

    def corrupted_acted(self, play: Play, figure: Figure) -> None:
        if decoy := find(play.state, DECOY):
            take_off(play.state, decoy)

    def landed(self, play: Play, body: Body) -> Flow[None]:
        state, space = play.state, body.space
        for rift in of_kind(state, DARK_RIFT, space) if body.side == state.players[0].side else ():
            for target in targeting.targets(play, rift, 0, friends=True):
                if is_present(play, target):
                    yield from combat.hit(play, rift, target, RIFT_DAMAGE)
