"""A table that gives the labels of a data set their names, codes and severity."""

from collections.abc import Callable
from contextlib import closing
from typing import Any

from pydantic import ValidationError

from workup.case import input_error
from workup.datafiles.cells import is_empty, read_list, read_value, read_word
from workup.datafiles.columns import header_key
from workup.datafiles.file import DataFile
from workup.datafiles.grid import Record
from workup.datafiles.labels import label_key
from workup.datafiles.notices import Notify, listing, log_warning, quoted
from workup.datafiles.records import read_records
from workup.model.schema import Diagnosis
from workup.model.table import fold, is_unknown

_HEADERS = {
    "id": ("label", "diagnosis", "diagnoses", "诊断"),
    "name": ("display name", "名称"),
    "name_en": ("english name", "英文名称"),
    "name_zh": ("chinese name", "中文名称"),
    "icd10": ("icd", "code", "icd code", "icd-10 code", "编码", "icd编码", "诊断编码"),
    "severity": ("严重程度",),
    "aliases": ("alias", "synonyms", "别名"),
}
_FIELDS = {
    header_key(header): name for name, others in _HEADERS.items() for header in (name, *others)
}
_EXPECTED = "Name the column of labels `id`; others may be `name`, `icd10`, `severity`, `aliases`."
_READERS: dict[str, Callable[[object], object]] = {
    "aliases": lambda cell: [read_word(alias) for alias in read_list(cell)],
    "severity": lambda cell: None if is_unknown(cell) else read_value(fold(cell)),
}


def read_diagnoses(file: DataFile, notify: Notify = log_warning) -> tuple[Diagnosis, ...]:
    """Read one diagnosis a row. Only `id`, the label as the data spells it, is required."""
    diagnoses: dict[str, Diagnosis] = {}
    unused: dict[str, None] = {}
    with closing(read_records(file, _weigh, _EXPECTED, notify)) as records:
        for record in records:
            diagnosis = _diagnosis(file, record)
            if diagnoses.setdefault(label_key(diagnosis.id), diagnosis) != diagnosis:
                raise file.error(f"{quoted(diagnosis.id)} is listed twice. Keep one.", record.line)
            unused |= dict.fromkeys(header for header in record.headers if not _weigh(header))
    if unused:
        notify(f"{file.place()}: These columns are not used: {listing(map(quoted, unused))}.")
    return tuple(diagnoses.values())


def _weigh(header: str) -> int:
    return int(header_key(header) in _FIELDS)


def _diagnosis(file: DataFile, record: Record) -> Diagnosis:
    if record.problem:
        raise file.error(record.problem, record.line)
    fields: dict[str, Any] = {}
    for header, cell in zip(record.headers, record.cells, strict=True):
        name = _FIELDS.get(header_key(header))
        if name in fields:
            raise file.error(f"Two columns stand for `{name}`. Rename or delete one.")
        if name and not is_empty(cell):
            fields[name] = _READERS.get(name, read_word)(cell)
    if "id" not in fields:
        raise file.error(f"The row has no label. {_EXPECTED}", record.line)
    try:
        return Diagnosis.model_validate({"name": fields["id"], **fields})
    except ValidationError as error:
        raise file.error(f"{input_error(error).message}.", record.line) from None
