"""Each option as a player reads it: what it costs and gives, or why it cannot be had."""

from collections.abc import Callable, Iterator
from typing import cast

from msgspec.structs import replace

from rules.core.decision import Decision, subject
from rules.core.english import counted, joined, listed
from rules.core.wording import Choice
from rules.tapestry.box import ids, names, phrases, variants
from rules.tapestry.box.ids import OptionKind
from rules.tapestry.box.terms import (
    BOTTOM,
    BUILDINGS,
    LAST_INCOME,
    LAST_SPACE,
    MIDDLE,
    RESOURCES,
    TOP,
    TRACKS,
    Question,
)
from rules.tapestry.box.vocabulary import Deal, leaves, parse
from rules.tapestry.play import asking, blockers, charms, powers, reserve, seats, tech, territory, tracks, turns
from rules.tapestry.play.asking import question
from rules.tapestry.play.civilizations.genies import Genies, squares_beside
from rules.tapestry.play.civilizations.merfolk import Merfolk
from rules.tapestry.state import PlayerView
from rules.tapestry.words import placements, places, prospects, purse, texts
from rules.tapestry.words.components import income_space
from rules.tapestry.words.offer import Offer

_PASSES: dict[Question, str] = {
    "bonus": "No bonus",
    "upgrade": "No upgrade",
    "move": "Stay put",
    "defend": "Let it happen",
    "counter": "Accept the Trap",
    "surrender": "Play nothing",
    "follow": "Play nothing",
    "drift": "Move nothing more",
    "broadcast": "Use no more",
    "refresh": "Leave them",
    "advice": "Play your own",
    "found-art": "Pay resources only",
    "swap": "Keep yours",
    "council": "Show nothing",
}
_ON_TRACKS = ("advance", "move", "benefit", "bonus", "refund")
_LONGEST_NOTE = 40
_DEEDS: dict[str, tuple[str, str]] = {
    "roll": ("Roll again", "a repeat loses them all"),
    "stop": ("Stop", "and advance"),
    "tiles": ("Pay with 2 tiles", "for one resource"),
    "collect": ("Collect it", ""),
    "twice": ("Benefit twice", ""),
    "once": ("Score the sides", ""),
    "red": ("Red die", "VP"),
    "black": ("Black die", "a resource or the tile's benefit"),
    "refund": ("Refund", "gain the cost of a space that you are on"),
    "gamble": ("Gamble", "turn up 2 cards"),
    "keep": ("Keep it", ""),
    "draw": ("Draw", ""),
    "no-card": ("Draw nothing", ""),
    "noted-cards": ("Those of the Fall", "the three that you played in scenario 4, in their order"),
    "masterpieces": ("Masterpieces", "keep one, to use in your last income turn"),
    "space-tiles": ("Space tiles", "keep one, to explore in your last income turn"),
    "reroll": ("Roll again", "and keep the second"),
    "trade-goods": ("Trade goods", "hand over a tile, for its benefit and the territory's"),
    "trade-building": ("Trade a building", "hand over a tile; you both take what the building uncovers"),
    "trade-home": ("Trade at home", "a resource or 5 VP, and the black die; opponents draw a tile"),
    "catch-up": ("Catch up", "jump to the nearest opponent ahead"),
    "go-back": ("Go back 3", "and take that space"),
    "next-bonus": ("Next bonus", "jump there and take it free"),
}


def choice(view: PlayerView, decision: Decision, option: str) -> Choice:
    offer = Offer(view, decision, option)
    found = WORDINGS[cast(OptionKind, offer.kind)](offer)
    if offer.question == "bonus" and offer.source_place and not found.detail:
        found = replace(found, detail=_source_text(offer))
    if not found.key and ids.kind(found.place) == "track" and offer.kind in _ON_TRACKS:
        track = ids.read_track_space(found.place)[0]
        alone = sum(each.split(":")[1:2] == [track] for each in decision.options) == 1
        found = replace(found, key=_track_key(track) * alone)
    if offer.kind != "take" and (gives := asking.listed_gains(decision).get(option)):
        adds = offer.kind == "tile" or (offer.kind == "cell" and _is_a_wish(offer))
        return replace(found, note=joined(offer.benefit(gives), adds and found.note, by="; "))
    return found


def _track_key(track: str) -> str:
    return str(TRACKS.index(track) + 1)


