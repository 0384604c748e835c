"""How often each finding is affirmed: in training, and by the same rule in live use."""

from collections import Counter
from collections.abc import Iterable, Iterator

from workup.model.explanation import standing_values
from workup.model.observation import Observation
from workup.model.schema import Schema
from workup.model.statements import settle
from workup.text.person import Person, Stated

DEMOGRAPHICS = ("age", "sex")
"""The findings that a case more often gives in `patient` than in words."""

_NOWHERE = Stated(0, 0)


def affirmed(observation: Observation, schema: Schema) -> Iterator[str]:
    """Name each finding that a case affirms; one with no absent value, as in `season=cold`."""
    read = observation.statements if schema.language else ()
    patient = dict(_of_patient(observation, schema)) if schema.uses_patient else {}
    given = standing_values(observation, settle(read))
    given |= {name: (value,) for name, value in patient.items() if name not in observation.table}
    for finding in schema.findings:
        if values := given.get(finding.id):
            if finding.absent is None:
                yield from (f"{finding.id}={value}" for value in dict.fromkeys(values))
            elif finding.absent not in values:
                yield finding.id


def _of_patient(observation: Observation, schema: Schema) -> Iterator[tuple[str, str]]:
    patient = observation.patient
    concepts = Person(patient.age, patient.sex, age_at=_NOWHERE, sex_at=_NOWHERE).findings
    for finding in schema.findings if concepts else ():
        if finding.id in DEMOGRAPHICS:
            rules = (rule for rule in finding.reads if rule.concept in concepts)
            yield from ((finding.id, rule.values[0]) for rule in rules if len(rule.values) == 1)


def finding_rates(observations: Iterable[Observation], schema: Schema) -> dict[str, float]:
    """Return the share of cases that affirm each finding, those that none does included."""
    counts, cases = Counter[str](), 0
    for finding in schema.findings:
        values = [f"{finding.id}={value.id}" for value in finding.values]
        counts.update(dict.fromkeys(values if finding.absent is None else [finding.id], 0))
    for observation in observations:
        counts.update(affirmed(observation, schema))
        cases += 1
    return {name: round(count / cases, 5) for name, count in counts.items()}
