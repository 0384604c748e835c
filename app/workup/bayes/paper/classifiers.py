"""BN-discr-text (section 4.2): a neural classifier for each node and configuration of its parents.

    P(B, D, S | T) = P(B) · Π_X P(X | parents(X), T),  over the diagnoses and symptoms X    Eq. 10

A case with no note is given the embedding of "" (Eq. 12). With `diagnosis_arcs=false`, only the
symptoms depend on T (Eq. 14).
"""

import numpy as np
from pydantic import Field

from workup.bayes.inference.evidence import Facts
from workup.bayes.inference.network import Network, Supply
from workup.bayes.inference.structure import Structure
from workup.bayes.paper.layers import NeuralSettings, Task, logits
from workup.bayes.text.factors import Lesson, Tensors, TextFactors, VariantRecipe
from workup.bayes.text.notes import Features
from workup.errors import SpecError
from workup.model.arrays import softmax

MAX_CLASSIFIERS = 1024


class DiscriminativeRecipe(VariantRecipe, NeuralSettings):
    """The settings of `bn-discr-text`. Those of gradient descent apply only with `paper`."""

    distillation: float = Field(
        0.9, ge=0, le=1, description="The generative model's share in a diagnosis's labels."
    )


class NeuralTables(TextFactors[DiscriminativeRecipe]):
    """P(X | parents = c, T) = softmax(log table[c] + g_c(T) - g_c("")), where g_c gives logits.

    Training sets table[c] = softmax(g_c("")), which leaves softmax(g_c(T)), as in the paper. The
    longer form lets recalibration, which rescales the tables, move the classifiers too.
    """

    whole_notes = True

    @classmethod
    def learn(cls, lesson: Lesson, recipe: DiscriminativeRecipe) -> tuple[Network, Tensors]:
        """Train the classifiers jointly, and count the tables of the other nodes."""
        from workup.bayes.paper.descent import descend

        sample, structure = lesson.sample, lesson.sample.structure
        tasks = {node: _task(lesson, recipe, node) for node in _classified(structure, recipe)}
        if not 0 < sum(task.configurations for task in tasks.values()) <= MAX_CLASSIFIERS:
            raise SpecError(
                "With `paper`, each node has a classifier for each configuration of its parents, "
                f"and there must be 1 to {MAX_CLASSIFIERS:,} in all. Leave that setting out."
            )
        tensors = descend(list(tasks.values()), recipe, lesson.options)
        tables = list(sample.network(recipe.smoothing).tables)
        for node, task in tasks.items():
            tensors[f"empty.{task.name}"] = logits(tensors, task.name, lesson.empty)[0]
            tables[node] = softmax(tensors[f"empty.{task.name}"])
        return Network(structure, tables), tensors

    def supply(self, network: Network, features: Features, facts: Facts) -> Supply:
        """Return each classified node's table: (rows, configurations, states)."""
        tables = {}
        for node in _classified(self.structure, self.recipe):
            name = self.structure.nodes[node].id
            shift = logits(self.tensors, name, features.embedding) - self.tensors[f"empty.{name}"]
            tables[node] = softmax(np.log(network.tables[node]) + shift)
        return Supply(tables=tables, outputs=tables)


def _classified(structure: Structure, recipe: DiscriminativeRecipe) -> list[int]:
    roles = ("symptom", "diagnosis") if recipe.diagnosis_arcs else ("symptom",)
    return [number for number, node in enumerate(structure.nodes) if node.role in roles]


def _task(lesson: Lesson, recipe: DiscriminativeRecipe, node: int) -> Task:
    sample, structure = lesson.sample, lesson.sample.structure
    parents, is_diagnosis = structure.parents[node], node in structure.targets
    truth = sample.of_node(node) * sample.known(parents)[:, None]
    return Task(
        structure.nodes[node].id,
        lesson.features.embedding,
        truth,
        sample.cells(parents),
        structure.cells(parents),
        hidden=recipe.hidden_for(truth) if is_diagnosis else 0,
        dropout=recipe.dropout if is_diagnosis else 0,
    )
