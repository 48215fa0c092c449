"""Each thing on the board in full, as it stands."""

from collections.abc import Callable
from typing import NamedTuple, cast

from rules.core import story
from rules.core.decision import subject
from rules.core.english import counted, joined, listed, sentence
from rules.core.position import per_view
from rules.tapestry.box import ids, names, phrases, variants
from rules.tapestry.box.grid import FILLER, RUBBLE, TOKEN, plot_name
from rules.tapestry.box.ids import Kind
from rules.tapestry.box.terms import BUILDINGS, FLOATING, LAST_INCOME, RESOURCES, TERRAINS, Achievement
from rules.tapestry.play import achievements, blockers, city, conquer, measures, seats, territory
from rules.tapestry.state import Item, Play, PlayerView, Position
from rules.tapestry.words import mats, statement
from rules.tapestry.words.automa import automa_lines, decision_card
from rules.tapestry.words.campaign import scenario_lines
from rules.tapestry.words.components import describe, income_space, space_text

ROW_NAMES = ("bottom", "middle", "top")
GOALS = {
    "track": "Reach space 12 of any track.",
    "topple": "Have two opposing outposts lying toppled by you.",
    "island": "Conquer the hex in the middle of the map.",
}
_PLOTS = {
    "#": "Impassable: it counts as filled.",
    "C": "A cactus.",
    "L": "A lily pad.",
    ".": "Open.",
    "R": "Reeds: open, but bad ground for a landmark.",
    "I": "An imp: open.",
    "O": "The centre: open.",
}
_TOKENS = {
    TOKEN: "the Architects' token, which is impassable",
    FILLER: "a token, which fills the plot",
    RUBBLE: "rubble, which can never be filled",
}


def explain(view: PlayerView, place: str) -> str:
    return _EXPLAINERS.get(ids.kind(place), _component)(view, place)


def _component(view: PlayerView, place: str) -> str:
    title = names.title(view.box, place)
    return f"{title[:1].upper()}{title[1:]}\n{describe(view.box, place)}"


def _resource(view: PlayerView, place: str) -> str:
    name, cap = subject(place), view.box.figures.resource_cap
    tracks = [track for track in view.state.tracks if any(name in dict(cost.named) for cost in view.box.costs[track])]
    use = tracks and f"The later tiers of {listed(tracks)} call for it."
    return joined(f"{name.title()}\nA resource, which pays for advances.", use, f"You can hold {cap}.", by=" ")


def _achievement(view: PlayerView, place: str) -> str:
    name = cast(Achievement, subject(place))
    holders = listed(seats.name(view, seat) for seat in view.state.achieved[name]) or "nobody yet"
    values = ", then ".join(map(str, achievements.places(view, name)))
    return f"{names.title(view.box, place)}\n{GOALS[name]} It pays {values} VP.\nEarned by {holders}."


def _dice(view: PlayerView, place: str) -> str:
    box = view.box
    red, black = (
        "; ".join(phrases.benefit(box, face) for face in die) for die in (box.figures.red_die, box.figures.black_die)
    )
    return f"The dice\nScience: a track, each as likely.\nRed: {red}.\nBlack: {black}."


def _decision_card(view: PlayerView, place: str) -> str:
    return f"Decision card {subject(place)}\n{decision_card(view.box.decision_cards[subject(place)])}"


def _automa(view: PlayerView, place: str) -> str:
    return _component(view, place) if subject(place) else "\n".join(["The Automa", *automa_lines(view)])


def _player(view: PlayerView, place: str) -> str:
    return "\n".join(summary(view, int(subject(place))))


def _power(view: PlayerView, place: str) -> str:
    box, (kind, name) = view.box, ids.read(place)
    if kind == "civilization":
        return "\n".join([names.title(box, place), *mats.mat_lines(mats.mat(view, name))])
    text = describe(box, place)
    for player in view.state.players:
        for held in (each for each in player.powers + player.lapsed if each.power == place):
            lines = mats.card_lines(box, held) + mats.notes(view, player, held)
            return "\n".join([names.title(box, place), text.partition("\n")[0], *lines])
    return f"{names.title(box, place)}\n{text}"


def _scenario(view: PlayerView, place: str) -> str:
    return "\n".join([_component(view, place), *scenario_lines(view)])


