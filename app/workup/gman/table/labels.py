"""The diagnoses of many rows, kept sparse."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy import sparse, special

from workup.case import Example
from workup.model.arrays import Floats32, Ints
from workup.model.base import Probabilities
from workup.model.schema import Schema


@dataclass(frozen=True)
class Labels:
    """Both matrices are (rows, diagnoses)."""

    present: sparse.csr_array
    unlabelled: sparse.csr_array
    weights: Floats32
    """(rows,)"""
    exclusive: bool

    @classmethod
    def of(cls, examples: Sequence[Example], schema: Schema) -> Self:
        """Lay out the examples' diagnoses in the schema's order."""
        places = {diagnosis.id: place for place, diagnosis in enumerate(schema.diagnoses)}

        def marked(rows: list[set[str]]) -> sparse.csr_array:
            found = [sorted(places[name] for name in row if name in places) for row in rows]
            indices = np.array([place for row in found for place in row], np.int64)
            entries = np.ones(len(indices), np.float32), indices, np.cumsum([0, *map(len, found)])
            return sparse.csr_array(entries, (len(rows), len(places)))

        present = marked([set(example.diagnoses) for example in examples])
        unlabelled = marked([set(example.unlabelled) for example in examples])
        return cls(present, unlabelled, np.ones(len(examples), np.float32), schema.exclusive)

    @property
    def width(self) -> int:
        """How many diagnoses there are."""
        return int(self.present.shape[1])

    def take(self, rows: Ints, weights: Floats32) -> Self:
        """Return some rows, each with a weight."""
        return replace(
            self, present=self.present[rows], unlabelled=self.unlabelled[rows], weights=weights
        )

    def priors(self) -> Probabilities:
        """Return each diagnosis's share of the rows, which is never quite 0 or 1."""
        weights = self.weights.astype(float)
        counts = self.present.T @ weights + 0.5
        labelled = weights.sum() - self.unlabelled.T @ weights + 1
        return np.asarray(counts / (counts.sum() if self.exclusive else labelled))

    def prior_logits(self) -> Floats32:
        """Return the logits that give `priors`."""
        return np.asarray((np.log if self.exclusive else special.logit)(self.priors()), np.float32)

    def errors(self, rows: Ints, logits: Floats32) -> Floats32:
        """Return the gradient of some rows' cross-entropy by their logits."""
        probabilities = special.softmax(logits, axis=1) if self.exclusive else special.expit(logits)
        errors = (probabilities - self.present[rows].toarray()) * self.weights[rows, None]
        errors[self.unlabelled[rows].nonzero()] = 0
        return np.asarray(errors, np.float32)
