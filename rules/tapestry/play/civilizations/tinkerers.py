from collections.abc import Mapping
from typing import ClassVar

from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.terms import LAST_SPACE
from rules.tapestry.play import decks, gains, seats, tech, tracks
from rules.tapestry.play.benefits import resolve
from rules.tapestry.play.script import Script
from rules.tapestry.play.tracks import Move

SPACES_BACK = 3
USES = ("refund", "catch-up", "go-back", "next-bonus")
GAINED_IN_PLAY = "gained-in-play"


class Tinkerers(Script):
    MARK = "|".join((*USES, GAINED_IN_PLAY))
    BENEFITS: ClassVar[Mapping[str, tracks.Bonus]] = {"catch-up": "none", "go-back": "paid"}
    """The moves that may take the space's benefit, with what becomes of its bonus."""

    def bans_first_upgrades(self) -> bool:
        return GAINED_IN_PLAY not in self.marks

    def start(self, mid_game: bool) -> Flow[None]:
        if mid_game:
            self.marks.append(GAINED_IN_PLAY)
        for rival in () if mid_game else seats.in_play(self.state, seats.opponents(self.state, self.seat)):
            if card := (yield from decks.draw_in_the_open(self.play, rival, "tech", self.source)):
                yield from tech.receive(self.play, rival, card)

    def _options(self) -> dict[str, list[str]]:
        play, seat = self.play, self.seat
        tokens = [(track, at) for track in self.state.tracks for at in tracks.tokens_on(self.player, track)]
        ahead = (move for track, at in tokens for move in tracks.nearest_rival(play, seat, track, at, 1))
        bonuses = (Move(track, at, self._next_bonus(track, at)) for track, at in tokens)
        return {
            "refund": [ids.track_space(track, at, "refund") for track, at in tokens if at],
            "catch-up": [move.option() for move in tracks.allowed(play, seat, ahead)],
            "go-back": [move.option() for move in tracks.steps(play, seat, self.state.tracks, -SPACES_BACK)],
            "next-bonus": [move.option(bare=True) for move in tracks.allowed(play, seat, bonuses)],
        }

    def _next_bonus(self, track: str, start: int) -> int:
        return next((at for at in range(start + 1, LAST_SPACE + 1) if self.box.space(track, at).bonus), -1)

    def income(self) -> Flow[None]:
        play, seat, options = self.play, self.seat, self._options()
        uses = (use for use in options if options[use] and use not in self.marks)
        if not (use := (yield from self.pick("tinker with a track?", "do", uses, may=True))):
            return
        self.marks.append(use)
        if use == "refund":
            track, at = ids.read_track_space((yield from self.ask("gain which space's cost?", options[use])))
            cost = self.box.costs[track][at - 1]
            for name, amount in cost.named:
                gains.gain(play, seat, name, amount, self.source)
            yield from gains.gain_any(play, seat, cost.free, self.source, cost.pattern)
            return
        prompt = "take which bonus?" if use == "next-bonus" else "move where?"
        move = tracks.read_move((yield from self.ask(prompt, options[use])))
        yield from tracks.move_token(play, seat, move, landmarks=use != "next-bonus", remark=self.power.name)
        if use == "next-bonus":
            yield from resolve(play, seat, tracks.bonus_reward(self.box, move.track, move.end), self.source)
        elif move.end and (bonus := self.BENEFITS.get(use)):
            space = ids.track_space(move.track, move.end, "benefit")
            offered = space in tracks.benefits_under(play, seat, seat, self.source, bonus=bonus == "paid")
            if offered and (yield from self.ask("take the benefit?", [space], may=True)):
                yield from tracks.activate(play, seat, move.track, move.end, bonus, advanced=use == "catch-up")


class AdjustedTinkerers(Tinkerers):
    def start(self, mid_game: bool) -> Flow[None]:
        yield from super().start(mid_game)
        for rival in () if mid_game else seats.in_play(self.state, seats.opponents(self.state, self.seat)):
            yield from resolve(self.play, rival, "tapestry", self.source)


class RevisedTinkerers(Tinkerers):
    BENEFITS: ClassVar[Mapping[str, tracks.Bonus]] = {"go-back": "none"}

    def bans_first_upgrades(self) -> bool:
        return False

    def start(self, mid_game: bool) -> Flow[None]:
        yield from ()