def _track(view: PlayerView, place: str) -> str:
    box, state = view.box, view.state
    track, number = ids.read_track_space(place)
    here = [
        seats.name(view, seat) for seat, player in enumerate(state.players) if number in player.tokens.get(track, ())
    ]
    lines = (
        [f"{track.title()} {number}: {box.space(track, number).name}", space_text(box, track, number)]
        if number
        else [f"{track.title()}: the start", "Its 12 spaces come in four tiers, each with its own cost."]
    )
    if landmark := box.track_landmarks.get((track, number)):
        fate = "goes to the first here" if landmark in state.landmarks else "has gone"
        lines.append(f"The {box.landmarks[landmark].name} {fate}.")
    lines += [f"Closed to the opponents of {view.names[each.seat]}." for each in state.decrees if each.track == track]
    if number == blockers.spaces(view).get(track):
        lines.append("A blocker stands here: a token level with it cannot advance.")
    lines += ["A blocker makes an advance turn on this track cost 1 more."] * blockers.toll(view, track)
    return joined(*lines, here and f"Here: {listed(here)}.", by="\n")


def item_text(view: PlayerView, item: Item) -> str:
    kind = view.box.landmarks[item.kind].name if item.kind in view.box.landmarks else item.kind
    kind = "floating capital" if item.kind == FLOATING else kind
    return joined(f"{seats.name(view, item.owner)}'s", item.toppled_by is not None and "toppled", kind, by=" ")


def hex_text(view: PlayerView, land: territory.Land, at: str) -> str:
    if land.name != "island" and view.state.kaiju and at in view.state.kaiju.hexes:
        return "A kaiju stands here, so it cannot be explored or conquered."
    if land.tile(at) is None:
        return "Unexplored."
    parts = [listed(TERRAINS[letter] for letter in land.terrains(at)).capitalize() + "."]
    if laid := land.laid.get(at):
        parts.append(
            f"Tile benefit: {phrases.benefit(view.box, view.box.territory_tiles[laid.tile].benefit) or 'none'}."
        )
    if land.name != "island" and variants.has_fantasies(view.settings) and measures.shows_clouds(view, at):
        parts.append("It shows clouds.")
    if land.name != "island" and (items := territory.items(view.state, at)):
        parts.append(f"Holds {listed(item_text(view, item) for item in items)}.")
        if len(items) > 1:
            parts.append("It cannot be conquered.")
    return " ".join(parts)


def hex_title(view: Position, at: str) -> str:
    """Its name, and what else it is known as."""
    homes = (f"{seats.name(view, seat)}'s capital" for seat, each in enumerate(view.state.players) if each.home == at)
    return joined(
        territory.hex_name(view, at), "the middle island" if at == territory.centre(view) else next(homes, "")
    )


class Frontier(NamedTuple):
    targets: list[str]
    """The hexes that a seat could conquer with a plain conquest."""
    exposed: list[str]
    """Its own that a rival could."""


@per_view
def frontier(view: PlayerView, seat: int) -> Frontier:
    found, own = Frontier([], []), view.state.players[seat].territories

    def survey(play: Play) -> None:
        found.targets.extend(conquer.targets(play, seat))
        rivals = (other for other in seats.opponents(play.state, seat) if not play.state.players[other].finished)
        found.exposed.extend(sorted({at for other in rivals for at in conquer.targets(play, other) if at in own}))

    view.trial(survey)
    return found


def frontier_lines(view: PlayerView, seat: int) -> list[str]:
    def held(at: str) -> str:
        owners = listed(seats.name(view, owner) for owner in territory.controllers(view.state, at))
        return joined(territory.hex_name(view, at), owners and f"({owners}'s)", by=" ")

    (targets, exposed), name = frontier(view, seat), seats.name(view, seat)
    return [
        f"{name} can conquer: {', '.join(sorted(map(held, targets))) or 'nothing yet'}.",
        f"{name} could lose: {', '.join(sorted(territory.hex_name(view, at) for at in exposed)) or 'nothing'}.",
    ]


def landmark_race(view: PlayerView, track: str) -> tuple[str, int, list[int]] | None:
    """A track's next landmark, how many spaces away the nearest players are, and who those are."""
    state, landmarks = view.state, view.box.track_landmarks
    for space in view.box.tracks[track].landmark_spaces:
        gaps = [
            (space - at, seat)
            for seat, player in enumerate(state.players)
            for at in player.tokens[track]
            if at < space and not player.finished
        ]
        if gaps and landmarks[track, space] in state.landmarks:
            least = min(gaps)[0]
            return landmarks[track, space], least, sorted({seat for gap, seat in gaps if gap == least})
    return None


