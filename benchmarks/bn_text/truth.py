"""The network that generated the data, and how far a model is from it."""

from collections.abc import Sequence

import numpy as np

from workup.bayes.inference.evidence import HardEvidence
from workup.bayes.inference.network import Network, SoftEvidence
from workup.bayes.inference.structure import Structure
from workup.bayes.spec.network import read_spec
from workup.bundled import bundled
from workup.case import Example
from workup.model.arrays import Floats

# Rows follow the parents' states: warm, cold; no, yes; or neither, inf only, pneu only, both.
_CHANCES = {
    "season": [[0.4]],
    "pneu": [[0.005], [0.015]],
    "inf": [[0.05], [0.5]],
    "dysp": [[0.15], [0.3]],
    "cough": [[0.05], [0.8], [0.9], [0.9]],
    "nasal": [[0.2], [0.7]],
    "fever": [[0.15, 0.05], [0.14, 0.01], [0.1, 0.8], [0.15, 0.8]],
    "pain": [[0.05], [0.1], [0.3], [0.3]],
}


def generating_network() -> Network:
    """Return the network of the paper's Figure A1."""
    spec = read_spec(bundled("models") / "networks" / "respiratory-full.yaml")
    tables = [np.array([[1 - sum(row), *row] for row in _CHANCES[node.id]]) for node in spec.nodes]
    return Network(Structure(spec), tables)


def true_posteriors(examples: Sequence[Example]) -> Floats:
    """Return the generating network's P(diagnosis | every finding of the row)."""
    rows = [[(name, (str(v),)) for name, v in e.case.findings.items() if v] for e in examples]
    return generating_network().infer(HardEvidence.of(rows), SoftEvidence()).probabilities()


def kl_divergence(network: Network) -> float:
    """Return KL(generating network, `network`) over the latter's nodes, in nats."""
    truth, structure = generating_network(), network.structure
    cells = structure.configurations(tuple(range(len(structure.nodes))))
    facts = HardEvidence.of([[(name, (state,)) for name, state in cell.items()] for cell in cells])
    expected, found = (
        n.infer(facts, SoftEvidence()).beliefs.log_evidence for n in (truth, network)
    )
    return float(np.exp(expected) @ (expected - found))
