"""Taking a civilization, at set-up or in play, and losing one."""

from rules.core.decision import Flow, subject
from rules.tapestry.box import ids, variants
from rules.tapestry.box.terms import Verb
from rules.tapestry.box.vocabulary import Icon
from rules.tapestry.play import decks, powers, report
from rules.tapestry.play.asking import choose
from rules.tapestry.play.benefits import Rule, resolve
from rules.tapestry.play.powers import has_perk
from rules.tapestry.state import Held, Play, Player, Position

CHOICE_WITH_PERK = 3


def held(player: Player) -> list[Held]:
    return [each for each in player.powers if ids.kind(each.power) == "civilization"]


def draw(play: Play, seat: int, source: str) -> Flow[str]:
    """A civilization that can be kept in mid-game, or nothing."""
    deck, count = play.state.civilizations, 1 + variants.chooses_from_two(play.settings, "civilizations")
    count = CHOICE_WITH_PERK if has_perk(play, seat, "three-civilizations") else count
    extra = decks.extra_look(play, seat)
    while drawn := decks.draw_up_to(play, deck, count + extra, reshuffle=False):
        keepable = [name for name in drawn if not _must_be_redrawn(play, seat, name)]
        options = ids.each("civilization", keepable)
        if any(_may_be_redrawn(play, seat, name) for name in keepable) and deck.pile:
            options.append(ids.REDRAW)
        name = subject((yield from choose(seat, "civilization", source, options)))
        left = [other for other in drawn if other != name]
        if name and extra and left:
            deck.pile = play.chance.shuffle([*deck.pile, left.pop()])
        deck.discards += left
        if name:
            return name
        for each in drawn:
            report.deed(play, seat, "discard", "draws and discards {}", ids.make("civilization", each))
    return ""


def _must_be_redrawn(play: Play, seat: int, name: str) -> bool:
    mat, capital = play.box.civilizations[name], ids.make("capital", play.state.players[seat].capital)
    script = powers.script_of(play, seat, Held(ids.make("civilization", name)))
    barred = capital in mat.barred and capital not in variants.starting_change(play.box, play.settings, name).barred
    return mat.mid_game == "never" or barred or script.must_be_redrawn() or _clashes(play, seat, name)


def _clashes(play: Play, seat: int, name: str) -> bool:
    """Whether a seat holds a civilization that cannot be played with this one."""
    mats, new = play.box.civilizations, ids.make("civilization", name)
    own = (each.power for each in held(play.state.players[seat]))
    return any(each in mats[name].barred or new in mats[subject(each)].barred for each in own)


def _may_be_redrawn(play: Play, seat: int, name: str) -> bool:
    optional = play.box.civilizations[name].mid_game == "optional"
    return optional or powers.script_of(play, seat, Held(ids.make("civilization", name))).may_be_redrawn()


def _gain(play: Play, seat: int, icon: Icon, source: str) -> Flow[None]:
    if name := (yield from draw(play, seat, source)):
        decks.show(play, seat, "civilization", name)
        yield from begin(play, seat, adopt(play, seat, name), mid_game=True)


def replace_at_set_up(play: Play, seat: int) -> Flow[None]:
    """The next civilization that suits the seat's capital, taken as a starting one."""
    deck, capital = play.state.civilizations, ids.make("capital", play.state.players[seat].capital)
    while name := decks.draw(play, deck, reshuffle=False):
        if capital not in play.box.civilizations[name].barred:
            decks.show(play, seat, "civilization", name)
            yield from begin(play, seat, adopt(play, seat, name), mid_game=False)
            return
        deck.discards.append(name)


def adopt(play: Play, seat: int, name: str) -> Held:
    """Civilizations act before cards, whenever they came."""
    player = play.state.players[seat]
    player.powers.insert(len(held(player)), mat := Held(ids.make("civilization", name)))
    report.deed(play, seat, "civilization", "takes {}", mat.power)
    return mat


def begin(play: Play, seat: int, mat: Held, *, mid_game: bool) -> Flow[None]:
    now = None if mid_game else variants.starting_change(play.box, play.settings, subject(mat.power)).now
    yield from resolve(play, seat, play.box.powers[mat.power].now if now is None else now, mat.power)
    yield from powers.script_of(play, seat, mat).start(mid_game)


def abandon(play: Play, seat: int, mat: Held) -> None:
    player = play.state.players[seat]
    powers.script_of(play, seat, mat).leave()
    powers.discard_pieces(player, mat)
    player.powers.remove(mat)
    play.state.civilizations.discards.append(subject(mat.power))
    report.deed(play, seat, "discard", "gives up {}", mat.power)


def adjustment(position: Position, name: str) -> str:
    """What starting with a civilization adds or takes at this table."""
    mat, state = position.box.civilizations[name], position.state
    applies = len(state.players) >= mat.adjusted_from and ("arts" in state.tracks or not mat.adjusted_with_arts)
    return mat.adjustment if applies else ""


VERBS: dict[Verb, Rule] = {
    "civilization": Rule(_gain, useful=lambda play, seat, icon: play.state.civilizations.pile),
}
