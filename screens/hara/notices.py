"""The lines round the map: the Days, the objective, what the Corrupted mean to do, and what has hit you."""

from collections.abc import Sequence

from textual.geometry import Region

from rules.core.english import listed
from rules.core.events import Event
from rules.hara.play import report
from rules.hara.play.scenario import scenario_of
from rules.hara.words import nearby, objective, outlook, titles
from screens.canvas.canvas import Canvas
from screens.canvas.paint import FAINT, GOLD, GREEN, INK, MUTED, ORANGE, PURPLE, RED, WHITE
from screens.canvas.words import GLUE, Words, bold, fitting, say, spaced, width_of, wrap
from screens.hara import foes, tokens
from screens.hara.layout import Layout
from screens.hara.style import BLOOD, BLOW, FLAG, GOAL, MAT, MENACE, STAIN, SURE, WARNING, HaraScene, is_crowded, tick
from screens.hara.world_map import Marks


def _lead(scene: HaraScene) -> Words:
    """Which of two sides is nearer to its win."""
    if not (side := objective.leader(scene.view)):
        return say(MUTED("Sides level"))
    own = side == scenario_of(scene.state).side_names[scene.state.players[scene.seat].side]
    return say(GOLD("♛ "), GREEN("You lead", True) if own else RED("You trail", True))


def draw_days(canvas: Canvas, scene: HaraScene) -> int:
    state, last = scene.state, scenario_of(scene.state).last_round
    if not state.round:
        return canvas.write(1, 0, bold(titles.full_title(state.scenario)))
    x = canvas.write(1, 0, bold(f"Day {state.day}/{(last + 1) // 2} "))
    x = canvas.chip(x, 0, ORANGE if state.round % 2 else PURPLE, bold("Dawn" if state.round % 2 else "Dusk"))
    if scene.roomy:
        pips = ((PURPLE, ORANGE)[at % 2]("●") if at <= state.round else FAINT("○") for at in range(1, last + 1))
        x = canvas.write(x + 1, 0, *pips)
    canvas.place("day", Region(1, 0, x - 1, 1))
    if scenario_of(state).form == "one against all":  # Other contests have one score for both sides, in the goal's row.
        x = canvas.write(x + 1, 0, _lead(scene))
    if len(state.players) == 1 and not scene.moving and (turn := foes.last_turn(scene)):
        canvas.write(
            x,
            0,
            fitting(canvas.width - x - 3, say(MUTED("Last: "), turn.text)),
            width=canvas.width - x - 1,
            align="right",
        )
    return x


def draw_objective(canvas: Canvas, row: Region, scene: HaraScene) -> None:
    now, peril = objective.task(scene.view, scene.seat), objective.peril(scene.view, scene.seat)
    scenario = scenario_of(scene.state)
    peril = peril.replace(" Health", "♥") if is_crowded(scene) else peril
    canvas.fill(*row, MAT)
    canvas.place("goal", row)
    canvas.place("spot:goal", row.shrink((0, 1, 0, 1)))
    deadline = f"{scenario.deadline.removeprefix('Dusk of ')} ends"
    if not scenario.rolls and peril:
        losses = [say(MUTED("Or most energy after Day 6: "), bold(peril)), say(bold(peril))]
    elif scenario.side_names:
        losses = [say(RED("Lose: ", True), bold(peril))]
    else:
        lose = RED("Lose: ", True)
        losses = [say(lose, spaced((peril and bold(peril), deadline), ", or ")), say(lose, bold(peril or deadline))]
        if doom := not scene.moving and scenario.doom_limit(scene.state) and outlook.doom_to_come(scene.view):
            due = [say(lose, bold(peril), RED(f", +{doom} {when}", True)) for when in ("this round", "due")]
            losses = [say(due[0], ", or ", deadline), *due, *losses]
    leads = [f"Win, step {now.stage}: ", f"Step {now.stage}: "] if now.stage else ["Win: "]
    leads = [f"{now.stage}: "] if now.stage and is_crowded(scene) else leads
    brief = now.progress.replace(" Health left", "♥")
    ways = [*((lead, now.progress) for lead in leads), (leads[-1], brief), (now.stage and f"{now.stage}: ", brief)]
    *wins, bare = (
        say(GOAL(f"{FLAG} {lead}", True), now.text, GOAL(progress and f"  {progress}", True)) for lead, progress in ways
    )
    losses = [] if scene.state.phase == "muster" else losses
    pairs = [(win, loss) for loss in losses for win in wins] + [(bare, loss) for loss in losses]
    pairs += [(win, ()) for win in (*wins, bare)]
    fallback = say(GOAL(f"{FLAG} ", True), "s opens the briefing"), ()
    win, loss = next((pair for pair in pairs if width_of(pair[0]) + width_of(pair[1]) + 3 <= row.width), fallback)
    canvas.write(row.x + 1, row.y, win)
    canvas.write(row.x, row.y, loss, width=row.width - 1, align="right")


