"""Each scenario's own figures."""

import tomllib

import pytest

from rules import GameError, new_game
from rules.core.components import checked_box, shipped_files
from rules.core.setup import Setup
from rules.hara.box.vocabulary import Gain, If
from rules.hara.play.pieces import find
from rules.hara.play.scenarios import SCENARIOS
from rules.hara.ruleset import RULES
from rules.hara.words import changes, difficulty
from tests.rules.hara.field import BOX, BOXES, field
from tests.table import NAMES

LISTED = tomllib.loads(next(path for path in shipped_files(RULES) if path.stem == "scenarios").read_text("utf-8"))
TABLES = [(name, seats) for name, scenario in SCENARIOS.items() for seats in scenario.seats]


def box_with(*listed, seats=2, **files):
    custom = {"scenarios.toml": {"14": {"changes": list(listed)}}, **{f"{k}.toml": v for k, v in files.items()}}
    return Setup(RULES, NAMES[:seats], {"scenario": "14"}, custom).box


def strikes(card):
    return [deed.damage for each in card.abilities.values() for deed in each.deeds if type(deed).__name__ == "Strike"]


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_a_table_plays_with_the_figures_listed_for_it_and_leaves_the_published_alone(name, seats):
    box = Setup(RULES, NAMES[:seats], {"scenario": name}).box
    listed = LISTED.get(name, {}).get("changes", [])
    for change in listed:
        amount, figure = change["by"][:seats][-1], change["figure"].replace("-", "_")
        if figure == "rest_spirit":
            assert box.figures.rest == {"health": 3, "spirit": 3 + amount}
            continue
        if change["of"] == "figures":
            assert getattr(box.figures, figure) == getattr(BOX.figures, figure) + amount
            continue
        base = getattr(BOX, change["of"])
        for each in [change["only"]] if "only" in change else [key for key, card in base.items() if card.stand_in]:
            card = getattr(box, change["of"])[each]
            if figure == "dusk_might":
                gain = If(test="dusk", then=(Gain(what="might", amount=amount),))
                assert card.on["turn-start"] == (*base[each].on["turn-start"], gain)
            elif figure == "strikes":
                assert strikes(card) == [max(1, damage + amount) for damage in strikes(base[each])]
            else:
                assert getattr(card, figure) == max(figure != "attack", getattr(base[each], figure) + amount)
    assert (box == BOX) == (not any(change["by"][:seats][-1] for change in listed))
    assert (box.corrupted["ame"], box.pieces["forgeling"]) == (BOX.corrupted["ame"], BOX.pieces["forgeling"])
    assert (box.figures.health, box.figures.activations) == (10, 3)


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_edition_1_has_one_set_of_figures(name, seats):
    assert Setup(RULES, NAMES[:seats], {"scenario": name, "edition": "1"}).box == BOXES["1"]


@pytest.mark.parametrize(("seats", "health"), [(1, 25), (2, 20), (3, 18), (6, 18)])
def test_the_last_figure_holds_for_every_larger_table(seats, health):
    box = box_with({"of": "corrupted", "figure": "health", "by": [5, 0, -2], "only": "eres"}, seats=seats)
    assert (box.corrupted["eres"].health, box.corrupted["enoki"].health) == (health, 18)


def test_no_figure_falls_below_its_least():
    box = box_with({"of": "monsters", "figure": "health", "by": [-30]})
    assert {card.health for card in box.monsters.values()} == {1}


def test_a_card_that_its_owner_typed_in_is_never_changed():
    typed = tomllib.loads(next(p for p in shipped_files(RULES) if p.stem == "corrupted").read_text("utf-8"))
    del typed["eres"]["stand-in"]
    box = box_with({"of": "corrupted", "figure": "health", "by": [5]}, corrupted=typed)
    assert (box.corrupted["eres"].health, box.corrupted["enoki"].health) == (20, 23)


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("17", {"of": "monsters", "figure": "health", "by": [1]}, "no such scenario"),
        ("1", {"of": "monsters", "figure": "speed", "by": [1]}, "one of health, attack"),
        ("1", {"of": "corrupted", "figure": "health", "by": [1], "only": "erez"}, "eres"),
        ("1", {"of": "figures", "figure": "spirit", "by": [7]}, "most-spirit"),
        ("1", {"of": "monsters", "figure": "health", "by": []}, "by"),
    ],
)
def test_a_mistake_is_named(name, change, message):
    with pytest.raises(GameError, match=message):
        checked_box(RULES, {"scenarios.toml": {name: {"changes": [change]}}})


