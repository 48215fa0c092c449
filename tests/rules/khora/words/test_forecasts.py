"""What options and the header promise."""

from pathlib import Path

import pytest

from rules.core.decision import Decision
from rules.core.events import by_source
from rules.khora.words.choices import action_yield, choice
from saves import load
from tests.rules.khora.polis import polis, table
from tests.support import view_of

SAVES = Path(__file__).parents[1] / "saves"


def test_a_tile_promises_what_the_cards_in_play_add():
    game = load(SAVES / "khora-diolkos.json")
    note = game.rules.wording.offer(game.sight(0), "assign:trade").note
    assert "+5 drachmas, +1 Troop, +1 VP" in note


def test_a_tile_promises_what_comes_after_its_draw_and_stops_at_the_limit():
    view = view_of(table(polis(citizens=14, played=["amnesty-for-socrates"])), 0)
    assert action_yield(view, 0, "legislation") == "+1 Citizen, +1 Philosophy, a new card"


@pytest.mark.parametrize(
    ("citizens", "philosophy", "price"),
    [(5, 0, "-5 Citizens, "), (2, 1, "-5 Citizens (needs Philosophy)"), (1, 1, "-5 Citizens (too few!)")],
)
def test_a_tile_above_its_die_says_whether_philosophy_can_make_up_the_citizens(citizens, philosophy, price):
    play = table(polis(citizens=citizens, philosophy=philosophy, roll=[1, 1]), phase="assign")
    decision = Decision(0, "assign", ["assign:development"], (0,))
    assert choice(view_of(play, 0), decision, "assign:development").note.startswith(price)


def test_the_projected_score_counts_glory_and_end_game_cards():
    view = view_of(table(polis(majors="RG", glory=3, drachmas=9, played=["bank"])), None)
    assert by_source(view.ending.events, 0) == {"Bank": 4, "Glory × majors": 6}
    assert view.ending.after.state.players[0].vp == 10
