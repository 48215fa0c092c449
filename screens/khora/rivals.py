"""One table that compares every city, and the table of where the points come from."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.text import Text

from rules.khora.box.names import achievement_name
from rules.khora.box.terms import COLOURS, TRACKS, Measure
from rules.khora.play.city import measure
from rules.khora.state import Player
from rules.khora.words import outlook, phrases
from screens.khora import styles
from screens.khora.styles import KhoraPanel, KhoraScene
from screens.palette import GOLD, GREEN, MUTED, RED, badge, mark
from screens.widgets.telling import table_lines
from screens.widgets.text import fit, flow, grid, placed, wrap
from screens.widgets.track import figure

_STOCKS: Sequence[Measure] = ("drachmas", "philosophy", "citizens", "troops", "tax", "glory")
_SHORTER = {
    "Cards in play": "Played",
    "Philosophy": "Philos.",
    "Military": "Mil.",
    "Economy": "Econ.",
    "Culture": "Cult.",
    "Developed": "Devel.",
    "Drachmas": "Drach.",
    "Philos.": "Phil.",
    "Citizens": "Citiz.",
}
"""The headings that give way, in this order, where room is short."""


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
    before = value if seat == scene.reader else value - scene.changed(seat, what)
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
        signs = ((most, "★", GREEN), (fewest, "↓", RED))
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
    yield Column("Developed", "", [Text(_developed(scene, player)) for player in players])
    yield _column(scene, "Cards in play", "", "cards")


def _developed(scene: KhoraScene, player: Player) -> str:
    return f"{player.developments} of {len(scene.box.cities[player.city].developments)}"


def _names(scene: KhoraScene, room: int) -> list[Text]:
    """Each with its city, which has the first claim on the room."""
    seats = range(len(scene.state.players))
    cities = [outlook.city_name(scene.view, seat) for seat in seats]
    badges = [badge(seat, scene.view.names[seat]) for seat in seats]
    wide = max(1, min(max(each.cell_len for each in badges), room - max(map(len, cities)) - 1))
    return [
        placed(Text.assemble(fit(badges[seat], wide), " ", (cities[seat], MUTED)), f"seat:{seat}") for seat in seats
    ]


def _band(scene: KhoraScene, columns: Sequence[Column], width: int, *, goals: bool) -> list[Text] | None:
    """As one table, if it can be made to fit."""
    cells = [max(cell.cell_len for cell in (each.foot if goals else Text(), *each.cells)) for each in columns]
    heads, wanted = [each.head for each in columns], min(19, max(name.cell_len for name in _names(scene, 40)))

    def room(gap: int) -> int:
        return width - sum(max(len(head), wide) + gap for head, wide in zip(heads, cells, strict=True))

    for word, shorter in _SHORTER.items():
        heads = [shorter if head == word and room(1) < wanted else head for head in heads]
    if room(1) < 11:
        return None
    gap = next((each for each in (3, 2) if room(each) >= wanted), 1)
    inks = (styles.KNOWLEDGE.get(each.head.lower(), MUTED) for each in columns)
    rows = [[Text(), *(placed(Text(h, ink), each.place) for h, ink, each in zip(heads, inks, columns, strict=True))]]
    rows += [[name, *(each.cells[seat] for each in columns)] for seat, name in enumerate(_names(scene, room(gap)))]
    rows += [[Text("Achievement", MUTED), *(each.foot for each in columns)]] if goals else []
    return grid(rows, gap)


def _key(scene: KhoraScene) -> Text:
    most, fewest = outlook.event_ranks(scene.view)
    parts = [
        *([Text.assemble(("★", GREEN), " most Troops")] if most else []),
        *([Text.assemble(("↓", RED), " fewest")] if fewest else []),
        Text("2/3: towards an open achievement" if scene.roomy else "2/3: for an achievement"),
        *([Text.assemble(("rose", GREEN), " or ", ("fell", RED), " lately"), Text("s: scores")] if scene.roomy else []),
    ]
    return Text("  ").join(parts)


def _goals(scene: KhoraScene, width: int) -> Iterator[Text]:
    rule = "Achievements are claimed at a round's end, for 1 Tax or 1 Glory, and then close"
    yield from wrap(Text(rule, f"bold {GOLD}"), width)
    for name, goal in scene.box.achievements.items():
        said = Text.assemble((f"{achievement_name(goal)}: ", "bold"), outlook.achievement_standing(scene.view, name))
        yield from (placed(line, f"achievement:{name}") for line in wrap(said, width, indent=2))


def _powers(scene: KhoraScene, width: int) -> Iterator[Text]:
    """Each city's developments and cards that still do something."""
    box = scene.box
    for seat, player in enumerate(scene.state.players):
        held = [
            *box.cities[player.city].developments[: player.developments],
            *(box.cards[name] for name in player.played),
        ]
        lasting = [
            Text.assemble((f"{power.name or 'Its city'}: ", "bold"), scene.tint(phrases.power_text(box, power)))
            for power in held
            if power.kind != "immediate"
        ]
        said = Text(" ").join(lasting) or Text("has no lasting power yet.", MUTED)
        yield from wrap(Text.assemble(badge(seat, scene.view.names[seat]), " ", said), width, indent=2)


