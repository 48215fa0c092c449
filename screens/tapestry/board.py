"""Tapestry's board, and what the frame says around it."""

from collections.abc import Iterator, Sequence

from rich.text import Text
from textual.geometry import Region
from textual.strip import Strip

from rules.core.english import counted
from rules.core.events import Event
from rules.core.story import Move
from rules.tapestry.box import ids
from rules.tapestry.box.terms import LAST_INCOME
from rules.tapestry.box.types import Box
from rules.tapestry.play import report
from rules.tapestry.state import Player, PlayerView, State
from rules.tapestry.words import campaign
from screens.canvas import cells
from screens.canvas.canvas import Canvas
from screens.canvas.motion import Shot
from screens.canvas.paint import FAINT, GOLD, MUTED, owner
from screens.canvas.words import Words, badge, bold, say, width_of
from screens.table.board import Board, Plate, Take
from screens.table.plates import last_moves
from screens.tapestry import faces, motion, shortcuts, signs, stages, takes, telling
from screens.tapestry.sheets import automa, city, holdings, income, inventions, land, rivals, scenario, styles, tracks
from screens.tapestry.style import ICONS, TapestryScene
from screens.widgets.panel import Panel
from screens.widgets.scene import Offer

_SHEETS = {"founding": "holdings", "tracks": "tracks", "map": "map", "city": "city", "income": "income"}
_SHEETS_BY_QUESTION = {"invent": "offers", "create": "offers", "tapestry": "hand", "upgrade": "holdings"}


def _without_favourite(player: Player, seat: int) -> tuple[str, ...]:
    """What an automatic rival does instead, from the fullest way to the shortest."""
    if not any(player.tokens.values()):
        return ("never moves",)
    return ("follows the Shadow Empire", f"follows {owner(seat - 1).mark}") if player.role == "twin" else ()


