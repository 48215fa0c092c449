"""The order of play. Each turn is one step."""

from collections.abc import Iterator

from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.terms import LAST_INCOME, LAST_SPACE, TRACKS
from rules.tapestry.box.vocabulary import Cost
from rules.tapestry.play import (
    blockers,
    buildings,
    costs,
    income,
    notes,
    opening,
    powers,
    report,
    seats,
    tapestries,
    tracks,
)
from rules.tapestry.play.asking import choose
from rules.tapestry.play.automa import automa_civilizations, automa_turn
from rules.tapestry.play.benefits import resolve
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.powers import has_perk, scripts
from rules.tapestry.play.script import Script
from rules.tapestry.play.tables import LISTENERS
from rules.tapestry.play.tracks import Move
from rules.tapestry.state import Play, Position, State

_ADVANCES = {track: [Move(track, at, at + 1).option() for at in range(LAST_SPACE)] for track in TRACKS}


def step(play: Play) -> Flow[None]:
    state = play.state
    seat = state.active
    if state.phase == "play":
        yield from take_turn(play, seat) if state.players[seat].role == "player" else automa_turn.take_turn(play, seat)
        if notes.PUT_OFF in "".join(state.notes):
            yield from _take_what_was_put_off(play)
        _pass_on(state)
        for script in scripts(play, seat, Hooks.after_turn):
            script.after_turn()
    elif state.phase == "scoring":
        score_the_table(play)
        state.phase = "over"
    else:
        yield from opening.step(play)
    state.turns += 1
    state.turn_kind, state.notes = "", []


def score_the_table(play: Play) -> None:
    """What is scored once everyone has finished."""
    automa_civilizations.score_markers(play)
    for script in scripts(play, blockers.SOLO_SEAT, Hooks.final_scoring):
        script.final_scoring()


def advances(position: Position, seat: int) -> list[str]:
    player, closed = position.state.players[seat], powers.banned(position, seat)
    prices, stock, options = position.box.costs, player.stock, []
    held = sum(stock.values())
    for track in position.state.tracks if held or player.tiles else ():
        if track in closed:
            continue
        tokens = player.tokens[track]
        for at in tokens if len(tokens) < 2 else tracks.tokens_on(player, track):
            if at < LAST_SPACE:
                cost = prices[track][at]
                if (held >= cost.total and (not (cost.named or cost.pattern) or costs.affords(stock, cost))) or (
                    track == "arts" and tiles_would_do(position, seat, cost)
                ):
                    options.append(_ADVANCES[track][at])
    if position.state.focus or position.state.kaiju:
        return [option for option in options if _passes_blockers(position, seat, tracks.read_move(option))]
    return options


def _passes_blockers(position: Position, seat: int, move: Move) -> bool:
    held, cost = sum(position.state.players[seat].stock.values()), position.box.costs[move.track][move.start]
    held += move.track == "arts" and tiles_would_do(position, seat, cost)
    affordable = held >= cost.total + blockers.toll(position, move.track)
    return affordable and not blockers.holds_back(position, seat, move.track, move.start)


def tiles_would_do(position: Position, seat: int, cost: Cost) -> bool:
    """Whether tiles could stand in for one resource of an arts advance."""
    player = position.state.players[seat]
    return (
        len(player.tiles) >= costs.TILES_FOR_A_RESOURCE
        and has_perk(position, seat, "tiles-for-arts")
        and costs.affords(player.stock, costs.one_less(cost))
    )


def take_turn(play: Play, seat: int) -> Flow[None]:
    option = (yield from _choose_turn(play, seat)) if play.state.players[seat].era else ids.INCOME
    if option == ids.INCOME:
        with report.income_turn(play, seat):
            for rule in income_steps(play, seat):
                yield from rule
    elif option:
        if play.state.players[seat].playing_on and (own := _late_turns(play, seat).get(option)):
            yield from own.late_turn()
        else:
            yield from advance(play, seat, tracks.read_move(option))
        for rule in ending_steps(play, seat):
            yield from rule
    else:
        _finish(play, seat)


def _late_turns(play: Play, seat: int) -> dict[str, Script]:
    offering = scripts(play, seat, Hooks.has_late_turn)
    return {ids.make("use", each.source): each for each in offering if each.has_late_turn()}


def income_steps(play: Play, seat: int) -> Iterator[Flow[object]]:
    yield from income.steps(play, seat)
    yield from ending_steps(play, seat)


