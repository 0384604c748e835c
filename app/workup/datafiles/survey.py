"""A first pass over a table, which decides how to read each column when no network says."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import pairwise
from statistics import median

from workup.case import MAX_NAME_LENGTH
from workup.datafiles import dates
from workup.datafiles.cells import is_empty, read_list, read_value, read_word
from workup.datafiles.columns import PREFERENCES, header_key
from workup.datafiles.file import DataFile
from workup.datafiles.grid import Record
from workup.datafiles.leaks import is_copy, predictiveness
from workup.datafiles.notices import quoted
from workup.datafiles.rows import RowReader
from workup.errors import DataError
from workup.model.given import MeasurementReader
from workup.model.learnt.columns import MOST_VALUES, MOSTLY, spaced
from workup.model.schema import Schema
from workup.model.table import as_number, fold, is_placeholder, is_unknown
from workup.text.reader import Reader

Cells = dict[int, str]
"""The cells of a column that say something, by line."""

_IDENTIFIER = re.compile(
    r"\b(?:id|uuid|mrn|ssn|identifier|surname|phone|telephone|e-?mail|address|dob)$"
    r"|^(?:(?:patient|first|last|full|given|family) )?name$|^(?:index|no|#|unnamed: \d+)$"
    r"|(?:编号|姓名|电话|住址|证号)$"
)
_FEWEST_ROWS = 20
"""In fewer, values that never repeat are no sign of an id."""
_ID_DIGITS = 6
_VERY_PREDICTIVE = 0.5
_LONGEST_CATEGORY, _SHORT_TEXT = 40, 200
_A_FINDING = "a finding"
_A_COPY = "it is a copy of the label"


@dataclass
class Survey:
    """The role of each column, and the file with those roles stated."""

    file: DataFile
    """With every column that serves stated."""
    roles: dict[str, str] = field(default_factory=dict)
    findings: dict[str, str] = field(default_factory=dict)
    """The name under which a column is read as a finding, by header."""
    warnings: list[str] = field(default_factory=list)

    def described(self, schema: Schema) -> list[tuple[str, str]]:
        """Return each header with its role in the trained model, such as "category of 3"."""
        learnt = {fold(finding.id): finding for finding in schema.findings}
        roles = dict(self.roles)
        for header, name in self.findings.items():
            if (finding := learnt.get(fold(name))) is None:
                roles[header] = "measurements"
            elif finding.bands:
                known = f": {finding.measurement} in {finding.unit}" if finding.measurement else ""
                roles[header] = f"number{known}"
            elif [value.id for value in finding.values] == ["no", "yes"]:
                roles[header] = "yes or no"
            else:
                roles[header] = f"category of {len(finding.values)}"
        return list(roles.items())


def read_columns(file: DataFile) -> dict[str, Cells]:
    """Gather the cells of every column, in the order of their headers."""
    rows = RowReader(file, None, notify=lambda _: None)
    columns: dict[str, Cells] = defaultdict(dict)
    texts: dict[str, str] = {}
    with closing(rows.records()) as records:
        for record in map(rows.decoded, records):
            for header, cell in (
                () if record.problem else zip(record.headers, record.cells, strict=True)
            ):
                own = columns[header]
                if not is_empty(cell) and not isinstance(cell, dict):
                    text = "; ".join(map(str, cell)) if isinstance(cell, list) else str(cell)
                    own[record.line] = texts.setdefault(text, text)
    return {header: _informative(cells) for header, cells in columns.items()}


def survey(file: DataFile, reader: Reader) -> Survey:
    """Read as a finding or as text every column that is no id, date or copy of the label."""
    rows, found = RowReader(file, None, notify=lambda _: None), Survey(file)
    labels, shapes = _labels(rows)
    if not labels:
        return found
    columns, stated = read_columns(file), dict[str, str]()
    judge = _Judge(labels, reader, found.warnings)
    for header, role in _placed(rows, shapes, found.findings):
        cells = columns.get(header, {})
        if (
            role == "sex"
            and cells
            and all(read_word(read_value(c)).isdigit() for c in cells.values())
        ):
            role = ""
            found.warnings.append(
                f"The column {quoted(header)} holds codes, so it is read as a category and not as "
                "the patient's sex. Decode them with --mapping."
            )
        if role:
            found.roles[header] = role
        elif reason := judge.against(header, cells):
            found.roles[header], stated[header] = f"left out: {reason}", ""
        elif judge.is_text(header, cells):
            found.roles[header], stated[header] = "short text, read as the note", "note"
        else:
            found.roles[header], stated[header] = _A_FINDING, f"findings.{header}"
            found.findings[header] = header
    if "note" in stated.values():
        stated |= {header: "note" for header, role in found.roles.items() if role == "note"}
    found.file = replace(file, columns={**stated, **file.columns})
    return found


def _informative(cells: Cells) -> Cells:
    silent = {cell for cell in set(cells.values()) if is_unknown(cell) or is_placeholder(cell)}
    return {line: cell for line, cell in cells.items() if cell not in silent}


def _labels(rows: RowReader) -> tuple[Cells, list[Record]]:
    """Return each row's labels as one text, and a record for each set of headers."""
    labels, shapes = Cells(), dict[tuple[str, ...], Record]()
    with closing(rows.records()) as records:
        for record in records:
            if not record.problem:
                shapes.setdefault(record.headers, record)
                try:
                    listed = rows.labels(record).listed
                except DataError:
                    continue
                labels |= {record.line: "; ".join(sorted(map(fold, listed)))} if listed else {}
    return labels, list(shapes.values())