def _component(offer: Offer) -> Choice:
    return Choice(names.title(offer.box, offer.option), place=offer.option)


def _pass(offer: Offer) -> Choice:
    place = "" if offer.question == "drift" else offer.source_place
    label = _PASSES.get(offer.question, "No thanks")
    note = f"you lose {territory.hex_name(offer.view, subject(place))}" if offer.question == "defend" else ""
    return Choice(label, note, label * (ids.kind(place) in ("track", "hex")), place, key="0")


def _income(offer: Offer) -> Choice:
    held, era = sum(offer.player.stock.values()), offer.player.era + 1
    can_advance = any(ids.kind(option) == "advance" for option in offer.decision.options)
    plays_on = turns.plays_on(offer.view, offer.seat)
    caution = joined(
        era == LAST_INCOME and f"This is your last income turn{'' if plays_on else ': it ends your game'}.",
        can_advance and f"You have {counted(held, 'resource')} unspent, and can still advance.",
        by=" ",
    )
    note, place = places.next_income(offer.view, offer.seat), ids.make("income", offer.seat)
    return Choice(
        "Take your last income" if era == LAST_INCOME else "Take income", note, place=place, key="0", caution=caution
    )


def _move(offer: Offer) -> Choice:
    box, state, move = offer.box, offer.view.state, tracks.read_move(offer.option)
    track, start, end = move
    bare = offer.kind == "move" or not tracks.is_unused(state, offer.seat, track, end)
    gives = "no benefit" if bare else offer.benefit(box.space(track, end).benefit)
    place = ids.track_space(track, end)
    idle = not bare and place in prospects.idle_spaces(offer.view, offer.seat)
    if not (bare or idle):
        rows = (icon.verb for icon in leaves(parse(box.space(track, end).benefit)) if icon.verb in BUILDINGS)
        gone = [row for row in rows if not offer.player.covered_spaces(row)]
        gives = joined(gives, gone and f"but you have no {listed(gone, 'or')} left")
    passed = (box.track_landmarks.get((track, space)) for space in range(start + 1, end + 1))
    landmarks = sum(name in state.landmarks for name in passed)
    label, key = f"{track.title()} {end}" if end == start + 1 else f"{track.title()} {start}→{end}", ""
    if offer.question == "turn":
        gives = f"pay {_cost(offer.view, track, start)} → {gives}"
        key = _track_key(track) if start == offer.player.tokens[track][-1] else ""
    # A landmark comes first, and then going deep on one track.
    worth = 2 * LAST_SPACE * landmarks + 1 + end * (not idle)
    return Choice(label, joined(gives, idle and "which would do nothing now"), place=place, key=key, worth=worth)


def _cost(view: PlayerView, track: str, start: int) -> str:
    toll = blockers.toll(view, track)
    return joined(phrases.cost(view.box.costs[track][start]), toll and f"any {toll} for the blocker", by=" + ")


def _new_token(offer: Offer) -> Choice:
    track, at = ids.read_track_space(offer.option)
    note = f"you are on {offer.player.reach(track)}"
    return Choice(f"{track.title()} {at}", note, place=ids.track_space(track, at), worth=at - offer.player.reach(track))


def _charm(offer: Offer) -> Choice:
    card, side = ids.read_charm(offer.option)
    return Choice(f"{side.title()} charm of {offer.box.tapestry_cards[card].name}", place=ids.make("card", card))


def _reserved(offer: Offer) -> Choice:
    entry = reserve.read_option(offer.option)
    card = offer.box.tapestry_cards[entry.card]
    note = offer.benefit(card.gives.get("later", "")) or names.reserved(offer.box, entry.thing)
    return Choice(card.name, note, place=ids.make("card", entry.card))


def _income_row(offer: Offer) -> Choice:
    """The Artificers' change to a row, told by what the row will then pay."""
    box, row, before = offer.box, offer.name, list(offer.player.covered_spaces(offer.name))
    label, after = {
        "set-aside": (f"Set {names.piece(box, row)} aside", before[1:]),
        "shift": (f"Move {names.piece(box, row)} left", [before[0] - 1, *before[1:]]),
        "pack": (f"Pack the {row} row", list(range(len(before)))),
    }[offer.kind]

    def pays(spaces: list[int], but: list[int]) -> str:
        inspired = row in offer.player.inspired
        return listed(income_space(box, box.income[row][at], inspired=inspired) for at in spaces if at not in but)

    note = joined(f"uncovers {pays(before, after)}", pays(after, before) and f"covers {pays(after, before)}", by="; ")
    return Choice(label, note, place=ids.income_space(row, before[0]))


