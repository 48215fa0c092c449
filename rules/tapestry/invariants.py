"""What is true between any two steps."""

import re
from collections import Counter
from collections.abc import Collection

from rules.core.decision import subject
from rules.core.errors import DataError, did_you_mean, quoted, require
from rules.tapestry.box import ids, scenarios, variants
from rules.tapestry.box.grid import LANDMARK
from rules.tapestry.box.ids import Kind
from rules.tapestry.box.terms import (
    ACHIEVEMENTS,
    BUILDINGS,
    BUILDINGS_A_ROW,
    FACE_DOWN,
    FLOATING,
    LAST_INCOME,
    RESOURCES,
    TRACKS,
)
from rules.tapestry.box.types import Box
from rules.tapestry.play import achievements, city, founding, opening, powers, seats, territory
from rules.tapestry.state import Deck, Player, Position

DISTRICTS = 9


def check(position: Position) -> None:
    state, count = position.state, len(position.names)
    roles = ["player"] * count + [*scenarios.automatic_roles(count, position.settings)]
    require([player.role for player in state.players] == roles, "the players do not match the seats.")
    require(
        state.tracks == variants.tracks(position.box, position.settings),
        "the tracks do not match the settings.",
    )
    require(max(state.active, state.first) < len(roles), "the turn belongs to no one.")
    require(state.phase in ("play", "scoring", "over") or state.active < count, "only players take part in set-up.")
    require(state.phase != "play" or not state.players[state.active].finished, "the active player has finished.")
    require(not state.notes and not state.turn_kind, "a turn is half over.")
    require(sorted(state.achieved) == sorted(ACHIEVEMENTS), "an achievement is missing.")
    for name, holders in state.achieved.items():
        fits = len(set(holders)) == len(holders) <= len(achievements.places(position, name))
        require(
            fits and all(seat < len(roles) for seat in holders), f"the achievement {name!r} has impossible holders."
        )
    require(state.dice.keys() <= {"red", "black", "science"}, "there is no such die.")
    figures = position.box.figures
    require(
        all(face in (*TRACKS, *figures.red_die, *figures.black_die) for face in state.dice.values()),
        "a die has no such face.",
    )
    _check_piles(position)
    _check_scenario(position)
    _check_map(position)
    _check_automa(position, len(roles) > count)
    for seat, player in enumerate(state.players):
        try:
            _check_player(position, player)
            _check_reserve(position.box, player)
            _check_city(position.box, player)
        except DataError as error:
            raise DataError(f"{seats.name(position, seat)}: {error}") from None


def _private(player: Player) -> tuple[list[str], ...]:
    return (player.private.pile, player.private.shown, player.private.discards) if player.private else ()


def _check_piles(position: Position) -> None:
    state, box, players = position.state, position.box, position.state.players
    laid = [each.tile for land in (state.laid, *(player.island for player in players)) for each in land.values()]
    charmed = (state.automa and state.automa.charmed) or Deck()
    kinds: dict[Kind, tuple[Deck, Collection[str], list[str]]] = {
        "card": (
            state.tapestry,
            box.tapestry_cards,
            [
                c
                for p in players
                for pile in (p.hand, p.unseen, p.submerged, p.foretold, *p.mat, *_private(p))
                for c in pile
                if c != FACE_DOWN
            ]
            + (charmed.pile + charmed.shown + charmed.discards),
        ),
        "tech": (state.tech, box.tech_cards, [each.card for p in players for each in p.tech]),
        "tile": (state.tiles, box.territory_tiles, laid + [tile for p in players for tile in p.tiles]),
        "space": (state.space, box.space_tiles, [tile for p in players for tile in p.space_tiles + p.explored_space]),
        "masterpiece": (state.masterpieces, box.masterpieces, [name for p in players for name in p.masterpieces]),
        "civilization": (
            state.civilizations,
            box.civilizations,
            [
                name
                for p in players
                for name in (*p.civilization_offers, *(subject(mat.power) for mat in founding.held(p)))
            ],
        ),
    }
    pool = state.automa.pool if state.automa else []
    require(all(ids.kind(thing) in kinds for thing in pool), "the Automa's pool holds something unknown.")
    reserved = [each.thing for player in players for each in player.reserve]
    plain = ("outpost", "reminder", *ids.each("building", BUILDINGS))
    require(all(thing in plain or ids.kind(thing) in kinds for thing in reserved), "a reserve holds something unknown.")
    for kind, (deck, known, held) in kinds.items():
        pooled = [subject(thing) for thing in pool + reserved if ids.kind(thing) == kind]
        for name, copies in Counter(deck.pile + deck.shown + deck.discards + held + pooled).items():
            require(
                name in known,
                f"there is no {kind} {quoted(name)}. {'' if name in known else did_you_mean(name, known)}",
            )
            most = box.tapestry_cards[name].copies if kind == "card" else 1
            require(copies <= most, f"the {kind} {name!r} is in two places.")
    for names in (
        state.landmarks + [name for player in players for name in player.landmarks],
        state.landmark_cards + [name for player in players for name in player.landmark_cards],
    ):
        require(len(set(names)) == len(names), "a landmark or its card is in two places.")


