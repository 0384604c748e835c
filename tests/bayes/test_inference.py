"""The engine against pgmpy, on seeded random networks."""

import numpy as np
import pytest
from pgmpy.factors.discrete import TabularCPD
from scipy.special import log_softmax
from scipy.stats import entropy

from tests.bayes.networks import (
    facts_of,
    in_pgmpy,
    query,
    random_evidence,
    random_network,
    random_tables,
    spec_of,
)
from workup.bayes.inference.evidence import HardEvidence
from workup.bayes.inference.information import next_findings
from workup.bayes.inference.junction import Factor
from workup.bayes.inference.network import Network, SoftEvidence
from workup.bayes.inference.structure import Structure
from workup.errors import InputError


@pytest.fixture(params=range(40))
def random(request):
    return np.random.default_rng(request.param)


def expected_diagnoses(structure, model, evidence):
    nodes = structure.spec.diagnosis_nodes
    return np.concatenate([query(model, [n.id], evidence)[-len(n.diagnoses) :] for n in nodes])


def assert_marginals(posterior, model, evidence):
    structure, states = posterior.network.structure, posterior.states()[0]
    for node, columns in zip(structure.nodes, structure.columns, strict=True):
        if node.id in evidence:
            expected = [state == evidence[node.id] for state in node.state_ids]
        else:
            expected = query(model, [node.id], evidence)
        np.testing.assert_allclose(states[columns], expected, atol=1e-6, rtol=0)


def add_observed_child(model, parents, chances):
    """Express a likelihood in pgmpy: a child of the nodes that is seen to hold."""
    name, chances = f"seen{len(model)}", chances / chances.max()
    model.add_edges_from((parent.id, name) for parent in parents)
    states = {name: ["no", "yes"], **{parent.id: list(parent.state_ids) for parent in parents}}
    ids, sizes = [parent.id for parent in parents], [len(parent.states) for parent in parents]
    model.add_cpds(TabularCPD(name, 2, [1 - chances, chances], ids, sizes, state_names=states))
    return {name: "yes"}


def test_each_row_of_a_batch_equals_pgmpy(random):
    network = random_network(random)
    structure, model = network.structure, in_pgmpy(network.structure, network.tables)
    rows = [{}, *(random_evidence(random, structure) for _ in range(4))]
    found = network.infer(
        HardEvidence.of(list(map(facts_of, rows))), SoftEvidence()
    ).probabilities()
    expected = [expected_diagnoses(structure, model, evidence) for evidence in rows]
    np.testing.assert_allclose(found, expected, atol=1e-6, rtol=0)


def test_the_posterior_of_every_node_equals_pgmpy(random):
    network = random_network(random)
    evidence = random_evidence(random, network.structure)
    posterior = network.infer(HardEvidence.of([facts_of(evidence)]), SoftEvidence())
    assert_marginals(posterior, in_pgmpy(network.structure, network.tables), evidence)


def test_virtual_evidence_and_facts_that_allow_several_states_equal_pgmpy(random):
    network = random_network(random)
    structure, model = network.structure, in_pgmpy(network.structure, network.tables)
    likelihood, facts, seen = np.ones((1, sum(structure.sizes))), [], {}
    for node, columns in zip(structure.nodes, structure.columns, strict=True):
        if random.random() < 0.5:
            likelihood[0, columns] = np.exp(random.normal(0, 2, len(node.states)))
            seen |= add_observed_child(model, [node], likelihood[0, columns])
        elif node.role != "diagnosis":
            facts.append((node.id, node.state_ids[1:]))
            seen |= add_observed_child(model, [node], np.sign(np.arange(len(node.states))))
    posterior = network.infer(HardEvidence.of([facts]), SoftEvidence(likelihood=likelihood))
    assert_marginals(posterior, model, seen)


def test_tables_that_differ_by_row_equal_pgmpy(random):
    network = random_network(random)
    structure = network.structure
    replaced = np.flatnonzero(random.random(len(structure.nodes)) < 0.6).tolist()
    by_row = [random_tables(random, structure) for _ in range(2)]
    rows = [random_evidence(random, structure) for _ in by_row]
    supply = SoftEvidence(
        {node: np.array([tables[node] for tables in by_row]) for node in replaced}
    )
    found = network.infer(HardEvidence.of(list(map(facts_of, rows))), supply).probabilities()
    for row, tables, evidence in zip(found, by_row, rows, strict=True):
        mixed = [tables[n] if n in replaced else own for n, own in enumerate(network.tables)]
        expected = expected_diagnoses(structure, in_pgmpy(structure, mixed), evidence)
        np.testing.assert_allclose(row, expected, atol=1e-6, rtol=0)


