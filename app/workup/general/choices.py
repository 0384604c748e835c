"""The likelihood that fits the weights of `general`, as shipped and at a site.

A softmax over every condition of every case would not fit in memory. So each case keeps its right
and its leading conditions, and one place more that stands for all the rest: it has their total
probability and their mean features at the weights that the fit starts from.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from workup.general.matches import Presentation
from workup.general.scoring import Scorer
from workup.model.arrays import Floats, Floats32, Mask, softmax
from workup.model.options import Progress, no_progress

Labelled = tuple[Presentation, Mask]
"""A case, and (D,): the conditions that count as its diagnosis."""


class ChoiceSets:
    """Labelled cases, laid out as (cases, places).

    Args:
        scorer: Gives the features.
        start: The weights that the fit starts from. One that is missing is 0.
        cases: Each with at least one right condition.
        kept: How many conditions a case keeps.
        progress: Shows the loop over the cases.
    """

    def __init__(
        self,
        scorer: Scorer,
        start: Mapping[str, float],
        cases: Sequence[Labelled],
        kept: int,
        progress: Progress = no_progress,
    ) -> None:
        self._size = len(scorer.network.shift)
        shape = len(cases), min(kept, self._size - 1) + 1
        self._logits, self._right = np.zeros(shape), np.zeros(shape, bool)
        self._conditions = np.full(shape, self._size)
        features: dict[str, Floats32] = defaultdict(lambda: np.zeros(shape, np.float32))
        for row, (presentation, right) in enumerate(progress(cases, "Weighing the cases")):
            own, offset = scorer.features(presentation), scorer.offset(presentation.patient)
            offset[right] = scorer.network.shift[right]  # A misread sex must not outweigh all else.
            logits = offset + sum(start.get(name, 0) * values for name, values in own.items())
            chosen, rest = np.split(np.argsort(-(logits + 1e3 * right)), [shape[1] - 1])
            within = softmax(logits[rest])
            for name, values in own.items():
                features[name][row] = *values[chosen], values[rest] @ within
            self._logits[row] = *logits[chosen], np.logaddexp.reduce(logits[rest])
            self._conditions[row, :-1], self._right[row, :-1] = chosen, right[chosen]
        self.names = sorted(features)
        """The features that some case has."""
        self.start = np.array([start.get(name, 0.0) for name in self.names])
        self._design = np.stack([features.pop(name).ravel() for name in self.names])

    def loss(
        self, weights: Floats, shifts: Floats | None = None, shares: Floats | float = 1
    ) -> tuple[float, Floats, Floats]:
        """Return -Σ_case share · log P(a right condition), and its gradients by the first two.

        Args:
            weights: In the order of `names`.
            shifts: (D,): added to each condition's logit.
            shares: (cases,): what each case counts for.
        """
        change = (weights - self.start).astype(np.float32) @ self._design
        logits = self._logits + change.reshape(self._logits.shape)
        if shifts is not None:
            logits += np.append(shifts, 0)[self._conditions]
        probabilities = softmax(logits)
        likelihood = (probabilities * self._right).sum(1)
        errors = (probabilities.T * (1 - self._right.T / likelihood) * shares).T.ravel()
        by_weight = self._design @ errors.astype(np.float32)
        by_shift = np.bincount(self._conditions.ravel(), errors, self._size + 1)[:-1]
        loss = -float(np.sum(shares * np.log(likelihood)))
        return loss, by_weight.astype(np.float64), by_shift.astype(np.float64)
