"""An Observation's vital sign or laboratory value, written as a case's `findings` take it."""

from typing import NamedTuple

from workup import assessment
from workup.case import MAX_NAME_LENGTH, Case, Patient
from workup.ehr.fhir.chart.datatypes import Concept, Quantity
from workup.ehr.fhir.chart.resources import Observation, ObservationPart
from workup.ehr.fhir.mapping.observations import answer_of, truth_of
from workup.ehr.fhir.terminology.knowledge import concept_map
from workup.ehr.fhir.terminology.model import Match, ModelTerminology
from workup.errors import InputError
from workup.knowledge.units import NUMBER_ALONE, PLUS, parse_unit

_COMPARATORS = ("", "<", "<=", ">", ">=")
_VITAL_UNITS = ("/min", "mm[Hg]", "%", "Cel")
"""The units of vital signs, where a number with no unit can still be read."""
_DISPLAYED = {
    "br/min": "/min",
    "score": "{score}",
    "points": "{score}",
    "ºc": "Cel",
    "ºf": "[degF]",
}


class MeasuredValue(NamedTuple):
    """One vital sign or laboratory value."""

    name: str
    """Its key in `findings`."""
    value: str
    matches: list[Match]
    """What it says of the model's own findings."""
    abnormal: bool


class MeasurementMapper:
    """Matches by LOINC or SNOMED CT code and, where there is no LOINC code, by name."""

    def __init__(self, terms: ModelTerminology, patient: Patient) -> None:
        self._observer = terms.observer
        self._quantities = terms.observer.measurements.quantities
        self._terms = terms
        self._patient = patient

    def read(self, part: ObservationPart) -> MeasuredValue | None:
        """Return the value, or None if it is no measurement. Raise `InputError` if unusable."""
        name = self._id_of(part)
        is_panel = isinstance(part, Observation) and part.component
        if name is None or (is_panel and part.value_quantity is None):
            return None
        quantity = self._quantities[name]
        # A model's own finding of the same name would take the value for one of its states.
        spellings = (name, *quantity.loinc, quantity.name)
        key = next(filter(self._observer.measures, spellings), name)
        is_vital = quantity.unit in _VITAL_UNITS
        is_plain = len(quantity.usual_units) == 1 or part.value_string is not None
        unitless = parse_unit(quantity.unit) in (NUMBER_ALONE, PLUS)
        value = _value_text(part, unitless, may_be_bare=unitless or (is_vital and is_plain))
        if value is None:
            raise InputError(f"the measurement '{name}' needs a value and its unit")
        observation = self._observer.observe(Case(patient=self._patient, findings={key: value}))
        if not observation.measurements:
            raise InputError(f"the measurement '{name}' has no value that is possible")
        if value[0] in "<>" and not self._is_conclusive(observation.measurements[0], value[0]):
            raise InputError(f"the measurement '{name}' has a limit that says too little")
        known = ((self._observer.tables.findings.get(f), v) for f, v in observation.table.items())
        matches = [Match(finding, values) for finding, values in known if finding]
        return MeasuredValue(key, value, matches, any(m.findings for m in observation.measurements))

    def _is_conclusive(self, limit: assessment.Measurement, comparator: str) -> bool:
        """Tell whether every value past a limit reads the same. ">37 °C" may be a fever or not."""
        quantity = self._quantities[limit.id]
        if limit.interpretation != "normal" or quantity.unit not in _VITAL_UNITS:
            return limit.interpretation is not None
        utmost = quantity.plausible.high if comparator == ">" else quantity.plausible.low
        findings = {quantity.name: f"{utmost:g} {quantity.unit}"}
        past = self._observer.observe(Case(patient=self._patient, findings=findings)).measurements
        return all(one.interpretation == "normal" for one in past)

    def _id_of(self, part: ObservationPart) -> str | None:
        code, quantity = part.code, part.value_quantity
        findings = self._terms.lookup(code)
        is_number = quantity or (part.value_string or "").lstrip("<>= ")[:1].isdigit()
        if findings and not is_number and answer_of(part):
            return None  # The model has a finding for it, such as "oxygen saturation: low".
        coded = (self._quantities.with_code(*pair) for pair in code.codes)
        if name := next(filter(None, coded), None):
            return name
        if not is_number:
            return None
        if name := concept_map().panel(code):
            return name if quantity is None else None
        if findings:
            return self._id_by_unit(code, quantity) if quantity else None
        if any(system == "loinc" for system, _ in code.codes):
            return None  # "Glucose" under a code that is not listed may be the urine's.
        return next(filter(None, map(self._observer.measurements.id_of, code.names)), None)

    def _id_by_unit(self, code: Concept, amount: Quantity) -> str | None:
        """Find what a quantity under a finding's code measures: "Fever, 39 Cel"."""
        findings = [finding for finding, _ in self._terms.lookup(code)]
        concepts = {rule.concept for f in findings for rule in f.reads} | {f.id for f in findings}
        unit = parse_unit(amount.code or amount.unit)
        for name, quantity in self._quantities.items() if unit else ():
            if unit in quantity.usual_units and not concepts.isdisjoint(quantity.findings):
                return name
        return next(filter(None, map(self._observer.measurements.id_of, code.names)), None)


def _value_text(part: ObservationPart, unitless: bool, *, may_be_bare: bool) -> str | None:
    """Write the value as in `5.9 mmol/L (3.5-5.1)` or `2+`. No unit is guessed."""
    if quantity := part.value_quantity:
        unit, comparator = _unit(quantity), quantity.comparator
        if quantity.value is None or comparator not in _COMPARATORS or not (unit or may_be_bare):
            return None
        text = f"{comparator}{_number(quantity.value)} {unit or '{1}'}{_range(part, unit)}"
        return text[:MAX_NAME_LENGTH].removesuffix(" {1}")
    answer = answer_of(part)
    words = next(iter(answer.names), "") if answer else ""
    is_graded = words[:1].isdigit() or words.startswith("+")
    if answer and unitless and part.value_integer is None and not is_graded:
        # A dipstick's "positive" or "negative" may be only a code.
        words = {True: "positive", False: "negative", None: words}[truth_of(answer)]
    is_bare = words.replace(".", "").isdigit()
    return words[:MAX_NAME_LENGTH] if words and (may_be_bare or not is_bare) else None


def _unit(quantity: Quantity) -> str:
    """Prefer the UCUM code, unless it is a local one and the unit's name can be read."""
    written = filter(None, (quantity.code.strip(), quantity.unit.strip()))
    spellings = [_DISPLAYED.get(spelling.casefold(), spelling) for spelling in written]
    return next(filter(parse_unit, spellings), next(iter(spellings), ""))


def _range(part: ObservationPart, unit: str) -> str:
    """Write the laboratory's normal range, if it gives just one, in the unit of the value."""
    normal = [r for r in part.reference_range if r.type is None or r.type.is_any("normal")]
    if len(normal) != 1:
        return ""
    low, high = (
        _number(limit.value) if limit.value is not None and _unit(limit) in ("", unit) else None
        for limit in (normal[0].low, normal[0].high)
    )
    if low and high:
        return f" ({low}-{high})" if float(high) > float(low) >= 0 else ""
    limit = f"<{high}" if high else f">{low}" if low else ""
    return f" ({limit})" if limit and float(limit[1:]) > 0 else ""


def _number(value: float) -> str:
    return f"{value:.6f}".rstrip("0").rstrip(".")
