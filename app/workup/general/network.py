"""The network: conditions, findings, and the sparse links between them, as arrays."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self, get_args

import numpy as np
from numpy.typing import NDArray

from workup.assessment import Course, FindingKind, Urgency
from workup.case import Setting
from workup.errors import SpecError
from workup.general.neighbours import nearest
from workup.knowledge.conditions import Condition, read_conditions
from workup.knowledge.regressions import coefficients
from workup.model.arrays import Floats
from workup.model.schema import Diagnosis, Finding, Schema, TextRule
from workup.text.reader import Reader

KINDS: tuple[FindingKind, ...] = get_args(FindingKind)
URGENCIES: tuple[Urgency, ...] = get_args(Urgency)
SETTINGS: tuple[Setting, ...] = get_args(Setting)
COURSES: tuple[Course, ...] = get_args(Course)
NO_PARENT = -1

Integers = NDArray[np.int16]
_SEVERITIES: dict[Urgency, int] = {"emergency": 1, "urgent": 3, "routine": 4, "self_care": 5}


@dataclass(frozen=True)
class Network:
    """What the knowledge says of D conditions and F findings, numbered as in the schema."""

    links: Integers
    """(n, 3): a finding, a condition, and the percentage of its patients who have the finding."""
    family_links: Integers
    """(n, 3): the same, of the patients' relatives."""
    counted_links: Integers
    """(n, 3): the same, counted among the reasons that emergency patients gave for their visit."""
    against: Integers
    """(n, 2): a finding, and a condition that it tells against."""
    rule_out: Integers
    """(n, 2): a finding, and a condition that its absence would tell against."""
    broader: Integers
    """(n, 2): a finding, and one of its ancestors."""
    neighbours: Integers
    """(D, K): the conditions that are most like each."""
    likeness: NDArray[np.float16]
    """(D, K): their weights."""
    kinds: Integers
    """(F,): places in `KINDS`."""
    mention_rates: Floats
    """(F,): the share of notes that affirm each finding, whatever their diagnosis."""
    urgencies: Integers
    """(D,): places in `URGENCIES`."""
    parents: Integers
    """(D,): the condition that each is a subtype of, or `NO_PARENT`."""
    courses: NDArray[np.bool_]
    """(len(COURSES), D): whether each condition presents with each course."""
    ages: Floats
    """(2, D): the youngest and oldest usual ages."""
    age_limits: Floats
    female: Floats
    """(D,): the share of patients who are female."""
    rates: Floats
    """(len(SETTINGS), D): estimated visits per 100,000."""
    visits: Floats
    """(VISIT_CELLS, D): counted emergency visits, by sex and then age band."""
    shift: Floats
    """(D,): what recalibration has added to each condition's logit."""

    @classmethod
    def of(cls, tensors: Mapping[str, NDArray[Any]]) -> Self:
        """Pick the network out of a checkpoint's tensors."""
        return cls(**{name: tensors[name] for name in cls.__dataclass_fields__})

    def agrees(self, other: "Network") -> bool:
        """Tell whether two networks hold the same knowledge, whatever was derived or fitted."""
        stated = vars(self).keys() - {"neighbours", "likeness", "shift"}
        return all(np.array_equal(vars(self)[name], vars(other)[name]) for name in stated)


