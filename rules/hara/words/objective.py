"""What a player must do next to win, where on the map that is, and how near the win and the loss are."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from rules.core.english import counted, joined
from rules.core.position import per_view
from rules.hara.box.named import CALL_OF_THE_VOID, ENOKI, FLU, GUBRIOUS, SOFF, SPORE
from rules.hara.box.terms import COLOURS, DOJO
from rules.hara.play import inventory
from rules.hara.play.pieces import find, is_full, of_kind, playing_as, total_energy, with_role
from rules.hara.play.scenario import dark_rifts, scenario_of
from rules.hara.play.scenarios.morbid_curiosity import RIFTS
from rules.hara.play.scenarios.student_of_nature import INSIGHT
from rules.hara.play.scenarios.worth_celebrating import GOONFOLK
from rules.hara.state import Body, Figure, Player, PlayerView


class Task(NamedTuple):
    text: str
    progress: str = ""
    spaces: tuple[str, ...] = ()
    """Where it is done."""
    token: str = ""
    """What waits there, if that is neither a Monster nor a figure."""
    stage: str = ""
    """Such as "1 of 3", where more is needed than the text says."""


def _spaces(bodies: Iterable[Body]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(body.space for body in bodies))


def energy_of(view: PlayerView, player: Player) -> str:
    return f"{total_energy(player)}/{len(COLOURS) * view.box.figures.most_energy}"


def _gauge(view: PlayerView, at: int) -> str:
    gauge = list(scenario_of(view.state).gauges(view))[at]
    return f"{gauge.value}/{gauge.of}"


def _staged(now: Task, at: int, of: int) -> Task:
    return now._replace(stage=f"{at} of {of}")


def _home(view: PlayerView, player: Player) -> Task:
    text = "Get back to the Dojo" if is_full(view, player) else "Fill 3 energies, reach the Dojo"
    return Task(text, energy_of(view, player), (DOJO,))


def _health_left(view: PlayerView, foe: Figure) -> int:
    return foe.health + max(0, foe.resilience - 1) * view.box.kinds[foe.kind].health


def _defeat(view: PlayerView, *kinds: str) -> Task:
    state, box = view.state, view.box
    kinds = tuple(kind for kind in kinds if kind not in state.fallen)
    name = box.kinds[kinds[0]].name if len(kinds) == 1 else f"{len(kinds)} Corrupted"
    if foes := [figure for figure in state.figures if figure.kind in kinds]:
        left = sum(_health_left(view, each) for each in foes)
        return Task(f"Defeat {name}", f"{left} Health left", _spaces(foes))
    day = (scenario_of(state).arrival + 1) // 2
    return Task(f"Defeat {name}", f"due on Day {day}" if day else "")


def _all_foes(view: PlayerView, _: Player) -> Task:
    return _defeat(view, *view.state.foes)


def _close(view: PlayerView, text: str) -> Task:
    rifts = dark_rifts(view.state)
    return Task(text, f"{len(rifts)} left", _spaces(rifts))


def _quenching_steel(view: PlayerView, player: Player) -> Task:
    state, blows = view.state, _gauge(view, 0)
    if player.side:
        return Task("All fill 3 energies, reach the Dojo", _gauge(view, 1), (DOJO,))
    if holder := inventory.holder_of(state, FLU):
        if holder is player:
            return Task("Carry Flu to the Dojo", blows, (DOJO,))
        return _staged(Task("Defeat Flu's holder", blows, (holder.space,)), 1, 2)
    if calls := tuple(space for space, card in state.cards.items() if card == CALL_OF_THE_VOID):
        return _staged(Task("Pick up the sword Flu", blows, calls, "sword"), 1, 2)
    return _staged(_defeat(view, GUBRIOUS)._replace(text="Defeat Gubrious for Flu"), 1, 2)


def _worth_celebrating(view: PlayerView, player: Player) -> Task:
    text = "Deliver Items to Oppenheim 3" if inventory.loose(view, player) else "Win Items for Oppenheim 3"
    return Task(text, _gauge(view, 0), (GOONFOLK,), "present")


def _reforged(view: PlayerView, player: Player) -> Task:
    if all(taken.done for taken in player.quests):
        return Task("Hold out to the end of Day 4")
    monsters = tuple(space for space, card in view.state.cards.items() if _counts(view, player, card))
    return _staged(Task("Defeat Monsters for your Quest", _gauge(view, 0), monsters), 1, 2)


def _counts(view: PlayerView, player: Player, card: str) -> bool:
    taken, monster = player.quests[0], view.box.monsters.get(card)
    quest = view.box.quests[taken.quest]
    if monster is None or quest.deck not in (None, monster.deck):
        return False
    return not quest.different or monster.deck not in ("dusk", *taken.feats)


def _the_cure(view: PlayerView, player: Player) -> Task:
    foes = (each for each in with_role(view.state, "corrupted") if each.side != player.side)
    return Task("Score on Rifts, bosses, enemies", _gauge(view, player.side), _spaces(foes))


def _rift_guardian(view: PlayerView, player: Player) -> Task:
    if view.state.unsealed:
        return _defeat(view, SOFF)
    rifts = tuple(space for space, card in view.state.cards.items() if card in view.box.rifts)
    return Task("Fill up on Rifts, then defeat Soff", energy_of(view, player), rifts)


def _something_wicked(view: PlayerView, player: Player) -> Task:
    if not dark_rifts(view.state):
        return _all_foes(view, player)
    rifts = _close(view, "Icarus destroys Dark Rifts")
    return rifts if view.state.fallen else _staged(rifts, 1, 2)


def _valley_of_death(view: PlayerView, player: Player) -> Task:
    state = view.state
    prey = [playing_as(state, scenario_of(state).hero)] if player.side else state.team(1)
    return Task("Defeat Icarus" if player.side else "Defeat Bandits", _gauge(view, player.side), _spaces(prey))


def _sterner_stuff(view: PlayerView, player: Player) -> Task:
    return _home(view, player) if view.state.fallen else _staged(_all_foes(view, player), 1, 2)


def _morbid_curiosity(view: PlayerView, player: Player) -> Task:
    state = view.state
    if state.tally >= RIFTS or not find(state, GUBRIOUS):
        return _all_foes(view, player)
    if inventory.holder_of(state, FLU):
        return _staged(_close(view, "Close the Dark Rifts with Flu"), 2, 3)
    foes = of_kind(state, GUBRIOUS)
    return _staged(Task("Beat Flu out of Gubrious", f"{foes[0].health} Health left", _spaces(foes)), 1, 3)


def _student_of_nature(view: PlayerView, player: Player) -> Task:
    state, tokens = view.state, f"token value {sum(player.tokens)}/{INSIGHT}"
    if not player.side:
        return Task("Defeat Hunters", _gauge(view, 0), _spaces(state.team(1)))
    if sum(player.tokens) >= INSIGHT:
        return _defeat(view, ENOKI)
    if player.spores:
        return _staged(Task("Trade Spores at the Dojo", tokens, (DOJO,)), 2, 3)
    return _staged(Task("Gather Spores to trade", tokens, _spaces(of_kind(state, SPORE))), 1, 3)


def _more_of_an_art(view: PlayerView, player: Player) -> Task:
    if view.state.unsealed:
        return _all_foes(view, player)
    prey = ((space, view.box.monsters.get(card)) for space, card in view.state.cards.items())
    green = tuple(space for space, monster in prey if monster and "green" in monster.reward)
    return Task("Fill Green, then defeat Ophion", _gauge(view, 0), green)


def _hello_darkness(view: PlayerView, player: Player) -> Task:
    return _all_foes(view, player) if view.state.unsealed else _staged(_close(view, "Close every Dark Rift"), 1, 2)


_TASKS: dict[str, Callable[[PlayerView, Player], Task]] = {
    "arena": _home,
    "1": _quenching_steel,
    "2": _worth_celebrating,
    "3": _reforged,
    "4": lambda view, _: _defeat(view, GUBRIOUS),
    "5": _the_cure,
    "6": _rift_guardian,
    "7": _something_wicked,
    "8": _valley_of_death,
    "9": _sterner_stuff,
    "10": _morbid_curiosity,
    "11": _student_of_nature,
    "12": _more_of_an_art,
    "13": _all_foes,
    "14": _all_foes,
    "15": _all_foes,
    "16": _hello_darkness,
}


@per_view
def task(view: PlayerView, seat: int) -> Task:
    """The next stage of a seat's way to win. Until the champions are chosen, the whole goal."""
    state = view.state
    if state.phase in ("muster", "over"):
        return Task(scenario_of(state).goal)
    return _TASKS[state.scenario](view, state.players[seat])


