"""The rules' general statements, held over simulated play in which each civilization meets each other component.

A seeded slice runs by default. `ALL_PAIRS=1` runs every pair, and another number runs them all from other positions.
"""

import ast
import os
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from rules.tapestry import play
from rules.tapestry.box import ids
from rules.tapestry.box.grid import FILLER
from rules.tapestry.box.terms import BUILDINGS, TRACKS
from rules.tapestry.play import buildings, founding
from rules.tapestry.play.measures import measure
from tests.rules.tapestry.pairs import ADA, BEN, CHARM_VP, COUNTED, SEATS, Meeting, Pair, components, mats

SEED = int(os.environ.get("ALL_PAIRS", 0))
SLICE = 4
ALWAYS_RESERVE = ("generation-ships", "ghost-towns", "lost-artifacts", "suspended-animation")
CHANGING = ("append", "clear", "insert", "pop", "remove", "sort")
# The mats with a line for set-up alone, or for arriving in play.
ORIGINAL = "advisors architects entertainers historians islanders mystics tinkerers urban-planners utilitarians"
ARRIVE_OTHERWISE = {
    "printed": ORIGINAL,
    "2021": f"{ORIGINAL} weefolk",
    "2023": f"{ORIGINAL} infiltrators",
    "revised": "advisors architects collectors craftsmen entertainers futurists gamblers historians infiltrators "
    "islanders militants mystics nomads relentless renegades the-chosen urban-planners utilitarians",
}


def events(meeting, kinds, seat):
    return [event for event in meeting.play.entries if event.kind in kinds and event.seat == seat]


def said(meeting, seat, words):
    return [event for event in events(meeting, ("power",), seat) if words in event.text]


def copies_obey_their_originals(meeting):
    married = []
    for seat, player in enumerate(meeting.state.players):
        showing = [ids.make("card", stack[-1]) for stack in player.mat if stack]
        for held in (held for held in player.powers if ids.kind(held.power) == "card"):
            married += held.marks[1:] if held.power == "card:marriage-of-state" else []
            if held.power not in showing:
                assert meeting.box.powers[held.power].lasts == "era"
                advised = meeting.pair[:2] == ("revised", "advisors") and len(founding.held(player)) == 1
                assert held.era or not (advised and founding.held(player)[0].power == "civilization:advisors")
                assert any("card:espionage" in event.places for event in events(meeting, ("copy", "play"), seat))
    assert len(married) == len(set(married))


def every_road_fires_the_triggers(meeting):
    for seat, player in enumerate(meeting.state.players):
        gains = events(meeting, ("gain",), seat)
        # The Advisors take back a refused card, and give back one that was shown: neither is gained.
        drawn = [e for e in gains if e.changes[0].what == "tapestry"]
        returned = [e for e in drawn if e.source == "Advisors"] if meeting.pair.edition == "revised" else []
        surfaced = len(said(meeting, seat, "takes back"))  # Nor are the Merfolk's submerged cards.
        fired = Counter(event.source.lower() for event in gains if event.source.lower() in COUNTED)
        assert fired["upgrade"] == len(events(meeting, ("upgrade", "recycle"), seat))
        assert fired["invent"] == len(events(meeting, ("invent",), seat))
        assert len(drawn) - len(returned) <= fired["gain-tapestry"] + surfaced <= len(drawn)
        for name in BUILDINGS:
            aside = [e for e in said(meeting, seat, f" {name} beside the city") if e.source == "Artificers"]
            ungained = len(aside) + reserved(player).count(name)
            assert fired[f"gain-{name}"] == player.built[name] - meeting.built[seat][name] - ungained


def reserved(player):
    return [ids.read(each.thing)[1] for each in player.reserve if ids.kind(each.thing) == "building"]


def named(meeting, kinds, seat, card):
    return [event for event in events(meeting, kinds, seat) if event.places[:1] == (ids.make("card", card),)]


