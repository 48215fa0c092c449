"""Mistakes in component files and in saves."""

import json

import pytest
from msgspec import to_builtins

from rules import GameError, new_game
from rules.core.errors import EndlessEffect
from rules.core.setup import Setup
from rules.registry import ruleset
from rules.tapestry.play import goals
from rules.tapestry.state import Deck, Held, Kaiju, Tech
from saves.format import from_json, to_json
from tests.rules.tapestry.fantasy import dealt, play_to
from tests.rules.tapestry.world import World, amounts
from tests.support import example_folder, part_played, play_randomly
from tests.table import NAMES, Table

CARDS, MATS, TECH, CITIES = (
    f"fantasies-{things}.toml" for things in ("tapestry-cards", "civilizations", "tech-cards", "capitals")
)


def with_change(tmp_path, name, old, new, seats=2, **settings):
    text = (ruleset("tapestry").folder / "box" / "components" / name).read_text("utf-8")
    assert old in text
    (tmp_path / name).write_text(text.replace(old, new, 1), "utf-8")
    return new_game("tapestry", NAMES[:seats], 1, settings, components=tmp_path)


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
        (CARDS, 'left = "market"', 'left = "markt"', "hive-mind > left: .* Did you mean 'market'"),
        (CARDS, '"zombie-army"', '"zombie"', "zombie-army > script: .* Did you mean 'zombie-army'"),
        (CARDS, 'building = "farm"', 'building = "food"', "microbial-magic > gives > building: 'food' is not known"),
        (CARDS, "gain-landmark", "gain-landmrk", "living-cities > on: .* Did you mean 'gain-landmark'"),
        (MATS, ', card = "2 any"', "", "elder-ones > gives: the entry 'card' is missing"),
        (MATS, "worker + vp per landmark", "worker + vp per landmrk", "faefolk > rows > ring > item 6: .* 'landmark'"),
        (MATS, '["second-sight"]', '["second-site"]', "psionics > perks"),
        (TECH, "{ charm = 1 }", "{ chram = 1 }", "golem-minions > needs: .* Did you mean 'charm'"),
        (TECH, '"2 explore"', '"2 explor"', "super-speed > square: .* Did you mean 'explore'"),
        (CITIES, '".##..#"', '".##.."', "city-in-a-bottle > plots: every row"),
        (CITIES, 'H = "building"', 'J = "building"', "veil > rewards: 'J' is not known"),
        (CITIES, '"#...O...."', '"#........"', "netherworld > plots: imps need a centre"),
        (CITIES, '"6 vp"', '"6 pv"', "city-in-a-bottle > set-aside"),
        ("fantasies.toml", '"high-council"', '"high-counsel"', "removed-cards: .* Did you mean 'high-council'"),
        ("fantasies.toml", '"weefolk"', '"wefolk"', "removed-civilizations: .* Did you mean 'weefolk'"),
        ("fantasies.toml", '"t01"', '"T 01"', "clouds > tiles > item 1"),
        ("fantasies.toml", 'script = "erratics"', 'script = "erratic"', "erratics > script"),
        ("scenarios.toml", '"card:socialism"', '"crad:socialism"', "atlantis-1 > removed: .* Did you mean 'card'"),
        ("scenarios.toml", '"tech:dynamite"', '"dynamite"', "atlantis-3 > may-replace: 'dynamite' is not known"),
        ("scenarios.toml", '{ explore = "conquer"', '{ explor = "conquer"', "atlantis-2 > swaps: .* mean 'explore'"),
        ("scenarios.toml", '"2 own"', '"2 onw"', "atlantis-4 > backwards > costs"),
        ("scenarios.toml", 'idle = "5 vp"', 'lazy = "5 vp"', "atlantis-3 > gives: the entry 'idle' is missing"),
        ("scenarios.toml", "[kaiju-2]", "[kaiju-3]", "the entry 'kaiju-2' is missing"),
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


