"""A case as one model sees it, with the warnings that do not depend on the model's kind."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from workup.assessment import Caution, Measurement, Mention, Status
from workup.case import Case, Patient, Preferences, Setting
from workup.errors import quote_name
from workup.model.given import MeasurementReader
from workup.model.schema import Schema
from workup.model.scope import out_of_scope
from workup.model.statements import Statement, StatementReader, settle
from workup.model.table import Table, TableReader
from workup.text.measurements.results import GIVEN, Result, decided, with_presenting
from workup.text.reader import Reader
from workup.text.reading import Reading

_LANGUAGES = {"en": "English", "zh": "Chinese", "other": "another language"}
_AGE_TOLERANCE = 1


@dataclass(frozen=True, slots=True)
class Observation:
    """A case resolved against a schema. Where `table` and the text disagree, the table wins."""

    patient: Patient
    """As given, with the age and sex that the text states where none is given."""
    table: Table
    """The model's findings as given, and as the given measurements decide them."""
    reading: Reading
    statements: tuple[Statement, ...]
    """Everything that the text says of the model's findings, those in `table` included."""
    measurements: tuple[Measurement, ...] = ()
    """Those of `findings`, and then those of the text."""
    measured: Mapping[str, bool] = field(default_factory=dict)
    """The findings that the used values decide. A normal value denies nothing that is affirmed."""
    warnings: tuple[Caution, ...] = ()
    """About values that could not be used."""
    preferences: Preferences = field(default_factory=Preferences)

    @property
    def setting(self) -> Setting | None:
        """Where the patient is seen, if the case says so."""
        return self.preferences.setting


class Observer:
    """Makes observations for one schema."""

    def __init__(self, schema: Schema, reader: Reader) -> None:
        self.schema = schema
        self.tables = TableReader(schema.findings)
        self.statements = StatementReader(schema.findings, reader)
        self.measurements = MeasurementReader(reader.quantities)
        self._reader = reader

    def observe(self, case: Case, reading: Reading | None = None) -> Observation:
        """Resolve the findings and read the text. An unknown finding is an `InputError`.

        A `reading` that was already made of the case is used, unless the model has wordings of its
        own, which that reading has missed.
        """
        if reading is None or self.statements.reader is not self._reader:
            reading = self.statements.reader.read(case)
        numbers = {name: value for name, value in case.findings.items() if self.measures(name)}
        table = self.tables.read({n: v for n, v in case.findings.items() if n not in numbers})
        subject = reading.person.overruled_by(case.patient).subject(reading.language)
        given = self.measurements.read(numbers, subject)
        results = with_presenting([*given.results, *reading.results])
        statements = self.statements.read(reading.mentions)
        entries = self._entries(given.results, statements)
        return Observation(
            _merged(case.patient, reading),
            entries | table,
            reading,
            statements,
            tuple(result.measurement for result in results),
            self._unopposed(decided(self._reader.quantities, results, subject), reading),
            (*given.warnings, *reading.warnings, *self._overruled(entries, table)),
            case.preferences,
        )

    def given(self, observation: Observation) -> dict[str, bool]:
        """Restate the table in the knowledge's own findings, where the text rules allow."""
        return dict(self.statements.concepts(observation.table))

    def measures(self, name: str) -> bool:
        """Whether a key of `findings` is a measurement. The model's own finding comes first."""
        return self.tables.findings.get(name) is None and bool(self.measurements.id_of(name))

    def _entries(self, given: Iterable[Result], worded: Iterable[Statement]) -> Table:
        """Return the values of the model's findings that the given measurements settle."""
        said = settle(self.statements.read(m for result in given for m in _as_mentions(result)))
        affirmed = {statement.finding.id for statement in worded if not statement.denied}
        return {
            name: tuple(dict.fromkeys(value for own in statements for value in own.values))
            for name, statements in said.items()
            if all(len(statement.values) == 1 for statement in statements)
            and not (statements[0].denied and name in affirmed)
        }

    def _overruled(self, entries: Table, table: Table) -> Iterator[Caution]:
        """Report a finding that is given as absent, though a given value shows it."""
        for name in filter(table.__contains__, entries):
            finding = self.tables.findings.get(name)
            if finding and table[name] == (finding.absent,) != entries[name]:
                yield Caution(
                    code="conflict",
                    message=f"{finding.name} ('{name}') is given as {finding.absent}, but a given "
                    "measurement shows it. The given finding was used.",
                )

    def _unopposed(self, findings: dict[str, bool], reading: Reading) -> dict[str, bool]:
        """Leave out what a normal value would deny and the text affirms: last night's fever."""
        if not findings:
            return findings
        present = {mention.concept for mention in reading.mentions if mention.status == "present"}
        present.update(*map(self._reader.broader, tuple(present)))
        return {name: holds for name, holds in findings.items() if holds or name not in present}

    def cautions(self, case: Case, observation: Observation) -> Iterator[Caution]:
        """Report input that was not used, text in the wrong language, and contradictions."""
        for message in self._ignored(case):
            yield Caution(code="input_ignored", message=message)
        reading, language = observation.reading, self.schema.language
        for name in dict.fromkeys(passage.field for passage in reading.skipped):
            yield Caution(
                code="section_skipped",
                message=f"An assessment, diagnosis or plan section of `{name}` was skipped: "
                "conclusions are not evidence.",
            )
        if language and reading.language not in (None, language, *self.schema.other_languages):
            yield out_of_scope(
                f"This model reads {_LANGUAGES[language]}, and the text seems to be in "
                f"{_LANGUAGES[str(reading.language)]}"
            )
        yield from observation.warnings
        yield from _conflicts(observation)
        yield from patient_conflicts(case.patient, reading)

    def _ignored(self, case: Case) -> Iterator[str]:
        if case.model_extra:
            names = ", ".join(map(quote_name, case.model_extra))
            yield f"These fields are not part of a case and were not used: {names}."
        for name in case.preferences.unusable:
            yield f"`{name}` was not used. {Case.model_fields[name].description}"
        if case.texts and self.schema.language is None:
            yield "This model takes findings only. The text did not affect the probabilities."
        if not self.schema.uses_patient and (case.patient.age is not None or case.patient.sex):
            yield "This model takes no age or sex, so `patient` did not affect the probabilities."


