"""Each thing on the board in full, and the index of them all."""

from collections.abc import Callable, Iterable, Iterator

from rules.core.decision import subject
from rules.core.english import counted, listed, sentence
from rules.core.hexes import hex_at
from rules.core.wording import Article
from rules.tapestry.box import names, phrases
from rules.tapestry.box.terms import BASE_TRACKS, BUILDINGS, LAST_INCOME, RESOURCES, TERRAINS, TRACKS
from rules.tapestry.box.types import Box, DecisionCard, IncomeSpace
from rules.tapestry.play import achievements, city, founding, income, seats, territory
from rules.tapestry.play.automa import automa_turn, decision_cards
from rules.tapestry.play.automa.automa_map import AUTOMA
from rules.tapestry.state import Item, PlayerView, Position
from rules.tapestry.words import mats

ROW_NAMES = ("bottom", "middle", "top")
GOALS = {
    "track": "Reach space 12 of any track.",
    "topple": "Have two opposing outposts lying toppled by you.",
    "island": "Conquer the hex in the middle of the map.",
}
_BOXES = {"base": "", "plans": " (Plans & Ploys)", "arts": " (Arts & Architecture)"}
_PLOTS = {"#": "Impassable: it counts as filled.", "C": "A cactus.", "L": "A lily pad.", ".": "Open."}
_RULES = {"any": "any track", "near": "the track nearest a landmark or its end", "end": "the track nearest its end"}


def explain(view: PlayerView, place: str) -> str:
    box, state = view.box, view.state
    kind, _, name = place.partition(":")
    match kind:
        case "track":
            return _track(view, name)
        case "hex" | "isle":
            return _hex(view, place)
        case "plot":
            return _plot(view, name)
        case "player":
            return "\n".join(summary(view, int(name)))
        case "income":
            return _income(view, name)
        case "stock":
            use = f"Tiers II to IV of {BASE_TRACKS[(2, 1, 0, 3)[RESOURCES.index(name)]]} call for it."
            return (
                f"{name.title()}\nA resource, which pays for advances. {use} You can hold {box.figures.resource_cap}."
            )
        case "achievement":
            holders = listed(seats.name(view, seat) for seat in state.achieved[name]) or "nobody yet"
            values = ", then ".join(map(str, achievements.places(view, name)))
            return f"{names.title(box, place)}\n{GOALS[name]} It pays {values} VP.\nEarned by {holders}."
        case "dice":
            red, black = (
                "; ".join(phrases.benefit(box, face) for face in die)
                for die in (box.figures.red_die, box.figures.black_die)
            )
            return f"The dice\nScience: a track, each as likely.\nRed: {red}.\nBlack: {black}."
        case "decision":
            return f"Decision card {name}\n{decision_card(box.decision_cards[name])}"
        case "automa" if not name:
            return "\n".join(["The Automa", *automa_lines(view)])
        case "card" | "civilization" | "space":
            return _power(view, place)
    title = names.title(box, place)
    return f"{title[:1].upper()}{title[1:]}\n{describe(box, place)}"


def describe(box: Box, place: str) -> str:
    """A component, whatever the state of play."""
    kind, _, name = place.partition(":")
    match kind:
        case "tech":
            return phrases.tech_text(box, box.tech_cards[name])
        case "card":
            return "\n".join([phrases.card_text(box, box.tapestry_cards[name]), *mats.row_lines(box, place)])
        case "civilization":
            return "\n".join(
                [phrases.power_text(box, box.civilizations[name]), *mats.row_lines(box, place), *_links(box, name)]
            )
        case "space":
            return "From now on. " * bool(box.space_tiles[name].lasts) + phrases.power_text(box, box.space_tiles[name])
        case "masterpiece":
            card = box.masterpieces[name]
            return f"{'Once only' if card.once else 'Each income turn'}: {phrases.benefit(box, card.benefit)}."
        case "tile":
            tile = box.territory_tiles[name]
            shown = listed(word for letter, word in TERRAINS.items() if letter in tile.sides + tile.inland)
            return f"{shown.capitalize()}. Exploring gives {phrases.benefit(box, tile.benefit) or 'nothing'}."
        case "capital":
            return phrases.capital_text(box.capitals[name])
        case "automa":
            return phrases.automa_text(box.automa.civilizations[name])
        case "goal":
            goal = phrases.goal(box.landmark_cards[name])
            return f"Take this landmark when you {goal}.\n{describe(box, f'landmark:{name}')}"
    shape = box.landmarks[name].shape
    return f"A landmark of {''.join(shape).count('X')} plots, {len(shape[0])} by {len(shape)}."


