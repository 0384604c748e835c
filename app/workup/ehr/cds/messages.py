"""The requests and responses of CDS Hooks 2.0."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, AliasChoices, BeforeValidator, Field, SecretStr
from pydantic_core import PydanticCustomError

from workup.case import Name
from workup.ehr.fhir.chart.datatypes import Coding, DateTime, Element, Moment, String
from workup.ehr.fhir.chart.resources import unwrap_single
from workup.ehr.output import Output, OutputCoding

Hook = Literal["patient-view", "encounter-start"]
Indicator = Literal["info", "warning", "critical"]
FhirId = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-][A-Za-z0-9._-]{0,199}$")]


class HookContext(Element):
    """Who opened whose chart."""

    user_id: String = ""
    patient_id: FhirId
    encounter_id: FhirId | None = None


class FhirAuthorization(Element):
    """Access to the EHR's FHIR server, for this call only."""

    access_token: SecretStr = Field(alias="access_token", max_length=16_000)


class HookCall(Element):
    """A call of a hook."""

    hook: Hook
    hook_instance: Name = Field(min_length=1)
    context: HookContext
    fhir_server: String = ""
    fhir_authorization: FhirAuthorization | None = None
    prefetch: dict[str, Any] = Field(
        {}, description="A key that is left out was not fetched; null means that there is no data."
    )


class _EpicReason(Element):
    code: Annotated[Name, Field(coerce_numbers_to_str=True)] = Field(
        "", alias="com.epic.cdshooks.feedback.overrideReason.reasonCategory"
    )


class OverrideReason(Element):
    """Why a card was dismissed."""

    reason: Coding = Coding()
    user_comment: String = Field("", description="Kept only if the site stores clinical text.")
    extension: _EpicReason = Field(_EpicReason(), description="A reason that is built in Epic.")

    @property
    def code(self) -> str | None:
        """The reason's code. Epic's own are numbers, which get its name before them."""
        return self.reason.code or (self.extension.code and f"epic:{self.extension.code}") or None


def _plausible(moment: Moment) -> Moment:
    if not 1970 < moment.instant.year < 9999:
        raise PydanticCustomError("date_time", "Give the time at which the clinician acted")
    return moment


class CardFeedback(Element):
    """What a clinician did with one card."""

    card: Name
    outcome: Literal["accepted", "overridden"]
    outcome_timestamp: Annotated[DateTime, AfterValidator(_plausible)]
    override_reason: Annotated[OverrideReason, BeforeValidator(unwrap_single)] = Field(
        OverrideReason(),
        validation_alias=AliasChoices("overrideReason", "overrideReasons"),
        description="Epic calls it `overrideReasons`.",
    )


class HookFeedback(Element):
    """What clinicians did with cards."""

    feedback: list[CardFeedback] = Field(min_length=1, max_length=1_000, fail_fast=True)


class CdsService(Output):
    """A service that an EHR can call."""

    hook: Hook
    id: str
    title: str
    description: str
    prefetch: dict[str, str]
    usage_requirements: str


class Discovery(Output):
    """The services on offer."""

    services: list[CdsService]


class CardSource(Output):
    """Who says so."""

    label: str
    url: str


class CardLink(Output):
    """A page to open."""

    label: str
    url: str
    type: Literal["absolute"] = "absolute"


class CdsCard(Output):
    """What the clinician sees."""

    uuid: str = Field(description="Also the id of the recorded assessment.")
    summary: str = Field(max_length=139)
    detail: str = Field(description="Markdown.")
    indicator: Indicator
    source: CardSource
    links: list[CardLink]
    override_reasons: list[OutputCoding]


class Cards(Output):
    """One card, or none."""

    cards: list[CdsCard] = Field([])
