import math

import pytest

from models.recipes.acute_care.cases import prose_cases, unrelated_texts


@pytest.fixture(params=["acute-care-bn", "acute-care-gman"])
def model(request, catalog):
    return catalog.load(request.param)


@pytest.fixture
def network(catalog):
    return catalog.load("acute-care-bn")


def leaders(assessment, count=3):
    return [diagnosis.id for diagnosis in assessment.diagnoses[:count]]


def chances(assessment):
    return {diagnosis.id: diagnosis.probability for diagnosis in assessment.diagnoses}


def codes(assessment):
    return {warning.code for warning in assessment.warnings}


def test_the_sources_codes_mean_what_the_readable_ids_mean(model):
    coded = {"E_53": "yes", "E_55": ["V_16"], "E_56": "4", "E_221": "yes", "E_91": "no"}
    named = {
        "pain": True,
        "pain_site": ["groin"],
        "pain_intensity": 4,
        "worse_on_straining": True,
        "fever": False,
    }
    assessment = model.assess({"findings": coded})
    assert chances(assessment) == chances(model.assess({"findings": named}))
    assert leaders(assessment, 1) == ["Inguinal hernia"]
    assert not assessment.warnings


def test_held_out_prose_has_the_diagnosis_in_the_top_three(model):
    cases = prose_cases("held-out")
    answers = [model.assess(case | {"explain": False}) for case in cases]
    hits = [case["diagnoses"][0] in leaders(a) for case, a in zip(cases, answers, strict=True)]
    assert sum(hits) >= 0.9 * len(cases)
    assert sum("out_of_scope" in codes(answer) for answer in answers) <= 0.05 * len(cases)


def test_age_tells_a_wheezing_infant_from_a_wheezing_pensioner(model):
    sections = {"chief_complaint": "Cough, wheeze and difficulty breathing"}
    infant, pensioner = (
        chances(model.assess({"patient": {"age": age}, "sections": sections})) for age in (0.4, 72)
    )
    copd = "Acute COPD exacerbation / infection"
    assert infant["Bronchiolitis"] > infant[copd]
    assert pensioner["Bronchiolitis"] < pensioner[copd]


def test_a_dangerous_diagnosis_carries_its_severity(model):
    assessment = model.assess({"note": "Heavy chest pain spreading to the left arm."})
    severities = {diagnosis.id: diagnosis.severity for diagnosis in assessment.diagnoses[:3]}
    assert severities["Possible NSTEMI / STEMI"] == 1


def test_the_table_wins_a_conflict(model):
    note, findings = "Fever, cough and a sore throat.", {"E_91": False}
    assessment = model.assess({"note": note, "findings": findings})
    assert codes(assessment) == {"conflict"}
    assert math.fsum(chances(assessment).values()) == pytest.approx(1)
    assert chances(assessment)["Influenza"] < chances(model.assess({"note": note}))["Influenza"]


@pytest.mark.parametrize(
    ("note", "findings"),
    [
        ("Fever and cough.", {"fever": True}),
        ("Headache and chest pain.", {"pain_site": ["forehead"]}),
        ("Her sister has a fever. She has a cough.", {"fever": False}),
    ],
)
def test_text_that_agrees_or_only_adds_is_no_conflict(model, note, findings):
    assert "conflict" not in codes(model.assess({"note": note, "findings": findings}))


@pytest.mark.parametrize(
    "note", ["cough", "chest pain", "Earache", "my heart is racing", "I can't stop sneezing"]
)
def test_a_few_words_are_in_scope(model, note):
    assert not model.assess({"note": note}).warnings


@pytest.mark.parametrize("kind", ["Not clinical", "Another language"])
def test_unrelated_text_is_out_of_scope(model, kind):
    notes = unrelated_texts()[kind]
    assert not [note for note in notes if "out_of_scope" not in codes(model.assess({"note": note}))]


def test_what_the_text_leaves_out_is_unknown(network):
    read = chances(network.assess({"note": "Palpitations and dizziness."}))
    given = {"palpitations": True, "dizziness": True}
    assert read == pytest.approx(chances(network.assess({"findings": given})))
    assert read != pytest.approx(chances(network.assess({"findings": given | {"fever": False}})))


def test_the_next_finding_separates_the_leaders(network):
    known = {"palpitations": True}
    asked = network.assess({"findings": known}).next_findings[0].id
    assert asked not in known
    yes, no = (network.assess({"findings": known | {asked: answer}}) for answer in (True, False))
    assert leaders(yes, 1) != leaders(no, 1)
