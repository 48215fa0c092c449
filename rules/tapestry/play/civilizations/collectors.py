from collections.abc import Iterable, Sequence

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BUILDINGS
from rules.tapestry.play import gains, notes, territory
from rules.tapestry.play.script import Script
from rules.tapestry.state import Tech


class Collectors(Script):
    GIVES, ROWS = ("collect",), ("sets",)

    def _wants(self, kind: str) -> bool:
        state = self.state
        own_advance = state.turn_kind == "advance" and state.active == self.seat
        return own_advance and kind not in self.player.collected and notes.COLLECTED not in state.notes

    def _collect(self, kind: str) -> Flow[bool]:
        self.player.collected.append(kind)
        self.state.notes.append(notes.COLLECTED)
        self.say("collects the {}", kind)
        return self.gain(self._reward(kind))

    def _reward(self, kind: str) -> str:
        return self.power.gives.get(kind, self.power.gives["collect"])

    def _offer(self, kind: str, prompt: str, options: Iterable[str]) -> Flow[str]:
        return self.ask(prompt, dict.fromkeys(options, self._reward(kind)), may=True)

    def can_host(self, piece: str) -> bool:
        return (piece == "house" or piece not in BUILDINGS) and self._wants("house" if piece == "house" else "landmark")

    def host(self, piece: str) -> Flow[None]:
        self.held.pieces.append(piece)
        yield from self._collect("house" if piece == "house" else "landmark")

    def can_replace_conquest(self) -> bool:
        return self._wants("outpost") and bool(self.player.outposts)

    def replace_conquest(self) -> Flow[bool]:
        if not self.can_replace_conquest():
            return False
        if option := (
            yield from self._offer("outpost", "collect the outpost, instead of conquering?", [ids.deed("collect")])
        ):
            yield from territory.take_outpost(self.play, self.seat)
            yield from self._collect("outpost")
        return bool(option)

    def gained_card(self) -> Flow[bool]:
        hand = self.player.hand
        if not self._wants("tapestry") or not (
            yield from self.pick_card("collect this card?", "card", lambda: hand[-1:])
        ):
            return False
        self.player.unseen.append(gains.lose_card(self.play, self.seat, -1, self.source))
        yield from self._collect("tapestry")
        return True

    def gained_tiles(self, tiles: Sequence[str]) -> Flow[None]:
        if self._wants("tile") and (
            option := (yield from self._offer("tile", "collect a tile?", ids.each("tile", tiles)))
        ):
            gains.lose_tile(self.play, self.seat, subject(option), self.source)
            yield from self._collect("tile")

    def invented(self, card: Tech) -> Flow[None]:
        if (
            self._wants("tech")
            and not card.row
            and not card.landmark
            and (yield from self._offer("tech", "collect it?", [ids.deed("collect")]))
        ):
            self.player.tech.remove(card)
            yield from self._collect("tech")

    def end_game(self) -> Flow[None]:
        yield from self.by_count("sets", len(self.player.collected))

    def leave(self) -> None:
        self.player.outposts += "outpost" in self.player.collected
        self.player.collected.clear()


class RevisedCollectors(Collectors):
    def start(self, mid_game: bool) -> Flow[None]:
        play, player = self.play, self.player
        if not mid_game:
            return
        if card := (yield from self.pick_card("put a card on the mat?", "card", lambda: player.hand)):
            player.unseen.append(gains.lose_card(play, self.seat, player.hand.index(card), self.source))
            player.collected.append("tapestry")
            self.say("collects a tapestry card")
        if tile := (yield from self.pick("put a tile on the mat?", "tile", player.tiles, may=True)):
            gains.lose_tile(play, self.seat, tile, self.source)
            player.collected.append("tile")
            self.say("collects a tile")
