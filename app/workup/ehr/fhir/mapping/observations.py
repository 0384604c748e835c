"""An Observation with a coded, boolean or text value, as a model's findings."""

from workup.ehr.fhir.chart.datatypes import Concept
from workup.ehr.fhir.chart.resources import ObservationPart
from workup.ehr.fhir.terminology.model import Match, ModelTerminology, value_of
from workup.errors import InputError
from workup.model.table import fold, truth


def _set(**systems: str) -> frozenset[tuple[str, str]]:
    return frozenset((system, code) for system, codes in systems.items() for code in codes.split())


_PRESENT = _set(snomed="52101004 410515003 373066001 10828004 260373001", loinc="LA33-6 LA9633-4")
_ABSENT = _set(snomed="2667000 410516002 373067005 260385009 260415000", loinc="LA32-8 LA9634-2")
_ASSERTION = _set(loinc="75325-1 75321-0 75322-8 10154-3 8661-1", snomed="418799008 404684003")
"""Codes such as "symptom", which leave it to the value to say what was found."""


def read_observation(part: ObservationPart, terms: ModelTerminology) -> list[Match]:
    """Return the matching findings, if any. Raise `InputError` if the value cannot be used."""
    code, answer = part.code, answer_of(part)
    found = terms.lookup(code)
    if answer and is_assertion(code):
        return [] if terms.is_diagnosis(answer) else terms.translate(answer, "present")
    if answer:
        values = ((finding, value_of(finding, answer)) for finding, own in found if not own)
        if matches := [Match(finding, (value.id,)) for finding, value in values if value]:
            return matches
        if (present := truth_of(answer)) is not None:
            return terms.translate(code, "present" if present else "absent")
    if terms.translate(code, "present") or found:
        raise InputError("it has no value, or none that the finding takes")
    return []


def is_assertion(code: Concept) -> bool:
    """Tell whether an Observation's code leaves it to the value to say what was found."""
    return not _ASSERTION.isdisjoint(code.codes) or code.is_any("assertion")


def answer_of(part: ObservationPart) -> Concept | None:
    """Return a coded, boolean, integer or string value as a concept."""
    plain = (part.value_boolean, part.value_integer, part.value_string)
    words = (fold(value) for value in plain if value is not None)
    return part.value_codeable_concept or next(
        (Concept.model_construct(text=word) for word in words), None
    )


def truth_of(answer: Concept) -> bool | None:
    """Read a value that says yes or no, by its code or in words."""
    if not _PRESENT.isdisjoint(answer.codes):
        return True
    if not _ABSENT.isdisjoint(answer.codes):
        return False
    words = (*answer.names, *(code for _, code in answer.codes))
    return next((said for said in map(truth, words) if said is not None), None)
