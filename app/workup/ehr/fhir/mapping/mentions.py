"""The coded entries of a visit, as mentions of the knowledge base's findings.

They are the same for every model, and count for triage even if the model lacks the finding.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from workup.assessment import Mention
from workup.ehr.fhir.chart.datatypes import Concept
from workup.ehr.fhir.chart.entries import Entry
from workup.ehr.fhir.chart.resources import (
    AllergyIntolerance,
    Condition,
    Medication,
    MedicationUse,
    Observation,
    ObservationPart,
    Resource,
)
from workup.ehr.fhir.chart.usage import UsageReport
from workup.ehr.fhir.chart.visit import Visit
from workup.ehr.fhir.mapping.observations import answer_of, is_assertion, truth_of
from workup.ehr.fhir.terminology.knowledge import KnowledgeTerminology, concept_map

_NOT_CURRENT = "Not used: it was not current at the visit"
_NO_USE = "Not used: the knowledge has no use for it"
_ALLERGY_TO = ("allergy to {}", "{}过敏")

_Items = Iterator[tuple[Entry[Resource], list[Mention]]]
EntryMentions = dict[Entry[Resource], list[Mention]]
"""Each mention is `present` or `absent`. An illness in the history is present."""


def read_mentions(visit: Visit, terms: KnowledgeTerminology, usage: UsageReport) -> EntryMentions:
    """Read the coded entries, except measurements and any diagnosis made at this visit."""
    found: EntryMentions = defaultdict(list)
    if encounter := visit.encounter:
        for reason in encounter.resource.reason_code:
            found[encounter] += _without_diagnoses(terms.mentions(reason), terms)
    for condition in visit.chart.of(Condition):
        found[condition] += _of_condition(condition.resource, visit, terms)
    answers: dict[str, list[Entry[Observation]]] = defaultdict(list)
    for entry in visit.chart.of(Observation):
        observation = entry.resource
        if observation.focus:
            continue
        if question := concept_map().question(observation.code):
            answers[question].append(entry)
        elif visit.includes(observation):
            for part in (observation, *observation.component):
                found[entry] += _without_diagnoses(_observed(part, terms), terms)
    for question, entries in answers.items():
        found |= _latest_answer(question, entries, visit, terms, usage)
    found |= _medicines(visit, terms, usage)
    found |= _allergies(visit, terms, usage)
    return {entry: mentions for entry, mentions in found.items() if mentions}


def _without_diagnoses(mentions: Iterable[Mention], terms: KnowledgeTerminology) -> list[Mention]:
    """Keep complaints and states. Any other illness may be the visit's own diagnosis."""
    tables = concept_map()
    return [
        mention
        for mention in mentions
        if mention.concept in tables.complaints
        or mention.concept in tables.states
        or not (terms.reader.is_disease(mention.concept) or mention.concept in tables.illnesses)
    ]


def _of_condition(condition: Condition, visit: Visit, terms: KnowledgeTerminology) -> list[Mention]:
    timing, tables = visit.timing(condition), concept_map()
    if timing == "later" or condition.is_suspected:
        return []
    mentions = terms.mentions(condition.code)
    if condition.is_refuted:
        return _denied(mentions) if timing == "current" else []
    if timing == "ended":
        illnesses = tables.illnesses
        return [m for m in mentions if m.concept in illnesses and illnesses[m.concept].ever]
    age = visit.time.days_after(condition.time) if condition.time else 0
    today = _without_diagnoses(mentions, terms) if timing != "old" else []
    is_new = timing == "current" and bool(condition.time or condition.encounter.reference)
    lasting = tables.states if is_new else tables.states | tables.illnesses
    return [
        mention.model_copy(update={"grade": condition.grade or mention.grade})
        for mention in mentions
        if mention in today or (mention.concept in lasting and age <= lasting[mention.concept].days)
    ]


def _observed(part: ObservationPart, terms: KnowledgeTerminology) -> list[Mention]:
    answer = answer_of(part)
    if answer is None:
        return []
    if is_assertion(part.code):
        return terms.mentions(answer)
    present = truth_of(answer)
    if present is None:
        return []
    mentions = terms.mentions(part.code)
    return mentions if present else _denied(mentions)


