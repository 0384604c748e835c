"""From documents to calibrated logits: the network, the linear term and the limits on age."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch

from workup.errors import InputError, quote_name
from workup.gman.inputs.document import Document
from workup.gman.inputs.vocabulary import Floats, Vocabulary
from workup.gman.linear.term import LinearTerm
from workup.gman.network.batch import Batch, Numbered
from workup.gman.network.network import Network
from workup.gman.settings import Recipe
from workup.model.base import Probabilities
from workup.model.schema import Schema

_LEAST_PRIOR = 1e-9
_OUT_OF_AGE = -8.0
"""Added to the logit of a diagnosis that is not made at the patient's age."""


class Calibration(NamedTuple):
    """logits = scales · (network, linear term), narrowed to `widest`, + shifts."""

    scales: Probabilities
    shifts: Probabilities
    widest: float | None = None
    """The largest standard deviation that a case's logits may have."""

    def mix(self, parts: Floats) -> Probabilities:
        """(cases, L, parts) to (cases, L), before the shifts."""
        mixed: Probabilities = parts @ self.scales
        if self.widest:
            mixed *= self.widest / mixed.std(1, keepdims=True).clip(min=self.widest)
        return mixed

    def moved(self, before: Probabilities, after: Probabilities, exclusive: bool) -> "Calibration":
        """Shift the logits by Bayes' rule, from one set of priors to another."""
        new, old = (p.clip(_LEAST_PRIOR, 1 - _LEAST_PRIOR) for p in (after, before))
        change = np.log(new / old)
        if not exclusive:
            change -= np.log((1 - new) / (1 - old))
        return self._replace(shifts=self.shifts + change)


class Trace(NamedTuple):
    """One document's logits, with the network's account of them."""

    logits: Probabilities
    votes: Floats
    """(units + affirmed nodes, L), before calibration."""
    attention: dict[str, float]
    """By affirmed node."""
    unit_attention: Floats
    """(units,)"""


@dataclass(frozen=True)
class Scorer:
    """Everything that decides the probabilities."""

    vocabulary: Vocabulary
    nodes: dict[str, int]
    network: Network
    linear: LinearTerm | None
    ages: Probabilities
    """(L, 2): the youngest and oldest patient of each diagnosis."""
    calibration: Calibration

    def logits(self, documents: Sequence[Document]) -> Probabilities:
        """Return (documents, L)."""
        return self._calibrated(documents, self.parts(documents))

    def parts(self, documents: Sequence[Document]) -> Floats:
        """Return the logits of the network and of any linear term: (documents, L, parts)."""
        cases = [Numbered.of(document, self.vocabulary, self.nodes) for document in documents]
        return self._with_linear(documents, self.network.logits(cases).numpy())

    def penalties(self, documents: Sequence[Document]) -> Probabilities:
        """Return what the patients' ages take off the logits: (documents, L)."""
        ages = np.array([document.person.age for document in documents], dtype=float)[:, None]
        return np.where((ages < self.ages[:, 0]) | (ages >= self.ages[:, 1]), _OUT_OF_AGE, 0.0)

    def trace(self, document: Document) -> Trace:
        """Score one document, keeping what an explanation needs."""
        case = Numbered.of(document, self.vocabulary, self.nodes)
        with torch.inference_mode():
            output = self.network(Batch.of([case]))
        logits, words, findings, weights, on_units = map(np.asarray, output)
        nodes = document.affirmed
        return Trace(
            self._calibrated([document], self._with_linear([document], logits))[0],
            np.concatenate([words[0, : len(case.units)], findings[0, : len(nodes)]]),
            dict(zip(nodes, weights[0, : len(nodes)].tolist(), strict=True)),
            on_units[0, : len(case.units)],
        )

    def votes(self, document: Document, trace: Trace, directions: Floats) -> Floats:
        """Share logits · `directions` out among the units and the affirmed and denied nodes."""
        scales = self.calibration.scales.astype(np.float32)
        votes: Floats = np.pad(trace.votes @ directions, ((0, len(document.denied)), (0, 0)))
        votes *= scales[0]
        if self.linear:
            votes += scales[1] * self.linear.votes(document, directions)
        return votes

    def _with_linear(self, documents: Sequence[Document], network: Floats) -> Floats:
        if self.linear is None:
            return network[..., None]
        linear = np.array([self.linear.logits(document) for document in documents])
        return np.stack([network, linear.reshape(network.shape)], axis=2)

    def _calibrated(self, documents: Sequence[Document], parts: Floats) -> Probabilities:
        return self.calibration.mix(parts) + self.calibration.shifts + self.penalties(documents)


def age_limits(recipe: Recipe, schema: Schema) -> Probabilities:
    """Lay out the recipe's `ages` in the schema's order."""
    ids = [diagnosis.id for diagnosis in schema.diagnoses]
    for name in recipe.ages:
        if name not in ids:
            raise InputError(f"The setting `ages` names {quote_name(name)}, which no case has.")
    return np.array([recipe.ages.get(name, (0, np.inf)) for name in ids], dtype=float)


def log_odds(logits: Probabilities, *, exclusive: bool) -> Probabilities:
    """Return the log-odds of each diagnosis against the rest, finite however sure the model is."""
    if not exclusive:
        return logits
    before = np.logaddexp.accumulate(logits, axis=-1)
    after = np.logaddexp.accumulate(logits[..., ::-1], axis=-1)[..., ::-1]
    none = np.full_like(logits[..., :1], -np.inf)
    others = np.logaddexp(
        np.concatenate([none, before[..., :-1]], -1), np.concatenate([after[..., 1:], none], -1)
    )
    odds: Probabilities = logits - others
    return odds


def probabilities(logits: Probabilities, *, exclusive: bool) -> Probabilities:
    """Apply the softmax, or the sigmoid to each diagnosis."""
    return np.exp(-np.logaddexp(0, -log_odds(logits, exclusive=exclusive)))
