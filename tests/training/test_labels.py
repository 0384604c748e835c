import pytest

from tests.training.files import SCHEMA, read, write
from workup.datafiles.diagnoses import read_diagnoses
from workup.datafiles.file import DataFile
from workup.errors import DataError
from workup.model.graph import Graph, GraphNode

EXCLUSIVE = SCHEMA.model_copy(update={"exclusive": True})


def labels(tmp_path, *cells, schema=None, header="diagnoses", **options):
    content = f"note,{header}\n" + "".join(f"Unwell,{cell}\n" for cell in cells)
    examples, warnings = read(write(tmp_path, content), schema, **options)
    return [example.diagnoses for example in examples], warnings


@pytest.mark.parametrize(
    "cell",
    ["pneu;inf", "Pneumonia； 上呼吸道感染；", "j189;INF", '"pneu\ninf"', "\"['pneu', 'inf']\""],
)
def test_a_list_of_diagnoses_by_id_name_or_code(tmp_path, cell):
    assert labels(tmp_path, cell, schema=SCHEMA)[0] == [("pneu", "inf")]


def test_numbered_and_secondary_columns_join_the_list(tmp_path):
    found, _ = labels(tmp_path, "a,b,c", "b,,", header="主要诊断,其他诊断1,其他诊断2")
    assert found == [("a", "b", "c"), ("b",)]


def test_an_empty_cell_of_a_diagnosis_column_is_unlabelled_not_absent(tmp_path):
    content = "cough,pneu,Infection\nyes,是,\nyes,0,1\nyes,,\n"
    examples, warnings = read(write(tmp_path, content))
    assert [(e.diagnoses, e.unlabelled) for e in examples] == [
        (("pneu",), {"inf"}),
        (("inf",), set()),
    ]
    assert "Left out 1 row with no diagnosis (line 4)" in warnings


def test_a_column_named_after_a_many_state_node(tmp_path):
    graph = Graph(nodes=[GraphNode(id="illness", name="Illness", role="diagnosis")])
    found, _ = labels(tmp_path, "Pneumonia", "", header="Illness", schema=EXCLUSIVE, graph=graph)
    assert found == [("pneu",)]


@pytest.mark.parametrize(
    ("cells", "schema", "expected"),
    [
        (["flu", "", "cold", "unknown"], None, [("flu",), ("cold",)]),
        (["flu;cold", "", "none"], None, [("flu", "cold"), (), ()]),
        (["sepsis", ""], None, [("sepsis",), ()]),
        (["flu", "cold", "none"], None, [("flu",), ("cold",), ("none",)]),
        (["inf", "", "无"], SCHEMA, [("inf",), (), ()]),
        (["inf", ""], EXCLUSIVE, [("inf",)]),
    ],
)
def test_an_empty_list_is_none_only_where_several_can_hold(tmp_path, cells, schema, expected):
    found, warnings = labels(tmp_path, *cells, schema=schema)
    assert found == expected
    assert ("no diagnosis" in warnings) == (len(found) < len(cells))


def test_labels_that_differ_in_case_or_spacing_become_the_commonest(tmp_path):
    found, warnings = labels(
        tmp_path, "viral  urti", "Viral URTI", "Viral URTI ", "肺炎", "肺 炎。"
    )
    assert found == [("Viral URTI",)] * 3 + [("肺炎",)] * 2
    assert "'viral urti' as 'Viral URTI'" in warnings


def test_a_comma_does_not_split_but_a_likely_list_is_reported(tmp_path):
    found, warnings = labels(tmp_path, "flu", "asthma", '"flu, asthma"', '"Asthma, severe"')
    assert found[2:] == [("flu, asthma",), ("Asthma, severe",)]
    assert "one diagnosis: 'flu, asthma'. Put a semicolon" in warnings


def test_a_network_cannot_be_trained_on_a_label_that_it_lacks(tmp_path):
    assert labels(tmp_path, "Gout", schema=SCHEMA)[0] == [("Gout",)]
    with pytest.raises(DataError, match=r"line 2, column 'diagnoses'.*'Gout'. It has: pneu, inf"):
        labels(tmp_path, "Gout", schema=SCHEMA, purpose="train")
    with pytest.raises(DataError, match="one diagnosis a case"):
        labels(tmp_path, "pneu;inf", schema=EXCLUSIVE, purpose="train")


def test_a_list_that_contradicts_a_column_is_refused(tmp_path):
    with pytest.raises(DataError, match="its own column says no"):
        labels(tmp_path, "pneu,no", header="diagnoses,pneu", schema=SCHEMA)


def test_repeated_ids_are_reported(tmp_path):
    _, warnings = read(write(tmp_path, "id,note,diagnoses\n1,Cough,pneu\n1,Cough,inf\n"))
    assert "rows share 1 id" in warnings


def test_a_table_of_diagnoses_maps_a_sites_labels(tmp_path):
    table = 'Label;ICD-10;Severity;Aliases;Owner\npneu;J18.9;2;"CAP; Chest infection";x\n'
    warnings = []
    diagnoses = read_diagnoses(DataFile(write(tmp_path, table, "list.csv")), warnings.append)
    assert [(d.id, d.icd10, d.severity) for d in diagnoses] == [("pneu", "J18.9", 2)]
    assert warnings == ["list.csv: These columns are not used: 'Owner'."]
    assert labels(tmp_path, "cap", schema=SCHEMA, diagnoses=diagnoses)[0] == [("pneu",)]


def test_a_sites_alias_wins_over_the_models_own_names(tmp_path):
    table = DataFile(write(tmp_path, "id,aliases\npneu,Infection\n", "list.csv"))
    found, _ = labels(tmp_path, "Infection", schema=SCHEMA, diagnoses=read_diagnoses(table))
    assert found == [("pneu",)]


def test_severity_as_spreadsheets_write_it(tmp_path):
    table = DataFile(write(tmp_path, "id,severity\na,2.0\nb,３\nc,n/a\nd,\n"))
    assert [diagnosis.severity for diagnosis in read_diagnoses(table)] == [2, 3, None, None]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("id,severity\nflu,9\n", "line 2: severity"),
        ("id,icd10\nflu,J10\nFlu,J11\n", "line 3: 'Flu' is listed twice"),
        ("name,icd10\nflu,J10\n", "no label"),
    ],
)
def test_a_bad_table_of_diagnoses_is_refused(tmp_path, table, message):
    with pytest.raises(DataError, match=message):
        read_diagnoses(DataFile(write(tmp_path, table)))
