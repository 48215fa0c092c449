"""The top line: where the game stands, and the scores."""

from typing import Any

from rich.text import Text

from rules.registry import AnyRules
from screens.palette import GOLD, MUTED, RED, badge
from screens.widgets.scene import Scene
from screens.widgets.text import fit, placed, spread


def header(rules: AnyRules, scene: Scene[Any, Any], warning: str, width: int) -> Text:
    view, wording = scene.view, rules.wording
    status = Text.assemble((f" {warning}" if warning else "", f"bold {RED}"), " ", wording.status(view))
    titled = Text.assemble(" ", (rules.title, f"bold {GOLD}"), (" ·", MUTED), status)
    names = [*view.names, *(name for name, _ in wording.automatic_rivals(view))]
    now, ending = (
        [*rules.scores(each), *(score for _, score in wording.automatic_rivals(each))]
        for each in (view, view.ending.after if view.ending.events else view)
    )
    keys = ["score (if it ended now):  ", "now (at end): "] if now != ending else []
    if not keys and (unit := wording.unit(view)):
        keys = [f"{unit}: "]
    for longest in (20, 10, 6, 3, 0):
        chips = []
        for seat, name in enumerate(names):
            short = fit(name, longest).plain.rstrip() if longest != 3 else name[:3]
            chip = Text.assemble(badge(seat, f"{short} " if short else ""), (str(now[seat]), "bold"))
            if ending[seat] != now[seat]:
                chip.append(f" ({ending[seat]})")
            if seat < len(view.names):
                placed(chip, f"seat:{seat}").stylize("underline" if seat == scene.seat else "")
            chips.append(chip)
        players = Text("  ").join(chips).append(" ")
        for key in (*keys, ""):
            for left in (titled, status):
                if left.cell_len + len(key) + players.cell_len < width:
                    return spread(left, Text.assemble((key, MUTED), players), width)
    return spread(status, players, width)
