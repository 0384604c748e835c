"""One stream of records, whatever the format."""

from collections.abc import Generator

from workup.datafiles.delimited import delimited_records
from workup.datafiles.file import DataFile
from workup.datafiles.grid import Record, Weigh
from workup.datafiles.jsonlines import json_records
from workup.datafiles.notices import Notify


def read_records(
    file: DataFile, weigh: Weigh, expected: str, notify: Notify
) -> Generator[Record, None, None]:
    """Stream a file in the format that its name gives. `expected` describes a good header."""
    if not file.path.is_file():
        raise file.error(f"There is no such file in {file.path.absolute().parent}.")
    match file.path.suffix.lower():
        case ".csv" | ".tsv" | ".tab" | ".txt":
            return delimited_records(file, weigh, expected, notify)
        case ".jsonl" | ".ndjson" | ".json":
            return json_records(file)
        case ".xlsx" | ".xlsm":
            from workup.datafiles.workbook import workbook_records  # A slow import.

            return workbook_records(file, weigh, expected, notify)
    raise file.error("Save the data as .csv, .tsv, .xlsx or .jsonl, and name the file so.")
