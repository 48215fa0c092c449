"""The income turn."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache

from rules.core.decision import Flow, subject
from rules.core.english import joined
from rules.tapestry.box import ids, phrases, variants
from rules.tapestry.box.grid import built_on
from rules.tapestry.box.terms import LAST_INCOME, RESOURCES, Measure, Verb
from rules.tapestry.box.vocabulary import Icon, leaves, parse
from rules.tapestry.play import (
    benefits,
    buildings,
    founding,
    gains,
    masterpieces,
    measures,
    notes,
    reserve,
    seats,
    tapestries,
    tech,
)
from rules.tapestry.play.asking import choose
from rules.tapestry.play.benefits import resolve
from rules.tapestry.play.gains import gain_vp
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.powers import fire, has_perk, rival_scripts, scripts
from rules.tapestry.state import Play, Position


def steps(play: Play, seat: int) -> Iterator[Flow[object]]:
    """An income turn, as rules to be run one after another."""
    state, player = play.state, play.state.players[seat]
    state.turn_kind = "income"
    player.era += 1
    if player.era < LAST_INCOME or not has_perk(play, seat, "era-card-stays"):
        tapestries.end_era(play.box, player)
    if player.era == 1:
        yield from _first_income(play, seat)
        return
    if play.box.capitals[player.capital].moves:
        yield buildings.drift(play, seat)
    yield from masterpieces.performances(play, seat)
    _count_lily_pads(play, seat)  # They may be counted before or after the masterpieces, and after is never worse.
    yield from _abilities(play, seat)
    if player.era < LAST_INCOME:
        yield resolve(play, seat, era_bonus(play, seat, player.era), ids.ERA)
        yield _play_tapestry(play, seat)
        for script in scripts(play, seat, Hooks.after_era_card):
            yield script.after_era_card()
    else:
        yield from reserve.releases(play, seat)
    yield tech.upgrade(play, seat, ids.INCOME, may=True)
    score(play, seat)
    if player.era < LAST_INCOME:
        yield _collect(play, seat)
        if income := play.box.capitals[player.capital].income:
            yield resolve(play, seat, income, ids.make("capital", player.capital))


def _first_income(play: Play, seat: int) -> Iterator[Flow[object]]:
    player = play.state.players[seat]
    if any(script.bans_first_upgrades() for script in rival_scripts(play, seat, Hooks.bans_first_upgrades)):
        play.state.notes.append(notes.no_upgrades(seat))
    starting = founding.held(player)[:1]
    for script in scripts(play, seat, Hooks.early_income):
        yield script.early_income()
    yield _first_collection(play, seat)
    for mat in starting:
        yield resolve(play, seat, founding.adjustment(play, subject(mat.power)), mat.power)
    for script in scripts(play, seat, Hooks.first_income):
        yield script.first_income()


def _first_collection(play: Play, seat: int) -> Flow[None]:
    for script in scripts(play, seat, Hooks.replace_first_collection):
        if (yield from script.replace_first_collection()):
            return
    yield from _collect(play, seat)


def _count_lily_pads(play: Play, seat: int) -> None:
    player = play.state.players[seat]
    capital = play.box.capitals[player.capital]
    if capital.lily_vp and player.era == LAST_INCOME:
        showing = play.box.grids[player.capital].lily_pads & ~built_on(player.city)
        gain_vp(play, seat, capital.lily_vp * showing.bit_count(), ids.make("capital", player.capital))


def _abilities(play: Play, seat: int) -> Iterator[Flow[None]]:
    """Each civilization's income ability. One that arrives during this step may be used in it."""
    done: list[str] = []

    def use_one(among: Mapping[str, Hooks]) -> Flow[None]:
        done.append(source := (yield from choose(seat, "ability", ids.INCOME, [*among])))
        yield from among[source].income()

    while waiting := {each.source: each for each in scripts(play, seat, Hooks.income) if each.source not in done}:
        yield use_one(waiting)


def era_bonus(position: Position, seat: int, era: int) -> str:
    """The benefit for beginning this era now."""
    state = position.state
    first = all(state.players[other].era < era for other in seats.neighbours(state, seat))
    return position.box.figures.era_bonus[era - 2] if first and 1 < era < LAST_INCOME else ""


def _play_tapestry(play: Play, seat: int) -> Flow[None]:
    for script in scripts(play, seat, Hooks.replace_era_card):
        if (yield from script.replace_era_card()):
            return
    if play.state.players[seat].hand:
        yield from tapestries.play_from_hand(play, seat, ids.ERA)
    else:
        yield from tapestries.play_face_down(play, seat)


def _scores(icon: Icon) -> bool:
    return icon.verb in ("vp", "score-city")


def income_vp(position: Position, seat: int) -> int:
    icons = measures.uncovered(position.box, position.state.players[seat])
    return sum(measures.vp_of(position, seat, icon) for icon in icons if _scores(icon))


def score(play: Play, seat: int) -> None:
    """Scores the income rows, adding up the icons that count the same thing."""
    rates: dict[tuple[Verb, Measure | None], int] = {}
    for icon in filter(_scores, measures.uncovered(play.box, play.state.players[seat])):
        rates[icon.verb, icon.per] = rates.get((icon.verb, icon.per), 0) + icon.count
    for (verb, per), rate in rates.items():
        one, source = _line(verb, per)
        count = measures.vp_of(play, seat, one)
        reckoning = (count, rate) if per or verb != "vp" else ()
        gain_vp(play, seat, count * rate, source, reckoning, _showing(play, seat, verb, per) if play.logging else ())
    play.state.notes.append(notes.SCORED)


def _showing(position: Position, seat: int, verb: Verb, per: Measure | None) -> Iterator[str]:
    """The uncovered spaces that have such an icon."""
    player = position.state.players[seat]
    for row, spaces in position.box.income.items():
        for number in player.open_spaces(row):
            icons = leaves(parse(joined(spaces[number].pays, row in player.inspired and spaces[number].inspired)))
            if any((icon.verb, icon.per) == (verb, per) for icon in icons):
                yield ids.income_space(row, number)


@cache
def _line(verb: Verb, per: Measure | None) -> tuple[Icon, str]:
    """A line of the income statement: one of its icons, and its source."""
    what = f"per {phrases.measured(per)}" if per else "printed VP"
    if verb == "score-city":
        what = "capital city"
    return Icon("", verb, per=per), ids.make("income", what)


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
    if any(script.withholds_cards() for script in scripts(play, seat, Hooks.withholds_cards)):
        others = [icon for icon in others if icon.verb != "tapestry"]
    for icon in others:
        if (
            icon.verb == "tapestry"
            and play.state.players[seat].era == 1
            and variants.chooses_from_two(play.settings, "card")
        ):
            yield from tapestries.draw_one_of(play, seat, 2, ids.INCOME)
            continue
        yield from benefits.carry_out(play, seat, icon, ids.INCOME)
