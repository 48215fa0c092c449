"""Starts the full screen, or plain play, from the command line's arguments."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from khora_tui.arguments import SetUp, UsageError
from khora_tui.windows_close import before_console_closes
from rules.core.components import load_box, read_folder
from rules.core.errors import quoted
from rules.core.settings import EDITION, read_settings
from rules.core.setup import with_edition
from rules.registry import AnyGame, ruleset
from saves import library
from saves.disk import expand
from saves.savefile import DamagedSave, SaveFile, read_game

if TYPE_CHECKING:
    from screens.shell import OpenSave, OpenSetup
    from screens.table.live_game import LiveGame

_PLAY_PLAIN = "To play as lines of text, use: khora-tui play --plain"


def launch(name: str | None, set_up: SetUp, load: Path | None, save: Path | None, *, plain: bool, force: bool) -> None:
    if not plain:  # The collector would find nothing among what is about to load. The app sets it going again.
        gc.set_threshold(1_000_000)
    if load is not None and set_up.given:
        raise UsageError("--load carries on with a saved game, so it takes no players, seed, settings or components.")
    if load is None and name is None and (set_up.given or plain or save):
        raise UsageError("Name a game, as in `khora-tui play khora --player Ada --bot easy`, or give --load FILE.")
    if load is None and (name is None or not (set_up.names or set_up.levels)):
        if plain:
            raise UsageError("Plain play needs its players: add --player NAME and --bot LEVEL.")
        _open_menu(name, set_up, save, force=force)
        return
    try:
        game, file = _sit_down(name, set_up, load, save, force=force)
    except DamagedSave:
        if plain or save or load is None or _lacking():
            raise
        from screens.shell import OpenSave

        _run(OpenSave(load))
        return
    with file:
        if not plain and (lacking := _lacking()):
            raise UsageError(f"The full screen needs {lacking}. {_PLAY_PLAIN}")
        if load is None or save is not None:
            file.write(game)
        if plain:
            from khora_tui.plain import PlainTable

            table = PlainTable(game, file)
            with before_console_closes(table.autosave.rescue):
                table.play()
        else:
            from screens.table.live_game import LiveGame

            _run(LiveGame(game, file))


def launch_replay(path: Path) -> None:
    read_game(path)
    if lacking := _lacking():
        raise UsageError(f"The replay needs {lacking}. `khora-tui show FILE` prints the position as text.")
    from screens.shell import OpenSave

    _run(OpenSave(path, replay=True))


def _sit_down(
    name: str | None, set_up: SetUp, load: Path | None, save: Path | None, *, force: bool
) -> tuple[AnyGame, SaveFile]:
    if load is None:
        game = set_up.deal(name or "")
        return game, SaveFile.create(save or library.fresh_path(game.rules.id), force=force)
    in_place = save is None or os.path.realpath(expand(save)) == os.path.realpath(expand(load))
    file = SaveFile(load) if save is None or in_place else SaveFile.create(save, force=force)
    try:
        game = file.read() if in_place else read_game(load)
        if name is not None and ruleset(name) is not game.rules:
            raise UsageError(f"That file holds a game of {game.rules.title}, not {ruleset(name).title}.")
    except BaseException:
        file.close()
        raise
    return game, file


def _open_menu(name: str | None, set_up: SetUp, save: Path | None, *, force: bool) -> None:
    from screens.shell import OpenSetup

    request = None
    if set_up.head_starts:
        raise UsageError("--head-start needs its players: add --player NAME and --bot LEVEL.")
    if name is not None:
        rules = ruleset(name)
        folder = read_folder(rules, set_up.components) if set_up.components else None
        settings = with_edition(rules, set_up.settings(), folder)
        read, components = read_settings(rules.title, rules.all_settings, settings), folder.files if folder else {}
        load_box(rules, components, int(read.get(EDITION, 1)))
        settings = {key: read[key] for key in settings}  # The rest are as at the last table.
        request = OpenSetup(rules.id, (), settings, components, set_up.seed)
    if save is not None:
        SaveFile.create(save, force=force).close()
    if lacking := _lacking():
        raise UsageError(f"The full screen needs {lacking}. {_PLAY_PLAIN}")
    _run(request, None if save is None else lambda: SaveFile.create(save, force=force))


def _lacking() -> str:
    """What the full screen needs and does not have, if anything."""
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return "a terminal"
    if (term := os.environ.get("TERM", "")).partition("-")[0] in ("dumb", "unknown"):
        return f"a terminal that can move its cursor, and TERM is {quoted(term)}"
    return ""


def _run(first: LiveGame | OpenSetup | OpenSave | None, new_file: Callable[[], SaveFile] | None = None) -> None:
    from khora_tui.app import KhoraApp

    for stale in ("COLUMNS", "LINES"):  # Textual would believe them over the terminal.
        os.environ.pop(stale, None)
    app = KhoraApp(first, new_file)
    with before_console_closes(lambda: app.call_from_thread(app.on_hung_up)):
        app.run()
    if app.return_code:
        raise typer.Exit(app.return_code)
    if farewell := app.farewell():
        # After a hang-up there is no terminal to tell, and sys.stdout would keep the line and try again.
        with (
            suppress(OSError),
            open(sys.stdout.fileno(), "w", encoding=sys.stdout.encoding, errors="replace", closefd=False) as terminal,
        ):
            print(farewell, file=terminal)
