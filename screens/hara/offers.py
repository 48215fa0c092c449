"""Hara's options as things to point at, and the shortcuts by which a space stands for the best way there."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from rules.core.decision import Decision, subject
from rules.core.english import counted, joined
from rules.core.wording import Choice
from rules.hara.box import ids
from rules.hara.box.geography import FAR, SPACES
from rules.hara.play.pieces import find, name_of, space_name, target_called
from rules.hara.state import Player, PlayerView
from rules.hara.words import finishing, nearby, notes, outlook, places, plans, reach, worth
from screens.canvas.paint import MUTED, TEAL
from screens.canvas.words import GLUE, Words, bold, say, spaced, wrap
from screens.hara.style import CROWD, ICONS, HaraScene
from screens.widgets.scene import Offer

SHORTCUT = "point:"
OWN_PLACE = "option:"
"""For an option that has a body of its own, though the rules place it on something else."""
_ON_ARRIVAL = {
    "close": "close it",
    "trigger": "trigger it",
    "seal": "close it",
    "deliver": "deliver",
    "exchange": "trade",
}
_ALSO_ON_A_SPACE = ("hit", "host", "figure")
_DOCK_WIDTHS = (78, 118)
"""In a small window, and in a roomy one."""


def _line(view: PlayerView, seat: int, space: str) -> Sequence[str]:
    return finishing.finished(view, seat, plans.plan_for(view, seat, space).options)


def is_shortcut(offer: Offer | None) -> bool:
    return offer is not None and (offer.option or "").startswith(SHORTCUT)


def _finishing(view: PlayerView, decision: Decision, offer: Offer) -> Offer:
    """The last choice of a turn's last card ends the turn too, if nothing worth doing would be left."""
    turn, player, (verb, name) = view.state.turn, view.state.players[decision.seat], ids.read_option(offer.option or "")
    if offer.option in (None, "end") or turn.activations != (verb == "play"):
        return offer
    line = partial(finishing.finished, view, player.seat, [offer.option or ""])
    if not finishing.is_at_ease(view, player, name if verb == "to" else player.space):
        return offer
    if verb == "to":  # There are too many to work out at once, and a safe one needs no caution.
        return offer._replace(line=line) if decision.about[0] == player.id else offer
    walks = verb == "play" and any(
        card.option == offer.option and card.before + card.after for card in reach.cards(view, player.seat)
    )
    if walks or not line()[1:]:  # A card that moves has a question still to ask.
        return offer
    choice = notes.annotated(view, decision, line()[0], offer.choice)
    note = joined(choice.note, notes.turn_end(view, player, view.forecast(*line())), by="; ")
    return Offer(offer.option, replace(choice, note=note), line)


def price_of_ending(view: PlayerView, seat: int) -> str:
    """What ending the turn here costs at once, or the odds of defeat as the round ends."""
    harm = outlook.threat_on(view, seat, view.state.players[seat].space)
    if harm.defeated:
        return "you fall"
    if chances := outlook.deadliest(view, seat)[1]:
        return "you fall" if chances == 6 else f"you fall {chances} in 6"
    if not harm.damage:
        return ""
    return f"-{harm.damage}♥" if len(view.state.players) > CROWD else f"take {harm.damage}♥ now"


def _bodied(view: PlayerView, player: Player, offer: Offer) -> Offer:
    """Only cards, the power and what is underfoot have digits, so that none passes from one thing to another."""
    choice, verb = offer.choice, ids.read_option(offer.option or "")[0]
    if verb in plans.UNDERFOOT and choice.key:
        wise = verb != "seal" or worth.can_seal(view, player)
        return offer._replace(choice=replace(choice, worth=2 if wise else -1))
    if verb == "end" and (price := price_of_ending(view, player.seat)):
        choice = replace(choice, label=f"{choice.label}: {price}")
    if offer.option and not choice.place.startswith(("ability:", "item:", "power:")):
        choice = replace(choice, place=OWN_PLACE + offer.option)
    return offer._replace(choice=replace(choice, on_map=not choice.key))


def _worth_offering(view: PlayerView, player: Player, best: str) -> Iterator[str]:
    """Working out a line for every space would be slow, so they are taken on trust while no step could be fatal."""
    state, seat, stride = view.state, player.seat, reach.stride(view, player.seat)
    row, near = state.geography[player.space], state.geography.within(player.space, stride)
    fatal = {space for space in near if outlook.threat_on(view, seat, space).defeated}
    bodies = {body.space for body in state.bodies()}
    for space in (each for each in SPACES if row[each] < FAR):
        trusted = stride and row[space] and space not in fatal and (row[space] <= stride or not fatal)
        known = space == best or plans.to_defeat(view, seat, space).done
        if trusted or known or (space in bodies and plans.plan_for(view, seat, space).options):
            yield space


