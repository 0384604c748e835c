"""The two graphs that the GCN runs on, and the mining of the causal one."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

import numpy as np
from pydantic import BaseModel

from workup.model.arrays import Floats32
from workup.model.graph import Graph, GraphEdge, GraphNode
from workup.model.schema import Schema


class Graphs(BaseModel):
    """Diseases are numbered from 0, the model's diagnoses first. Finding nodes from 1."""

    nodes: list[str] = []
    hierarchy: list[tuple[int, int]] = []
    """(child, parent)"""
    causes: list[tuple[int, int, float]] = []
    """(disease, finding node, weight)"""

    @cached_property
    def numbers(self) -> dict[str, int]:
        """The number of each finding node."""
        return {node: number for number, node in enumerate(self.nodes, 1)}

    def drawn(self, schema: Schema) -> Graph:
        """Return the causal graph with the names that a model's card shows."""
        names = {finding.id: finding.name for finding in schema.findings} | {
            f"{finding.id}={value.id}": f"{finding.name}: {value.name}"
            for finding in schema.findings
            for value in finding.values
        }
        diseases = {
            diagnosis.id: GraphNode(id=diagnosis.id, name=diagnosis.name, role="diagnosis")
            for diagnosis in schema.diagnoses
        }
        findings, edges = {}, []
        for disease, number, weight in self.causes:
            node = self.nodes[number - 1]
            target = f"{node}=yes" if node in diseases else node
            findings[target] = GraphNode(id=target, name=names[node], role="symptom")
            source = schema.diagnoses[disease].id
            edges.append(GraphEdge(source=source, target=target, weight=round(weight, 4)))
        return (
            Graph(nodes=[*diseases.values(), *findings.values()], edges=edges) if edges else Graph()
        )


def count_together(
    affirmed: Sequence[Sequence[str]], labels: Floats32, nodes: Sequence[str]
) -> Floats32:
    """Return n(f | d) as (diagnoses, nodes): how many records of each diagnosis affirm a node."""
    places = {node: place for place, node in enumerate(nodes)}
    counts = np.zeros((labels.shape[1], len(nodes)), dtype=np.float32)
    for record, row in zip(affirmed, labels, strict=True):
        counts[:, [places[node] for node in record if node in places]] += row[:, None]
    return counts


def mine_causes(
    counts: Floats32, sizes: Floats32, records: int, keep: int, normalise: Literal["row", "column"]
) -> list[tuple[int, int, float]]:
    """Weigh each edge by n(f | d) · log(N / (1 + n(d))), normalise, and keep each disease's best.

    These are Eqs. 1 and 2 of Yuan et al. `counts` is n(f | d), (diagnoses, nodes), and `sizes` is
    n(d). By row the logarithm cancels.
    It is kept above zero, so that a disease that nearly every record has still gets its edges.
    """
    weights = counts * np.log(records / (1 + sizes)).clip(min=1e-3)[:, None]
    weights /= weights.sum(axis=1 if normalise == "row" else 0, keepdims=True).clip(min=1e-12)
    return [
        (disease, int(node) + 1, float(row[node]))
        for disease, row in enumerate(weights)
        for node in np.lexsort((-counts[disease], -row))[:keep]
        if row[node] > 0
    ]
