import json
import re

import pytest

import workup
from tests.training.files import EXAMPLES, write
from workup.errors import DataError, InputError

VISITS = """id,age,sex,source,fever,cough,note,diagnoses
a,3,F,ward,no,no,MARKER,Allergic sinusitis
b,18,F,ward,no,no,MARKER,Pneumonia
<b>c</b>,64.9,M,<i>x</i>,no,no,MARKER,Allergic sinusitis
d,,M,ward,no,no,MARKER,MARKER of gout
e,,M,ward,no,no,MARKER,
"""


@pytest.fixture
def leading(clinic):
    """What the model makes of every one of the visits."""
    return clinic.assess({"findings": {"fever": "no", "cough": "no"}}).diagnoses[0]


@pytest.fixture
def visits(tmp_path, leading):
    return write(tmp_path, VISITS.replace("Allergic sinusitis", leading.id))


def test_the_figures_can_be_counted_by_hand(clinic, visits, leading):
    result = workup.evaluate(clinic, visits)
    assert (result.cases, result.outside_cases, result.rows_left_out) == (4, 1, 1)
    assert result.document()["top1"] == 2 / 4
    assert [(g.name, g.cases, g.metrics["top1"].value) for g in result.groups[:6]] == [
        ("female", 2, 0.5),
        ("male", 2, 0.5),
        ("under 5", 1, 1),
        ("18 to 39", 1, 0),
        ("40 to 64", 1, 1),
        ("not recorded", 1, 0),
    ]
    assert {(c.recorded, c.cases) for c in result.confusions} == {
        (leading.id, 2),
        ("Pneumonia", 1),
        (None, 1),
    }
    assert [(error.id, error.diagnosis) for error in result.worst_errors] == [("b", "Pneumonia")]
    points = next(row for row in result.diagnoses if row.id == leading.id).thresholds
    assert [(p.sensitivity.value, p.ppv.value, p.alerts_per_100_visits) for p in points[::8]] == [
        (1, 0.5, 100),
        (0, None, 0),
    ]


def test_unlabelled_cells_are_not_counted_as_absent(tmp_path, catalog):
    content = "id,dysp,cough,pneu,inf\na,yes,yes,yes,\nb,no,no,no,no\nc,yes,yes,,no\n"
    result = workup.evaluate(catalog.load("respiratory-bn"), write(tmp_path, content))
    pneumonia, infection = result.diagnoses
    assert (pneumonia.cases, pneumonia.average_precision.value) == (2, 1)
    assert (infection.cases, infection.roc_auc.value) == (2, None)
    assert "top1" not in result.document()


def test_the_report_is_self_contained_escaped_and_free_of_clinical_text(tmp_path, clinic, visits):
    result = workup.evaluate(clinic, visits, report=tmp_path / "report.html")
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert "MARKER" not in page + json.dumps(result.document())
    assert "&lt;i&gt;x&lt;/i&gt;" in page
    assert "<i>x" not in page
    assert [source[:19] for source in re.findall(r'(?:src|href)="([^"]*)', page)] == [
        "data:image/svg+xml;"
    ] * 3
    assert not re.search(r"<script|<link|url\(|@import|https?:", page)
    for words in ("Alerts per 100 visits", "Confusions", "18 to 39", "With only 4 cases"):
        assert words in page


@pytest.mark.parametrize(
    ("model", "content"),
    [
        ("respiratory-bn", "cough,pneu,inf\nno,no,no\n"),
        ("respiratory-bn", "cough,pneu\nyes,yes\nno,yes\n"),
        ("acute-care-bn", "note,diagnoses\nFever and a cough,Pneumonia\n"),
    ],
    ids=["no cases", "only cases", "one of many"],
)
def test_a_tiny_or_one_class_sample_gets_a_report_without_nan(tmp_path, catalog, model, content):
    report = tmp_path / "report.html"
    result = workup.evaluate(catalog.load(model), write(tmp_path, content), report=report)
    json.dumps(result.document(), allow_nan=False)
    text = re.sub(r"<[^>]*>", " ", report.read_text(encoding="utf-8").partition("<body>")[2])
    assert "not assessed" in text
    assert not re.search(r"\b(nan|None)\b", text)


def test_the_training_file_is_recognised(clinic):
    aliases = EXAMPLES / "diagnoses.csv"
    result = workup.evaluate(clinic, EXAMPLES / "earlier.csv", diagnoses=aliases)
    assert "trained on this very file" in result.warnings[0]


def test_labels_that_all_miss_the_model_stop_it(tmp_path, clinic):
    with pytest.raises(DataError, match=r"file has 'Gout' .* model has 'Influenza'"):
        workup.evaluate(clinic, write(tmp_path, "fever,diagnoses\nyes,Gout\n"))


def test_the_report_cannot_replace_a_spreadsheet(clinic, visits):
    with pytest.raises(InputError, match=r"\.html"):
        workup.evaluate(clinic, visits, report=visits)
