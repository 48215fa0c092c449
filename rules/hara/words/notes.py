"""What an option costs and gives, and whether it needs a second thought. All of it comes from forecasts."""

from collections.abc import Callable, Mapping, Sequence

from msgspec.structs import replace

from rules.core import story
from rules.core.decision import Decision
from rules.core.english import counted, joined, listed, sentence
from rules.core.events import Event
from rules.core.wording import Choice
from rules.hara.box import ids
from rules.hara.box import vocabulary as do
from rules.hara.box.ids import Verb
from rules.hara.box.names import amount, amounts
from rules.hara.box.terms import DOJO
from rules.hara.play import conditions, report, stocks, targeting
from rules.hara.play.asking import question
from rules.hara.play.pieces import champion_of, find
from rules.hara.play.scenario import scenario_of
from rules.hara.state import Forecast, Player, PlayerView, State
from rules.hara.words import moments, nearby, outlook, reach
from rules.hara.words.offer import Offer
from rules.hara.words.outcome import open_end, outcome
from rules.hara.words.phrases import brief
from rules.hara.words.preview import preview


def annotated(view: PlayerView, decision: Decision, option: str, choice: Choice) -> Choice:
    """A choice with the note, detail and caution that take a forecast to find."""
    verb, name = ids.read_option(option)
    if verb == "expose" and (futile := _futile_exposure(view, decision.seat, name)):
        return replace(choice, note=f"{choice.note}, but {futile}", caution=f"It would achieve nothing: {futile}.")
    if choice.note and verb not in _NOTES:
        return choice
    offer, forecast = Offer(view, decision, name), view.forecast(option)
    return replace(
        choice,
        note=_NOTES.get(verb, _plain)(offer, forecast),
        detail=_end_in_full(offer, forecast) if verb == "end" else choice.detail,
        caution=_caution(offer, verb, forecast),
    )


def _futile_exposure(view: PlayerView, seat: int, foe: str) -> str:
    state, card, player = view.state, view.box.corrupted[foe], view.state.players[seat]
    if card.weakness.calms or card.weakness.escape or (figure := find(state, foe)) is None:
        return ""
    if figure.health <= scenario_of(state).health_floor(view, player, figure):
        return "you cannot take the last point of this bar"
    return (
        ""
        if reach.may_hit(view, seat, figure.space, card.weakness.range)
        else f"no hit of yours can reach {card} this turn"
    )


def _split(forecast: Forecast) -> tuple[Sequence[Event], Sequence[Event] | None]:
    """The events of the move, and those after the end of the turn if it brings that."""
    for at, event in enumerate(forecast.own):
        if event.kind == report.END_TURN:
            return forecast.own[:at], forecast.own[at + 1 :]
    return forecast.own, None


def turn_end(view: PlayerView, player: Player, forecast: Forecast) -> str:
    """For choices that end the turn: what that brings."""
    return joined("turn ends", outcome(view, player, _split(forecast)[1] or ()), by=": ")


def of_line(view: PlayerView, seat: int, forecast: Forecast, target: str = "") -> str:
    """What several choices in a row come to, leaving out the cards played and the steps taken."""
    player, (move, ending) = view.state.players[seat], _split(forecast)
    move = [event for event in move if event.kind not in (report.LAND, report.IDLE, report.LEAN, "deploy")]
    move = [event for event in move if not any(change.what == "might" for change in event.changes)]
    blows = (report.HIT, report.WOUND, report.SLAIN)
    told = outcome(view, player, [event for event in move if event.kind not in blows or event.facts[0] != target])
    asks = forecast.decision is not None and question(forecast.decision) == "aim"
    coming = joined(not asks and open_end(view, player, forecast), _loot_to_come(view, seat, forecast, target))
    if ending is not None:
        return joined(told, turn_end(view, player, forecast), _fate(forecast.after, seat) or coming, by="; ")
    return joined(joined(told, coming), _risk(forecast.after, player), by="; ")


def _fate(after: PlayerView, seat: int) -> str:
    odds = after.state.phase != "over" and nearby.fatal_odds(after, seat)
    return f"then {odds}" if odds else ""


def _risk(after: PlayerView, before: Player) -> str:
    """What ending the turn would bring after a move. It is no condition for one who could not go on."""
    seat, space = before.seat, after.state.players[before.seat].space
    if after.state.turn.seat != seat:
        return ""
    damage, defeated = outlook.threat_on(after, seat, space)
    when = f"if you end {'here' if space == before.space else 'there'}"
    when = when if reach.stride(after, seat) else "as your turn ends"
    return joined(damage and f"take {damage}{' (defeat!)' * defeated} {when}", _fate(after, seat))


def _loot_to_come(view: PlayerView, seat: int, forecast: Forecast, target: str) -> str:
    """What a defeated Monster has yet to give, when a draw or a question stops the forecast first."""
    monster = view.box.monsters.get(view.state.cards.get(target, ""))
    stopped = forecast.coming or (forecast.decision is not None and question(forecast.decision) != "act")
    slain = any(event.kind == report.SLAIN and event.facts[0] == target for event in forecast.own)
    if monster is None or not (slain and stopped) or _split(forecast)[1] is not None:
        return ""
    paid = dict(story.sums([event for event in forecast.own if event.source == monster.name], seat))
    owed = tuple(
        each
        for each in monster.loot
        if not (isinstance(each, do.Gain) and paid.get(each.what, 0) > monster.reward.get(each.what, 0))
    )
    return brief(owed) if owed else ""


