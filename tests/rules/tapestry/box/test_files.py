"""Mistakes in component files and in saves."""

import json

import pytest

from rules import GameError, new_game
from rules.core.errors import EndlessEffect
from rules.core.setup import Setup
from rules.registry import ruleset
from saves.format import from_json, to_json
from tests.rules.tapestry.world import World, amounts
from tests.support import example_folder, part_played, play_randomly
from tests.table import NAMES, Table


def with_change(tmp_path, name, old, new):
    text = (ruleset("tapestry").folder / "box" / "components" / name).read_text("utf-8")
    assert old in text
    (tmp_path / name).write_text(text.replace(old, new, 1), "utf-8")
    return new_game("tapestry", NAMES[:2], 1, components=tmp_path)


def test_the_worked_example(tmp_path):
    world = World().hold("-1,-1", 1).have(1, hand=["retreat"])
    world.play.box = new_game("tapestry", NAMES[:2], 1, components=example_folder("tapestry", tmp_path)).setup.box
    world.conquer("-1,-1", "react:retreat gain:culture")
    assert world.changes[1] == amounts("card=-1 territory=-1 culture")


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        (
            "tech-cards.toml",
            '"worker"',
            '"wroker"',
            "air-conditioning > circle: 'wroker' is not known. Did you mean 'worker'",
        ),
        ("tech-cards.toml", "per farm", "per fram", "ammonia > square: .* Did you mean 'farm'"),
        ("tech-cards.toml", "landmark barn", "landmark bran", "barn > square: .* Did you mean 'barn'"),
        ("tech-cards.toml", "{ military = 7 }", "{ millitary = 7 }", "ammonia > needs: .* Did you mean 'military'"),
        ("tech-cards.toml", '"2 tile"', '"999 tile"', "compass > circle: the number .* out of range"),
        ("tracks.toml", '"pay any: tapestry"', '"tapestry"', "exploration > spaces > item 2 > bonus: a bonus reads"),
        ("tracks.toml", '"2 food"', '"2 foot"', "exploration > costs: .* Did you mean 'food'"),
        ("tracks.toml", "explore or farm", "explore, , farm", "item 3 > benefit: .* has an empty part"),
        ("civilizations.toml", 'script = "nomads"', 'script = "nomad"', "nomads > script: .* Did you mean 'nomads'"),
        ("civilizations.toml", 'bust = "any", ', "", "alchemists > gives: the entry 'bust' is missing"),
        ("tapestry-cards.toml", 'lasts = "era"\n', "", "academia: `on`, `perks` and `bans` need `lasts`"),
        ("capitals.toml", '"##...###."', '"##...###"', "mountain > plots: every row"),
        ("landmarks.toml", '["XX", "XX"]', '["..", ".."]', "lighthouse > shape: it needs"),
        ("maps.toml", '"-3,1", ', '"0,0", ', "small: a hex is listed twice"),
        ("territory-tiles.toml", '"WD DW WW WW WW WW"', '"WD DW"', "t01 > sides"),
        ("figures.toml", 'district = "any"', 'district = "any" \nlimit = 1', "there is no field 'limit'"),
        ("tapestry-cards.toml", 'gain-tapestry = "3 vp"', 'gain-tapestry = "tapestry, overplay"', None),
        ("territory-tiles.toml", 'benefit = "coin"', 'benefit = "tile-benefit"', None),
        ("figures.toml", 'district = "any"', 'district = "vp per district"', None),
    ],
)
def test_a_change_plays_or_is_reported_with_file_entry_and_field(tmp_path, name, old, new, message):
    if message is None:
        assert play_randomly(with_change(tmp_path, name, old, new)).result
        return
    with pytest.raises(GameError, match=f"{name}.*{message}"):
        with_change(tmp_path, name, old, new)


def test_an_endless_effect_is_stopped():
    world = World()
    world.play.box = Setup(
        ruleset("tapestry"),
        NAMES[:2],
        {},
        {"masterpieces.toml": {"echo": {"name": "Echo", "benefit": "1 vp, broadcast"}}},
    ).box
    with pytest.raises((EndlessEffect, RecursionError)):
        world.have(masterpieces=["echo"]).gain("broadcast")


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda state: state["tech"]["pile"].append("warp-drive"), "there is no tech 'warp-drive'"),
        (lambda state: state["tiles"]["pile"].append(state["tiles"]["pile"][0]), "in two places"),
        (lambda state: state["items"].update({"9,9": []}), "unexplored hex"),
        (lambda state: state["players"][0]["stock"].update(coin=9), "Ada: a resource is over the limit"),
        (lambda state: state["players"][0].update(city="..."), "not the size of its mat"),
        (lambda state: state["players"][0].update(outposts=10), "an outpost is missing"),
        (lambda state: state["players"][0]["powers"][0]["marks"].append("?!"), "cannot have the mark"),
        (lambda state: state["players"][0]["tokens"].update(science=[]), "a token is missing"),
        (lambda state: state.update(active=4), "belongs to no one"),
        (lambda state: state.update(automa=None), "the Automa does not match"),
    ],
)
def test_an_impossible_save_is_refused_with_the_cause(damage, message):
    saved = json.loads(to_json(part_played(Table("tapestry", 1), 0.5)))
    damage(saved["state"])
    with pytest.raises(GameError, match=message):
        from_json(json.dumps(saved))
