"""Hara's board: which parts are drawn, and what the frame says around them."""

from collections.abc import Iterator, Sequence

from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip

from rules.core import story as told
from rules.core.decision import subject
from rules.core.english import joined
from rules.core.events import Event
from rules.core.story import Moment, Move
from rules.hara.box import ids
from rules.hara.box.names import amount
from rules.hara.box.terms import COLOURS
from rules.hara.box.types import Box
from rules.hara.play import report, stocks
from rules.hara.state import PlayerView, State
from rules.hara.words import nearby, phrases, plans
from screens.canvas import cells
from screens.canvas.canvas import Canvas
from screens.canvas.motion import Shot
from screens.canvas.paint import MUTED
from screens.canvas.words import Words, bold, say
from screens.hara import notices, offers, panels, terrain, tray, world_map
from screens.hara.layout import Layout, layout
from screens.hara.sheets import abilities, champions, near, playable, scenario, styles
from screens.hara.style import ICONS, NIGHT, HaraScene
from screens.table import dock
from screens.table.board import Board, Take
from screens.widgets.panel import Panel
from screens.widgets.scene import Offer

_BUTTONS_IN_A_ROW = 3
_SHEETS = {"champion": "abilities", "level-up": "abilities", "foe": "scenario", "side": "scenario"}
_CHIEF_DEEDS = (report.RESILIENCE, report.SLAIN, "present", "sealed", "close", "trigger", report.HIT, report.LAND)
"""What best stands for a turn, in this order."""


def _draw_side(canvas: Canvas, parts: Layout, scene: HaraScene) -> Region:
    """The players, the belt and, in a small window, the cards. Gives the room that is left."""
    player = scene.state.players[scene.seat]
    cards = 0 if parts.hand else len(player.hand + player.board) + 1
    wanted = tray.lay_belt(parts.south_east, parts.side, scene).rows if cards else 0
    rest = panels.draw(canvas, parts.side, scene, cards, wanted)
    belt = tray.lay_belt(parts.south_east, rest.shrink((0, 0, cards, 0)), scene)
    if cards and belt.buttons:  # They make the dock taller, and it must not hide a card.
        for covered in range(1, parts.south_east.height + 1):  # Nor a chip in the corner of the map.
            belt = tray.lay_belt(parts.south_east.shrink((0, 0, covered, 0)), Region(), scene)
            if belt.buttons // _BUTTONS_IN_A_ROW < covered:
                break
        bottom = rest.bottom - 1 - belt.buttons // _BUTTONS_IN_A_ROW
        rest = Region.from_corners(rest.x, min(rest.y, bottom - cards), rest.right, bottom)
    tray.draw_belt(canvas, belt, scene)
    rest = rest.shrink((belt.rows, 0, 0, 0))
    return tray.draw_strips(canvas, rest, scene) if cards else rest


