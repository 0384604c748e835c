"""Evaluating `general` on a site's file, and moving it to the site."""

import json

import numpy as np
import pytest

import workup
from tests.training.files import write
from workup.case import Case, Example
from workup.datafiles.labels import KnownLabels
from workup.errors import InputError
from workup.general.scoring import SHARPENING
from workup.model.schema import Diagnosis
from workup.training.adaptation import adapt
from workup.training.recalibration import recalibrate_on
from workup.training.scored import Scored

CODES = {"mi": "I21.9", "stemi": "I21.3", "asthma": "J45", "pneu": "J18.9", "dka": "E11.1"}


@pytest.mark.parametrize(
    ("label", "fitting"),
    [
        ("I21.4", ("mi",)),
        ("i213", ("stemi",)),
        ("I21", ("mi", "stemi")),
        ("J45.901", ("asthma",)),
        ("J18.1 Lobar pneumonia", ("pneu",)),
        ("E11.6", ()),
        ("J45 syndrome", ()),
    ],
)
def test_a_code_counts_for_its_nearest_diagnoses(label, fitting):
    known = KnownLabels([Diagnosis(id=name, name=name, icd10=c) for name, c in CODES.items()])
    assert known.fitting(label) == fitting


def test_labels_count_by_id_name_or_category_and_the_report_stays_small(tmp_path, catalog):
    general, note = catalog.load("general"), "Burning on passing urine and frequency"
    first = general.assess({"note": note}).diagnoses[0]
    labels = [first.id, first.name, first.icd10[:3], "Not a listed illness"]
    content = "note\tdiagnosis\n" + "".join(f"{note}\t{label}\n" for label in labels)
    report = tmp_path / "report.html"
    result = workup.evaluate(general, write(tmp_path, content), report=report)
    assert (result.metrics["top1"].value, result.outside_cases) == (0.75, 1)
    assert 0 < result.mean_unlisted < 1
    assert len(json.dumps(result.document())) < 30_000
    assert report.stat().st_size < 200_000


def test_the_safety_nets_warning_is_counted(catalog):
    stroke = Case(note="Sudden facial droop, slurred speech and weakness of the right arm.")
    assert Scored.by(catalog.load("respiratory-fused"), [Example(case=stroke)]).cautions[
        "out_of_scope"
    ]


def test_a_few_hundred_visits_do_not_flatten_the_priors(site):
    general = site.load("general")
    before, diagnoses = np.array(general.manifest.priors), general.model.schema.diagnoses
    rarest, *_, common = np.argsort(before)
    drawn = [*np.random.default_rng(0).choice(len(before), 250, p=before), *[common] * 50]
    examples = [Example(case=Case(), diagnoses=(diagnoses[place].id,)) for place in drawn]
    manifest = recalibrate_on(site, general, examples, "visits.csv", "here").manifest
    ratios = np.array(manifest.priors) / before
    assert ratios[common] > 2
    assert 0.7 < ratios[rarest] < 1.1
    assert manifest.provenance.training.command.endswith("--data visits.csv")


def test_adapting_raises_what_the_site_confirms(catalog):
    general, case = catalog.load("general").model, Case(note="Headache and nausea")
    observation = general.observer.observe(case)
    before = general.predict([observation])[0]
    fifth = np.argsort(-before)[4]
    examples = [Example(case=case, diagnoses=(general.schema.diagnoses[fifth].id,))] * 12
    adapted = adapt(general, examples, catalog.resources)
    assert adapted.predict([observation])[0, fifth] > 2 * before[fifth]
    weights, shipped = adapted.state().config["weights"], general.state().config["weights"]
    assert weights != shipped
    assert weights[SHARPENING] == shipped[SHARPENING] > 0
    with pytest.raises(InputError, match="Only `general`"):
        adapt(catalog.load("respiratory-bn").model, examples, catalog.resources)
