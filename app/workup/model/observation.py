"""A case as one model sees it, with the warnings that do not depend on the model's kind."""

from collections.abc import Iterator
from dataclasses import dataclass

from workup.assessment import Caution
from workup.case import Case, Patient
from workup.errors import quote_name
from workup.model.schema import Schema
from workup.model.statements import Statement, StatementReader, settle
from workup.model.table import Table, TableReader
from workup.text.reader import Reader
from workup.text.reading import Reading

_LANGUAGES = {"en": "English", "zh": "Chinese", "other": "another language"}


@dataclass(frozen=True, slots=True)
class Observation:
    """A case resolved against a schema. Where `table` and the text disagree, the table wins."""

    patient: Patient
    table: Table
    reading: Reading
    statements: tuple[Statement, ...]
    """Everything that the text says of the model's findings, those in `table` included."""


class Observer:
    """Makes observations for one schema."""

    def __init__(self, schema: Schema, reader: Reader) -> None:
        self.schema = schema
        self.tables = TableReader(schema.findings)
        self.statements = StatementReader(schema.findings, reader)

    def observe(self, case: Case) -> Observation:
        """Resolve the findings and read the text. An unknown finding is an `InputError`."""
        table = self.tables.read(case.findings)
        reading = self.statements.reader.read(case)
        return Observation(case.patient, table, reading, self.statements.read(reading.mentions))

    def cautions(self, case: Case, observation: Observation) -> Iterator[Caution]:
        """Report input that was not used, text in the wrong language, and contradictions."""
        for message in self._ignored(case):
            yield Caution(code="input_ignored", message=message)
        reading, language = observation.reading, self.schema.language
        for field in dict.fromkeys(passage.field for passage in reading.skipped):
            yield Caution(
                code="section_skipped",
                message=f"An assessment, diagnosis or plan section of `{field}` was skipped: "
                "conclusions are not evidence.",
            )
        if language and reading.language not in (None, language):
            yield Caution(
                code="out_of_scope",
                message=f"This model reads {_LANGUAGES[language]}, and the text seems to be in "
                f"{_LANGUAGES[str(reading.language)]}. Do not rely on the probabilities.",
            )
        yield from _conflicts(observation)

    def _ignored(self, case: Case) -> Iterator[str]:
        if case.model_extra:
            names = ", ".join(map(quote_name, case.model_extra))
            yield f"These fields are not part of a case and were not used: {names}."
        if case.texts and self.schema.language is None:
            yield "This model takes findings only. The text did not affect the probabilities."
        if not self.schema.uses_patient and (case.patient.age is not None or case.patient.sex):
            yield "This model takes no age or sex, so `patient` did not affect the probabilities."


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
