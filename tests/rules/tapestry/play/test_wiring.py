"""Whatever joins the components to the rules is declared, used, and fails loudly when misspelt."""

import ast
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import get_args

import pytest
from msgspec.structs import replace

from rules.tapestry import play
from rules.tapestry.box import ids
from rules.tapestry.box.terms import BUILDINGS, TRACKS, TRIGGERS, Perk, Question
from rules.tapestry.box.types import AutomaAbility, Power
from rules.tapestry.play import cards, civilizations, registry, scenarios, tracks
from rules.tapestry.play.automa.automa_civilizations import ABILITIES
from rules.tapestry.play.hooks import Hooks
from rules.tapestry.play.script import Script
from rules.tapestry.state import Held, Tech
from rules.tapestry.words import choices, prompts
from tests.rules.tapestry.world import World

HOOKS = {name for name in vars(Hooks) if not name.startswith("_")}
RULES = [
    ast.parse(path.read_text("utf-8"))
    for pattern in ("*.py", "automa/*.py")
    for path in Path(play.__file__).parent.glob(pattern)
]


def called(tree):
    calls = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    return {call.attr for call in calls if isinstance(call, ast.Attribute)}


def gathered(tree):
    attributes = (node for node in ast.walk(tree) if isinstance(node, ast.Attribute))
    return {node.attr for node in attributes if getattr(node.value, "id", "") == "Hooks"}


def test_every_hook_is_fired_by_the_rules_and_overridden_by_a_script():
    assert HOOKS.issubset(set().union(*map(called, RULES)))
    assert {name for script in registry.SCRIPTS.values() for name in vars(script)} >= HOOKS


def test_scripts_are_gathered_by_a_declared_hook_that_is_then_called():
    for tree in RULES:
        assert gathered(tree) <= HOOKS
        assert gathered(tree) - called(tree) <= {"host", "gained_card"}  # The benefits only ask who has these.


def test_a_misspelt_hook_fails_on_loading():
    with pytest.raises(TypeError, match="incomme is not a hook"):

        class Misspelt(Script):
            def incomme(self):
                yield from ()


def test_a_verb_without_exactly_one_rule_fails_on_loading():
    rest = {verb: rule for verb, rule in registry.VERBS.items() if verb != "repeat"}
    for tables in ([rest], [registry.VERBS, tracks.VERBS], [registry.VERBS, {"repeet": tracks.VERBS["repeat"]}]):
        with pytest.raises(TypeError, match="repe"):
            registry.merged(*tables)


def test_every_script_is_listed_and_named_by_a_component():
    packages = (cards, civilizations, scenarios)
    modules = [
        import_module(f"{each.__name__}.{found.name}") for each in packages for found in iter_modules(each.__path__)
    ]
    written = {
        item
        for module in modules
        for item in vars(module).values()
        if isinstance(item, type) and Script in item.__mro__[1:]
    }
    assert written == set(registry.SCRIPTS.values())
    boxes = [World(civilizations=edition, fantasies="yes").box for edition in ("2021", "2023", "revised")]
    assert {power.script for box in boxes for power in box.powers.values()} - {""} == set(registry.SCRIPTS)


def test_a_rule_works_whichever_file_is_imported_first():
    program = "from rules.tapestry.play import benefits; import rules.tapestry.ruleset; print(len(benefits.RULES))"
    printed = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert int(printed) == len(registry.VERBS)


@pytest.mark.parametrize(
    ("table", "words"), [(prompts.QUESTIONS, Question), (choices.WORDINGS, ids.OptionKind), (ABILITIES, AutomaAbility)]
)
def test_each_table_covers_its_words(table, words):
    assert set(table) == set(get_args(words))


def test_every_perk_is_asked_about():
    said = {node.value for tree in RULES for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    assert said >= set(get_args(Perk))


CAUSES = {
    "collect": lambda world: world.income(),
    "cover-impassable": lambda world: world.power("riverfolk").gain("farm", f"plot:{first_impassable(world)}"),
    "enter-tier": lambda world: world.enter("S1"),
    "gain-landmark": lambda world: world.gain("landmark monolith"),
    "gain-tapestry": lambda world: world.gain("tapestry"),
    "gain-track-landmark": lambda world: world.enter("S4"),
    "invent": lambda world: world.gain("invent"),
    "miss-landmark": lambda world: world.no_landmarks().enter("S4"),
    "place-building": lambda world: world.gain("farm"),
    "recycle": lambda world: (
        world.power("recyclers").have(tech=[Tech("calendar", 2)]).gain("upgrade", "recycle:calendar")
    ),
    "upgrade": lambda world: world.have(tech=[Tech("calendar")]).gain("upgrade"),
    **{f"gain-{name}": lambda world, name=name: world.gain(name) for name in BUILDINGS},
    **{
        f"{event}-{track}": lambda world, track=track, seat=seat: world.gain(f"advance-bare {track}", seat=seat)
        for event, seat in (("advance", 0), ("enter-tier", 0), ("rival-advance", 1), ("neighbour-advance", 1))
        for track in TRACKS
    },
}


def first_impassable(world):
    row, column = divmod("".join(world.box.capitals["mountain"].plots).index("#"), 9)
    return f"{row + 1},{column + 1}"


@pytest.mark.parametrize("trigger", TRIGGERS)
def test_every_trigger_is_fired(trigger):
    world = World(expansions="all")
    world.play.box = replace(world.box, space_tiles={"probe": Power("Probe", lasts="game", on={trigger: "500 vp"})})
    world.ada.powers.append(Held("space:probe"))
    CAUSES[trigger](world)
    assert 500 <= world.ada.vp < 600
