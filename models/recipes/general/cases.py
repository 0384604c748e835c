"""The labelled cases of `general-en`, `general-zh` and `emergency-en`."""

import csv
import gzip
import hashlib
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from workup.case import Case

_VITALS = (
    "temperature",
    "heart_rate",
    "respiratory_rate",
    "systolic_bp",
    "diastolic_bp",
    "oxygen_saturation",
    "pain_score",
)
_DISEASE_CHAPTERS = tuple("ABCDEFGHIJKLMNOPQU")


@dataclass(frozen=True)
class Labelled:
    """A case, and the ICD-10 prefixes that count as naming its diagnosis."""

    id: str
    source: str
    case: Case
    prefixes: tuple[str, ...]
    row: dict[str, str]

    @property
    def is_dev(self) -> bool:
        """Three training cases in ten, which nobody read while writing the knowledge."""
        return int(hashlib.sha256(self.id.encode()).hexdigest(), 16) % 10 < 3

    @property
    def has_disease(self) -> bool:
        """Whether its code is of a disease, and not of a symptom, an injury or a contact."""
        return any(prefix.startswith(_DISEASE_CHAPTERS) for prefix in self.prefixes)


def prose(data: Path, split: str, languages: Iterable[str] = ("en", "zh")) -> Iterator[Labelled]:
    """Yield the English cases, and then the Chinese ones."""
    for language in languages:
        with (data / f"general-{language}" / f"{split}.jsonl").open(encoding="utf-8") as file:
            for row in map(json.loads, file):
                case = Case(note=row["note"])
                yield Labelled(row["id"], row["source"], case, tuple(row["icd10"]), row)


def visits(data: Path, split: str) -> Iterator[dict[str, str]]:
    """Yield the rows of `emergency-en`."""
    with gzip.open(data / "emergency-en" / f"{split}.csv.gz", "rt", encoding="utf-8") as file:
        yield from csv.DictReader(file)


def emergency(row: dict[str, str]) -> Labelled:
    """Make a case of what the triage nurse knew of a visit."""
    case = Case.parse(
        {
            "setting": "emergency",
            "patient": {"age": row["age"] or None, "sex": row["sex"]},
            "sections": {name: row[name] or None for name in ("chief_complaint", "past_history")},
            "findings": {name: float(row[name]) for name in _VITALS if row[name]},
        }
    )
    return Labelled(row["id"], "emergency", case, (row["icd10"][:3],) if row["icd10"] else (), row)