def _from_space(offer: Offer) -> Choice:
    box, (track, at) = offer.box, ids.read_track_space(offer.option)
    text = tracks.bonus_reward(box, track, at) if offer.kind == "bonus" else box.space(track, at).benefit
    note = phrases.cost(box.costs[track][at - 1]) if offer.kind == "refund" else offer.benefit(text)
    label = f"{track.title()} {at}"
    bonus = offer.question == "repeat" and phrases.benefit(box, box.space(track, at).bonus)
    return Choice(label, note, joined(label, bonus and f"Bonus: {bonus}.", by="\n"), ids.track_space(track, at))


def _track(offer: Offer) -> Choice:
    track, at = offer.name, offer.player.reach(offer.name)
    return Choice(track.title(), f"you are on {at}", place=ids.track_space(track, at), key=_track_key(track))


def _resource(offer: Offer) -> Choice:
    name, held = offer.name, offer.player.stock[offer.name]
    change = 1 if offer.kind == "gain" else -asking.payment_size(offer.decision)
    detail = _source_text(offer) if offer.source_place and offer.question != "gain" else ""
    label = f"{offer.kind.title()} {names.resources(name, abs(change))}"
    key, worth = str(RESOURCES.index(name) + 1), 1 + purse.worth(offer.view, offer.seat, name, change)
    return Choice(label, f"{held} → {held + change}", detail, ids.make("stock", name), key=key, worth=worth)


def _source_text(offer: Offer) -> str:
    """A card speaks to its player, who is not always the one being asked."""
    if ids.kind(offer.source) == "track":  # The prompt has said what the space asks.
        return names.title(offer.box, offer.source)
    text, active = places.explain(offer.view, offer.source), offer.view.state.active
    own = offer.seat == active or any(held.power == offer.source for held in offer.player.powers)
    return text if own else texts.told_of(seats.name(offer.view, active), text)


def _trade(offer: Offer) -> Choice:
    if offer.name:
        return Choice(f"{offer.kind.title()} {offer.name}", place=offer.source_place)
    deal = parse(offer.detail)
    return Choice(f"Pay {phrases.price(deal)}" if isinstance(deal, Deal) else "Pay", place=offer.source_place)


def _take(offer: Offer) -> Choice:
    player, text = offer.player, ids.read_take(offer.option)
    for number in player.covered_spaces(text)[:1] if text in BUILDINGS else ():
        pays = income_space(offer.box, offer.box.income[text][number], inspired=text in player.inspired)
        return Choice(text.title(), f"income: {pays}", place=ids.income_space(text, number))
    words = offer.benefit(text)
    if offer.question == "plague":
        return Choice("Discard it", words, place=ids.make("civilization", offer.detail))
    return Choice(words[:1].upper() + words[1:], place=offer.source_place)


def _with_power(offer: Offer) -> Choice:
    lead = {"onto": "Onto", "use": "Use", "abandon": "Give up"}[offer.kind]
    note = "and upgrade it" if ids.kind(offer.name) == "tech" else ""
    if offer.kind == "use" and issubclass(powers.script_type(offer.box, offer.name), Merfolk):
        note = "play or discard cards"
    return Choice(f"{lead} {names.title(offer.box, offer.name)}", note, place=offer.name)


def _beside(offer: Offer) -> Choice:
    paid = offer.question == "landmark" and offer.box.capitals[offer.player.capital].set_aside
    return Choice("Beside the city", offer.benefit(paid) if paid else "it fits nowhere inside")


def _redraw(offer: Offer) -> Choice:
    drawn = [option for option in offer.decision.options if option != offer.option]
    if not offer.source:  # At set-up only one of those on offer goes.
        drawn = [each for each in drawn if each in variants.scenario(offer.box, offer.view.settings).may_replace][:1]
    return Choice("Draw another", f"and discard {listed(names.title(offer.box, each) for each in drawn)}")


