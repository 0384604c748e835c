"""Kind `ff-discr-text`: the paper's baseline, one feed-forward classifier a diagnosis node."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import combinations
from math import prod
from typing import Self

import numpy as np

from workup.bayes.inference.evidence import Facts
from workup.bayes.inference.network import state_priors
from workup.bayes.inference.structure import Structure
from workup.bayes.kinds.frontend import Frontend
from workup.bayes.paper.layers import NeuralSettings, Task, logits
from workup.bayes.spec.loading import Recipe, load_spec
from workup.bayes.spec.network import NetworkSpec
from workup.bayes.text.findings import Topics
from workup.case import Example
from workup.model.arrays import Floats, log_odds, log_sum, sigmoid
from workup.model.base import Model, Prediction, Probabilities, State
from workup.model.explanation import Grounds, Hidden, given_clues
from workup.model.numbers import observer_for
from workup.model.observation import Observation
from workup.model.options import FitOptions, Resources
from workup.model.schema import Schema

_HIGHEST_ORDER = 4
_MOST_INTERACTIONS = 1000


class FeedForwardRecipe(Recipe, NeuralSettings):
    """The settings of `ff-discr-text`."""


class FeedForward(Model):
    """Takes the one-hot findings beside the note's embedding. The network's arcs play no part.

    A classifier with no hidden layer also takes the findings' interactions (appendix C.1).
    """

    def __init__(self, state: State, resources: Resources) -> None:
        spec = NetworkSpec.model_validate(state.config["spec"])
        topics = Topics(spec, resources.reader)
        super().__init__(state.schema, replace(resources, reader=topics.reader))
        self.observer = observer_for(state.schema, topics.reader, self.observer)
        self._state, self._resources = state, resources
        self._structure = Structure(spec)
        self._frontend = Frontend(topics, state, resources.encoders)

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

        recipe, structure = options.recipe(FeedForwardRecipe), Structure(load_spec(options))
        lesson, state = Frontend.fit(structure, train, options, resources, whole=True)
        tasks, tensors, sample = [], dict(state.tensors), lesson.sample
        for node in structure.targets:
            name, truth = structure.nodes[node].id, sample.of_node(node)
            hidden = recipe.hidden_for(truth)
            inputs = _inputs(structure, sample.states, lesson.features.embedding, deep=hidden > 0)
            tasks.append(Task(name, inputs, truth, sample.cells(()), 1, hidden, recipe.dropout))
            counts = truth.sum(0) + recipe.smoothing
            tensors[f"prior.{name}"] = counts / counts.sum()
        return cls(replace(state, tensors=tensors | descend(tasks, recipe, options)), resources)

    @classmethod
    def restore(cls, state: State, resources: Resources) -> Self:
        """Rebuild the model that `state` was taken from."""
        return cls(state, resources)

    def state(self) -> State:
        """Return the spec and the weights."""
        return self._state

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
        embedder, structure = self._frontend.embedder, self._structure
        for rows in structure.batches(len(observations)):
            facts = Facts.of(list(map(structure.given, observations[rows])))
            features = embedder.features(list(map(embedder.read, observations[rows])))
            probabilities[rows] = sigmoid(self._log_odds(facts, features.embedding))
        return probabilities

    def assess(self, observation: Observation, *, explain: bool) -> Prediction:
        """Return the probabilities, with evidence and highlights if asked."""
        embedder = self._frontend.embedder
        facts, note = Facts.of([self._structure.given(observation)]), embedder.read(observation)
        features = embedder.features([note])
        probabilities = sigmoid(self._log_odds(facts, features.embedding))[0]
        warnings = self._frontend.familiarity.warnings(note)
        if not explain:
            return Prediction(probabilities, warnings=warnings)

        def log_odds_without(hidden: Hidden) -> Floats:
            embedding = embedder.without(note, features, hidden).embedding
            return self._log_odds(facts.without(hidden), embedding)

        clues = [
            *given_clues(observation, self._structure.patient_facts(observation)),
            *note.clues(),
        ]
        grounds = Grounds(clues, note.clauses, note.carried)
        evidence, highlights = grounds.explain(self.schema.diagnoses, log_odds_without)
        return Prediction(probabilities, evidence, highlights=highlights, warnings=warnings)

    def with_priors(self, priors: Probabilities) -> Self:
        """Shift each classifier's biases by the change in its prior log-odds."""
        tensors = dict(self._state.tensors)
        for node, shares in state_priors(self._structure, np.asarray(priors, np.float64)).items():
            name = self._structure.nodes[node].id
            shift = np.log(shares / tensors[f"prior.{name}"])
            tensors[f"output.bias.{name}"] = tensors[f"output.bias.{name}"] + shift[1:] - shift[0]
            tensors[f"prior.{name}"] = shares
        return type(self)(replace(self._state, tensors=tensors), self._resources)

    def _log_odds(self, facts: Facts, embedding: Floats) -> Floats:
        structure, tensors = self._structure, self._state.tensors
        states, by_node = structure.spread(facts), []
        for node in structure.spec.diagnosis_nodes:
            inputs = _inputs(structure, states, embedding, deep=f"hidden.bias.{node.id}" in tensors)
            scores = logits(tensors, node.id, inputs)[:, 0]
            by_node.append(log_odds(scores - log_sum(scores, (1,))))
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