def _links(box: Box, name: str) -> list[str]:
    links = [
        f"{start.upper()} to {'/'.join(ends).upper()}"
        for start, ends in box.civilizations[name].links.items()
        if start != "start"
    ]
    return [f"Links: {', '.join(links)}."] * bool(links)


def _power(view: PlayerView, place: str) -> str:
    box, (kind, _, name) = view.box, place.partition(":")
    text, lines = describe(box, place), mats.site_lines(box, place)
    for player in view.state.players:
        for held in (each for each in player.powers + player.lapsed if each.power == place):
            for blank, marked in zip(mats.row_lines(box, place), mats.row_lines(box, place, held.marks), strict=True):
                text = text.replace(blank, marked)
            lines = mats.site_lines(box, place, held.marks) + mats.notes(view, player, held)
    if kind == "civilization" and view.state.phase == "choose" and (extra := founding.adjustment(view, name)):
        lines.append(f"After your first income: {phrases.benefit(box, extra)}.")
    return "\n".join([names.title(box, place), text, *lines])


def space_text(box: Box, track: str, number: int) -> str:
    space = box.space(track, number)
    bonus = f"\nBonus: {phrases.benefit(box, space.bonus)}." if space.bonus else ""
    return (
        f"Cost: {phrases.cost(box.costs[track][number - 1])}.\nBenefit: {phrases.benefit(box, space.benefit)}.{bonus}"
    )


def _track(view: PlayerView, name: str) -> str:
    box, state = view.box, view.state
    track, _, digits = name.partition(":")
    number = int(digits or 0)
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
    return "\n".join(lines + [f"Here: {listed(here)}."] * bool(here))


def item_text(view: PlayerView, item: Item) -> str:
    kind = view.box.landmarks[item.kind].name if item.kind in view.box.landmarks else item.kind
    return f"{seats.name(view, item.owner)}'s {'toppled ' * (item.toppled_by is not None)}{kind}"


def hex_text(view: PlayerView, land: territory.Land, at: str) -> str:
    if land.tile(at) is None:
        return "Unexplored."
    parts = [listed(TERRAINS[letter] for letter in land.terrains(at)).capitalize() + "."]
    if laid := land.laid.get(at):
        parts.append(
            f"Tile benefit: {phrases.benefit(view.box, view.box.territory_tiles[laid.tile].benefit) or 'none'}."
        )
    if land.name != "island" and (items := territory.items(view.state, at)):
        parts.append(
            f"Holds {listed(item_text(view, item) for item in items)}." + " It cannot be conquered." * (len(items) > 1)
        )
    return " ".join(parts)


def _hex(view: PlayerView, place: str) -> str:
    if place.startswith("isle:"):
        _, seat, at = place.split(":")
        return f"The island, hex {at}\n{hex_text(view, territory.island(view, int(seat)), at)}"
    at = subject(place)
    homes = [
        f"{seats.name(view, seat)}'s capital" for seat, player in enumerate(view.state.players) if player.home == at
    ]
    title = "The middle island" if at == territory.centre(view) else homes[0] if homes else f"Hex {at}"
    return f"{title}\n{hex_text(view, territory.land(view), at)}"


