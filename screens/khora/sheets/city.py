"""One city's board: its developments and its cards in play. Before cities are chosen, all of them."""

from collections.abc import Iterator

from rich.text import Text

from rules.core.decision import subject
from rules.khora.box.names import development_place
from rules.khora.play.city import powers
from rules.khora.state import Player
from rules.khora.words import outlook, phrases
from screens.khora.sheets import styles
from screens.khora.sheets.styles import KhoraPanel, KhoraScene
from screens.palette import GOLD, GREEN, MUTED, badge
from screens.widgets.text import placed, wrap


def _developments(scene: KhoraScene, city: str, player: Player | None, width: int) -> Iterator[Text]:
    unlocked = player.developments if player else 1
    for number, power in enumerate(scene.box.cities[city].developments, 1):
        upcoming = player is not None and number == unlocked + 1
        locked = ("▸", GOLD) if upcoming else (" ", "")
        sign = ("✓", GREEN) if number <= unlocked else locked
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


def _in_force(scene: KhoraScene, seat: int, width: int) -> list[Text]:
    """A rival in brief: the powers that still do something, and the names of the other cards."""
    said = [
        Text.assemble((f"{power.name or 'City'}: ", "bold"), scene.tint(phrases.power_text(scene.box, power)))
        if power.kind != "immediate"
        else Text(f"{power.name}.", MUTED)
        for power in powers(scene.box, scene.state.players[seat])
        if power.name or power.kind != "immediate"
    ]
    return wrap(Text("  ") + (Text(" ").join(said) or Text("No lasting power yet.", MUTED)), width, indent=2)


class Cities(KhoraPanel):
    """The city on show first, and then its rivals. While cities are being chosen, all that are on offer."""

    TITLE = "Powers"
    KEY = "o"

    def legend(self, scene: KhoraScene) -> str:
        return "✓ developed  ▸ next  • card in play  p: the next city in full"

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        lines, decision, names = [], scene.view.decision, scene.view.names
        if decision is not None and decision.kind == "city":
            for option in decision.options:
                lines.append(placed(Text(scene.box.cities[subject(option)].name, f"bold {GOLD}"), option))
                lines += _developments(scene, subject(option), None, width)
            return lines
        for seat in (*range(scene.seat, len(names)), *range(scene.seat)):
            lines.append(Text.assemble(badge(seat, names[seat]), f" of {outlook.city_name(scene.view, seat)}"))
            lines += (city_lines if seat == scene.seat or scene.roomy else _in_force)(scene, seat, width)
        return lines
