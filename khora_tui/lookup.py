"""The commands that read a game's box: rules and components."""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from rich.console import Console
from rich.text import Text

from rules.core import manual
from rules.core.audit import audit
from rules.core.components import EDITION_FILE, load_box, read_folder, shipped_files
from rules.core.english import counted
from rules.core.errors import GameError, quoted
from rules.core.wording import Article
from rules.registry import ruleset
from saves.disk import SaveError, expand, shown, write_atomically
from screens.articles import article_text


def print_articles(articles: Iterable[Article]) -> None:
    console = Console(highlight=False)
    for article in articles:
        group = "" if article.group == manual.MANUAL else f" [{article.group}]"
        console.print(Text.assemble((article.name, "bold underline"), group), article_text(article), "", sep="\n")


def print_rules(game: str, words: str, components: Path | None) -> None:
    rules = ruleset(game)
    edition, files = read_folder(rules, components) if components else (None, {})
    box = load_box(rules, files, edition)
    found = (
        manual.search([*manual.chapters(rules), *rules.wording.index(box)], words) if words else manual.chapters(rules)
    )
    if not found:
        raise GameError(f"Nothing in {rules.title}'s manual or index matches {quoted(words)}.")
    print_articles(found)


def write_components(game: str, folder: Path, *, force: bool) -> None:
    rules, folder = ruleset(game), expand(folder)
    files = shipped_files(rules)
    if not force and (taken := [file.name for file in files if os.path.exists(folder / file.name)]):
        raise SaveError(f"{shown(folder)} already has {', '.join(taken)}. Add --force to replace them.")
    for file in files:
        write_atomically(folder / file.name, file.read_bytes())
    if len(rules.editions) > 1:
        note = f"# The edition that these files were written from. Keep this file.\nedition = {len(rules.editions)}\n"
        write_atomically(folder / EDITION_FILE, note.encode())
    print(f"Wrote {', '.join(file.name for file in files)} to {shown(folder)}.")
    print(
        f"Edit them, then add --components DIR to `khora-tui play {rules.id}`. A file that you delete stays as shipped."
    )


def check_components(game: str, folder: Path) -> bool:
    """Prints all that is wrong with a folder, and says whether it can be played."""
    rules = ruleset(game)
    mistakes, complete, box, edition = audit(rules, folder)
    if mistakes:
        more = "" if complete else " Mend them and check again: some checks had to wait."
        print(*mistakes, f"{counted(len(mistakes), 'mistake')} in {shown(folder)}.{more}", sep="\n", file=sys.stderr)
        return False
    warnings = (f"Warning: {warning}" for warning in rules.warnings(box))
    played_as = [f"These files are played as edition {edition}."] if len(rules.editions) > 1 else []
    print(*rules.wording.box_picture(box), *warnings, *played_as, f"No mistakes in {shown(folder)}.", sep="\n")
    return True
