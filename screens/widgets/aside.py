"""The panels beside the choices: the highlighted thing in full, and the latest moves."""

from collections.abc import Callable, Sequence
from typing import Any

from rich.text import Text
from textual.strip import Strip

from rules.core import story
from rules.core.position import per_view
from screens.palette import FAINT, MUTED, badge
from screens.widgets.panel import Panel
from screens.widgets.scene import Scene
from screens.widgets.telling import colour_changes, move_lines
from screens.widgets.text import fit, wrap

_EARLIER = 150
"""Events before the news that are looked at, to fill the room that it leaves."""


def _title(scene: Scene[Any, Any]) -> str:
    if scene.reader is None or not scene.news:
        return "Latest moves"
    return (
        "Since your last move" if len(scene.view.names) == 1 else f"Since {scene.view.names[scene.reader]} last moved"
    )


def recap(scene: Scene[Any, Any], width: int, height: int) -> list[Text]:
    """The news, under as much of the older log as fits. If the news is too long, each rival's part is run together."""
    key = ("recap", len(scene.events), len(scene.news), width, height)
    if key not in scene.view.memo:
        scene.view.memo[key] = _recap(scene, width, height)
    lines: list[Text] = scene.view.memo[key]
    return lines


def headed_recap(scene: Scene[Any, Any], width: int, height: int) -> list[Text]:
    if height < len(scene.view.everyone):  # A line for each rival matters more than the heading.
        return recap(scene, width, height)
    return [_divider(_title(scene), width), *recap(scene, width, height - 1)]


def _recap(scene: Scene[Any, Any], width: int, height: int) -> list[Text]:
    moves = story.moves(scene.events[-len(scene.news) - _EARLIER :])
    since = scene.news[0].at if scene.news else len(scene.events) + 10**9
    news = [move for move in moves if move[-1].at >= since]
    if news and news[0][0].seat == scene.reader is not None and not news[0][0].moment:
        del news[0]  # The reader's own move.
    lines: list[Text] = []
    for count, move in enumerate(reversed(moves), 1):
        lines[:0] = move_lines(scene, [move], width, fresh=count <= len(news))
        if len(lines) >= height:
            if count < len(news) or (count == len(news) and len(lines) > height):
                return _by_rival(scene, news, width, height) or lines[-height:]
            break
    return lines[-height:]


def _by_rival(scene: Scene[Any, Any], news: Sequence[story.Move], width: int, height: int) -> list[Text]:
    theirs: dict[int, list[story.Move]] = {}
    for move in news:
        if (seat := move[0].seat) is not None and seat != scene.reader:
            theirs.setdefault(seat, []).append(move)
    told = []
    for seat, moves in theirs.items():
        name, chief = scene.view.everyone[seat], [move for move in moves if not move[0].moment] or moves
        said = (scene.wording.line(scene.view, move).removeprefix(f"{name} ") for move in chief)
        text = Text.assemble(badge(seat, name), " ", ". Then ".join(said))
        for move in chief:
            colour_changes(scene, text, move)
        told.append(wrap(text, width, indent=2))
    kept = [len(lines) for lines in told]
    while sum(kept) > height and max(kept) > 1:
        kept[kept.index(max(kept))] -= 1
    for lines, count in zip(told, kept, strict=True):
        if count < len(lines):
            last = lines[count - 1].copy()
            last.rstrip()
            lines[count - 1 :] = [fit(Text.assemble(last, " ", lines[count][2:], " " * width), width)]
    return [line for lines in told for line in lines][-height:]


class Recap(Panel[Any, Any]):
    def shows(self, scene: Scene[Any, Any]) -> object:
        return scene.view, len(scene.events)

    def heading(self, scene: Scene[Any, Any]) -> str:
        return _title(scene)

    def legend(self, scene: Scene[Any, Any]) -> str:
        return "l: the whole log"

    def draw(self, scene: Scene[Any, Any], width: int, height: int) -> list[Text]:
        return recap(scene, width, height)


@per_view
def _explained(view: Any, explain: Callable[[Any, str], str], place: str) -> str:
    return explain(view, place)


class Detail(Panel[Any, Any]):
    def __init__(self, id: str, picture: Callable[[Scene[Any, Any]], Sequence[Text | Strip]]) -> None:
        super().__init__(id)
        self.picture = picture
        self.with_recap = False
        """The recap has no panel of its own, and takes whatever room the detail leaves."""
        self.advice = ""
        """A hint's reasons, which take the place of what is said of the options."""

    def depends_on(self, scene: Scene[Any, Any]) -> object:
        return scene.lit, scene.place, self.with_recap, self.advice, len(scene.events)

    def _text(self, scene: Scene[Any, Any]) -> str:
        lit, place = scene.lit, scene.place
        if lit is not None and place == lit.choice.place:
            about = lit.choice.detail or (place and _explained(scene.view, scene.wording.explain, place))
            return f"Hint\n{self.advice}" if self.advice else about
        blocked = (offer.choice for offer in scene.offers if offer.option is None and offer.choice.place == place)
        why_not = "".join(f"\nNot now: {choice.note}." for choice in blocked)
        return place and _explained(scene.view, scene.wording.explain, place) + why_not

    def heading(self, scene: Scene[Any, Any]) -> str:
        title = self._text(scene).partition("\n")[0]
        if not title:
            return _title(scene) if self.with_recap else "What would happen" if scene.forecast else ""
        return title if len(title) <= self.area.width - 6 else ""

    def draw(self, scene: Scene[Any, Any], width: int, height: int) -> list[Text | Strip]:
        title, _, body = self._text(scene).partition("\n")
        lines: list[Text | Strip] = [*wrap(Text(title, "bold"), width)] if len(title) > width - 4 else []
        lines += wrap(scene.tint(body.strip()), width) if body else []
        if title and height - len(lines) >= 4 and len(picture := self.picture(scene)) <= height - len(lines):
            lines += picture
        if not self.with_recap:
            return lines + self._outcome(scene, width, height - len(lines), headed=bool(title))
        if not title:
            return [*recap(scene, width, height)]
        lines += [Text()] * ((6 if height > 14 else 0) - len(lines))  # So that the recap does not jump about.
        if height - len(lines) >= 2:
            lines += headed_recap(scene, width, height - len(lines))
        return lines

    def _outcome(self, scene: Scene[Any, Any], width: int, room: int, *, headed: bool) -> list[Text]:
        if room < 2 or scene.lit is None or scene.place != scene.lit.choice.place or not (forecast := scene.forecast):
            return []
        lines = move_lines(scene, story.moves(forecast.events), width)
        if forecast.coming:
            lines += wrap(Text(f"Then {forecast.coming}.", MUTED), width)
        return [_divider("What would happen", width), *lines] if headed and lines else lines


def _divider(title: str, width: int) -> Text:
    return Text.assemble(("─ ", FAINT), (title, MUTED), (" " + "─" * (width - len(title) - 3), FAINT))