class HaraBoard(Board[State, Box]):
    GROUND = NIGHT
    ICONS = ICONS
    WATCHED = (report.ROUND, report.CORRUPTED, report.LEVEL, report.RESILIENCE, report.ENDING)
    WORDS = styles.WORDS

    def sheets(self) -> Iterator[Panel[State, Box]]:
        yield from (near.Near("near"), abilities.Abilities("abilities"), playable.Playable("playable"))
        yield from (scenario.Briefing("scenario"), champions.Champions("champions"))

    def sheet_for(self, scene: HaraScene) -> str:
        return _SHEETS.get(scene.view.decision.kind, "near") if scene.view.decision else "champions"

    def heading(self, canvas: Canvas, scene: HaraScene) -> int:
        return notices.draw_days(canvas, scene)

    def plate_rows(self, scene: HaraScene) -> int:
        return -1

    def draw(self, canvas: Canvas, area: Region, scene: HaraScene) -> None:
        parts = layout(area, scene.roomy)
        mustering = scene.state.phase == "muster"
        field = area.shrink((1, 0, 0, 0)) if mustering and scene.offers else parts.field
        if (picking := tray.picks(scene)) or mustering:
            canvas.put(terrain.sky(*field.size, world_map.is_dusk(scene)), *field.offset)
        if picking:
            tray.draw_picks(canvas, field, scene, picking)
        else:
            notices.draw(canvas, parts, scene, world_map.draw(canvas, parts, scene))
        notices.draw_objective(canvas, parts.objective, scene)
        if mustering and picking:
            return
        rest = _draw_side(canvas, parts, scene)
        if parts.hand:
            tray.draw_hand(canvas, parts.hand, scene)
        panels.draw_card(canvas, rest, scene)

    def offers(self, view: PlayerView, listed: Sequence[Offer]) -> Sequence[Offer]:
        return offers.with_shortcuts(view, listed)

    def has_body(self, scene: HaraScene, offer: Offer) -> bool:
        if offer.choice.place.startswith("space:"):
            return offers.is_on_a_space(scene, offer)
        if offer.choice.place.startswith("ability:") and scene.seat != scene.deciding:
            return False
        return tray.is_card(offer) or (tray.is_on_belt(offer) and plans.is_planning(scene.view, scene.seat))

    def holding(self, view: PlayerView, seat: int, what: str) -> int | None:
        return stocks.counts(view.state.players[seat]).get(what) if what in ICONS.by_name else None

    def describe(self, scene: HaraScene, offer: Offer) -> Sequence[Words]:
        if offers.is_shortcut(offer):
            return offers.describe(scene, offer)
        verb, name = ids.read_option(offer.option or "")
        if offer.option is None or verb in ("give", "discard"):
            return super().describe(scene, offer)
        if verb in ("champion", "foe") or (verb == "learn" and scene.roomy):
            _, *lines = scene.wording.explain(scene.view, offer.choice.place).splitlines()
            first_lines = lines[: 2 if verb == "learn" else 1]
            return [
                say(bold(offer.choice.label), "  ", " ".join(first_lines)),
                *map(say, lines[len(first_lines) :][:1]),
            ]
        label = offer.choice.label.partition(": ")[0] if verb == "end" else offer.choice.label
        note = scene.noted(offer).note
        first = offers.within_dock(scene, (say(bold(label), "  ", each(note)) for each in (ICONS.spelt, ICONS.brief)))
        if verb != "play" or not (card := scene.box.abilities[name]).board:
            return [first]
        on_board = name in scene.state.players[scene.deciding].board
        zone, half = ("hand", card.hand) if on_board else ("board", card.board)
        return [first, say(MUTED(f"↻ Next, from the {zone}: {phrases.brief(half)}"))]

    def inspect(self, scene: HaraScene, place: str) -> Words:
        offer = next((each for each in scene.offers if each.choice.place == place), None)
        if offer is not None and place.startswith(offers.OWN_PLACE):
            return self.describe(scene, offer)[0]
        if subject(place) in COLOURS and place.startswith("stock:"):
            return say(
                bold(f"{subject(place).title()} energy  "), ICONS.spelt(nearby.next_level(scene.view, scene.seat))
            )
        return super().inspect(scene, place)

    def is_news(self, move: Move) -> bool:
        return move[0].seat is not None and move[0].kind != "first" and super().is_news(move)

    def tell(self, scene: HaraScene, move: Move) -> Sequence[Words]:
        """A whole turn, by its chief deed and the energy that it won."""
        seat, name = move[0].seat or 0, f"{scene.view.names[move[0].seat or 0]} "
        turn = [event for event in scene.events[-80:] if event.step == move[0].step]
        deeds = [
            event
            for event in turn
            if event.kind in _CHIEF_DEEDS and (event.seat == seat or event.kind == report.RESILIENCE)
        ]
        if not deeds:
            return super().tell(scene, move)
        chief = min(reversed(deeds), key=lambda event: _CHIEF_DEEDS.index(event.kind))
        text = chief.text.removeprefix(name)
        if chief.kind == report.RESILIENCE:
            text = f"{'breaks a bar of' if chief.facts[1] else 'defeats'} {scene.box.kinds[str(chief.facts[0])]}"
        won = (
            told.signed(amount, count, what)
            for what, count in told.sums(turn, seat)
            if count > 0 and what in stocks.ENERGY_TRACKS
        )
        return [ICONS.spelt(joined(text, *won)), say(text), say(text.partition(" on ")[0])]

    def unfold(self, before: PlayerView, after: PlayerView, events: Sequence[Event]) -> Iterator[Take[State, Box]]:
        """The rules mark a beat before each card, step and hit, so what lies between two is watched together."""
        yield Take(after, events)

    def caption(self, scene: HaraScene, events: Sequence[Event]) -> tuple[int | None, str, Words]:
        """What the picture shows well enough, such as each new card and the Health left, is not spelt out."""
        if all(event.kind == report.SPAWN for event in events) and events[1:]:
            return None, "New cards appear", ()
        shown = [event for event in events if event.kind not in (report.WOUND, report.LAPSE, report.SPAWN)] or events
        seat, text, _ = super().caption(scene, shown[:1])
        rest = [event.text for event in shown[1:] if event.level != "detail"]
        name = "" if seat is None else f"{scene.view.names[seat]} "
        return seat, text, ICONS.spelt(joined(*(each.removeprefix(name) for each in rest[:4])))

    def animate(self, shot: Shot, scene: HaraScene, events: Sequence[Event]) -> None:
        from screens.hara import motion

        area = Region(0, 1, shot.after.width, shot.after.height - 1 - dock.ROWS)
        motion.animate(shot, layout(area, scene.roomy), scene, events)

    def draw_ending(self, canvas: Canvas, area: Region, view: PlayerView, time: float) -> bool:
        from screens.hara import story

        story.draw_ending(canvas, area, view, time)
        return True

    def moment_lines(self, scene: HaraScene, moment: Moment, width: int) -> Sequence[Text | Strip]:
        from screens.hara import story

        width = min(width, 74)
        if moment.kind == report.BRIEFING:
            return cells.strips(story.briefing(scene.view, width), scene.look)
        if moment.kind == report.ARRIVAL:
            foe = subject(moment.title.places[0])
            return cells.strips(story.arrival(scene.view, foe, width), scene.look)
        return super().moment_lines(scene, moment, width)
