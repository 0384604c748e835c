"""Documents as padded tensors, in batches of like length."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor

from workup.gman.inputs.document import TRAITS, Document
from workup.gman.inputs.vocabulary import Vocabulary
from workup.model.arrays import Ints

_MOST_UNITS = 8192
"""In one batch, padding included, unless a single document has more."""


class Numbered(NamedTuple):
    """A document in a network's own numbers, where 0 is an unknown unit, stem or node."""

    units: Ints
    stems: Ints
    findings: Ints
    traits: list[int]

    @classmethod
    def of(cls, document: Document, vocabulary: Vocabulary, nodes: dict[str, int]) -> Self:
        """Look up a document's units, stems and affirmed findings."""
        return cls(
            vocabulary.numbers(document.units),
            vocabulary.numbers(document.stems),
            np.array([nodes.get(node, 0) for node in document.affirmed], dtype=np.int64),
            document.traits,
        )


class Batch(NamedTuple):
    """N and F are at least 1, even if no case has any text or finding."""

    units: Tensor
    stems: Tensor
    mask: Tensor
    """(B, N), like `units` and `stems`."""
    findings: Tensor
    """(B, F)"""
    traits: Tensor
    """(B, TRAITS): 1 for the age band and the sex."""

    @classmethod
    def of(cls, cases: Sequence[Numbered], device: torch.device | str = "cpu") -> Self:
        """Pad the cases to one length."""
        units = _padded([case.units for case in cases])
        traits = np.zeros((len(cases), TRAITS), dtype=np.float32)
        for row, case in zip(traits, cases, strict=True):
            row[case.traits] = 1
        arrays = (
            units,
            _padded([case.stems for case in cases]),
            np.arange(units.shape[1]) < np.array([[len(case.units)] for case in cases]),
            _padded([case.findings for case in cases]),
            traits,
        )
        return cls(*(torch.from_numpy(array).to(device) for array in arrays))


def _padded(rows: Sequence[Ints]) -> Ints:
    padded = np.zeros((len(rows), max(1, *map(len, rows))), dtype=np.int64)
    for target, row in zip(padded, rows, strict=True):
        target[: len(row)] = row
    return padded


def batches(cases: Sequence[Numbered], order: Iterable[int], size: int) -> Iterator[list[int]]:
    """Group the places in `order` by the length of their cases, so that little is padding."""
    group: list[int] = []
    for place in sorted(order, key=lambda place: len(cases[place].units)):
        if group and (
            len(group) == size or (len(group) + 1) * len(cases[place].units) > _MOST_UNITS
        ):
            yield group
            group = []
        group.append(place)
    if group:
        yield group
