"""From a record to a case and its labels, as one model takes them."""

from collections.abc import Callable, Collection, Generator
from contextlib import closing
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from workup.case import MAX_NAME_LENGTH, Case, FindingValue
from workup.datafiles.cells import (
    is_empty,
    read_age,
    read_count,
    read_list,
    read_setting,
    read_sex,
    read_value,
    read_word,
    was_rounded,
)
from workup.datafiles.columns import EXPECTED, Columns, Layout, header_key
from workup.datafiles.file import DataFile
from workup.datafiles.grid import Record, undecoded
from workup.datafiles.notices import Notify, counted, listing, quoted
from workup.datafiles.records import read_records
from workup.errors import DataError, InputError, WorkupError
from workup.knowledge.measurements import Quantities, Subject, shipped_quantities
from workup.model.given import MeasurementReader
from workup.model.schema import Finding, Named, Schema
from workup.model.table import TableReader, as_number, fold, is_placeholder, is_unknown, truth

_READERS: dict[str, Callable[[object], object]] = {
    "patient.age": read_age,
    "patient.sex": read_sex,
    "explain": truth,
    "setting": read_setting,
    "top": read_count,
    "scores": lambda cell: read_list(cell) if isinstance(cell, str) else cell,
}
_MOST_DENIED = 1_000
"""Of a model with more findings, `--unlisted-absent` denies only those that have a column."""


@dataclass(frozen=True)
class Labels:
    """What a row says of its diagnoses, in its own spelling."""

    listed: tuple[str, ...]
    is_complete: bool
    """Whether what is not listed is absent. It is not if the list is missing or "unknown"."""
    answers: dict[str, bool | None]
    """By diagnosis id, from the columns that say yes or no to one. None where one is empty."""


