import csv
import resource
import stat

import openpyxl
import pytest

from tests.training.files import read
from workup.datafiles.output import open_table, refuse_overwriting, replacing
from workup.errors import InputError

FORMULAS = ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", " =1", "＝1"]


def test_csv_has_a_byte_order_mark_and_no_formulas(tmp_path):
    with open_table(tmp_path / "a.csv", ["=诊断"]) as write:
        for cell in [*FORMULAS, "a;=1", -0.5]:
            write([cell])
    content = (tmp_path / "a.csv").read_bytes()
    assert content.startswith('\ufeff"\'=诊断"\r\n'.encode())
    assert content.endswith(b'"a;=1"\r\n-0.5\r\n')
    cells = [row[0] for row in csv.reader(content.decode().splitlines())]
    assert cells[1:-2] == [f"'{formula}" for formula in FORMULAS]


def test_xlsx_keeps_text_as_text_and_numbers_as_numbers(tmp_path):
    with open_table(tmp_path / "a.xlsx", ["诊断"]) as write:
        for cell in [*FORMULAS, "#N/A", "007", 0.25]:
            write([cell])
    cells = openpyxl.load_workbook(tmp_path / "a.xlsx").active["A"]
    assert [cell.value for cell in cells] == ["诊断", *FORMULAS, "#N/A", "007", 0.25]
    assert {cell.data_type for cell in cells[:-1]} == {"s"}


def test_xlsx_carries_control_characters(tmp_path):
    note = "a\x1b[0m\x0cb\r\n_x0041_"
    with open_table(tmp_path / "a.xlsx", ["note", "inf"]) as write:
        write([note, "yes"])
    assert read(tmp_path / "a.xlsx")[0][0].case.note == note


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_an_interrupted_table_leaves_the_old_file_and_nothing_else(tmp_path, name):
    def interrupted():
        with open_table(tmp_path / name, ["id"]) as write:
            write(["a"])
            raise KeyboardInterrupt

    (tmp_path / name).write_text("old")
    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(name, "old")]


def test_a_replaced_file_stays_private(tmp_path):
    path = tmp_path / "a.jsonl"
    path.touch(mode=0o600)
    with replacing(path) as draft:
        draft.write_text("new")
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode)) == ("new", 0o600)


def test_the_input_is_known_under_another_name(tmp_path):
    (tmp_path / "in.csv").touch()
    (tmp_path / "link.csv").symlink_to(tmp_path / "in.csv")
    with pytest.raises(InputError, match="is an input"):
        refuse_overwriting(tmp_path / "link.csv", [tmp_path / "in.csv"])


@pytest.mark.parametrize("rows", [1, 5_000])
def test_a_full_disk_is_an_os_error_and_leaves_no_workbook(tmp_path, rows):
    def write_rows():
        with open_table(tmp_path / "out.xlsx", ["id"]) as write:
            for row in range(rows):
                write([f"visit {row}"])

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (3_000, limits[1]))
    try:
        with pytest.raises(OSError, match=r"too large|disk full"):
            write_rows()
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not list(tmp_path.iterdir())