def _previewed_figures(scene: KhoraScene) -> object:
    """The deciding seat, and each figure that the lit option would change."""
    if (after := styles.previewed(scene)) is None or (decision := scene.view.decision) is None:
        return None
    now = scene.state.players[decision.seat]
    moved = [(what, value) for what in _SHOWN if (value := measure(after, what)) != measure(now, what)]
    return (decision.seat, moved) if moved else None


class Rivals(KhoraPanel):
    TITLE = "All cities"
    KEY = "a"

    def depends_on(self, scene: KhoraScene) -> object:
        return _previewed_figures(scene)

    def shows(self, scene: KhoraScene) -> object:
        state = scene.state
        figures = [[measure(player, what) for what in _SHOWN] for player in state.players]
        changed = [change for event in scene.news for change in event.changes]
        cities = [(player.developments, outlook.city_name(scene.view, at)) for at, player in enumerate(state.players)]
        return figures, cities, changed, scene.reader, state.achieved, outlook.event_ranks(scene.view)

    def legend(self, scene: KhoraScene) -> Text:
        return _key(scene)

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        columns, seats = list(_columns(scene)), len(scene.state.players)
        if whole := _band(scene, [*columns[:6], *columns[8:], *columns[6:8]], width, goals=True):
            return whole + (
                [Text(), *_goals(scene, width), Text(), *_powers(scene, width)] if self.zoomed(scene) else []
            )
        goals = height >= 2 * (seats + 2)
        bands = [_band(scene, part, width, goals=goals) or [] for part in (columns[:8], columns[8:])]
        lines = [*bands[0], *([Text()] if height > 2 * (seats + 2) else []), *bands[1]]
        return lines + ([*_goals(scene, width), *_powers(scene, width)] if self.zoomed(scene) else [])


_SHOWN: Sequence[Measure] = (*_STOCKS, *TRACKS, *COLOURS, "vp", "majors", "cards")


class OwnFigures(KhoraPanel):
    """One city's row of the table, for a small screen."""

    def depends_on(self, scene: KhoraScene) -> object:
        return _previewed_figures(scene)

    def shows(self, scene: KhoraScene) -> object:
        player = scene.state.players[scene.seat]
        return [measure(player, what) for what in _SHOWN]

    def draw(self, scene: KhoraScene, width: int, height: int) -> list[Text]:
        after = styles.previewed(scene) if scene.view.decision and scene.view.decision.seat == scene.seat else None
        player, items = scene.state.players[scene.seat], [Text.assemble(" ", mark(scene.seat))]
        for what in (*_STOCKS[:4], *COLOURS):
            value = measure(player, what)
            label = Text(f"{what.title()} ", styles.KNOWLEDGE.get(what, MUTED))
            item = Text.assemble(label, figure(value, value, measure(after, what) if after else None))
            items.append(placed(item, "stock:tokens" if what in COLOURS else f"stock:{what}"))
        return flow(items, width, " " if sum(item.cell_len + 2 for item in items) > width else "  ")


class Scores(KhoraPanel):
    TITLE = "Scores"
    KEY = "s"

    def shows(self, scene: KhoraScene) -> object:
        return [player.scored for player in scene.view.ending.after.state.players], outlook.leader_text(scene.view)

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
