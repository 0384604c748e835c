"""Small data files, and a schema to read them for."""

from pathlib import Path

import xlsxwriter

from workup.datafiles.examples import read_examples
from workup.datafiles.file import DataFile
from workup.model.schema import Diagnosis, Finding, Schema, Value

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


def _values(*ids):
    return tuple(Value(id=name, name=name) for name in ids)


SCHEMA = Schema(
    diagnoses=(
        Diagnosis(id="pneu", name="Pneumonia", icd10="J18.9"),
        Diagnosis(id="inf", name="Infection", name_zh="上呼吸道感染"),
    ),
    exclusive=False,
    findings=(
        Finding(id="cough", name="Cough", name_zh="咳嗽"),
        Finding(id="fever", name="Fever", values=_values("none", "low", "high"), absent="none"),
        Finding(id="season", name="Season", values=_values("warm", "cold"), absent=None),
        Finding(id="site", name="Site", values=_values("no", "ear", "chest"), multiple=True),
    ),
    language="en",
)


def write(folder, content, name="visits.csv", encoding="utf-8"):
    path = folder / name
    path.write_bytes(content.encode(encoding) if isinstance(content, str) else content)
    return path


def write_workbook(folder, name="visits.xlsx", **sheets):
    """Save sheets as Excel does, with a table of shared texts."""
    with xlsxwriter.Workbook(folder / name) as workbook:
        for title, rows in sheets.items():
            sheet = workbook.add_worksheet(title)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return folder / name


def read(path, schema=SCHEMA, *, file=None, **options):
    """Return the examples and, as one text, the warnings."""
    warnings = []
    data = DataFile(path, **(file or {}))
    return read_examples(data, schema, notify=warnings.append, **options), "\n".join(warnings)
