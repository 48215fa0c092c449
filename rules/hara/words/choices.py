"""Each option as it is shown: one small function for each verb."""

from collections.abc import Callable

from rules.core.decision import Decision
from rules.core.english import counted, joined, listed, sentence
from rules.core.wording import Choice
from rules.hara.box import ids
from rules.hara.box import vocabulary as do
from rules.hara.box.ids import Question, Verb
from rules.hara.box.named import FORGELING
from rules.hara.box.names import amount_of
from rules.hara.box.terms import COLOURS
from rules.hara.play import combat, foresight, stocks, targeting
from rules.hara.play.pieces import body_called, find, name_of, space_name, space_of, target_called
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Figure, PlayerView
from rules.hara.words import cards, menu, places
from rules.hara.words.offer import Offer
from rules.hara.words.phrases import brief, describe

_SKIPS: dict[Question, str] = {
    "aim": "Hold back",
    "activation": "Let it pass",
    "recast": "Leave them",
    "recall": "No more",
    "swap": "Leave the map",
    "spore": "Take no more",
}


def choice(view: PlayerView, decision: Decision, option: str) -> Choice:
    verb, name = ids.read_option(option)
    return VERBS[verb](Offer(view, decision, name))


def _destination(offer: Offer) -> Choice:
    view, decision, space = offer
    state, player, name = view.state, offer.player, space_name(view, space)
    mover = body_called(state, str(decision.about[0])) if offer.question in ("move", "transport") else None
    notes = []
    if mover is player:
        for effect in foresight.after_moving(view, player):
            if isinstance(effect, do.Attack) and effect.by == "self":
                reached = targeting.targets(view, player, effect.range, origin=space)
                notes.append(f"in reach: {listed(name_of(view, each) for each in reached)}" if reached else "no target")
        if state.turn.seat == player.seat:
            notes.append(places.warning(view, player, space) or "safe")
    label = f"Stay on {name}" if mover and mover.space == space else name[:1].upper() + name[1:]
    return Choice(label, "; ".join(notes), place=ids.place("space", space), on_map=True)


def _target(offer: Offer) -> Choice:
    view, player, (damage, pierce) = offer.view, offer.player, map(int, offer.decision.about)
    target = target_called(view.state, offer.name)
    health, note = targeting.health_left(view, target), ""
    if offer.question == "aim":
        effects = foresight.effects_of(view, player, offer.playing)
        own = any(isinstance(each, do.Attack) and each.by == "self" for each in do.nested(effects))
        damage += targeting.damage_bonus(view, player, player if own else None, target)
    damage = max(0, damage)
    left = max(
        scenario_of(view.state).health_floor(view, player, target) if isinstance(target, Figure) else 0,
        health - damage + combat.blocked(view, target, damage, bool(pierce)),
    )
    if offer.question != "rival-aim":
        last = not isinstance(target, Figure) or target.resilience <= 1
        note = f"Health {health} → {left}" if left else "defeats it" if last else "takes a Resilience token"
    if left and isinstance(target, str) and targeting.hits_back(view, target, player):
        note += "; it hits back"
    return Choice(name_of(view, target), note, place=ids.place("space", space_of(target)))


def _host(offer: Offer) -> Choice:
    host = target_called(offer.view.state, offer.name)
    note = "yourself" if host is offer.player else ""
    return Choice(name_of(offer.view, host), note, place=ids.place("space", space_of(host)))


def _figure(offer: Offer) -> Choice:
    view, _, id = offer
    if find(view.state, id) is None and ids.seat_of(id) is None:
        return Choice("Forgeling", "on your card", place=ids.place("kind", FORGELING))
    body = body_called(view.state, id)
    return Choice(name_of(view, body), f"on {space_name(view, body.space)}", place=ids.place("space", body.space))


def _seat(offer: Offer) -> Choice:
    if offer.question in ("divide", "collect"):
        return _portion(offer)
    seat, note = int(offer.name), ""
    if offer.question == "share":
        note = "keep the rest" if seat == offer.player.seat else f"give {amount_of(str(offer.decision.about[0]), 1)}"
    elif offer.question == "spore":
        note = "take a Spore, for 1 Spirit"
    return Choice(offer.view.names[seat], note, place=ids.place("player", seat))


def _portion(offer: Offer) -> Choice:
    view, what, (seat, part) = offer.view, str(offer.decision.about[0]), ids.read_portion(offer.name)
    has = what != "gold" and f"(has {stocks.holding(view, view.state.players[int(seat)], what)})"
    note = joined("gains" if offer.question == "divide" else "pays", amount_of(what, part), has, by=" ")
    return Choice(view.names[int(seat)], note, place=ids.place("player", seat))


def _take(offer: Offer) -> Choice:
    player, (what, amount) = offer.player, ids.read_portion(offer.name)
    now = stocks.holding(offer.view, player, what)
    levels = what in COLOURS and what not in player.levels and now + amount >= offer.view.box.figures.level_up
    note = joined(f"{now} → {now + amount}", levels and "and a new Ability")
    return Choice(amount_of(what, amount), note, place=ids.place("stock", what))