def _latest_answer(
    state: str,
    entries: list[Entry[Observation]],
    visit: Visit,
    terms: KnowledgeTerminology,
    usage: UsageReport,
) -> _Items:
    """Read a status such as smoking from its latest Observation that has not expired."""
    lasts = concept_map().states[state].days
    dated = [(entry.resource.time or visit.time, entry) for entry in entries]
    valid = [
        (time, entry)
        for time, entry in dated
        if visit.includes(entry.resource) or 0 <= visit.time.days_after(time) <= lasts
    ]
    latest = max(valid, key=lambda pair: pair[0])[1] if valid else None
    for entry in entries:
        if entry is not latest:
            usage.ignore(entry, "Not used: it is not the latest answer that still holds")
        elif mentions := _answered(state, answer_of(entry.resource) or Concept(), terms):
            # "Not pregnant" says nothing of a later visit.
            is_stale = lasts < float("inf") and not visit.includes(entry.resource)
            if is_stale and mentions[0].status == "absent":
                usage.ignore(entry, "Not used: it is old")
            else:
                yield entry, mentions
        else:
            usage.ignore(entry, "Not used: it has no value, or none that the finding takes")


def _answered(state: str, answer: Concept, terms: KnowledgeTerminology) -> list[Mention]:
    if coded := terms.coded(answer):
        return coded
    if (present := truth_of(answer)) is not None:
        return [terms.mention(state, "present" if present else "absent")]
    states = concept_map().states
    said = (mention for name in answer.names[:1] for mention in terms.read(name))
    sure = (m for m in said if m.status in ("present", "absent") and m.concept in states)
    return [] if any("unknown" in name.casefold() for name in answer.names) else list(sure)


def _medicines(visit: Visit, terms: KnowledgeTerminology, usage: UsageReport) -> _Items:
    """Yield the classes of medicine that the patient was taking at the visit."""
    listed = concept_map().medicines
    for entry in visit.chart.of(MedicationUse):
        use = entry.resource
        if not use.is_taken_at(visit.time) or (use.start and visit.is_over_by(use.start)):
            usage.ignore(entry, _NOT_CURRENT)
            continue
        source = visit.chart.resolve(use.medication_reference.reference)
        concepts = _medicine_concepts(use, source)
        found = [m for m in _of_medicine(concepts, terms) if m.concept in listed]
        is_new = use.is_order and visit.began(use.start, use.encounter)
        if kept := [m for m in found if listed[m.concept].even_if_new or not is_new]:
            if source and not source.resource.is_void:
                usage.use(source)
            yield entry, kept
        elif found:
            reason = "Not used: it was ordered at this visit, and treatment is not evidence"
            usage.ignore(entry, reason)
        else:
            usage.ignore(entry, _NO_USE)


def _allergies(visit: Visit, terms: KnowledgeTerminology, usage: UsageReport) -> _Items:
    """Yield the active allergies. Their listed reactions are not read as complaints."""
    for entry in visit.chart.of(AllergyIntolerance):
        allergy, recorded = entry.resource, entry.resource.recorded_date
        if not allergy.is_active or (recorded and visit.is_over_by(recorded)):
            usage.ignore(entry, _NOT_CURRENT)
        elif found := list(_of_allergy(allergy.code.names, terms)):
            yield entry, found
        else:
            usage.ignore(entry, _NO_USE)


def _medicine_concepts(use: MedicationUse, source: Entry[Resource] | None) -> list[Concept]:
    """List what names the medicine: the inline concept, and the reference's display and target."""
    link = use.medication_reference
    own = [one for one in use.contained if f"#{one.id}" == link.reference]
    linked = [source.resource] if source and isinstance(source.resource, Medication) else []
    shown = Concept.model_construct(text=link.display)
    codes = [one.code for one in (*own, *linked) if not one.is_void]
    return [use.medication_codeable_concept, shown, *codes]


def _of_medicine(concepts: list[Concept], terms: KnowledgeTerminology) -> Iterator[Mention]:
    names = [name for concept in concepts for name in concept.names]
    if not _has_any(names, concept_map().words["local"]):
        yield from (mention for concept in concepts for mention in terms.coded(concept))
        yield from (m for name in names for m in terms.read(name) if m.status == "present")


def _of_allergy(names: list[str], terms: KnowledgeTerminology) -> Iterator[Mention]:
    tables = concept_map()
    for name in () if _has_any(names, tables.words["none"]) else names:
        wording = _ALLERGY_TO[not name.isascii()].format(name)
        bare = {mention.concept for mention in terms.read(wording.replace(name, "x"))}
        # "Allergy to" anything is read as a tendency to allergies, which a drug's does not show.
        yield from (
            mention
            for mention in terms.read(wording)
            if mention.concept in tables.allergies
            and (mention.concept not in bare or name[:3] in mention.text)
        )


def _has_any(names: Iterable[str], wanted: Iterable[str]) -> bool:
    text = " ".join(names).casefold()
    present = set(re.findall(r"[a-z]+", text))
    return any(word in (present if word.isascii() else text) for word in wanted)


def _denied(mentions: Iterable[Mention]) -> list[Mention]:
    return [m.model_copy(update={"status": "absent"}) for m in mentions if m.status == "present"]
