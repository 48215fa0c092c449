"""The line that names a scenario's goal and how near it is, and the one that tells of a loss."""

from textual.geometry import Region

from rules.core.decision import subject
from rules.core.english import counted, listed
from rules.tapestry.box import ids, variants
from rules.tapestry.box.grid import RUBBLE
from rules.tapestry.play import blockers, goals, territory
from screens.canvas.canvas import Canvas
from screens.canvas.paint import FAINT, GOLD, GREEN, INK, MUTED, RED, owner
from screens.canvas.words import Words, bold, fitting, say, spaced
from screens.tapestry import world
from screens.tapestry.style import NIGHT, TapestryScene

_PIPS = 5


def _progress(scene: TapestryScene) -> Words:
    if (goal := goals.progress(scene.view)) is None:
        return ()
    pips = min(_PIPS, goal.need)
    full, ink = max(0, min(pips, pips * goal.have // max(1, goal.need))), GREEN if goal.is_met else GOLD
    return say(
        ink(f"{goal.have} of {goal.need} ", True), INK(f"{goal.what} "), ink("▰" * full), FAINT("▱" * (pips - full))
    )


def _race(scene: TapestryScene, *, brief: bool) -> Words:
    player, *rivals = scene.state.players
    if not rivals or rivals[0].role != "automa":
        return () if scene.state.kaiju else say(INK("the most points win"))
    lead = player.vp - rivals[0].vp
    deficit = f"{-lead}★ behind" if lead else "level"
    gap = GREEN(f"{lead}★ ahead", True) if lead > 0 else RED(deficit, True)
    return say(None if brief else INK("beat the Automa, "), gap)


def _threat(scene: TapestryScene) -> Words:
    state, player = scene.state, scene.state.players[blockers.SOLO_SEAT]
    if state.focus:
        mine = owner(blockers.SOLO_SEAT).paint
        return say(RED("▮"), MUTED(" blocks all but "), mine(f"♥ {state.focus}"))
    if state.kaiju is None:
        return say(MUTED("tracks reversed")) if variants.scenario(scene.box, scene.view.settings).backwards else ()
    if not state.kaiju.district:
        left = goals.outposts_on_map(state)
        return say((RED if left < 3 else INK)(left, True), MUTED(f" outpost{'s' * (left != 1)} from defeat"))
    rubble = player.city.count(RUBBLE)
    return say(RED(f"kaiju wrecked {counted(rubble, 'building')}" if rubble else "kaiju in your city"))


def draw(canvas: Canvas, line: Region, scene: TapestryScene) -> None:
    """It is the scenario's place, so pointing at it gives the rules."""
    name, progress, threat = variants.scenario(scene.box, scene.view.settings).name, _progress(scene), _threat(scene)
    ways = (
        say(GOLD(f"⚐ {title} ", True), spaced((progress, _race(scene, brief=brief), aside), MUTED(" · ")))
        for aside in (threat, ())
        for brief in (False, True)
        for title in (f"{name}:", "Goal:")
    )
    canvas.fill(*line, NIGHT)
    canvas.write(line.x + 1, line.y, fitting(line.width - 1, *ways))
    canvas.place(ids.make("scenario", scene.view.settings["scenario"]), line)


def draw_loss(canvas: Canvas, line: Region, scene: TapestryScene) -> None:
    """The latest territory, outpost or building lost in the news, by the reader or to a kaiju."""
    ways: list[str] = []
    for at, seat in world.lost(scene).items():
        name = territory.hex_name(scene.view, at)
        ways = [f"† {scene.view.everyone[seat]} took {name} from you", f"† You lost {name}"]
    if overrun := [event.places[0] for event in scene.news if event.kind == "kaiju" and event.seat is None]:
        ways = [f"† Kaiju took {listed(territory.hex_name(scene.view, subject(each)) for each in overrun)}"]
    for event in scene.news if scene.state.kaiju else ():
        if event.kind == "rubble":
            ways = [f"† {event.text}", "† The kaiju has struck"]
    if ways:
        canvas.fill(*line, RED)
        canvas.write(line.x, line.y, fitting(line.width, *map(bold, ways)), width=line.width, align="centre")