def _plot(view: PlayerView, name: str) -> str:
    seat, _, at = name.partition(":")
    box, player, (row, column) = view.box, view.state.players[int(seat)], hex_at(at)
    grid = box.grids[player.capital]
    standing = [
        names.piece(box, each.landmark) for each in player.footings if (row, column) in city.cells_under(box, each)
    ]
    if (row, column) not in grid.bits:
        return f"Outside the city\n{sentence(standing[0]) if standing else 'A landmark may overhang here.'}"
    letter = player.city[grid.cells.index((row, column))]
    standing += [names.piece(box, each) for each in BUILDINGS if each[0] == letter]
    what = sentence(standing[0]) if standing else _PLOTS[box.capitals[player.capital].plots[row - 1][column - 1]]
    empty = ~city.filled(box, player)
    areas = {"district": grid.districts, "row": grid.rows, "column": grid.columns}
    gaps = [
        f"{word} {(area & empty).bit_count()}"
        for word in areas
        for area in areas[word]
        if area & grid.bits[row, column]
    ]
    return f"Row {row}, column {column}\n{what}\nPlots still to fill: {', '.join(gaps)}."


def income_space(box: Box, space: IncomeSpace, *, inspired: bool) -> str:
    return phrases.benefit(box, ", ".join(filter(None, (space.pays, space.inspired * inspired)))) or "nothing"


def next_income(view: Position, seat: int) -> str:
    """As things stand."""
    box, player = view.box, view.state.players[seat]
    if player.finished:
        return "none left"
    resources, others = income.income_goods(view, seat)
    goods = [names.resources(name, amount) for name, amount in resources.items() if amount]
    goods += [phrases.effect(box, icon) for icon in others]
    scored = [f"{income.income_vp(view, seat)} VP"] * bool(player.era)
    return ", ".join(scored + goods * (player.era < LAST_INCOME - 1))


def _income(view: PlayerView, name: str) -> str:
    box, (row, _, number) = view.box, name.partition(":")
    if row in BUILDINGS:
        space = box.income[row][int(number)]
        opens = f"Uncovered by {row} number {number}." if number != "0" else "Always uncovered."
        extra = (
            f"\nInspired, it adds {phrases.benefit(box, space.inspired)}."
            if space.inspired and "arts" in view.state.tracks
            else ""
        )
        return f"{space.name}\n{opens} Each income turn: {income_space(box, space, inspired=False)}.{extra}"
    seat = int(row)
    player = view.state.players[seat]
    if player.finished:
        return "Income\nAll five income turns have been taken."
    era, lines = player.era + 1, [f"As things stand it pays {next_income(view, seat)}."]
    if bonus := income.era_bonus(view, seat, era):
        lines.append(f"First of the neighbours: {phrases.benefit(box, bonus)} more.")
    steps = "play a tapestry card and may upgrade" if era < LAST_INCOME else "may upgrade, and then your game is over"
    return "\n".join([f"Income turn {era} of {LAST_INCOME}", *lines, *[f"You {steps}."] * (era > 1)])


def summary(view: PlayerView, seat: int) -> list[str]:
    player = view.state.players[seat]
    lines = [seats.name(view, seat), ", ".join(f"{track} {player.reach(track)}" for track in view.state.tracks)]
    if player.role != "shadow":
        counts = (
            counted(len(player.territories), "territory", "territories"),
            counted(len(player.landmarks), "landmark"),
        )
        lines.append(f"{player.vp} VP, {player.era} of {LAST_INCOME} income turns, {', '.join(counts)}")
    if player.role == "player":
        lines.append(", ".join(names.resources(name, player.stock[name]) for name in RESOURCES))
    return lines


def track_order(card: DecisionCard) -> str:
    names = {"F": "favourite", **{track[0].upper(): track for track in TRACKS}}
    return ", ".join(names[letter] for letter in card.order)


def decision_card(card: DecisionCard) -> str:
    return (
        f"As the track card: the Automa takes {_RULES[card.automa]}, and the Shadow Empire {_RULES[card.shadow]}."
        f"{' Drawn last, it brings their income turn.' * card.income}\n"
        f"As the tiebreak card: {track_order(card)}; the Shadow Empire reads that backwards."
        f"{' A new Automa territory is made safe with a toppled outpost.' * card.topple}"
    )


