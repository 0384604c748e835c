import random
from itertools import combinations

import numpy as np
import pytest

from benchmarks.acute_care.questions import questions_needed
from models.recipes.acute_care.cases import prose_cases
from models.recipes.acute_care.presentations import textbook_patients
from models.recipes.acute_care.records import findings, spec
from models.recipes.acute_care.writer import phrase_book, write_up
from workup.case import Case

SPLITS = ("practice", "dev", "held-out")
CONDITIONS = {diagnosis.id for diagnosis in spec().model_schema(reads_text=True).diagnoses}


@pytest.mark.parametrize("split", SPLITS)
def test_each_split_has_every_condition(split):
    assert {case["diagnoses"][0] for case in prose_cases(split)} == CONDITIONS


def test_no_case_is_in_two_splits():
    texts = [
        {" ".join(Case.parse(case).texts.values()).lower() for case in prose_cases(split)}
        for split in SPLITS
    ]
    assert all(one.isdisjoint(other) for one, other in combinations(texts, 2))


def test_the_phrase_book_can_say_every_finding():
    for finding in findings().values():
        assert any(rule.concept in phrase_book() for rule in finding.reads), finding.id


def test_patients_are_written_up_the_same_way_from_the_same_seed():
    def written():
        rng = random.Random(0)
        patients = list(textbook_patients(dict.fromkeys(CONDITIONS, 10), rng))
        return [write_up(patient, patients, rng) for patient in patients]

    records = written()
    assert records == written()
    assert len(records) == 10 * len(CONDITIONS)
    assert all(record["sections"] for record in records)


def test_a_diagnosis_counts_as_reached_only_once_it_stays_first():
    hits = np.array([[1, 1, 1], [1, 0, 1], [0, 1, 1], [1, 1, 0]], dtype=bool)
    assert questions_needed(hits).tolist() == [0, 2, 1, 3]