class RowReader:
    """Reads the records of one file for one schema. Without a schema, findings pass unchecked."""

    def __init__(
        self,
        file: DataFile,
        schema: Schema | None,
        notify: Notify,
        nodes: Collection[Named] = (),
        quantities: Quantities | None = None,
    ) -> None:
        self.file = file
        quantities = quantities or shipped_quantities()
        self._measurements = MeasurementReader(quantities) if schema else None
        self.columns = Columns(file, schema, nodes, self._measurements)
        self.layout = lru_cache(maxsize=256)(self.columns.layout)
        self._findings = schema.findings if schema else ()
        self._tables = TableReader(schema.findings) if schema else None
        self._notify = notify
        trained = schema.file_format.values if schema and schema.file_format else {}
        self._codes = {
            header_key(header): {fold(read_value(code)): word for code, word in codes.items()}
            for header, codes in (*trained.items(), *file.values.items())
        }
        self._unknown_ages = 0
        self._seen: set[str] = set()
        self._told_of_rounding = False
        self._told_of_values: set[str] = set()

    def records(self) -> Generator[Record, None, None]:
        """Stream the file, and then report any --column that named none of its columns."""
        unmet = {header_key(header): header for header in (*self.file.values, *self.file.stated)}
        with closing(read_records(self.file, self.columns.weigh, EXPECTED, self._notify)) as found:
            for record in found:
                for header in record.headers if unmet else ():
                    unmet.pop(header_key(header), None)
                yield record
        if self._unknown_ages:
            self._notify(
                f"{self.file.place()}: The age is a placeholder, and so unknown, in "
                f"{counted(self._unknown_ages, 'row')}."
            )
        for header in unmet.values():
            if header == self.file.target:
                raise self.file.error(f"There is no column {quoted(header)} to be the target.")
            self._notify(f"{self.file.place()}: --column found no column {quoted(header)}.")

    def report_unused(self, record: Record, *, labelled: bool, by: str = "") -> None:
        """Name the columns that are not read, the first time that each is met."""
        layout = self.layout(record.headers)
        unused = layout.unused if labelled else sorted(layout.unused + layout.labels)
        names = [_column_name(record, position) for position in unused]
        if new := [name for name in names if name not in self._seen]:
            self._seen.update(new)
            self._notify(
                f"{self.file.place()}: These columns are not used{by and f' by {by}'}: "
                f"{listing(new, most=100)}."
            )

    def decoded(self, record: Record) -> Record:
        """Replace coded cells by their values in the file's mapping, or in the model's."""
        if not self._codes:
            return record
        cells = [
            codes.get(fold(read_value(cell)), cell) if codes else cell
            for header, cell in zip(record.headers, record.cells, strict=True)
            for codes in [self._codes.get(header_key(header))]
        ]
        return replace(record, cells=cells)

    def used(self, record: Record) -> set[int]:
        """Return the positions of a row's filled cells that are read as findings."""
        layout = self.layout(record.headers)
        positions = (*layout.findings.values(), *layout.measurements.values())
        return {position for position in positions if not is_empty(record.cells[position])}

    def word(self, record: Record, field: str) -> str | None:
        """Read `id` or `source`, which even a bad row may have."""
        position = self.layout(record.headers).fields.get(field)
        if position is None or is_empty(record.cells[position]):
            return None
        word = read_word(record.cells[position])
        if field == "id" and was_rounded(word) and not self._told_of_rounding:
            self._told_of_rounding = True
            self._notify(
                f"{self.file.place(record.line)}: Excel has rounded long ids as if they were "
                "numbers. Export them again into a column formatted as Text."
            )
        return None if undecoded(word) else word or None

    def case(self, record: Record, *, only: tuple[str, ...] = ("",)) -> Case:
        """Build a row's case from the fields whose paths start with `only`."""
        layout, record = self.layout(record.headers), self.decoded(record)
        try:
            if record.problem:
                raise InputError(record.problem)
            fields: dict[str, Any] = {"patient": {}, "sections": {}, "setting": self.file.setting}
            for path, position in layout.fields.items():
                cell = record.cells[position]
                if path.startswith(only) and path not in ("id", "source") and not is_empty(cell):
                    group, _, name = path.rpartition(".")
                    fields.get(group, fields)[name] = (
                        _READERS[path](cell) if path in _READERS else cell
                    )
            if layout.notes and "note".startswith(only):
                texts = [fields.get("note"), *(record.cells[place] for place in layout.notes)]
                fields["note"] = "\n".join(str(text) for text in texts if not is_empty(text))
            if "findings".startswith(only):
                if (age := layout.fields.get("patient.age")) is not None:
                    self._unknown_ages += is_placeholder(record.cells[age])
                fields["findings"] = self._given(record, layout, fields.get("findings", {}))
            case = Case.parse(fields)
            return case.model_copy(update={"findings": self._resolved(case.findings, layout)})
        except InputError as error:
            raise self.bad_row(record, error) from None

    def labels(self, record: Record) -> Labels:
        """Read the diagnoses of a row that has no problem."""
        layout, record = self.layout(record.headers), self.decoded(record)
        lists = [record.cells[position] for position in layout.lists]
        states = [record.cells[position] for position in layout.nodes.values()]
        items = [item for cell in lists + states for item in read_list(cell)]
        if not all(map(_is_label, items)):
            problem = InputError(
                f"Give each diagnosis as a name or code of at most {MAX_NAME_LENGTH} characters.",
                field="diagnoses",
            )
            raise self.bad_row(record, problem)
        listed = tuple(
            read_word(item) for item in items if not (is_unknown(item) or is_placeholder(item))
        )
        if lists:
            is_complete = bool(listed) if items else any(cell is not None for cell in lists)
        else:
            is_complete = 0 < len(states) <= len(listed)
        answers = {}
        for diagnosis, position in layout.answers.items():
            cell = read_value(record.cells[position])
            answers[diagnosis] = truth(cell)
            if answers[diagnosis] is None and not (is_empty(cell) or is_unknown(cell)):
                problem = InputError("Write yes or no, or leave it empty.", field=diagnosis)
                raise self.bad_row(record, problem)
        return Labels(listed, is_complete, answers)

    def bad_row(self, record: Record, error: WorkupError) -> DataError:
        """Restate an error with the row's line and, if one is at fault, its column."""
        layout, field = self.layout(record.headers), error.field or ""
        positions = {
            **layout.answers,
            **{f"findings.{name}": position for name, position in layout.findings.items()},
            **layout.fields,
            **({"diagnoses": layout.lists[0]} if len(layout.lists) == 1 else {}),
        }
        place, message = self.file.place(record.line), error.message
        if field in positions:
            place += f", column {_column_name(record, positions[field])}"
            message = message.removeprefix(f"{field}: ")
        return DataError(f"{place}: {message.removesuffix('.')}.", field=error.field)

    def _given(self, record: Record, layout: Layout, nested: object) -> dict[str, Any]:
        if not isinstance(nested, dict):
            raise InputError(
                "Give each finding a column of its own or, in JSON, a key of this object. "
                "If this is text, say so, as in --column findings=physical_exam.",
                field="findings",
            )
        given = dict(nested)
        for name, position in layout.findings.items():
            if not is_empty(cell := record.cells[position]):
                given[name] = self._values(name, cell)
        return given | self._measured(record, layout, given)

    def _measured(self, record: Record, layout: Layout, given: dict[str, Any]) -> dict[str, Any]:
        """Read the columns that are named like measurements. A bad cell there spoils no row."""
        reader, measured = self._measurements, dict[str, Any]()
        if reader is None or not layout.measurements:
            return measured
        taken = set(map(reader.id_of, given))
        for header, position in layout.measurements.items():
            if is_empty(cell := record.cells[position]):
                continue
            try:
                if (name := reader.id_of(header)) in taken:
                    raise InputError(f"An earlier column gives the measurement '{name}'.")
                case = Case.parse({"findings": measured | {header: self._values(header, cell)}})
                reader.read(case.findings, Subject())
            except InputError as error:
                self._tell_of_value(record, position, error)
            else:
                measured = dict(case.findings)
                taken.add(name)
        return measured

    def _tell_of_value(self, record: Record, position: int, error: InputError) -> None:
        if (column := _column_name(record, position)) not in self._told_of_values:
            self._told_of_values.add(column)
            self._notify(
                f"{self.file.place(record.line)}, column {column}: This cell, and any like it, is "
                f"not used. {error.message}"
            )

    def _values(self, name: str, cell: object) -> object:
        finding = self._tables.findings.get(name) if self._tables else None
        if finding and any(cell in value.spellings for value in finding.values):
            return cell
        items = [read_value(item) for item in read_list(cell)]
        return items[0] if len(items) == 1 else items

    def _resolved(self, given: dict[str, FindingValue], layout: Layout) -> dict[str, FindingValue]:
        tables, reader = self._tables, self._measurements
        if tables is None or reader is None:
            return given
        measured = {
            name: value
            for name, value in given.items()
            if tables.findings.get(name) is None and reader.id_of(name)
        }
        reader.read(measured, Subject())
        # The model's observer reads these: it knows units, and warns of a value that it never met.
        raw = {
            name: value
            for name, value in given.items()
            if (own := tables.findings.get(name)) and (own.measurement or own.inferred)
        }
        table = tables.read({n: v for n, v in given.items() if n not in measured and n not in raw})
        for name, value in raw.items():
            if (own := tables.findings.get(name)) and not own.inferred:
                self._check_measured(own, value)
        if self.file.unlisted_absent:
            listed = {found.id for found in map(tables.findings.get, given) if found}
            shown = reader.concepts(measured)
            is_long = len(self._findings) > _MOST_DENIED
            with_column = filter(None, map(tables.findings.get, layout.findings))
            for finding in with_column if is_long else self._findings:
                concepts = {finding.id, *(rule.concept for rule in finding.reads)}
                if finding.id not in listed and finding.absent and shown.isdisjoint(concepts):
                    table[finding.id] = (finding.absent,)
        resolved: dict[str, FindingValue] = {
            n: ids[0] if len(ids) == 1 else list(ids) for n, ids in table.items()
        }
        return measured | raw | resolved

    def _check_measured(self, finding: Finding, value: FindingValue) -> None:
        is_plain = as_number(value) is not None or is_placeholder(value)
        if self._measurements and not is_plain and all(value != v.id for v in finding.values):
            self._measurements.read({str(finding.measurement): value}, Subject())


def count_rows(file: DataFile, schema: Schema) -> int:
    """Count the rows under the header, good and bad."""
    return sum(1 for _ in RowReader(file, schema, notify=lambda _: None).records())


def _is_label(item: object) -> bool:
    return not isinstance(item, dict | list | bool) and len(str(item)) <= MAX_NAME_LENGTH


def _column_name(record: Record, position: int) -> str:
    header = record.headers[position]
    return quoted(header) if header else f"{position + 1} (no header)"
