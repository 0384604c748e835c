"""From the logits of a model's parts to calibrated probabilities, for text and for tables alike."""

from collections.abc import Collection
from typing import NamedTuple, Self

import numpy as np

from workup.assessment import NextFinding
from workup.model.arrays import Floats, Floats32, log_odds, sigmoid
from workup.model.base import Probabilities, State, StoredModel
from workup.model.questions import counted_questions

_LEAST_PRIOR = 1e-9


class Calibration(NamedTuple):
    """logits = Σ_k scales_k · part_k, narrowed to `widest`, + shifts."""

    scales: Floats
    """(parts,)"""
    shifts: Floats
    """(L,)"""
    widest: float | None = None
    """The largest standard deviation that a case's logits may have."""

    @classmethod
    def restore(cls, state: State) -> Self:
        """Take the calibration out of a checkpoint."""
        return cls(state.tensors["scales"], state.tensors["shifts"], state.config.get("widest"))

    def logits(self, parts: Floats32) -> Floats:
        """Map (cases, L, parts) to (cases, L)."""
        mixed: Floats = parts @ self.scales
        if self.widest:
            mixed *= self.widest / mixed.std(1, keepdims=True).clip(min=self.widest)
        return mixed + self.shifts


class CalibratedModel(StoredModel):
    """A classifier that ends in a `Calibration`, and then a softmax or a sigmoid a diagnosis."""

    @property
    def priors(self) -> Probabilities:
        """The diagnoses' shares of the training cases, or those given to `with_priors`."""
        return self._state.tensors["priors"]

    def with_priors(self, priors: Probabilities) -> Self:
        """Shift the logits by Bayes' rule, taking the cases of each diagnosis to look the same."""
        new, old = (p.clip(_LEAST_PRIOR, 1 - _LEAST_PRIOR) for p in (priors, self.priors))
        change = np.log(new / old)
        if not self.schema.exclusive:
            change -= np.log((1 - new) / (1 - old))
        shifts = self._state.tensors["shifts"] + change
        return self.with_tensors({"priors": priors, "shifts": shifts})

    def _log_odds(self, logits: Floats) -> Floats:
        return log_odds(logits) if self.schema.exclusive else logits

    def _probabilities(self, logits: Floats) -> Probabilities:
        return sigmoid(self._log_odds(logits))

    def _questions(self, posterior: Probabilities, known: Collection[str]) -> list[NextFinding]:
        return counted_questions(self.schema, self._state.tensors["rates"], posterior, known)
