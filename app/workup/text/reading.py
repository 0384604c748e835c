"""What the reader makes of a case's text."""

from dataclasses import dataclass
from typing import Literal

from workup.assessment import Mention


@dataclass(frozen=True, slots=True)
class Passage:
    """One section's worth of a field, without its heading."""

    field: str
    """Where it was sent: `note`, or the name of a field of `sections`."""
    section: str | None
    """What it is: a name in `SECTION_NAMES`, `assessment`, or None under no heading."""
    start: int
    """Its offset in the field."""
    text: str


@dataclass(frozen=True, slots=True)
class Reading:
    """The passages that count as evidence and the findings mentioned in them, in text order."""

    language: Literal["en", "zh", "other"] | None = None
    """None if there is no text, or too little to tell."""
    passages: tuple[Passage, ...] = ()
    skipped: tuple[Passage, ...] = ()
    """Assessment, diagnosis and plan sections: conclusions, not evidence."""
    mentions: tuple[Mention, ...] = ()
