"""What the kinds that infer on a network share."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Self, TypeVar

import numpy as np

from workup.assessment import Caution, ClassifierOutput, Symptom
from workup.bayes.inference.information import next_findings
from workup.bayes.inference.network import Network, Posterior, SoftEvidence
from workup.bayes.inference.structure import Structure
from workup.model.arrays import Floats
from workup.model.base import Prediction, Probabilities, State, StoredModel
from workup.model.explanation import Hidden, Occlusion, standing_values
from workup.model.graph import Graph
from workup.model.observation import Observation
from workup.model.options import Resources
from workup.model.statements import settle

Prepared = TypeVar("Prepared")


class NetworkModel(StoredModel, Generic[Prepared]):
    """A network, and a way to condition it on cases that have been prepared once."""

    def __init__(self, state: State, structure: Structure, resources: Resources) -> None:
        super().__init__(state, resources)
        self.network = Network(structure, [state.tensors[f"table.{n.id}"] for n in structure.nodes])
        self._symptoms = [
            (number, node, node.state_ids, structure.columns[number])
            for number, node in enumerate(structure.nodes)
            if node.role == "symptom" and not node.patient
        ]
        self._absence_column = {
            node: structure.column(observed) for node, observed in structure.depends_on.items()
        }

    @abstractmethod
    def _prepare(self, observations: Sequence[Observation]) -> Prepared:
        """Do the costly work, such as embedding, that explaining a case must not repeat."""

    @abstractmethod
    def _infer(self, prepared: Prepared, hidden: Hidden | None = None) -> Posterior:
        """Infer each case; or infer one case once without each set of `hidden` findings."""

    @abstractmethod
    def _occlusion(self, observation: Observation, prepared: Prepared) -> Occlusion:
        """List what can be taken away from one case."""

    @abstractmethod
    def _warnings(self, observation: Observation, prepared: Prepared) -> list[Caution]:
        """Warn if one case is unlike those that the model knows."""

    @property
    def priors(self) -> Probabilities:
        """The network's marginals."""
        priors: Probabilities = self.network.prior.probabilities()[0]
        return priors

    def predict(self, observations: Sequence[Observation]) -> Probabilities:
        """Return (observations, diagnoses)."""
        probabilities = np.empty((len(observations), len(self.schema.diagnoses)))
        for rows in self.network.structure.batches(len(observations)):
            probabilities[rows] = self._infer(self._prepare(observations[rows])).probabilities()
        return probabilities

    def assess(self, observation: Observation, *, explain: bool) -> Prediction:
        """Return the posterior of every diagnosis and symptom, with its reasons if asked."""
        prepared = self._prepare([observation])
        posterior = self._infer(prepared)
        marginals = posterior.states()[0]
        probabilities = marginals[self.network.structure.diagnosis_columns]
        symptoms = self._describe(observation, marginals.tolist(), posterior.soft)
        warnings = self._warnings(observation, prepared)
        if not explain:
            return Prediction(probabilities, symptoms=symptoms, warnings=warnings)
        evidence, highlights = self._occlusion(observation, prepared).explain(
            self.schema.diagnoses, lambda hidden: self._log_odds_without(prepared, hidden)
        )
        stated = settle(observation.statements) if self.schema.language else {}
        return Prediction(
            probabilities,
            evidence=evidence,
            symptoms=symptoms,
            highlights=highlights,
            next_findings=next_findings(posterior, standing_values(observation, stated)),
            warnings=warnings,
        )

    def with_priors(self, priors: Probabilities) -> Self:
        """Rescale the diagnoses' tables. How findings and text depend on them stays as it is."""
        return self.with_tensors(table_tensors(self.network.with_priors(np.asarray(priors, float))))

    def graph(self) -> Graph:
        """Return the network."""
        return self.network.structure.spec.graph()

    def _log_odds_without(self, prepared: Prepared, hidden: Hidden) -> Floats:
        batches = self.network.structure.batches(len(hidden))
        return np.vstack([self._infer(prepared, hidden[rows]).log_odds() for rows in batches])

    def _describe(
        self, observation: Observation, marginals: list[float], soft: SoftEvidence
    ) -> list[Symptom]:
        """List the symptoms, leaving out a detail whose finding may be absent."""
        symptoms = []
        for number, node, states, columns in self._symptoms:
            given = observation.table.get(node.id)
            if (
                not given
                and node.id in self._absence_column
                and marginals[self._absence_column[node.id]]
            ):
                continue
            probabilities = (
                [float(state in given) for state in states] if given else marginals[columns]
            )
            symptoms.append(
                Symptom(
                    id=node.id,
                    observed=(list(given) if node.multiple else given[0]) if given else None,
                    probabilities=dict(zip(states, probabilities, strict=True)),
                    classifiers=self._classifiers(number, states, soft),
                )
            )
        return symptoms

    def _classifiers(
        self, node: int, states: Sequence[str], soft: SoftEvidence
    ) -> list[ClassifierOutput]:
        if node not in soft.outputs:
            return []
        structure, rows = self.network.structure, soft.outputs[node][0].tolist()
        conditions = structure.configurations(structure.parents[node] if len(rows) > 1 else ())
        return [
            ClassifierOutput(given=given, probabilities=dict(zip(states, row, strict=True)))
            for given, row in zip(conditions, rows, strict=True)
        ]


def table_tensors(network: Network) -> dict[str, Any]:
    """Name a network's tables for a checkpoint."""
    nodes = network.structure.nodes
    return {f"table.{node.id}": table for node, table in zip(nodes, network.tables, strict=True)}
