"""What the reader makes of a case's text."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from workup.assessment import Caution, Duration, Measurement, Mention
from workup.case import Sex
from workup.text.finder import Found
from workup.text.markup import Plain
from workup.text.measurements.results import Result
from workup.text.person import Person

_Placed = TypeVar("_Placed", Mention, Measurement)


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
    found: Found | None = dataclasses.field(default=None, compare=False, repr=False)
    """What the reader found in it, so that `Reader.judge` need not search it again."""


@dataclass(frozen=True, slots=True)
class Reading:
    """The passages that count as evidence and the findings mentioned in them, in text order."""

    language: Literal["en", "zh", "other"] | None = None
    """None if there is no text, or too little to tell."""
    passages: tuple[Passage, ...] = ()
    skipped: tuple[Passage, ...] = ()
    """Assessment, diagnosis and plan sections: conclusions, not evidence."""
    mentions: tuple[Mention, ...] = ()
    person: Person = Person()  # noqa: RUF009
    """Who the text says that the patient is, whatever `patient` says."""
    results: tuple[Result, ...] = ()
    """The values in the text, with the findings that each decides."""
    warnings: tuple[Caution, ...] = ()
    """About values that could not be used."""
    duration: Duration | None = None
    """Of the presenting complaint: the chief complaint's, or else the first current symptom's."""

    @property
    def age(self) -> float | None:
        """The patient's age in years, if the text states it."""
        return self.person.age

    @property
    def sex(self) -> Sex | None:
        """The patient's sex, if the text shows it."""
        return self.person.sex

    @property
    def measurements(self) -> tuple[Measurement, ...]:
        """The vital signs and laboratory values in the text."""
        return tuple(result.measurement for result in self.results)


def as_sent(reading: Reading, fields: Mapping[str, Plain]) -> Reading:
    """Return the reading with every offset, and the text at it, as in the fields that were sent."""
    if not any(plain.is_changed for plain in fields.values()):
        return reading
    return replace(
        reading,
        passages=tuple(_passage(passage, fields) for passage in reading.passages),
        skipped=tuple(_passage(passage, fields) for passage in reading.skipped),
        mentions=tuple(_placed(mention, fields) for mention in reading.mentions),
        results=tuple(
            replace(result, measurement=_placed(result.measurement, fields))
            for result in reading.results
        ),
    )


def _passage(passage: Passage, fields: Mapping[str, Plain]) -> Passage:
    plain = fields[passage.field]
    start, end = plain.as_sent(passage.start, passage.start + len(passage.text))
    found = None if plain.is_changed else passage.found
    return replace(passage, start=start, text=plain.sent[start:end], found=found)


def _placed(span: _Placed, fields: Mapping[str, Plain]) -> _Placed:
    if span.start is None or span.end is None:
        return span
    plain = fields[span.section]
    start, end = plain.as_sent(span.start, span.end)
    return span.model_copy(update={"start": start, "end": end, "text": plain.sent[start:end]})
