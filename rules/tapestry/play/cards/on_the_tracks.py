"""Tapestry cards that move tokens, or take what a track's spaces give."""

from rules.core.decision import Flow
from rules.tapestry.box import ids
from rules.tapestry.box.terms import TIER_STARTS, TRACKS, tier
from rules.tapestry.play import buildings, science, seats, tracks
from rules.tapestry.play.automa import automa_moves
from rules.tapestry.play.benefits import Borrowed, resolve, worth_offering
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.powers import scripts
from rules.tapestry.play.script import Script
from rules.tapestry.play.tracks import Move
from rules.tapestry.state import Decree

DARK_AGES_STEPS = 3


class AgeOfDiscovery(Script):
    def played(self) -> Flow[None]:
        play = self.play
        track = yield from science.result(play, self.seat, self.source)
        yield from self.gain(f"advance {track}")
        for rival in seats.opponents(self.state, self.seat):
            if self.state.players[rival].in_play:
                moves = tracks.steps(play, rival, [track])
                yield from tracks.choose_and_move(play, rival, moves, self.source, bare=True)
            elif not self.state.players[rival].finished:
                yield from automa_moves.advance(play, rival, track, bare=True)


class AgeOfEnlightenment(Script):
    def played(self) -> Flow[None]:
        play, seat = self.play, self.seat
        rolled = yield from science.results(play, seat)
        moves = tracks.steps(play, seat, rolled, 2) + tracks.steps(play, seat, rolled)
        yield from tracks.choose_and_move(play, seat, moves, self.source, may=True, bonus="none")


class DarkAges(Script):
    def played(self) -> Flow[None]:
        rising = yield from self.pick("advance 3 on which track?", "track", self.state.tracks)
        falling = [track for track in self.state.tracks if track != rising]
        if len(falling) > DARK_AGES_STEPS:
            falling.remove((yield from self.pick("spare which track?", "track", falling)))
        for track in falling:
            yield from self.gain(f"regress-bare {track}")
        yield from self.gain(f"{DARK_AGES_STEPS} advance-bare {rising}")


class Dictatorship(Script):
    def played(self) -> Flow[None]:
        state, moves = self.state, tracks.steps(self.play, self.seat, self.state.tracks)
        if move := (yield from tracks.pick(self.seat, moves, self.source)):
            state.decrees.append(Decree(self.seat, move.track, 1 + (state.active == self.seat)))
            self.say("closes the {} track to opponents", move.track)
            yield from tracks.advance(self.play, self.seat, move)


class Dystopia(Script):
    def played(self) -> Flow[None]:
        unclaimed = (name for name in self.box.track_landmarks.values() if name in self.state.landmarks)
        if name := (yield from self.pick("take a landmark", "landmark", unclaimed)):
            yield from buildings.gain_landmark(self.play, self.seat, name, self.source)


class MarriageOfState(Script):
    MARK, MARKS = "|".join(("player:[0-4]", *TRACKS)), "Married to"

    def played(self) -> Flow[None]:
        everyone = range(len(self.state.players))
        marriages = (each for seat in everyone for each in scripts(self.play, seat, Hooks.rival_took_benefit))
        wed = [mark for each in marriages for mark in each.marks]
        free = [track for track in self.state.tracks if track not in wed]
        rivals = seats.in_play(self.state, seats.opponents(self.state, self.seat))
        if free and (rival := (yield from self.pick("name an opponent", "player", rivals))):
            track = yield from self.pick("name a track", "track", free)
            self.marks += [ids.make("player", rival), track]
            self.say("will share the {} benefits of {}", track, seats.name(self.play, int(rival)))

    def rival_took_benefit(self, rival: int, track: str, space: int) -> Flow[None]:
        if self.marks == [ids.make("player", rival), track]:
            yield from tracks.activate(self.play, self.seat, track, space, "none")


class OilMagnate(Script):
    def played(self) -> Flow[None]:
        play, track = self.play, (yield from self.pick("name a track", "track", self.state.tracks))
        for seat in (self.seat, *seats.in_play(self.state, seats.neighbours(self.state, self.seat))):
            moves = tracks.steps(play, seat, [track])
            yield from tracks.choose_and_move(play, seat, moves, self.source, bare=seat != self.seat, may=True)