def test_the_figures_are_told_for_this_table_and_for_every_other():
    box = box_with(
        {"of": "corrupted", "figure": "health", "by": [5, 5, 0], "only": "eres"},
        {"of": "monsters", "figure": "health", "by": [1]},
        {"of": "monsters", "figure": "attack", "by": [-1]},
    )
    monsters = "each Monster has +1 Health and -1 attack."
    assert changes.at_table(box, "14", ["leaf", "thel"]).endswith(f": Eres has +5 Health; {monsters}")
    assert list(changes.by_table(box, "14")) == [
        f"Our figures for 1 or 2 players: Eres has +5 Health; {monsters}",
        f"Our figures for 3, 4, 5 or 6 players: {monsters}",
    ]
    assert changes.at_table(box, "13", ["leaf", "thel"]) == ""


def test_a_foe_arrives_with_the_scenarios_own_health():
    play = field("leaf", scenario=15, foes=["ophion"])
    assert find(play.state, "ophion").health == play.box.corrupted["ophion"].health > BOX.corrupted["ophion"].health


@pytest.mark.parametrize(("edition", "health", "harder"), [("1", 18, 0), ("2", 24, 0), ("3", 32, 1)])
def test_each_edition_keeps_its_gubrious_in_scenario_10(edition, health, harder):
    card = Setup(RULES, NAMES[:2], {"scenario": "10", "edition": edition}).box.corrupted["gubrious"]
    assert card.health == health
    assert strikes(card) == [damage + harder for damage in strikes(BOXES[edition].corrupted["gubrious"])]


@pytest.mark.parametrize(("scenario", "edition", "might"), [("arena", "2", 1), ("arena", "1", 0), ("14", "2", 0)])
def test_soff_has_might_at_dusk_in_the_arena_alone(scenario, edition, might):
    game = new_game("hara", ["Ada"], 1, {"scenario": scenario, "edition": edition})
    game.choose("champion:soff")
    for round_, expected in ((1, 0), (2, might)):
        while game.decision.kind != "act" or game.state.round < round_:
            game.choose(game.decision.options[-1])
        assert game.state.players[0].might == expected


@pytest.mark.parametrize("name", list(SCENARIOS)[1:])
def test_the_difficulty_that_players_are_told_comes_from_30_games_and_is_fair(name):
    trial = difficulty.trials()[name]
    least, most = (30, 70) if SCENARIOS[name].side_names else (15, 50) if int(name) >= 13 else (40, 80)
    assert trial.level == "hard" and trial.games >= 30
    assert all(least <= 100 * wins / trial.games <= most for wins in trial.wins)


@pytest.mark.parametrize("seed", range(1, 21))
def test_h1_six_bullets_do_not_win_scenario_15_on_the_first_turn(seed):
    game = new_game("hara", ["Ada"], seed, {"scenario": "15"})
    wanted, fired = ("champion:icarus", "foe:ophion", "hit:ophion", "power:bullet", "play:dash", "dreamstone:spirit"), 0
    while game.decision is not None and game.state.round <= 1 and fired < 6:
        options, state = game.decision.options, game.state
        if game.decision.kind == "move":
            row = state.geography[find(state, "ophion").space]
            game.choose(min(options, key=lambda option: row[option.partition(":")[2]]))
            continue
        first = ("play:dash",) if "play:dash" in options else wanted
        game.choose(option := next((each for each in first if each in options), options[0]))
        fired += option == "power:bullet"
    while game.decision.kind == "aim":
        game.choose(game.decision.options[0])
    ophion = find(game.state, "ophion")
    assert (fired, game.state.round, game.result) == (6, 1, None)
    # The best that his other two Activations could add is 4.
    assert 4 < ophion.health < game.setup.box.corrupted["ophion"].health