def _placed(
    rows: RowReader, shapes: list[Record], findings: dict[str, str]
) -> Iterator[tuple[str, str]]:
    """Yield each header with the role that it has already, or with "" if it has none yet."""
    stated, roles = set(map(header_key, rows.file.stated)), dict[str, str]()
    for record in shapes:
        layout, repeats = rows.layout(record.headers), Counter(map(header_key, record.headers))
        known = {place: name.rpartition(".")[2] for name, place in layout.fields.items()}
        known |= dict.fromkeys(layout.notes, "note") | dict.fromkeys(layout.lists, "the diagnosis")
        known |= dict.fromkeys(layout.findings.values(), _A_FINDING)
        findings |= {record.headers[place]: name for name, place in layout.findings.items()}
        for place, header in enumerate(record.headers):
            if header_key(header) in stated:
                role = known.get(place, "left out, as asked")
            elif place in known:
                role = "" if known[place] in PREFERENCES else known[place]
            elif not header_key(header) or repeats[header_key(header)] > 1:
                role = "left out: it has no header of its own"
            else:
                role = (
                    "left out: another column gives that" if rows.columns.is_known(header) else ""
                )
            roles.setdefault(header, role)
    yield from roles.items()


class _Judge:
    """Classifies a column from its cells and the labels of their rows."""

    def __init__(self, labels: Cells, reader: Reader, warnings: list[str]) -> None:
        self._labels, self._reader, self._warnings = labels, reader, warnings
        self._measurements = MeasurementReader(reader.quantities)

    def against(self, header: str, cells: Cells) -> str | None:
        """Return the reason to leave a column out, or None. Warn of one that may leak the label."""
        distinct = {fold(read_value(cell)) for cell in set(cells.values())}
        is_symptom = bool(cells and self._reader.concept(header))
        if len(distinct) < 2 and not is_symptom:
            return "it never varies" if cells else "it is empty"
        if dates.readings(set(cells.values())):
            return "it holds dates"
        if not (is_symptom or self._measurements.id_of(header)) and _is_id(header, cells):
            return "it is an id"
        numbers = _numbers(cells)
        pairs = [(cell, self._labels[line]) for line, cell in cells.items() if line in self._labels]
        if not is_symptom and is_copy(pairs, is_number=bool(numbers)):
            self._warnings.append(f"The column {quoted(header)} is a copy of the label: left out.")
            return _A_COPY
        if self.is_text(header, cells):
            if median(map(len, cells.values())) > _SHORT_TEXT:
                return f"it is long text; to read it, add --column {quoted(header + '=note')}"
            if not any(letter.isalpha() for cell in distinct for letter in cell):
                return "it holds neither numbers, categories nor words"
        if (share := predictiveness(pairs, numbers)) >= _VERY_PREDICTIVE:
            self._warnings.append(
                f"The column {quoted(header)} is very predictive: by itself it removes {share:.0%} "
                "of the errors of guessing. It is kept. If it is known only after the diagnosis, "
                f"leave it out with --column {quoted(header + '=')}."
            )
        return None

    def is_text(self, header: str, cells: Cells) -> bool:
        """Tell text from numbers and categories."""
        counts = Counter(cells.values())
        if max(map(len, counts)) > MAX_NAME_LENGTH:
            return True
        if _numbers(cells) and not any(len(read_list(cell)) > 1 for cell in counts):
            return False
        if self._measurements.id_of(header) and all(
            cell.lstrip("<> ")[:1].isdigit() for cell in counts
        ):
            return False
        items = {fold(read_value(item)) for cell in counts for item in read_list(cell)}
        is_prose = 2 * len(items) > len(cells) and median(len(c.split()) for c in counts) > 2
        return len(items) > MOST_VALUES or is_prose or median(map(len, items)) > _LONGEST_CATEGORY


def _numbers(cells: Cells) -> Mapping[str, float]:
    """Read each distinct cell of a column of numbers. Empty for any other column."""
    counts = Counter(cells.values())
    numbers = {cell: n for cell in counts if (n := as_number(read_value(cell))) is not None}
    return numbers if sum(map(counts.__getitem__, numbers)) >= MOSTLY * len(cells) else {}


def _is_id(header: str, cells: Cells) -> bool:
    if _IDENTIFIER.search(fold(spaced(header))):
        return True
    words = [read_word(read_value(cell)) for cell in cells.values()]
    if len(words) < _FEWEST_ROWS or len(set(words)) < 0.95 * len(words):
        return False
    if all(word.isdecimal() for word in words):
        rises = all(int(first) < int(second) for first, second in pairwise(words))
        return rises or min(map(len, words)) >= _ID_DIGITS
    return not _numbers(cells) and not any(" " in word or not word.isascii() for word in words)
