"""The `Model` class of GMAN, its ablations and its baselines."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, Self

import torch

from workup.case import Example
from workup.gman.calibration import CalibratedModel
from workup.gman.explanation import Explanation, attention
from workup.gman.inputs.document import Document, make_document
from workup.gman.novelty import NoveltyTest
from workup.gman.scorer import Scorer
from workup.gman.settings import Design
from workup.model.base import Prediction, Probabilities, State
from workup.model.graph import Graph
from workup.model.observation import Observation
from workup.model.options import FitOptions, Resources


class GmanModel(CalibratedModel):
    """A network on the words and findings of a record. A subclass only chooses the design."""

    design: ClassVar[Design]

    def __init__(self, state: State, resources: Resources) -> None:
        super().__init__(state, resources)
        _use_one_thread()
        self.scorer = Scorer.restore(state, self.design)
        self._novelty = NoveltyTest.restore(state)
        self._diseases = {
            finding.id
            for finding in state.schema.findings
            if finding.role == "symptom" and resources.reader.is_disease(finding.id)
        }

    @classmethod
    def fit(
        cls,
        train: Sequence[Example],
        dev: Sequence[Example],
        options: FitOptions,
        resources: Resources,
    ) -> Self:
        """Train the network and, for the extended design, the linear term."""
        from workup.gman.fitting.fit import fit_gman

        _use_one_thread()
        return cls(fit_gman(cls.design, train, dev, options, resources.reader), resources)

    def predict(self, observations: Sequence[Observation]) -> Probabilities:
        """Return (observations, diagnoses)."""
        return self._probabilities(self.scorer.logits(list(map(self._document, observations))))

    def assess(self, observation: Observation, *, explain: bool) -> Prediction:
        """Return the probabilities, with the reasons for them."""
        document = self._document(observation)
        trace = self.scorer.trace(document)
        prediction = Prediction(
            self._probabilities(trace.logits),
            attention=attention(document, trace) if self.design.findings else {},
            warnings=self._novelty.warnings(document),
        )
        if not explain:
            return prediction
        explanation = Explanation(self.scorer, self.schema, document, trace)
        known = {assertion.finding.id for assertion in document.assertions()}
        unasked = known | self._diseases  # "Is it pneumonia?" is no help in diagnosing it.
        return replace(
            prediction,
            evidence=explanation.evidence(self._log_odds),
            highlights=explanation.highlights(),
            next_findings=self._questions(prediction.probabilities, unasked),
        )

    def graph(self) -> Graph:
        """Return the causal graph, if this kind has one."""
        return self.scorer.graphs.drawn(self.schema)

    def _document(self, observation: Observation) -> Document:
        return make_document(observation, self.observer, extended=self.design.extended)


def _use_one_thread() -> None:
    """Keep torch to one thread, for the whole process.

    The tensors are small, so more threads gain little, and where the cores are busy they wait for
    each other at every step. One thread also gives the same numbers on any number of cores.
    """
    torch.set_num_threads(1)
