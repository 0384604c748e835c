"""The FHIR R4 resources that Workup reads, with only the elements that it uses.

Unlike a complete FHIR model, they do not refuse a chart for a fault in an unused element.
"""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    StrictBool,
    StrictInt,
    ValidationError,
)

from workup.assessment import Grade
from workup.case import Name, Text
from workup.ehr.fhir.chart.datatypes import (
    Attachment,
    Coding,
    Concept,
    DateTime,
    Element,
    Identifier,
    Moment,
    Period,
    Quantity,
    Reference,
    String,
)
from workup.errors import InputError

T = TypeVar("T", bound=BaseModel)
Status = Annotated[Name, AfterValidator(lambda word: word.strip().casefold())]

_GRADES: dict[Grade, tuple[str, ...]] = {
    "mild": ("255604002", "mild"),
    "severe": ("24484000", "severe"),
}
_STAYS = ("IMP", "ACUTE", "NONAC", "OBSENC", "SS")
_MESSAGES = {
    "recursion_loop": "It is nested too deeply",
    "tuple_type": "Input should be a JSON array",
    "dict_type": "Input should be a JSON object",
}


def parse(kind: type[T], data: object, path: str, counter: Iterator[int] | None = None) -> T:
    """Validate `data`. The `InputError` gives the FHIRPath below `path`, and quotes no input."""
    try:
        return kind.model_validate(data, context=counter)
    except ValidationError as error:
        first = error.errors(include_input=False, include_url=False)[0]
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in first["loc"])
    field = (path + "".join(steps)).lstrip(".")
    message = _MESSAGES.get(first["type"], first["msg"])
    raise InputError(f"{field or 'The body'}: {message}.", field=field or None)


def unwrap_single(value: object) -> object:
    """Unwrap a list of one. A few types of resource, such as Account, list their subjects."""
    return value[0] if isinstance(value, list) and len(value) == 1 else value


def _coding(value: object) -> object:
    """Ignore an `Encounter.class` that is not a Coding, such as R5's list."""
    return value if isinstance(value, dict) else {}


class Resource(Element):
    """The elements that all resources share. Also stands for a type that Workup does not read."""

    resource_type: str = Field(pattern=r"^[A-Z][A-Za-z]{1,40}$")
    id: Annotated[Name, Field(coerce_numbers_to_str=True)] = ""
    status: Status = ""
    subject: Annotated[Reference, BeforeValidator(unwrap_single)] = Reference()
    patient: Reference = Reference()
    modifier_extension: tuple[Any, ...] = ()

    @property
    def is_void(self) -> bool:
        """Whether it was entered in error, or describes something that has not happened."""
        return self.status in ("entered-in-error", "cancelled", "planned", "registered")


class Patient(Resource):
    """Who the chart is about."""

    identifier: tuple[Identifier, ...] = ()
    gender: Status = ""
    birth_date: DateTime | None = None


class Encounter(Resource):
    """A visit."""

    period: Period = Period()
    reason_code: tuple[Concept, ...] = ()
    kind: Annotated[Coding, BeforeValidator(_coding)] = Field(Coding(), alias="class")

    @property
    def is_open(self) -> bool:
        """Whether it is under way, or nobody closed it."""
        return self.status in ("arrived", "triaged", "in-progress", "onleave")

    @property
    def is_stay(self) -> bool:
        """Whether it is an inpatient stay, by the class's code or, for local codes, its name."""
        named = f"{self.kind.code} {self.kind.display}".casefold()
        return self.kind.code.upper() in _STAYS or "inpatient" in named


class Binary(Resource):
    """The content of an attachment."""

    content_type: Name | None = None
    data: str = ""


class Event(Resource):
    """A resource that has a time and may be linked to an Encounter."""

    encounter: Reference = Reference()

    @property
    def encounters(self) -> tuple[Reference, ...]:
        """Its references to Encounters."""
        return (self.encounter,)

    @property
    def time(self) -> Moment | None:
        """When it was observed or written."""
        raise NotImplementedError


