"""One table that compares every city, and the table of where the points come from."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.text import Text

from rules.khora.box.names import achievement_name
from rules.khora.box.terms import COLOURS, TRACKS, Measure
from rules.khora.play.city import measure
from rules.khora.play.events import current_event
from rules.khora.state import Player
from rules.khora.words import outlook, phrases
from screens.khora.sheets import styles
from screens.khora.sheets.styles import KhoraPanel, KhoraScene
from screens.palette import GOLD, GREEN, MUTED, RED, badge, mark
from screens.widgets.ladder import figure
from screens.widgets.telling import table_lines
from screens.widgets.text import grid, placed, wrap

_STOCKS: Sequence[Measure] = ("drachmas", "philosophy", "citizens", "troops", "tax", "glory")


class Column(NamedTuple):
    head: str
    place: str
    cells: list[Text]
    foot: Text = Text()
    """The achievement that goes with it."""


def _figure(scene: KhoraScene, seat: int, what: Measure) -> Text:
    """With what the lit option would make it, or else how it has just changed."""
    value, decision = measure(scene.state.players[seat], what), scene.view.decision
    after = styles.previewed(scene) if decision and decision.seat == seat else None
    before = value if seat == scene.reader or not scene.roomy else value - scene.changed(seat, what)
    return figure(value, before, measure(after, what) if after else None)


def _column(scene: KhoraScene, head: str, place: str, what: Measure) -> Column:
    cells, foot = [_figure(scene, seat, what) for seat in range(len(scene.state.players))], Text()
    for name, goal in scene.box.achievements.items():
        if goal.what == what and name in scene.state.achieved:
            foot = placed(Text.assemble(("won", MUTED), *map(mark, scene.state.achieved[name])), f"achievement:{name}")
        elif goal.what == what:
            foot = placed(Text("open", GOLD), f"achievement:{name}")
            cells = [
                Text.assemble(cell, (f"/{goal.amount}", GOLD if measure(player, what) >= goal.amount else MUTED))
                for cell, player in zip(cells, scene.state.players, strict=True)
            ]
    if what == "troops":
        most, fewest = outlook.event_ranks(scene.view)
        signs = ((most, "↑", GREEN), (fewest, "↓", RED))
        cells = [
            Text.assemble(cell, *((sign, colour) for seats, sign, colour in signs if seat in seats))
            for seat, cell in enumerate(cells)
        ]
    return Column(head, place, cells, foot)


def _columns(scene: KhoraScene) -> Iterator[Column]:
    players = scene.state.players
    for what in _STOCKS:
        yield _column(scene, what.title(), f"stock:{what}", what)
    yield _column(scene, "VP", "stock:vp", "vp")
    ending = [player.vp for player in scene.view.ending.after.state.players]
    yield Column("At end", "stock:vp", [Text(str(vp), f"bold {GOLD}" if vp == max(ending) else "") for vp in ending])
    for track in TRACKS:
        yield _column(scene, track.title(), f"track:{track}", track)
    for colour in COLOURS:
        yield _column(scene, colour.title(), "stock:tokens", colour)
    yield _column(scene, "Majors", "stock:tokens", "majors")
    yield Column("City", "", [Text(_developed(scene, player)) for player in players])
    yield _column(scene, "Played", "", "cards")


def _developed(scene: KhoraScene, player: Player) -> str:
    return f"{player.developments} of {len(scene.box.cities[player.city].developments)}"


def _names(scene: KhoraScene) -> list[list[Text]]:
    """Ways to head the rows, the fullest first."""
    seats = range(len(scene.state.players))
    badges = [badge(seat, scene.view.names[seat]) for seat in seats]
    cities = [Text(f" {outlook.city_name(scene.view, seat)}", MUTED) for seat in seats]
    return [[badges[seat] + cities[seat] for seat in seats], badges, [mark(seat) + cities[seat] for seat in seats]]


def _band(scene: KhoraScene, columns: Sequence[Column], width: int) -> list[Text]:
    """One table of these columns, which leaves out the cities if it must."""
    inks = (styles.KNOWLEDGE.get(each.head.lower(), MUTED) for each in columns)
    heads = [placed(Text(each.head, ink), each.place) for ink, each in zip(inks, columns, strict=True)]
    for gap, names in ((gap, names) for names in _names(scene) for gap in (2, 1)):
        rows = [[Text(), *heads], *([name, *(each.cells[seat] for each in columns)] for seat, name in enumerate(names))]
        if (lines := grid([*rows, [Text("Bonus", MUTED), *(each.foot for each in columns)]], gap))[0].cell_len <= width:
            break
    return lines


def _key(scene: KhoraScene) -> Text:
    most, fewest = outlook.event_ranks(scene.view)
    parts = [
        *([Text.assemble(("↑", GREEN), " most Troops")] if most else []),
        *([Text.assemble(("↓", RED), " fewest")] if fewest else []),
        Text("2/3: has 2 of an achievement's 3"),
        *([Text.assemble(("rose", GREEN), " or ", ("fell", RED), " lately")] if scene.roomy else []),
    ]
    return Text("  ").join(parts)


def _event(scene: KhoraScene, width: int) -> list[Text]:
    if not scene.state.round:
        return []
    event = current_event(scene.view)
    said = scene.tint(f"{phrases.event_text(scene.box, event)} {outlook.event_standing(scene.view)}")
    return wrap(Text.assemble((f"Event, {event.name}: ", f"bold {GOLD}"), said), width)


def _goals(scene: KhoraScene, width: int) -> Iterator[Text]:
    rule = "Bonuses (achievements): the first to end a round with one gains 1 Tax or Glory"
    yield from wrap(Text(rule, f"bold {GOLD}"), width)
    for name, goal in scene.box.achievements.items():
        said = Text.assemble((f"{achievement_name(goal)}: ", "bold"), outlook.achievement_standing(scene.view, name))
        yield from (placed(line, f"achievement:{name}") for line in wrap(said, width, indent=2))


class Rivals(KhoraPanel):
    TITLE = "All cities"
    KEY = "a"

    def legend(self, scene: KhoraScene) -> Text:
        return _key(scene)

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        columns = list(_columns(scene))
        bands = [line for part in (columns[:8], columns[8:]) for line in _band(scene, part, width)]
        return [*_event(scene, width), *bands, *_goals(scene, width)]


class Scores(KhoraPanel):
    TITLE = "Scores"
    KEY = "s"

    def heading(self, scene: KhoraScene) -> str:
        return "Where the points come from"

    def legend(self, scene: KhoraScene) -> str:
        return outlook.leader_text(scene.view)

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        table = outlook.projection(scene.view)
        if (spare := height - 3) < len(table.rows) and spare > 2:
            # The smallest sources are run together, so that the totals stay in sight.
            order = sorted(table.rows, key=lambda row: -sum(int(cell or 0) for cell in row[1:]))
            kept, rest = order[: spare - 1], order[spare - 1 :]
            others = [str(sum(int(row[seat] or 0) for row in rest) or "") for seat in range(1, len(table.head))]
            table = table._replace(rows=[*(row for row in table.rows if row in kept), ["All other sources", *others]])
        return table_lines(scene, table, width)
