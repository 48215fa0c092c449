"""Everyone's records, ready to print or to put on a page."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from rules.core.english import counted, joined
from rules.core.players import person
from rules.registry import GAMES
from saves.records import Standing
from screens.palette import GOLD, MUTED

_BARS = "▁▂▃▄▅▆▇█"


def _graph(scores: Sequence[int], bars: str) -> str:
    low, spread = min(0, *scores), max(1, max(scores) - min(0, *scores))
    return "".join(bars[(score - low) * (len(bars) - 1) // spread] for score in scores)


def standing_lines(standings: Sequence[Standing], *, ascii: bool = False) -> Iterator[Text]:
    if not standings:
        yield Text("There are no records yet. Each game that a human finishes is kept here.")
        return
    name = ""
    for each in standings:
        if person(each.name) != name:
            yield Text.assemble("\n" if name else "", (each.name, "bold underline"))
            name = person(each.name)
        tally = f"{counted(each.plays, 'play')}, {counted(each.wins, 'win')}, best score {each.best}"
        yield Text.assemble(
            "  ", (f"{GAMES[each.game].title:<19}", GOLD), tally, f", {each.aided} with help" if each.aided else ""
        )
        scores = (
            Text(f"{play.score}{'*' if play.aids else ''}{' won' if play.won else ''}") for play in each.recent[-6:]
        )
        graph = _graph([play.score for play in each.recent], "_.-=^" if ascii else _BARS)
        yield Text.assemble(("    Lately  ", MUTED), (graph, GOLD), "  ", Text(", ").join(scores))
        advice = joined(
            each.beaten and f"Has beaten {each.beaten}.", each.next_level and f"Try {each.next_level}.", by=" "
        )
        yield Text.assemble(("    Level   ", MUTED), advice)
    if any(each.aided for each in standings):
        yield Text("\n* With a hint, an undo or a change of seat. Such a win climbs no level.", MUTED)
