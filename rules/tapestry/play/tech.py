"""Inventing and upgrading tech cards."""

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids, variants
from rules.tapestry.box.ids import Kind
from rules.tapestry.box.terms import BOTTOM, BUILDINGS, BUILDINGS_A_ROW, FACE_DOWN, LAST_INCOME, MIDDLE, TOP, Verb
from rules.tapestry.box.types import Box
from rules.tapestry.box.vocabulary import Icon
from rules.tapestry.play import decks, notes, powers, report, seats
from rules.tapestry.play.asking import choose
from rules.tapestry.play.benefits import Borrowed, Rule, resolve, worth_offering
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.powers import fire, has_perk, rival_scripts, scripts
from rules.tapestry.state import Play, Player, Position, State, Tech

_UPGRADED = {
    BOTTOM: "returns {} to the bottom row",
    MIDDLE: "upgrades {} to the middle row",
    TOP: "upgrades {} to the top row",
}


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
    discards = _discards_on_offer(play, seat)
    name = yield from decks.pick_from_display(play, seat, "tech", source, right, blind=blind, discards=discards)
    return (yield from receive(play, seat, name)) if name else None


def _discards_on_offer(position: Position, seat: int) -> int:
    """How many, from the top, a seat may take in place of any tech card that it gains."""
    whole = has_perk(position, seat, "invent-from-discards")
    return len(position.box.tech_cards) if whole else has_perk(position, seat, "invent-from-top-discard")


def offer_top_card(play: Play, seat: int, source: str) -> Flow[None]:
    """Lets a seat invent the deck's top card, but none of the face-up ones."""
    discards, count = play.state.tech.discards, _discards_on_offer(play, seat)
    options = [ids.DECK, *ids.each("tech", discards[-count:] if count else ())]
    option = yield from choose(seat, "invent", source, options, may=True)
    if option == ids.DECK:
        name = yield from decks.draw_in_the_open(play, seat, "tech", source)
    elif name := subject(option):
        discards.remove(name)
    if name:
        yield from receive(play, seat, name)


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
        elif what == "charm":
            met = around[0].era == LAST_INCOME or _has_played_a_charm(position.box, around[0])
        elif what in BUILDINGS:
            met = any(amount <= BUILDINGS_A_ROW and amount not in each.covered_spaces(what) for each in around)
        else:
            met = any(each.reach(what) >= amount for each in around) or what == _closed_track(position)
        if not met:
            return card.marked or has_perk(position, seat, "no-prerequisites")
    return True


def _has_played_a_charm(box: Box, player: Player) -> bool:
    return any(card != FACE_DOWN and box.tapestry_cards[card].charms for stack in player.mat for card in stack)


def _closed_track(position: Position) -> str | None:
    return variants.scenario(position.box, position.settings).closed


def is_frozen(state: State, seat: int, card: Tech) -> bool:
    """Whether a ban on the card, or on its owner, keeps it where it is."""
    noted = state.notes
    return bool(noted) and (notes.frozen(card.card) in noted or notes.no_upgrades(seat) in noted)


def can_rise(position: Position, seat: int, card: Tech, *, freely: bool = False, by: int | None = None) -> bool:
    if card.row == TOP or card.turned or is_frozen(position.state, seat, card):
        return False
    if by not in (None, seat) and card.row == MIDDLE and position.box.tech_cards[card.card].once:
        return False
    return card.row == BOTTOM or freely or meets_prerequisite(position, seat, card)


def _can_recycle(position: Position, seat: int, card: Tech) -> bool:
    free = not card.turned and not is_frozen(position.state, seat, card)
    return card.row == TOP and free and has_perk(position, seat, "recycle")


def put_in_row(box: Box, card: Tech, row: int) -> None:
    """Every move of a tech card, whether or not it is an upgrade."""
    card.row = row
    card.turned |= row == TOP and box.tech_cards[card.card].once


def _upgrades(play: Play, seat: int, freely: bool) -> dict[str, Tech]:
    cards = play.state.players[seat].tech
    options = {ids.make("upgrade", each.card): each for each in cards if can_rise(play, seat, each, freely=freely)}
    if cards and has_perk(play, seat, "recycle"):
        options |= {ids.make("recycle", each.card): each for each in cards if _can_recycle(play, seat, each)}
    return options


def _upgrade(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    return upgrade(play, seat, source, icon.how)


def upgrade(play: Play, seat: int, source: str, how: str = "", *, may: bool = False) -> Flow[None]:
    """Has a seat pick a card to upgrade. Nobody has to recycle."""
    options = _upgrades(play, seat, how == "freely")
    may = may or all(card.row == TOP for card in options.values())
    if option := (yield from choose(seat, "upgrade", source, [*options], may=may)):
        yield from upgrade_card(play, seat, options[option], how, recycle=ids.kind(option) == "recycle")


def upgrade_card(
    play: Play, owner: int, card: Tech, how: str = "", *, by: int | None = None, recycle: bool = False
) -> Flow[None]:
    """Every upgrade, by the owner or `by` another seat. One that is not allowed does nothing."""
    state, by = play.state, owner if by is None else by
    allowed = _can_recycle(play, owner, card) if recycle else can_rise(play, owner, card, freely=how == "freely", by=by)
    if not allowed or card not in state.players[owner].tech:
        return
    if how == "once":
        state.notes.append(notes.frozen(card.card))
    put_in_row(play.box, card, row := BOTTOM if recycle else card.row + 1)
    report.deed(play, by, "recycle" if recycle else "upgrade", _UPGRADED[row], ids.make("tech", card.card))
    triggers = fire(play, by, "recycle", "upgrade") if recycle else fire(play, by, "upgrade")
    own, sharing = scripts(play, by, Hooks.upgraded), rival_scripts(play, by, Hooks.rival_upgraded)
    claiming = rival_scripts(play, owner, Hooks.rival_card_rose)
    if state.players[owner].in_play:
        yield from take_benefit(play, owner, card.card, row)
    yield from triggers
    for script in own:
        yield from script.upgraded(row)
    for script in sharing:
        yield from script.rival_upgraded(by, card, row)
    for script in claiming:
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
    return [card.card for card in play.state.players[seat].tech if (card.row == row or icon.how) and not card.turned]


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
        for card in play.state.players[seat].tech:  # It may have come to the top row without its square being taken.
            card.turned |= shape == "square" and card.card == name and play.box.tech_cards[name].once
        yield from take_benefit(play, seat, name, MIDDLE if icon.verb == "circle" else TOP)


VERBS: dict[Verb, Rule] = {
    "invent": Rule(_invent, useful=lambda play, seat, icon: decks.has_cards(play.state.tech), counts=True),
    "upgrade": Rule(_upgrade, useful=lambda play, seat, icon: _upgrades(play, seat, icon.how == "freely")),
    "circle": Rule(_reuse, borrows=_reuses),
    "square": Rule(_reuse, borrows=_reuses),
}
