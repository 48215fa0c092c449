"""Tapestry cards that trade, bargain, or deal in other cards."""

from typing import cast

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids
from rules.tapestry.box.terms import ACHIEVEMENTS, RESOURCES, Achievement
from rules.tapestry.box.vocabulary import parse, points
from rules.tapestry.play import achievements, benefits, costs, founding, opening, report, seats, tapestries, tracks
from rules.tapestry.play.asking import choose
from rules.tapestry.play.benefits import resolve
from rules.tapestry.play.gains import gain_vp
from rules.tapestry.play.measures import measure
from rules.tapestry.play.script import Script

MOST_TRADED = 3


def _play_the_last(script: Script, prompt: str) -> Flow[bool]:
    """Offers the card just gained, to cover this era's."""
    hand = script.player.hand
    if not tapestries.has_era_card(script.play, script.seat):
        return False
    return bool((yield from script.pick_card(prompt, "play", lambda: hand[-1:])))


def _offer_round(script: Script) -> Flow[bool]:
    """True if an opponent took the card's offer."""
    taken = False
    for seat in seats.everyone(script.state, script.seat):
        paid = yield from resolve(script.play, seat, script.power.gives["offer"], script.source)
        taken |= paid and seat != script.seat
    return taken


class AgeOfWonders(Script):
    GIVES = ("fewest", "most", "between")

    def played(self) -> Flow[None]:
        rivals = (seat for seat in seats.opponents(self.state, self.seat) if not self.state.players[seat].never_scores)
        own, *theirs = (measure(self.play, seat, "landmark") for seat in (self.seat, *rivals))
        if own < min(theirs):
            yield from self.give("fewest")
        else:
            yield from self.give("most" if own > max(theirs) else "between")


class Democracy(Script):
    GIVES = ("each",)

    def played(self) -> Flow[None]:
        prompt = f"discard a card, for {self.power.gives['each'].upper()}?"
        while card := (yield from self.pick_card(prompt, "discard", lambda: self.player.hand)):
            costs.discard_card(self.play, self.seat, card, self.source)
            yield from self.give("each")


class Espionage(Script):
    def played(self) -> Flow[None]:
        cards = tapestries.copyable(self.play, range(len(self.state.players)), self.held).values()
        if card := (yield from self.pick("copy a card", "copy", cards)):
            yield from tapestries.copy(self.play, self.seat, card, self.held)


class Granges(Script):
    GIVES = ("offer",)

    def played(self) -> Flow[None]:
        if (yield from _offer_round(self)):
            spaces = tracks.benefits_under(self.play, self.seat, self.seat, self.source)
            own = [each for each in spaces if ids.read_track_space(each)[0] == "arts"]
            if option := (yield from self.ask("take your arts benefit?", own, may=True)):
                yield from tracks.activate(self.play, self.seat, *ids.read_track_space(option), "none")


class Guilds(Script):
    GIVES = ("price",)

    def played(self) -> Flow[None]:
        price, held = points(self.power.gives["price"]), sum(self.player.stock.values())
        amounts = range(1, MOST_TRADED + 1)
        trades = {ids.make("buy", n): f"{-n * price} vp, {n} any" for n in amounts if self.player.vp >= n * price}
        trades |= {ids.make("sell", n): f"{n} lose any, {n * price} vp" for n in amounts if held >= n}
        if option := (yield from self.ask("make a trade", trades)):
            yield from self.gain(trades[option])


class InfrastructureUpgrade(Script):
    GIVES = ("none",)

    def played(self) -> Flow[None]:
        if not (yield from opening.take_landmark_card(self.play, self.seat, self.state.landmark_cards, self.source)):
            yield from self.give("none")


class Mercantilism(Script):
    GIVES = ("each",)

    def collecting(self, resources: dict[str, int]) -> Flow[None]:
        others = {ids.make("gain", name): self.power.gives["each"] for name in RESOURCES if name != "food"}
        while resources["food"] and (option := (yield from self.ask("turn a food into another?", others, may=True))):
            resources["food"] -= 1
            resources[subject(option)] += 1
            yield from self.give("each")


class MoonLanding(Script):
    GIVES = ("offer", "instead")

    def played(self) -> Flow[None]:
        if not (yield from self.give("offer")):
            yield from self.give("instead")


class OlympicHost(Script):
    GIVES = ("offer", "taken", "refused")

    def played(self) -> Flow[None]:
        taken = yield from _offer_round(self)
        useful = benefits.is_useful(self.play, self.seat, parse(self.power.gives["taken"]), self.source)
        yield from self.give("taken" if taken and useful else "refused")


class Plague(Script):
    GIVES = ("exchange", "discard")

    def played(self) -> Flow[None]:
        play, seat = self.play, self.seat
        if not (name := (yield from founding.draw(play, seat, self.source))):
            return
        own, vp = {mat.power: mat for mat in founding.held(self.player)}, self.power.gives["discard"]
        options = {**{ids.make("abandon", power): self.power.gives["exchange"] for power in own}, ids.take(vp): vp}
        option = yield from choose(seat, "plague", self.source, options, name)
        if option == ids.take(vp):
            self.state.civilizations.discards.append(name)
            report.deed(play, seat, "discard", "draws and discards {}", ids.make("civilization", name))
        else:
            founding.abandon(play, seat, own[subject(option)])
            yield from founding.begin(play, seat, founding.adopt(play, seat, name), mid_game=True)
        yield from self.gain(options[option])


class PoliticalPosturing(Script):
    def played(self) -> Flow[None]:
        offers = ((name, achievements.on_offer(self.play, self.seat, name)) for name in ACHIEVEMENTS)
        options = {ids.make("achievement", name): f"{vp} vp" for name, vp in offers if vp is not None}
        if option := (yield from self.ask("take an achievement", options)):
            yield from achievements.award(self.play, self.seat, cast(Achievement, subject(option)))


class Spymaster(Script):
    def played(self) -> Flow[None]:
        drew = yield from tapestries.draw(self.play, self.seat, self.source)
        if drew and self.held.era and (yield from _play_the_last(self, "play the new card on top?")):
            yield from tapestries.play_held(self.play, self.seat, -1, self.source)


class Tyranny(Script):
    GIVES = ("played",)

    def gained_card(self) -> Flow[bool]:
        if not (yield from _play_the_last(self, f"play it on top, for {self.power.gives['played'].upper()}?")):
            return False
        self.player.powers = [held for held in self.player.powers if held is not self.held]
        gain_vp(self.play, self.seat, points(self.power.gives["played"]), self.source)
        yield from tapestries.play_held(self.play, self.seat, -1, self.source)
        return True
