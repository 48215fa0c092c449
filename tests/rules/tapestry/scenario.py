"""Helpers for the scenarios' tests."""

from rules.tapestry.play import scoring
from rules.tapestry.play.automa import automa_moves
from tests.rules.tapestry.fantasy import dealt, play_to


def things(box):
    kinds = {"goal": box.landmark_cards, "tech": box.tech_cards, "automa": box.automa.civilizations}
    return {*box.powers, *(f"{kind}:{name}" for kind, names in kinds.items() for name in names)}


def by_card(world, seat=1):
    return world.run(automa_moves.advance_by_card(world.play, seat), seat=seat)


def winners(world, own, automas):
    world.ada.vp, world.automa.vp = own, automas
    return list(scoring.result(world.play).winners)


def first_turn(scenario, *wanted, **settings):
    return play_to(dealt(scenario=scenario, **settings), "turn", *wanted)
