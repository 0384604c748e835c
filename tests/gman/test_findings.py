import pytest

from tests.gman.records import chances, likeliest, observe
from workup.gman.inputs.document import make_document


def document(model, **case):
    return make_document(observe(model, **case), model.observer, extended=True)


@pytest.mark.parametrize(
    "note", ["Nausea. No cough.", "Nausea. Her husband has a cough.", "Nausea. Return if cough."]
)
def test_a_finding_that_the_patient_lacks_is_neither_a_node_nor_a_word(english, note):
    read = document(english, note=note)
    assert read.affirmed == ["nausea"]
    assert document(english, note="cough").units[-1] not in read.units
    assert (
        chances(english, note=note)["J18.9"] < chances(english, note="Nausea. Cough.")["J18.9"] / 2
    )


def test_tabular_findings_join_those_of_the_text(english):
    read = document(english, note="Cough, no rash.", findings={"fever": True, "nausea": False})
    assert {"cough", "fever"} <= set(read.affirmed)
    assert {"nausea=no", "rash=no"} <= set(read.denied)
    assert likeliest(english, findings={"rash": True}) == "L30.9"


def test_a_finding_in_both_table_and_text_counts_once(english):
    note = "Cough and nausea."
    assert chances(english, note=note, findings={"cough": True}) == chances(english, note=note)


def test_the_table_overrules_the_text(english):
    denied = {"cough": False}
    assert chances(english, note="Nausea, cough", findings=denied) == pytest.approx(
        chances(english, note="Nausea,", findings=denied)
    )
    assert "cough" in document(english, note="No cough.", findings={"cough": True}).affirmed


def test_the_end_of_a_very_long_note_is_read(english):
    filler = "The bus was late again today. " * 6_600
    assert likeliest(english, note=f"{filler}Rash and itching.") == "L30.9"
    assert likeliest(english, note=f"{filler}Vomiting and diarrhea.") == "A09.9"
