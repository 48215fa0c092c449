from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.box.types import Box
from rules.tapestry.play import buildings, city, founding, notes, opening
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
        play, redrawn = self.play, self.state.phase == "draft" and self.may_be_redrawn()
        if not redrawn:
            yield from opening.take_landmark_card(play, self.seat, self.state.landmark_cards, self.source)
        elif (
            self.state.civilizations.pile
            and (yield from choose(self.seat, "civilization", self.source, [self.source, ids.REDRAW])) == ids.REDRAW
        ):
            founding.abandon(play, self.seat, self.held)
            yield from founding.replace_at_set_up(play, self.seat)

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

    def _move_more(self, moved: int) -> Flow[int]:
        while (yield from self._move_in(may=True)):
            moved += 1
        return moved

    def end_game(self) -> Flow[None]:
        yield from self._move_more(0)
        yield from self.by_count("groups", largest_group(self.box, self.player))


class RevisedUrbanPlanners(UrbanPlanners):
    GIVES = ("together",)

    def start(self, mid_game: bool) -> Flow[None]:
        if not mid_game:
            return
        name = yield from opening.take_landmark_card(self.play, self.seat, self.state.landmark_cards, self.source)
        met = [name] if name and buildings.is_goal_met(self.play, self.seat, name) else []
        if (yield from self.pick("take its landmark at once?", "landmark", met, may=True)):
            self.player.landmark_cards.remove(name)
            yield from buildings.gain_landmark(self.play, self.seat, name, ids.make("goal", name))

    def free_action(self) -> Flow[None]:
        yield from super().free_action()
        yield from self._move_more(1)

    def _move_more(self, moved: int) -> Flow[int]:
        if (moved := (yield from super()._move_more(moved))) > 1:
            yield from self.give("together")
        return moved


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
