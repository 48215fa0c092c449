"""A champion whom the rules play from a deck: costs are ignored, and every boost is taken."""

from rules.core.decision import Flow
from rules.hara.box import ids
from rules.hara.box import vocabulary as do
from rules.hara.play import combat, endings, figures, movement, report, targeting
from rules.hara.play.asking import pick_target
from rules.hara.play.pieces import is_present, name_of, space_of
from rules.hara.state import Figure, Play, Player


def activate(play: Play, rival: Figure, prey: Player) -> Flow[None]:
    """Plays the top card, which then turns over and goes to the bottom."""
    state = play.state
    name, side = (
        (play.draw(state.rival_deck, 1, f"{name_of(play, rival)} plays a card")[0], "hand")
        if state.rival_deck
        else state.rival_queue.pop(0)
    )
    card = play.box.abilities[name]
    state.rival_queue.append((name, "board" if side == "hand" and card.board else "hand"))
    title, state.turn.playing = f"{name_of(play, rival)} plays {card} from the {side}", ids.place("ability", name)
    play.beat()
    flow = _resolve(play, rival, prey, card.hand if side == "hand" else card.board)
    yield from report.until_asked(play, report.CORRUPTED, title, flow, places=(state.turn.playing,))
    state.turn.playing = ""
    endings.end_if_decided(play)


def _resolve(play: Play, rival: Figure, prey: Player, effects: do.Effects) -> Flow[None]:
    for effect in effects:
        play.count_effect()
        if not is_present(play, rival):
            return
        match effect:
            case do.Move(who="self", steps=steps) | do.Transport(range=steps):
                yield from movement.advance(play, rival, prey.space, steps)
            case do.Attack(by="self"):
                yield from _attack(play, rival, prey, effect)
            case do.Gain(what="health"):
                figures.mend(play, rival, effect.amount)
            case do.Gain():
                yield from _strain(play, rival, prey, effect.what, effect.amount)
            case do.Hurt():
                yield from combat.hit(play, None, rival, effect.damage, cause=name_of(play, rival))
            case do.Pay(then=inner) | do.If(otherwise=inner) | do.Choose(options=(inner, *_)):
                yield from _resolve(play, rival, prey, inner)


def _attack(play: Play, rival: Figure, prey: Player, effect: do.Attack) -> Flow[None]:
    reached, boost = targeting.targets(play, rival, effect.range), effect.boosts if effect.boost else 0
    if effect.targets == "one" and reached:
        row = play.state.geography[rival.space]
        tied = [each for each in reached if row[space_of(each)] == row[space_of(reached[0])]]
        chosen = prey if prey in reached else (yield from pick_target(play, prey.seat, "rival-aim", tied))
        reached = [chosen]
    for target in reached:
        yield from combat.hit(play, rival, target, effect.damage + boost, pierce=effect.pierce)
    if reached and effect.boost:
        yield from _strain(play, rival, prey, effect.boost, boost)


def _strain(play: Play, rival: Figure, prey: Player, what: str, amount: int) -> Flow[None]:
    """The one resource that it keeps count of is the one that boils over."""
    resource = play.box.champions[rival.kind].resources.get(what)
    if resource is not None and resource.strain:
        rival.charges = min(resource.most, rival.charges + amount)
        if resource.full and rival.charges == resource.most:
            rival.charges = 0
            play.deed(None, "boil", "{}'s {} boils over", play.box.kinds[rival.kind], what.title())
            yield from _resolve(play, rival, prey, resource.full)
