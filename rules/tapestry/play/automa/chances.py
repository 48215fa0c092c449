"""How likely each track is in the next turn of the Automa or the Shadow Empire, from what everyone may know."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations

from rules.tapestry.box import ids
from rules.tapestry.box.types import Box
from rules.tapestry.play.automa import automa_turn, decision_cards
from rules.tapestry.state import Automa, Play


def _pairs(box: Box, automa: Automa) -> Iterator[tuple[tuple[str, str], Fraction]]:
    """Each pair that could be drawn. Cards that nobody has seen are all as likely to be in the deck."""
    sure = [card for card in automa.known if card not in automa.discards + automa.pair]
    size = len(automa.deck)
    unseen = [card for card in box.decision_cards if card not in automa.known] if size > len(sure) else []
    for pair in permutations(sure + unseen, 2):
        chance = Fraction(1, size * (size - 1))
        for drawn in range(sum(card in unseen for card in pair)):
            chance *= Fraction(size - len(sure) - drawn, len(unseen) - drawn)
        if chance:
            yield pair, chance


def next_turn(play: Play, seat: int) -> dict[str, Fraction]:
    """By track, or `income`, as the tracks now stand. It spoils the state, so give it a fork."""
    automa = decision_cards.automa_of(play.state)
    if play.state.players[seat].role not in automa.favourites:
        return {}
    if len(automa.deck) < 2:
        if automa.level:
            return {ids.INCOME: Fraction(1)}
        automa_turn.check_favourite(play, seat)
        automa.deck, automa.discards, automa.pair = automa.deck + automa.discards + automa.pair, [], []
    found: defaultdict[str, Fraction] = defaultdict(Fraction)
    for pair, chance in list(_pairs(play.box, automa)):
        automa.pair = list(pair)
        if automa.level and len(automa.deck) == 2 and decision_cards.track_card(play).income:
            found[ids.INCOME] += chance
        else:
            among = decision_cards.fitting(play, seat, decision_cards.rule_for(play, seat))
            found[decision_cards.first_track(play, seat, among)] += chance
    return {track: found[track] for track in sorted(found, key=lambda track: -found[track]) if track}
