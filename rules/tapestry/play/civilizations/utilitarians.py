from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BASE_TRACKS, RESOURCES, TIER_STARTS, TOP
from rules.tapestry.play import buildings, costs, notes, turns
from rules.tapestry.play.asking import choose
from rules.tapestry.play.script import Script

TRADED_TILES = 2
TIER_TWO, TIER_THREE = TIER_STARTS[1:3]


class Utilitarians(Script):
    """A landmark's power is that of its place on the tracks."""

    GIVES = ("forge", "apothecary", "tier-three")
    MARK, MARKS = r"landmark:[a-z0-9-]+", "Working"

    def _with_powers(self, *spaces: int) -> list[str]:
        return [self.box.track_landmarks[track, space] for space in spaces for track in BASE_TRACKS]

    def _works(self, track: str, space: int) -> bool:
        landmark = self.box.track_landmarks[track, space]
        return ids.make("landmark", landmark) in self.marks and landmark in self.player.landmarks

    def start(self, mid_game: bool) -> Flow[None]:
        if not mid_game:
            free = (name for name in self._with_powers(TIER_TWO) if name in self.state.landmarks)
            if name := (yield from self.pick("take a landmark", "landmark", free)):
                yield from buildings.gain_landmark(self.play, self.seat, name, self.source, self._set_down(name))
            return
        owned = [name for name in self._with_powers(TIER_TWO, TIER_THREE) if name in self.player.landmarks]
        for _ in range(self.power.uses):
            idle = [option for option in ids.each("landmark", owned) if option not in self.marks]
            if not (option := (yield from self.ask("switch a landmark on?", idle, may=True))):
                return
            self.marks.append(option)

    def _set_down(self, landmark: str) -> Flow[None]:
        return buildings.place(self.play, self.seat, landmark, self.source, city_only=True)

    def gained_landmark(self, landmark: str) -> Flow[None]:
        if self._works("science", TIER_TWO):
            yield from self.give("apothecary")
        if landmark not in self._with_powers(TIER_TWO, TIER_THREE):
            return
        name = self.box.landmarks[landmark].name
        if len(self.marks) >= self.power.uses:
            if not (old := (yield from self.ask(f"switch one off, for the {name}?", self.marks, may=True))):
                return
            self.marks.remove(old)
        self.marks.append(ids.make("landmark", landmark))
        self.say("switches the {} on", name)

    def upgraded(self, row: int) -> Flow[None]:
        if row == TOP and self._works("technology", TIER_TWO):
            yield from self.give("forge")

    def took_dice(self, at: str, red: str) -> Flow[None]:
        if self._works("military", TIER_TWO):
            yield from self.gain(red)

    def advanced(self, track: str, space: int) -> Flow[None]:
        if space >= TIER_THREE and self._works(track, TIER_THREE):
            yield from self.give("tier-three")

    def _can_trade(self) -> bool:
        unused = notes.TRADED_TILES not in self.state.notes
        return unused and len(self.player.tiles) >= TRADED_TILES and self._works("exploration", TIER_TWO)

    def _useful_resources(self) -> list[str]:
        """Trading first makes this an advance turn, so an advance must then be possible."""
        stock, useful = self.player.stock, list[str]()
        for name in RESOURCES:
            stock[name] += 1
            if turns.advances(self.play, self.seat):
                useful.append(name)
            stock[name] -= 1
        return useful

    def has_free_action(self) -> bool:
        return self._can_trade() and bool(self._useful_resources())

    def free_action(self) -> Flow[None]:
        self.state.notes.append(notes.TRADED_TILES)
        self.state.turn_kind = "advance"
        yield from costs.discard(self.play, self.seat, "tile", TRADED_TILES, self.source)
        option = yield from choose(self.seat, "gain", self.source, ids.each("gain", self._useful_resources()), "1")
        yield from self.gain(subject(option))

    def end_turn(self) -> Flow[None]:
        if self.state.turn_kind == "advance" and self._can_trade():
            yield from self.gain(f"pay {TRADED_TILES} tile: any")


class RevisedUtilitarians(Utilitarians):
    def _set_down(self, landmark: str) -> Flow[None]:
        self.held.pieces.append(landmark)
        yield from ()

    def income(self) -> Flow[None]:
        while self.held.pieces:
            yield from super()._set_down(self.held.pieces.pop())
