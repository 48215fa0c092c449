"""What follows the defeat of a Monster, a figure or a player."""

from rules.core.decision import Flow
from rules.core.events import Change
from rules.hara.box import ids
from rules.hara.box.terms import COLOURS, DOJO
from rules.hara.play import decks, effects, gains, passives, report, stocks
from rules.hara.play.asking import pick_player
from rules.hara.play.pieces import credited, name_of, release, space_name, take_off, with_role
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Figure, Play, Player, Source

_ENERGY = (*COLOURS, "gold")


def defeat_monster(play: Play, space: str, source: Source) -> Flow[None]:
    state = play.state
    helpers = {*state.turn.hitters.get(space, ()), state.turn.seat}
    card = decks.lift(state, space)
    monster = play.box.monsters[card]
    state.discards.append(card)
    if play.logging:
        _report_slain(play, monster.name, space, space, source)
    scenario_of(state).monster_defeated(play, card, source)
    if (victor := credited(state, source)) is None:
        return
    others = [player for player in state.players if player.seat in helpers and player is not victor]
    for what, amount in monster.reward.items():
        if others and what in _ENERGY:
            amount = yield from _share(play, victor, others, what, amount, monster.name)
        yield from gains.gain(play, victor, what, amount, monster.name)
    if monster.loot:
        yield from effects.perform(play, victor, ids.place("card", card), monster.loot, monster.name)
    yield from effects.fire(play, victor, "monster-defeated")
    if victor.quests:
        yield from gains.record_feat(play, victor, "defeat", monster.deck)
        if monster.boss:
            yield from gains.record_feat(play, victor, "boss", monster.deck)


def _share(play: Play, victor: Player, helpers: list[Player], what: str, amount: int, cause: str) -> Flow[int]:
    """Lets the victor hand energy to those who helped, and gives what is kept."""
    while amount:
        taker = yield from pick_player(play, victor.seat, "share", [victor, *helpers], (what, amount))
        if taker is victor:
            break
        amount -= 1
        yield from gains.gain(play, taker, what, 1, cause)
    return amount


def _report_slain(play: Play, name: str, id: str, space: str, source: Source) -> None:
    seat, text = (
        report.seat_and_text(play, source, f"defeats {name}")
        if isinstance(source, Player | Figure)
        else (None, f"{name} is defeated")
    )
    play.deed(seat, report.SLAIN, text, places=report.at(space), facts=(id,))


def defeat_figure(play: Play, figure: Figure, source: Source) -> Flow[None]:
    """A Corrupted loses a Resilience token, and falls with its last. Anything else falls at once."""
    if figure.role == "corrupted":
        left, name = figure.resilience - 1, name_of(play, figure)
        fate = f"{name} loses a Resilience token, and has {left} left" if left else f"{name} is defeated"
        flow = _break_token(play, figure, source)
        yield from report.until_asked(
            play, report.RESILIENCE, fate, flow, places=report.at(figure.space), facts=(figure.id, left)
        )
        return
    if play.logging:
        _report_slain(play, name_of(play, figure), figure.id, figure.space, source)
    take_off(play.state, figure)
    scenario_of(play.state).figure_defeated(play, figure, source)


def _break_token(play: Play, figure: Figure, source: Source) -> Flow[None]:
    state, scenario = play.state, scenario_of(play.state)
    figure.resilience -= 1
    figure.health = play.box.kinds[figure.kind].health
    if falls := not figure.resilience:
        take_off(state, figure)
        state.fallen.append(figure.kind)
    yield from passives.of(play, figure).broken(play, figure, source)
    scenario.resilience_lost(play, figure, source)
    if (victor := credited(state, source)) and victor.side != figure.side:
        yield from gains.gain(play, victor, "gold", scenario.resilience_gold, name_of(play, figure))
    if falls:
        scenario.figure_defeated(play, figure, source)


def defeat_player(play: Play, player: Player, source: Source, *, spared: bool = False) -> Flow[None]:
    """Sends a player back to the Dojo. One who is `spared` loses no energy, and goes to a random space."""
    state = play.state
    player.defeats += 1
    by = "is defeated" if source is None else f"is defeated by {name_of(play, source)}"
    with play.moment(player.seat, report.DEFEAT, by, places=report.at(player.space)):
        if state.turn.seat == player.seat:
            state.turn.over = True
        release(state, player)
        scenario_of(state).player_defeated(play, player, source)
        for figure in with_role(state, "corrupted"):
            passives.of(play, figure).player_defeated(play, figure, player)
        _start_again(play, player, spared=spared)
    yield from effects.fire(play, player, "defeated")
    if (victor := credited(state, source)) and victor.side != player.side:
        yield from gains.gain(
            play, victor, "gold", play.box.figures.victor_gold, f"Defeating {play.names[player.seat]}"
        )


def _start_again(play: Play, player: Player, *, spared: bool) -> None:
    figures, before = play.box.figures, stocks.counts(player) if play.logging else {}
    player.space = decks.random_space(play) if spared else DOJO
    if not spared:
        for colour in COLOURS:
            player.energy[colour] = max(0, player.energy[colour] - figures.defeat_loss)
    player.health, player.spirit = min(figures.health, scenario_of(play.state).health_cap(play, player)), figures.spirit
    player.anima, player.spores, player.shield, player.might = None, 0, 0, 0
    if play.logging:
        after, where = stocks.counts(player), space_name(play, player.space)
        changes = tuple(
            Change(player.seat, what, after[what] - was) for what, was in before.items() if after[what] != was
        )
        play.deed(
            player.seat,
            report.RESPAWN,
            "starts again on {}",
            where,
            source="Defeat",
            places=report.at(player.space),
            changes=changes,
        )