def _champion(offer: Offer) -> Choice:
    champion = offer.view.box.champions[offer.name]
    return Choice(champion.name, champion.style.partition(".")[0], place=ids.place("champion", offer.name))


def _piece(offer: Offer) -> Choice:
    piece = offer.view.box.kinds[offer.name]
    return Choice(piece.name, f"Health {piece.health}, attack {piece.attack}", place=ids.place("kind", offer.name))


def _learn(offer: Offer) -> Choice:
    card = offer.view.box.abilities[offer.name]
    halves = " / ".join(brief(half) for half in (card.hand, card.board) if half)
    return Choice(card.name, halves, place=ids.place("ability", offer.name))


def _card(offer: Offer) -> Choice:
    return Choice(offer.view.box.cards[offer.name].name, place=ids.place("card", offer.name))


def _item(offer: Offer) -> Choice:
    if offer.name == "dreamstone":
        return Choice("A Dreamstone", place=ids.place("stock", "dreamstone"))
    item = offer.view.box.items[offer.name]
    return Choice(item.name, brief(item.effects) if item.effects else "", place=ids.place("item", offer.name))


def _side(offer: Offer) -> Choice:
    return Choice(f"The {scenario_of(offer.view.state).side_names[int(offer.name)]}", place=ids.place("goal"))


def _spirit(offer: Offer) -> Choice:
    paid, (rating, die) = int(offer.name), map(int, offer.decision.about)
    faces = max(0, min(6, 7 + paid - rating))
    note = ("pass" if die + paid >= rating else "fail") if die else f"{faces} chances in 6" if faces < 6 else "certain"
    return Choice(
        f"Pay {paid} Spirit" if paid else "Pay nothing", note, place=offer.playing or ids.place("stock", "spirit")
    )


def _boost(offer: Offer) -> Choice:
    boost, stock, short = int(offer.name), str(offer.decision.about[0]), int(offer.decision.about[1])
    if not boost:
        return Choice("No boost", place=ids.place("stock", stock))
    cost = f"{'take' if stocks.is_strain(offer.view, offer.player, stock) else 'spend'} {amount_of(stock, boost)}"
    return Choice(f"+{boost} damage", joined(cost, boost >= short and "and finish it"), place=ids.place("stock", stock))


def _absorb(offer: Offer) -> Choice:
    guard, _, damage = offer.decision.about
    note = f"{int(damage) - int(offer.name)} gets through"
    return Choice(f"Absorb {offer.name}", note, place=ids.place("figure", guard))


def _branch(offer: Offer) -> Choice:
    effects = do.unpack(offer.decision.about[int(offer.name)])
    return Choice(sentence(describe(effects))[:-1], place=offer.playing)


def _spores(offer: Offer) -> Choice:
    count = int(offer.name)
    return Choice(counted(count, "Spore"), f"for {counted(count, 'token')}", place=ids.place("stock", "spores"))


def _peeked(offer: Offer, label: str, note: str = "") -> Choice:
    return Choice(label, note, place=ids.place("card", offer.decision.about[0]))


def _answer(offer: Offer, label: str) -> Choice:
    return Choice(label, place=ids.place("stock", "anima") if offer.question == "accept-anima" else offer.playing)


VERBS: dict[Verb, Callable[[Offer], Choice]] = {
    **menu.ACTIONS,
    "to": _destination,
    "at": _destination,
    "hit": _target,
    "host": _host,
    "figure": _figure,
    "seat": _seat,
    "take": _take,
    "champion": _champion,
    "foe": _piece,
    "piece": _piece,
    "learn": _learn,
    "card": _card,
    "item": _item,
    "token": lambda offer: Choice(f"A token worth {offer.name}", place=ids.place("stock", "tokens")),
    "side": _side,
    "spirit": _spirit,
    "boost": _boost,
    "absorb": _absorb,
    "option": _branch,
    "give-up": lambda offer: Choice(amount_of(offer.name, 1), place=ids.place("stock", offer.name)),
    "swap": lambda offer: Choice(cards.deck_name(offer.view.box, offer.name), place=ids.place("deck", offer.name)),
    "spores": _spores,
    "spore": lambda _: Choice("Pick up a Spore", "1 Spirit", place=ids.place("goal")),
    "spawn": lambda offer: _peeked(offer, "Spawn it", f"on {space_name(offer.view, str(offer.decision.about[1]))}"),
    "top": lambda offer: _peeked(offer, "Leave it on top"),
    "bottom": lambda offer: _peeked(offer, "Put it at the bottom"),
    "yes": lambda offer: _answer(offer, "Yes"),
    "no": lambda offer: _answer(offer, "No"),
    "skip": lambda offer: Choice(_SKIPS.get(offer.question, "None")),
    "random": lambda _: Choice("Draw lots"),
}
