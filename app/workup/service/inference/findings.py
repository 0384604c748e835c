"""Reading text without diagnosing it."""

from collections.abc import Iterator

from pydantic import BaseModel, Field, StrictInt

from workup.assessment import Caution, Measurement, Mention
from workup.case import MAX_TEXT_LENGTH, Case
from workup.errors import InputError, quote_name
from workup.model.observation import patient_conflicts
from workup.text.reader import Reader

MAX_SPANS = 10_000
MAX_SPANNED = 5 * MAX_TEXT_LENGTH
"""Characters in all spans together. They may overlap, and each comes back with its text."""


class FindingsRequest(Case):
    """A case, of which only `note` and `sections` are read, and `patient` to interpret values."""

    spans: list[tuple[StrictInt, StrictInt]] | None = Field(
        None,
        max_length=MAX_SPANS,
        fail_fast=True,
        description="`[start, end]` in code points of `note`. Exactly these are judged, in order.",
    )

    @property
    def size(self) -> int:
        """The characters that are to be read."""
        spanned = sum(abs(end - start) for start, end in self.spans or ())
        return spanned + self.text_length


class Findings(BaseModel):
    """What the text mentions."""

    mentions: list[Mention]
    measurements: list[Measurement] = []
    warnings: list[Caution]


def find_mentions(reader: Reader, request: FindingsRequest) -> Findings:
    """Find and judge the findings in the text, or judge the spans that the caller found."""
    if not request.texts:
        raise InputError("There is nothing to read. Give `note` or `sections`.", field="note")
    warnings = list(_ignored(request))
    if request.spans is not None:
        if not (note := request.note):
            raise InputError("`spans` point into `note`. Send the text there.", field="note")
        _check_spans(request.spans, len(note))
        return Findings(mentions=reader.judge(note, request.spans), warnings=warnings)
    reading = reader.read(request)
    if reading.skipped:
        message = "An assessment, diagnosis or plan section was skipped: it is not evidence."
        warnings.append(Caution(code="section_skipped", message=message))
    if reading.language == "other":
        message = "The text seems to be in neither English nor Chinese, so findings may be missed."
        warnings.append(Caution(code="out_of_scope", message=message))
    return Findings(
        mentions=list(reading.mentions),
        measurements=list(reading.measurements),
        warnings=[*warnings, *reading.warnings, *patient_conflicts(request.patient, reading)],
    )


def _check_spans(spans: list[tuple[int, int]], length: int) -> None:
    for index, (start, end) in enumerate(spans):
        if not 0 <= start < end <= length:
            raise InputError(
                f"spans.{index}: Give [start, end] with 0 <= start < end <= {length}, "
                "the length of `note` in code points.",
                field=f"spans.{index}",
            )
    if sum(end - start for start, end in spans) > MAX_SPANNED:
        raise InputError(f"Send spans of at most {MAX_SPANNED} characters in all.", field="spans")


def _ignored(request: FindingsRequest) -> Iterator[Caution]:
    used = {"note", "sections", "patient"} if request.spans is None else {"note", "spans"}
    if unused := sorted(request.model_fields_set - used):
        names = ", ".join(map(quote_name, unused))
        yield Caution(code="input_ignored", message=f"These fields were not used: {names}.")
