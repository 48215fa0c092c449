"""The red and black dice."""

from collections.abc import Iterable, Sequence

from rules.core.decision import Flow
from rules.core.english import listed
from rules.tapestry.box import ids, phrases
from rules.tapestry.play.asking import choose
from rules.tapestry.play.benefits import resolve
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.powers import has_perk, rival_scripts
from rules.tapestry.state import Play

BOTH = ("red", "black")


def _throw(play: Play, seat: int, dice: Sequence[str]) -> list[str]:
    figures = play.box.figures
    play.reveal("roll both conquer dice" if len(set(dice)) > 1 else f"roll the {dice[0]} die")
    faces = [play.chance.pick(figures.red_die if die == "red" else figures.black_die) for die in dice]
    play.state.dice.update(zip(dice, faces, strict=True))
    if play.logging:
        shown = listed(phrases.benefit(play.box, face) for face in faces)
        facts = tuple(each for pair in zip(dice, faces, strict=True) for each in pair)
        play.deed(seat, "roll", "rolls {}", shown, places=(ids.DICE,), facts=facts)
    return faces


def _first_throw(play: Play, seat: int, at: str, dice: Sequence[str]) -> Flow[list[str]]:
    faces = _throw(play, seat, dice)
    for script in rival_scripts(play, seat, Hooks.rival_rolled):
        for die, face in zip(dice, faces, strict=True):
            yield from script.rival_rolled(die, face, at)
    return faces


def roll_in_full(play: Play, seat: int, at: str, dice: Sequence[str]) -> Flow[tuple[list[str], list[str]]]:
    """For each die, the face that the seat uses, and the one that was rolled last. `at` is the hex, if any."""
    first = yield from _first_throw(play, seat, at, dice)
    if not has_perk(play, seat, "second-sight"):
        return first, first
    second, used = _throw(play, seat, dice), []
    for die, *faces in zip(dice, first, second, strict=True):
        options = {ids.take(face): face for face in faces}
        used.append(options[(yield from choose(seat, "which-roll", ids.make("hex", at) * bool(at), options, die))])
        play.state.dice[die] = used[-1]
    return used, second


def roll(play: Play, seat: int, at: str, dice: Sequence[str]) -> Flow[list[str]]:
    return (yield from roll_in_full(play, seat, at, dice))[0]


def roll_to_choose(play: Play, seat: int, at: str, die: str, times: int) -> Flow[list[str]]:
    """Faces of which one will be taken, so that second sight adds only one more."""
    return _first_throw(play, seat, at, [die] * (times + has_perk(play, seat, "second-sight")))


def take_faces(play: Play, seat: int, at: str, faces: Iterable[str]) -> Flow[None]:
    for face in faces:
        yield from resolve(play, seat, face, ids.make("hex", at))


def roll_and_take(play: Play, seat: int, at: str, dice: Sequence[str] = BOTH) -> Flow[None]:
    yield from take_faces(play, seat, at, (yield from roll(play, seat, at, dice)))
