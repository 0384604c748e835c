"""A whole file of cases with their diagnoses, to train or evaluate on."""

from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Literal

from workup.case import Case, Example
from workup.datafiles.file import DataFile
from workup.datafiles.grid import Record
from workup.datafiles.labels import KnownLabels, commonest_spellings, joined_labels, says_none
from workup.datafiles.notices import Notify, Repeats, counted, listing, log_warning, quoted
from workup.datafiles.rows import Labels, RowReader
from workup.errors import DataError, InputError
from workup.knowledge.measurements import Quantities
from workup.model.graph import Graph
from workup.model.schema import Diagnosis, Named, Schema

Purpose = Literal["train", "evaluate", "count"]
"""To train, every label must be in the schema. To count, a row needs nothing but its labels."""


class Examples(list[Example]):
    """The examples of a file.

    Attributes:
        lines: The line on which each starts.
        skipped: How many bad rows were left out, by the field at fault.
    """

    def __init__(
        self, examples: list[Example], lines: list[int], skipped: Counter[str | None]
    ) -> None:
        super().__init__(examples)
        self.lines, self.skipped = lines, skipped


@dataclass(frozen=True)
class _Row:
    line: int
    id: str | None
    source: str | None
    case: Case
    diagnoses: tuple[str, ...]
    unlabelled: frozenset[str]
    is_labelled: bool


def read_examples(
    file: DataFile,
    schema: Schema | None = None,
    *,
    graph: Graph | None = None,
    diagnoses: Sequence[Diagnosis] = (),
    purpose: Purpose = "evaluate",
    skip_bad_rows: bool = False,
    notify: Notify = log_warning,
    quantities: Quantities | None = None,
) -> Examples:
    """Read every row. One with no id gets its line, as in "line 12".

    A column may be named after a diagnosis node of `graph`. Labels are matched to the schema's
    diagnoses, directly or through `diagnoses`; others, and a code that several fit, stay as the
    file spells them. Measurements are those of `quantities`, or else of the shipped knowledge.
    """
    nodes = [Named(id=n.id, name=n.name) for n in (graph or Graph()).nodes if n.role == "diagnosis"]
    reader = RowReader(file, schema, notify, nodes, quantities)
    rows, skipped = _read(reader, _Labeller(schema, diagnoses, purpose), skip_bad_rows, notify)
    allows_none = not schema.exclusive if schema else _is_multi_label(rows)
    rows = _usable(file, rows, allows_none, purpose, notify)
    names = commonest_spellings((label for row in rows for label in row.diagnoses), notify)
    if joined := joined_labels(names.values()):
        notify(
            f"{file.place()}: Each of these is read as one diagnosis: "
            f"{listing(map(quoted, joined))}. Put a semicolon between diagnoses."
        )
    if repeated := sum(n > 1 for n in Counter(row.id for row in rows if row.id).values()):
        notify(
            f"{file.place()}: Each row is read as a case of its own, but rows share "
            f"{counted(repeated, 'id')}. List all of a case's diagnoses in one row."
        )
    dropped = set(filter(says_none, names)) if allows_none and not schema else set()
    examples = [
        Example(
            case=row.case,
            diagnoses=tuple(dict.fromkeys(names[d] for d in row.diagnoses if d not in dropped)),
            unlabelled=row.unlabelled,
            id=row.id or f"line {row.line}",
            source=row.source,
        )
        for row in rows
    ]
    return Examples(examples, [row.line for row in rows], skipped)


