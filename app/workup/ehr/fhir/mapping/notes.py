"""The text of a visit's notes, as the `note` and `sections` of a case."""

import copy
from collections.abc import Iterable, Iterator

from workup.case import MAX_TEXT_LENGTH, SECTION_NAMES
from workup.ehr.documents.attachments import read_attachment
from workup.ehr.documents.markup import html_text
from workup.ehr.documents.sections import CONCLUSION, NOTE, OTHER, SectionContext, SectionText
from workup.ehr.fhir.chart.datatypes import Attachment, Concept
from workup.ehr.fhir.chart.entries import Chart, Entry
from workup.ehr.fhir.chart.resources import (
    Binary,
    Composition,
    Document,
    DocumentReference,
    Observation,
    Resource,
    Section,
)
from workup.ehr.fhir.chart.usage import UsageReport
from workup.ehr.fhir.chart.visit import Visit
from workup.errors import InputError
from workup.text.language import detect_language

MAX_ATTACHMENTS = 100
MAX_ENCODED_LENGTH = 20_000_000
"""Base64 characters read for one visit. A Binary counts each time that a note points to it."""

_SKIPPED = "An assessment, diagnosis or plan was skipped: conclusions are not evidence"
_FRESH_HEADING = {"zh": "现病史：\n"}


class NoteCollector:
    """Collects text by section, up to a case's length limit. Repeated text is kept once."""

    def __init__(self, usage: UsageReport) -> None:
        self.usage = usage
        self._texts: dict[str, dict[str, None]] = {}
        self._characters_left = MAX_TEXT_LENGTH
        self._attachments_left = MAX_ATTACHMENTS
        self._encoded_left = MAX_ENCODED_LENGTH

    def copy(self) -> "NoteCollector":
        """Return an independent copy, with its own copy of the usage report."""
        other = copy.copy(self)
        other.usage = self.usage.copy()
        other._texts = {kind: dict(texts) for kind, texts in self._texts.items()}
        return other

    def read(self, visit: Visit) -> None:
        """Add the visit's notes, newest first, and Observations that hold a section's text."""
        current = dict.fromkeys(current_notes(visit))
        for entry in visit.chart.of(Document):
            if entry not in current and visit.includes(entry.resource):
                self.usage.ignore(entry, "Not used: another note replaces it")
        for entry in current:
            note = entry.resource
            try:
                if isinstance(note, DocumentReference):
                    self.add(entry, *self._attached(note, visit.chart))
                elif isinstance(note, Composition):
                    self.add(entry, *_sections(note.section, SectionContext()))
            except InputError as error:
                reason = f"A note could not be read, as {error.message}"
                self.usage.ignore(entry, reason, routine=False)
        for other in visit.chart.of(Observation):
            if (part := section_of(other.resource)) and visit.includes(other.resource):
                self.add(other, part)

    def add(self, entry: Entry[Resource], *parts: SectionText) -> None:
        """Add the sections of a resource that are evidence, and report the others."""
        written = [part for part in parts if part.text.strip()]
        if not written:
            self.usage.ignore(entry, "A note holds no text", routine=False)
        for part in written:
            if part.kind == CONCLUSION:
                self.usage.warn("section_skipped", _SKIPPED, entry, routine=True)
            elif part.kind == OTHER:
                reason = "Sections such as allergies, medication and insurance were not used"
                self.usage.ignore(entry, reason)
            else:
                self._keep(entry, part)

    def fields(self) -> dict[str, object]:
        """Return `note` and `sections`, oldest text first."""
        sections = {name: "\n".join(reversed(texts)) for name, texts in self._texts.items()}
        first, *rest = list(reversed(self._texts.get(NOTE, {}))) or [""]
        sections.pop(NOTE, None)
        return {"note": first + "".join(map(_with_heading, rest)) or None, "sections": sections}

    def _keep(self, entry: Entry[Resource], part: SectionText) -> None:
        texts = self._texts.setdefault(part.kind, {})
        if part.text not in texts:
            joint = len(_with_heading(" ")) if texts else 0
            kept = part.text[: max(self._characters_left - joint, 0)]
            if kept != part.text:
                reason = f"Text past the first {MAX_TEXT_LENGTH:,} characters was not read"
                self.usage.warn("truncated", reason, entry)
            if not kept:
                return
            texts[kept] = None
            self._characters_left -= joint + len(kept)
        self.usage.use(entry)

    def _attached(self, note: DocumentReference, chart: Chart) -> list[SectionText]:
        """Read each attachment, or just one where they are one text in several formats."""
        read: dict[str | None, list[SectionText]] = {}
        failures: list[tuple[str | None, InputError]] = []
        for attachment in (content.attachment for content in note.content):
            if read and attachment.content_type not in read:
                continue
            try:
                parts = self._read(attachment, note, chart)
            except InputError as error:
                failures.append((attachment.content_type, error))
            else:
                read.setdefault(attachment.content_type, []).extend(parts)
        if not read:
            raise failures[-1][1] if failures else InputError("it has no attachment")
        for content_type, failure in failures:
            if content_type in read:
                self.usage.warn("input_ignored", f"Part of a note was lost, as {failure}")
        return next(iter(read.values()))

    def _read(
        self, attachment: Attachment, note: DocumentReference, chart: Chart
    ) -> list[SectionText]:
        self._attachments_left -= 1
        if self._attachments_left < 0:
            raise InputError(f"the visit has more than {MAX_ATTACHMENTS} attachments")
        source = find_content(attachment, note, chart)
        if source is None:
            raise InputError("its content is at a URL, and no Binary for it was given")
        if len(source.data) > self._encoded_left:
            raise InputError("the visit's attachments are too large together")
        self._encoded_left -= len(source.data)
        if isinstance(source, Binary) and (entry := chart.resolve(attachment.url)):
            self.usage.use(entry)
        stated = [kind for kind in (source.content_type, attachment.content_type) if kind]
        content_type = max(stated, key=lambda kind: "charset" in kind.lower(), default=None)
        return read_attachment(content_type, source.data)