def _cover(offer: Offer) -> Choice:
    numbers = ids.read_cover(offer.option)
    return Choice(f"{'Plots' if len(numbers) > 1 else 'Plot'} {listed(map(str, numbers))}", place=offer.source_place)


def _is_a_wish(offer: Offer) -> bool:
    return issubclass(powers.script_type(offer.box, offer.source), Genies)


def _wish(offer: Offer) -> Choice:
    number, theirs = ids.read_cell(offer.option)[1], offer.question == "wish"
    squares = phrases.benefit(offer.box, squares_beside(offer.box.powers[offer.source], number))
    note = f"{seats.name(offer.view, int(offer.detail))} also gets {squares}" if theirs else f"and {squares}"
    return Choice(f"Circle {number}", note * (theirs or offer.player.era < LAST_INCOME), place=offer.source_place)


def _cell(offer: Offer) -> Choice:
    if _is_a_wish(offer):
        return _wish(offer)
    (row, number), rows = ids.read_cell(offer.option), offer.box.powers[offer.source].rows
    return Choice(
        f"{row.title()} {number}", f"the {offer.benefit(rows[row][number - 1])} cell", place=offer.source_place
    )


def _tech(offer: Offer) -> Choice:
    box, card = offer.box, offer.box.tech_cards[offer.name]
    note = f"{phrases.brief(box, card.circle)}; later {phrases.brief(box, card.square)}"
    return Choice(card.name, note, place=offer.option)


def _owned_tech(offer: Offer) -> Choice:
    players, name = offer.view.state.players, offer.name
    owner, card = next((seat, card) for seat, each in enumerate(players) for card in each.tech if card.card == name)
    row = {"upgrade": min(TOP, card.row + 1), "circle": MIDDLE, "square": TOP}.get(offer.kind, BOTTOM)
    gives = offer.benefit(tech.benefit(offer.box, name, row)) if row else "back to the bottom row"
    whose = owner != offer.seat and f"({seats.name(offer.view, owner)}'s)"
    return Choice(offer.box.tech_cards[name].name, joined(gives, whose, by=" "), place=ids.make("tech", name))


def _tapestry_card(offer: Offer) -> Choice:
    card = offer.box.tapestry_cards[offer.name]
    if offer.kind == "react":
        note = texts.reaction(offer.box, card)
    else:
        immediate = (offer.kind in ("play", "copy") or offer.question == "charm") and not card.lasts and not card.text
        note = offer.benefit(card.now) if immediate else texts.power_text(offer.box, card)
        brief = {"charm": "its own effect", "late-turn": "its effect"}.get(offer.question, texts.timing(card).lower())
        note = note if len(note) < _LONGEST_NOTE else brief
    if offer.question == "late-turn":
        note = f"discard it for {offer.detail}" if offer.kind == "discard" else f"play it for {note}"
    if offer.kind == "play" and (
        due := charms.due(offer.box, offer.player, offer.name).get(ids.charm(offer.name, "left"))
    ):
        note = f"{note}; its charm: {offer.benefit(due)}"
    return Choice(card.name, note, place=ids.make("card", offer.name))


def _inspire(offer: Offer) -> Choice:
    box, row, spaces = offer.box, offer.name, offer.box.income[offer.name]
    now = phrases.benefit(box, joined(*(spaces[at].inspired for at in offer.player.open_spaces(row))))
    whole = "; ".join(f"{each.name} adds {phrases.benefit(box, each.inspired)}" for each in spaces if each.inspired)
    note = f"adds {now or 'nothing yet'}"
    return Choice(f"{row.title()} row", note, f"Inspiration\n{whole}.", ids.income_space(row, 1))


def _deed(offer: Offer) -> Choice:
    if offer.option != ids.deed("look"):
        return Choice(*_DEEDS[offer.name], place=offer.source_place)
    cards = [offer.box.tapestry_cards[card] for card in offer.view.state.players[int(offer.detail)].hand]
    whole = "\n".join(["Their hand", *(f"{card.name}. {texts.card_text(offer.box, card)}" for card in cards)])
    return Choice("Done", listed(card.name for card in cards), whole)


def _landmark_card(offer: Offer) -> Choice:
    goal = texts.goal(offer.box.landmark_cards[offer.name]).removeprefix("end a turn with ")
    return replace(_component(offer), note=goal)