def compile_network(reader: Reader) -> tuple[Schema, Network]:
    """Turn the reader's knowledge into a schema and arrays.

    Raises:
        SpecError: A condition refers to a finding or parent that does not exist.
    """
    by_id = read_conditions(reader.knowledge)
    for fault in dangling(by_id, reader):
        raise SpecError(f"{fault} `workup knowledge check` lists every such fault.")
    conditions, concepts = list(by_id.values()), reader.concepts
    linked = {finding for condition in conditions for finding in condition.findings()}
    named = {name for name, concept in concepts.items() if concept.kind} | linked
    columns = {name: column for column, name in enumerate(by_id)}
    mention_rates = coefficients(reader.knowledge, "mention_rates")
    commonest_first = sorted(named, key=lambda name: (-mention_rates.get(name, 0), name))
    rows = {name: row for row, name in enumerate(commonest_first)}

    def weighted(each: Iterable[Mapping[str, float]]) -> Integers:
        triples = [(rows[f], d, round(p)) for d, links in enumerate(each) for f, p in links.items()]
        return _integers(triples).reshape(-1, 3)

    def paired(each: Iterable[Iterable[str]]) -> Integers:
        pairs = [(rows[f], d) for d, findings in enumerate(each) for f in findings if f in rows]
        return _integers(pairs).reshape(-1, 2)

    links = weighted(c.frequencies for c in conditions)
    mentioned = np.array([mention_rates.get(name, 0.0) for name in rows])
    neighbours, likeness = nearest(links, mentioned, len(conditions))
    network = Network(
        links=links,
        family_links=weighted(c.family for c in conditions),
        counted_links=weighted(c.emergency_complaints for c in conditions),
        against=paired(c.against for c in conditions),
        rule_out=paired(c.rule_out for c in conditions),
        broader=paired(concepts[name].broader for name in rows)[:, ::-1],
        neighbours=neighbours,
        likeness=likeness,
        kinds=_integers([KINDS.index(concepts[name].kind or "symptom") for name in rows]),
        mention_rates=mentioned,
        urgencies=_integers([URGENCIES.index(c.urgency) for c in conditions]),
        parents=_integers([columns[c.parent] if c.parent else NO_PARENT for c in conditions]),
        courses=np.array([[k in (c.course or COURSES) for c in conditions] for k in COURSES]),
        ages=np.array([c.ages for c in conditions], float).T,
        age_limits=np.array([c.age_limits for c in conditions], float).T,
        female=np.array([c.female / 100 for c in conditions]),
        rates=np.array([[c.priors[setting] for c in conditions] for setting in SETTINGS]),
        visits=np.array([c.emergency_visits for c in conditions], float).T,
        shift=np.zeros(len(conditions)),
    )
    schema = Schema(
        diagnoses=tuple(_diagnosis(name, condition) for name, condition in by_id.items()),
        exclusive=True,
        findings=tuple(_finding(name, reader) for name in rows),
        language="en",
        other_languages=("zh",),
        uses_patient=True,
    )
    return schema, network


def dangling(conditions: Mapping[str, Condition], reader: Reader) -> Iterator[str]:
    """Describe each reference to a finding or a parent that does not exist."""
    for name, condition in conditions.items():
        for finding in condition.findings():
            if finding not in reader.concepts:
                advice = _advice(finding, reader)
                yield f"conditions.{name}: there is no finding '{finding}'. {advice}"
        if condition.parent and condition.parent not in conditions:
            yield f"conditions.{name}.parent: there is no condition '{condition.parent}'."


def _advice(unknown: str, reader: Reader) -> str:
    quantity = reader.quantities.get(unknown)
    if quantity and quantity.findings:
        return f"It is a measurement: list one of {', '.join(quantity.findings)}."
    if concept := reader.concept(unknown):
        return f"It is a wording of '{concept}'."
    return "Find its id with `workup knowledge show`, or add it under `concepts`."


def _integers(values: object) -> Integers:
    return np.array(values, np.int16)


def _diagnosis(name: str, condition: Condition) -> Diagnosis:
    return Diagnosis(
        id=name,
        name=condition.name,
        name_zh=condition.name_zh,
        aliases=condition.aliases,
        icd10=condition.icd10,
        severity=_SEVERITIES[condition.urgency],
    )


def _finding(name: str, reader: Reader) -> Finding:
    concept = reader.concepts[name]
    return Finding(
        id=name,
        name=reader.name(name, "en"),
        name_zh=concept.names.get("zh"),
        role="background" if concept.kind == "history" else "symptom",
        reads=(TextRule(concept=name, inherits_denial=False),),  # "No pain" would deny hundreds.
    )
