"""Everyone's city, income mat and cards, side by side."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.text import Text
from textual.geometry import Region, Size
from textual.strip import Strip

from rules.tapestry.box import ids, names
from rules.tapestry.box.terms import BUILDINGS, BUILDINGS_A_ROW, LAST_INCOME, RESOURCES
from rules.tapestry.play import city
from rules.tapestry.words import statement
from screens import palette
from screens.canvas.canvas import Canvas
from screens.canvas.paint import FAINT, GOLD, GREEN, MUTED, PURPLE, TEAL, owner
from screens.canvas.words import Part, bold, fitting, say, spaced, wrap
from screens.tapestry import belongings, capital, eras, signs
from screens.tapestry.sheets import digest, drawn, holdings
from screens.tapestry.sheets.styles import Sheet
from screens.tapestry.style import ICONS, LEATHER, ROWS, TapestryScene
from screens.widgets import sections
from screens.widgets.text import to_strip

_HEADING = "What their cards do:  "
_TOWN = Size(13, 6)
"""Beside a rival's cards, at a pixel for each plot."""


class Rivals(Sheet):
    TITLE = "Rivals"
    KEY = "s"
    LIGHTS = False

    def heading(self, scene: TapestryScene) -> Text:
        rivals, names = _rivals(scene), scene.view.names
        if scene.roomy and rivals:
            return Text("What each rival's cards do. Further down: everyone side by side")
        named = sections.contents(palette.badge(seat, names[seat]) for seat in rivals)
        if named.cell_len > self.area.width - len(_HEADING) - 6:
            named = sections.contents(map(palette.mark, rivals))
        return Text.assemble(_HEADING, named) if rivals else Text(self.TITLE)

    def legend(self, scene: TapestryScene) -> str:
        return "⌂ built  ▦ city's score  ⚑ territories  ○ □ upgraded"

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text | Strip]:
        seats = range(len(scene.view.names))
        wide = min(44, (width + 1) // len(seats) - 1)
        areas = [_area(scene, seat, wide) for seat in seats]
        canvas = Canvas(width, max(area.height for area in areas))
        for seat, area in enumerate(areas):
            canvas.fill(seat * (wide + 1), 0, wide, canvas.height, LEATHER)
            canvas.put(area, seat * (wide + 1), 0)
        side_by_side = drawn.lines(canvas, scene)
        if scene.roomy:
            if (key := ("rivals", scene.seat, scene.look, width, height)) not in scene.view.memo:
                scene.view.memo[key] = _all_at_once(scene, width, height)
            return [*scene.view.memo[key], *side_by_side]
        lines: list[Text | Strip] = [*side_by_side]
        for at, seat in enumerate(_rivals(scene)):
            title = sections.title(at, palette.badge(seat, scene.view.names[seat]))
            lines += [Text(), title, *_on_one_page(scene, seat, width, height - 1)]
        return lines

    def lit_place(self, scene: TapestryScene) -> str:
        return scene.place if scene.inspecting else ""


def _rivals(scene: TapestryScene) -> list[int]:
    return [seat for seat in range(len(scene.view.names)) if seat != scene.seat]


def _on_one_page(scene: TapestryScene, seat: int, width: int, height: int) -> Sequence[Text | Strip]:
    """A rival's mats and cards as they are drawn, if they fit, and else in the fullest words that do."""
    if len(lines := list(holdings.in_play(scene, seat, width))) <= height:
        return lines
    ways = [digest.lines(scene, seat, width, brevity) for brevity in digest.BREVITIES]
    return next((way for way in ways if len(way) <= height), ways[-1])


def _all_at_once(scene: TapestryScene, width: int, height: int) -> list[Text | Strip]:
    """Every rival's cards on one page, in the fullest way that fits."""
    rivals, blocks = _rivals(scene), list[Sequence[Text | Strip]]()
    for blocks in _ways(scene, rivals, width):
        if sum(map(len, blocks)) <= height:
            break
    gap = [Text()] * (sum(map(len, blocks)) + len(blocks) - 1 <= height)
    return [line for block in blocks for line in (*block, *gap)]


def _ways(scene: TapestryScene, rivals: Sequence[int], width: int) -> Iterator[list[Sequence[Text | Strip]]]:
    """The mats as they are drawn; then words beside each city; then words beside a stripe."""
    names = {seat: palette.badge(seat, scene.view.names[seat]) for seat in rivals}
    room = width - _TOWN.width - 1
    yield [_beside(scene, seat, [names[seat], *holdings.in_play(scene, seat, room)], _TOWN.width) for seat in rivals]
    for margin, brevities in ((_TOWN.width, digest.BREVITIES[:-1]), (1, digest.BREVITIES[1:])):
        for brevity in brevities:
            said = {seat: digest.lines(scene, seat, width - margin - 1, brevity, names[seat]) for seat in rivals}
            yield [_beside(scene, seat, lines, margin) for seat, lines in said.items()]


def _beside(scene: TapestryScene, seat: int, said: Sequence[Text | Strip], margin: int) -> Sequence[Strip]:
    """A margin in the rival's colour, with their city if it is wide enough."""
    pictured = margin >= _TOWN.width
    canvas = Canvas(margin + 1, max(len(said), _TOWN.height * pictured))
    if pictured:
        canvas.fill(0, 0, margin, canvas.height, LEATHER)
        canvas.put(capital.city_picture(scene, seat, _TOWN), 0, 0)
    canvas.fill(0, 0, 1, canvas.height - 0.5, owner(seat).paint)
    rows = zip_longest(drawn.lines(canvas, scene), map(to_strip, said), fillvalue=Strip([]))
    return [Strip.join(row) for row in rows]


def _figures(scene: TapestryScene, seat: int, width: int) -> list[Part]:
    box, player = scene.box, scene.state.players[seat]
    coming = statement.next_income(scene.view, seat) if scene.state.phase == "play" else None
    goods = coming and sum(coming.gains.get(name, 0) for name in RESOURCES)
    built = [
        say(ROWS[row]("⌂" * player.built[row]), FAINT("·" * (BUILDINGS_A_ROW - player.built[row]))) for row in BUILDINGS
    ]
    city_score, turns = say(TEAL("▦"), GOLD(f"{city.score(box, player)}★")), f"{player.era}/{LAST_INCOME}"
    return [
        fitting(
            width, *(say(ICONS.amount(player.vp, "vp"), MUTED(each)) for each in (f" income {turns}", f" {turns}"))
        ),
        coming and say(MUTED("next "), GOLD(f"+{coming.vp}★"), f" +{goods}◊"),
        signs.purse(player.stock),
        spaced((belongings.supply(player), TEAL(f"{len(player.territories)}⚑"), city_score)),
        spaced(built[:2]),
        spaced(built[2:]),
        say(MUTED("next "), due) if (due := eras.waiting_signs(box, player)) else None,
        say(MUTED("Reserve "), eras.reserve_line(box, player)) if player.reserve else None,
    ]


def _area(scene: TapestryScene, seat: int, width: int) -> Canvas:
    box, player, whose = scene.box, scene.state.players[seat], owner(seat)
    grid = max((box.grids[each.capital] for each in scene.state.players), key=lambda grid: grid.height)
    town = Size(width, grid.height if width >= 2 * grid.width else (grid.height + 1) // 2)
    said: list[tuple[str, Part]] = [("", words) for words in _figures(scene, seat, width)]
    for held in player.powers:
        said += [
            (
                held.power,
                (TEAL if ids.kind(held.power) == "civilization" else GREEN)(names.title(box, held.power), True),
            )
        ]
    for card in player.tech:
        said += [(ids.make("tech", card.card), GOLD(belongings.tech_sign(card) + box.tech_cards[card.card].name))]
    said += [(ids.make("masterpiece", name), PURPLE(box.masterpieces[name].name)) for name in player.masterpieces]
    lines = [(place, line) for place, words in said for line in wrap(say(words), width)]
    area = Canvas(width, 1 + town.height + len(lines))
    name = scene.view.names[seat]
    area.fill(0, 0, width, 1, whose.paint)
    area.write(0, 0, fitting(width, *(bold(f"{whose.mark} {each}") for each in (name, name.split(" ")[0], ""))))
    area.place(ids.make("player", seat), Region(0, 0, width, 1))
    area.put(capital.city_picture(scene, seat, town), 0, 1)
    for y, (place, line) in enumerate(lines, 1 + town.height):
        area.write(0, y, line)
        if place:
            area.place(place, Region(0, y, width, 1))
    return area