def _plain(offer: Offer, forecast: Forecast, *, skip: int = 0, it: str = "") -> str:
    view, player, (move, ending) = offer.view, offer.player, _split(forecast)
    last = ending and outcome(view, player, ending)
    told = joined(outcome(view, player, move[skip:], it), last and f"turn ends: {last}", by="; ")
    return joined(told, open_end(view, player, forecast))


def _card(offer: Offer, forecast: Forecast, place: str, cost: Mapping[str, int], *, free: bool) -> str:
    """A card that runs to its end is told as it happens, and one that asks on the way, part by part."""
    if _split(forecast)[1] is None and forecast.after.state.turn.playing:
        does = preview(offer.view, offer.player, place, cost)
        return joined(joined(free and "free", amounts(cost)), does, by=": ")
    return joined(free and "free", _plain(offer, forecast) or "no effect", by=": ")


def of_card(offer: Offer, forecast: Forecast) -> str:
    card = offer.view.box.abilities[offer.name]
    free = conditions.is_free(offer.player, offer.name, card)
    return _card(offer, forecast, ids.place("ability", offer.name), card.cost, free=free)


def _use(offer: Offer, forecast: Forecast) -> str:
    return _card(offer, forecast, ids.place("item", offer.name), {}, free=True)


def _power(offer: Offer, forecast: Forecast) -> str:
    cost = champion_of(offer.view, offer.player).powers[offer.name].cost
    return _card(offer, forecast, ids.place("power", offer.name), cost, free=not cost)


def _trigger(offer: Offer, forecast: Forecast) -> str:
    event = offer.view.box.events.get(offer.view.state.cards[offer.player.space])
    if event is None:
        return "free: turn it up"
    if instead := scenario_of(offer.view.state).event_texts.get(offer.view.state.cards[offer.player.space]):
        return f"free: {instead}"
    return joined(
        "free", brief(event.effects) if forecast.after.state.turn.playing else _plain(offer, forecast), by=": "
    )


def _close(offer: Offer, _: Forecast) -> str:
    view, seat = offer.view, offer.player.seat
    passed, failed = (
        story.changes(amount, outlook.closing(view, seat, passed=each).events, seat) for each in (True, False)
    )
    rating = view.box.rifts[view.state.cards[offer.player.space]].rating
    return f"challenge {rating}: {passed or 'nothing'}; fail: {failed or 'nothing'}"


def _destination(offer: Offer, forecast: Forecast) -> str:
    """Leaves out the going itself, which the label says."""
    first, seat = next(iter(forecast.own), None), offer.player.seat
    said = (
        first is not None
        and first.level == "deed"
        and first.kind != report.HIT
        and report.at(offer.name) == first.places
    )
    note = _plain(offer, forecast, skip=said)
    if offer.decision.about[:1] != (offer.player.id,) or offer.view.state.turn.seat != seat:
        return note
    damage, defeated = outlook.harm(forecast.own, offer.player)
    if not defeated and _split(forecast)[1] is None and forecast.after.state.turn.seat == seat:
        later = outlook.harm_on(forecast.after, seat, forecast.after.state.players[seat].space)
        if later.damage:
            blow = f"take {later.damage} if you end here{' (defeat!)' if later.defeated else ''}"
            return joined(note, blow, _fate(forecast.after, seat), by="; ")
    return joined(note, _fate(forecast.after, seat) or (not (damage or defeated) and "safe"), by="; ")


def _hit(offer: Offer, forecast: Forecast) -> str:
    asked = forecast.decision
    if asked is None or question(asked) != "boost" or forecast.own:
        return _plain(offer, forecast, it=offer.name)
    damage, pierce = map(int, offer.decision.about)
    unboosted = outlook.striking(offer.view, offer.player.seat, offer.name, damage, pierce=bool(pierce))
    return joined(outcome(offer.view, offer.player, unboosted.events, offer.name), "may boost")


def _take(offer: Offer, forecast: Forecast) -> str:
    what, _ = ids.read_portion(offer.name)
    now = stocks.holding(offer.view, offer.player, what)
    first = next(
        (change for event in forecast.own for change in event.changes if change.seat == offer.player.seat), None
    )
    asked = forecast.decision
    learns = (asked and question(asked) == "level-up") or any(event.kind == report.LEVEL for event in forecast.own)
    return joined(f"{now} → {now + (first.amount if first else 0)}", learns and "and a new Ability")


def _end(offer: Offer, forecast: Forecast) -> str:
    view, player = offer.view, offer.player
    now = outcome(view, player, forecast.own)
    if fate := _fate(forecast.after, player.seat):
        return joined(now, fate, by="; ")
    if then := _corrupted_turn(player, forecast.after):
        return joined(now or "safe for now", then, by="; ")
    return joined(now or "safe", open_end(view, player, forecast), by="; ")


