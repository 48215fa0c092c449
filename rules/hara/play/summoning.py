"""What champions bring onto the map: companions and Rifts."""

from collections.abc import Sequence

from rules.core.decision import Flow, subject
from rules.hara.box import ids
from rules.hara.box.ids import Question
from rules.hara.box.vocabulary import Deploy, Summon
from rules.hara.play import attacks, combat, decks, movement, report, targeting
from rules.hara.play.asking import ask, pick_space
from rules.hara.play.pieces import champion_of, companions, name_of, put, space_name, spare_ids, take_off
from rules.hara.state import Figure, Play, Player


def _recall(play: Play, player: Player, kind: Question, figures: Sequence[Figure]) -> Flow[bool]:
    """Offers to take one companion back, and says whether one was."""
    out = {ids.option("figure", each.id): each for each in figures}
    option = yield from ask(play, player.seat, kind, [*out, "skip"])
    if option != "skip":
        take_off(play.state, out[option])
        play.deed(
            player.seat, "recall", "recalls a {}", name_of(play, out[option]), places=report.at(out[option].space)
        )
    return option != "skip"


def deploy(play: Play, player: Player, effect: Deploy) -> Flow[None]:
    """Puts a companion on the map. With none left in the supply, one may be taken off and cast again."""
    state = play.state
    kind = subject((yield from ask(play, player.seat, "form", ids.each("piece", effect.pieces))))
    near = state.geography.within(player.space, effect.range)
    if not spare_ids(play, kind):
        row = state.geography[player.space]
        own = sorted((each for each in companions(state, player) if each.kind == kind), key=lambda e: -row[e.space])
        if not (yield from _recall(play, player, "recast", own)):
            return
    space = yield from pick_space(play, player.seat, "deploy", near, (kind,))
    if figure := put(play, kind, space, player.side, player.seat):
        if play.logging:
            piece, where = play.box.kinds[kind], space_name(play, space)
            play.deed(player.seat, "deploy", "brings a {} to {}", piece, where, places=report.at(space))
        card = subject(state.turn.playing)
        if card in player.hand and play.box.abilities[card].tier == "ultimate" and play.box.kinds[kind].supply == 1:
            player.hand.remove(card)
            figure.card = card


def reset(play: Play, player: Player, cause: str) -> Flow[None]:
    """Resources return to where they began, and companions from the champion's own card may be recalled."""
    for name, resource in champion_of(play, player).resources.items():
        if resource.resets:
            report.change(play, player, name, resource.start - player.resources[name], cause)
            player.resources[name] = resource.start
    while (yield from _recall(play, player, "recall", [e for e in companions(play.state, player) if not e.card])):
        pass


def summon_rift(play: Play, player: Player, effect: Summon) -> Flow[None]:
    """Lays a Rift from the discard pile, or failing that from nearest the bottom of the Dusk deck."""
    state, rifts = play.state, play.box.rifts
    free = [space for space in state.geography.within(player.space, effect.range) if space not in state.cards]
    eligible = [name for name, rift in rifts.items() if not (effect.minor and rift.major)]
    discarded, deck = [name for name in eligible if name in state.discards], state.decks["dusk"]
    if not free or not (discarded or any(name in deck for name in eligible)):
        report.lacks(play, player, "no Rift to summon" if free else "no free space for a Rift")
        return
    space = yield from pick_space(play, player.seat, "summon", free)
    if discarded:
        card = subject((yield from ask(play, player.seat, "summon-rift", ids.each("card", discarded))))
        state.discards.remove(card)
    else:
        play.reveal("take a Rift from the Dusk deck")
        card = deck.pop(max(at for at, name in enumerate(deck) if name in eligible))
    decks.lay(play, card, space)


def follow(play: Play, player: Player) -> Flow[None]:
    """Moves the companions that may follow their owner as a turn starts."""
    for figure in companions(play.state, player):
        if steps := play.box.kinds[figure.kind].follows:
            yield from movement.move(play, player.seat, figure, steps)


def lash_out(play: Play, player: Player) -> Flow[None]:
    """Attacks with the companions that may do so as their owner's turn ends."""
    for figure in companions(play.state, player):
        piece = play.box.kinds[figure.kind]
        if piece.lashes and (targets := targeting.targets(play, figure, piece.range)):
            play.state.turn.playing = ids.place("kind", figure.kind)
            if (target := (yield from attacks.aim(play, player, targets, piece.lashes, always=True))) is not None:
                yield from combat.strike(play, player, figure, target, piece.lashes, piece.name)
            play.state.turn.playing = ""