class _Labeller:
    """Restates a row's labels as the schema's diagnoses."""

    def __init__(
        self, schema: Schema | None, listed: Sequence[Diagnosis], purpose: Purpose
    ) -> None:
        diagnoses = schema.diagnoses if schema else ()
        self._ids = frozenset(diagnosis.id for diagnosis in diagnoses)
        self._known, self._listed = KnownLabels(diagnoses), KnownLabels(listed)
        self._is_exclusive = schema is not None and schema.exclusive
        self._is_strict = schema is not None and purpose == "train"
        self._pooled = schema.file_format.pooled if schema and schema.file_format else None

    def present(self, labels: Labels) -> tuple[str, ...]:
        listed = list(filter(None, map(self._diagnosis, labels.listed)))
        if denied := [label for label in listed if labels.answers.get(label) is False]:
            raise InputError(f"{quoted(denied[0])} is listed, but its own column says no.")
        affirmed = [diagnosis for diagnosis, answer in labels.answers.items() if answer]
        present = tuple(dict.fromkeys(listed + affirmed))
        if len(present) > 1 and self._is_strict and self._is_exclusive:
            raise InputError("This network takes one diagnosis a case.", field="diagnoses")
        return present

    def unlabelled(self, labels: Labels, present: tuple[str, ...]) -> frozenset[str]:
        if self._is_exclusive and present:
            return frozenset()
        unsaid = frozenset(labels.answers) if labels.is_complete else self._ids
        return frozenset(d for d in unsaid if labels.answers.get(d) is None and d not in present)

    def _diagnosis(self, label: str) -> str | None:
        name = self._listed.get(label) or label
        if known := self._known.get(name) or self._known.get(label):
            return known
        if not self._is_strict and self._known.fitting(label):
            return name if self._known.fitting(name) else label
        if self._ids and not self._is_exclusive and says_none(label):
            return None
        if self._is_strict:
            raise InputError(
                f"The network has no diagnosis {quoted(label)}. "
                f"It has: {self._known.index.choices(label)}.",
                field="diagnoses",
            )
        return self._pooled or name


def _read(
    reader: RowReader, labeller: _Labeller, skip_bad_rows: bool, notify: Notify
) -> tuple[list[_Row], Counter[str | None]]:
    rows, problems, skipped = [], Repeats(), Counter[str | None]()
    has_labels, presumed = False, None
    with closing(reader.records()) as records:
        for record in records:
            reader.report_unused(record, labelled=True)
            layout = reader.layout(record.headers)
            has_labels = has_labels or bool(layout.labels)
            presumed = record.headers[layout.presumed[0]] if layout.presumed else presumed
            try:
                rows.append(_row(reader, labeller, record))
            except DataError as error:
                problems.add(error.message)
                skipped[error.field] += 1
    if presumed:
        notify(
            f"{reader.file.place()}: The column {quoted(presumed)} is taken for the diagnosis. "
            "--target names another."
        )
    if rows and not has_labels:
        raise reader.file.error(
            "No column holds the diagnoses. Name it `diagnoses`, or say which it is, as in "
            "--target 'Final Dx'. A yes/no column for each must be named after a "
            "diagnosis of the model, or in training, of its --network."
        )
    if skipped and not (skip_bad_rows and rows):
        raise reader.file.error(
            f"{counted(skipped.total(), 'row')} cannot be read. Correct the file, or leave such "
            "rows out with --skip-bad-rows, which may bias the result."
            + "".join(f"\n  {problem}" for problem in problems)
        )
    for problem in problems:
        notify(f"{problem} Such a row is left out.")
    return rows, skipped


def _row(reader: RowReader, labeller: _Labeller, record: Record) -> _Row:
    case, labels = reader.case(record), reader.labels(record)
    try:
        present = labeller.present(labels)
    except InputError as error:
        raise reader.bad_row(record, error) from None
    is_answered = any(answer is not None for answer in labels.answers.values())
    return _Row(
        line=record.line,
        id=reader.word(record, "id"),
        source=reader.word(record, "source"),
        case=case,
        diagnoses=present,
        unlabelled=labeller.unlabelled(labels, present),
        is_labelled=labels.is_complete or is_answered or bool(present),
    )


def _is_multi_label(rows: list[_Row]) -> bool:
    """Tell whether an empty list can mean "none": with one diagnosis a row, it is a gap."""
    distinct = {label.casefold() for row in rows for label in row.diagnoses}
    return len(distinct) == 1 or any(len(row.diagnoses) > 1 for row in rows)


def _usable(
    file: DataFile, rows: list[_Row], allows_none: bool, purpose: Purpose, notify: Notify
) -> list[_Row]:
    usable: list[_Row] = []
    lacking: dict[str, list[int]] = {"no diagnosis": [], "no text and no findings": []}
    for row in rows:
        if not (row.is_labelled and (row.diagnoses or allows_none)):
            lacking["no diagnosis"].append(row.line)
        elif not (row.case.texts or row.case.findings or purpose == "count"):
            lacking["no text and no findings"].append(row.line)
        else:
            usable.append(row)
    for what, lines in lacking.items():
        if lines:
            notify(
                f"{file.place()}: Left out {counted(len(lines), 'row')} with {what} "
                f"(line {listing(lines)})."
            )
    if not usable:
        raise file.error("No row has both a diagnosis and some text or findings.")
    return usable
