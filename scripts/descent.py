"""Gradient descent for `rules.core.network`."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from rules.core.network import ONE, Stage, Weights

Floats: TypeAlias = NDArray[np.float64]
BATCH = 128
GAP_WEIGHT = 3.0
"""How much an error in a pair's gap counts, beside an error in either value."""


class Lesson(NamedTuple):
    stage: int
    inputs: list[tuple[str, int]]
    points: float
    """What the network should have given."""


Pair: TypeAlias = tuple[Lesson, Lesson]


class _Model(NamedTuple):
    """All but the first are indexed by stage."""

    first: Floats
    second: Floats
    bias: Floats
    points: Floats
    base: Floats


def _floats(row: bytes) -> Floats:
    return np.frombuffer(row, "<i2").astype(np.float64) / ONE


def _stored(row: Floats) -> bytes:
    return bytes(np.clip(np.round(row * ONE), -(2**15), 2**15 - 1).astype("<i2").tobytes())


def _gradient(model: _Model, inputs: Floats, stages: NDArray[np.int64], wanted: Floats) -> _Model:
    """Of the squared errors of some lessons, in which the two of each pair are neighbours."""
    lower = np.maximum(inputs @ model.first, 0)
    upper = np.maximum(np.einsum("ni,nij->nj", lower, model.second[stages]) + model.bias[stages], 0)
    errors = ((upper * model.points[stages]).sum(axis=1) + model.base[stages] - wanted).reshape(-1, 2)
    errors = (errors + GAP_WEIGHT * (errors - errors[:, ::-1])).reshape(-1, 1)
    at_upper = errors * model.points[stages] * (upper > 0)
    at_lower = np.einsum("nj,nij->ni", at_upper, model.second[stages]) * (lower > 0)
    in_stage = np.eye(len(model.base))[stages].T
    second = np.array([(lower.T * chosen) @ at_upper for chosen in in_stage])
    return _Model(
        inputs.T @ at_lower, second, in_stage @ at_upper, in_stage @ (errors * upper), in_stage @ errors.ravel()
    )


def descend(weights: Weights, pairs: Sequence[Pair], rate: float, passes: int) -> Weights:
    """By Adam. An input that the network lacks is added to it."""
    lessons = [lesson for pair in pairs for lesson in pair]
    seen = {name for lesson in lessons for name, amount in lesson.inputs if amount}
    blank = bytes(2 * len(weights.stages[0].rows))
    rows = weights.inputs | dict.fromkeys(sorted(seen - weights.inputs.keys()), blank)
    places = {name: at for at, name in enumerate(rows)}
    inputs = np.zeros((len(lessons), len(rows)), np.int16)
    for row, lesson in zip(inputs, lessons, strict=True):
        for name, amount in lesson.inputs:
            row[places.get(name, 0)] += amount
    model = _Model(
        np.array([_floats(row) for row in rows.values()]),
        np.array([[_floats(row) for row in stage.rows] for stage in weights.stages]),
        np.array([_floats(stage.bias) for stage in weights.stages]),
        np.array([stage.points for stage in weights.stages], float),
        np.array([stage.base for stage in weights.stages], float),
    )
    stages, wanted = np.array([each.stage for each in lessons]), np.array([each.points for each in lessons])
    # A large input takes small steps, so that each moves the sums about equally.
    rates = [rate / np.maximum(1, np.abs(inputs).max(axis=0))[:, None], rate, rate, rate, rate]
    drifts, spreads = ([np.zeros_like(part) for part in model] for _ in range(2))
    random = np.random.default_rng(0)
    for step in range(1, passes * len(pairs) // BATCH + 2):
        batch = (2 * random.integers(len(pairs), size=(BATCH, 1)) + (0, 1)).ravel()
        slopes = _gradient(model, inputs[batch].astype(float), stages[batch], wanted[batch])
        for part, slope, drift, spread, size in zip(model, slopes, drifts, spreads, rates, strict=True):
            drift += 0.1 * (slope - drift)
            spread += 0.001 * (slope**2 - spread)
            part -= size * drift / (np.sqrt(spread / (1 - 0.999**step)) + 1e-8)
    return Weights(
        {name: _stored(row) for name, row in zip(rows, model.first, strict=True)},
        [
            Stage([_stored(row) for row in second], _stored(bias), points.tolist(), float(base))
            for second, bias, points, base in zip(*model[1:], strict=True)
        ],
    )