class PublicWorks(Script):
    GIVES = ("least",)

    def advanced(self, track: str, space: int) -> Flow[None]:
        if self.player.reach(track) == min(map(self.player.reach, self.state.tracks)):
            yield from self.give("least")


class Renaissance(Script):
    def played(self) -> Flow[None]:
        """The order is asked only among the moves that bring something."""
        play, seat, waiting = self.play, self.seat, list(self.state.tracks)
        while moves := tracks.steps(play, seat, waiting):
            idle = [move for move in moves if self._is_idle(move)]
            move = idle[0] if idle else (yield from tracks.pick(seat, moves, self.source, bare=True)) or moves[0]
            waiting.remove(move.track)
            yield from tracks.move_token(play, seat, move)
            yield from tracks.offer_bonus(play, seat, move.track, move.end, free=True)

    def _is_idle(self, move: Move) -> bool:
        landmark = self.box.track_landmarks.get((move.track, move.end)) in self.state.landmarks
        return not (landmark or self.box.space(move.track, move.end).bonus or len(self.player.tokens[move.track]) > 1)


class SilkRoad(Script):
    def played(self) -> Flow[None]:
        play, seat = self.play, self.seat
        ends = (
            (at, next((each for each in TIER_STARTS if each > at), -1)) for at in tracks.tokens_on(self.player, "arts")
        )
        moves = tracks.allowed(play, seat, (Move("arts", *path) for path in ends))
        if not (move := (yield from tracks.pick(seat, moves, self.source))):
            return
        yield from tracks.move_token(play, seat, move, landmarks=False, remark="")
        landmark = self.box.track_landmarks.get(("arts", move.end), "")
        options = ids.each("landmark", [landmark] if landmark in self.state.landmarks else [])
        options.append(ids.track_space("arts", move.end, "benefit"))
        if ids.kind((yield from self.ask("take which?", options))) == "landmark":
            yield from buildings.gain_landmark(play, seat, landmark, self.source)
        else:
            yield from tracks.activate(play, seat, "arts", move.end, advanced=True)


class Socialism(Script):
    def played(self) -> Flow[None]:
        moves = (
            move
            for direction in (1, -1)
            for track in self.state.tracks
            for at in tracks.tokens_on(self.player, track)
            for move in tracks.nearest_rival(self.play, self.seat, track, at, direction)
        )
        yield from tracks.choose_and_move(
            self.play, self.seat, tracks.allowed(self.play, self.seat, moves), self.source, bare=True
        )


class StatusQuo(Script):
    def played(self) -> Flow[None]:
        spaces = [each for each in tracks.standing(self.player, self.state.tracks) if self.box.space(*each).bonus]
        while option := (yield from self.ask("take a bonus free?", self._useful(spaces), may=True)):
            track, at = ids.read_track_space(option)
            spaces = [each for each in spaces if tier(each[1]) != tier(at)]
            yield from resolve(
                self.play, self.seat, tracks.bonus_reward(self.box, track, at), ids.track_space(track, at)
            )

    def _useful(self, spaces: list[tuple[str, int]]) -> list[str]:
        bonuses = {
            ids.track_space(*space, "bonus"): Borrowed(ids.track_space(*space), tracks.bonus_reward(self.box, *space))
            for space in spaces
        }
        return worth_offering(self.play, self.seat, bonuses, self.source)


class TradeEconomy(Script):
    def played(self) -> Flow[None]:
        play, state = self.play, self.state
        standing = {
            rival: tracks.benefits_under(play, self.seat, rival, self.source)
            for rival in seats.opponents(state, self.seat)
        }
        spaces = dict.fromkeys(option for options in standing.values() for option in options)
        if not (option := (yield from self.ask("take a space's benefit", [*spaces]))):
            return
        track, at = ids.read_track_space(option)
        there = [rival for rival in standing if option in standing[rival]]
        owner = int(
            (yield from self.pick("whose token?", "player", there if self.box.space(track, at).bonus else there[:1]))
        )
        yield from tracks.activate(play, self.seat, track, at, "none")
        yield from tracks.offer_bonus(play, owner, track, at, free=True)