def _choose_turn(play: Play, seat: int) -> Flow[str]:
    """Asks for an advance or income, after any free actions. One of those may commit the player to advancing.

    After the last income it gives nothing, once no turn is possible.
    """
    late = play.state.players[seat].playing_on
    may_advance = not late or has_perk(play, seat, "late-advances")
    while True:
        free = {}
        for each in scripts(play, seat, Hooks.free_action) if may_advance else ():
            if each.has_free_action():
                free[ids.make("use", each.source)] = each
        options = advances(play, seat) if may_advance else []
        if not options or play.state.turn_kind != "advance":
            options += _late_turns(play, seat) if late else [ids.INCOME]
        option = yield from choose(seat, "turn", "", options and [*options, *free])
        if option not in free:
            return option
        yield from free[option].free_action()


def advance(play: Play, seat: int, move: Move) -> Flow[None]:
    play.state.turn_kind = "advance"
    cost, source = play.box.costs[move.track][move.start], ids.track_space(move.track, move.end)
    if play.logging:
        play.move(seat, "advance", tracks.describe(play.box, move), places=(source,))
    if move.track == "arts" and tiles_would_do(play, seat, cost):
        stock = play.state.players[seat].stock
        optional = costs.affords(stock, cost) and sum(stock.values()) >= cost.total + blockers.toll(play, move.track)
        if (yield from choose(seat, "found-art", source, [ids.deed("tiles")], may=optional)):
            yield from costs.discard(play, seat, "tile", costs.TILES_FOR_A_RESOURCE, source)
            cost = costs.one_less(cost)
    yield from costs.pay(play, seat, cost, source)
    if play.state.kaiju:
        yield from costs.lose(play, seat, "any", blockers.toll(play, move.track), source)
    yield from tracks.move_token(play, seat, move, remark=None)
    yield from tracks.activate(play, seat, move.track, move.end, advanced=True)


def ending_steps(play: Play, seat: int) -> Iterator[Flow[None]]:
    player = play.state.players[seat]
    if player.landmark_cards:
        yield buildings.claim_landmark_cards(play, seat)
    for script in scripts(play, seat, Hooks.end_turn):
        yield script.end_turn()
    if player.era == LAST_INCOME and not player.playing_on:
        yield from last_steps(play, seat)


def last_steps(play: Play, seat: int) -> Iterator[Flow[None]]:
    """The end of the last income turn, which for most is the end of their game."""
    player, noted = play.state.players[seat], play.state.notes
    for script in scripts(play, seat, Hooks.end_game):
        if notes.ended(script.source) not in noted:
            yield script.end_game()
            noted.append(notes.ended(script.source))
    if notes.ended(ids.make("capital", player.capital)) not in noted:
        buildings.score_reeds(play, seat)
        noted.append(notes.ended(ids.make("capital", player.capital)))
    player.playing_on = plays_on(play, seat)
    if not player.playing_on:
        _finish(play, seat)


def plays_on(position: Position, seat: int) -> bool:
    """Whether a seat has turns after its last income."""
    own = (position.box.powers[held.power].script for held in position.state.players[seat].powers)
    return has_perk(position, seat, "late-advances") or any(name in LISTENERS[Hooks.has_late_turn] for name in own)


def _finish(play: Play, seat: int) -> None:
    player = play.state.players[seat]
    player.finished, player.playing_on = True, False
    tapestries.end_era(play.box, player)
    play.deed(seat, "finish", "finishes with {} VP", player.vp, places=(ids.make("player", seat),))


def _take_what_was_put_off(play: Play) -> Flow[None]:
    """One benefit may lead to another, which joins the list."""
    for seat, benefit, source in notes.things_put_off(play.state):
        yield from resolve(play, seat, benefit, source)


def _takes_turns(state: State, seat: int) -> bool:
    player = state.players[seat]
    if player.role == "shadow":  # In solo play it moves in the Automa's turn.
        return state.players[seat - 1].role == "player" and any(each.in_play for each in state.players)
    return not player.finished and player.role != "twin"


def _pass_on(state: State) -> None:
    seat = state.active
    for decree in state.decrees:
        decree.turns -= decree.seat == seat
    skipped = []
    for other in (*seats.opponents(state, seat), seat):
        if _takes_turns(state, other):
            state.active = other
            break
        skipped.append(other)
    else:
        state.phase = "scoring"
    if state.decrees:
        state.decrees = [decree for decree in state.decrees if decree.turns and decree.seat not in skipped]
