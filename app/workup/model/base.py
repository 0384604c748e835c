"""The base class of every kind of model."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from workup.assessment import Caution, Evidence, Highlight, Mention, NextFinding, Symptom
from workup.case import Example
from workup.model.arrays import Floats, Tensors
from workup.model.graph import Graph
from workup.model.numbers import observer_for
from workup.model.observation import Observation
from workup.model.options import FitOptions, Resources
from workup.model.schema import Schema
from workup.text.encoder import EncoderRef

Probabilities = Floats
"""The last axis follows `Schema.diagnoses`."""


@dataclass(frozen=True)
class State:
    """All that a checkpoint keeps of a model."""

    schema: Schema
    config: dict[str, Any]
    """Plain JSON."""
    tensors: dict[str, NDArray[Any]]
    encoder: EncoderRef | None = None


@dataclass(frozen=True)
class Prediction:
    """What a model concludes about one observation."""

    probabilities: Probabilities
    evidence: Mapping[str, list[Evidence]] = field(default_factory=dict)
    """By diagnosis id, for the leading diagnoses, strongest first."""
    symptoms: list[Symptom] = field(default_factory=list)
    highlights: list[Highlight] = field(default_factory=list)
    next_findings: list[NextFinding] = field(default_factory=list)
    attention: Mapping[Mention, float] = field(default_factory=dict)
    warnings: list[Caution] = field(default_factory=list)
    unlisted: float | None = None
    """The probability of a diagnosis that the model lacks, if it estimates one."""
    mentions: Sequence[Mention] = ()
    """Those that the model found by itself, beyond the reader's."""
    details: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """Further fields of a `RankedDiagnosis`, by diagnosis id."""
    shortlist: Sequence[int] | None = None
    """The diagnoses to list, likeliest first, if not all of them."""


class Model(ABC):
    """A trained model. It does not change once built, so threads may share it."""

    def __init__(self, schema: Schema, resources: Resources) -> None:
        self.schema = schema
        self.observer = observer_for(schema, resources.reader)

    @classmethod
    def declared_schema(cls, options: FitOptions) -> Schema | None:
        """Return the schema that the options fix, or None if it is learnt from the data."""
        return None

    @classmethod
    @abstractmethod
    def fit(
        cls,
        train: Sequence[Example],
        dev: Sequence[Example],
        options: FitOptions,
        resources: Resources,
    ) -> Self:
        """Train a model. If `dev` is empty, a kind that needs one holds it out of `train`."""

    @classmethod
    @abstractmethod
    def restore(cls, state: State, resources: Resources) -> Self:
        """Rebuild the model that `state` was taken from."""

    @abstractmethod
    def state(self) -> State:
        """Return what `restore` needs."""

    @property
    @abstractmethod
    def priors(self) -> Probabilities:
        """The probability of each diagnosis before anything is known of a case."""

    @abstractmethod
    def assess(self, observation: Observation, *, explain: bool) -> Prediction:
        """Return one case's probabilities and, if `explain`, the reasons for them."""

    def predict(self, observations: Sequence[Observation]) -> Probabilities:
        """Return (observations, diagnoses), as `assess` would. Override it to work in batches."""
        rows = [self.assess(each, explain=False).probabilities for each in observations]
        return np.reshape(rows, (len(observations), len(self.schema.diagnoses)))

    @abstractmethod
    def with_priors(self, priors: Probabilities) -> Self:
        """Return this model moved to a population in which the diagnoses have these priors."""

    def graph(self) -> Graph:
        """Return the network or causal graph, for the model's card."""
        return Graph()


class StoredModel(Model):
    """A model that is always built from its `State`, and so answers exactly as its checkpoint will.

    `fit` ends with `cls(State(...), resources)`.
    """

    def __init__(self, state: State, resources: Resources) -> None:
        super().__init__(state.schema, resources)
        self._state, self._resources = state, resources

    @classmethod
    def restore(cls, state: State, resources: Resources) -> Self:
        """Build the model."""
        return cls(state, resources)

    def state(self) -> State:
        """Return what the model was built from."""
        return self._state

    def with_tensors(self, changed: Tensors) -> Self:
        """Return this model with some of its tensors replaced."""
        state = replace(self._state, tensors={**self._state.tensors, **changed})
        return type(self)(state, self._resources)
