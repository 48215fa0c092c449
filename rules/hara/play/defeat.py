"""What follows the defeat of a Monster, a figure or a player."""

from rules.core.decision import Flow
from rules.hara.box import ids
from rules.hara.box.terms import COLOURS, DOJO
from rules.hara.play import decks, effects, gains, passives
from rules.hara.play.asking import pick_player
from rules.hara.play.pieces import credited, release, take_off, with_role
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Figure, Play, Player, Source

_ENERGY = (*COLOURS, "gold")


def defeat_monster(play: Play, space: str, source: Source) -> Flow[None]:
    state = play.state
    helpers = {*state.turn.hitters.get(space, ()), state.turn.seat}
    card = decks.lift(state, space)
    monster = play.box.monsters[card]
    state.discards.append(card)
    play.log(None, "{} is defeated", monster)
    scenario_of(state).monster_defeated(play, card, source)
    if (victor := credited(state, source)) is None:
        return
    others = [player for player in state.players if player.seat in helpers and player is not victor]
    for what, amount in monster.reward.items():
        if others and what in _ENERGY:
            amount = yield from _share(play, victor, others, what, amount)
        yield from gains.gain(play, victor, what, amount)
    if monster.loot:
        yield from effects.perform(play, victor, ids.place("card", card), monster.loot)
    yield from effects.fire(play, victor, "monster-defeated")
    if victor.quests:
        yield from gains.record_feat(play, victor, "defeat", monster.deck)
        if monster.boss:
            yield from gains.record_feat(play, victor, "boss", monster.deck)


def _share(play: Play, victor: Player, helpers: list[Player], what: str, amount: int) -> Flow[int]:
    """Lets the victor hand energy to those who helped, and gives what is kept."""
    while amount:
        taker = yield from pick_player(play, victor.seat, "share", [victor, *helpers], (what, amount))
        if taker is victor:
            break
        amount -= 1
        yield from gains.gain(play, taker, what, 1)
    return amount


def defeat_figure(play: Play, figure: Figure, source: Source) -> Flow[None]:
    """A Corrupted loses a Resilience token, and falls with its last. Anything else falls at once."""
    state, piece = play.state, play.box.kinds[figure.kind]
    corrupted, falls = figure.role == "corrupted", figure.resilience <= 1
    if corrupted:
        figure.resilience -= 1
        figure.health = piece.health
        play.log(None, "{} loses a Resilience token, and has {} left", piece, figure.resilience)
    if falls:
        play.log(None, "{} is defeated", piece)
        take_off(state, figure)
    if corrupted:
        if falls:
            state.fallen.append(figure.kind)
        yield from passives.of(play, figure).broken(play, figure, source)
        scenario_of(state).resilience_lost(play, figure, source)
        if (victor := credited(state, source)) and victor.side != figure.side:
            yield from gains.gain(play, victor, "gold", scenario_of(state).resilience_gold)
    if falls:
        scenario_of(state).figure_defeated(play, figure, source)


def defeat_player(play: Play, player: Player, source: Source, *, spared: bool = False) -> Flow[None]:
    """Sends a player back to the Dojo. One who is `spared` loses no energy, and goes to a random space."""
    state, figures = play.state, play.box.figures
    player.defeats += 1
    play.log(player.seat, "is defeated" if spared else "is defeated, loses energy and returns to the Dojo")
    if state.turn.seat == player.seat:
        state.turn.over = True
    release(state, player)
    scenario_of(state).player_defeated(play, player, source)
    for figure in with_role(state, "corrupted"):
        passives.of(play, figure).player_defeated(play, figure, player)
    if not spared:
        for colour in COLOURS:
            player.energy[colour] = max(0, player.energy[colour] - figures.defeat_loss)
    player.health, player.spirit = min(figures.health, scenario_of(state).health_cap(play, player)), figures.spirit
    player.anima, player.spores, player.shield, player.might = None, 0, 0, 0
    player.space = decks.random_space(play) if spared else DOJO
    yield from effects.fire(play, player, "defeated")
    if (victor := credited(state, source)) and victor.side != player.side:
        yield from gains.gain(play, victor, "gold", figures.victor_gold)
