"""Each option as it is shown."""

from collections.abc import Iterator

from rules.core.decision import Decision
from rules.core.english import counted, listed, sentence
from rules.core.wording import Choice
from rules.hara import actions, attacks, combat, foresight, gains
from rules.hara import vocabulary as do
from rules.hara.phrases import amount_of, amounts, brief, title
from rules.hara.pieces import body_called, champion_of, find, name_of, space_name, space_of, target_called
from rules.hara.state import Figure, Player, PlayerView, Target
from rules.hara.terms import COLOURS, DOJO
from rules.hara.words import cards, places

_SKIPS = {
    "aim": "Hold back",
    "activation": "Let it pass",
    "recast": "Leave them",
    "recall": "No more",
    "swap": "Leave the map",
    "spore": "Take no more",
}
_PEEKS = {"spawn": "Spawn it", "top": "Leave it on top", "bottom": "Put it at the bottom"}


def choice(view: PlayerView, decision: Decision, option: str) -> Choice:
    state, box = view.state, view.box
    player, about = state.players[decision.seat], decision.about
    verb, _, name = option.partition(":")
    match verb:
        case "to" | "at":
            return _destination(view, decision, name)
        case "hit":
            return _target(view, decision, target_called(state, name))
        case "host":
            host = target_called(state, name)
            return Choice(name_of(view, host), "yourself" if host is player else "", place=f"space:{space_of(host)}")
        case "figure":
            return _figure(view, name)
        case "seat":
            return _seat(view, decision, name)
        case "take":
            return _take(view, decision, name)
        case "champion":
            return Choice(box.champions[name].name, box.champions[name].style.partition(".")[0], place=option)
        case "foe" | "piece":
            kind = box.kinds[name]
            return Choice(kind.name, f"Health {kind.health}, attack {kind.attack}", place=f"kind:{name}")
        case "learn":
            card = box.abilities[name]
            return Choice(
                card.name, " / ".join(brief(half) for half in (card.hand, card.board) if half), place=f"ability:{name}"
            )
        case "card":
            return Choice(box.cards[name].name, place=option)
        case "item" if name != "dreamstone":
            return Choice(
                box.items[name].name, brief(box.items[name].effects) if box.items[name].effects else "", place=option
            )
        case "item":
            return Choice("A Dreamstone", place="stock:dreamstone")
        case "token":
            return Choice(f"A token worth {name}", place="stock:tokens")
        case "side":
            return Choice(f"The {state.script.side_names[int(name)]}", place="goal")
        case "spirit":
            return _spirit(int(name), int(about[0]), int(about[1]), state.turn.playing)
        case "boost":
            stock = str(about[0])
            cost = f"{'take' if attacks.is_strain(view, player, stock) else 'spend'} {amount_of(stock, int(name))}"
            note = cost + ", and finish it" * (int(name) >= int(about[1]))
            return Choice(*((f"+{name} damage", note) if int(name) else ("No boost", "")), place=f"stock:{stock}")
        case "absorb":
            return Choice(f"Absorb {name}", f"{int(about[2]) - int(name)} gets through", place=f"figure:{about[0]}")
        case "option":
            return Choice(sentence(str(about[int(name)]))[:-1], place=state.turn.playing)
        case "give-up":
            return Choice(amount_of(name, 1), place=f"stock:{name}")
        case "swap":
            return Choice(cards.deck_name(box, name), place=f"deck:{name}")
        case "spores":
            return Choice(counted(int(name), "Spore"), f"for {counted(int(name), 'token')}", place="stock:spores")
        case "spore":
            return Choice("Pick up a Spore", "1 Spirit", place="goal")
        case "spawn" | "top" | "bottom":
            return Choice(
                _PEEKS[verb],
                f"on {space_name(view, str(about[1]))}" if verb == "spawn" else "",
                place=f"card:{about[0]}",
            )
        case "yes" | "no":
            return Choice(title(verb), place="stock:anima" if decision.kind == "accept-anima" else state.turn.playing)
        case "skip":
            return Choice(_SKIPS.get(decision.kind, "None"))
        case "random":
            return Choice("Draw lots")
    return _action(view, player, verb, name)