def blows_on(scene: HaraScene, seat: int) -> Sequence[Event]:
    """The hits that a seat has taken since it last chose."""
    chose = max((event.at for event in scene.news if event.seat == seat and event.level == "move"), default=-1)
    id = scene.state.players[seat].id
    return [e for e in scene.news if e.kind == report.HIT and e.facts[0] == id and e.facts[1] and e.at >= chose]


def _when(scene: HaraScene, blows: Sequence[Event]) -> str:
    """So that a blow is not taken for the doing of the last roll, or for one that is still to come."""
    endings = {event.step for event in scene.news if event.kind == report.END_TURN and event.seat == scene.reader}
    if all(blow.step in endings for blow in blows):
        return "last turn"
    return "just now" if all(blow.step == scene.news[-1].step for blow in blows) else "earlier"


def _striker(scene: HaraScene, blow: Event) -> str:
    if blow.seat not in (None, scene.reader):
        return scene.view.names[blow.seat or 0]
    by_companion = any(card.name == blow.source for card in scene.box.abilities.values()) and blow.seat is None
    return "a companion" if by_companion else blow.source


def _way_out(scene: HaraScene, area: Region) -> Sequence[Words]:
    if not (scene.offers and (way := nearby.escape(scene.view, scene.seat))):
        return ()
    name, odds = scene.box.kinds[way[0].kind].name, f" (challenge{GLUE}{way[1]})" * scene.roomy
    return wrap(say(WHITE(f"To get free: hit {name}, then Expose{odds}", True)), area.width)


def _alarm(scene: HaraScene, area: Region) -> Sequence[Words]:
    if scene.reader is None or scene.moving or not (blows := blows_on(scene, scene.reader)):
        return ()
    damage, when = sum(int(event.facts[1]) for event in blows), _when(scene, blows)
    who = listed(dict.fromkeys(_striker(scene, event) for event in blows))
    fell = any(event.kind == report.DEFEAT and event.seat == scene.reader for event in scene.news)
    hit = f"{who[:1].upper()}{who[1:]} hit you for{GLUE}{damage}"
    ways = [f"{hit} {when}", f"You took {damage} {when}", f"You took {damage}"]
    if fell:
        ways = [f"{hit}: defeated", f"You took {damage}, and fell"]
    for text in ways[is_crowded(scene) :]:
        lines = wrap(say(WHITE(text, True)), area.width - 2)
        if len(lines) <= area.height and all(width_of(word) <= area.width - 2 for word in text.split()):
            return lines
    return () if len(lines) > area.height else lines


