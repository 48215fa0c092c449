"""The commands that work on a save without opening it: new, show, move, saves and records."""

import sys
from collections.abc import Sequence
from pathlib import Path

import msgspec

from khora_tui import prose
from khora_tui.arguments import UsageError
from rules.bots.levels import let_bots_play
from rules.core.errors import IllegalMove, did_you_mean, quoted
from rules.core.events import Event
from rules.core.players import person
from rules.registry import AnyGame
from saves import library, records
from saves.autosave import record_ending
from saves.disk import shown
from saves.preferences import Preferences
from saves.savefile import SaveFile, read_game


def deal_to_file(game: AnyGame, path: Path, *, force: bool) -> None:
    with SaveFile.create(path, force=force) as file:
        if any(player.bot is None for player in game.players):
            let_bots_play(game)
        file.write(game)
    edition = f", edition {game.setup.edition}," if len(game.rules.editions) > 1 else ""
    print(f"Dealt {game.rules.title}{edition} to {shown(path)}. {prose.prompt(game, None)}")


def show_file(path: Path, name: str | None, *, as_json: bool) -> None:
    game = read_game(path)
    _give_notice(record_ending(game), game.notice)
    acting = None if game.decision is None else game.decision.seat
    viewer = acting if name is None else _seat_named(game, name)
    labels = prose.labels(game, viewer) if viewer == acting else None
    if as_json:
        _print_json(_report(game, viewer, labels))
        return
    print(*prose.position(game, viewer), "", *prose.results(game), prose.prompt(game, viewer), sep="\n")
    width = max(map(len, labels or ()), default=0)
    for option, label in (labels or {}).items():
        print(f"  {option:<{width}}  {label}")


def move_in_file(path: Path, options: Sequence[str]) -> None:
    with SaveFile(path) as file:
        game = file.read()
        _give_notice(record_ending(game), game.notice)
        logged = len(game.log)
        if not options and (game.decision is None or game.players[game.decision.seat].bot is None):
            raise UsageError("Give at least one option. `khora-tui show FILE` lists them.")
        for typed in options:
            if game.decision is not None and typed not in game.decision.options:
                let_bots_play(game)  # The file may have been saved while a bot was to act.
            game.choose(_option(game, typed))
            let_bots_play(game)
        let_bots_play(game)
        file.write(game)
    _give_notice(record_ending(game))
    print(
        *prose.narrate(game, None, logged),
        *prose.results(game),
        prose.prompt(game, None),
        sep="\n",
    )


def list_saves() -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    if not (games := library.saved_games()):
        print("There are no saved games yet.")
        return
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for column in library.COLUMNS:
        table.add_column(column, overflow="fold")
    for game in games:
        name, *rest = game.columns()
        table.add_row(Text(name if game.path.parent == library.folder() else shown(game.path)), *map(Text, rest))
    Console(width=None if sys.stdout.isatty() else 240).print(table)
    print(f"Folder: {shown(library.folder())}")


def print_records(*, as_json: bool) -> None:
    from screens.standings import evening_lines, standing_lines

    standings = records.standings()
    if as_json:
        _print_json([{**each._asdict(), "next_level": each.next_level} for each in standings])
    else:
        evening = evening_lines(records.tonight(), records.head_to_head())
        print(*evening, *standing_lines(standings, ascii=Preferences.read().glyphs == "ascii"), sep="\n")


def _print_json(report: object) -> None:
    sys.stdout.buffer.write(msgspec.json.format(msgspec.json.encode(report)) + b"\n")


def _give_notice(*notices: str) -> None:
    for notice in filter(None, notices):
        print(notice, file=sys.stderr)


def _option(game: AnyGame, typed: str) -> str:
    if game.decision is None:
        raise IllegalMove(f"The game is over, so {quoted(typed)} cannot be chosen. Nothing was changed.")
    options = game.decision.options
    if typed in options:
        return typed
    matches = [option for option in options if option.casefold() == typed.strip().casefold()]
    if len(matches) == 1:
        return matches[0]
    advice = "`khora-tui show FILE` lists them." if game.decision.secret else did_you_mean(typed, options)
    name = game.setup.names[game.decision.seat]
    raise IllegalMove(f"{quoted(typed)} is not one of {name}'s legal options, so nothing was changed. {advice}")


def _seat_named(game: AnyGame, typed: str) -> int:
    names, name = [person(name) for name in game.setup.names], person(typed)
    if name not in names:
        raise UsageError(
            f"Nobody in this game is called {quoted(typed)}. The players are {', '.join(game.setup.names)}."
        )
    return names.index(name)


def _report(game: AnyGame, viewer: int | None, labels: dict[str, str] | None) -> dict[str, object]:
    result, decision = game.result, None
    if game.decision is not None:
        decision = {"seat": game.decision.seat, "prompt": prose.prompt(game, viewer)}
        if labels is not None:
            decision["options"] = [
                {"id": option, "label": labels[option], "forecast": _events(game.forecast(option))}
                for option in game.decision.options
            ]
    scores = result.scores if result else game.rules.scores(game.sight(viewer))
    projected, outlook = game.projected(viewer), game.outlook(viewer)
    return {
        "game": game.rules.id,
        "over": result is not None,
        "players": [
            {"name": name, "score": scores[seat], "projected": projected[seat], "outlook": outlook and outlook[seat]}
            for seat, name in enumerate(game.setup.names)
        ],
        "winners": list(result.winners) if result else [],
        "decision": decision,
        "view": msgspec.to_builtins(game.view(viewer), order="sorted"),
        "events": _events(game.events(viewer)),
    }


def _events(events: Sequence[Event]) -> list[dict[str, object]]:
    return [
        {
            **{field: getattr(event, field) for field in ("seat", "kind", "text", "source", "places")},
            "changes": [msgspec.structs.asdict(change) for change in event.changes],
        }
        for event in events
    ]
