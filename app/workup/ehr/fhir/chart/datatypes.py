"""The FHIR R4 data types that Workup reads. Elements that it has no use for are passed over."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, PlainValidator, ValidationInfo, model_validator
from pydantic.alias_generators import to_camel
from pydantic_core import PydanticCustomError

from workup.case import Name
from workup.errors import TooLargeError

MAX_ELEMENTS = 300_000

_ICD_CATEGORY = 3
_DATE_TIME = re.compile(
    r"(\d{4})(?:-(\d\d)(?:-(\d\d)(?:[T ](\d\d:\d\d)(?::([0-5]\d|60)(?:\.\d{1,9})?)?"
    r"(Z|[+-](?:0\d|1[0-3]):[0-5]\d|[+-]14:00)?)?)?)?",
    re.ASCII,
)
_SYSTEMS = {
    "http://snomed.info/sct": "snomed",
    "urn:oid:2.16.840.1.113883.6.96": "snomed",
    "http://loinc.org": "loinc",
    "urn:oid:2.16.840.1.113883.6.1": "loinc",
    "http://hl7.org/fhir/sid/icd-10": "icd10",
    "http://hl7.org/fhir/sid/icd-10-cm": "icd10",
    "urn:oid:2.16.840.1.113883.6.3": "icd10",
    "urn:oid:2.16.840.1.113883.6.90": "icd10",
    "http://www.nlm.nih.gov/research/umls/rxnorm": "rxnorm",
    "urn:oid:2.16.840.1.113883.6.88": "rxnorm",
}
SYSTEM_URIS = {name: uri for uri, name in reversed(_SYSTEMS.items())}

Code = tuple[str, str]
"""A code system, named as in a model's spec, and a code in it."""


def system_name(system: str) -> str:
    """Return `snomed`, `loinc`, `icd10` or `rxnorm` for those systems, and any other as it is."""
    return _SYSTEMS.get(system, system)


def normal_code(system: str, code: str) -> Code:
    """Normalise a code for comparison: ICD-10 in upper case and without its dot."""
    return system, code.upper().replace(".", "") if system == "icd10" else code


@dataclass(frozen=True, order=True, slots=True)
class Moment:
    """A FHIR date or dateTime of any precision, ordered by its earliest instant.

    A plain `datetime` cannot hold a bare year or month, and forgets that no time was given.
    """

    instant: datetime
    text: str = field(compare=False)
    """As a valid FHIR dateTime."""

    @classmethod
    def now(cls) -> "Moment":
        """Return the present."""
        instant = datetime.now(UTC).astimezone()
        return cls(instant, instant.isoformat(timespec="seconds"))

    @property
    def uncertainty_days(self) -> int:
        """How many days later than `instant` a bare year or month may really be."""
        return {len("2025"): 365, len("2025-01"): 30}.get(len(self.text), 0)

    def days_after(self, other: "Moment") -> float:
        """Return how much later than `other` this is; negative if it is earlier.

        A date has no time zone, so against a time it is read on that time's own calendar.
        """
        later, earlier = self.instant, other.instant
        if "T" not in self.text or "T" not in other.text:
            later, earlier = later.replace(tzinfo=UTC), earlier.replace(tzinfo=UTC)
        return (later - earlier).total_seconds() / 86_400


def _moment(value: object) -> Moment:
    refusal = PydanticCustomError("date_time", "Write it as 2025-01-31 or 2025-01-31T09:30:00Z")
    match = _DATE_TIME.fullmatch(value) if isinstance(value, str) else None
    if match is None:
        raise refusal
    year, month, day, clock, seconds, zone = match.groups()
    date = f"{year}-{month or '01'}-{day or '01'}"
    time = f"{clock or '00:00'}:{min(seconds or '00', '59')}{zone or 'Z'}"
    try:
        instant = datetime.fromisoformat(f"{date}T{time}")
    except ValueError:
        raise refusal from None
    return Moment(instant, f"{date}T{time}" if zone else match[0][:10])


DateTime = Annotated[Moment, PlainValidator(_moment, json_schema_input_type=str)]
String = Annotated[str, Field(max_length=4_000, pattern=r"^[^\x00]*$")]


class Element(BaseModel):
    """Any JSON object of FHIR's or of CDS Hooks'. A null counts as left out.

    The validation context, if there is one, is a counter of the objects read for one request.
    """

    model_config = ConfigDict(alias_generator=to_camel, frozen=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_left_out(cls, data: object, info: ValidationInfo) -> object:
        if info.context and next(info.context) > MAX_ELEMENTS:
            raise TooLargeError(f"Send at most {MAX_ELEMENTS:,} elements: one visit's are enough.")
        if not isinstance(data, dict):
            raise PydanticCustomError("object_type", "Input should be a JSON object")
        return {name: value for name, value in data.items() if value is not None}


class Coding(Element):
    """One code."""

    system: String = ""
    code: Name = ""
    display: String = ""


class Concept(Element):
    """A CodeableConcept."""

    coding: tuple[Coding, ...] = ()
    text: String = ""

    @property
    def codes(self) -> list[Code]:
        """Its codes, with their systems named as in a model's spec."""
        return [(system_name(one.system), one.code.strip()) for one in self.coding if one.code]

    @property
    def codes_and_ancestors(self) -> Iterator[Code]:
        """Its normalised codes, each ICD-10 one followed by its ancestors: R0602, R060, R06."""
        for system, code in (normal_code(*pair) for pair in self.codes):
            shortest = min(_ICD_CATEGORY, len(code)) if system == "icd10" else len(code)
            for length in range(len(code), shortest - 1, -1):
                yield system, code[:length]

    @property
    def names(self) -> list[str]:
        """Its text and displays, without SNOMED CT's semantic tag, such as "(finding)"."""
        names = (self.text, *(coding.display for coding in self.coding))
        tags = (" (finding)", " (disorder)")
        return [name.rpartition(" (")[0] if name.endswith(tags) else name for name in names if name]

    def is_any(self, *codes: str) -> bool:
        """Tell whether its text or a code is one of `codes`, in any system or letter case."""
        words = (self.text, *(coding.code for coding in self.coding))
        return any(word.strip().casefold() in codes for word in words)


class Identifier(Element):
    """A business identifier, such as a medical record number."""

    system: String = ""
    value: Name = ""


class Reference(Element):
    """A pointer to a resource."""

    reference: String = ""
    identifier: Identifier = Identifier()
    display: String = ""


class Period(Element):
    """A stretch of time, open at either end."""

    start: DateTime | None = None
    end: DateTime | None = None


class Quantity(Element):
    """A measured amount."""

    value: Annotated[float, Field(allow_inf_nan=False)] | None = None
    comparator: Name = ""
    unit: Name = ""
    code: Name = ""


class Attachment(Element):
    """A document's content, or where to get it."""

    content_type: Name | None = None
    data: str = ""
    url: String = ""
    creation: DateTime | None = None