def _check_map(position: Position) -> None:
    state, box = position.state, position.box
    require(state.laid.keys() <= set(box.maps[state.map].blank), "a tile lies off the map's blank hexes.")
    require(state.items.keys() <= set(territory.land(position).explored()), "an item stands on an unexplored hex.")
    for item in (item for items in state.items.values() for item in items):
        require(max(item.owner, item.toppled_by or 0) < len(state.players), "an item on the map belongs to no one.")
        require(
            item.kind in ("outpost", "token", "trader", "treasure", FLOATING, *BUILDINGS, *box.landmarks),
            "an item on the map is unknown.",
        )
    for seat, player in enumerate(state.players):
        held = sorted(at for at in state.items if seat in territory.controllers(state, at))
        require(player.territories == held, "a player's territories do not match the map.")
        require(
            player.home == "" if player.never_scores else player.home in box.maps[state.map].printed,
            "a player's capital is not on the map.",
        )
        placed = sum(item.owner == seat and item.kind == "outpost" for items in state.items.values() for item in items)
        placed += sum(each.thing == "outpost" for each in player.reserve) + player.lost_outposts
        in_all = opening.outposts_in_all(box, position.settings, player.role)
        require(placed + player.outposts + ("outpost" in player.collected) == in_all, "an outpost is missing.")
        require(player.island.keys() <= set(box.maps["island"].blank), "a tile lies off the island.")


def _check_scenario(position: Position) -> None:
    state, box = position.state, position.box
    playing = variants.scenario(box, position.settings).script and ids.make("scenario", position.settings["scenario"])
    for seat, player in enumerate(state.players):
        held = [each.power for each in player.powers if ids.kind(each.power) == "scenario"]
        require(held == [playing] * bool(playing and not seat), "the scenario does not match the settings.")
    require(playing or not (state.focus or state.kaiju), "a scenario's pieces are in a game without one.")
    require(state.focus in (None, *state.tracks), "the favourite track is not in play.")
    if (kaiju := state.kaiju) is not None:
        cards = kaiju.deck.pile + kaiju.deck.shown + kaiju.deck.discards
        require(not cards or sorted(cards) == sorted(box.decision_cards), "the kaiju's cards are out of order.")
        require(set(kaiju.hexes) <= set(territory.layout(position).hexes), "a kaiju stands off the map.")
        require(max(kaiju.district, kaiju.came_from) <= DISTRICTS, "the kaiju stands outside the city.")


def _check_automa(position: Position, expected: bool) -> None:
    state, automa = position.state, position.state.automa
    require(
        (automa is not None) == expected and (expected or state.phase != "automa"),
        "the Automa does not match the settings.",
    )
    if automa is None:
        return
    solo, cards = len(position.names) == 1, automa.deck + automa.discards + automa.pair
    require(automa.level == int(position.settings["automa"]) * solo, "the Automa's level does not match the settings.")
    require(len(cards) >= 2 and len(automa.pair) in (0, 2), "the decision cards are out of order.")
    require(len(set(cards + automa.progress)) == len(cards + automa.progress), "a decision card is in two places.")
    require(
        set(automa.civilizations) <= position.box.automa.civilizations.keys(), "the Automa has no such civilization."
    )
    moving = (player for player in state.players[len(position.names) :] if any(player.tokens.values()))
    roles = {player.role for player in moving} - {"twin"}
    favoured = automa.favourites.keys() == roles and set(automa.favourites.values()) <= set(state.tracks)
    require(favoured or state.phase == "automa", "a favourite track is missing.")


