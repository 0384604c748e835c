"""What each column of a data file means to one model."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from enum import IntEnum
from functools import lru_cache
from importlib.resources import files
from typing import Literal, NamedTuple

import yaml

from workup.datafiles.file import DataFile
from workup.datafiles.notices import quoted
from workup.errors import InputError
from workup.model.given import MeasurementReader
from workup.model.schema import Named, Schema
from workup.model.table import Index, fold

EXPECTED = (
    "Name the columns `note`, `diagnoses`, `chief_complaint` and so on, or after the model's "
    "findings; or say what a column holds, as in --column 'Free Txt=note' or --target Dx."
)

_IGNORED_IN_HEADERS = re.compile(r"[\s\-.:*()\[\]\u200b\ufeff]")
_CONTENT_WEIGHT = 100
_LIKE_DIAGNOSIS = re.compile(r"diagnosis|^icd(?:10)?(?:cm)?(?:codes?)?$|诊断")
_LONGEST_HEADER = 30
PREFERENCES = ("setting", "top", "scores")
"""Fields whose names a model's own finding may have."""


@lru_cache(maxsize=4096)
def header_key(header: str) -> str:
    """Reduce a header to a form that ignores case, spacing and decoration."""
    return _IGNORED_IN_HEADERS.sub("", fold(header))


_ALIASES: dict[str, list[str]] = yaml.safe_load(
    files(__package__).joinpath("headers.yaml").read_bytes()
)
_FIELDS = {
    header_key(spelling): (name, rank)
    for name, aliases in _ALIASES.items()
    for rank, spelling in enumerate((name, *aliases))
}
_FIELD_NAMES = ", ".join(name.split(".")[-1] for name, aliases in _ALIASES.items() if aliases)


class _Claim(IntEnum):
    """Of several columns for one thing, only those with the strongest claim count."""

    STATED = 0
    EXACT = 1
    ALIAS = 2


class _Meaning(NamedTuple):
    kind: Literal["field", "finding", "measurement", "diagnosis", "node"]
    name: str
    claim: _Claim = _Claim.EXACT
    rank: int = 0


@dataclass(frozen=True)
class Layout:
    """The position in a record of everything that is read from it."""

    fields: dict[str, int] = field(default_factory=dict)
    """By dotted path in a case, with `id` and `source`."""
    findings: dict[str, int] = field(default_factory=dict)
    measurements: dict[str, int] = field(default_factory=dict)
    """By header, the columns that are only named like a measurement, and may hold other things."""
    lists: list[int] = field(default_factory=list)
    """Columns that list diagnoses."""
    answers: dict[str, int] = field(default_factory=dict)
    """Columns that say yes or no to one diagnosis, by its id."""
    nodes: dict[str, int] = field(default_factory=dict)
    """Columns that name the state of a network's diagnosis node, by the node's id."""
    unused: list[int] = field(default_factory=list)
    notes: list[int] = field(default_factory=list)
    """Further columns that are stated to be the note, and are added to it."""
    presumed: list[int] = field(default_factory=list)
    """The one of `lists` that was chosen only for having a word such as "diagnosis" in its name."""

    @property
    def labels(self) -> list[int]:
        """Every column that speaks of diagnoses."""
        return [*self.lists, *self.answers.values(), *self.nodes.values()]


