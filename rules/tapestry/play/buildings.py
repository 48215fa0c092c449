"""Gaining income buildings and landmarks, and placing them."""

from collections.abc import Iterable

from rules.core.decision import Decision, Flow
from rules.tapestry.box import ids, names
from rules.tapestry.box.grid import FILLER, LANDMARK, UNBUILT, plot_name
from rules.tapestry.box.terms import BUILDINGS, BUILDINGS_A_ROW, Question, Trigger, Verb, on_gaining
from rules.tapestry.box.vocabulary import Icon
from rules.tapestry.play import benefits, city, notes, powers, report, seats, tech
from rules.tapestry.play.asking import choose
from rules.tapestry.play.benefits import Rule, resolve
from rules.tapestry.play.gains import gain_vp
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.measures import measure
from rules.tapestry.play.powers import fire, rival_scripts, scripts
from rules.tapestry.play.script import Script
from rules.tapestry.state import Play, Player, Position

_WITH_LETTER: dict[str, str] = {name[0]: name for name in BUILDINGS}


def _left(player: Player) -> list[str]:
    return [name for name in BUILDINGS if player.built[name] < BUILDINGS_A_ROW]


def _building_of_choice(play: Play, seat: int, icon: Icon, source: str) -> Flow[bool]:
    return benefits.one_of(play, seat, BUILDINGS, source)


