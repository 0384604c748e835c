"""What a visit's coded entries say of the knowledge base's findings, whichever model answers."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from workup.assessment import Mention
from workup.ehr.fhir.chart import Entry
from workup.ehr.fhir.codebook import Vocabulary, codebook
from workup.ehr.fhir.datatypes import Concept
from workup.ehr.fhir.ledger import Ledger
from workup.ehr.fhir.observations import answer_of, is_assertion, truth_of
from workup.ehr.fhir.resources import (
    AllergyIntolerance,
    Condition,
    Measurement,
    Medication,
    MedicationUse,
    Observation,
    Resource,
)
from workup.ehr.fhir.visit import Visit

_NOT_CURRENT = "Not used: it was not current at the visit"
_NO_USE = "Not used: the knowledge has no use for it"
_ALLERGY_TO = ("allergy to {}", "{}过敏")

_Items = Iterator[tuple[Entry[Resource], list[Mention]]]
Known = dict[Entry[Resource], list[Mention]]
"""Each mention is `present` or `absent`. An illness in the history is present."""


def read_known(visit: Visit, words: Vocabulary, ledger: Ledger) -> Known:
    """Read all but measurements and notes. A diagnosis that was made at the visit is left out."""
    known: Known = defaultdict(list)
    if encounter := visit.encounter:
        for reason in encounter.resource.reason_code:
            known[encounter] += _of_today(words.mentions(reason), words)
    for condition in visit.chart.of(Condition):
        known[condition] += _of_condition(condition.resource, visit, words)
    answers: dict[str, list[Entry[Observation]]] = defaultdict(list)
    for entry in visit.chart.of(Observation):
        observation = entry.resource
        if observation.focus:
            continue
        if question := codebook().question(observation.code):
            answers[question].append(entry)
        elif visit.holds(observation):
            for part in (observation, *observation.component):
                known[entry] += _of_today(_observed(part, words), words)
    for question, entries in answers.items():
        known |= _latest_answer(question, entries, visit, words, ledger)
    known |= _medicines(visit, words, ledger)
    known |= _allergies(visit, words, ledger)
    return {entry: mentions for entry, mentions in known.items() if mentions}


def _of_today(mentions: Iterable[Mention], words: Vocabulary) -> list[Mention]:
    """Keep complaints and states. Any other illness may be the visit's own diagnosis."""
    tables = codebook()
    return [
        mention
        for mention in mentions
        if mention.concept in tables.complaints
        or mention.concept in tables.states
        or not (words.reader.is_disease(mention.concept) or mention.concept in tables.illnesses)
    ]


def _of_condition(condition: Condition, visit: Visit, words: Vocabulary) -> list[Mention]:
    standing, tables = visit.standing(condition), codebook()
    if standing == "later" or condition.is_suspected:
        return []
    mentions = words.mentions(condition.code)
    if condition.is_refuted:
        return _denied(mentions) if standing == "current" else []
    if standing == "ended":
        illnesses = tables.illnesses
        return [m for m in mentions if m.concept in illnesses and illnesses[m.concept].ever]
    age = visit.time.days_after(condition.time) if condition.time else 0
    today = _of_today(mentions, words) if standing != "old" else []
    is_new = standing == "current" and bool(condition.time or condition.encounter.reference)
    lasting = tables.states if is_new else tables.states | tables.illnesses
    return [
        mention.model_copy(update={"grade": condition.grade or mention.grade})
        for mention in mentions
        if mention in today or (mention.concept in lasting and age <= lasting[mention.concept].days)
    ]


def _observed(part: Measurement, words: Vocabulary) -> list[Mention]:
    answer = answer_of(part)
    if answer is None:
        return []
    if is_assertion(part.code):
        return words.mentions(answer)
    present = truth_of(answer)
    if present is None:
        return []
    mentions = words.mentions(part.code)
    return mentions if present else _denied(mentions)


