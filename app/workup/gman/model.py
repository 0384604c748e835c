"""The `Model` that all of the kinds are."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar, Self

import torch

from workup.case import Example
from workup.gman.explanation import Explanation, attention
from workup.gman.inputs.document import Document, make_document
from workup.gman.scorer import probabilities
from workup.gman.settings import Design
from workup.gman.trained import Parts
from workup.model.base import Model, Prediction, Probabilities, State
from workup.model.graph import Graph
from workup.model.numbers import observer_for
from workup.model.observation import Observation
from workup.model.options import FitOptions, Resources


class GmanModel(Model):
    """A network on the words and findings of a record. A subclass only chooses the design."""

    design: ClassVar[Design]

    def __init__(self, parts: Parts, resources: Resources) -> None:
        super().__init__(parts.schema, resources)
        self.observer = observer_for(parts.schema, resources.reader, self.observer)
        self._parts = parts
        self._resources = resources
        self._diseases = {
            finding.id
            for finding in parts.schema.findings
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
        """Train a model, which answers exactly as its checkpoint will."""
        from workup.gman.fitting.fit import fit_parts  # Serving needs neither SciPy nor ICD-10.

        _use_one_thread()
        parts = fit_parts(cls.design, train, dev, options, resources.reader)
        return cls.restore(parts.state(), resources)

    @classmethod
    def restore(cls, state: State, resources: Resources) -> Self:
        """Rebuild the model that `state` was taken from."""
        _use_one_thread()
        return cls(Parts.restore(state, cls.design), resources)

    def state(self) -> State:
        """Return what `restore` needs."""
        return self._parts.state()

    @property
    def priors(self) -> Probabilities:
        """The diagnoses' shares of the training cases, or those given to `with_priors`."""
        return self._parts.priors

    def predict(self, observations: Sequence[Observation]) -> Probabilities:
        """Return (observations, diagnoses)."""
        logits = self._parts.scorer.logits([self._document(each) for each in observations])
        return probabilities(logits, exclusive=self.schema.exclusive)

    def assess(self, observation: Observation, *, explain: bool) -> Prediction:
        """Return the probabilities, with the reasons for them."""
        parts, document = self._parts, self._document(observation)
        trace = parts.scorer.trace(document)
        prediction = Prediction(
            probabilities(trace.logits, exclusive=self.schema.exclusive),
            attention=attention(document, trace) if self.design.findings else {},
            warnings=parts.scope.cautions(document),
        )
        if not explain:
            return prediction
        explanation = Explanation(parts.scorer, self.schema, document, trace)
        known = {fact.finding.id for clue, _ in document.clues for fact in clue.implied}
        unasked = known | self._diseases  # "Is it pneumonia?" is no help in diagnosing it.
        return replace(
            prediction,
            evidence=explanation.evidence(),
            highlights=explanation.highlights(),
            next_findings=parts.questions.next_findings(prediction.probabilities, unasked),
        )

    def with_priors(self, priors: Probabilities) -> Self:
        """Shift the logits by Bayes' rule, taking the cases of each diagnosis to look the same."""
        parts = self._parts
        shifted = parts.scorer.calibration.moved(parts.priors, priors, self.schema.exclusive)
        scorer = replace(parts.scorer, calibration=shifted)
        return type(self)(replace(parts, scorer=scorer, priors=priors), self._resources)

    def graph(self) -> Graph:
        """Return the causal graph, if this kind has one."""
        return self._parts.graphs.drawn(self.schema)

    def _document(self, observation: Observation) -> Document:
        return make_document(observation, self.observer, extended=self.design.extended)


def _use_one_thread() -> None:
    """Keep torch to one thread, for the whole process.

    The tensors are small, so more threads gain little, and where the cores are busy they wait for
    each other at every step. One thread also gives the same numbers on any number of cores.
    """
    torch.set_num_threads(1)
