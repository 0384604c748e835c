"""From a chart to the case of one visit."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from workup.assessment import Assessment, Caution
from workup.case import Case, Language
from workup.catalog.loaded import LoadedModel
from workup.ehr.documents.sections import Part
from workup.ehr.fhir.chart import Entry
from workup.ehr.fhir.codebook import Vocabulary, codebook
from workup.ehr.fhir.findings import Findings
from workup.ehr.fhir.known import Known, read_known
from workup.ehr.fhir.ledger import Ledger
from workup.ehr.fhir.measurements import Measured
from workup.ehr.fhir.notes import Notes
from workup.ehr.fhir.resources import Resource
from workup.ehr.fhir.subject import Subject
from workup.ehr.fhir.visit import Visit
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
class Intake:
    """A visit made ready for one model, and the account of what went into it."""

    case: CodedCase | None
    """None if the visit holds neither text nor a finding."""
    model: LoadedModel
    subject: Subject
    visit: Visit
    ledger: Ledger
    language: Language
    """That of the visit's notes."""
    measured: Sequence[Measured]

    @property
    def has_symptom(self) -> bool:
        """Whether a code or a value gives one of the model's symptoms."""
        given = self.case.findings if self.case else {}
        stated = [(f, given[f.id]) for f in self.model.model.schema.findings if f.id in given]
        stated += [(claim.finding, claim.values[0]) for m in self.measured for claim in m.claims]
        return any(f.role == "symptom" and value != f.absent for f, value in stated)

    @property
    def warnings(self) -> list[Caution]:
        """What the assessment should carry besides the model's own warnings."""
        return [remark.caution for remark in self.ledger]


def make_intake(
    service: Service,
    subject: Subject,
    visit: Visit,
    ledger: Ledger,
    model: str | None,
    hemisphere: Hemisphere,
) -> Intake:
    """Make the case for the model that is named, or else for the one that the chart is routed to.

    `ledger` holds what has been said of the chart so far, and the intake's own is a copy of it.
    This blocks, so call it through `Service.run`.
    """
    catalog = service.catalog
    builder = _CaseBuilder(catalog.resources.reader, subject, visit, ledger)
    asked = builder.texts.model_copy(update={"model": model or None})
    intake = builder.intake(service.models.load(catalog.choose(asked)), hemisphere)
    if catalog.is_settled(asked) or not _is_outside(intake):
        return intake
    general = service.models.load(GENERAL)
    return builder.intake(general, hemisphere) if general.manifest.kind == GENERAL else intake


async def diagnose_intake(
    service: Service, intake: Intake, caller: Caller, key: str | None, channel: str
) -> Assessment | None:
    """Return the recorded answer, with the intake's warnings. None if it has no case."""
    if intake.case is None:
        return None
    warnings, size = intake.warnings, sum(map(len, intake.case.texts.values()))
    answer = await service.diagnose(intake.case, caller, key, channel=channel, warnings=warnings)
    return await service.run(Assessment.model_validate_json, answer, size=size)


def _is_outside(intake: Intake) -> bool:
    try:
        return intake.case is not None and is_outside(intake.case, intake.model)
    except InputError:
        return False  # The assessment will refuse it, and say why.


class _CaseBuilder:
    """A visit's notes and codes, read once, from which a case can be made for any model."""

    def __init__(self, reader: Reader, subject: Subject, visit: Visit, ledger: Ledger) -> None:
        self._subject, self._visit = subject, visit
        self._notes = Notes(ledger)
        self._notes.read(visit)
        self.texts = Case.parse(self._notes.fields())
        is_chinese = detect_language("\n".join(self.texts.texts.values())) == "zh"
        self._language: Language = "zh" if is_chinese else "en"
        self._words = Vocabulary(reader, self._language)
        self._known = read_known(visit, self._words, ledger)

    def intake(self, loaded: LoadedModel, hemisphere: Hemisphere) -> Intake:
        """Code the visit for one model."""
        visit, schema, notes = self._visit, loaded.model.schema, self._notes.copy()
        ledger = notes.ledger
        patient = self._subject.patient(visit.time, ledger)
        coded = Findings(loaded, patient, visit, notes, self._known)
        findings, measured = coded.read(), coded.measured
        if encounter := visit.encounter:
            ledger.use(encounter)
        ledger.close(visit.chart)
        is_telling = bool(findings.keys() - _idle(schema, measured) if ledger.unread else findings)
        is_bare = not is_telling and not Case.parse(notes.fields()).texts
        language = "zh" if schema.language == "zh" else self._language
        for entry, wording in self._in_words(coded.known, language, every_complaint=is_bare):
            notes.add(entry, Part("chief_complaint", f"{wording}."))
        mentions = sorted(chain(*coded.known.values()), key=lambda m: m.status == "present")
        case = CodedCase.parse(
            {
                "model": f"{loaded.name}@{loaded.manifest.version}",
                "patient": patient,
                "findings": {**_seasons(schema, visit, hemisphere), **findings},
                "coded": {mention.concept: mention.status == "present" for mention in mentions},
                **notes.fields(),
            }
        )
        usable = case if is_telling or case.texts else None
        return Intake(usable, loaded, self._subject, visit, ledger, language, measured)

    def _in_words(
        self, known: Known, language: Language, *, every_complaint: bool
    ) -> Iterator[tuple[Entry[Resource], str]]:
        """Word what is severe, which a table cannot say, or else all that there is to assess."""
        reader = self._words.reader
        for entry, mentions in known.items():
            for mention in (one for one in mentions if one.status == "present"):
                name = reader.name(mention.concept, language)
                kind = reader.concepts[mention.concept].kind
                if kind == "history" and mention.concept not in codebook().complaints:
                    continue
                if mention.grade == "severe":
                    yield entry, _SEVERE[language].format(name.lower())
                elif every_complaint:
                    yield entry, name


def _idle(schema: Schema, measured: Sequence[Measured]) -> set[str]:
    """Name what nearly every chart has, such as a weight, which must not hide an unread note."""
    normal = {m.name for m in measured} - {m.name for m in measured if m.claims or m.abnormal}
    complaints = codebook().complaints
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