def _merged(patient: Patient, reading: Reading) -> Patient:
    age = reading.age if patient.age is None else patient.age
    return patient.model_copy(update={"age": age, "sex": patient.sex or reading.sex})


def _as_mentions(result: Result) -> Iterator[Mention]:
    """Say in mentions what a given value decides, for the model's text rules to apply."""
    celsius = result.celsius
    for concept, holds in result.decides.items():
        status: Status = "present" if holds else "absent"
        yield Mention(
            section=GIVEN, start=0, end=0, text="", concept=concept, status=status, celsius=celsius
        )


def patient_conflicts(patient: Patient, reading: Reading) -> Iterator[Caution]:
    """Report an age or a sex that `patient` and the text disagree about."""
    given, stated = patient.age, reading.age
    # An age in whole years stands for up to a year more, and an infant's may be rounded too.
    older = given is not None and stated is not None and abs(given - stated) > _AGE_TOLERANCE
    other = patient.sex in ("female", "male") and reading.sex not in (None, patient.sex)
    for name, clash in (("age", older), ("sex", other)):
        if clash:
            yield Caution(
                code="conflict",
                message=f"`patient.{name}` differs from the {name} that the text gives. "
                "The given value was used.",
            )


def _conflicts(observation: Observation) -> Iterator[Caution]:
    for finding_id, statements in settle(observation.statements).items():
        given = observation.table.get(finding_id)
        if given and all(set(given).isdisjoint(statement.values) for statement in statements):
            first = statements[0]
            yield Caution(
                code="conflict",
                message=f"{first.finding.name} ('{finding_id}') is given as {', '.join(given)}, "
                f"but the text of `{first.mention.section}` says otherwise. "
                "The given value was used.",
            )
