"""A game as lines of plain text."""

from collections.abc import Iterator

from rules.core.result import verdict
from rules.registry import AnyGame


def position(game: AnyGame, viewer: int | None) -> Iterator[str]:
    sight, wording = game.sight(viewer), game.rules.wording
    scores = [*zip(sight.names, game.rules.scores(sight), strict=True), *wording.automatic_rivals(sight)]
    yield f"{game.rules.title}, {wording.status(sight).replace(' · ', ', ')}"
    yield "Scores: " + ", ".join(f"{name} {score}" for name, score in scores)
    yield from wording.board(sight)


def prompt(game: AnyGame, viewer: int | None) -> str:
    sight = game.sight(viewer)
    if sight.decision is None:
        return ""
    return f"{sight.names[sight.decision.seat]}, {game.rules.wording.prompt(sight, sight.decision)}"


def labels(game: AnyGame, viewer: int | None) -> dict[str, str]:
    """Each option's label, by id."""
    sight = game.sight(viewer)
    if (decision := sight.decision) is None:
        return {}
    return {option: str(game.rules.wording.choice(sight, decision, option)) for option in decision.options}


def results(game: AnyGame) -> Iterator[str]:
    if (result := game.result) is None:
        return
    yield f"{verdict(result, game.setup.names)} {result.reason}".strip()
    for seat, name in enumerate(game.setup.names):
        sources = result.sources[seat] if result.sources else {}
        parts = ", ".join(f"{source} {points}" for source, points in sources.items() if points)
        yield f"{name}: {result.scores[seat]}" + (f" ({parts})" if parts else "")