class Columns:
    """Interprets the headers of one file, for a schema or, without one, as plain fields."""

    def __init__(
        self,
        file: DataFile,
        schema: Schema | None,
        nodes: Collection[Named],
        measurements: MeasurementReader | None = None,
    ) -> None:
        self._measurements = measurements
        self._file = file
        self._stated = {header_key(header): name for header, name in file.stated.items()}
        trained = schema.file_format.columns if schema and schema.file_format else {}
        restated = set(self._stated.values()) - {""}
        self._remembered = {header_key(h): n for h, n in trained.items() if n not in restated}
        self._schema = schema
        self._findings = Index(schema.findings if schema else ())
        self._diagnoses = Index(schema.diagnoses if schema else ())
        self._nodes = Index(list(nodes))

    def weigh(self, header: str) -> int:
        """Return the evidence that a cell is a header: 0 for an unknown name.

        Names of text and label columns score most, so that a title's `Source:` line cannot win.
        """
        meaning = self._meaning(header)
        if meaning is None or meaning.kind == "diagnosis":
            return int(meaning is None and self._may_be_label(header))
        is_content = meaning.name.startswith(("note", "sections.", "diagnoses"))
        return _CONTENT_WEIGHT if meaning.kind == "field" and is_content else 1

    def layout(self, headers: Sequence[str]) -> Layout:
        """Map each header to its meaning. Two columns with an equal claim to one are an error."""
        layout = Layout()
        places = {
            "field": layout.fields,
            "finding": layout.findings,
            "measurement": layout.measurements,
            "diagnosis": layout.answers,
            "node": layout.nodes,
        }
        rivals: dict[tuple[str, str], list[tuple[_Claim, int, int]]] = defaultdict(list)
        for position, header in enumerate(headers):
            if meaning := self._meaning(header):
                rivals[meaning.kind, meaning.name].append((meaning.claim, meaning.rank, position))
            else:
                layout.unused.append(position)
        for (kind, name), claims in rivals.items():
            strongest = min(claims)[0]
            chosen = [position for claim, _, position in sorted(claims) if claim == strongest]
            if kind == "field" and name == "other_diagnoses":
                chosen = [position for *_, position in claims]
            elif kind == "measurement" or (kind == "field" and name in ("id", "source")):
                chosen = chosen[:1]
            elif (kind, name, strongest) == ("field", "note", _Claim.STATED):
                layout.notes.extend(chosen[1:])
            elif len(chosen) > 1 and (name, strongest) != ("diagnoses", _Claim.STATED):
                raise self._ambiguous(name, headers, sorted(chosen))
            layout.unused.extend(position for *_, position in claims if position not in chosen)
            if kind == "field" and name in ("diagnoses", "other_diagnoses"):
                layout.lists.extend(chosen)
            else:
                places[kind][name] = chosen[0]
        likely = [place for place in layout.unused if self._may_be_label(headers[place])]
        if len(likely) == 1 and not layout.labels:
            layout.unused.remove(likely[0])
            layout.lists.extend(likely)
            layout.presumed.extend(likely)
        layout.lists.sort()
        layout.unused.sort()
        return layout

    def is_known(self, header: str) -> bool:
        """Tell whether a header stands for something, even if another column is read for that."""
        return self._meaning(header) is not None

    def _may_be_label(self, header: str) -> bool:
        key = header_key(header)
        is_stated = key in self._stated or key in self._remembered
        return not is_stated and len(key) <= _LONGEST_HEADER and bool(_LIKE_DIAGNOSIS.search(key))

    def _as_in_training(self, header: str) -> _Meaning | None:
        name = self._remembered.get(header_key(header))
        meaning = self._own_meaning(name) if name else None
        if meaning and (meaning.kind != "finding" or self._findings.get(meaning.name)):
            return meaning._replace(claim=_Claim.STATED)
        return None if name == "" else self._own_meaning(header)

    def _meaning(self, header: str) -> _Meaning | None:
        stated = self._stated.get(header_key(header))
        if stated is None:
            return self._as_in_training(header)
        if meaning := self._own_meaning(stated):
            kind = "finding" if meaning.kind == "measurement" else meaning.kind
            return meaning._replace(kind=kind, claim=_Claim.STATED)
        if (
            stated
            and not self._schema
            and not get_close_matches(header_key(stated), _FIELDS, 1, 0.8)
        ):
            return _Meaning("finding", stated, _Claim.STATED)
        if stated:
            raise InputError(
                f"--column: {quoted(stated)} is no field. Use {_FIELD_NAMES}, or "
                + ("a finding or diagnosis of the model." if self._schema else "findings.NAME.")
            )
        return None

    def _own_meaning(self, header: str) -> _Meaning | None:
        prefix, _, rest = header.partition(".")
        if rest and fold(prefix) == "findings":
            finding = self._findings.get(rest)
            return _Meaning("finding", finding.id if finding else rest)
        known = _field(header_key(header))
        if known and (known.claim == _Claim.EXACT or self._takes_patient(known)):
            return known
        if finding := self._findings.get(header):
            return _Meaning("finding", finding.id)
        if diagnosis := self._diagnoses.get(header):
            return _Meaning("diagnosis", diagnosis.id)
        if node := self._nodes.get(header):
            return _Meaning("node", node.id)
        if not known and self._measurements and self._measurements.id_of(header):
            return _Meaning("measurement", header)
        return known

    def _takes_patient(self, meaning: _Meaning) -> bool:
        """Tell whether `age` or `sex` is the patient's, though a finding may share its name."""
        return meaning.name.startswith("patient.") and bool(
            self._schema and self._schema.uses_patient
        )

    def _ambiguous(self, name: str, headers: Sequence[str], positions: list[int]) -> InputError:
        first, second = (headers[position] for position in positions[:2])
        remedy = (
            "Rename or delete one."
            if header_key(first) == header_key(second)
            else f"Leave one out, as in --column {quoted(second + '=')}."
        )
        return self._file.error(
            f"Columns {positions[0] + 1} ({quoted(first)}) and {positions[1] + 1} "
            f"({quoted(second)}) both stand for `{name.split('.')[-1]}`. {remedy}"
        )


def _field(key: str) -> _Meaning | None:
    if key in _FIELDS:
        name, rank = _FIELDS[key]
        is_exact = (rank == 0 and name not in PREFERENCES) or (
            name.startswith("sections.") and rank == 1
        )
        return _Meaning("field", name, _Claim.EXACT if is_exact else _Claim.ALIAS, rank)
    unnumbered, _ = _FIELDS.get(key.rstrip("0123456789"), ("", 0))
    if unnumbered in ("diagnoses", "other_diagnoses"):
        return _Meaning("field", "other_diagnoses", _Claim.ALIAS)
    return None
