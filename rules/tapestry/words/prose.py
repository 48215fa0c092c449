"""The whole position as lines of text."""

from collections.abc import Iterator

from rules.core import story
from rules.core.english import counted, listed
from rules.core.secrets import HIDDEN
from rules.tapestry.box import ids, scenarios
from rules.tapestry.box.grid import FILLER, RUBBLE, UNBUILT, column_name
from rules.tapestry.box.terms import ACHIEVEMENTS, BUILDINGS, FACE_DOWN, LAST_SPACE
from rules.tapestry.play import masterpieces, seats, territory
from rules.tapestry.state import PlayerView
from rules.tapestry.words import places, statement
from rules.tapestry.words.automa import automa_lines, chance_lines
from rules.tapestry.words.components import space_text

_PLOTS = {"C": ("c", "cactus"), "L": ("o", "lily pad"), "R": ("r", "reeds"), "I": ("i", "imp"), "O": ("+", "centre")}


def board(view: PlayerView) -> Iterator[str]:
    box, state = view.box, view.state
    deciding = view.decision.seat if view.decision else 0
    reader = deciding if view.viewer is None else view.viewer
    for track in state.tracks:
        tokens = (
            f"{seats.name(view, seat)} {'/'.join(map(str, each.tokens[track])) or 'done'}"
            for seat, each in enumerate(state.players)
        )
        left = [
            f"{box.landmarks[name].name} at {at}"
            for (t, at), name in box.track_landmarks.items()
            if t == track and name in state.landmarks
        ]
        yield f"{track.title()}: {', '.join(tokens)}. Landmarks left: {listed(left) or 'none'}."
        if race := places.race(view, track):
            yield f"  {race}"
        for reached in state.players[reader].tokens[track][-1:]:
            for number in range(reached + 1, min(reached + 3, LAST_SPACE) + 1):
                yield f"  {number}. {space_text(box, track, number)}".replace("\n", " ")
    yield from (_flat(places.explain(view, place)) for place in ids.each("achievement", ACHIEVEMENTS))
    for place in ids.each("tech", state.tech.shown) + ids.each("masterpiece", state.masterpieces.shown):
        yield f"Face up: {_flat(places.explain(view, place))}"
    land = territory.land(view)
    yield "The map, in columns from A on the left. Sides run clockwise from north:"
    for at in land.explored():
        sides, around = " ".join(land.sides(at) or ()), ", ".join(map(land.hex_name, territory.layout(view).around[at]))
        yield f"  {places.hex_title(view, at)}: {places.hex_text(view, land, at)} Sides: {sides}. Touches {around}."
    yield from places.frontier_lines(view, reader)
    if view.settings["scenario"] != scenarios.NONE:
        yield _flat(places.explain(view, ids.make("scenario", view.settings["scenario"])))
    yield from automa_lines(view)
    yield from chance_lines(view)
    for name in state.automa.civilizations if state.automa else ():
        yield f"The Automa's {_flat(places.explain(view, ids.make('automa', name)))}"
    for seat, player in enumerate(state.players):
        name, *lines = places.summary(view, seat)
        yield f"{name}:"
        yield from (f"  {line}" for line in (*lines, *(_area(view, seat) if player.role == "player" else ())))


def _flat(text: str) -> str:
    return text.replace("\n", ". ", 1).replace("\n", " ")


def _area(view: PlayerView, seat: int) -> Iterator[str]:
    box, player = view.box, view.state.players[seat]
    yield f"Next income: {places.next_income(view, seat)}. Outposts left: {player.outposts}."
    if coming := statement.next_income(view, seat):
        yield from (f"  {line}" for line in story.spoken((), coming.table)[:-1])
    yield "Built: " + ", ".join(
        f"{name} {player.built[name]}{' (inspired)' if name in player.inspired else ''}" for name in BUILDINGS
    )
    things = {
        "On offer": ids.each("civilization", player.civilization_offers) + ids.each("capital", player.capital_offers),
        "In force": [held.power for held in player.powers if ids.kind(held.power) != "scenario"],
        "Reserved by": ids.each("card", (each.card for each in player.reserve)),
        "Landmark card": ids.each("goal", player.landmark_cards),
        "Masterpiece": ids.each("masterpiece", masterpieces.ready(player)),
        "In supply": ids.each("tile", player.tiles) + ids.each("space", player.space_tiles),
        **{
            f"Tech, {word} row": ids.each("tech", (each.card for each in player.tech if each.row == row))
            for row, word in enumerate(places.ROW_NAMES)
        },
        "In hand": [ids.make("card", card) for card in player.hand if card != HIDDEN],
    }
    for where, held in things.items():
        yield from (f"{where}: {_flat(places.explain(view, place))}" for place in held)
    for card in (each for each in player.tech if each.turned):
        yield f"Turned over: {box.tech_cards[card.card].name}."
    for row in sorted(player.covered):
        yield f"Uncovered in the {row} row: {listed(box.income[row][at].name for at in player.open_spaces(row))}."
    if HIDDEN in player.hand:
        yield f"In hand: {counted(len(player.hand), 'tapestry card')}."
    for era, stack in enumerate(player.mat, 1):
        if stack:
            yield f"Era {era}: {'a face-down card' if stack[-1] == FACE_DOWN else box.tapestry_cards[stack[-1]].name}."
    island = territory.island(view, seat)
    for at in sorted(player.island):
        yield f"Island hex {island.hex_name(at)}: {' '.join(island.sides(at) or ())}."
    yield f"Landmarks: {listed(box.landmarks[name].name for name in player.landmarks) or 'none'}."
    capital = box.capitals[player.capital]
    special = (f", {letter} {what}" for mark, (letter, what) in _PLOTS.items() if mark in "".join(capital.plots))
    tokens = (f", {letter} {what}" for letter, what in ((FILLER, "token"), (RUBBLE, "rubble")) if letter in player.city)
    more = "".join((*special, *tokens))
    yield f"{capital.name} city (. open, # impassable, L landmark, m h f a income buildings{more}):"
    yield f"     {' '.join(column_name(column) for column in range(1, len(capital.plots[0]) + 1))}"
    letters = iter(player.city)
    for number, row in enumerate(capital.plots, 1):
        plots = (built if (built := next(letters)) != UNBUILT else _PLOTS.get(plot, plot)[0] for plot in row)
        yield f"  {number:2} {' '.join(plots)}" + (
            f"   districts {capital.districts[number - 1]}" if capital.districts else ""
        )
