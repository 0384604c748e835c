"""The knowledge base's codes, medicines and allergies, and the routing of coded charts."""

import pytest

from tests.ehr.charts import (
    COUGH,
    HEART_ATTACK,
    ICD10_CM,
    LOINC,
    PNEUMONIA,
    SERVICE,
    WINTER,
    bundle,
    concept,
    condition,
    document,
    encounter,
    hook_call,
    link,
    medicine,
    observation,
    patient,
    resource,
    status,
    temperature,
)
from workup.ehr.fhir.terminology.knowledge import concept_map

GENERAL = {"model": "general"}
LAST_YEAR = "2024-01-10"


def icd(code, id="c1", **fields):
    return condition(concept(code, ICD10_CM), id, **fields)


def answer(question, code, id="o1", **fields):
    return observation(concept(question, LOINC), id, valueCodeableConcept=concept(code), **fields)


def allergy(name, **fields):
    return resource("AllergyIntolerance", "a1", code={"text": name}, **fields)


def test_every_listed_finding_exists(catalog):
    tables, reader = concept_map(), catalog.resources.reader
    kinds = (tables.complaints, tables.illnesses, tables.states, tables.medicines, tables.allergies)
    assert [name for kind in kinds for name in kind if name not in reader.concepts] == []
    assert all(name in reader.quantities for name in tables.panels)


@pytest.mark.parametrize(
    ("entry", "findings"),
    [
        (icd("R11.2"), {"nausea": "yes", "vomiting": "yes"}),
        (icd("R19.7"), {"diarrhea": "yes"}),
        (icd("R07.9", verificationStatus=status("refuted")), {"chest_pain": "no"}),
        (icd("S09.90XA"), {"head_injury": "yes"}),
        (icd("S09.90XA", onsetDateTime=LAST_YEAR), {}),
        (icd("J45.909", onsetDateTime=LAST_YEAR), {"asthma": "yes"}),
        (icd("J45.909", onsetDateTime=WINTER), {}),
        (icd("Z34.90", onsetDateTime=LAST_YEAR), {}),
        (condition(concept(PNEUMONIA, display="Pneumonia")), {}),
        (answer("72166-2", "449868002", effectiveDateTime=LAST_YEAR), {"smoking": "yes"}),
        (answer("72166-2", "8517006"), {"former_smoking": "yes"}),
        (answer("72166-2", "266919005"), {"smoking": "no"}),
        (answer("72166-2", "266927001"), {}),
        (answer("82810-3", "77386006", effectiveDateTime="2024-11-01"), {"pregnancy": "yes"}),
        (answer("82810-3", "77386006", effectiveDateTime=LAST_YEAR), {}),
        (answer("82810-3", "60001007", effectiveDateTime="2024-11-01"), {}),
        (medicine("Warfarin Sodium 5 MG Oral Tablet"), {"anticoagulant_use": "yes"}),
        (medicine("Eliquis", kind="MedicationStatement"), {"anticoagulant_use": "yes"}),
        (medicine("Warfarin", status="stopped"), {}),
        (medicine("Warfarin", doNotPerform=True), {}),
        (medicine("Heparin lock flush"), {}),
        (medicine("Albuterol for wheezing", authoredOn=LAST_YEAR), {"bronchodilator_use": "yes"}),
        (medicine("Albuterol", authoredOn=WINTER), {}),
        (allergy("Peanut"), {"food_allergy": "yes"}),
        (allergy("Peanut", verificationStatus=status("refuted")), {}),
        (allergy("Penicillin", reaction=[{"manifestation": [{"text": "Hives"}]}]), {}),
        (allergy("No known food allergy"), {}),
    ],
)
def test_an_entry_is_evidence_or_is_reported(assess, entry, findings):
    result = assess(encounter(), condition(COUGH, "c0"), entry, **GENERAL)
    reference = f"{entry['resourceType']}/{entry['id']}"
    assert result.findings == {"cough": "yes", **findings}
    assert (reference in result.basis, "Not used" in result.said_of(reference)) == (
        bool(findings),
        not findings,
    )


def test_the_latest_smoking_status_stands(assess):
    earlier = answer("72166-2", "449868002", "o0", effectiveDateTime="2015")
    later = answer("72166-2", "8517006", effectiveDateTime=LAST_YEAR)
    found = assess(encounter(), later, earlier, condition(COUGH), model="acute-care-bn").findings
    assert found == {"cough": "yes", "former_smoking": "yes"}


def test_a_model_without_codes_of_its_own_has_the_knowledges(assess):
    result = assess(icd("R50.9"), icd("R05", "c2"), model="primary-care-zh")
    assert (result.findings["fever"], result.findings["cough"]) == ("yes", "yes")


@pytest.mark.parametrize(
    ("entries", "model"),
    [
        ([condition(COUGH), temperature(39)], "respiratory-fused"),
        ([icd("R10.31"), icd("R10.823", "c2"), temperature(38.2)], "general"),
        ([document(HEART_ATTACK), temperature(37)], "general"),
        ([observation({"text": "Dysuria"}, valueBoolean=True)], "general"),
    ],
)
def test_a_chart_that_names_no_model_is_routed_by_all_of_its_evidence(assess, entries, model):
    assert assess(patient(), encounter(), *entries).record["model"]["name"] == model


@pytest.mark.parametrize("named", [{}, {"model": "respiratory-fused"}, {"model": "respiratory-bn"}])
def test_triage_sees_the_codes_that_the_model_does_not(assess, named):
    warfarin = resource("Medication", "w", code=concept("11289", "urn:oid:2.16.840.1.113883.6.88"))
    order = medicine(None, medicationReference=link("Medication/w"))
    result = assess(patient(), encounter(), icd("S09.90XA"), order, warfarin, **named)
    triage = result.record["triage"]
    assert triage["level"] == "emergency"
    assert "anticoagulant_use" in {f["id"] for r in triage["reasons"] for f in r["evidence"]}
    assert {"Condition/c1", "MedicationRequest/m1", "Medication/w"} <= result.basis


def test_a_medication_that_was_entered_in_error_is_reported_and_not_used(assess):
    code = concept("11289", "urn:oid:2.16.840.1.113883.6.88")
    warfarin = resource("Medication", "w", code=code, status="entered-in-error")
    order = medicine(None, medicationReference=link("Medication/w"))
    result = assess(patient(), encounter(), icd("S09.90XA"), order, warfarin)
    reasons = result.record["triage"]["reasons"]
    assert "anticoagulant_use" not in {f["id"] for r in reasons for f in r["evidence"]}
    assert result.basis.isdisjoint({"MedicationRequest/m1", "Medication/w"})
    assert "entered in error" in result.said_of("Medication/w")


def test_the_severity_of_a_condition_reaches_triage(assess):
    def rules(**severity):
        reasons = assess(patient(), icd("R06.02", **severity)).record["triage"]["reasons"]
        return {reason["rule"] for reason in reasons if reason["level"] == "emergency"}

    assert rules(severity=concept("24484000")) > rules()


def test_an_emergency_out_of_scope_is_still_critical(server):
    french = document("Le patient se plaint d'une toux et de la fièvre depuis trois jours.")
    shock = observation(concept("85354-9", LOINC), valueString="70/40")
    call = hook_call(notes=bundle(french), observations=bundle(shock, temperature(39)))
    (card,) = server.client.post(SERVICE, json=call).json()["cards"]
    assert (card["indicator"], "Probability" in card["detail"]) == ("critical", False)
