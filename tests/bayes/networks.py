"""Random networks and evidence, and the same networks in pgmpy."""

import warnings

import numpy as np
from pgmpy.factors.discrete import TabularCPD
from pgmpy.models import DiscreteBayesianNetwork

from workup.bayes.inference.network import Network
from workup.bayes.inference.structure import Structure
from workup.bayes.spec.network import NetworkSpec

with warnings.catch_warnings(action="ignore", category=FutureWarning):  # Of pgmpy's own imports.
    from pgmpy.inference import VariableElimination


def spec_of(*nodes, **rest):
    return NetworkSpec.parse({"nodes": list(nodes), **rest}, "spec")


def random_network(random, most_nodes=14):
    """Any node may have any role, and the spec lists them in no particular order."""
    count = random.integers(2, most_nodes + 1)
    roles = random.choice(["background", "diagnosis", "symptom", "symptom"], count)
    roles[random.integers(count)] = "diagnosis"
    nodes = []
    for number, role in enumerate(roles.tolist()):
        parents = random.permutation(number)[: random.integers(4)]
        node = {"id": f"n{number}", "role": role, "parents": [f"n{p}" for p in parents]}
        if random.random() < 0.6:
            node["states"] = [f"n{number}s{state}" for state in range(random.integers(2, 5))]
        nodes.append(node)
    structure = Structure(spec_of(*random.permutation(nodes)))
    return Network(structure, random_tables(random, structure))


def random_tables(random, structure):
    """Many entries are close to 0 or 1."""
    shapes = zip(structure.sizes, map(structure.cells, structure.parents), strict=True)
    tables = [random.dirichlet(np.full(size, 0.5), rows) + 1e-9 for size, rows in shapes]
    return [table / table.sum(1, keepdims=True) for table in tables]


def random_evidence(random, structure):
    share = random.random()
    return {
        node.id: str(random.choice(node.state_ids))
        for node in structure.nodes
        if node.role != "diagnosis" and random.random() < share
    }


def facts_of(evidence):
    return [(node, (state,)) for node, state in evidence.items()]


def in_pgmpy(structure, tables):
    model = DiscreteBayesianNetwork()
    model.add_nodes_from(structure.index)
    for node, numbers, table in zip(structure.nodes, structure.parents, tables, strict=True):
        parents = [structure.nodes[number] for number in numbers]
        model.add_edges_from((parent.id, node.id) for parent in parents)
        model.add_cpds(
            TabularCPD(
                node.id,
                len(node.states),
                table.T,
                [parent.id for parent in parents],
                [len(parent.states) for parent in parents],
                state_names={each.id: list(each.state_ids) for each in (node, *parents)},
            )
        )
    return model


def query(model, nodes, evidence):
    factor = VariableElimination(model).query(nodes, evidence, show_progress=False)
    return factor.values.transpose([factor.variables.index(node) for node in nodes])
