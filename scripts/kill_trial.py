"""Kills the real program at random moments of play, and checks each save that it leaves. Unix only.

python -m scripts.kill_trial [KILLS]
"""

import sys
import tempfile
import time
from pathlib import Path
from random import Random

from rules import Player, new_game
from rules.registry import GAMES
from saves import load, save
from scripts.terminal import ENTER, Terminal

# The program itself, except that each decision is also counted in a file before it can be saved.
COUNTING = """
import os, sys
from khora_tui.cli import main
from rules.core.game import Game
from screens.guard import KeyGuard
KeyGuard.passes = lambda *_: True  # Or a held Enter would make few moves.
choose, tally = Game.choose, os.open(sys.argv.pop(), os.O_WRONLY | os.O_CREAT)
def counted(game, option):
    choose(game, option)
    if game.recording:
        os.pwrite(tally, b"%9d" % len(game.history), 0)
Game.choose = counted
main()
"""


def kill_once(path: Path, random: Random) -> tuple[int, int]:
    """How many decisions were saved, and how many were made but not."""
    before, tally = len(load(path).history), path.with_name("tally")
    tally.write_text(f"{before:9}")
    command = [sys.executable, "-c", COUNTING, "--load", str(path), str(tally)]
    program = Terminal(command, (80, 24), {"KHORA_TUI_HOME": str(path.parent)})
    program.wait_for("help")
    deadline = time.monotonic() + random.uniform(0.02, 0.6)
    while time.monotonic() < deadline:
        program.press(ENTER)
        program.read(0.01)
    program.stop()
    saved = len(load(path).history)
    return saved - before, int(tally.read_text()) - saved


def main() -> None:
    kills, random, outcomes = int(sys.argv[1]) if sys.argv[1:] else 200, Random(1), []
    with tempfile.TemporaryDirectory() as home:
        Path(home, "preferences.json").write_text('{"pace": "instant"}')
        for number in range(kills):
            name = list(GAMES)[number % len(GAMES)]
            path = Path(home, f"{name}.json")
            if not path.exists() or load(path).decision is None:
                save(new_game(name, [Player("Ada"), Player("Ben", "random")], number), path)
            outcomes.append(kill_once(path, random))
    saved, lost = zip(*outcomes, strict=True)
    print(f"{kills} kills, {sum(saved):,} decisions: every save opened, and {sum(map(bool, lost))} lacked a decision")
    if max(lost) > 1:
        raise SystemExit(f"One save lacked {max(lost)} decisions.")


if __name__ == "__main__":
    main()
