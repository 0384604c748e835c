"""Interprets values for the patient, picks the presenting ones and says what they decide."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from workup.assessment import Caution, Measurement
from workup.knowledge.measurements import Quantities, Subject
from workup.text.measurements.values import Value

GIVEN = "findings"
"""The section of a value that was given in `findings`."""
_PRECEDENCE = {GIVEN: 0, "physical_exam": 1, "supplementary_exam": 1}


@dataclass(frozen=True, slots=True)
class Result:
    """A measurement, with the details that the rules need and the answer omits."""

    measurement: Measurement
    decides: Mapping[str, bool]
    """Each finding that the value shows or rules out."""
    part: str | None = None
    """The part of the record that it stands in, such as `physical_exam`."""

    @property
    def celsius(self) -> float | None:
        """The value of a temperature, by which a model's text rules grade a fever."""
        return round(self.measurement.value, 1) if self.measurement.unit == "Cel" else None


def interpret(
    quantities: Quantities,
    value: Value,
    subject: Subject,
    part: str | None = GIVEN,
    **place: object,
) -> Result:
    """Judge a value. `place` holds the fields of a `Measurement` that say where it stands."""
    quantity = quantities[value.quantity]
    level, decides = quantity.judge(value.value or 0, subject, value.printed, value.bound)
    name = quantity.form_of or value.quantity
    shown = quantities[name]
    fields = {
        "id": name,
        "name": (subject.language == "zh" and shown.name_zh) or shown.name,
        "value": float(f"{value.value:.4g}"),
        "unit": shown.unit,
        "interpretation": level,
        "findings": [finding for finding, holds in decides.items() if holds],
        "section": GIVEN,
        "used": False,
    }
    return Result(Measurement.model_validate(fields | place), decides, part)


def with_presenting(results: Sequence[Result]) -> tuple[Result, ...]:
    """Mark one value of each quantity as used: the given, the examination's or else the first."""
    chosen: dict[str, Result] = {}
    for result in sorted(results, key=lambda result: _PRECEDENCE.get(result.part or "", 2)):
        if not result.measurement.past:
            chosen.setdefault(result.measurement.id, result)
    return tuple(_marked(r, used=chosen.get(r.measurement.id) is r) for r in results)


def _marked(result: Result, *, used: bool) -> Result:
    if result.measurement.used == used:  # Saves about 1% of the reader's time.
        return result
    return replace(result, measurement=result.measurement.model_copy(update={"used": used}))


def decided(quantities: Quantities, results: Iterable[Result], subject: Subject) -> dict[str, bool]:
    """Return the findings that the used values decide, and those derived from them, like a BMI.

    A finding holds if any of its values shows it.
    """
    used = [result for result in results if result.measurement.used]
    values = {result.measurement.id: result.measurement.value for result in used}
    verdicts = [result.decides for result in used]
    for name, quantity in quantities.derived.items() if used else ():
        if name not in values and (value := quantity.derive(values)) is not None:
            verdicts.append(quantity.judge(value, subject).findings)
    findings: dict[str, bool] = {}
    for verdict in verdicts:
        findings |= {name: holds or findings.get(name, False) for name, holds in verdict.items()}
    return findings


def unusable(quantities: Quantities, name: str, field: str) -> Caution:
    """Return a warning that a value was left out. It does not quote the value."""
    quantity = quantities[quantities[name].form_of or name]
    return Caution(
        code="input_ignored",
        message=f"A value of {quantity.name} in `{field}` was not used: it is impossible, or its "
        f"unit cannot be told. Plausible values run from {quantity.plausible.low:g} to "
        f"{quantity.plausible.high:g} {quantity.unit}.",
    )