@pytest.mark.parametrize(
    ("name", "old", "new", "rule", "changes"),
    [
        (CARDS, "3 vp per charm", "4 vp per charm", lambda world: world.card("wizards-guild"), "vp=8"),
        (MATS, '"tile", "tapestry"', '"food", "tapestry"', lambda w: w.power("psionics").moment("income"), "food"),
        (TECH, '"armory"', '"farm"', lambda w: w.have(tech=[Tech("pyrokinesis")]).gain("upgrade"), "rows farm"),
        (CITIES, '"6 vp"', '"7 vp"', lambda w: w.capital("city-in-a-bottle").gain("landmark barn"), "landmark vp=7"),
        ("fantasies.toml", '"-1,2", ', '"-2,2", ', lambda world: world.card("cloud-colonies"), "vp=3"),
    ],
)
def test_an_owners_correction_of_fantasies_takes_effect(tmp_path, name, old, new, rule, changes):
    world = World(fantasies="yes")
    world.play.box = world.box = with_change(tmp_path, name, old, new, fantasies="yes").setup.box
    assert rule(world) == amounts(changes)


def test_an_owners_correction_of_a_scenario_takes_effect(tmp_path):
    game = with_change(tmp_path, "scenarios.toml", "[40, 70,", "[40, 75,", 1, scenario="kaiju-2")
    assert goals.progress(game.play).need == 75


@pytest.mark.parametrize("name", ["leaders", "equalizers"])
def test_a_scenario_that_names_a_missing_civilization_is_refused(tmp_path, name):
    with pytest.raises(GameError, match=f"World War needs .* '{name}s'"):
        with_change(tmp_path, "scenarios.toml", f'= "{name}"', f'= "{name}s"', 1, scenario="atlantis-2")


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


def own(**fields):
    return lambda state: state["players"][0].update(fields)


def reserving(card, thing):
    return own(reserve=[{"card": card, "thing": thing}])


def turning_a_card(state):
    state["tech"]["shown"], state["tech"]["pile"] = [], []
    state["players"][0]["tech"] = [to_builtins(Tech("pyrokinesis", turned=True))]


@pytest.mark.parametrize(
    ("scenario", "damage", "message"),
    [
        ("none", reserving("ghost-town", "reminder"), "ghost-town"),
        ("none", reserving("ghost-towns", "dragon"), "a reserve holds something unknown"),
        ("none", reserving("lost-artifacts", "tech:warp-drive"), "there is no tech 'warp-drive'"),
        ("none", reserving("microbial-magic", "reminder"), "'microbial-magic' cannot reserve 'reminder'"),
        ("none", reserving("microbial-magic", "building:farm"), "the reserve has a building too many"),
        ("none", reserving("zombie-army", "outpost"), "an outpost is missing"),
        ("none", own(lost_outposts=1), "an outpost is missing"),
        ("none", own(covered={"farm": [0, 1]}), "buildings do not match its spaces"),
        ("none", own(submerged=["krakken"]), "krakken"),
        ("none", own(foretold=["trap"] * 4), "in two places"),
        ("none", own(foretold=["high-council", "soothsaying", "alliance", "espionage"]), "foretold for no era"),
        ("none", own(glimpsed={"tile": ["t01"]}), "a turn is half over"),
        ("none", own(playing_on=True), "the era is impossible"),
        ("none", lambda state: state["players"][2].update(playing_on=True), "only a player can play on"),
        ("none", turning_a_card, "turned over that cannot be"),
        (
            "none",
            lambda state: state["automa"].update(charmed=to_builtins(Deck(["krakken"]))),
            "there is no card 'krakken'",
        ),
        ("none", lambda state: state.update(focus="science"), "a game without one"),
        ("none", lambda state: state.update(kaiju=to_builtins(Kaiju())), "a game without one"),
        ("none", own(powers=[to_builtins(Held("scenario:kaiju-2"))]), "the scenario does not match"),
        ("atlantis-1", lambda state: state.update(focus="arts"), "the favourite track is not in play"),
        ("atlantis-1", lambda state: state["players"][0]["powers"].pop(), "the scenario does not match"),
        ("kaiju-1", lambda state: state["kaiju"].update(district=10), "outside the city"),
        ("kaiju-2", lambda state: state["kaiju"]["hexes"].append("9,9"), "off the map"),
        ("kaiju-2", lambda state: state["kaiju"]["deck"]["pile"].pop(), "cards are out of order"),
        ("kaiju-2", lambda state: state["kaiju"]["tolls"].append("magic"), "magic"),
    ],
)
def test_a_save_with_impossible_fantasies_or_scenario_pieces_is_refused(scenario, damage, message):
    saved = json.loads(to_json(play_to(dealt(fantasies="yes", scenario=scenario), "turn")))
    assert from_json(json.dumps(saved))
    damage(saved["state"])
    with pytest.raises(GameError, match=message):
        from_json(json.dumps(saved))
