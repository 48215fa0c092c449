"""What is joined by name either fails loudly or is checked here."""

import re
from typing import get_args

import pytest

from rules.hara.box import ids, named
from rules.hara.box.terms import Feat, PassiveName, Trigger
from rules.hara.box.vocabulary import Effect
from rules.hara.play import effects, gains
from rules.hara.play.passives import PASSIVES, Passive
from rules.hara.play.scenario import Contest, Scenario
from rules.hara.ruleset import RULES
from rules.hara.words import cards, choices, prompts
from tests.rules.hara.field import BOX, field
from tests.support import run

SOURCE = "\n".join(path.read_text("utf-8") for path in RULES.folder.rglob("*.py"))


@pytest.mark.parametrize("base", [Scenario, Contest, Passive])
def test_a_misspelt_hook_fails_on_loading(base):
    with pytest.raises(TypeError, match="player_defeeted is not a hook"):
        type("Typo", (base,), {"player_defeeted": lambda *_: None})


@pytest.mark.parametrize("base", [Scenario, Passive])
def test_every_hook_is_used(base):
    hooks = [name for name in vars(base) if not name.startswith("_")]
    assert hooks
    assert [name for name in hooks if not re.search(rf"(?<!super\(\))\.{name}\b", SOURCE)] == []


def test_every_trigger_is_fired_and_every_feat_is_counted():
    assert set(re.findall(r'fire\(play, \w+, "(.*?)"', SOURCE)) == set(get_args(Trigger))
    assert set(re.findall(r'record_feat\(play, \w+, "(.*?)"', SOURCE)) == set(get_args(Feat))


def test_every_table_is_complete():
    assert set(PASSIVES) == set(cards.PASSIVE_TEXTS) == set(get_args(PassiveName))
    assert set(prompts.QUESTIONS) == set(get_args(ids.Question))
    assert set(choices.VERBS) == set(get_args(ids.Verb))
    assert set(effects.RESOLVERS) == set(get_args(Effect))


def test_the_shipped_box_has_all_that_is_called_by_name():
    RULES.check_box(BOX)
    assert {named.CHOMP, named.RAMPAGE} <= set(BOX.corrupted[named.WITCH_KING].abilities)
    assert named.HUNT_THE_WORTHY in BOX.corrupted[named.ERES].abilities


def test_gaining_an_unknown_stock_is_an_error():
    play = field("leaf")
    with pytest.raises(KeyError):
        run(gains.gain(play, play.state.players[0], "helth", 1, "Test"))
