"""The income turn."""

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.grid import built_on
from rules.tapestry.box.terms import LAST_INCOME, RESOURCES
from rules.tapestry.box.vocabulary import Icon
from rules.tapestry.play import (
    benefits,
    buildings,
    founding,
    gains,
    masterpieces,
    measures,
    notes,
    seats,
    tapestries,
    tech,
)
from rules.tapestry.play.asking import choose
from rules.tapestry.play.benefits import resolve
from rules.tapestry.play.gains import gain_vp
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.powers import fire, scripts
from rules.tapestry.state import Play, Position


def take_income(play: Play, seat: int) -> Flow[None]:
    state, player = play.state, play.state.players[seat]
    state.turn_kind = "income"
    player.era += 1
    play.heading("{}: income turn {}", play.names[seat], player.era)
    tapestries.end_era(play.box, player)
    if player.era == 1:
        yield from _first_income(play, seat)
        return
    yield from _tend_capital(play, seat)
    yield from masterpieces.perform_all(play, seat)
    yield from _use_civilizations(play, seat)
    if player.era < LAST_INCOME:
        yield from _begin_era(play, seat)
    yield from tech.upgrade(play, seat, ids.INCOME, may=True)
    gain_vp(play, seat, income_vp(play, seat), ids.INCOME)
    if player.era < LAST_INCOME:
        yield from _collect(play, seat)


def _first_income(play: Play, seat: int) -> Flow[None]:
    player = play.state.players[seat]
    play.state.notes += [notes.frozen(card.card) for card in player.tech]
    starting = founding.held(player)[:1]
    yield from _collect(play, seat)
    for mat in starting:
        yield from resolve(play, seat, founding.adjustment(play, subject(mat.power)), mat.power)
    for script in scripts(play, seat, Hooks.first_income):
        yield from script.first_income()


def _tend_capital(play: Play, seat: int) -> Flow[None]:
    player = play.state.players[seat]
    capital = play.box.capitals[player.capital]
    if capital.moves:
        yield from buildings.drift(play, seat)
    if capital.lily_vp and player.era == LAST_INCOME:
        showing = play.box.grids[player.capital].lily_pads & ~built_on(player.city)
        gain_vp(play, seat, capital.lily_vp * showing.bit_count(), ids.make("capital", player.capital))


def _use_civilizations(play: Play, seat: int) -> Flow[None]:
    """Uses each civilization's income ability. One that arrives during this step may be used in it."""
    done = []
    while waiting := {each.source: each for each in scripts(play, seat, Hooks.income) if each.source not in done}:
        done.append(source := (yield from choose(seat, "ability", ids.INCOME, [*waiting])))
        yield from waiting[source].income()


def era_bonus(position: Position, seat: int, era: int) -> str:
    """The benefit for beginning this era now."""
    state = position.state
    first = all(state.players[other].era < era for other in seats.neighbours(state, seat))
    return position.box.figures.era_bonus[era - 2] if first and 1 < era < LAST_INCOME else ""


def _begin_era(play: Play, seat: int) -> Flow[None]:
    player = play.state.players[seat]
    yield from resolve(play, seat, era_bonus(play, seat, player.era), ids.ERA)
    if player.hand:
        yield from tapestries.play_from_hand(play, seat, ids.ERA)
    else:
        tapestries.play_face_down(play, seat)


def _scores(icon: Icon) -> bool:
    return icon.verb in ("vp", "score-city")


def income_vp(position: Position, seat: int) -> int:
    icons = measures.uncovered(position.box, position.state.players[seat])
    return sum(measures.vp_of(position, seat, icon) for icon in icons if _scores(icon))


def income_goods(position: Position, seat: int) -> tuple[dict[str, int], list[Icon]]:
    """The resources that step 4 pays, and its other icons."""
    resources: dict[str, int] = dict.fromkeys(RESOURCES, 0)
    others = []
    for icon in measures.uncovered(position.box, position.state.players[seat]):
        if icon.verb in resources and not icon.per:
            resources[icon.verb] += icon.count
        elif not _scores(icon):
            others.append(icon)
    return resources, others


def _collect(play: Play, seat: int) -> Flow[None]:
    resources, others = income_goods(play, seat)
    for script in scripts(play, seat, Hooks.collecting):
        yield from script.collecting(resources)
    for name, amount in resources.items():
        gains.gain(play, seat, name, amount, ids.INCOME)
    yield from fire(play, seat, "collect")
    for icon in others:
        yield from benefits.carry_out(play, seat, icon, ids.INCOME)
