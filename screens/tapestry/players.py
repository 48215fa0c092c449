"""Everyone side by side, one player's purse, and the Automa's table."""

from rich.text import Text

from rules.core.english import counted, joined
from rules.tapestry.box import ids, names
from rules.tapestry.box.terms import BUILDINGS, LAST_INCOME, RESOURCES
from rules.tapestry.play import seats
from rules.tapestry.play.automa import automa_turn
from rules.tapestry.words import statement, texts
from rules.tapestry.words.automa import automa_lines
from screens.palette import MUTED, TEAL, badge
from screens.tapestry import styles
from screens.tapestry.styles import TapestryPanel, TapestryScene
from screens.widgets.ladder import figure
from screens.widgets.text import fit, grid, placed, wrap

_WHOLE = 118
"""The width at which every column fits in one table."""
_TRACKS = {"exploration": "Explore", "science": "Science", "technology": "Tech", "military": "Military", "arts": "Arts"}

Columns = list[list[Text]]


def _name(scene: TapestryScene, seat: int, longest: int) -> Text:
    name = badge(seat, "Shadow" if scene.state.players[seat].role == "shadow" else scene.view.everyone[seat])
    name = fit(name, longest) if name.cell_len > longest else name
    name.stylize("underline" if seat == scene.seat else "")
    return placed(name, ids.make("player", seat))


def _era(scene: TapestryScene, seat: int) -> str:
    player = scene.state.players[seat]
    return (
        "done" if player.finished else "" if player.role == "shadow" else str(min(max(1, player.era), LAST_INCOME - 1))
    )


def _stock(scene: TapestryScene, seat: int, resource: str) -> Text:
    held = scene.state.players[seat].stock[resource]
    cell = figure(held, held - scene.changed(seat, resource) if seat == scene.seat else held)
    return placed(cell, ids.make("stock", resource)) if seat == scene.seat else cell


def _next_income(scene: TapestryScene, seat: int, *, briefly: bool) -> Text:
    player = scene.state.players[seat]
    if player.role == "automa" and 0 < player.era < LAST_INCOME:
        return scene.tint(f"{sum(automa_turn.income_vp(scene.view, player.era + 1).values())} VP")
    if scene.state.phase != "play" or (coming := statement.next_income(scene.view, seat)) is None:
        return Text()
    goods = sum(coming.gains.get(name, 0) for name in RESOURCES)
    words = joined(f"{coming.vp} VP", goods and not briefly and counted(goods, "resource"))
    return placed(scene.tint(words), ids.make("income", seat))


def _groups(scene: TapestryScene) -> list[Columns]:
    """Each column is its heading and a cell for everyone."""
    players = list(enumerate(scene.state.players))

    def owned(cells: list[Text]) -> list[Text]:
        return [cell if player.role == "player" else Text() for cell, (_, player) in zip(cells, players, strict=True)]

    def reach(seat: int, track: str) -> Text:
        player, automa = scene.state.players[seat], scene.state.automa
        favoured = automa is not None and automa.favourites.get(player.role) == track
        leads = player.reach(track) == max(each.reach(track) for _, each in players) > 0
        return Text(
            joined(str(player.reach(track)), favoured and "fav.", by=" "),
            f"bold {styles.TRACK_INKS[track]}" if leads else "",
        )

    era = [Text("Era", MUTED), *(Text(_era(scene, seat)) for seat, _ in players)]
    stock = [
        [Text(name.title(), ink), *owned([_stock(scene, seat, name) for seat, _ in players])]
        for name, ink in styles.RESOURCE_INKS.items()
    ]
    tracks = [
        [Text(_TRACKS[track], styles.TRACK_INKS[track]), *(reach(seat, track) for seat, _ in players)]
        for track in scene.state.tracks
    ]
    built = [
        [Text(name.title(), styles.BUILDING_INKS[name]), *owned([Text(str(each.built[name])) for _, each in players])]
        for name in BUILDINGS
    ]
    return [[era, *stock], tracks, built]


class Standings(TapestryPanel):
    TITLE = "All players"
    KEY = "s"

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        everyone = range(len(scene.state.players))

        def table(groups: list[Columns], longest: int, *, briefly: bool | None = None) -> list[Text]:
            columns = [[Text(), *(_name(scene, seat, longest) for seat in everyone)]]
            for group in groups:
                columns += [*group, [Text("│", MUTED)] * (1 + len(everyone))]
            if briefly is None:
                del columns[-1]
            else:
                columns.append(
                    [Text("Next income", MUTED), *(_next_income(scene, s, briefly=briefly) for s in everyone)]
                )
            return grid(list(zip(*columns, strict=True)))

        stock, tracks, built = groups = _groups(scene)
        if width >= _WHOLE:
            whole = table(groups, 12, briefly=False)
            return whole if whole[0].cell_len <= width else table(groups, 8, briefly=True)
        if width >= 76:
            return [*table([stock], 12, briefly=False), Text(), *table([tracks, built], 8)]
        return [*table([stock], 10), *table([tracks], 10), *table([built], 7, briefly=True)]


class Purse(TapestryPanel):
    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        stock = scene.state.players[scene.seat].stock
        cells = [
            Text.assemble(
                _stock(scene, scene.seat, name), (names.resources(name, stock[name]).lstrip("0123456789"), ink)
            )
            for name, ink in styles.RESOURCE_INKS.items()
        ]
        return [Text(" ").join([_name(scene, scene.seat, max(6, width - 39)), *cells])]


class AutomaTable(TapestryPanel):
    TITLE = "Automatic rivals"
    KEY = "o"

    def heading(self, scene: TapestryScene) -> Text:
        automatic = range(len(scene.view.names), len(scene.state.players))
        return Text("  ").join(badge(seat, seats.name(scene.view, seat)) for seat in automatic)

    def draw(self, scene: TapestryScene, width: int, height: int) -> list[Text]:
        told = automa_lines(scene.view)
        lines = wrap(placed(scene.tint(("\n" if self.zoomed(scene) else " ").join(told)), "automa"), width)
        for name in scene.state.automa.civilizations if scene.state.automa else ():
            text = scene.tint(texts.automa_text(scene.box.automa.civilizations[name]), MUTED)
            lines += wrap(
                Text.assemble(styles.chip(scene, f"automa:{name}", f"bold {TEAL}"), " ", text), width, indent=2
            )
        return lines
