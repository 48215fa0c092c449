"""Khôra's board: where each part lies at each size, and what the frame says around it."""

from collections.abc import Iterator, Sequence

from textual.geometry import Region

from rules.core.events import Event
from rules.core.secrets import HIDDEN
from rules.core.story import Move
from rules.khora.box.types import Box
from rules.khora.state import PlayerView, State
from rules.khora.words import choices, outlook, phrases
from rules.khora.words.places import TRACK_USE
from rules.khora.words.wording import PHASE_NAMES
from screens.canvas.canvas import Canvas
from screens.canvas.motion import Shot
from screens.canvas.paint import FAINT, MUTED, SLATE, owner
from screens.canvas.words import Words, bold, fitting, say, spaced
from screens.khora import commons, faces, motion, polis, tray
from screens.khora.sheets import cards, city, exploration, rivals, styles, tiles, tracks
from screens.khora.style import CLAY, ICONS, KhoraScene
from screens.table.board import Board, Plate, Take
from screens.table.plates import last_moves
from screens.widgets import hand
from screens.widgets.layout import REST, columns, rows
from screens.widgets.panel import Panel
from screens.widgets.scene import Offer

_PHASES = ("Tax", "Dice", "Actions", "Progress", "Event")
_SHEETS = {
    **dict.fromkeys(("city", "development"), "city"),
    **dict.fromkeys(("assign", "pay", "cash"), "dice"),
    **dict.fromkeys(("draft", "keep", "politics", "discard", "take-back", "trade", "minor", "give-token"), "cards"),
    **dict.fromkeys(("progress", "event-level", "free-level"), "tracks"),
    "explore": "exploration",
}
_CHIEF_DEEDS = ("play", "unlock", "explore", "level", "action")
"""What best stands for a move, in this order."""
_MINIATURE = 7
_GRAND = (170, 44)
"""A board of this size has room for every city."""


