"""Speed, as ratios to references run alternately with the thing measured. Needs the `bench` extra, and Linux.

python -m scripts.benchmark playouts|screen|motion|evening|log|endings|handovers|saving|growth|bots|simulate [GAME...]
"""

import argparse
import compileall
import json
import os
import subprocess
import sys
import tempfile
import time
import timeit
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from itertools import groupby, pairwise
from pathlib import Path
from random import Random
from statistics import mean, median

from rules.bots.levels import choose
from rules.core.game import Game
from rules.core.history import Record
from rules.core.hot_seat import HotSeat
from rules.core.past import Past
from rules.core.setup import Setup
from rules.registry import GAMES, AnyGame, ruleset
from saves import load, save
from scripts.terminal import DOWN, ENTER, KHORA_TUI, RIGHT, Terminal

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay")
ROUNDS = 7
SIZE = (120, 40)
READY = "sheets"
"""A word in the table's last row."""
BARE_APP = """
from textual.app import App
from textual.widgets import OptionList
class Bare(App):
    def compose(self):
        yield OptionList(*(f"Option {n}" for n in range(1, 21)))
    def on_option_list_option_selected(self, event):
        event.option_list.set_options(f"Option {n} at {event.time}" for n in range(1, 21))
        event.option_list.highlighted = 0
Bare().run()
"""


def deal(name: str, names: Sequence[str], seed: int) -> AnyGame:
    return Game.deal(Setup(ruleset(name), names), seed)


def per_cpu_second(play: Callable[[], int]) -> float:
    began, count = time.process_time(), 0
    while (spent := time.process_time() - began) < 0.7:
        count += play()
    return count / spent


def playouts(name: str) -> str:
    catanatron, random = import_module("catanatron"), Random(1)
    openings = [deal(name, NAMES[:4], seed) for seed in range(10)]

    def ours() -> int:
        fork, count = random.choice(openings).fork(0, random.getrandbits(32)), 0
        while (decision := fork.decision) is not None:
            count += len(decision.options) > 1
            fork.choose(random.choice(decision.options))
        return count

    def theirs() -> int:
        game = catanatron.Game([catanatron.RandomPlayer(colour) for colour in catanatron.Color])
        game.play()
        return len(game.state.actions)

    pairs = [(per_cpu_second(ours), per_cpu_second(theirs)) for _ in range(ROUNDS)]
    ratios = sorted(own / reference for own, reference in pairs)
    own, reference = map(median, zip(*pairs, strict=True))
    spread = f"{ratios[0]:.1f} to {ratios[-1]:.1f}"
    return f"{median(ratios):.1f}x ({spread}): {own:,.0f} decisions a CPU second against {reference:,.0f}"


