import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.training.files import read, write
from workup.errors import DataError

PLAIN = 'id,cough,note,diagnoses\na,yes,"Cough, fever; 咳嗽\nsince Monday",pneu\nb,no,Well,inf\n'
ROWS = list(csv.reader(io.StringIO(PLAIN)))


def saved(rows=ROWS, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        pytest.param("\ufeff" + PLAIN, "utf-8", id="byte-order mark"),
        pytest.param(saved(lineterminator="\r\n"), "utf-8", id="CRLF"),
        pytest.param(saved(delimiter=";"), "utf-8", id="semicolons"),
        pytest.param(saved(delimiter="\t"), "utf-8", id="tabs"),
        pytest.param(saved(delimiter="|"), "utf-8", id="bars"),
        pytest.param("sep=;\n" + saved(delimiter=";"), "utf-8", id="stated separator"),
        pytest.param(saved(quoting=csv.QUOTE_ALL), "utf-8", id="all quoted"),
        pytest.param(PLAIN, "gb18030", id="GB18030"),
        pytest.param(saved(delimiter="\t"), "utf-16", id="Unicode text"),
        pytest.param("Notes\nSource:,HIS, ward 3\n,,,\n" + PLAIN, "utf-8", id="title"),
        pytest.param(saved([ROWS[0], [], ROWS[1], [" ", ""], ROWS[2]]), "utf-8", id="empty rows"),
        pytest.param(saved([[*row, ""] for row in ROWS]), "utf-8", id="trailing separators"),
        pytest.param(saved([ROWS[0], ROWS[1], ROWS[0], ROWS[2]]), "utf-8", id="repeated header"),
    ],
)
def test_the_same_table_however_it_was_saved(tmp_path, content, encoding):
    examples, warnings = read(
        write(tmp_path, content, encoding=encoding), file={"encoding": encoding}
    )
    assert [(e.id, e.case.findings, e.case.note, e.diagnoses) for e in examples] == [
        ("a", {"cough": "yes"}, "Cough, fever; 咳嗽\nsince Monday", ("pneu",)),
        ("b", {"cough": "no"}, "Well", ("inf",)),
    ]
    assert not warnings


@given(
    notes=st.lists(st.text('ab ,;\t|"\r\n咳😀', max_size=12).map("x{}".format), min_size=1),
    delimiter=st.sampled_from(",;\t|"),
)
def test_any_note_survives_any_delimiter(tmp_path_factory, notes, delimiter):
    content = saved(
        [["note", "diagnoses"], *([note, "inf"] for note in notes)], delimiter=delimiter
    )
    examples, _ = read(write(tmp_path_factory.getbasetemp(), content))
    assert [example.case.note for example in examples] == notes


@given(content=st.binary(max_size=60), name=st.sampled_from(["a.csv", "a.jsonl", "a.xlsx"]))
def test_any_bytes_give_examples_or_a_data_error(tmp_path_factory, content, name):
    path = write(tmp_path_factory.getbasetemp(), b"id,note,pneu\n" + content, name)
    try:
        examples, _ = read(path)
    except DataError as error:
        error.message.encode()
    else:
        assert examples


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ("主诉,诊断\n咳嗽,肺炎\n", "gb18030"),
        (PLAIN, "gb18030"),
        (PLAIN, "utf-16"),
        (PLAIN, "utf-16-le"),
    ],
)
def test_another_encoding_is_refused_by_naming_the_option(tmp_path, content, encoding):
    with pytest.raises(DataError, match="--encoding gb18030"):
        read(write(tmp_path, content, encoding=encoding))


def test_an_unknown_encoding_is_named(tmp_path):
    with pytest.raises(DataError, match="no --encoding 'chinese-windows'"):
        read(write(tmp_path, PLAIN), file={"encoding": "chinese-windows"})


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (b'b,yes,"MARKER never closes,pneu', "line 5: A cell opens a quote"),
        (b"b,yes,MARKER, with a comma,pneu", "line 5: The row has 5 cells and the header 4"),
        (b"b,yes,MARKER \xe5\x92,pneu", "line 5: This is not utf-8"),
        (b"b,yes,MARKER is cut\nin two,pneu", "line 5: This row and the one next to it"),
        (b"b,MARKER,text,pneu", "line 5, column 'cough': The finding 'cough' has no such value"),
        (b"b,yes," + b"MARKER " * 30_000 + b",pneu", "line 5, column 'note': .* 200000 characters"),
        (b"b,yes," + b"MARKER " * 200_000 + b",pneu", "line 5: .* past 1,000,000 characters"),
    ],
    ids=["quote", "comma", "bytes", "line break", "value", "long", "very long"],
)
def test_a_bad_row_is_named_and_spoils_no_other(tmp_path, row, cause):
    above = b'Title\nid,cough,note,diagnoses\na,no,"Two\nlines",inf\n'
    path = write(tmp_path, above + row + b'\nc,no,Well,inf\nd,no,"Well, really",inf\n')
    with pytest.raises(DataError, match=cause) as refusal:
        read(path)
    examples, warnings = read(path, skip_bad_rows=True)
    assert [example.id for example in examples] == ["a", "c", "d"]
    assert "MARKER" not in refusal.value.message + warnings


def test_a_note_longer_than_the_csv_modules_limit_is_read_whole(tmp_path):
    examples, _ = read(write(tmp_path, f"note,diagnoses\n{'x' * 200_000},inf\n"))
    assert len(examples[0].case.note) == 200_000


def test_a_row_above_the_header_that_may_be_a_case_is_reported(tmp_path):
    examples, warnings = read(write(tmp_path, "Unwell,pneu\nnote,diagnoses\nWell,inf\n"))
    assert len(examples) == 1
    assert "line 2: This is taken for the header" in warnings


def test_rows_that_end_early_are_read_with_a_warning(tmp_path):
    examples, warnings = read(write(tmp_path, "pneu,inf,cough,note\nno,yes,yes\nno,no,no\n"))
    assert [example.case.findings for example in examples] == [{"cough": "yes"}, {"cough": "no"}]
    assert warnings.count("fewer cells") == 1


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "", "is empty"),
        ("a.csv", "MARKER has a cough,flu\n", "No row near the top is a header"),
        ("a.csv", "note\nCough\n", "No column holds the diagnoses"),
        ("a.xls", "note,diagnoses\n", r"Save the data as \.csv"),
    ],
)
def test_a_file_that_cannot_be_used_says_why(tmp_path, name, content, message):
    with pytest.raises(DataError, match=message) as refusal:
        read(write(tmp_path, content, name))
    assert "MARKER" not in refusal.value.message


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(DataError, match=r"visits\.csv: There is no such file"):
        read(tmp_path / "visits.csv")
