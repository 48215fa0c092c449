"""One city's board: its developments and its cards in play. Before cities are chosen, all of them."""

from collections.abc import Iterator

from rich.text import Text

from rules.core.decision import subject
from rules.core.english import counted
from rules.khora.box.names import development_place
from rules.khora.state import Player
from rules.khora.words import outlook, phrases
from screens.khora import styles
from screens.khora.styles import KhoraPanel, KhoraScene
from screens.palette import GOLD, GREEN, MUTED, badge
from screens.widgets.text import placed, wrap


def _developments(scene: KhoraScene, city: str, player: Player | None, width: int) -> Iterator[Text]:
    unlocked = player.developments if player else 1
    for number, power in enumerate(scene.box.cities[city].developments, 1):
        upcoming = player is not None and number == unlocked + 1
        sign = ("✓", GREEN) if number <= unlocked else ("▸", GOLD) if upcoming else (" ", "")
        text = Text.assemble(sign, (f"{number}) ", MUTED), scene.tint(phrases.power_text(scene.box, power)))
        if number > unlocked:
            text = Text.assemble(text, (" Needs ", MUTED), styles.cost(scene, power))
        if player is not None and upcoming:
            text = Text.assemble(text, (": ", MUTED), styles.readiness(scene, player, power))
        place = development_place(city, number) if player else f"city:{city}"
        yield from (placed(line, place) for line in wrap(text, width, indent=4))


def city_lines(scene: KhoraScene, seat: int, width: int) -> list[Text]:
    player = scene.state.players[seat]
    if not outlook.has_city(scene.view, seat):
        return [Text("No city yet.", MUTED)]
    lines = list(_developments(scene, player.city, player, width))
    for card in (styles.card(scene, name) for name in player.played):
        text = Text.assemble("  • ", (f"{card.title}. ", f"bold {card.colour}"), card.body)
        lines += [placed(line, card.place) for line in wrap(text, width, indent=4)]
    return lines


class CityBoard(KhoraPanel):
    def __init__(self, id: str, seat: int | None = None) -> None:
        """Without a seat it follows the player on show."""
        super().__init__(id)
        self.fixed_seat = seat

    def _seat(self, scene: KhoraScene) -> int:
        return scene.seat if self.fixed_seat is None else self.fixed_seat

    def shows(self, scene: KhoraScene) -> object:
        seat = self._seat(scene)
        player = scene.state.players[seat]
        means = (player.drachmas, player.philosophy, player.minors, player.majors)
        return outlook.city_name(scene.view, seat), player.developments, player.played, len(player.hand), means

    def heading(self, scene: KhoraScene) -> Text:
        seat = self._seat(scene)
        city = outlook.city_name(scene.view, seat)
        return Text.assemble(badge(seat, scene.view.names[seat]), f" of {city}" if city else "")

    def legend(self, scene: KhoraScene) -> str:
        held = counted(len(scene.state.players[self._seat(scene)].hand), "card")
        return f"✓ developed ▸ next • in play; holds {held}"

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        return city_lines(scene, self._seat(scene), width)


class CitiesOnOffer(KhoraPanel):
    TITLE = "The cities and their developments"

    def legend(self, scene: KhoraScene) -> str:
        return "✓ works from the start"

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        lines = []
        decision = scene.view.decision
        for option in decision.options if decision and decision.kind == "city" else ():
            lines.append(placed(Text(scene.box.cities[subject(option)].name, f"bold {GOLD}"), option))
            lines += _developments(scene, subject(option), None, width)
        return lines