def with_shortcuts(view: PlayerView, offers: Sequence[Offer]) -> Sequence[Offer]:
    """The cursor starts on what is underfoot, else on the best space, else on a card while none is played."""
    if view.decision is None:
        return offers
    if finishing.would_be_asked(view, view.decision.seat):
        offers = [_finishing(view, view.decision, offer) for offer in offers]
    if view.decision.kind != "act":
        return offers
    seat, player = view.decision.seat, view.state.players[view.decision.seat]
    own = [_bodied(view, player, offer) for offer in offers]
    own.sort(key=lambda offer: (offer.choice.on_map, offer.option == "end" and not player.used))
    if player.used:
        own.sort(key=lambda offer: offer.option != "end")
    if not (reach.cards(view, seat) or reach.shots(view, seat)):
        return own
    underfoot = any(offer.choice.worth > 0 for offer in own)
    best, row = "" if underfoot else worth.best_space(view, seat), view.state.geography[player.space]
    shortcuts = [
        Offer(
            SHORTCUT + space,
            Choice(
                space_name(view, space), place=f"space:{space}", on_map=True, worth=99 * (space == best) - row[space]
            ),
            partial(_line, view, seat, space),
        )
        for space in _worth_offering(view, player, best)
    ]
    return [*shortcuts, *own] if best else [*own, *shortcuts]


def is_on_a_space(scene: HaraScene, offer: Offer) -> bool:
    """Whether it is chosen by pointing at a space, which it must have to itself."""
    place = offer.choice.place
    if not place.startswith("space:") or offer.choice.on_map:
        return place.startswith("space:")
    alone = sum(each.choice.place == place for each in scene.offers) == 1
    return alone and ids.read_option(offer.option or "")[0] in _ALSO_ON_A_SPACE


def lit_plan(scene: HaraScene) -> plans.Plan | None:
    if not is_shortcut(scene.lit) or scene.inspecting:
        return None
    return plans.plan_for(scene.view, scene.deciding, subject(scene.lit_place))


def focus(scene: HaraScene) -> str:
    """The space of whatever is highlighted, if it is on the map."""
    (kind, name), state = ids.read_place(scene.place), scene.state
    if kind in ("space", "deck"):
        return name
    if kind == "player":
        return state.players[int(name)].space
    figure = find(state, name) if kind == "figure" else None
    return figure.space if figure else ""


def stops(scene: HaraScene) -> Sequence[str]:
    """Where the lit option would take the champion on show, from where it stands."""
    player, decision = scene.state.players[scene.seat], scene.view.decision
    if decision is None or decision.seat != scene.seat or scene.inspecting:
        return ()
    if (plan := lit_plan(scene)) is not None:
        return player.space, *plan.stops
    moves = decision.kind == "move" and decision.about[0] == player.id and scene.lit is not None
    return (player.space, subject(scene.lit_place)) if moves else ()


def _headline(view: PlayerView, space: str, plan: plans.Plan) -> str:
    if plan.target:
        name = name_of(view, target_called(view.state, plan.target))
        bars = (figure := find(view.state, plan.target)) and figure.resilience > 1
        deed = "Break a bar of" if bars else "Defeat"
        return f"{deed} {name}" if plan.done else f"Hit {name} for {plan.dealt}"
    name, verb = places.glance(view, space) or space_name(view, space), ids.read_option(plan.options[-1])[0]
    return joined(f"{'Go to' if plan.done else 'Head for'} {name}", _ON_ARRIVAL.get(verb), by=" and ")


def describe(scene: HaraScene, offer: Offer) -> Sequence[Words]:
    """A shortcut: what it achieves, with which cards, and what comes of it."""
    view, seat, space = scene.view, scene.deciding, subject(offer.choice.place)
    plan, monster = plans.plan_for(view, seat, space), view.state.cards.get(space) in view.box.monsters
    about = ICONS.spelt(places.card_summary(view, space)) if monster else ()
    if not plan.options:
        name = places.glance(view, space) or offer.choice.label
        return [say(about or bold(name), "  There is no safe way there.")]
    cards = spaced((TEAL(name) for name in nearby.played_in(view, seat, plan)), MUTED(" › "))
    note = notes.of_line(view, seat, view.forecast(*offer.options), plan.target)
    cost = MUTED(f" ({counted(plan.cost, 'Activation').replace(' ', GLUE)})") if cards else None
    warning = "Your cards cannot defeat it this turn." if monster and not plan.target else ""
    ways = [(say(cards, cost), ICONS.spelt), (cards, ICONS.spelt), (cards, ICONS.brief), (say(cost), ICONS.brief)]
    ways = ways[not scene.roomy :]
    headline = bold(_headline(view, space, plan))
    return [within_dock(scene, (spaced((headline, means, told(note), warning), "  ") for means, told in ways))]


def within_dock(scene: HaraScene, ways: Iterable[Words]) -> Words:
    """The first way of saying it that leaves the row of keys in sight, or else the last."""
    way: Words = ()
    for way in ways:
        if len(wrap(way, _DOCK_WIDTHS[scene.roomy])) <= 2:
            break
    return way
