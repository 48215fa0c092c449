"""Everyone's records, ready to print or to put on a page."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from rules.core.english import counted, joined
from rules.core.players import person
from rules.registry import GAMES
from saves.records import Rivalry, Standing, Tally
from screens.palette import GOLD, MUTED

_BARS = "▁▂▃▄▅▆▇█"


def _graph(scores: Sequence[int], bars: str) -> str:
    low, spread = min(0, *scores), max(1, max(scores) - min(0, *scores))
    return "".join(bars[(score - low) * (len(bars) - 1) // spread] for score in scores)


def tonight_line(tallies: Sequence[Tally]) -> str:
    return ", ".join(f"{name} {wins} of {plays}" for name, wins, plays in tallies)


def evening_lines(tallies: Sequence[Tally], rivalries: Sequence[Rivalry]) -> Iterator[Text]:
    if tallies:
        yield from (Text.assemble(("Tonight's wins  ", f"bold {GOLD}"), tonight_line(tallies)), Text())
    if rivalries:
        yield Text("Head to head", f"bold {GOLD}")
        for (one, other), (first, second), games in rivalries:
            yield Text.assemble(f"  {one} {first}, {other} {second}", (f"  in {counted(games, 'game')}", MUTED))
        yield Text()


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
        yield Text(
            "\n* With a hint, an undo, a change of seat, a head start or an early end. Such a win climbs no level.",
            MUTED,
        )
