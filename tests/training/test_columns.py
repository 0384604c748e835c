import json

import pytest

from tests.training.files import SCHEMA, read, write
from workup.datafiles.cells import read_age
from workup.errors import DataError, InputError
from workup.model.schema import Finding, Value


def case_of(tmp_path, header, cell, **options):
    (example,), _ = read(write(tmp_path, f"{header},pneu,season\n{cell},yes,cold\n"), **options)
    return example.case


@pytest.mark.parametrize(
    "header",
    ["主诉", "Chief Complaint", "CHIEF_COMPLAINT", " chiefComplaint* ", "sections.chief_complaint"],
)
def test_a_header_in_any_spelling(tmp_path, header):
    assert case_of(tmp_path, header, "Cough").sections.chief_complaint == "Cough"


@pytest.mark.parametrize(
    ("cells", "value"),
    [
        (["Yes", "Y", "1", "1.0", "是", "TRUE", "Yes."], "yes"),
        (["no", "N", "0", "否", "无。"], "no"),
        (["", " ", "NA", "NULL", "#N/A", "unknown", "不详"], None),
    ],
)
def test_yes_no_and_unknown(tmp_path, cells, value):
    assert {case_of(tmp_path, "咳嗽", cell).findings.get("cough") for cell in cells} == {value}


def test_a_finding_with_several_values(tmp_path):
    assert case_of(tmp_path, "site", "Chest； ear").findings["site"] == ["ear", "chest"]


@pytest.mark.parametrize(
    ("cell", "sex"),
    [("男", "male"), ("F", "female"), ("Ｍ", "male"), ("Female.", "female"), ("?", None)],
)
def test_sex(tmp_path, cell, sex):
    assert case_of(tmp_path, "性别", cell).patient.sex == sex


def test_a_coded_sex_is_not_guessed(tmp_path):
    with pytest.raises(DataError, match="line 2, column 'Gender': Write female or male"):
        case_of(tmp_path, "Gender", "1")


@pytest.mark.parametrize(
    ("cell", "years"),
    [
        ("54", 54),
        ("2,5", 2.5),
        ("５４岁", 54),
        ("54周岁", 54),
        ("54-year-old", 54),
        ("54 y/o", 54),
        ("6 months", 0.5),
        ("3岁6个月", 3.5),
        ("1岁半", 1.5),
        ("2y 3m", 2.25),
        ("2 years, 6 months", 2.5),
        ("3 wks", 0.0575),
        ("10天", 0.0274),
    ],
)
def test_age(cell, years):
    assert read_age(cell) == pytest.approx(years, abs=1e-4)


@pytest.mark.parametrize("cell", ["54M", "40-50", "1970-03-05", "adult", "-3"])
def test_an_ambiguous_age_is_refused(cell):
    with pytest.raises(InputError, match="Give the age"):
        read_age(cell)


def test_unused_columns_are_reported_once(tmp_path):
    content = ",Doctor,note,Age (months),inf,Doctor\n0,x,Cough,7,yes,y\n1,x,Well,9,no,y\n"
    examples, warnings = read(write(tmp_path, content))
    assert examples[0].case.patient.age is None
    assert warnings == (
        "visits.csv: These columns are not used: 1 (no header), 'Doctor', 'Age (months)', 'Doctor'."
    )


@pytest.mark.parametrize(
    ("header", "message"),
    [
        ("note,Note", r"Columns 1 \('note'\) and 2 \('Note'\) both stand for `note`. Rename"),
        ("Text,Narrative", "--column 'Narrative='"),
        ("cough,咳嗽", "both stand for `cough`"),
    ],
)
def test_two_columns_for_one_thing_are_refused(tmp_path, header, message):
    with pytest.raises(DataError, match=message):
        case_of(tmp_path, header, "yes,no")


def test_a_fields_own_name_wins_and_the_loser_is_reported(tmp_path):
    content = "MRN,Visit ID,text,note,inf\np1,v1,old,new,yes\n"
    (example,), warnings = read(write(tmp_path, content))
    assert (example.id, example.case.note) == ("v1", "new")
    assert "not used: 'MRN', 'text'" in warnings


def test_columns_can_be_named_or_left_out(tmp_path):
    columns = {"free txt": "note", "Tos": "cough", "Fever": "", "Typo": "note"}
    path = write(tmp_path, "Free Txt,Tos,Fever,inf\nUnwell,Y,38.5,Y\n")
    (example,), warnings = read(path, file={"columns": columns})
    assert (example.case.note, example.case.findings) == ("Unwell", {"cough": "yes"})
    assert "found no column 'Typo'" in warnings
    with pytest.raises(InputError, match="'nte' is no field"):
        read(path, file={"columns": {"Free Txt": "nte"}})


def test_a_networks_own_age_node_takes_the_age_column(tmp_path):
    bands = tuple(Value(id=band, name=band) for band in ("young", "old"))
    age = Finding(id="age", name="Age", values=bands, absent=None)
    schema = SCHEMA.model_copy(update={"findings": (*SCHEMA.findings, age)})
    assert case_of(tmp_path, "Age", "Old", schema=schema).findings["age"] == "old"


def test_unlisted_findings_are_absent_only_on_request(tmp_path):
    path = write(tmp_path, "cough,fever,site,inf\nyes,,unknown,no\n")
    assert read(path)[0][0].case.findings == {"cough": "yes"}
    (example,), _ = read(path, file={"unlisted_absent": True})
    assert example.case.findings == {"cough": "yes", "fever": "none"}


def test_json_lines_nested_or_flat(tmp_path):
    nested = {
        "id": 7,
        "patient": {"age": 54, "sex": "F"},
        "findings": {"cough": True, "fever": None},
        "sections": {"chief_complaint": "咳嗽\u2028三天"},
        "diagnoses": ["pneu", "inf"],
    }
    flat = {"ID": 7.0, "Age": "54岁", "性别": "女", "Cough": 1.0, "fever": float("nan")}
    flat |= {"主诉": "咳嗽\u2028三天", "diagnoses": "pneu;inf", "ward_phone": "1"}
    lines = (json.dumps(row, ensure_ascii=False) for row in (nested, flat))
    (first, second), warnings = read(write(tmp_path, "\ufeff" + "\r\n\r\n".join(lines), "a.jsonl"))
    assert first == second
    assert (first.id, first.case.findings) == ("7", {"cough": "yes"})
    assert "not used: 'ward_phone'" in warnings


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"note": "MARKER', "not valid JSON"),
        ('"MARKER"', "not a JSON object"),
        ('{"note": "MARKER \\ud800"}', "not valid JSON"),
        ('{"note": ' + "[" * 5000, "not valid JSON"),
        ('{"sections": "MARKER"}', "`sections` must be an object"),
        ('{"findings": {"rash": true}}', "no finding 'rash'"),
        ('{"note": "MARKER", "diagnoses": [{"code": "J18"}]}', "as a name or code"),
    ],
    ids=["cut", "string", "surrogate", "deep", "sections", "finding", "diagnoses"],
)
def test_a_bad_json_line_is_named(tmp_path, line, cause):
    path = write(tmp_path, f'{{"note": "Well", "diagnoses": []}}\n\n{line}\n', "a.jsonl")
    with pytest.raises(DataError, match=f"line 3.*{cause}") as refusal:
        read(path)
    assert "MARKER" not in refusal.value.message


def test_one_json_document_is_told_from_json_lines(tmp_path):
    with pytest.raises(DataError, match="not JSON Lines"):
        read(write(tmp_path, '[{"note": "Well"}]', "a.json"))
