"""Where the rules look up a verb or a script.

Verbs and scripts call the rules that call them, so the rules cannot import them. `registry` fills these tables once,
as the ruleset is imported, and nothing else writes to them.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rules.tapestry.box.terms import Verb
    from rules.tapestry.play.benefits import Rule
    from rules.tapestry.play.hooks import Hook
    from rules.tapestry.play.script import Script

RULES: dict[Verb, Rule] = {}
SCRIPT_TYPES: dict[str, type[Script]] = {}
"""By a component's `script`. The empty name is that of a power with no rule of its own."""
LISTENERS: dict[Hook, Mapping[str, type[Script]]] = {}
"""For each hook, the scripts that override it, by name."""
