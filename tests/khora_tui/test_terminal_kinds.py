"""Colours, glyphs and keyboard layouts, for each kind of terminal."""

import ast
import os
import unicodedata
from pathlib import Path

import pytest
from textual.events import Key

from screens.glyphs import to_ascii
from screens.shell import Shell
from screens.widgets.text import _GLUE
from tests.screens.driver import at_table, piloted, settle
from tests.table import Table


@pytest.mark.parametrize(
    ("variables", "depth"),
    [
        *(({"TERM": term}, "full") for term in ("alacritty", "foot", "xterm-kitty", "xterm-ghostty", "xterm-direct")),
        ({"TERM": "xterm-256color", "LC_TERMINAL": "iTerm2"}, "full"),
        ({"TERM": "xterm-256color", "WT_SESSION": "1"}, "full"),
        ({"TERM": "screen-256color", "VTE_VERSION": "7600"}, "256"),
        ({"TERM": "xterm-256color"}, "256"),
        ({"TERM": "linux"}, "16"),
        ({"TERM": "alacritty", "NO_COLOR": ""}, "full"),
        ({"TERM": "alacritty", "NO_COLOR": "1"}, "none"),
    ],
)
def test_the_depth_of_colour_follows_the_terminal_until_it_is_chosen(monkeypatch, variables, depth):
    for name in os.environ.keys() - {"KHORA_TUI_HOME"}:
        monkeypatch.delenv(name)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("saves.stored.NOTICES.tell", print)  # An app that never runs does not put it back.
    app = Shell()
    assert app.look.depth == depth
    app.preferences.colours = "256"
    app.apply_preferences()
    assert app.look.depth == "256"


def test_every_character_of_ambiguous_width_that_is_shipped_has_an_ascii_stand_in():
    root, written = Path(__file__).parents[2], []
    for path in (*root.glob("screens/**/*.*"), *root.glob("rules/**/*.*")):
        if path.suffix in (".toml", ".md", ".txt", ".tcss"):
            written.append(path.read_text("utf-8"))
        elif path.suffix == ".py" and not (source := path.read_text("utf-8")).isascii():
            nodes = list(ast.walk(ast.parse(source)))
            docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
            written += (str(n.value) for n in nodes if isinstance(n, ast.Constant) and n not in docstrings)
    text = " ".join(written).replace(_GLUE, " ")  # It becomes a space before it is drawn.
    assert "★" in text
    assert {char for char in to_ascii(text) if unicodedata.east_asian_width(char) == "A"} == set()


@piloted
async def test_a_key_of_another_layout_gets_advice_that_fits_or_is_its_digit():
    async with at_table(game := Table("khora", 2).deal(humans=1)) as pilot:

        async def hit(character):
            pilot.app.post_message(Key(character, character))
            await pilot.pause()
            await settle(pilot)

        for character, advice in {"é": "need Shift", "й": "Latin layout", "&": "need Shift"}.items():
            await hit(character)
            assert [advice in note.message for note in pilot.app._notifications] == [True] and not game.history
        first = game.decision.options[0]
        await hit("١")
        assert game.history[0] == first