class KhoraBoard(Board[State, Box]):
    ICONS = ICONS
    WATCHED = ("round", "reveal", "final")
    CAPTIONED = ("event", "achievement")
    WORDS = styles.WORDS
    COLOURS = styles.COLOURS

    def sheets(self) -> Iterator[Panel[State, Box]]:
        yield from (rivals.Rivals("rivals"), rivals.Scores("scores"), city.Cities("city"), cards.Cards("cards"))
        yield from (tracks.Tracks("tracks"), exploration.Exploration("exploration"), tiles.Tiles("dice"))

    def sheet_for(self, scene: KhoraScene) -> str:
        return _SHEETS.get(scene.view.decision.kind, "rivals") if scene.view.decision else "scores"

    def heading(self, canvas: Canvas, scene: KhoraScene) -> int:
        state, now = scene.state, PHASE_NAMES.get(scene.state.phase, "")
        if not now:
            return super().heading(canvas, scene)
        rounds = say(CLAY("●" * state.round), FAINT("○" * (len(state.events) - state.round))) if scene.roomy else ()
        x = canvas.write(1, 0, spaced((bold(f"Round {state.round}/{len(state.events)}"), rounds))) + 1
        for phase in _PHASES if scene.roomy and now in _PHASES else (now,):
            if phase == now:
                after = canvas.chip(x, 0, CLAY, bold(phase if scene.roomy else f"{phase} phase"))
            else:
                after = canvas.write(x, 0, FAINT(f" {phase} "))
            canvas.place(f"phase:{phase.lower()}", Region(x, 0, after - x, 1))
            x = after
        return x

    def plate_rows(self, scene: KhoraScene) -> int:
        return 2 if scene.roomy else 1

    def plate(self, scene: KhoraScene, seat: int, width: int) -> Plate:
        player = scene.state.players[seat]
        purse = spaced((ICONS.amount(player.drachmas, "drachmas"), ICONS.amount(player.philosophy, "philosophy")))
        held, tokens = ICONS.amount(len(player.hand), "hand"), commons.tokens_held(player)
        first = fitting(width + 2, spaced((purse, held, tokens)), spaced((purse, tokens)), purse)
        pips = polis.pips(player, len(scene.box.cities[player.city].developments), owner(seat))
        move = last_moves(self, scene).get(seat)
        did = fitting(width, *self.tell(scene, move)[1:]) if move and seat != scene.reader else ()
        if scene.roomy and seat == scene.reader:  # One's own plate has the room to name its icons.
            named = say(purse[0], MUTED(" drachmas "), purse[-1], MUTED(" Philosophy"))
            rest = fitting(width + 2, say(held, MUTED(" cards "), tokens), tokens)
            return Plate(outlook.city_name(scene.view, seat), [(fitting(width + 2, named, purse), ()), (rest, pips)])
        muted = say(*(span._replace(paint=span.paint or MUTED) for span in did))
        return Plate(outlook.city_name(scene.view, seat), [(first, pips), (muted, ())])

    def draw(self, canvas: Canvas, area: Region, scene: KhoraScene) -> None:
        if scene.view.decision is not None and scene.view.decision.kind == "city" and scene.offers:
            cities = [card for offer in scene.offers if (card := tray.option_card(scene, offer))]
            spot = area.shrink((1 + scene.roomy, 1, 0, 1))
            hand.draw_hand(
                canvas, spot._replace(height=min(spot.height, 25)), cities, scene.lit_place, narrowest=18, widest=26
            )
        elif scene.roomy:
            _draw_large(canvas, area, scene)
        else:
            _draw_small(canvas, area, scene)

    def cover_area(self, area: Region, scene: KhoraScene) -> Region:
        return _bands(area, scene)[-1].shrink((1, 0, 0, 0))

    def has_body(self, scene: KhoraScene, offer: Offer) -> bool:
        return not offer.choice.place.startswith("stock:")

    def holding(self, view: PlayerView, seat: int, what: str) -> int | None:
        return getattr(view.state.players[seat], what, None)

    def describe(self, scene: KhoraScene, offer: Offer) -> Sequence[Words]:
        kind, _, name = offer.choice.place.partition(":")
        box, label = scene.box, bold(offer.choice.label)
        if (trial := outlook.action_trial(scene.view, offer.option or "")) is not None:
            _, more = super().describe(scene, offer)
            price, then = map(ICONS.spelt, choices.tile_asides(scene.view, offer.option or ""))
            gives = spaced((price, self.outcome(scene, scene.deciding, trial.events), then), ", ")
            return [say(label, "  ", gives), more]
        if kind == "card" and not (offer.option or "play:").startswith("play:"):
            return [say(label, "  ", ICONS.spelt(f"{offer.choice.note} {phrases.cost_text(box.cards[name])}"))]
        if kind == "city":
            later = (
                say(faces.cost(power), ": ", faces.gist(box, power)) for power in box.cities[name].developments[1:]
            )
            return [say(label, "  ", ICONS.spelt(offer.choice.note), " Then ", spaced(later, MUTED("  ›  ")))]
        first, more = super().describe(scene, offer)
        if kind == "card":
            return [say(first, MUTED("  ·  "), ICONS.spelt(phrases.power_text(box, box.cards[name])))]
        return [first, say(MUTED(TRACK_USE[name])) if kind == "track" else more]

    def tell(self, scene: KhoraScene, move: Move) -> Sequence[Words]:
        name = f"{scene.view.names[move[0].seat or 0]} "
        deeds = [event for event in move if event.level != "detail"]
        chief = min(deeds, key=lambda event: (*_CHIEF_DEEDS, event.kind).index(event.kind))
        short = {"play": "plays a card", "unlock": "develops the city", "explore": "explores"}.get(chief.kind)
        return [
            self.ICONS.spelt(scene.wording.line(scene.view, move).removeprefix(name)),
            say(chief.text.removeprefix(name)),
            say(short),
        ]

    def is_news(self, move: Move) -> bool:
        bought_in_event = move[0].moment == "event" and move[0].kind == "level"
        return (super().is_news(move) or bought_in_event) and move[0].only is None

    def unfold(self, before: PlayerView, after: PlayerView, events: Sequence[Event]) -> Iterator[Take[State, Box]]:
        return motion.unfold(before, after, events)

    def caption(self, scene: KhoraScene, events: Sequence[Event]) -> tuple[int | None, str, Words]:
        seat, text, told = super().caption(scene, events)
        if events[0].moment == "round" and events[0].level != "title":
            return None, "Everyone rolls" if events[0].kind == "roll" else "Taxes and gains", ()
        return seat, text, () if events[0].kind == "reveal" else told

    def animate(self, shot: Shot, scene: KhoraScene, events: Sequence[Event]) -> None:
        motion.animate(shot, scene, events)


