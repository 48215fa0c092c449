"""A small neural network, which `scripts/train.py` trains: two hidden layers, the second one for each stage of a game.

It runs on Python's own integers, each of which holds a whole layer, 32 bits to a unit. That is nearly as quick as
numpy at this size, gives the same result on every machine, and keeps numpy's memory and start-up time off the screen.
"""

from abc import abstractmethod
from collections.abc import Iterable
from functools import cached_property
from math import fsum
from pathlib import Path
from struct import Struct
from typing import TypeAlias

import msgspec

from rules.core.fitted import FittedEvaluator
from rules.core.position import B, Position, S

Inputs: TypeAlias = Iterable[tuple[str, int]]
"""Amounts by name. One that is left out is 0, and one that the network does not know is passed over."""
ONE = 2**13
"""The hidden layers' weights are stored in these units, as little-endian 16-bit integers."""
_COARSER = 3
"""Bits that are dropped between the layers, so that the second one's sums fit."""
_ZERO = 2**31
"""Is added to each unit's sum, so that a negative one does not borrow from its neighbour."""


class Stage(msgspec.Struct):
    rows: list[bytes]
    """The weights from each unit of the first layer to the second."""
    bias: bytes
    points: list[float]
    """What each unit of the second layer is worth."""
    base: float


class Weights(msgspec.Struct):
    inputs: dict[str, bytes]
    """The weights from each input to the first layer."""
    stages: list[Stage]


class _Layer:
    def __init__(self, row: bytes) -> None:
        units = len(row) // 2
        self._stored, self._sums = Struct(f"<{units}h"), Struct(f"<{units}I")
        self._zeros = int.from_bytes(self._sums.pack(*[_ZERO] * units), "little")

    def packed(self, row: bytes) -> int:
        lifted = self._sums.pack(*[weight + _ZERO for weight in self._stored.unpack(row)])
        return int.from_bytes(lifted, "little") - self._zeros

    def sums(self, packed: int) -> tuple[int, ...]:
        return self._sums.unpack((packed + self._zeros).to_bytes(self._sums.size, "little"))


class Network:
    def __init__(self, weights: Weights) -> None:
        self._first = first = _Layer(next(iter(weights.inputs.values())))
        self._second = second = _Layer(weights.stages[0].bias)
        self._inputs = {name: first.packed(row) for name, row in weights.inputs.items()}
        self._stages = [
            ([*map(second.packed, stage.rows)], second.packed(stage.bias) * (ONE >> _COARSER), stage.points, stage.base)
            for stage in weights.stages
        ]

    def points(self, stage: int, inputs: Inputs) -> float:
        weights, total = self._inputs.get, 0
        for name, amount in inputs:
            if amount == 1:
                total += weights(name, 0)
            elif amount:
                total += weights(name, 0) * amount
        rows, total_after, points, base = self._stages[stage]
        for unit, row in zip(self._first.sums(total), rows, strict=True):
            if unit > _ZERO:
                total_after += row * (unit - _ZERO >> _COARSER)
        units = zip(self._second.sums(total_after), points, strict=True)
        return base + fsum([(unit - _ZERO) * worth for unit, worth in units if unit > _ZERO]) / (ONE**2 >> _COARSER)


def read_weights(path: Path) -> Weights:
    return msgspec.msgpack.decode(path.read_bytes(), type=Weights)


class NetworkEvaluator(FittedEvaluator[S, B]):
    """Goes before a game's fitted evaluator, whose valuation it replaces. That still gives a hint's reasons."""

    @abstractmethod
    def inputs(self, position: Position[S, B], seat: int) -> Inputs: ...

    @abstractmethod
    def assured(self, position: Position[S, B], seat: int) -> float:
        """The points that a seat would end with if it gained nothing more. The network estimates the rest."""

    def knows(self, position: Position[S, B], seat: int) -> bool:
        """Where the network does not, the fitted valuation stands."""
        return True

    @property
    def network_path(self) -> Path:
        return self.path.with_name("network.msgpack")

    @cached_property
    def network(self) -> Network:
        return Network(read_weights(self.network_path))

    def worth(self, position: Position[S, B], seat: int) -> float:
        if not self.knows(position, seat):
            return super().worth(position, seat)
        later = self.network.points(self.stage(position, seat), self.inputs(position, seat))
        return self.assured(position, seat) + later

    def parts(self, position: Position[S, B], seat: int) -> dict[str, float]:
        named = super().parts(position, seat)
        return named | {"": self.worth(position, seat) - sum(named.values())}