def _still_to_play(state: State) -> list[int]:
    """The seats whose turns come before the Corrupted's, in a position at the end of a turn."""
    return state.order[state.place + (state.turn.seat is not None) :] if state.phase == "turn" else []


def _corrupted_turn(player: Player, after: PlayerView) -> str:
    """Who acts in this round's Corrupted turn, and whether they would reach the player as things stand."""
    state = after.state
    threats = outlook.threats(after) if state.rolling and state.phase != "over" else []
    threats = [threat for threat in threats if _is_hostile(after, player, threat.foe) or _reaches(threat, player)]
    if not threats:
        return ""
    when, foes = "later" if _still_to_play(state) else "then", after.box.corrupted
    possible = [threat for threat in threats if threat.forecast.coming or _reaches(threat, player)]
    if (count := len({threat.foe for threat in threats})) > 1:
        near = listed(dict.fromkeys(foes[threat.foe].name for threat in possible))
        return f"{when} {count} Corrupted act ({f'{near} may reach you' if near else 'you are out of reach'})"
    sure = sum(threat.chances for threat in possible if _reaches(threat, player))
    if sure == 6:
        odds = "sure to reach you"
    elif not sure:
        odds = "may reach you" if possible else "you are out of reach"
    else:
        more = sum(threat.chances for threat in possible) > sure
        odds = joined(more and "at least", f"{counted(sure, 'chance')} in 6 to reach you", by=" ")
    return f"{when} {foes[threats[0].foe]} acts ({odds})"


def _is_hostile(view: PlayerView, player: Player, foe: str) -> bool:
    figure = find(view.state, foe)
    return figure is not None and any(each.id == player.id for each in targeting.enemies(view, figure))


def _reaches(threat: outlook.Threat, player: Player) -> bool:
    """Whether it hits, defeats or seizes the player, or takes anything from them."""
    return any(
        (event.kind in (report.HIT, report.SEIZE) and event.facts[0] == player.id)
        or (event.seat == player.seat and event.kind != report.LAND)
        for event in threat.forecast.events
    )


def _end_in_full(offer: Offer, forecast: Forecast) -> str:
    view, after = offer.view, forecast.after
    lines = ["End turn", *(sentence(moments.line(view, move)) for move in story.moves(forecast.own))]
    if after.state.rolling and after.state.phase != "over":
        waiting = listed(view.names[seat] for seat in _still_to_play(after.state))
        lines.append(
            f"After {waiting}, the Corrupted turn. As things stand:" if waiting else "Then the Corrupted turn:"
        )
        lines += [threat_text(after, threat) for threat in outlook.threats(after)]
        lines.append("Last comes the scenario roll.")
    return "\n".join(lines)


def threat_text(view: PlayerView, threat: outlook.Threat) -> str:
    foe = view.box.corrupted[threat.foe]
    deeds = [event.text.removeprefix(f"{foe} ") for event in threat.forecast.events if event.level != "detail"]
    does = joined(*deeds, threat.forecast.coming and f"then {threat.forecast.coming}") or "nothing"
    return f"{foe}'s {foe.abilities[threat.ability].name}, {counted(threat.chances, 'chance')} in 6: {does}."


def _caution(offer: Offer, verb: Verb, forecast: Forecast) -> str:
    view, player, state = offer.view, offer.player, offer.view.state
    last = forecast.decision is None and not forecast.coming
    if last and state.phase == "turn" and (ending := forecast.after.state.ending):
        return "" if player.seat in ending.winners else f"This ends the game without a win for you. {ending.reason}"
    if outlook.harm(forecast.own, player).defeated and not outlook.is_price_of_goal(forecast.own, player):
        return "You would be defeated."
    if verb == "end" and state.turn.activations and state.round == scenario_of(state).last_round:
        return f"This is your last turn, and you have {counted(state.turn.activations, 'Activation')} left."
    if verb == "end" and "close" in offer.decision.options:
        return "You stand on a Rift, and closing it costs nothing."
    if verb == "end" and state.turn.activations and not player.used and player.space != DOJO:
        return f"You have not used any of your {counted(state.turn.activations, 'Activation')}."
    used_up = verb == "use" or (verb == "play" and view.box.abilities[offer.name].tier == "ultimate")
    return "It would be used up for nothing." if used_up and is_idle(forecast) else ""


def is_idle(forecast: Forecast) -> bool:
    """Whether a card, Item or power runs to its end, and every part of it comes to nothing."""
    done = [event for event in _split(forecast)[0][1:] if event.kind != report.DISCARD]
    return bool(done) and all(event.kind == report.IDLE for event in done) and not forecast.after.state.turn.playing


_NOTES: dict[Verb, Callable[[Offer, Forecast], str]] = {
    "play": of_card,
    "use": _use,
    "power": _power,
    "trigger": _trigger,
    "close": _close,
    "to": _destination,
    "at": _destination,
    "hit": _hit,
    "boost": lambda offer, forecast: _plain(offer, forecast, it=str(offer.decision.about[2])),
    "take": _take,
    "end": _end,
    "top": lambda *_: "",
    "bottom": lambda *_: "",
}
