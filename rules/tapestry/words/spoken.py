"""Short answers for plain mode."""

from collections.abc import Iterator

from rules.tapestry.box import scenarios, variants
from rules.tapestry.box.terms import LAST_INCOME, LAST_SPACE
from rules.tapestry.state import PlayerView
from rules.tapestry.words import campaign, places, texts
from rules.tapestry.words.components import space_text


def own(view: PlayerView, seat: int) -> Iterator[str]:
    yield from places.summary(view, seat)[1:]
    yield f"Next income: {places.next_income(view, seat)}."


def near(view: PlayerView, seat: int) -> Iterator[str]:
    """The next space of each track, and the hexes in reach."""
    for track in view.state.tracks:
        for at in view.state.players[seat].tokens[track]:
            if at < LAST_SPACE:
                yield f"{track.title()} {at + 1}. {space_text(view.box, track, at + 1)}".replace("\n", " ")
    yield from places.frontier_lines(view, seat)


def briefing(view: PlayerView) -> str:
    if not (title := campaign.title(view)):
        return ""
    return f"{title}. {campaign.aim(view)} {texts.power_text(view.box, variants.scenario(view.box, view.settings))}"


def goal(view: PlayerView, seat: int) -> str:
    if view.settings["scenario"] != scenarios.NONE and len(view.names) == 1:
        return " ".join([campaign.aim(view), *campaign.scenario_lines(view)])
    return (
        f"The most VP wins. Your game ends with income turn {LAST_INCOME}, and you have had "
        f"{view.state.players[seat].era}. Between them, spend resources to advance on the tracks."
    )
