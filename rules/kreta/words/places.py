"""The things on Kreta's board, each explained in full. A place is `kind:name`, such as `province:ida`."""

from collections.abc import Iterator

from rules.core.english import counted, joined, listed, sentence
from rules.core.secrets import HIDDEN
from rules.core.wording import Article
from rules.kreta.box import names
from rules.kreta.box.ids import PILE, Place, split
from rules.kreta.box.types import CHARACTERS, FACE_UP, Box
from rules.kreta.play.scoring import influence, province_awards
from rules.kreta.play.sites import Sites, berths, figures_on_board
from rules.kreta.state import PlayerView
from rules.kreta.words import harvests, phrases, scorings

_DUE = {(0,): "In the next scoring.", (1,): "In the scoring after next.", (0, 1): "In the next two scorings."}


def explain(view: PlayerView, place: str) -> str:
    kind, name = split(place)
    state, box = view.state, view.box
    match kind:
        case Place.PROVINCE:
            return "\n".join((province_title(box, name), *province_lines(view, name), borders(box, name)))
        case Place.HARBOUR:
            ships = listed(view.names[seat] for seat, player in enumerate(state.players) if name in player.ships)
            room = f"{counted(berths(view), 'berth')}. " + (f"Ships: {ships}." if ships else "No ships.")
            return "\n".join((f"Harbour of {box.provinces[name]}", room, *province_lines(view, name)))
        case Place.FORT:
            owners = [view.names[seat] for seat, player in enumerate(state.players) if name in player.forts]
            fort = f"{owners[0]}'s fort adds" if owners else "A fort here adds"
            return f"Fort space {name}\n{fort} 1 influence in {names.provinces(box, box.forts[name])}."
        case Place.CARD:
            return f"Fort card {name}\n{card_line(view, name)}"
        case Place.CHARACTER:
            return f"{name.title()}\n{phrases.character_text(box, name)}"
        case Place.SUPPLY:
            return "\n".join((view.names[int(name)], *player_lines(view, int(name))))
    if place == PILE:
        return "The pile\nThe fort cards that are not in the row. A card that is swapped goes under it."
    return (
        f"The row of fort cards\nScored: {listed(state.scored) or 'none'}. "
        f"Face down: {max(0, len(state.row) - FACE_UP)}. Swapped away: {listed(state.rejected) or 'none'}. "
        "The game ends when the last is scored."
    )


def province_title(box: Box, name: str) -> str:
    return f"{box.provinces[name]}, {box.provinces[name].terrain}, {counted(box.points[name], 'point')}"


def borders(box: Box, name: str) -> str:
    return f"Borders {names.provinces(box, box.neighbours[name])}."


def province_lines(view: PlayerView, name: str) -> Iterator[str]:
    """The most useful first, since a small pane shows no more."""
    state, box = view.state, view.box
    influences, earned = influence(view, name), province_awards(view, name)
    if not any(influences):
        yield "Nobody has influence here."
    for seat in sorted(range(len(influences)), key=lambda seat: -influences[seat]):
        if influences[seat]:
            player = state.players[seat]
            forts = len(box.forts_around[name].intersection(player.forts))
            held = phrases.pieces({**phrases.figures_in(player, name), "ship": name in player.ships, "fort": forts})
            paid = f" → +{earned[seat]}" if earned[seat] else ""
            yield f"{view.names[seat]} {influences[seat]}{paid}: {held}."
    due = tuple(when for when, card in enumerate(state.row[:FACE_UP]) if name in box.forts[card])
    standing = figures_on_board(state).count(name)
    facts = [
        _DUE.get(due, ""),
        closure(view, name),
        f"Tile: {box.crops[state.tiles[name]]}." if name in state.tiles else "Harvested.",
        standing and f"{standing} of {box.figures.figure_limit} figures.",
    ]
    yield joined(*facts, by=" ")


def closure(view: PlayerView, name: str) -> str:
    """Whom abbots keep out of a province."""
    inside = [player.abbot == name for player in view.state.players]
    outside = listed(each for each, present in zip(view.names, inside, strict=True) if not present)
    return f"Closed to {outside}." if outside and any(inside) else ""


def closed_to(view: PlayerView, seat: int) -> str:
    """Where a player can add no villager or village, and why."""
    sites, parts = Sites(view, seat), []
    for name, province in view.box.provinces.items():
        if name in sites.barred:
            players = zip(view.names, view.state.players, strict=True)
            owners = [f"{each}'s" for each, player in players if player.abbot == name]
            abbots = joined(listed(owners), "abbots" if len(owners) > 1 else "abbot", by=" ")
            why = "full" if name in sites.full else abbots
            parts.append(f"{province} ({why})")
    return ", ".join(parts) or "nowhere"


def card_line(view: PlayerView, card: str) -> str:
    box = view.box
    scored = listed(f"{box.provinces[name]} ({box.points[name]})" for name in box.forts[card])
    paid = phrases.by_player(view, scorings.if_scored(view, card).paid, "+")
    return f"Scores {scored}. As things stand: {paid or 'no points'}."


def player_lines(view: PlayerView, seat: int) -> Iterator[str]:
    box, player = view.box, view.state.players[seat]
    yield f"Supply: {phrases.stock(box, player)}."
    yield f"Tiles: {listed(phrases.tiles(box, player)) or 'none'}."
    yield f"In hand: {listed(card for card in CHARACTERS if card not in player.played)}."
    yield f"Kept out of: {closed_to(view, seat)}."
    yield f"Harvest: {harvests.outlook(view, seat)}."
    if player.played:
        yield f"Played: {listed(player.played)}."
    for card in player.private:
        yield "A private fort card." if card == HIDDEN else f"Private fort card {card}. {card_line(view, card)}"


def index(box: Box) -> Iterator[Article]:
    for character in CHARACTERS:
        yield Article("Characters", character.title(), phrases.character_text(box, character))
    for name, province in box.provinces.items():
        land = sentence(f"{province.terrain}{' with a harbour' if province.harbour else ''}, worth {box.points[name]}")
        cards = listed(card for card, scored in box.forts.items() if name in scored) or "none"
        yield Article("Provinces", province.name, f"{land} {borders(box, name)} Fort spaces and cards: {cards}.")
    for card, scored in box.forts.items():
        worth = counted(sum(box.points[name] for name in scored), "point")
        text = f"Scores {names.provinces(box, scored)}: {worth} in all. A fort on space {card} counts in each."
        yield Article("Fort cards", f"Fort card {card}", text)
    for crop in box.crops.values():
        text = f"{counted(crop.tiles, 'tile')}, in the {crop.terrain}. Your first scores 1, the next 2, and so on."
        yield Article("Tiles", sentence(crop.name).removesuffix("."), text)
