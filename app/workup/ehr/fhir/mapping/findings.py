"""The coded entries of a visit, as the `findings` of a case."""

from collections import defaultdict

from workup.case import MAX_FINDINGS, FindingValue, Patient, Scalar
from workup.catalog.loaded import LoadedModel
from workup.ehr.documents.sections import SectionText
from workup.ehr.fhir.chart.datatypes import Concept
from workup.ehr.fhir.chart.entries import Entry
from workup.ehr.fhir.chart.resources import Condition, Encounter, Observation, Resource
from workup.ehr.fhir.chart.visit import Visit
from workup.ehr.fhir.mapping.measurements import MeasuredValue, MeasurementMapper
from workup.ehr.fhir.mapping.mentions import EntryMentions
from workup.ehr.fhir.mapping.notes import NoteCollector, section_of
from workup.ehr.fhir.mapping.observations import read_observation
from workup.ehr.fhir.terminology.knowledge import concept_map
from workup.ehr.fhir.terminology.model import Match, ModelTerminology
from workup.errors import InputError
from workup.general.model import NAME as GENERAL

_COMPLAINT = "chief_complaint"
_CONCLUSION = "Not used: it is one of the model's diagnoses, and conclusions are not evidence"
_NO_FINDING = "Not used: the model has no such finding"
_ONLY_TRIAGE = "Used only for triage, scores and also_consider: the model has no such finding"


