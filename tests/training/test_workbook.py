import datetime
import zipfile

import openpyxl
import pytest
import xlsxwriter

from tests.training.files import read, write, write_workbook
from workup.errors import DataError

TABLE = [["ID", "年龄", "咳嗽", "主诉", "诊断"], [17, 54, True, "咳嗽\r\n三天😀", "pneu"]]


def test_cells_are_read_as_they_are_shown(tmp_path):
    (example,), warnings = read(write_workbook(tmp_path, Visits=[["Export"], [], *TABLE]))
    assert (example.id, example.case.patient.age) == ("17", 54)
    assert example.case.findings == {"cough": "yes"}
    assert example.case.sections.chief_complaint == "咳嗽\r\n三天😀"
    assert not warnings


def test_numeric_ids_keep_their_zeros_and_rounded_ones_are_reported(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        for number, row in enumerate([["id", "note", "inf"], *[["", "Cough", 1]] * 3]):
            sheet.write_row(number, 0, row)
        sheet.write("A2", 42, workbook.add_format({"num_format": "000000"}))
        sheet.write("A3", 202612250001234)
        sheet.write("A4", 110105194912310021)
    examples, warnings = read(tmp_path / "a.xlsx")
    assert [example.id for example in examples[:2]] == ["000042", "202612250001234"]
    assert "line 4: Excel has rounded long ids" in warnings


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        (datetime.date(1970, 3, 5), "column 'age': Give the age"),
        ("=2026-1970", "A2 holds a formula"),
    ],
)
def test_a_date_or_an_uncalculated_formula_is_no_age(tmp_path, cell, cause):
    workbook = openpyxl.Workbook()
    workbook.active.append(["age", "note", "inf"])
    workbook.active.append([cell, "Cough", "Y"])
    workbook.save(tmp_path / "a.xlsx")
    with pytest.raises(DataError, match=f"line 2.*{cause}"):
        read(tmp_path / "a.xlsx")


def test_the_sheet_with_the_table_is_found_and_the_others_are_reported(tmp_path):
    legend = [["Column", "Meaning"], ["主诉", "What the patient said"]]
    examples, warnings = read(write_workbook(tmp_path, Legend=legend, Visits=TABLE, Sheet3=[]))
    assert len(examples) == 1
    assert "Reading the sheet 'Visits', and not 'Legend'." in warnings


def test_of_several_tables_one_must_be_chosen(tmp_path):
    path = write_workbook(tmp_path, May=TABLE, June=[*TABLE, [18, 3, False, "发热", "inf"]])
    with pytest.raises(DataError, match=r"'May', 'June'. Choose one with --sheet"):
        read(path)
    with pytest.raises(DataError, match=r"no sheet 'July'. It has: 'May', 'June'"):
        read(path, file={"sheet": "July"})
    assert len(read(path, file={"sheet": "june"})[0]) == 2


def test_a_cell_beyond_the_header_is_reported(tmp_path):
    _, warnings = read(write_workbook(tmp_path, Visits=[TABLE[0], [*TABLE[1], "check this"]]))
    assert "not used: 6 (no header)" in warnings


def test_a_zip_bomb_is_refused_unread(tmp_path):
    path = write_workbook(tmp_path, Visits=TABLE)
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", b" " * 30_000_000)
    with pytest.raises(DataError, match="unpacks to 30 MB"):
        read(path)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda xml: xml[:-200],
        lambda xml: xml.replace(b"?>", b'?><!DOCTYPE a [<!ENTITY b "c">]>', 1),
    ],
    ids=["cut short", "entities"],
)
def test_a_broken_sheet_is_a_clear_error(tmp_path, spoil):
    with (
        zipfile.ZipFile(write_workbook(tmp_path, Visits=TABLE)) as sound,
        zipfile.ZipFile(tmp_path / "broken.xlsx", "w") as broken,
    ):
        for name in sound.namelist():
            broken.writestr(name, spoil(sound.read(name)) if "sheet1" in name else sound.read(name))
    with pytest.raises(DataError, match="not a readable xlsx workbook"):
        read(tmp_path / "broken.xlsx")


def test_text_named_as_a_workbook_is_a_clear_error(tmp_path):
    with pytest.raises(DataError, match="not a readable xlsx workbook"):
        read(write(tmp_path, "note,diagnoses\n", "visits.xlsx"))