def late_game(name: str, seed: int) -> AnyGame:
    """Three quarters through a random game with the most players. All are human, so that no bot's pause counts."""
    game, random = deal(name, NAMES[: ruleset(name).seats[-1]], seed), Random(seed)
    while game.decision is not None:
        game.choose(random.choice(game.decision.options))
    game.rewind(len(game.history) // 4)
    while game.decision is not None and game.decision.secret:
        game.choose(random.choice(game.decision.options))
    return game


def peak_megabytes(terminal: Terminal) -> float:
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1000


def watch(terminal: Terminal, last_words: str, saved: Path | None = None) -> tuple[float, float, float, float]:
    """Milliseconds to the first frame, to the end of the repaint after an arrow and after Enter, and megabytes.

    Only an Enter that changes the `saved` file counts: one that lays tiles out for a last look is no move.
    """
    first = terminal.wait_for(last_words) - terminal.began
    terminal.settle(0.6)
    arrows, enters = [], []
    for key in (DOWN, RIGHT, ENTER) * 10:
        before, pressed = saved and saved.read_bytes(), time.perf_counter()
        terminal.press(key)
        if (painted := terminal.settle(0.15)) and key != ENTER:
            arrows.append(painted - pressed)
        elif painted and (saved is None or saved.read_bytes() != before):
            enters.append(painted - pressed)
    memory = peak_megabytes(terminal)
    terminal.stop()
    return first * 1000, median(arrows) * 1000, median(enters) * 1000, memory


@contextmanager
def opened(game: AnyGame, pace: str = "instant") -> Iterator[tuple[Terminal, Path]]:
    """With no cards or covers between the moves."""
    with tempfile.TemporaryDirectory() as home:
        save(game, path := Path(home, "game.json"))
        Path(home, "preferences.json").write_text(json.dumps({"pace": pace, "moments": "none", "table": "open"}))
        yield Terminal([*KHORA_TUI, "--load", str(path)], SIZE, {"KHORA_TUI_HOME": home}), path


def bare_app() -> tuple[float, float, float, float]:
    return watch(Terminal([sys.executable, "-c", BARE_APP], SIZE, {}), "Option 20")


def screen(name: str) -> str:
    for package in ("khora_tui", "rules", "saves", "screens"):  # As an install does, and has done for Textual.
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    own, bare = [], []
    for seed in range(ROUNDS):
        with opened(late_game(name, seed)) as (terminal, path):
            own.append(watch(terminal, READY, path))
        bare.append(bare_app())
    ours, theirs = ([median(column) for column in zip(*runs, strict=True)] for runs in (own, bare))
    parts = zip(("first frame", "arrow", "Enter"), ours, theirs, strict=False)
    ratios = "; ".join(f"{what} {ms / floor:.2f}x ({ms:.1f} ms against {floor:.1f})" for what, ms, floor in parts)
    return f"{ratios}; {max(run[3] for run in own):.0f} MB"


def cpu_seconds(terminal: Terminal) -> float:
    threads = Path(f"/proc/{terminal.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def motion(name: str) -> str:
    """All the CPU time of some watched moves, the moves themselves included, over the frames that were sent."""
    frames, floors, busiest = [], [], 0
    for seed in range(3):
        with opened(late_game(name, seed), "normal") as (terminal, _):
            terminal.wait_for(READY)
            terminal.settle(0.6)
            began, sent = cpu_seconds(terminal), []
            for key in (RIGHT, ENTER) * 10:
                terminal.press(key)
                while (before := len(terminal.output)) and terminal.read(1.2 if key == ENTER else 0.1):
                    sent.append((time.perf_counter(), len(terminal.output) - before))
            count = 1 + sum(later - earlier > 0.015 for (earlier, _), (later, _) in pairwise(sent))
            frames.append(1000 * (cpu_seconds(terminal) - began) / count)
            busiest = max(busiest, *(sum(size for at, size in sent if start <= at < start + 1) for start, _ in sent))
            terminal.stop()
        floors.append(bare_app()[1])
    frame, floor = median(frames), median(floors)
    ratio = f"{frame / floor:.2f}x a bare arrow ({frame:.1f} ms against {floor:.1f})"
    return f"a frame {ratio}; {busiest // 1000} kB at most in a second"


def shown_after(terminal: Terminal, keys: bytes, words: str) -> float:
    """Seconds until the words are drawn."""
    terminal.settle(0.15)
    terminal.output, pressed = b"", time.perf_counter()
    terminal.press(keys)
    return terminal.wait_for(words) - pressed


def evening(name: str) -> str:
    with opened(late_game(name, 0)) as (terminal, _):
        terminal.wait_for(READY)
        for _ in range(100):
            for keys, words in ((b"?", "Type to search"), (ENTER, READY), (b"l", "Enter opens"), (b"l", READY)):
                shown_after(terminal, keys, words)
        reading = peak_megabytes(terminal)
        terminal.stop()
    with tempfile.TemporaryDirectory() as home:
        bots = [{"name": each, "bot": "random"} for each in NAMES[: ruleset(name).seats[-1]]]
        Path(home, "preferences.json").write_text(json.dumps({"pace": "instant", "tables": {name: {"players": bots}}}))
        terminal = Terminal([*KHORA_TUI, "play", name], SIZE, {"KHORA_TUI_HOME": home})
        terminal.wait_for("New game")
        for _ in range(12):
            shown_after(terminal, ENTER, "Rematch")
            terminal.settle(0.8)
            shown_after(terminal, 3 * RIGHT + ENTER, "New game")
            terminal.settle(0.8)
        playing = peak_megabytes(terminal)
        terminal.stop()
    return f"{reading:.0f} MB after 100 openings of the rules and the log; {playing:.0f} MB after twelve games"


def log(name: str) -> str:
    def opening(lines: int) -> float:
        game = late_game(name, 0)
        game.log[:] = sorted((game.log * (lines // len(game.log) + 1))[:lines], key=lambda event: event.at)
        with opened(game) as (terminal, _):
            terminal.wait_for(READY)
            seconds = shown_after(terminal, b"l", "Enter opens")
            terminal.stop()
        return seconds * 1000

    short, long = map(median, zip(*((opening(500), opening(5000)) for _ in range(ROUNDS)), strict=True))
    return f"the log opens in {long:.0f} ms at 5,000 lines, {long / short:.2f}x the {short:.0f} ms at 500"


def endings(name: str) -> str:
    times = []
    for seed in range(ROUNDS):
        with opened(late_game(name, seed)) as (terminal, _):
            terminal.wait_for(READY)
            shown_after(terminal, b"h", "Thinking")
            time.sleep(seed * 0.2)
            closed = time.perf_counter()
            terminal.close()
            while terminal.processes():
                time.sleep(0.01)
            times.append(time.perf_counter() - closed)
    return f"with a hint under way, the last process ends at most {max(times):.2f} s after the window closes"


def handovers(name: str) -> str:
    def covers(humans: int, seed: int) -> int:
        hot_seat, random, count = HotSeat(deal(name, NAMES[:humans], seed)), Random(seed), 0
        hot_seat.settle()
        while hot_seat.asking.decision is not None:
            if hot_seat.cover is not None:
                count += hot_seat.cover != hot_seat.keyboard
                hot_seat.lift()
            hot_seat.choose(choose(hot_seat.asking, "easy", nonce=random.getrandbits(16)))
            hot_seat.settle()
        return count

    means = {humans: mean(covers(humans, seed) for seed in range(10)) for humans in (2, 3, 4)}
    return ", ".join(f"{count:.0f} for {humans} humans" for humans, count in means.items())


def saving(name: str) -> str:
    """Against the plain cost of the file's JSON. To compare two releases, run it in a checkout of each."""
    game = deal(name, NAMES[: ruleset(name).seats[-1]], 1)
    while game.decision is not None:
        game.choose(choose(game, "easy"))

    def milliseconds(work: Callable[[], object]) -> float:
        return 1000 * median(timeit.repeat(work, number=1, repeat=41))

    with tempfile.TemporaryDirectory() as folder:
        save(game, path := Path(folder, "game.json"))
        saved, loaded = milliseconds(lambda: save(game, path)), milliseconds(lambda: load(path))
        parsed, size = milliseconds(lambda: json.loads(path.read_bytes())), path.stat().st_size
    return f"{size // 1000} kB; save {saved:.1f} ms, load {loaded:.1f} ms, against {parsed:.1f} ms for json.loads"


def growth(name: str) -> str:
    """The same game told ten times over, as one history."""
    game = deal(name, NAMES[: ruleset(name).seats[-1]], 1)
    while game.decision is not None:
        game.choose(choose(game, "easy"))
    steps = [list(marks) for _, marks in groupby(reversed(list(game.earlier())), lambda mark: mark.depth)]
    history, log, found = game.history, game.log[:], []
    for times in (1, 10):
        game.history, game.log[:], game.past, made = history * times, log * times, Past(game.setup), 0
        ends = [*(marks[0].checkpoint for marks in (steps * times)[1:]), game.checkpoint]
        for marks, end in zip(steps * times, ends, strict=True):
            game.past.add(made, marks[0].checkpoint, marks, end)
            made += len(marks)
        found.append(_costs(game))
    parts = zip(("file", "save", "load", "opening the replay", "memory"), *found, strict=True)
    return "; ".join(f"{what} {long / short:.1f}x" for what, short, long in parts)


def _costs(game: AnyGame) -> list[float]:
    with tempfile.TemporaryDirectory() as folder:
        save(game, path := Path(folder, "game.json"))
        works = (lambda: save(game, path), lambda: load(path), lambda: Record(game))
        seconds = [min(timeit.repeat(work, number=1, repeat=5)) for work in works]
        tracemalloc.start()
        Record(load(path))
        memory = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return [path.stat().st_size, *seconds, memory]


def bots(name: str) -> str:
    times = []
    for seed in range(2):
        game = deal(name, NAMES[:2], seed)
        while game.decision is not None:
            began = time.process_time()
            option = choose(game, "normal")
            times.append(1000 * (time.process_time() - began))
            game.choose(option)
    return f"`normal` takes {mean(times):.0f} CPU ms a decision on average, and {max(times):.0f} at most"


def simulate(name: str) -> str:
    def megabytes(games: int) -> float:
        command = [*KHORA_TUI, "simulate", name, "--bot", "random", "--bot", "random", "--games", str(games)]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        return os.wait4(process.pid, 0)[2].ru_maxrss / 1000

    return f"the largest process takes {megabytes(100):.0f} MB for 100 games, and {megabytes(1000):.0f} MB for 1,000"


def main() -> None:
    parts = {
        part.__name__: part
        for part in (playouts, screen, motion, evening, log, endings, handovers, saving, growth, bots, simulate)
    }
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=parts)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    arguments = parser.parse_args()
    for name in arguments.games:
        print(f"{name}: {parts[arguments.part](name)}", flush=True)


if __name__ == "__main__":
    main()
