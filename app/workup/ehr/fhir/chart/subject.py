"""Finding the chart's patient, and checking that every resource is about that one person."""

from dataclasses import dataclass
from urllib.parse import unquote

from workup import case
from workup.ehr.fhir.chart.datatypes import Moment, Reference
from workup.ehr.fhir.chart.entries import Chart, Entry
from workup.ehr.fhir.chart.resources import Patient, Resource
from workup.ehr.fhir.chart.usage import UsageReport
from workup.errors import InputError

_BY_IDENTIFIER = "Patient?identifier="
_SEXES: dict[str, case.Sex] = {"female": "female", "male": "male", "other": "other"}
_OLDEST = 130


@dataclass(frozen=True)
class Subject:
    """The patient: a reference, if any resource gives one, and the Patient, if it was sent."""

    reference: str | None
    entry: Entry[Patient] | None

    def patient(self, at: Moment, usage: UsageReport) -> case.Patient:
        """Return the patient's id and sex, and their age at the visit."""
        id_ = self.reference and self.reference.removeprefix("Patient/")[-case.MAX_NAME_LENGTH :]
        if self.entry is None:
            return case.Patient(id=id_)
        person = self.entry.resource
        age = _age(person.birth_date, at) if person.birth_date else None
        if age is not None and not 0 <= age <= _OLDEST:
            usage.ignore(self.entry, "The birth date gives no possible age at the visit")
            age = None
        usage.use(self.entry)
        return case.Patient(id=id_, age=age, sex=_SEXES.get(person.gender))


def find_subject(chart: Chart, expected: str | None = None) -> Subject:
    """Return the one patient, who must be `expected` if that reference is given."""
    patients = list(chart.of(Patient))
    first = patients[0] if patients else None
    key = chart.key(expected) if expected else first and first.key
    identifiers: dict[str, set[str]] = {}
    for entry in patients:
        person, same = entry.resource, patients[0].resource
        if entry.key != key or (person.gender, person.birth_date) != (same.gender, same.birth_date):
            raise _another_patient(entry)
        for identifier in person.identifier:
            identifiers.setdefault(identifier.system, set()).add(identifier.value)
    for other in chart.entries:
        for link in (other.resource.subject, other.resource.patient):
            system, value = _identifier(link)
            if value and value not in identifiers.setdefault(system, {value}):
                raise _another_patient(other)
            if link.reference and not link.reference.startswith(_BY_IDENTIFIER):
                key = key or chart.key(link.reference)
                if chart.key(link.reference) != key:
                    raise _another_patient(other)
    return Subject(first.reference or expected if first else key or None, first)


def _identifier(reference: Reference) -> tuple[str, str]:
    if reference.reference.startswith(_BY_IDENTIFIER):
        token = unquote(reference.reference.removeprefix(_BY_IDENTIFIER))
        system, _, value = token.rpartition("|")
        return system, value
    return reference.identifier.system, reference.identifier.value


def _another_patient(entry: Entry[Resource]) -> InputError:
    return InputError(
        f"{entry.path} is about a different patient than the rest of the request. "
        "Send one patient's resources at a time.",
        field=entry.path,
    )


def _age(birth: Moment, at: Moment) -> float:
    """Count whole years as people do, but fractions of a year for an infant."""
    born, day = birth.instant.date(), at.instant.date()
    years = day.year - born.year - ((day.month, day.day) < (born.month, born.day))
    return years if years >= 2 or years < 0 else round((day - born).days / 365.25, 2)