def _action(view: PlayerView, player: Player, verb: str, name: str) -> Choice:
    state, box, here = view.state, view.box, f"space:{player.space}"
    match verb:
        case "play":
            card = box.abilities[name]
            half = actions.half(player, name, card)
            costs = [amounts(card.cost)] * bool(card.cost) + ["free"] * actions.is_free(player, name, card)
            note = "".join(f"{cost}: " for cost in costs) + brief(foresight.as_things_stand(view, player, half))
            return Choice(
                card.name, "no target" if actions.is_aimless(view, player, half) else note, place=f"ability:{name}"
            )
        case "use":
            return Choice(box.items[name].name, f"free: {brief(box.items[name].effects)}", place=f"item:{name}")
        case "power":
            power = champion_of(view, player).powers[name]
            return Choice(power.name, f"{amounts(power.cost) or 'free'}: {brief(power.effects)}", place=f"power:{name}")
        case "close":
            rift = box.rifts[state.cards[player.space]]
            return Choice("Close Rift", f"free: {rift.failed} or {amount_of(rift.colour, rift.passed)}", place=here)
        case "trigger":
            return Choice("Trigger Event", "free", place=here)
        case "seal":
            return Choice("Close Dark Rift", f"challenge {state.script.dark_rift_rating}", place="goal")
        case "dreamstone":
            gain = min(box.figures.dreamstone, gains.room_for(view, player, name))
            return Choice("Dreamstone", f"+{amount_of(name, gain)}", place="stock:dreamstone")
        case "expose":
            card_of_foe = box.corrupted[name]
            detail = f"Expose Weakness: {card_of_foe}\n{cards.weakness_text(card_of_foe.weakness)}"
            note = amounts(card_of_foe.weakness.cost) or "break free"
            return Choice("Expose", f"{card_of_foe}: {note}", detail, f"figure:{name}")
        case "direct":
            note = f"free: hit {combat.attack_strength(view, name)}"
            return Choice(f"Direct {name_of(view, name)}", note, place=f"space:{name}")
        case "deliver":
            return Choice("Deliver a present", "challenge 6", place="goal")
        case "exchange":
            return Choice("Exchange Spores", "free", place="goal")
        case "give":
            return Choice(
                "Give something", detail="Give\nHand an Item or Dreamstone to a player within range 1. It is free."
            )
        case "discard":
            return Choice("Discard an Item", detail="Discard\nThere is no limit to how many Items you can hold.")
    damage = places.warning(view, player, player.space).replace(" if you end here", "")
    return Choice("End turn", damage or ("rest" if player.space == DOJO else "safe"), place=here, key="0")


def _destination(view: PlayerView, decision: Decision, space: str) -> Choice:
    state = view.state
    player, name = state.players[decision.seat], space_name(view, space)
    mover = body_called(state, str(decision.about[0])) if decision.kind in ("move", "transport") else None
    notes = []
    if mover is player:
        for effect in foresight.after_moving(view, player):
            if isinstance(effect, do.Attack) and effect.by == "self":
                reached = combat.targets(view, player, effect.range, origin=space)
                notes.append(f"in reach: {listed(name_of(view, each) for each in reached)}" if reached else "no target")
        if state.turn.seat == player.seat:
            notes.append(places.warning(view, player, space) or "safe")
    label = f"Stay on {name}" if mover and mover.space == space else name[:1].upper() + name[1:]
    return Choice(label, "; ".join(notes), place=f"space:{space}", on_map=True)


def _target(view: PlayerView, decision: Decision, target: Target) -> Choice:
    player, (damage, pierce) = view.state.players[decision.seat], map(int, decision.about)
    health, note = combat.health_left(view, target), ""
    if decision.kind == "aim":
        effects = foresight.effects_of(view, player, view.state.turn.playing)
        own = any(isinstance(each, do.Attack) and each.by == "self" for each in do.nested(effects))
        damage += combat.edge(view, player, player if own else None, target)
    damage = max(0, damage)
    left = max(
        view.state.script.health_floor(view, player, target) if isinstance(target, Figure) else 0,
        health - damage + combat.blocked(view, target, damage, bool(pierce)),
    )
    if decision.kind != "rival-aim":
        last = not isinstance(target, Figure) or target.resilience <= 1
        note = f"Health {health} → {left}" if left else "defeats it" if last else "takes a Resilience token"
    if left and isinstance(target, str) and combat.hits_back(view, target, player):
        note += "; it hits back"
    return Choice(name_of(view, target), note, place=f"space:{space_of(target)}")


