"""What an Observation says of a model's findings."""

from workup.ehr.fhir.datatypes import Concept, Quantity
from workup.ehr.fhir.resources import Measurement
from workup.ehr.fhir.terminology import Claim, Terminology, value_of
from workup.errors import InputError
from workup.model.table import fold, truth


def _set(**systems: str) -> frozenset[tuple[str, str]]:
    return frozenset((system, code) for system, codes in systems.items() for code in codes.split())


_TEMPERATURE = _set(
    loinc="8310-5 8331-1 8332-9 8333-7 8328-7 8329-5 75539-7 76011-6",
    snomed="386725007 276885007 415945006",
)
_PRESENT = _set(snomed="52101004 410515003 373066001 10828004 260373001", loinc="LA33-6 LA9633-4")
_ABSENT = _set(snomed="2667000 410516002 373067005 260385009 260415000", loinc="LA32-8 LA9634-2")
_ASSERTION = _set(loinc="75325-1 75321-0 75322-8 10154-3 8661-1", snomed="418799008 404684003")
"""Codes such as "symptom", which leave it to the value to say what was found."""
_CELSIUS = frozenset({"cel", "c", "°c", "degc", "deg c", "celsius", "degrees c"})
_FAHRENHEIT = frozenset({"[degf]", "f", "°f", "degf", "deg f", "fahrenheit", "degrees f"})


def read_measurement(measurement: Measurement, terms: Terminology) -> list[Claim]:
    """Return the claims, none if the model has no use for it, or an `InputError` saying why not."""
    code, quantity, answer = measurement.code, measurement.value_quantity, _answer(measurement)
    meanings = terms.meanings(code)
    if not _TEMPERATURE.isdisjoint(code.codes) or (meanings and quantity and _scale(quantity)):
        return terms.temperature(_celsius(quantity))
    if answer and (not _ASSERTION.isdisjoint(code.codes) or code.is_any("assertion")):
        return [] if terms.is_diagnosis(answer) else terms.claims(answer, "present")
    if answer:
        values = ((finding, value_of(finding, answer)) for finding, own in meanings if not own)
        if claims := [Claim(finding, (value.id,)) for finding, value in values if value]:
            return claims
        if (present := _truth(answer)) is not None:
            return terms.claims(code, "present" if present else "absent")
    if terms.claims(code, "present") or meanings:
        raise InputError("it has no value, or none that the finding takes")
    return []


def _answer(measurement: Measurement) -> Concept | None:
    """Return a value that is not a quantity, in one form."""
    plain = (measurement.value_boolean, measurement.value_integer, measurement.value_string)
    words = (fold(value) for value in plain if value is not None)
    return measurement.value_codeable_concept or next(
        (Concept.model_construct(text=word) for word in words), None
    )


def _truth(answer: Concept) -> bool | None:
    if not _PRESENT.isdisjoint(answer.codes):
        return True
    if not _ABSENT.isdisjoint(answer.codes):
        return False
    words = (*answer.names, *(code for _, code in answer.codes))
    return next((said for said in map(truth, words) if said is not None), None)


def _scale(quantity: Quantity) -> frozenset[str] | None:
    unit = fold(quantity.code or quantity.unit)
    return next((scale for scale in (_CELSIUS, _FAHRENHEIT) if unit in scale), None)


def _celsius(quantity: Quantity | None) -> float:
    if quantity is None or quantity.value is None or quantity.comparator or not _scale(quantity):
        raise InputError("a temperature needs an exact valueQuantity in Cel or [degF]")
    celsius = quantity.value if _scale(quantity) is _CELSIUS else (quantity.value - 32) / 1.8
    if not 25 <= celsius <= 45:
        raise InputError("the temperature is not between 25 and 45 °C")
    return celsius
