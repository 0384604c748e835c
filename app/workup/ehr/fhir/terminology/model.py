"""Translating codes and names to one model's findings, by the codes in its spec."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from workup.assessment import Grade, Mention, Status
from workup.catalog.catalog import MAX_LOADED
from workup.ehr.fhir.chart.datatypes import Code, Concept, normal_code, system_name
from workup.ehr.fhir.terminology.knowledge import KnowledgeTerminology
from workup.model.observation import Observer
from workup.model.schema import Finding, Value
from workup.model.table import Index


@dataclass(frozen=True, slots=True)
class Match:
    """A finding of the model, and the values of it that a resource allows."""

    finding: Finding
    values: tuple[str, ...]
    wording: str = ""
    """The finding as text, used when no single value fits, as for a fever of unknown height."""


class _CodeIndex:
    """A model's diagnoses and findings by code."""

    def __init__(self, observer: Observer) -> None:
        diagnoses = observer.schema.diagnoses
        self.diagnoses = Index(diagnoses)
        self.conclusions = {
            *(code for diagnosis in diagnoses for code in _codes(diagnosis.codes)),
            *(normal_code("icd10", d.icd10) for d in diagnoses if d.icd10),
        }
        self.findings: dict[Code, list[tuple[Finding, Value | None]]] = defaultdict(list)
        for finding in observer.schema.findings:
            for value in (None, *finding.values):
                for code in _codes((value or finding).codes):
                    self.findings[code].append((finding, value))


_code_index = lru_cache(MAX_LOADED)(_CodeIndex)


class ModelTerminology:
    """Matches by code first, and then by name, which must be a whole term of the lexicon."""

    def __init__(self, observer: Observer) -> None:
        self.observer = observer
        self._language = observer.schema.language
        self._codes = _code_index(observer)
        self._knowledge = KnowledgeTerminology(observer.statements.reader, self._language)

    def is_diagnosis(self, concept: Concept) -> bool:
        """Tell whether the concept is one of the model's diagnoses, which are never evidence."""
        by_code = not self._codes.conclusions.isdisjoint(concept.codes_and_ancestors)
        return by_code or any(map(self._codes.diagnoses.get, concept.names))

    def lookup(self, concept: Concept) -> list[tuple[Finding, Value | None]]:
        """Return the findings, or values of findings, that have the concept's code or name."""
        for code in concept.codes_and_ancestors:
            if code in self._codes.findings:
                return self._codes.findings[code]
        named = next(filter(None, map(self.observer.tables.findings.get, concept.names)), None)
        return [(named, None)] if named else []

    def translate(self, code: Concept, status: Status, grade: Grade | None = None) -> list[Match]:
        """Return the findings' values that follow if the concept is present, absent or past."""
        if found := self.lookup(code):
            said = (self._match(finding, value, status, grade) for finding, value in found)
            return [match for match in said if match]
        for name in code.names:
            # "Low-grade fever" is a finding of its own, and also a fever with a grade.
            for mention in sorted(self._knowledge.named(name), key=lambda each: each.grade is None):
                update = {"status": status, "grade": grade or mention.grade}
                if matches := self.read([mention.model_copy(update=update)]):
                    return matches
        return []

    def read(self, mentions: Sequence[Mention]) -> list[Match]:
        """Translate mentions of the knowledge base's findings to the model's."""
        return [
            Match(statement.finding, statement.values, statement.mention.text)
            for statement in self.observer.statements.read(mentions)
        ]

    def round_trips(self, match: Match) -> bool:
        """Tell whether the model would read the match's wording in a note as the same match."""
        read = self.read(self._knowledge.read(match.wording)) if self._language else []
        return any((m.finding.id, m.values) == (match.finding.id, match.values) for m in read)

    def _match(
        self, finding: Finding, value: Value | None, status: Status, grade: Grade | None
    ) -> Match | None:
        if status == "historical" and not any(status in rule.statuses for rule in finding.reads):
            return None
        if status == "absent":
            return Match(finding, (finding.absent,)) if finding.absent and not value else None
        if value or finding.absent is None:
            return Match(finding, (value.id,)) if value else None
        graded = (rule.values for rule in finding.reads if grade and rule.grade == grade)
        name = finding.name_zh if self._language == "zh" else finding.name_en
        return Match(finding, next(graded, ()) or finding.present, name or finding.name)


def value_of(finding: Finding, concept: Concept) -> Value | None:
    """Return the finding's value that the concept means: by code, or else by name."""
    codes = set(concept.codes_and_ancestors)
    coded = (value for value in finding.values if not codes.isdisjoint(_codes(value.codes)))
    spellings = (*concept.names, *(code for system, code in codes if system != "snomed"))
    return next(coded, None) or next(filter(None, map(Index(finding.values).get, spellings)), None)


def _codes(codes: Mapping[str, Sequence[str]]) -> Iterator[Code]:
    return (normal_code(system_name(system), code) for system in codes for code in codes[system])
