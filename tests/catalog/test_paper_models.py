"""The papers' own models are what they say, and the released ones are still there."""

import numpy as np
import pytest
import yaml

from benchmarks.bn_text.contenders import PAPER
from workup.bundled import bundled
from workup.case import Case
from workup.catalog.manifest import Description
from workup.gman.inputs.document import make_document
from workup.model.options import FitOptions

RELEASED = [
    "acute-care-bn@35b8c727f527",
    "acute-care-gman@eada3b95d635",
    "general@361db4de5963",
    "paper-bn-discr-text@6cab36e10dbb",
    "paper-bn-gen-text@63b02afd2b01",
    "paper-gman@016a7cecdc81",
    "primary-care-zh@2c404765058b",
    "respiratory-bn@8f743e6c21ea",
    "respiratory-discr@397b5c3a8fcb",
    "respiratory-fused@33534ae6f1c9",
    "respiratory-gen@1be6c8ec14ab",
]


@pytest.mark.parametrize("pinned", RELEASED)
def test_a_released_version_can_still_be_pinned(catalog, pinned):
    assert catalog.entry(pinned).shipped


@pytest.mark.parametrize(
    "recipe", sorted(bundled("models").glob("recipes/*.yaml")), ids=lambda p: p.stem
)
def test_a_card_says_what_its_recipe_does(catalog, recipe):
    written = Description.model_validate(yaml.safe_load(recipe.read_bytes())["card"])
    assert catalog.entry(recipe.stem).manifest.provenance.description == written


@pytest.mark.parametrize("row", ["BN-discr-text", "BN-gen-text"])
def test_a_papers_network_has_the_settings_of_the_benchmarks_row(catalog, row):
    (contender,) = (each for each in PAPER if each.name == row)
    loaded = catalog.load(f"paper-{row.lower()}")
    recipe = FitOptions(settings=contender.settings).recipe(loaded.model.settings_type)
    assert loaded.manifest.kind == contender.kind
    assert loaded.manifest.config["recipe"] == recipe.model_dump(mode="json")


def test_bn_discr_text_gives_each_symptom_classifiers_output(catalog):
    note = "Patient presents with a persistent cough. No nasal symptoms or shortness of breath."
    symptoms = catalog.load("paper-bn-discr-text").assess({"note": note}).symptoms
    counts = {symptom.id: len(symptom.classifiers) for symptom in symptoms}
    assert counts == {"dysp": 2, "cough": 4, "nasal": 2}
    (cough,) = (symptom for symptom in symptoms if symptom.id == "cough")
    (infected,) = (c for c in cough.classifiers if c.given == {"pneu": "no", "inf": "yes"})
    assert infected.probabilities["yes"] > 0.9


def test_gman_gives_both_of_its_attentions(catalog):
    loaded, case = catalog.load("paper-gman"), Case(note="孩子咳嗽三天 流鼻涕 有点发烧 没有呕吐")
    answer, model = loaded.assess(case), loaded.model
    on_findings = {m.text: m.weight for m in answer.mentions if m.weight is not None}
    assert "咳嗽" in on_findings
    assert "呕吐" not in on_findings
    assert sum(on_findings.values()) == pytest.approx(1, abs=1e-4)

    document = make_document(loaded.observe(case), model.observer, extended=False)
    beta = model.scorer.trace(document).unit_attention
    expected = {w.start: b for w, b in zip(document.words, beta / np.max(beta), strict=True)}
    assert answer.highlights
    for highlight in answer.highlights:
        assert highlight.weight == pytest.approx(expected[highlight.start])


@pytest.mark.parametrize("name", ["paper-bn-discr-text", "paper-bn-gen-text", "paper-gman"])
def test_a_papers_model_is_small_and_explains_its_examples(catalog, name):
    assert sum(file.stat().st_size for file in (bundled("models") / name).iterdir()) < 10_000_000
    loaded = catalog.load(name)
    for example in loaded.manifest.provenance.description.examples.values():
        answer = loaded.assess(example)
        assert answer.highlights
        assert answer.diagnoses[0].evidence
        assert not answer.warnings
