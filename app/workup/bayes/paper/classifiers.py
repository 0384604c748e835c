"""BN-discr-text (section 4.2): a neural classifier for each node and configuration of its parents.

    P(B, D, S | T) = P(B) · Π_X P(X | parents(X), T),  over the diagnoses and symptoms X    Eq. 10

A case with no note is given the embedding of "" (Eq. 12). With `diagnosis_arcs=false`, only the
symptoms depend on T (Eq. 14).
"""

import numpy as np

from workup.bayes.inference.evidence import HardEvidence
from workup.bayes.inference.network import Network, SoftEvidence
from workup.bayes.inference.structure import Structure
from workup.bayes.paper.layers import Task, logits
from workup.bayes.settings import DiscriminativeSettings
from workup.bayes.text.factors import TextFactors, TrainingData
from workup.bayes.text.notes import Features
from workup.errors import SpecError
from workup.model.arrays import Tensors, softmax

MAX_CLASSIFIERS = 1024


class NeuralTables(TextFactors[DiscriminativeSettings]):
    """P(X | parents = c, T) = softmax(log table[c] + g_c(T) - g_c("")), where g_c gives logits.

    Training sets table[c] = softmax(g_c("")), which leaves softmax(g_c(T)), as in the paper. The
    longer form lets recalibration, which rescales the tables, move the classifiers too.
    """

    whole_notes = True

    @classmethod
    def fit(cls, data: TrainingData, settings: DiscriminativeSettings) -> tuple[Network, Tensors]:
        """Train the classifiers jointly, and count the tables of the other nodes."""
        from workup.bayes.paper.descent import descend

        sample, structure = data.sample, data.sample.structure
        tasks = {node: _task(data, settings, node) for node in _classified(structure, settings)}
        if not 0 < sum(task.configurations for task in tasks.values()) <= MAX_CLASSIFIERS:
            raise SpecError(
                "With `paper`, each node has a classifier for each configuration of its parents, "
                f"and there must be 1 to {MAX_CLASSIFIERS:,} in all. Leave that setting out."
            )
        tensors = descend(list(tasks.values()), settings, data.options)
        tables = list(sample.network(settings.smoothing).tables)
        for node, task in tasks.items():
            tensors[f"empty.{task.name}"] = logits(tensors, task.name, data.empty)[0]
            tables[node] = softmax(tensors[f"empty.{task.name}"])
        return Network(structure, tables), tensors

    def evidence(self, network: Network, features: Features, hard: HardEvidence) -> SoftEvidence:
        """Return each classified node's table: (rows, configurations, states)."""
        tables = {}
        for node in _classified(self.structure, self.settings):
            name = self.structure.nodes[node].id
            shift = logits(self.tensors, name, features.embedding) - self.tensors[f"empty.{name}"]
            tables[node] = softmax(np.log(network.tables[node]) + shift)
        return SoftEvidence(tables=tables, outputs=tables)


def _classified(structure: Structure, settings: DiscriminativeSettings) -> list[int]:
    return [
        number for number, node in enumerate(structure.nodes) if node.role in settings.text_roles
    ]


def _task(data: TrainingData, settings: DiscriminativeSettings, node: int) -> Task:
    sample, structure = data.sample, data.sample.structure
    parents, is_diagnosis = structure.parents[node], node in structure.targets
    truth = sample.of_node(node) * sample.known(parents)[:, None]
    return Task(
        structure.nodes[node].id,
        data.features.embedding,
        truth,
        sample.cells(parents),
        structure.cells(parents),
        hidden=settings.hidden_for(truth) if is_diagnosis else 0,
        dropout=settings.dropout if is_diagnosis else 0,
    )
