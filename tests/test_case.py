import math

import pytest

from workup.case import MAX_TEXT_LENGTH, Case
from workup.errors import InputError

MARKER = "zebra crossing"


@pytest.mark.parametrize(
    ("given", "sex"),
    [("F", "female"), (" Male ", "male"), ("男", "male"), ("other", "other"), ("unknown", None)],
)
def test_sex_is_read_as_people_write_it(given, sex):
    assert Case.parse({"patient": {"sex": given}}).patient.sex == sex


def test_null_is_the_same_as_leaving_a_field_out():
    assert Case.parse(dict.fromkeys(Case.model_fields)) == Case()


def test_texts_are_the_fields_with_words_exactly_as_sent():
    case = Case.parse({"note": " Cough ", "sections": {"past_history": "\n", "physical_exam": "x"}})
    assert case.texts == {"note": " Cough ", "physical_exam": "x"}


@pytest.mark.parametrize(
    ("data", "field"),
    [
        ({"note": f"{MARKER}\0"}, "note"),
        ({"note": f"{MARKER}\ud800"}, "note"),
        ({"note": [MARKER]}, "note"),
        ({"note": "x" * (MAX_TEXT_LENGTH + 1)}, "note"),
        ({"patient": {"age": -1}}, "patient.age"),
        ({"patient": {"age": True}}, "patient.age"),
        ({"patient": {"age": math.nan}}, "patient.age"),
        ({"patient": {"sex": MARKER}}, "patient.sex"),
        ({"findings": {"cough": {"said": MARKER}}}, "findings.cough"),
        ({"findings": {"cough": math.inf}}, "findings.cough"),
        ({"sections": {"hpi": MARKER}}, "sections.hpi"),
        ({"sections": {MARKER: "x"}}, "sections.(name not shown)"),
    ],
)
def test_bad_input_names_the_field_and_quotes_no_text(data, field):
    with pytest.raises(InputError) as raised:
        Case.parse(data)
    assert raised.value.field == field
    assert MARKER not in raised.value.message


def test_the_length_limit_is_on_all_text_together():
    half = "x" * (MAX_TEXT_LENGTH // 2 + 1)
    with pytest.raises(InputError, match="together"):
        Case.parse({"note": half, "sections": {"past_history": half}})


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        ("notes", "note"),
        ("Findings", "findings"),
        ("chief_complaint", "sections.chief_complaint"),
        ("age", "patient.age"),
    ],
)
def test_a_misspelt_or_misplaced_field_is_refused_with_the_right_one(name, meant):
    with pytest.raises(InputError, match=f"Did you mean `{meant}`"):
        Case.parse({name: "x"})


def test_a_line_of_a_data_file_is_a_case():
    case = Case.parse({"id": "7", "source": "ward", "diagnoses": ["pneu"], "note": "Cough."})
    assert set(case.model_extra) == {"id", "source", "diagnoses"}
