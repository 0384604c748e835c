"""Specs as a site would write them, right and wrong."""

import re
from pathlib import Path

import numpy as np
import pytest

from tests.bayes.networks import spec_of
from workup.bayes.inference.structure import Structure
from workup.bayes.spec.loading import load_spec
from workup.bayes.spec.network import NetworkSpec, read_spec
from workup.errors import SpecError
from workup.model.options import FitOptions
from workup.model.schema import Diagnosis

FLU = "{id: flu, role: diagnosis}"


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "network.yaml").write_bytes(text.encode(encoding))
        return read_spec(tmp_path / "network.yaml")

    return read


def test_the_manuals_spec_is_valid(read):
    manual = (Path(__file__).parents[2] / "docs" / "bayes.md").read_text("utf-8")
    spec = read(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])
    assert Structure(spec).targets
    assert NetworkSpec.parse(spec.document(), "again") == spec


def test_an_id_is_enough(read):
    schema = read(f"nodes: [{FLU}, {{id: dry_cough, parents: [flu]}}]").model_schema(
        reads_text=False
    )
    assert [(each.id, each.name) for each in schema.diagnoses] == [("flu", "Flu")]
    (cough,) = schema.findings
    assert (cough.name, cough.absent, cough.present) == ("Dry cough", "no", ("yes",))
    assert not schema.exclusive


def test_a_node_with_other_states_is_a_list_of_exclusive_diagnoses(read):
    spec = read("nodes: [{id: illness, role: diagnosis, states: [flu, cold, none]}]")
    schema = spec.model_schema(reads_text=False)
    assert schema.exclusive
    assert [each.id for each in schema.diagnoses] == ["flu", "cold", "none"]


@pytest.mark.parametrize("states", ["[yes, no]", "[True, False]", "[absent, present]", "[0, 1]"])
def test_yes_and_no_in_any_spelling_make_one_diagnosis(read, states):
    (node,) = read(f"nodes: [{{id: flu, role: diagnosis, states: {states}}}]").nodes
    assert [each.id for each in node.diagnoses] == ["flu"]


def test_yaml_does_not_turn_states_into_booleans_or_numbers(read):
    spec = read(f"nodes: [{FLU}, {{id: dose, states: [no, on, 07, 1.50]}}]")
    assert spec.nodes[1].state_ids == ("no", "on", "07", "1.50")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_spec_saved_by_notepad_reads_the_same(read, encoding):
    text = f"nodes:\n  - {FLU}\n  - {{id: cough, name: 咳嗽, parents: [flu]}}\n"
    assert read(text.replace("\n", "\r\n"), encoding) == read(text)


def test_nodes_may_come_before_their_parents(read):
    spec = read(f"nodes: [{{id: cough, parents: [flu]}}, {FLU}]")
    assert [node.id for node in spec.nodes] == ["flu", "cough"]


@pytest.mark.parametrize(
    ("nodes", "message"),
    [
        ("{id: cough, parents: [flue]}", "'cough' has the parent 'flue', which is no node"),
        ("{id: a, parents: [b]}, {id: b, parents: [a]}", "cycle, a -> b -> a"),
        ("{id: a, parents: [a]}", "cycle"),
        ("{id: FLU}", "more than one node has the id"),
        ("{id: a, role: sign}", "node 'a', role: .*'symptom'"),
        ("{id: a, parent: [flu]}", "node 'a', parent: .*not permitted"),
        ("{id: a, parents: flu}", "node 'a', parents: .*list"),
        ("{name: Cough}", "node 2, id: Field required"),
        ("{id: a, states: [one]}", "node 'a', states: .*at least 2"),
        ("{id: a, states: [low, Low]}", "same id"),
        ("{id: a, parents: [flu, flu]}", "listed twice"),
        ("{id: a, absent: never}", "no state 'never'"),
        ("{id: a, reads: [{concept: fever, values: [high]}]}", "no state 'high'"),
        ("{id: a, role: diagnosis, reads: [fever]}", "a diagnosis takes no"),
        ("{id: a, multiple: true}, {id: b, parents: [a]}", "cannot be a parent"),
        ("{id: a, asked_after: flu}", "a finding that can be absent"),
        ("{id: age, patient: age, bands: [65, 18]}", "rising ages"),
        ("{id: age, patient: age}", "rising ages"),
        ("{id: sex, patient: sex, states: [m, f]}", "female, male"),
        ("{id: a, role: diagnosis, states: [flu, cold]}", "more than one diagnosis"),
    ],
)
def test_a_wrong_node_is_named_with_the_cause(read, nodes, message):
    with pytest.raises(SpecError, match=rf"network\.yaml: .*{message}"):
        read(f"nodes: [{FLU}, {nodes}]")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "must hold a `nodes:` list"),
        ("- flu", "must hold a `nodes:` list"),
        ("nodes: [cough]", "role: diagnosis"),
        ("nodes: {flu: {role: diagnosis}}", "nodes: .*list"),
        ("nodes:\n  - id: flu\n role: diagnosis", "(?s)not valid YAML.*line 3"),
        (f"nodes: [{FLU}]\ntext_findings: [fever]", "needs diagnosis nodes as parents"),
        (f"nodes: [{FLU}]\nlanguage: fr", "language: .*'en' or 'zh'"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(read, text, message):
    with pytest.raises(SpecError, match=message):
        read(text)


def test_a_spec_in_another_encoding_is_refused(read):
    with pytest.raises(SpecError, match="UTF-8"):
        read("nodes: [{id: flu, role: diagnosis, name: 流感}]", "gb18030")


def diagnoses(count):
    return [{"id": f"d{n}", "role": "diagnosis"} for n in range(count)]


def test_a_symptom_of_too_many_diagnoses_is_intractable():
    symptom = {"id": "fever", "parents": [f"d{n}" for n in range(30)]}
    with pytest.raises(SpecError, match=r"intractable.*d0, d1, .*d29\. Remove some arcs"):
        Structure(spec_of(*diagnoses(30), symptom))


def test_so_is_a_tangle_of_small_families():
    random = np.random.default_rng(0)
    pairs = [random.permutation(150)[:2] for _ in range(900)]
    symptoms = [{"id": f"s{n}", "parents": [f"d{a}", f"d{b}"]} for n, (a, b) in enumerate(pairs)]
    with pytest.raises(SpecError, match="intractable"):
        Structure(spec_of(*diagnoses(150), *symptoms))


def test_so_are_tables_too_large_to_hold():
    symptoms = [{"id": f"s{n}", "parents": [f"d{d}" for d in range(16)]} for n in range(100)]
    with pytest.raises(SpecError, match=r"intractable: its tables.*'s0'"):
        Structure(spec_of(*diagnoses(16), *symptoms))


@pytest.mark.parametrize("network", [None, Path("nowhere.yaml")])
def test_a_missing_network_lists_the_shipped_ones(network):
    with pytest.raises(SpecError, match=r"--network.*respiratory-full"):
        load_spec(FitOptions(network=network))


def test_a_diagnoses_file_renames_and_codes_the_specs_diagnoses():
    local = Diagnosis(id="PNEU", name="Lung infection", icd10="J15.9")
    spec = load_spec(FitOptions(network=Path("respiratory"), diagnoses=(local,)))
    (pneu,) = spec.diagnosis_nodes[0].diagnoses
    assert (pneu.id, pneu.name, pneu.icd10) == ("pneu", "Lung infection", "J15.9")