def _figure(view: PlayerView, id: str) -> Choice:
    if find(view.state, id) is None and not id.startswith("player-"):
        return Choice("Forgeling", "on your card", place="kind:forgeling")
    body = body_called(view.state, id)
    return Choice(name_of(view, body), f"on {space_name(view, body.space)}", place=f"space:{body.space}")


def _seat(view: PlayerView, decision: Decision, name: str) -> Choice:
    seat, _, part = name.partition(":")
    other, note = view.state.players[int(seat)], ""
    if part:
        what = str(decision.about[0])
        has = f" (has {gains.holding(view, other, what)})" if what != "gold" else ""
        note = f"{'gains' if decision.kind == 'divide' else 'pays'} {amount_of(what, int(part))}{has}"
    elif decision.kind == "share":
        note = "keep the rest" if other.seat == decision.seat else f"give {amount_of(str(decision.about[0]), 1)}"
    elif decision.kind == "spore":
        note = "take a Spore, for 1 Spirit"
    return Choice(view.names[other.seat], note, place=f"player:{seat}")


def _take(view: PlayerView, decision: Decision, name: str) -> Choice:
    what, _, amount = name.partition(":")
    player, figures = view.state.players[decision.seat], view.box.figures
    now = gains.holding(view, player, what)
    levels = what in COLOURS and what not in player.levels and now + int(amount) >= figures.level_up
    note = f"{now} → {now + int(amount)}" + ", and a new Ability" * levels
    return Choice(amount_of(what, int(amount)), note, place=f"stock:{what}")


def _spirit(paid: int, rating: int, die: int, playing: str) -> Choice:
    faces = max(0, min(6, 7 + paid - rating))
    note = ("pass" if die + paid >= rating else "fail") if die else f"{faces} chances in 6" if faces < 6 else "certain"
    return Choice(f"Pay {paid} Spirit" if paid else "Pay nothing", note, place=playing or "stock:spirit")


def blocked(view: PlayerView, decision: Decision) -> Iterator[Choice]:
    state, box = view.state, view.box
    player = state.players[decision.seat]
    if decision.kind == "aim":
        for body in state.bodies():
            near = state.geography[player.space][body.space] <= 1 and body.side != player.side and body.health
            if near and (reason := state.script.protection(view, player, body)):
                yield Choice(name_of(view, body), reason, place=f"space:{body.space}")
    if decision.kind != "act":
        return
    for name in player.hand + player.board if state.turn.activations else ():
        if name not in player.used and f"play:{name}" not in decision.options:
            yield Choice(
                box.abilities[name].name, f"needs {amounts(box.abilities[name].cost)}", place=f"ability:{name}"
            )
    for name, power in champion_of(view, player).powers.items():
        if f"power:{name}" not in (*decision.options, *state.turn.spent):
            reason = "no target" if gains.can_pay(view, player, power.cost) else f"needs {amounts(power.cost)}"
            yield Choice(power.name, reason, place=f"power:{name}")
    for figure in state.figures:
        near = figure.role in ("corrupted", "rival") and state.geography[player.space][figure.space] <= 1
        if near and figure.side != player.side and (reason := state.script.protection(view, player, figure)):
            yield Choice(f"Hit {name_of(view, figure)}", reason, place=f"figure:{figure.id}")
        if figure.role == "dark-rift" and figure.space == player.space and f"seal:{figure.id}" not in decision.options:
            tried = f"seal:{figure.id}" in state.turn.spent
            yield Choice("Close Dark Rift", "once a turn" if tried else "the scenario forbids it", place="goal")
