"""Reasons that a clinician can check by changing the case."""

import math

import pytest

NOTE = "Lives alone 🏠. Fever of 39.4 °C since Monday. Short of breath. Denies chest pain."


@pytest.fixture(scope="module", params=["fused", "discr", "gen"])
def model(request, catalog):
    return catalog.load(f"respiratory-{request.param}")


def pneumonia(answer):
    return next(diagnosis for diagnosis in answer.diagnoses if diagnosis.id == "pneu")


def log_odds(model, **case):
    chance = pneumonia(model.assess(case)).probability
    return math.log(chance / (1 - chance))


@pytest.mark.parametrize("name", ["bn", "fused", "discr", "gen"])
def test_a_findings_effect_is_what_leaving_it_out_changes(catalog, name):
    model = catalog.load(f"respiratory-{name}")
    findings = {"season": "cold", "cough": "yes", "dysp": "no", "nasal": "yes"}
    evidence = pneumonia(model.assess({"findings": findings})).evidence
    assert {each.finding: each.value for each in evidence} == findings
    for each in evidence:
        without = log_odds(model, findings=findings | {each.finding: None})
        assert each.effect == pytest.approx(log_odds(model, findings=findings) - without)
        assert each.source == "findings"
    sizes = [abs(each.effect) for each in evidence]
    assert sizes == sorted(sizes, reverse=True)


def test_a_statements_effect_is_what_deleting_it_changes(model):
    evidence = {each.finding: each for each in pneumonia(model.assess({"note": NOTE})).evidence}
    fever, without = evidence["fever"], NOTE.replace("Fever of 39.4 °C since Monday. ", "")
    assert (fever.value, fever.source) == ("high", "note")
    assert fever.effect == pytest.approx(log_odds(model, note=NOTE) - log_odds(model, note=without))
    assert evidence["pain"].effect < 0 < evidence["dysp"].effect < fever.effect


def test_highlights_are_the_clauses_that_matter_strongest_first(model):
    highlights = model.assess({"note": NOTE, "findings": {"cough": True}}).highlights
    assert [h.text for h in highlights[:2]] == ["Fever of 39.4 °C since Monday", "Short of breath"]
    assert highlights[0].weight == 1
    for highlight in highlights:
        assert NOTE[highlight.start : highlight.end] == highlight.text != "Lives alone 🏠"
        assert highlight.method == "occlusion"


def test_a_finding_said_twice_still_matters_in_both_places(model):
    sections = {"chief_complaint": "  High fever", "physical_exam": "Alert. T 39.5 °C."}
    highlights = model.assess({"sections": sections}).highlights
    assert [(h.section, h.start, h.weight) for h in highlights] == [
        ("chief_complaint", 2, 1),
        ("physical_exam", 7, 1),
    ]


def test_only_open_findings_are_suggested(catalog):
    def suggested(**case):
        return [each.id for each in catalog.load("respiratory-fused").assess(case).next_findings]

    assert suggested(findings={"season": "cold"})[0] == "cough"
    assert set(suggested(note=NOTE, findings={"cough": True})) == {"season", "nasal"}
    assert "fever" in suggested(note="Has a fever."), "low or high is still to be told apart"
