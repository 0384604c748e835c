"""What a model accepts and what it can conclude."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from workup.assessment import Grade, Status
from workup.case import Language


def _is_unset(value: object) -> bool:
    """Keep a later field out of the checkpoints that do not use it, whose versions then stay."""
    return not value


class _Definition(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Named(_Definition):
    """Something that a caller may refer to by id, name or alias, in any letter case."""

    id: str
    name: str
    name_en: str | None = Field(None, description="Where `name` is not English.")
    name_zh: str | None = Field(None, description="Where `name` is not Chinese.")
    aliases: tuple[str, ...] = ()
    codes: dict[str, tuple[str, ...]] = Field(
        {}, description="By code system: `snomed`, `loinc`, `icd10`, or a system's URI."
    )

    @property
    def spellings(self) -> tuple[str, ...]:
        """Every way to refer to it, the id first."""
        return tuple(filter(None, (self.id, self.name, self.name_en, self.name_zh, *self.aliases)))


class Diagnosis(Named):
    """A conclusion that a model can reach. Its id is the label as the training data spells it."""

    icd10: str | None = None
    severity: int | None = Field(None, ge=1, le=5, description="1 is the most dangerous.")


class Value(Named):
    """One value of a finding."""


class TextRule(_Definition):
    """What a mention of a concept says about a finding. The first rule that fits applies."""

    concept: str
    values: tuple[str, ...] = Field(
        (), description="The finding has one of these. By default, any but its absent value."
    )
    statuses: tuple[Status, ...] = Field(("present",), description="Those that affirm it.")
    grade: Grade | None = None
    at_least: float | None = Field(None, description="A bound on the temperature, in °C.")
    below: float | None = None
    denies: bool = Field(True, description="Whether denying the concept denies the finding.")
    inherits_denial: bool = Field(True, description="Whether denying a broader one does so too.")

    @property
    def is_exact(self) -> bool:
        """Whether it heeds neither a broader concept's denial nor the findings of a bundle."""
        return not self.inherits_denial


NO = Value(id="no", name="No", name_zh="无")
YES = Value(id="yes", name="Yes", name_zh="有")


class Finding(Named):
    """Something that can be known about a case."""

    role: Literal["background", "symptom"] = "symptom"
    question: str | None = Field(None, description="How to ask the patient.")
    values: tuple[Value, ...] = (NO, YES)
    absent: str | None = Field("no", description="The value that `false` stands for, if any.")
    multiple: bool = Field(False, description="Whether several values can hold at once.")
    reads: tuple[TextRule, ...] = Field(
        (), description="By default, a symptom is read wherever the text uses one of its names."
    )
    bands: tuple[float, ...] = Field(
        (),
        description="If it takes a number: those at which each value after the first starts.",
        exclude_if=_is_unset,
    )
    measurement: str | None = Field(
        None, description="The id of the measurement that the number is.", exclude_if=_is_unset
    )
    unit: str | None = Field(
        None, description="Of the bands, and of a bare number.", exclude_if=_is_unset
    )
    inferred: bool = Field(
        False,
        description="Whether training inferred its values. Another is then unknown, not refused.",
        exclude_if=_is_unset,
    )

    @property
    def present(self) -> tuple[str, ...]:
        """Every value but the absent one."""
        return tuple(value.id for value in self.values if value.id != self.absent)


class FileFormat(_Definition):
    """How a model's training file was read, and so how later files are."""

    columns: dict[str, str] = Field({}, description="What each header stands for, if anything.")
    values: dict[str, dict[str, str]] = Field({}, description="By header, what each code means.")
    pooled: str | None = Field(None, description="The diagnosis that stands for all rare ones.")


class Schema(_Definition):
    """A model's inputs and outputs."""

    diagnoses: tuple[Diagnosis, ...]
    exclusive: bool = Field(description="Whether exactly one of the diagnoses holds.")
    findings: tuple[Finding, ...] = ()
    language: Language | None = Field(description="Of the text it reads; null if it reads none.")
    other_languages: tuple[Language, ...] = Field((), description="Those that it also reads.")
    uses_patient: bool = Field(False, description="Whether it takes age and sex.")
    file_format: FileFormat | None = Field(None, exclude_if=_is_unset)