def _check_player(position: Position, player: Player) -> None:
    state, box = position.state, position.box
    require(sorted(player.tokens) == sorted(state.tracks), "a track is missing.")
    tokens, stilled = sum(map(len, player.tokens.values())), player.never_scores and len(position.names) == 1
    require(tokens >= len(state.tracks) or (stilled and not tokens), "a token is missing.")
    require(tokens <= len(state.tracks) or variants.has_fantasies(position.settings), "there is a token too many.")
    require(all(each == sorted(each) for each in player.tokens.values()), "tokens are out of order.")
    require(sorted(player.stock) == sorted(RESOURCES), "a resource is missing.")
    require(max(player.stock.values()) <= box.figures.resource_cap, "a resource is over the limit.")
    require(sorted(player.built) == sorted(BUILDINGS), "an income row is missing.")
    require(sum(player.scored.values()) == player.vp, "the VP do not add up.")
    require(len(player.mat) == LAST_INCOME - 1, "the income mat needs four eras.")
    done = player.finished + player.playing_on
    require(player.never_scores or done == (player.era == LAST_INCOME), "the era is impossible.")
    require(player.role == "player" or not player.playing_on, "only a player can play on.")
    require(len(player.foretold) <= max(0, LAST_INCOME - 1 - max(1, player.era)), "a card is foretold for no era.")
    once = (box.tech_cards[card.card].once for card in player.tech if card.turned)
    require(all(once), "a tech card is turned over that cannot be.")
    for row, spaces in player.covered.items():
        fits = spaces == sorted(set(spaces)) and len(spaces) == BUILDINGS_A_ROW - player.built[row]
        require(fits, "an income row's buildings do not match its spaces.")
    require(player.spying_on is None and not player.glimpsed, "a turn is half over.")
    choosing = state.phase in ("automa", "choose") and player.role == "player" and not founding.held(player)
    dealt = choosing and position.settings["civilization-choice"] == "dealt"
    offers = bool(player.civilization_offers), bool(player.capital_offers)
    require(offers == (dealt, choosing), "the set-up choices are wrong.")
    require(state.phase != "choose" or choosing or player is not state.players[state.active], "set-up is repeated.")
    require(
        all(card.landmark in (None, *player.landmarks) for card in player.tech), "a tech card has a stray landmark."
    )
    known: dict[Kind, Collection[str]] = {
        "card": box.tapestry_cards,
        "tech": box.tech_cards,
        "space": box.space_tiles,
        "landmark": box.landmarks,
        "player": list(map(str, range(len(state.players)))),
    }
    for held in player.powers + player.lapsed:
        pattern = powers.script_type(box, held.power).MARK
        for mark in held.marks:
            kind, name = ids.read(ids.marked_thing(mark))
            fits = bool(re.fullmatch(pattern, mark)) and name in known.get(kind, [name])
            fits = fits and (kind != "plot" or _is_in_a_city(position, mark))
            require(fits, f"{held.power} cannot have the mark {quoted(mark)}.")
        require(
            all(piece in (*BUILDINGS, *box.landmarks) for piece in held.pieces),
            f"{held.power} holds something unknown.",
        )


def _check_reserve(box: Box, player: Player) -> None:
    require(not player.reserve or player.era < LAST_INCOME, "something is still reserved after the last income.")
    for entry in player.reserve:
        fits = ids.kind(entry.thing) in powers.script_type(box, ids.make("card", entry.card)).RESERVES
        require(fits, f"the card {entry.card!r} cannot reserve {quoted(entry.thing)}.")


def _is_in_a_city(position: Position, plot: str) -> bool:
    seat, cell = ids.read_city_plot(plot)
    return seat < len(position.names) and cell in position.box.grids[position.state.players[seat].capital].bits


def _check_city(box: Box, player: Player) -> None:
    grid, covered = box.grids[player.capital], 0
    require(len(player.city) == len(grid.cells), "the city is not the size of its mat.")
    for footing in player.footings:
        placement = grid.placements(box.landmarks[footing.landmark].shape).get(city.footing_option(footing))
        require(placement and not placement.inside & covered, "a landmark cannot stand where it does.")
        covered |= placement.inside if placement else 0
    require(covered.bit_count() == player.city.count(LANDMARK), "the city's landmarks do not match its plots.")
    for name in BUILDINGS:
        reserved = sum(each.thing == ids.make("building", name) for each in player.reserve)
        require(player.city.count(name[0]) <= player.built[name], "the city has a building too many.")
        require(player.city.count(name[0]) + reserved <= player.built[name], "the reserve has a building too many.")
