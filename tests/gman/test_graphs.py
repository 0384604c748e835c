import math

import numpy as np
import pytest
import torch

from workup.gman.fitting.hierarchy import disease_tree
from workup.gman.network.gcn import GraphEmbeddings
from workup.gman.network.graphs import Graphs, count_together, mine_causes
from workup.model.learnt.labels import diagnosis_from_label, who_code
from workup.model.schema import Diagnosis


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("J18.9", "J18.9"),
        (" j189", "J18.9"),
        ("Ｊ１８.９", "J18.9"),
        ("J18.900", "J18.9"),
        ("J06.900x001", "J06.9"),
        ("I10.x00", "I10"),
        ("A01.003+K77.0*", "A01.0"),
        ("R11.10", "R11"),
        ("F17.210", "F17.2"),
        ("S52.501A", "S52.5"),
        ("C7A.0", None),
        ("pneumonia", None),
        ("", None),
    ],
)
def test_a_code_falls_back_to_its_who_ancestor(code, expected):
    assert who_code(code) == expected


@pytest.mark.parametrize(
    ("label", "name", "code"),
    [
        ("I10", "Essential (primary) hypertension", "I10"),
        ("R11.10", "R11.10", "R11.10"),
        ("肺炎(J18.900)", "肺炎(J18.900)", "J18.900"),
        ("K20 deficiency", "K20 deficiency", None),
        ("Pneumonia", "Pneumonia", None),
    ],
)
def test_a_label_may_be_its_own_code(label, name, code):
    assert diagnosis_from_label(label) == Diagnosis(id=label, name=name, icd10=code)


def test_diagnoses_take_their_places_in_the_tree():
    codes = ["J18.9", "J18", "J18.900", None, "J18.9", "J15.9"]
    parents = dict(disease_tree([Diagnosis(id=str(c), name="", icd10=c) for c in codes]))
    assert (parents[0], parents[2], parents[4]) == (1, 0, 0)
    assert 3 not in {*parents, *parents.values()}
    block = parents[1]
    assert parents[parents[5]] == block
    assert parents[block] not in parents


def test_causal_weights_follow_the_counts_and_are_pruned():
    affirmed = [["a", "b"], ["a", "c"], ["a", "b"], ["a", "c"], ["c"], [], [], []]
    labels = np.eye(3, dtype=np.float32)[[0, 0, 0, 1, 2, 2, 2, 2]]
    counts = count_together(affirmed, labels, ["a", "b", "c"])
    assert counts.tolist() == [[3, 2, 1], [1, 0, 1], [0, 0, 1]]

    by_row = mine_causes(counts, labels.sum(0), 8, 2, "row")
    expected = [(0, 1, 1 / 2), (0, 2, 1 / 3), (1, 1, 1 / 2), (1, 3, 1 / 2), (2, 3, 1)]
    assert np.array(by_row) == pytest.approx(np.array(expected))

    by_column = {(d, f): w for d, f, w in mine_causes(counts, labels.sum(0), 8, 2, "column")}
    common, rare = 3 * math.log(8 / 4), math.log(8 / 2)
    assert by_column[0, 1] == pytest.approx(common / (common + rare))
    assert (0, 3) not in by_column


def test_the_gcn_follows_the_papers_update_rules():
    torch.manual_seed(0)
    graphs = Graphs(nodes=["a", "b"], hierarchy=[(0, 2), (1, 2)], causes=[(0, 1, 0.5), (2, 1, 0.2)])
    gcn = GraphEmbeddings(graphs, width=8, diagnoses=2)
    d, f = gcn.diseases, gcn.findings
    leaf = torch.relu(gcn.own_disease(d[0]) + gcn.from_parents.project(d[2]))
    root = torch.relu(gcn.own_disease(d[2]) + gcn.from_children.project((d[0] + d[1]) / 2))
    caused = gcn.own_finding(f[1]) + gcn.from_causes.project((0.5 * leaf + 0.2 * root) / 2)
    torch.testing.assert_close(gcn()[1:], torch.stack([caused, gcn.own_finding(f[2])]).relu())


def test_the_card_gets_the_causal_graph(english):
    graph = english.graph()
    causes = {edge.target for edge in graph.edges if edge.source == "A09.9"}
    assert {"diarrhea", "vomiting"} <= causes
    assert "cough" not in causes
    assert {edge.target for edge in graph.edges} <= {node.id for node in graph.nodes}
