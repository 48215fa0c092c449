"""One position in which any card can be tried, and a short account of what it did.

The champion stands on a Monster, with others 1, 2 and 3 steps away, and always aims at the farthest in range.
They have 5 Health and 4 Spirit, stay put, and otherwise take the first option: every boost and every price.
Ayako has a Forgeling with her. An outcome reads: each move's steps, each hit as damage@distance, then other changes.
"""

from collections import Counter

from rules.hara.play import activations
from tests.rules.hara.field import BOX, HERE, ONE, THREE, TWO, field, monster, piece, stand

RANGE = (HERE, ONE, TWO, THREE)
RESOURCES = {"hydro": 2, "bullet": 2, "mana": 3, "growth": 2}


def practice(champion="leaf", rival=False, **settings):
    play = field(champion, *["ayako" if champion != "ayako" else "leaf"] * rival, **settings)
    player = stand(play, HERE, ONE)[0]
    player.health = 5
    player.resources = {what: RESOURCES.get(what, 0) for what in player.resources}
    player.anima = "spent" if champion == "icarus" else None
    if champion == "ayako":
        piece(play, "forgeling", HERE, player)
    for space in RANGE:
        monster(play, space, 30)
    return play, player


def holdings(play):
    state, player = play.state, play.state.players[0]
    found = Counter(figure.kind for figure in state.figures)
    found.update(player.resources, health=player.health, spirit=player.spirit, might=player.might, shield=player.shield)
    found.update(player.energy, item=len(player.items), dreamstone=player.dreamstones, away=player.space != HERE)
    found.update(activation=state.turn.activations, anima=sum(bool(each.anima) for each in state.players))
    found.update(rift=sum(card in BOX.rifts for card in state.cards.values()), unseen=len(state.face_down))
    return found


def answer(decision, wanted):
    preferred = (*wanted, f"to:{HERE}", f"at:{HERE}", *(f"hit:{space}" for space in reversed(RANGE)))
    if decision.kind == "activation":
        return "skip"
    return next((option for option in preferred if option in decision.options), decision.options[0])


def outcome(play, flow, *wanted):
    before, said = holdings(play), []
    decision = next(flow, None)
    while decision is not None:
        said += [f"move{decision.about[1]}"] if decision.kind == "move" else []
        said += {"transport": ["jump"], "activation": ["spur"]}.get(decision.kind, [])
        try:
            decision = flow.send(answer(decision, wanted))
        except StopIteration:
            break
    wounds, after = play.state.turn.wounds, holdings(play)
    said += [f"{wounds[space]}@{distance}" for distance, space in enumerate(RANGE) if space in wounds]
    said += [
        f"{what}{after[what] - before[what]:+}" for what in sorted({*before, *after}) if after[what] != before[what]
    ]
    return " ".join(said)


def ground(name, rival=False, **settings):
    """The position for one Ability. Its champion has a second card, for a granted Activation."""
    play, player = practice(BOX.abilities[name].champion or "leaf", rival, **settings)
    player.hand = [name, "dash" if name != "dash" else "timber"]
    return play, player


def played(play, player, name, half):
    if half:
        player.board.append(player.hand.pop(0))
    return outcome(play, activations.activate(play, player, name))
