import hashlib
from dataclasses import replace
from pkgutil import resolve_name

import pytest

from tests.training.files import EXAMPLES, write
from workup.case import Case, Example
from workup.datafiles.file import DataFile
from workup.errors import InputError
from workup.model.options import FitOptions
from workup.training import checks
from workup.training.fitting import fit
from workup.training.job import Job, read_description

QUICK = FitOptions(settings={"epochs": 2, "width": 8, "kernels": 4, "recurrent_units": 4})
CHINESE = (
    "主诉,诊断\n" + "咳嗽咳痰，发热三天,肺炎\n腹泻两天，呕吐,肠炎\n" * 12 + "皮疹瘙痒,湿疹\n" * 3
)

SEX_NODE = "  - {id: sex, role: background, patient: sex, reads: [{concept: female}]}\n"
BIF = """network unknown {}
variable illness { type discrete [ 2 ] { flu, cold }; }
variable fever { type discrete [ 2 ] { yes, no }; }
variable rash { type discrete [ 2 ] { yes, no }; }
probability ( illness ) { table 0.5, 0.5; }
probability ( fever | illness ) { ( flu ) 0.5, 0.5; ( cold ) 0.5, 0.5; }
probability ( rash | illness ) { ( flu ) 0.5, 0.5; ( cold ) 0.5, 0.5; }
"""


def test_notes_and_labels_alone_train_a_gman_and_the_seed_decides_it(tmp_path, site):
    job = Job("zh", "gman", DataFile(write(tmp_path, CHINESE)), options=QUICK)
    warnings = []
    jobs = [job, job, replace(job, options=replace(QUICK, seed=1))]
    first, again, other = (
        site.publish("zh", "gman", *fit(each, site.resources, warnings.append)).manifest
        for each in jobs
    )
    assert first == again
    assert first.version != other.version
    assert (first.model_schema.language, first.model_schema.exclusive) == ("zh", True)
    assert 0 < first.provenance.metrics[0].cases < first.provenance.training.cases == 27
    assert "Too few cases to learn from reliably (under 20): '湿疹' (3)" in warnings[0]


def test_a_gman_takes_its_findings_and_diagnoses_from_a_network(resources):
    job = Job(
        "clinic",
        "gman",
        DataFile(EXAMPLES / "earlier.csv"),
        diagnoses=DataFile(EXAMPLES / "diagnoses.csv"),
        options=replace(QUICK, network=EXAMPLES / "network.yaml"),
    )
    schema = fit(job, resources)[0].schema
    assert [finding.id for finding in schema.findings[:2]] == ["fever", "cough"]
    assert {diagnosis.id: diagnosis.icd10 for diagnosis in schema.diagnoses}["GERD"] == "K21.9"
    assert schema.uses_patient


def test_a_bif_file_trains_with_a_column_for_its_diagnosis_node(tmp_path, resources):
    data = write(tmp_path, "Illness,Fever\n" + "Flu,Y\n" * 3 + "cold,N\n")
    options = FitOptions(network=write(tmp_path, BIF, "ward.bif"))
    model, provenance = fit(Job("ward", "bn", DataFile(data), options=options), resources)
    assert model.priors == pytest.approx([4 / 6, 2 / 6])
    assert "findings of the network: 'rash'" in provenance.training.warnings[-1]


@pytest.mark.parametrize("unlisted_absent", [False, True])
def test_a_file_of_only_positive_findings_is_noticed(tmp_path, resources, unlisted_absent):
    path = write(tmp_path, "fever,cough,diagnoses\nY,,Influenza\n,Y,GERD\n")
    options = FitOptions(network=EXAMPLES / "network.yaml")
    job = Job("a", "bn", DataFile(path, unlisted_absent=unlisted_absent), options=options)
    warnings = " ".join(fit(job, resources)[1].training.warnings)
    assert ("'fever', 'cough'. If a finding that is left out" in warnings) != unlisted_absent


def test_a_node_that_the_patient_sets_needs_no_column_of_findings(tmp_path, resources):
    spec = (EXAMPLES / "network.yaml").read_text() + SEX_NODE
    options = FitOptions(network=write(tmp_path, spec, "network.yaml"))
    data = DataFile(write(tmp_path, "sex,fever,diagnoses\nF,Y,Influenza\nM,N,GERD\n"))
    warnings = fit(Job("a", "bn", data, options=options), resources)[1].training.warnings
    assert "findings of the network: 'cough'. Check" in warnings[-1]


def test_provenance_identifies_the_data_and_names_no_folder(clinic):
    training = clinic.manifest.provenance.training
    assert training.command == (
        "workup train --kind bn --data earlier.csv --name clinic --network network.yaml "
        "--diagnoses diagnoses.csv --seed 0"
    )
    content = (EXAMPLES / "earlier.csv").read_bytes()
    assert training.data_sha256 == hashlib.sha256(content).hexdigest()
    assert (training.cases, training.diagnosis_counts["GERD"]) == (150, 30)
    assert not training.warnings


def test_finding_rates_of_a_network_without_text_count_only_the_table(tmp_path, resources):
    rows = "cold,no,A cough,no,no\ncold,,A cough,no,yes\nwarm,yes,,yes,no\nwarm,,No cough,no,no\n"
    data = DataFile(write(tmp_path, "season,cough,note,pneu,inf\n" + rows))
    options = FitOptions(network=EXAMPLES.parents[1] / "models/networks/respiratory.yaml")
    rates = fit(Job("a", "bn", data, options=options), resources)[1].training.finding_rates
    assert (rates["cough"], rates["season=cold"], rates["nasal"]) == (0.25, 0.5, 0)


def test_a_bad_name_is_refused_before_the_data_is_read(tmp_path, resources):
    with pytest.raises(InputError, match="A model's name"):
        fit(Job("../up", "gman", DataFile(tmp_path / "missing.csv")), resources)


@pytest.mark.parametrize(
    ("label", "notes", "advice"),
    [
        ("Flu", ["Likely FLU.", "flu-like", "Aches"], "can read the answer"),
        ("肺炎", ["考虑肺炎可能", "CT示肺炎", "咳嗽"], "can read the answer"),
        ("Flu", ["Aches.\nDiagnosis: flu"] * 3, "which is skipped"),
        ("Flu", ["Low fluid intake", "Reflux", "Flu"], None),
        ("Flu", ["Flu", "Flu", "Aches", "Fever"], None),
    ],
)
def test_a_label_in_most_of_its_own_notes_is_a_leak(resources, label, notes, advice):
    examples = [Example(case=Case(note=note), diagnoses=(label,)) for note in notes]
    warnings = list(checks.leaks(examples, (), resources.reader))
    assert [advice in warning and label in warning for warning in warnings] == [True] * bool(advice)


def test_dev_cases_that_are_also_training_cases_are_reported():
    first, second = (Example(case=Case(note=note)) for note in ("Cough", "Rash"))
    assert not list(checks.shared_cases([first], [second]))
    assert "1 dev case" in next(checks.shared_cases([first], [first, second]))


@pytest.mark.parametrize(
    ("text", "message"), [("intended use: x", "A card has: summary"), ("a: b: c", "not valid YAML")]
)
def test_a_bad_card_says_what_a_card_has(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read_description(write(tmp_path, text, "card.yaml"))


def test_a_data_file_is_imported_by_either_documented_name():
    assert resolve_name("workup.training.data.file:DataFile") is DataFile
