"""`workup knowledge`, on the shipped knowledge and a site's."""

import pytest
from typer.testing import CliRunner

from workup.catalog.catalog import Catalog
from workup.cli import app
from workup.curation.checking import faults
from workup.curation.compiling import stale_warning
from workup.curation.lookup import look_up
from workup.settings import Settings
from workup.training.recalibration import publish_moved

SOUND = """
concepts:
  glowing_thumbs:
    name: Glowing thumbs
    name_zh: 拇指发光
    kind: sign
    terms: thumbs ~2 glow
conditions:
  lamplighters_fever:
    name: Lamplighter's fever
    name_zh: 点灯热
    icd10: A28.8
    urgency: urgent
    priors: {primary_care: 20, emergency: 20, hospital: 20}
    symptoms: fever 90; headache 60; fatigue 50; myalgia 40
    signs: glowing_thumbs 95
  gout:
    name: Podagra
"""
FAULTY = """
concepts:
  odd_cough: {name: Odd cough, kind: symptom, terms: palpitations}
conditions:
  twice: {name: First}
  twice:
    name: Gout
    icd10: Z99.99
    urgency: routine
    priors: {primary_care: 1, emergency: 1, hospital: 1}
    symptoms: no_such_finding 50; diarrhoea 50; potassium 50; cough 0.8
"""


@pytest.fixture
def workup(tmp_path):
    def run(knowledge, *arguments):
        (tmp_path / "knowledge").mkdir(exist_ok=True)
        (tmp_path / "knowledge" / "site.yaml").write_text(knowledge, encoding="utf-8")
        settings = {"WORKUP_KNOWLEDGE": str(tmp_path / "knowledge"), "WORKUP_HOME": str(tmp_path)}
        return CliRunner().invoke(app, ["knowledge", *arguments], env=settings)

    return run


def test_the_shipped_knowledge_has_no_fault(resources):
    assert faults(resources.reader) == []


def test_check_names_each_kind_of_fault(workup):
    result = workup(FAULTY, "check")
    assert result.exit_code == 1
    for expected in (
        "'twice' is given 2 times",
        "duplicate: 'gout' is the name of",
        "dangling: conditions.twice: there is no finding 'no_such_finding'",
        "'diarrhoea'. It is a wording of 'diarrhea'",
        "'potassium'. It is a measurement: list one of hypokalemia",
        "fraction: conditions.twice: cough 0.8",
        "untranslated: concepts.odd_cough",
        "contested: odd_cough and palpitations",
        "code: conditions.twice",
        "thin: conditions.twice",
    ):
        assert expected in result.stdout


def test_a_site_adds_and_corrects_conditions_with_a_file(workup, tmp_path, catalog):
    before = Catalog(Settings(home=tmp_path))
    before.resources = catalog.resources
    shipped = catalog.load("general")
    moved = shipped.model.with_priors(shipped.model.priors[::-1])
    fitted = publish_moved(before, shipped, moved, ["recalibrate"], None).manifest.version
    assert stale_warning(before) is None

    checked, compiled = workup(SOUND, "check"), workup(SOUND, "compile")

    assert checked.exit_code == compiled.exit_code == 0
    assert "run `workup knowledge compile`" in " ".join(checked.stderr.split())
    assert all(f"general@{fitted}`" in each.stderr for each in (checked, compiled))
    site = Catalog(Settings(home=tmp_path, knowledge=tmp_path / "knowledge"))
    assert stale_warning(site) is None
    assert stale_warning(before)
    general = site.load("general")
    answer = general.assess({"note": "Fever and headache. His thumbs faintly glow."})
    assert answer.diagnoses[0].id == "lamplighters_fever"
    assert answer.knowledge_version != catalog.resources.reader.knowledge.version
    assert {d.id: d.name for d in general.model.schema.diagnoses}["gout"] == "Podagra"
    assert site.versions("general")[-3:] == [shipped.ref.version, fitted, answer.model.version]


@pytest.mark.parametrize(
    ("text", "is_stale"),
    [
        ("conditions: {gout: {female: 30}}", True),
        ("conditions: {gout: {signs: no_such_finding 50}}", True),
        ("regressions: {unlisted: {coefficients: {intercept: 1}}}", True),
        ("concepts: {cough: {terms: a barky hack}}", False),
    ],
)
def test_general_is_stale_only_after_a_change_that_needs_compiling(tmp_path, text, is_stale):
    (tmp_path / "site.yaml").write_text(text)
    site = Catalog(Settings(home=tmp_path / "home", knowledge=tmp_path))
    assert bool(stale_warning(site)) == is_stale


def test_knowledge_with_a_dangling_id_is_not_compiled(workup, tmp_path):
    result = workup(FAULTY, "compile")
    assert result.exit_code != 0
    assert "no_such_finding" in result.output
    assert not (tmp_path / "models").exists()


def test_show_prints_an_entry_with_its_file_and_its_conditions(workup):
    printed = workup(SOUND, "show", "my thumbs glow").stdout
    assert "site.yaml" in printed
    assert "lamplighters_fever 95%" in printed


@pytest.mark.parametrize(
    ("word", "entry"),
    [
        ("short of breath", ("concepts", "dyspnea")),
        ("心悸", ("concepts", "palpitations")),
        ("Heart Attack", ("conditions", "myocardial_infarction")),
        ("I20.0", ("conditions", "unstable_angina")),
        ("creatinine", ("measurements", "creatinine")),
    ],
)
def test_a_word_is_found_by_wording_name_alias_or_code(resources, word, entry):
    assert entry in {(each.registry, each.id) for each in look_up(resources.reader, word)}
