"""Speed, as ratios to references run alternately with the thing measured. Needs the `bench` extra, and Linux.

python -m scripts.benchmark playouts|screen|bots|simulate [GAME...]
"""

import argparse
import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import mean, median

from rules import new_game
from rules.bots.levels import choose
from rules.registry import GAMES, AnyGame, ruleset
from saves import save
from scripts.terminal import DOWN, ENTER, KHORA_TUI, Terminal

NAMES = ("Ada", "Ben", "Cleo", "Dev", "Eli", "Fay")
ROUNDS = 7
SIZE = (120, 40)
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


def per_cpu_second(play: Callable[[], int]) -> float:
    began, count = time.process_time(), 0
    while (spent := time.process_time() - began) < 0.7:
        count += play()
    return count / spent


def playouts(name: str) -> str:
    catanatron, random = import_module("catanatron"), Random(1)
    openings = [new_game(name, NAMES[:4], seed) for seed in range(10)]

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
    game, random = new_game(name, NAMES[: ruleset(name).seats[-1]], seed), Random(seed)
    while game.decision is not None:
        game.choose(random.choice(game.decision.options))
    game.rewind(len(game.history) // 4)
    while game.decision is not None and game.decision.secret:
        game.choose(random.choice(game.decision.options))
    return game


def peak_megabytes(terminal: Terminal) -> float:
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1000


def watch(terminal: Terminal, last_words: str) -> tuple[float, float, float, float]:
    """Milliseconds to the first frame, to the end of the repaint after an arrow and after Enter, and megabytes."""
    first = terminal.wait_for(last_words) - terminal.began
    terminal.settle(0.5)
    delays: dict[bytes, list[float]] = {DOWN: [], ENTER: []}
    for key in (DOWN, DOWN, ENTER) * 6:
        seen, pressed = len(terminal.output), time.perf_counter()
        terminal.press(key)
        if painted := terminal.settle(0.3):
            delays[key].append(painted - pressed)
        if b"Pass the keyboard" in terminal.output[seen:]:
            time.sleep(0.7)
            terminal.press(ENTER)
            terminal.settle(0.8)
    memory = peak_megabytes(terminal)
    terminal.stop()
    return first * 1000, median(delays[DOWN]) * 1000, median(delays[ENTER]) * 1000, memory


def screen(name: str) -> str:
    for package in ("khora_tui", "rules", "saves", "screens"):  # As an install does, and has done for Textual.
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    own, bare = [], []
    for seed in range(ROUNDS):
        with tempfile.TemporaryDirectory() as home:
            save(late_game(name, seed), path := Path(home, "game.json"))
            Path(home, "preferences.json").write_text('{"pace": "instant"}')
            own.append(watch(Terminal([*KHORA_TUI, "--load", str(path)], SIZE, {"KHORA_TUI_HOME": home}), "╯"))
        bare.append(watch(Terminal([sys.executable, "-c", BARE_APP], SIZE, {}), "Option 20"))
    ours, theirs = ([median(column) for column in zip(*runs, strict=True)] for runs in (own, bare))
    parts = zip(("first frame", "arrow", "Enter"), ours, theirs, strict=False)
    ratios = "; ".join(f"{what} {ms / floor:.2f}x ({ms:.0f} ms against {floor:.0f})" for what, ms, floor in parts)
    return f"{ratios}; {max(run[3] for run in own):.0f} MB"


def bots(name: str) -> str:
    times = []
    for seed in range(2):
        game = new_game(name, NAMES[:2], seed)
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
    parts = {part.__name__: part for part in (playouts, screen, bots, simulate)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=parts)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    arguments = parser.parse_args()
    for name in arguments.games:
        print(f"{name}: {parts[arguments.part](name)}", flush=True)


if __name__ == "__main__":
    main()
