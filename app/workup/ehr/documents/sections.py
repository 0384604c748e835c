"""Which sections of a structured document are evidence, by their LOINC codes."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

NOTE = "note"
CONCLUSION = "conclusion"
"""An assessment, diagnosis or plan."""
OTHER = "other"
"""Names symptoms that the patient need not have, such as an allergy's or a drug's indication."""

_CODES = {
    "chief_complaint": "10154-3 8661-1 29299-5 46239-0",
    "present_illness": "10164-2 10187-3 61150-9",
    "past_history": "11348-0 11450-4 47519-4",
    "physical_exam": "29545-1 8716-3 10210-3 61149-1",
    "supplementary_exam": "30954-2",
    CONCLUSION: "51848-0 51847-2 18776-5 29548-5 11535-2 78375-3 46241-6 42347-5 8653-8 69730-0",
    OTHER: "48765-2 10160-0 10183-2 75311-1 29549-3 11369-6 42348-3 46240-8 46264-8 48768-6 "
    "47420-5 61146-7 42346-7",
}
_KINDS = {code: kind for kind, codes in _CODES.items() for code in codes.split()}
_OTHER_TITLES = re.compile(
    r"\b(?:medications?|medicines|meds|prescriptions?|allergies|immuni[sz]ations?)\b|用药|医嘱|过敏史",
    re.IGNORECASE,
)
_JOINT = re.compile(r"history (?:and|&)|histor(?:y|ies),|complaint|illness|overdose", re.IGNORECASE)
"""Words by which such a title also covers evidence: "History and medications"."""
_HEADINGS = {"10157-6": "Family history", "29762-2": "Social history"}


@dataclass(frozen=True, slots=True)
class SectionText:
    """The text of one section, or of a whole note that has none."""

    kind: str
    """A name in `SECTION_NAMES`, or `NOTE`, `CONCLUSION` or `OTHER`."""
    text: str


@dataclass(frozen=True, slots=True)
class SectionContext:
    """The kind and heading of the section being read. The default is the document's top level."""

    kind: str = NOTE
    heading: str = ""

    def enter(self, codes: Iterable[str], title: str) -> "SectionContext":
        """Return a subsection's context. With no known code or title, it inherits the kind."""
        for code in codes:
            if code in _KINDS:
                return SectionContext(_KINDS[code])
            if code in _HEADINGS:
                return SectionContext(NOTE, _HEADINGS[code])
        if self.kind != CONCLUSION and _OTHER_TITLES.search(title) and not _JOINT.search(title):
            return SectionContext(OTHER)
        return SectionContext(self.kind, self.heading or title.strip().rstrip(":："))

    def part(self, text: str) -> SectionText:
        """Return the section's text under its heading, which the note reader then interprets."""
        return SectionText(self.kind, f"{self.heading}:\n{text}" if self.heading and text else text)
