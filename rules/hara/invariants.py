"""What is true between any two steps."""

from rules.core.errors import require
from rules.hara.box.geography import TILE_OF
from rules.hara.box.terms import COLOURS, DECKS, DOJO, VOID, WORLDS
from rules.hara.play.pieces import ids_of
from rules.hara.play.scenario import scenario_of
from rules.hara.play.scenarios import SCENARIOS
from rules.hara.state import Player, Position, Turn


def check(position: Position) -> None:
    state, seats = position.state, len(position.names)
    require(state.scenario == position.settings["scenario"], "the scenario is not the one in the settings.")
    scenario = SCENARIOS[state.scenario]
    require([each.seat for each in state.players] == list(range(seats)), "the champions do not match the players.")
    require(sorted(state.order) == list(range(seats)), "the turn order does not have each player once.")
    require(
        state.place < (seats if state.phase in ("turn", "over") else 1), "the place in the turn order is out of range."
    )
    require(state.turn == Turn(), "a turn is under way between two steps.")
    require((state.ending is not None) == (state.phase == "over"), "the ending does not match the phase.")
    first = int(state.phase in ("turn", "corrupted"))
    last = 0 if state.phase in ("muster", "setup") else scenario.last_round - (state.phase == "spawn")
    require(first <= state.round <= last, f"the round is out of range for the phase {state.phase!r}.")
    require(sorted(state.layout.tiles) == sorted((DOJO, *WORLDS)), "the map does not have each tile once.")
    _check_cards(position)
    _check_figures(position)
    if state.phase == "muster":
        untouched = not (state.foes or state.figures or any(each.champion for each in state.players))
        require(untouched, "champions or Corrupted are in play before they are chosen.")
        return
    champions = {player.champion for player in state.players} - {None}
    require(len(champions) == seats, "a player has no champion, or shares one.")
    require(not scenario.needs_hero or scenario.hero in champions, "the scenario's own champion is missing.")
    sides = len(scenario.side_names) or (1 if scenario.rolls else seats)
    require({player.side for player in state.players} == set(range(sides)), "the sides do not fit the scenario.")
    for player in state.players:
        _check_player(position, player)
    require(len(set(state.foes)) == len(state.foes) == scenario.foe_count, "the Corrupted do not fit the scenario.")
    require(state.foes[: len(scenario.foes)] == list(scenario.foes), "the scenario's own Corrupted is missing.")
    require(scenario.rolls or not state.rolling, "this game has no roll table.")
    problem = scenario.flaw(position)
    require(not problem, problem)


def _check_cards(position: Position) -> None:
    state, box = position.state, position.box
    require(set(state.decks) == set(DECKS) and set(state.out_of_play) == set(WORLDS), "a deck is missing.")
    piles = (*state.decks.values(), *state.out_of_play.values(), state.cards.values(), state.discards, state.removed)
    everything = sorted(card for deck in box.decks.values() for card in deck)
    require(sorted(card for pile in piles for card in pile) == everything, "a card is missing, or in two places.")
    for name, pile in (*state.decks.items(), *state.out_of_play.items()):
        require(all(box.cards[card].deck == name for card in pile), f"the {name} deck has another deck's card.")
    dropped = (card for pile in state.out_of_play.values() for card in pile)
    require(all(card in box.events for card in dropped), "only Events are left out of a deck.")
    require(len(set(state.face_down)) == len(state.face_down), "a card is listed twice as face down.")
    for space in state.face_down:
        event = box.events.get(state.cards.get(space, ""))
        require(event and event.deck == TILE_OF[space], "only an Event in its own World lies face down.")
    require(all(state.cards.get(space) in box.monsters for space in state.allies), "an Ally is not a Monster.")
    require(len(set(state.allies)) == len(state.allies), "an Ally is listed twice.")
    items = state.item_deck + state.item_discards + [each.item for player in state.players for each in player.items]
    items += [figure.item for figure in state.figures if figure.item]
    require(len(set(items)) == len(items), "an Item is in two places.")
    require(all(item.bound or name in items for name, item in box.items.items()), "an Item is missing.")
    quests = state.quest_deck + [taken.quest for player in state.players for taken in player.quests]
    require(sorted(quests) == sorted(box.quests), "a Quest is missing, or in two places.")


def _check_figures(position: Position) -> None:
    state, ids = position.state, [figure.id for figure in position.state.figures]
    require(len(set(ids)) == len(ids), "a figure is on the map twice.")
    bodies = {body.id: body for body in state.bodies()}
    require(all(TILE_OF[body.space] != state.layout.missing for body in bodies.values()), "a piece is off the map.")
    for figure in state.figures:
        piece = position.box.kinds[figure.kind]
        require(figure.id in ids_of(position, figure.kind) and figure.role == piece.role, f"{piece} is mislabelled.")
        require(bool(piece.health) <= figure.health <= piece.health, f"the Health of {piece} is out of range.")
        require((figure.owner is not None) == (figure.role == "companion"), f"{piece} has the wrong owner.")
        require(figure.side in (VOID, *(player.side for player in state.players)), f"{piece} is on no known side.")
        if figure.role == "corrupted":
            require(figure.resilience and figure.kind in state.foes, f"{piece} cannot be in play.")
        else:
            require(figure.item is None and figure.carrying is None, f"{piece} cannot carry anything.")
        if figure.carrying is not None:
            carried = bodies.get(figure.carrying)
            require(carried and carried.space == figure.space, f"{piece} carries someone who is not there.")


def _check_player(position: Position, player: Player) -> None:
    state, box, name = position.state, position.box, position.names[player.seat]
    require(1 <= player.health <= scenario_of(state).health_cap(position, player), f"{name}'s Health is out of range.")
    require(player.spirit <= box.figures.most_spirit, f"{name} has too much Spirit.")
    require(set(player.energy) == set(COLOURS), f"{name}'s energy lacks a colour.")
    require(max(player.energy.values()) <= box.figures.most_energy, f"{name} has too much energy.")
    resources = box.champions[player.champion or ""].resources
    require(set(player.resources) == set(resources), f"{name} has another champion's resources.")
    for what, resource in resources.items():
        require(resource.least <= player.resources[what] <= resource.most, f"{name}'s {what} is out of range.")
    waiting = [figure.card for figure in state.figures if figure.card and figure.owner == player.seat]
    own = sorted(box.abilities_of(player.champion, state.unlocked))
    cards = sorted(player.hand + player.board + player.pile + waiting)
    require(cards == own and not player.used, f"one of {name}'s Abilities is missing, or in two places.")
    require(all(box.abilities[card].board for card in player.board), f"{name} has an Ultimate on the board.")
    require(player.spores <= 100, f"{name} has too many Spores.")