class _ReferenceRange(Element):
    low: Quantity = Quantity()
    high: Quantity = Quantity()
    type: Concept | None = None


class ObservationPart(Element):
    """A code with a value: an Observation, or one of its components."""

    code: Concept = Concept()
    value_boolean: StrictBool | None = None
    value_integer: StrictInt | None = None
    value_string: Text | None = None
    value_quantity: Quantity | None = None
    value_codeable_concept: Concept | None = None
    reference_range: tuple[_ReferenceRange, ...] = ()


class Observation(Event, ObservationPart):
    """A symptom, sign or measurement."""

    category: tuple[Concept, ...] = ()
    focus: tuple[Reference, ...] = ()
    effective_date_time: DateTime | None = None
    effective_instant: DateTime | None = None
    effective_period: Period = Period()
    issued: DateTime | None = None
    component: tuple[ObservationPart, ...] = ()

    @property
    def time(self) -> Moment | None:
        """When it was observed, or else reported."""
        period = self.effective_period
        effective = self.effective_date_time or self.effective_instant or period.end or period.start
        return effective or self.issued


class _Verifiable(Resource):
    """A Condition or an AllergyIntolerance, which have two statuses in place of `status`."""

    clinical_status: Concept = Concept()
    verification_status: Concept = Concept()

    @property
    def is_void(self) -> bool:
        """Whether it was entered in error."""
        return self.verification_status.is_any("entered-in-error")

    @property
    def is_refuted(self) -> bool:
        """Whether it was ruled out."""
        return self.verification_status.is_any("refuted")


class Condition(_Verifiable, Event):
    """A problem, which may be a symptom, a past illness or a diagnosis."""

    severity: Concept = Concept()
    code: Concept = Concept()
    onset_date_time: DateTime | None = None
    onset_period: Period = Period()
    onset_age: Quantity | None = None
    abatement_age: Quantity | None = None
    abatement_date_time: DateTime | None = None
    abatement_period: Period = Period()
    abatement_string: String = ""
    recorded_date: DateTime | None = None

    @property
    def time(self) -> Moment | None:
        """When it began, or else when it was recorded."""
        return self.onset_date_time or self.onset_period.start or self.recorded_date

    @property
    def is_suspected(self) -> bool:
        """Whether it has yet to be confirmed."""
        return self.verification_status.is_any("unconfirmed", "provisional", "differential")

    @property
    def grade(self) -> Grade | None:
        """Its severity, if that is mild or severe."""
        return next((g for g, codes in _GRADES.items() if self.severity.is_any(*codes)), None)

    def ended_by(self, moment: Moment | None) -> bool:
        """Tell whether it had abated by then. Its date outranks its status, which may be later."""
        end = self.abatement_date_time or self.abatement_period.start or self.abatement_period.end
        if end and moment:
            return end <= moment
        closed = self.clinical_status.is_any("resolved", "inactive", "remission")
        return closed or bool(end or self.abatement_age or self.abatement_string)


class Medication(Resource):
    """A medicine that an order or a statement points to."""

    code: Concept = Concept()


class MedicationUse(Resource):
    """A MedicationRequest or a MedicationStatement."""

    medication_codeable_concept: Concept = Concept()
    medication_reference: Reference = Reference()
    contained: tuple[Medication, ...] = ()
    encounter: Reference = Reference()
    intent: Status = ""
    do_not_perform: StrictBool = False
    authored_on: DateTime | None = None
    effective_date_time: DateTime | None = None
    effective_period: Period = Period()

    @property
    def is_order(self) -> bool:
        """Whether it is a prescription, and not a record of what the patient takes."""
        return self.resource_type == "MedicationRequest" and self.intent != "plan"

    @property
    def start(self) -> Moment | None:
        """When it was ordered or first taken."""
        return self.effective_period.start or self.effective_date_time or self.authored_on

    def is_taken_at(self, moment: Moment) -> bool:
        """Tell whether it had not ended by then. Its end date outranks its status."""
        if self.do_not_perform or self.intent in ("proposal", "option"):
            return False
        if (end := self.effective_period.end) and self.status in ("active", "completed", "stopped"):
            return moment.days_after(end) < 1 + end.uncertainty_days
        return self.status in ("active", "unknown", "")


