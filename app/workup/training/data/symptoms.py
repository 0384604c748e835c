"""Which columns are findings, for a kind that has no network to say so."""

from contextlib import closing
from dataclasses import replace

from workup.model.table import is_unknown, truth
from workup.text.reader import Reader
from workup.training.data.cells import is_empty, read_value
from workup.training.data.file import DataFile
from workup.training.data.rows import RowReader


def with_symptom_columns(file: DataFile, reader: Reader) -> DataFile:
    """Read as findings the columns that are named after a symptom and hold only yes and no.

    Any other column may be a doctor's name, a bill or a treatment, which gives the diagnosis away.
    """
    rows = RowReader(file, None, notify=lambda _: None)
    is_yes_no: dict[str, bool] = {}
    with closing(rows.records()) as records:
        for record in records:
            for position in [] if record.problem else rows.layout(record.headers).unused:
                header, cell = record.headers[position], read_value(record.cells[position])
                if not (is_empty(cell) or is_unknown(cell)):
                    is_yes_no[header] = is_yes_no.get(header, True) and truth(cell) is not None
    symptoms = [header for header, fits in is_yes_no.items() if fits and reader.concept(header)]
    columns = {header: f"findings.{header}" for header in symptoms}
    return replace(file, columns={**columns, **file.columns})
