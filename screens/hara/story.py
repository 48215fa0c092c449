"""The pictures with which a scenario opens and ends."""

from collections.abc import Sequence

from textual.geometry import Region

from rules.core.english import listed
from rules.hara.box.terms import WORLDS
from rules.hara.play import campaign
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Player, PlayerView
from rules.hara.words import objective, story, titles
from screens import scenery
from screens.canvas.canvas import Canvas
from screens.canvas.motion import eased
from screens.canvas.paint import GOLD, GREEN, INK, MUTED, PURPLE, RED, WHITE, mix, owner
from screens.canvas.words import Part, badge, bold, fitting
from screens.hara import faces, terrain
from screens.hara.style import ART, GOAL, ICONS, PORTRAITS, SHADOW
from screens.widgets.story import briefing_card, lettering


def _landscape(width: int, height: int, *, dusk: bool) -> Canvas:
    """The six Worlds along the horizon."""
    picture = terrain.sky(width, height, dusk).copy()
    for at, x in enumerate(range(0, width, 11)):
        world = WORLDS[at % len(WORLDS)]
        ground = terrain.ground_of(world, dusk, "lit", True)
        picture.put(ART(world, ground), x, height - 3)
        picture.fill(x, height - 0.5, 11, 0.5, ground)
    return picture


def tableau(heroes: Sequence[str], foes: Sequence[str], width: int) -> Canvas:
    """Champions face the Corrupted across the Worlds."""
    picture = _landscape(width, 6, dusk=bool(foes))
    for at, name in enumerate(heroes[: (width - 11 * len(foes)) // 11]):
        picture.put(PORTRAITS(name), 1 + 11 * at, 0.5)
    for at, name in enumerate(foes):
        picture.put(PORTRAITS(name), width - 11 * (at + 1), 0.5)
    return picture


def briefing(view: PlayerView, width: int) -> Canvas:
    """The story in a sentence, over a table of the stakes."""
    state, scenario = view.state, scenario_of(view.state)
    anyone = list(view.box.champions)[: 2 if scenario.rolls else None]
    heroes = [scenario.hero] if scenario.hero else anyone
    foes = scenario.foes or ("void",) * bool(scenario.chosen_foes)
    table: list[tuple[Part, str]] = [
        (GOAL("Win", True), scenario.goal),
        (RED("Lose" if scenario.rolls else "End", True), story.ways_to_lose(state)),
    ]
    if scenario.reward:
        prize = (
            story.prize(view.box, scenario)
            if scenario.side_names
            else f"The card {view.box.abilities[scenario.reward]}."
        )
        table.append((GOLD("Reward", True), prize))
    return briefing_card(tableau(heroes, foes, width), scenario.story, [(label, INK(text)) for label, text in table])


def verdict(view: PlayerView) -> str:
    """The viewer's own where there is one, and else the table's."""
    state = view.state
    winners = state.ending.winners if state.ending else []
    if not winners:
        return "drawn" if scenario_of(state).side_names else "lost"
    if view.viewer is not None:
        return "won" if view.viewer in winners else "lost"
    return "won" if len(winners) == len(state.players) else "winner"


def draw_ending(canvas: Canvas, area: Region, view: PlayerView, time: float) -> None:
    state, scenario, word = view.state, scenario_of(view.state), verdict(view)
    winners, large = state.ending.winners if state.ending else [], area.height >= 34
    scale = 2 if large and area.width >= 22 * len(state.players) else 1
    letters = lettering(word, 2 if large else 1)
    spare = max(0, area.height - letters.height - 5 * scale - 19) // 3
    horizon = letters.height + 5 * scale + 3 + 2 * large + 2 * spare
    canvas.put(_landscape(area.width, horizon, dusk=word == "lost"), 0, 0)
    canvas.write(1, 0, MUTED(titles.full_title(state.scenario)))
    canvas.put(letters, (area.width - letters.width) // 2, round(2 * (1 + large + spare) * eased(3 * time)) / 2)
    wide = min(26, area.width // len(state.players))
    for at, player in enumerate(sorted(state.players, key=lambda each: each.seat not in winners)):
        spot = Region((area.width - wide * len(state.players)) // 2 + at * wide, horizon, wide, 2)
        _draw_champion(canvas, spot, view, player, scale, drawn=word == "drawn")
    who = listed(view.names[seat] for seat in winners)
    headline = {"won": "You won.", "lost": f"You lost to {who}." if who else "You lost.", "drawn": "Nobody won."}
    reason = state.ending.reason if state.ending else ""
    y, width = horizon + 3 + large, min(area.width - 4, 90)
    left = (area.width - width) // 2
    y = canvas.paragraph(
        left, y, width, WHITE(headline.get(word, f"{who} won."), True), " ", INK(reason), align="centre"
    )
    y = canvas.paragraph(left, y, width, MUTED(story.epilogue(state)), align="centre")
    if scenario.reward in campaign.earned(state, winners) and word != "lost":
        reward, champion = view.box.abilities[scenario.reward], view.box.champions[scenario.hero]
        y = canvas.paragraph(
            left, y + 1, width, GOLD(f"Reward: {reward}", True), f", a new card for {champion}.", align="centre"
        )
        if y + 7 <= area.bottom:
            canvas.put(faces.card(faces.unlearned(view, 0, reward, PURPLE), 26, 6), (area.width - 26) // 2, y)


def _draw_champion(canvas: Canvas, spot: Region, view: PlayerView, player: Player, scale: int, *, drawn: bool) -> None:
    state, portrait = view.state, PORTRAITS(player.champion or "", scale=scale)
    won = state.ending is not None and player.seat in state.ending.winners
    at = canvas.put(portrait, spot.x + (spot.width - portrait.width) // 2, spot.y - portrait.height)
    if won:
        crown = scenery.ART("crown")
        canvas.put(crown, spot.x + (spot.width - crown.width) // 2, at.y - crown.height + 0.5)
    elif not drawn:
        canvas.recolour(at, lambda paint: mix(paint, SHADOW, 0.45))
    name = view.names[player.seat]
    ways = (
        badge(player.seat, name),
        badge(player.seat, name.split(" ")[0]),
        owner(player.seat).paint(owner(player.seat).mark),
    )
    canvas.write(spot.x, spot.y, fitting(spot.width - 1, *ways), width=spot.width, align="centre")
    otherwise = "drew" if drawn else "lost"
    fate = GREEN("won", True) if won else MUTED(otherwise)
    energy = "" if scenario_of(state).rolls else f" {objective.energy_of(view, player)}"
    canvas.write(spot.x, spot.y + 1, fate, bold(energy), width=spot.width, align="centre")


def arrival(view: PlayerView, foe: str, width: int) -> Canvas:
    """A Corrupted's portrait, beside its figures and the names of what it may roll."""
    card, portrait = view.box.corrupted[foe], PORTRAITS(foe)
    picture = Canvas(min(width, 50), max(portrait.height, len(card.abilities) + 2))
    left = picture.put(portrait, 0, 0).right + 2
    picture.write(left, 0, ICONS.spelt(f"{card.health} Health a bar, hits for {card.attack}"))
    for row, ability in enumerate(card.abilities.values(), 1):
        picture.write(
            left, row, MUTED(f"{len(ability.symbols)} in 6  "), fitting(picture.width - left - 8, INK(ability.name))
        )
    picture.write(left, picture.height - 1, MUTED("The briefing has all that it does."))
    return picture