def _space_tile(offer: Offer) -> Choice:
    tile = offer.box.space_tiles[offer.name]
    return replace(_component(offer), note=offer.benefit(tile.now) or texts.power_text(offer.box, tile))


def _masterpiece(offer: Offer) -> Choice:
    card = offer.box.masterpieces[offer.name]
    return replace(_component(offer), note=joined(card.once and "once:", offer.benefit(card.benefit), by=" "))


WORDINGS: dict[OptionKind, Callable[[Offer], Choice]] = {
    "abandon": _with_power,
    "achievement": _component,
    "advance": _move,
    "automa": _component,
    "benefit": _from_space,
    "beside": _beside,
    "bonus": _from_space,
    "build": placements.site_choice,
    "buy": _trade,
    "capital": _component,
    "card": _tapestry_card,
    "cell": _cell,
    "charm": _charm,
    "circle": _owned_tech,
    "civilization": _component,
    "copy": _tapestry_card,
    "cover": _cover,
    "deck": lambda offer: Choice("Top of the deck", "unseen"),
    "die": lambda offer: Choice(f"{offer.name.title()} die", detail="The dice\nYou leave the other.", place=ids.DICE),
    "discard": _tapestry_card,
    "do": _deed,
    "gain": _resource,
    "give": _tapestry_card,
    "goal": _landmark_card,
    "hex": placements.hex_choice,
    "income": _income,
    "inspire": _inspire,
    "join": _new_token,
    "landmark": _component,
    "lay": placements.lay_choice,
    "masterpiece": _masterpiece,
    "move": _move,
    "number": lambda offer: Choice(offer.name, place=offer.source_place, key=offer.name),
    "onto": _with_power,
    "outpost": placements.item_choice,
    "pack": _income_row,
    "pass": _pass,
    "pay": _resource,
    "play": _tapestry_card,
    "player": lambda offer: Choice(seats.name(offer.view, int(offer.name)), place=offer.option),
    "plot": placements.plot_choice,
    "react": _tapestry_card,
    "recycle": _owned_tech,
    "redraw": _redraw,
    "refresh": lambda offer: Choice("Refresh", "replace the face-up cards"),
    "refund": _from_space,
    "reserved": _reserved,
    "sell": _trade,
    "set-aside": _income_row,
    "shift": _income_row,
    "show": _tapestry_card,
    "space": _space_tile,
    "square": _owned_tech,
    "take": _take,
    "tech": _tech,
    "tile": placements.tile_choice,
    "token": placements.item_choice,
    "track": _track,
    "treasure": lambda offer: Choice(offer.name.title(), place=offer.source_place),
    "upgrade": _owned_tech,
    "use": _with_power,
}


def blocked(view: PlayerView, decision: Decision) -> Iterator[Choice]:
    if question(decision) == "turn":
        yield from _blocked_advances(view, decision)
    elif question(decision) == "upgrade":
        yield from _blocked_upgrades(view, decision)


def _blocked_advances(view: PlayerView, decision: Decision) -> Iterator[Choice]:
    closed = powers.banned(view, decision.seat)
    if view.state.players[decision.seat].playing_on and not powers.has_perk(view, decision.seat, "late-advances"):
        return
    for track in view.state.tracks:
        for at in tracks.tokens_on(view.state.players[decision.seat], track):
            if at < LAST_SPACE and ids.move(track, at, at + 1) not in decision.options:
                why = "closed to you" if track in closed else f"needs {_cost(view, track, at)}"
                why = "level with its blocker" if blockers.holds_back(view, decision.seat, track, at) else why
                key = _track_key(track) if at == view.state.players[decision.seat].tokens[track][-1] else ""
                yield Choice(f"{track.title()} {at + 1}", why, place=ids.track_space(track, at + 1), key=key)


def _blocked_upgrades(view: PlayerView, decision: Decision) -> Iterator[Choice]:
    for card in view.state.players[decision.seat].tech:
        if card.row < TOP and ids.make("upgrade", card.card) not in decision.options:
            printed, frozen = view.box.tech_cards[card.card], tech.is_frozen(view.state, decision.seat, card)
            why = "not again this turn" if frozen else f"needs {texts.prerequisite(view.box, printed)}"
            why = "turned over" if card.turned else why
            yield Choice(printed.name, why, place=ids.make("tech", card.card))