def a_copy_has_no_charms(meeting):
    for seat in SEATS:
        for event in (each for each in events(meeting, ("gain",), seat) if each.changes[0].amount == CHARM_VP):
            card = ids.read(event.places[0])[1]
            if meeting.box.tapestry_cards[card].script != "superpower-regulators":
                paid = [each for each in named(meeting, ("gain",), seat, card) if each.changes[0].amount == CHARM_VP]
                held = named(meeting, ("play", "discard"), seat, card)  # A reaction is discarded.
                assert len(paid) <= len(held) * len(meeting.box.tapestry_cards[card].charms)


def what_is_played_or_copied_reserves_and_is_used_once(meeting):
    for seat, player in enumerate(meeting.state.players):
        put, used = said(meeting, seat, " reserves "), said(meeting, seat, " from the reserve")
        assert len(put) == len(used) + len(player.reserve)
        for card in ALWAYS_RESERVE:
            times = len(named(meeting, ("play", "copy"), seat, card))
            assert sum(ids.make("card", card) in event.places for event in put) == times


def a_turned_card_gives_nothing_more(meeting):
    """Run after each stretch."""
    held = [card for player in meeting.state.players for card in player.tech]
    for card in (card for card in meeting.turned if any(card is each for each in held)):
        uses = (each for each in meeting.stretches[-1].events if each.kind in ("upgrade", "recycle", "reuse"))
        assert card.turned and not any(ids.make("tech", card.card) in event.places for event in uses)
    meeting.turned = [card for card in held if card.turned]


def every_token_is_accounted_for(meeting):
    for seat, player in enumerate(meeting.state.players):
        assert player.city.count(FILLER) == meeting.fillers[seat] + len(events(meeting, ("token",), seat))
        assert sum(map(len, player.tokens.values())) == len(TRACKS) + len(said(meeting, seat, "puts a new token"))


def moves(meeting):
    """Each stretch in which a seat's tokens on a track changed, and whether the seat had named such a move."""
    named = set()
    for stretch in meeting.stretches:
        if ids.kind(stretch.answer) in ("move", "advance"):
            named.add((stretch.decision.seat, ids.read_move(stretch.answer)[0]))
        for seat in SEATS:
            for track, before in stretch.before[seat].items():
                if before != (after := stretch.after[seat][track]):
                    yield seat, track, before, after, (seat, track) in named
                    named.discard((seat, track))


def bans_hold(meeting):
    for seat, track, before, after, _ in moves(meeting):
        leaps = any(event.source == "Futurists" for event in events(meeting, ("power",), seat))
        leaps |= len(after) > len(before) and bool(said(meeting, seat, "puts a new token"))
        assert track != meeting.bans[seat] or sum(after) <= sum(before) or leaps


def a_player_with_two_tokens_chooses(meeting):
    for _, _, before, after, named in moves(meeting):
        if len(set(before)) == len(after) == 2 and all(3 <= at <= 8 for at in before):  # Either can make any move.
            assert named and set(before) & set(after)


def pieces_count_wherever_they_are(meeting):
    state = meeting.state
    for seat, player in enumerate(state.players):
        on_map = [item.kind for items in state.items.values() for item in items if item.owner == seat]
        elsewhere = (
            on_map + reserved(player) + [piece for held in player.powers + player.lapsed for piece in held.pieces]
        )
        mat = [piece for held in player.powers if held.power == "civilization:craftsmen" for piece in held.pieces]
        in_city = [player.city.count(name[0]) + mat.count(name) for name in BUILDINGS]
        beside = [event.text for event in events(meeting, ("build", "power"), seat) if "beside the city" in event.text]
        for name in BUILDINGS:
            found = player.city.count(name[0]) + elsewhere.count(name) + sum(f" {name} " in text for text in beside)
            assert measure(meeting.play, seat, name) == found
        landmarks = {*elsewhere, *(each.landmark for each in (*player.footings, *player.tech))}
        landmarks |= {name for name in player.landmarks if meeting.box.landmarks[name].name in " ".join(beside)}
        assert measure(meeting.play, seat, "landmark") == len(landmarks & meeting.box.landmarks.keys())
        assert buildings.is_goal_met(meeting.play, seat, "tv-station") == (max(in_city) >= 3)
        assert buildings.is_goal_met(meeting.play, seat, "villa") == (in_city.count(0) <= 1)


