import pytest

from workup.case import Case, Example
from workup.errors import InputError
from workup.training.recalibration import count_rates, recalibrate

CASE = {"findings": {"fever": "yes", "cough": "yes"}}


def probabilities(model):
    return {diagnosis.id: diagnosis.probability for diagnosis in model.assess(CASE).diagnoses}


def test_answers_move_by_bayes_rule_and_the_old_version_stays(site, clinic):
    manifest = recalibrate(site, clinic, {"pneumonia": 0.04}).manifest
    assert manifest.priors == pytest.approx([0.24, 0.04, 0.24, 0.24, 0.24])
    before, after = probabilities(clinic), probabilities(site.load("clinic"))
    assert after["Pneumonia"] / after["Influenza"] == pytest.approx(
        before["Pneumonia"] / before["Influenza"] / 6
    )
    assert site.versions("clinic") == [clinic.manifest.version, manifest.version]
    assert manifest.provenance.training.recalibrated_from == clinic.manifest.version


def test_a_shipped_model_can_be_recalibrated_under_a_new_name(site):
    shipped = site.load("respiratory-bn")
    manifest = recalibrate(site, shipped, {"pneu": 0.05}, "ward").manifest
    assert manifest.priors == pytest.approx([0.05, shipped.manifest.priors[1]], abs=1e-4)
    assert site.entry("respiratory-bn").shipped
    assert manifest.provenance.metrics[0].data.endswith("before recalibration")


def test_counting_leaves_no_diagnosis_impossible(clinic):
    examples = [Example(case=Case(), diagnoses=(label,)) for label in ["GERD"] * 5 + ["Gout"]]
    warnings = []
    rates = count_rates(clinic.model.schema, examples, warnings.append)
    assert (rates["GERD"], rates["Influenza"]) == (5.5 / 7.5, 0.5 / 7.5)
    assert "not counted (1 row)" in warnings[0]


@pytest.mark.parametrize(
    ("rates", "message"),
    [
        ({"Gout": 0.1}, "no diagnosis 'Gout'"),
        ({"GERD": 5}, "between 0 and 1"),
        ({"GERD": float("nan")}, "between 0 and 1"),
        ({"GERD": 0.6, "Influenza": 0.5}, "add up to 1.100"),
    ],
)
def test_impossible_rates_are_refused(site, clinic, rates, message):
    with pytest.raises(InputError, match=message):
        recalibrate(site, clinic, rates)
    assert len(site.versions("clinic")) == 1
