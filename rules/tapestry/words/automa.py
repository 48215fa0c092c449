"""What the Automa and the Shadow Empire show."""

from fractions import Fraction

from rules.core.english import counted, joined, listed
from rules.core.position import per_view
from rules.tapestry.box import names
from rules.tapestry.box.terms import LAST_INCOME, TRACKS
from rules.tapestry.box.types import DecisionCard
from rules.tapestry.play import seats
from rules.tapestry.play.automa import automa_turn, chances, decision_cards
from rules.tapestry.play.automa.automa_map import AUTOMA
from rules.tapestry.state import PlayerView

_RULES = {"any": "any track", "near": "the track nearest a landmark or its end", "end": "the track nearest its end"}


def track_order(card: DecisionCard) -> str:
    tracks = {"F": "favourite", **{track[0].upper(): track for track in TRACKS}}
    return ", ".join(tracks[letter] for letter in card.order)


def decision_card(card: DecisionCard) -> str:
    as_track_card = joined(
        f"As the track card: the Automa takes {_RULES[card.automa]}, and the Shadow Empire {_RULES[card.shadow]}.",
        card.income and "Drawn last, it brings their income turn.",
        by=" ",
    )
    as_tiebreak = joined(
        f"As the tiebreak card: {track_order(card)}; the Shadow Empire reads that backwards.",
        card.topple and "A new Automa territory is made safe with a toppled outpost.",
        by=" ",
    )
    return f"{as_track_card}\n{as_tiebreak}"


def last_cards(view: PlayerView) -> list[str]:
    """What the two cards just drawn told them."""
    automa = decision_cards.automa_of(view.state)
    if not automa.pair:
        return []
    track, tiebreak = (view.box.decision_cards[name] for name in automa.pair)
    rules = joined(
        automa.level and f"the Automa to {_RULES[track.automa]}", f"the Shadow Empire to {_RULES[track.shadow]}"
    )
    return [f"The cards just drawn sent {rules}.", f"They broke ties by: {track_order(tiebreak)}."]


@per_view
def next_chances(view: PlayerView, seat: int) -> dict[str, Fraction]:
    """By track, or `income`, the likeliest first."""
    found: dict[str, Fraction] = {}
    if view.state.phase == "play" and not view.state.players[seat].finished:
        view.trial(lambda play: found.update(chances.next_turn(play, seat)))
    return found


def percent(chance: Fraction) -> str:
    return "under 1%" if chance < Fraction(1, 200) else f"{round(100 * chance)}%"


def chance_lines(view: PlayerView) -> list[str]:
    automatic = range(len(view.names), len(view.state.players))
    odds = ((seat, next_chances(view, seat).items()) for seat in automatic)
    return [
        f"The {seats.name(view, seat)}'s next turn: {', '.join(f'{what} {percent(chance)}' for what, chance in each)}."
        for seat, each in odds
        if each
    ]


def automa_lines(view: PlayerView) -> list[str]:
    state, automa = view.state, view.state.automa
    if automa is None:
        return []
    lines = [f"The {seats.AUTOMATIC[role]} favours {track}." for role, track in sorted(automa.favourites.items())]
    turns_left = len(automa.deck) // 2
    lines += last_cards(view)
    if not automa.level:
        return [*lines, f"Its deck lasts {counted(turns_left, 'more turn')}."]
    player = state.players[AUTOMA]
    lines.insert(0, f"Level {automa.level}, {automa_turn.level_of(view).name}.")
    if 0 < player.era < LAST_INCOME:
        when = f"after {turns_left - 1} or {turns_left} more advances" if turns_left else "next"
        vp = sum(automa_turn.income_vp(view, player.era + 1).values())
        lines.append(f"Its income turn {player.era + 1} comes {when}, for {vp} VP so far.")
    lines.append(f"The Automa holds {counted(len(player.hand), 'hidden card')}: conquering it risks a Trap.")
    return lines + automa_holdings(view)


def automa_holdings(view: PlayerView) -> list[str]:
    """What its civilizations have put on the table."""
    box, automa = view.box, decision_cards.automa_of(view.state)
    lines = (
        automa.markers and f"Markers: {listed(f'{track} {space}' for track, space in automa.markers)}.",
        automa.pool and f"Pool: {listed(names.title(box, thing) for thing in automa.pool)}.",
        automa.charmed
        and automa.charmed.shown
        and f"Face up: {listed(box.tapestry_cards[card].name for card in automa.charmed.shown)}.",
        automa.trendy and f"Trendy track: {automa.trendy}.",
        automa.bought and f"It has bought {counted(automa.bought, 'card')}.",
    )
    return [str(line) for line in lines if line]