def test_a_factor_across_unrelated_nodes_equals_pgmpy(random):
    plain = random_network(random)
    span = random.permutation(list(plain.structure.index))[:3].tolist()
    structure = Structure(plain.structure.spec, [span])
    (scope,), model = structure.spans, in_pgmpy(structure, plain.tables)
    values = random.normal(0, 2, (1, structure.cells(scope)))
    evidence = random_evidence(random, structure)
    seen = add_observed_child(model, [structure.nodes[n] for n in scope], np.exp(values[0]))
    posterior = Network(structure, plain.tables).infer(
        HardEvidence.of([facts_of(evidence)]), SoftEvidence(factors=[Factor(scope, values)])
    )
    assert_marginals(posterior, model, evidence | seen)


def test_next_findings_are_ranked_by_mutual_information(random):
    while (network := random_network(random, 8)).structure.cells(network.structure.targets) > 64:
        pass
    structure, model = network.structure, in_pgmpy(network.structure, network.tables)
    evidence, expected = random_evidence(random, structure), {}
    targets = [node.id for node in structure.spec.diagnosis_nodes]
    for node in set(structure.index) - {*targets, *evidence}:
        joint = query(model, [node, *targets], evidence).reshape(
            -1, structure.cells(structure.targets)
        )
        bits = [entropy(p, base=2) for p in (joint.sum(0), joint.sum(1), joint.ravel())]
        expected[node] = bits[0] + bits[1] - bits[2]
    posterior = network.infer(HardEvidence.of([facts_of(evidence)]), SoftEvidence())
    found = {f.id: f.information for f in next_findings(posterior, dict(facts_of(evidence)))}
    assert dict.fromkeys(expected, 0) | found == pytest.approx(expected, abs=1e-6)
    assert list(found.values()) == sorted(found.values(), reverse=True)


def test_new_priors_are_met_and_leave_the_findings_tables_alone(random):
    network = random_network(random, 8)
    structure = network.structure
    network = Network(structure, [(t + 0.1) / (1 + 0.1 * t.shape[1]) for t in network.tables])
    shares = [random.dirichlet(np.full(structure.sizes[n], 3), 1) for n in structure.targets]
    priors = structure.of_diagnoses(shares)[0]
    moved = network.with_priors(priors)
    found = expected_diagnoses(structure, in_pgmpy(structure, moved.tables), {})
    np.testing.assert_allclose(found, priors, atol=1e-6, rtol=0)
    for node in set(range(len(structure.nodes))) - set(structure.targets):
        np.testing.assert_array_equal(moved.tables[node], network.tables[node])


@pytest.mark.parametrize("priors", [[0.0], [1.0], [np.nan], [0.2, 0.2]])
def test_impossible_priors_are_refused(priors):
    structure = Structure(spec_of({"id": "flu", "role": "diagnosis"}))
    with pytest.raises(InputError, match="above 0 and below 1"):
        Network(structure, [np.array([[0.5, 0.5]])]).with_priors(np.array(priors))


def test_leaves_add_nothing_to_the_tree_and_cannot_underflow():
    random = np.random.default_rng(0)
    illness = {"id": "illness", "role": "diagnosis", "states": [f"d{n}" for n in range(49)]}
    leaves = [{"id": f"f{n}", "parents": ["illness"]} for n in range(1500)]
    structure = Structure(spec_of(illness, *leaves))
    assert structure.tree.cells == 49
    tables = random_tables(random, structure)
    facts = HardEvidence.of([[(leaf["id"], ("yes",)) for leaf in leaves]])
    posterior = Network(structure, tables).infer(facts, SoftEvidence())
    joint = np.log(tables[0][0]) + sum(np.log(table[:, 1]) for table in tables[1:])
    assert np.exp(joint).max() == 0
    np.testing.assert_allclose(
        posterior.beliefs.log_marginal((0,))[0], log_softmax(joint), atol=1e-6
    )
    assert np.isfinite(posterior.log_odds()).all()


def test_a_long_chain_is_tractable():
    chain = [{"id": f"f{n + 1}", "parents": [f"f{n}"]} for n in range(200)]
    structure = Structure(spec_of({"id": "f0", "role": "diagnosis"}, *chain))
    step = np.array([[0.999, 0.001], [0.002, 0.998]])
    network = Network(structure, [np.array([[0.5, 0.5]]), *[step] * 200])
    found = network.infer(HardEvidence.of([[("f200", ("yes",))]]), SoftEvidence()).probabilities()
    chances = np.linalg.matrix_power(step, 200)[:, 1]
    assert found[0, 0] == pytest.approx(chances[1] / chances.sum())
