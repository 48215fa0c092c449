"""Where the Automa explores and conquers."""

from collections import defaultdict
from collections.abc import Sequence

from rules.core.decision import Flow
from rules.tapestry.play import achievements, conquer, decks, powers, report, territory
from rules.tapestry.play.automa import decision_cards
from rules.tapestry.state import Item, Laid, Play, Position

HUMAN, AUTOMA, SHADOW = range(3)
_FAR = 99


def distances(position: Position, goals: Sequence[str]) -> defaultdict[str, int]:
    """Each hex's distance from the goals, along paths through hexes that the Automa could take."""
    around, found = territory.layout(position).around, defaultdict(lambda: _FAR, dict.fromkeys(goals, 0))
    queue = list(goals)
    for at in queue:
        owners = [item.owner for item in territory.items(position.state, at)]
        if at in goals or (AUTOMA not in owners and owners.count(HUMAN) < 2):
            fresh = [near for near in around[at] if near not in found]
            found.update(dict.fromkeys(fresh, found[at] + 1))
            queue += fresh
    return found


def _nearest(position: Position, among: Sequence[str], goals: Sequence[str], sign: int = 1) -> list[str]:
    steps = distances(position, goals)
    best = min(sign * steps[at] for at in among)
    return [at for at in among if sign * steps[at] == best]


def _lay_tile(play: Play, at: str) -> None:
    play.state.laid[at] = Laid(decks.draw(play, play.state.tiles), play.chance.below(6))


def explore(play: Play, *, anywhere: bool = False) -> None:
    state = play.state
    if not state.tiles.pile or not (hexes := territory.explorable(play, AUTOMA, anywhere=anywhere)):
        return
    favourite = decision_cards.automa_of(state).favourites["automa"]
    keeps_away = favourite != "military" and not powers.table_has(play, "linked-exploring")
    if keeps_away:
        hexes = _nearest(play, hexes, state.players[HUMAN].territories, -1)
    _lay_tile(play, at := decision_cards.first_hex(play, hexes))
    report.on_map(
        play, AUTOMA, "explore", "explores {} (as far from you as it can)" if keeps_away else "explores {}", at
    )


def _towards_the_middle(play: Play, hexes: Sequence[str]) -> Sequence[str]:
    centre = territory.centre(play)
    attainable = centre in territory.conquerable(play, AUTOMA, anywhere=True)
    wanted = attainable and achievements.on_offer(play, AUTOMA, "island") is not None
    return _nearest(play, hexes, [centre]) if wanted else hexes


def attack(play: Play, *, anywhere: bool = False) -> Flow[None]:
    state, theirs = play.state, play.state.players[HUMAN].territories
    if not state.players[AUTOMA].outposts:
        return
    hexes = conquer.targets(play, AUTOMA, "anywhere" if anywhere else "")
    if held := [at for at in hexes if at in theirs]:
        yield from conquer.conquer(play, AUTOMA, decision_cards.first_hex(play, _towards_the_middle(play, held)))
        return
    hexes += territory.explorable(play, AUTOMA, anywhere=anywhere) if state.tiles.pile else []
    topple, around = decision_cards.tiebreak_card(play).topple, territory.layout(play).around
    if not (hexes := [at for at in hexes if topple or not any(near in theirs for near in around[at])]):
        return
    hexes = _nearest(play, _towards_the_middle(play, hexes), territory.lightly_held(state, HUMAN) or theirs)
    at = decision_cards.first_hex(play, hexes)
    if territory.land(play).tile(at) is None:
        _lay_tile(play, at)
        report.on_map(play, AUTOMA, "explore", "lays a tile on {}", at)
    yield from conquer.conquer(play, AUTOMA, at)
    if topple and at != territory.centre(play):
        guard(play, at)


def guard(play: Play, at: str) -> None:
    """A toppled Shadow outpost fills a hex, so that it cannot be conquered."""
    shadow = play.state.players[SHADOW]
    if shadow.outposts:
        shadow.outposts -= 1
        play.state.items[at].append(Item(SHADOW, toppled_by=SHADOW))
        report.on_map(play, AUTOMA, "guard", "makes {} safe with a toppled Shadow outpost", at)