def _latest_answer(
    state: str, entries: list[Entry[Observation]], visit: Visit, words: Vocabulary, ledger: Ledger
) -> _Items:
    """Read a status such as smoking, which holds until it is asked again or has had its time."""
    lasts = codebook().states[state].days
    dated = [(entry.resource.time or visit.time, entry) for entry in entries]
    standing = [
        (time, entry)
        for time, entry in dated
        if visit.holds(entry.resource) or 0 <= visit.time.days_after(time) <= lasts
    ]
    latest = max(standing, key=lambda pair: pair[0])[1] if standing else None
    for entry in entries:
        if entry is not latest:
            ledger.ignore(entry, "Not used: it is not the latest answer that still holds")
        elif mentions := _answered(state, answer_of(entry.resource) or Concept(), words):
            # "Not pregnant" says nothing of a later visit.
            is_stale = lasts < float("inf") and not visit.holds(entry.resource)
            if is_stale and mentions[0].status == "absent":
                ledger.ignore(entry, "Not used: it is old")
            else:
                yield entry, mentions
        else:
            ledger.ignore(entry, "Not used: it has no value, or none that the finding takes")


def _answered(state: str, answer: Concept, words: Vocabulary) -> list[Mention]:
    if coded := words.coded(answer):
        return coded
    if (present := truth_of(answer)) is not None:
        return [words.mention(state, "present" if present else "absent")]
    states = codebook().states
    said = (mention for name in answer.names[:1] for mention in words.read(name))
    sure = (m for m in said if m.status in ("present", "absent") and m.concept in states)
    return [] if any("unknown" in name.casefold() for name in answer.names) else list(sure)


def _medicines(visit: Visit, words: Vocabulary, ledger: Ledger) -> _Items:
    """Yield what the medicines that the patient was taking stand for."""
    listed = codebook().medicines
    for entry in visit.chart.of(MedicationUse):
        use = entry.resource
        if not use.is_taken_at(visit.time) or (use.start and visit.is_over_by(use.start)):
            ledger.ignore(entry, _NOT_CURRENT)
            continue
        source = visit.chart.resolve(use.medication_reference.reference)
        found = [m for m in _of_medicine(_named(use, source), words) if m.concept in listed]
        is_new = use.is_order and visit.began(use.start, use.encounter)
        if kept := [m for m in found if listed[m.concept].even_if_new or not is_new]:
            if source:
                ledger.use(source)
            yield entry, kept
        elif found:
            reason = "Not used: it was ordered at this visit, and treatment is not evidence"
            ledger.ignore(entry, reason)
        else:
            ledger.ignore(entry, _NO_USE)


def _allergies(visit: Visit, words: Vocabulary, ledger: Ledger) -> _Items:
    """Yield what the standing allergies stand for. A reaction that one lists is no complaint."""
    for entry in visit.chart.of(AllergyIntolerance):
        allergy, recorded = entry.resource, entry.resource.recorded_date
        if not allergy.stands or (recorded and visit.is_over_by(recorded)):
            ledger.ignore(entry, _NOT_CURRENT)
        elif found := list(_of_allergy(allergy.code.names, words)):
            yield entry, found
        else:
            ledger.ignore(entry, _NO_USE)


def _named(use: MedicationUse, source: Entry[Resource] | None) -> list[Concept]:
    """List the ways in which the medicine is given: in place, contained, or in the chart."""
    link = use.medication_reference
    own = [one for one in use.contained if f"#{one.id}" == link.reference]
    linked = [source.resource] if source and isinstance(source.resource, Medication) else []
    shown = Concept.model_construct(text=link.display)
    return [use.medication_codeable_concept, shown, *(one.code for one in (*own, *linked))]


def _of_medicine(concepts: list[Concept], words: Vocabulary) -> Iterator[Mention]:
    names = [name for concept in concepts for name in concept.names]
    if not _has_any(names, codebook().words["local"]):
        yield from (mention for concept in concepts for mention in words.coded(concept))
        yield from (m for name in names for m in words.read(name) if m.status == "present")


def _of_allergy(names: list[str], words: Vocabulary) -> Iterator[Mention]:
    tables = codebook()
    for name in () if _has_any(names, tables.words["none"]) else names:
        wording = _ALLERGY_TO[not name.isascii()].format(name)
        bare = {mention.concept for mention in words.read(wording.replace(name, "x"))}
        # "Allergy to" anything is read as a tendency to allergies, which a drug's does not show.
        yield from (
            mention
            for mention in words.read(wording)
            if mention.concept in tables.allergies
            and (mention.concept not in bare or name[:3] in mention.text)
        )


def _has_any(names: Iterable[str], wanted: Iterable[str]) -> bool:
    text = " ".join(names).casefold()
    present = set(re.findall(r"[a-z]+", text))
    return any(word in (present if word.isascii() else text) for word in wanted)


def _denied(mentions: Iterable[Mention]) -> list[Mention]:
    return [m.model_copy(update={"status": "absent"}) for m in mentions if m.status == "present"]
