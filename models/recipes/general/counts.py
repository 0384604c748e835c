"""Count how often each finding is mentioned, and how each condition comes to emergency care.

python -m models.recipes.general.counts --data DIR
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache

import numpy as np

from models.recipes.console import parser
from models.recipes.fitted import write_fitted, write_regression
from models.recipes.general import cases
from workup.case import Case
from workup.general.priors import visit_cell
from workup.knowledge.conditions import VISIT_CELLS, Condition, read_conditions
from workup.model.observation import Observer
from workup.model.schema import Schema
from workup.text.reader import Reader

_FEWEST_VISITS = 5
_FEWEST_FOR_COMPLAINTS = 20
_FEWEST_COMPLAINING = 3
_LEAST_RATE = 0.002
_SAMPLED_VISITS = 2000
_HEADER = """\
Emergency visits with each condition as the first diagnosis, counted from NHAMCS 2016, 2017, 2020
and 2021 (National Center for Health Statistics). A code that fits several is shared between them.
`emergency_visits`: female and then male, in age bands from 0, 1, 5, 15, 30, 45, 65 and 80.
`emergency_complaints`: the percentage who gave each finding as a reason for their visit.
Written by `python -m models.recipes.general.counts`."""

Row = dict[str, str]


def share_out(
    conditions: Mapping[str, Condition], rows: Iterable[Row]
) -> Iterator[tuple[str, float, Row]]:
    """Give each visit to the conditions with its code or else its category, by estimated rates."""
    by_code = defaultdict(list)
    for name, condition in conditions.items():
        for code in {condition.icd10, condition.icd10[:3]}:
            by_code[code].append(name)
    for row in rows:
        names = by_code.get(row["icd10"]) or by_code.get(row["icd10"][:3], [])
        total = sum(conditions[name].priors["emergency"] for name in names)
        for name in names if row["age"] else ():
            yield name, conditions[name].priors["emergency"] / total, row


def count_visits(
    observer: Observer, conditions: Mapping[str, Condition], rows: Sequence[Row]
) -> dict[str, Row]:
    """Return the counted fields of each condition that was seen often enough."""
    complaints_in = cache(lambda reason: affirmed(observer, Case(note=reason)))
    cells: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(VISIT_CELLS))
    complaints: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for name, share, row in share_out(conditions, rows):
        cells[name][visit_cell(float(row["age"]), female=row["sex"] == "female")] += share
        for finding in set().union(*map(complaints_in, row["chief_complaint"].split(". "))):
            complaints[name][finding] += share
    entries: dict[str, Row] = {}
    for name in sorted(name for name in cells if cells[name].sum() >= _FEWEST_VISITS):
        visits = cells[name].sum()
        entries[name] = {"emergency_visits": " ".join(f"{n:g}" for n in cells[name].round(1))}
        if visits >= _FEWEST_FOR_COMPLAINTS:
            entries[name]["emergency_complaints"] = "; ".join(
                f"{finding} {100 * count / visits:.0f}"
                for finding, count in sorted(complaints[name].items(), key=lambda x: (-x[1], x[0]))
                if count >= max(_FEWEST_COMPLAINING, visits / 50)
            )
    return entries


def affirmed(observer: Observer, case: Case) -> set[str]:
    """Return the findings that a case's words or values affirm, now or in the past."""
    observation, reader = observer.observe(case), observer.statements.reader
    found = {
        m.concept for m in observation.reading.mentions if m.status in ("present", "historical")
    }
    found |= {finding for finding, holds in observation.measured.items() if holds}
    return {
        name
        for name in found.union(*map(reader.broader, found))
        if name in reader.concepts and reader.concepts[name].kind
    }


def mention_rates(observer: Observer, *corpora: Sequence[cases.Labelled]) -> dict[str, float]:
    """Return the share of cases that affirm each finding, as a mean over the corpora."""
    rates: dict[str, float] = defaultdict(float)
    for corpus in corpora:
        counts = Counter(name for each in corpus for name in affirmed(observer, each.case))
        for name, count in counts.items():
            rates[name] += count / len(corpus) / len(corpora)
    return {
        name: rate for name, rate in sorted(rates.items()) if rate >= _LEAST_RATE / len(corpora)
    }


def main() -> None:
    """Write both tables into the knowledge."""
    data = parser(__doc__).parse_args().data
    write_fitted("emergency_visits", _HEADER, None)  # It may name conditions that are gone.
    reader = Reader()
    observer = Observer(Schema(diagnoses=(), exclusive=True, findings=(), language="en"), reader)
    rows = list(cases.visits(data, "train"))
    entries = count_visits(observer, read_conditions(reader.knowledge), rows)
    write_fitted("emergency_visits", _HEADER, {"conditions": entries})
    visits = list(map(cases.emergency, random.Random(0).sample(rows, _SAMPLED_VISITS)))
    rates = mention_rates(observer, list(cases.prose(data, "train")), visits)
    about = "Training cases of general-en and general-zh, and of emergency-en, with equal weight"
    write_regression("mention_rates", about, rates, "models.recipes.general.counts")


if __name__ == "__main__":
    main()
