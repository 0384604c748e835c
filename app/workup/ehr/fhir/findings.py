"""The coded entries of a visit, as the `findings` of a case."""

from collections import defaultdict

from workup.case import MAX_FINDINGS, FindingValue, Patient, Scalar
from workup.catalog.loaded import LoadedModel
from workup.ehr.documents.sections import Part
from workup.ehr.fhir.chart import Entry
from workup.ehr.fhir.codebook import codebook
from workup.ehr.fhir.datatypes import Concept
from workup.ehr.fhir.known import Known
from workup.ehr.fhir.measurements import Measured, Measurements
from workup.ehr.fhir.notes import Notes, section_of
from workup.ehr.fhir.observations import read_observation
from workup.ehr.fhir.resources import Condition, Encounter, Observation, Resource
from workup.ehr.fhir.terminology import Claim, Terminology
from workup.ehr.fhir.visit import Visit
from workup.errors import InputError
from workup.general.model import NAME as GENERAL

_COMPLAINT = "chief_complaint"
_CONCLUSION = "Not used: it is one of the model's diagnoses, and conclusions are not evidence"
_NO_FINDING = "Not used: the model has no such finding"
_ONLY_TRIAGE = "Used only for triage, scores and also_consider: the model has no such finding"


class Findings:
    """Gathers what each entry claims, and settles on one value a finding.

    A model that `is_general` has every finding and nearly every illness, so what is `known` is all
    that it takes from a Condition, and is no conclusion.

    Attributes:
        known: The part of what is known that is evidence for this model's answer.
    """

    def __init__(
        self, model: LoadedModel, patient: Patient, visit: Visit, notes: Notes, known: Known
    ) -> None:
        self.known: Known = {}
        self._offered = known
        self._is_general = model.manifest.kind == GENERAL
        self._terms = Terminology(model.model.observer)
        self._measurements = Measurements(self._terms, patient)
        self._visit = visit
        self._notes = notes
        self._ledger = notes.ledger
        self._measured: list[tuple[Measured, Entry[Observation]]] = []
        self._claims: dict[str, list[tuple[Claim, Entry[Resource]]]] = defaultdict(list)

    def read(self) -> dict[str, FindingValue]:
        """Return the findings. One that only words can state is added to the notes instead."""
        visit = self._visit
        if encounter := visit.encounter:
            self._read_reasons(encounter)
        for observation in visit.chart.of(Observation):
            code = observation.resource.code
            if codebook().question(code) and not self._terms.meanings(code):
                self._take(observation, [], _NO_FINDING)
            elif visit.holds(observation.resource) and not section_of(observation.resource):
                self._read_observation(observation)
        for condition in visit.chart.of(Condition):
            self._read_condition(condition)
        for entry in self._offered:
            if entry not in self.known and not self._ledger.has_remark(entry):
                self._take(entry, [], _NO_FINDING)
        values = self._values()
        settled = {finding: self._settle(claims) for finding, claims in self._claims.items()}
        return values | {finding: value for finding, value in settled.items() if value}

    @property
    def measured(self) -> list[Measured]:
        """The values that `read` found."""
        return [measured for measured, _ in self._measured]

    def _values(self) -> dict[str, FindingValue]:
        """List each measurement's values in order of time, so that the presenting one is first.

        What a value shows is ranked with any codes that speak of the same finding.
        """
        start = self._visit.time
        values: dict[str, list[Scalar]] = defaultdict(list)
        for measured, entry in sorted(self._measured, key=lambda m: m[1].resource.time or start):
            if len(values[measured.name]) == MAX_FINDINGS:
                self._ledger.ignore(entry, "Not used: too many values of one kind", routine=False)
                continue
            values[measured.name].append(measured.value)
            self._ledger.use(entry)
            for claim in measured.claims:
                if claim.finding.id in self._claims and claim.values != (claim.finding.absent,):
                    self._claims[claim.finding.id].append((claim, entry))
        return dict(values)

    def _read_reasons(self, entry: Entry[Encounter]) -> None:
        for reason in entry.resource.reason_code:
            if self._is_conclusion(entry, reason):
                continue
            claims = [c for c in self._terms.claims(reason, "present") if _is_symptom(c)]
            if reason.text and not reason.coding and not claims:
                self._notes.add(entry, Part(_COMPLAINT, reason.text))
            else:
                self._take(entry, claims, "The reason for the visit is not a finding of the model")

    def _read_observation(self, entry: Entry[Observation]) -> None:
        observation = entry.resource
        if observation.focus:
            self._ledger.ignore(entry, "Not used: its focus is not the patient")
            return
        claims: list[Claim] = []
        before = len(self._measured)
        for measurement in (observation, *observation.component):
            try:
                if self._is_conclusion(entry, measurement.code):
                    continue
                if measured := self._measurements.read(measurement):
                    self._measured.append((measured, entry))
                else:
                    claims += read_observation(measurement, self._terms)
            except InputError as error:
                self._ledger.ignore(entry, f"Not used: {error.message}", routine=False)
        if claims or len(self._measured) == before:
            self._take(entry, claims, _NO_FINDING)

    def _read_condition(self, entry: Entry[Condition]) -> None:
        condition, terms = entry.resource, self._terms
        code, grade, standing = condition.code, condition.grade, self._visit.standing(condition)
        recent = standing == "current"
        if standing == "later" or (recent and self._is_conclusion(entry, code)):
            return
        if condition.is_suspected:
            self._ledger.ignore(entry, "Not used: it is only suspected")
        elif condition.is_refuted:
            recent = recent or (standing == "ended" and self._visit.holds(condition))
            claims = [c for c in terms.claims(code, "absent") if recent or not _is_symptom(c)]
            self._take(entry, claims, _NO_FINDING if recent else "Not used: it is old")
        elif recent:
            # What began at this visit may be its diagnosis. Only a code can say that it is history.
            any_role = condition.time is None or bool(terms.meanings(code))
            claims = [c for c in terms.claims(code, "present", grade) if any_role or _is_symptom(c)]
            self._take(entry, claims, _NO_FINDING)
        else:
            lasting = [] if standing == "ended" else terms.claims(code, "present", grade)
            claims = [
                claim
                for claim in (*terms.claims(code, "historical"), *lasting)
                if standing == "perhaps_current" or not _is_symptom(claim)
            ]
            self._take(entry, claims, "Not used: old or resolved, so not a symptom at this visit")

    def _is_conclusion(self, entry: Entry[Resource], concept: Concept) -> bool:
        offered = {mention.concept for mention in self._offered.get(entry, ())}
        # A model may list "fever" among its diagnoses. It is a complaint all the same.
        if offered and (self._is_general or offered <= codebook().complaints.keys()):
            return False
        if found := self._terms.is_diagnosis(concept):
            self._ledger.ignore(entry, _CONCLUSION)
        return found

    def _take(self, entry: Entry[Resource], claims: list[Claim], otherwise: str) -> None:
        """Add the model's own claims, and then what the knowledge says of its other findings."""
        mentions = self._offered.get(entry, [])
        further = self._terms.read(mentions)
        if self._is_general:
            concepts = {mention.concept for mention in mentions}
            claims = claims if isinstance(entry.resource, Observation) else []
            further = [claim for claim in further if claim.finding.id in concepts]
        claimed = {claim.finding.id for claim in claims}
        claims = claims + [claim for claim in further if claim.finding.id not in claimed]
        for claim in claims:
            self._claims[claim.finding.id].append((claim, entry))
        if mentions:
            self.known[entry] = mentions
        if mentions and not claims:
            self._ledger.use(entry)
            self._ledger.ignore(entry, _ONLY_TRIAGE)
        elif not claims and not self._ledger.has_remark(entry):
            self._ledger.ignore(entry, otherwise)

    def _settle(self, claims: list[tuple[Claim, Entry[Resource]]]) -> FindingValue:
        """Rank as in a note: present over absent, precise over vague, and high over low."""
        finding = claims[0][0].finding
        affirmed = [pair for pair in claims if pair[0].values != (finding.absent,)] or claims
        exact = {claim.values[0] for claim, _ in affirmed if len(claim.values) == 1}
        values = [value.id for value in finding.values if value.id in exact]
        values = values if finding.multiple else values[-1:]
        for claim, entry in claims:
            if not set(values).isdisjoint(claim.values):
                self._ledger.use(entry)
            elif len(claim.values) > 1 and (finding.multiple or not values):
                self._put_in_words(claim, entry)
            else:
                reason = f"Not used: another entry gives '{finding.id}' a value that outranks it"
                self._ledger.remark("conflict", reason, entry)
        return list(values) if len(values) > 1 else next(iter(values), None)

    def _put_in_words(self, claim: Claim, entry: Entry[Resource]) -> None:
        if self._terms.is_read_back(claim):
            self._notes.add(entry, Part(_COMPLAINT, f"{claim.wording}."))
        else:
            reason = f"Not used: it does not say which value '{claim.finding.id}' has"
            self._ledger.ignore(entry, reason, routine=False)


def _is_symptom(claim: Claim) -> bool:
    return claim.finding.role == "symptom"
