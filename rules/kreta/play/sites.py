"""Where one player's pieces may go, and what they can harvest."""

from rules.kreta.state import Position, State


def figures_on_board(state: State) -> list[str]:
    """The province of every villager, village and abbot."""
    standing: list[str] = []
    for player in state.players:
        standing += player.villagers
        standing += player.villages
        if player.abbot:
            standing.append(player.abbot)
    return standing


def berths(position: Position) -> int:
    figures = position.box.figures
    return figures.two_player_berths if len(position.names) == 2 else figures.berths


class Sites:
    """True of the position as it was when this was made. Make another after a figure has moved."""

    __slots__ = ("barred", "box", "card", "full", "player", "position")

    def __init__(self, position: Position, seat: int) -> None:
        state = position.state
        self.position, self.box = position, position.box
        self.player = player = state.players[seat]
        self.card = state.row[0] if state.row else state.scored[-1]
        standing, limit = figures_on_board(state), self.box.figures.figure_limit
        self.full: set[str] = set()
        if len(standing) - len(set(standing)) >= limit - 1:  # Otherwise too few share a province to fill one.
            self.full = {name for name in standing if standing.count(name) >= limit}
        self.barred = self.full.copy()
        """No villager or village can be added: full, or closed by a rival's abbot."""
        for rival in state.players:
            if rival.abbot and rival.abbot != player.abbot:
                self.barred.add(rival.abbot)

    def has_open_province(self) -> bool:
        return len(self.barred) < len(self.box.provinces)

    def open_provinces(self) -> list[str]:
        barred = self.barred
        return [name for name in self.box.provinces_by_card[self.card] if name not in barred]

    def marches(self, start: str, steps: int) -> list[str]:
        """Where a villager can stop. Nothing hinders it on the way."""
        return self._within(start, steps, self.barred)

    def _within(self, start: str, steps: int, barred: set[str]) -> list[str]:
        away = self.box.steps[start]
        return [
            name for name in self.box.provinces_by_card[self.card] if 0 < away[name] <= steps and name not in barred
        ]

    def idlest_first(self, provinces: list[str]) -> list[str]:
        """Farthest from the next scoring first, as the piece most likely to be moved."""
        return sorted(provinces, key=self.box.steps_to_card[self.card].__getitem__, reverse=True)

    def abbot_provinces(self) -> list[str]:
        box, abbot, full = self.box, self.player.abbot, self.full
        if abbot:
            return self._within(abbot, box.figures.abbot_steps, full)
        return [name for name in box.provinces_by_card[self.card] if name not in full]

    def moored(self) -> list[str]:
        ships: list[str] = []
        for player in self.position.state.players:
            ships += player.ships
        return ships

    def open_harbours(self) -> list[str]:
        moored, own, room = self.moored(), self.player.ships, berths(self.position)
        return [name for name in self.box.harbours_by_card[self.card] if name not in own and moored.count(name) < room]

    def built_forts(self) -> list[str]:
        forts: list[str] = []
        for player in self.position.state.players:
            forts += player.forts
        return forts

    def fort_spaces(self) -> list[str]:
        if len(self.player.forts) >= self.box.figures.forts:
            return []
        built = self.built_forts()
        return [fort for fort in self.box.forts_by_card[self.card] if fort not in built]

    def has_village_ready(self) -> bool:
        """Each village needs a harvested tile of its own."""
        built = len(self.player.villages)
        return built < len(self.player.harvested) and built < self.box.figures.villages

    def chains(self) -> dict[str, tuple[str, ...]]:
        """Each province that can be harvested, with the chain of villagers from a ship to it."""
        player, tiles = self.player, self.position.state.tiles
        ports = [name for name in player.ships if name in player.villagers]
        if not ports:
            return {}
        return {name: way for name, way in self.box.routes_from(ports, player.villagers).items() if name in tiles}