def _draw_intents(canvas: Canvas, corner: Region, scene: HaraScene) -> None:
    """Under a heading, since the blows that end a turn come first and are another matter."""
    intents = sorted(foes.intents(scene), key=lambda each: (-each.fatal[scene.seat], scene.seat not in each.victims))
    intents = [each for each in intents if scene.roomy or each.victims or each.unsure or each.drops]
    if not intents:
        return
    more = say(GOLD(" n", True), MUTED(" more")) if len(intents) >= corner.height else ()
    heading, lines = say(MUTED("Round's end:"), more), [foes.told(scene, each, corner.width) for each in intents]
    if not scene.roomy:  # The first one's name goes in the heading, which leaves its row for the figures.
        leads = [
            say(MUTED(each), foes.name(scene, intents[0])) for each in ("Round's end: ", "Next: ")[is_crowded(scene) :]
        ]
        tails = [more] if any(scene.seat in each.victims for each in intents[1:]) else [more, ()]
        named = fitting(corner.width, *(say(lead, tail) for tail in tails for lead in leads))
        if named and (deed := fitting(corner.width, *foes.deeds(scene, intents[0])[0])):
            heading, lines[0] = named, deed
    canvas.write(corner.x, corner.y, heading)
    for row, intent, told in zip(corner.line_range[1:], intents, lines, strict=False):
        marked = intent.victims and width_of(told) + 2 <= corner.width
        canvas.write(canvas.chip(corner.x, row, MENACE, bold("!"), pad=0) + 1 if marked else corner.x, row, told)


def draw(canvas: Canvas, layout: Layout, scene: HaraScene, marks: Marks) -> None:
    _draw_intents(canvas, layout.north_west, scene)
    corner = layout.north_east
    pipped = marks.unnamed is not None and marks.unnamed.pip is not None
    way_out = _way_out(scene, corner)
    if lines := [*_alarm(scene, corner.shrink((0, 0, len(way_out) + pipped, 0))), *way_out][-corner.height :]:
        box = Region(corner.x, corner.y + (corner.height > len(lines) + 1 + pipped), corner.width, len(lines))
        canvas.fill(*box, BLOOD)
        canvas.outline(box, "!!!! !")
        for row, line in enumerate(lines, box.y):
            canvas.write(box.x, row, line, width=box.width, align="centre")
    elif marks.unnamed and not pipped:
        _draw_specimen(canvas, corner, marks.unnamed)
    if marks.unnamed and pipped:  # It has the corner's last row, where an alarm may not hide it.
        label = marks.unnamed.name
        at = canvas.put(tokens.pip(marks.unnamed), corner.right - len(label) - 2, corner.bottom - 1)
        canvas.chip(at.right, at.y, MAT, MUTED(f" {label}"), pad=0)
    if scene.state.round:
        _draw_key(canvas, layout.south_west, scene, marks)


def _draw_specimen(canvas: Canvas, corner: Region, token: tokens.Token) -> None:
    """Its picture, its sign and its name, on a plate so that it is not taken for a piece."""
    sprite, words = tokens.sprite_of(token, small=True, tiny=True), token.label.split()
    x = corner.right - max(map(width_of, words)) - 1
    left = x - sprite.width - 3
    canvas.fill(left - 1, corner.y, corner.right - left + 1, sprite.height, MAT)
    canvas.put(sprite, left, corner.y)
    canvas.write(x - 2, corner.y, token.sign)
    for row, word in enumerate(words[: corner.height], corner.y):
        canvas.write(x, row, MUTED(word))


def _draw_key(canvas: Canvas, corner: Region, scene: HaraScene, marks: Marks) -> None:
    """It names only the marks that are on the map."""
    x, y, wide = corner.x, corner.bottom - 1, corner.width > 19
    if marks.reach:
        shaded = scene.look.depth == "full"
        canvas.write(x, y, INK("bright:" if shaded else "○"), MUTED(" in reach"))
        y -= 1
    after = x
    if marks.threats:
        after = canvas.chip(x, y, STAIN, WARNING("-♥"), pad=0)
        after = canvas.write(after, y, MUTED(" if you stop there" if wide else " danger "))
    if wide:
        y -= marks.threats
        canvas.write(x, y, INK("♥"), MUTED(" Health "), INK(BLOW), MUTED(" hit"))
    else:
        canvas.write(after, y, INK(BLOW), MUTED(" hit"))
    if marks.sure:
        after = canvas.chip(x, y - 1, SURE, WHITE(tick(scene.look), True), pad=0)
        canvas.write(after, y - 1, MUTED(" you can defeat it" if wide else " beatable"))
