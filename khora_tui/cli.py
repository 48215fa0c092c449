"""The command line. Each command imports what it needs, to keep start-up short."""

import errno
import gc
import io
import math
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from khora_tui.arguments import (
    Bots,
    ComponentsDir,
    Force,
    GameName,
    HeadStarts,
    Json,
    Players,
    SaveArgument,
    Seed,
    Settings,
    SetUp,
    UsageError,
)
from rules.core.errors import GameError, SetupError

app = typer.Typer(
    help="Khôra, Kreta, Tapestry and Champions of Hara, for friends at one keyboard. With no command: the menu.",
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
Load = Annotated[Path | None, typer.Option("--load", metavar="FILE", help="Carry on with a saved game.")]
Save = Annotated[Path | None, typer.Option("--save", metavar="FILE", help="Where the game saves itself.")]
Plain = Annotated[bool, typer.Option("--plain", help="Play as lines of text, for screen readers and pipes.")]


@app.callback(invoke_without_command=True)
def menu(
    context: typer.Context,
    load: Load = None,
    save: Save = None,
    plain: Plain = False,
    force: Force = False,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if version:
        from importlib.metadata import version as installed

        print(f"khora-tui {installed('khora-tui')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        play(load=load, save=save, plain=plain, force=force)
    elif load or save or plain or force:
        raise UsageError(f"Put the options after the command: khora-tui {context.invoked_subcommand} ...")


@app.command()
def play(
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="khora, kreta, tapestry or hara.")] = None,
    player: Players = None,
    bot: Bots = None,
    seed: Seed = None,
    setting: Settings = None,
    components: ComponentsDir = None,
    head_start: HeadStarts = None,
    load: Load = None,
    save: Save = None,
    plain: Plain = False,
    force: Force = False,
) -> None:
    """Play a new game or a saved one. With no players given, the set-up screen opens."""
    from khora_tui.launch import launch

    launch(
        game,
        SetUp(player or [], bot or [], seed, setting or [], components, head_start or []),
        load,
        save,
        plain=plain,
        force=force,
    )


@app.command()
def new(
    game: GameName,
    save: Annotated[Path, typer.Option("--save", metavar="FILE", help="The file to create.")],
    player: Players = None,
    bot: Bots = None,
    seed: Seed = None,
    setting: Settings = None,
    components: ComponentsDir = None,
    head_start: HeadStarts = None,
    force: Force = False,
) -> None:
    """Deal a game without opening it."""
    from khora_tui.by_file import deal_to_file

    deal_to_file(
        SetUp(player or [], bot or [], seed, setting or [], components, head_start or []).deal(game), save, force=force
    )


@app.command()
def show(
    file: SaveArgument,
    viewer: Annotated[str | None, typer.Option("--as", metavar="NAME", help="Whose secrets to show.")] = None,
    as_json: Json = False,
) -> None:
    """Print the position as the seat to act sees it."""
    from khora_tui.by_file import show_file

    show_file(file, viewer, as_json=as_json)


@app.command()
def move(
    file: SaveArgument,
    options: Annotated[list[str], typer.Argument(metavar="[OPTION]...", help="Option ids, as `show` lists them.")] = [],  # noqa: B006
) -> None:
    """Make choices by id, let the bots reply, and save."""
    from khora_tui.by_file import move_in_file

    move_in_file(file, options)


@app.command()
def saves() -> None:
    """List the saved games."""
    from khora_tui.by_file import list_saves

    list_saves()


@app.command()
def records(as_json: Json = False) -> None:
    """Print everyone's plays, wins and scores, and the level to try next."""
    from khora_tui.by_file import print_records

    print_records(as_json=as_json)


@app.command()
def replay(file: SaveArgument) -> None:
    """Step through a game on its board."""
    from khora_tui.launch import launch_replay

    launch_replay(file)


@app.command()
def review(
    file: SaveArgument,
    name: Annotated[str, typer.Option("--as", metavar="NAME", help="Whose play to review.")] = "",
) -> None:
    """Print three turning points of a game, with what was better and why."""
    from khora_tui import plain_advice
    from saves.savefile import read_game

    plain_advice.review(read_game(file), name, asks=sys.stdin.isatty())


@app.command()
def rules(
    game: GameName,
    words: Annotated[list[str] | None, typer.Argument(metavar="[WORDS]...", help="What to look up.")] = None,
    components: ComponentsDir = None,
) -> None:
    """Print a game's manual, or look up its rules and components."""
    from khora_tui.lookup import print_rules

    print_rules(game, " ".join(words or ()), components)


@app.command()
def components(game: GameName, folder: Annotated[Path, typer.Argument(metavar="DIR")], force: Force = False) -> None:
    """Write out a game's components as files that you can edit."""
    from khora_tui.lookup import write_components

    write_components(game, folder, force=force)


@app.command()
def check(game: GameName, folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """List every mistake in a folder of your own components."""
    from khora_tui.lookup import check_components

    if not check_components(game, folder):
        raise typer.Exit(1)


@app.command()
def simulate(
    game: GameName,
    bot: Bots = None,
    setting: Settings = None,
    games: Annotated[int, typer.Option(min=1, help="How many games.")] = 100,
    seed: Annotated[int, typer.Option(min=-(2**62), max=2**62, help="The first game's seed.")] = 0,
    jobs: Annotated[int, typer.Option(min=0, max=256, help="Processes; 0 is one for each core.")] = 0,
    think: Annotated[float, typer.Option(min=0.001, max=3600, metavar="SECONDS", help="`hard`'s mean time.")] = 1.0,
    components: ComponentsDir = None,
    as_json: Json = False,
) -> None:
    """Have bots play each other, with seats rotated."""
    from khora_tui.simulate import run

    if math.isnan(think):  # It passes any range.
        raise UsageError("--think takes a number of seconds.")
    run(
        SetUp([], bot or [], seed, setting or [], components).deal(game, earned=False).setup,
        games,
        seed,
        jobs,
        think,
        as_json=as_json,
    )


def main() -> None:
    gc.set_threshold(50_000)  # By default, the collector walks the libraries again and again as they load.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if (stream := getattr(sys, name)) is None:  # The shell has closed it.
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    status = _status(lambda: app(prog_name="khora-tui", standalone_mode=False))
    sys.exit(status or _status(sys.stdout.flush))


def _status(work: Callable[[], int | None]) -> int:
    try:
        return work() or 0
    except GameError as error:
        _complain(str(error))
        return 2 if isinstance(error, SetupError | UsageError) else 1
    except typer.Abort:
        return 130
    except OSError as error:
        if error.filename is None:  # Python would try what is left of the output again as it ends.
            os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if not _reader_left(error):
            from saves.disk import shown

            _complain(f"Cannot use {shown(error.filename) if error.filename else 'the output'}: {error.strerror}.")
        return 1
    except Exception as error:
        return _explain(error)


def _reader_left(error: OSError) -> bool:
    """A reader that has had enough is no fault. Windows calls its closed pipe an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _complain(text: str) -> None:
    with suppress(OSError):
        print(text, file=sys.stderr)


def _explain(error: Exception) -> int:
    if hasattr(error, "format_message"):  # Typer's usage errors, whose class it does not export.
        _complain(f"{error.format_message()} See khora-tui --help.")
        return 2
    from khora_tui.crash import report

    _complain(report(error))
    return 1