class FindingMapper:
    """Maps the coded entries to one model's findings, and resolves conflicts between them.

    The `general` model has every finding and nearly every illness. For it, a Condition is read
    only through `mentions`, which already leave out the visit's own diagnosis.

    Attributes:
        mentions: After `read`, the given mentions that are evidence for this model.
    """

    def __init__(
        self,
        model: LoadedModel,
        patient: Patient,
        visit: Visit,
        notes: NoteCollector,
        mentions: EntryMentions,
    ) -> None:
        self.mentions: EntryMentions = {}
        self._all_mentions = mentions
        self._is_general = model.manifest.kind == GENERAL
        self._terms = ModelTerminology(model.model.observer)
        self._measurements = MeasurementMapper(self._terms, patient)
        self._visit = visit
        self._notes = notes
        self._usage = notes.usage
        self._measured: list[tuple[MeasuredValue, Entry[Observation]]] = []
        self._matches: dict[str, list[tuple[Match, Entry[Resource]]]] = defaultdict(list)

    def read(self) -> dict[str, FindingValue]:
        """Return the findings. One that fits no single value is added to the notes as text."""
        visit = self._visit
        if encounter := visit.encounter:
            self._read_reasons(encounter)
        for observation in visit.chart.of(Observation):
            code = observation.resource.code
            if concept_map().question(code) and not self._terms.lookup(code):
                self._add(observation, [], _NO_FINDING)
            elif visit.includes(observation.resource) and not section_of(observation.resource):
                self._read_observation(observation)
        for condition in visit.chart.of(Condition):
            self._read_condition(condition)
        for entry in self._all_mentions:
            if entry not in self.mentions and not self._usage.has_warning(entry):
                self._add(entry, [], _NO_FINDING)
        values = self._values()
        resolved = {finding: self._resolve(matches) for finding, matches in self._matches.items()}
        return values | {finding: value for finding, value in resolved.items() if value}

    @property
    def measured(self) -> list[MeasuredValue]:
        """The values that `read` found."""
        return [measured for measured, _ in self._measured]

    def _values(self) -> dict[str, FindingValue]:
        """List each measurement's values in order of time, so that the presenting one is first.

        A finding that a value implies, such as fever, competes with codes for the same finding.
        """
        start = self._visit.time
        values: dict[str, list[Scalar]] = defaultdict(list)
        for measured, entry in sorted(self._measured, key=lambda m: m[1].resource.time or start):
            if len(values[measured.name]) == MAX_FINDINGS:
                self._usage.ignore(entry, "Not used: too many values of one kind", routine=False)
                continue
            values[measured.name].append(measured.value)
            self._usage.use(entry)
            for match in measured.matches:
                if match.finding.id in self._matches and match.values != (match.finding.absent,):
                    self._matches[match.finding.id].append((match, entry))
        return dict(values)

    def _read_reasons(self, entry: Entry[Encounter]) -> None:
        for reason in entry.resource.reason_code:
            if self._is_conclusion(entry, reason):
                continue
            matches = [m for m in self._terms.translate(reason, "present") if _is_symptom(m)]
            if reason.text and not reason.coding and not matches:
                self._notes.add(entry, SectionText(_COMPLAINT, reason.text))
            else:
                self._add(entry, matches, "The reason for the visit is not a finding of the model")

    def _read_observation(self, entry: Entry[Observation]) -> None:
        observation = entry.resource
        if observation.focus:
            self._usage.ignore(entry, "Not used: its focus is not the patient")
            return
        matches: list[Match] = []
        before = len(self._measured)
        for part in (observation, *observation.component):
            try:
                if self._is_conclusion(entry, part.code):
                    continue
                if measured := self._measurements.read(part):
                    self._measured.append((measured, entry))
                else:
                    matches += read_observation(part, self._terms)
            except InputError as error:
                self._usage.ignore(entry, f"Not used: {error.message}", routine=False)
        if matches or len(self._measured) == before:
            self._add(entry, matches, _NO_FINDING)

    def _read_condition(self, entry: Entry[Condition]) -> None:
        condition, terms = entry.resource, self._terms
        code, grade, timing = condition.code, condition.grade, self._visit.timing(condition)
        recent = timing == "current"
        if timing == "later" or (recent and self._is_conclusion(entry, code)):
            return
        if condition.is_suspected:
            self._usage.ignore(entry, "Not used: it is only suspected")
        elif condition.is_refuted:
            recent = recent or (timing == "ended" and self._visit.includes(condition))
            matches = [m for m in terms.translate(code, "absent") if recent or not _is_symptom(m)]
            self._add(entry, matches, _NO_FINDING if recent else "Not used: it is old")
        elif recent:
            # What began at this visit may be its diagnosis. Only a code can say that it is history.
            any_role = condition.time is None or bool(terms.lookup(code))
            matches = terms.translate(code, "present", grade)
            self._add(entry, [m for m in matches if any_role or _is_symptom(m)], _NO_FINDING)
        else:
            lasting = [] if timing == "ended" else terms.translate(code, "present", grade)
            matches = [
                match
                for match in (*terms.translate(code, "historical"), *lasting)
                if timing == "perhaps_current" or not _is_symptom(match)
            ]
            self._add(entry, matches, "Not used: old or resolved, so not a symptom at this visit")

    def _is_conclusion(self, entry: Entry[Resource], concept: Concept) -> bool:
        concepts = {mention.concept for mention in self._all_mentions.get(entry, ())}
        # A model may list "fever" among its diagnoses. It is a complaint all the same.
        if concepts and (self._is_general or concepts <= concept_map().complaints.keys()):
            return False
        if found := self._terms.is_diagnosis(concept):
            self._usage.ignore(entry, _CONCLUSION)
        return found

    def _add(self, entry: Entry[Resource], matches: list[Match], otherwise: str) -> None:
        """Add an entry's matches, then those of its mentions. With neither, report `otherwise`."""
        mentions = self._all_mentions.get(entry, [])
        further = self._terms.read(mentions)
        if self._is_general:
            concepts = {mention.concept for mention in mentions}
            matches = matches if isinstance(entry.resource, Observation) else []
            further = [match for match in further if match.finding.id in concepts]
        matched = {match.finding.id for match in matches}
        matches = matches + [match for match in further if match.finding.id not in matched]
        for match in matches:
            self._matches[match.finding.id].append((match, entry))
        if mentions:
            self.mentions[entry] = mentions
        if mentions and not matches:
            self._usage.use(entry)
            self._usage.ignore(entry, _ONLY_TRIAGE)
        elif not matches and not self._usage.has_warning(entry):
            self._usage.ignore(entry, otherwise)

    def _resolve(self, matches: list[tuple[Match, Entry[Resource]]]) -> FindingValue:
        """Rank as in a note: present over absent, precise over vague, and high over low."""
        finding = matches[0][0].finding
        affirmed = [pair for pair in matches if pair[0].values != (finding.absent,)] or matches
        exact = {match.values[0] for match, _ in affirmed if len(match.values) == 1}
        values = [value.id for value in finding.values if value.id in exact]
        values = values if finding.multiple else values[-1:]
        for match, entry in matches:
            if not set(values).isdisjoint(match.values):
                self._usage.use(entry)
            elif len(match.values) > 1 and (finding.multiple or not values):
                self._add_as_text(match, entry)
            else:
                reason = f"Not used: another entry gives '{finding.id}' a value that outranks it"
                self._usage.warn("conflict", reason, entry)
        return list(values) if len(values) > 1 else next(iter(values), None)

    def _add_as_text(self, match: Match, entry: Entry[Resource]) -> None:
        if self._terms.round_trips(match):
            self._notes.add(entry, SectionText(_COMPLAINT, f"{match.wording}."))
        else:
            reason = f"Not used: it does not say which value '{match.finding.id}' has"
            self._usage.ignore(entry, reason, routine=False)


def _is_symptom(match: Match) -> bool:
    return match.finding.role == "symptom"
