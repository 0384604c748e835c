"""A calibrated classifier for each finding, on the reader's statements and the detections."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from workup.bayes.text.findings import NoteFindings
from workup.model.arrays import Floats
from workup.model.optimise import minimise

_USUAL_WEIGHTS = np.array([[3.0], [2], [3]])
"""Before any data: for a stated value, any affirmation, and a detection. A bias precedes them."""
_SPREADS = np.array([[10.0], [2], [2], [2]])
_LOWEST = np.array([[-np.inf], [0], [0], [0]])


@dataclass(frozen=True)
class Classifiers:
    """Softmax regressions, one for each finding, all in one array.

        logit_s = bias_s + value_s · stated_s + affirmation_s · affirmed + detection_s · detected

    stated_s is 1 if a statement allows s, `affirmed` is 1 if one allows any state but absence, and
    `detected` is the strength of a detection. The last two terms are 0 for the absent state.

    A classifier sees only what the note says of its own finding, so none is counted twice.
    Its weights are never negative, so a denial cannot raise what it denies.
    """

    findings: NoteFindings
    weights: Floats
    """(4, states of all findings): bias, value, affirmation and detection."""
    prior: Floats
    """How often each state held in training."""

    @classmethod
    def fit(
        cls,
        findings: NoteFindings,
        stated: Floats,
        detections: Floats,
        labels: Floats,
        resemblance: Floats,
        omission: float,
    ) -> Self:
        """Fit on rows of notes. `labels` is 0 throughout a finding whose state is unknown.

        Notes in use are less thorough than training notes, and worded more freely. So each
        affirmed finding also counts, with weight `omission` each, as if the note had left it out
        and as if only its detector had noticed it.
        """
        affirmed = (findings.total(stated * findings.present) > 0)[:, findings.owner]
        moved = labels * affirmed * omission
        inputs = np.concatenate(
            [
                _inputs(findings, stated, detections),
                _inputs(findings, 0 * stated, 0 * detections),
                _inputs(findings, 0 * stated, resemblance),
            ]
        )
        truth = np.concatenate([labels - 2 * moved, moved, moved])
        counts = findings.total(truth)[:, findings.owner]

        def loss(weights: Floats) -> tuple[float, Floats]:
            probabilities = _softmax(findings, (inputs * weights).sum(1))
            gradient = np.einsum("rfs,rs->fs", inputs, probabilities * counts - truth)
            return -np.sum(truth * np.log(probabilities)), gradient

        prior = findings.normalised(labels.sum(0) + 1)
        centre = np.vstack([np.log(prior), np.tile(_USUAL_WEIGHTS, len(prior))])
        return cls(findings, minimise(loss, centre, _SPREADS, _LOWEST), prior)

    def probabilities(self, stated: Floats, detections: Floats) -> Floats:
        """Return (rows, states of all findings)."""
        inputs = _inputs(self.findings, stated, detections)
        return _softmax(self.findings, (inputs * self.weights).sum(1))


def _inputs(findings: NoteFindings, stated: Floats, detections: Floats) -> Floats:
    """Return what each weight multiplies: (rows, 4, states of all findings)."""
    affirmed = np.sign(findings.total(stated * findings.present))
    of_presence = (findings.spread(each) * findings.present for each in (affirmed, detections))
    return np.stack([np.ones_like(stated), stated, *of_presence], axis=1)


def _softmax(findings: NoteFindings, logits: Floats) -> Floats:
    return findings.normalised(np.exp(logits.clip(-100, 100)))
