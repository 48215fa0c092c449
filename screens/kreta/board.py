"""Kreta's board: where each part lies at each size, and what the frame says around it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace
from textual.geometry import Offset, Region, Size

from rules.core.events import Event
from rules.core.secrets import HIDDEN
from rules.core.story import Move
from rules.kreta.box.ids import CASTELLAN, DONE, Place, split
from rules.kreta.box.types import CHARACTERS, Box
from rules.kreta.play.scoring import SCORING
from rules.kreta.state import PlayerView, State
from rules.kreta.words import phrases, prospects, scorings
from screens.canvas.canvas import Canvas
from screens.canvas.motion import Shot
from screens.canvas.paint import FAINT, GOLD, MUTED, owner
from screens.canvas.words import Words, bold, fitting, say, spaced
from screens.kreta import cards, fort_cards, motion, preview, window
from screens.kreta.island import island
from screens.kreta.plan import Plan, atlas, plan_of
from screens.kreta.sheets import players, provinces
from screens.kreta.sheets import scorings as scoring_sheet
from screens.kreta.style import ICONS, KretaScene, crop_sign, payouts
from screens.kreta.survey import survey
from screens.palette import GREEN, RED
from screens.table.board import Board, Plate, Take
from screens.table.dock import ROWS
from screens.widgets.panel import Panel
from screens.widgets.same import Same
from screens.widgets.scene import Offer

_FORT_CHOICES = ("new-card", "private-card")
_OPEN_SEA = Size(8, 3)
_AMPLE, _AMPLE_FOR_DRAWINGS = 22, 31
"""From so many rows on, the island leaves that much round it for the ships."""
_DEEDS = {
    "ship": ("places a ship", "moors at"),
    "sail": ("sails", "sails to"),
    "villager": ("places a villager", "adds a villager in"),
    "march": ("moves villagers", "marches to"),
    "abbot": ("sends the abbot", "sends the abbot to"),
    "harvest": ("harvests", "harvests in"),
    "fort": ("builds a fort", "builds a fort on"),
    "village": ("builds a village", "builds a village in"),
    "new-card": ("calls a scoring", "scores fort"),
}
"""Each kind of move in short, and in short before its place."""


class _Layout(NamedTuple):
    plan: Plan
    sea: Region
    tray: Region


class KretaBoard(Board[State, Box]):
    ICONS = ICONS
    WATCHED = (SCORING,)
    WORDS = {r"(?<!rivals )(?<!rival )\+\d+": GREEN, r"(?<=you )-\d+": RED}

    def sheets(self) -> Iterator[Panel[State, Box]]:
        yield from (scoring_sheet.Scorings("scorings"), players.Players("players"), provinces.Provinces("provinces"))

    def sheet_for(self, scene: KretaScene) -> str:
        return "players" if scene.view.decision and scene.view.decision.kind in ("farmer", "king") else "scorings"

    def heading(self, canvas: Canvas, scene: KretaScene) -> int:
        x = super().heading(canvas, scene)
        return x if scene.roomy else fort_cards.draw_row_in_a_line(canvas, x + 1, scene)

    def plate_rows(self, scene: KretaScene) -> int:
        return 1

    def plate(self, scene: KretaScene, seat: int, width: int) -> Plate:
        player, paint = scene.state.players[seat], owner(seat).paint
        held = say(*(FAINT("▯") if card in player.played else paint("▮") for card in CHARACTERS))
        tiles = say(*map(crop_sign, sorted(player.harvested)))
        pays: Words = ()
        if scene.state.row:
            now, then = (scorings.coming(view)[0].paid[seat] for view in (scene.view, preview.shown(scene)))
            pays = say(MUTED("next "), bold(f"+{now}") if now == then else GOLD(f"{now}→{then}", True))
        last = preview.fresh_scoring(scene)
        scored = say(MUTED("got "), GOLD(f"+{last.paid[seat]}", True)) if last else ()
        secret = next((card for card in player.private if card != HIDDEN), "")
        subtitle = secret and f"secret {'card ' * scene.roomy}{secret}"
        if scene.roomy:  # A large map tells the last scoring on the sea.
            return Plate(
                subtitle,
                [(fitting(width - 9, spaced((MUTED("cards"), held, tiles)), spaced((held, tiles)), held), pays)],
            )
        return Plate(subtitle, [(scored or fitting(width - 9, spaced((held, tiles)), held), pays)])

    def offers(self, view: PlayerView, offers: Sequence[Offer]) -> Sequence[Offer]:
        """Each gets its worth. Stopping comes first only when no further move would gain anything."""
        if (decision := view.decision) is None:
            return offers
        weighed = [
            offer._replace(choice=replace(offer.choice, worth=prospects.worth(view, decision, offer.option)))
            if offer.option
            else offer
            for offer in offers
        ]
        if weighed[0].option == DONE and any(offer.choice.worth > 0 for offer in weighed):
            weighed.append(weighed.pop(0))
        return weighed

    def has_body(self, scene: KretaScene, offer: Offer) -> bool:
        return bool(offer.choice.place)

    def draw(self, canvas: Canvas, area: Region, scene: KretaScene) -> None:
        plan, sea, tray = _layout(area, scene)
        window.show(canvas, sea, island(plan, survey(scene)), _focus(plan, scene))
        if scene.lesson and scene.state.row:
            regions, due = canvas.regions(), scene.box.forts[scene.state.row[0]]
            canvas.place("zone:due", Region.from_union([regions.get(f"province:{name}", sea) for name in due]))
        held = tray
        if scene.roomy:
            row = 35 + (tray.width - 120) // 3
            held = tray.shrink((0, row + 1, 0, 1))
            fort_cards.draw_row(canvas, Region(held.right + 1, tray.y, row, tray.height), plan, scene)
        if scene.offers and scene.view.decision and scene.view.decision.kind in _FORT_CHOICES:
            fort_cards.draw_choice(canvas, held, plan, scene)
        else:
            cards.draw_characters(canvas, held, scene)

    def cover_area(self, area: Region, scene: KretaScene) -> Region:
        rows = max(3, _layout(area, scene).tray.height)
        return Region(area.x, area.bottom - rows, area.width, rows)

    def describe(self, scene: KretaScene, offer: Offer) -> Sequence[Words]:
        kind, name = split(offer.choice.place)
        if not offer.option:
            return super().describe(scene, offer)[:1]
        said = say(bold(offer.choice.label), "  ", scene.noted(offer).note)
        if kind == Place.CHARACTER:
            return [said, say(MUTED(phrases.character_gist(scene.box, name)))]
        if kind == Place.PROVINCE:
            return [said, _province(scene, name)]
        if kind == Place.FORT:
            return [said, say(MUTED(scene.wording.explain(scene.view, offer.choice.place).partition("\n")[2]))]
        more = offer.choice.detail.partition("\n")[2]
        return [said, say(more and MUTED(more))]

    def is_news(self, move: Move) -> bool:
        return super().is_news(move) and (move[0].facts == (CASTELLAN,) or any(event.kind in _DEEDS for event in move))

    def tell(self, scene: KretaScene, move: Move) -> Sequence[Words]:
        if (key := ("told", move[0].at, len(move))) not in scene.view.memo:
            scene.view.memo[key] = _ways_to_tell(scene, move)
        ways: Sequence[Words] = scene.view.memo[key]
        return ways

    def unfold(self, before: PlayerView, after: PlayerView, events: Sequence[Event]) -> Iterator[Take[State, Box]]:
        return motion.unfold(before, after, events)

    def caption(self, scene: KretaScene, events: Sequence[Event]) -> tuple[int | None, str, Words]:
        if events[0].kind == "province":
            count = scorings.read_count(events[0])
            return None, f"Scoring {scene.box.provinces[count.province]}", say(scorings.spoken(scene.view, count))
        seat, text, _ = super().caption(scene, events)
        return seat, text, ()

    def animate(self, shot: Shot, scene: KretaScene, events: Sequence[Event]) -> None:
        whole = shot.after.region
        top = 2 + self.plate_rows(scene)
        plan, sea, _ = _layout(Region(0, top, whole.width, whole.height - top - ROWS), scene)
        corner = window.corner(sea, Size(plan.land.width, plan.land.height), _focus(plan, scene))
        motion.animate(shot, plan, corner, scene, events)


def _layout(area: Region, scene: KretaScene) -> _Layout:
    """The cards give up their rows to an island that cannot be drawn smaller."""
    box = Same(scene.box)
    if scene.roomy:
        rows, gap = 6 + min(3, max(0, area.height - 32) // 2), int(area.height > 36)
    else:
        rows, gap = (3, 0) if area.height < 26 else (7, 1)
    asked = Size(area.width, area.height - rows - gap)
    if asked.height >= (_AMPLE_FOR_DRAWINGS if scene.box.drawings.by_size else _AMPLE):
        asked -= _OPEN_SEA
    if (lacking := atlas(box).chart(asked.height, asked.width).land.height - asked.height) > 0 and not scene.roomy:
        rows, gap = max(1, min(3, rows + gap - lacking)), 0
    sea = area._replace(height=area.height - rows - gap)
    plan = plan_of(box, asked, sea.size, scene.look.ascii)
    return _Layout(plan, sea, Region(area.x, area.bottom - rows, area.width, rows))


def _focus(plan: Plan, scene: KretaScene) -> Offset:
    """What must be in sight of an island too large for the screen: the thing in hand, or else the next scoring."""
    places = [scene.place, *(event.places[-1] for event in scene.take if event.places)]
    for kind, name in map(split, [*places, *Place.CARD.each(scene.state.row[:1])]):
        spots = plan.yards if kind in (Place.PROVINCE, Place.HARBOUR) else plan.forts
        if name in spots:
            return Offset(*map(int, spots[name].center))
    return Offset()


def _province(scene: KretaScene, name: str) -> Words:
    province, tile = scene.box.provinces[name], scene.state.tiles.get(name)
    crop = say(", ", crop_sign(tile), MUTED(f" {scene.box.crops[tile]}")) if tile else ()
    return say(MUTED(f"{province.terrain}, "), ICONS.spelt(f"{scene.box.points[name]} points"), crop)


def _ways_to_tell(scene: KretaScene, move: Move) -> Sequence[Words]:
    if (deed := next((event for event in reversed(move) if event.kind in _DEEDS), None)) is None:
        return [say("calls a scoring")]  # The last two turn up no new card.
    (brief, at), (kind, name) = _DEEDS[deed.kind], split(deed.places[-1])
    if kind == Place.CARD:
        last = scorings.latest([event for event in scene.events if event.at <= deed.at])
        paid = say(f"{at} {last.card}: ", payouts(last.paid) or "no points") if last else ()
        return [paid, say(brief)]
    line = scene.wording.line(scene.view, move).removeprefix(f"{scene.view.names[deed.seat or 0]} ")
    where = name if kind == Place.FORT else scene.box.provinces[name].name
    return [ICONS.brief(line), say(f"{at} {where}"), say(brief)]