def automa_lines(view: PlayerView) -> list[str]:
    state, automa = view.state, view.state.automa
    if automa is None:
        return []
    lines = [f"The {seats.AUTOMATIC[role]} favours {track}." for role, track in sorted(automa.favourites.items())]
    turns_left = len(automa.deck) // 2
    if not automa.level:
        return [*lines, f"Its deck lasts {counted(turns_left, 'more turn')}."]
    player = state.players[AUTOMA]
    lines.insert(0, f"Level {automa.level}, {automa_turn.level_of(view).name}.")
    if 0 < player.era < LAST_INCOME:
        when = f"after {turns_left - 1} or {turns_left} more advances" if turns_left else "next"
        vp = sum(automa_turn.income_vp(view, player.era + 1).values())
        lines.append(f"Income turn {player.era + 1} comes {when}, for {vp} VP so far.")
    lines.append(f"Its reserve, which may hide a Trap: {counted(len(player.hand), 'card')}.")
    return lines + automa_holdings(view)


def automa_holdings(view: PlayerView) -> list[str]:
    """What its civilizations have put on the table."""
    box, automa = view.box, decision_cards.table(view.state)
    lines = [f"Markers: {listed(f'{track} {space}' for track, space in automa.markers)}."] * bool(automa.markers)
    lines += [f"Pool: {listed(names.title(box, thing) for thing in automa.pool)}."] * bool(automa.pool)
    lines += [f"Trendy track: {automa.trendy}."] * bool(automa.trendy)
    return lines + [f"It has bought {counted(automa.bought, 'card')}."] * bool(automa.bought)


def index(box: Box) -> Iterator[Article]:
    for track, printed in box.tracks.items():
        for number, space in enumerate(printed.spaces, 1):
            landmark = box.track_landmarks.get((track, number))
            extra = f"\nLandmark: {box.landmarks[landmark].name}." if landmark else ""
            yield Article(
                "Track spaces", f"{track.title()} {number}: {space.name}", space_text(box, track, number) + extra
            )
    for row, spaces in box.income.items():
        for number, each in enumerate(spaces, 1):
            extra = f" Inspired: {income_space(box, each, inspired=True)}." * bool(each.inspired)
            yield Article(
                "Income rows",
                f"{row.title()} {number}: {each.name}",
                sentence(income_space(box, each, inspired=False)) + extra,
            )
    for name, tile in box.territory_tiles.items():
        yield Article(
            "Territory tiles", f"Tile {name}", f"{describe(box, f'tile:{name}')} Sides, clockwise: {tile.sides}."
        )
    for name, card in box.decision_cards.items():
        yield Article("Automa", f"Decision card {name}", decision_card(card))
    groups: dict[str, tuple[str, Iterable[str], Callable[[str], str]]] = {
        "Automa": ("automa", box.automa.civilizations, lambda name: box.automa.civilizations[name].box),
        "Capital mats": ("capital", box.capitals, lambda name: box.capitals[name].box),
        "Landmarks": ("landmark", box.landmarks, lambda name: "base"),
        "Landmark cards": ("goal", box.landmark_cards, lambda name: box.landmark_cards[name].box),
        "Masterpieces": ("masterpiece", box.masterpieces, lambda name: "arts"),
        "Space tiles": ("space", box.space_tiles, lambda name: box.space_tiles[name].box),
        "Tech cards": ("tech", box.tech_cards, lambda name: box.tech_cards[name].box),
        "Tapestry cards": ("card", box.tapestry_cards, lambda name: box.tapestry_cards[name].box),
        "Civilizations": ("civilization", box.civilizations, lambda name: box.civilizations[name].box),
    }
    for group, (kind, members, box_of) in groups.items():
        for name in members:
            text = describe(box, f"{kind}:{name}")
            if kind == "civilization" and (adjustment := box.civilizations[name].adjustment):
                text += f"\nStarting adjustment: {phrases.benefit(box, adjustment)}."
            yield Article(group, names.title(box, f"{kind}:{name}"), text + _BOXES[box_of(name)])
