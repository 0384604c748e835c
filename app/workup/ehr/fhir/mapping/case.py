"""Building the case for a visit, choosing its model and having it assessed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from workup.assessment import Assessment, Caution
from workup.case import Case, Language
from workup.catalog.loaded import LoadedModel
from workup.ehr.documents.sections import SectionText
from workup.ehr.fhir.chart.entries import Entry
from workup.ehr.fhir.chart.resources import Resource
from workup.ehr.fhir.chart.subject import Subject
from workup.ehr.fhir.chart.usage import UsageReport
from workup.ehr.fhir.chart.visit import Visit
from workup.ehr.fhir.mapping.findings import FindingMapper
from workup.ehr.fhir.mapping.measurements import MeasuredValue
from workup.ehr.fhir.mapping.mentions import EntryMentions, read_mentions
from workup.ehr.fhir.mapping.notes import NoteCollector
from workup.ehr.fhir.terminology.knowledge import KnowledgeTerminology, concept_map
from workup.ehr.settings import Hemisphere
from workup.errors import InputError
from workup.general.model import NAME as GENERAL
from workup.model.schema import Schema
from workup.service import Caller, Service
from workup.service.inference.coded import CodedCase, is_outside
from workup.text.language import detect_language
from workup.text.reader import Reader

_SEVERE = {"en": "Severe {}", "zh": "严重{}"}


@dataclass(frozen=True)
class MappedVisit:
    """A visit as one model's case, with the report of the resources that went into it."""

    case: CodedCase | None
    """None if the visit holds neither text nor a finding."""
    model: LoadedModel
    subject: Subject
    visit: Visit
    usage: UsageReport
    language: Language
    """The language of the visit's notes."""
    measured: Sequence[MeasuredValue]

    @property
    def has_symptom(self) -> bool:
        """Whether a code or a value gives one of the model's symptoms."""
        given = self.case.findings if self.case else {}
        stated = [(f, given[f.id]) for f in self.model.model.schema.findings if f.id in given]
        stated += [(match.finding, match.values[0]) for m in self.measured for match in m.matches]
        return any(f.role == "symptom" and value != f.absent for f, value in stated)

    @property
    def warnings(self) -> list[Caution]:
        """The warnings about the chart, which are added to the model's own."""
        return [warning.caution for warning in self.usage]


def map_visit(
    service: Service,
    subject: Subject,
    visit: Visit,
    usage: UsageReport,
    model: str | None,
    hemisphere: Hemisphere,
) -> MappedVisit:
    """Make the case for the model that is named, or else for the one that the chart is routed to.

    `usage` holds the warnings so far. This blocks, so call it through `Service.run`.
    """
    catalog = service.catalog
    builder = _CaseBuilder(catalog.resources.reader, subject, visit, usage)
    request = builder.texts.model_copy(update={"model": model or None})
    mapped = builder.build(service.models.load(catalog.choose(request)), hemisphere)
    if catalog.is_settled(request) or not _is_outside(mapped):
        return mapped
    general = service.models.load(GENERAL)
    return builder.build(general, hemisphere) if general.manifest.kind == GENERAL else mapped


async def diagnose_visit(
    service: Service, mapped: MappedVisit, caller: Caller, key: str | None, channel: str
) -> Assessment | None:
    """Assess and record the case, with the chart's warnings. None if there is no case."""
    if mapped.case is None:
        return None
    warnings, size = mapped.warnings, mapped.case.text_length
    answer = await service.diagnose(mapped.case, caller, key, channel=channel, warnings=warnings)
    return await service.run(Assessment.model_validate_json, answer, size=size)


def _is_outside(mapped: MappedVisit) -> bool:
    try:
        return mapped.case is not None and is_outside(mapped.case, mapped.model)
    except InputError:
        return False  # The assessment will refuse it, and say why.


class _CaseBuilder:
    """A visit's notes and codes, read once, from which a case can be made for any model."""

    def __init__(self, reader: Reader, subject: Subject, visit: Visit, usage: UsageReport) -> None:
        self._subject, self._visit = subject, visit
        self._notes = NoteCollector(usage)
        self._notes.read(visit)
        self.texts = Case.parse(self._notes.fields())
        is_chinese = detect_language("\n".join(self.texts.texts.values())) == "zh"
        self._language: Language = "zh" if is_chinese else "en"
        self._terms = KnowledgeTerminology(reader, self._language)
        self._mentions = read_mentions(visit, self._terms, usage)

    def build(self, loaded: LoadedModel, hemisphere: Hemisphere) -> MappedVisit:
        """Map the visit to one model's findings."""
        visit, schema, notes = self._visit, loaded.model.schema, self._notes.copy()
        usage = notes.usage
        patient = self._subject.patient(visit.time, usage)
        mapper = FindingMapper(loaded, patient, visit, notes, self._mentions)
        findings, measured = mapper.read(), mapper.measured
        if encounter := visit.encounter:
            usage.use(encounter)
        usage.warn_of_unused(visit.chart)
        trivial = _uninformative(schema, measured) if usage.unread else set()
        has_findings = bool(findings.keys() - trivial)
        is_bare = not has_findings and not Case.parse(notes.fields()).texts
        language = "zh" if schema.language == "zh" else self._language
        complaints = self._complaints_as_text(mapper.mentions, language, every_complaint=is_bare)
        for entry, wording in complaints:
            notes.add(entry, SectionText("chief_complaint", f"{wording}."))
        mentions = sorted(chain(*mapper.mentions.values()), key=lambda m: m.status == "present")
        case = CodedCase.parse(
            {
                "model": f"{loaded.name}@{loaded.manifest.version}",
                "patient": patient,
                "findings": {**_seasons(schema, visit, hemisphere), **findings},
                "coded": {mention.concept: mention.status == "present" for mention in mentions},
                **notes.fields(),
            }
        )
        usable = case if has_findings or case.texts else None
        return MappedVisit(usable, loaded, self._subject, visit, usage, language, measured)

    def _complaints_as_text(
        self, by_entry: EntryMentions, language: Language, *, every_complaint: bool
    ) -> Iterator[tuple[Entry[Resource], str]]:
        """Yield the severe complaints as text, since `findings` has no severity, or all of them."""
        reader = self._terms.reader
        for entry, mentions in by_entry.items():
            for mention in (one for one in mentions if one.status == "present"):
                name = reader.name(mention.concept, language)
                kind = reader.concepts[mention.concept].kind
                if kind == "history" and mention.concept not in concept_map().complaints:
                    continue
                if mention.grade == "severe":
                    yield entry, _SEVERE[language].format(name.lower())
                elif every_complaint:
                    yield entry, name


def _uninformative(schema: Schema, measured: Sequence[MeasuredValue]) -> set[str]:
    """Name the findings that are no reason to assess a visit whose note could not be read.

    They are history and normal values, such as a weight, which nearly every chart has.
    """
    normal = {m.name for m in measured} - {m.name for m in measured if m.matches or m.abnormal}
    complaints = concept_map().complaints
    history = (f.id for f in schema.findings if f.role == "background" and f.id not in complaints)
    return normal.union(history)


def _seasons(schema: Schema, visit: Visit, hemisphere: Hemisphere) -> dict[str, str]:
    """Give a value to each finding whose values list their months, as they fall in the north."""
    if visit.start is None or hemisphere == "none" or len(visit.start.text) < len("2025-01"):
        return {}
    month = visit.start.instant.month
    month = month if hemisphere == "north" else (month + 5) % 12 + 1
    return {
        finding.id: value.id
        for finding in schema.findings
        for value in finding.values
        if str(month) in value.codes.get("month", ())
    }