def race(view: PlayerView, track: str) -> str:
    """The same as a sentence. Empty once a track's landmarks have gone."""
    if (found := landmark_race(view, track)) is None:
        return ""
    name, gap, nearest = found
    who = listed(seats.name(view, seat) for seat in nearest)
    who = "everyone" if 1 < len(nearest) == len(view.state.players) else who
    return f"Nearest the {view.box.landmarks[name].name}: {who}, {counted(gap, 'space')} away."


def _hex(view: PlayerView, place: str) -> str:
    return f"{hex_title(view, subject(place))}\n{hex_text(view, territory.land(view), subject(place))}"


def _island_hex(view: PlayerView, place: str) -> str:
    seat, at = ids.read_island_hex(place)
    island = territory.island(view, seat)
    return f"{island.hex_name(at)} of the island\n{hex_text(view, island, at)}"


def _plot(view: PlayerView, place: str) -> str:
    seat, (row, column) = ids.read_city_plot(place)
    box, player = view.box, view.state.players[seat]
    grid = box.grids[player.capital]
    standing = [
        names.piece(box, each.landmark) for each in player.footings if (row, column) in city.cells_under(box, each)
    ]
    if (row, column) not in grid.bits:
        return f"Outside the city\n{sentence(standing[0]) if standing else 'A landmark may overhang here.'}"
    letter = player.city[grid.cells.index((row, column))]
    standing += [names.piece(box, each) for each in BUILDINGS if each[0] == letter]
    standing += [_TOKENS[letter]] if letter in _TOKENS else []
    what = sentence(standing[0]) if standing else _PLOTS[box.capitals[player.capital].plots[row - 1][column - 1]]
    empty = ~city.filled(box, player)
    areas = {"district": grid.districts, "row": grid.rows, "column": grid.columns}
    gaps = [
        f"{word} {(area & empty).bit_count()}"
        for word in areas
        for area in areas[word]
        if area & grid.bits[row, column]
    ]
    return f"Plot {plot_name((row, column))}\n{what}\nPlots still to fill: {', '.join(gaps)}."


def next_income(view: PlayerView, seat: int) -> str:
    coming = statement.next_income(view, seat)
    return coming.gist if coming else "none left"


def _income(view: PlayerView, place: str) -> str:
    box = view.box
    if found := ids.read_income_space(place):
        row, number = found
        space = box.income[row][number]
        opens = f"Uncovered by {row} number {number}." if number else "Always uncovered."
        extra = (
            f"\nInspired, it adds {phrases.benefit(box, space.inspired)}."
            if space.inspired and "arts" in view.state.tracks
            else ""
        )
        return f"{space.name}\n{opens} Each income turn: {income_space(box, space, inspired=False)}.{extra}"
    if (coming := statement.next_income(view, int(subject(place)))) is None:
        return "Income\nNo income turn is left."
    last = coming.era == LAST_INCOME and "Then your game is over."
    return joined(f"Income turn {coming.era} of {LAST_INCOME}", *story.spoken((), coming.table), last, by="\n")


def summary(view: PlayerView, seat: int) -> list[str]:
    player = view.state.players[seat]
    lines = [seats.name(view, seat), ", ".join(f"{track} {player.reach(track)}" for track in view.state.tracks)]
    if not player.never_scores:
        counts = (
            counted(len(player.territories), "territory", "territories"),
            counted(len(player.landmarks), "landmark"),
        )
        lines.append(f"{player.vp} VP, {player.era} of {LAST_INCOME} income turns, {', '.join(counts)}")
    if player.role == "player":
        lines.append(", ".join(names.resources(name, player.stock[name]) for name in RESOURCES))
    if player.reserve:
        lines.append(f"Reserved: {listed(names.reserved(view.box, each.thing) for each in player.reserve)}")
    return lines


_EXPLAINERS: dict[Kind, Callable[[PlayerView, str], str]] = {
    "achievement": _achievement,
    "automa": _automa,
    "card": _power,
    "civilization": _power,
    "decision": _decision_card,
    "dice": _dice,
    "hex": _hex,
    "income": _income,
    "isle": _island_hex,
    "player": _player,
    "plot": _plot,
    "scenario": _scenario,
    "space": _power,
    "stock": _resource,
    "track": _track,
}
