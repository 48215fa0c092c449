"""A game as lines of plain text."""

from collections.abc import Iterator

from rules.core.result import verdict
from rules.registry import AnyGame


def position(game: AnyGame, viewer: int | None) -> Iterator[str]:
    view, wording = game.sight(viewer), game.rules.wording
    scores = [*zip(view.names, game.rules.scores(view), strict=True), *wording.automatic_rivals(view)]
    yield f"{game.rules.title}, {wording.status(view).replace(' · ', ', ')}"
    yield "Scores: " + ", ".join(f"{name} {score}" for name, score in scores)
    yield from wording.board(view)


def prompt(game: AnyGame, viewer: int | None) -> str:
    view = game.sight(viewer)
    if view.decision is None:
        return ""
    return f"{view.names[view.decision.seat]}, {game.rules.wording.prompt(view, view.decision)}"


def labels(game: AnyGame, viewer: int | None) -> dict[str, str]:
    """Each option's label, by id."""
    view = game.sight(viewer)
    if (decision := view.decision) is None:
        return {}
    return {option: str(game.rules.wording.choice(view, decision, option)) for option in decision.options}


def results(game: AnyGame) -> Iterator[str]:
    if (result := game.result) is None:
        return
    yield f"{verdict(result, game.setup.names)} {result.reason}".strip()
    for seat, name in enumerate(game.setup.names):
        sources = result.sources[seat] if result.sources else {}
        parts = ", ".join(f"{source} {points}" for source, points in sources.items() if points)
        yield f"{name}: {result.scores[seat]}" + (f" ({parts})" if parts else "")