def _income_building(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    return gain_building(play, seat, icon.verb, source)


def gain_building(play: Play, seat: int, name: str, source: str, instead: Flow[None] | None = None) -> Flow[None]:
    """`instead` is a rule that places it, where the player has no say in that."""
    if take_from_row(play, seat, name, "gains {}, uncovering {}"):
        yield from receive(play, seat, name, source, instead)


def take_from_row(play: Play, seat: int, name: str, deed: str) -> bool:
    """Lifts a row's leftmost building, if it has one. The `deed` names it, and then the space."""
    player = play.state.players[seat]
    if player.built[name] == BUILDINGS_A_ROW:
        return False
    if play.logging:
        number = player.covered_spaces(name)[0]
        uncovered, space = play.box.income[name][number].name, ids.income_space(name, number)
        play.detail(seat, "building", deed, names.piece(play.box, name), uncovered, places=(space,))
    player.built[name] += 1
    if name in player.covered:
        del player.covered[name][0]
    return True


def receive(play: Play, seat: int, name: str, source: str, instead: Flow[None] | None = None) -> Flow[None]:
    """Gains a building that has left its row."""
    play.state.notes.append(notes.built(seat))
    triggers = fire(play, seat, on_gaining(name))
    yield from instead or place(play, seat, name, source)
    yield from triggers


def _named_landmark(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    return gain_landmark(play, seat, icon.how, source)


def gain_landmark(play: Play, seat: int, landmark: str, source: str, instead: Flow[None] | None = None) -> Flow[None]:
    state, player = play.state, play.state.players[seat]
    if landmark not in state.landmarks:
        return
    state.landmarks.remove(landmark)
    # In solo play the landmarks of the Shadow Empire and its Twin belong to the Automa.
    for_automa = seats.with_role(state, "automa") if player.never_scores else None
    state.players[for_automa or seat].landmarks.append(landmark)
    state.notes.append(notes.built(seat))
    text = "takes the {} for the Automa" if for_automa else "takes the {}"
    report.deed(play, seat, report.LANDMARK, text, ids.make("landmark", landmark))
    rivals = rival_scripts(play, seat, Hooks.rival_gained_landmark)
    if player.in_play:
        from_track: list[Trigger] = ["gain-track-landmark"] if landmark in play.box.track_landmarks.values() else []
        triggers, own = fire(play, seat, "gain-landmark", *from_track), scripts(play, seat, Hooks.gained_landmark)
        yield from instead or place(play, seat, landmark, source)
        yield from triggers
        for script in own:
            yield from script.gained_landmark(landmark)
    for script in rivals:
        yield from script.rival_gained_landmark(seat, landmark)


def place(play: Play, seat: int, piece: str, source: str, *, city_only: bool = False) -> Flow[None]:
    box, player = play.box, play.state.players[seat]
    hosts, cards = {}, {}
    if not city_only:
        hosts = {
            ids.make("onto", each.source): each for each in scripts(play, seat, Hooks.host) if each.can_host(piece)
        }
        if piece not in BUILDINGS:
            cards = {ids.make("onto", ids.make("tech", each.card)): each for each in tech.wanting_landmarks(play, seat)}
    spots = city.open_plots(box, player) if piece in BUILDINGS else city.open_sites(box, player, piece)
    kind: Question = "building" if piece in BUILDINGS else "landmark"
    option = yield from choose(seat, kind, source, [*(spots or [ids.BESIDE]), *hosts, *cards], piece)
    in_city = piece in BUILDINGS and (option in spots or (option in hosts and hosts[option].IN_CITY))
    triggers = fire(play, seat, "place-building") if in_city else None
    if option in hosts:
        if play.logging:
            hosts[option].say("puts {} outside the city", names.piece(box, piece))
        yield from hosts[option].host(piece)
    elif option in cards:
        cards[option].landmark = piece
        report.deed(play, seat, "build", "puts it on {}", ids.make("tech", cards[option].card))
        yield from tech.upgrade_card(play, seat, cards[option], "freely")
    elif option == ids.BESIDE:
        places = (ids.make("player", seat),)
        play.deed(seat, "build", "puts {} beside the city, for want of room", names.piece(box, piece), places=places)
        if piece not in BUILDINGS:
            yield from resolve(play, seat, box.capitals[player.capital].set_aside, ids.make("capital", player.capital))
    else:
        yield from build(play, seat, piece, option)
    yield from triggers or ()


def build(play: Play, seat: int, piece: str, option: str) -> Flow[None]:
    """Puts a piece into the city, and pays for what that covers and completes."""
    box, player = play.box, play.state.players[seat]
    grid, before = box.grids[player.capital], city.districts(box, player)
    plots, rough = city.plots_of(box, player, piece, option), city.impassable(box, player)
    player.city = grid.marked(player.city, plots, piece[0] if piece in BUILDINGS else LANDMARK)
    if piece not in BUILDINGS:
        player.footings.append(city.read_footing(piece, option))
    if play.logging:
        places = _plot_places(play, seat, plots) + (() if piece in BUILDINGS else (ids.make("landmark", piece),))
        play.deed(
            seat, "build", "builds {} on {}", names.piece(box, piece), grid.span(plots), places=places, facts=(piece,)
        )
    rewards = _district_rewards(play, seat, before, plots)
    if impassable := plots & rough:
        covering = scripts(play, seat, Hooks.covered_impassable)
        yield from fire(play, seat, "cover-impassable")
        for script in covering:
            yield from script.covered_impassable(impassable)
    yield from rewards


def _district_rewards(play: Play, seat: int, before: list[int], plots: int) -> Iterable[Decision]:
    """Pays for the districts that filling these plots has just completed. Like `fire`, it is run later."""
    if (now := city.districts(play.box, play.state.players[seat])) == before:
        return ()
    completed = [each for each in now if each not in before]
    return _pay_districts(play, seat, completed, plots, scripts(play, seat, Hooks.completed_district))


def _pay_districts(play: Play, seat: int, completed: list[int], plots: int, watching: list[Script]) -> Flow[None]:
    for district in completed:
        if play.logging:
            places = _plot_places(play, seat, district & plots or district)
            play.deed(seat, "district", "completes a district", places=places)
        yield from resolve(play, seat, city.reward(play.box, play.state.players[seat], district), ids.DISTRICT)
        for script in watching:
            yield from script.completed_district(district)
        yield from powers.counts_changed(play, seat)


def fill_with_token(play: Play, seat: int, plot: str) -> Flow[None]:
    """The token is no building, but fills its plot like one."""
    player, grid = play.state.players[seat], play.box.grids[play.state.players[seat].capital]
    before = city.districts(play.box, player)
    if letter := city.buildings_at(play.box, player).get(plot):
        piece, places = names.piece(play.box, _WITH_LETTER[letter]), (ids.make("player", seat),)
        play.deed(seat, "build", "sets {} beside the city, to make room", piece, places=places)
    player.city = grid.marked(player.city, grid.plots[plot], FILLER)
    cell = ids.read_plot(plot)
    play.deed(seat, "token", "puts a token on {}", plot_name(cell), places=(ids.city_plot(seat, cell),))
    if player.in_play:
        yield from _district_rewards(play, seat, before, grid.plots[plot])


def score_reeds(play: Play, seat: int) -> None:
    """The Quagmire's last scoring."""
    box, player = play.box, play.state.players[seat]
    capital, reeds = box.capitals[player.capital], box.grids[player.capital].reeds
    for footing in player.footings if capital.reeds_vp or capital.landmark_vp else ():
        vp = capital.reeds_vp if city.placement(box, player, footing).inside & reeds else capital.landmark_vp
        gain_vp(play, seat, vp, ids.make("capital", player.capital))


def _plot_places(position: Position, seat: int, plots: int) -> tuple[str, ...]:
    bits = position.box.grids[position.state.players[seat].capital].bits
    return tuple(ids.city_plot(seat, cell) for cell, bit in bits.items() if bit & plots)


def drift(play: Play, seat: int) -> Flow[None]:
    """Cloud City's income buildings may move out of incomplete districts."""
    box, player = play.box, play.state.players[seat]
    grid, source = box.grids[player.capital], ids.make("capital", player.capital)

    def destinations(start: str) -> list[str]:
        own = sum(district for district in grid.districts if district & grid.plots[start])
        return [plot for plot in open_plots if not grid.plots[plot] & own]

    for _ in range(box.capitals[player.capital].moves):
        settled, standing = sum(city.districts(box, player)), city.buildings_at(box, player)
        open_plots = city.open_plots(box, player)
        movable = [plot for plot in standing if not grid.plots[plot] & settled and destinations(plot)]
        if not (start := (yield from choose(seat, "drift", source, movable, may=True))):
            return
        piece = _WITH_LETTER[standing[start]]
        player.city = grid.marked(player.city, grid.plots[start], UNBUILT)
        end = yield from choose(seat, "building", source, destinations(start), piece)
        if play.logging:
            left, places = grid.span(grid.plots[start]), _plot_places(play, seat, grid.plots[start])
            play.deed(seat, "drift", "lifts {} from {}", names.piece(box, piece), left, places=places)
        yield from build(play, seat, piece, end)


def claim_landmark_cards(play: Play, seat: int) -> Flow[None]:
    held = play.state.players[seat].landmark_cards
    for name in held:
        if is_goal_met(play, seat, name):
            held.remove(name)
            yield from gain_landmark(play, seat, name, ids.make("goal", name))
            yield from claim_landmark_cards(play, seat)  # One landmark may meet another card's goal.
            return


def is_goal_met(position: Position, seat: int, name: str) -> bool:
    card = position.box.landmark_cards[name]
    return measure(position, seat, card.goal) >= card.amount


VERBS: dict[Verb, Rule] = {
    "building": Rule(_building_of_choice, useful=lambda play, seat, icon: _left(play.state.players[seat])),
    **dict.fromkeys(
        BUILDINGS,
        Rule(
            _income_building,
            useful=lambda play, seat, icon: play.state.players[seat].built[icon.verb] < BUILDINGS_A_ROW,
        ),
    ),
    "landmark": Rule(_named_landmark, useful=lambda play, seat, icon: icon.how in play.state.landmarks),
}