class TapestryBoard(Board[State, Box]):
    ICONS = ICONS
    WATCHED = (report.INCOME, report.CONQUEST, report.ACHIEVEMENT, report.AUTOMA_TURN, report.KAIJU)
    ESTIMATES = True
    WORDS = styles.WORDS
    COLOURS = styles.COLOURS

    def draw(self, canvas: Canvas, area: Region, scene: TapestryScene) -> None:
        stages.draw(canvas, area, scene)

    def sheets(self) -> Iterator[Panel[State, Box]]:
        yield from (tracks.Tracks("tracks"), land.World("map"), city.City("city"), income.Income("income"))
        yield from (holdings.Holdings("holdings"), rivals.Rivals("rivals"), holdings.Hand("hand"))
        yield from (tracks.Ladder("spaces"), inventions.Offers("offers"), automa.Automa("automa"))
        yield scenario.Briefing("scenario")

    def sheet_for(self, scene: TapestryScene) -> str:
        if scene.view.decision is None:
            return "rivals"
        return _SHEETS_BY_QUESTION.get(scene.view.decision.kind) or _SHEETS[stages.stage(scene).part]

    def heading(self, canvas: Canvas, scene: TapestryScene) -> int:
        if scene.state.phase != "play":
            return super().heading(canvas, scene)
        player = scene.state.players[scene.seat]
        left = "playing on" if player.playing_on else f"{counted(LAST_INCOME - player.era, 'income')} left"
        if not scene.roomy:
            return canvas.write(1, 0, owner(scene.seat).paint(owner(scene.seat).mark), " ", bold(left))
        era = f"Era {min(max(1, player.era), LAST_INCOME - 1)} of {LAST_INCOME - 1}"
        return canvas.write(1, 0, owner(scene.seat).paint(owner(scene.seat).mark), " ", bold(era), MUTED(f"  {left}"))

    def plate_rows(self, scene: TapestryScene) -> int:
        """The large map needs every row of a small screen."""
        return int(scene.roomy or scene.state.map == "small" or stages.stage(scene).part not in ("map", "founding"))

    def plate(self, scene: TapestryScene, seat: int, width: int) -> Plate:
        player, state = scene.state.players[seat], scene.state
        pips = say(owner(seat).paint("▰" * player.era), FAINT("▱" * (LAST_INCOME - player.era)))
        counts = [say(MUTED("done"))] if player.finished else [pips, say(MUTED(f"{player.era}/{LAST_INCOME}"))]
        counts = [say(GOLD("plays on")), say(GOLD("»"))] if player.playing_on else counts
        holds = [signs.purse(player.stock), signs.purse(player.stock, "")]
        if player.role != "player":
            track = state.automa.favourites.get(player.role, "") if state.automa else ""
            holds = [say(owner(seat).paint("♥ "), signs.sign(track), each) for each in (f" {track}", "")]
            holds = holds if track else [*map(say, map(MUTED, _without_favourite(player, seat))), ()]
            counts = counts if player.role == "automa" else [()]
        pairs = ((left, right) for right in counts for left in holds if width_of(left) + width_of(right) < width - 1)
        move = None if seat in (scene.reader, scene.prompt.seat) else last_moves(self, scene).get(seat)
        return Plate(telling.gist(scene, move) if move else "", [next(pairs, (holds[-1], ()))])

    def offers(self, view: PlayerView, offers: Sequence[Offer]) -> Sequence[Offer]:
        return shortcuts.offers(view, offers)

    def turn_word(self, scene: TapestryScene) -> str:
        return "pay otherwise" if scene.view.decision and scene.view.decision.kind == "turn" else "turn"

    def has_body(self, scene: TapestryScene, offer: Offer) -> bool:
        return ids.kind(offer.option or "") not in ("onto", "use", "outpost", "token", "player", "achievement")

    def cover_area(self, area: Region, scene: TapestryScene) -> Region:
        return stages.whole(area, scene).mats if scene.roomy else super().cover_area(area, scene)

    def holding(self, view: PlayerView, seat: int, what: str) -> int | None:
        player = view.state.players[seat]
        return player.vp if what == "vp" else player.stock.get(what)

    def describe(self, scene: TapestryScene, offer: Offer) -> Sequence[Words]:
        return telling.option(scene, offer) or super().describe(scene, offer)

    def tell(self, scene: TapestryScene, move: Move) -> Sequence[Words]:
        ways, roles = telling.turn(scene, move), [player.role for player in scene.state.players]
        if roles[move[0].seat or 0] in ("shadow", "twin") and "automa" in roles:  # The two move in one turn.
            seat = roles.index("automa")
            if (before := last_moves(self, scene).get(seat)) and before[0].step == move[0].step:
                names = (badge(seat, scene.view.everyone[seat]), owner(seat).paint(owner(seat).mark))
                own, theirs = telling.gist(scene, move), telling.gist(scene, before)
                return [*(say(own, "; ", name, " ", theirs) for name in names if own and theirs), *ways]
        return ways or super().tell(scene, move)

    def is_news(self, move: Move) -> bool:
        return move[0].seat is not None and any(map(telling.is_deed, move))

    def unfold(self, before: PlayerView, after: PlayerView, events: Sequence[Event]) -> Iterator[Take[State, Box]]:
        return takes.unfold(before, after, events)

    def caption(self, scene: TapestryScene, events: Sequence[Event]) -> tuple[int | None, str, Words]:
        return telling.caption(scene, events)

    def animate(self, shot: Shot, scene: TapestryScene, events: Sequence[Event]) -> None:
        motion.animate(shot, scene, events)

    def briefing_title(self, view: PlayerView) -> str:
        return campaign.title(view)

    def briefing_lines(self, scene: TapestryScene, width: int) -> Sequence[Text | Strip]:
        from screens.tapestry import story

        return cells.strips(story.briefing(scene.view, min(width, 74)), scene.look)

    def draw_ending(self, canvas: Canvas, area: Region, view: PlayerView, time: float) -> bool:
        if len(view.names) > 1 or not campaign.title(view):
            return False
        from screens.tapestry import story

        story.draw_ending(canvas, area, view, time)
        return True

    def drawn_lines(self, scene: TapestryScene, place: str, width: int) -> Sequence[Text | Strip]:
        if (card := faces.card(scene.box, place, whole=True)) is None:
            return super().drawn_lines(scene, place, width)
        return cells.strips(faces.in_full(card, min(width, 44), 4 if scene.roomy else 2), scene.look)