class AllergyIntolerance(_Verifiable):
    """A substance that the patient reacts to."""

    code: Concept = Concept()
    recorded_date: DateTime | None = None

    @property
    def is_active(self) -> bool:
        """Whether it is neither over nor ruled out."""
        return not (self.is_refuted or self.clinical_status.is_any("inactive", "resolved"))


class _RelatesTo(Element):
    code: Name = ""
    target: Reference = Reference()
    target_reference: Reference = Reference()


class Document(Event):
    """A clinical note: a DocumentReference or a Composition."""

    type: Concept = Concept()
    date: DateTime | None = None
    relates_to: tuple[_RelatesTo, ...] = ()

    @property
    def time(self) -> Moment | None:
        """When it was written."""
        return self.date


class _Content(Element):
    attachment: Attachment = Attachment()


class _Context(Element):
    encounter: tuple[Reference, ...] = ()
    period: Period = Period()


class DocumentReference(Document):
    """A note as attachments: the same text, perhaps in several formats."""

    doc_status: Status = ""
    content: tuple[_Content, ...] = ()
    context: _Context = _Context()
    contained: tuple[Binary, ...] = ()

    @property
    def is_void(self) -> bool:
        """Whether the reference or the note itself was entered in error."""
        return "entered-in-error" in (self.status, self.doc_status)

    @property
    def encounters(self) -> tuple[Reference, ...]:
        """The visits that it documents."""
        return self.context.encounter

    @property
    def time(self) -> Moment | None:
        """When the care was given. `date` is only when the note was filed."""
        created = next(filter(None, (one.attachment.creation for one in self.content)), None)
        return self.context.period.end or self.context.period.start or created or self.date


class _Narrative(Element):
    div: Annotated[str, Field(max_length=5_000_000)] = ""


class Section(Element):
    """A section of a Composition."""

    title: String = ""
    code: Concept = Concept()
    text: _Narrative = _Narrative()
    section: tuple["Section", ...] = ()


class Composition(Document):
    """A note as coded sections."""

    section: tuple[Section, ...] = ()


class _Issue(Element):
    severity: Name = "error"


class OperationOutcome(Resource):
    """What a FHIR server says went wrong."""

    issue: tuple[_Issue, ...] = ()

    @property
    def failed(self) -> bool:
        """Whether it reports more than a warning."""
        return any(issue.severity in ("error", "fatal") for issue in self.issue)


class _Link(Element):
    relation: Name = ""
    url: String = ""


class _Entry(Element):
    full_url: String = ""
    resource: dict[str, Any] | None = None


class Bundle(Element):
    """A collection of resources, or one page of a search."""

    resource_type: Literal["Bundle"]
    timestamp: DateTime | None = None
    link: tuple[_Link, ...] = ()
    entry: tuple[_Entry, ...] = ()

    @property
    def next_page(self) -> str | None:
        """The URL of the search's next page, if there is one."""
        return next((link.url for link in self.link if link.relation == "next"), None)


_READ = (
    *(Patient, Encounter, Observation, Condition, Medication, AllergyIntolerance),
    *(DocumentReference, Binary, Composition, OperationOutcome),
)
RESOURCE_TYPES: dict[str, type[Resource]] = {kind.__name__: kind for kind in _READ}
RESOURCE_TYPES |= dict.fromkeys(("MedicationRequest", "MedicationStatement"), MedicationUse)
