"""Observing cases for a model whose findings take numbers, or had their values inferred."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace

from workup.assessment import Caution
from workup.case import Case, FindingValue, GivenQuantity
from workup.errors import InputError, SpecError, quote_name
from workup.knowledge.measurements import Subject
from workup.knowledge.units import parse_unit
from workup.model.observation import Observation, Observer
from workup.model.schema import Finding, Schema
from workup.model.table import Table, as_number, is_placeholder, is_unknown
from workup.text.reader import Reader
from workup.text.reading import Reading


def observer_for(schema: Schema, reader: Reader) -> Observer:
    """Return the observer that suits a schema."""
    if any(finding.bands or finding.inferred for finding in schema.findings):
        return NumberObserver(schema, reader)
    return Observer(schema, reader)


class NumberObserver(Observer):
    """Lets a finding that is a measurement be read as one, and warns of values that it cannot use.

    Such a finding takes any unit, is filled in from the text, and still counts for triage.
    """

    def __init__(self, schema: Schema, reader: Reader) -> None:
        super().__init__(schema, reader)
        self._measured = {f.measurement: f for f in schema.findings if f.measurement}
        self._bands = {name: self._converted(name, f) for name, f in self._measured.items()}

    def observe(self, case: Case, reading: Reading | None = None) -> Observation:
        """Observe as any model does, and then put each measurement in its band."""
        passed: dict[str, FindingValue] = {}
        banded: Table = {}
        unusable = []
        for name, given in case.findings.items():
            finding = self._finding(name)
            if finding and not self.can_use(name, given):
                unusable.append(_ignored(finding))
            elif finding and finding.measurement and self.tables.findings.get(name):
                if any(given == value.id for value in finding.values):
                    banded[finding.id] = (str(given),)
                elif not is_unknown(given):
                    _put(passed, finding.measurement, _with_unit(finding, given))
            else:
                _put(passed, name, given)
        observation = super().observe(case.model_copy(update={"findings": passed}), reading)
        return replace(
            observation,
            table=observation.table | dict(self._in_bands(observation)) | banded,
            warnings=(*observation.warnings, *unusable),
        )

    def measures(self, name: str) -> bool:
        """Whether a key of `findings` is read as a measurement."""
        return name in self._measured or super().measures(name)

    def can_use(self, name: str, given: FindingValue) -> bool:
        """Tell whether a value says something, or just that it is unknown. A bad one may raise."""
        finding = self._finding(name)
        if finding is None or not (finding.bands or finding.inferred):
            return True
        if is_unknown(given) or given == []:
            return True
        if not finding.measurement:
            return bool(self.tables.read({name: given}))
        if not isinstance(given, str) or as_number(given) is not None:
            return True
        if any(given == value.id for value in finding.values):
            return True
        try:
            self.measurements.read({finding.measurement: given}, Subject())
        except InputError:
            if finding.inferred or is_placeholder(given):
                return False
            raise
        return True

    def _finding(self, name: str) -> Finding | None:
        own = self.tables.findings.get(name)
        return own or self._measured.get(self.measurements.id_of(name) or "")

    def _in_bands(self, observation: Observation) -> Iterator[tuple[str, tuple[str, ...]]]:
        for measurement in observation.measurements:
            if measurement.used and (finding := self._measured.get(measurement.id)):
                band = bisect_right(self._bands[measurement.id], measurement.value)
                yield finding.id, (finding.values[band].id,)

    def _converted(self, name: str, finding: Finding) -> list[float]:
        """Return a finding's bands in the unit that its measurement is converted to."""
        if name not in self.measurements.quantities:
            raise SpecError(f"'{finding.id}': there is no measurement {quote_name(name)}.")
        quantity = self.measurements.quantities[name]
        unit = parse_unit(finding.unit or quantity.unit)
        bands = [quantity.convert(band, unit) if unit else None for band in finding.bands]
        if None in bands:
            raise SpecError(f"'{finding.id}': the measurement '{name}' cannot have that unit.")
        return [band for band in bands if band is not None]


def _with_unit(finding: Finding, given: FindingValue) -> FindingValue:
    number = as_number(given) if finding.unit else None
    return given if number is None else GivenQuantity(value=number, unit=finding.unit)


def _put(findings: dict[str, FindingValue], name: str, given: FindingValue) -> None:
    if findings.setdefault(name, given) != given:
        raise InputError(
            f"The measurement '{name}' is given twice. Give it once.", field=f"findings.{name}"
        )


def _ignored(finding: Finding) -> Caution:
    fault = "is not a number that it can have" if finding.bands else "was not met in training"
    return Caution(
        code="input_ignored",
        message=f"The value of '{finding.id}' {fault}, so it counts as unknown.",
    )
