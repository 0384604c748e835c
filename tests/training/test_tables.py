"""A site's table: numbers, codes, placeholders and all."""

import csv
import io
import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

import workup
from tests.training.files import write
from workup.case import Case, Example
from workup.catalog.catalog import Catalog
from workup.datafiles.examples import read_examples
from workup.datafiles.file import DataFile
from workup.datafiles.mapping import with_mapping
from workup.errors import DataError, InputError
from workup.model.options import FitOptions
from workup.settings import Settings
from workup.training.estimates import with_rare_cases
from workup.training.evaluating import add_to_card
from workup.training.fitting import fit
from workup.training.job import Job
from workup.training.pooling import OTHER, pooled_labels
from workup.training.splitting import Groups

QUICK = FitOptions(settings={"trees": 9})
MAPPING = """target: Outcome
columns: {Pulse rate now: heart_rate}
leave_out: [Bed]
values:
  Sex: {1: female, 2: male}
  Injury: {1: no, 2: yes}
"""
NETWORK = """nodes:
  - {id: illness, role: diagnosis, states: [ill, well]}
  - {id: marker, parents: [illness], bands: [5, 10]}
  - {id: creatinine, parents: [illness], bands: [1.2], measurement: creatinine, unit: mg/dL}
"""


def table(rows=120, seed=0):
    """Invent visits in which the white cells and a score that copies them tell the outcome."""
    chance, text = random.Random(seed), io.StringIO()
    writer = csv.writer(text, delimiter=";")
    writer.writerow(
        [
            *("Ticket", "Patient ID", "Visit date", "Sex", "Injury", "WBCCount", "Score"),
            *("Pulse rate now", "Arrival", "Remark", "Bed", "Code", "Operated", "Outcome"),
        ]
    )
    for row in range(rows):
        ill = row % 2
        cells = chance.gauss(16 if ill else 8, 2.5)
        writer.writerow(
            [
                *(f"T-{seed}-{row}", row // 3, f"2024-{1 + row // 28:02}-{1 + row % 28:02}"),
                *(chance.choice("12"), chance.choice("12"), f"{cells:.1f}".replace(".", ",")),
                ("??", "#DIV/0!")[row] if row < 2 else round(3 * cells + chance.gauss(0, 4)),
                *(chance.randint(60, 130), chance.choice(["walked", "ambulance"])),
                f"{chance.choice(['vomiting', 'rash'])} for {chance.randint(1, 40)} hours",
                *(chance.randint(1, 9), "AB"[ill], "yes" if ill != (row % 11 == 0) else "no"),
                "ill" if ill else "well",
            ]
        )
    return text.getvalue()


@pytest.fixture(scope="module")
def trained(tmp_path_factory, resources):
    """The catalog, the model, what was made of each column, and the warnings."""
    folder, columns, warnings = tmp_path_factory.mktemp("table"), [], []
    file = with_mapping(DataFile(write(folder, table())), write(folder, MAPPING, "mapping.yaml"))
    catalog = Catalog(Settings(home=folder / "home"))
    catalog.resources = resources
    job = Job("ward", "gman", file, options=QUICK, test_share=0.2)
    catalog.publish("ward", "gman", *fit(job, resources, warnings.append, columns.extend))
    return catalog, catalog.load("ward"), dict(columns), " ".join(warnings)


def chance_of_illness(model, **findings):
    answer = model.assess({"findings": findings})
    return next(d.probability for d in answer.diagnoses if d.id == "ill")


def test_every_column_is_used_or_left_out_for_a_reason(trained):
    _, _, columns, warnings = trained
    assert columns == {
        "Ticket": "left out: it is an id",
        "Patient ID": "id",
        "Visit date": "left out: it holds dates",
        "Sex": "sex",
        "Injury": "yes or no",
        "WBCCount": "number: white_cells in 10*9/L",
        "Score": "number",
        "Pulse rate now": "number: heart_rate in /min",
        "Arrival": "category of 2",
        "Remark": "short text, read as the note",
        "Bed": "left out, as asked",
        "Code": "left out: it is a copy of the label",
        "Operated": "yes or no",
        "Outcome": "the diagnosis",
    }
    assert "'Operated' is very predictive" in warnings
    assert "'Score' (2)" in warnings


def test_the_card_has_the_test_cases_beside_the_baselines(trained):
    provenance = trained[1].manifest.provenance
    (test,) = provenance.metrics
    assert (provenance.training.cases, test.cases) == (96, 24)
    assert test.data.endswith("the latest, by patient")
    assert min(test.values["top1"], test.values["top1.logistic_regression"]) > 0.8
    assert test.values["top1.majority"] == 0.5


def test_one_number_moves_the_answer_in_any_unit_and_from_the_text(trained):
    model = trained[1]
    high = chance_of_illness(model, WBCCount=19)
    assert chance_of_illness(model, WBCCount=6) < 0.3 < 0.7 < high
    assert chance_of_illness(model, white_cells="19000 /uL") == high
    assert chance_of_illness(model, WBCCount={"value": 19000, "unit": "/uL"}) == high
    leader = model.assess({"note": "WBC 19.0"}).diagnoses[0]
    assert (leader.id, leader.evidence[0].finding) == ("ill", "WBCCount")


def test_a_column_that_is_a_vital_sign_still_counts_for_triage(trained):
    answer = trained[1].assess({"findings": {"heart_rate": 190}, "patient": {"age": 50}})
    assert [m.id for m in answer.measurements] == ["heart_rate"]
    assert answer.triage.level == "emergency"


@pytest.mark.parametrize("odd", [{"Arrival": "MARKER"}, {"Score": "??"}, {"heart_rate": "MARKER"}])
def test_a_value_that_training_never_met_is_unknown_and_warned_of(trained, odd):
    model = trained[1]
    (warning,) = model.assess({"findings": {"WBCCount": 12, **odd}}).warnings
    assert warning.code == "input_ignored"
    assert "MARKER" not in warning.message
    assert chance_of_illness(model, WBCCount=12, **odd) == chance_of_illness(model, WBCCount=12)


def test_a_later_file_is_read_as_the_first_was_and_joins_the_card(trained, tmp_path):
    catalog, model, *_ = trained
    later = table(30, seed=1).replace("ambulance", "helicopter", 1).replace(";well", ";well;x", 1)
    result = workup.evaluate(model, write(tmp_path, later), skip_bad_rows=True)
    assert result.cases == 29
    assert [group.name for group in result.groups] == ["female", "male"]
    assert result.metrics["top1"].value > 0.8 > result.baselines.majority
    assert "may be biased: 1 of 30 rows" in result.warnings[0]
    for _ in range(2):
        add_to_card(catalog.entry("ward"), result)
    manifest = Catalog(catalog._settings).entry("ward").manifest
    assert manifest.version == model.manifest.version
    assert [item.cases for item in manifest.provenance.metrics] == [24, 29]


def test_pooling_and_cross_validation_on_a_table_with_no_text(tmp_path, resources):
    rows = [f"{n % 2 * 50 + n},{1 + n % 3 // 2},{'ab'[n % 2]}" for n in range(30)]
    content = "\n".join(["Level,Sex,Diagnosis", *rows, *(f"{200 + n},1,r{n}" for n in range(5))])
    job = Job("a", "gman", DataFile(write(tmp_path, content)), pool_rare=3)
    model, provenance = fit(replace(job, options=FitOptions(settings={"trees": 0})), resources)
    assert [diagnosis.id for diagnosis in model.schema.diagnoses] == [OTHER, "a", "b"]
    assert model.schema.language is None
    assert "cross-validated" in provenance.metrics[0].data
    assert "'Sex' holds codes" in provenance.training.warnings[0]
    later = DataFile(write(tmp_path, "Level,Diagnosis\n3,new\n"))
    assert read_examples(later, model.schema)[0].diagnoses == (OTHER,)


def labelled(*labels):
    return [Example(case=Case(), diagnoses=(label,)) for label in labels]


def test_rare_codes_are_pooled_into_their_category_first():
    labels = pooled_labels(labelled("J18.1", "J18.9", "K35.8", "flu", "flu"), 2)
    assert labels == {"J18.1": "J18", "J18.9": "J18", "K35.8": OTHER, "flu": "flu"}


def test_diagnoses_too_rare_to_hold_out_count_as_misses():
    fair = with_rare_cases(labelled(*"aaaaaa", *"stuvwxyz"), labelled(*"aa"))
    assert Counter(example.diagnoses for example in fair) == {("a",): 2, (): 2}


def test_a_split_keeps_patients_whole_and_guesses_no_date(tmp_path):
    rows = "".join(f"p{n % 4},0{1 + n}/02/2024,x,a\n" for n in range(8))
    file, told = DataFile(write(tmp_path, f"Who,Date,note,diagnosis\n{rows}")), []
    examples = read_examples(file, notify=told.append)
    assert sorted(Groups.of(file, examples, ["Who"], 0, told.append).members) == [
        [n, n + 4] for n in range(4)
    ]
    assert Groups.of(file, examples, (), 0, told.append).manner == "chosen at random"
    with pytest.raises(InputError, match="dates of 'Date' are unclear"):
        Groups.of(file, examples, ["Date"], 0, told.append)


@pytest.mark.parametrize("kind", ["bn", "gman"])
def test_any_node_takes_numbers_by_its_bands(tmp_path, site, kind):
    content = "marker,creatinine,illness\n" + "12.5,2.0,ill\n3,70 umol/L,well\n" * 8 + "??,1,well\n"
    settings = {"epochs": 1, "width": 8} if kind == "gman" else {}
    options = FitOptions(network=write(tmp_path, NETWORK, "net.yaml"), settings=settings)
    job = Job("a", kind, DataFile(write(tmp_path, content)), options=options)
    site.publish("a", kind, *fit(job, site.resources))
    model = site.load("a")
    assert chance_of_illness(model, marker=10) > 0.5 > chance_of_illness(model, marker="4,9")
    assert chance_of_illness(model, creatinine="180 umol/L") > 0.5
    with pytest.raises(InputError, match="takes a number"):
        model.assess({"findings": {"marker": "high"}})


def test_a_repeated_error_is_told_once_with_its_count(tmp_path):
    file = DataFile(write(tmp_path, "sex,note,diagnosis\n" + "1,a,b\n" * 50))
    with pytest.raises(DataError, match="The same in 49 more rows") as raised:
        read_examples(file)
    assert len(raised.value.message.splitlines()) == 2


def test_a_target_that_is_no_column_stops_the_reading(tmp_path):
    with pytest.raises(DataError, match="no column 'Outcome'"):
        read_examples(DataFile(write(tmp_path, "note,diagnosis\na,b\n"), target="Outcome"))


def test_a_bad_mapping_says_what_one_has(tmp_path):
    with pytest.raises(InputError, match="A mapping has: target"):
        with_mapping(DataFile(Path()), write(tmp_path, "rename: {a: b}", "mapping.yaml"))


def test_a_level_saved_as_a_decimal_is_the_same_label_and_a_dash_is_none(tmp_path):
    file = DataFile(write(tmp_path, "note,diagnosis\na,4\nb,4\nc,4.0\nd,-\n"))
    assert [example.diagnoses for example in read_examples(file)] == [("4",)] * 3
