"""A calibrated classifier for each topic, on the reader's statements and the detectors' hints."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from workup.bayes.text.findings import Topics
from workup.model.arrays import Floats
from workup.model.optimise import minimise

_USUAL_WEIGHTS = np.array([[3.0], [2], [3]])
"""Before any data: for a stated value, any affirmation, and a hint. A bias precedes them."""
_SPREADS = np.array([[10.0], [2], [2], [2]])
_LOWEST = np.array([[-np.inf], [0], [0], [0]])


@dataclass(frozen=True)
class Classifiers:
    """Softmax regressions, one for each topic, all in one array.

        logit_s = bias_s + value_s · said_s + affirmation_s · affirmed + hint_s · hint

    said_s is 1 if a statement allows s, and `affirmed` is 1 if one allows any state but absence.
    The last two terms are 0 for the absent state.

    A classifier sees only what the note says of its own topic, so no finding is counted twice.
    Its weights are never negative, so a denial cannot raise what it denies.
    """

    topics: Topics
    weights: Floats
    """(4, states of all topics): bias, value, affirmation and hint."""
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
            chances = _softmax(topics, (inputs * weights).sum(1))
            gradient = np.einsum("rfs,rs->fs", inputs, chances * counts - truth)
            return -np.sum(truth * np.log(chances)), gradient

        prior = topics.normalised(labels.sum(0) + 1)
        centre = np.vstack([np.log(prior), np.tile(_USUAL_WEIGHTS, len(prior))])
        return cls(topics, minimise(loss, centre, _SPREADS, _LOWEST), prior)

    def probabilities(self, said: Floats, hints: Floats) -> Floats:
        """Return (rows, states of all topics)."""
        bias, value, affirmation, hint = self.weights
        _, affirmed, hinted = _signs(self.topics, said, hints)
        return _softmax(self.topics, bias + said * value + affirmed * affirmation + hinted * hint)


def _signs(topics: Topics, said: Floats, hints: Floats) -> tuple[Floats, Floats, Floats]:
    """Return what each weight after the bias multiplies, as (rows, states of all topics)."""
    affirmed = np.sign(topics.total(said * topics.present))
    return said, topics.spread(affirmed) * topics.present, topics.spread(hints) * topics.present


def _inputs(topics: Topics, said: Floats, hints: Floats) -> Floats:
    return np.stack([np.ones_like(said), *_signs(topics, said, hints)], axis=1)


def _softmax(topics: Topics, logits: Floats) -> Floats:
    weights = np.exp(np.minimum(np.maximum(logits, -100), 100))
    return weights / topics.spread(topics.total(weights))
