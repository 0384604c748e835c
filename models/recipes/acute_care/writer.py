"""Writes patients up as varied, incomplete EMR sections. All of its text is model-written."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from models.recipes.acute_care.presentations import FAMILY, Patient
from models.recipes.acute_care.records import Record, affirmed, findings

_LAY_SHARE = 0.35
_STORY = "present_illness"
_AFFIRMING = {
    _STORY: (
        "Reports {}.",
        "The patient presents with {}.",
        "Also notes {}.",
        "{}.",
        "There is {}.",
    ),
    "past_history": ("History of {}.", "{}.", "Medical history is significant for {}."),
    "physical_exam": ("Examination shows {}.", "{}.", "On examination there is {}."),
    "supplementary_exam": ("Tests show {}.", "{}.", "Workup reveals {}."),
}
_DENYING = ("No {}.", "Denies {}.", "The patient denies any {}.", "Negative for {}.")
_FILLER_COUNTS = (0, 0, 0, 0, 1, 1, 2, 3)


@dataclass(frozen=True)
class Phrases:
    """The ways to say one concept."""

    section: str
    clinical: list[str]
    lay: list[str]


@cache
def phrase_book() -> dict[str, Phrases]:
    """Return the phrases by concept."""
    sections = yaml.safe_load(Path(__file__).with_name("phrases.yaml").read_bytes())
    book = {}
    for section, entries in sections.items():
        for concept, entry in entries.items():
            clinical, _, lay = entry.partition(" | ")
            book[concept] = Phrases(section, clinical.split("; "), lay.split("; ") if lay else [])
    return book


@cache
def _fillers() -> dict[str, list[str]]:
    by_section: dict[str, list[str]] = yaml.safe_load(
        Path(__file__).with_name("fillers.yaml").read_bytes()
    )
    return by_section


def as_patient(record: Record, rng: random.Random) -> Patient:
    """Restate a record in concepts, by running the network's text rules backwards."""
    concepts = []
    for name in affirmed(record):
        values = set(record["findings"][name])
        rules = [rule for rule in findings()[name].reads if values.intersection(rule.values)]
        rules = rules or [rule for rule in findings()[name].reads[:1] if not rule.values]
        for rule in rng.sample(rules, min(len(rules), 2)):
            concepts.append(rule.concept if "present" in rule.statuses else FAMILY + rule.concept)
    rng.shuffle(concepts)
    patient = record["patient"]
    return Patient(record["diagnoses"][0], patient["age"], patient["sex"], concepts)


def write_up(patient: Patient, others: Sequence[Patient], rng: random.Random) -> Record:
    """Tell some of a patient's findings, and deny a few that one of `others` has."""
    book, lay = phrase_book(), rng.random() < _LAY_SHARE
    share = rng.uniform(0.25, 0.7) if lay else rng.uniform(0.3, 1)
    told = [c for rank, c in enumerate(patient.concepts) if rng.random() < share + 0.4 / (1 + rank)]
    told = told or patient.concepts[:1]
    lay = lay and any(book[concept].lay for concept in told if concept in book)
    sections: dict[str, list[str]] = defaultdict(list)
    by_section: dict[str, list[str]] = defaultdict(list)
    for concept in sorted(told, key=lambda concept: told.index(concept) * rng.random()):
        phrases = book[concept.removeprefix(FAMILY)]
        if concept.startswith(FAMILY):
            relative = rng.choice(("Father has", "A sister had", "Family history of"))
            sections["past_history"].append(f"{relative} {rng.choice(phrases.clinical)}.")
        elif not lay:
            by_section[phrases.section].append(rng.choice(phrases.clinical))
        elif phrases.lay:
            sections[_STORY].append(_sentence(rng.choice(phrases.lay) + "."))
    if by_section[_STORY]:
        sections["chief_complaint"].append(_sentence(by_section[_STORY].pop(0)))
    for section, chosen in by_section.items():
        sections[section] += _sentences(chosen, _AFFIRMING[section], "and", rng)
    if not lay:
        sections[_STORY] += _sentences(_negatives(patient, others, rng), _DENYING, "or", rng)
        most = rng.choice(_FILLER_COUNTS)
        for section, fillers in _fillers().items():
            for filler in rng.sample(fillers, rng.randint(0, most)):
                sections[section].append(filler.format(n=rng.randint(2, 9)))
    return {
        "patient": {"age": patient.age, "sex": patient.sex} if rng.random() < 0.7 else {},
        "sections": {name: " ".join(text) for name, text in sections.items() if text},
        "diagnoses": [patient.diagnosis],
    }


def write_briefly(patient: Patient, rng: random.Random) -> Record:
    """Tell only one to three leading complaints, with the age as a field, in words, or not at all.

    Without such cases a model takes what a short text leaves out for absent, and is sure that
    bare chest pain at 75 is no infarction.
    """
    book, lay = phrase_book(), rng.random() < _LAY_SHARE
    story = [book[c] for c in patient.concepts if c in book and book[c].section == _STORY]
    leading = story[: rng.randint(1, 5)] or [book[patient.concepts[0].removeprefix(FAMILY)]]
    told = rng.sample(leading, min(len(leading), rng.choice((1, 1, 2, 3))))
    wordings = (each.lay if lay and each.lay else each.clinical for each in told)
    text = " and ".join(rng.choice((each[0], rng.choice(each))) for each in wordings)
    person: dict[str, float | str] = {}
    if rng.random() < 0.45:
        person = {"age": patient.age, "sex": patient.sex}
    elif rng.random() < 0.7:
        text = f"{_introduction(patient, rng, lay=lay)} {text}"
    section = rng.choice(("chief_complaint", _STORY))
    return {
        "patient": person,
        "sections": {section: _sentence(text)},
        "diagnoses": [patient.diagnosis],
    }


def _introduction(patient: Patient, rng: random.Random, *, lay: bool) -> str:
    years = int(patient.age)
    if years < 2:
        return f"{max(1, int(12 * patient.age))}-month-old with"
    if lay:
        return f"I'm {years} and"
    sex = patient.sex
    return rng.choice((f"{years}{sex[0].upper()} with", f"{years}-year-old {sex} with"))


def _negatives(patient: Patient, others: Sequence[Patient], rng: random.Random) -> list[str]:
    """Pick what a clinician would ask about: the symptoms of a patient who looks alike."""
    own, book = set(patient.concepts), phrase_book()
    alike = max(rng.sample(others, 4), key=lambda other: len(own.intersection(other.concepts)))
    lacking = [
        book[concept].clinical[0].removeprefix("a ").removeprefix("an ")
        for concept in alike.concepts
        if concept not in own and concept in book and book[concept].section == _STORY
    ]
    return rng.sample(lacking, min(len(lacking), rng.randint(0, 4)))


def _sentences(
    phrases: list[str], frames: Sequence[str], conjunction: str, rng: random.Random
) -> Iterable[str]:
    while phrases:
        count = rng.randint(1, 3)
        *first, last = phrases[:count]
        phrases = phrases[count:]
        listed = f"{', '.join(first)} {conjunction} {last}" if first else last
        yield _sentence(rng.choice(frames).format(listed))


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]
