"""The exact mutual information between each unknown finding and the diagnoses."""

from collections.abc import Iterator, Mapping, Sequence
from math import prod

import numpy as np

from workup.assessment import NextFinding
from workup.bayes.inference.junction import Factor, Scope
from workup.bayes.inference.network import Posterior
from workup.bayes.inference.structure import Structure
from workup.bayes.spec.node import Node
from workup.model.arrays import LOG_ZERO, Floats, descending
from workup.model.questions import information, most_informative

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
    ranked = ((structure.nodes[node], bits[node]) for node in descending(bits))
    still_open = (pair for pair in ranked if _is_open(pair[0], known, structure))
    return most_informative(still_open, MOST_SUGGESTED, _LEAST_BITS)


def _with_details(bits: Floats, posterior: Posterior, known: Mapping[str, Sequence[str]]) -> Floats:
    """Add to an unknown finding what its most telling detail would tell, if it is present."""
    structure, states, total = posterior.network.structure, posterior.states()[0], bits.copy()
    for detail, absence in structure.depends_on.items():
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
    """Return (nodes,): I(X; D | case) in bits, where D runs over the cells of the block.

    One row of a batch is conditioned on each cell d, which gives P(X | d, case) for all X at once.
    """
    structure = posterior.network.structure
    sizes = [structure.sizes[node] for node in block]
    cells = np.indices(sizes).reshape(len(block), -1)
    conditions = [
        Factor((node,), np.where(states[:, None] == np.arange(size), 0, LOG_ZERO))
        for node, states, size in zip(block, cells, sizes, strict=True)
    ]
    conditioned = posterior.given(conditions)
    probabilities = np.exp(conditioned.beliefs.log_evidence - posterior.beliefs.log_evidence)
    return structure.total(information(probabilities, conditioned.states()))