def peril(view: PlayerView, seat: int) -> str:
    """What, besides time, would lose the game for a seat, and how near that is."""
    state, scenario, side = view.state, scenario_of(view.state), view.state.players[seat].side
    if state.phase == "muster":
        return ""
    if limit := scenario.doom_limit(state):
        return f"Doom {state.doom}/{limit}"
    if not scenario.rolls:
        rival = max((each for each in state.players if each.seat != seat), key=total_energy, default=None)
        return "" if rival is None else f"best rival {energy_of(view, rival)}"
    if not scenario.side_names:
        hero = playing_as(state, scenario.hero)
        return f"{view.box.champions[scenario.hero]} falls, {hero.health} Health"
    if state.scenario == "11" and not side:
        return joined("Enoki falls", _defeat(view, ENOKI).progress.removesuffix(" left"))
    # Where one plays against all, the lone champion's gauge comes first too.
    gauge = list(scenario.gauges(view))[1 - side]
    return f"{gauge.label} {gauge.value}/{gauge.of}"


def _shares(view: PlayerView) -> list[float]:
    """How much of its way to the win each side has come."""
    state = view.state
    shares = [min(1, gauge.value / gauge.of) for gauge in scenario_of(state).gauges(view)]
    if state.scenario == "11" and (enoki := find(state, ENOKI)):  # The Hunters' tokens are only half the way.
        left = _health_left(view, enoki) / (len(state.team(1)) * view.box.kinds[ENOKI].health)
        shares[1] = (shares[1] + 1 - left) / 2
    return shares


@per_view
def leader(view: PlayerView) -> str:
    """In a game of two sides, the one that has come farther."""
    sides = scenario_of(view.state).side_names
    if not sides or not view.state.round or view.state.phase == "over":
        return ""
    first, second = _shares(view)
    return "" if first == second else sides[second > first]


def summary(view: PlayerView, seat: int) -> str:
    now, state = task(view, seat), view.state
    left = counted(scenario_of(state).last_round - state.round, "round")
    lose = joined(peril(view, seat), f"time, with {left} after this", by="; ")
    ahead = f" Nearer to winning: {side}." if (side := leader(view)) else ""
    lead = joined("Now", now.stage and f"step {now.stage}")
    return f"{lead}: {joined(now.text, now.progress)}. Against you: {lose}.{ahead}"
