"""Which unknown finding would tell the most about the diagnoses."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from math import prod

import numpy as np

from workup.assessment import NextFinding
from workup.bayes.inference.junction import Factor, Scope
from workup.bayes.inference.network import Posterior
from workup.bayes.inference.structure import Structure
from workup.bayes.spec.node import Node
from workup.model.arrays import LOG_ZERO, Floats

MOST_SUGGESTED = 10
_LEAST_BITS = 1e-9
_JOINT_CELLS = 64
"""Diagnosis nodes are taken jointly in blocks of up to this many states; the blocks are summed."""


def next_findings(posterior: Posterior, known: Mapping[str, Sequence[str]]) -> list[NextFinding]:
    """Rank the open findings by their mutual information with the diagnoses.

    `known` holds the values that each finding may still have. One that is narrowed down to
    several ("a fever", low or high) is still open.
    """
    structure = posterior.network.structure
    bits = sum((_information(posterior, block) for block in _blocks(structure)), np.zeros(1))
    bits = _with_details(bits, posterior, known)
    ranked = ((structure.nodes[node], bits[node]) for node in np.argsort(-bits, kind="stable"))
    open_ = ((node, gain) for node, gain in ranked if _is_open(node, known, structure))
    return [
        NextFinding(id=node.id, name=node.name, information=information)
        for node, information in islice(open_, MOST_SUGGESTED)
        if information >= _LEAST_BITS
    ]


def _with_details(bits: Floats, posterior: Posterior, known: Mapping[str, Sequence[str]]) -> Floats:
    """Add to an unknown finding what its most telling detail would tell, if it is present."""
    structure, states, total = posterior.network.structure, posterior.states()[0], bits.copy()
    for detail, absence in structure.moot_if.items():
        if detail not in known and absence[0] not in known:
            finding, present = structure.index[absence[0]], 1 - states[structure.column(absence)]
            opened = present * bits[structure.index[detail]]
            total[finding] = max(total[finding], bits[finding] + opened)
    return total


def _is_open(node: Node, known: Mapping[str, Sequence[str]], structure: Structure) -> bool:
    if node.role == "diagnosis" or node.patient:
        return False
    if node.id in known:
        return not node.multiple and len(known[node.id]) > 1
    return not node.asked_after or (
        node.asked_after in known
        and structure.node(node.asked_after).absent not in known[node.asked_after]
    )


def _blocks(structure: Structure) -> Iterator[Scope]:
    block: Scope = ()
    for node in structure.targets:
        if block and prod(structure.sizes[member] for member in (*block, node)) > _JOINT_CELLS:
            yield block
            block = ()
        block += (node,)
    yield block


def _information(posterior: Posterior, block: Scope) -> Floats:
    """Return (nodes,): I(X; D) = H(X) - Σ_d P(d) H(X | d) in bits, given the case.

    d runs over the cells of the block. Each is supposed in one row of a single batch.
    """
    structure = posterior.network.structure
    sizes = [structure.sizes[node] for node in block]
    cells = np.indices(sizes).reshape(len(block), -1)
    suppositions = [
        Factor((node,), np.where(states[:, None] == np.arange(size), 0, LOG_ZERO))
        for node, states, size in zip(block, cells, sizes, strict=True)
    ]
    supposed = posterior.supposing(suppositions)
    chances = np.exp(supposed.beliefs.log_evidence - posterior.beliefs.log_evidence)
    states = supposed.states()
    lost = chances @ _negative_entropy(states) - _negative_entropy(chances @ states)
    return np.add.reduceat(lost, structure.starts)


def _negative_entropy(probabilities: Floats) -> Floats:
    return probabilities * np.log2(np.maximum(probabilities, 1e-300))
