"""Putting questions to the players."""

from collections.abc import Sequence
from typing import Literal, TypeVar, cast

from rules.core.decision import About, Decision, Flow, subject
from rules.hara.box import ids
from rules.hara.box.ids import Question
from rules.hara.play.pieces import id_of, target_called
from rules.hara.state import Body, Play, Player, Target


def ask(play: Play, seat: int, kind: Question, options: Sequence[str], about: About = ()) -> Flow[str]:
    """`Play.ask`, for the kinds of decision that the wording and the bots know."""
    if len(options) == 1:
        return options[0]
    return (yield Decision(seat, kind, options, about))


def question(decision: Decision) -> Question:
    return cast(Question, decision.kind)


def pick_player(
    play: Play, seat: int, kind: Question, players: Sequence[Player], about: tuple[str | int, ...] = ()
) -> Flow[Player]:
    option = yield from ask(play, seat, kind, [ids.option("seat", player.seat) for player in players], about)
    return play.state.players[int(subject(option))]


def pick_target(play: Play, seat: int, kind: Question, targets: Sequence[Target], damage: int = 0) -> Flow[Target]:
    option = yield from ask(play, seat, kind, [ids.option("hit", id_of(target)) for target in targets], (damage, 0))
    return target_called(play.state, subject(option))


_Body = TypeVar("_Body", bound=Body)


def pick_figure(play: Play, seat: int, kind: Question, figures: Sequence[_Body]) -> Flow[_Body]:
    options = [ids.option("figure", figure.id) for figure in figures]
    return figures[options.index((yield from ask(play, seat, kind, options)))]


def pick_space(play: Play, seat: int, kind: Question, spaces: Sequence[str], about: About = ()) -> Flow[str]:
    return subject((yield from ask(play, seat, kind, ids.each("at", spaces), about)))


def pick_or_draw(
    play: Play, seat: int, kind: Literal["champion", "foe"], names: Sequence[str], by_lot: Sequence[str]
) -> Flow[str]:
    """One of the names, or if the player prefers, one of `by_lot` at random."""
    options = ids.each(kind, names)
    if len(by_lot) > 1:
        options.append("random")
    option = yield from ask(play, seat, kind, options)
    if option != "random":
        return subject(option)
    play.coming = "draw lots"
    return play.chance.pick(by_lot)
