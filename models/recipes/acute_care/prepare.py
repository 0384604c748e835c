"""The data files that the two recipes train on."""

import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from models.recipes.acute_care.cases import prose_cases
from models.recipes.acute_care.presentations import as_records, textbook_patients
from models.recipes.acute_care.records import (
    Record,
    completed,
    findings,
    outside_cases,
    read_records,
    write_records,
)
from models.recipes.acute_care.writer import as_patient, write_briefly, write_up
from workup.model.statements import StatementReader
from workup.text.reader import Reader

_LEAST_TEXTBOOK_ROWS = 28
_WRITTEN_PER_CONDITION = 130
_BRIEF_PER_CONDITION = 90
_PRACTICE_COPIES = 2


def network_rows(train: Sequence[Record]) -> list[Record]:
    """Return the source's records, completed, and as many textbook patients of each condition.

    Equal parts matter: a condition whose records were diluted less than another's would win
    every finding that the two share.
    """
    statements = StatementReader(list(findings().values()), Reader(None))
    counts = Counter(record["diagnoses"][0] for record in train)
    wanted = {diagnosis: max(count, _LEAST_TEXTBOOK_ROWS) for diagnosis, count in counts.items()}
    textbook = as_records(textbook_patients(wanted, random.Random(0)), statements)
    return [*map(completed, train), *textbook]


def network_data(data: Path, scratch: Path) -> None:
    """Write the files of `acute-care-bn`."""
    write_records(scratch / "train.jsonl", network_rows(read_records(data, "train")))
    write_records(scratch / "complete.jsonl", map(completed, read_records(data, "test")))
    _write_prose_tests(data, scratch)


def _write_prose_tests(data: Path, scratch: Path) -> None:
    write_records(scratch / "outside.jsonl", outside_cases(data))
    write_records(scratch / "exams.jsonl", read_records(data, "written-cases"))
    write_records(scratch / "held-out.jsonl", prose_cases("held-out"))


def written_records(records: Sequence[Record], rng: random.Random) -> list[Record]:
    """Write the source's records out as sections."""
    patients = [as_patient(record, rng) for record in records]
    return [write_up(patient, patients, rng) for patient in patients]


def prose_rows(train: Sequence[Record]) -> list[Record]:
    """Write out the source's records, and textbook patients to even out the conditions.

    A third of the records keep some of their findings as a table, so that the model learns to
    take one: with the text or alone, and with or without findings that are absent.
    """
    rng = random.Random(0)
    rows = written_records(train, rng)
    for row, record in zip(rows, train, strict=True):
        if rng.random() < 1 / 3:
            listed = list(record["findings"].items())
            row["findings"] = dict(rng.sample(listed, rng.randint(1, len(listed))))
            if len(row["findings"]) > len(listed) / 2:
                del row["sections"]
            answers = list(completed(record)["findings"].items())
            row["findings"] |= rng.sample(answers, rng.choice((0, 0, 5, 20, len(answers))))
    counts = Counter(record["diagnoses"][0] for record in train)
    wanted = {name: _WRITTEN_PER_CONDITION - count // 2 for name, count in counts.items()}
    textbook = list(textbook_patients(wanted, rng))
    rows += [write_up(patient, textbook, rng) for patient in textbook]
    brief = textbook_patients(dict.fromkeys(counts, _BRIEF_PER_CONDITION), rng)
    return rows + [write_briefly(patient, rng) for patient in brief]


def prose_data(data: Path, scratch: Path) -> None:
    """Write the files of `acute-care-gman`."""
    written = written_records(read_records(data, "test"), random.Random(1))
    train = prose_rows(read_records(data, "train")) + prose_cases("practice") * _PRACTICE_COPIES
    write_records(scratch / "train.jsonl", train)
    write_records(scratch / "dev.jsonl", prose_cases("dev"))
    write_records(scratch / "written.jsonl", written)
    _write_prose_tests(data, scratch)
