"""What a code or a name means to one model. Its own codes come before the knowledge's."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from workup.assessment import Grade, Mention, Status
from workup.catalog.catalog import MAX_LOADED
from workup.ehr.fhir.codebook import Vocabulary
from workup.ehr.fhir.datatypes import Code, Concept, normal_code, system_name
from workup.model.observation import Observer
from workup.model.schema import Finding, Value
from workup.model.table import Index


@dataclass(frozen=True, slots=True)
class Claim:
    """A resource says that a finding has one of `values`."""

    finding: Finding
    values: tuple[str, ...]
    wording: str = ""
    """The same in words, for when no one value stands for it: a fever of unknown height."""


class _Codes:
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


_codes_of = lru_cache(MAX_LOADED)(_Codes)


class Terminology:
    """Matches by code first, and then by name, which must be a whole term of the lexicon."""

    def __init__(self, observer: Observer) -> None:
        self.observer = observer
        self._language = observer.schema.language
        self._codes = _codes_of(observer)
        self._words = Vocabulary(observer.statements.reader, self._language)

    def is_diagnosis(self, concept: Concept) -> bool:
        """Tell whether the concept is one of the model's conclusions, and so is no evidence."""
        by_code = not self._codes.conclusions.isdisjoint(concept.lineage)
        return by_code or any(map(self._codes.diagnoses.get, concept.names))

    def meanings(self, concept: Concept) -> list[tuple[Finding, Value | None]]:
        """Return the findings, or values of findings, that have the concept's code or name."""
        for code in concept.lineage:
            if code in self._codes.findings:
                return self._codes.findings[code]
        named = next(filter(None, map(self.observer.tables.findings.get, concept.names)), None)
        return [(named, None)] if named else []

    def claims(self, concept: Concept, status: Status, grade: Grade | None = None) -> list[Claim]:
        """Return what it says of the findings that the concept is present, absent or past."""
        if meanings := self.meanings(concept):
            said = (self._claim(finding, value, status, grade) for finding, value in meanings)
            return [claim for claim in said if claim]
        for name in concept.names:
            # "Low-grade fever" is a finding of its own, and also a fever with a grade.
            for mention in sorted(self._words.whole(name), key=lambda each: each.grade is None):
                update = {"status": status, "grade": grade or mention.grade}
                if claims := self.read([mention.model_copy(update=update)]):
                    return claims
        return []

    def read(self, mentions: Sequence[Mention]) -> list[Claim]:
        """Return what mentions say of the model's findings."""
        return [
            Claim(statement.finding, statement.values, statement.mention.text)
            for statement in self.observer.statements.read(mentions)
        ]

    def is_read_back(self, claim: Claim) -> bool:
        """Tell whether the model, reading the claim's wording, would take it for the claim."""
        read = self.read(self._words.read(claim.wording)) if self._language else []
        return any((c.finding.id, c.values) == (claim.finding.id, claim.values) for c in read)

    def _claim(
        self, finding: Finding, value: Value | None, status: Status, grade: Grade | None
    ) -> Claim | None:
        if status == "historical" and not any(status in rule.statuses for rule in finding.reads):
            return None
        if status == "absent":
            return Claim(finding, (finding.absent,)) if finding.absent and not value else None
        if value or finding.absent is None:
            return Claim(finding, (value.id,)) if value else None
        graded = (rule.values for rule in finding.reads if grade and rule.grade == grade)
        name = finding.name_zh if self._language == "zh" else finding.name_en
        return Claim(finding, next(graded, ()) or finding.present, name or finding.name)


def value_of(finding: Finding, concept: Concept) -> Value | None:
    """Return the value of a finding that has the concept's code, or its code or name as a name."""
    codes = set(concept.lineage)
    coded = (value for value in finding.values if not codes.isdisjoint(_codes(value.codes)))
    spellings = (*concept.names, *(code for system, code in codes if system != "snomed"))
    return next(coded, None) or next(filter(None, map(Index(finding.values).get, spellings)), None)


def _codes(codes: Mapping[str, Sequence[str]]) -> Iterator[Code]:
    return (normal_code(system_name(system), code) for system in codes for code in codes[system])