def _bands(area: Region, scene: KhoraScene) -> list[Region]:
    """From the top: the shared board, the rivals' cities if they fit, one's own city and hand, and the tray."""
    if not scene.roomy:
        spare = area.height - 17
        shared, middle, near = rows(area, 5 + 4 * (spare >= 8), REST, 7 + min(3, spare // 3))
        return [shared, Region(), middle, near]
    grand = area.width >= _GRAND[0] and area.height >= _GRAND[1]
    spare = area.height - (_GRAND[1] if grand else 32)
    return rows(area, 11, 11 * grand, REST, 10 + min(3, spare // 2))


def _draw_large(canvas: Canvas, area: Region, scene: KhoraScene) -> None:
    shared, others, middle, near = _bands(area, scene)
    exploring = any(offer.choice.on_map for offer in scene.offers)
    lanes, _, side = columns(shared.shrink((1, 0, 0, 0)), max(76, area.width // 2), 1, REST)
    canvas.fill(lanes.x, lanes.y - 0.5, lanes.width, lanes.height + 1, SLATE)
    commons.draw_tracks(canvas, Region(lanes.x + 1, lanes.y, lanes.width - 1, 8), scene)
    commons.draw_achievements(canvas, Region(lanes.x + 1, lanes.y + 9, lanes.width - 1, 1), scene)
    event, tokens = rows(side, 7 if exploring else 3, REST)
    commons.draw_event(canvas, event, scene)
    commons.draw_tokens(canvas, near.shrink((0, 6, 0, 6)) if exploring else tokens, scene)
    rivals = [seat for seat in range(len(scene.state.players)) if seat != scene.seat]
    for seat, spot in zip(rivals, columns(others, *[REST] * len(rivals)), strict=True) if others else ():
        polis.draw_city(canvas, spot.shrink((1, 1, 0, 0)), scene, seat)
    own, held = columns(middle.shrink((1, 0, 1, 0)), 49 + (area.width - 120) // 4, REST)
    polis.draw_city(canvas, own, scene, scene.seat)
    cards = _option_cards(scene)
    in_hand = {f"card:{name}" for name in scene.state.players[scene.seat].hand}
    from_hand = scene.seat == scene.deciding and bool(cards) and all(card.place in in_hand for card in cards)
    _draw_hand(canvas, held.shrink((0, 1, 0, 1)), scene, cards if from_hand else None)
    if not exploring:
        _draw_tray(canvas, near, scene, [] if from_hand else cards)


def _draw_small(canvas: Canvas, area: Region, scene: KhoraScene) -> None:
    shared, _, middle, near = _bands(area, scene)
    lanes = shared.shrink((1, 0, 0, 0))
    canvas.fill(*lanes, SLATE)
    beside = commons.draw_tracks(canvas, lanes, scene)
    corner = beside[-1].union(beside[-2]._replace(x=beside[-1].x, width=1))
    if corner.width >= 20:
        commons.draw_event(canvas, corner, scene)
    below, cards = middle.union(near), _option_cards(scene)
    if any(offer.choice.on_map for offer in scene.offers):
        commons.draw_tokens(canvas, Region(below.x, below.y + 1, below.width, 10), scene)
    elif any(card.place.startswith("card:") for card in cards):
        tray.draw_cards(canvas, below.shrink((1, 0, 0, 0))._replace(height=min(below.height - 1, 13)), scene, cards)
    else:
        own, held = columns(middle, 40 + (area.width - 80) // 3, REST)
        polis.draw_city(canvas, own, scene, scene.seat)
        _draw_hand(canvas, held.shrink((0, 0, 0, 1)), scene, None)
        _draw_tray(canvas, near, scene, cards)


def _option_cards(scene: KhoraScene) -> list[hand.Card]:
    return [] if scene.staged else [card for offer in scene.offers if (card := tray.option_card(scene, offer))]


def _draw_tray(canvas: Canvas, area: Region, scene: KhoraScene, cards: Sequence[hand.Card]) -> None:
    if tray.offers_tiles(scene):
        canvas.place("zone:dice", area)
        tray.draw_tiles(canvas, area, scene)
    elif cards:
        tray.draw_cards(canvas, area, scene, cards)
    else:
        tray.draw_everyones_dice(canvas, area, scene)


def _draw_hand(canvas: Canvas, area: Region, scene: KhoraScene, on_offer: Sequence[hand.Card] | None) -> None:
    player = scene.state.players[scene.seat]
    canvas.place("zone:cards", area)
    if on_offer is not None:
        hand.draw_hand(canvas, area, sorted(on_offer, key=lambda card: card.digit or "z"), scene.lit_place)
    elif HIDDEN in player.hand:
        for spot in hand.slots(area, len(player.hand), 1, 13):
            canvas.put(hand.card_back(*spot.size, CLAY), spot.x, spot.y)
    elif player.hand:
        held = [faces.politics_card(scene.box, name, player) for name in player.hand]
        (hand.draw_hand if area.height > 6 else _draw_fanned)(canvas, area, held)
    else:
        canvas.write(area.x, area.y + area.height // 2, FAINT("No cards in hand"), width=area.width, align="centre")


def _draw_fanned(canvas: Canvas, area: Region, cards: Sequence[hand.Card]) -> None:
    """For a hand that is only glanced at: each card's picture and price."""
    step = min(_MINIATURE + 1, (area.width + 1) // len(cards))
    for at, card in enumerate(cards):
        cost = say(*(span for span in card.cost if span.text.strip()))
        width = max(1, step - 1)
        bare = hand.Card("", "", card.band, (faces.trimmed(card.pictures[-1], width),), fitting(width, cost, cost[:1]))
        canvas.put(hand.card_face(bare, width, area.height), area.x + at * step, area.y, card.place)
