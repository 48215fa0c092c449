"""The science die."""

from collections.abc import Sequence

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.terms import LAST_SPACE, Verb
from rules.tapestry.box.vocabulary import Icon
from rules.tapestry.play import blockers, tracks
from rules.tapestry.play.asking import choose
from rules.tapestry.play.benefits import Rule, resolve
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.powers import has_perk, rival_scripts, scripts
from rules.tapestry.state import Play

ROLL = "roll the science die"


def roll(play: Play, seat: int, among: Sequence[str] = ()) -> str:
    """Rolls until the die shows one of these tracks, by default any in play."""
    play.reveal(ROLL)
    play.state.dice["science"] = track = play.chance.pick(among or play.state.tracks)
    play.deed(seat, "roll", "rolls {}", track, places=(ids.DICE,), facts=("science", track))
    return track


def results(play: Play, seat: int, rolls: int = 1) -> Flow[list[str]]:
    """The tracks that a seat may read the die as."""
    for script in (guessing := scripts(play, seat, Hooks.rolled_science)):
        yield from script.before_science_roll()
    count = rolls * (1 + has_perk(play, seat, "two-science-dice")) + has_perk(play, seat, "second-sight")
    rolled = [roll(play, seat, _unblocked(play, seat) if play.state.focus else ()) for _ in range(count)]
    for script in guessing:
        script.rolled_science(rolled)
    for script in rival_scripts(play, seat, Hooks.rival_rolled):
        yield from script.rival_rolled("science", rolled[0], "")
    if "arts" in play.state.tracks and has_perk(play, seat, "roll-as-arts"):
        rolled.append("arts")
    return list(dict.fromkeys(rolled))


def _unblocked(play: Play, seat: int) -> list[str]:
    """A face is rolled again if a blocker holds back the token that it would move."""
    tokens = play.state.players[seat].tokens
    rearmost = {track: min(tokens[track], default=LAST_SPACE) for track in play.state.tracks}
    return [
        track for track, at in rearmost.items() if at == LAST_SPACE or not blockers.holds_back(play, seat, track, at)
    ]


def result(play: Play, seat: int, source: str) -> Flow[str]:
    rolled = yield from results(play, seat)
    return subject((yield from choose(seat, "roll", source, ids.each("track", rolled))))


def research(play: Play, seat: int, source: str, *, bare: bool = False, rolls: int = 1) -> Flow[None]:
    moves = tracks.steps(play, seat, (yield from results(play, seat, rolls)))
    yield from tracks.choose_and_move(play, seat, moves, source, bare=bare, may=True)


def _research(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    return research(play, seat, source, bare=icon.verb == "research-bare")


def _research_beyond(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    yield from step_or_score(play, seat, (yield from results(play, seat)), f"{icon.how} vp", source)


def step_or_score(play: Play, seat: int, rolled: Sequence[str], beyond: str, source: str) -> Flow[None]:
    """An optional advance without benefit, which pays instead where it would pass the end of a track."""
    player = play.state.players[seat]
    at_end = any(LAST_SPACE in (player.tokens[track] or [player.reach(track)]) for track in rolled)
    options = {move.option(bare=True): "" for move in tracks.steps(play, seat, rolled)}
    if at_end:
        options[ids.take(beyond)] = beyond
    option = yield from choose(seat, "move", source, options, may=not at_end)
    if option == ids.take(beyond):
        yield from resolve(play, seat, beyond, source)
    elif option:
        yield from tracks.move_token(play, seat, tracks.read_move(option))


VERBS: dict[Verb, Rule] = {
    "research": Rule(_research, useful=lambda play, seat, icon: tracks.steps(play, seat, play.state.tracks)),
    "research-bare": Rule(_research, useful=lambda play, seat, icon: tracks.steps(play, seat, play.state.tracks)),
    "research-beyond": Rule(_research_beyond),
}