def current_notes(visit: Visit) -> list[Entry[Document]]:
    """List the visit's notes, newest first, less those that another one replaces.

    Some systems mark every note but the patient's last `superseded`, so that alone is not enough.
    """
    chart = visit.chart
    notes = [entry for entry in chart.of(Document) if visit.includes(entry.resource)]
    replaced = {
        chart.key(relation.target.reference or relation.target_reference.reference)
        for entry in notes
        for relation in entry.resource.relates_to
        if relation.code == "replaces"
    }
    current = {_kind(entry.resource.type) for entry in notes if entry.resource.status == "current"}
    kept = [
        entry
        for entry in notes
        if entry.key not in replaced
        and not (entry.resource.status == "superseded" and _kind(entry.resource.type) in current)
    ]
    return sorted(kept, key=lambda entry: entry.resource.time or visit.time)[::-1]


def find_content(
    attachment: Attachment, note: DocumentReference, chart: Chart
) -> Attachment | Binary | None:
    """Return what holds the attachment's data: itself, a contained Binary or one in the chart."""
    if attachment.data or not attachment.url:
        return attachment
    if attachment.url.startswith("#"):
        return next((one for one in note.contained if one.id == attachment.url[1:]), None)
    entry = chart.resolve(attachment.url)
    return entry.resource if entry and isinstance(entry.resource, Binary) else None


def section_of(observation: Observation) -> SectionText | None:
    """Return the text of an Observation that stands for a section, such as a chief complaint."""
    place = SectionContext().enter(_loinc(observation.code), "")
    text = observation.value_string
    return place.part(text) if text and place.kind in SECTION_NAMES else None


def _sections(sections: Iterable[Section], outer: SectionContext) -> Iterator[SectionText]:
    for section in sections:
        place = outer.enter(_loinc(section.code), section.title)
        yield place.part(html_text(section.text.div))
        yield from _sections(section.section, place)


def _with_heading(note: str) -> str:
    """Put a heading above a further note, so that it is not read as the previous one's plan."""
    return "\n\n" + _FRESH_HEADING.get(str(detect_language(note)), "HPI:\n") + note


def _loinc(concept: Concept) -> list[str]:
    return [code for system, code in concept.codes if system in ("loinc", "")]


def _kind(concept: Concept) -> frozenset[object]:
    return frozenset(concept.codes or concept.names)
