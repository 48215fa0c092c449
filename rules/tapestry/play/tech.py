"""Inventing and upgrading tech cards."""

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.ids import Kind
from rules.tapestry.box.terms import BOTTOM, BUILDINGS, MIDDLE, TOP, Verb
from rules.tapestry.box.types import Box
from rules.tapestry.box.vocabulary import Icon
from rules.tapestry.play import decks, notes, powers, report, seats
from rules.tapestry.play.asking import choose
from rules.tapestry.play.benefits import Borrowed, Rule, resolve, worth_offering
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.powers import fire, has_perk, rival_scripts, scripts
from rules.tapestry.state import Play, Position, State, Tech


def benefit(box: Box, card: str, row: int) -> str:
    """The circle for the middle row, the square for the top."""
    return ("", box.tech_cards[card].circle, box.tech_cards[card].square)[row]


def take_benefit(play: Play, seat: int, card: str, row: int) -> Flow[bool]:
    return resolve(play, seat, benefit(play.box, card, row), ids.make("tech", card))


def _invent(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    right = decks.Refresh(unused=icon.how == "refresh")
    for _ in range(icon.count):
        yield from invent(play, seat, source, right)
    yield from right.offer(play, seat, "tech", source)


def invent(
    play: Play, seat: int, source: str, right: decks.Refresh | None = None, *, blind: bool = True
) -> Flow[Tech | None]:
    whole = has_perk(play, seat, "invent-from-discards")
    discards = len(play.box.tech_cards) if whole else has_perk(play, seat, "invent-from-top-discard")
    name = yield from decks.pick_from_display(play, seat, "tech", source, right, blind=blind, discards=discards)
    return (yield from receive(play, seat, name)) if name else None


def receive(play: Play, seat: int, name: str) -> Flow[Tech]:
    play.state.players[seat].tech.append(card := Tech(name))
    report.deed(play, seat, "invent", "invents {}", ids.make("tech", name))
    watching = scripts(play, seat, Hooks.invented)
    yield from fire(play, seat, "invent")
    yield from powers.counts_changed(play, seat)
    for script in watching:
        if card in play.state.players[seat].tech:
            yield from script.invented(card)
    return card


def meets_prerequisite(position: Position, seat: int, card: Tech) -> bool:
    state = position.state
    around = [state.players[each] for each in (seat, *seats.neighbours(state, seat))]
    for what, amount in position.box.tech_cards[card.card].needs.items():
        if what == "landmark":
            met = card.landmark is not None
        else:
            met = any((each.built[what] if what in BUILDINGS else each.reach(what)) >= amount for each in around)
        if not met:
            return card.marked or has_perk(position, seat, "no-prerequisites")
    return True


def is_frozen(state: State, card: Tech) -> bool:
    return notes.frozen(card.card) in state.notes


def can_rise(position: Position, seat: int, card: Tech, *, freely: bool = False) -> bool:
    if card.row == TOP or is_frozen(position.state, card):
        return False
    return card.row == BOTTOM or freely or meets_prerequisite(position, seat, card)


def _upgrades(play: Play, seat: int, freely: bool) -> dict[str, Tech]:
    cards = play.state.players[seat].tech
    options = {ids.make("upgrade", each.card): each for each in cards if can_rise(play, seat, each, freely=freely)}
    if cards and has_perk(play, seat, "recycle"):
        options |= {
            ids.make("recycle", each.card): each
            for each in cards
            if each.row == TOP and not is_frozen(play.state, each)
        }
    return options


def _upgrade(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    return upgrade(play, seat, source, icon.how)


def upgrade(play: Play, seat: int, source: str, how: str = "", *, may: bool = False) -> Flow[None]:
    options = _upgrades(play, seat, how == "freely")
    if not (option := (yield from choose(seat, "upgrade", source, [*options], may=may))):
        return
    card = options[option]
    if how == "once":
        play.state.notes.append(notes.frozen(card.card))
    if card.row == TOP:
        card.row = BOTTOM
        report.deed(play, seat, "recycle", "returns {} to the bottom row", ids.make("tech", card.card))
        yield from fire(play, seat, "recycle")
    else:
        yield from raise_card(play, seat, card)


def upgrade_if_able(play: Play, seat: int, card: Tech | None) -> Flow[None]:
    if card is not None and card in play.state.players[seat].tech and can_rise(play, seat, card):
        yield from raise_card(play, seat, card)


def raise_card(play: Play, owner: int, card: Tech, by: int | None = None) -> Flow[None]:
    by = owner if by is None else by
    card.row = row = card.row + 1
    text = "upgrades {} to the top row" if row == TOP else "upgrades {} to the middle row"
    report.deed(play, by, "upgrade", text, ids.make("tech", card.card))
    triggers, own = fire(play, owner, "upgrade"), scripts(play, owner, Hooks.upgraded)
    rivals = rival_scripts(play, owner, Hooks.rival_card_rose)
    if play.state.players[owner].in_play:
        yield from take_benefit(play, owner, card.card, row)
    if by == owner:
        yield from triggers
        for script in own:
            yield from script.upgraded(row)
    for script in rivals:
        yield from script.rival_card_rose(owner, card, row, by)


def wanting_landmarks(play: Play, seat: int) -> list[Tech]:
    return [
        card
        for card in play.state.players[seat].tech
        if card.landmark is None
        and "landmark" in play.box.tech_cards[card.card].needs
        and can_rise(play, seat, card, freely=True)
    ]


def _reusable(play: Play, seat: int, icon: Icon) -> list[str]:
    row = MIDDLE if icon.verb == "circle" else TOP
    return [card.card for card in play.state.players[seat].tech if card.row == row or icon.how]


def _reuses(play: Play, seat: int, icon: Icon, source: str) -> dict[str, Borrowed]:
    shape: Kind = "circle" if icon.verb == "circle" else "square"
    return {
        ids.make(shape, card): Borrowed(
            ids.make("tech", card), benefit(play.box, card, MIDDLE if shape == "circle" else TOP)
        )
        for card in _reusable(play, seat, icon)
        if source != ids.make("tech", card)
    }


def _reuse(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    shape, options = icon.verb, worth_offering(play, seat, _reuses(play, seat, icon, source), source)
    if name := subject((yield from choose(seat, "reuse", source, options, shape))):
        report.deed(play, seat, "reuse", f"uses the {shape} of {{}}", ids.make("tech", name))
        yield from take_benefit(play, seat, name, MIDDLE if icon.verb == "circle" else TOP)


VERBS: dict[Verb, Rule] = {
    "invent": Rule(_invent, useful=lambda play, seat, icon: decks.has_cards(play.state.tech), counts=True),
    "upgrade": Rule(_upgrade, useful=lambda play, seat, icon: _upgrades(play, seat, icon.how == "freely")),
    "circle": Rule(_reuse, borrows=_reuses),
    "square": Rule(_reuse, borrows=_reuses),
}
