"""Translating codes and names to the knowledge base's findings, for every model."""

import tomllib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Literal

from pydantic import BaseModel

from workup.assessment import Mention, Status
from workup.case import Case, Language
from workup.ehr.fhir.chart.datatypes import Code, Concept, normal_code
from workup.knowledge.files import SHIPPED
from workup.text.measurements.results import GIVEN
from workup.text.reader import Reader

_LONGEST_NAME = 200


class Codes(BaseModel, extra="forbid", frozen=True):
    """Codes by system, separated by spaces."""

    icd10: str = ""
    snomed: str = ""
    loinc: str = ""
    rxnorm: str = ""

    def each(self) -> Iterator[Code]:
        """Yield the codes, normalised for comparison."""
        for system in Codes.model_fields:
            yield from (normal_code(system, code) for code in getattr(self, system).split())


class FindingCodes(Codes, frozen=True):
    """One finding's codes. `codes.toml` explains the other fields."""

    absent: Codes = Codes()
    asked_by: Codes = Codes()
    days: float = float("inf")
    ever: bool = False
    even_if_new: bool = False


class ConceptMap(BaseModel, extra="forbid", frozen=True):
    """The content of `codes.toml`, with look-ups by code."""

    complaints: dict[str, FindingCodes]
    illnesses: dict[str, FindingCodes]
    states: dict[str, FindingCodes]
    medicines: dict[str, FindingCodes]
    allergies: dict[str, FindingCodes]
    panels: dict[str, Codes]
    words: dict[Literal["local", "none"], tuple[str, ...]]

    def findings(self, concept: Concept) -> dict[str, bool]:
        """Return the findings that a code, or its nearest listed ancestor, affirms or denies."""
        return next(
            (self._findings[c] for c in concept.codes_and_ancestors if c in self._findings), {}
        )

    def question(self, concept: Concept) -> str | None:
        """Return the state that an Observation with this code asks about, such as smoking."""
        return next(filter(None, map(self._questions.get, concept.codes)), None)

    def panel(self, concept: Concept) -> str | None:
        """Return the measurement that a panel's text begins with."""
        return next(filter(None, map(self._panels.get, concept.codes)), None)

    @cached_property
    def _findings(self) -> dict[Code, dict[str, bool]]:
        findings: dict[Code, dict[str, bool]] = defaultdict(dict)
        for table in (self.complaints, self.illnesses, self.states, self.medicines):
            for finding, listed in table.items():
                for codes, present in ((listed, True), (listed.absent, False)):
                    for code in codes.each():
                        findings[code][finding] = present
        return findings

    @cached_property
    def _questions(self) -> dict[Code, str]:
        return {code: name for name, one in self.states.items() for code in one.asked_by.each()}

    @cached_property
    def _panels(self) -> dict[Code, str]:
        return {code: name for name, codes in self.panels.items() for code in codes.each()}


@cache
def concept_map() -> ConceptMap:
    """Return the shipped table."""
    content = tomllib.loads((SHIPPED / "codes.toml").read_text(encoding="utf-8"))
    return ConceptMap.model_validate(content)


class KnowledgeTerminology:
    """Translates concepts to mentions. It caches the names that it reads, so make one per chart."""

    def __init__(self, reader: Reader, language: Language | None = None) -> None:
        self.reader = reader
        self._language = language
        self._read: dict[str, Sequence[Mention]] = {}

    def mentions(self, concept: Concept) -> list[Mention]:
        """Match by code, or else by name."""
        return self.coded(concept) or next(filter(None, map(self.named, concept.names)), [])

    def coded(self, concept: Concept) -> list[Mention]:
        """Return the mentions that `codes.toml` gives for the concept's code."""
        return [
            self.mention(finding, "present" if present else "absent")
            for finding, present in concept_map().findings(concept).items()
        ]

    def mention(self, finding: str, status: Status) -> Mention:
        """Make a mention of a finding, with the finding's name as its text."""
        name = self.reader.name(finding, self._language)
        return Mention(section=GIVEN, start=0, end=0, text=name, concept=finding, status=status)

    def named(self, name: str) -> list[Mention]:
        """Match a whole name: "Low-grade fever" is a fever, and "Rheumatic fever" is not."""
        name = name.strip()
        return [
            mention
            for mention in self.read(name)
            if mention.status == "present"
            and mention.end == len(name)
            and len(name[: mention.start].split()) <= (2 if mention.grade else 0)
        ]

    def read(self, text: str) -> Sequence[Mention]:
        """Return every mention in a name, and none for a text too long to be a name."""
        if text not in self._read:
            is_name = len(text) <= _LONGEST_NAME
            self._read[text] = self.reader.read(Case(note=text)).mentions if is_name else ()
        return self._read[text]