def nothing_optional_was_done(meeting):
    """For players who declined all that they could."""
    assert not events(meeting, ("recycle",), ADA)
    if meeting.pair.civilization in ("heralds", "spies") and len(events(meeting, ("civilization",), ADA)) == 1:
        assert not any(mat.marks for mat in founding.held(meeting.state.players[ADA]))
    for player in meeting.state.players:
        assert not player.island and not any(card.marked for card in player.tech)
        assert not any(held.pieces for held in player.powers if held.power != "civilization:utilitarians")


def in_play(pair, seed):
    """The civilization comes before the card or after it, and the players take what is offered or decline it."""
    random = Random(f"{pair} {seed}")
    meeting = Meeting(pair, f"{pair.edition} {seed}", declining=random.random() < 0.25)
    meeting.watchers += [copies_obey_their_originals, a_turned_card_gives_nothing_more]
    if random.random() < 0.5:
        meeting.found(mid_game=True)
        meeting.play_the_card()
    else:
        meeting.play_the_card()
        meeting.found(mid_game=True)
    meeting.play_on()
    every_road_fires_the_triggers(meeting)
    bans_hold(meeting)
    a_player_with_two_tokens_chooses(meeting)
    pieces_count_wherever_they_are(meeting)
    if pair.has_fantasies:
        a_copy_has_no_charms(meeting)
        what_is_played_or_copied_reserves_and_is_used_once(meeting)
        every_token_is_accounted_for(meeting)
    if meeting.declining:
        nothing_optional_was_done(meeting)


def beside_the_tinkerers(pair, seed):
    if pair.civilization == "tinkerers" or pair.edition == "revised":
        return
    meeting = Meeting(pair, seed, first_income=True)
    meeting.found(mid_game=False)
    meeting.found(mid_game=False, name="tinkerers", seat=BEN)
    meeting.play.entries.clear()
    meeting.income(ADA)
    assert not events(meeting, ("upgrade", "recycle"), ADA)


def gained_in_play_as_if_held(pair, seed):
    """A card in force makes no difference between a mat that came before it and one that came after."""
    if pair.civilization in ARRIVE_OTHERWISE[pair.edition].split():
        return
    if ids.kind(pair.component) != "card":
        return
    ends = []
    for mid_game in (False, True):
        meeting = Meeting(pair, seed)
        if not meeting.box.powers[pair.component].lasts:
            return
        meeting.play_the_card()
        if mid_game:
            meeting.found(mid_game=True)
        else:
            powers = meeting.state.players[ADA].powers
            mat = founding.adopt(meeting.play, ADA, pair.civilization)
            powers[:] = [mat, *(held for held in powers if held is not mat)]
            meeting.run(founding.begin(meeting.play, ADA, mat, mid_game=False))
            meeting.state.notes = []
        meeting.play_on()
        ends.append([(player.vp, player.stock, player.tokens, player.tech) for player in meeting.state.players])
    assert ends[0] == ends[1]


@pytest.mark.parametrize(("edition", "civilization"), mats())
def test_the_general_statements_hold(edition, civilization):
    things = [thing for thing in components() if thing != ids.make("civilization", civilization)]
    for component in things if SEED else Random(edition + civilization).sample(things, SLICE):
        for simulate in (in_play, beside_the_tinkerers, gained_in_play_as_if_held):
            try:
                simulate(Pair(edition, civilization, component), SEED)
            except Exception as error:
                error.add_note(f"{simulate.__name__}, with {component}")
                raise


def _writers(is_target):
    """The functions of the rules that assign to such a thing, or call a method that changes it."""

    def changed(node):
        if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            return node
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in CHANGING:
            return node.func.value
        return node.args[0] if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "insort" else None

    return {
        f"{path.stem}.{function.name}"
        for path in Path(play.__file__).parent.rglob("*.py")
        for function in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(function, ast.FunctionDef)
        for node in map(changed, ast.walk(function))
        if node is not None and is_target(ast.unparse(node))
    }


def test_tech_cards_and_tokens_each_move_by_one_road():
    assert _writers(lambda target: target.endswith(".row")) == {"tech.put_in_row"}
    moving = _writers(lambda target: "tokens[" in target or target.endswith(".tokens"))
    assert moving == {"tracks.move_token", "tracks.add_token"}
