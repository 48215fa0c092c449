"""Scenario 7."""

from collections.abc import Iterable, Sequence

from rules.core.decision import Flow
from rules.hara.box import ids
from rules.hara.box.geography import FAR, TILE_OF
from rules.hara.box.named import CHOMP, ICARUS, RAMPAGE, STATION, WITCH_KING
from rules.hara.box.terms import World
from rules.hara.play import corrupted, figures, movement, report, targeting
from rules.hara.play.asking import pick_space
from rules.hara.play.pieces import find, of_kind, playing_as, spare_ids, take_off, with_role
from rules.hara.play.scenario import Gauge, RollLine, Scenario, dark_rifts
from rules.hara.play.scenarios.common import scatter_dark_rifts
from rules.hara.state import Body, Ending, Figure, Play, Player, Position, Source, Target


def _rampage(play: Play) -> Flow[None]:
    if king := find(play.state, WITCH_KING):
        prey = [each for each in targeting.enemies(play, king) if isinstance(each, Player) or each.role == "station"]
        if goal := targeting.nearest(play, king, prey):
            yield from movement.advance(play, king, goal.space, 2)
        yield from corrupted.use_ability(play, king, RAMPAGE)


def _tear(play: Play) -> None:
    scatter_dark_rifts(play)


def _build(play: Play, reach: int = 1) -> Flow[None]:
    state, icarus = play.state, playing_as(play.state, ICARUS)
    spaces = [space for space in state.geography.within(icarus.space, reach) if not of_kind(state, STATION, space)]
    if spaces and spare_ids(play, STATION):
        space = yield from pick_space(play, icarus.seat, "place", spaces, (STATION,))
        figures.spawn(play, STATION, space, icarus.side)


def _note_if_last(play: Play, gone: Figure) -> None:
    if gone.role == "dark-rift" and not dark_rifts(play.state):
        report.turning_point(play, "exposed", "The Witch King can now be hurt")
    elif gone.role == "station" and not with_role(play.state, "station"):
        report.turning_point(play, "stations", "No Power Station is left to shelter Icarus")


class SomethingWicked(Scenario):
    title = "Something Wicked"
    seats = range(2, 7)
    hero, needs_hero, reward = ICARUS, True, "magic-and-metal"
    foes = (WITCH_KING,)
    story = "Icarus plans a cage for the Witch King, who has had the very same idea."
    goal = "Destroy every Dark Rift, and defeat the Witch King."
    loss = "Icarus is defeated."
    rules = (
        "Icarus places six Power Stations. While one stands, the Witch King can neither target nor hurt him.",
        "The Witch King hunts Stations as players with 1 Health. With none left, Rampage and Chomp go for Icarus "
        "whenever they can reach him.",
        "Six Dark Rifts start on random spaces. Each has 2 Health, and only Icarus can hurt it.",
        "The Witch King cannot be hurt while there is a Dark Rift on the map.",
        "A World that is torn away takes its Stations with it. Icarus escapes to the nearest one left.",
    )
    rolls = (
        RollLine(1, 2, "The Witch King moves 2 towards the nearest player, then uses Rampage", _rampage),
        RollLine(3, 4, "A Dark Rift appears (6 at most)", _tear),
        RollLine(5, 6, "Icarus builds a Power Station within range 1 (6 at most)", _build),
    )

    def begin(self, play: Play) -> Flow[None]:
        figures.arrive(play, WITCH_KING)
        scatter_dark_rifts(play, 6)
        for _ in range(6):
            yield from _build(play, FAR - 1)

    def ending(self, position: Position) -> Ending | None:
        lost = Ending([], "Icarus was defeated.") if playing_as(position.state, self.hero).defeats else None
        return super().ending(position) or lost

    def gauges(self, position: Position) -> Iterable[Gauge]:
        yield Gauge("Dark Rifts", len(dark_rifts(position.state)), 6)
        yield Gauge("Stations", len(with_role(position.state, "station")), 6)

    def protection(self, position: Position, source: Source, target: Target) -> str:
        if isinstance(target, str):
            return ""
        state, by_king = position.state, isinstance(source, Figure) and source.kind == WITCH_KING
        if isinstance(target, Player):
            sheltered = by_king and target.champion == self.hero and with_role(state, "station")
            return "a Power Station stands" if sheltered else ""
        if target.role == "station" and not by_king:
            return "only the Witch King can hurt it"
        if target.role == "dark-rift" and not (isinstance(source, Player) and source.champion == self.hero):
            return "only Icarus can hurt it"
        return "a Dark Rift is on the map" if target.kind == WITCH_KING and dark_rifts(state) else ""

    def quarry(self, position: Position, figure: Figure, ability: str) -> Body | None:
        state, icarus = position.state, playing_as(position.state, self.hero)
        if ability not in (RAMPAGE, CHOMP) or with_role(state, "station"):
            return None
        reach = position.box.corrupted[figure.kind].abilities[ability].reach
        return icarus if state.geography[figure.space][icarus.space] <= reach else None

    def victim(self, position: Position, striker: Figure, reached: Sequence[Body], usual: Body | None) -> Body | None:
        icarus = playing_as(position.state, self.hero)
        hunted = position.state.turn.playing in (ids.menace(WITCH_KING, RAMPAGE), ids.menace(WITCH_KING, CHOMP))
        return icarus if hunted and icarus in reached else usual

    def figure_defeated(self, play: Play, figure: Figure, source: Source) -> None:
        _note_if_last(play, figure)

    def tile_falling(self, play: Play, tile: World) -> dict[str, str]:
        state, icarus = play.state, playing_as(play.state, self.hero)
        for figure in with_role(state, "station") + dark_rifts(state):
            if TILE_OF[figure.space] == tile:
                take_off(state, figure)
                play.deed(None, "vanish", "A {} is lost with it", play.box.kinds[figure.kind])
                _note_if_last(play, figure)
        refuge = targeting.nearest(play, icarus, with_role(state, "station"))
        return {icarus.id: refuge.space} if refuge else {}
