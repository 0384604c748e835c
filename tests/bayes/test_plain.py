"""What only the kind `bn` has: reading text as hard evidence, tempering, and richer nodes."""

import numpy as np
import pytest

from workup.case import Case, Example

SPEC = """
nodes:
  - {id: sex, role: background, patient: sex}
  - {id: illness, role: diagnosis, states: [migraine, reflux], parents: [sex]}
  - {id: nausea, parents: [illness]}
  - {id: chills, parents: [illness]}
  - {id: ache, parents: [illness]}
  - {id: site, states: [head, neck, belly], multiple: true, asked_after: ache, parents: [illness]}
"""


def visit(illness, sex, **findings):
    return Example(case=Case(patient={"sex": sex}, findings=findings), diagnoses=(illness,))


VISITS = [
    *[visit("migraine", "female", nausea=True, chills=True, ache=True, site=["head", "neck"])] * 6,
    *[visit("reflux", "male", nausea=False, chills=False, ache=True, site=["belly"])] * 4,
    *[visit("reflux", "female", nausea=True, chills=False, ache=False)] * 2,
]


@pytest.fixture(scope="module")
def model(train):
    return train("bn", VISITS, SPEC, read_text=True)


def assess(model, **case):
    return model.assess(model.observer.observe(Case(**case)), explain=True)


def log_odds(model, **case):
    migraine, reflux = assess(model, **case).probabilities
    return np.log(migraine / reflux)


def test_text_counts_as_the_table_would_and_silence_is_unknown(model):
    table = log_odds(model, findings={"nausea": True, "chills": False})
    assert log_odds(model, note="Nausea since Monday. Nauseous today, no chills.") == table
    assert log_odds(model, note="Nausea.") == log_odds(model, findings={"nausea": True}) != table


def test_the_table_wins_over_the_text(model):
    findings = {"nausea": False}
    assert log_odds(model, findings=findings, note="Nausea.") == log_odds(model, findings=findings)


def test_the_patient_sets_a_node_and_is_named_as_the_source(model):
    evidence = assess(model, patient={"sex": "male"}, findings={"ache": True}).evidence["migraine"]
    assert (evidence[0].finding, evidence[0].value, evidence[0].source) == (
        "sex",
        "male",
        "patient",
    )
    assert evidence[0].effect < 0
    unlisted = log_odds(model, patient={"sex": "other"}, findings={"ache": True})
    assert unlisted == log_odds(model, findings={"ache": True})


def test_each_of_several_values_counts(model):
    head, neck, both = (
        log_odds(model, findings={"site": sites})
        for sites in (["head"], ["neck"], ["head", "neck"])
    )
    assert both == pytest.approx(head + neck - log_odds(model))


def test_a_detail_waits_for_its_finding(model):
    def suggested(**findings):
        return [finding.id for finding in assess(model, findings=findings).next_findings]

    assert "site" in suggested(ache=True)
    assert "site" not in suggested(ache=False) + suggested(nausea=True)
    for ache, listed in ((True, True), (False, False), (None, False)):
        symptoms = assess(model, findings={"nausea": True, "ache": ache}).symptoms
        assert ("site" in [symptom.id for symptom in symptoms]) == listed
    denied = log_odds(model, findings={"ache": False})
    assert log_odds(model, findings={"ache": False, "site": ["head"]}) == denied


def test_a_finding_is_credited_with_the_detail_that_it_opens(model):
    def bits(**findings):
        return {f.id: f.information for f in assess(model, findings=findings).next_findings}

    assert bits(nausea=True)["ache"] > 0.5 * bits(nausea=True, ache=True)["site"] > 0.1


def test_tempering_scales_the_evidence_and_not_the_prior(model, train):
    tempered, findings = (
        train("bn", VISITS, SPEC, temperature=2, damping=1),
        {"ache": 1, "chills": 1},
    )
    prior = log_odds(model)
    expected = prior + (log_odds(model, findings=findings) - prior) / 4
    assert log_odds(tempered, findings=findings) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("note", "flagged"),
    [
        ("Chills since last night.", False),
        ("We were out, ate late, and she has had nausea since.", False),
        ("Whisk the eggs with milk.", True),
        ("No nausea, no chills.", True),
        ("Rub in the butter, add water, knead, and wrap. It chills for an hour. Roll, bake.", True),
    ],
)
def test_text_with_no_complaint_to_explain_is_out_of_scope(model, note, flagged):
    assert [w.code for w in assess(model, note=note).warnings] == ["out_of_scope"] * flagged
