"""Set-up: the deal, and then each player's first choices."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal, cast

from rules.core.chance import Chance
from rules.core.decision import Flow, subject
from rules.core.english import counted
from rules.core.errors import SetupError
from rules.tapestry.box import ids, scenarios, variants
from rules.tapestry.box.grid import UNBUILT
from rules.tapestry.box.terms import (
    ACHIEVEMENTS,
    BUILDINGS,
    LAST_INCOME,
    RESOURCES,
    SMALL_MAP_SEATS,
)
from rules.tapestry.box.types import Box, Start
from rules.tapestry.play import buildings, decks, founding, report
from rules.tapestry.play.asking import choose
from rules.tapestry.play.automa import automa_civilizations, decision_cards
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.powers import scripts
from rules.tapestry.state import Deck, Held, Item, Play, Player, Role, State


def tapestry_deck(box: Box, boxes: Collection[str], *, solo: bool) -> list[str]:
    copies = Counter({name: card.copies for name, card in box.tapestry_cards.items() if card.box in boxes})
    return list((copies - Counter(box.automa.removed_cards if solo else ())).elements())


def set_up(box: Box, seats: int, settings: Mapping[str, str], chance: Chance, carried: Sequence[str]) -> State:
    boxes, solo, scenario = variants.boxes(settings), seats == 1, variants.scenario(box, settings)
    rivals, in_play = cast(Sequence[Role], scenarios.automatic_roles(seats, settings)), variants.tracks(box, settings)
    board: Literal["small", "large"] = "small" if seats <= SMALL_MAP_SEATS else "large"

    def shuffled(names: Iterable[str], shown: int = 0) -> Deck:
        pile = chance.shuffle(list(names))
        return Deck(pile[shown:], pile[:shown])

    left_out = (*box.automa.removed_civilizations, scenario.civilization) if solo else ()
    civilizations = shuffled(
        name
        for name, mat in box.civilizations.items()
        if mat.box in variants.civilization_boxes(settings) and name not in left_out
    )
    if not (offered := min(scenario.offered, len(civilizations.pile) // seats)):
        raise SetupError(f"There are too few civilizations for {counted(seats, 'player')}.")
    advanced = chance.shuffle([name for name, mat in box.capitals.items() if mat.box != "base" and mat.box in boxes])
    players: list[Player] = []
    for start in _seating(box.maps[board].starts, seats, chance):
        home = box.automa.player_home if solo else start.at
        player = _new_player(box, settings, "player", home, start.capitals[0])
        player.capital_offers = [*start.capitals, *advanced[len(players) : len(players) + (not scenario.basic_city)]]
        if scenario.civilization:
            player.civilization_offers = [scenario.civilization]
        elif settings["civilization-choice"] == "dealt":
            player.civilization_offers = civilizations.pile[:offered]
            del civilizations.pile[:offered]
        players.append(player)
    if scenario.script:
        players[0].powers.append(Held(ids.make("scenario", settings["scenario"])))
    for role in rivals:
        players.append(_new_player(box, settings, role, box.automa.home * (role == "automa"), players[0].capital))
    off_board = [name for track in box.tracks if track not in in_play for name in box.tracks[track].landmarks]
    off_board += [name for name in box.landmarks if ids.make("landmark", name) in scenario.removed]
    first = chance.below(seats + ("automa" in rivals))
    return State(
        players=players,
        tracks=in_play,
        map=board,
        first=first,
        active=first % seats,
        phase="automa" if rivals else "choose",
        tapestry=shuffled(tapestry_deck(box, boxes, solo=solo)),
        tech=shuffled((name for name, card in box.tech_cards.items() if card.box in boxes), box.figures.display),
        tiles=shuffled(box.territory_tiles),
        space=shuffled(name for name, tile in box.space_tiles.items() if tile.box in boxes),
        masterpieces=shuffled(box.masterpieces if "arts" in in_play else (), box.figures.display),
        civilizations=civilizations,
        landmark_cards=[name for name, card in box.landmark_cards.items() if card.box in boxes],
        landmarks=[name for name in box.landmarks if name not in off_board],
        achieved={name: [] for name in ACHIEVEMENTS},
        automa=decision_cards.deal(box, int(settings["automa"]) * solo, chance) if rivals else None,
        items={player.home: [Item(seat), Item(seat)] for seat, player in enumerate(players) if player.home},
        campaign=list(carried) if settings["scenario"] != scenarios.NONE else [],
    )


def outposts_in_all(box: Box, settings: Mapping[str, str], role: Role) -> int:
    return (role in ("player", "automa") and variants.scenario(box, settings).outposts) or box.figures.outposts


def _seating(starts: Sequence[Start], count: int, chance: Chance) -> list[Start]:
    """Random starts, in clockwise order from any of them."""
    taken = sorted(chance.shuffle(list(range(len(starts))))[:count])
    turn = chance.below(count)
    return [starts[at] for at in taken[turn:] + taken[:turn]]


def _new_player(box: Box, settings: Mapping[str, str], role: Role, home: str, capital: str) -> Player:
    return Player(
        role=role,
        home=home,
        capital=capital,
        city=UNBUILT * len("".join(box.capitals[capital].plots)),
        tokens={track: [box.tracks[track].start] for track in variants.tracks(box, settings)},
        stock=dict.fromkeys(RESOURCES, 0),
        built=dict.fromkeys(BUILDINGS, 0),
        outposts=outposts_in_all(box, settings, role) - 2 * bool(home),
        mat=[[] for _ in range(LAST_INCOME - 1)],
        territories=[home] if home else [],
    )


def step(play: Play) -> Flow[None]:
    state, count = play.state, len(play.names)
    seat, following = state.active, (state.active + 1) % count
    last = following == state.first % count
    if state.phase == "automa":
        yield from automa_civilizations.set_up(play)
        state.phase = "choose"
    elif state.phase == "choose":
        yield from _choose(play, seat)
        state.active, state.phase = following, "found" if last else "choose"
    elif state.phase == "found":
        yield from automa_civilizations.offer_gifts(play)
        delayed = any(script.delays_start() for script in scripts(play, seat, Hooks.delays_start))
        for mat in state.players[seat].powers[len(founding.held(state.players[seat])) * delayed :]:
            yield from founding.begin(play, seat, mat, mid_game=False)
        state.active, state.phase = following, "draft" if last else "found"
    else:
        yield from _draft_landmark_cards(play)
        state.active, state.phase = state.first, "play"


def _choose(play: Play, seat: int) -> Flow[None]:
    box, player, deck = play.box, play.state.players[seat], play.state.civilizations
    kept = yield from _keep_a_civilization(play, seat)
    deck.pile = [name for name in deck.pile if name != kept]
    founding.adopt(play, seat, kept)
    returned, player.civilization_offers = [name for name in player.civilization_offers if name != kept], []
    capitals = [
        each for each in ids.each("capital", player.capital_offers) if each not in box.civilizations[kept].barred
    ]
    player.capital = subject(
        (yield from choose(seat, "capital", "", capitals or ids.each("capital", player.capital_offers)))
    )
    player.city, player.capital_offers = UNBUILT * len(box.grids[player.capital].cells), []
    report.deed(play, seat, "capital", "settles on the {} capital mat", ids.make("capital", player.capital))
    play.coming = "shuffle the civilizations"
    deck.pile = play.chance.shuffle(deck.pile + returned)


def _keep_a_civilization(play: Play, seat: int) -> Flow[str]:
    offers, deck = play.state.players[seat].civilization_offers, play.state.civilizations
    replaceable = variants.scenario(play.box, play.settings).may_replace
    while True:
        unwanted = [name for name in offers if ids.make("civilization", name) in replaceable][: len(deck.pile)]
        options = ids.each("civilization", offers or sorted(deck.pile)) + [ids.REDRAW] * bool(unwanted)
        if (option := (yield from choose(seat, "civilization", "", options))) != ids.REDRAW:
            return subject(option)
        offers[offers.index(unwanted[0])] = decks.draw(play, deck)
        deck.discards.append(unwanted[0])
        report.deed(play, seat, "discard", "discards {}", ids.make("civilization", unwanted[0]))


def _draft_landmark_cards(play: Play) -> Flow[None]:
    state, box, count = play.state, play.box, len(play.names)
    one_box = len({box.landmark_cards[name].box for name in state.landmark_cards}) == 1
    play.coming = "deal the landmark cards"
    packet = play.chance.shuffle(state.landmark_cards[:])[: count + (count == 1 or not one_box)]
    order = [(state.first - back) % count for back in range(1, count + 1)]
    for seat in order:
        if name := (yield from take_landmark_card(play, seat, packet, "")):
            packet.remove(name)
    if count == 1 and state.automa is not None:
        extra = box.automa.levels[state.automa.level - 1].arts_landmarks if "arts" in state.tracks else 0
        others = play.chance.shuffle([name for name in state.landmark_cards if name not in packet])
        for name in packet + others[:extra]:
            state.landmark_cards.remove(name)
            yield from buildings.gain_landmark(play, count, name, ids.make("goal", name))
    for seat in reversed(order):
        for script in scripts(play, seat, Hooks.after_draft):
            yield from script.after_draft()


def take_landmark_card(play: Play, seat: int, among: Sequence[str], source: str) -> Flow[str]:
    if name := subject((yield from choose(seat, "goal", source, ids.each("goal", among)))):
        play.state.landmark_cards.remove(name)
        play.state.players[seat].landmark_cards.append(name)
        report.deed(play, seat, "goal", "takes the landmark card {}", ids.make("goal", name))
    return name
