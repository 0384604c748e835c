"""Kind `ff-discr-text`: the paper's baseline, one feed-forward classifier a diagnosis node."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import combinations
from math import prod
from typing import Self

import numpy as np

from workup.bayes.inference.network import state_priors
from workup.bayes.inference.structure import Structure
from workup.bayes.kinds.frontend import Batch, Frontend
from workup.bayes.paper.layers import Task, logits
from workup.bayes.settings import FeedForwardSettings
from workup.bayes.spec.loading import load_spec
from workup.bayes.spec.network import NetworkSpec
from workup.case import Example
from workup.model.arrays import Floats, log_odds, sigmoid
from workup.model.base import Prediction, Probabilities, State, StoredModel
from workup.model.observation import Observation
from workup.model.options import FitOptions, Resources
from workup.model.schema import Schema

_HIGHEST_ORDER = 4
_MOST_INTERACTIONS = 1000


class FeedForward(StoredModel):
    """Takes the one-hot findings beside the note's embedding. The network's arcs play no part.

    A classifier with no hidden layer also takes the findings' interactions (appendix C.1).
    """

    def __init__(self, state: State, resources: Resources) -> None:
        self._structure = Structure(NetworkSpec.model_validate(state.config["spec"]))
        self._frontend = Frontend(self._structure, state, resources)
        super().__init__(state, replace(resources, reader=self._frontend.findings.reader))

    @classmethod
    def declared_schema(cls, options: FitOptions) -> Schema:
        """Return the network's findings and diagnoses."""
        return load_spec(options).model_schema(reads_text=True)

    @classmethod
    def fit(
        cls,
        train: Sequence[Example],
        dev: Sequence[Example],
        options: FitOptions,
        resources: Resources,
    ) -> Self:
        """Train the classifiers by gradient descent."""
        from workup.bayes.paper.descent import descend

        settings, structure = options.recipe(FeedForwardSettings), Structure(load_spec(options))
        data, state = Frontend.fit(structure, train, options, resources, whole=True)
        tasks, tensors, sample = [], dict(state.tensors), data.sample
        for node in structure.targets:
            name, truth = structure.nodes[node].id, sample.of_node(node)
            hidden = settings.hidden_for(truth)
            inputs = _inputs(structure, sample.states, data.features.embedding, deep=hidden > 0)
            tasks.append(Task(name, inputs, truth, sample.cells(()), 1, hidden, settings.dropout))
            counts = truth.sum(0) + settings.smoothing
            tensors[f"prior.{name}"] = counts / counts.sum()
        return cls(replace(state, tensors=tensors | descend(tasks, settings, options)), resources)

    @property
    def priors(self) -> Probabilities:
        """The diagnoses' shares of the training rows."""
        nodes = self._structure.spec.diagnosis_nodes
        shares = [self._state.tensors[f"prior.{node.id}"][None] for node in nodes]
        priors: Probabilities = self._structure.of_diagnoses(shares)[0]
        return priors

    def predict(self, observations: Sequence[Observation]) -> Probabilities:
        """Return (observations, diagnoses)."""
        probabilities = np.empty((len(observations), len(self.schema.diagnoses)))
        for rows in self._structure.batches(len(observations)):
            batch = self._frontend.prepare(observations[rows])
            probabilities[rows] = sigmoid(self._log_odds(batch))
        return probabilities

    def assess(self, observation: Observation, *, explain: bool) -> Prediction:
        """Return the probabilities, with evidence and highlights if asked."""
        frontend = self._frontend
        case = frontend.prepare([observation])
        probabilities, warnings = sigmoid(self._log_odds(case))[0], frontend.warnings(case)
        if not explain:
            return Prediction(probabilities, warnings=warnings)
        evidence, highlights = frontend.occlusion(case).explain(
            self.schema.diagnoses, lambda hidden: self._log_odds(frontend.without(case, hidden))
        )
        return Prediction(probabilities, evidence, highlights=highlights, warnings=warnings)

    def with_priors(self, priors: Probabilities) -> Self:
        """Shift each classifier's biases by the change in its prior log-odds."""
        tensors, changed = self._state.tensors, {}
        for node, shares in state_priors(self._structure, np.asarray(priors, np.float64)).items():
            name = self._structure.nodes[node].id
            shift = np.log(shares / tensors[f"prior.{name}"])
            changed[f"output.bias.{name}"] = tensors[f"output.bias.{name}"] + shift[1:] - shift[0]
            changed[f"prior.{name}"] = shares
        return self.with_tensors(changed)

    def _log_odds(self, batch: Batch) -> Floats:
        """Return (rows, diagnoses)."""
        structure, tensors = self._structure, self._state.tensors
        states, embedding, by_node = structure.one_hot(batch.hard), batch.features.embedding, []
        for node in structure.spec.diagnosis_nodes:
            inputs = _inputs(structure, states, embedding, deep=f"hidden.bias.{node.id}" in tensors)
            by_node.append(log_odds(logits(tensors, node.id, inputs)[:, 0]))
        return structure.of_diagnoses(by_node)


def _inputs(structure: Structure, states: Floats, embedding: Floats, *, deep: bool) -> Floats:
    """Join the embedding and the findings. A symptom has one more column, for being unknown."""
    blocks: list[Floats] = []
    for node, columns in zip(structure.nodes, structure.columns, strict=True):
        if node.role == "symptom":
            blocks.append(
                np.hstack([states[:, columns], ~states[:, columns].any(1, keepdims=True)])
            )
        elif node.role == "background":
            blocks.append(states[:, columns])
    return np.hstack([embedding, *blocks, *(() if deep else _interactions(blocks))])


def _interactions(blocks: list[Floats]) -> Iterator[Floats]:
    """Yield the products of two, three and four findings, as far as they fit."""
    width = 0
    for order in range(2, _HIGHEST_ORDER + 1):
        groups = list(combinations(blocks, order))
        width += sum(prod(block.shape[1] for block in group) for group in groups)
        if width > _MOST_INTERACTIONS:
            return
        for group in groups:
            yield reduce(lambda a, b: (a[:, :, None] * b[:, None]).reshape(len(a), -1), group)
