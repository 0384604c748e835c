"""A calibrated classifier for each topic, on the reader's statements and the detectors' hints."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from workup.bayes.arrays import Floats
from workup.bayes.text.fitting import minimise
from workup.bayes.text.topics import Topics

_USUAL_WEIGHTS = np.array([[3.0], [2], [3]])
"""Before any data: for a stated value, any affirmation, and a hint. A bias precedes them."""
_SPREADS = np.array([[10.0], [2], [2], [2]])
_LOWEST = np.array([[-np.inf], [0], [0], [0]])


@dataclass(frozen=True)
class Classifiers:
    """Softmax regressions, all in one array.

    A classifier sees only what the note says of its own topic, so no finding is counted twice.
    Its weights are never negative, so a denial cannot raise what it denies.
    """

    topics: Topics
    weights: Floats
    """(4, states of all topics)"""
    prior: Floats
    """How often each state held in training."""

    @classmethod
    def fit(
        cls,
        topics: Topics,
        said: Floats,
        hints: Floats,
        labels: Floats,
        resemblance: Floats,
        omission: float,
    ) -> Self:
        """Fit on rows of notes. `labels` is 0 throughout a topic whose state is unknown.

        Notes in use are less thorough than training notes, and worded more freely. So each
        affirmed finding also counts, with weight `omission` each, as if the note had left it out
        and as if only its detector had noticed it.
        """
        affirmed = (topics.total(said * topics.present) > 0)[:, topics.owner]
        moved = labels * affirmed * omission
        inputs = np.concatenate(
            [
                _inputs(topics, said, hints),
                _inputs(topics, 0 * said, 0 * hints),
                _inputs(topics, 0 * said, resemblance),
            ]
        )
        truth = np.concatenate([labels - 2 * moved, moved, moved])
        counts = topics.total(truth)[:, topics.owner]

        def loss(weights: Floats) -> tuple[float, Floats]:
            chances = _chances(topics, inputs, weights)
            gradient = np.einsum("rfs,rs->fs", inputs, chances * counts - truth)
            return -np.sum(truth * np.log(chances)), gradient

        prior = topics.normalised(labels.sum(0) + 1)
        centre = np.vstack([np.log(prior), np.tile(_USUAL_WEIGHTS, len(prior))])
        return cls(topics, minimise(loss, centre, _SPREADS, _LOWEST), prior)

    def probabilities(self, said: Floats, hints: Floats) -> Floats:
        """Return (rows, states of all topics)."""
        return _chances(self.topics, _inputs(self.topics, said, hints), self.weights)


def _inputs(topics: Topics, said: Floats, hints: Floats) -> Floats:
    inputs = np.ones((len(said), len(_SPREADS), len(topics.owner)))
    inputs[:, 1] = said
    inputs[:, 2] = (topics.total(said * topics.present) > 0)[:, topics.owner] * topics.present
    inputs[:, 3] = hints[:, topics.owner] * topics.present
    return inputs


def _chances(topics: Topics, inputs: Floats, weights: Floats) -> Floats:
    return topics.normalised(np.exp(np.clip((inputs * weights).sum(1), -100, 100)))
