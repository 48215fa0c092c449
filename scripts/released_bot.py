"""`hard` as an export of another release plays it, in a process of its own. `scripts/matches.py` asks it.

Run as a program, with that export first on the path, it answers a line of JSON for each that it reads.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

from rules.bots.levels import choose
from rules.core.game import Game
from rules.core.setup import Setup
from rules.registry import ruleset


class ReleasedBot:
    def __init__(self, export: Path) -> None:
        environment = os.environ | {"PYTHONPATH": str(export.resolve())}
        command, pipe = [sys.executable, __file__], subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=environment)
        self.misses = 0
        """Decisions that its rules do not ask in the same way. Today's `hard` makes those for it."""

    def choose(self, game: Game[Any, Any], seconds: float, nonce: int) -> str:
        assert self._process.stdin and self._process.stdout and game.decision
        game.copy()  # It keeps checkpoints from now on.
        step, seed, state = game.checkpoint
        asked = game.rules.id, game.setup.names, step, seed, state.hex(), game.since, seconds, nonce
        print(json.dumps(asked), file=self._process.stdin, flush=True)
        option: str = json.loads(self._process.stdout.readline())
        if option in game.decision.options:
            return option
        self.misses += 1
        return choose(game, "hard", seconds, nonce)

    def close(self) -> None:
        self._process.communicate()


def _answer(line: str) -> str:
    name, players, step, seed, state, since, seconds, nonce = json.loads(line)
    dealt = Game.deal(Setup(ruleset(name), players), 0, recording=False)
    checkpoint = dealt.checkpoint._replace(step=step, seed=seed, state=bytes.fromhex(state))
    game = Game(dealt.setup, checkpoint, recording=False)
    for option in since:
        if game.decision is None or option not in game.decision.options:
            return ""
        game.choose(option)
    return choose(game, "hard", seconds, nonce) if game.decision else ""


if __name__ == "__main__":
    time.monotonic = time.process_time  # Whatever the release, this is how it tells the time.
    for asked in sys.stdin:
        print(json.dumps(_answer(asked)), flush=True)
