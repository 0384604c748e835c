"""Patients drawn from `presentations.yaml`.

The source's simulator gives each condition a closed list of findings, and the same ages to nearly
all. These patients supply what it lacks: the hives of anaphylaxis, the age of a child with croup,
and the hypertension that anyone may have.
"""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from models.recipes.acute_care.records import Record, findings
from workup.assessment import Mention, Status
from workup.model.statements import StatementReader, settle

FAMILY = "family/"
_ADULT, _OLDER = 18, 45
_UNREMARKABLE = {
    "pain_intensity": "123456",
    "pain_onset": "0123456",
    "pain_localization": "234567",
    "rash_swelling": "012",
    "rash_pain": "0123",
    "rash_itching": "0123",
}
"""The scores of a pain or rash of which nothing more is said."""
_UNKNOWN = ("pain_site", "pain_character", "rash_site", "rash_color", "rash_large", "swelling_site")
"""Details that have no unremarkable value."""


@dataclass
class Patient:
    """A diagnosis and the lexicon concepts that describe the patient, most typical first."""

    diagnosis: str
    age: float
    sex: str
    concepts: list[str] = field(default_factory=list)


def textbook_patients(counts: Mapping[str, int], rng: random.Random) -> Iterator[Patient]:
    """Draw so many of each diagnosis, giving each concept its share with no sampling noise."""
    book = yaml.safe_load(Path(__file__).with_name("presentations.yaml").read_bytes())
    for diagnosis, entry in book["conditions"].items():
        count = counts[diagnosis]
        least, commonest, greatest = entry["age"]
        patients = [
            Patient(
                diagnosis,
                round(rng.triangular(least, greatest, commonest), 1),
                "female" if number < count * entry["female"] else "male",
            )
            for number in range(count)
        ]
        _deal(entry["findings"], patients, rng)
        _deal(book["anyone"], patients, rng)
        _deal(book["children"], [p for p in patients if p.age < _ADULT], rng)
        _deal(book["adults"], [p for p in patients if p.age >= _ADULT], rng)
        _deal(book["over_45"], [p for p in patients if p.age >= _OLDER], rng)
        yield from patients


def _deal(shares: Mapping[float, str], patients: list[Patient], rng: random.Random) -> None:
    for share, concepts in shares.items():
        for concept in concepts.split():
            for patient in rng.sample(patients, round(share * len(patients))):
                if concept not in patient.concepts:
                    patient.concepts.append(concept)


def as_records(patients: Iterable[Patient], statements: StatementReader) -> Iterator[Record]:
    """Restate patients in the network's findings, through the rules by which it reads text.

    Where a rule allows several values, a condition's patients take them in turn.
    """
    turns: Counter[tuple[str, str, Sequence[str]]] = Counter()

    def pick(diagnosis: str, name: str, values: Sequence[str]) -> str:
        turns[diagnosis, name, values] += 1
        return values[turns[diagnosis, name, values] % len(values)]

    absent = {f.id: (str(f.absent),) for f in findings().values() if f.id not in _UNKNOWN}
    for patient in patients:
        options: dict[str, list[Sequence[str]]]
        options = {name: [values] for name, values in (absent | _UNREMARKABLE).items()}
        for name, said in settle(statements.read(map(_mention, patient.concepts))).items():
            options[name] = [statement.values for statement in said]
        yield {
            "patient": {"age": patient.age, "sex": patient.sex},
            "findings": {
                name: sorted({pick(patient.diagnosis, name, values) for values in choices})
                for name, choices in options.items()
            },
            "diagnoses": [patient.diagnosis],
        }


def _mention(concept: str) -> Mention:
    status: Status = "other_person" if concept.startswith(FAMILY) else "present"
    name = concept.removeprefix(FAMILY)
    return Mention(section="note", start=0, end=0, text="", concept=name, status=status)
