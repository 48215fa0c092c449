from rules.core.decision import Flow
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.box.types import Box
from rules.tapestry.play import buildings, city, notes, opening
from rules.tapestry.play.asking import choose
from rules.tapestry.play.script import Script
from rules.tapestry.state import Player


class UrbanPlanners(Script):
    ROWS = ("groups",)

    def may_be_redrawn(self) -> bool:
        return not self.state.landmark_cards

    def start(self, mid_game: bool) -> Flow[None]:
        if mid_game:
            yield from self.after_draft()

    def after_draft(self) -> Flow[None]:
        yield from opening.take_landmark_card(self.play, self.seat, self.state.landmark_cards, self.source)

    def can_host(self, piece: str) -> bool:
        return piece not in BUILDINGS

    def host(self, piece: str) -> Flow[None]:
        self.held.pieces.append(piece)
        self.state.notes.append(notes.waiting(piece))
        yield from ()

    def _placeable(self) -> list[str]:
        earlier = (name for name in self.held.pieces if notes.waiting(name) not in self.state.notes)
        return [name for name in earlier if city.open_sites(self.box, self.player, name)]

    def has_free_action(self) -> bool:
        return bool(self._placeable())

    def _move_in(self, *, may: bool) -> Flow[bool]:
        if name := (yield from self.pick("move a landmark into your city", "landmark", self._placeable(), may=may)):
            option = yield from choose(
                self.seat, "landmark", self.source, city.open_sites(self.box, self.player, name), name
            )
            self.held.pieces.remove(name)
            self.say("moves the {} into the city", self.box.landmarks[name].name)
            yield from buildings.build(self.play, self.seat, name, option)
        return bool(name)

    def free_action(self) -> Flow[None]:
        yield from self._move_in(may=False)

    def end_game(self) -> Flow[None]:
        while (yield from self._move_in(may=True)):
            pass
        yield from self.by_count("groups", largest_group(self.box, self.player))


def largest_group(box: Box, player: Player) -> int:
    plots = box.grids[player.capital].bits
    cells = [{cell for cell in city.cells_under(box, footing) if cell in plots} for footing in player.footings]
    touching = [
        {(row + down, column + across) for row, column in each for down, across in ((0, 1), (1, 0), (0, -1), (-1, 0))}
        for each in cells
    ]
    largest = 0
    for start in range(len(cells)):
        group = [start]
        for member in group:
            group += [other for other in range(len(cells)) if other not in group and touching[member] & cells[other]]
        largest = max(largest, len(group))
    return largest
