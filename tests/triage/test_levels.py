"""The level, the reasons and `also_consider` of whole cases. The cases are model-written."""

import json

import pytest

from benchmarks.triage.written import FOLDER, LEVELS, written
from workup.case import Case
from workup.catalog.routing import route

SAFETY = list(map(json.loads, (FOLDER / "safety.jsonl").read_text(encoding="utf-8").splitlines()))
SETTLED = [case for case in written() if case.is_settled]
NORMAL = {
    "heart_rate": 76,
    "respiratory_rate": 16,
    "systolic_bp": 136,
    "oxygen_saturation": 97,
    "temperature": 36.7,
}


def assess(catalog, note=None, **case):
    return route(Case.parse({"note": note, **case}), catalog, catalog.load).conclude()


def rules(answer):
    return [reason.rule for reason in answer.triage.reasons]


@pytest.mark.parametrize("case", SAFETY, ids=range(len(SAFETY)))
def test_safety_case_with_no_model_named(catalog, case):
    answer = assess(catalog, case["note"], patient=case["patient"])
    assert (answer.triage.level == "emergency") == case["emergency"]
    named = [each.icd10 or "" for each in (*answer.diagnoses[:3], *answer.also_consider)]
    assert any(code.startswith(tuple(case["icd10"])) for code in named)


@pytest.mark.parametrize(("style", "label"), sorted({(c.style, c.label) for c in SETTLED}))
def test_written_cases(catalog, style, label):
    general = catalog.load("general")
    notes = [case.note for case in SETTLED if (case.style, case.label) == (style, label)]
    checks = {note: general.check(general.observe(Case(note=note))) for note in notes}
    levels = {note: check.screening.triage.level for note, check in checks.items()}
    assert not {note: level for note, level in levels.items() if level not in LEVELS[label]}


def test_a_reason_names_its_rule_its_source_and_its_evidence(catalog):
    note = "Vomited blood this morning."
    answer = assess(catalog, note, model="general")
    reason = answer.triage.reasons[rules(answer).index("vomiting_blood")]
    assert reason.source.startswith("NICE")
    assert [note[fact.start : fact.end] for fact in reason.evidence] == ["Vomited blood"]


@pytest.mark.parametrize("note", ["今晨呕血一次。", "膝关节疼痛两年。", "患者今日来诊。"])
def test_a_chinese_note_has_chinese_reasons(catalog, note):
    reasons = assess(catalog, note, model="general").triage.reasons
    assert not any(reason.message.isascii() for reason in reasons)


@pytest.mark.parametrize("note", ["Patient seen today.", "The quarterly report is due Friday."])
def test_no_complaint_is_unknown(catalog, note):
    answer = assess(catalog, note, model="general")
    assert (answer.triage.level, answer.also_consider) == ("unknown", [])


@pytest.mark.parametrize("note", ["Cough.", "Headache.", "Back pain.", "Rash.", "Tired and dizzy."])
def test_a_bare_symptom_is_neither_self_care_nor_an_emergency(catalog, note):
    assert assess(catalog, note, model="general").triage.level in ("routine", "urgent")


def test_a_plain_cold_is_self_care_with_nothing_else_to_consider(catalog):
    answer = assess(catalog, "Runny nose, sneezing and a sore throat for 2 days.", model="general")
    assert (answer.triage.level, answer.also_consider) == ("self_care", [])


def test_also_consider_names_what_a_red_flag_is_for(catalog):
    note = "Lips swelling after prawns, throat closing, difficulty breathing."
    answer = assess(catalog, note, model="respiratory-fused")
    assert "anaphylaxis" in [each.id for each in answer.also_consider]
    assert len(answer.also_consider) <= 5


@pytest.mark.parametrize(
    ("age", "findings", "is_emergency"),
    [
        (0.1, {"heart_rate": 150, "respiratory_rate": 45}, False),
        (30, {"heart_rate": 150}, True),
        (30, {"respiratory_rate": 45}, True),
        (0.2, {"temperature": 38}, True),
        (2, {"temperature": 38}, False),
        (2, {"systolic_bp": 85}, False),
        (2, {"systolic_bp": 70}, True),
        (30, {"systolic_bp": 85}, True),
        (30, {"oxygen_saturation": 91}, True),
        (30, {"potassium": 7}, True),
    ],
)
def test_measurements_are_judged_for_the_age(catalog, age, findings, is_emergency):
    answer = assess(
        catalog, "Runny nose.", model="general", patient={"age": age}, findings=findings
    )
    assert (answer.triage.level == "emergency") == is_emergency


def test_a_later_worse_value_counts(catalog):
    answer = assess(catalog, "Cough. BP 130/80 on arrival. An hour later BP 78/40.")
    assert "low_blood_pressure" in rules(answer)


def test_the_fitted_risk_needs_vital_signs_and_more_than_old_age(catalog):
    def is_at_risk(note, findings, setting="emergency"):
        note += " History of diabetes."
        case = {"patient": {"age": 80}, "findings": findings, "setting": setting}
        return "risk_of_critical_illness" in rules(assess(catalog, note, model="general", **case))

    assert is_at_risk("Vomiting.", NORMAL)
    assert not is_at_risk("Vomiting.", NORMAL, "primary_care")
    assert not is_at_risk("Vomiting.", {})
    assert not is_at_risk("Ingrown toenail.", NORMAL)
