"""Networks drawn in pgmpy and GeNIe."""

import numpy as np
import pytest
from pgmpy import readwrite

from tests.bayes.networks import in_pgmpy, random_tables, spec_of
from workup.bayes.inference.structure import Structure
from workup.bayes.spec.loading import load_spec
from workup.errors import SpecError
from workup.model.options import FitOptions
from workup.model.schema import Diagnosis

GENIE = """<?xml version="1.0" encoding="ISO-8859-1"?>
<!-- This network was created in trial version of GeNIe -->
<smile version="1.0" id="Clinic" numsamples="10000" discsamples="10000">
	<nodes>
		<cpt id="Flu" diagtype="target">
			<state id="present" />
			<state id="absent" />
			<probabilities>0.1 0.9</probabilities>
		</cpt>
		<cpt id="Fever">
			<state id="high" />
			<state id="none" />
			<parents>Flu</parents>
			<probabilities>0.8 0.2 0.1 0.9</probabilities>
		</cpt>
		<noisymax id="Cough">
			<state id="present" />
			<state id="absent" />
			<parents>Flu</parents>
			<strengths>0 1</strengths>
			<parameters>0.8 0.2 0 1 0.1 0.9</parameters>
		</noisymax>
	</nodes>
	<extensions>
		<genie version="1.0" app="GeNIe 4.1" name="Clinic">
			<node id="Fever"><name>Fièvre</name><position>10 10 90 50</position></node>
		</genie>
	</extensions>
</smile>
"""
ASIA = """network unknown {
}
variable smoke {
  type discrete [ 2 ] { yes, no };
}
variable lung {
  type discrete [ 2 ] { yes, no };
}
variable either {
  type discrete [ 2 ] { yes, no };
}
variable xray {
  type discrete [ 2 ] { yes, no };
}
probability ( smoke ) {
  table 0.5, 0.5;
}
probability ( lung | smoke ) {
  (yes) 0.1, 0.9;
  (no) 0.01, 0.99;
}
probability ( either | lung ) {
  (yes) 1.0, 0.0;
  (no) 0.0, 1.0;
}
probability ( xray | either ) {
  (yes) 0.98, 0.02;
  (no) 0.05, 0.95;
}
"""
CLINIC = spec_of(
    {"id": "season", "role": "background", "states": ["warm", "cold"]},
    {
        "id": "illness",
        "role": "diagnosis",
        "states": ["flu", "cold", "none"],
        "parents": ["season"],
    },
    {"id": "fever", "states": ["none", "low", "high"], "parents": ["illness"]},
    {"id": "cough", "parents": ["illness"]},
)


@pytest.fixture
def load(tmp_path):
    def load(name, text, encoding="utf-8", **options):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return load_spec(FitOptions(network=tmp_path / name, **options))

    return load


def outline(spec):
    return {node.id: (node.role, node.state_ids, node.parents) for node in spec.nodes}


def roles(spec):
    return {node.id: node.role for node in spec.nodes}


@pytest.mark.parametrize("form", ["BIF", "XMLBIF", "XDSL"])
def test_what_pgmpy_saves_gives_the_same_network(tmp_path, form):
    structure, path = Structure(CLINIC), tmp_path / f"clinic.{form.lower()}"
    model = in_pgmpy(structure, random_tables(np.random.default_rng(0), structure))
    getattr(readwrite, f"{form}Writer")(model).write(str(path))
    assert outline(load_spec(FitOptions(network=path))) == outline(CLINIC)


def test_what_genie_saves_keeps_every_kind_of_chance_node(load):
    spec = load("Clinic.XDSL", GENIE, "latin-1")
    assert outline(spec) == {
        "Flu": ("diagnosis", ("no", "yes"), ()),
        "Fever": ("symptom", ("high", "none"), ("Flu",)),
        "Cough": ("symptom", ("present", "absent"), ("Flu",)),
    }
    assert [node.absent for node in spec.nodes[1:]] == ["none", "absent"]


def test_a_deep_network_must_be_told_its_diagnoses(load):
    with pytest.raises(SpecError, match=r"--set diagnosis_nodes=.*smoke, lung, either, xray"):
        load("asia.bif", ASIA)
    named = load("asia.bif", ASIA, settings={"diagnosis_nodes": "Lung"})
    assert roles(named) == {
        "smoke": "background",
        "lung": "diagnosis",
        "either": "symptom",
        "xray": "symptom",
    }
    labelled = load("asia.bif", ASIA, diagnoses=(Diagnosis(id="lung", name="Lung cancer"),))
    assert roles(labelled) == roles(named)


def test_a_file_saved_on_windows_reads_the_same(load):
    settings = {"diagnosis_nodes": "lung"}
    windows = load("asia.bif", ASIA.replace("\n", "\r\n"), "utf-8-sig", settings=settings)
    assert windows == load("asia.bif", ASIA, settings=settings)


def test_an_unknown_diagnosis_node_is_refused(load):
    with pytest.raises(SpecError, match="no node 'tub'"):
        load("asia.bif", ASIA, settings={"diagnosis_nodes": "lung, tub"})


@pytest.mark.parametrize("name", ["a.bif", "a.xdsl", "a.xmlbif"])
@pytest.mark.parametrize("text", ["", "id,note\n1,cough\n", ASIA[:300], GENIE[:300]])
def test_a_damaged_file_is_refused(load, name, text):
    with pytest.raises(SpecError, match=name):
        load(name, text, settings={"diagnosis_nodes": "lung"})
